// The textbook's branching loops, and the portable loop that only reads.
#include "baselines/baselines.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace hitmask::bench {
namespace {

inline bool touches(const Disc& disc, float x, float y, float radius) {
    const float dx = x - disc.x;
    const float dy = y - disc.y;
    const float reach = disc.radius + radius;
    return dx * dx + dy * dy <= reach * reach;
}

inline bool touches(const Slab& slab, float x, float y, float radius) {
    const Pose& pose = slab.pose;
    const float dx = x - pose.x;
    const float dy = y - pose.y;
    // Across first: the narrow side rejects more.
    const float past_side = std::abs(dy * pose.axis_x - dx * pose.axis_y) - slab.half_width;
    if (past_side > radius) return false;
    const float past_end = std::abs(dx * pose.axis_x + dy * pose.axis_y) - slab.half_length;
    if (past_end > radius) return false;
    if (past_side <= 0 || past_end <= 0) return true;
    return past_side * past_side + past_end * past_end <= radius * radius;
}

inline bool touches(const Fan& fan, float x, float y, float radius) {
    const Pose& pose = fan.pose;
    if (!touches(Disc{pose.x, pose.y, fan.range}, x, y, radius)) return false;
    const float dx = x - pose.x;
    const float dy = y - pose.y;
    const float along = dx * pose.axis_x + dy * pose.axis_y;
    const float aside = std::abs(dy * pose.axis_x - dx * pose.axis_y);
    const float past_edge = aside * fan.cos_half - along * fan.sin_half;
    if (past_edge <= 0) return true;
    if (past_edge > radius) return false;
    const float along_edge = along * fan.cos_half + aside * fan.sin_half;
    const float past_end = along_edge - std::clamp(along_edge, 0.0f, fan.range);
    return past_edge * past_edge + past_end * past_end <= radius * radius;
}

template <class Figure>
std::size_t scan_rows(const Figure shape, const Columns table, std::uint32_t* rows) {
    std::size_t count = 0;
    for (std::size_t row = 0; row < table.rows; ++row) {
        if (touches(shape, table.x[row], table.y[row], table.radius[row])) {
            rows[count++] = static_cast<std::uint32_t>(row);
        }
    }
    return count;
}

template <class Row>
float radius_of(const Row& /*row*/) {
    return ecs_radius;
}

template <class Number>
float radius_of(const Unit<Number>& row) {
    return static_cast<float>(row.radius);
}

}  // namespace

std::size_t textbook::scan(const Disc& shape, const Columns& table, std::uint32_t* rows) {
    return scan_rows(shape, table, rows);
}

std::size_t textbook::scan(const Slab& shape, const Columns& table, std::uint32_t* rows) {
    return scan_rows(shape, table, rows);
}

std::size_t textbook::scan(const Fan& shape, const Columns& table, std::uint32_t* rows) {
    return scan_rows(shape, table, rows);
}

template <class Figure, class Row>
std::size_t textbook::scan(const Figure& shape, const Row* table, std::size_t count,
                           std::uint32_t* rows) {
    const Figure own = shape;
    std::size_t found = 0;
    for (std::size_t row = 0; row < count; ++row) {
        if (touches(own, static_cast<float>(table[row].x), static_cast<float>(table[row].y),
                    radius_of(table[row]))) {
            rows[found++] = static_cast<std::uint32_t>(row);
        }
    }
    return found;
}

#define HITMASK_BENCH_LOOPS(Row)                                                               \
    template std::size_t textbook::scan(const Disc&, const Row*, std::size_t, std::uint32_t*); \
    template std::size_t textbook::scan(const Slab&, const Row*, std::size_t, std::uint32_t*); \
    template std::size_t textbook::scan(const Fan&, const Row*, std::size_t, std::uint32_t*)
HITMASK_BENCH_LOOPS(Unit<float>);
HITMASK_BENCH_LOOPS(Unit<double>);
HITMASK_BENCH_LOOPS(Unit<std::int32_t>);
HITMASK_BENCH_LOOPS(Transform32);
HITMASK_BENCH_LOOPS(Transform40);
HITMASK_BENCH_LOOPS(Transform64);
HITMASK_BENCH_LOOPS(Matrix64);
HITMASK_BENCH_LOOPS(Doubles);
HITMASK_BENCH_LOOPS(Integers);

std::uint32_t read_only::portable(const Columns& table) {
    // Four independent 128-bit accumulators, once the compiler has made SSE2 or NEON of this.
    std::array<std::uint32_t, 16> lanes = {};
    for (std::size_t row = 0; row < table.rows; row += lanes.size()) {
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            lanes[lane] |= std::bit_cast<std::uint32_t>(table.x[row + lane]) |
                           std::bit_cast<std::uint32_t>(table.y[row + lane]) |
                           std::bit_cast<std::uint32_t>(table.radius[row + lane]);
        }
    }
    std::uint32_t all = 0;
    for (const std::uint32_t lane : lanes) all |= lane;
    return all;
}

}  // namespace hitmask::bench
