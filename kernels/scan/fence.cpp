#include "scan/fence.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/limits.hpp"
#include "shapes/bounds.hpp"

namespace hitmask::detail {
namespace {

float magnitude_of(const Box& box) {
    return std::max({-box.min.x, -box.min.y, box.max.x, box.max.y});
}

Interval interval_below(float high, float size, float magnitude) {
    const float spare = rounding_padding * magnitude;
    return {high + spare, size + 3 * spare};
}

}  // namespace

Square square_around(const Shape& shape) {
    const auto [low, high] = bounding_box(shape);
    return {{(low.x + high.x) / 2, (low.y + high.y) / 2},
            std::max(high.x - low.x, high.y - low.y) / 2};
}

Fence fence_of(const Square& square) {
    const auto [center, half] = square;
    const float magnitude = std::max(std::fabs(center.x), std::fabs(center.y)) + half;
    return {.along = interval_below(center.x + half, 2 * half, magnitude),
            .across = interval_below(center.y + half, 2 * half, magnitude),
            .slope = 0,
            .stretch = 1,
            .is_beam = false,
            .is_steep = false};
}

std::optional<Fence> beam_around(const Shape& shape) {
    const ShapeData& data = Access::data(shape);
    const Box own = facing_aligned_bounds(data);
    const Vec2 facing = data.facing;
    // A beam that is wider than it is long runs across its facing.
    const bool is_crosswise = own.max.y - own.min.y > own.max.x - own.min.x;
    const Vec2 axis = is_crosswise ? Vec2{-facing.y, facing.x} : facing;
    const bool is_steep = std::fabs(axis.y) > std::fabs(axis.x);
    const auto turned = [is_steep](Vec2 v) { return is_steep ? Vec2{v.y, v.x} : v; };
    const float slope = turned(axis).y / turned(axis).x;
    const auto across = [&](Vec2 v) { return turned(v).y - double{slope} * turned(v).x; };

    // The corners of its own box that lie furthest across, to either side.
    const auto span = [&](Vec2 unit, float from, float to) {
        return std::pair<double, double>(std::minmax(across(unit) * from, across(unit) * to));
    };
    const auto [low_ahead, high_ahead] = span(facing, own.min.x, own.max.x);
    const auto [low_aside, high_aside] = span({-facing.y, facing.x}, own.min.y, own.max.y);
    const auto high = static_cast<float>(across(data.anchor) + high_ahead + high_aside);
    const auto breadth = static_cast<float>(high_ahead - low_ahead + high_aside - low_aside);

    const Box box = bounding_box(shape);
    const float length = turned(box.max).x - turned(box.min).x;
    if (3 * breadth > length) return std::nullopt;
    // Across, twice as many sums are rounded, and each may be twice as large.
    const float magnitude = magnitude_of(box);
    return Fence{.along = interval_below(turned(box.max).x, length, magnitude),
                 .across = interval_below(high, breadth, 4 * magnitude),
                 .slope = slope,
                 .stretch = std::sqrt(1 + slope * slope),
                 .is_beam = true,
                 .is_steep = is_steep};
}

}  // namespace hitmask::detail
