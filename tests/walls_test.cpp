// `Walls` and `blocked`: exact for all floats, so nothing leaks.
#include "support/combat.hpp"
#include "support/heap.hpp"

#include <cmath>
#include <type_traits>
#include <utility>

namespace hitmask::test {
namespace {

// From either end, and through the filter too.
void check_blocked(const Walls& walls, Vec2 from, Vec2 to, bool expected) {
    INFO("from ", from, " to ", to);
    on_every_backend([&] {
        REQUIRE(blocked(walls, from, to) == expected);
        REQUIRE(blocked(walls, to, from) == expected);
        std::uint32_t row = 0;
        const Result seen = nearest({std::span(&to.x, 1), std::span(&to.y, 1)}, from, {&row, 1},
                                    {.sight = {&walls, from}});
        REQUIRE(seen.count == (expected ? 0 : 1));
    });
}

// A loop of walls about `center`, each of which it sees from the inside.
Level closed_room(Random& random, Vec2 center, double size) {
    std::vector<Vec2> corners(static_cast<std::size_t>(random.whole(5, 60)));
    const double step = 2 * pi / static_cast<double>(corners.size());
    double angle = random.real(0, 1);
    for (Vec2& corner : corners)
        corner = rounded(widened(center) + polar(size * random.real(0.5, 1), angle += step));
    Level room;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        room.push_back({corners[i], corners[(i + 1) % corners.size()]});
        if (random.one_in(2)) std::swap(room.back().from, room.back().to);
    }
    return room;
}

TEST_SUITE_BEGIN("walls");

TEST_CASE("a wall's ends count, and a line's own do not") {
    const Walls wall = walls_of({{{2, -1}, {2, 1}}});
    check_blocked(wall, {0, 0}, {4, 0}, true);
    check_blocked(wall, {0, 0}, {4, 2}, true);
    check_blocked(wall, {0, 0}, {4, std::nextafter(2.0f, 3.0f)}, false);
    check_blocked(wall, {0, 0}, {2, 0}, false);
    check_blocked(wall, {0, 0}, {std::nextafter(2.0f, 3.0f), 0}, true);
    check_blocked(wall, {2, 0}, {2, 0}, false);
    check_blocked(wall, {2, 1}, {2, 5}, false);
    check_blocked(wall, {2, 0}, {2, 5}, true);
    check_blocked(wall, {2, -0.5f}, {2, 0.5f}, true);

    const Walls post = walls_of({{{1, 3}, {1, 3}}});
    check_blocked(post, {0, 0}, {3, 9}, true);
    check_blocked(post, {0, 0}, {1, 3}, false);
    check_blocked(walls_of({}), {0, 0}, {3, 9}, false);
}

TEST_CASE("it is exact where sizes differ by more digits than a double has") {
    const Walls diagonal = walls_of({{{-1e9f, -1e9f}, {1e9f, 1e9f}}});
    for (const float tiny : {1e-3f, 1e-20f, 1e-37f, 1e-45f}) {
        check_blocked(diagonal, {tiny, 0}, {0, tiny}, true);
        check_blocked(diagonal, {tiny, 0}, {0, 0}, false);
        check_blocked(diagonal, {tiny, 0}, {-1e9f, 1e9f}, true);
        check_blocked(diagonal, {tiny, 0}, {5e8f, 5e8f}, false);
        const Walls speck = walls_of({{{0, tiny}, {0, 2 * tiny}}});
        check_blocked(speck, {-1e9f, 0}, {1e9f, 2 * tiny}, true);
        check_blocked(speck, {-1e9f, 0}, {1e9f, tiny}, false);
    }
    for (const float huge : {above_limit, 1e20f, largest_float}) {
        check_blocked(diagonal, {1, 0}, {-huge, huge}, true);
        check_blocked(diagonal, {1, 0}, {huge, -huge}, false);
    }
}

TEST_CASE("on a lattice, where lines often touch walls, it agrees with integers") {
    std::size_t hidden = 0;
    std::size_t lines = 0;
    for (int number = 0; number < repeats(240, 24); ++number) {
        CAPTURE(number);
        Random random(1200, number);
        const double unit = random.pick({1.0, 1.0, 32.0, 0x1p-10, 0x1p-70, 0x1p-140});
        const int side = random.pick({6, 40, 300, 1 << 23});
        const int corner = random.pick({0, -side / 2, (1 << 24) - 2 * side});
        const auto anywhere = [&] {
            return Tile{corner + random.below(side), corner + random.below(side)};
        };
        const auto near = [&](Tile tile, int reach) {
            return tile + Tile{random.whole(-reach, reach), random.whole(-reach, reach)};
        };
        const auto point = [&](Tile tile) { return rounded(widened(position_of(tile)) * unit); };

        std::vector<Tile> ends;
        Level level(random.below(static_cast<std::size_t>(side < 99 ? side * side / 8 : 700)) + 1);
        for (Segment& wall : level) {
            ends.push_back(anywhere());
            wall = {point(ends.back()),
                    point(random.one_in(99) ? anywhere() : near(ends.back(), 2 + side / 50))};
        }
        const Walls walls = walls_of(level);
        for (int line = 0; line < 30; ++line, ++lines) {
            // Through a wall's end, or by one step not quite.
            const Tile end = ends[random.below(ends.size())];
            const Tile step = near({}, random.pick({1, 3, 1 + side / 20}));
            const Vec2 from = point(end - step * random.below(3));
            const Vec2 to = point(near(end + step * random.below(3), random.below(2)));
            const bool expected = exactly_blocked(level, from, to, unit);
            check_blocked(walls, from, to, expected);
            hidden += expected ? 1 : 0;
        }
    }
    CHECK(hidden > lines / 5);
    CHECK(hidden < lines * 4 / 5);
}

TEST_CASE("a closed room never leaks, to a line or to a bullet") {
    for (int number = 0; number < repeats(150, 10); ++number) {
        CAPTURE(number);
        Random random(1201, number);
        const double size = random.magnitude(1e-9, 1e5);
        const Vec2 center = rounded(polar(size * random.pick({0.0, 1.0, 1e3}), random.real(-4, 4)));
        const Level room = closed_room(random, center, size);
        const Walls walls = walls_of(room);
        for (const Segment& wall : room) {
            // Aimed at a joint, as well as floats can.
            const Vec2 inside =
                rounded(widened(center) + polar(size * random.real(0, 0.2), random.real(-4, 4)));
            const Offset aim = widened(wall.from) - widened(inside);
            const Vec2 outside = rounded(widened(inside) + aim * random.pick({5.0, 8.0, 1000.0}));
            check_blocked(walls, inside, outside, true);
            check_blocked(walls, inside, center, false);
            for (const float radius : {0.0f, 1e-30f}) {
                REQUIRE(sweep({inside, outside, radius}, walls, {}).total != 0);
                REQUIRE(sweep({outside, inside, radius}, walls, {}).total != 0);
                REQUIRE(sweep({inside, wall.from, radius}, walls, {}).total >= 2);
            }
        }
    }
}

TEST_CASE("doors open and shut one by one, and a rebuild shuts all") {
    Level doors;
    for (int i = 0; i < 300; ++i) {
        const auto x = static_cast<float>(i * 7 % 300);
        doors.push_back({{x, 0}, {x + 0.5f, 0}});
    }
    Walls walls = walls_of(doors);
    const auto check = [&](std::uint32_t door, bool is_open) {
        const Path through = {{doors[door].from.x, -1}, {doors[door].to.x, 1}};
        REQUIRE(walls.is_open(door) == is_open);
        check_blocked(walls, through.from, through.to, !is_open);
        check_blocked(walls, through.from, {through.from.x, 1e20f}, !is_open);
        REQUIRE(sweep(through, walls, {}).total == (is_open ? 0 : 1));
    };
    for (const std::uint32_t step : {1U, 1U, 3U}) {
        for (std::uint32_t door = 0; door < doors.size(); door += step)
            REQUIRE(walls.set_open(door, step == 1) == Status::ok);
    }
    for (std::uint32_t door = 0; door < doors.size(); ++door) check(door, door % 3 != 0);
    CHECK(walls.set_open(300, true) == Status::no_such_wall);
    CHECK(!walls.is_open(300));
    REQUIRE(walls.rebuild(doors) == Status::ok);
    check(1, false);
}

TEST_CASE("a bad wall is refused, and can be found") {
    Level level(40, {{0, 1}, {1, 1}});
    Walls walls = walls_of(level);
    CHECK(find_invalid_wall(level).ok());
    std::uint32_t number = 0;
    for (const float bad : {not_a_number, infinity, -infinity, above_limit, -above_limit}) {
        for (const Segment wall : {Segment{{bad, 0}}, {{0, bad}}, {{}, {bad, 0}}, {{}, {0, bad}}}) {
            const Status expected = std::isfinite(bad) ? Status::too_large : Status::not_finite;
            const Segment good = std::exchange(level[number], wall);
            CHECK(walls.rebuild(level) == expected);
            CHECK(walls.status() == Status::walls_not_built);
            CHECK(find_invalid_wall(level).status == expected);
            CHECK(find_invalid_wall(level).row == number);
            level[number++] = good;
            CHECK(walls.rebuild(level) == Status::ok);
        }
    }
}

TEST_CASE("walls that are not built, and ends that are not finite, let nothing through") {
    static_assert(!std::is_copy_constructible_v<Walls> && std::is_nothrow_move_assignable_v<Walls>);
    Walls first = walls_of({{{0, 1}, {1, 1}}});
    Walls second = std::move(first);
    Walls never;
    // NOLINTNEXTLINE(bugprone-use-after-move): its state is documented.
    for (Walls* walls : {&first, &never}) {
        CHECK(walls->status() == Status::walls_not_built);
        CHECK(walls->size() == 0);
        CHECK(walls->memory_bytes() == 0);
        CHECK(walls->set_open(0, true) == Status::walls_not_built);
        CHECK(sweep(Path{}, *walls, {}).status == Status::walls_not_built);
        CHECK(blocked(*walls, {0, 0}, {1, 0}));
    }
    never = std::move(second);
    CHECK(never.size() == 1);
    CHECK(!blocked(never, {0, 0}, {1, 0}));
    CHECK(blocked(never, {0, 0}, {infinity, 0}));
    CHECK(blocked(never, {0, not_a_number}, {1, 0}));
}

TEST_CASE("memory is linear however long or crowded the walls, and only a rebuild takes any") {
    Random random(1202);
    for (const std::size_t count : {0U, 1U, 17U, 257U, 513U, 4097U, 20'000U}) {
        CAPTURE(count);
        const Level crossing = random_level(random, count, {}, 1, 9e8);
        const Level pile(count, {{1, 1}, {2, 2}});
        Walls walls;
        const HeapUse use = heap_use([&] { static_cast<void>(walls.rebuild(crossing)); });
        CHECK(walls.memory_bytes() <= 1500 + 66 * count);
        if (!heap_is_visible) continue;
        CHECK(use.bytes == walls.memory_bytes());
        Impacts impacts(4);
        std::size_t total = 0;
        CHECK(heap_use([&] {
                  static_cast<void>(walls.rebuild(pile));
                  total = sweep({{1, 2}, {2, 1}}, walls, impacts).total +
                          (blocked(walls, {1, 2}, {2, 1}) ? 1 : 0);
              }).allocations == 0);
        CHECK(total == (count == 0 ? 0 : count + 1));

        for (std::size_t allowed = 0; allowed < use.allocations; ++allowed) {
            Walls starved;
            Status status = Status::ok;
            heap_use([&] { status = starved.rebuild(pile); }, allowed);
            CHECK(status == Status::out_of_memory);
            CHECK(starved.status() == Status::walls_not_built);
            CHECK(starved.rebuild(pile) == Status::ok);
        }
    }
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
