// All the memory that the library holds comes from the game's allocator, and goes back to it.
#include "support/flights.hpp"
#include "support/heap.hpp"
#include "support/terrains.hpp"
#include "support/volley.hpp"

#include <array>
#include <cstdlib>

namespace hitmask::test {
namespace {

// Hands out blocks at each offset from a cache line that `malloc` might.
class Arena {
public:
    explicit Arena(std::size_t allowed = SIZE_MAX) : allowed_(allowed) {
        REQUIRE(set_allocator({take, give_back, this}) == Status::ok);
    }
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;
    ~Arena() {
        set_allocator({});
        CHECK(bytes_ == 0);
        CHECK(wrong_returns_ == 0);
    }

    std::size_t bytes() const { return bytes_; }

private:
    struct Label {
        const Arena* owner;
        void* start;
        std::size_t bytes;
    };

    static void* take(void* context, std::size_t bytes) {
        Arena& arena = *static_cast<Arena*>(context);
        if (arena.taken_ == arena.allowed_) return nullptr;
        const std::size_t offset = 64 + arena.taken_++ % 4 * alignof(std::max_align_t);
        auto* const start = static_cast<std::byte*>(std::malloc(offset + bytes));
        new (start + offset - sizeof(Label)) Label{&arena, start, bytes};
        arena.bytes_ += bytes;
        return start + offset;
    }

    static void give_back(void* context, void* block, std::size_t bytes) {
        Arena& arena = *static_cast<Arena*>(context);
        const Label label = static_cast<const Label*>(block)[-1];
        if (label.owner != &arena || label.bytes != bytes) ++arena.wrong_returns_;
        arena.bytes_ -= bytes;
        std::free(label.start);
    }

    std::size_t allowed_;
    std::size_t taken_ = 0;
    std::size_t bytes_ = 0;
    std::size_t wrong_returns_ = 0;
};

struct Inputs {
    Random random{1304};
    World world = make_world(random, Terrain::towns, 1500);
    Level level = random_level(random, 300, {}, 50, 10);
    Volley volley = random_volley(random, world, 150, 4);
    std::vector<std::uint64_t> ids = {7, 8, 9};
    Rows rows = {0, 2};
};

// One of each class that owns memory.
struct Owners {
    std::array<Status, 4> fill(const Inputs& inputs) {
        Entities entities = inputs.world.entities();
        entities.travel_x = entities.travel_y = inputs.world.radius;
        return {index.rebuild(entities), walls.rebuild(inputs.level),
                collect_all(inputs.volley.casts(), entities, lists).status,
                zone.update(inputs.rows, inputs.ids)};
    }

    Index index;
    Walls walls;
    HitLists lists;
    ZoneTracker zone;
};

constexpr std::array<Status, 4> all_ok = {};

TEST_SUITE_BEGIN("allocator");

TEST_CASE("everything comes from the allocator, as much as memory_bytes says, and works alike") {
    const Inputs inputs;
    Owners expected;
    REQUIRE(expected.fill(inputs) == all_ok);

    const Arena arena;
    Owners owners;
    std::array<Status, 4> statuses = {};
    CHECK(heap_use([&] { statuses = owners.fill(inputs); }).allocations == 0);
    REQUIRE(statuses == all_ok);
    CHECK(rows_of(owners.lists) == rows_of(expected.lists));
    CHECK(owners.zone.entered().size() == 2);

    const std::size_t with_zone = arena.bytes();
    owners.zone = {};
    CHECK(arena.bytes() < with_zone);
    CHECK(arena.bytes() ==
          owners.index.memory_bytes() + owners.walls.memory_bytes() + owners.lists.memory_bytes());
}

TEST_CASE("walls, which need more alignment than malloc gives, work in any block") {
    const Arena arena;
    const Level level = {{{1, -1}, {1, 1}}};
    for (int offset = 0; offset < 4; ++offset) {
        const Walls walls = walls_of(level);
        on_every_backend([&] { CHECK(blocked(walls, {0, 0}, {2, 0})); });
    }
}

TEST_CASE("whichever block is refused, the call says so and keeps no memory") {
    const Inputs inputs;
    for (std::size_t allowed = 0;; ++allowed) {
        CAPTURE(allowed);
        const Arena arena(allowed);
        Owners owners;
        const std::array statuses = owners.fill(inputs);
        if (statuses == all_ok) {
            CHECK(allowed > 30);
            break;
        }
        for (const Status status : statuses)
            REQUIRE((status == Status::ok || status == Status::out_of_memory));
        // What could not grow keeps nothing.
        const std::array held = {owners.index.memory_bytes(), owners.walls.memory_bytes(),
                                 owners.lists.memory_bytes()};
        for (std::size_t i = 0; i < held.size(); ++i)
            CHECK((held[i] != 0) == (statuses[i] == Status::ok));
        if (statuses[3] != Status::ok) CHECK(arena.bytes() == held[0] + held[1] + held[2]);
    }
}

TEST_CASE("a block goes back to the allocator that gave it, whichever is set by then") {
    const Inputs inputs;
    Owners from_default;
    REQUIRE(from_default.fill(inputs) == all_ok);
    const Arena first;
    Owners owners;
    REQUIRE(owners.fill(inputs) == all_ok);
    const std::size_t held = first.bytes();

    const Arena second;
    REQUIRE(owners.walls.rebuild(Level(1000)) == Status::ok);
    CHECK((first.bytes() < held && first.bytes() > 0 && second.bytes() > 0));
    owners = {};
    from_default = {};
}

TEST_CASE("heights need no memory of their own, and warm lists take none for them") {
    Inputs inputs;
    add_heights(inputs.random, inputs.volley, 4, 3);
    Salvo salvo = random_salvo(inputs.random, inputs.world, 150, 20);
    add_heights(inputs.random, salvo, 5, 3);
    Owners owners;
    ImpactLists impacts;
    salvo.walls = &owners.walls;
    REQUIRE(owners.fill(inputs) == all_ok);
    const Entities entities = inputs.world.entities();
    const Filter filter = {.sight = {&owners.walls, {}, true, 1.0f}};
    const Path3 path = {lifted(inputs.world.position(0), 9), inputs.world.feet(1), 2};
    const auto play = [&] {
        for (std::uint32_t wall = 0; wall < inputs.level.size(); ++wall)
            REQUIRE(owners.walls.set_height(wall, 0, 1) == Status::ok);
        CHECK(collect(beam(path.from, path.to, 2), owners.index, {}).total > 0);
        CHECK(sweep(path, owners.index, {}).total > 0);
        CHECK(advance(path, owners.walls).status == Status::ok);
        CHECK(collect_all(inputs.volley.casts(), entities, owners.lists, filter).count > 0);
        CHECK(sweep_all(salvo.shots(), entities, impacts, filter).count > 0);
    };
    const std::size_t before = owners.walls.memory_bytes();
    play();
    CHECK(owners.walls.memory_bytes() == before);
    const Arena empty(0);
    play();
}

TEST_CASE("half an allocator is refused, and changes nothing") {
    const Arena arena;
    CHECK(set_allocator({.allocate = [](void*, std::size_t) -> void* { return nullptr; }}) ==
          Status::null_pointer);
    CHECK(set_allocator({.deallocate = [](void*, void*, std::size_t) {}}) == Status::null_pointer);
    const Walls walls = walls_of(Level(1));
    CHECK(arena.bytes() == walls.memory_bytes());
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
