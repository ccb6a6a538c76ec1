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

}  // namespace

std::vector<Variant> grid_variants(const TickWorld& world) {
    const auto census = std::make_shared<const Census>(world.columns());
    const auto [low, high] = census->map;
    const auto rows = static_cast<float>(world.columns().rows);
    const std::uint32_t side = std::bit_ceil(static_cast<std::uint32_t>(std::sqrt(rows)) + 2);

    std::vector<Variant> variants;
    for (const float size : {2.0f, 3.0f, 4.5f, 7.0f, 10.0f, 15.0f, 30.0f, 50.0f, 80.0f}) {
        const std::string cells = "cells of " + case_name(size);
        const float across = std::floor((high.x - low.x) / size) + 1;
        const float up = std::floor((high.y - low.y) / size) + 1;
        if (across * up <= 16 * (rows + 1)) {
            variants.push_back(peer_variant<Grid>(cells, census, Axis::bounded(low.x, size, across),
                                                  Axis::bounded(low.y, size, up)));
        }
        for (const std::uint32_t wrap : {side / 2, side}) {
            if (size > 15 || across * up <= static_cast<float>(wrap * wrap)) continue;
            variants.push_back(peer_variant<Grid>(cells + ", wrapping at " + case_name(wrap),
                                                  census, Axis::wrapping(low.x, size, wrap),
                                                  Axis::wrapping(low.y, size, wrap)));
        }
    }
    return variants;
}

}  // namespace hitmask::bench
