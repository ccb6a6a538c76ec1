#include "index/ranking.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/compiler.hpp"

namespace hitmask::detail {

// Takes one batch from its items to its lists.
class RankedSearch::Ranker {
public:
    Ranker(RankedSearch& search, Batch& batch, const Wants& wants)
        : search_(search),
          batch_(batch),
          wants_(wants),
          finds_(search.memory_.finds),
          order_(search.memory_.order),
          listed_(search.memory_.listed) {
        finds_.count = 0;
        std::ranges::fill(finds_.end, 0U);
    }

    void add(ItemSpan items) {
        const std::uint32_t last = query_of(items.tag[items.count - 1]);
        if (query_of(items.tag[0]) == last && is_swamped(last, items)) return;
        search_.pack(batch_, items, finds_);
        if (finds_.count < max_finds) return;

        // The last query may have more items to come, so its finds wait.
        std::uint32_t first = 0;
        for (std::uint32_t query = finished_; query < last; ++query)
            first = std::max(first, finds_.end[query]);
        const std::size_t waiting = std::exchange(finds_.count, first) - first;
        finish_before(last);
        if (waiting > tuning::most_ranked) give_up(last);
        finds_.count = finds_.end[last] =
            is_crowded(last) ? 0 : static_cast<std::uint32_t>(waiting);
        std::fill_n(finds_.query, finds_.count, last);
        const auto move_up = [&](auto* all) {
            std::memmove(all, all + first, finds_.count * sizeof *all);
        };
        move_up(finds_.place);
        move_up(finds_.row);
        move_up(finds_.measure);
    }

    // Finishes the queries before `end`, whose finds are all there.
    HITMASK_NOINLINE void finish_before(std::uint32_t end) {
        const std::uint32_t first = std::exchange(finished_, end);
        search_.measure(finds_);
        WordEach counts;
        sort(first, end, counts);

        if (!search_.sieve_.passes_all()) sift(first, end, counts);

        std::size_t total = 0;
        for (std::uint32_t query = first; query < end; ++query) {
            const std::uint32_t number = wants_.numbers[query];
            if (is_crowded(query)) [[unlikely]] {
                search_.set_aside(number);
                continue;
            }
            const auto lacks = static_cast<std::uint32_t>(counts[query] < wants_.most[query]);
            const auto goes_on = static_cast<std::uint32_t>(wants_.go_further >> query) & lacks;
            search_.memory_.next[search_.next_count_] = number;
            search_.next_count_ += goes_on;
            const std::uint32_t count = std::min(counts[query], wants_.most[query]) * (1 - goes_on);
            search_.lists_[number] = List::at(search_.counter_, total, count);
            total = list(finds_.first[query], count, total);
        }
        search_.store(finds_, {listed_, total});
        search_.counter_.add(total);
    }

private:
    bool is_crowded(std::uint32_t query) const { return (crowded_ >> query & 1) != 0; }

    // Ends a query's search. It is answered alone.
    void give_up(std::uint32_t query) {
        crowded_ |= std::uint64_t{1} << query;
        batch_.queries.first_slot[query] = no_slot;
    }

    // Takes items that are all one query's. A pile just beyond its limit gives it no finds, and
    // would be tested in every round, so its hits count too.
    bool is_swamped(std::uint32_t query, ItemSpan items) {
        if (std::exchange(busy_query_, query) != query) busy_hits_ = 0;
        for (const ItemBits hits : std::span(items.hits, items.count))
            busy_hits_ += count_ones(hits);
        if (busy_hits_ > 2 * max_finds) give_up(query);
        return is_crowded(query);
    }

    // Lists each query's finds by rank in `order_`, and counts those that are within its limit.
    void sort(std::uint32_t first, std::uint32_t end, WordEach& counts) {
        for (std::uint32_t query = first, start = 0; query < end; ++query) {
            const std::uint32_t size = std::max(start, finds_.end[query]) - start;
            crowded_ |= std::uint64_t{size > tuning::most_ranked} << query;
            finds_.first[query] = start;
            finds_.end[query] = is_crowded(query) ? start : start + size;
            start += size;
        }
        batch_.kernels.rank_finds(finds_);
        for (std::uint32_t i = 0, count = static_cast<std::uint32_t>(finds_.count); i < count; ++i)
            order_[finds_.first[finds_.query[i]] + finds_.rank[i]] = i;

        for (std::uint32_t query = first; query < end; ++query)
            counts[query] = finds_.end[query] - finds_.first[query];
        for (std::size_t i = 0, count = wants_.may_exceed_limits ? finds_.count : 0; i < count;
             ++i) {
            const std::uint32_t query = finds_.query[i];
            const std::uint32_t cut =
                finds_.measure[i] < batch_.queries.limit[query] ? UINT32_MAX : finds_.rank[i];
            counts[query] = std::min(counts[query], cut);
        }
    }

