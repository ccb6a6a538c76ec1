// Many casts, and all pairs, cost by what is near each. Counted in records tested, not timed.
#include "support/checks.hpp"
#include "support/counting.hpp"
#include "support/terrains.hpp"
#include "support/volley.hpp"

#include <array>

namespace hitmask::test {
namespace {

constexpr std::size_t world_rows = 32768;

// The records that are tested before a call is refused for too many hits.
template <class Call>
std::size_t tested_before_refusal(Call call) {
    const auto refused = [&] {
        const Result result = call();
        CHECK(result.status == Status::too_many_hits);
        return result;
    };
    return rows_tested_by(refused, Status::too_many_hits);
}

TEST_SUITE_BEGIN("batch cost");

TEST_CASE("at every scale of every world, casts test few more records than they hit") {
    for (const Terrain terrain :
         {Terrain::even, Terrain::towns, Terrain::city_in_the_wild, Terrain::parked,
          Terrain::floors, Terrain::bosses, Terrain::boss_in_a_hub, Terrain::stray_row}) {
        CAPTURE(terrain);
        Random random(940);
        const World world = make_world(random, terrain, world_rows);
        Index index;
        REQUIRE(index.rebuild(world.entities()) == Status::ok);
        for (const float range : {0.01f, 1.0f, 10.0f, 60.0f, 3000.0f}) {
            CAPTURE(range);
            Volley volley = {.skills = {circle({}, range)}};
            volley.x.assign(world.x.begin() + 2, world.x.begin() + 42);
            volley.y.assign(world.y.begin() + 2, world.y.begin() + 42);
            HitLists lists;
            Result result;
            const std::size_t tested =
                rows_tested_by([&] { return result = collect_all(volley.casts(), index, lists); });
            CHECK(tested < 3 * result.total + 250 * volley.size());
        }
    }
}

TEST_CASE("a long beam in a batch costs by its length, also within one crowded cell") {
    Random random(941);
    World world;
    world.scatter(random, world_rows, {}, 280);
    world.scatter(random, 300, {}, 1e7);
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    const Volley volley = {.skills = {capsule({-280, -280}, {280, 280}, 0.5f)}, .x = {0}, .y = {0}};
    HitLists lists;
    CHECK(rows_tested_by([&] { return collect_all(volley.casts(), index, lists); }) <
          world_rows / 8);
    CHECK(lists[0].size() > 50);
}

TEST_CASE("pairs take tests and memory that are linear in rows and pairs") {
    for (const Terrain terrain :
         {Terrain::even, Terrain::towns, Terrain::city_in_the_wild, Terrain::bosses,
          Terrain::boss_in_a_hub, Terrain::stray_row, Terrain::diagonal, Terrain::points}) {
        CAPTURE(terrain);
        Random random(942);
        const World world = make_world(random, terrain, world_rows);
        const Entities discs = {world.x, world.y, world.radius};
        PairList pairs;
        REQUIRE(collect_pairs(discs, pairs).ok());
        CHECK(rows_tested_by([&] { return collect_pairs(discs, pairs); }) <
              5 * pairs.size() + 100 * world_rows);
        CHECK(pairs.memory_bytes() < 13 * pairs.size() + 70 * world_rows);
    }
}

TEST_CASE("free slots that are parked on one point cost pairs nothing if the filter drops them") {
    Random random(943);
    World world = make_world(random, Terrain::parked, world_rows);
    for (std::size_t row = 0; row < world_rows; ++row) world.layers[row] = row % 3 == 0 ? 1 : 0;
    PairList pairs;
    REQUIRE(collect_pairs(world.entities(), pairs, 0, {.any_of = 1}).count > 0);
    CHECK(rows_tested_by([&] { return collect_pairs(world.entities(), pairs, 0, {.any_of = 1}); }) <
          30 * world_rows);
}

TEST_CASE("nor do large rows that the filter drops") {
    for (const std::size_t step : {2U, 10U}) {
        Random random(946);
        World world = make_world(random, Terrain::even, world_rows);
        for (std::size_t row = 0; row < world_rows; ++row) {
            world.layers[row] = row % step == 0 ? 2 : 1;
            if (row % step == 0) world.radius[row] = 100;
        }
        PairList pairs;
        const auto find = [&] { return collect_pairs(world.entities(), pairs, 0, {.any_of = 1}); };
        REQUIRE(find().count > 0);
        CHECK(rows_tested_by(find) < 60 * world_rows);
    }
}

TEST_CASE("a pile or a range that gives too many hits is refused without a search") {
    Random random(944);
    std::size_t pieces = 0;
    const std::vector<float> origin(std::size_t{1} << 16);
    const World world = make_world(random, Terrain::even, 100'000);
    const std::vector<float> pile(world.size());
    const std::array small = {sector({}, {1, 0}, degrees(300), 1)};
    const std::array large = {rect({}, {1, 1}, 3000, 3000)};
    const std::array round = {sector({}, {1, 0}, degrees(360), 3000)};
    HitLists lists;
    PairList pairs;
    for (const ParallelFor& parallel : {ParallelFor{}, backwards(&pieces)}) {
        const auto cast = [&](const Casts& casts, const Entities& entities) {
            return tested_before_refusal(
                [&] { return collect_all(casts, entities, lists, {}, parallel); });
        };
        const auto pair = [&](const Entities& entities, float margin) {
            return tested_before_refusal(
                [&] { return collect_pairs(entities, pairs, margin, {}, parallel); });
        };
        CHECK(cast({.skills = small, .x = origin, .y = origin}, {origin, origin}) == 0);
        CHECK(cast({.skills = large, .x = world.x, .y = world.y, .any_of = world.layers},
                   world.entities()) == 0);
        CHECK(cast({.skills = round, .x = world.x, .y = world.y}, world.entities()) == 0);
        CHECK(pair({pile, pile}, 0) == 0);
        CHECK(pair({world.x, world.y, world.radius}, 2000) == 0);
        CHECK(pair({world.x, world.y, uniform(900)}, 0) == 0);
    }
    CHECK((lists.size() == 0 && pairs.empty()));
    CHECK(lists.memory_bytes() + pairs.memory_bytes() < 20'000'000);
}

TEST_CASE("a pile is not refused if its filter leaves few hits" *
          doctest::skip(repeats(100) < 100)) {
    const std::vector<float> pile(100'000);
    Rows layers(pile.size());
    layers[5] = layers[7] = 1;
    const Entities entities = {.x = pile, .y = pile, .layers = layers};
    PairList pairs;
    CHECK(collect_pairs(entities, pairs, 0, {.any_of = 1}).count == 1);

    const std::span origins = std::span(pile).first(43'000);
    const std::array skills = {circle({}, 1)};
    HitLists lists;
    const Casts casts = {.skills = skills, .x = origins, .y = origins, .any_of = uniform(1)};
    CHECK(collect_all(casts, entities, lists).count == 2 * origins.size());
}

// It has to count 2^32 hits, which takes a second or more.
TEST_CASE("other excess is counted once for all pieces, before memory is spent on it" *
          doctest::skip(repeats(100) < 100 || sizeof(std::size_t) < 8)) {
    Random random(945);
    const World world = make_world(random, Terrain::even, 200'000);
    const std::array skills = {circle({}, 700)};
    const std::vector<float> origin(world.size());
    std::size_t pieces = 0;
    HitLists lists;
    const std::uint64_t tested = tested_before_refusal([&] {
        return collect_all({.skills = skills, .x = origin, .y = origin}, world.entities(), lists,
                           {}, backwards(&pieces));
    });
    CHECK(tested < 6'000'000'000);
    CHECK(lists.memory_bytes() < 30'000'000);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
