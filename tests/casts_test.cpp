// `collect_all` gives each cast the hits of a plain call, whichever way it takes.
#include "support/checks.hpp"
#include "support/combat.hpp"
#include "support/heap.hpp"
#include "support/terrains.hpp"
#include "support/volley.hpp"

#include <array>
#include <utility>

namespace hitmask::test {
namespace {

// Returns the number of hits.
template <class Source>
std::size_t check_volley(const Volley& volley, const Source& source, const World& world,
                         const Filter& filter, HitLists& lists) {
    const std::vector<Rows> expected = collect_each(volley, world.entities(), filter);
    std::size_t total = 0;
    for (const Rows& rows : expected) total += rows.size();

    std::vector<Rows> first_order;
    std::size_t pieces = 0;
    on_every_backend([&] {
        const Result result = collect_all(volley.casts(), source, lists, filter,
                                          first_order.empty() ? ParallelFor{} : backwards(&pieces));
        REQUIRE(result.status == Status::ok);
        REQUIRE((result.count == total && result.total == total));
        REQUIRE(lists.size() == volley.size());
        if (!first_order.empty()) {
            REQUIRE((rows_of(lists) == first_order));
            return;
        }
        first_order = rows_of(lists);
        for (std::size_t cast = 0; cast < volley.size(); ++cast) {
            CAPTURE(cast);
            REQUIRE(lists.status(cast) == volley.shape(cast).status());
            REQUIRE(agrees(volley, first_order[cast], expected[cast]));
        }
    });
    // Lists with little memory to spare.
    HitLists fresh;
    REQUIRE(collect_all(volley.casts(), source, fresh, filter).ok());
    REQUIRE((rows_of(fresh) == first_order));
    return total;
}

std::size_t check_both(const Volley& volley, const World& world, const Filter& filter,
                       HitLists& lists) {
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    check_volley(volley, index, world, filter, lists);
    return check_volley(volley, world.entities(), world, filter, lists);
}

template <class Source>
void check_volley_refused(Status status, const Casts& casts, const Source& source,
                          const Filter& filter = {}) {
    const std::array<float, 1> here = {};
    const std::array skills = {circle({}, 1)};
    HitLists lists;
    REQUIRE(collect_all({.skills = skills, .x = here, .y = here}, {here, here}, lists).count == 1);
    const Result result = collect_all(casts, source, lists, filter);
    CHECK(result.status == status);
    CHECK((result.count == 0 && result.total == 0));
    CHECK((lists.size() == 0 && lists[0].empty()));
}

// Rows and casts for which `collect_all` on entities scans, indexes what is near, and indexes all.
constexpr std::array<std::pair<std::size_t, std::size_t>, 3> each_way = {
    {{900, 4}, {6000, 40}, {520, 520}}};

TEST_SUITE_BEGIN("casts");

TEST_CASE("collect_all equals plain calls on every hard world") {
    HitLists lists;  // Reused, so that nothing may be left over from the last tick.
    std::size_t found = 0;
    for (int number = 0; number < repeats(6) * terrain_count; ++number) {
        const auto terrain = static_cast<Terrain>(number % terrain_count);
        INFO("tick ", number);
        Random random(1200, number);
        const auto [rows, casts] = each_way.at(
            static_cast<std::size_t>(number / terrain_count + number % terrain_count) % 3);
        const World world = make_world(random, terrain, rows);
        const double size = random.pick({8.0, 8.0, 8.0, 60.0, random.magnitude(1e-15, 5e8)});
        const Volley volley =
            random_volley(random, world, random.one_in(2) ? casts : casts / 2, size);
        found += check_both(volley, world, random_filter(random, world), lists);
    }
    CHECK(found > 10'000);
}

TEST_CASE("collect_all takes every combination of filters") {
    Random random(1201);
    World world = make_world(random, Terrain::even, 300);
    world.spoil(random, 9);
    HitLists lists;
    std::size_t found = 0;
    for (int parts = 0; parts < filter_combinations; ++parts) {
        CAPTURE(parts);
        const Volley volley = random_volley(random, world, parts % 3 == 0 ? 2 : 20, 12);
        found += check_both(volley, world, make_filter(random, world, parts), lists);
    }
    CHECK(found > 1000);
}

TEST_CASE("indexing only what is near loses no target that grazes a cast, whatever its radius") {
    HitLists lists;
    for (int number = 0; number < repeats(60, 10); ++number) {
        Random random(1202, number);
        const Spec spec = wild_cast(random, nth_factory(number));
        CAPTURE(spec);
        const Oracle oracle(spec);
        World world;
        world.scatter(random, 4000, oracle.anchor(), oracle.reach() * 100,
                      oracle.reach() * random.pick({0.0, 0.3}));
        world.graze(random, 150, oracle);
        const Volley volley = {
            .skills = {build(spec)}, .x = std::vector<float>(30), .y = std::vector<float>(30)};
        CHECK(check_volley(volley, world.entities(), world, {.centers_only = number % 4 == 3},
                           lists) > 0);
    }
}

TEST_CASE("casts that share a batch hit the very targets that graze each when it is placed alone") {
    HitLists lists;
    for (int number = 0; number < repeats(30, 10); ++number) {
        Random random(1209, number);
        Spec spec =
            random_spec(random, nth_factory(number), random.pick({Vec2{}, Vec2{3, -1}}), 10);
        CAPTURE(spec);
        Volley volley = {.skills = {build(spec)}};
        World world;
        for (int cast = 0; cast < 70; ++cast) {
            const Vec2 origin = rounded(polar(random.real(0, 200), random.real(0, 7)));
            const Vec2 facing = rounded(polar(random.magnitude(1e-18, 1e6), random.real(0, 7)));
            volley.x.push_back(origin.x);
            volley.y.push_back(origin.y);
            volley.facing_x.push_back(facing.x);
            volley.facing_y.push_back(facing.y);
            spec.placements = {{origin, facing}};
            world.graze(random, 20, Oracle(spec));
        }
        CHECK(check_both(volley, world, {}, lists) > 0);
    }
}

TEST_CASE("casts of every size, from many grids and pieces, equal plain calls") {
    constexpr std::array terrains = {Terrain::towns, Terrain::boss_in_a_hub, Terrain::nested_crowds,
                                     Terrain::city_in_the_wild};
    HitLists lists;
    for (int number = 0; number < repeats(4); ++number) {
        CAPTURE(number);
        Random random(1210, number);
        const World world =
            make_world(random, terrains.at(static_cast<std::size_t>(number) % 4), 26'000);
        Volley volley = random_volley(random, world, 1100, 1);
        volley.scale.resize(volley.size());
        for (float& scale : volley.scale)
            scale = static_cast<float>(random.magnitude(0.01, random.one_in(50) ? 300 : 5));
        CHECK(check_both(volley, world, {}, lists) > 0);
    }
}

TEST_CASE("a limit keeps the nearest to the cast's origin, and of equals the lowest row") {
    const std::array x = {9.0f, 2.0f, 1.0f, -2.0f, 5.0f, 2.0f};
    const std::array<float, 6> y = {};
    const std::array skills = {circle({4, 0}, 6)};
    const std::array<float, 4> origins = {};
    const std::array most = {3U, 0U, 1U, ~0U};
    const Casts casts = {.skills = skills, .x = origins, .y = origins, .most = most};
    const std::vector<Rows> expected = {{2, 1, 3}, {}, {2}, {2, 1, 3, 5, 4, 0}};
    Index index;
    REQUIRE(index.rebuild({x, y}) == Status::ok);
    on_every_backend([&] {
        HitLists lists;
        CHECK(collect_all(casts, {x, y}, lists).total == 10);
        CHECK((rows_of(lists) == expected));
        CHECK(collect_all(casts, index, lists).total == 10);
        CHECK((rows_of(lists) == expected));
    });
}

TEST_CASE("a far-reaching cast with most finds the nearest that are in sight") {
    HitLists lists;
    for (int number = 0; number < repeats(12, 4); ++number) {
        CAPTURE(number);
        Random random(1212, number);
        const World world = make_world(
            random,
            random.pick({Terrain::even, Terrain::towns, Terrain::board, Terrain::boss_in_a_hub}),
            2000);
        Volley volley = random_volley(random, world, 100, random.pick({30.0, 300.0, 1e6}));
        volley.most.resize(volley.size());
        for (std::uint32_t& most : volley.most) most = random.pick({1U, 1U, 2U, 7U, 127U});
        const Walls walls = walls_of(random_level(random, 150, random_spot(random, world), 60, 15));
        Filter filter = random_filter(random, world);
        if (number % 4 != 0) filter.sight = {&walls, {}, number % 4 == 1};
        check_both(volley, world, filter, lists);
    }
}

TEST_CASE("a cast with most and far too many hits still finds the nearest") {
    HitLists lists;
    for (int number = 0; number < repeats(8, 4); ++number) {
        CAPTURE(number);
        Random random(1213, number);
        World world =
            make_world(random, number % 2 == 0 ? Terrain::one_point : Terrain::even, 3000);
        Volley volley = random_volley(random, world, 40, 500);
        world.spoil(random, 30);
        for (float& x : volley.x) x += random.pick({0.0f, 150.0f});
        volley.most.resize(volley.size());
        for (std::uint32_t& most : volley.most) most = random.pick({0U, 1U, 5U, 64U, 65U});
        // Each viewer stands in a cell, of which one side may be open.
        Level level;
        for (std::size_t cast = 0; cast < volley.size(); ++cast) {
            const auto corner = [&](int i) {
                return rounded(widened({volley.x[cast], volley.y[cast]}) +
                               polar(2, 2 * pi * (i % 4) / 4));
            };
            for (int side = random.below(2); side < 4; ++side)
                level.push_back({corner(side), corner(side + 1)});
        }
        const Walls walls = walls_of(level);
        Filter filter = random_filter(random, world);
        if (number % 4 >= 2) filter.sight = {&walls};
        check_both(volley, world, filter, lists);
    }
}

TEST_CASE("walls hide a giant that stands beyond the limit from a cast with most") {
    const std::array x = {1.5e9f, 1.6e9f};
    const std::array y = {0.0f, 7e8f};
    const std::array skills = {circle({}, 1)};
    const std::array origin = {9e8f};
    const Walls walls = walls_of({{{9.5e8f, -1e7f}, {9.5e8f, 1e7f}}});
    Index index;
    REQUIRE(index.rebuild({x, y, uniform(1e9f)}) == Status::ok);
    const Casts casts = {
        .skills = skills, .x = origin, .y = std::span(y).first(1), .most = uniform(1U)};
    on_every_backend([&] {
        HitLists lists;
        REQUIRE(collect_all(casts, index, lists, {.sight = {&walls}}).ok());
        CHECK((rows_of(lists) == std::vector<Rows>{{1}}));
    });
}

TEST_CASE("casts and entities may have any layout") {
    struct Unit {
        double x, y;
        std::uint32_t skill;
        float facing;
    };
    for (const auto& [rows, count] : each_way) {
        Random random(1203);
        World world = make_world(random, Terrain::board, rows);
        std::vector<Unit> units;
        units.reserve(rows);
        for (std::uint32_t row = 0; row < rows; ++row)
            units.push_back(
                {world.x[row] + 5e6, world.y[row], row % 2, static_cast<float>(row % 7) - 3});
        const std::span<const Unit> casters = std::span(units).first(count);
        Volley volley = {.skills = {sector({}, {1, 0}, degrees(100), 2), capsule({}, {3, 0}, 1)}};
        for (std::size_t cast = 0; cast < count; ++cast) {
            volley.skill.push_back(units[cast].skill);
            volley.x.push_back(world.x[cast]);
            volley.y.push_back(world.y[cast]);
            volley.facing_x.push_back(units[cast].facing);
        }
        volley.facing_y.assign(count, 2);
        volley.skip_row.assign(count, 1);

        HitLists lists;
        const Result result = collect_all(
            {.skills = volley.skills,
             .skill = column(casters, &Unit::skill),
             .x = converted(casters, &Unit::x, 5e6),
             .y = converted(casters, &Unit::y),
             .facing_x = column(casters, &Unit::facing),
             .facing_y = uniform(2),
             .skip_row = uniform(1)},
            {converted(units, &Unit::x, 5e6), converted(units, &Unit::y), uniform(0.5f)}, lists,
            {.skip_row = 0});
        REQUIRE(result.count > count);
        const std::vector<Rows> expected = collect_each(volley, world.entities(), {.skip_row = 0});
        const std::vector<Rows> found = rows_of(lists);
        for (std::size_t cast = 0; cast < count; ++cast)
            REQUIRE(sorted(found[cast]) == expected[cast]);
    }
}

TEST_CASE("a bad cast has an empty list and a status, and disturbs no other") {
    for (const auto& [rows, least] : each_way) {
        Random random(1204);
        const World world = make_world(random, Terrain::even, rows);
        Volley volley = {.skills = {circle({}, 5), Shape(), circle({}, -1), circle({9e8f, 0}, 1)}};
        struct Fault {
            std::uint32_t skill;
            float x, facing_x;
            Status status;
            float scale = 1;
        };
        const std::vector<Fault> faults = {{3, 0, 0, Status::zero_facing},
                                           {0, not_a_number, 1, Status::not_finite},
                                           {0, 0, infinity, Status::not_finite},
                                           {0, above_limit, 1, Status::too_large},
                                           {1, 0, 1, Status::empty_shape},
                                           {2, 0, 1, Status::negative_size},
                                           {3, 9e8f, 1, Status::too_large},
                                           {0, 0, 1, Status::negative_size, -1},
                                           {0, 0, 1, Status::not_finite, not_a_number},
                                           {0, 0, 1, Status::too_large, 3e8f},
                                           {3, 0, 1, Status::too_large, 2},
                                           {4, 0, 1, Status::no_such_skill},
                                           {~0U, not_a_number, 1, Status::no_such_skill}};
        for (const Fault& fault : faults) {
            volley.skill.assign(least, 0);
            volley.x = volley.y = volley.facing_y = std::vector<float>(least);
            volley.facing_x.assign(least, 1);
            volley.skill[1] = fault.skill;
            volley.x[1] = fault.x;
            volley.facing_x[1] = fault.facing_x;
            volley.scale.assign(fault.scale == 1 ? 0 : least, 1);
            if (fault.scale != 1) volley.scale[1] = fault.scale;

            HitLists lists;
            const Rows expected = expected_rows(volley.skills[0], world);
            const Result result = collect_all(volley.casts(), world.entities(), lists);
            REQUIRE(result.ok());
            CHECK(result.count == (least - 1) * expected.size());
            CHECK(lists.status(1) == fault.status);
            CHECK(lists[1].empty());
            CHECK(lists.status(2) == Status::ok);
            CHECK(sorted(rows_of(lists)[2]) == expected);
        }

        HitLists lists;
        volley.skills.clear();
        CHECK(collect_all(volley.casts(), world.entities(), lists).ok());
        CHECK(lists.status(least - 1) == Status::no_such_skill);
        CHECK(lists.status(least) == Status::row_out_of_range);
        CHECK(lists[least].empty());
    }
}

TEST_CASE("bad columns and filters fail the whole call, and leave no lists") {
    const std::array skills = {circle({}, 1)};
    const std::vector<float> two(2);
    const std::vector<float> three(3);
    const Rows words(3);
    const Entities entities = {two, two};
    Index index;
    const Casts good = {.skills = skills, .x = two, .y = two};
    check_volley_refused(Status::index_not_built, good, index);
    check_volley_refused(Status::missing_position, good, Entities{});
    check_volley_refused(Status::column_length_mismatch, good, Entities{two, three});
    REQUIRE(index.rebuild(entities) == Status::ok);

    const auto check = [&](Status status, const Casts& casts, const Filter& filter = {}) {
        check_volley_refused(status, casts, entities, filter);
        check_volley_refused(status, casts, index, filter);
    };
    const auto with = [&]<class T>(Column<T> Casts::* member,
                                   std::type_identity_t<Column<T>> values) {
        Casts casts = good;
        casts.*member = values;
        return casts;
    };
    check(Status::missing_position, with(&Casts::y, {}));
    check(Status::uniform_position, with(&Casts::x, uniform(0)));
    check(Status::column_length_mismatch, with(&Casts::y, three));
    check(Status::column_length_mismatch, with(&Casts::scale, three));
    check(Status::missing_facing, with(&Casts::facing_x, two));
    check(Status::missing_facing, with(&Casts::facing_y, uniform(1)));
    check(Status::column_length_mismatch,
          {.skills = skills, .x = two, .y = two, .facing_x = two, .facing_y = three});
    for (const auto member :
         {&Casts::skill, &Casts::any_of, &Casts::none_of, &Casts::skip_row, &Casts::most}) {
        check(Status::column_length_mismatch, with(member, words));
        check(Status::null_pointer, with(member, strided<std::uint32_t>(nullptr, 2, 4)));
        check(Status::misaligned_column, with(member, strided(words.data(), 2, 5)));
    }
    check(Status::missing_layers, with(&Casts::any_of, uniform(1)));
    check(Status::missing_layers, with(&Casts::none_of, uniform(1)));
    check(Status::missing_layers, good, {.none_of = 1});
    check(Status::missing_z, good, {.z_min = 0});
    check(Status::invalid_z_bounds, good, {.z_min = 1, .z_max = 0});
}

TEST_CASE("no casts give no lists, and no entities give empty ones") {
    Random random(1205);
    const World world = make_world(random, Terrain::even, 50);
    HitLists lists;
    for (const std::size_t casts : {1U, 1000U, 0U}) {
        const Volley volley = random_volley(random, world, casts, 10);
        CHECK(check_both(volley, World(), {}, lists) == 0);
    }
    CHECK(check_both(Volley(), world, {}, lists) == 0);
}

TEST_CASE("lists move, and keep their rows where they were") {
    Random random(1206);
    const World world = make_world(random, Terrain::even, 50);
    const Volley volley = {.skills = {circle({}, 99)}, .x = {0}, .y = {0}};
    std::array<HitLists, 2> lists;
    for (HitLists& each : lists)
        REQUIRE(collect_all(volley.casts(), world.entities(), each).count == 50);
    const std::uint32_t* const rows = lists[0][0].data();
    lists[1] = std::move(lists[0]);
    const HitLists last(std::move(lists[1]));
    CHECK(last[0].data() == rows);
    for (HitLists& each : lists) {
        CHECK((each.size() == 0 && each.memory_bytes() == 0));
        CHECK(collect_all(volley.casts(), world.entities(), each).count == 50);
    }
}

TEST_CASE("warm lists allocate nothing, survive a failure of any allocation, and leak nothing" *
          doctest::skip(!heap_is_visible)) {
    for (const auto& sizes : each_way) {
        Random random(1207);
        const World world = make_world(random, Terrain::even, sizes.first);
        Volley volley = random_volley(random, world, sizes.second, 10);
        volley.any_of.clear();
        Status status = Status::out_of_memory;
        std::size_t allowed = 0;
        for (; status == Status::out_of_memory; ++allowed) {
            HitLists lists;
            const auto tick = [&] {
                status = collect_all(volley.casts(), world.entities(), lists).status;
            };
            const HeapUse cold = heap_use(tick, allowed);
            if (status == Status::ok) {
                CHECK(cold.bytes == lists.memory_bytes());
                CHECK(heap_use(tick).allocations == 0);
            } else {
                CHECK(lists.size() == 0);
            }
            CHECK(check_volley(volley, world.entities(), world, {}, lists) > 0);
        }
        CHECK(status == Status::ok);
        CHECK(allowed > 3);

        const HeapUse life = heap_use([&] {
            HitLists lists;
            status = collect_all(volley.casts(), world.entities(), lists).status;
        });
        CHECK(life.releases == life.allocations);
    }
}

TEST_CASE("with threads too, only the largest tick so far allocates" *
          doctest::skip(!heap_is_visible)) {
    Random random(1212);
    const World world = make_world(random, Terrain::even, 2048);
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    const std::array skills = {circle({}, 5)};
    std::vector<float> scales(world.size(), 1);
    const ParallelFor in_turn = {[](void*, std::size_t count, ParallelFor::Task task) {
        while (count != 0) task(--count);
    }};
    HitLists lists;
    Result result;
    const auto tick = [&] {
        result = collect_all({.skills = skills, .x = world.x, .y = world.y, .scale = scales}, index,
                             lists, {}, in_turn);
    };
    tick();
    std::ranges::fill(scales, 1.2f);  // It nearly fills the buffer.
    tick();
    const std::size_t largest = result.count;
    std::fill_n(scales.begin(), 100, 2.0f);  // The first piece outgrows its share.
    std::fill_n(scales.end() - 300, 300, 0.0f);
    CHECK(heap_use(tick).allocations == 0);
    CHECK((result.ok() && result.count < largest));
}

TEST_CASE("threads take at most twice the memory, wherever a huge cast falls") {
    Random random(1211);
    const World world = make_world(random, Terrain::even, 20'000);
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    Volley volley = {.skills = {circle({}, 0.1f), circle({}, 999)}};
    volley.x.assign(world.x.begin(), world.x.begin() + 8192);
    volley.y.assign(world.y.begin(), world.y.begin() + 8192);
    HitLists alone;
    HitLists shared;
    std::size_t pieces = 0;
    for (int tick = 0; tick < repeats(60, 6); ++tick) {
        volley.skill.assign(volley.size(), 0);
        volley.skill[random.below(volley.size())] = 1;
        REQUIRE(collect_all(volley.casts(), index, alone).count > world.size());
        REQUIRE(collect_all(volley.casts(), index, shared, {}, backwards(&pieces)).ok());
        REQUIRE((rows_of(shared) == rows_of(alone)));
        REQUIRE(shared.memory_bytes() <= 2 * alone.memory_bytes());
    }
    CHECK(pieces > 0);
}

TEST_CASE("a large world has one order, however its work is cut into pieces") {
    const std::vector<Terrain> terrains = {
        Terrain::even,          Terrain::towns,          Terrain::city_in_the_wild,
        Terrain::bad_rows,      Terrain::boss_in_a_hub,  Terrain::every_radius,
        Terrain::nested_crowds, Terrain::only_tombstones};
    for (int number = 0; number < repeats(8); ++number) {
        CAPTURE(number);
        Random random(1208, number);
        const World world =
            make_world(random, terrains.at(static_cast<std::size_t>(number) % 8), 66'000);
        std::size_t pieces = 0;
        const auto order_with = [&](const ParallelFor& parallel) {
            Index index;
            Rows rows(world.size());
            REQUIRE(index.rebuild_parallel(world.entities(), parallel) == Status::ok);
            REQUIRE(collect(circle({}, 1e9f), index, rows).ok());
            return rows;
        };
        const Rows expected = order_with({});
        const UsingBackend builder(any_backend(random));
        REQUIRE((order_with(backwards(&pieces)) == expected));
        CHECK(pieces > 0);

        HitLists lists;
        check_volley(random_volley(random, world, 20, 1), world.entities(), world, {}, lists);
    }
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
