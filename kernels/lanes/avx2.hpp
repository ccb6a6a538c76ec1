// Eight lanes, with AVX2.
#pragma once

#define HITMASK_PRIVATE_XSIMD hitmask_avx2_xsimd
#include "lanes/xsimd_lanes.hpp"

#include <immintrin.h>

#include "lanes/lanes.hpp"

namespace hitmask::detail {
namespace {

struct Avx2 : XsimdLanes<xsimd::avx2> {
    static LaneBits bits(Mask mask) { return static_cast<LaneBits>(_mm256_movemask_ps(mask)); }

    static Words ceiling(Words a, Words b) { return _mm256_max_epu32(a, b); }

    // Packs four vectors for each movemask, because on Intel a movemask competes with the
    // arithmetic for a port and a pack does not.
    template <class Test>
    HITMASK_INLINE static std::uint64_t word(Test test) {
        const auto sixteen = [&](std::size_t row) HITMASK_INLINE {
            const __m256i low = _mm256_castps_si256(test(row));
            return _mm256_packs_epi32(low, _mm256_castps_si256(test(row + 8)));
        };
        const auto half = [&](std::size_t row) HITMASK_INLINE {
            const __m256i low = sixteen(row);
            const __m256i by_halves = _mm256_packs_epi16(low, sixteen(row + 16));
            const __m256i order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
            const __m256i bytes = _mm256_permutevar8x32_epi32(by_halves, order);
            return std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(bytes))};
        };
        const std::uint64_t low = half(0);
        return low | half(32) << 32;
    }

    static Floats load_quads(const std::byte* from, std::size_t step, std::size_t offset) {
        return halves(reinterpret_cast<const float*>(from + offset),
                      reinterpret_cast<const float*>(opaque(from + step) + offset));
    }

    template <int A, int B, int C, int D>
    static Floats shuffle(Floats low, Floats high) {
        return _mm256_shuffle_ps(low, high, _MM_SHUFFLE(D, C, B, A));
    }

    static Floats narrow(Floats low, Floats high, double origin) {
        const auto half = [origin](Floats doubles) {
            return _mm256_cvtpd_ps(
                _mm256_sub_pd(_mm256_castps_pd(doubles), _mm256_set1_pd(origin)));
        };
        return _mm256_insertf128_ps(_mm256_castps128_ps256(half(low)), half(high), 1);
    }

    static Doubles load_widened(const float* from) { return _mm256_cvtps_pd(_mm_loadu_ps(from)); }
    static void store_rounded(float* to, Doubles value) {
        _mm_storeu_ps(to, _mm256_cvtpd_ps(value));
    }

    static void load_structs(const float* from, Floats (&into)[2]) {
        const __m256 first = halves(from, from + 8);
        const __m256 second = halves(from + 4, from + 12);
        into[0] = _mm256_shuffle_ps(first, second, _MM_SHUFFLE(2, 0, 2, 0));
        into[1] = _mm256_shuffle_ps(first, second, _MM_SHUFFLE(3, 1, 3, 1));
    }

    static void load_structs(const float* from, Floats (&into)[3]) {
        const __m256 first = load(from);
        const __m256 second = load(from + 8);
        const __m256 third = load(from + 16);
        const __m256 xyzx = _mm256_blend_ps(first, second, 0xF0);
        const __m256 yzxy = _mm256_permute2f128_ps(first, third, 0x21);
        const __m256 zxyz = _mm256_blend_ps(second, third, 0xF0);
        const __m256 yzyz = _mm256_shuffle_ps(xyzx, yzxy, _MM_SHUFFLE(1, 0, 2, 1));
        const __m256 xyxy = _mm256_shuffle_ps(yzxy, zxyz, _MM_SHUFFLE(2, 1, 3, 2));
        into[0] = _mm256_shuffle_ps(xyzx, xyxy, _MM_SHUFFLE(2, 0, 3, 0));
        into[1] = _mm256_shuffle_ps(yzyz, xyxy, _MM_SHUFFLE(3, 1, 2, 0));
        into[2] = _mm256_shuffle_ps(yzyz, zxyz, _MM_SHUFFLE(3, 0, 3, 1));
    }

    static void load_structs(const float* from, Floats (&into)[4]) {
        const __m256 a = halves(from, from + 16);
        const __m256 b = halves(from + 4, from + 20);
        const __m256 c = halves(from + 8, from + 24);
        const __m256 d = halves(from + 12, from + 28);
        const __m256 xy_ab = _mm256_unpacklo_ps(a, b);
        const __m256 xy_cd = _mm256_unpacklo_ps(c, d);
        const __m256 zw_ab = _mm256_unpackhi_ps(a, b);
        const __m256 zw_cd = _mm256_unpackhi_ps(c, d);
        into[0] = _mm256_shuffle_ps(xy_ab, xy_cd, _MM_SHUFFLE(1, 0, 1, 0));
        into[1] = _mm256_shuffle_ps(xy_ab, xy_cd, _MM_SHUFFLE(3, 2, 3, 2));
        into[2] = _mm256_shuffle_ps(zw_ab, zw_cd, _MM_SHUFFLE(1, 0, 1, 0));
        into[3] = _mm256_shuffle_ps(zw_ab, zw_cd, _MM_SHUFFLE(3, 2, 3, 2));
    }

    // The indices of the chosen lanes, followed by junk.
    static Words lanes_of(LaneBits chosen) {
        static constexpr Compressions<8, 1> table;
        return _mm256_cvtepu8_epi32(
            _mm_loadl_epi64(reinterpret_cast<const __m128i*>(table.shuffle[chosen])));
    }

    static std::size_t compress(Words values, LaneBits chosen, std::uint32_t* to) {
        store(to, Words(_mm256_permutevar8x32_epi32(values, lanes_of(chosen))));
        return count_ones(chosen);
    }

    // Loading by halves leaves only the cheap shuffles, those that stay within a half.
    static __m256 halves(const float* low, const float* high) {
        return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(low)), _mm_loadu_ps(high),
                                    1);
    }
};

}  // namespace
}  // namespace hitmask::detail
