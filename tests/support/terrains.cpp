#include "support/terrains.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hitmask::test {
namespace {

// Every terrain starts as an even crowd; this is where one of its rows ends up.
Target reshaped(Random& random, Terrain terrain, Target even, std::size_t row) {
    const auto [x, y] = even.center;
    const float radius = even.radius;
    const auto any_scale = [&](double low, double high) {
        return static_cast<float>(random.sign() * random.magnitude(low, high));
    };
    switch (terrain) {
        case Terrain::towns: {
            Random town(900, static_cast<int>(row % 5));
            const Offset center = {town.real(-1e5, 1e5), town.real(-1e5, 1e5)};
            return {rounded(center + Offset{x / 8, y / 8}), radius};
        }
        case Terrain::stray_row: return row == 1 ? Target{{1e9f, -1e9f}, radius} : even;
        case Terrain::bosses: return {even.center, row % 200 == 1 ? 100 * radius : radius};
        case Terrain::one_point: return {{-7, 11}, radius};
        case Terrain::row_of_tiles: return {{std::round(x), 3}, radius};
        case Terrain::column_of_tiles: return {{-3, std::round(y)}, radius};
        case Terrain::diagonal: return {{x, -x}, radius};
        case Terrain::board: return {{std::round(x / 4), std::round(y / 4)}, 0.5f};
        case Terrain::tombstones: return {{random.one_in(3) ? x : not_a_number, y}, radius};
        case Terrain::only_tombstones: return {{x, not_a_number}, radius};
        case Terrain::far_and_negative: return {{x - 1e6f, y - 9e8f}, radius};
        case Terrain::ends_of_the_floats:
            return {{random.pick({x, x, x, largest_float, -largest_float, 2e9f}),
                     random.pick({y, y, y, largest_float, -largest_float, -2e9f})},
                    random.one_in(50) ? 1e9f : radius};
        case Terrain::every_scale:
            return {{any_scale(1e-40, 1e12), any_scale(1e-40, 1e12)}, radius};
        case Terrain::every_radius: return {even.center, std::abs(any_scale(1e-12, 1e9))};
        case Terrain::giants: return {{x * 1e7f, y * 1e7f}, radius * 1e9f};
        case Terrain::microscopic: return {{x * 1e-16f, y * 1e-16f}, radius * 1e-16f};
        case Terrain::city_in_the_wild: return row % 3 == 0 ? even : Target{{x * 999, y * 999}, 1};
        case Terrain::parked: return row % 3 == 0 ? even : Target{{-9999, -9999}, radius};
        case Terrain::free_end: return row < 150 ? even : Target{{not_a_number, y}, radius};
        case Terrain::points: return {even.center, 0};
        case Terrain::floors: {
            Random spot(913, static_cast<int>(row / 30));
            return {rounded(Offset{spot.real(-99, 99) + x * 1e-5, spot.real(-99, 99) + y * 1e-5}),
                    0};
        }
        case Terrain::nested_crowds: {
            const float scale = std::ldexp(1.0f, -7 * static_cast<int>(row % 14) + 20);
            return {{x * scale, y * scale}, radius * scale};
        }
        case Terrain::nearly_all_parked: return row % 400 == 1 ? even : Target{{5, 5}, radius};
        case Terrain::boss_in_a_hub:
            if (row % 4 == 0) return {{x * 200, y * 200}, radius};
            return {even.center, row % 500 == 1 ? 60 : radius};
        case Terrain::even:
        case Terrain::bad_rows: break;
    }
    return even;
}

}  // namespace

World make_world(Random& random, Terrain terrain, std::size_t rows) {
    World even;
    even.scatter(random, rows, {}, std::sqrt(2.5 * static_cast<double>(rows)));
    World world;
    for (std::size_t row = 0; row < rows; ++row) {
        world.add(random, reshaped(random, terrain, {even.position(row), even.radius[row]}, row));
    }
    if (terrain == Terrain::bad_rows) world.spoil(random, 2);
    return world;
}

Vec2 random_spot(Random& random, const World& world) {
    if (world.size() == 0) return {};
    const Vec2 spot = world.position(random.below(world.size()));
    const auto limited = [](float v) { return std::isnan(v) ? 0 : std::clamp(v, -1e9f, 1e9f); };
    return {limited(spot.x), limited(spot.y)};
}

Spec random_skill(Random& random, const World& world, int number) {
    const Vec2 at = random_spot(random, world);
    const Vec2 to = random_spot(random, world);
    const double across = std::clamp(length_of(widened(to) - widened(at)), 1e-15, 1e9);
    if (random.one_in(6)) {
        const float thickness = random.pick({0.0f, static_cast<float>(across / 1000)});
        Spec beam = {
            .factory = random.pick({Factory::capsule, Factory::rect, Factory::crossed_rects}),
            .at = at,
            .facing = rounded(polar(1, angle_of(widened(to) - widened(at)))),
            .length = random.pick({1e9f, static_cast<float>(across)}),
            .width = thickness,
            .outer = thickness,
            .to = to};
        if (random.one_in(3)) std::swap(beam.length, beam.width);  // A wall.
        return beam;
    }
    const double size = random.pick({10.0, 10.0, across, across / 8, random.magnitude(1e-15, 1e9)});
    return random_cast(random, nth_factory(number), at, size);
}

}  // namespace hitmask::test
