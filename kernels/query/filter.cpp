// Each part of a filter makes a pass of its own, so that no loop asks which parts there are.
#include "query/filter.hpp"

#include <hitmask/mask.hpp>

#include <algorithm>
#include <bit>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/scalar.hpp"
#include "loops/row_tests.hpp"
#include "query/sight.hpp"

namespace hitmask::detail {
namespace {

LayerBits layer_bits(const Filter& filter) {
    return {filter.any_of ? &*filter.any_of : nullptr, filter.none_of, filter.all_of};
}

Heights heights(const Filter& filter) {
    return {filter.z_min.value_or(-infinity), filter.z_max.value_or(infinity)};
}

// Without a branch: `passes` gives 1 or 0.
template <class Passes>
void keep(std::span<std::uint32_t>& hits, Passes passes) {
    std::size_t kept = 0;
    for (const std::uint32_t hit : hits) {
        hits[kept] = hit;
        kept += passes(hit);
    }
    hits = hits.first(kept);
}

template <class RowOf>
std::size_t drop_named_rows(const Filter& filter, std::span<std::uint32_t> hits, RowOf row_of) {
    if (filter.skip_row) {
        const auto passes = [=, skipped = *filter.skip_row](std::uint32_t hit) {
            return row_of(hit) != skipped ? 1U : 0U;
        };
        // It is seldom among many hits, and the compiler can count them in vectors.
        std::uint32_t passing = 0;
        for (const std::uint32_t hit : hits) passing += passes(hit);
        if (passing != hits.size()) keep(hits, passes);
    }
    if (!filter.exclude.empty()) {
        keep(hits, [=, exclude = filter.exclude](std::uint32_t hit) {
            return mask_test(exclude, row_of(hit)) ? 0U : 1U;
        });
    }
    return hits.size();
}

}  // namespace

Tally filter_by_columns(const Kernels& kernels, const Filter& filter, const Entities& entities,
                        const Chunk& chunk, Tally tally) {
    const Kernels& loops = for_rows(kernels, chunk.count);
    if (tests_layers(filter)) {
        tally =
            loops.keep_layers(layer_bits(filter), data_of(entities.layers), chunk, tally.occupied);
    }
    if (tests_z(filter)) {
        tally = loops.keep_heights(heights(filter), data_of(entities.z), data_of(entities.height),
                                   chunk, tally.occupied);
    }
    return tests_sight(filter) ? keep_in_sight(filter, entities, chunk, tally) : tally;
}

std::size_t filter_by_columns(const Filter& filter, const Entities& entities,
                              std::span<std::uint32_t> hits) {
    if (tests_layers(filter)) {
        keep(hits,
             [test = LayerTest<Scalar>(layer_bits(filter)), layers = data_of(entities.layers)](
                 std::uint32_t hit) { return test(Word(value_at(layers, hit))).bit; });
    }
    if (tests_z(filter)) {
        keep(hits, [test = HeightTest<Scalar>(heights(filter)), z = data_of(entities.z),
                    height = data_of(entities.height)](std::uint32_t hit) {
            return test(Float(value_at(z, hit)), Float(value_at(height, hit))).bit;
        });
    }
    return tests_sight(filter) ? keep_in_sight(filter, entities, hits) : hits.size();
}

Tally filter_by_rows(const Kernels& kernels, const Filter& filter, const Chunk& chunk,
                     Tally tally) {
    HITMASK_ASSERT(chunk.first % word_rows == 0);
    const auto drop = [&, mask = chunk.mask](std::size_t word, std::uint64_t bits) {
        mask[word] &= ~bits;
        tally.occupied &= ~(std::uint64_t{mask[word] == 0} << word);
    };
    if (filter.skip_row && *filter.skip_row - chunk.first < chunk.count) {
        const std::size_t bit = *filter.skip_row - chunk.first;
        drop(bit / word_rows, std::uint64_t{1} << bit % word_rows);
    }
    const std::span exclude =
        filter.exclude.subspan(std::min(chunk.first / word_rows, filter.exclude.size()));
    for (std::uint64_t left = tally.occupied; left != 0 && lowest_one(left) < exclude.size();
         left &= left - 1) {
        drop(lowest_one(left), exclude[lowest_one(left)]);
    }
    const auto words = static_cast<std::size_t>(std::bit_width(tally.occupied));
    return {kernels.count_bits(chunk.mask, words), tally.occupied};
}

std::size_t filter_by_rows(const Filter& filter, std::span<std::uint32_t> hits,
                           const std::uint32_t* rows) {
    if (rows == nullptr)
        return drop_named_rows(filter, hits, [](std::uint32_t row) { return row; });
    return drop_named_rows(filter, hits, [rows](std::uint32_t place) { return rows[place]; });
}

}  // namespace hitmask::detail