    // Adds `count` finds of `order_` to those that are listed up to `end`, and returns the new end.
    // Most lists fit the block that it always copies.
    std::size_t list(std::size_t first, std::size_t count, std::size_t end) const {
        std::uint32_t* const to = listed_ + end;
        const std::uint32_t* const from = order_ + first;
        std::memcpy(to, from, block_size * sizeof *from);
        if (count > block_size) std::memcpy(to, from, count * sizeof *from);
        return end + count;
    }

    // Moves each query's finds that pass to the front of its order, until it has enough, and counts
    // them. A query tries only as many as it lacks at first, and more at a time as they keep
    // failing.
    void sift(std::uint32_t first, std::uint32_t end, WordEach& counts) {
        // These are places in `order_`: of the next find to try, and of the next to keep.
        WordEach next;
        WordEach kept;
        WordEach open;
        for (std::uint32_t query = first; query < end; ++query) {
            next[query] = kept[query] = finds_.first[query];
            open[query - first] = query;
        }
        for (std::size_t open_count = end - first; open_count != 0;) {
            WordEach tries;
            for (std::uint32_t query = first; query < end; ++query) {
                // As signed numbers, so that the loop is vectorized on any CPU.
                const auto small = [](std::uint32_t count) {
                    return static_cast<std::int32_t>(count);
                };
                const std::uint32_t start = finds_.first[query];
                const std::int32_t lacking =
                    small(std::min(wants_.most[query], counts[query]) - (kept[query] - start));
                const std::int32_t wanted = std::max(lacking, 2 * small(next[query] - kept[query]));
                tries[query] = static_cast<std::uint32_t>(
                    lacking > 0 ? std::min(wanted, small(start + counts[query] - next[query])) : 0);
            }
            std::size_t total = 0;
            for (const std::uint32_t query : std::span(open, std::exchange(open_count, 0))) {
                total = list(next[query], tries[query], total);
                next[query] += tries[query];
                open[open_count] = query;
                open_count += tries[query] != 0 ? 1U : 0U;
            }
            if (total == 0) break;
            const std::size_t passed = search_.sieve_.sift(batch_.queries, wants_.numbers, finds_,
                                                           {listed_, total}, open_count);
            for (const std::uint32_t find : std::span(listed_, passed))
                order_[kept[finds_.query[find]]++] = find;
        }
        for (std::uint32_t query = first; query < end; ++query)
            counts[query] = kept[query] - finds_.first[query];
    }

    RankedSearch& search_;
    Batch& batch_;
    const Wants& wants_;
    Finds& finds_;
    std::uint32_t* const order_;
    std::uint32_t* const listed_;
    std::uint32_t finished_ = 0;
    std::uint64_t crowded_ = 0;
    std::uint32_t busy_query_ = 0;
    std::size_t busy_hits_ = 0;
};

void RankedSearch::rank(Batch& batch, Kind kind, const Wants& wants) {
    Ranker ranker(*this, batch, wants);
    batch.find_hits(kind, [&](ItemSpan items, std::size_t /*hits*/) {
        for (std::size_t first = 0; first < items.count; first += items_at_a_time)
            ranker.add(part_from(items, first));
    });
    ranker.finish_before(batch.queries.count);
    std::ranges::fill(batch.queries.first_slot, 0U);
}

void RankedSearch::answer(std::size_t first, std::size_t end, const std::uint32_t* order) {
    for (; first < end && !counter_.has_too_many(); first += tuning::casts_in_cache) {
        std::span left(memory_.next, std::min(end - first, tuning::casts_in_cache));
        for (std::size_t i = 0; i < left.size(); ++i)
            left[i] = order != nullptr ? order[first + i] : static_cast<std::uint32_t>(first + i);
        stretch_ = 1;
        for (unsigned round = 1; !left.empty(); ++round) {
            std::ranges::copy(left, memory_.now);
            search({memory_.now, left.size()});
            left = {memory_.next, std::exchange(next_count_, 0)};
            stretch_ = round < tuning::most_rounds ? stretch_ * tuning::round_growth : 1e21F;
        }
        for (const std::uint32_t number :
             std::span(memory_.crowded, std::exchange(crowded_count_, 0))) {
            if (!counter_.has_too_many()) answer_alone(number);
        }
    }
}

}  // namespace hitmask::detail
