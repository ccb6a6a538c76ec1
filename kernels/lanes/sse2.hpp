// Four lanes, on any x86-64 CPU.
#pragma once

#define HITMASK_PRIVATE_XSIMD hitmask_sse2_xsimd
#include "lanes/xsimd_lanes.hpp"

#include <emmintrin.h>

namespace hitmask::detail {
namespace {

struct Sse2 : XsimdLanes<xsimd::sse2> {
    static LaneBits bits(Mask mask) { return static_cast<LaneBits>(_mm_movemask_ps(mask)); }

    // SSE2 has no maximum of unsigned words. The bytewise maximum is an upper bound too.
    static Words ceiling(Words a, Words b) { return _mm_max_epu8(a, b); }

    template <class Test>
    HITMASK_INLINE static std::uint64_t word(Test test) {
        const auto eight = [&](std::size_t row) HITMASK_INLINE {
            const __m128i low = _mm_castps_si128(test(row));
            return _mm_packs_epi32(low, _mm_castps_si128(test(row + 4)));
        };
        std::uint64_t word = 0;
        for (std::size_t row = 0; row < word_rows; row += 16) {
            const __m128i low = eight(row);
            const int sixteen = _mm_movemask_epi8(_mm_packs_epi16(low, eight(row + 8)));
            word |= static_cast<std::uint64_t>(sixteen) << row;
        }
        return word;
    }

    static Floats load_quads(const std::byte* from, std::size_t /*step*/, std::size_t offset) {
        return load(reinterpret_cast<const float*>(from + offset));
    }

    template <int A, int B, int C, int D>
    static Floats shuffle(Floats low, Floats high) {
        return _mm_shuffle_ps(low, high, _MM_SHUFFLE(D, C, B, A));
    }

    static Floats narrow(Floats low, Floats high, double origin) {
        const auto half = [origin](Floats doubles) {
            return _mm_cvtpd_ps(_mm_sub_pd(_mm_castps_pd(doubles), _mm_set1_pd(origin)));
        };
        return _mm_movelh_ps(half(low), half(high));
    }

    static Doubles load_widened(const float* from) {
        return _mm_cvtps_pd(
            _mm_castsi128_ps(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(from))));
    }
    static void store_rounded(float* to, Doubles value) {
        _mm_storel_epi64(reinterpret_cast<__m128i*>(to), _mm_castps_si128(_mm_cvtpd_ps(value)));
    }

    static void load_structs(const float* from, Floats (&into)[2]) {
        into[0] = _mm_shuffle_ps(load(from), load(from + 4), _MM_SHUFFLE(2, 0, 2, 0));
        into[1] = _mm_shuffle_ps(load(from), load(from + 4), _MM_SHUFFLE(3, 1, 3, 1));
    }

    static void load_structs(const float* from, Floats (&into)[3]) {
        const __m128 yzyz = _mm_shuffle_ps(load(from), load(from + 4), _MM_SHUFFLE(1, 0, 2, 1));
        const __m128 xyxy = _mm_shuffle_ps(load(from + 4), load(from + 8), _MM_SHUFFLE(2, 1, 3, 2));
        into[0] = _mm_shuffle_ps(load(from), xyxy, _MM_SHUFFLE(2, 0, 3, 0));
        into[1] = _mm_shuffle_ps(yzyz, xyxy, _MM_SHUFFLE(3, 1, 2, 0));
        into[2] = _mm_shuffle_ps(yzyz, load(from + 8), _MM_SHUFFLE(3, 0, 3, 1));
    }

    static void load_structs(const float* from, Floats (&into)[4]) {
        __m128 rows[4] = {load(from), load(from + 4), load(from + 8), load(from + 12)};
        _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
        for (std::size_t i = 0; i < 4; ++i) into[i] = rows[i];
    }

    // SSE2 has no variable shuffle, so this stores every lane and advances only past chosen ones.
    static std::size_t compress(Words values, LaneBits chosen, std::uint32_t* to) {
        std::uint32_t lanes[width];
        store(lanes, values);
        std::size_t count = 0;
        HITMASK_UNROLL
        for (std::size_t lane = 0; lane < width; ++lane) {
            std::memcpy(to + count, lanes + lane, sizeof *to);
            count += chosen >> lane & 1;
        }
        return count;
    }
};

}  // namespace
}  // namespace hitmask::detail
