// Balls and rays at any pitch against upright bodies, one at a time and in a batch.
#include "support/flights.hpp"
#include "support/terrains.hpp"

#include <algorithm>
#include <map>

namespace hitmask::test {
namespace {

Solid beam_of(const Path3& path) {
    return {Solid::Form::beam, path.from, path.to, {}, path.radius};
}

Path3 wild_flight(Random& random) {
    const double size = random.pick({10.0, 10.0, random.magnitude(1e-12, 1e8)});
    const double distance = std::min(size * random.pick({0.0, 1.0, 3.0, 1e4}), 3e8);
    const Vec3 from = in_floats(any_direction(random) * distance);
    const Solid solid = random_solid(random, Solid::Form::beam, from, size);
    return {from, solid.aim, random.pick({0.0f, solid.size / 30, solid.size})};
}

// Each row grazes the path as it is seen from that row. Returns what touches it.
std::vector<Limb> add_grazers(Random& random, Traffic& traffic, const Path3& path, bool moves) {
    const double reach = SolidOracle(beam_of(path)).reach();
    std::vector<Limb> limbs;
    for (int row = 0; row < 60; ++row) {
        const double speed = moves ? reach * random.pick({0.0, 0.1, 1.0, 3.0}) : 0;
        Triple travel = any_direction(random) * speed;
        if (moves && random.one_in(10)) travel = in_doubles(path.to) - in_doubles(path.from);
        const Vec3 step = in_floats(travel);
        const SolidOracle seen(
            beam_of({path.from, in_floats(in_doubles(path.to) - travel), path.radius}));
        const auto [point, normal] =
            seen.surface_point(random, static_cast<SolidOracle::Feature>(row % 4));
        Figure figure = random_figure(random, reach == 0 ? 1 : reach * random.pick({0.01, 1.0}));
        const double band = flight_band(path, norm(travel) + figure.radius + figure.height);
        const double bands = random.pick({0.01, 1.1, 1.1, random.magnitude(1, 1e5)});
        limbs.push_back(stand_off(random, figure, point, normal, band * bands * random.sign()));
        add_figure(random, traffic.world, figure);
        if (!moves) continue;
        traffic.travel_x.push_back(step.x);
        traffic.travel_y.push_back(step.y);
        traffic.travel_z.push_back(step.z);
    }
    return limbs;
}

Rows struck_rows(const Impacts& impacts) {
    Rows rows;
    for (const Impact& impact : impacts) rows.push_back(impact.row);
    return sorted(rows);
}

void set_flying(Random& random, Traffic& traffic) {
    const bool flies = !random.one_in(4);
    for (std::size_t row = 0; row < traffic.world.size(); ++row) {
        const double speed = random.one_in(100) ? 300 : random.pick({0.0, 0.3, 4.0});
        const Vec3 step = in_floats(any_direction(random) * speed);
        traffic.travel_x.push_back(step.x);
        traffic.travel_y.push_back(step.y);
        if (flies) traffic.travel_z.push_back(random.one_in(50) ? not_a_number : step.z);
    }
}

// Returns the number of impacts.
std::size_t check_pitched_salvo(const Salvo& salvo, const Entities& entities,
                                const Filter& filter) {
    std::vector<Impacts> expected;
    std::vector<Stop> stops;
    for (std::size_t shot = 0; shot < salvo.size(); ++shot) {
        expected.push_back(sweep_one(salvo, shot, entities, filter));
        stops.push_back(stop_of(salvo, shot));
    }
    Index index;
    REQUIRE(index.rebuild(entities) == Status::ok);
    ImpactLists lists;
    std::size_t pieces = 0;
    Result result;
    bool is_threaded = false;
    on_every_backend([&] {
        is_threaded = !is_threaded;
        const ParallelFor parallel = is_threaded ? backwards(&pieces) : ParallelFor{};
        for (const bool is_indexed : {false, true}) {
            result = is_indexed ? sweep_all(salvo.shots(), index, lists, filter, parallel)
                                : sweep_all(salvo.shots(), entities, lists, filter, parallel);
            REQUIRE(result.status == Status::ok);
            for (std::size_t shot = 0; shot < salvo.size(); ++shot) {
                INFO("shot ", shot, ", indexed ", is_indexed);
                REQUIRE(lists.status(shot) == stops[shot].status);
                REQUIRE(std::ranges::equal(lists[shot], expected[shot]));
                REQUIRE(is_same_stop(lists.stop(shot), stops[shot]));
            }
        }
    });
    return result.count;
}

TEST_SUITE_BEGIN("pitched shots");

TEST_CASE("pitched sweeps agree with the oracle on bodies that graze them, standing or moving") {
    std::map<std::tuple<bool, Limb, bool>, int> outcomes;
    for (int number = 0; number < repeats(500, 40); ++number) {
        CAPTURE(number);
        Random random(2101, number);
        const Path3 path = wild_flight(random);
        const bool moves = number % 2 == 1;
        Traffic traffic;
        const std::vector<Limb> limbs = add_grazers(random, traffic, path, moves);
        const Rows struck = struck_rows(checked_flight(path, traffic));
        for (std::uint32_t row = 0; row < limbs.size(); ++row)
            ++outcomes[{moves, limbs[row], std::ranges::binary_search(struck, row)}];
    }
    CHECK(outcomes.size() == 2 * 3 * 2);
    for (const auto& entry : outcomes) CHECK(entry.second > 30);
}

TEST_CASE("a standing row is hit as by a beam, and a travel of zero changes no bit") {
    std::size_t found = 0;
    for (int number = 0; number < repeats(150, 20); ++number) {
        CAPTURE(number);
        Random random(2102, number);
        const Path3 path = wild_flight(random);
        Traffic traffic;
        add_grazers(random, traffic, path, /*moves=*/false);
        traffic.world.spoil(random, 20);
        const Filter filter = random_filter(random, traffic.world);
        const Impacts standing = checked_flight(path, traffic, filter);
        REQUIRE(struck_rows(standing) ==
                expected_rows(beam_of(path).shape(), traffic.world, filter));
        traffic.travel_x = traffic.travel_y = std::vector<float>(traffic.world.size());
        if (number % 2 == 0) traffic.travel_z = traffic.travel_x;
        REQUIRE((checked_flight(path, traffic, filter) == standing));
        found += standing.size();
    }
    CHECK(found > 100);
}

TEST_CASE("a pitched sweep finds the same in every layout") {
    std::size_t found = 0;
    for (int number = 0; number < repeats(6, 2); ++number) {
        CAPTURE(number);
        Random random(2103, number);
        World world;
        world.scatter(random, 300, {}, 6);
        world.spoil(random, 20);
        const Path3 path = {{-7, -3, 3}, {6, 4, -2}, random.pick({0.0f, 1.5f})};
        const std::vector<double> climbs(world.x.rbegin(), world.x.rend());
        for_each_height_layout(world, [&](Entities entities, const World& same) {
            Traffic traffic = {same};
            if (number % 2 == 1) {
                traffic.travel_x = traffic.travel_y = std::vector<float>(same.size(), 0.5f);
                traffic.travel_z.assign(world.x.rbegin(), world.x.rend());
                entities.travel_x = entities.travel_y = uniform(0.5f);
                entities.travel_z = converted(climbs);
            }
            const Impacts impacts = same_everywhere(
                same.size(), 1, [&](int, Impacts& room) { return sweep(path, entities, room); });
            REQUIRE((impacts == checked_flight(path, traffic)));
            found += impacts.size();
        });
    }
    CHECK(found > 20);
}

TEST_CASE("an index finds a pitched sweep's impacts in the worlds that break grids") {
    std::size_t found = 0;
    for (int number = 0; number < repeats(2 * terrain_count, 6); ++number) {
        CAPTURE(number);
        Random random(2104, number);
        Traffic traffic = {make_world(random, static_cast<Terrain>(number % terrain_count), 600)};
        add_storeys(random, traffic.world, 4);
        if (random.one_in(2)) set_flying(random, traffic);
        const Path3 path = {lifted(random_spot(random, traffic.world), random.pick({0.0f, 300.0f})),
                            lifted(random_spot(random, traffic.world), random.pick({1.0f, -4.0f})),
                            random.pick({0.0f, 0.5f, 5.0f})};
        found += checked_flight(path, traffic, random_filter(random, traffic.world)).size();
    }
    CHECK(found > 10);
}

TEST_CASE("a shot from above meets the head, and one from inside has a normal too") {
    Random random(2105);
    Traffic traffic;
    add_figure(random, traffic.world, {{0, 0, 0}, 0.5f, 2});
    const auto first = [&](const Path3& path) { return checked_flight(path, traffic).at(0); };
    const Impact falling = first({{0, 0, 10}, {0, 0, -6}});
    CHECK(falling.time == doctest::Approx(0.5));
    CHECK(normal_of(falling) == Vec3{0, 0, 1});
    CHECK(normal_of(first({{0, 0, -5}, {0, 0, 0}, 1})) == Vec3{0, 0, -1});
    CHECK(normal_of(first({{0, 4, 1.25f}, {0, 0, 0.75f}})) == Vec3{0, 1, 0});
    CHECK((first({{0, 0, 1}, {3, 3, 3}}) == Impact{0, 0, {1, 0}, 0}));
}

TEST_CASE("sweep_all gives each pitched shot what sweep and advance do") {
    std::size_t found = 0;
    for (int number = 0; number < repeats(60, 6); ++number) {
        CAPTURE(number);
        Random random(2106, number);
        const auto terrain =
            static_cast<Terrain>(number % 3 != 0 ? 0 : random.below(terrain_count));
        Traffic traffic = {make_world(random, terrain, 800)};
        World& world = traffic.world;
        add_storeys(random, world, 4);
        world.spoil(random, 30);
        if (number % 2 == 0) set_flying(random, traffic);
        Salvo salvo = random_salvo(random, world, random.pick({5U, 40U, 140U}),
                                   random.pick({2.0, 30.0, 300.0}));
        add_heights(random, salvo, random.pick({3.0, 10.0, 2000.0}), 4);
        salvo.z[random.below(salvo.size())] = random.pick({infinity, above_limit});
        if (!salvo.travel_z.empty()) salvo.travel_z[random.below(salvo.size())] = not_a_number;
        const Walls walls = random_cover(random, world, 200);
        if (!random.one_in(3)) salvo.walls = &walls;
        Filter filter = random_filter(random, world);
        if (random.one_in(3)) filter.sight = {.walls = &walls, .sides = random.one_in(2)};
        if (filter.sight.walls != nullptr && !random.one_in(4)) filter.sight.z = 0.7f;
        // Flat shots ignore the walls' heights and `travel_z`, and take `sight.z` as it is.
        if (number % 10 == 9) salvo.z = salvo.travel_z = {};
        found += check_pitched_salvo(salvo, traffic.entities(), filter);
    }
    CHECK(found > 50);
}

TEST_CASE("sweep_all agrees with sweep inside the band, also where it keeps only the first") {
    for (int number = 0; number < repeats(12, 4); ++number) {
        CAPTURE(number);
        Random random(2107, number);
        Salvo salvo;
        Traffic traffic;
        while (salvo.size() < (number % 4 < 2 ? 4U : 20U)) {
            const Vec3 from = in_floats(any_direction(random) * 100);
            const Vec3 travel = in_floats(any_direction(random) * 30);
            salvo.x.push_back(from.x);
            salvo.y.push_back(from.y);
            salvo.z.push_back(from.z);
            salvo.travel_x.push_back(travel.x);
            salvo.travel_y.push_back(travel.y);
            salvo.travel_z.push_back(travel.z);
            salvo.radius.push_back(random.pick({0.0f, 0.4f}));
            salvo.most.push_back(random.pick({1U, 12U, 40U, ~0U}));
            add_grazers(random, traffic, salvo.pitched_path(salvo.size() - 1), number % 2 == 1);
        }
        CHECK(check_pitched_salvo(salvo, traffic.entities(), {}) >= salvo.size());
    }
}

TEST_CASE("reflect mirrors a velocity in three dimensions, unless it already leaves") {
    int bounces = 0;
    for (int number = 0; number < 500; ++number) {
        Random random(2108, number);
        const Vec3 velocity = in_floats(any_direction(random) * 7);
        const Triple unit = any_direction(random);
        const Vec3 normal = in_floats(unit * random.magnitude(1e-30, 1e30));
        INFO(velocity, " on ", normal);
        const double into = std::min(dot3(in_doubles(velocity), unit), 0.0);
        REQUIRE(norm(in_doubles(reflect(velocity, normal)) - in_doubles(velocity) +
                     unit * (2 * into)) < 4e-6);
        if (into < -1) ++bounces;
    }
    CHECK((bounces > 100 && bounces < 300));
    CHECK(reflect(Vec3{1, 2, 3}, Vec3{}) == Vec3{1, 2, 3});
    CHECK(reflect({1, 2, -3}, {0, 0, 9}) == Vec3{1, 2, 3});
    CHECK(std::isnan(reflect({1, 2, 3}, {0, 1, not_a_number}).x));
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
