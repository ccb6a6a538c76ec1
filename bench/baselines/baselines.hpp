/// What a programmer would write instead of using the library. None of these checks its arguments
/// or its rows, or counts its hits.
#pragma once

#include "baselines/figures.hpp"

#include <cstdint>

#if defined(__x86_64__) || defined(_M_X64)
#define HITMASK_BENCH_AVX2
#endif

namespace hitmask::bench {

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

/// The same on structs, whose radius is `ecs_radius`.
template <class Figure, class Row>
std::size_t scan(const Figure& shape, const Row* table, std::size_t count, std::uint32_t* rows);
}  // namespace textbook

}  // namespace hitmask::bench
