// Copies neighboring members of structs to plain arrays, in one pass.
#pragma once

#include <cstddef>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/prefetch.hpp"
#include "loops/rows.hpp"
#include "loops/strided.hpp"

namespace hitmask::detail {
namespace {

// The first four floats of wide structs. Members share shuffles in pairs: 0 with `Gap`, and the
// other two.
template <Lanes L, int Gap>
HITMASK_INLINE inline void load_quad_members(const std::byte* from, std::size_t stride,
                                             typename L::Floats (&into)[4]) {
    const auto quads = [&](std::size_t row) HITMASK_INLINE {
        return L::load_quads(from + row * stride, 4 * stride);
    };
    const auto load_two = [&]<int First, int Second>() HITMASK_INLINE {
        const auto early = L::template shuffle<First, Second, First, Second>(quads(0), quads(1));
        const auto late = L::template shuffle<First, Second, First, Second>(quads(2), quads(3));
        into[First] = L::template shuffle<0, 2, 0, 2>(early, late);
        into[Second] = L::template shuffle<1, 3, 1, 3>(early, late);
    };
    load_two.template operator()<0, Gap>();
    load_two.template operator()<3 - Gap, 3>();
}

// `Wanted` has a bit for each member, so that the shuffles for the others are compiled away.
// Structs of 2 to 4 floats are loaded whole; with `Floats` at zero, they are wider.
template <Lanes L, std::size_t Floats, unsigned Wanted>
HITMASK_FLATTEN void unpack_members(const Unpacking job, std::size_t count) {
    constexpr std::size_t member_count = Floats == 0 ? 4 : Floats;
    const std::size_t stride = Floats == 0 ? job.stride : Floats * sizeof(float);
    for (std::size_t row = 0; row < count; row += L::width) {
        const std::byte* const from = job.first + row * stride;
        const auto* const floats = reinterpret_cast<const float*>(from);
        typename L::Floats members[member_count];
        if constexpr (Floats == 0 && L::width > 1) {
            load_quad_members<L, Wanted == 0b101 ? 2 : 1>(from, stride, members);
        } else {
            prefetch_ahead<L::width * member_count>(floats);
            L::load_structs(floats, members);
        }
        HITMASK_UNROLL
        for (std::size_t i = 0; i < member_count; ++i) {
            if ((Wanted >> i & 1) != 0) L::store(job.members[i] + row, members[i]);
        }
    }
}

// Turns the job's choice of members, from `Member` on, into bits of `Wanted`.
template <Lanes L, std::size_t Floats, std::size_t Member = 1, unsigned Wanted = 1>
void unpack_structs(const Unpacking& job, std::size_t count) {
    if constexpr (Member == (Floats == 0 ? 4 : Floats)) {
        if constexpr (Wanted != 1 && Wanted != 0b1111)
            unpack_members<L, Floats, Wanted>(job, count);
    } else if (job.members[Member] != nullptr) {
        unpack_structs<L, Floats, Member + 1, Wanted | 1U << Member>(job, count);
    } else {
        unpack_structs<L, Floats, Member + 1, Wanted>(job, count);
    }
}

template <Lanes L>
void unpack(const Unpacking& job, std::size_t count) {
    HITMASK_ASSERT(count % L::width == 0 && job.members[0] != nullptr);
    switch (job.stride / sizeof(float)) {
        case 2: return unpack_structs<L, 2>(job, count);
        case 3: return unpack_structs<L, 3>(job, count);
        case 4: return unpack_structs<L, 4>(job, count);
        default: return unpack_structs<L, 0>(job, count);
    }
}

// A quad holds two doubles, which go to the first and third of the job's members.
template <Lanes L>
HITMASK_FLATTEN void unpack_doubles(const Unpacking& given, double first_origin,
                                    double second_origin, std::size_t count) {
    HITMASK_ASSERT(count % L::width == 0);
    const Unpacking job = given;  // A copy, which the stores cannot alias.
    for (std::size_t row = 0; row < count; row += L::width) {
        const std::byte* const from = job.first + row * job.stride;
        if constexpr (L::width == 1) {
            L::store(job.members[0] + row, load_doubles<L>(from, job.stride, first_origin));
            L::store(job.members[2] + row,
                     load_doubles<L>(from + sizeof(double), job.stride, second_origin));
        } else {
            const auto half = [&](const std::byte* start) HITMASK_INLINE {
                const auto even = L::load_quads(start, 2 * job.stride);
                const auto odd = L::load_quads(start + job.stride, 2 * job.stride);
                return Pair<L>{L::template shuffle<0, 1, 0, 1>(even, odd),
                               L::template shuffle<2, 3, 2, 3>(even, odd)};
            };
            const Pair<L> low = half(from);
            const Pair<L> high = half(from + L::width / 2 * job.stride);
            L::store(job.members[0] + row, L::narrow(low.first, high.first, first_origin));
            L::store(job.members[2] + row, L::narrow(low.second, high.second, second_origin));
        }
    }
}

}  // namespace
}  // namespace hitmask::detail
