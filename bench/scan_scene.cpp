#include "scan_scene.hpp"

#include <hitmask/mask.hpp>
#include <hitmask/query.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

namespace hitmask::bench {
namespace {

// Small tables are cut from this many rows. With 256 shapes that makes half a million different
// tests, too many for a branch predictor to learn, in 24 KiB, which still fits the L1 cache.
constexpr std::size_t least_crowd_rows = 2048;

std::vector<Cast> scatter(Kind kind, float typical_range, float side, double hit_percent,
                          Family family) {
    // Shapes that must hit much of the crowd keep to its center, so that all hit a like share.
    const float scope =
        side / 2 *
        (family == Family::beam ? 0.25f : 1 - std::sqrt(static_cast<float>(hit_percent) / 100));
    scenes::Random random(7);
    std::vector<Cast> casts(ScanScene::shape_count);
    for (Cast& cast : casts) {
        cast = random_cast(kind, typical_range * random.between(0.75f, 1.25f), random);
        if (family == Family::beam) {
            cast.facing = {1, random.between(0.7f, 1.4f) * (random.below(2) == 0 ? 1.0f : -1.0f)};
            cast.breadth = 1;
        }
        const Vec2 inside = middle(cast);
        cast.origin = {side / 2 + random.between(-scope, scope) - inside.x,
                       side / 2 + random.between(-scope, scope) - inside.y};
    }
    return casts;
}

double count_hit_percent(const std::vector<Cast>& casts, const Columns& table) {
    std::vector<std::uint64_t> mask(mask_words(table.rows));
    std::size_t hits = 0;
    for (const Cast& cast : casts) {
        const Result result = overlap(to_shape(cast), to_entities(table), mask);
        require_ok(result.status);
        hits += result.total;
    }
    return 100 * static_cast<double>(hits) / static_cast<double>(casts.size() * table.rows);
}

// Bisects for the smallest shapes that reach the hit rate.
std::vector<Cast> sized_to_hit(Kind kind, Columns sample, float side, double hit_percent,
                               Family family) {
    sample.rows = std::min(sample.rows, main_rows);
    float too_small = 0.01f;
    float enough = 20 * side;
    while (enough > 1.005f * too_small) {
        const float range = std::sqrt(too_small * enough);
        const std::vector<Cast> casts = scatter(kind, range, side, hit_percent, family);
        (count_hit_percent(casts, sample) < hit_percent ? too_small : enough) = range;
    }
    return scatter(kind, enough, side, hit_percent, family);
}

// Mixed tables have 1 to 1,000 rows, each order of magnitude as often as the next.
std::vector<Slice> slices_of(std::size_t table_rows) {
    scenes::Random random(11);
    const bool is_mixed = table_rows == mixed_rows;
    std::vector<Slice> slices(is_mixed ? 128
                                       : std::max<std::size_t>(least_crowd_rows / table_rows, 1));
    std::size_t first = 0;
    for (Slice& slice : slices) {
        slice = {first, is_mixed ? static_cast<std::size_t>(std::pow(1000, random.between(0, 1)))
                                 : table_rows};
        first += slice.rows;
    }
    return slices;
}

}  // namespace

const Crowd& Crowd::of(std::size_t rows) {
    static std::map<std::size_t, Crowd> crowds;
    return crowds.try_emplace(rows, rows).first->second;
}

Crowd::Crowd(std::size_t rows) {
    // In a smaller world than this, no shape would be small enough for the sparse hit rates.
    const scenes::Scene world = scenes::generate(scenes::World::uniform, std::max(rows, main_rows));
    side_ = *std::ranges::max_element(world.x);

    // The gap keeps a row's three values out of one cache set.
    constexpr std::size_t line_floats = 16;
    const std::size_t pitch = rows + 21 * line_floats;
    storage_.resize(3 * pitch);
    void* start = storage_.data();
    std::size_t space = storage_.size() * sizeof(float);
    auto* x = static_cast<float*>(std::align(line_floats * sizeof(float), 1, start, space));

    std::copy_n(world.x.begin(), rows, x);
    std::copy_n(world.y.begin(), rows, x + pitch);
    std::copy_n(world.radius.begin(), rows, x + 2 * pitch);
    columns_ = {x, x + pitch, x + 2 * pitch, rows};
}

ScanScene::ScanScene(Kind kind, std::size_t table_rows, double wanted_hit_percent, Family family)
    : slices(slices_of(table_rows)) {
    const Crowd& whole = Crowd::of(slices.back().first + slices.back().rows);
    crowd = whole.columns();
    const float scale = family == Family::structs ? 100 : 1;
    if (family != Family::scan) {
        rounded_columns.assign(3 * crowd.rows, ecs_radius);
        float* const x = rounded_columns.data();
        float* const y = x + crowd.rows;
        float* const radius = y + crowd.rows;
        const auto round = [scale](float value) { return std::round(scale * value); };
        std::transform(crowd.x, crowd.x + crowd.rows, x, round);
        std::transform(crowd.y, crowd.y + crowd.rows, y, round);
        if (family == Family::structs)
            std::transform(crowd.radius, crowd.radius + crowd.rows, radius, round);
        crowd = {x, y, radius, crowd.rows};
    }
    casts = sized_to_hit(kind, crowd, scale * whole.side(), wanted_hit_percent, family);
    hit_percent = count_hit_percent(casts, crowd);
    for (const Cast& cast : casts) shapes.push_back(to_shape(cast));
}

}  // namespace hitmask::bench
