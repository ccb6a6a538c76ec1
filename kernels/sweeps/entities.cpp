// A projectile against entities. Those that stand are hit just as the capsule of its path hits
// them. Of those that move, vectors reject the ones that cannot come near, and doubles judge the
// rest.
#include <hitmask/sweep.hpp>

#include <algorithm>

#include "backends/dispatch.hpp"
#include "base/arguments.hpp"
#include "base/compiler.hpp"
#include "index/search.hpp"
#include "index/snapshot.hpp"
#include "query/arrays.hpp"
#include "query/check.hpp"
#include "query/disc_copier.hpp"
#include "scan/query.hpp"
#include "shapes/capsule.hpp"
#include "sweeps/approach.hpp"
#include "sweeps/earliest.hpp"

namespace hitmask {
namespace detail {
namespace {

constexpr std::size_t rows_at_a_time = 512;

// A hit is a place in `discs`.
class Projectile {
public:
    // `rows` has the row of each place; it is null if that is the place itself.
    Projectile(const Path& path, const ShapeData& capsule, const Entities& discs,
               const std::uint32_t* rows, const Filter& filter, std::span<Impact> impacts)
        : path_(path),
          capsule_(capsule),
          filter_(filter),
          discs_(discs_of(discs, filter.centers_only)),
          travel_x_(source_of(discs.travel_x)),
          travel_y_(source_of(discs.travel_y)),
          rows_(rows),
          earliest_(impacts) {}

    // Of hits that have passed the filter.
    HITMASK_NOINLINE void strike(Sink::Hits hits) {
        for (const std::uint32_t hit : hits) {
            const Approach approach = approach_to(hit, travel_of(hit));
            const double time = approach.time();
            earliest_.offer(rows_ != nullptr ? rows_[hit] : hit, time,
                            [&] { return approach.normal_at(time); });
        }
    }

    // Of any places, bad rows too.
    HITMASK_NOINLINE void try_each(Sink::Hits near, const FilterColumns& columns) {
        for (std::size_t first = 0; first < near.size(); first += word_rows) {
            std::uint32_t hits[word_rows];
            std::size_t count = 0;
            for (const std::uint32_t place :
                 near.subspan(first, std::min(word_rows, near.size() - first))) {
                hits[count] = place;
                count += touches(place) ? 1U : 0U;
            }
            if (count != 0) strike({hits, filter_list(filter_, columns, {hits, count}, rows_)});
        }
    }

    Result result() { return earliest_.result(); }

private:
    Vec2 travel_of(std::uint32_t place) const { return {travel_x_[place], travel_y_[place]}; }

    Approach approach_to(std::uint32_t place, Vec2 travel) const {
        const auto& [x, y, radius] = discs_;
        return {.offset = precise({x[place], y[place]}) - precise(path_.from),
                .motion = precise(path_.to) - precise(path_.from) - precise(travel),
                .reach = double{path_.radius} + radius[place]};
    }

    bool touches(std::uint32_t place) const {
        const auto& [x, y, radius] = discs_;
        const Vec2 travel = travel_of(place);
        if (!is_good_disc(discs_, place) || !is_in_range(travel)) return false;
        if (travel != Vec2{}) return approach_to(place, travel).touches();
        // So that no travel and a travel of zero agree, inside the band too.
        const Float dx(x[place] - path_.from.x);
        const Float dy(y[place] - path_.from.y);
        return Capsule::Test<Float>(capsule_)(dx, dy, Float(radius[place])).bit != 0;
    }

    const Path path_;
    const ShapeData& capsule_;
    const Filter& filter_;
    const DiscColumns discs_;
    const Source<float> travel_x_, travel_y_;
    const std::uint32_t* const rows_;
    Earliest earliest_;
};

HITMASK_NOINLINE void scan_moving(const ShapeData& capsule, const Entities& entities,
                                  bool centers_only, Projectile& projectile) {
    const Kernels& kernels = active_kernels();
    const std::size_t rows = row_count(entities);
    const FilterColumns columns = filter_columns_of(entities);
    const DiscCopier discs(kernels, entities, centers_only);
    const DiscCopier travels(
        kernels, {source_of(entities.travel_x), source_of(entities.travel_y), {}}, rows);
    alignas(cache_line) float room[5][rows_at_a_time];
    for (std::size_t first = 0; first < rows; first += rows_at_a_time) {
        const std::size_t count = std::min(rows_at_a_time, rows - first);
        const Run run = discs.as_arrays(first, count, {room[0], room[1], room[2]});
        const Run travel = travels.as_arrays(first, count, {room[3], room[4], nullptr});
        std::uint64_t mask[rows_at_a_time / word_rows];
        const Tally tally =
            for_rows(kernels, count).near_path(capsule, run, travel.x, travel.y, mask);
        if (tally.hits == 0) continue;
        std::uint32_t near[rows_at_a_time + max_width];
        const auto start = static_cast<std::uint32_t>(first);
        projectile.try_each({near, kernels.list_rows(mask, tally.occupied, tally, start, near)},
                            columns);
    }
}

// What is searched for in the tree of an index's motion.
ShapeData scaled_and_padded(ShapeData capsule) {
    capsule.outer += padding_of(capsule);
    for (float* const value :
         {&capsule.anchor.x, &capsule.anchor.y, &capsule.front, &capsule.outer, &capsule.reach})
        *value *= Motion::scale;
    return capsule;
}

}  // namespace

Result index_sweep(const Path& path, const Index& index, std::span<Impact> impacts,
                   const Filter& filter) noexcept {
    const Shape shape = capsule(path.from, path.to, path.radius);
    const Status status = first_error(shape.status(), check_index(index, filter));
    if (status != Status::ok) return {status};

    const Snapshot& snapshot = *Access::data(index);
    const FilterColumns& columns = snapshot.filter_columns;
    const ShapeData& covered = Access::data(shape);
    Projectile projectile(path, covered, snapshot.discs, snapshot.tree.records.row, filter,
                          impacts);
    if (is_given(snapshot.discs.travel_x)) {
        static constexpr Filter everyone;
        const ShapeData scaled = scaled_and_padded(covered);
        find_hits({active_kernels(), snapshot.motion.tree, columns, scaled, everyone, false},
                  [&](Sink::Hits slots) { projectile.try_each(slots, columns); });
    } else {
        find_hits({active_kernels(), snapshot.tree, columns, covered, filter, true},
                  [&](Sink::Hits slots) { projectile.strike(slots); });
    }
    return projectile.result();
}

}  // namespace detail

Result sweep(const Path& path, const Entities& entities, std::span<Impact> impacts,
             const Filter& filter) noexcept {
    using namespace detail;
    const Shape shape = capsule(path.from, path.to, path.radius);
    Projectile projectile(path, Access::data(shape), entities, nullptr, filter, impacts);
    if (!is_given(entities.travel_x) && !is_given(entities.travel_y)) {
        auto strike = [&](Sink::Hits rows) { projectile.strike(rows); };
        const Result scanned = scan_into(shape, entities, filter, Sink(strike));
        return scanned.ok() ? projectile.result() : scanned;
    }
    const Status status = first_error(shape.status(), check_with_travel(entities),
                                      check_filter(filter, filter_columns_of(entities)));
    if (status != Status::ok) return {status};
    scan_moving(Access::data(shape), entities, filter.centers_only, projectile);
    return projectile.result();
}

}  // namespace hitmask
