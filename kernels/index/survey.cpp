#include "index/survey.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>
#include <span>

#include "base/assert.hpp"
#include "base/limits.hpp"

namespace hitmask::detail {
namespace {

// In units of the typical distance between neighbors. A strip costs a look-up and half a vector of
// waste, so strips are tall; a column costs only its entry, so columns are narrow.
constexpr double strip_height = 4.5;
constexpr double column_width = 1.3;

// So few rows are tested sooner than looked up.
constexpr std::size_t one_cell_rows = 32;

constexpr std::size_t probe_count = 31;
constexpr int max_cell_bits = 28;

struct Lattice {
    std::uint32_t pitch;
    std::uint32_t distinct_cells;
};

// The largest box that is sure to have no two cells on one entry. Strips `k` apart share entries
// `k * pitch % cells` columns apart, and Euclid's algorithm visits each `k` that sets a new low.
constexpr std::uint64_t distinct_cells(std::uint64_t cells, std::uint64_t pitch) {
    std::uint64_t least = cells;
    std::uint64_t strips[2] = {0, 1};
    std::uint64_t columns[2] = {cells, pitch};
    while (columns[1] != 0) {
        least = std::min(least, (strips[1] + 1) * (columns[1] + 1) - 1);
        const std::uint64_t next_strips = strips[0] + columns[0] / columns[1] * strips[1];
        const std::uint64_t next_columns = columns[0] % columns[1];
        strips[0] = strips[1];
        columns[0] = columns[1];
        strips[1] = next_strips;
        columns[1] = next_columns;
    }
    return least;
}

// For each table size, the best odd pitch near its golden section, where multiples spread the most
// evenly: a world of any proportions then folds onto the table with little overlap.
constexpr std::array<Lattice, max_cell_bits + 1> lattices = [] {
    std::array<Lattice, max_cell_bits + 1> best = {};
    for (std::size_t bits = 0; bits < best.size(); ++bits) {
        const std::uint64_t cells = std::uint64_t{1} << bits;
        const auto golden =
            static_cast<std::uint64_t>(static_cast<double>(cells) / std::numbers::phi);
        for (std::uint64_t step = 0; step < 96; step += 2) {
            const std::uint64_t pitch = ((golden | 1) + step) % cells;
            const std::uint64_t distinct = distinct_cells(cells, pitch);
            if (distinct <= best[bits].distinct_cells) continue;
            best[bits] = {static_cast<std::uint32_t>(pitch), static_cast<std::uint32_t>(distinct)};
        }
    }
    return best;
}();

// One row in 32 puts a sampled row's nearest sampled neighbor about a cast away.
std::size_t sample_size(std::size_t rows) {
    return std::min(rows, std::clamp<std::size_t>(rows / 32, 64, 8192));
}

struct Sample {
    float* x;
    float* y;
    float* radius;
    std::size_t count = 0;
    double share_of_live = 0;  // About how much of the live rows it holds.
};

// A live row from each equal share of the table. The place within a share varies, so that a table
// with a period cannot hide behind it.
Sample take_sample(const Run& discs, float* scratch) {
    const std::size_t shares = sample_size(discs.count);
    const std::size_t share = discs.count / shares;
    const std::size_t spare = discs.count % shares;
    const std::size_t room = shares + max_width;
    Sample sample = {scratch, scratch + room, scratch + 2 * room};
    std::size_t rows_tried = 0;  // Only in shares with a live row: a pool's free end says nothing.
    for (std::size_t i = 0; i < shares; ++i) {
        const std::size_t first = i * share + std::min(i, spare);
        const auto scatter = static_cast<std::uint32_t>(i * 0x9E37'79B9U);
        auto offset = static_cast<std::size_t>(std::uint64_t{scatter} * share >> 32);
        for (std::size_t tries = 1; tries <= share; ++tries) {
            const std::size_t row = first + offset;
            offset = offset + 1 == share ? 0 : offset + 1;
            const bool alive = std::fabs(discs.x[row]) < farthest_position &&
                               std::fabs(discs.y[row]) < farthest_position;
            if (!alive) continue;
            sample.x[sample.count] = discs.x[row];
            sample.y[sample.count] = discs.y[row];
            sample.radius[sample.count++] = discs.radius[row];
            rows_tried += tries;
            break;
        }
    }
    std::fill_n(sample.x + sample.count, max_width, not_a_number);
    std::fill_n(sample.y + sample.count, max_width, not_a_number);
    if (sample.count != 0) {
        const auto ratio = [](std::size_t a, std::size_t b) {
            return static_cast<double>(a) / static_cast<double>(b);
        };
        sample.share_of_live = ratio(rows_tried, sample.count) * ratio(shares, discs.count);
    }
    return sample;
}

// What was measured at some rows of the sample.
class Probes {
public:
    bool empty() const { return count_ == 0; }
    void add(float value) { values_[count_++] = value; }

    // Zero if there are none.
    double median() {
        if (empty()) return 0;
        const std::span<float> values = std::span(values_).first(count_);
        std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
        return values[count_ / 2];
    }

    template <class Probe>
    static void spread_over(const Sample& sample, Probe probe) {
        const std::size_t probes = std::min(probe_count, sample.count);
        for (std::size_t i = 0; i < probes; ++i) probe(i * sample.count / probes);
    }

private:
    std::array<float, probe_count> values_ = {};
    std::size_t count_ = 0;
};

double typical_radius(const Sample& sample) {
    Probes radii;
    Probes::spread_over(sample, [&](std::size_t i) {
        radii.add(is_good_size(sample.radius[i], max_magnitude_bits) ? sample.radius[i] : 0);
    });
    return radii.median();
}

// The side of the square that a typical entity has to itself; zero if all are on one point.
// It is local, unlike area over count, so neither a stray nor the land between towns moves it.
double typical_spacing(const Kernels& kernels, const Sample& sample) {
    const std::size_t padded = in_whole_vectors(kernels, sample.count + kernels.width - 1);
    // No cell can split a pile, such as a pool's parked rows, so its gap is only a last resort.
    Probes alone;
    Probes piled;
    Probes::spread_over(sample, [&](std::size_t i) {
        const Gap gap = kernels.find_gap(sample.x, sample.y, padded, {sample.x[i], sample.y[i]});
        if (is_finite(gap.squared)) (gap.points_on_it > 1 ? piled : alone).add(gap.squared);
    });
    // Among scattered points, half have a neighbor within the circle that holds ln 2 of them.
    const double area_per_sample =
        (alone.empty() ? piled : alone).median() * (std::numbers::pi / std::numbers::ln2);
    return std::sqrt(area_per_sample * sample.share_of_live);
}

}  // namespace

std::size_t sample_floats(std::size_t rows) { return 3 * (sample_size(rows) + max_width); }

Grid survey(const Kernels& kernels, const Run& discs, std::size_t max_cells, float* scratch) {
    HITMASK_ASSERT(max_cells != 0);
    Grid grid = {};
    if (discs.count <= one_cell_rows) {
        grid.map = one_cell;
        grid.distinct_cells = 1;
        return grid;
    }
    const Sample sample = take_sample(discs, scratch);
    const double radius = typical_radius(sample);
    // Every search is padded by the radii, so cells much smaller than those would gain nothing.
    double spacing = std::max(typical_spacing(kernels, sample), radius);
    if (spacing < 1e-20) spacing = 1;

    const int bits = std::min(static_cast<int>(std::bit_width(max_cells)) - 1, max_cell_bits);
    const Lattice lattice = lattices[static_cast<std::size_t>(bits)];
    grid.map = {.cells_per_x = static_cast<float>(1 / (column_width * spacing)),
                .cells_per_y = static_cast<float>(1 / (strip_height * spacing)),
                .pitch = lattice.pitch,
                .cell_count = std::uint32_t{1} << bits,
                .radius_limit = static_cast<float>(std::max(3 * radius, spacing))};
    grid.distinct_cells = lattice.distinct_cells;
    return grid;
}

}  // namespace hitmask::detail
