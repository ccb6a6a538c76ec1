#pragma once

#include "shapes/capsule.hpp"
#include "shapes/circle.hpp"
#include "shapes/crossed_rects.hpp"
#include "shapes/polygon.hpp"
#include "shapes/polygon_view.hpp"
#include "shapes/rect.hpp"
#include "shapes/ring.hpp"
#include "shapes/ring_sector.hpp"
#include "shapes/sector.hpp"

namespace hitmask::detail {
namespace {

// Calls `visitor` with the shape struct of `kind`. This is the one list of the shapes.
template <class Visitor>
constexpr auto visit_kind(Kind kind, Visitor visitor) {
    switch (kind) {
        case Kind::circle: break;
        case Kind::rect: return visitor(Rect{});
        case Kind::sector: return visitor(Sector{});
        case Kind::ring: return visitor(Ring{});
        case Kind::ring_sector: return visitor(RingSector{});
        case Kind::crossed_rects: return visitor(CrossedRects{});
        case Kind::capsule: return visitor(Capsule{});
        case Kind::polygon: return visitor(Polygon{});
        case Kind::polygon_view: return visitor(PolygonView{});
    }
    return visitor(Circle{});
}

}  // namespace
}  // namespace hitmask::detail
