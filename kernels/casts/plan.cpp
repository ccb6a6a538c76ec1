#include "casts/plan.hpp"

#include <algorithm>
#include <span>

#include "index/reach.hpp"
#include "index/sample.hpp"

namespace hitmask::detail {
namespace {

// Above so many casts for each row, marking them would cost too much if it then gained nothing.
constexpr double most_casts_per_row = 1.0 / 100;

// From so many casts on, a tree adds little even if each of them covers the world.
constexpr std::size_t many_casts = 200;

// A share is measured on about so many rows.
constexpr std::size_t sample_size = 64;

// In the time that a long scan of arrays takes to reject a row. Fitted to the benchmark on AVX2.
struct Costs {
    Costs(const CastTable& table, const Entities& entities)
        : casts(static_cast<double>(table.size())),
          rows(static_cast<double>(row_count(entities))),
          scan_row(Access::data(entities.x).layout == Layout::packed ? 1 : 2) {}

    // Every way tests the share of the rows that is `near` a cast, so that is left out. A short
    // scan rejects no row early.
    double scans(double near) const {
        return casts * (250 + (1 - near) * (rows * scan_row + 1.7 * std::min(rows, 1000.0)));
    }

    // Of the share of the rows that is `kept`. Each cache that they outgrow makes a row dearer.
    double tree(double kept) const {
        const double sorted = rows * kept;
        const double per_row = 20 + (sorted > 30'000 ? 7 : 0) + (sorted > 400'000 ? 18 : 0);
        return 2000 + sorted * per_row + casts * 550;
    }

    double marking() const { return 8000 + casts * 330; }
    double sifted_tree(double kept) const { return rows * 5 + tree(kept); }

    double casts, rows, scan_row;
};

double share(std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

// Rows larger than this are few enough to keep wherever they stand.
float radius_limit_of(std::span<const Record> sample) {
    const std::span<const Record> some = sample.first(std::min(sample.size(), sample_size));
    float largest = 0;
    float second = 0;
    for (const Record& record : some) {
        second = std::max(second, std::min(largest, record.radius));
        largest = std::max(largest, record.radius);
    }
    return second * 1.125F;
}

// Those of the good casts among the first `count`.
std::span<Box> find_boxes(const CastTable& casts, std::size_t count, float radius, Box* boxes) {
    std::size_t good = 0;
    for (std::size_t cast = 0; cast < count; ++cast) {
        ShapeData shape;
        casts.place(cast, shape);
        if (shape.status == Status::ok)
            boxes[good++] = reach_of(shape, false).box(radius * (1 + relative_padding));
    }
    return {boxes, good};
}

// The share of the rows in a typical box.
double share_near(std::span<const Box> boxes, std::span<const Record> sample) {
    const std::size_t pairs = std::min(boxes.size() * sample.size(), 4 * sample_size);
    std::size_t near = 0;
    for (std::size_t pair = 0, box = 0, row = 0; pair < pairs; ++pair) {
        const Vec2 center = {sample[row].x, sample[row].y};
        near += box_holds(boxes[box], {center, center}) ? 1U : 0U;
        box = box + 1 == boxes.size() ? 0 : box + 1;
        row = row + 1 == sample.size() ? 0 : row + 1;
    }
    return share(near, pairs);
}

}  // namespace

bool scans_are_surely_best(const CastTable& casts, const Entities& entities) {
    const Costs costs(casts, entities);
    return costs.scans(0) <= std::min(costs.tree(1), costs.marking() + costs.sifted_tree(0));
}

std::optional<Plan> make_plan(const CastTable& casts, const Entities& entities, const Run& discs,
                              ListStore& store) {
    const Costs costs(casts, entities);
    const bool may_sift = costs.casts <= costs.rows * most_casts_per_row &&
                          costs.marking() + costs.sifted_tree(0) < costs.tree(1);
    if (!may_sift && casts.size() >= many_casts) return Plan{};

    const std::size_t wanted = std::clamp<std::size_t>(discs.count / 64, 16, 4 * sample_size);
    const Sample sample =
        take_sample(discs, {store.tree.moved.data(), std::min(wanted, discs.count)});
    const float radius_limit = radius_limit_of(sample.records);
    const std::size_t placed = may_sift ? casts.size() : std::min<std::size_t>(casts.size(), 4);
    if (!store.boxes.grow(placed)) return std::nullopt;
    const std::span<const Box> boxes = find_boxes(casts, placed, radius_limit, store.boxes.data());
    if (boxes.empty() || sample.records.empty()) return Plan{};

    Plan plan;
    double least = costs.tree(1);
    if (may_sift) {
        if (!store.marks.reserve(Footprint::marks_for(casts.size()))) return std::nullopt;
        const Footprint footprint(boxes, radius_limit, store.marks.data());
        const double kept = share(footprint.count_kept(sample.records), sample.records.size()) *
                            share(sample.live_rows, discs.count);
        if (costs.sifted_tree(kept) < least) {
            least = costs.sifted_tree(kept);
            plan.footprint = footprint;
        }
    }
    plan.scans = costs.scans(share_near(boxes, sample.records)) < least;
    return plan;
}

}  // namespace hitmask::detail
