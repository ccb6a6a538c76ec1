// Sixteen lanes, with AVX-512. A comparison lives in a mask register, a bit a lane.
#pragma once

// GCC 12 warns of the undefined vectors inside its own intrinsics.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#include <immintrin.h>
#pragma GCC diagnostic pop
#else
#include <immintrin.h>
#endif

#define HITMASK_PRIVATE_XSIMD hitmask_avx512_xsimd
#include "lanes/xsimd_lanes.hpp"

// Before 14.0, xsimd gives the OR of two masks for their XOR.
#if XSIMD_VERSION_MAJOR < 14
template <>
inline auto xsimd::batch_bool<float, xsimd::avx512f>::operator^(
    const batch_bool& other) const noexcept -> batch_bool {
    return static_cast<__mmask16>(data ^ other.data);
}
#endif

namespace hitmask::detail {
namespace {

struct Avx512 : XsimdLanes<xsimd::avx512f> {
    static LaneBits bits(Mask mask) { return mask.data; }

    static Words ceiling(Words a, Words b) { return _mm512_max_epu32(a, b); }

    template <class Test>
    HITMASK_INLINE static std::uint64_t word(Test test) {
        const auto half = [&](std::size_t row) HITMASK_INLINE {
            const __mmask16 low = test(row).data;
            return _mm512_kunpackw(test(row + 16).data, low);
        };
        const __mmask32 low = half(0);
        return _mm512_kunpackd(half(32), low);
    }

    static Floats load_quads(const std::byte* from, std::size_t step, std::size_t offset) {
        const auto quad = [=](std::size_t i) {
            return _mm_loadu_ps(reinterpret_cast<const float*>(opaque(from + i * step) + offset));
        };
        __m512 quads = _mm512_castps128_ps512(quad(0));
        quads = _mm512_insertf32x4(quads, quad(1), 1);
        quads = _mm512_insertf32x4(quads, quad(2), 2);
        return _mm512_insertf32x4(quads, quad(3), 3);
    }

    static Floats load_parts(const float* const (&parts)[2]) {
        return _mm512_insertf32x8(_mm512_castps256_ps512(_mm256_loadu_ps(parts[0])),
                                  _mm256_loadu_ps(parts[1]), 1);
    }

    static Words load_parts(const std::uint32_t* const (&parts)[2]) {
        const auto floats = [&](std::size_t i) { return reinterpret_cast<const float*>(parts[i]); };
        return as_words(load_parts({floats(0), floats(1)}));
    }

    template <int A, int B, int C, int D>
    static Floats shuffle(Floats low, Floats high) {
        return _mm512_shuffle_ps(low, high, _MM_SHUFFLE(D, C, B, A));
    }

    static Floats narrow(Floats low, Floats high, double origin) {
        const auto half = [origin](Floats doubles) {
            return _mm512_cvtpd_ps(
                _mm512_sub_pd(_mm512_castps_pd(doubles), _mm512_set1_pd(origin)));
        };
        return _mm512_insertf32x8(_mm512_castps256_ps512(half(low)), half(high), 1);
    }

    static Doubles load_widened(const float* from) {
        return _mm512_cvtps_pd(_mm256_loadu_ps(from));
    }
    static void store_rounded(float* to, Doubles value) {
        _mm256_storeu_ps(to, _mm512_cvtpd_ps(value));
    }

    static void load_structs(const float* from, Floats (&into)[2]) {
        unzip(load(from), load(from + 16), into[0], into[1]);
    }

    static void load_structs(const float* from, Floats (&into)[3]) {
        HITMASK_UNROLL
        for (std::uint32_t i = 0; i < 3; ++i) {
            const Words places = every(3, i);
            const __m512 early = _mm512_permutex2var_ps(load(from), places, load(from + 16));
            const __mmask16 is_late = signed_less(Words(31U), places).data;
            into[i] = _mm512_mask_permutexvar_ps(early, is_late, places, load(from + 32));
        }
    }

    static void load_structs(const float* from, Floats (&into)[4]) {
        Floats xz[2];
        Floats yw[2];
        unzip(load(from), load(from + 16), xz[0], yw[0]);
        unzip(load(from + 32), load(from + 48), xz[1], yw[1]);
        unzip(xz[0], xz[1], into[0], into[2]);
        unzip(yw[0], yw[1], into[1], into[3]);
    }

    // On Zen 4, compressing straight to memory is slow, and the zero-masking form has a false
    // dependency on its destination. So this merges into `values`, and then stores.
    static std::size_t compress(Words values, LaneBits chosen, std::uint32_t* to) {
        store(to,
              Words(_mm512_mask_compress_epi32(values, static_cast<__mmask16>(chosen), values)));
        return count_ones(chosen);
    }

    // `from`, `from + step` and so on.
    static Words every(std::uint32_t step, std::uint32_t from) {
        return counting_from<XsimdLanes>(0) * Words(step) + Words(from);
    }

    static void unzip(Floats low, Floats high, Floats& even, Floats& odd) {
        even = _mm512_permutex2var_ps(low, every(2, 0), high);
        odd = _mm512_permutex2var_ps(low, every(2, 1), high);
    }
};

}  // namespace
}  // namespace hitmask::detail
