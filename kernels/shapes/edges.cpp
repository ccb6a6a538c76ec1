#include "shapes/edges.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "base/compiler.hpp"

namespace hitmask::detail {
namespace {

void draw_round(Pen& pen, const ShapeData& shape) {
    pen.circle(shape.outer);
    if (shape.inner > 0) pen.circle(shape.inner);
}

void draw_wedge(Pen& pen, const ShapeData& shape) {
    const double half = degrees_from_x(precise(shape.edge));
    if (half == 180) {
        draw_round(pen, shape);
        return;
    }
    pen.arc({0, 0}, shape.outer, -half, half);
    if (shape.inner > 0) {
        pen.arc({0, 0}, shape.inner, half, -half);
    } else {
        pen.point({0, 0});
    }
    pen.close();
}

void draw_rect(Pen& pen, const ShapeData& shape) {
    pen.point({shape.back, -shape.half_width});
    pen.point({shape.front, -shape.half_width});
    pen.point({shape.front, shape.half_width});
    pen.point({shape.back, shape.half_width});
    pen.close();
}

void draw_crossed_rects(Pen& pen, const ShapeData& shape) {
    for (const Precise arm : {Precise{1, 0}, Precise{0, 1}, Precise{-1, 0}, Precise{0, -1}}) {
        pen.point(turned({shape.front, -shape.half_width}, arm));
        pen.point(turned({shape.front, shape.half_width}, arm));
        pen.point(turned({shape.half_width, shape.half_width}, arm));
    }
    pen.close();
}

void draw_capsule(Pen& pen, const ShapeData& shape) {
    pen.arc({shape.front, 0}, shape.outer, -90, 90);
    pen.arc({0, 0}, shape.outer, 90, 270);
    pen.close();
}

void draw_polygon(Pen& pen, const ShapeData& shape) {
    for (const Corner& corner : std::span(shape.corners, shape.corner_count)) {
        pen.point({corner.x, corner.y});
    }
    pen.close();
}

void draw_polygon_view(Pen& pen, const ShapeData& shape) {
    for (std::size_t i = 0; i < shape.corner_count; ++i) pen.point(view_corner(shape, i));
    pen.close();
}

}  // namespace

void trace(const ShapeData& shape, Pen& pen) {
    switch (shape.kind) {
        case Kind::circle:
        case Kind::ring: draw_round(pen, shape); break;
        case Kind::sector:
        case Kind::ring_sector: draw_wedge(pen, shape); break;
        case Kind::rect: draw_rect(pen, shape); break;
        case Kind::crossed_rects: draw_crossed_rects(pen, shape); break;
        case Kind::capsule: draw_capsule(pen, shape); break;
        case Kind::polygon: draw_polygon(pen, shape); break;
        case Kind::polygon_view: draw_polygon_view(pen, shape); break;
    }
}

Curves::Curves(const ShapeData& shape) : axis_(trace_axis(shape)) { trace(shape, *this); }

void Curves::point(Precise at) { line_to(turned(at, axis_)); }

void Curves::arc(Precise center, double radius, double from, double to) {
    const Curve curve = {.from = turned(center + unit_vector(from) * radius, axis_),
                         .to = turned(center + unit_vector(to) * radius, axis_),
                         .center = turned(center, axis_),
                         .radius = radius,
                         .middle = normalized(turned(unit_vector((from + to) / 2), axis_)),
                         .cosine = unit_vector(std::fabs(to - from) / 2).x};
    line_to(curve.from);
    add(curve);
}

void Curves::close() {
    line_to(start_);
    is_open_ = false;
}

void Curves::circle(double radius) {
    const Precise start = turned({radius, 0}, axis_);
    add({start, start, {}, radius, {1, 0}, -1});
}

void Curves::line_to(Precise point) {
    if (is_open_) {
        add({end_, point, {}, 0, {}, 0});
    } else {
        start_ = end_ = point;
    }
    is_open_ = true;
}

void Curves::add(const Curve& curve) {
    HITMASK_ASSERT(count_ < max_corners);
    curves_[count_++] = curve;
    end_ = curve.to;
}

namespace {

// Half the chord of a circle at `distance` from its center, or zero outside the circle.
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
    // For collinear segments the signs are rounding noise, so their projections must overlap too.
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
