// The contract's "In a hot loop": any number of threads may query at once. It is meant for TSan.
#include "support/combat.hpp"
#include "support/crowd.hpp"
#include "support/flights.hpp"
#include "support/shapes.hpp"
#include "support/terrains.hpp"
#include "support/volley.hpp"

#include <doctest/doctest.h>

#include <array>
#include <atomic>
#include <thread>

namespace hitmask::test {
namespace {

struct Cast {
    Spec spec;
    Filter filter;
    Rows expected;
};

template <class Source>
bool answers_rightly(const Cast& cast, const Source& source, const World& world) {
    const Shape shape = build(cast.spec);
    Mask mask(mask_words(world.size()));
    Rows rows(cast.expected.size());
    Rows ranked(cast.expected.size());
    return overlap(shape, source, mask, cast.filter).ok() &&
           mask == mask_of(cast.expected, mask.size()) &&
           collect(shape, source, rows, cast.filter).ok() && sorted(rows) == cast.expected &&
           nearest(shape, source, {}, ranked, cast.filter).ok() &&
           ranked == nearest_first(cast.expected, world, {});
}

TEST_CASE("threads share a table and an index while the backend changes" *
          doctest::test_suite("threads")) {
    Random random(1100);
    World world;
    world.scatter(random, 2000, {}, 70);
    world.scatter(random, 5, {}, 70, 100);
    world.spoil(random, 50);
    Index shared;
    REQUIRE(shared.rebuild(world.entities()) == Status::ok);

    std::vector<Cast> casts;
    std::size_t found = 0;
    for (int number = 0; number < repeats(100, 20); ++number) {
        const Spec spec = random_cast(random, nth_factory(number), rounded(polar(30, number)), 30);
        const Filter filter = random_filter(random, world);
        casts.push_back({spec, filter, expected_rows(build(spec), world, filter)});
        found += casts.back().expected.size();
    }
    REQUIRE(found > casts.size());

    const Backend before = active_backend();
    const std::span<const Backend> backends = available_backends();
    std::array<std::thread, 4> threads;
    std::atomic<std::size_t> started = 0;
    std::atomic<std::size_t> right = 0;
    for (std::thread& thread : threads) {
        thread = std::thread([&] {
            std::size_t turn = started++;
            while (started < threads.size()) std::this_thread::yield();
            Index own;  // Indexes share nothing, so one may be rebuilt while another is queried.
            own.rebuild(world.entities());
            std::size_t count = 0;
            for (const Cast& cast : casts) {
                use_backend(backends[turn++ % backends.size()]);
                if (answers_rightly(cast, shared, world) && answers_rightly(cast, own, world) &&
                    answers_rightly(cast, world.entities(), world)) {
                    ++count;
                }
            }
            right += count;
        });
    }
    for (std::thread& thread : threads) thread.join();
    use_backend(before);
    CHECK(right.load() == threads.size() * casts.size());
}

TEST_CASE("threads share walls, and an index of moving rows" * doctest::test_suite("threads")) {
    Random random(1102);
    Traffic traffic;
    traffic.world.scatter(random, 3000, {}, 30);
    traffic.travel_x = traffic.travel_y = traffic.world.z;
    const Walls walls = walls_of(random_level(random, 500, {}, 30, 3));
    Index index;
    REQUIRE(index.rebuild(traffic.entities()) == Status::ok);
    const auto play = [&] {
        Impacts all;
        for (std::size_t row = 1; row < 100; ++row) {
            const Path path = {traffic.world.position(row - 1), traffic.world.position(row), 1};
            std::array<Impact, 2> first = {};
            static_cast<void>(sweep(path, index, {first.data(), 1}, {.sight = {&walls, path.to}}));
            if (blocked(walls, path.from, path.to))
                static_cast<void>(sweep(path, walls, {&first[1], 1}));
            all.insert(all.end(), first.begin(), first.end());
        }
        return all;
    };
    std::array<Impacts, 4> found;
    std::vector<std::thread> threads;
    threads.reserve(found.size());
    for (Impacts& own : found) threads.emplace_back([&] { own = play(); });
    for (std::thread& thread : threads) thread.join();
    CHECK(std::ranges::count(found, play()) == 4);
    CHECK(std::ranges::count(found[0], Impact{}) < 50);
}

// Starts `*context` threads, which take the pieces as they come.
void run_on_threads(void* context, std::size_t count, ParallelFor::Task task) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::thread> workers(*static_cast<std::size_t*>(context));
    for (std::thread& worker : workers) {
        worker = std::thread([&next, count, task] {
            for (std::size_t piece = next++; piece < count; piece = next++) {
                task(piece);
                std::this_thread::yield();
            }
        });
    }
    for (std::thread& worker : workers) worker.join();
}

TEST_CASE("any number of workers give the same hits in the same order" *
          doctest::test_suite("threads")) {
    constexpr std::array terrains = {Terrain::towns, Terrain::bosses, Terrain::city_in_the_wild};
    for (int number = 0; number < repeats(3); ++number) {
        const Terrain terrain = terrains.at(static_cast<std::size_t>(number) % terrains.size());
        Random random(1101);
        const World world = make_world(random, terrain, 100'000);
        Index index;
        // So many casts are scanned, answered on what is near them, and on everything.
        for (const std::size_t casts : {4U, 600U, 9000U}) {
            CAPTURE(casts);
            const Volley volley = random_volley(random, world, casts, 2);
            const auto play = [&](const ParallelFor& parallel) {
                std::array<HitLists, 2> lists;
                REQUIRE(index.rebuild_parallel(world.entities(), parallel) == Status::ok);
                REQUIRE(collect_all(volley.casts(), index, lists[0], {}, parallel).count > 0);
                REQUIRE(collect_all(volley.casts(), world.entities(), lists[1], {}, parallel).ok());
                return std::array{rows_of(lists[0]), rows_of(lists[1])};
            };
            const auto alone = play({});
            std::size_t workers = 2 + casts % 7;
            REQUIRE((play({run_on_threads, &workers}) == alone));
        }
    }
}

TEST_CASE("workers give volumes and pitched shots the same lists, among walls with a height" *
          doctest::test_suite("threads")) {
    Random random(1104);
    World world;
    world.scatter(random, 5000, {}, 70);
    const Walls walls = raised_walls(with_heights(random, random_level(random, 500, {}, 70, 5), 3));
    const Filter filter = {.sight = {.walls = &walls, .sides = true, .z = 1.0f}};
    Volley volley = random_volley(random, world, 1500, 5);
    add_heights(random, volley, 5, 3);
    Salvo salvo = random_salvo(random, world, 1500, 20);
    add_heights(random, salvo, 5, 3);
    salvo.walls = &walls;
    const auto play = [&](const ParallelFor& parallel) {
        HitLists lists;
        ImpactLists impact_lists;
        REQUIRE(collect_all(volley.casts(), world.entities(), lists, filter, parallel).count > 0);
        REQUIRE(sweep_all(salvo.shots(), world.entities(), impact_lists, filter, parallel).count >
                0);
        std::vector<Impacts> impacts;
        for (std::size_t shot = 0; shot < salvo.size(); ++shot) {
            impacts.emplace_back(impact_lists[shot].begin(), impact_lists[shot].end());
            impacts.back().push_back(impact_lists.stop(shot).impact);
        }
        return std::pair(rows_of(lists), impacts);
    };
    std::size_t workers = 4;
    CHECK((play({run_on_threads, &workers}) == play({})));
}

TEST_CASE("any number of workers give the same pairs in the same order" *
          doctest::test_suite("threads")) {
    Random random(1103);
    PairList alone;
    PairList shared;  // Each world outgrows some of the shares that the last one left.
    for (const Terrain terrain :
         {Terrain::even, Terrain::city_in_the_wild, Terrain::boss_in_a_hub}) {
        const World world = make_world(random, terrain, 40'000);
        std::size_t workers = 3;
        REQUIRE(collect_pairs(world.entities(), alone).count > 0);
        REQUIRE(collect_pairs(world.entities(), shared, 0, {}, {run_on_threads, &workers}).ok());
        REQUIRE((pairs_of(shared) == pairs_of(alone)));
    }
}

}  // namespace
}  // namespace hitmask::test
