// Four lanes, on any AArch64 CPU.
#pragma once

#include <arm_neon.h>

// Clang would move arithmetic ahead of a broadcast, and do it on the junk in the register's other
// lanes too, which can trap. So xsimd gets a broadcast that Clang cannot see through.
#ifdef __clang__
namespace hitmask::detail {
namespace {
inline float32x4_t opaque_broadcast(float value) {
    float32x4_t lanes = vdupq_n_f32(value);  // NOLINT(misc-const-correctness): asm writes it.
    if (__builtin_constant_p(value) == 0) __asm__("" : "+w"(lanes));
    return lanes;
}
}  // namespace
}  // namespace hitmask::detail
#define vdupq_n_f32 hitmask::detail::opaque_broadcast  // NOLINT(readability-identifier-naming)
#endif

#define HITMASK_PRIVATE_XSIMD hitmask_neon_xsimd
#include "lanes/xsimd_lanes.hpp"

#include "lanes/lanes.hpp"

namespace hitmask::detail {
namespace {

// Forces `value` to be computed at this point. Compilers would otherwise interleave the sixteen
// lane tests of a word, and run out of registers.
template <class Vector>
Vector finished(Vector value) {
#ifdef HITMASK_GNU_EXTENSIONS
    __asm__ volatile("" : "+w"(value));
#endif
    return value;
}

struct Neon : XsimdLanes<xsimd::neon64> {
    static LaneBits bits(Mask mask) {
        static constexpr std::uint32_t weights[] = {1, 2, 4, 8};
        return vaddvq_u32(vandq_u32(mask, vld1q_u32(weights)));
    }

    // Not xsimd's root and division, which in some releases refine an estimate and are not exact.
    static Floats square_root(Floats value) { return vsqrtq_f32(value); }
    static Doubles square_root(Doubles value) { return vsqrtq_f64(value); }
    static Floats quotient(Floats a, Floats b) { return vdivq_f32(a, b); }
    static Doubles quotient(Doubles a, Doubles b) { return vdivq_f64(a, b); }

    static Words ceiling(Words a, Words b) { return finished(vmaxq_u32(a, b)); }

    // NEON has no movemask. Sixteen vectors are narrowed to a byte a row, weighted and summed in
    // pairs, so that a whole word leaves the vector unit at once.
    template <class Test>
    HITMASK_INLINE static std::uint64_t word(Test test) {
        static constexpr std::uint8_t weights[] = {1, 2, 4, 8, 16, 32, 64, 128,
                                                   1, 2, 4, 8, 16, 32, 64, 128};
        const auto eight = [&](std::size_t row) HITMASK_INLINE {
            const uint16x8_t low = finished(vreinterpretq_u16_u32(test(row)));
            const uint16x8_t high = finished(vreinterpretq_u16_u32(test(row + 4)));
            return vreinterpretq_u8_u16(vuzp1q_u16(low, high));
        };
        const auto sixteen = [&](std::size_t row) HITMASK_INLINE {
            const uint8x16_t low = eight(row);
            return vandq_u8(vuzp1q_u8(low, eight(row + 8)), vld1q_u8(weights));
        };
        const auto half = [&](std::size_t row) HITMASK_INLINE {
            const uint8x16_t low = sixteen(row);
            return vpaddq_u8(low, sixteen(row + 16));
        };
        const uint8x16_t low = half(0);
        const uint8x16_t nibbles = vpaddq_u8(low, half(32));
        return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(nibbles, nibbles)), 0);
    }

    static Floats load_quads(const std::byte* from, std::size_t /*step*/, std::size_t offset) {
        return load(reinterpret_cast<const float*>(from + offset));
    }

    template <int A, int B, int C, int D>
    static Floats shuffle(Floats low, Floats high) {
        if constexpr (A == 0 && B == 2 && C == 0 && D == 2) return vuzp1q_f32(low, high);
        if constexpr (A == 1 && B == 3 && C == 1 && D == 3) return vuzp2q_f32(low, high);
        constexpr auto bytes_of = [](std::uint32_t lane) {
            return 0x0302'0100 + 0x0404'0404 * lane;
        };
        static constexpr std::uint32_t order[] = {bytes_of(A), bytes_of(B), bytes_of(4 + C),
                                                  bytes_of(4 + D)};
        const uint8x16x2_t both = {{vreinterpretq_u8_f32(low), vreinterpretq_u8_f32(high)}};
        return vreinterpretq_f32_u8(vqtbl2q_u8(both, vreinterpretq_u8_u32(vld1q_u32(order))));
    }

    static Floats narrow(Floats low, Floats high, double origin) {
        const auto moved = [origin](Floats doubles) {
            return vsubq_f64(vreinterpretq_f64_f32(doubles), vdupq_n_f64(origin));
        };
        return vcvt_high_f32_f64(vcvt_f32_f64(moved(low)), moved(high));
    }

    static Doubles load_widened(const float* from) { return vcvt_f64_f32(vld1_f32(from)); }
    static void store_rounded(float* to, Doubles value) { vst1_f32(to, vcvt_f32_f64(value)); }

    static void load_structs(const float* from, Floats (&into)[2]) {
        spread(vld2q_f32(from), into);
    }
    static void load_structs(const float* from, Floats (&into)[3]) {
        spread(vld3q_f32(from), into);
    }
    static void load_structs(const float* from, Floats (&into)[4]) {
        spread(vld4q_f32(from), into);
    }

    static std::size_t compress(Words values, LaneBits chosen, std::uint32_t* to) {
        static constexpr Compressions<4, 4> table;
        const uint8x16_t packed =
            vqtbl1q_u8(vreinterpretq_u8_u32(values), vld1q_u8(table.shuffle[chosen]));
        vst1q_u32(to, vreinterpretq_u32_u8(packed));
        // A table of popcounts, a nibble each: NEON's own would go back through the vector unit.
        return 0x4332'3221'3221'2110U >> (chosen * 4) & 0xF;
    }

    template <class Loaded, std::size_t N>
    static void spread(const Loaded& loaded, Floats (&into)[N]) {
        HITMASK_UNROLL
        for (std::size_t i = 0; i < N; ++i) into[i] = loaded.val[i];
    }
};

}  // namespace
}  // namespace hitmask::detail
