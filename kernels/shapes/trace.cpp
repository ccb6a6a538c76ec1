#include "shapes/trace.hpp"

#include <span>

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
    for (const Vec2 vertex : std::span(shape.vertices, shape.corner_count)) {
        pen.point(precise(vertex) - precise(shape.vertices[0]));
    }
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

}  // namespace hitmask::detail
