#include "support/world.hpp"

#include "support/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hitmask::test {
namespace {

constexpr std::uint32_t top_layer = 1U << 31;

std::uint32_t random_layers(Random& random) {
    const std::uint32_t low = random.below(8U);
    return random.one_in(4) ? low | top_layer : low;
}

bool passes_z_bounds(const Filter& filter, float z, float height) {
    if (!filter.z_min && !filter.z_max) return true;
    if (!std::isfinite(z) || !std::isfinite(height) || height < 0) return false;
    return z + height >= filter.z_min.value_or(-infinity) && z <= filter.z_max.value_or(infinity);
}

bool is_in_raised_sight(const Filter& filter, const World& world, std::uint32_t row) {
    if (!world.has_good_heights(row)) return false;
    const Sight& sight = filter.sight;
    const Vec2 center = world.position(row);
    const Vec3 eye = {sight.from.x, sight.from.y, sight.z.value_or(0)};
    const Vec3 middle = {center.x, center.y, world.z[row] + world.height[row] * 0.5f};
    if (!blocked(*sight.walls, eye, middle)) return true;
    if (!sight.sides) return false;
    const auto is_seen = [&](Vec2 spot, float z) {
        const Vec3 point = {spot.x, spot.y, z};
        return !blocked(*sight.walls, eye, point) && !blocked(*sight.walls, middle, point) &&
               sweep(Path3{point, point}, *sight.walls, {}).total == 0;
    };
    const float radius = filter.centers_only ? 0 : world.radius[row];
    const Offset side = polar(radius, angle_of(widened(center) - widened(sight.from)) + pi / 2);
    return is_seen(center, std::max(world.z[row] + world.height[row], middle.z + radius)) ||
           is_seen(rounded(widened(center) + side), middle.z) ||
           is_seen(rounded(widened(center) - side), middle.z);
}

bool is_in_sight(const Filter& filter, const World& world, std::uint32_t row) {
    const auto [walls, from, sides, z] = filter.sight;
    if (walls != nullptr && z) return is_in_raised_sight(filter, world, row);
    const Vec2 center = world.position(row);
    if (walls == nullptr || !blocked(*walls, from, center)) return true;
    if (!sides || filter.centers_only) return false;
    const double angle = angle_of(widened(center) - widened(from));
    const Offset side = polar(world.radius[row], angle + pi / 2);
    const auto is_seen = [&sight = filter.sight, center](Vec2 point) {
        const auto is_on_wall = [&] { return sweep({point, point}, *sight.walls, {}).total != 0; };
        return !blocked(*sight.walls, sight.from, point) && !blocked(*sight.walls, center, point) &&
               !is_on_wall();
    };
    return is_seen(rounded(widened(center) + side)) || is_seen(rounded(widened(center) - side));
}

bool passes(const Filter& filter, const World& world, std::uint32_t row) {
    if (!is_in_sight(filter, world, row)) return false;
    if (filter.any_of && (world.layers[row] & *filter.any_of) == 0) return false;
    if ((world.layers[row] & filter.none_of) != 0) return false;
    if ((world.layers[row] & filter.all_of) != filter.all_of) return false;
    if (mask_test(filter.exclude, row) || filter.skip_row == row) return false;
    return passes_z_bounds(filter, world.z[row], world.height[row]);
}

}  // namespace

bool World::has_good_heights(std::size_t row) const {
    return std::isfinite(z[row]) && std::isfinite(height[row]) && height[row] >= 0;
}

void World::add(Random& random, Target target) {
    while (excluded.size() < size() / 64 + 3) excluded.push_back(random.bits());
    x.push_back(target.center.x);
    y.push_back(target.center.y);
    radius.push_back(target.radius);
    z.push_back(static_cast<float>(random.whole(-3, 3)));
    height.push_back(static_cast<float>(random.whole(0, 2)));
    layers.push_back(random_layers(random));
}

void World::scatter(Random& random, std::size_t count, Vec2 center, double spread,
                    double largest_radius) {
    for (std::size_t i = 0; i < count; ++i) {
        const Offset offset = {random.real(-spread, spread), random.real(-spread, spread)};
        const auto size = static_cast<float>(random.real(0.3, 1) * largest_radius);
        add(random, {rounded(widened(center) + offset), size});
    }
}

