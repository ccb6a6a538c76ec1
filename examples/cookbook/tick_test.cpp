// Runs the code of docs/tick.md.
#include <cstddef>

namespace {

// Stands in for the game's.
struct JobSystem {
    template <class Job>
    void parallel_for(std::size_t count, Job job) {
        for (std::size_t piece = 0; piece < count; ++piece) job(piece);
        pieces += count;
    }

    std::size_t pieces = 0;
};

}  // namespace

#include "tick.inc"

#include <doctest/doctest.h>

namespace {

TEST_CASE("a whole tick: each swing strikes its enemies, with threads and without") {
    Battlefield field = {{0, 6, 0, 3}, {5, 0, 7, 0}, {0, 0, 0, 0}, {2, 2, 2, 1}, {0, 0, 0, 0}};
    std::vector<Swing> swings = {{0, 0, 0, 1, 0, 1}, {1, 0, 0, 0, 1, 1}, {7, 0, 0, 1, 0, 1}};
    hitmask::HitLists lists;
    CHECK(fight(field, swings, lists) == hitmask::Status::no_such_skill);
    CHECK(field.health == std::vector{-30, -30, -30, 0});
    CHECK(fight(field, {{0, 0, 0, 0, 0, 1}}, lists) == hitmask::Status::zero_facing);

    JobSystem jobs;
    swings.assign(2000, {0, 0, 0, 1, 0, 2});
    CHECK(fight(field, swings, lists, threads_of(jobs)) == hitmask::Status::ok);
    CHECK(field.health == std::vector{-30, -30, -30, -60'000});
    CHECK(jobs.pieces > 1);
}

TEST_CASE("a whole tick: each unit finds its nearest enemy") {
    const Battlefield seekers = {{0, 900}, {0, 0}, {}, {}, {}};
    const Battlefield enemies = {{5000, 400, 600}, {0, 0, 0}, {}, {}, {}};
    hitmask::Index index;
    std::vector<std::uint32_t> targets;
    CHECK(choose_targets(seekers, enemies, index, targets) == hitmask::Status::ok);
    CHECK(targets == std::vector<std::uint32_t>{1, 2});
    CHECK(choose_targets(seekers, {}, index, targets) == hitmask::Status::ok);
    CHECK(targets == std::vector{UINT32_MAX, UINT32_MAX});
}

}  // namespace
