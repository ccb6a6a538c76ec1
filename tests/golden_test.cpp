// The contract's "The same bits everywhere": hashes that every backend and compiler must reproduce.
// A new shape adds a line to golden/shape_hashes.txt, and changes no other hash.
#include "golden/golden.hpp"
#include "golden/combat.hpp"
#include "support/combat.hpp"
#include "support/crowd.hpp"
#include "support/volley.hpp"

#include <array>
#include <bit>
#include <cinttypes>
#include <cstdio>
#include <map>

namespace hitmask::test {
namespace {

doctest::String hex(std::uint64_t value) {
    std::array<char, 17> digits = {};
    std::snprintf(digits.data(), digits.size(), "%016" PRIx64, value);
    return digits.data();
}

std::vector<golden::Round> all_rounds() {
    golden::Dice dice;
    std::vector<golden::Round> rounds;
    rounds.reserve(golden::round_count);
    for (int number = 0; number < golden::round_count; ++number) {
        rounds.push_back(golden::draw_mixed_round(dice, number));
    }
    return rounds;
}

// One world of all the rounds' rows, so that the index has something to sort.
World joined_world(const std::vector<golden::Round>& rounds) {
    Random random(1);
    World world;
    for (const golden::Round& round : rounds) {
        for (std::size_t row = 0; row < golden::row_count; row += 5) {
            world.add(random, {{round.x[row], round.y[row]}, round.radius[row]});
        }
    }
    return world;
}

std::uint64_t index_order_hash(const std::vector<golden::Round>& rounds) {
    const World world = joined_world(rounds);
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    golden::Hash hash;
    Rows rows(world.size());
    for (const golden::Round& round : rounds) {
        const Result found = collect(build(round.spec), index, rows);
        REQUIRE(found.ok());
        for (std::size_t i = 0; i < found.count; ++i) hash.add(rows[i]);
    }
    return hash.value;
}

// The order of `collect_all`, for few casts and for many. Plain calls vouch
// for the rows.
std::uint64_t cast_lists_hash(const std::vector<golden::Round>& rounds) {
    const World world = joined_world(rounds);
    golden::Hash hash;
    HitLists lists;
    Volley volley;
    for (const std::size_t casts : {3U, 30U, 300U}) {
        for (std::size_t cast = volley.size(); cast < casts; ++cast) {
            volley.skills.push_back(build(rounds[cast % rounds.size()].spec));
            volley.skill.push_back(static_cast<std::uint32_t>(cast));
        }
        volley.x = volley.y = std::vector<float>(casts);
        REQUIRE(collect_all(volley.casts(), world.entities(), lists).count > casts);
        const std::vector<Rows> expected = collect_each(volley, world.entities(), {});
        const std::vector<Rows> found = rows_of(lists);
        for (std::size_t cast = 0; cast < casts; ++cast) {
            REQUIRE(sorted(found[cast]) == expected[cast]);
            for (const std::uint32_t row : found[cast]) hash.add(row);
        }
    }
    return hash.value;
}

std::uint64_t geometry_hash() {
    golden::Dice dice;
    golden::Hash hash;
    const auto point = [&] { return golden::real(golden::draw_near(dice, {}, 1 << 23)); };
    for (int number = 0; number < 2000; ++number) {
        const Vec2 a = point();
        const Vec2 b = point();
        const Vec2 c = point();
        const Angle angle = number % 2 == 0 ? degrees(c.x * 16) : radians(c.x);
        for (const Vec2 v :
             {direction(angle), rotate(a, b, angle), step12(a, number, b.x),
              Vec2{to_degrees(angle), to_radians(angle)}, Vec2{dot(a, b), cross(a, b)},
              Vec2{signed_angle(a).value(), signed_angle(a, b).value()},
              Vec2{distance_squared_to_line(a, b, c), distance_squared_to_ray(a, b, c)},
              Vec2{distance_squared_to_segment(a, b, c), 0}}) {
            hash.add(std::bit_cast<std::uint64_t>(v));
        }
        hash.add(facing12(a, b));
    }
    return hash.value;
}

// Checks a round against the oracle. Returns how many of its pairs of targets straddle the edge.
int check_round(const golden::Round& round, int number) {
    const Shape shape = build(round.spec);
    const Oracle oracle(round.spec);
    Verdicts verdicts;
    const World world = {round.x, round.y, round.radius, round.z, round.height, round.layers, {}};
    int grazing_pairs = 0;
    for (std::size_t row = 0; row < world.size(); ++row) {
        const Target target = {world.position(row), world.radius[row]};
        verdicts.judge(oracle, target);
        if (row % 2 == 1 && touches(shape, target.center, target.radius) !=
                                touches(shape, world.position(row - 1), target.radius)) {
            ++grazing_pairs;
        }
    }
    check_verdicts(round.spec, verdicts);

    Index index;
    REQUIRE(index.rebuild(round.entities()) == Status::ok);
    check_queries(shape, index, world, golden::filter_of(round, number));
    return grazing_pairs;
}

void check_fight(const golden::Fight& fight) {
    Random random(1);
    Traffic traffic = {{}, fight.travel_x, fight.travel_y};
    World& world = traffic.world;
    const Vec2 from = fight.path.from;
    const Walls walls = walls_of(fight.walls);
    const Oracle zone({.factory = Factory::polygon, .points = fight.zone});
    const Oracle placed_zone(
        {.factory = Factory::polygon, .points = fight.zone, .placements = {{from, {3, 4}}}});
    Verdicts in_zone;
    Verdicts in_placed_zone;
    for (std::size_t row = 0; row < golden::row_count; ++row) {
        const Target target = {{fight.x[row], fight.y[row]}, fight.radius[row]};
        world.add(random, target);
        in_zone.judge(zone, target);
        in_placed_zone.judge(placed_zone, target);
        REQUIRE(blocked(walls, from, target.center) ==
                exactly_blocked(fight.walls, from, target.center, golden::real(1)));
        const double gap = std::max(Oracle({.at = from}).gap(target), 0.0);
        REQUIRE(std::abs(contact(from, target.center, target.radius).distance - gap) < 1e-5);
    }
    check_verdicts(polygon_view(fight.zone), in_zone);
    check_verdicts(fight.placed_zone(), in_placed_zone);
    checked_sweep(fight.path, traffic);
    checked_sweep(fight.path, Traffic{world});
    checked_sweep(fight.path, fight.walls);
    for (const bool sides : {false, true})
        check_queries(circle(from, 20), world.entities(), world, {.sight = {&walls, from, sides}});
    for (const Spec& one : fight.shapes) {
        for (const Spec& other : fight.shapes) {
            const bool meet = intersects(build(one), build(other));
            REQUIRE(meet == shapes_meet(one, other).value_or(meet));
        }
    }
}

TEST_SUITE_BEGIN("golden");

TEST_CASE("every backend gives golden/hash.txt") {
    on_every_backend([] {
        CHECK(hex(golden::portable_hash()) == HITMASK_GOLDEN_HASH);
        MESSAGE("ran on ", active_backend());
    });
}

TEST_CASE("every backend gives golden/index_order_hash.txt") {
    const std::vector<golden::Round> rounds = all_rounds();
    on_every_backend(
        [&] { CHECK(hex(index_order_hash(rounds)) == HITMASK_GOLDEN_INDEX_ORDER_HASH); });
}

TEST_CASE("every backend gives golden/cast_lists_hash.txt") {
    const std::vector<golden::Round> rounds = all_rounds();
    on_every_backend(
        [&] { CHECK(hex(cast_lists_hash(rounds)) == HITMASK_GOLDEN_CAST_LISTS_HASH); });
}

TEST_CASE("every backend gives golden/pairs_hash.txt") {
    const World world = joined_world(all_rounds());
    const Pairs expected = expected_pairs(world, /*has_z=*/true, 0.25f);
    on_every_backend([&] {
        PairList pairs;
        std::vector<Vec2> push(world.size());
        REQUIRE(collect_pairs(world.entities(), pairs, 0.25f).count > world.size() / 2);
        REQUIRE((ascending(pairs_of(pairs)) == expected));
        REQUIRE(push_apart(world.entities(), pairs, push) == Status::ok);
        golden::Hash hash;
        for (const Pair pair : pairs) hash.add(std::uint64_t{pair.a} << 32 | pair.b);
        for (const Vec2 step : push) {
            hash.add(std::bit_cast<std::uint32_t>(step.x));
            hash.add(std::bit_cast<std::uint32_t>(step.y));
        }
        CHECK(hex(hash.value) == HITMASK_GOLDEN_PAIRS_HASH);
    });
}

TEST_CASE("scalar geometry gives golden/geometry_hash.txt") {
    CHECK(hex(geometry_hash()) == HITMASK_GOLDEN_GEOMETRY_HASH);
}

TEST_CASE("the golden inputs agree with the oracle, and graze every kind of shape") {
    std::map<Factory, int> grazing_pairs;
    int number = 0;
    for (const golden::Round& round : all_rounds()) {
        grazing_pairs[round.spec.factory] += check_round(round, number++);
    }
    CHECK(grazing_pairs.size() == golden::first_factories);
    for (const auto& entry : grazing_pairs) CHECK(entry.second > 200);
}

TEST_CASE("every backend gives each shape's line of golden/shape_hashes.txt") {
    on_every_backend([] {
        const doctest::String lines = "," HITMASK_GOLDEN_SHAPE_HASHES;
        for (std::size_t number = 0; number < factory_names.size(); ++number) {
            const doctest::String start = doctest::String(",") + factory_names[number] + " " +
                                          hex(golden::shape_hash(static_cast<Factory>(number)));
            CHECK(lines == doctest::Contains(start));
        }
    });
}

TEST_CASE("each shape's own golden inputs agree with the oracle, and graze it") {
    for (int factory = 0; factory < factory_count; ++factory) {
        CAPTURE(factory);
        int grazing_pairs = 0;
        int number = 0;
        for (const golden::Round& round : golden::rounds_of(static_cast<Factory>(factory))) {
            grazing_pairs += check_round(round, number++);
        }
        CHECK(grazing_pairs > 200);
    }
}

TEST_CASE("every backend gives the lines of golden/combat_hashes.txt") {
    on_every_backend([] {
        const golden::CombatHashes hashes = golden::combat_hashes();
        doctest::String lines;
        for (const auto& [call, hash] : {std::pair("sweep_standing", hashes.standing),
                                         {"sweep_moving", hashes.moving},
                                         {"sweep_walls", hashes.walls},
                                         {"blocked", hashes.blocked},
                                         {"sight", hashes.sight},
                                         {"contact", hashes.contact},
                                         {"intersects", hashes.intersects},
                                         {"polygon_view", hashes.polygon_view}}) {
            lines += doctest::String(lines.size() == 0 ? "" : ",") + call + " " + hex(hash.value);
        }
        CHECK(lines == HITMASK_GOLDEN_COMBAT_HASHES);
    });
}

TEST_CASE("the golden fights agree with the oracles") {
    std::vector<golden::Fight> fights = golden::all_fights();
    fights.resize(
        std::min(fights.size(), static_cast<std::size_t>(repeats(golden::fight_count, 2))));
    for (const golden::Fight& fight : fights) check_fight(fight);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
