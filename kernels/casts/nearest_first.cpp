// Answers casts that have `most` on a tree: the limit of a round is a circle about the origin.
#include "casts/casts.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include "base/tuning.hpp"
#include "casts/cast_lanes.hpp"
#include "casts/list_maker.hpp"
#include "index/nearest.hpp"
#include "index/ranking.hpp"
#include "index/snapshot.hpp"

namespace hitmask::detail {
namespace {

// Narrows the range from `low` to `high` to within `radius` of `middle`, but never to nothing.
void narrow_to(float middle, float radius, float& low, float& high) {
    const float padded =
        radius + (radius + std::fabs(middle)) * relative_padding + absolute_padding;
    low = smaller(larger(middle - padded, low), high);
    high = smaller(larger(middle + padded, low), high);
}

class NearestCaster final : public RankedSearch {
public:
    NearestCaster(const TreeCasts& job, HitWriter& writer)
        : RankedSearch(job.store.rankings[writer.piece()], writer, job.store.lists.data(),
                       Sieve(job.casts.filters(), job.tree.records, job.columns, false)),
          job_(job),
          writer_(writer) {}

protected:
    void search(std::span<std::uint32_t> numbers) override {
        const FilterTable& filters = job_.casts.filters();
        Batch batch = {job_.kernels, job_.tree, targets_of(filters, job_.tree, job_.columns),
                       job_.store.batches[writer_.piece()]};
        CastLanes lanes(job_.kernels, job_.casts, batch.queries, batch.memory.volumes);
        const CastSpan left_out = lanes.run(numbers, [&] {
            Wants wants = {.numbers = lanes.casts()};
            set_filters(filters, wants.numbers, batch.queries);
            set_limits(batch.queries, wants);
            rank(batch, lanes.kind(), wants);
        });
        for (const std::uint32_t cast : left_out) set_aside(cast);
    }

    void pack(const Batch& batch, ItemSpan items, Finds& finds) override {
        batch.kernels.pack_neighbors(items, batch.queries, job_.tree.records, finds);
    }

    void store(const Finds& finds, HitSpan chosen) override {
        const std::span room = writer_.room();
        if (chosen.size() > room.size()) return;
        for (std::size_t i = 0; i < chosen.size(); ++i) room[i] = finds.row[chosen[i]];
    }

    void answer_alone(std::uint32_t number) override {
        const CastTable& casts = job_.casts;
        const Shape shape = casts.shape(number);
        const ShapeData& data = Access::data(shape);
        const Filter own = casts.filters().own_of(number);
        const Filter late = casts.filters().late_of(number, casts.origin(number));
        const Sought sought = {job_.tree, job_.columns, late, &data, &own};
        // A cast that a batch could take is here for its many hits.
        const bool is_crowded =
            data.status == Status::ok &&
            job_.kernels.test_shapes[static_cast<std::size_t>(data.kind)] != nullptr;
        if (is_crowded && list_outward(sought, number)) return;
        const std::optional<Horizon> horizon = is_crowded ? horizon_for(sought) : std::nullopt;
        ListMaker(casts, job_.columns, job_.tree.records.row, writer_, job_.store.lists.data())
            .search(number, job_.tree, horizon ? &*horizon : nullptr);
    }

private:
    // Writes the list as `nearest` would find it, unless it is long or that search gives up.
    HITMASK_NOINLINE bool list_outward(const Sought& sought, std::uint32_t cast) {
        std::uint32_t best[tuning::most_sought_outward];
        const std::size_t most = job_.casts.most(cast);
        if (most > std::size(best)) return false;
        const Vec2 from = job_.casts.origin(cast);
        Nearest nearest({best, most}, by_distance(from, job_.tree));
        if (most != 0 && !search_outward(sought, from, most, nearest)) return false;
        const std::size_t count = nearest.result().count;
        if (count <= writer_.room().size()) std::copy_n(best, count, writer_.room().begin());
        job_.store.lists[cast] = List::at(writer_, 0, count);
        writer_.add(count);
        return true;
    }

    // A cast searches a circle first only if that is a small part of its box. The second loop is
    // vectorized.
    void set_limits(Queries& queries, Wants& wants) const {
        constexpr float least_saving = 32;
        FloatEach areas;
        const std::size_t count = queries.count;
        gather(job_.casts.most_column(), wants.numbers, wants.most);
        for (std::size_t i = 0; i < count; ++i) {
            const float rows = tuning::first_rows * (static_cast<float>(wants.most[i]) + 1);
            areas[i] =
                area_per_record(job_.tree, {queries.origin.x[i], queries.origin.y[i]}) * rows;
        }
        const float stretch = this->stretch() * std::numbers::inv_sqrtpi_v<float>;
        const Point<FloatEach>& anchor = queries.shapes.anchor;
        for (std::size_t i = 0; i < count; ++i) {
            const float near = smaller(std::sqrt(areas[i]) * stretch, farthest_position);
            const float box =
                (queries.high.x[i] - queries.low.x[i]) * (queries.high.y[i] - queries.low.y[i]);
            const bool pays = least_saving * near * near < box;
            queries.limit[i] = pays ? near * near : infinity;
            const float radius = pays ? near : farthest_position;
            narrow_to(queries.origin.x[i] - anchor.x[i], radius, queries.low.x[i],
                      queries.high.x[i]);
            narrow_to(queries.origin.y[i] - anchor.y[i], radius, queries.low.y[i],
                      queries.high.y[i]);
        }
        for (std::size_t i = 0; i < count; ++i)
            wants.go_further |= std::uint64_t{queries.limit[i] < infinity} << i;
    }

    const TreeCasts& job_;
    HitWriter& writer_;
};

}  // namespace

void cast_nearest_first(const TreeCasts& job, HitSpan casts, HitWriter& writer) {
    NearestCaster(job, writer).answer(0, casts.size(), casts.data());
}

}  // namespace hitmask::detail
