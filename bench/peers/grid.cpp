// A scalar grid, rebuilt by counting sort, in which each row of cells is one contiguous run.
#include "harness.hpp"
#include "peers/broad_phase.hpp"

#include <bit>
#include <numeric>

namespace hitmask::bench {
namespace {

// An axis either ends with the map, or wraps around: then far-apart places share a cell, and a
// continent gets small cells without needing millions of them.
struct Axis {
    float origin;
    float cells_per_unit;
    float last_step;
    std::uint32_t cells;
    std::uint32_t wrap_mask;

    static Axis bounded(float origin, float cell_size, float cells) {
        return {origin, 1 / cell_size, cells - 1, static_cast<std::uint32_t>(cells), ~0U};
    }

    static Axis wrapping(float origin, float cell_size, std::uint32_t cells) {
        return {origin, 1 / cell_size, 0x1p30f, cells, cells - 1};
    }

    [[nodiscard]] std::uint32_t step(float position) const {
        const float steps = std::clamp((position - origin) * cells_per_unit, 0.0f, last_step);
        return static_cast<std::uint32_t>(static_cast<std::int32_t>(steps));
    }

    // The first and last step of a query, which goes around at most once.
    [[nodiscard]] std::pair<std::uint32_t, std::uint32_t> steps(float low, float high) const {
        const std::uint32_t first = step(low);
        return {first, std::min(step(high), first + cells - 1)};
    }
};

class Grid {
public:
    static constexpr bool holds_points = true;

    Grid(const Axis& x, const Axis& y) : x_(x), y_(y) {}

