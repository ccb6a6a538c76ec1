// Answers shots on an index, in batches. The limit of a round is a time: the wall's, or an earlier
// one for a long shot that wants few hits. It shortens the box that is searched, and not the
// capsule that is tested, so the hits are those of `sweep` inside the band too.
#include "sweeps/shots.hpp"

#include <algorithm>
#include <cmath>

#include "backends/dispatch.hpp"
#include "base/geometry.hpp"
#include "base/tuning.hpp"
#include "shapes/shapes.hpp"

namespace hitmask::detail {
namespace {

class ShotSearch final : public RankedSearch {
public:
    ShotSearch(const Volley& volley, const Snapshot& snapshot, ShotMemory& memory,
               Writer<Impact>& writer)
        : RankedSearch(memory.ranking, writer, volley.store.lists.data(),
                       Sieve(volley.filters, snapshot.tree.records, snapshot.entities,
                             is_given(snapshot.entities.travel_x))),
          volley_(volley),
          snapshot_(snapshot),
          memory_(memory),
          writer_(writer),
          moves_(is_given(snapshot.entities.travel_x)) {}

protected:
    // Moving rows are searched for in the tree of their paths, which has no columns to filter by.
    void search(std::span<std::uint32_t> numbers) override {
        const Tree& tree = moves_ ? snapshot_.motion.tree : snapshot_.tree;
        Batch batch = {kernels_, tree, targets_of(volley_.filters, tree, snapshot_.entities),
                       memory_.batch};
        if (paths_.has_z && !moves_) batch.queries.volumes = &paths_.beams;
        if (moves_) batch.targets = {.records = tree.records};
        for (std::size_t first = 0; first < numbers.size(); first += batch_size) {
            Wants wants = {.numbers = numbers.subspan(
                               first, std::min<std::size_t>(batch_size, numbers.size() - first))};
            take_paths(wants, batch.queries);
            if (is_given(volley_.shots.most)) shorten(wants, batch.queries);
            set_capsules(batch.queries);
            if (!moves_) set_filters(volley_.filters, wants.numbers, batch.queries);
            wants.may_exceed_limits =
                moves_ || volley_.shots.walls != nullptr || wants.go_further != 0;
            rank(batch, Kind::capsule, wants);
        }
    }

    void pack(const Batch& batch, ItemSpan items, Finds& finds) override {
        kernels_.pack_finds(items, moves_ ? batch.tree.records.row : nullptr, finds);
    }

    void measure(Finds& finds) override {
        const Records records = snapshot_.tree.records;
        for (std::size_t first = 0; first < finds.count; first += batch_size) {
            const std::size_t count = std::min<std::size_t>(batch_size, finds.count - first);
            const HitSpan queries(finds.query + first, count);
            const HitSpan slots(finds.place + first, count);
            Paths& paths = strikes_.paths;
            paths.count = count;
            for (std::size_t i = 0; i < count; ++i) {
                const std::uint32_t query = queries[i];
                const std::uint32_t slot = slots[i];
                paths.from.x[i] = paths_.from.x[query];
                paths.from.y[i] = paths_.from.y[query];
                paths.to.x[i] = paths_.to.x[query];
                paths.to.y[i] = paths_.to.y[query];
                paths.radius[i] = paths_.radius[query];
                strikes_.center.x[i] = records.x[slot];
                strikes_.center.y[i] = records.y[slot];
                strikes_.radius[i] = records.radius[slot];
                finds.row[first + i] = records.row[slot];
            }
            if (volley_.filters.own().centers_only) std::ranges::fill(strikes_.radius, 0.0F);
            if (paths_.has_z) add_heights(queries, slots);
            if (moves_) add_motion(queries, slots);
            kernels_.find_impacts(strikes_, {finds.measure + first,
                                             {memory_.normals.x + first, memory_.normals.y + first,
                                              memory_.normals.z + first}});
        }
    }

    void store(const Finds& finds, HitSpan chosen) override {
        const std::span room = writer_.room();
        if (chosen.size() > room.size()) return;
        for (std::size_t i = 0; i < chosen.size(); ++i) {
            const std::uint32_t find = chosen[i];
            room[i] = {finds.row[find],
                       finds.measure[find],
                       {memory_.normals.x[find], memory_.normals.y[find]},
                       paths_.has_z ? memory_.normals.z[find] : 0};
        }
    }

    void answer_alone(std::uint32_t number) override {
        const Path path = volley_.course(number).path;
        const double way = length(precise(path.to) - precise(path.from));
        const double near = std::max(
            std::sqrt(first_distance_squared(path.from, volley_.most(number))), way * 1e-6);
        volley_.sweep_alone(number, snapshot_, writer_,
                            2 * near < way ? static_cast<float>(near / way) : infinity);
    }

private:
    // A bad shot becomes a point that searches nothing.
    void take_paths(Wants& wants, Queries& queries) {
        const Shots& shots = volley_.shots;
        const HitSpan numbers = wants.numbers;
        paths_.count = queries.count = static_cast<std::uint32_t>(numbers.size());
        gather(data_of(shots.x), numbers, paths_.from.x);
        gather(data_of(shots.y), numbers, paths_.from.y);
        gather(data_of(shots.travel_x), numbers, paths_.to.x);
        gather(data_of(shots.travel_y), numbers, paths_.to.y);
        gather(data_of(shots.radius), numbers, paths_.radius);
        if (paths_.has_z) {
            gather(data_of(shots.z), numbers, paths_.beams.z);
            gather(data_of(shots.travel_z), numbers, paths_.to_z);
            for (std::size_t i = 0; i < numbers.size(); ++i) paths_.to_z[i] += paths_.beams.z[i];
        }
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            paths_.to.x[i] += paths_.from.x[i];
            paths_.to.y[i] += paths_.from.y[i];
            wants.most[i] = volley_.most(numbers[i]);
            queries.limit[i] = volley_.stop_time(numbers[i]);
            if (volley_.store.stops[numbers[i]].status == Status::ok) [[likely]]
                continue;
            paths_.from.x[i] = paths_.from.y[i] = paths_.to.x[i] = paths_.to.y[i] = 0;
            paths_.radius[i] = paths_.beams.z[i] = paths_.to_z[i] = 0;
            queries.first_slot[i] = no_slot;
        }
        kernels_.aim_paths(paths_);
    }

