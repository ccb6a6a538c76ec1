// Fits a grid to some rows, so that the user has nothing to tune.
#include "index/build.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>

#include "base/limits.hpp"
#include "base/tuning.hpp"
#include "index/tree.hpp"

namespace hitmask::detail {

// Stratified sampling: one live row from each equal share of the table. The offset within a share
// varies, so that a periodic table cannot bias the sample.
Sample take_sample(const Run& discs, std::span<Record> room) {
    const std::size_t shares = std::min(room.size(), discs.count);
    if (shares == 0) return {};
    const std::size_t share = discs.count / shares;
    const std::size_t spare = discs.count % shares;
    std::size_t count = 0;
    std::size_t rows_tried = 0;  // Shares without a live row, like a pool's free end, do not count.
    for (std::size_t i = 0; i < shares; ++i) {
        const std::size_t first = i * share + std::min(i, spare);
        const auto scatter = static_cast<std::uint32_t>(i * 0x9E37'79B9U);
        auto offset = static_cast<std::size_t>(std::uint64_t{scatter} * share >> 32);
        for (std::size_t tries = 1; tries <= share; ++tries) {
            const std::size_t row = first + offset;
            offset = offset + 1 == share ? 0 : offset + 1;
            const float x = discs.x[row];
            const float y = discs.y[row];
            if (!is_finite(x) || !is_finite(y)) continue;
            const float radius = discs.radius[row];
            room[count++] = {x, y, is_good_size(radius, max_magnitude_bits) ? radius : 0, 0};
            rows_tried += tries;
            break;
        }
    }
    if (count == 0) return {};
    const std::uint64_t in_live_shares = std::uint64_t{discs.count} * count / shares;
    return {room.first(count), static_cast<std::size_t>(in_live_shares * count / rows_tried)};
}

namespace {

// The most lines on an axis. With more, float rounding would shift a line noticeably.
constexpr double max_lines = 0x1p18;

// The least extent of an axis. Its reciprocal must fit a float, and flush-to-zero must not matter.
constexpr double least_extent = 1e-20;

// The median of nine evenly spaced radii. `radius_at(i)` is the radius of row `i` of `count`.
template <class RadiusAt>
float typical_radius(std::size_t count, RadiusAt radius_at) {
    if (count == 0) return 0;
    std::array<float, 9> radii;
    for (std::size_t i = 0; i < radii.size(); ++i) {
        const float radius = radius_at(count / radii.size() * i);
        radii[i] = radius > 0 ? radius : 0;
    }
    // Finds the median by counting the smaller radii, which needs no branch.
    float median = 0;
    for (const float radius : radii) {
        const auto below =
            std::ranges::count_if(radii, [=](float other) { return other < radius; });
        median = std::max(median, below <= std::ssize(radii) / 2 ? radius : 0);
    }
    return median;
}

Axis axis_over(float low, float high) {
    low = std::clamp(low, -farthest_position, farthest_position);
    high = std::clamp(high, -farthest_position, farthest_position);
    return {low, double{high} - low < least_extent ? low : high, 1};
}

// Sets the axis's scale, and returns its number of lines: one, if the axis has no extent.
double cut_into_lines(Axis& axis, double wanted, double most) {
    if (axis.high == axis.low) return 1;
    const double lines = std::floor(std::clamp(wanted, 1.0, std::min(most, max_lines)));
    // The scale is slightly small, so that `high` lies in the last line and not after it.
    axis.lines_per_unit = static_cast<float>(lines * (1 - 1e-6) / (double{axis.high} - axis.low));
    return lines;
}

GridMap map_over(const Box& box, std::size_t max_cells, float typical_radius) {
    Axis x = axis_over(box.min.x, box.max.x);
    Axis y = axis_over(box.min.y, box.max.y);
    const double width = double{x.high} - x.low;
    const double height = double{y.high} - y.low;
    const auto cells = static_cast<double>(std::min<std::size_t>(max_cells, 1U << 30));
    const double even_strips =
        width == 0 ? cells : std::sqrt(cells * height / (width * tuning::height_per_width)) + 0.5;
    const double strips = cut_into_lines(y, even_strips, cells);
    const double columns = cut_into_lines(x, cells / strips, cells);

    // Every search is padded by the largest radius. Up to a cell's width, that costs little.
    const double cell_width = width == 0 ? height / strips : width / columns;
    return {.x = x,
            .y = y,
            .pitch = static_cast<std::uint32_t>(columns),
            .cell_count = static_cast<std::uint32_t>(columns * strips),
            .wrap_mask = ~0U,
            .radius_limit = std::max(3 * typical_radius, static_cast<float>(cell_width))};
}

// A box around the sample without the furthest row on each side, which may be an outlier. Rows
// outside the box go to the outermost cells.
Box box_around_most(std::span<const Record> sample) {
    if (sample.size() < 3) return {};
    return {{-second_largest(sample, [](const Record& record) { return -record.x; }),
             -second_largest(sample, [](const Record& record) { return -record.y; })},
            {second_largest(sample, [](const Record& record) { return record.x; }),
             second_largest(sample, [](const Record& record) { return record.y; })}};
}

// The percentage of sampled rows that share a cell with another. Each stands for so many rows that
// such a cell is likely to be crowded.
std::size_t percent_crowded(std::span<Record> sample, const GridMap& map, std::uint32_t* counts) {
    for (Record& record : sample) {
        record.row = cell_at({record.x, record.y}, map);
        counts[record.row] = 0;
    }
    for (const Record& record : sample) ++counts[record.row];
    std::size_t sharing = 0;
    for (const Record& record : sample) sharing += counts[record.row] > 1 ? 1U : 0U;
    return 100 * sharing / sample.size();
}

}  // namespace

GridMap fit_root(const Run& discs, Record* records, std::uint32_t* counts) {
    // A sample of twice the square root of the rows leaves about one row's spacing outside the box.
    const auto size = static_cast<std::size_t>(2 * std::sqrt(static_cast<double>(discs.count)));
    const Sample sample = take_sample(discs, {records, std::min(size, discs.count)});
    const Box box = box_around_most(sample.records);
    const float radius = typical_radius(sample.records.size(),
                                        [&](std::size_t i) { return sample.records[i].radius; });
    const GridMap even = map_over(box, cells_for(sample.live_rows), radius);
    if (sample.live_rows <= std::size_t{8} * tuning::crowd ||
        percent_crowded(sample.records, even, counts) < tuning::percent_crowded_for_fine)
        return even;

    // With finer cells, some crowds need no child grid. If nearly all need one anyway, the root
    // only has to separate them, and should be cheap to sort.
    const GridMap fine = map_over(box, sample.live_rows, radius);
    if (percent_crowded(sample.records, fine, counts) < tuning::percent_crowded_for_coarse)
        return fine;
    return even.cell_count + extra_cells <= tuning::max_buckets
               ? even
               : map_over(box, tuning::max_buckets - extra_cells, radius);
}

GridMap fit_child(const Kernels& kernels, const Run& discs) {
    return map_over(for_rows(kernels, discs.count).box_around(discs.x, discs.y, discs.count),
                    cells_for(discs.count),
                    typical_radius(discs.count, [&](std::size_t i) { return discs.radius[i]; }));
}

}  // namespace hitmask::detail
