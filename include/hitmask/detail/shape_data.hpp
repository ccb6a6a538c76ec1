// Not part of the API: what a Shape holds. Plain data, since every backend reads it.
#pragma once

#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>

namespace hitmask::detail {

inline constexpr std::size_t max_corners = 16;

enum class Kind : std::uint8_t {
    circle,
    rect,
    sector,
    ring,
    ring_sector,
    crossed_rects,
    capsule,
    polygon,
    polygon_view,
};
inline constexpr std::size_t kind_count = static_cast<std::size_t>(Kind::polygon_view) + 1;

// A polygon's corner, relative to the anchor.
struct Corner {
    float x;
    float y;
    float inverse_length;  // Of the edge to the next corner.
};

// What a volume has besides its footprint, whose anchor and facing it shares. `T` is one float, a
// vector of them, or an array with one for each query.
template <class T>
struct Volume {
    T z;                     // Of the anchor.
    T length;                // Along the axis of a beam or cone.
    T cos_pitch, sin_pitch;  // Of that axis.
    T cos_half, sin_half;    // Of half a cone's opening.
    T slope;                 // Of the ray whose shadow is the footprint's edge, or a beam's axis.
};

// The anchor is the only world position. All else is relative to it, so accuracy does not fall
// with the distance from the world's origin.
struct ShapeData {
    Status status;
    Kind kind;
    // If it is set, the flat shape is a footprint: the circle of a sphere, the sector of a cone or
    // the capsule of a beam.
    std::uint8_t is_volume;
    std::uint16_t corner_count;
    Vec2 anchor;
    Vec2 facing;  // Of unit length.
    float reach;  // No point of the shape is further from the anchor, but for rounding.

    float back, front, half_width;  // Along and across the facing: rectangles and capsules.
    float inner, outer;             // Radii: round shapes and capsules.
    Vec2 edge;                      // Cosine and sine of half the opening: sectors.
    float wedge_limit;              // See Wedge.
    float view_scale;               // The size of a PolygonView over that of its vertices.
    const Vec2* vertices;           // The caller's: see PolygonView.
    union {
        Corner corners[max_corners];
        Volume<float> volume;
    };
};

// Asks for a Shape whose data is yet to be written.
struct Unfilled {
    explicit Unfilled() = default;
};

}  // namespace hitmask::detail