void World::graze(Random& random, std::size_t count, const Oracle& oracle) {
    for (std::size_t i = 0; i < count; ++i) {
        add(random, grazing_target(random, oracle, random.real(0, 0.05)));
    }
}

void World::spoil(Random& random, int one_in) {
    for (std::size_t row = 0; row < size(); ++row) {
        if (!random.one_in(one_in)) continue;
        const float not_finite = random.pick({not_a_number, -not_a_number, infinity, -infinity});
        switch (random.below(5)) {
            case 0: x[row] = not_finite; break;
            case 1: y[row] = not_finite; break;
            case 2: radius[row] = random.pick({not_finite, -1e-30f, -5.0f, above_limit}); break;
            case 3: z[row] = not_finite; break;
            default: height[row] = random.pick({not_finite, -1.0f}); break;
        }
    }
}

Filter make_filter(Random& random, const World& world, int parts) {
    const auto has = [parts](int part) { return (parts >> part & 1) != 0; };
    const int floor = random.whole(-3, 3);
    Filter filter;
    if (has(0)) filter.any_of = random_layers(random);
    if (has(1)) {
        // Either member alone, both, and both with a bit in common.
        using Bits = std::pair<std::uint32_t, std::uint32_t>;
        std::tie(filter.none_of, filter.all_of) = random.pick<Bits>(
            {{1, 0}, {6, 0}, {top_layer, 0}, {0, 3}, {0, top_layer}, {1, 6}, {2, 3}});
    }
    if (has(2)) filter.z_min = random.one_in(8) ? -infinity : static_cast<float>(floor);
    if (has(3))
        filter.z_max = random.one_in(8) ? infinity : static_cast<float>(floor + random.below(3));
    if (has(4)) {
        const std::size_t words = world.excluded.size();
        filter.exclude = {world.excluded.data(), random.pick({words, random.below(words + 1)})};
    }
    filter.centers_only = has(5);
    if (has(6)) filter.skip_row = random.below(static_cast<std::uint32_t>(world.size()) + 2);
    return filter;
}

Filter random_filter(Random& random, const World& world) {
    const int some = random.below(filter_combinations);
    const int others = random.below(filter_combinations);
    return make_filter(random, world, random.one_in(3) ? 0 : some & others);
}

Rows expected_rows(const Shape& shape, const World& world, const Filter& filter) {
    Rows rows;
    for (std::uint32_t row = 0; row < world.size(); ++row) {
        const float radius = filter.centers_only ? 0 : world.radius[row];
        if (touches(shape, world.feet(row), radius, world.height[row]) &&
            passes(filter, world, row)) {
            rows.push_back(row);
        }
    }
    return rows;
}

Rows passing_rows(const World& world, const Filter& filter) {
    Rows rows;
    for (std::uint32_t row = 0; row < world.size(); ++row) {
        const float radius = filter.centers_only ? 0 : world.radius[row];
        const bool is_good = std::abs(world.x[row]) <= largest_float &&
                             std::abs(world.y[row]) <= largest_float && radius >= 0 &&
                             radius <= 1e9f;
        if (is_good && passes(filter, world, row)) rows.push_back(row);
    }
    return rows;
}

Rows nearest_first(Rows rows, const World& world, Vec2 from) {
    std::vector<std::pair<float, std::uint32_t>> ranked;
    ranked.reserve(rows.size());
    for (const std::uint32_t row : rows) {
        const float dx = world.x[row] - from.x;
        const float dy = world.y[row] - from.y;
        ranked.emplace_back(dx * dx + dy * dy, row);
    }
    std::ranges::sort(ranked);
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = ranked[i].second;
    return rows;
}

Rows sorted(Rows rows) {
    std::ranges::sort(rows);
    return rows;
}

Mask mask_of(const Rows& rows, std::size_t words) {
    Mask mask(words);
    for (const std::uint32_t row : rows) mask[row / 64] |= std::uint64_t{1} << (row % 64);
    return mask;
}

}  // namespace hitmask::test
