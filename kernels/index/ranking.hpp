// Answers queries that want their first few hits in order: shots by time, and casts by distance.
//
// A batch's hits are measured and ranked in flat loops. A query searches only up to a limit on its
// measure, and is done if that gives it enough. The others search further in the next round:
//
//   search -> finds -> measure -> rank -> sift, in order of rank -> enough? -> store
//      ^____________________________________________________________| no
#pragma once

#include <hitmask/detail/shape_data.hpp>
#include <hitmask/vec2.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/tuning.hpp"
#include "index/batch.hpp"
#include "index/sieve.hpp"
#include "index/tree.hpp"
#include "loops/finds.hpp"
#include "query/hits.hpp"
#include "query/output.hpp"

namespace hitmask::detail {

namespace {

// About how much area each record has near a point. It is from 1e-20 to 1e20.
inline float area_per_record(const Tree& tree, Vec2 point) {
    const Grid* grid = &tree.root();
    std::size_t records = 0;
    for (const Grid* parent = nullptr; grid != parent && grid->child_from != nullptr;) {
        parent = grid;
        const std::uint32_t column = line_at(point.x, grid->map.x);
        const Slots cell = slots_of(*grid, {column, column}, line_at(point.y, grid->map.y));
        split_run(tree, *parent, cell, [](Slots) {}, [&](const Grid& child) { grid = &child; });
        records = grid == parent ? cell.count() : 0;
    }
    const double density = double{grid->map.x.lines_per_unit} * grid->map.y.lines_per_unit *
                           static_cast<double>(std::max(records, tuning::records_per_cell));
    return static_cast<float>(1 / (std::min(density, 1e20) + 1e-20));
}

}  // namespace

struct RankingMemory {
    Finds finds;
    std::uint32_t order[find_room];  // The finds of each query, by rank.
    std::uint32_t listed[find_room];
    // The numbers of the queries of this round, of the next, and of those with too many hits.
    std::uint32_t now[tuning::casts_in_cache], next[tuning::casts_in_cache];
    std::uint32_t crowded[tuning::casts_in_cache];
};

class RankedSearch {
public:
    // Writes the lists of the queries from `first` to `end`: in `order`, unless that is null.
    void answer(std::size_t first, std::size_t end, const std::uint32_t* order);

protected:
    RankedSearch(RankingMemory& memory, Counter& counter, List* lists, const Sieve& sieve)
        : memory_(memory), counter_(counter), lists_(lists), sieve_(sieve) {}
    ~RankedSearch() = default;

    // Makes batches of these queries, which it may reorder, and calls `rank` for each.
    virtual void search(std::span<std::uint32_t> numbers) = 0;
    // Adds the hits of some items to the finds, as `pack_finds` does.
    virtual void pack(const Batch& batch, ItemSpan items, Finds& finds) = 0;
    // Sets the measure and the row of each find, unless `pack` has.
    virtual void measure(Finds& /*finds*/) {}
    // Writes these finds to the writer's room, if they fit.
    virtual void store(const Finds& finds, HitSpan chosen) = 0;
    // Writes the list of a query that a batch cannot take.
    virtual void answer_alone(std::uint32_t number) = 0;

    // What a batch's queries ask for, besides their `limit`.
    struct Wants {
        HitSpan numbers;
        WordEach most = {};
        std::uint64_t go_further = 0;    // A bit for each that has more to search beyond its limit.
        bool may_exceed_limits = false;  // Whether a find may be beyond its limit.
    };

    void rank(Batch& batch, Kind kind, const Wants& wants);
    void set_aside(std::uint32_t number) { memory_.crowded[crowded_count_++] = number; }

    // How many times as far as the first round this one searches. In the last, that is all the way.
    float stretch() const { return stretch_; }

private:
    class Ranker;

    RankingMemory& memory_;
    Counter& counter_;
    List* const lists_;
    Sieve sieve_;
    float stretch_ = 1;
    std::size_t next_count_ = 0, crowded_count_ = 0;
};

}  // namespace hitmask::detail
