// Runs the code of docs/engine.md.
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

#include "engine.inc"

#include <doctest/doctest.h>

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

namespace {

TEST_CASE("engine.md: a job system shares the casts of a tick") {
    const std::array row_x = {0.0f, 9.0f};
    const std::vector<float> cast_x(2000);
    const hitmask::Shape nova = hitmask::circle({}, 1);
    JobSystem jobs;
    hitmask::HitLists lists;
    const hitmask::Casts casts = {.skills = {&nova, 1}, .x = cast_x, .y = cast_x};
    CHECK(hitmask::collect_all(casts, {row_x, row_x}, lists, {}, threads_of(jobs)).count == 2000);
    CHECK(jobs.pieces > 1);
}

TEST_CASE("engine.md: an index takes its memory from an arena, and says when that is full") {
    std::vector<std::byte> memory(20'000);
    std::pmr::monotonic_buffer_resource arena(memory.data(), memory.size(),
                                              std::pmr::null_memory_resource());
    const std::vector<float> few(10);
    const std::vector<float> many(1000);
    REQUIRE(take_memory_from(arena) == hitmask::Status::ok);
    {
        hitmask::Index index;
        CHECK(index.rebuild({few, few}) == hitmask::Status::ok);
        CHECK(index.rebuild({many, many}) == hitmask::Status::out_of_memory);
    }
    hitmask::set_allocator({});
}

TEST_CASE("engine.md: with masked traps, a tombstone neither traps nor leaves a flag") {
    const std::array x = {0.0f, std::numeric_limits<float>::quiet_NaN(), 1.0f};
    std::array<std::uint32_t, 3> rows = {};
    const hitmask::Shape cone = hitmask::sector({0, 0}, {1, 1}, hitmask::degrees(90), 5);
    const MaskedTraps for_other_tests;
#ifdef __GLIBC__
    feenableexcept(FE_INVALID);
#endif
    {
        const MaskedTraps masked;
        CHECK(hitmask::collect(cone, {x, x}, rows).count == 2);
    }
    CHECK(std::fetestexcept(FE_INVALID) == 0);
}

}  // namespace
