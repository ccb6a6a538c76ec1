/// The shapes and tables of the baselines and peers: plain data, for files with any flags.
#pragma once

#include <cstddef>
#include <cstdint>

namespace hitmask::bench {

struct Columns {
    const float* x;
    const float* y;
    const float* radius;
    std::size_t rows;
};

inline constexpr float ecs_radius = 0.5f;

/// An ECS's component of `Size` numbers, whose ground position is the first and the one at `Y`.
template <class Number, std::size_t Size, std::size_t Y>
struct Transform {
    Number x;
    Number between[Y - 1];
    Number y;
    std::uint32_t layers;
    std::byte rest[(Size - Y - 1) * sizeof(Number) - sizeof(std::uint32_t)];
};

using Transform32 = Transform<float, 8, 2>;
using Transform40 = Transform<float, 10, 2>;
using Transform64 = Transform<float, 16, 2>;
using Matrix64 = Transform<float, 16, 8>;
using Integers = Transform<std::int32_t, 8, 2>;

/// As Unreal keeps a position.
struct Doubles {
    double x, y, z;
    std::uint32_t layers;
};

/// A position and a unit facing.
struct Pose {
    float x, y;
    float axis_x, axis_y;
};

struct Disc {
    float x, y;
    float radius;
};

/// A rectangle about its pose.
struct Slab {
    Pose pose;
    float half_length, half_width;
};

/// A sector of any opening.
struct Fan {
    Pose pose;
    float range;
    float cos_half, sin_half;
};

/// A capsule that starts at its pose.
struct Beam {
    Pose pose;
    float length, radius;
};

}  // namespace hitmask::bench
