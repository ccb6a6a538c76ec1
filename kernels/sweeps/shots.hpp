// A tick's shots: a reader of their columns, and what ImpactLists holds.
#pragma once

#include <hitmask/shots.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "base/heap.hpp"
#include "index/batch.hpp"
#include "index/ranking.hpp"
#include "index/snapshot.hpp"
#include "loops/impacts.hpp"
#include "query/filter_table.hpp"
#include "query/output.hpp"
#include "sweeps/entities.hpp"

namespace hitmask::detail {

// The scratch space of one piece.
struct ShotMemory {
    BatchMemory batch;
    RankingMemory ranking;
    Paths paths;
    Strikes strikes;
    Point3<float[find_room]> normals;
};

struct ShotStore : OnHeap {
    std::size_t size = 0;
    Buffer<Stop> stops;
    Buffer<List> lists;
    Output<Impact> impacts;

    // Scratch space, kept between calls to avoid allocating.
    Buffer<ShotMemory> memories;
    Index index;
};

// Checked shots, and the store that has their stops.
struct Volley {
    std::size_t size() const { return data_of(shots.x).size; }

    Vec2 start(std::size_t shot) const {
        return {value_at(data_of(shots.x), shot), value_at(data_of(shots.y), shot)};
    }

    bool has_z() const { return is_given(shots.z); }

    Course course(std::size_t shot) const {
        const auto at = [shot](const Column<float>& column) {
            return value_at(data_of(column), shot);
        };
        const Vec2 from = start(shot);
        const float z = at(shots.z);
        return {
            {from, {from.x + at(shots.travel_x), from.y + at(shots.travel_y)}, at(shots.radius)},
            has_z(),
            {z, z + at(shots.travel_z)}};
    }

    std::uint32_t most(std::size_t shot) const {
        return is_given(shots.most) ? value_at(data_of(shots.most), shot) : UINT32_MAX;
    }

    // Only earlier impacts count.
    float stop_time(std::size_t shot) const {
        const Stop& stop = store.stops[shot];
        return stop.is_blocked ? stop.impact.time : infinity;
    }

    // Writes one shot's list without a batch. The targets are Entities or a Snapshot. It searches
    // up to the time `first_limit`, and ever further while that gives too few.
    void sweep_alone(std::size_t shot, const auto& targets, Writer<Impact>& writer,
                     float first_limit = infinity) const {
        const Filter own = filters.own_of(shot);
        const Filter late = filters.late_of(shot, start(shot));
        const std::span room =
            writer.room().first(std::min<std::size_t>(most(shot), writer.room().size()));
        const Course flown = course(shot);
        const auto count_before = [&](float time) {
            const Quarry quarry = {own, drops_rows(late) ? &late : nullptr, time};
            return std::min<std::size_t>(sweep_for(quarry, flown, targets, room).total, most(shot));
        };
        std::size_t count = 0;
        for (float limit = first_limit; store.stops[shot].status == Status::ok; limit *= 4) {
            const bool is_last = limit >= std::min(stop_time(shot), 1.0F);
            count = count_before(is_last ? stop_time(shot) : limit);
            if (is_last || count == most(shot)) break;
        }
        store.lists[shot] = List::at(writer, 0, count);
        writer.add(count);
    }

    const Shots& shots;
    const FilterTable& filters;
    ShotStore& store;
};

// Writes the lists of the shots from `first` to `end`, in batches.
void sweep_in_batches(const Volley& volley, const Snapshot& snapshot, std::size_t first,
                      std::size_t end, Writer<Impact>& writer);

}  // namespace hitmask::detail
