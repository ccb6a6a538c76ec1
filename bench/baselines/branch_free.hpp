/// Exact disc-against-shape tests without a branch or a square root.
///
/// Everything is static and nothing comes from the standard library, so that the file built with
/// -march=native -ffast-math shares no function with the rest of the program.
#pragma once

#include "baselines/baselines.hpp"

namespace hitmask::bench::branch_free {

struct Local {
    float along, aside;
};

static inline float magnitude(float value) {
#if defined(__GNUC__) || defined(__clang__)
    return __builtin_fabsf(value);
#else
    return value < 0 ? -value : value;
#endif
}

static inline float lesser(float a, float b) { return a < b ? a : b; }
static inline float square(float value) { return value * value; }

/// How far `value` lies beyond `limit`. GCC makes a branch of `max(value - limit, 0)`.
static inline float excess(float value, float limit) { return value - lesser(value, limit); }

/// All the shapes are symmetric about their axis, so one side is folded onto the other.
static inline Local to_local(const Pose& pose, float x, float y) {
    const float dx = x - pose.x;
    const float dy = y - pose.y;
    return {dx * pose.axis_x + dy * pose.axis_y, magnitude(dy * pose.axis_x - dx * pose.axis_y)};
}

/// The squared distance to the segment from (0, 0) to (length, 0).
static inline float to_segment_squared(Local point, float length) {
#if defined(__clang__)
    const float beyond = point.along - lesser(point.along > 0 ? point.along : 0, length);
#else
    // One instruction more, but GCC would make a branch of the clamp at zero.
    const float beyond = excess(magnitude(point.along - length / 2), length / 2);
#endif
    return square(beyond) + square(point.aside);
}

static inline bool touches(const Disc& disc, float x, float y, float radius) {
    return square(x - disc.x) + square(y - disc.y) <= square(disc.radius + radius);
}

static inline bool touches(const Slab& slab, float x, float y, float radius) {
    const Local point = to_local(slab.pose, x, y);
    return square(excess(magnitude(point.along), slab.half_length)) +
               square(excess(point.aside, slab.half_width)) <=
           square(radius);
}

static inline bool touches(const Fan& fan, float x, float y, float radius) {
    const Local point = to_local(fan.pose, x, y);
    const Local from_edge = {point.along * fan.cos_half + point.aside * fan.sin_half,
                             point.aside * fan.cos_half - point.along * fan.sin_half};
    const auto in_wedge = static_cast<unsigned>(from_edge.aside <= 0);
    const auto in_range = static_cast<unsigned>(square(point.along) + square(point.aside) <=
                                                square(fan.range + radius));
    const auto on_edge =
        static_cast<unsigned>(to_segment_squared(from_edge, fan.range) <= square(radius));
    return ((in_wedge & in_range) | on_edge) != 0;
}

static inline bool touches(const Beam& beam, float x, float y, float radius) {
    return to_segment_squared(to_local(beam.pose, x, y), beam.length) <=
           square(beam.radius + radius);
}

}  // namespace hitmask::bench::branch_free
