#include "query/sight.hpp"

#include <algorithm>
#include <utility>

#include "base/compiler.hpp"
#include "base/precise.hpp"
#include "query/disc_copier.hpp"
#include "walls/lines.hpp"

namespace hitmask::detail {
namespace {

// The point of a disc's edge that is square to the line of sight: on its left, for a positive
// radius.
Vec2 side_of(Vec2 from, Vec2 center, float radius) {
    const Precise ahead = normalized(precise(center) - precise(from));
    return rounded(precise(center) + Precise{-ahead.y, ahead.x} * radius);
}

// Writes the `hits` that are seen from `to` on, which is not after them. Returns the end.
std::uint32_t* copy_seen(const Sight& sight, const DiscColumns& discs,
                         std::span<const std::uint32_t> hits, std::uint32_t* to) {
    const auto [x, y, radius] = discs;
    // Not an array of Vec2, which would be cleared.
    alignas(Vec2) std::byte room[max_sight_lines * sizeof(Vec2)];
    auto* const ends = reinterpret_cast<Vec2*>(room);
    std::uint8_t lines[max_sight_lines];
    for (std::size_t i = 0; i < hits.size(); ++i) {
        ends[i] = {x[hits[i]], y[hits[i]]};
        lines[i] = static_cast<std::uint8_t>(i);
    }
    std::span seen = keep_clear(*sight.walls, sight.from, ends, {lines, hits.size()});

    if (sight.sides && seen.size() != hits.size()) {
        bool is_seen[max_sight_lines] = {};
        // Lists the hits that are seen, or those that are not.
        const auto list = [&](bool wanted) {
            for (const std::uint8_t i : seen) is_seen[i] = true;
            std::size_t count = 0;
            for (std::size_t i = 0; i < hits.size(); ++i) {
                lines[count] = static_cast<std::uint8_t>(i);
                count += is_seen[i] == wanted ? 1U : 0U;
            }
            return std::span(lines, count);
        };
        for (const float hand : {1.0F, -1.0F}) {
            const std::span hidden = list(false);
            for (const std::uint8_t i : hidden)
                ends[i] = side_of(sight.from, {x[hits[i]], y[hits[i]]}, hand * radius[hits[i]]);
            seen = keep_clear(*sight.walls, sight.from, ends, hidden);
        }
        seen = list(true);
    }
    for (const std::uint8_t i : seen) *to++ = hits[i];
    return to;
}

}  // namespace

std::size_t filter_by_sight(const Filter& filter, const Entities& discs,
                            std::span<std::uint32_t> hits) {
    const DiscColumns columns = discs_of(discs, filter.centers_only);
    std::uint32_t* end = hits.data();
    for (std::size_t first = 0; first < hits.size(); first += max_sight_lines) {
        const std::size_t count = std::min(max_sight_lines, hits.size() - first);
        end = copy_seen(filter.sight, columns, hits.subspan(first, count), end);
    }
    return static_cast<std::size_t>(end - hits.data());
}

std::uint64_t filter_mask_by_sight(const Filter& filter, const Entities& discs, std::size_t first,
                                   std::uint64_t occupied, std::uint64_t* mask) {
    for (std::uint64_t left = std::exchange(occupied, 0); left != 0;) {
        std::uint32_t hits[max_sight_lines];
        std::size_t count = 0;
        for (; left != 0 && count + word_rows <= max_sight_lines; left &= left - 1) {
            const std::size_t word = lowest_one(left);
            for (std::uint64_t bits = std::exchange(mask[word], 0); bits != 0; bits &= bits - 1)
                hits[count++] =
                    static_cast<std::uint32_t>(first + word * word_rows + lowest_one(bits));
        }
        for (const std::uint32_t hit :
             std::span(hits, filter_by_sight(filter, discs, {hits, count}))) {
            const std::size_t word = (hit - first) / word_rows;
            mask[word] |= std::uint64_t{1} << (hit - first) % word_rows;
            occupied |= std::uint64_t{1} << word;
        }
    }
    return occupied;
}

}  // namespace hitmask::detail
