// Four lanes, with WebAssembly's SIMD128 and none of relaxed SIMD, whose results depend on the CPU.
// xsimd supports this target only under Emscripten.
#pragma once

#include <wasm_simd128.h>

#include "lanes/builtin_lanes.hpp"
#include "lanes/lanes.hpp"

namespace hitmask::detail {
namespace {

struct Wasm : BuiltinLanes<4> {
    static LaneBits bits(Mask mask) { return wasm_i32x4_bitmask(mask.lanes); }

    // Each test's result is stored before the next test loads. V8 would otherwise interleave the
    // tests, and run out of registers.
    template <class Test>
    HITMASK_INLINE static std::uint64_t word(Test test) {
        volatile v128_t masks[word_rows / width];
        HITMASK_UNROLL
        for (std::size_t i = 0; i < word_rows / width; ++i) masks[i] = test(i * width).lanes;

        const auto eight = [&](std::size_t row) {
            return wasm_i16x8_narrow_i32x4(masks[row / width], masks[row / width + 1]);
        };
        std::uint64_t word = 0;
        for (std::size_t row = 0; row < word_rows; row += 16) {
            const v128_t sixteen = wasm_i8x16_narrow_i16x8(eight(row), eight(row + 8));
            word |= std::uint64_t{wasm_i8x16_bitmask(sixteen)} << row;
        }
        return word;
    }

    static Floats load_quads(const std::byte* from, std::size_t /*step*/, std::size_t offset) {
        return load(reinterpret_cast<const float*>(from + offset));
    }

    template <int A, int B, int C, int D>
    static Floats shuffle(Floats low, Floats high) {
        return __builtin_shufflevector(low.lanes, high.lanes, A, B, 4 + C, 4 + D);
    }

    static Floats narrow(Floats low, Floats high, double origin) {
        const auto half = [origin](Floats doubles) {
            const v128_t moved =
                wasm_f64x2_sub(reinterpret<v128_t>(doubles), wasm_f64x2_splat(origin));
            return reinterpret<Floats>(wasm_f32x4_demote_f64x2_zero(moved));
        };
        return shuffle<0, 1, 0, 1>(half(low), half(high));
    }

    static void load_structs(const float* from, Floats (&into)[2]) {
        into[0] = shuffle<0, 2, 0, 2>(load(from), load(from + 4));
        into[1] = shuffle<1, 3, 1, 3>(load(from), load(from + 4));
    }

    static void load_structs(const float* from, Floats (&into)[3]) {
        const Floats yzyz = shuffle<1, 2, 0, 1>(load(from), load(from + 4));
        const Floats xyxy = shuffle<2, 3, 1, 2>(load(from + 4), load(from + 8));
        into[0] = shuffle<0, 3, 0, 2>(load(from), xyxy);
        into[1] = shuffle<0, 2, 1, 3>(yzyz, xyxy);
        into[2] = shuffle<1, 3, 0, 3>(yzyz, load(from + 8));
    }

    static void load_structs(const float* from, Floats (&into)[4]) {
        Floats low[2];
        Floats high[2];
        load_structs(from, low);
        load_structs(from + 8, high);
        for (std::size_t i = 0; i < 2; ++i) {
            into[i] = shuffle<0, 2, 0, 2>(low[i], high[i]);
            into[i + 2] = shuffle<1, 3, 1, 3>(low[i], high[i]);
        }
    }

    static std::size_t compress(Words values, LaneBits chosen, std::uint32_t* to) {
        static constexpr Compressions<4, 4> table;
        const v128_t order = wasm_v128_load(table.shuffle[chosen]);
        wasm_v128_store(to, wasm_i8x16_swizzle(as_signed(values).lanes, order));
        return count_ones(chosen);
    }
};

}  // namespace
}  // namespace hitmask::detail