    void rebuild(const Census& census) {
        const Axis x = x_;
        const Axis y = y_;
        const std::size_t count = census.ordinary.size();
        cell_of_.resize(count);
        bodies_.resize(count);
        starts_.assign(std::size_t{x.cells} * y.cells + 2, 0);

        // Counts go two places up, so that the scatter leaves each cell's start in its own place.
        for (std::size_t index = 0; index < count; ++index) {
            const Body body = census.body(census.ordinary[index]);
            const std::uint32_t cell =
                (y.step(body.y) & y.wrap_mask) * x.cells + (x.step(body.x) & x.wrap_mask);
            cell_of_[index] = cell;
            ++starts_[cell + 2];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (std::size_t index = 0; index < count; ++index) {
            bodies_[starts_[cell_of_[index] + 1]++] = census.body(census.ordinary[index]);
        }
    }

    template <class Visit>
    void query(const Reach& reach, const Visit& visit) const {
        const auto [left, right] = x_.steps(reach.box.min.x, reach.box.max.x);
        const auto [bottom, top] = y_.steps(reach.box.min.y, reach.box.max.y);
        const std::uint32_t first = left & x_.wrap_mask;
        const std::uint32_t last = right & x_.wrap_mask;
        for (std::uint32_t step = bottom; step <= top; ++step) {
            const std::uint32_t* starts = &starts_[std::size_t{step & y_.wrap_mask} * x_.cells];
            if (first <= last) {
                visit_run(starts[first], starts[last + 1], visit);
            } else {
                visit_run(starts[first], starts[x_.cells], visit);
                visit_run(starts[0], starts[last + 1], visit);
            }
        }
    }

    // Tests each body against half of its neighborhood: the rest of its cell, the next cell, and
    // three in the next row. A cell must be as wide as any body, and an axis have three or more.
    std::size_t list_pairs(std::vector<Pair>& pairs) const {
        const Axis x = x_;
        const Axis y = y_;
        std::size_t count = 0;
        for (std::uint32_t index = 0; index < bodies_.size(); ++index) {
            const Body own = bodies_[index];
            if (pairs.size() < count + bodies_.size()) pairs.resize(2 * (count + bodies_.size()));
            Pair* end = &pairs[count];
            // A third of the candidates touch, so a branch here would be mispredicted all the time.
            const auto test = [&end, own](const Body& other) {
                const float dx = other.x - own.x;
                const float dy = other.y - own.y;
                const float reach = own.radius + other.radius;
                *end = {own.row, other.row};
                end += static_cast<std::size_t>(dx * dx + dy * dy <= reach * reach);
            };
            const std::uint32_t column = x.step(own.x) & x.wrap_mask;
            const std::uint32_t row = y.step(own.y) & y.wrap_mask;
            const std::uint32_t* here = &starts_[std::size_t{row} * x.cells];
            const std::uint32_t* above = row + 1 == y.cells ? starts_.data() : here + x.cells;
            if (column != 0 && column + 1 != x.cells) {
                visit_run(index + 1, here[column + 2], test);
                visit_run(above[column - 1], above[column + 2], test);
            } else {
                const std::uint32_t right = (column + 1) % x.cells;
                visit_run(index + 1, here[column + 1], test);
                visit_run(here[right], here[right + 1], test);
                for (const std::uint32_t cell : {(column + x.cells - 1) % x.cells, column, right})
                    visit_run(above[cell], above[cell + 1], test);
            }
            count = static_cast<std::size_t>(end - pairs.data());
        }
        return count;
    }

private:
    template <class Visit>
    void visit_run(std::uint32_t begin, std::uint32_t end, const Visit& visit) const {
        for (const Body& body : std::span(bodies_).subspan(begin, end - begin)) visit(body);
    }

    Axis x_;
    Axis y_;
    std::vector<std::uint32_t> cell_of_;
    std::vector<std::uint32_t> starts_;
    std::vector<Body> bodies_;
};

// Calls `add(settings, x, y)` for each way to lay cells of this size over the world.
template <class Add>
void for_each_layout(const Census& census, float size, Add add) {
    const auto [low, high] = census.map;
    const auto rows = static_cast<float>(census.table.rows);
    const std::uint32_t side = std::bit_ceil(static_cast<std::uint32_t>(std::sqrt(rows)) + 2);
    const std::string cells = "cells of " + case_name(size);
    const float across = std::floor((high.x - low.x) / size) + 1;
    const float up = std::floor((high.y - low.y) / size) + 1;
    if (across * up <= 16 * (rows + 1))
        add(cells, Axis::bounded(low.x, size, across), Axis::bounded(low.y, size, up));
    for (const std::uint32_t wrap : {side / 2, side}) {
        if (size > 15 || across * up <= static_cast<float>(wrap * wrap)) continue;
        add(cells + ", wrapping at " + case_name(wrap), Axis::wrapping(low.x, size, wrap),
            Axis::wrapping(low.y, size, wrap));
    }
}

}  // namespace

std::vector<Variant> grid_variants(const TickWorld& world) {
    const auto census = std::make_shared<const Census>(world.columns());
    std::vector<Variant> variants;
    for (const float size : {2.0f, 3.0f, 4.5f, 7.0f, 10.0f, 15.0f, 30.0f, 50.0f, 80.0f}) {
        for_each_layout(*census, size, [&](const std::string& settings, Axis x, Axis y) {
            variants.push_back(peer_variant<Grid>(settings, census, x, y));
        });
    }
    return variants;
}

std::vector<PairVariant> grid_pair_variants(const TickWorld& world) {
    const auto census = std::make_shared<const Census>(world.columns());
    std::vector<PairVariant> variants;
    // The least size leaves room for the rounding of positions.
    for (const float diameters : {1.01f, 1.25f, 1.5f, 2.0f}) {
        const float size = diameters * 2 * census->largest_ordinary_radius;
        for_each_layout(*census, size, [&](const std::string& settings, Axis x, Axis y) {
            const auto find = [census, grid = Grid(x, y), pairs = std::vector<Pair>()]() mutable {
                grid.rebuild(*census);
                const std::size_t count = grid.list_pairs(pairs);
                return std::span<const Pair>(pairs).first(count);
            };
            variants.push_back({"; " + settings, find});
        });
    }
    return variants;
}

}  // namespace hitmask::bench
