// The part of `Lanes` that the vector types of GCC and Clang provide, at any width and on any CPU.
// It stands in for xsimd where that has no support.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "base/compiler.hpp"
#include "lanes/lanes.hpp"

namespace hitmask::detail {
namespace {

// A struct of its own, because inside `Vector` GCC would drop the attribute and see plain T.
template <class T, std::size_t Width>
struct BuiltinOf {
    using Type [[gnu::vector_size(Width * sizeof(T))]] = T;
};

// A comparison gives a vector of signed integers, each 0 or -1.
template <class T, std::size_t Width>
struct Vector {
    using Builtin = typename BuiltinOf<T, Width>::Type;
    using Mask = Vector<std::conditional_t<sizeof(T) == 8, std::int64_t, std::int32_t>, Width>;

    Vector() = default;
    Vector(Builtin initial) : lanes(initial) {}
    explicit Vector(T value) : lanes(value - Builtin{}) {}  // Adding zero would lose a -0.

    friend Vector operator-(Vector a) { return -a.lanes; }
    friend Vector operator+(Vector a, Vector b) { return a.lanes + b.lanes; }
    friend Vector operator-(Vector a, Vector b) { return a.lanes - b.lanes; }
    friend Vector operator*(Vector a, Vector b) { return a.lanes * b.lanes; }
    friend Vector operator&(Vector a, Vector b) { return a.lanes & b.lanes; }
    friend Vector operator|(Vector a, Vector b) { return a.lanes | b.lanes; }
    friend Vector operator^(Vector a, Vector b) { return a.lanes ^ b.lanes; }

    friend Mask operator==(Vector a, Vector b) { return a.lanes == b.lanes; }
    friend Mask operator!=(Vector a, Vector b) { return a.lanes != b.lanes; }
    friend Mask operator<(Vector a, Vector b) { return a.lanes < b.lanes; }
    friend Mask operator<=(Vector a, Vector b) { return a.lanes <= b.lanes; }
    friend Mask operator>=(Vector a, Vector b) { return a.lanes >= b.lanes; }

    friend Vector min(Vector a, Vector b) { return a.lanes < b.lanes ? a.lanes : b.lanes; }
    friend Vector max(Vector a, Vector b) { return b.lanes < a.lanes ? a.lanes : b.lanes; }
    friend Vector select(Mask mask, Vector a, Vector b) { return mask.lanes ? a.lanes : b.lanes; }
    friend Vector abs(Vector a) {
        return reinterpret<Vector>(reinterpret<Mask>(a) & Mask(INT32_MAX));
    }

    Builtin lanes;
};

template <std::size_t Width>
struct BuiltinLanes {
    using Floats = Vector<float, Width>;
    using Words = Vector<std::uint32_t, Width>;
    using Doubles = Vector<double, Width / 2>;
    using Signed = Vector<std::int32_t, Width>;
    using Mask = Signed;
    using HalfFloats = typename BuiltinOf<float, Width / 2>::Type;
    static constexpr std::size_t width = Width;

    template <class T>
    static Vector<T, Width> load(const T* from) {
        Vector<T, Width> value;
        __builtin_memcpy(&value.lanes, from, sizeof value);
        return value;
    }
    template <class T>
    static void store(T* to, Vector<T, Width> value) {
        __builtin_memcpy(to, &value.lanes, sizeof value);
    }

    static Doubles load_widened(const float* from) {
        return __builtin_convertvector(read<HalfFloats>(from), typename Doubles::Builtin);
    }
    static void store_rounded(float* to, Doubles value) {
        const HalfFloats rounded = __builtin_convertvector(value.lanes, HalfFloats);
        __builtin_memcpy(to, &rounded, sizeof rounded);
    }

    static Words as_words(Floats value) { return reinterpret<Words>(value); }
    static Floats as_floats(Words value) { return reinterpret<Floats>(value); }
    static Signed as_signed(Words value) { return reinterpret<Signed>(value); }
    static Mask as_mask(Mask mask) { return mask; }
    static Words truncate(Floats value) {
        return reinterpret<Words>(__builtin_convertvector(value.lanes, typename Signed::Builtin));
    }
    static Floats to_floats(Words value) {
        return __builtin_convertvector(as_signed(value).lanes, typename Floats::Builtin);
    }

    static Floats square_root(Floats value) {
        for (std::size_t lane = 0; lane < Width; ++lane)
            value.lanes[lane] = __builtin_sqrtf(value.lanes[lane]);
        return value;
    }
    static Doubles square_root(Doubles value) {
        for (std::size_t lane = 0; lane < Width / 2; ++lane)
            value.lanes[lane] = __builtin_sqrt(value.lanes[lane]);
        return value;
    }

    template <class V>
    static V quotient(V a, V b) {
        return a.lanes / b.lanes;
    }

    static Mask signed_less(Words a, Words b) { return as_signed(a) < as_signed(b); }
    static Words signed_min(Words a, Words b) {
        return reinterpret<Words>(min(as_signed(a), as_signed(b)));
    }
    static Words signed_max(Words a, Words b) {
        return reinterpret<Words>(max(as_signed(a), as_signed(b)));
    }
    static Words ceiling(Words a, Words b) { return max(a, b); }
};

}  // namespace
}  // namespace hitmask::detail
