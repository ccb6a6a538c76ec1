// Every way to ask gives one answer: on each backend, from arrays, structs and an index, one cast
// at a time and in a batch. Good input also raises no floating-point flag.
#include "fuzz/scenario.hpp"

#include <algorithm>
#include <cfenv>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace hitmask::test {
namespace {

using Rows = std::vector<std::uint32_t>;

void require(bool holds, const char* promise) {
    if (holds) return;
    static_cast<void>(std::fprintf(stderr, "broken on %s: %s\n", name(active_backend()), promise));
    std::abort();
}

template <class Item>
struct Answer {
    Status status;
    std::size_t total;
    std::vector<Item> items;

    friend bool operator==(const Answer&, const Answer&) = default;
};

template <class Item, class Query>
Answer<Item> ask(std::size_t room, Query query) {
    std::vector<Item> items(room);
    const Result result = query(std::span(items));
    items.resize(result.count);
    return {result.status, result.total, items};
}

Rows sorted(std::span<const std::uint32_t> unsorted) {
    Rows rows(unsorted.begin(), unsorted.end());
    std::ranges::sort(rows);
    return rows;
}

struct Answers {
    std::vector<Rows> hits;  // Of each cast, ascending.
    Answer<std::uint32_t> nearest_hits, nearest_of_all;
    Answer<Impact> impacts, wall_impacts;

