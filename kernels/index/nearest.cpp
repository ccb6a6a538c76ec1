// `nearest` without a shape, on an index, by branch and bound. The search goes outward from the
// point, strip by strip, while the remaining strips could hold a nearer row.
#include "index/nearest.hpp"

#include <hitmask/index.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "backends/dispatch.hpp"
#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "base/limits.hpp"
#include "base/tuning.hpp"
#include "index/search.hpp"
#include "index/snapshot.hpp"
#include "query/filter.hpp"
#include "query/top_k.hpp"
#include "shapes/shapes.hpp"

namespace hitmask {
namespace detail {
namespace {

// How far `value` lies outside [low, high].
double gap_to(double low, double high, double value) {
    return std::fabs(value - std::min(std::max(value, low), high));
}

// Converts a gap to a float whose square is finite. Only rounding can make it longer.
float as_gap(double gap) { return static_cast<float>(std::min<double>(gap, farthest_position)); }

// The least key of a record that is at least so far off along x and along y. It rounds as a
// record's key does, so it needs no padding, and can settle a tie.
Key least_key(double x, double y) { return key_of(distance_squared({}, as_gap(x), as_gap(y)), 0); }

// Offers the slots to `nearest`, and returns its new reach. Rows with a bad radius are dropped
// here, because the circle was tested against centers only.
float offer_good(const Records& records, const Filter& filter, std::span<const std::uint32_t> slots,
                 Nearest& nearest) {
    nearest.offer_if(slots, [&](std::uint32_t slot) {
        return filter.centers_only || records.radius[slot] >= 0;
    });
    return nearest.reach();
}

// Writes the slots of the listed records that are sought, and counts them.
std::size_t list_sought(const Sought& sought, Candidates& list, std::uint32_t* slots) {
    const Kernels& kernels = active_kernels();
    const Records& records = sought.tree.records;
    if (sought.shape != nullptr) {
        kernels.test_blocks[static_cast<std::size_t>(sought.shape->kind)](
            *sought.shape, records, sought.filter.centers_only, list);
    }
    std::size_t count = kernels.list_blocks(list, nullptr, slots);
    if (sought.shape != nullptr && sought.shape->is_volume != 0)
        count = keep_in_volume(*sought.shape, sought.columns, sought.filter.centers_only,
                               {slots, count});
    for (const Filter* const filter : {sought.first_filter, &sought.filter}) {
        if (filter != nullptr && drops_rows(*filter))
            count = filter_list(*filter, sought.columns, {slots, count}, records.row);
    }
    return count;
}

// The fallback: searches a circle like any large shape, and shrinks it as nearer rows are found.
// With sight, it leaves out the cells that lie beyond the viewer's horizon.
HITMASK_NOINLINE void search_circle(const Snapshot& snapshot, Vec2 from, float radius,
                                    const Filter& filter, Nearest& nearest) {
    ShapeData circle = {};
    circle.anchor = from;
    circle.facing = {1, 0};
    circle.outer = radius;
    auto offer = [&](std::span<const std::uint32_t> slots) {
        circle.outer = std::min(radius, offer_good(snapshot.tree.records, filter, slots, nearest));
    };
    const std::optional<Horizon> horizon =
        horizon_for({snapshot.tree, snapshot.entities, filter, &circle});
    search_widely({active_kernels(), snapshot.tree, snapshot.entities, circle, filter,
                   /*by_slot=*/true, /*centers_only=*/true},
                  Sink(offer), horizon ? &*horizon : nullptr);
}

// NOLINTBEGIN(misc-no-recursion): as deep as the tree, which has few levels.
class OutwardSearch {
public:
    OutwardSearch(const Sought& sought, Vec2 from, Nearest& nearest)
        : sought_(sought), records_(sought.tree.records), from_(from), nearest_(nearest) {
        circle_.kind = Kind::circle;
        circle_.anchor = from;
        circle_.outer = infinity;
        // NOLINTNEXTLINE(clang-analyzer-optin.cplusplus.UninitializedObject): the rest is unread.
        list_.count = 0;
    }

    bool run(std::size_t room) {
        const Grid& root = sought_.tree.root();
        if (drops_rows(sought_.filter) || sought_.shape != nullptr)
            blocks_left_ = tuning::outward_blocks + root.end / tuning::records_per_outward_block +
                           std::min<std::size_t>(room, root.end);
        visit(root);
        return blocks_left_ != 0;
    }

private:
    void visit(const Grid& grid) {
        if (grid.first != grid.first_oversized) visit_strips(grid);
        if (grid.first_oversized != grid.end) visit_cell(grid, {grid.first_oversized, grid.end}, 0);
    }

