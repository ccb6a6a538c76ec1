// The loop over a list of candidates.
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

    // Past the end of the list, it repeats its first block with nothing listed.
    Step(const Candidates& list, std::size_t first_block) {
        HITMASK_ASSERT(first_block < list.count && list.count <= max_blocks);
        HITMASK_UNROLL
        for (std::uint32_t i = 0; i < blocks; ++i) {
            const bool is_there = i == 0 || first_block + i < list.count;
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

// Runs a shape's lane test over blocks of records, and packs the hits together.
template <Lanes L, class Shape>
HITMASK_FLATTEN std::size_t pick_hits(const ShapeData& shape, const Records& sorted,
                                      const Candidates& list, std::uint32_t* hits) {
    using V = typename L::Floats;
    using Words = typename L::Words;
    const typename Shape::template Test<V> test(shape);
    const Offset<V> dx(shape.anchor.x);
    const Offset<V> dy(shape.anchor.y);
    const Words radius_bits(list.centers_only ? 0U : ~0U);
    const Records records = sorted;
    const std::size_t blocks = list.count;
    const bool by_slot = list.by_slot;

    std::size_t count = 0;
    for (std::size_t i = 0; i < blocks; i += Step<L>::blocks) {
        const Step<L> step(list, i);
        for (std::uint32_t lane = 0; lane < Step<L>::size; lane += L::width) {
            const V radius =
                L::as_floats(L::as_words(step.load(records.radius, lane)) & radius_bits);
            const LaneBits hit = L::bits(
                test(dx(step.load(records.x, lane)), dy(step.load(records.y, lane)), radius));
            const Words names = by_slot ? step.slots(lane) : step.load(records.row, lane);
            count += L::compress(names, hit & step.listed >> lane, hits + count);
            if (L::width < block_size && step.listed >> (lane + L::width) == 0) break;
        }
    }
    return count;
}

}  // namespace
}  // namespace hitmask::detail
