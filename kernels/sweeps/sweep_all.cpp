// `sweep_all`: checks a tick's shots, stops them at the walls, and finds whom they hit on the way.
#include <hitmask/shots.hpp>

#include <utility>

#include "base/pieces.hpp"
#include "base/tuning.hpp"
#include "sweeps/approach.hpp"
#include "sweeps/shots.hpp"
#include "sweeps/walls.hpp"
#include "walls/walls.hpp"

namespace hitmask {
namespace detail {
namespace {

Status check_shots(const Shots& shots) {
    if (const Status status = check_entities({shots.x, shots.y}); status != Status::ok)
        return status;
    if (!is_given(shots.travel_x) || !is_given(shots.travel_y)) return Status::missing_travel;
    if (is_given(shots.travel_z) && !is_given(shots.z)) return Status::missing_z;
    return first_error(check_columns(data_of(shots.x).size, shots.travel_x, shots.travel_y,
                                     shots.radius, shots.most, shots.any_of, shots.none_of,
                                     shots.skip_row, shots.z, shots.travel_z),
                       shots.walls != nullptr ? check_walls(*shots.walls) : Status::ok);
}

Status check_targets(const Shots& shots, const FilterTable& filters, const Entities& columns) {
    return first_error(filters.check(columns), check_z(is_given(shots.z), columns));
}

// It writes `arrival()` in place, since a Stop that is built and then copied would stall on its own
// stores.
void set_free_stop(const Course& course, Stop& stop) {
    if (const Status status = course.check(); status != Status::ok) {
        stop = course.refusal(status);
    } else {
        stop = {.impact = {.time = 1}};
        stop.at = course.path.to;
        stop.z = course.climb.to_z;
    }
}

void find_stops(const Volley& volley, std::size_t first, std::size_t end) {
    Course courses[paths_at_a_time];
    for (; first < end; first += paths_at_a_time) {
        const std::span some(courses, std::min(end - first, paths_at_a_time));
        Stop* const stops = volley.store.stops.data() + first;
        for (std::size_t i = 0; i < some.size(); ++i) some[i] = volley.course(first + i);
        for (std::size_t i = 0; i < some.size(); ++i) set_free_stop(some[i], stops[i]);
        if (volley.shots.walls != nullptr)
            stop_at_walls(some, *Access::data(*volley.shots.walls), stops);
    }
}

Result sweep_on_index(const Volley& volley, const Snapshot& snapshot, const ParallelFor& parallel) {
    ShotStore& store = volley.store;
    const Pieces pieces(parallel, volley.size(), tuning::piece_casts);
    if (!store.memories.reserve(pieces.count())) return {Status::out_of_memory};
    return store.impacts.fill(pieces, [&](std::size_t first, std::size_t end, Writer<Impact>& to) {
        sweep_in_batches(volley, snapshot, first, end, to);
    });
}

Result sweep_on_table(const Volley& volley, Entities entities, const ParallelFor& parallel) {
    ShotStore& store = volley.store;
    if (volley.size() <= tuning::most_scanning_shots) {
        const std::size_t least = tuning::piece_scanned_rows / (row_count(entities) + 1) + 1;
        return store.impacts.fill(Pieces(parallel, volley.size(), least),
                                  [&](std::size_t first, std::size_t end, Writer<Impact>& to) {
                                      for (std::size_t shot = first; shot < end; ++shot)
                                          volley.sweep_alone(shot, entities, to);
                                  });
    }
    if (!volley.filters.tests_layers()) entities.layers = {};
    if (!volley.has_z()) entities.travel_z = {};
    if (!volley.has_z() && !volley.filters.needs_z()) entities.z = {};
    const Status built = store.index.rebuild_parallel(entities, parallel);
    return built != Status::ok ? Result{built}
                               : sweep_on_index(volley, *Access::data(store.index), parallel);
}

// Empties the lists, finds the stops, and returns `answer(volley)`. It fails instead if `status` is
// an error, or if the shots are measured from other `origins` than their targets.
template <class Answer>
Result refill(ImpactLists& lists, Status status, const Shots& shots, const FilterTable& filters,
              Origins origins, const ParallelFor& parallel, Answer answer) {
    ShotStore*& store = Access::data(lists);
    if (store != nullptr) store->size = 0;
    if (status == Status::ok)
        status = join_origins(Entities{.x = shots.x, .y = shots.y, .z = shots.z}, origins);
    const std::size_t count = data_of(shots.x).size;
    if (status != Status::ok || count == 0) return {status};
    return fill_store(store, [&](ShotStore& own) {
        if (!own.stops.grow(count) || !own.lists.grow(count)) return Result{Status::out_of_memory};
        const Volley volley = {shots, filters, own};
        Pieces(parallel, count, (shots.walls != nullptr ? 1 : 16) * tuning::piece_casts)
            .run([&](std::size_t /*piece*/, std::size_t first, std::size_t end) {
                find_stops(volley, first, end);
            });
        const Result result = answer(volley);
        if (result.ok()) own.size = count;
        return result;
    });
}

}  // namespace
}  // namespace detail

using namespace detail;

Result sweep_all(const Shots& shots, const Index& index, ImpactLists& lists, const Filter& filter,
                 const ParallelFor& parallel) noexcept {
    const Snapshot* snapshot = built_snapshot(index);
    const FilterTable filters(shots, filter, FilterTable::Bounds::absolute);
    const Status status =
        first_error(check_shots(shots), snapshot == nullptr
                                            ? Status::index_not_built
                                            : check_targets(shots, filters, snapshot->entities));
    return refill(
        lists, status, shots, filters, snapshot != nullptr ? snapshot->origins : Origins{},
        parallel,
        [&](const Volley& volley) { return sweep_on_index(volley, *snapshot, parallel); });
}

Result sweep_all(const Shots& shots, const Entities& entities, ImpactLists& lists,
                 const Filter& filter, const ParallelFor& parallel) noexcept {
    const FilterTable filters(shots, filter, FilterTable::Bounds::absolute);
    const Status status = first_error(check_shots(shots), check_with_travel(entities),
                                      check_targets(shots, filters, entities));
    Origins origins;
    join_origins(entities, origins);
    return refill(lists, status, shots, filters, origins, parallel,
                  [&](const Volley& volley) { return sweep_on_table(volley, entities, parallel); });
}

ImpactLists::ImpactLists(ImpactLists&& other) noexcept
    : data_(std::exchange(other.data_, nullptr)) {}

ImpactLists& ImpactLists::operator=(ImpactLists&& other) noexcept {
    delete std::exchange(data_, std::exchange(other.data_, nullptr));
    return *this;
}

ImpactLists::~ImpactLists() { delete data_; }

std::size_t ImpactLists::size() const noexcept { return data_ != nullptr ? data_->size : 0; }

std::span<const Impact> ImpactLists::operator[](std::size_t shot) const noexcept {
    if (shot >= size()) return {};
    return data_->impacts.of(data_->lists[shot]);
}

Status ImpactLists::status(std::size_t shot) const noexcept { return stop(shot).status; }

Stop ImpactLists::stop(std::size_t shot) const noexcept {
    return shot < size() ? data_->stops[shot] : Stop{Status::row_out_of_range, true};
}

std::size_t ImpactLists::memory_bytes() const noexcept {
    if (data_ == nullptr) return 0;
    return block_bytes(sizeof *data_) + data_->stops.bytes() + data_->lists.bytes() +
           data_->impacts.bytes() + data_->memories.bytes() + data_->index.memory_bytes();
}

}  // namespace hitmask
