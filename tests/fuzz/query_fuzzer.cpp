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

Filter filter_at(const Scenario& scenario, Vec2 origin) {
    Filter filter = scenario.filter;
    filter.sight.from = origin;
    return filter;
}

// By `collect`, which `overlap` must agree with.
template <class World>
Rows hits_of(const Scenario& scenario, const World& world, Vec2 origin) {
    const Shape shape = placed(scenario.skill, origin, scenario.facing);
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
    const Casts casts = {.skills = {&scenario.skill, 1},
                         .x = column(scenario.origins, &Vec2::x),
                         .y = column(scenario.origins, &Vec2::y),
                         .facing_x = uniform(scenario.facing.x),
                         .facing_y = uniform(scenario.facing.y)};
    HitLists lists;
    static_cast<void>(collect_all(casts, world, lists, scenario.filter));
    for (std::size_t cast = 0; cast < each.size(); ++cast)
        require(sorted(lists[cast]) == each[cast], "collect_all equals collect");
}

template <class World>
Answers answers_of(const Scenario& scenario, const World& world) {
    std::vector<Rows> each;
    each.reserve(scenario.origins.size());
    for (const Vec2 origin : scenario.origins) each.push_back(hits_of(scenario, world, origin));
    check_batch(scenario, world, each);

    const Vec2 from = scenario.origins.front();
    const Shape shape = placed(scenario.skill, from, scenario.facing);
    const Filter filter = filter_at(scenario, from);
    const std::size_t room = scenario.room;
    const Path& path = scenario.path;
    return {
        each,
        ask<std::uint32_t>(room, [&](auto to) { return nearest(shape, world, from, to, filter); }),
        ask<std::uint32_t>(room, [&](auto to) { return nearest(world, from, to, filter); }),
        ask<Impact>(room, [&](auto to) { return sweep(path, world, to, filter); }),
        ask<Impact>(room, [&](auto to) { return sweep(path, scenario.walls, to); })};
}

// It stops at the first wall of the sweep, with a clear way there.
void check_advance(const Scenario& scenario, const Answer<Impact>& swept) {
    const Path& path = scenario.path;
    const Stop stop = advance(path, scenario.walls);
    require(stop.status == swept.status, "advance refuses what sweep does");
    if (stop.status != Status::ok) return;
    require(stop.is_blocked == (swept.total != 0) &&
                (swept.items.empty() || stop.impact.time == swept.items.front().time),
            "advance equals sweep");
    require(!blocked(scenario.walls, path.from, stop.at), "advance passes no wall");
}

// `touches` knows no filter, and shares no early rejection with the scan.
void check_against_touches(const Scenario& scenario) {
    const Shape shape = placed(scenario.skill, scenario.origins.front(), scenario.facing);
    Rows touched;
    for (std::uint32_t row = 0; row < scenario.actors.size(); ++row) {
        const Actor& actor = scenario.actors[row];
        if (touches(shape, {actor.x, actor.y}, actor.radius)) touched.push_back(row);
    }
    const Entities entities = {scenario.x, scenario.y, scenario.radius};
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
    return answers.nearest_hits.status == Status::ok && answers.impacts.status == Status::ok &&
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
