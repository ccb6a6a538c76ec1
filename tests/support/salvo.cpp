#include "support/salvo.hpp"

#include "support/terrains.hpp"

#include <algorithm>

namespace hitmask::test {

Shots Salvo::shots() const {
    const auto given = []<class T>(const std::vector<T>& values) {
        return values.empty() ? Column<T>() : Column<T>(values);
    };
    return {x,
            y,
            travel_x,
            travel_y,
            given(radius),
            given(most),
            given(any_of),
            given(none_of),
            given(skip_row),
            walls,
            given(z),
            given(travel_z)};
}

Path Salvo::path(std::size_t shot) const {
    return {{x[shot], y[shot]},
            {x[shot] + travel_x[shot], y[shot] + travel_y[shot]},
            radius.empty() ? 0 : radius[shot]};
}

Path3 Salvo::pitched_path(std::size_t shot) const {
    const auto [from, to, size] = path(shot);
    return {{from.x, from.y, z[shot]},
            {to.x, to.y, travel_z.empty() ? z[shot] : z[shot] + travel_z[shot]},
            size};
}

Salvo random_salvo(Random& random, const World& world, std::size_t shots, double length) {
    Salvo salvo;
    const auto has = [parts = random.below(1 << 10)](int part) {
        return (parts >> 2 * part & 3) != 0;
    };
    const auto rows = static_cast<std::uint32_t>(world.size());
    for (std::size_t shot = 0; shot < shots; ++shot) {
        const Vec2 spot = random_spot(random, world);
        const double angle = random.one_in(4) ? random.below(8) * pi / 4 : random.real(-4, 4);
        const Vec2 travel =
            rounded(polar(random.one_in(20) ? 0 : length * random.magnitude(0.01, 1), angle));
        const float back = random.pick({0.0f, 0.5f, 1.0f});
        salvo.x.push_back(spot.x - back * travel.x);
        salvo.y.push_back(spot.y - back * travel.y);
        salvo.travel_x.push_back(travel.x);
        salvo.travel_y.push_back(travel.y);
        if (has(0)) salvo.radius.push_back(random.pick({0.0f, 0.2f, 1.0f, 6.0f}));
        if (has(1)) salvo.most.push_back(random.pick({0U, 1U, 1U, 2U, 5U, 130U, ~0U}));
        if (!has(2)) salvo.any_of.push_back(random.pick({0U, 1U, 7U, ~0U}));
        if (!has(3)) salvo.none_of.push_back(random.pick({0U, 1U, 6U}));
        if (!has(4)) salvo.skip_row.push_back(random.one_in(9) ? ~0U : random.below(rows + 2));
    }
    return salvo;
}

Stop stop_of(const Salvo& salvo, std::size_t shot) {
    const auto among = [&](const Walls& walls) {
        return salvo.z.empty() ? advance(salvo.path(shot), walls)
                               : advance(salvo.pitched_path(shot), walls);
    };
    return salvo.walls != nullptr ? among(*salvo.walls) : among(walls_of({}));
}

Impacts sweep_one(const Salvo& salvo, std::size_t shot, const Entities& entities, Filter filter) {
    const Path path = salvo.path(shot);
    const auto impacts_with = [&](const Filter& one) {
        const auto into = [&](std::span<Impact> room) {
            return salvo.z.empty() ? sweep(path, entities, room, one)
                                   : sweep(salvo.pitched_path(shot), entities, room, one);
        };
        Impacts impacts(into({}).total);
        impacts.resize(into(impacts).count);
        return impacts;
    };
    Filter own = {.centers_only = filter.centers_only};
    if (!salvo.any_of.empty()) own.any_of = salvo.any_of[shot];
    if (!salvo.none_of.empty()) own.none_of = salvo.none_of[shot];
    if (!salvo.skip_row.empty()) own.skip_row = salvo.skip_row[shot];
    Rows allowed;
    for (const Impact& impact : impacts_with(own)) allowed.push_back(impact.row);
    std::ranges::sort(allowed);

    filter.sight.from = path.from;
    if (filter.sight.z && !salvo.z.empty()) filter.sight.z = *filter.sight.z + salvo.z[shot];
    Impacts impacts = impacts_with(filter);
    const Stop stop = stop_of(salvo, shot);
    std::erase_if(impacts, [&](const Impact& impact) {
        return (stop.is_blocked && impact.time >= stop.impact.time) ||
               !std::ranges::binary_search(allowed, impact.row);
    });
    if (!salvo.most.empty())
        impacts.resize(std::min<std::size_t>(impacts.size(), salvo.most[shot]));
    return impacts;
}

}  // namespace hitmask::test
