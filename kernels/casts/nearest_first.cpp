// Answers casts that have `most` on a tree: the limit of a round is a circle about the origin.
#include "casts/casts.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include "base/tuning.hpp"
#include "casts/cast_lanes.hpp"
#include "casts/list_maker.hpp"
#include "index/ranking.hpp"

namespace hitmask::detail {
namespace {

// Narrows the range from `low` to `high` to within `radius` of `middle`, but never to nothing.
void narrow_to(float middle, float radius, float& low, float& high) {
    const float padded =
        radius + (radius + std::fabs(middle)) * relative_padding + absolute_padding;
    low = std::clamp(middle - padded, low, high);
    high = std::clamp(middle + padded, low, high);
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
        CastLanes lanes(job_.kernels, job_.casts, batch.queries);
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
        ListMaker(job_.casts, job_.columns, job_.tree.records.row, writer_, job_.store.lists.data())
            .search(number, job_.tree);
    }

private:
    // A cast searches a circle first only if that saves much of its box.
    void set_limits(Queries& queries, Wants& wants) const {
        constexpr double least_saving = 6;
        for (std::size_t i = 0; i < queries.count; ++i) {
            const Vec2 origin = {queries.origin.x[i], queries.origin.y[i]};
            wants.most[i] = static_cast<std::uint32_t>(job_.casts.most(wants.numbers[i]));
            queries.limit[i] = infinity;
            const double rows = tuning::first_rows * (wants.most[i] + 1.0) * stretch() * stretch();
            const double density = density_near(job_.tree, origin);
            const double box = double{queries.high.x[i] - queries.low.x[i]} *
                               (queries.high.y[i] - queries.low.y[i]);
            if (box * density <= least_saving * rows) continue;
            const auto radius = static_cast<float>(std::sqrt(rows / (density * std::numbers::pi)));
            queries.limit[i] = radius * radius;
            wants.go_further |= std::uint64_t{1} << i;
            const Point<FloatEach>& anchor = queries.shapes.anchor;
            narrow_to(origin.x - anchor.x[i], radius, queries.low.x[i], queries.high.x[i]);
            narrow_to(origin.y - anchor.y[i], radius, queries.low.y[i], queries.high.y[i]);
        }
    }

    const TreeCasts& job_;
    HitWriter& writer_;
};

}  // namespace

void cast_nearest_first(const TreeCasts& job, HitSpan casts, HitWriter& writer) {
    NearestCaster(job, writer).answer(casts);
}

}  // namespace hitmask::detail
