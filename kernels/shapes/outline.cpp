#include <hitmask/outline.hpp>

#include <algorithm>
#include <cmath>

#include "base/compiler.hpp"
#include "base/precise.hpp"

namespace hitmask {

using namespace detail;

namespace {

Outline no_outline(Status cause) {
    Outline none;
    none.status = cause;
    return none;
}

// Draws closed lines, given in a shape's own frame, into the caller's buffer.
class Pen {
public:
    Pen(Vec2 anchor, Vec2 facing, std::span<Vec2> points, std::uint32_t segments)
        : anchor_(precise(anchor)),
          facing_(precise(facing)),
          points_(points),
          segments_(segments) {}

    HITMASK_NOINLINE void point(Precise local) { put(rounded(anchor_ + turned(local, facing_))); }

    // From one angle to another, in degrees, with both ends.
    void arc(Precise center, double radius, double from, double to) {
        // The slack keeps rounding in the angles from adding a segment.
        const double share = std::fabs(to - from) / 360;
        const int steps = std::max(1, static_cast<int>(std::ceil(share * segments_ - 1e-3)));
        for (int i = 0; i <= steps; ++i) {
            point(center + unit_vector(from + (to - from) * i / steps) * radius);
        }
    }

    void circle(double radius) {
        arc({0, 0}, radius, 0, 360 - 360.0 / segments_);
        close();
    }

    HITMASK_NOINLINE void close() {
        if (used_ < points_.size()) {
            points_[used_] = points_[line_start_];
            OutlineData& drawn = Access::data(outline_);
            drawn.lines[drawn.count++] = points_.subspan(line_start_, used_ + 1 - line_start_);
        }
        line_start_ = ++used_;
    }

    Outline finish() const {
        return used_ <= points_.size() ? outline_ : no_outline(Status::buffer_too_short);
    }

private:
    void put(Vec2 world) {
        if (used_ < points_.size()) points_[used_] = world;
        ++used_;
    }

    Precise anchor_;
    Precise facing_;
    std::span<Vec2> points_;
    std::uint32_t segments_;
    std::size_t used_ = 0;
    std::size_t line_start_ = 0;
    Outline outline_;
};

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

}  // namespace

Outline outline(const Shape& shape, std::span<Vec2> points, std::uint32_t segments) noexcept {
    if (shape.status() != Status::ok) return no_outline(shape.status());
    if (segments < 4 || segments > 65536) return no_outline(Status::segments_out_of_range);

    const ShapeData& data = Access::data(shape);
    // A polygon's corners are kept along the world's axes.
    const Vec2 facing = data.kind == Kind::polygon ? Vec2{1, 0} : data.facing;
    Pen pen(data.anchor, facing, points, segments);
    switch (data.kind) {
        case Kind::circle:
        case Kind::ring: draw_round(pen, data); break;
        case Kind::sector:
        case Kind::ring_sector: draw_wedge(pen, data); break;
        case Kind::rect: draw_rect(pen, data); break;
        case Kind::crossed_rects: draw_crossed_rects(pen, data); break;
        case Kind::capsule: draw_capsule(pen, data); break;
        case Kind::polygon: draw_polygon(pen, data); break;
    }
    return pen.finish();
}

}  // namespace hitmask
