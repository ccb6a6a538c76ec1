// Low cover, lintels and ledges: lines of sight and pitched paths among walls with a height.
#include "support/flights.hpp"
#include "support/salvo.hpp"
#include "support/volley.hpp"

#include <algorithm>
#include <array>

namespace hitmask::test {
namespace {

// Whole numbers, times one unit for the ground and another for z.
struct Lattice3 {
    float unit = 1;
    float z_unit = 1;

    Vec3 at(Triple whole) const {
        return in_floats({whole.x * unit, whole.y * unit, whole.z * z_unit});
    }
    Fence fence(Triple a, Triple b) const {
        return {{ground_of(at(a)), ground_of(at(b))},
                std::min(at(a).z, at(b).z),
                std::max(at(a).z, at(b).z)};
    }
};

Triple whole_point(Random& random, int most) {
    const auto draw = [&] { return static_cast<double>(random.whole(-most, most)); };
    return {draw(), draw(), draw()};
}

// On so small a lattice, lines often lie in a wall's plane, end on it, or meet its corners.
Fences tiny_fences(Random& random, const Lattice3& lattice, int count) {
    Fences fences;
    for (int wall = 0; wall < count; ++wall) {
        const Triple a = whole_point(random, 2);
        Fence& fence = fences.emplace_back(lattice.fence(a, a + whole_point(random, 2)));
        if (random.one_in(5)) fence.bottom = -infinity;
        if (random.one_in(5)) fence.top = infinity;
    }
    return fences;
}

// Tiny fences all over a square, a few of which are open. Those are taken out of `shut`.
struct Town {
    Town(Random& random, int count, int side) {
        for (int wall = 0; wall < count; ++wall) {
            Fence fence = tiny_fences(random, {}, 1)[0];
            const Triple at = whole_point(random, side);
            for (Vec2* end : {&fence.line.from, &fence.line.to})
                *end = rounded(widened(*end) + Offset{at.x, at.y});
            shut.push_back(fence);
        }
        walls = raised_walls(shut);
        for (auto left = count / 8; left > 0; --left, shut.pop_back())
            REQUIRE(walls.set_open(static_cast<std::uint32_t>(shut.size() - 1), true) ==
                    Status::ok);
    }

    // The bodies are 2 high.
    bool hides(const World& world, std::uint32_t row, Vec3 eye, bool has_z) const {
        if (has_z && !world.has_good_heights(row)) return true;
        return exactly_fenced(shut, eye,
                              {world.x[row], world.y[row], has_z ? world.z[row] + 1 : eye.z});
    }

