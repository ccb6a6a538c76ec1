#include "support/oracle.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hitmask::test {

Offset polar(double length, double angle) {
    return {length * std::cos(angle), length * std::sin(angle)};
}
double length_of(Offset v) { return std::sqrt(v.x * v.x + v.y * v.y); }
double angle_of(Offset v) { return std::atan2(v.y, v.x); }

namespace {

// The same direction, from -pi to pi.
double wrapped(double angle) { return angle - 2 * pi * std::round(angle / (2 * pi)); }

Offset turned_by(Offset v, double angle) { return polar(length_of(v), angle_of(v) + angle); }

double exact_radians(Angle angle) {
    if (angle.unit() == Angle::Unit::degrees) return angle.value() * pi / 180;
    const double nearest_eighth = std::round(angle.value() / (pi / 4)) * (pi / 4);
    return static_cast<float>(nearest_eighth) == angle.value() ? nearest_eighth : angle.value();
}

bool is_made_of_points(Factory factory) {
    return factory == Factory::convex_hull || factory == Factory::polygon;
}

std::vector<Offset> plus_sign(double length, double width) {
    const double arm = std::max(length, width) / 2;
    const double side = std::min(length, width) / 2;
    return {{arm, -side},   {arm, side},   {side, side}, {side, arm},
            {-side, arm},   {-side, side}, {-arm, side}, {-arm, -side},
            {-side, -side}, {-side, -arm}, {side, -arm}, {side, -side}};
}

bool winds_around(const std::vector<Offset>& corners, Offset point) {
    double total = 0;
    double previous = angle_of(corners.back() - point);
    for (const Offset corner : corners) {
        const double angle = angle_of(corner - point);
        total += wrapped(angle - previous);
        previous = angle;
    }
    return std::abs(total) > pi;
}

// Seen from inside their hull, points leave no half of the horizon empty.
bool surround(const std::vector<Offset>& points, Offset point) {
    const double ahead = angle_of(points.front() - point);
    double leftmost = 0;
    double rightmost = 0;
    for (const Offset other : points) {
        const double angle = wrapped(angle_of(other - point) - ahead);
        leftmost = std::max(leftmost, angle);
        rightmost = std::min(rightmost, angle);
    }
    return leftmost - rightmost > pi;
}

}  // namespace

Oracle::Oracle(const Spec& spec)
    : anchor_(is_made_of_points(spec.factory) ? spec.points.front() : spec.at) {
    const Offset first = widened(anchor_);
    if (!is_made_of_points(spec.factory) && spec.factory != Factory::capsule) {
        heading_ = angle_of(widened(spec.facing));
    }
    for (const Placement& cast : spec.placements) {
        const double turn = angle_of(widened(cast.facing));
        heading_ += turn;
        move_anchor(widened(cast.origin) + turned_by(widened(anchor_), turn));
    }

    std::vector<Offset> points;
    points.reserve(spec.points.size());
    for (const Vec2 point : spec.points) points.push_back(widened(point) - first);
    const double length = spec.length;
    const double side = spec.width / 2.0;
    const double half_opening = exact_radians(spec.opening) / 2;
    switch (spec.factory) {
        case Factory::circle: add_round(0, spec.outer, pi); break;
        case Factory::ring: add_round(spec.inner, spec.outer, pi); break;
        case Factory::sector: add_round(0, spec.outer, half_opening); break;
        case Factory::ring_sector: add_round(spec.inner, spec.outer, half_opening); break;
        case Factory::rect:
            add_loop({{-length / 2, -side},
                      {length / 2, -side},
                      {length / 2, side},
                      {-length / 2, side}});
            break;
        case Factory::front_rect:
            add_loop({{0, -side}, {length, -side}, {length, side}, {0, side}});
            break;
        case Factory::crossed_rects: add_loop(plus_sign(length, spec.width)); break;
        case Factory::capsule:
            padding_ = spec.outer;
            add_segment({}, turned(widened(spec.to) - first));
            break;
        case Factory::convex_hull: add_hull(points); break;
        case Factory::polygon: add_loop(points); break;
    }
}

// The one rounding that `placed` is allowed. Halfway between two floats, either will do.
void Oracle::move_anchor(Offset exact) {
    const double lever = length_of(widened(anchor_));
    const Offset error = {1e-14 * (std::abs(exact.x) + lever), 1e-14 * (std::abs(exact.y) + lever)};
    anchor_doubt_ += length_of(widened(rounded(exact + error)) - widened(rounded(exact - error)));
    anchor_ = rounded(exact);
}

