#include "shapes/curve.hpp"

#include <algorithm>
#include <cmath>

namespace hitmask::detail {
namespace {

// Of a circle, at `distance` from its center; zero outside it.
double half_chord(double radius, double distance) {
    return std::sqrt(std::max((radius - distance) * (radius + distance), 0.0));
}

// Whether the arc goes through the direction of `point`.
bool spans(const Curve& arc, Precise point) {
    const Precise offset = point - arc.center;
    return arc.cosine <= -1 || dot(offset, arc.middle) >= arc.cosine * length(offset);
}

bool lines_cross(const Curve& a, const Curve& b) {
    const auto straddles = [](const Curve& line, const Curve& other) {
        const Precise along = line.to - line.from;
        return cross(along, other.from - line.from) * cross(along, other.to - line.from) < 0;
    };
    // On one line those signs are noise, so the two must also lie side by side.
    const auto is_beside = [&] {
        const Precise along = a.to - a.from;
        const double one_end = dot(b.from - a.from, along);
        const double other_end = dot(b.to - a.from, along);
        return std::max(one_end, other_end) >= 0 &&
               std::min(one_end, other_end) <= dot(along, along);
    };
    return straddles(a, b) && straddles(b, a) && is_beside();
}

bool line_crosses_arc(const Curve& line, const Curve& arc, double slack) {
    const double size = length(line.to - line.from);
    if (size == 0) return false;
    const Precise along = normalized(line.to - line.from);
    const double aside = std::fabs(cross(along, arc.center - line.from));
    if (aside > arc.radius + slack) return false;
    const auto is_on_both = [&](double ahead) {
        return ahead >= 0 && ahead <= size && spans(arc, line.from + along * ahead);
    };
    const double nearest = dot(along, arc.center - line.from);
    const double half = half_chord(arc.radius, aside);
    return is_on_both(nearest - half) || is_on_both(nearest + half);
}

bool arcs_cross(const Curve& a, const Curve& b, double slack) {
    const double apart = length(b.center - a.center);
    if (apart == 0 || apart > a.radius + b.radius + slack ||
        apart < std::fabs(a.radius - b.radius) - slack) {
        return false;
    }
    const Precise along = normalized(b.center - a.center);
    const double to_chord = (apart + (a.radius - b.radius) * (a.radius + b.radius) / apart) / 2;
    const double ahead = std::clamp(to_chord, -a.radius, a.radius);
    const auto is_on_both = [&](double aside) {
        const Precise point = a.center + along * ahead + left_of(along) * aside;
        return spans(a, point) && spans(b, point);
    };
    const double half = half_chord(a.radius, ahead);
    return is_on_both(half) || is_on_both(-half);
}

}  // namespace

bool curves_cross(const Curve& a, const Curve& b, double slack) {
    if (a.radius == 0) return b.radius == 0 ? lines_cross(a, b) : line_crosses_arc(a, b, slack);
    return b.radius == 0 ? line_crosses_arc(b, a, slack) : arcs_cross(a, b, slack);
}

}  // namespace hitmask::detail
