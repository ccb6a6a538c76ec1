// Sweeps a projectile against entities. A stationary entity is hit if the capsule or beam of the
// path hits it. Moving entities are culled with vectors, and the rest are tested in doubles.
#include "sweeps/entities.hpp"

#include <hitmask/query.hpp>

#include <algorithm>
#include <cmath>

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
#include "shapes/volumes.hpp"
#include "sweeps/approach.hpp"

namespace hitmask {
namespace detail {
namespace {

// Collects the earliest impacts of one projectile. A hit, or place, is an index into `discs`.
class Projectile {
public:
    // `rows` maps places to rows, or is null if they are the same.
    Projectile(const Course& course, const Shape& swept, const Entities& discs,
               const std::uint32_t* rows, const Quarry& quarry, std::span<Impact> impacts)
        : course_(course),
          swept_(swept),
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
            const auto offer = [&](const auto& approach) {
                const double time = approach.time();
                if (static_cast<float>(time) >= quarry_.before) return;
                earliest_.offer(rows_ != nullptr ? rows_[hit] : hit, time,
                                [&] { return approach.normal_at(time); });
            };
            course_.has_z ? offer(body_at(hit)) : offer(disc_at(hit));
        }
    }

    static float at(const Column<float>& column, std::uint32_t place) {
        return value_at(data_of(column), place);
    }

    Vec2 travel_of(std::uint32_t place) const {
        return {value_at(travel_x_, place), value_at(travel_y_, place)};
    }

    DiscApproach disc_at(std::uint32_t place) const {
        const Path& path = course_.path;
        return to_disc(precise(center_at(discs_, place)) - precise(path.from),
                       precise(path.to) - precise(path.from) - precise(travel_of(place)),
                       double{path.radius} + value_at(discs_.radius, place));
    }

    // The body's axis is rounded to floats, as the beam's test has it.
    HITMASK_NOINLINE OneApproach<CapsuleApproach<Scalar>> body_at(std::uint32_t place) const {
        const Body body(Float(0), Float(0), Float(at(columns_.z, place) - course_.climb.from_z),
                        Float(value_at(discs_.radius, place)), Float(at(columns_.height, place)));
        return to_capsule(disc_at(place), course_.rise() - at(columns_.travel_z, place),
                          body.low.value, body.high.value);
    }

    // The test of the swept shape makes zero travel agree with no travel, inside the band too.
    bool touches(std::uint32_t place) const {
        const Vec2 travel = travel_of(place);
        if (!is_good_disc(discs_, place) || !is_in_range(travel)) return false;
        if (course_.has_z) return touches_body(place);
        if (travel != Vec2{}) return disc_at(place).touches();
        return hitmask::touches(swept_, center_at(discs_, place), value_at(discs_.radius, place));
    }

    HITMASK_NOINLINE bool touches_body(std::uint32_t place) const {
        const Vec3 travel = raised(travel_of(place), at(columns_.travel_z, place));
        const Vec3 feet = raised(center_at(discs_, place), at(columns_.z, place));
        const float height = at(columns_.height, place);
        if (!is_in_range(travel) || !is_good_height(feet.z, height)) return false;
        if (travel != Vec3{}) return body_at(place).touches();
        return hitmask::touches(swept_, feet, value_at(discs_.radius, place), height);
    }

    const Course& course_;
    const Shape& swept_;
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

Shape swept_by(const Course& course) {
    const Path& path = course.path;
    return course.has_z ? beam(course.from(), course.to(), path.radius)
                        : capsule(path.from, path.to, path.radius);
}

// A flat capsule that holds all that a projectile can touch before a time, in a tree of this scale.
// The band of a steep path is far wider than that of its shadow.
ShapeData part_to_search(ShapeData capsule, const Course& course, float before, float scale) {
    capsule.is_volume = 0;
    capsule.reach += static_cast<float>(std::fabs(course.rise()));
    capsule.outer += padding_of(capsule);
    capsule.front *= std::min(before, 1.0F);
    for (float* const value :
         {&capsule.anchor.x, &capsule.anchor.y, &capsule.front, &capsule.outer, &capsule.reach})
        *value *= scale;
    return capsule;
}

Result sweep_index(const Course& course, const Index& index, std::span<Impact> impacts,
                   const Filter& filter) {
    Status status = first_error(course.check(), check_index(index, filter));
    if (status == Status::ok) status = check_z(course.has_z, Access::data(index)->entities);
    return status == Status::ok ? sweep_for({filter}, course, *Access::data(index), impacts)
                                : Result{status};
}

Result sweep_table(const Course& course, const Entities& entities, std::span<Impact> impacts,
                   const Filter& filter) {
    const Status status =
        first_error(course.check(), check_with_travel(entities), check_filter(filter, entities),
                    check_z(course.has_z, entities));
    return status == Status::ok ? sweep_for({filter}, course, entities, impacts) : Result{status};
}

}  // namespace

Result sweep_for(const Quarry& quarry, const Course& course, const Snapshot& snapshot,
                 std::span<Impact> impacts) {
    const Shape shape = swept_by(course);
    const Entities& columns = snapshot.entities;
    const ShapeData& covered = Access::data(shape);
    Projectile projectile(course, shape, columns, snapshot.tree.records.row, quarry, impacts);
    if (const bool moves = is_given(columns.travel_x); moves || quarry.before < 1) {
        const ShapeData part =
            part_to_search(covered, course, quarry.before, moves ? Motion::scale : 1);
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

Result sweep_for(const Quarry& quarry, const Course& course, const Entities& entities,
                 std::span<Impact> impacts) {
    const Shape shape = swept_by(course);
    Projectile projectile(course, shape, entities, nullptr, quarry, impacts);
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
    return sweep_index(Course::of(path), index, impacts, filter);
}

Result sweep(const Path& path, const Entities& entities, std::span<Impact> impacts,
             const Filter& filter) noexcept {
    return sweep_table(Course::of(path), entities, impacts, filter);
}

Result sweep(const Path3& path, const Index& index, std::span<Impact> impacts,
             const Filter& filter) noexcept {
    return sweep_index(Course::of(path), index, impacts, filter);
}

Result sweep(const Path3& path, const Entities& entities, std::span<Impact> impacts,
             const Filter& filter) noexcept {
    return sweep_table(Course::of(path), entities, impacts, filter);
}

}  // namespace hitmask
