// What the loops need from the compiler. <bit> would do, but its functions are shared between
// files, and these must follow the instruction set of the file that they are in.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/assert.hpp"

#ifdef __GNUC__
#define HITMASK_FLATTEN __attribute__((flatten))
#define HITMASK_INLINE __attribute__((always_inline))  // Clang flattens only one level.
#define HITMASK_NOINLINE __attribute__((noinline))
#define HITMASK_UNROLL _Pragma("GCC unroll 16")
#define HITMASK_NO_UNROLL _Pragma("GCC unroll 1")
#else
#define HITMASK_FLATTEN
#define HITMASK_INLINE
#define HITMASK_NOINLINE __declspec(noinline)
#define HITMASK_UNROLL
#define HITMASK_NO_UNROLL
#endif

namespace hitmask::detail {
namespace {

template <class To, class From>
To reinterpret(const From& from) {
    return __builtin_bit_cast(To, from);
}

inline std::size_t count_ones(std::uint64_t word) {
#if defined(__GNUC__) && (defined(__POPCNT__) || defined(__aarch64__) || defined(__wasm__))
    return static_cast<std::size_t>(__builtin_popcountll(word));
#else
    // Inline, where the builtin would be a call.
    word -= (word >> 1) & 0x5555'5555'5555'5555;
    word = (word & 0x3333'3333'3333'3333) + ((word >> 2) & 0x3333'3333'3333'3333);
    word = (word + (word >> 4)) & 0x0F0F'0F0F'0F0F'0F0F;
    return static_cast<std::size_t>((word * 0x0101'0101'0101'0101) >> 56);
#endif
}

// The index of the lowest set bit.
inline std::uint32_t lowest_one(std::uint64_t word) {
    HITMASK_ASSERT(word != 0);
#ifdef __GNUC__
    return static_cast<std::uint32_t>(__builtin_ctzll(word));
#else
    return static_cast<std::uint32_t>(std::countr_zero(word));  // MSVC asks the CPU at run time.
#endif
}

// For the loops: a backend may not export a copy of std::max or std::min.
constexpr float larger(float a, float b) { return a > b ? a : b; }
constexpr float smaller(float a, float b) { return a < b ? a : b; }

// The lowest `count` bits.
constexpr std::uint64_t low_bits(std::size_t count) {
    HITMASK_ASSERT(count >= 1 && count <= 64);
    return ~std::uint64_t{0} >> (64 - count);
}

// Hides from the compiler that the pointer is unchanged. GCC would share loads between a common
// branch and a rare one, and could then no longer fold them into the common one's arithmetic.
template <class T>
void reload([[maybe_unused]] const T*& pointer) {
#ifdef __GNUC__
    __asm__("" : "+r"(pointer));
#endif
}

inline constexpr std::size_t cache_line = 64;

// The address need not lie in the same object, or in any.
inline void prefetch([[maybe_unused]] const void* base, [[maybe_unused]] std::size_t bytes = 0) {
#ifdef __GNUC__
    const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(base) + bytes;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): as a pointer, the sum could be undefined.
    __builtin_prefetch(reinterpret_cast<const void*>(address));
#endif
}

}  // namespace
}  // namespace hitmask::detail
