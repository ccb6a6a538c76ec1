// Sweeps a projectile against entities. A stationary entity is hit if the capsule of the path hits
// it. Moving entities are culled with vectors, and the rest are tested in doubles.
#include "sweeps/entities.hpp"

#include <algorithm>

#include "backends/dispatch.hpp"
#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "base/tuning.hpp"
#include "index/search.hpp"
#include "index/snapshot.hpp"
#include "query/columns.hpp"
#include "query/filter.hpp"
#include "query/top_k.hpp"
#include "scan/scan.hpp"
#include "shapes/shapes.hpp"
#include "sweeps/approach.hpp"

namespace hitmask {
namespace detail {
namespace {

// Collects the earliest impacts of one projectile. A hit, or place, is an index into `discs`.
class Projectile {
public:
    // `rows` maps places to rows, or is null if they are the same.
    Projectile(const Path& path, const ShapeData& capsule, const Entities& discs,
               const std::uint32_t* rows, const Quarry& quarry, std::span<Impact> impacts)
        : path_(path),
          capsule_(capsule),
          quarry_(quarry),
          columns_(discs),
          discs_(discs_of(discs, quarry.filter.centers_only)),
          travel_x_(data_of(discs.travel_x)),
          travel_y_(data_of(discs.travel_y)),
          rows_(rows),
          earliest_(impacts) {}

    // Records the impacts of hits that have passed the first filter.
    HITMASK_NOINLINE void strike(HitSpan hits) {
        if (quarry_.second_filter == nullptr) {
            record(hits);
            return;
        }
        keep_each(
            hits, *quarry_.second_filter, [](std::uint32_t) { return true; },
            [this](HitSpan kept) { record(kept); });
    }

    // Tests and filters candidates, which may include bad rows, and records the impacts.
    HITMASK_NOINLINE void try_each(HitSpan near) {
        keep_each(
            near, quarry_.filter, [this](std::uint32_t place) { return touches(place); },
            [this](HitSpan kept) { strike(kept); });
    }

    Result result() { return earliest_.result(); }

private:
    // Hands `take` the places that pass both a test and a filter.
    void keep_each(HitSpan places, const Filter& filter, auto test, auto take) const {
        for (std::size_t first = 0; first < places.size(); first += word_rows) {
            std::uint32_t hits[word_rows];
            std::size_t count = 0;
            for (const std::uint32_t place :
                 places.subspan(first, std::min(word_rows, places.size() - first))) {
                hits[count] = place;
                count += test(place) ? 1U : 0U;
            }
            if (count != 0)
                take(HitSpan(hits, filter_list(filter, columns_, {hits, count}, rows_)));
        }
    }

    void record(HitSpan hits) {
        for (const std::uint32_t hit : hits) {
            const OneApproach approach = approach_to(hit, travel_of(hit));
            const double time = approach.time();
            if (static_cast<float>(time) >= quarry_.before) continue;
            earliest_.offer(rows_ != nullptr ? rows_[hit] : hit, time,
                            [&] { return approach.normal_at(time); });
        }
    }

    Vec2 travel_of(std::uint32_t place) const {
        return {value_at(travel_x_, place), value_at(travel_y_, place)};
    }

    OneApproach approach_to(std::uint32_t place, Vec2 travel) const {
        return {precise(center_at(discs_, place)) - precise(path_.from),
                precise(path_.to) - precise(path_.from) - precise(travel),
                double{path_.radius} + value_at(discs_.radius, place)};
    }

    bool touches(std::uint32_t place) const {
        const Vec2 travel = travel_of(place);
        if (!is_good_disc(discs_, place) || !is_in_range(travel)) return false;
        if (travel != Vec2{}) return approach_to(place, travel).touches();
        // The capsule's lane test makes zero travel agree with no travel, inside the band too.
        const Float dx(value_at(discs_.x, place) - path_.from.x);
        const Float dy(value_at(discs_.y, place) - path_.from.y);
        return Capsule::Test<Float>(capsule_)(dx, dy, Float(value_at(discs_.radius, place))).bit !=
               0;
    }

