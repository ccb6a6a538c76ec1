// `sweep_all` gives each shot what `advance` and `sweep` give, bit for bit.
#include "support/checks.hpp"
#include "support/heap.hpp"
#include "support/salvo.hpp"
#include "support/terrains.hpp"
#include "support/volley.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace hitmask::test {
namespace {

bool have_same_bits(const Impact& a, const Impact& b) {
    using Bits = std::array<std::uint32_t, 5>;
    return std::bit_cast<Bits>(a) == std::bit_cast<Bits>(b);
}

bool are_same_stops(const Stop& a, const Stop& b) {
    return a.status == b.status && a.is_blocked == b.is_blocked &&
           have_same_bits(a.impact, b.impact) &&
           std::bit_cast<std::uint64_t>(a.at) == std::bit_cast<std::uint64_t>(b.at);
}

// Returns the number of impacts.
std::size_t check_salvo(const Salvo& salvo, const Entities& entities, const Filter& filter,
                        ImpactLists& lists) {
    std::vector<Impacts> expected;
    std::vector<Stop> stops;
    std::size_t total = 0;
    for (std::size_t shot = 0; shot < salvo.size(); ++shot) {
        total += expected.emplace_back(sweep_one(salvo, shot, entities, filter)).size();
        stops.push_back(stop_of(salvo, shot));
    }
    const auto check = [&](const auto& targets, ImpactLists& into, const ParallelFor& parallel) {
        const Result result = sweep_all(salvo.shots(), targets, into, filter, parallel);
        REQUIRE(result.status == Status::ok);
        REQUIRE(into.size() == salvo.size());
        std::size_t shot = 0;
        while (
            shot < salvo.size() && std::ranges::equal(into[shot], expected[shot], have_same_bits) &&
            are_same_stops(into.stop(shot), stops[shot]) && into.status(shot) == stops[shot].status)
            ++shot;
        REQUIRE(shot == salvo.size());
        REQUIRE((result.count == total && result.total == total));
    };
    Index index;
    REQUIRE(index.rebuild(entities) == Status::ok);
    std::size_t pieces = 0;
    on_every_backend([&] { check(index, lists, {}); });
    check(entities, lists, backwards(&pieces));
    ImpactLists fresh;  // It has no memory to spare.
    check(index, fresh, backwards(&pieces));
    return total;
}

// Some rows stand, some are fast, and a few have a bad travel.
void set_moving(Random& random, Traffic& traffic) {
    for (std::size_t row = 0; row < traffic.world.size(); ++row) {
        const Vec2 travel =
            rounded(polar(random.pick({0.0, 0.0, 0.5, 0.5, 2.0, 40.0}), random.real(0, 7)));
        traffic.travel_x.push_back(
            random.one_in(50) ? random.pick({not_a_number, above_limit, 1e9f}) : travel.x);
        traffic.travel_y.push_back(travel.y);
    }
}

TEST_SUITE_BEGIN("shots");

TEST_CASE("sweep_all equals single calls on every hard world") {
    ImpactLists lists;  // Reused, so that nothing may be left over from the last tick.
    std::size_t found = 0;
    for (int number = 0; number < repeats(4) * terrain_count; ++number) {
        CAPTURE(number);
        Random random(1500, number);
        Traffic traffic = {make_world(random, static_cast<Terrain>(number % terrain_count),
                                      random.pick({0U, 1U, 70U, 500U, 1500U}))};
        const World& world = traffic.world;
        if (random.one_in(2)) set_moving(random, traffic);
        Salvo salvo = random_salvo(random, world, random.pick({1U, 16U, 17U, 70U, 150U}),
                                   random.pick({8.0, 300.0, random.magnitude(1e-12, 2e9)}));
        const Walls walls = walls_of(random_level(random, 60, random_spot(random, world), 30, 0));
        const Walls level = walls_of(random_level(random, 60, {}, 60, 20));
        salvo.walls = random.pick<const Walls*>({nullptr, &walls, &level});
        Filter filter = random_filter(random, world);
        if (random.one_in(4)) filter.sight = {&level, {}, random.one_in(2)};
        found += check_salvo(salvo, traffic.entities(), filter, lists);
    }
    CHECK(found > 5000);
}

TEST_CASE("long shots in a large world stop at their first hits, in several pieces") {
    ImpactLists lists;
    for (int number = 0; number < repeats(4, 2); ++number) {
        CAPTURE(number);
        Random random(1501, number);
        Traffic traffic = {make_world(random, number < 2 ? Terrain::even : Terrain::towns,
                                      number == 0 ? 25'000 : 4000)};
        if (number % 2 == 1) set_moving(random, traffic);
        Salvo salvo = random_salvo(random, traffic.world, 1100, 2000);
        salvo.radius.assign(salvo.size(), 0.05f);
        salvo.most.resize(salvo.size());
        for (std::uint32_t& most : salvo.most) most = random.pick({1U, 3U});
        CHECK(check_salvo(salvo, traffic.entities(), {}, lists) > 300);
    }
}

TEST_CASE("a shot hits what grazes it as sweep does, wherever a round of its search ends") {
    ImpactLists lists;
    for (int number = 0; number < repeats(20, 4); ++number) {
        CAPTURE(number);
        Random random(1502, number);
        const Vec2 from = rounded(polar(random.pick({0.0, 1e4}), number));
        const Vec2 travel = rounded(polar(500, random.real(0, 7)));
        Salvo salvo;
        for (std::uint32_t most = 0; most < 40; ++most) {
            salvo.x.push_back(from.x);
            salvo.y.push_back(from.y);
            salvo.travel_x.push_back(travel.x);
            salvo.travel_y.push_back(travel.y);
            salvo.radius.push_back(0.5f);
            salvo.most.push_back(most);
        }
        Traffic traffic;
        traffic.world.scatter(random, 3000, from, 100, 0);
        for (int i = 0; i < 100; ++i) {
            const double time = random.magnitude(1e-3, 1);
            const double aside = random.sign() * 1.5 / 500;
            traffic.world.add(random,
                              {{static_cast<float>(from.x + travel.x * time - travel.y * aside),
                                static_cast<float>(from.y + travel.y * time + travel.x * aside)},
                               1});
        }
        if (number % 2 == 1)
            traffic.travel_x = traffic.travel_y = std::vector(traffic.world.size(), 0.0f);
        CHECK(check_salvo(salvo, traffic.entities(), {}, lists) > 300);
    }
}

TEST_CASE("wide shots in a dense crowd have the first impacts, up to their wall") {
    ImpactLists lists;
    for (int number = 0; number < repeats(6, 2); ++number) {
        CAPTURE(number);
        Random random(1505, number);
        Traffic traffic;
        traffic.world.scatter(random, 4000, {}, 15);
        traffic.world.spoil(random, 30);
        if (number % 2 == 1) set_moving(random, traffic);
        Salvo salvo = random_salvo(random, traffic.world, 40, 100);
        salvo.radius.assign(salvo.size(), 3);
        salvo.most.resize(salvo.size());
        for (std::uint32_t& most : salvo.most) most = random.pick({1U, 5U, 20U, ~0U});
        const Walls walls = walls_of(random_level(random, 4, {}, 15, 10));
        salvo.walls = &walls;
        Filter filter = {.centers_only = number % 3 == 0};
        if (number >= 4) filter.sight = {&walls};
        CHECK(check_salvo(salvo, traffic.entities(), filter, lists) > 100);
    }
}

TEST_CASE("a wall wins a tie with a body, and without one the end of the path counts") {
    const Walls walls = walls_of({{{5, -3}, {5, 3}}});
    const std::array x = {5.5f, 2.5f, 10.5f};
    const std::array y = {0.0f, 0.0f, 9.0f};
    const Entities bodies = {x, y, uniform(0.5f)};
    Salvo salvo = {{0, 0}, {0, 9}, {10, 10}, {0, 0}, {0.1f, 0}};
    salvo.walls = &walls;
    Index index;
    REQUIRE(index.rebuild(bodies) == Status::ok);
    const auto check = [&](const auto& targets) {
        ImpactLists lists;
        REQUIRE(sweep_all(salvo.shots(), targets, lists).total == 2);
        CHECK((lists[0][0] == Impact{1, 0.19f, {-1, 0}}));
        CHECK((lists.stop(0).is_blocked && lists.stop(0).impact.time == 0.49f));
        CHECK((lists[1][0] == Impact{2, 1, {-1, 0}}));
        CHECK((!lists.stop(1).is_blocked && lists.stop(1).at == Vec2{10, 9}));
    };
    check(bodies);
    check(index);
}

TEST_CASE("a bad shot has a status and no impacts, and disturbs no other") {
    Random random(1503);
    const World world = make_world(random, Terrain::even, 300);
    const Walls walls = walls_of(random_level(random, 9, {}, 20, 9));
    ImpactLists lists;
    for (const std::size_t count : {8U, 100U}) {
        Salvo salvo = random_salvo(random, world, count, 20);
        salvo.radius.assign(count, 1);
        salvo.x[0] = not_a_number;
        salvo.y[2] = above_limit;
        salvo.travel_x[3] = infinity;
        salvo.travel_y[4] = 2e9f;
        salvo.radius[6] = -1;
        for (const Walls* const level : {&walls, static_cast<const Walls*>(nullptr)}) {
            salvo.walls = level;
            check_salvo(salvo, world.entities(), {}, lists);
            const std::array statuses = {Status::not_finite,   Status::ok,        Status::too_large,
                                         Status::not_finite,   Status::too_large, Status::ok,
                                         Status::negative_size};
            for (std::size_t shot = 0; shot < statuses.size(); ++shot)
                CHECK(lists.status(shot) == statuses[shot]);
        }
        CHECK((lists[count].empty() && lists.stop(count).is_blocked));
        CHECK(lists.status(count) == Status::row_out_of_range);
    }
}

TEST_CASE("bad columns, walls or filters fail sweep_all, and empty its lists") {
    const std::array<float, 2> two = {};
    const std::array<float, 3> three = {};
    const std::array<std::uint32_t, 3> words = {};
    const std::array<double, 2> doubles = {};
    const Shots good = {two, two, two, two};
    const Entities targets = {two, two};
    const auto check = [&](Status status, const Shots& shots, const auto& source,
                           const Filter& filter = {}) {
        ImpactLists lists;
        REQUIRE(sweep_all(good, targets, lists).count == 4);
        const Result result = sweep_all(shots, source, lists, filter);
        CHECK(result.status == status);
        CHECK((result.total == 0 && lists.size() == 0 && lists[0].empty()));
    };
    const auto with = [&](auto member, auto value) {
        Shots shots = good;
        shots.*member = value;
        return shots;
    };
    const Walls unbuilt;
    const Walls walls = walls_of({});
    check(Status::missing_position, {}, targets);
    check(Status::missing_travel, {two, two}, targets);
    check(Status::missing_travel, {two, two, two}, targets);
    check(Status::missing_travel, good, Entities{.x = two, .y = two, .travel_x = two});
    for (const auto member : {&Shots::y, &Shots::travel_x, &Shots::travel_y, &Shots::radius})
        check(Status::column_length_mismatch, with(member, Column<float>(three)), targets);
    for (const auto member : {&Shots::most, &Shots::any_of, &Shots::none_of, &Shots::skip_row})
        check(Status::column_length_mismatch, with(member, Column<std::uint32_t>(words)), targets);
    check(Status::walls_not_built, with(&Shots::walls, &unbuilt), targets);
    check(Status::missing_layers, with(&Shots::none_of, uniform(1U)), targets);
    check(Status::index_not_built, good, Index());
    check(Status::unused_viewpoint, good, targets, {.sight = {&walls, {1, 1}}});
    check(Status::origin_mismatch, with(&Shots::x, converted(doubles, 5.0)),
          Entities{converted(doubles, 6.0), two});
}

TEST_CASE("warm impact lists allocate nothing, and survive a failure of any allocation" *
          doctest::skip(!heap_is_visible)) {
    Random random(1504);
    const World world = make_world(random, Terrain::even, 500);
    Salvo salvo = random_salvo(random, world, 100, 30);
    salvo.any_of = {};
    for (std::size_t allowed = 0;; ++allowed) {
        ImpactLists lists;
        Result result;
        const auto fire = [&] { result = sweep_all(salvo.shots(), world.entities(), lists); };
        const HeapUse use = heap_use(fire, allowed);
        if (!result.ok()) {
            REQUIRE(result.status == Status::out_of_memory);
            REQUIRE((lists.size() == 0 && lists.memory_bytes() == 0));
            continue;
        }
        CHECK((allowed > 5 && use.bytes == lists.memory_bytes()));
        CHECK(heap_use(fire).allocations == 0);
        const ImpactLists moved = std::move(lists);
        CHECK((result.total > 0 && moved.size() == salvo.size()));
        break;
    }
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
