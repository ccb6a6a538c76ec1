// Types that act as vectors of one lane, so that code written for any width runs on plain floats.
#pragma once

#include <cmath>
#include <cstdint>

namespace hitmask::detail {
namespace {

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

}  // namespace
}  // namespace hitmask::detail
