// Copies the members of small structs to plain arrays.
#pragma once

#include <cstddef>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/prefetch.hpp"
#include "loops/rows.hpp"

namespace hitmask::detail {
namespace {

// Fills `to` with `count` floats, and then zeros.
template <MasksMemory L, std::size_t Size>
void copy_padded(const float* from, std::size_t count, float (&to)[Size]) {
    HITMASK_UNROLL
    for (std::size_t first = 0; first < Size; first += L::width) {
        const std::size_t lanes = count < L::width ? count : L::width;
        L::store(to + first, L::load_first(from, lanes));
        from += lanes;
        count -= lanes;
    }
}

// `Wanted` has a bit for each member, so that the shuffles for the others are compiled away.
template <Lanes L, std::size_t Floats, unsigned Wanted>
HITMASK_FLATTEN std::size_t unpack_members(const Unpacking job, std::size_t count) {
    using V = typename L::Floats;
    const auto unpack_vector = [&](const float* from, auto store) HITMASK_INLINE {
        V members[Floats];
        L::load_structs(from, members);
        HITMASK_UNROLL
        for (std::size_t i = 0; i < Floats; ++i) {
            if ((Wanted >> i & 1) != 0) store(job.members[i], members[i]);
        }
    };

    const auto* structs = reinterpret_cast<const float*>(job.structs);
    const std::size_t whole = count / L::width * L::width;
    HITMASK_UNROLL_TWICE
    for (std::size_t row = 0; row < whole; row += L::width) {
        prefetch_ahead<L::width * Floats>(structs + row * Floats);
        unpack_vector(structs + row * Floats, [&](float* to, V rows) { L::store(to + row, rows); });
    }
    if constexpr (MasksMemory<L>) {
        const std::size_t rest = count - whole;
        if (rest == 0) return count;
        float padded[L::width * Floats];
        copy_padded<L>(structs + whole * Floats, rest * Floats, padded);
        unpack_vector(padded, [&](float* to, V rows) { L::store_first(to + whole, rest, rows); });
        return count;
    } else {
        return whole;
    }
}

// Turns the job's choice of members, from `Member` on, into bits of `Wanted`.
template <Lanes L, std::size_t Floats, std::size_t Member = 1, unsigned Wanted = 1>
std::size_t unpack_structs(const Unpacking& job, std::size_t count) {
    if constexpr (Member == Floats) {
        return unpack_members<L, Floats, Wanted>(job, count);
    } else if (job.members[Member] != nullptr) {
        constexpr unsigned with_member = Wanted | 1U << Member;
        return unpack_structs<L, Floats, Member + 1, with_member>(job, count);
    } else {
        return unpack_structs<L, Floats, Member + 1, Wanted>(job, count);
    }
}

template <Lanes L>
std::size_t unpack(const Unpacking& job, std::size_t count) {
    HITMASK_ASSERT(job.floats >= 2 && job.floats <= 4 && job.members[0] != nullptr);
    switch (job.floats) {
        case 2: return unpack_structs<L, 2>(job, count);
        case 3: return unpack_structs<L, 3>(job, count);
        default: return unpack_structs<L, 4>(job, count);
    }
}

}  // namespace
}  // namespace hitmask::detail
