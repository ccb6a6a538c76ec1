// Each part of a filter makes a pass of its own, so that no loop asks which parts there are.
#include "query/filter.hpp"

#include <hitmask/mask.hpp>

#include <algorithm>
#include <bit>

#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "base/limits.hpp"
#include "lanes/scalar.hpp"
#include "loops/row_tests.hpp"
#include "query/hits.hpp"
#include "walls/walls.hpp"

namespace hitmask::detail {
namespace {

LayerBits layer_bits(const Filter& filter) {
    return {filter.any_of ? &*filter.any_of : nullptr, filter.none_of};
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

// The point of a disc's edge that is square to the line of sight: on its left, for a positive
// radius.
Vec2 side_of(Vec2 from, Vec2 center, float radius) {
    const Precise ahead = normalized(precise(center) - precise(from));
    return rounded(precise(center) + left_of(ahead) * radius);
}

// A bit for each of up to `word_rows` hits that is seen.
std::uint64_t seen_among(const Sight& sight, const Discs& discs, HitSpan hits) {
    Fan fan;
    fan.from = sight.from;
    fan.count = hits.size();
    gather(discs.x, hits, fan.x);
    gather(discs.y, hits, fan.y);
    std::uint64_t seen = clear_lines(*sight.walls, fan);
    if (!sight.sides) return seen;

    for (const float hand : {1.0F, -1.0F}) {
        const auto side_at = [&](std::uint32_t hit) {
            return side_of(sight.from, center_at(discs, hit), hand * value_at(discs.radius, hit));
        };
        std::uint32_t hidden[word_rows];
        fan.count = 0;
        for (std::uint64_t left = ~seen & low_bits(hits.size()); left != 0; left &= left - 1) {
            const Vec2 side = side_at(hits[lowest_one(left)]);
            fan.x[fan.count] = side.x;
            fan.y[fan.count] = side.y;
            hidden[fan.count++] = lowest_one(left);
        }
        // A side that sticks through a wall is no part of the body that a blast could reach.
        for (std::uint64_t left = clear_lines(*sight.walls, fan); left != 0; left &= left - 1) {
            const std::uint32_t i = hidden[lowest_one(left)];
            const bool is_whole =
                is_on_same_side(*sight.walls, center_at(discs, hits[i]), side_at(hits[i]));
            seen |= std::uint64_t{is_whole} << i;
        }
    }
    return seen;
}

HITMASK_NOINLINE std::size_t filter_by_sight(const Filter& filter, const Entities& entities,
                                             std::span<std::uint32_t> hits) {
    const Discs discs = discs_of(entities, filter.centers_only);
    std::size_t kept = 0;
    for (std::size_t first = 0; first < hits.size(); first += word_rows) {
        const std::span part = hits.subspan(first, std::min(word_rows, hits.size() - first));
        for (std::uint64_t seen = seen_among(filter.sight, discs, part); seen != 0;
             seen &= seen - 1)
            hits[kept++] = part[lowest_one(seen)];
    }
    return kept;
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
    if (!tests_sight(filter)) return tally;
    const Discs discs = discs_of(entities, filter.centers_only);
    return keep_listed(kernels, chunk, tally,
                       [&](HitSpan hits) { return seen_among(filter.sight, discs, hits); });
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
    return tests_sight(filter) ? filter_by_sight(filter, entities, hits) : hits.size();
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
