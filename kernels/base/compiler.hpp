// What the library needs of the compiler: its target, assertions, inlining, and operations on bits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

// The target's CPU family. None is defined for a family without a vector backend.
#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HITMASK_X86_64
#elif (defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)) || defined(_M_ARM64)
#define HITMASK_AARCH64
#elif defined(__wasm_simd128__)
#define HITMASK_WASM_SIMD
#endif

// Checks of the library's own preconditions, in debug and sanitizer builds. No input can fail one:
// what a caller gets wrong is a Status, in every build.
#if !defined(NDEBUG) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define HITMASK_ASSERTS
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) || \
    __has_feature(memory_sanitizer) || __has_feature(undefined_behavior_sanitizer)
#define HITMASK_ASSERTS
#endif
#endif

#ifdef HITMASK_ASSERTS
#define HITMASK_ASSERT(condition) \
    ((condition) ? void() : ::hitmask::detail::fail_assertion(#condition, __FILE__, __LINE__))
#else
#define HITMASK_ASSERT(condition) static_cast<void>(sizeof(condition))
#endif

namespace hitmask::detail {

[[noreturn]] void fail_assertion(const char* condition, const char* file, int line);

}  // namespace hitmask::detail

// clang-cl has GCC's extensions, but does not define __GNUC__.
#if defined(__GNUC__) || defined(__clang__)
#define HITMASK_GNU_EXTENSIONS
// Small code is for a library that players download. Without optimization, flattening only swells
// the frames on the stack.
#if defined(HITMASK_SMALL_CODE) || !defined(__OPTIMIZE__)
#define HITMASK_FLATTEN
#define HITMASK_UNROLL
#else
#define HITMASK_FLATTEN __attribute__((flatten))
#define HITMASK_UNROLL _Pragma("GCC unroll 16")
#endif
#define HITMASK_INLINE __attribute__((always_inline))  // Clang flattens only one level.
#define HITMASK_NOINLINE __attribute__((noinline))
#define HITMASK_NO_UNROLL _Pragma("GCC unroll 1")
#else
#include <intrin.h>
#pragma warning(disable : 4714)  // A function that was to be inlined was not.
// These must come first in a declaration. None is a __declspec, since no attribute may follow one.
#define HITMASK_FLATTEN [[msvc::flatten]]
#define HITMASK_INLINE [[msvc::forceinline]]
#define HITMASK_NOINLINE [[msvc::noinline]]
#define HITMASK_UNROLL
#define HITMASK_NO_UNROLL
#endif

namespace hitmask::detail {

// Not <bit>: the linker shares its functions between files, and each backend needs copies that are
// compiled for its own instruction set.
namespace {

template <class To, class From>
To reinterpret(const From& from) {
    return __builtin_bit_cast(To, from);
}

// Reads through memcpy, because the caller's bytes may belong to an object of any type.
template <class T>
T read(const void* from) {
    T value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

inline std::size_t count_ones(std::uint64_t word) {
#if defined(__POPCNT__) || defined(__aarch64__) || defined(__wasm__)
    return static_cast<std::size_t>(__builtin_popcountll(word));
#elif defined(_M_X64) && defined(__AVX2__) && !defined(HITMASK_GNU_EXTENSIONS)
    return __popcnt64(word);
#else
    // Without the instruction, the builtin would be a library call.
    word -= (word >> 1) & 0x5555'5555'5555'5555;
    word = (word & 0x3333'3333'3333'3333) + ((word >> 2) & 0x3333'3333'3333'3333);
    word = (word + (word >> 4)) & 0x0F0F'0F0F'0F0F'0F0F;
    return static_cast<std::size_t>((word * 0x0101'0101'0101'0101) >> 56);
#endif
}

// The index of the lowest set bit.
inline std::uint32_t lowest_one(std::uint64_t word) {
    HITMASK_ASSERT(word != 0);
#ifdef HITMASK_GNU_EXTENSIONS
    return static_cast<std::uint32_t>(__builtin_ctzll(word));
#elif defined(_WIN64)
    unsigned long index = 0;
    _BitScanForward64(&index, word);
    return index;
#else
    return static_cast<std::uint32_t>(count_ones(~word & (word - 1)));
#endif
}

// The loops use these because a backend must not export its own copy of std::max, std::min or
// fabsf, which Microsoft defines inline.
constexpr float larger(float a, float b) { return a > b ? a : b; }
constexpr float smaller(float a, float b) { return a < b ? a : b; }
inline float magnitude(float value) {
    return reinterpret<float>(reinterpret<std::uint32_t>(value) & 0x7FFF'FFFFU);
}

constexpr std::uint64_t rotate_left(std::uint64_t word, std::size_t steps) {
    return word << steps % 64 | word >> (0 - steps) % 64;
}

// The lowest `count` bits.
constexpr std::uint64_t low_bits(std::size_t count) {
    HITMASK_ASSERT(count >= 1 && count <= 64);
    return ~std::uint64_t{0} >> (64 - count);
}

// Hides where a pointer came from. GCC would otherwise share work between the loads near it and
// others, and run out of registers.
template <class T>
const T* opaque(const T* pointer) {
#ifdef HITMASK_GNU_EXTENSIONS
    __asm__("" : "+r"(pointer));
#endif
    return pointer;
}

inline constexpr std::size_t cache_line = 64;

// `base + bytes` may lie outside the object, or outside any object.
inline void prefetch(const void* base, std::size_t bytes = 0) {
    const std::uintptr_t sum = reinterpret_cast<std::uintptr_t>(base) + bytes;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): as a pointer, the sum could be undefined.
    const char* const address = reinterpret_cast<const char*>(sum);
#ifdef HITMASK_GNU_EXTENSIONS
    __builtin_prefetch(address);
#elif defined(_M_ARM64)
    __prefetch(address);
#else
    _mm_prefetch(address, _MM_HINT_T0);
#endif
}

}  // namespace
}  // namespace hitmask::detail
