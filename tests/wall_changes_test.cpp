// `Walls::add` and `remove`: after any history, the answers are those of a rebuild.
#include "support/combat.hpp"
#include "support/heap.hpp"

#ifndef HITMASK_SHARED
#include "walls/walls.hpp"
#endif

#include <algorithm>
#include <bit>
#include <utility>

namespace hitmask::test {
namespace {

// Walls, and a plain record of what they should hold.
struct WallHistory {
    enum class State { shut, open, removed };

    explicit WallHistory(const Level& start = {}) : level(start), states(start.size()) {
        if (!start.empty()) walls = walls_of(start);
        for (std::uint32_t wall = 0; wall < start.size(); ++wall) held.push_back(wall);
    }

    void add(const Segment& segment) { record(segment, walls.add(segment)); }

    void record(const Segment& segment, AddedWall added) {
        if (free.empty()) {
            free.push_back(static_cast<std::uint32_t>(level.size()));
            level.emplace_back();
            states.emplace_back();
        }
        REQUIRE(added.status == Status::ok);
        REQUIRE(added.wall == free.back());
        free.pop_back();
        held.push_back(added.wall);
        level[added.wall] = segment;
        states[added.wall] = State::shut;
    }

    void remove_any(Random& random) {
        std::swap(held[random.below(held.size())], held.back());
        REQUIRE(walls.remove(held.back()) == Status::ok);
        states[held.back()] = State::removed;
        free.push_back(held.back());
        held.pop_back();
    }

    void swing_any(Random& random) {
        const std::uint32_t door = held[random.below(held.size())];
        const bool open = states[door] == State::shut;
        REQUIRE(walls.set_open(door, open) == Status::ok);
        states[door] = open ? State::open : State::shut;
    }

