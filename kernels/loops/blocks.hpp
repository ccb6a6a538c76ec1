// The loops over a list of candidates. As one loop, each step would be too long a chain for the CPU
// to overlap many.
#pragma once

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/records.hpp"
#include "shapes/parts.hpp"

namespace hitmask::detail {
namespace {

// The blocks of a list that a loop takes at a step: one, or as many as fill a vector.
template <Lanes L>
struct Step {
    static constexpr std::uint32_t size = L::width > block_size ? L::width : block_size;
    static constexpr std::uint32_t blocks = size / block_size;
    static_assert(max_blocks % blocks == 0);

    // Past the list's `count`, it repeats its first block with nothing listed.
    Step(const Candidates& list, std::size_t count, std::size_t first_block) {
        HITMASK_ASSERT(first_block < count && count <= max_blocks);
        HITMASK_UNROLL
        for (std::uint32_t i = 0; i < blocks; ++i) {
            const bool is_there = i == 0 || first_block + i < count;
            const std::size_t block = is_there ? first_block + i : first_block;
            firsts[i] = list.firsts[block];
            listed |= (is_there ? LaneBits{list.listed[block]} : 0) << i * block_size;
        }
    }

    // One member of the records from the step's `lane`th on.
    template <class T>
    auto load(const T* member, std::uint32_t lane) const {
        if constexpr (blocks == 1) {
            return L::load(member + firsts[0] + lane);
        } else {
            const T* parts[blocks];
            for (std::uint32_t i = 0; i < blocks; ++i) parts[i] = member + firsts[i];
            return L::load_parts(parts);
        }
    }

    // The slots of those records.
    typename L::Words slots(std::uint32_t lane) const {
        using Words = typename L::Words;
        auto bases = L::as_floats(Words(firsts[0]));
        for (std::uint32_t i = 1; i < blocks; ++i) {
            const auto is_earlier = L::signed_less(counting_from<L>(0), Words(i * block_size));
            bases = select(is_earlier, bases, L::as_floats(Words(firsts[i] - i * block_size)));
        }
        return L::as_words(bases) + counting_from<L>(lane);
    }

    std::uint32_t firsts[blocks];
    LaneBits listed = 0;
};

// Leaves listed only the records that a shape hits.
template <Lanes L, class Shape>
HITMASK_FLATTEN void test_blocks(const ShapeData& shape, const Records& sorted, bool centers_only,
                                 Candidates& list) {
    using V = typename L::Floats;
    const typename Shape::template Test<V> test(shape);
    const Offset<V> dx(shape.anchor.x);
    const Offset<V> dy(shape.anchor.y);
    const typename L::Words radius_bits(centers_only ? 0U : ~0U);
    const Records records = sorted;
    const std::size_t blocks = list.count;

    for (std::size_t i = 0; i < blocks; i += Step<L>::blocks) {
        const Step<L> step(list, blocks, i);
        LaneBits hits = 0;
        HITMASK_NO_UNROLL
        for (std::uint32_t lane = 0; lane < Step<L>::size; lane += L::width) {
            const V x = step.load(records.x, lane);
            const V y = step.load(records.y, lane);
            const V radius =
                L::as_floats(L::as_words(step.load(records.radius, lane)) & radius_bits);
            hits |= L::bits(test(dx(x), dy(y), radius)) << lane;
            if (L::width < block_size && step.listed >> (lane + L::width) == 0) break;
        }
        for (std::uint32_t k = 0; k < Step<L>::blocks; ++k)
            list.listed[i + k] = static_cast<BlockBits>((hits & step.listed) >> k * block_size);
    }
}

// Packs the listed records together: their `rows`, or their slots if that is null.
template <Lanes L>
HITMASK_FLATTEN std::size_t list_blocks(const Candidates& list, const std::uint32_t* rows,
                                        std::uint32_t* to) {
    const std::size_t blocks = list.count;
    std::size_t count = 0;
    for (std::size_t i = 0; i < blocks; i += Step<L>::blocks) {
        const Step<L> step(list, blocks, i);
        for (std::uint32_t lane = 0; lane < Step<L>::size; lane += L::width) {
            const auto chosen = static_cast<LaneBits>(step.listed >> lane & low_bits(L::width));
            count += L::compress(rows == nullptr ? step.slots(lane) : step.load(rows, lane), chosen,
                                 to + count);
        }
    }
    return count;
}

}  // namespace
}  // namespace hitmask::detail