    friend bool operator==(const Answers&, const Answers&) = default;
};

Vec2 ground(Vec3 point) { return {point.x, point.y}; }

Filter filter_at(const Scenario& scenario, Vec3 origin) {
    Filter filter = scenario.filter;
    filter.sight.from = ground(origin);
    for (std::optional<float>* level : {&filter.z_min, &filter.z_max, &filter.sight.z}) {
        if (scenario.has_z && level->has_value()) *level = **level + origin.z;
    }
    return filter;
}

Shape cast_at(const Scenario& scenario, Vec3 origin) {
    return scenario.has_z ? placed(scenario.skill, origin, scenario.facing)
                          : placed(scenario.skill, ground(origin), ground(scenario.facing));
}

// Calls `use` with the path, or with its ground part.
template <class Use>
auto with_path(const Scenario& scenario, Use use) {
    const Path3& path = scenario.path;
    return scenario.has_z ? use(path) : use(Path{ground(path.from), ground(path.to), path.radius});
}

// By `collect`, which `overlap` must agree with.
template <class World>
Rows hits_of(const Scenario& scenario, const World& world, Vec3 origin) {
    const Shape shape = cast_at(scenario, origin);
    const Filter filter = filter_at(scenario, origin);
    const auto listed = ask<std::uint32_t>(
        scenario.actors.size(), [&](auto rows) { return collect(shape, world, rows, filter); });
    std::vector<std::uint64_t> mask(mask_words(scenario.actors.size()), ~std::uint64_t{0});
    const Result result = overlap(shape, world, mask, filter);
    Rows set;
    for (const std::uint32_t row : hits(mask)) set.push_back(row);
    require(result.status == listed.status && result.total == listed.total &&
                set == sorted(listed.items),
            "overlap equals collect");
    return set;
}

template <class World>
void check_batch(const Scenario& scenario, const World& world, const std::vector<Rows>& each) {
    Casts casts = {.skills = {&scenario.skill, 1},
                   .x = column(scenario.origins, &Vec3::x),
                   .y = column(scenario.origins, &Vec3::y),
                   .facing_x = uniform(scenario.facing.x),
                   .facing_y = uniform(scenario.facing.y)};
    if (scenario.has_z) {
        casts.z = column(scenario.origins, &Vec3::z);
        casts.facing_z = uniform(scenario.facing.z);
    }
    HitLists lists;
    // Adding a cast's z can turn a filter that the batch refuses into a good one.
    if (!collect_all(casts, world, lists, scenario.filter).ok() && scenario.has_z) return;
    for (std::size_t cast = 0; cast < each.size(); ++cast)
        require(sorted(lists[cast]) == each[cast], "collect_all equals collect");
}

template <class World>
Answers answers_of(const Scenario& scenario, const World& world) {
    std::vector<Rows> each;
    each.reserve(scenario.origins.size());
    for (const Vec3 origin : scenario.origins) each.push_back(hits_of(scenario, world, origin));
    check_batch(scenario, world, each);

    const Vec2 from = ground(scenario.origins.front());
    const Shape shape = cast_at(scenario, scenario.origins.front());
    const Filter filter = filter_at(scenario, scenario.origins.front());
    const std::size_t room = scenario.room;
    return with_path(scenario, [&](const auto& path) {
        return Answers{
            each,
            ask<std::uint32_t>(room,
                               [&](auto to) { return nearest(shape, world, from, to, filter); }),
            ask<std::uint32_t>(room, [&](auto to) { return nearest(world, from, to, filter); }),
            ask<Impact>(room, [&](auto to) { return sweep(path, world, to, filter); }),
            ask<Impact>(room, [&](auto to) { return sweep(path, scenario.walls, to); })};
    });
}

// It stops at the first wall of the sweep, with a clear way there.
void check_advance(const Scenario& scenario, const Answer<Impact>& swept) {
    const Stop stop =
        with_path(scenario, [&](const auto& path) { return advance(path, scenario.walls); });
    require(stop.status == swept.status, "advance refuses what sweep does");
    if (stop.status != Status::ok) return;
    require(stop.is_blocked == (swept.total != 0) &&
                (swept.items.empty() || stop.impact.time == swept.items.front().time),
            "advance equals sweep");
    const Vec3 from = scenario.path.from;
    require(scenario.has_z ? !blocked(scenario.walls, from, {stop.at.x, stop.at.y, stop.z})
                           : !blocked(scenario.walls, ground(from), stop.at),
            "advance passes no wall");
}

// `touches` knows no filter, and shares no early rejection with the scan.
void check_against_touches(const Scenario& scenario) {
    const Shape shape = cast_at(scenario, scenario.origins.front());
    Rows touched;
    for (std::uint32_t row = 0; row < scenario.actors.size(); ++row) {
        const Actor& actor = scenario.actors[row];
        if (touches(shape, {actor.x, actor.y, actor.z}, actor.radius, actor.height))
            touched.push_back(row);
    }
    const Entities entities = {scenario.x, scenario.y, scenario.radius,
                               column(scenario.actors, &Actor::z),
                               column(scenario.actors, &Actor::height)};
    const auto listed = ask<std::uint32_t>(
        scenario.actors.size(), [&](auto rows) { return collect(shape, entities, rows); });
    require(listed.items == touched, "collect equals touches");
}

// Among the first rows, with no margin, a pair is one disc that `touches` another.
void check_pairs(const Scenario& scenario) {
    const std::span actors =
        std::span(scenario.actors).first(std::min<std::size_t>(scenario.actors.size(), 200));
    PairList pairs;
    require(collect_pairs({column(actors, &Actor::x), column(actors, &Actor::y),
                           column(actors, &Actor::radius)},
                          pairs)
                .ok(),
            "bad rows fail no search for pairs");
    std::vector<Rows> partners(actors.size());
    for (const auto [a, b] : pairs) partners[a].push_back(b);
    for (std::uint32_t a = 0; a < actors.size(); ++a) {
        const Shape disc = circle({actors[a].x, actors[a].y}, actors[a].radius);
        if (disc.status() != Status::ok) continue;
        Rows touched;
        for (std::uint32_t b = a + 1; b < actors.size(); ++b) {
            if (touches(disc, {actors[b].x, actors[b].y}, actors[b].radius)) touched.push_back(b);
        }
        require(sorted(partners[a]) == touched, "collect_pairs equals touches");
    }
}

bool is_good_input(const Scenario& scenario, const Answers& answers) {
    const auto is_in_reach = [](const Actor& actor) {
        return std::max({std::abs(actor.x), std::abs(actor.y), std::abs(actor.z), actor.height}) <=
               1e18f;
    };
    const auto is_in_limits = [](Vec3 origin) { return std::abs(origin.z) <= 1e9f; };
    return std::ranges::all_of(scenario.origins, is_in_limits) &&
           answers.nearest_hits.status == Status::ok && answers.impacts.status == Status::ok &&
           find_invalid(scenario.structs()).ok() &&
           std::ranges::all_of(scenario.actors, is_in_reach);
}

void check(const Scenario& scenario) {
    use_backend(Backend::scalar);
    const Answers expected = answers_of(scenario, scenario.arrays());
    const bool is_good = is_good_input(scenario, expected);
    for (const Backend backend : available_backends()) {
        use_backend(backend);
        std::feclearexcept(FE_ALL_EXCEPT);
        Index index;
        require(index.rebuild(scenario.structs()) == Status::ok, "bad rows fail no rebuild");
        require(answers_of(scenario, scenario.arrays()) == expected, "backends agree");
        require(answers_of(scenario, scenario.structs()) == expected, "layouts agree");
        require(answers_of(scenario, index) == expected, "the index equals the scan");
        check_advance(scenario, expected.wall_impacts);
        require(!is_good || std::fetestexcept(FE_INVALID | FE_OVERFLOW | FE_DIVBYZERO) == 0,
                "good input raises no flag");
    }
    check_against_touches(scenario);
    check_pairs(scenario);
}

}  // namespace
}  // namespace hitmask::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    hitmask::test::check(hitmask::test::Scenario({bytes, size}));
    return 0;
}