    // Consecutive strips, leading away from the point.
    struct Strips {
        std::uint32_t first, count;
        std::uint32_t step;  // One, or minus one.
        double gap;          // A lower bound on the distance in y to the first. It may be negative.
    };

    HITMASK_NOINLINE void visit_strips(const Grid& grid) {
        const auto& [low, high] = grid.centers;
        const double across = gap_to(low.x, high.x, from_.x);
        const double up = gap_to(low.y, high.y, from_.y);
        if (least_key(across, up) >= bound_) return;

        const LineEdges strips(grid.map.y, low.y, high.y);
        const std::uint32_t home = line_at(from_.y, grid.map.y);
        const std::uint32_t guess = likeliest_strip(grid, strips, home);
        walk_along(grid, guess, gap_to(strips.low(guess), strips.high(guess), from_.y));
        if (guess != home) list_chords(grid, {home, 1, 1, up}, guess);
        for (Lines done = {home, home};;) {
            const auto half_height =
                std::sqrt(half_chord_squared(Float(circle_.outer), Float(as_gap(across))).value);
            const std::uint32_t lowest = line_at(from_.y - half_height, grid.map.y);
            const std::uint32_t highest = line_at(from_.y + half_height, grid.map.y);
            const std::uint32_t below =
                std::min(done.first - std::min(done.first, lowest), max_cuts);
            const std::uint32_t above = std::min(highest - std::min(highest, done.last), max_cuts);
            if (below != 0)
                list_chords(grid,
                            {done.first - 1, below, ~0U, from_.y - strips.high(done.first - 1)},
                            guess);
            if (above != 0)
                list_chords(grid, {done.last + 1, above, 1, strips.low(done.last + 1) - from_.y},
                            guess);
            offer_list();
            if (std::max(below, above) < max_cuts) return;
            done = {done.first - below, done.last + above};
        }
    }

    // Guesses which strip holds the nearest row. From a distant point, each strip in turn could
    // hold a slightly nearer row and be searched; a good first guess rules most of them out.
    std::uint32_t likeliest_strip(const Grid& grid, const LineEdges& strips,
                                  std::uint32_t home) const {
        const std::uint32_t column = line_at(from_.x, grid.map.x);
        const auto to_neighbors = [&](std::uint32_t strip) {
            const std::uint32_t next = slots_of(grid, {column, column}, strip).first;
            const std::uint32_t left = std::max(next, grid.first + 1) - 1;
            const std::uint32_t right = std::min(next, grid.first_oversized - 1);
            return std::min(distance_squared(from_, records_.x[left], records_.y[left]),
                            distance_squared(from_, records_.x[right], records_.y[right]));
        };
        std::uint32_t best = home;
        float least = to_neighbors(home);
        if (std::min(least, square(circle_.outer)) < square(2 * strips.step())) return home;
        for (std::uint32_t strip = 0; strip <= strips.last(); strip += 1 + strips.last() / 12) {
            const float distance = to_neighbors(strip);
            best = distance < least ? strip : best;
            least = std::min(least, distance);
        }
        return best;
    }

    // Lists each strip's records within the circle, skipping the strip that is already `searched`.
    void list_chords(const Grid& grid, const Strips& strips, std::uint32_t searched) {
        const Cuts cuts = {.center = from_.x,
                           .radius = circle_.outer,
                           .first_gap = as_gap(strips.gap),
                           .spacing = (1 - relative_padding) / grid.map.y.lines_per_unit,
                           .count = strips.count};
        Chords chords;
        kernels_.find_chords(grid.map.x, cuts, chords);
        for (std::uint32_t i = 0, strip = strips.first; i < strips.count;
             ++i, strip += strips.step) {
            if (strip == searched) continue;
            const Slots chord = slots_of(grid, {chords.first[i], chords.last[i]}, strip);
            if (chord.count() <= short_run) {
                add_run(chord);
            } else {
                walk_along(grid, strip, std::max(strips.gap + double{cuts.spacing} * i, 0.0));
            }
        }
    }

    // Searches outward along one strip, at a distance `up` in y. It steps by records and not by
    // cells, so empty cells cost nothing.
    HITMASK_NOINLINE void walk_along(const Grid& grid, std::uint32_t strip, double up) {
        const LineEdges columns(grid.map.x, grid.centers.min.x, grid.centers.max.x);
        const double to_grid = gap_to(grid.centers.min.x, grid.centers.max.x, from_.x);
        const auto column_of = [&](std::uint32_t slot) {
            return line_at(records_.x[slot], grid.map.x);
        };
        const std::uint32_t* const starts = grid.starts + std::size_t{strip} * grid.map.pitch;
        const std::uint32_t home = starts[line_at(from_.x, grid.map.x)];
        for (Slots done = {home, home};;) {
            const bool has_left = done.first > starts[0];
            const bool has_right = done.end < starts[grid.map.pitch];
            const std::uint32_t left = has_left ? column_of(done.first - 1) : 0;
            const std::uint32_t right = has_right ? column_of(done.end) : 0;
            const double to_left = has_left ? from_.x - columns.high(left) : endless;
            const double to_right = has_right ? columns.low(right) - from_.x : endless;
            const double across = std::max(std::min(to_left, to_right), to_grid);
            const Key least = least_key(across, up);
            if (least >= bound_ || across == endless) return;

            if (to_left < to_right) {
                const std::uint32_t first = starts[left];
                visit_cell(grid, {first, std::exchange(done.first, first)}, least);
            } else {
                const std::uint32_t end = starts[right + 1];
                visit_cell(grid, {std::exchange(done.end, end), end}, least);
            }
        }
    }