    const Path path_;
    const ShapeData& capsule_;
    const Quarry& quarry_;
    const Entities& columns_;
    const Discs discs_;
    const ColumnData<float> travel_x_, travel_y_;
    const std::uint32_t* const rows_;
    Earliest earliest_;
};

HITMASK_NOINLINE void scan_moving(const ShapeData& capsule, const Entities& entities,
                                  bool centers_only, Projectile& projectile) {
    const Kernels& kernels = active_kernels();
    const Discs discs = discs_of(entities, centers_only);
    alignas(cache_line) float room[5][tuning::rows_in_cache];
    std::uint64_t mask[tuning::rows_in_cache / word_rows];
    for (Chunk chunk = {0, 0, mask};
         next_chunk(chunk, row_count(entities), tuning::rows_in_cache);) {
        const Run run =
            as_arrays(kernels, discs, chunk.first, chunk.count, {room[0], room[1], room[2]});
        const auto travel = [&](const Column<float>& column, float* to) {
            return as_array(kernels, data_of(column), chunk.first, chunk.count, to);
        };
        const Tally near = for_rows(kernels, chunk.count)
                               .scan_moving(capsule, run, travel(entities.travel_x, room[3]),
                                            travel(entities.travel_y, room[4]), mask);
        for_each_list(kernels, chunk, near, [&](HitSpan rows) { projectile.try_each(rows); });
    }
}

// A capsule that holds all that a projectile can touch before a time, in a tree of this scale.
ShapeData part_to_search(ShapeData capsule, float before, float scale) {
    capsule.outer += padding_of(capsule);
    capsule.front *= std::min(before, 1.0F);
    for (float* const value :
         {&capsule.anchor.x, &capsule.anchor.y, &capsule.front, &capsule.outer, &capsule.reach})
        *value *= scale;
    return capsule;
}

}  // namespace

Result sweep_for(const Quarry& quarry, const Path& path, const Snapshot& snapshot,
                 std::span<Impact> impacts) {
    const Shape shape = capsule(path.from, path.to, path.radius);
    const Entities& columns = snapshot.entities;
    const ShapeData& covered = Access::data(shape);
    Projectile projectile(path, covered, columns, snapshot.tree.records.row, quarry, impacts);
    if (const bool moves = is_given(columns.travel_x); moves || quarry.before < 1) {
        const ShapeData part = part_to_search(covered, quarry.before, moves ? Motion::scale : 1);
        find_hits({active_kernels(), moves ? snapshot.motion.tree : snapshot.tree, columns, part,
                   no_filter,
                   /*by_slot=*/!moves, /*centers_only=*/!moves && quarry.filter.centers_only},
                  [&](HitSpan slots) { projectile.try_each(slots); });
    } else {
        find_hits({active_kernels(), snapshot.tree, columns, covered, quarry.filter, true},
                  [&](HitSpan slots) { projectile.strike(slots); });
    }
    return projectile.result();
}

Result sweep_for(const Quarry& quarry, const Path& path, const Entities& entities,
                 std::span<Impact> impacts) {
    const Shape shape = capsule(path.from, path.to, path.radius);
    Projectile projectile(path, Access::data(shape), entities, nullptr, quarry, impacts);
    if (is_given(entities.travel_x)) {
        scan_moving(Access::data(shape), entities, quarry.filter.centers_only, projectile);
    } else {
        auto strike = [&](HitSpan rows) { projectile.strike(rows); };
        scan_into(shape, entities, quarry.filter, Sink(strike));
    }
    return projectile.result();
}

}  // namespace detail

using namespace detail;

Result sweep(const Path& path, const Index& index, std::span<Impact> impacts,
             const Filter& filter) noexcept {
    const Status status = first_error(check_path(path), check_index(index, filter));
    if (status != Status::ok) return {status};
    return sweep_for({filter}, path, *Access::data(index), impacts);
}

Result sweep(const Path& path, const Entities& entities, std::span<Impact> impacts,
             const Filter& filter) noexcept {
    const Status status =
        first_error(check_path(path), check_with_travel(entities), check_filter(filter, entities));
    if (status != Status::ok) return {status};
    return sweep_for({filter}, path, entities, impacts);
}

}  // namespace hitmask
