/// What a programmer would write instead of using the library. None of these checks its arguments
/// or its rows, or counts its hits. The shapes and tables are plain data, for files with any flags.
#pragma once

#include <cstddef>
#include <cstdint>

#if defined(__x86_64__) || defined(_M_X64)
#define HITMASK_BENCH_AVX2
#endif

namespace hitmask::bench {

struct Columns {
    const float* x;
    const float* y;
    const float* radius;
    std::size_t rows;
};

/// A unit of 32 bytes that has its own radius.
template <class Number>
struct Unit {
    Number x, y, z, radius;
    std::byte rest[16];
};

template <>
struct Unit<double> {
    double x, y, z, radius;
};

/// The radius of the structs below, which have none.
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

/// Loads the three columns, and returns the OR of their bits. `rows` is a multiple of 16.
namespace read_only {
std::uint32_t portable(const Columns& table);
std::uint32_t avx2(const Columns& table);
}  // namespace read_only

/// Branch-free intrinsics without FMA. One bit a row; `rows` is a multiple of 8.
namespace plain_avx2 {
void scan(const Disc& shape, const Columns& table, std::uint8_t* bits);
void scan(const Slab& shape, const Columns& table, std::uint8_t* bits);
void scan(const Fan& shape, const Columns& table, std::uint8_t* bits);
}  // namespace plain_avx2

/// The branch-free scalar tests, vectorized by the compiler for this very CPU. One byte a row.
namespace autovec {
void scan(const Disc& shape, const Columns& table, std::uint8_t* hit);
void scan(const Slab& shape, const Columns& table, std::uint8_t* hit);
void scan(const Fan& shape, const Columns& table, std::uint8_t* hit);
/// The compiler and its flags.
const char* built_with();
}  // namespace autovec

/// Scalar tests that leave early. They list the hit rows and return how many there are.
namespace textbook {
std::size_t scan(const Disc& shape, const Columns& table, std::uint32_t* rows);
std::size_t scan(const Slab& shape, const Columns& table, std::uint32_t* rows);
std::size_t scan(const Fan& shape, const Columns& table, std::uint32_t* rows);

/// The same on structs.
template <class Figure, class Row>
std::size_t scan(const Figure& shape, const Row* table, std::size_t count, std::uint32_t* rows);
}  // namespace textbook

}  // namespace hitmask::bench
