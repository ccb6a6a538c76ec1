// The part of `Lanes` that xsimd provides for any instruction set.
#pragma once

#include "base/compiler.hpp"

// Each backend file gets its own private xsimd. Otherwise an unoptimized build would share xsimd's
// inline functions with the other backends and with the game, whatever CPU they were built for.
// The new name makes its symbols unique. The unnamed namespace, where the compiler finds a reopened
// namespace inside an inline one, makes them local as well.
#define xsimd HITMASK_PRIVATE_XSIMD
#ifdef HITMASK_GNU_EXTENSIONS
inline namespace {
namespace xsimd {}
}  // namespace
#endif

#include <cstddef>
#include <cstdint>
#include <xsimd/xsimd.hpp>

#include "lanes/lanes.hpp"

namespace hitmask::detail {
namespace {

template <class Arch>
struct XsimdLanes {
    using Floats = xsimd::batch<float, Arch>;
    using Words = xsimd::batch<std::uint32_t, Arch>;
    using Doubles = xsimd::batch<double, Arch>;
    using Signed = xsimd::batch<std::int32_t, Arch>;
    using Mask = xsimd::batch_bool<float, Arch>;
    static constexpr std::size_t width = Floats::size;

    static Floats load(const float* from) { return Floats::load_unaligned(from); }
    static Words load(const std::uint32_t* from) { return Words::load_unaligned(from); }
    static void store(float* to, Floats value) { value.store_unaligned(to); }
    static void store(std::uint32_t* to, Words value) { value.store_unaligned(to); }

    // xsimd's own casts are spelled differently from release to release.
    static Words as_words(Floats value) { return reinterpret<Words>(value); }
    static Floats as_floats(Words value) { return reinterpret<Floats>(value); }
    static Mask as_mask(xsimd::batch_bool<std::uint32_t, Arch> mask) {
        return reinterpret<Mask>(mask);
    }
    static Words truncate(Floats value) { return reinterpret<Words>(xsimd::to_int(value)); }
    static Floats to_floats(Words value) { return xsimd::to_float(reinterpret<Signed>(value)); }
    static Floats square_root(Floats value) { return sqrt(value); }
    static Doubles square_root(Doubles value) { return sqrt(value); }
    static auto quotient(auto a, auto b) { return a / b; }

    static Mask signed_less(Words a, Words b) {
        return reinterpret<Mask>(reinterpret<Signed>(a) < reinterpret<Signed>(b));
    }
    static Words signed_min(Words a, Words b) {
        return reinterpret<Words>(min(reinterpret<Signed>(a), reinterpret<Signed>(b)));
    }
    static Words signed_max(Words a, Words b) {
        return reinterpret<Words>(max(reinterpret<Signed>(a), reinterpret<Signed>(b)));
    }
};

}  // namespace
}  // namespace hitmask::detail