    // Searches a cell whose keys are at least `least`. Unless it has a child, its records are in
    // the order of their rows, so once one would lose even at that distance, all the rest do. That
    // ends the search of a pile after its first few.
    HITMASK_NOINLINE void visit_cell(const Grid& grid, Slots cell, Key least) {
        const auto offer_run = [&](Slots run) {
            while (run.count() != 0 && (least | records_.row[run.first]) < bound_) {
                const std::uint32_t end = run.first + std::min(run.count(), short_run);
                add_run({std::exchange(run.first, end), end});
                offer_list();
            }
        };
        split_run(sought_.tree, grid, cell, offer_run, [this](const Grid& child) { visit(child); });
    }

    void add_run(Slots run) {
        if (is_full(list_)) offer_list();
        add_short_run(list_, run.first, run.count());
    }

    // Offers the listed records that are in the circle, and shrinks it.
    HITMASK_NOINLINE void offer_list() {
        if (list_.count == 0) return;
        kernels_.test_blocks[static_cast<std::size_t>(Kind::circle)](circle_, records_, true,
                                                                     list_);
        std::uint32_t slots[list_room_for_hits];
        const std::span near(slots, list_sought(sought_, list_, slots));
        blocks_left_ -= std::min(blocks_left_, std::exchange(list_.count, 0));
        if (!near.empty()) {
            circle_.outer = offer_good(records_, sought_.filter, near, nearest_);
            bound_ = nearest_.bound();
        }
        if (blocks_left_ == 0) {  // Gives up: nothing is in reach any more.
            circle_.outer = 0;
            bound_ = 0;
        }
    }

    const Kernels& kernels_ = active_kernels();
    const Sought& sought_;
    const Records& records_;
    const Vec2 from_;
    Nearest& nearest_;
    Key bound_ = UINT64_MAX;  // That of the worst row in a full heap. Only a lower key is kept.
    ShapeData circle_;        // Holds all rows that may be nearer. Only what its test reads is set.
    Candidates list_;
    std::size_t blocks_left_ = SIZE_MAX;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

bool search_outward(const Sought& sought, Vec2 from, std::size_t room, Nearest& nearest) {
    return OutwardSearch(sought, from, nearest).run(room);
}

// It counts the lines in a sample of the records.
HITMASK_NOINLINE std::optional<Horizon> horizon_for(const Sought& sought) {
    constexpr std::uint32_t blocks = 32;
    const std::uint32_t records = sought.tree.root().end;
    if (!tests_sight(sought.filter) || records < tuning::least_rays * tuning::records_per_ray)
        return std::nullopt;
    Candidates sample;
    sample.count = 0;
    for (std::uint32_t i = 0; i < blocks; ++i)
        add_short_run(sample, records / blocks * i, block_size);
    Filter blind = sought.filter;
    blind.sight = {};
    std::uint32_t slots[list_room_for_hits];
    const std::size_t lines =
        list_sought({sought.tree, sought.columns, blind, sought.shape, sought.first_filter}, sample,
                    slots) *
        (records / (blocks * block_size));
    const std::size_t rays = lines / tuning::records_per_ray;
    if (rays < tuning::least_rays) return std::nullopt;
    return std::optional<Horizon>(std::in_place, sought.filter, rays);
}

}  // namespace detail

Result nearest(const Index& index, Vec2 from, std::span<std::uint32_t> rows,
               const Filter& filter) noexcept {
    using namespace detail;
    const Status status = first_error(check_index(index, filter), check_point(from));
    if (status != Status::ok || rows.empty()) return {status};
    const Snapshot& snapshot = *Access::data(index);
    Nearest nearest(rows, by_distance(from, snapshot.tree));
    if (!search_outward({snapshot.tree, snapshot.entities, filter}, from, rows.size(), nearest)) {
        const float radius = nearest.reach();
        nearest.clear();
        search_circle(snapshot, from, radius, filter, nearest);
    }
    return nearest.result();
}

}  // namespace hitmask
