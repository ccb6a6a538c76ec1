// The loops over a list of candidates.
#pragma once

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/cells.hpp"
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

    // The vector of records from the step's `lane`th on, member by member.
    void load(const Record* records, std::uint32_t lane, typename L::Floats (&into)[4]) const {
        if constexpr (blocks == 1) {
            L::load_structs(&(records + firsts[0] + lane)->x, into);
        } else {
            const float* parts[blocks];
            for (std::uint32_t i = 0; i < blocks; ++i) parts[i] = &records[firsts[i]].x;
            L::load_structs(parts, into);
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
template <Lanes L, class Shape, bool BySlot>
std::size_t pick_blocks(const ShapeData& shape, const Candidates& list, std::uint32_t* hits) {
    using V = typename L::Floats;
    using Words = typename L::Words;
    const typename Shape::template Test<V> test(shape);
    const Offset<V> dx(shape.anchor.x);
    const Offset<V> dy(shape.anchor.y);
    const Words radius_bits(list.centers_only ? 0U : ~0U);
    const Record* const records = list.records;
    const std::size_t blocks = list.count;

    std::size_t count = 0;
    for (std::size_t i = 0; i < blocks; i += Step<L>::blocks) {
        const Step<L> step(list, i);
        for (std::uint32_t lane = 0; lane < Step<L>::size; lane += L::width) {
            V record[4];
            step.load(records, lane, record);
            const V radius = L::as_floats(L::as_words(record[2]) & radius_bits);
            const LaneBits hit = L::bits(test(dx(record[0]), dy(record[1]), radius));
            const Words names = BySlot ? step.slots(lane) : L::as_words(record[3]);
            count += L::compress(names, hit & step.listed >> lane, hits + count);
            if (L::width < block_size && step.listed >> (lane + L::width) == 0) break;
        }
    }
    return count;
}

template <Lanes L, class Shape>
HITMASK_FLATTEN std::size_t pick_hits(const ShapeData& shape, const Candidates& list,
                                      std::uint32_t* hits) {
    return list.by_slot ? pick_blocks<L, Shape, true>(shape, list, hits)
                        : pick_blocks<L, Shape, false>(shape, list, hits);
}

// Drops the records that lie outside `strip` from the blocks of `list` from `first_block` on.
template <Lanes L>
HITMASK_FLATTEN void keep_strip(Candidates& list, std::size_t first_block, float cells_per_y,
                                std::int32_t strip) {
    using V = typename L::Floats;
    const typename L::Words wanted(static_cast<std::uint32_t>(strip));
    for (std::size_t i = first_block; i < list.count; i += Step<L>::blocks) {
        const Step<L> step(list, i);
        LaneBits inside = 0;
        for (std::uint32_t lane = 0; lane < Step<L>::size; lane += L::width) {
            V record[4];
            step.load(list.records, lane, record);
            // Past the end of a run there may be a tombstone, which has no line.
            const V y = select(abs(record[1]) <= V(FLT_MAX), record[1], V(0.0F));
            inside |= L::bits(L::as_mask(L::truncate(line_of(y, V(cells_per_y))) == wanted))
                      << lane;
        }
        for (std::size_t k = 0; k < Step<L>::blocks && i + k < list.count; ++k) {
            list.listed[i + k] &= static_cast<BlockBits>(inside >> k * block_size);
        }
    }
}

}  // namespace
}  // namespace hitmask::detail