    double first_distance_squared(Vec2 from, std::uint32_t most) const {
        const float spacings =
            paths_.has_z ? tuning::first_spacings_with_z : tuning::first_spacings;
        return square(spacings * (most + 1.0)) * area_per_record(snapshot_.tree, from);
    }

    // A shot searches a part of its way first only if that is less than half of it.
    void shorten(Wants& wants, Queries& queries) const {
        const double growth = square(double{stretch()});
        for (std::size_t i = 0; i < queries.count; ++i) {
            const double near_squared =
                growth *
                first_distance_squared({paths_.from.x[i], paths_.from.y[i]}, wants.most[i]);
            const double way = paths_.length[i] * std::min(queries.limit[i], 1.0F);
            if (square(way) <= 4 * near_squared) continue;
            queries.limit[i] = static_cast<float>(std::sqrt(near_squared) / paths_.length[i]);
            wants.go_further |= std::uint64_t{1} << i;
        }
    }

    void set_capsules(Queries& queries) const {
        const float scale = moves_ ? Motion::scale : 1;
        const float margin = moves_ ? 1 : 0;
        Figure<FloatEach>& capsules = queries.shapes;
        for (std::size_t i = 0; i < batch_size; ++i) {
            // The band of a steep path is far wider than that of its shadow.
            const struct {
                float reach;
            } whole = {paths_.length[i] + paths_.radius[i] +
                       magnitude(paths_.to_z[i] - paths_.beams.z[i])};
            const float padding = padding_of(whole) * margin;
            queries.origin.x[i] = paths_.from.x[i];
            queries.origin.y[i] = paths_.from.y[i];
            capsules.anchor.x[i] = paths_.from.x[i] * scale;
            capsules.anchor.y[i] = paths_.from.y[i] * scale;
            capsules.facing.x[i] = paths_.facing.x[i];
            capsules.facing.y[i] = paths_.facing.y[i];
            capsules.outer[i] = (paths_.radius[i] + padding) * scale;
            capsules.reach[i] = whole.reach * scale;
            capsules.front[i] = paths_.length[i] * scale * std::min(queries.limit[i], 1.0F);
        }
        kernels_.bound_queries[static_cast<std::size_t>(Kind::capsule)](queries);
        for (std::size_t i = 0; i < batch_size; ++i) capsules.front[i] = paths_.length[i] * scale;
    }

    void add_heights(HitSpan queries, HitSpan slots) {
        gather(array_data(paths_.beams.z), queries, strikes_.paths.beams.z);
        gather(array_data(paths_.to_z), queries, strikes_.paths.to_z);
        gather(data_of(snapshot_.entities.z), slots, strikes_.z);
        gather(data_of(snapshot_.entities.height), slots, strikes_.height);
    }

    void add_motion(HitSpan queries, HitSpan slots) {
        strikes_.moves = true;
        gather(data_of(snapshot_.entities.travel_x), slots, strikes_.travel.x);
        gather(data_of(snapshot_.entities.travel_y), slots, strikes_.travel.y);
        if (paths_.has_z) {
            gather(data_of(snapshot_.entities.travel_z), slots, strikes_.travel_z);
            for_each_of_volume(
                strikes_.paths.beams, paths_.beams,
                [&](float* to, const float* from) { gather(array_data(from), queries, to); });
        }
        for (std::size_t i = 0; i < queries.size(); ++i) {
            strikes_.paths.facing.x[i] = paths_.facing.x[queries[i]];
            strikes_.paths.facing.y[i] = paths_.facing.y[queries[i]];
            strikes_.paths.length[i] = paths_.length[queries[i]];
        }
    }

    const Kernels& kernels_ = active_kernels();
    const Volley& volley_;
    const Snapshot& snapshot_;
    ShotMemory& memory_;
    Writer<Impact>& writer_;
    const bool moves_;
    Paths& paths_ = memory_.paths;  // Of the batch's queries.
    Strikes& strikes_ = memory_.strikes;
};

// It is out of line, since without optimization each `{}` is built on the stack first.
HITMASK_NOINLINE void clear_lanes(ShotMemory& memory, bool has_z) {
    memory.paths = {};
    memory.strikes = {};
    memory.paths.has_z = memory.strikes.paths.has_z = has_z;
}

}  // namespace

void sweep_in_batches(const Volley& volley, const Snapshot& snapshot, std::size_t first,
                      std::size_t end, Writer<Impact>& writer) {
    ShotMemory& memory = volley.store.memories[writer.piece()];
    clear_lanes(memory, volley.has_z());
    ShotSearch(volley, snapshot, memory, writer).answer(first, end, nullptr);
}

}  // namespace hitmask::detail
