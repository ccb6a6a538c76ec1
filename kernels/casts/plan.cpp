#include "casts/plan.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "base/tuning.hpp"
#include "casts/cast_lanes.hpp"
#include "index/batch.hpp"
#include "index/build.hpp"
#include "index/walk.hpp"

namespace hitmask::detail {
namespace {

// The approximate number of rows from which a proportion is estimated.
constexpr std::size_t sample_size = 64;

// The cost of each strategy, fitted to the benchmark. The unit is the time that a long scan of
// arrays takes to cull one row.
struct Costs {
    Costs(const CastTable& table, const Entities& entities)
        : casts(static_cast<double>(table.size())),
          rows(static_cast<double>(row_count(entities))),
          scan_row(is_array(data_of(entities.x)) ? 1 : 2) {}

    // A scan per cast. The fraction `near` of the rows is left out, since every strategy tests
    // those.
    double scans(double near) const { return casts * (900 + (1 - near) * rows * scan_row); }

    // A tree of the fraction `kept` of the rows. A row costs more for each cache that they outgrow.
    double tree(double kept) const {
        const double sorted = rows * kept;
        const double per_row = 13 + (sorted > 30'000 ? 4 : 0) + (sorted > 400'000 ? 18 : 0);
        return 10'000 + sorted * per_row + casts * 350;
    }

    double culled_tree(double kept) const { return rows * 4 + tree(kept); }

    // A culled tree and the marking of its grid, assuming casts of ordinary size.
    double ordinary_culling() const {
        return 6000 + casts * 240 +
               culled_tree(std::min(casts * tuning::rows_per_cast / (rows + 1), 1.0));
    }

    // Whether scans could beat this cost by enough to be worth a look at the casts' sizes.
    bool may_scan(double other) const { return scans(0) < 3 * other; }

    double casts, rows, scan_row;
};

double share(std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

// A radius that so few rows exceed that culling can keep them all, wherever they are.
float radius_limit_of(std::span<const Record> sample) {
    const auto radius_of = [](const Record& record) { return record.radius; };
    const std::size_t step = 1 + sample.size() / sample_size;
    return std::max(0.0F, second_largest(sample, radius_of, step)) * 1.125F;
}

// Writes the bounding box of each valid cast, padded by `radius`.
HITMASK_NOINLINE std::span<Box> find_boxes(const Kernels& kernels, const CastTable& casts,
                                           float radius, Box* boxes) {
    std::size_t good = 0;
    const auto add = [&](const Reach& reach) {
        boxes[good++] = reach.box(radius * (1 + relative_padding));
    };
    Queries queries = {};
    Volume<FloatEach> volumes;
    CastLanes lanes(kernels, casts, queries, volumes);
    const auto add_batch = [&] {
        for (std::size_t i = 0; i < queries.count; ++i) add(reach_of(queries, i, false));
    };
    for (std::size_t first = 0; first < casts.size(); first += tuning::casts_in_cache) {
        std::uint32_t room[tuning::casts_in_cache];
        const std::span some(room, std::min(tuning::casts_in_cache, casts.size() - first));
        std::iota(some.begin(), some.end(), static_cast<std::uint32_t>(first));
        for (const std::uint32_t cast : lanes.run(some, add_batch)) {
            const Shape shape = casts.shape(cast);
            if (shape.status() == Status::ok) add(reach_of(Access::data(shape), false));
        }
    }
    return {boxes, good};
}

// Estimates the fraction of the rows that a typical cast tests: those in its oriented bounds.
double share_near(const CastTable& casts, std::span<const Record> sample) {
    constexpr std::size_t most = 16;  // The most casts to try, and the rows tried for each.
    const std::size_t tries = std::min(casts.size() / 4 + 1, most);
    std::size_t near = 0;
    for (std::size_t i = 0; i < tries; ++i) {
        const Shape placed = casts.shape(casts.size() * (2 * i + 1) / (2 * tries));
        const ShapeData& shape = Access::data(placed);
        if (shape.status != Status::ok) continue;
        const Box box = facing_aligned_bounds(shape);
        const Precise back = {shape.facing.x, -shape.facing.y};
        for (std::size_t k = 0; k < most; ++k) {
            const Record& record = sample[(k * most + i) * sample.size() / (most * most)];
            const Precise at = turned(precise({record.x, record.y}) - precise(shape.anchor), back);
            near += at.x >= box.min.x && at.x <= box.max.x && at.y >= box.min.y && at.y <= box.max.y
                        ? 1U
                        : 0U;
        }
    }
    return share(near, tries * most);
}

}  // namespace

bool scans_are_surely_best(const CastTable& casts, const Entities& entities) {
    const Costs costs(casts, entities);
    return costs.scans(0) <= std::min(costs.tree(1), costs.ordinary_culling());
}

std::optional<Plan> make_plan(const Kernels& kernels, const CastTable& casts,
                              const Entities& entities, const Run& discs, ListStore& store) {
    const Costs costs(casts, entities);
    const bool may_cull = costs.ordinary_culling() < costs.tree(1);
    if (!may_cull && !costs.may_scan(costs.tree(1))) return Plan{};

    const std::size_t wanted = std::clamp<std::size_t>(discs.count / 64, 16, 4 * sample_size);
    const Sample sample =
        take_sample(discs, {store.tree.moved.data(), std::min(wanted, discs.count)});
    if (sample.records.empty()) return Plan{};

    Plan plan;
    double least = costs.tree(1);
    if (may_cull) {
        if (!store.boxes.grow(casts.size()) ||
            !store.marks.reserve(CullGrid::marks_for(casts.size())))
            return std::nullopt;
        const float radius_limit = radius_limit_of(sample.records);
        const std::span<const Box> boxes =
            find_boxes(kernels, casts, radius_limit, store.boxes.data());
        if (boxes.empty()) return Plan{.scans = true};
        const CullGrid cull_grid(boxes, radius_limit, store.marks.data());
        const double kept = share(cull_grid.count_kept(sample.records), sample.records.size()) *
                            share(sample.live_rows, discs.count);
        if (costs.culled_tree(kept) < least) {
            least = costs.culled_tree(kept);
            plan.cull_grid = cull_grid;
        }
    }
    plan.scans = costs.may_scan(least) && costs.scans(share_near(casts, sample.records)) < least;
    return plan;
}

}  // namespace hitmask::detail
