// The exact predicates, and the public functions on points and lines.
#include "base/geometry.hpp"

#include <hitmask/geometry.hpp>

#include <array>
#include <cstddef>
#include <utility>

namespace hitmask::detail {

// Each addition's rounding error is kept as a further term (Knuth's
// two-sum), which leaves terms that do not overlap and ascend in size, so they cannot cancel.
double exact_sum(std::span<double> terms) {
    for (std::size_t top = 1; top < terms.size(); ++top) {
        for (std::size_t i = 0; i < top; ++i) {
            const double sum = terms[top] + terms[i];
            const double share = sum - terms[top];
            terms[i] = (terms[top] - (sum - share)) + (terms[i] - share);
            terms[top] = sum;
        }
    }
    double total = 0;
    for (const double term : terms) total += term;
    return total;
}

std::array<double, 6> area_terms(Vec2 a, Vec2 b, Vec2 c) {
    const Precise p = precise(a);
    const Precise q = precise(b);
    const Precise r = precise(c);
    // A product of two floats is exact in double.
    return {p.x * q.y, -p.y * q.x, q.x * r.y, -q.y * r.x, r.x * p.y, -r.y * p.x};
}

double exact_twice_area(Vec2 a, Vec2 b, Vec2 c) {
    std::array terms = area_terms(a, b, c);
    return exact_sum(terms);
}

int orientation(Vec2 a, Vec2 b, Vec2 c) {
    const double area = twice_area(a, b, c);
    return (area > 0 ? 1 : 0) - (area < 0 ? 1 : 0);
}

bool wall_holds(Vec2 a, Vec2 b, Vec2 point) {
    if (precedes(b, a)) std::swap(a, b);
    return !precedes(point, a) && !precedes(b, point) && orientation(a, b, point) == 0;
}

bool wall_blocks(Vec2 a, Vec2 b, Vec2 from, Vec2 to) {
    if (precedes(b, a)) std::swap(a, b);
    if (precedes(to, from)) std::swap(from, to);
    if (!precedes(from, to) || !precedes(from, b) || !precedes(a, to)) return false;
    const int side_of_a = orientation(from, to, a);
    const int side_of_b = orientation(from, to, b);
    if (side_of_a == side_of_b) return side_of_a == 0;
    return orientation(a, b, from) * orientation(a, b, to) < 0;
}

}  // namespace hitmask::detail

namespace hitmask {
namespace {

using detail::precise;
using detail::Precise;
using detail::precise_direction;

// The squared distance to a line. `offset` is the point, relative to any point on the line.
double squared_to_line(Precise offset, Precise facing) {
    const double scale = dot(facing, facing);
    if (scale == 0) return dot(offset, offset);
    const double side = cross(facing, offset);
    return side * side / scale;
}

double squared_to_ray(Precise offset, Precise facing) {
    return dot(offset, facing) <= 0 ? dot(offset, offset) : squared_to_line(offset, facing);
}

template <class Vector>
Vector bounced(Vector velocity, Vector normal) {
    const auto outwards = precise_direction(normal);
    if (dot(precise(velocity), outwards) >= 0) return velocity;
    return rounded(mirrored(precise(velocity), outwards));
}

Angle half_open_angle(Precise vector) {
    const auto angle = static_cast<float>(detail::degrees_from_x(vector));
    return degrees(angle == -180 ? 180 : angle);
}

}  // namespace

float dot(Vec2 a, Vec2 b) noexcept { return static_cast<float>(dot(precise(a), precise(b))); }

float cross(Vec2 a, Vec2 b) noexcept { return static_cast<float>(cross(precise(a), precise(b))); }

float distance_squared_to_line(Vec2 point, Vec2 origin, Vec2 facing) noexcept {
    return static_cast<float>(
        squared_to_line(precise(point) - precise(origin), precise_direction(facing)));
}

float distance_squared_to_ray(Vec2 point, Vec2 origin, Vec2 facing) noexcept {
    return static_cast<float>(
        squared_to_ray(precise(point) - precise(origin), precise_direction(facing)));
}

float distance_squared_to_segment(Vec2 point, Vec2 from, Vec2 to) noexcept {
    const Precise path = precise(to) - precise(from);
    const Precise past_end = precise(point) - precise(to);
    if (dot(past_end, path) >= 0) return static_cast<float>(dot(past_end, past_end));
    return static_cast<float>(squared_to_ray(precise(point) - precise(from), path));
}

Contact contact(Vec2 from, Vec2 center, float radius) noexcept {
    const Precise offset = precise(center) - precise(from);
    const double gap = length(offset) - radius;
    return {gap <= 0 ? 0 : static_cast<float>(gap), direction_of(offset)};
}

Vec2 reflect(Vec2 velocity, Vec2 normal) noexcept { return bounced(velocity, normal); }
Vec3 reflect(Vec3 velocity, Vec3 normal) noexcept { return bounced(velocity, normal); }

Vec2 rotate(Vec2 point, Vec2 pivot, Angle angle) noexcept {
    const Precise arm = precise(point) - precise(pivot);
    return rounded(precise(pivot) + turned(arm, detail::unit_vector(angle)));
}

Angle signed_angle(Vec2 vector) noexcept { return half_open_angle(precise_direction(vector)); }

Angle signed_angle(Vec2 from, Vec2 to) noexcept {
    const Precise start = precise_direction(from);
    const Precise end = precise_direction(to);
    return half_open_angle({dot(start, end), cross(start, end)});
}

}  // namespace hitmask
