// One lane, on any CPU: the same loops and lane tests at width one.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>

#include "base/compiler.hpp"
#include "lanes/lanes.hpp"

namespace hitmask::detail {
namespace {

// Types that act as vectors of one lane, so that code written for any width runs on plain floats.

struct Flag {
    friend Flag operator&(Flag a, Flag b) { return {a.bit & b.bit}; }
    friend Flag operator|(Flag a, Flag b) { return {a.bit | b.bit}; }
    friend Flag operator^(Flag a, Flag b) { return {a.bit ^ b.bit}; }

    std::uint32_t bit;
};

template <class T>
struct One {
    One() = default;
    explicit One(T initial) : value(initial) {}

    friend One operator-(One a) { return One(-a.value); }
    friend One operator+(One a, One b) { return One(a.value + b.value); }
    friend One operator-(One a, One b) { return One(a.value - b.value); }
    friend One operator*(One a, One b) { return One(a.value * b.value); }

    friend Flag operator==(One a, One b) { return {a.value == b.value}; }
    friend Flag operator!=(One a, One b) { return {a.value != b.value}; }
    friend Flag operator<(One a, One b) { return {a.value < b.value}; }
    friend Flag operator<=(One a, One b) { return {a.value <= b.value}; }
    friend Flag operator>=(One a, One b) { return {a.value >= b.value}; }

    friend One min(One a, One b) { return One(a.value < b.value ? a.value : b.value); }
    friend One max(One a, One b) { return One(a.value > b.value ? a.value : b.value); }
    friend One select(Flag flag, One a, One b) { return flag.bit != 0 ? a : b; }

    T value;
};

using Float = One<float>;
using Word = One<std::uint32_t>;

inline Word operator&(Word a, Word b) { return Word(a.value & b.value); }
inline Word operator|(Word a, Word b) { return Word(a.value | b.value); }
inline Float abs(Float a) { return Float(::fabsf(a.value)); }

struct Scalar {
    using Floats = Float;
    using Words = Word;
    using Doubles = One<double>;
    static constexpr std::size_t width = 1;

    // Through memcpy, as a vector load is: the bytes of a struct may be of any type.
    template <class T>
    static One<T> load(const T* from) {
        return One<T>(read<T>(from));
    }
    template <class T>
    static void store(T* to, One<T> one) {
        std::memcpy(to, &one.value, sizeof(T));
    }

    static Doubles load_widened(const float* from) { return Doubles(*from); }
    static void store_rounded(float* to, Doubles one) { *to = static_cast<float>(one.value); }

    static Words as_words(Floats one) { return Words(reinterpret<std::uint32_t>(one.value)); }
    static Floats as_floats(Words one) { return Floats(reinterpret<float>(one.value)); }
    static Flag as_mask(Flag flag) { return flag; }
    static Words truncate(Floats one) {
        return Words(static_cast<std::uint32_t>(static_cast<std::int32_t>(one.value)));
    }
    static Floats to_floats(Words one) {
        return Floats(static_cast<float>(static_cast<std::int32_t>(one.value)));
    }
    static Floats square_root(Floats one) { return Floats(::sqrtf(one.value)); }
    static Doubles square_root(Doubles one) { return Doubles(::sqrt(one.value)); }
    template <class T>
    static One<T> quotient(One<T> a, One<T> b) {
        return One<T>(a.value / b.value);
    }
    static Flag signed_less(Words a, Words b) {
        using Signed = One<std::int32_t>;
        return Signed(static_cast<std::int32_t>(a.value)) <
               Signed(static_cast<std::int32_t>(b.value));
    }
    static Words signed_min(Words a, Words b) { return select(signed_less(a, b), a, b); }
    static Words signed_max(Words a, Words b) { return select(signed_less(a, b), b, a); }
    static Words ceiling(Words a, Words b) { return max(a, b); }
    static LaneBits bits(Flag flag) { return flag.bit; }

    template <class Test>
    static std::uint64_t word(Test test) {
        std::uint64_t word = 0;
        for (std::size_t row = 0; row < word_rows; ++row)
            word |= std::uint64_t{test(row).bit} << row;
        return word;
    }

    template <std::size_t N>
    static void load_structs(const float* from, Floats (&into)[N]) {
        for (std::size_t i = 0; i < N; ++i) into[i] = load(from + i);
    }

    static std::size_t compress(Words one, LaneBits chosen, std::uint32_t* to) {
        store(to, one);
        return chosen;
    }
};

}  // namespace
}  // namespace hitmask::detail
