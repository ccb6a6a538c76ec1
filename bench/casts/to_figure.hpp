/// How the baselines and peers build their shapes: in float, with libm, and without checks.
#pragma once

#include "baselines/figures.hpp"
#include "casts/cast.hpp"

#include <cmath>
#include <numbers>

namespace hitmask::bench {

inline Disc to_disc(const Cast& cast) { return {cast.origin.x, cast.origin.y, cast.range}; }

inline Slab to_slab(const Cast& cast) {
    const Vec2 axis = ahead(cast, 1);
    return {{cast.origin.x, cast.origin.y, axis.x, axis.y}, cast.range, cast.breadth / 2};
}

inline Vec2 edge_of(float opening) {
    const float half = opening * (std::numbers::pi_v<float> / 360);
    return {std::cos(half), std::sin(half)};
}

inline Fan fan_with_edge(const Cast& cast, Vec2 edge) {
    const Vec2 axis = ahead(cast, 1);
    return {{cast.origin.x, cast.origin.y, axis.x, axis.y}, cast.range, edge.x, edge.y};
}

inline Fan to_fan(const Cast& cast) { return fan_with_edge(cast, edge_of(cast.opening)); }

inline Beam to_beam(const Cast& cast) {
    const Vec2 axis = ahead(cast, 1);
    return {{cast.origin.x, cast.origin.y, axis.x, axis.y}, cast.range, cast.breadth / 2};
}

}  // namespace hitmask::bench
