// Runs the code of docs/cookbook.md.
#include "cookbook.inc"

#include <doctest/doctest.h>

#include <cmath>

namespace {

constexpr std::uint32_t caster = 0;
constexpr std::uint32_t friends = 1;
constexpr std::uint32_t foes = 2;

using Damage = std::vector<int>;

struct Unit {
    Vec2 offset;  // From the caster.
    float radius = 0;
    std::uint32_t team = foes;
    Vec2 step = {};
    float z = 0;
    float height = 0;
};

// Its eye is 1.8 above its feet, and its head starts at 1.6.
Unit person(Vec3 feet, std::uint32_t team = foes) {
    return {{feet.x, feet.y}, 0.5f, team, {}, feet.z, 2};
}

constexpr Vec2 home{100, 200};

void add(World& world, const Unit& unit) {
    world.x.push_back(home.x + unit.offset.x);
    world.y.push_back(home.y + unit.offset.y);
    world.radius.push_back(unit.radius);
    world.z.push_back(unit.z);
    world.height.push_back(unit.height);
    world.team.push_back(unit.team);
    world.step_x.push_back(unit.step.x);
    world.step_y.push_back(unit.step.y);
    world.id.push_back(1000 - world.id.size());
    world.health.push_back(0);
    world.knockback.emplace_back();
}

Vec2 at(Vec2 offset) { return {home.x + offset.x, home.y + offset.y}; }

void build_wall(World& world, Vec2 from, Vec2 to) {
    REQUIRE(world.walls.rebuild(std::array{hitmask::Segment{at(from), at(to)}}) == Status::ok);
}

void build_cover(World& world, float x, float bottom, float top) {
    build_wall(world, {x, -9}, {x, 9});
    REQUIRE(world.walls.set_height(0, bottom, top) == Status::ok);
}

void reverse_rows(World& world) {
    const auto reverse = [](auto&... columns) { (std::ranges::reverse(columns), ...); };
    reverse(world.x, world.y, world.radius, world.z, world.height, world.step_x, world.step_y,
            world.team, world.id, world.health);
    REQUIRE(world.begin_tick() == Status::ok);
}

void move_units(World& world) {
    for (std::size_t row = 0; row < world.x.size(); ++row) {
        world.x[row] += world.step_x[row];
        world.y[row] += world.step_y[row];
    }
    REQUIRE(world.begin_tick() == Status::ok);
}

World caster_and(std::initializer_list<Unit> others) {
    World world;
    REQUIRE(world.walls.rebuild({}) == Status::ok);
    add(world, {{0, 0}, 0, friends});
    for (const Unit& unit : others) add(world, unit);
    REQUIRE(world.begin_tick() == Status::ok);
    return world;
}

World person_and(std::initializer_list<Unit> others) {
    World world = caster_and(others);
    world.radius[caster] = 0.5f;
    world.height[caster] = 2;
    REQUIRE(world.begin_tick() == Status::ok);
    return world;
}

bool ends_at(const Tracer& tracer, Vec3 offset) {
    return std::hypot(tracer.end.x - home.x - offset.x, tracer.end.y - home.y - offset.y,
                      tracer.end.z - offset.z) < 0.01f;
}

// The caster's comes first.
Damage damage_taken(const World& world) {
    Damage damage;
    for (const int health : world.health) damage.push_back(-health);
    return damage;
}

TEST_CASE("cookbook: cleave hits enemies whose bodies reach into the fan") {
    World world = caster_and(
        {{{0, 5}}, {{0, 5}, 0, friends}, {{0, -5}}, {{0, 8.5f}, 1}, {{0, 8.5f}}, {{5, 4}}});
    CHECK(cleave(world, caster, {0, 3}) == Status::ok);
    CHECK(damage_taken(world) == Damage{0, 30, 0, 0, 30, 0, 0});

    CHECK(cleave(world, caster, {0, 0}) == Status::zero_facing);
    CHECK(damage_taken(world) == Damage{0, 30, 0, 0, 30, 0, 0});
}

TEST_CASE("cookbook: the beam hits both teams but not the caster") {
    World world =
        caster_and({{{-29, 0.4f}}, {{-3, 0}, 0, friends}, {{-10, 1}}, {{-31, 0}}, {{3, 0}}});
    CHECK(beam(world, caster, {-1, 0}) == Status::ok);
    CHECK(damage_taken(world) == Damage{0, 50, 50, 0, 0, 0});
}

TEST_CASE("cookbook: the skillshot stops at the first body or wall that it touches") {
    World world = caster_and({{{5, 0}, 0.5f}, {{8, 0}, 4}, {{2, 0}, 1, friends}});
    const auto shoot = [&](Vec2 step) {
        Shot shot{home, step, world.enemies_of(caster)};
        CHECK(skillshot(world, shot) == Status::ok);
        return shot.is_spent;
    };
    CHECK(!shoot({-20, 0}));
    CHECK(shoot({20, 0}));
    CHECK(damage_taken(world) == Damage{0, 0, 40, 0});

    build_wall(world, {3, -1}, {3, 1});
    CHECK(shoot({20, 0}));
    CHECK(damage_taken(world) == Damage{0, 0, 40, 0});
    build_wall(world, {8.2f, -1}, {8.2f, 1});
    CHECK(shoot({20, 0}));
    CHECK(damage_taken(world) == Damage{0, 0, 80, 0});
}

TEST_CASE("cookbook: no shot hits a body that is flush behind a wall, however that is rounded") {
    for (int number = 0; number < 700; ++number) {
        const float wall = 2 + static_cast<float>(number) / 100;
        const float radius = 0.1f * static_cast<float>(1 + number % 9);
        World world = caster_and({{{wall + radius, 0}, radius}});
        build_wall(world, {wall, -9}, {wall, 9});
        Shot shot{home, {10, 0}, world.enemies_of(caster), number % 2 == 0 ? 0 : 0.1f};
        Arrow arrow{shot};
        CHECK(skillshot(world, shot) == Status::ok);
        CHECK(pierce(world, arrow) == Status::ok);
        CHECK((shot.is_spent && arrow.shot.is_spent));
        CHECK(damage_taken(world) == Damage{0, 0});
    }
}

TEST_CASE("cookbook: a wide shot leaves the wall behind its caster, and spares who is behind it") {
    World world = caster_and({{{0, -0.9f}, 0.5f}, {{0, 6}, 0.5f}});
    build_wall(world, {-9, -0.4f}, {9, -0.4f});
    Shot shot{home, {0, 10}, world.enemies_of(caster), 0.5f};
    CHECK(skillshot(world, shot) == Status::ok);
    CHECK(damage_taken(world) == Damage{0, 0, 40});
    CHECK((shot.position == at({0, 5})));
}

TEST_CASE("cookbook: a shot among walls that are not built is spent, and says why") {
    World world = caster_and({{{5, 0}, 0.5f}});
    world.walls = {};
    Shot shot{home, {10, 0}, world.enemies_of(caster)};
    Grenade grenade{home, {10, 0}};
    CHECK(skillshot(world, shot) == Status::walls_not_built);
    CHECK(roll(world, grenade) == Status::walls_not_built);
    CHECK((shot.is_spent && grenade.position == home));
    CHECK(damage_taken(world) == Damage{0, 0});
}

TEST_CASE("cookbook: a rocket of any width bursts on the near side of a slanting wall") {
    for (int aim = -20; aim <= 20; ++aim) {
        World world = caster_and({{{14, 0}}});
        build_wall(world, {3, -30}, {17, 30});
        Shot rocket{home,
                    {20, 0.37f * static_cast<float>(aim)},
                    world.enemies_of(caster),
                    aim % 2 == 0 ? 0 : 0.1f};
        CHECK(skillshot(world, rocket) == Status::ok);
        CHECK(blast(world, rocket.position) == Status::ok);
        CHECK(damage_taken(world)[caster] > 0);
        CHECK(damage_taken(world)[1] == 0);
    }
}

TEST_CASE("cookbook: the arrow hits who dashes across it, nobody twice, and nobody past a wall") {
    World world = caster_and({{{5, -2}, 0.5f, foes, {0, 4}},
                              {{9, 0}, 0.5f, foes, {0, 5}},
                              {{16, 0}, 8},
                              {{15, 0}},
                              {{18, 0}}});
    build_wall(world, {17, -1}, {17, 1});
    Arrow arrow{{home, {10, 0}, world.enemies_of(caster)}};
    CHECK(pierce(world, arrow) == Status::ok);
    CHECK(damage_taken(world) == Damage{0, 20, 0, 20, 0, 0});

    reverse_rows(world);
    CHECK(pierce(world, arrow) == Status::ok);
    CHECK(damage_taken(world) == Damage{0, 20, 20, 0, 20, 0});
    CHECK(arrow.shot.is_spent);
}

TEST_CASE("cookbook: a grenade bounces out of a corner, and never out of the room") {
    World world;
    const std::array<hitmask::Segment, 4> room = {
        {{{0, 0}, {10, 0}}, {{10, 0}, {10, 10}}, {{10, 10}, {0, 10}}, {{0, 10}, {0, 0}}}};
    REQUIRE(world.walls.rebuild(room) == Status::ok);
    Grenade ray{{5, 5}, {8, -8}, 0};
    CHECK(roll(world, ray) == Status::ok);
    CHECK(hitmask::contact(ray.position, {7, 3}).distance < 1e-4f);

    // A square room folds a straight line, which gives the end without any bouncing.
    for (int aim = 0; aim < 720; ++aim) {
        const Vec2 step =
            moved({}, hitmask::direction(hitmask::degrees(0.5f * static_cast<float>(aim))), 13);
        Grenade grenade{{5, 5}, step, aim % 3 == 0 ? 0.25f : 0};
        for (int tick = 0; tick < 10; ++tick) REQUIRE(roll(world, grenade) == Status::ok);
        const auto folded = [side = 10 - 2 * grenade.radius, &grenade](float travel) {
            return grenade.radius + std::abs(std::remainder(side / 2 + travel, 2 * side));
        };
        CHECK(hitmask::contact(grenade.position, {folded(10 * step.x), folded(10 * step.y)})
                  .distance < 1e-3f);
    }
}

TEST_CASE("cookbook: the blast fades to a body's edge, pushes it away, and spares who has cover") {
    World world = caster_and({{{70, 0}, 60}, {{0, -5}}, {{-8, 0}, 1}, {{-7, 1.5f}, 1}, {{0, 21}}});
    build_wall(world, {-4, -1}, {-4, 1});
    CHECK(blast(world, home) == Status::ok);
    CHECK(damage_taken(world) == Damage{100, 50, 75, 0, 69, 0});
    CHECK((world.knockback[1] == Vec2{2, 0}));
    CHECK((world.knockback[2] == Vec2{0, -3}));
}

TEST_CASE("cookbook: the air burst is a ball, and not a cylinder") {
    World world = person_and({person({4, 0, 0}), person({5, 0, 0}), person({6.4f, 0, 5}),
                              person({0, 0, 11.9f}), person({0, 0, 12.1f})});
    CHECK(air_burst(world, {home.x, home.y, 6}) == Status::ok);
    CHECK(damage_taken(world) == Damage{70, 70, 0, 70, 70, 0});

    CHECK(air_burst(world, {home.x, home.y, std::nanf("")}) == Status::not_finite);
    world.walls = {};
    CHECK(air_burst(world, {home.x, home.y, 6}) == Status::walls_not_built);
    CHECK(damage_taken(world) == Damage{70, 70, 0, 70, 70, 0});
}

TEST_CASE("cookbook: low cover shelters who crouches, unless the burst is high") {
    Unit crouching = person({4, 0, 0});
    crouching.height = 1;
    World world = person_and({crouching, person({4, 2, 0})});
    build_cover(world, 3, 0, 1.2f);
    CHECK(air_burst(world, {home.x, home.y, 0.5f}) == Status::ok);
    CHECK(damage_taken(world) == Damage{70, 0, 70});
    CHECK(air_burst(world, {home.x, home.y, 4}) == Status::ok);
    CHECK(damage_taken(world) == Damage{140, 70, 140});

    build_wall(world, {3, -9}, {3, 9});
    CHECK(air_burst(world, {home.x, home.y, 4}) == Status::ok);
    CHECK(damage_taken(world) == Damage{210, 70, 140});
}

TEST_CASE("cookbook: the flamethrower burns the enemies that it aims at, at any pitch") {
    const auto burned = [](Vec3 aim, Status status = Status::ok) {
        World world =
            person_and({person({5, 0, 0}), person({5, 0, 6}), person({0, 0, 9.7f}),
                        person({0, 0, -5}), person({0, 0, 9.9f}), person({3, 0, 0}, friends)});
        CHECK(flamethrower(world, caster, aim) == status);
        return damage_taken(world);
    };
    CHECK(burned({1, 0, 0}) == Damage{0, 5, 0, 0, 0, 0, 0});
    CHECK(burned({3, 0, 3}) == Damage{0, 0, 5, 0, 0, 0, 0});
    CHECK(burned({0, 0, 1}) == Damage{0, 0, 0, 5, 0, 0, 0});
    CHECK(burned({0, 0, -1}) == Damage{0, 0, 0, 0, 5, 0, 0});
    CHECK(burned({0, 0, 0}, Status::zero_facing) == Damage{0, 0, 0, 0, 0, 0, 0});
}

TEST_CASE("cookbook: the flame passes over low cover, and not through a wall") {
    World world = person_and({person({5, 0, 0})});
    build_cover(world, 4, 0, 1.2f);
    CHECK(flamethrower(world, caster, {1, 0, 0}) == Status::ok);
    CHECK(damage_taken(world) == Damage{0, 5});
    build_cover(world, 4, 0, 3);
    CHECK(flamethrower(world, caster, {1, 0, 0}) == Status::ok);
    CHECK(damage_taken(world) == Damage{0, 5});
}

TEST_CASE("cookbook: hitscan hits the first body on its line, and tells the head from the rest") {
    World world = person_and(
        {person({20, 0, 0}), person({10, 0, 0}, friends), person({2, 0, 6}), person({8.5f, 0, 7})});
    const Tracer level = hitscan(world, caster, {1, 0, 0}, 50);
    CHECK((level.status == Status::ok && level.victim == 2U && ends_at(level, {9.6f, 0, 1.8f})));
    const Tracer rising = hitscan(world, caster, {0.8f, 0, 0.6f}, 50);
    CHECK((rising.victim == 4U && ends_at(rising, {8, 0, 7.8f})));
    const Tracer upwards = hitscan(world, caster, {0, 0, 1}, 50);
    CHECK((upwards.status == Status::ok && !upwards.victim && ends_at(upwards, {0, 0, 51.8f})));
    CHECK(!hitscan(world, caster, {1, 0, 0}, 9.5f).victim);
    CHECK(damage_taken(world) == Damage{0, 0, 100, 0, 25});
}

TEST_CASE("cookbook: hitscan hits units where they stand, however they are about to move") {
    World world = person_and({person({5, -1, 0}), person({10, 0, 0})});
    world.step_y = {0, 4, 4};
    REQUIRE(world.begin_tick() == Status::ok);
    CHECK(hitscan(world, caster, {1, 0, 0}, 20).victim == 2U);
}

TEST_CASE("cookbook: hitscan passes over cover and under a lintel, and stops at the rest") {
    World world = person_and({person({10, 0, 0})});
    const auto shoot_past = [&](float bottom, float top) {
        build_cover(world, 5, bottom, top);
        return hitscan(world, caster, {1, 0, 0}, 50);
    };
    CHECK(shoot_past(0, 1.7f).victim == 1U);
    CHECK(shoot_past(1.9f, 4).victim == 1U);
    const Tracer stopped = shoot_past(0, 1.9f);
    CHECK((stopped.status == Status::ok && !stopped.victim && ends_at(stopped, {5, 0, 1.8f})));
    CHECK(damage_taken(world) == Damage{0, 200});
}

TEST_CASE("cookbook: a tie of hitscan goes to the wall, however that is rounded") {
    for (int number = 0; number < 700; ++number) {
        const float wall = 0.625f + static_cast<float>(number * number) / 4096;  // Exact at home.
        const Vec2 aim = hitmask::direction(hitmask::degrees(static_cast<float>(number % 61 - 30)));
        World world = person_and({person({wall + 0.5f, 0, 0.8f + wall * aim.y / aim.x})});
        REQUIRE(hitscan(world, caster, {aim.x, 0, aim.y}, 200).victim == 1U);
        build_cover(world, wall, -99, 99);
        const Tracer tracer = hitscan(world, caster, {aim.x, 0, aim.y}, 200);
        CHECK((tracer.status == Status::ok && !tracer.victim && tracer.end.x < home.x + wall));
    }

    World huddle = person_and({person({0.2f, 0, 0})});
    build_cover(huddle, 0, 0, 3);
    CHECK(!hitscan(huddle, caster, {1, 0, 0}, 50).victim);
}

TEST_CASE("cookbook: hitscan that fails hits nobody, and says why") {
    World world = person_and({person({5, 0, 0})});
    const auto fails = [&](Vec3 aim, Status status) {
        const Tracer tracer = hitscan(world, caster, aim, 50);
        return tracer.status == status && !tracer.victim && tracer.end == world.eye(caster);
    };
    CHECK(fails({1, 0, std::nanf("")}, Status::not_finite));
    world.height.push_back(2);
    CHECK(fails({1, 0, 0}, Status::column_length_mismatch));
    world.walls = {};
    CHECK(fails({1, 0, 0}, Status::walls_not_built));
    CHECK(damage_taken(world) == Damage{0, 0});
}

TEST_CASE("cookbook: the shockwave hits each unit once, when it arrives") {
    World world = caster_and({{{0, 3}}, {{-5, 0}, 3}, {{0, -8}}, {{13, 0}}});
    Shockwave wave{.center = home, .step = 3};
    CHECK(expand(world, wave) == Status::ok);
    CHECK(damage_taken(world) == Damage{15, 15, 15, 0, 0});

    reverse_rows(world);
    for (int tick = 0; tick < 3; ++tick) CHECK(expand(world, wave) == Status::ok);
    CHECK(damage_taken(world) == Damage{0, 15, 15, 15, 15});
}

TEST_CASE("cookbook: no runner slips through the shockwave, and no blink or dash") {
    World world = caster_and(
        {{{1.4f, 0}, 0.3f, foes, {-0.8f, 0}}, {{1.4f, 0}, 0.3f}, {{-9, 0}, 0.3f, foes, {18, 0}}});
    Shockwave wave{.center = home, .step = 1};
    for (int tick = 0; tick < 4; ++tick) {
        CHECK(expand(world, wave) == Status::ok);
        world.x[2] = home.x + 0.6f;
        move_units(world);
    }
    CHECK(damage_taken(world) == Damage{15, 15, 15, 15});
}

TEST_CASE("cookbook: lightning jumps to the nearest fresh enemy") {
    World world = caster_and(
        {{{10, 0}}, {{4, 0}}, {{1, 0}, 0, friends}, {{-5, 0}}, {{5, 0}}, {{15, 0}}, {{20, 0}}});
    CHECK(chain_lightning(world, caster) == Status::ok);
    CHECK(damage_taken(world) == Damage{0, 20, 40, 0, 0, 30, 10, 0});

    World sparse = caster_and({{{4, 0}}, {{11, 0}}});
    CHECK(chain_lightning(sparse, caster) == Status::ok);
    CHECK(damage_taken(sparse) == Damage{0, 40, 0});
}

TEST_CASE("cookbook: lightning goes round a wall, and not through it") {
    World world = caster_and({{{3, 0}}, {{2, 4}}, {{1, -1}}});
    build_wall(world, {2, -9}, {2, 1});
    CHECK(chain_lightning(world, caster) == Status::ok);
    CHECK(damage_taken(world) == Damage{0, 20, 30, 40});
}

TEST_CASE("cookbook: the thrust snaps to a facing and tests centers") {
    World world =
        caster_and({{{-1, 6}}, {{1.2f, 5}, 1}, {{0, 6.1f}}, {{0, -0.1f}}, {{0, 3}, 0, friends}});
    CHECK(thrust(world, caster, world.position(2)) == Status::ok);
    CHECK(damage_taken(world) == Damage{0, 25, 0, 0, 0, 0});
}

TEST_CASE("cookbook: the ring of fire spares its hole and its sector") {
    World world = caster_and({{{8, 0}}, {{-8, 0}}, {{6, 4}, 2}, {{0, 13}}});
    CHECK(ring_of_fire(world, home, {1, 0}) == Status::ok);
    CHECK(damage_taken(world) == Damage{0, 0, 60, 60, 0});
}

TEST_CASE("cookbook: a long building is hit only where it stands") {
    std::array buildings = {Building{hitmask::rect({0, 0}, {1, 0}, 20, 4)}};
    CHECK(batter(buildings, hitmask::circle({0, 9}, 2), 1) == Status::ok);
    CHECK(batter(buildings, hitmask::circle({0, 3.9f}, 2), 10) == Status::ok);
    CHECK(batter(buildings, hitmask::circle({0, 0}, -2), 100) == Status::negative_size);
    buildings[0].footprint = hitmask::rect({0, 0}, {0, 0}, 20, 4);
    CHECK(batter(buildings, hitmask::circle({0, 0}, 2), 100) == Status::zero_facing);
    CHECK(buildings[0].health == -10);
}

TEST_CASE("cookbook: the capped heal picks the weakest, in any order of rows") {
    World world = caster_and({{{1, 0}}, {{9, 0}}, {{5, 0}}, {{11, 0}}});
    world.health = {100, 100, 20, 60, 1};
    CHECK(heal_the_weakest(world, home) == Status::ok);
    CHECK(world.health == Damage{100, 100, 45, 85, 1});
    reverse_rows(world);
    CHECK(heal_the_weakest(world, home) == Status::ok);
    CHECK(world.health == Damage{1, 110, 70, 100, 100});
}

TEST_CASE("cookbook: the aura is entered at 90 and left past 100") {
    World world = caster_and({});
    Aura aura{home};
    const auto changes_at = [&](float distance) {
        world.x[0] = home.x + distance;
        REQUIRE(world.begin_tick() == Status::ok);
        CHECK(update(world, aura) == Status::ok);
        return std::array{aura.tracker.entered().size(), aura.tracker.stayed().size(),
                          aura.tracker.left().size()};
    };
    using Changes = std::array<std::size_t, 3>;
    CHECK(changes_at(95) == Changes{0, 0, 0});
    CHECK(changes_at(89) == Changes{1, 0, 0});
    CHECK(changes_at(95) == Changes{0, 1, 0});
    CHECK(changes_at(99) == Changes{0, 1, 0});
    CHECK(changes_at(101) == Changes{0, 0, 1});
    CHECK(changes_at(95) == Changes{0, 0, 0});
}

TEST_CASE("cookbook: a blast crosses the seam of a wrapping map, and hits once") {
    World world = caster_and({{}, {{}, 49}});
    world.x = {1, 3, 49};
    world.y = {50, 50, 50};
    REQUIRE(world.begin_tick() == Status::ok);
    CHECK(wrapping_blast(world, {99, 50}, 100) == Status::ok);
    CHECK(damage_taken(world) == Damage{50, 0, 50});
}

TEST_CASE("cookbook: a charged skill grows for two seconds") {
    World world = caster_and({{{0, 4}}, {{3, 12}}, {{0, 12.5f}}});
    CHECK(charged_slam(world, caster, {0, 1}, 0) == Status::ok);
    CHECK(damage_taken(world) == Damage{0, 35, 0, 0});
    CHECK(charged_slam(world, caster, {0, 1}, 9) == Status::ok);
    CHECK(damage_taken(world) == Damage{0, 70, 35, 0});
}

TEST_CASE("cookbook: each seeker finds its nearest enemy, or none") {
    const World world = caster_and({{{400, 0}}, {{600, 0}}});
    const std::array seekers = {at({300, 0}), at({900, 0})};
    std::vector<std::uint32_t> targets;
    CHECK(choose_targets(seekers, world.index, targets) == Status::ok);
    CHECK(targets == std::vector<std::uint32_t>{1, 2});

    World empty;
    CHECK(choose_targets(seekers, empty.index, targets) == Status::index_not_built);
    REQUIRE(empty.begin_tick() == Status::ok);
    CHECK(choose_targets(seekers, empty.index, targets) == Status::ok);
    CHECK(targets == std::vector{UINT32_MAX, UINT32_MAX});
}

TEST_CASE("cookbook: a walker slides along a wall, and stays in a corner") {
    World world = caster_and({{{0, 0}, 0.5f}});
    build_wall(world, {2, -9}, {2, 5});
    REQUIRE(world.walls.add({at({2, 5}), at({-9, 5})}).status == Status::ok);
    const auto is_at = [&](Vec2 offset) {
        return std::hypot(world.x[1] - at(offset).x, world.y[1] - at(offset).y) < 0.01f;
    };
    CHECK(walk(world, 1, {4, 2}) == Status::ok);
    CHECK(is_at({1.5f, 2}));
    CHECK(walk(world, 1, {4, 2}) == Status::ok);
    CHECK(is_at({1.5f, 4}));
    for (int tick = 0; tick < 100; ++tick) REQUIRE(walk(world, 1, {4, 2}) == Status::ok);
    CHECK(is_at({1.5f, 4.5f}));

    CHECK(walk(world, 1, {-1, 2}) == Status::ok);
    CHECK(is_at({0.5f, 4.5f}));
    world.walls = {};
    CHECK(walk(world, 1, {4, 2}) == Status::walls_not_built);
}

TEST_CASE("cookbook: knockback moves a unit for one tick") {
    World world = caster_and({});
    world.knockback[caster] = {3, 4};
    world.steer(caster, {1, 0});
    CHECK((Vec2{world.step_x[caster], world.step_y[caster]} == Vec2{4, 4}));
    world.steer(caster, {1, 0});
    CHECK((Vec2{world.step_x[caster], world.step_y[caster]} == Vec2{1, 0}));
}

TEST_CASE("cookbook: separation pushes each of two by half their overlap") {
    World world = caster_and({{{10, 0}, 1}, {{11.5f, 0}, 1}});
    Crowding crowding;
    CHECK(separate(world, crowding) == Status::ok);
    CHECK(world.x == std::vector{home.x, home.x + 9.75f, home.x + 11.75f});
    CHECK(world.y == std::vector(3, home.y));
}

TEST_CASE("cookbook: separation keeps apart a crowd that presses against a wall") {
    World world = caster_and({});
    build_wall(world, {-1, -90}, {-1, 90});
    for (int row = 0; row < 10; ++row) {
        for (int column = 0; column < 20; ++column)
            add(world, {{static_cast<float>(column), static_cast<float>(row)}, 0.4f});
    }
    Crowding crowding;
    for (int tick = 0; tick < 300; ++tick) {
        for (std::uint32_t row = 1; row < world.x.size(); ++row) {
            const Vec2 towards = hitmask::contact(world.position(row), at({-3, 0})).direction;
            REQUIRE(walk(world, row, moved({}, towards, 0.08f)) == Status::ok);
        }
        REQUIRE(separate(world, crowding) == Status::ok);
    }
    float gaps = 0;
    for (std::uint32_t row = 1; row < world.x.size(); ++row) {
        CHECK(world.x[row] > home.x - 0.61f);
        float least = 9;
        for (std::uint32_t other = 1; other < world.x.size(); ++other) {
            if (other == row) continue;
            least = std::min(
                least, std::hypot(world.x[other] - world.x[row], world.y[other] - world.y[row]));
        }
        gaps += least;
    }
    CHECK(gaps / 200 > 0.65f);  // They touch at 0.8, and one pass leaves 0.27.
}

TEST_CASE("cookbook: a summoned wall gives cover until it melts") {
    World world = caster_and({{{4, 0}}});
    std::vector<IceWall> ice;
    CHECK(summon(world, ice, {at({2, -1}), at({2, 1})}, 2) == Status::ok);
    CHECK(summon(world, ice, {{}, {2e9f, 0}}, 2) == Status::too_large);
    for (const int damage : {0, 0, 40}) {
        CHECK(chain_lightning(world, caster) == Status::ok);
        CHECK(damage_taken(world) == Damage{0, damage});
        CHECK(melt(world, ice) == Status::ok);
    }
    CHECK((ice.empty() && world.walls.size() == 0));
}

TEST_CASE("cookbook: a client is told of the units that come and go") {
    using News = std::vector<hitmask::ZoneEvent>;
    World world = caster_and({{{70, 0}, 0, foes, {10, 0}}, {{-80, 0}, 0, foes, {10, 0}}});
    std::vector<Player> players = {{7, home.x, home.y}};
    Interest interest;
    const auto check = [&](const News& entered, const News& left) {
        REQUIRE(update(world, players, interest) == Status::ok);
        CHECK(std::ranges::equal(interest.views.entered(), entered));
        CHECK(std::ranges::equal(interest.views.left(), left));
    };
    check({{7, 999}, {7, 1000}}, {});
    reverse_rows(world);
    move_units(world);
    check({{7, 998}}, {{7, 999}});
    players.clear();
    check({}, {{7, 998}, {7, 1000}});
}

TEST_CASE("cookbook: fog lifts for a unit that any enemy in range can see") {
    World world = caster_and({{{5, 0}}, {{0, 20}}, {{0, -31}}});
    build_wall(world, {2, -1}, {2, 1});
    hitmask::HitLists watchers;
    REQUIRE(lift_fog(world, watchers) == Status::ok);
    CHECK(std::ranges::equal(watchers[caster], std::array{2U}));
    CHECK((watchers[1].empty() && !watchers[2].empty() && watchers[3].empty()));
}

TEST_CASE("cookbook: a swing hits where the attacker saw its target") {
    World world = caster_and({{}});
    world.x = {-9, 1};
    world.y = {0, 0};
    const std::uint64_t target = world.id[1];
    History history;
    CHECK(remember(history, 20, world) == Status::ok);
    world.x[1] = 3;
    reverse_rows(world);
    CHECK(remember(history, 21, world) == Status::ok);

    std::vector<std::uint64_t> ids;
    CHECK(swing(history, 20, {0, 0}, ids) == Status::ok);
    CHECK(ids == std::vector{target});
    CHECK(swing(history, 21, {0, 0}, ids) == Status::ok);
    CHECK(ids.empty());
    CHECK(swing(history, 12, {0, 0}, ids) == Status::index_not_built);
    CHECK(swing(history, 20, {2e9f, 0}, ids) == Status::too_large);
}

}  // namespace