    Fences shut;
    Walls walls;
};

// Whether a cast from one point sees a body at another.
bool is_seen_by_cast(const Walls& walls, Vec3 from, Vec3 to) {
    Index index;
    REQUIRE(
        index.rebuild({.x = std::span(&to.x, 1), .y = std::span(&to.y, 1), .z = uniform(to.z)}) ==
        Status::ok);
    const Shape everywhere = circle({}, 1e9f);
    HitLists lists;
    const Result result = collect_all(
        {.skills = {&everywhere, 1}, .x = std::span(&from.x, 1), .y = std::span(&from.y, 1)}, index,
        lists, {.sight = {.walls = &walls, .z = from.z}});
    REQUIRE(result.ok());
    return result.count == 1;
}

// A prism of `sides` about `center`, each of whose faces is a stack of three walls.
Fences stacked_room(Random& random, Offset center, int sides) {
    const double turn = random.one_in(2) ? pi / 4 : random.real(0, 1);
    Fences fences;
    for (int side = 0; side < sides; ++side) {
        const auto corner = [&](int which) {
            return rounded(center + polar(10, turn + 2 * pi * (which % sides) / sides));
        };
        const Segment line = {corner(side), corner(side + 1)};
        const float sill = random.pick({0.0f, -1.3f});
        fences.insert(fences.end(),
                      {{line, -infinity, sill}, {line, sill, 2}, {line, 2, infinity}});
    }
    return fences;
}

TEST_SUITE_BEGIN("wall heights");

TEST_CASE("blocked is exact for lines in a wall's plane, vertical ones and those that end on it") {
    std::array<std::array<int, 2>, 2> answers = {};
    for (int number = 0; number < repeats(600, 100); ++number) {
        Random random(2201, number);
        const Lattice3 lattice = {random.pick({1.0f, 1.0f, 0x1p-149f, 0x1p27f}),
                                  random.pick({1.0f, 1.0f, 0x1p-149f, 0x1p120f})};
        const Fences fences = tiny_fences(random, lattice, random.pick({1, 3, 3, 20}));
        const Walls walls = raised_walls(fences);
        const UsingBackend scope(any_backend(random));
        for (int line = 0; line < 60; ++line) {
            const Vec3 from = lattice.at(whole_point(random, 2));
            Vec3 to = lattice.at(whole_point(random, 3));
            if (line % 4 == 0) to = lifted(ground_of(from), to.z);
            const bool expected = exactly_fenced(fences, from, to, lattice.unit, lattice.z_unit);
            if (blocked(walls, from, to) != expected || blocked(walls, to, from) != expected)
                FAIL("number ", number, ": from ", from, " to ", to, " expected ", expected);
            ++answers.at(line % 4 == 0 ? 1 : 0).at(expected ? 1 : 0);
        }
    }
    for (const auto& kind : answers) CHECK(std::ranges::min(kind) > 100);
}

TEST_CASE("blocked tells a line through a wall's edge from one that is a float away") {
    int hidden = 0;
    const int count = repeats(3000, 300);
    for (int number = 0; number < count; ++number) {
        Random random(2202, number);
        const Lattice3 lattice = {random.pick({1.0f, 0x1p-60f, 32.0f}),
                                  random.pick({1.0f, 0x1p-100f, 0x1p70f})};
        const Triple point = whole_point(random, 1 << 21);
        Triple along = whole_point(random, 1 << 18);
        along.z = 0;
        Triple step = whole_point(random, 1 << 18);
        if (random.one_in(4)) step = along + Triple{0, 0, step.z};
        const Triple first = point - along * random.pick({0, 0, 1, 7});
        const Triple depth = {0, 0, random.sign() * random.pick({0, 5, 1 << 20})};
        const Fences fences = {lattice.fence(first, point + along * random.whole(0, 9) + depth)};
        const Vec3 from = lattice.at(point - step * random.whole(1, 20));
        const Triple nudge = whole_point(random, random.one_in(4) ? 0 : 1);
        const Vec3 to = lattice.at(point + step * random.whole(1, 20) + nudge);
        const bool expected = exactly_fenced(fences, from, to, lattice.unit, lattice.z_unit);
        const Walls walls = raised_walls(fences);
        INFO("number ", number, ": from ", from, " to ", to);
        on_every_backend([&] {
            REQUIRE(blocked(walls, from, to) == expected);
            if (lattice.z_unit <= 1) REQUIRE(is_seen_by_cast(walls, from, to) == !expected);
        });
        if (expected) ++hidden;
    }
    CHECK((hidden > count / 4 && hidden < count * 3 / 4));
}

TEST_CASE("sight with a z sees over and under walls, in every query") {
    std::array<std::size_t, 3> seen = {};
    for (int number = 0; number < repeats(24, 6); ++number) {
        CAPTURE(number);
        Random random(2203, number);
        World world;
        world.scatter(random, random.pick({40U, 400U, 2500U}), {}, 30);
        add_storeys(random, world, 3);
        world.spoil(random, 30);
        const Level level = random_level(random, random.pick({10U, 60U, 500U}), {}, 30, 12);
        const Walls walls = raised_walls(with_heights(random, level, 3));
        Index index;
        REQUIRE(index.rebuild(world.entities()) == Status::ok);
        const Vec3 eye = in_floats(any_direction(random) * 3);
        const Shape shape = number % 2 == 0 ? circle({}, 28) : sphere(eye, 28);
        Filter filter = random_filter(random, world);
        for (std::size_t kind = 0; kind < seen.size(); ++kind) {
            CAPTURE(kind);
            filter.sight = {&walls, ground_of(eye), kind == 2};
            if (kind != 0) filter.sight.z = eye.z;
            seen.at(kind) += check_queries(shape, world.entities(), world, filter);
            if (kind == 0) continue;
            check_queries(shape, index, world, filter);
            const Rows ranked = nearest_first(passing_rows(world, filter), world, {1, 2});
            const std::size_t room =
                std::min(random.pick<std::size_t>({1, 9, 3000}), ranked.size());
            on_every_backend([&] {
                Rows scanned(room);
                Rows indexed(room);
                REQUIRE(nearest(world.entities(), {1, 2}, scanned, filter).count == room);
                REQUIRE(nearest(index, {1, 2}, indexed, filter).count == room);
                REQUIRE((scanned == indexed &&
                         std::equal(scanned.begin(), scanned.end(), ranked.begin())));
            });
        }
    }
    CHECK((seen[0] > 0 && seen[1] > seen[0] && seen[2] > seen[1]));
}

TEST_CASE("sight with a z is exact on a lattice, where bodies and the eye stand in walls") {
    std::size_t seen = 0;
    const int count = repeats(100, 20);
    for (int number = 0; number < count; ++number) {
        CAPTURE(number);
        Random random(2204, number);
        const Fences fences = tiny_fences(random, {}, random.pick({2, 6, 20}));
        const Walls walls = raised_walls(fences);
        const Vec3 eye = in_floats(whole_point(random, 3));
        World world;
        Rows expected;
        for (std::uint32_t row = 0; row < 200; ++row) {
            const Vec3 middle = in_floats(whole_point(random, 4));
            add_figure(random, world, {{middle.x, middle.y, middle.z - 1}, 0, 2});
            if (!exactly_fenced(fences, eye, middle)) expected.push_back(row);
        }
        Filter filter = {.sight = {&walls, ground_of(eye), false, eye.z}};
        REQUIRE(expected_rows(circle({}, 9), world, filter) == expected);
        seen += check_queries(circle({}, 9), world.entities(), world, filter);
        filter.sight.sides = true;
        check_queries(circle({}, 9), world.entities(), world, filter);
    }
    const std::size_t average = seen / static_cast<std::size_t>(count);
    CHECK((average > 40 && average < 180));
}

TEST_CASE("casts see exactly on a lattice, with few hits or many, among few walls or many") {
    std::array<std::size_t, 2> answers = {};
    for (int number = 0; number < repeats(36, 9); ++number) {
        CAPTURE(number);
        Random random(2211, number);
        Town town(random, std::array{0, 60, 700}.at(static_cast<std::size_t>(number % 3)), 12);
        World world;
        for (int row = 0; row < 250; ++row) {
            const Triple at = whole_point(random, 12);
            add_figure(random, world, {in_floats({at.x, at.y, random.whole(-4, 2) * 1.0}), 0, 2});
        }
        world.z[7] = not_a_number;
        Index index;
        REQUIRE(index.rebuild(world.entities()) == Status::ok);
        Volley volley = {.skills = {circle({}, 1)}};
        for (int cast = 0; cast < 70; ++cast) {
            const Vec3 at = in_floats(whole_point(random, 12));
            volley.x.push_back(at.x);
            volley.y.push_back(at.y);
            volley.z.push_back(static_cast<float>(random.whole(-3, 1)));
            volley.scale.push_back(random.pick({1.0f, 3.0f, 3.0f, 4.5f, 7.0f}));
            volley.any_of.push_back(~(1U << random.below(4)));
            volley.skip_row.push_back(random.below(250U));
        }
        const std::array<std::uint64_t, 1> exclude = {number % 2 == 0 ? 0xFF00FFU : 0U};
        Filter filter = {.any_of = 0b1110, .exclude = exclude, .skip_row = 99};
        std::vector<Rows> expected = collect_each(volley, world.entities(), filter);
        filter.sight = {.walls = &town.walls, .z = 1.0f};
        if (number % 4 == 3) {
            filter.sight.z = std::nullopt;
            for (Fence& fence : town.shut) fence = {fence.line};
        }
        for (std::size_t cast = 0; cast < volley.size(); ++cast) {
            const Vec3 eye = {volley.x[cast], volley.y[cast], volley.z[cast] + 1};
            answers[0] += std::erase_if(expected[cast], [&](std::uint32_t row) {
                return town.hides(world, row, eye, filter.sight.z.has_value());
            });
            answers[1] += expected[cast].size();
        }
        on_every_backend([&] {
            HitLists lists;
            REQUIRE(collect_all(volley.casts(), index, lists, filter).ok());
            std::vector<Rows> found = rows_of(lists);
            for (Rows& rows : found) std::ranges::sort(rows);
            REQUIRE((found == expected));
        });
    }
    CHECK(std::ranges::min(answers) > 1000);
}

TEST_CASE("shots stop as advance does, short or long, among few walls or many") {
    std::array<int, 2> outcomes = {};
    for (int number = 0; number < repeats(36, 9); ++number) {
        CAPTURE(number);
        Random random(2212, number);
        const Town town(random, std::array{0, 60, 1500}.at(static_cast<std::size_t>(number % 3)),
                        random.pick({6, 40}));

        Salvo salvo = {.walls = &town.walls};
        for (int shot = 0; shot < 150; ++shot) {
            const Vec3 from = in_floats(whole_point(random, 8));
            const Vec3 travel = in_floats(whole_point(random, random.pick({1, 3, 10, 80})));
            salvo.x.push_back(shot == 70 ? infinity : from.x);
            salvo.y.push_back(from.y);
            salvo.z.push_back(from.z / 2);
            salvo.travel_x.push_back(travel.x);
            salvo.travel_y.push_back(travel.y);
            salvo.travel_z.push_back(travel.z / 4);
            salvo.radius.push_back(random.pick({0.0f, 0.0f, 0.5f, 9.0f}));
        }
        if (number % 4 == 3) salvo.z = salvo.travel_z = {};
        const std::array<float, 1> nobody = {1e6f};
        on_every_backend([&] {
            ImpactLists lists;
            REQUIRE(sweep_all(salvo.shots(), {.x = nobody, .y = nobody, .z = nobody}, lists).ok());
            for (std::size_t shot = 0; shot < salvo.size(); ++shot) {
                CAPTURE(shot);
                REQUIRE(is_same_stop(lists.stop(shot), stop_of(salvo, shot)));
                ++outcomes.at(lists.stop(shot).is_blocked ? 1 : 0);
            }
        });
    }
    CHECK(std::ranges::min(outcomes) > 200);
}

TEST_CASE("with sides, a head above low cover is seen, but not through a wall") {
    Random random(2205);
    World world;
    add_figure(random, world, {{6, 0, 0}, 0.4f, 1.8f});
    add_figure(random, world, {{6, 0, 0}, 0.4f, 1.2f});
    add_figure(random, world, {{6, 0, 0.5f}, 1.5f, 0});  // A ball's top is above its `height`.
    const auto seen = [&](const Fences& fences, bool sides, bool centers_only = false) {
        const Walls walls = raised_walls(fences);
        Rows rows(3);
        rows.resize(collect(circle({}, 9), world.entities(), rows,
                            {.centers_only = centers_only, .sight = {&walls, {0, 0}, sides, 1.5f}})
                        .count);
        return rows;
    };
    const Fence cover = {{{5, -9}, {5, 9}}, 0, 1.5f};
    CHECK(seen({cover}, false).empty());
    CHECK(seen({cover}, true) == Rows{0, 2});
    CHECK(seen({cover}, true, true) == Rows{0});
    CHECK(seen({cover, {{{6, -9}, {6, 9}}, 1.3f, 1.4f}}, true).empty());
}

TEST_CASE(
    "pitched paths agree with the oracle where they graze a wall's faces, edges and corners") {
    std::array<int, 3> outcomes = {};
    const int count = repeats(3000, 300);
    for (int number = 0; number < count; ++number) {
        CAPTURE(number);
        Random random(2206, number);
        const double size = random.pick({5.0, 5.0, random.magnitude(1e-9, 1e7)});
        const Vec2 center = rounded(polar(std::min(size * random.pick({0, 1, 1000}), 1e8), number));
        const Fences fences = with_heights(
            random, random_level(random, random.pick({1U, 1U, 4U, 12U}), center, size, size), size);
        const Fence& aimed = fences[0];
        const double share = random.pick({0.0, 1.0, random.real(0, 1), random.real(0, 1)});
        const Offset spot = widened(aimed.line.from) * (1 - share) + widened(aimed.line.to) * share;
        const double z =
            std::clamp<double>(random.one_in(2) ? aimed.bottom : aimed.top, -size, size);
        const double radius = size * random.pick({0.0, 0.0, 0.1, random.magnitude(1e-4, 1)});
        const double hair = size * random.magnitude(1e-7, 0.1);
        const Triple away = any_direction(random);
        Triple heading = any_direction(random);
        if (random.one_in(2)) heading = heading - away * dot3(heading, away);
        const Triple via = Triple{spot.x, spot.y, z} +
                           away * random.pick({0.0, radius / 2, radius - hair, radius + hair});
        const Stop stop = checked_landing(
            {in_floats(via - heading * (size * random.pick({0.0, 0.3, 1.0, 1.0, 9.0}))),
             in_floats(via + heading * (size * random.pick({0.0, 0.3, 1.0}))),
             static_cast<float>(radius)},
            fences);
        const std::size_t kind = stop.impact.normal_z == 0 ? 1 : 2;
        ++outcomes.at(stop.is_blocked ? kind : 0);
    }
    CHECK(std::ranges::min(outcomes) > count / 10);
}

TEST_CASE("on a lattice, a ray is stopped exactly if it touches a wall") {
    int stopped = 0;
    const int count = repeats(2000, 200);
    for (int number = 0; number < count; ++number) {
        CAPTURE(number);
        Random random(2207, number);
        const Fences fences = tiny_fences(random, {}, random.pick({1, 3, 8}));
        const Triple from = whole_point(random, 2);
        Triple to = whole_point(random, 3);
        if (number % 8 == 0) to = {from.x, from.y, to.z};
        // Nothing else on this lattice is so near to either end.
        const Triple hair = (to - from) * 0x1p-12;
        if (norm(hair) == 0) continue;
        const Path3 ray = {in_floats(from), in_floats(to)};
        const bool touched =
            exactly_fenced(fences, in_floats(from - hair), in_floats(to + hair), 0x1p-12, 0x1p-12);
        REQUIRE(checked_landing(ray, fences).is_blocked == touched);
        static_cast<void>(checked_landing({ray.from, ray.to, random.pick({0.5f, 1.0f})}, fences));
        if (touched) ++stopped;
    }
    CHECK((stopped > count / 5 && stopped < count * 4 / 5));
}

TEST_CASE(
    "to walls without a height a pitched path is its ground part, as is any wall to a flat call") {
    std::size_t found = 0;
    for (int number = 0; number < repeats(400, 40); ++number) {
        CAPTURE(number);
        Random random(2208, number);
        const Level level = random_level(random, random.pick({3U, 40U}), {}, 10, 10);
        const Walls endless = walls_of(level);
        const Walls low = raised_walls(with_heights(random, level, 3));
        const Path3 path = {in_floats(any_direction(random) * 9),
                            in_floats(any_direction(random) * 12), random.pick({0.0f, 0.5f})};
        const Path flat = {ground_of(path.from), ground_of(path.to), path.radius};
        const auto impacts_of = [&](const auto& which, const Walls& walls) {
            Impacts impacts(level.size());
            impacts.resize(sweep(which, walls, impacts).count);
            return impacts;
        };
        const Impacts expected = impacts_of(flat, endless);
        REQUIRE((impacts_of(path, endless) == expected));
        REQUIRE((impacts_of(flat, low) == expected));
        REQUIRE((advance(path, endless).impact == advance(flat, endless).impact));
        REQUIRE(is_same_stop(advance(flat, low), advance(flat, endless)));
        REQUIRE(advance(flat, low).z == 0);
        REQUIRE(blocked(low, flat.from, flat.to) == blocked(endless, flat.from, flat.to));
        found += expected.size();
    }
    CHECK(found > 20);
}

TEST_CASE("a ball bounces off a wall's top or bottom edge, and passes one that it only grazes") {
    const Fences ledge = {{{{5, -9}, {5, 9}}, 1, 2}};
    const Stop over = checked_landing({{0, 0, 2.6f}, {10, 0, 2.6f}, 1}, ledge);
    CHECK(over.impact.time == doctest::Approx(0.42));
    CHECK(norm(in_doubles(normal_of(over.impact)) - Triple{-0.8, 0, 0.6}) < 1e-5);
    const Stop under = checked_landing({{5, 0, -4}, {5, 0, 4}, 1}, ledge);
    CHECK(under.impact.time == doctest::Approx(0.5));
    CHECK(normal_of(under.impact) == Vec3{0, 0, -1});
    for (const Path3& path : {Path3{{0, 0, 3}, {10, 0, 3}, 1}, Path3{{0, 0, 0}, {10, 0, 0}, 1},
                              Path3{{5, -3, 3}, {5, 20, 3}, 1}, Path3{{4, 0, 9}, {4, 0, -9}, 1},
                              Path3{{5, 0, 2.5f}, {6, 0, 9}, 1}})
        CHECK(!checked_landing(path, ledge).is_blocked);
}

TEST_CASE("a ball that grazes low cover, or starts in it, still gets as far as the next wall") {
    const Fences fences = {{{{2, -5}, {2, 5}}, 0, 1}, {{{20, -5}, {20, 5}}}};
    for (const float start : {0.0f, 2.0f, 1.999f}) {
        for (const float overlap : {0.0f, 3e-5f, 1e-4f, 1.9e-4f}) {
            const Stop stop = checked_landing(
                {{start, 0, 1.5f - overlap}, {100, 0, 1.5f - overlap}, 0.5f}, fences);
            CHECK((stop.impact.row == 1 && stop.at.x == doctest::Approx(19.5)));
        }
    }
}

TEST_CASE("what bounces in a room of stacked walls and low cover never leaks, and never sticks") {
    for (int number = 0; number < repeats(60, 8); ++number) {
        CAPTURE(number);
        Random random(2209, number);
        const Offset center = polar(random.pick({0.0, 30.0, 3000.0}), number);
        Fences fences = stacked_room(random, center, random.pick({3, 4, 9}));
        const Walls shell = raised_walls(fences);
        for (const Segment& line : random_level(random, 6, rounded(center), 4, 9))
            fences.push_back({line, -1, 1});
        const Walls walls = raised_walls(fences);
        const Vec3 middle = lifted(rounded(center), 3);
        Path3 path = {middle, {}, random.pick({0.0f, 0.0f, 0.3f})};
        Vec3 velocity;
        int moves = 0;
        for (int bounce = 0; bounce < 200; ++bounce) {
            if (bounce % 5 == 0) {
                // It aims at the seams, and at the corners where they meet.
                const Fence& aimed = fences[random.below(fences.size())];
                const Vec3 corner = lifted(aimed.line.from, std::min(aimed.top, 2.0f));
                const Triple miss = any_direction(random) * random.pick({0.0, 1e-5, 3.0});
                velocity = in_floats((in_doubles(corner) + miss - in_doubles(path.from)) * 2);
            }
            path.to = in_floats(in_doubles(path.from) + in_doubles(velocity));
            const Stop stop =
                bounce % 40 == 0 ? checked_landing(path, fences) : advance(path, walls);
            INFO("from ", path.from, " to ", path.to, " radius ", path.radius);
            REQUIRE(!blocked(walls, path.from, place_of(stop)));
            REQUIRE(!blocked(shell, ground_of(middle), stop.at));
            REQUIRE(sweep(Path3{place_of(stop), place_of(stop)}, walls, {}).total == 0);
            if (place_of(stop) != path.from) ++moves;
            path.from = place_of(stop);
            velocity = reflect(velocity, normal_of(stop.impact));
        }
        CHECK(moves > 120);
    }
}

TEST_CASE("heights last through doors and changes to other walls, but not a rebuild or reuse") {
    Random random(2210);
    const auto post = [](std::uint32_t place) {
        const auto x = static_cast<float>(place);
        return Segment{{x, 0}, {x + 0.5f, 0}};
    };
    Walls walls;
    std::vector<std::optional<float>> tops;  // By number; nothing for a wall that was removed.
    const auto check_tops = [&] {
        for (std::uint32_t wall = 0; wall < tops.size(); ++wall) {
            const float x = post(wall).from.x;
            for (const float z : {1.0f, 2.0f, 3.0f})
                REQUIRE(blocked(walls, {x, -1, z}, {x, 1, z}) == (z <= tops[wall].value_or(0)));
        }
    };
    Rows freed;
    for (int change = 1; change <= repeats(3000, 600); ++change) {
        const auto size = static_cast<std::uint32_t>(tops.size());
        const std::uint32_t wall = random.below(size + 1);
        if (wall == size || !tops[wall] || random.one_in(3)) {
            const std::uint32_t next = freed.empty() ? size : freed.back();
            REQUIRE(walls.add(post(next)).wall == next);
            if (freed.empty()) {
                tops.emplace_back();
            } else {
                freed.pop_back();
            }
            tops[next] = infinity;
        } else if (random.one_in(3)) {
            REQUIRE(walls.remove(wall) == Status::ok);
            tops[wall] = std::nullopt;
            freed.push_back(wall);
        } else {
            const float top = random.pick({1.0f, 2.0f, infinity});
            tops[wall] = top;
            REQUIRE(walls.set_open(wall, true) == Status::ok);
            REQUIRE(walls.set_height(wall, 0, top) == Status::ok);
            REQUIRE(walls.is_open(wall));
            REQUIRE(walls.set_open(wall, false) == Status::ok);
        }
        if (change % 150 == 0) check_tops();
    }
    Level level;
    for (std::uint32_t wall = 0; wall < tops.size(); ++wall) level.push_back(post(wall));
    REQUIRE(walls.rebuild(level) == Status::ok);
    std::ranges::fill(tops, infinity);
    check_tops();
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