    Walls walls;
    Level level;
    std::vector<State> states;
    std::vector<std::uint32_t> held, free;
};

// All that the queries say about a path and the entities at its ends, as bits.
std::vector<std::uint64_t> wall_answers(const Walls& walls, const Path& path) {
    std::vector<std::uint64_t> answers;
    const auto note = [&](std::uint64_t whole, Vec2 point = {}) {
        answers.insert(answers.end(), {whole, std::bit_cast<std::uint64_t>(point)});
    };
    const auto note_impact = [&](const Impact& impact) {
        note(impact.row, impact.normal);
        note(std::bit_cast<std::uint32_t>(impact.time));
    };
    note(blocked(walls, path.from, path.to) ? 1 : 0);
    note(blocked(walls, path.from, {path.to.x, 1e20f}) ? 1 : 0);

    const Stop stop = advance(path, walls);
    note(stop.is_blocked ? 1 : 0, stop.at);
    note_impact(stop.impact);

    Impacts impacts(8);
    note(sweep(path, walls, impacts).total);
    std::ranges::for_each(impacts, note_impact);

    const std::vector x = {path.to.x, path.to.x, path.from.x};
    const std::vector y = {path.to.y, path.from.y, path.to.y};
    std::vector<std::uint32_t> rows(3);
    note(nearest({x, y}, path.from, rows, {.sight = {&walls, path.from}}).count);
    answers.insert(answers.end(), rows.begin(), rows.end());
    return answers;
}

// The rebuild keeps each removed wall as an open one, so that the numbers agree.
void check_like_rebuild(Random& random, WallHistory& history) {
    using State = WallHistory::State;
    Walls rebuilt = walls_of(history.level);
    REQUIRE(history.walls.size() == history.held.size());
    for (std::uint32_t wall = 0; wall < history.level.size(); ++wall) {
        const State state = history.states[wall];
        REQUIRE(rebuilt.set_open(wall, state != State::shut) == Status::ok);
        REQUIRE(history.walls.is_open(wall) == (state == State::open));
        if (state != State::removed) continue;
        REQUIRE(history.walls.set_open(wall, false) == Status::no_such_wall);
        REQUIRE(history.walls.remove(wall) == Status::no_such_wall);
    }
    const UsingBackend scope(any_backend(random));
    const auto any_wall = [&] { return history.level[random.below(history.level.size())]; };
    for (int line = 0; line < 40; ++line) {
        const Offset end = widened(any_wall().from);
        const Offset step = polar(random.magnitude(0.1, 100), random.real(-pi, pi));
        const Path path = {rounded(end - step),
                           random.one_in(4) ? any_wall().to : rounded(end + step),
                           random.pick({0.0f, 0.5f})};
        INFO("from ", path.from, " to ", path.to);
        REQUIRE(wall_answers(history.walls, path) == wall_answers(rebuilt, path));
    }
}

enum class Building { anywhere, in_one_spot, in_a_pile, along_a_line, at_every_scale, crossing };

Segment next_wall(Random& random, Building way, int step) {
    const auto x = static_cast<float>(step);
    switch (way) {
        case Building::anywhere: return random_level(random, 1, {}, 100, 5)[0];
        case Building::in_one_spot: return random_level(random, 1, {30, 30}, 0.5, 0.1)[0];
        case Building::in_a_pile: return {{7, 7}, {7, random.pick({7.0f, 8.0f})}};
        case Building::along_a_line: return {{x, 0}, {x + 1, 0}};
        case Building::at_every_scale:
            return random_level(random, 1, {}, random.magnitude(1e-9, 9e8), 1)[0];
        case Building::crossing: break;
    }
    return random_level(random, 1, {}, 100, 300)[0];
}

TEST_SUITE_BEGIN("wall changes");

TEST_CASE("after any history, every query answers as after a rebuild") {
    for (int number = 0; number < repeats(24, 6); ++number) {
        CAPTURE(number);
        Random random(1250, number);
        WallHistory history(random_level(random, random.pick({0U, 16U, 300U, 3000U}), {}, 100, 5));
        history.add({});
        for (int phase = 0; phase < 8; ++phase) {
            const auto way = static_cast<Building>(random.below(6));
            const int adds_in_ten = random.pick({0, 5, 5, 10});
            for (int step = random.pick({1, 30, 600, 3000}); step > 0; --step) {
                if (random.below(10) < adds_in_ten) {
                    history.add(next_wall(random, way, step));
                } else if (!history.held.empty()) {
                    history.remove_any(random);
                }
                if (!history.held.empty() && random.one_in(4)) history.swing_any(random);
            }
            check_like_rebuild(random, history);
            CHECK(history.walls.memory_bytes() <= 4000 + 215 * history.level.size());
        }
    }
}

TEST_CASE("walls that are not built hold just the wall that is added") {
    const Segment wall = {{1, -1}, {1, 1}};
    Walls never;
    Walls moved = walls_of(Level(40));
    Walls refused = std::move(moved);
    REQUIRE(refused.remove(3) == Status::ok);
    REQUIRE(refused.rebuild(Level{{{infinity, 0}}}) == Status::not_finite);
    // NOLINTNEXTLINE(bugprone-use-after-move): its state is documented.
    for (Walls* walls : {&never, &moved, &refused}) {
        CHECK(walls->remove(0) == Status::walls_not_built);
        CHECK(walls->add({{above_limit, 0}}).status == Status::too_large);
        CHECK(walls->status() == Status::walls_not_built);
        CHECK(walls->add(wall).wall == 0);
        CHECK(walls->size() == 1);
        CHECK(sweep({{-1, 0}, {2, 0}}, *walls, {}).total == 1);
        CHECK(walls->add(wall).wall == 1);
    }
}

TEST_CASE("a bad wall or number changes nothing, and a rebuild forgets what was removed") {
    Random random(1251);
    WallHistory history(random_level(random, 100, {}, 100, 5));
    history.remove_any(random);
    const AddedWall refused = history.walls.add({{}, {0, not_a_number}});
    CHECK(refused.status == Status::not_finite);
    for (const std::uint32_t wall : {100U, refused.wall}) {
        CHECK(history.walls.remove(wall) == Status::no_such_wall);
        CHECK(history.walls.set_open(wall, true) == Status::no_such_wall);
        CHECK(!history.walls.is_open(wall));
    }
    check_like_rebuild(random, history);
    REQUIRE(history.walls.rebuild(Level(5)) == Status::ok);
    CHECK(history.walls.remove(5) == Status::no_such_wall);
    CHECK(history.walls.add({}).wall == 5);
}

TEST_CASE("without memory, an add changes nothing and a remove succeeds") {
    if (!heap_is_visible) return;
    Random random(1252);
    WallHistory history;
    int failures = 0;
    for (int step = 0; step < 300; ++step) {
        const Segment wall = next_wall(random, Building::anywhere, step);
        const std::size_t bytes = history.walls.memory_bytes();
        for (std::size_t allowed = 0;; ++allowed, ++failures) {
            AddedWall added;
            heap_use([&] { added = history.walls.add(wall); }, allowed);
            if (added.status != Status::out_of_memory) {
                history.record(wall, added);
                break;
            }
            REQUIRE(history.walls.memory_bytes() == bytes);
            REQUIRE((history.walls.status() == Status::ok) == (step != 0));
            if (step != 0) check_like_rebuild(random, history);
        }
        history.swing_any(random);
    }
    CHECK(failures > 50);

    WallHistory starved(history.level);
    while (starved.held.size() > 50) heap_use([&] { starved.remove_any(random); }, 0);
    check_like_rebuild(random, starved);
    starved.add({});
    check_like_rebuild(random, starved);
}

TEST_CASE("changes stop allocating once the number of walls stops rising") {
    Random random(1253);
    WallHistory history(random_level(random, 1000, {}, 100, 5));
    history.add({});
    const std::size_t bytes = history.walls.memory_bytes();
    for (int step = 0; step < repeats(30'000, 3000); ++step) {
        history.remove_any(random);
        history.add(next_wall(random, static_cast<Building>(step / 500 % 6), step));
    }
    CHECK(history.walls.memory_bytes() == bytes);
    check_like_rebuild(random, history);
}

#ifndef HITMASK_SHARED
// Wear alone would keep the tree shallow for a million walls, so the test erases it.
TEST_CASE("walls that all come at one end leave the tree no deeper than queries allow for") {
    Random random(1254);
    WallHistory history;
    std::size_t deepest = 0;
    for (int step = 0; step < 2000; ++step) {
        history.add(next_wall(random, Building::along_a_line, step));
        const detail::WallStore& store = *detail::Access::data(history.walls);
        std::size_t depth = 0;
        for (std::uint32_t bundle = store.places[history.held.back()].leaf; bundle != 0; ++depth) {
            bundle = store.records[bundle].parent;
            store.records[bundle].changes = 0;
        }
        deepest = std::max(deepest, depth);
    }
    CHECK(deepest == detail::max_bundle_depth);
    check_like_rebuild(random, history);
}
#endif

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