Offset Oracle::turned(Offset local) const { return turned_by(local, heading_); }

void Oracle::add_segment(Offset from, Offset to) {
    segments_.push_back({from, to, length_of(to - from), angle_of(to - from)});
    reach_ = std::max({reach_, length_of(from) + padding_, length_of(to) + padding_});
}

void Oracle::add_loop(const std::vector<Offset>& corners) {
    interior_ = Interior::loop;
    for (const Offset corner : corners) corners_.push_back(turned(corner));
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        add_segment(corners_[i], corners_[(i + 1) % corners_.size()]);
    }
}

// By brute force: an edge is a pair with no point to its right.
void Oracle::add_hull(const std::vector<Offset>& points) {
    interior_ = Interior::hull;
    for (const Offset point : points) corners_.push_back(turned(point));
    for (const Offset from : points) {
        std::vector<Offset> others;
        std::vector<double> angles;
        for (const Offset to : points) {
            if (length_of(to - from) == 0) continue;
            others.push_back(to);
            angles.push_back(angle_of(to - from));
        }
        for (std::size_t i = 0; i < others.size(); ++i) {
            const auto is_right = [&](double angle) {
                return std::sin(angle - angles[i]) < -1e-14;
            };
            if (std::ranges::none_of(angles, is_right))
                add_segment(turned(from), turned(others[i]));
        }
    }
    if (segments_.empty()) add_segment({}, {});
}

void Oracle::add_round(double inner, double outer, double half_opening) {
    interior_ = Interior::between_arcs;
    half_opening_ = half_opening;
    reach_ = outer;
    arcs_.push_back({outer});
    if (inner > 0) arcs_.push_back({inner});
    if (half_opening > pi - 1e-12) return;  // A full turn has no seam.
    for (const double angle : {heading_ - half_opening, heading_ + half_opening}) {
        add_segment(polar(inner, angle), polar(outer, angle));
    }
}

bool Oracle::within_opening(Offset point) const {
    return std::abs(wrapped(angle_of(point) - heading_)) <= half_opening_ + 1e-12;
}

bool Oracle::contains(Offset point) const {
    switch (interior_) {
        case Interior::none: return false;
        case Interior::loop: return winds_around(corners_, point);
        case Interior::hull: return surround(corners_, point);
        case Interior::between_arcs: break;
    }
    const double inner = arcs_.size() == 2 ? arcs_.back().radius : 0;
    const double distance = length_of(point);
    return inner <= distance && distance <= arcs_.front().radius && within_opening(point);
}

double Oracle::distance_to_boundary(Offset point) const {
    double least = std::numeric_limits<double>::infinity();
    for (const Segment& segment : segments_) {
        const double to_start = length_of(point - segment.from);
        least = std::min({least, to_start, length_of(point - segment.to)});
        const Offset foot = polar(to_start, angle_of(point - segment.from) - segment.angle);
        if (foot.x > 0 && foot.x < segment.length) least = std::min(least, std::abs(foot.y));
    }
    // The ends of an arc are ends of segments too.
    if (!arcs_.empty() && within_opening(point)) {
        for (const Arc arc : arcs_)
            least = std::min(least, std::abs(length_of(point) - arc.radius));
    }
    return least;
}

double Oracle::gap(Target target) const {
    return gap_at(widened(target.center) - widened(anchor_)) - target.radius;
}

double Oracle::gap_at(Offset point) const {
    const double distance = distance_to_boundary(point);
    return (contains(point) ? -distance : distance) - padding_;
}

double Oracle::band(float radius) const {
    return std::max(4e-6 * (reach_ + radius), 1e-15) + anchor_doubt_;
}

Oracle::EdgePoint Oracle::edge_point(std::size_t piece, double fraction) const {
    if (piece < segments_.size()) {
        const Segment& segment = segments_[piece];
        return {segment.from + polar(fraction * segment.length, segment.angle),
                segment.angle + pi / 2};
    }
    const double angle = heading_ + (2 * fraction - 1) * half_opening_;
    return {polar(arcs_[piece - segments_.size()].radius, angle), angle};
}

}  // namespace hitmask::test
