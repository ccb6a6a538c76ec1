#include "index/sieve.hpp"

#include <algorithm>

#include "query/sight.hpp"
#include "walls/walls.hpp"

namespace hitmask::detail {

Sieve::Sieve(const FilterTable& filters, const Records& records, const Entities& columns,
             bool applies_own)
    : filters_(filters),
      records_(records),
      columns_(columns),
      applies_own_(applies_own && filters.has_own_tests()),
      own_(filters.own()),
      late_(filters.late()) {}

std::size_t Sieve::sift(const Queries& queries, HitSpan numbers, const Finds& finds,
                        std::span<std::uint32_t> listed, std::size_t query_count) {
    // With too few lines each for a fan, those of all queries are tested together afterwards.
    const Sight& sight = filters_.late().sight;
    const bool pools_lines = sight.walls != nullptr && !sight.sides &&
                             listed.size() < query_count * tuning::lines_for_a_fan;
    late_.sight.walls = pools_lines ? nullptr : sight.walls;
    if (applies_own_ || drops_rows(late_))
        listed = listed.first(filter_by_query(queries, numbers, finds, listed));
    return pools_lines ? keep_seen(queries, numbers, finds, listed) : listed.size();
}

std::size_t Sieve::filter_by_query(const Queries& queries, HitSpan numbers, const Finds& finds,
                                   std::span<std::uint32_t> listed) {
    std::size_t kept = 0;
    for (std::size_t first = 0, count = 0; first < listed.size(); first += count) {
        const std::uint32_t query = finds.query[listed[first]];
        std::uint32_t places[tuning::most_ranked];
        for (count = 0;
             first + count < listed.size() && finds.query[listed[first + count]] == query; ++count)
            places[count] = finds.place[listed[first + count]];
        std::size_t passed = count;
        if (applies_own_) {
            filters_.adapt(numbers[query], own_);
            passed = filter_list(own_, columns_, {places, passed}, records_.row);
        }
        filters_.look_from(numbers[query], {queries.origin.x[query], queries.origin.y[query]},
                           late_);
        passed = filter_list(late_, columns_, {places, passed}, records_.row);
        for (std::size_t i = first, next = 0; next < passed; ++i) {
            const std::uint32_t find = listed[kept] = listed[i];
            const std::size_t passes = finds.place[find] == places[next] ? 1 : 0;
            kept += passes;
            next += passes;
        }
    }
    return kept;
}

std::size_t Sieve::keep_seen(const Queries& queries, HitSpan numbers, const Finds& finds,
                             std::span<std::uint32_t> listed) const {
    const float* const x = records_.x;
    const float* const y = records_.y;
    SightLines lines = {};
    Climb climbs[word_rows];
    if (filters_.late().sight.z) lines.climbs = climbs;
    std::size_t kept = 0;
    for (std::size_t first = 0; first < listed.size(); first += word_rows) {
        const HitSpan some = listed.subspan(first, std::min(word_rows, listed.size() - first));
        lines.count = some.size();
        for (std::size_t i = 0; i < some.size(); ++i) {
            const std::uint32_t query = finds.query[some[i]];
            const std::uint32_t slot = finds.place[some[i]];
            lines.from_x[i] = queries.origin.x[query];
            lines.from_y[i] = queries.origin.y[query];
            lines.to_x[i] = x[slot];
            lines.to_y[i] = y[slot];
            if (lines.climbs != nullptr)
                climbs[i] = {filters_.eye_of(numbers[query]), middle_of(columns_, slot)};
        }
        std::uint64_t seen = ~blocked_lines(*filters_.late().sight.walls, lines);
        for (const std::uint32_t find : some) {
            listed[kept] = find;
            kept += seen & 1;
            seen >>= 1;
        }
    }
    return kept;
}

}  // namespace hitmask::detail
