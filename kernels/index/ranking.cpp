#include "index/ranking.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/compiler.hpp"

namespace hitmask::detail {

double density_near(const Tree& tree, Vec2 point) {
    const Grid* grid = &tree.root();
    std::size_t records = 0;
    for (const Grid* parent = nullptr; grid != parent && grid->child_from != nullptr;) {
        parent = grid;
        const std::uint32_t column = line_at(point.x, grid->map.x);
        const Slots cell = slots_of(*grid, {column, column}, line_at(point.y, grid->map.y));
        split_run(tree, *parent, cell, [](Slots) {}, [&](const Grid& child) { grid = &child; });
        records = grid == parent ? cell.count() : 0;
    }
    return double{grid->map.x.lines_per_unit} * grid->map.y.lines_per_unit *
           static_cast<double>(std::max(records, tuning::records_per_cell));
}

// Takes one batch from its items to its lists.
class RankedSearch::Ranker {
public:
    Ranker(RankedSearch& search, const Batch& batch, const Wants& wants)
        : search_(search),
          batch_(batch),
          wants_(wants),
          finds_(search.memory_.finds),
          order_(search.memory_.order) {
        finds_.count = 0;
    }

    void add(ItemSpan items) {
        finds_.count +=
            batch_.kernels.pack_pairs(items, wants_.places, nullptr, finds_.query + finds_.count,
                                      finds_.place + finds_.count);
        if (finds_.count <= tuning::most_ranked) return;

        // The last query may have more items to come, so its finds wait.
        const std::uint32_t last = query_of(items.tag[items.count - 1]);
        const std::size_t end = finds_.count;
        while (finds_.count != 0 && finds_.query[finds_.count - 1] == last) --finds_.count;
        const std::size_t first = finds_.count;
        finish_before(last);
        if (end - first > tuning::most_ranked) crowded_ |= std::uint64_t{1} << last;
        finds_.count = is_crowded(last) ? 0 : end - first;
        std::fill_n(finds_.query, finds_.count, last);
        std::memmove(finds_.place, finds_.place + first, finds_.count * sizeof *finds_.place);
    }

    // Finishes the queries before `end`, whose finds are all there.
    HITMASK_NOINLINE void finish_before(std::uint32_t end) {
        const std::uint32_t first = std::exchange(finished_, end);
        search_.measure(batch_, finds_);
        WordEach counts = {};
        sort(first, end, counts);

        std::size_t total = 0;
        for (std::uint32_t query = first; query < end; ++query) {
            const std::uint32_t number = wants_.numbers[query];
            const std::uint32_t most = wants_.most[query];
            if (is_crowded(query)) [[unlikely]] {
                search_.set_aside(number);
                counts[query] = 0;
                continue;
            }
            if (search_.sifts_)
                counts[query] = sift(number, {order_ + finds_.first[query], counts[query]}, most);
            const auto lacks = static_cast<std::uint32_t>(counts[query] < most);
            const auto goes_on = static_cast<std::uint32_t>(wants_.go_further >> query) & lacks;
            search_.memory_.next[search_.next_count_] = number;
            search_.next_count_ += goes_on;
            counts[query] = std::min(counts[query], most) * (1 - goes_on);
            search_.lists_[number] = List::at(search_.counter_, total, counts[query]);
            total += counts[query];
        }

        std::size_t chosen = 0;
        for (std::uint32_t i = 0, count = static_cast<std::uint32_t>(finds_.count); i < count;
             ++i) {
            const std::uint32_t query = finds_.query[i];
            order_[chosen] = order_[i];
            chosen += i - finds_.first[query] < counts[query] ? 1U : 0U;
        }
        search_.store(finds_, {order_, chosen});
        search_.counter_.add(chosen);
    }

private:
    bool is_crowded(std::uint32_t query) const { return (crowded_ >> query & 1) != 0; }

    // Lists each query's finds by rank in `order_`, and counts those that are within its limit.
    void sort(std::uint32_t first, std::uint32_t end, WordEach& counts) {
        const auto count = static_cast<std::uint32_t>(finds_.count);
        WordEach ends = {};
        for (std::uint32_t i = 0; i < count; ++i) {
            const std::uint32_t query = finds_.query[i];
            ends[query] = i + 1;
            counts[query] += finds_.measure[i] < batch_.queries.limit[query] ? 1U : 0U;
        }
        for (std::uint32_t query = first, start = 0; query < end; ++query) {
            const std::uint32_t size = std::max(start, ends[query]) - start;
            crowded_ |= std::uint64_t{size > tuning::most_ranked} << query;
            finds_.first[query] = start;
            finds_.end[query] = is_crowded(query) ? start : start + size;
            start += size;
        }
        batch_.kernels.rank_finds(finds_);
        for (std::uint32_t i = 0; i < count; ++i)
            order_[finds_.first[finds_.query[i]] + finds_.rank[i]] = i;
    }

    // Moves the finds that pass to the front, until there are `most`, and counts them. It tries no
    // more than it lacks at first, and more at a time as they keep failing.
    std::uint32_t sift(std::uint32_t number, std::span<std::uint32_t> order, std::uint32_t most) {
        std::uint32_t kept = 0;
        for (std::size_t tried = 0; tried < order.size() && kept < most;) {
            const std::size_t wanted = std::max<std::size_t>(most - kept, tried - kept);
            const HitSpan some = order.subspan(tried, std::min(wanted, order.size() - tried));
            std::uint32_t places[tuning::most_ranked];
            for (std::size_t i = 0; i < some.size(); ++i) places[i] = finds_.place[some[i]];
            const std::size_t passed = search_.sift(number, {places, some.size()});
            for (std::size_t i = 0, next = 0; next < passed; ++i) {
                const std::uint32_t passes = finds_.place[some[i]] == places[next] ? 1 : 0;
                order[kept] = some[i];
                kept += passes;
                next += passes;
            }
            tried += some.size();
        }
        return kept;
    }

    RankedSearch& search_;
    const Batch& batch_;
    const Wants& wants_;
    Finds& finds_;
    std::uint32_t* const order_;
    std::uint32_t finished_ = 0;
    std::uint64_t crowded_ = 0;
};

void RankedSearch::rank(const Batch& batch, Kind kind, const Wants& wants) {
    Ranker ranker(*this, batch, wants);
    batch.find_hits(kind, [&](ItemSpan items, std::size_t /*hits*/) {
        for (std::size_t first = 0; first < items.count; first += items_at_a_time)
            ranker.add(part_from(items, first));
    });
    ranker.finish_before(batch.queries.count);
}

void RankedSearch::answer(HitSpan numbers) {
    while (!numbers.empty() && !counter_.has_too_many()) {
        HitSpan left = numbers.first(std::min(numbers.size(), tuning::casts_in_cache));
        numbers = numbers.subspan(left.size());
        stretch_ = 1;
        for (unsigned round = 1; !left.empty(); ++round) {
            std::ranges::copy(left, memory_.now);
            search({memory_.now, left.size()});
            left = {memory_.next, std::exchange(next_count_, 0)};
            stretch_ *= round < tuning::most_rounds ? tuning::round_growth : 1e30;
        }
        for (const std::uint32_t number :
             std::span(memory_.crowded, std::exchange(crowded_count_, 0))) {
            if (!counter_.has_too_many()) answer_alone(number);
        }
    }
}

}  // namespace hitmask::detail
