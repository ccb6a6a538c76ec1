// `nearest`: every unit finds its nearest enemy, also in a pile or behind walls, and one shape's
// hits are put in order.
#include "cases.hpp"
#include "casts.hpp"
#include "peers/peers.hpp"

#include <hitmask/hitmask.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <string_view>

namespace hitmask::bench {
namespace {

Columns columns_of(const scenes::Scene& scene) {
    return {scene.x.data(), scene.y.data(), scene.radius.data(), scene.size()};
}

float distance_squared_to(const Columns& table, std::uint32_t row, Vec2 from) {
    const float dx = table.x[row] - from.x;
    const float dy = table.y[row] - from.y;
    return dx * dx + dy * dy;
}

Matcher index_matcher() {
    return [index = std::make_shared<Index>()](const Columns& targets, const Columns& seekers,
                                               std::span<std::uint32_t> found) {
        require_ok(index->rebuild(to_entities(targets)));
        for (std::size_t row = 0; row < seekers.rows; ++row)
            require_ok(
                nearest(*index, {seekers.x[row], seekers.y[row]}, found.subspan(row, 1)).status);
    };
}

// Two round teams, at one unit to ten square units, whose centers are so many radii apart.
std::array<scenes::Scene, 2> teams(std::size_t rows, Vec2 apart) {
    const float radius = std::sqrt(5 * static_cast<float>(rows) / std::numbers::pi_v<float>);
    scenes::Random random(3);
    std::array<scenes::Scene, 2> both;
    for (std::size_t row = 0; row < rows; ++row) {
        const float steps = static_cast<float>(row % 2) * radius;
        const Vec2 at = random.in_disc({steps * apart.x, steps * apart.y}, radius);
        scenes::Scene& team = both.at(row % 2);
        team.x.push_back(at.x);
        team.y.push_back(at.y);
        team.radius.push_back(0.5f);
    }
    return both;
}

Workload enemy_workload(const std::array<scenes::Scene, 2>& both, const Matcher& match) {
    const Columns first = columns_of(both[0]);
    const Columns second = columns_of(both[1]);
    std::vector<std::uint32_t> found(first.rows);
    match(second, first, found);
    match(first, second, found);
    for (std::size_t row = 0; row < second.rows; row += 97) {
        const Vec2 from = {second.x[row], second.y[row]};
        std::uint32_t scanned = 0;
        require_ok(nearest(to_entities(first), from, {&scanned, 1}).status);
        if (distance_squared_to(first, found[row], from) >
            distance_squared_to(first, scanned, from) * 1.000001f)
            throw std::runtime_error("it finds an enemy that is not the nearest");
    }
    return {{.unit = "tick"}, [=](Laps& laps) mutable {
                while (laps.next()) {
                    match(first, second, found);
                    match(second, first, found);
                    benchmark::DoNotOptimize(found.data());
                }
            }};
}

// Circles of about so many hits in an even crowd, and two ways to the nearest 500 of them.
class Ranking {
public:
    Ranking(bool is_indexed, std::size_t hits)
        : is_indexed_(is_indexed),
          range_(std::sqrt(10 * static_cast<float>(hits) / std::numbers::pi_v<float>)) {
        require_ok(index_.rebuild(crowd_.entities()));
    }

    Vec2 next_center() { return {random_.between(100, 300), random_.between(100, 300)}; }

    std::span<const std::uint32_t> by_nearest(Vec2 center) {
        const std::span rows = std::span(rows_).first(room);
        const Shape shape = circle(center, range_);
        return rows.first((is_indexed_ ? nearest(shape, index_, center, rows)
                                       : nearest(shape, crowd_.entities(), center, rows))
                              .count);
    }

    // Sorts only those that it keeps, by keys that are worked out once.
    std::span<const std::uint32_t> by_sort(Vec2 center) {
        const Shape shape = circle(center, range_);
        const Result hit =
            is_indexed_ ? collect(shape, index_, rows_) : collect(shape, crowd_.entities(), rows_);
        const Columns table = columns_of(crowd_);
        keys_.resize(hit.count);
        for (std::size_t i = 0; i < hit.count; ++i) {
            const float distance = distance_squared_to(table, rows_[i], center);
            keys_[i] = std::uint64_t{std::bit_cast<std::uint32_t>(distance)} << 32 | rows_[i];
        }
        const std::span kept = std::span(keys_).first(std::min(room, hit.count));
        std::ranges::nth_element(keys_, keys_.begin() + std::ssize(kept));
        std::ranges::sort(kept);
        for (std::size_t i = 0; i < kept.size(); ++i)
            rows_[i] = static_cast<std::uint32_t>(kept[i]);
        return std::span(rows_).first(kept.size());
    }

private:
    static constexpr std::size_t room = 500;

    bool is_indexed_;
    float range_;
    scenes::Scene crowd_ = generate(scenes::World::uniform, main_rows);
    Index index_;
    scenes::Random random_{4};
    std::vector<std::uint32_t> rows_ = std::vector<std::uint32_t>(main_rows);
    std::vector<std::uint64_t> keys_;
};

Workload ranking_workload(bool is_indexed, std::size_t hits, bool sorts) {
    const auto ranking = std::make_shared<Ranking>(is_indexed, hits);
    const Vec2 center = ranking->next_center();
    Ranking other(is_indexed, hits);
    if (!std::ranges::is_permutation(ranking->by_nearest(center), other.by_sort(center)))
        throw std::runtime_error("nearest and a sort keep different rows");
    return {{}, [=](Laps& laps) {
                while (laps.next()) {
                    const Vec2 from = ranking->next_center();
                    benchmark::DoNotOptimize(
                        (sorts ? ranking->by_sort(from) : ranking->by_nearest(from)).data());
                }
            }};
}

// Seekers all around 10,000 enemies, who stand within `spread` of one of so many points.
Workload pile_workload(std::uint32_t piles, float spread, bool are_casts = false) {
    scenes::Random random(10);
    std::vector<Vec2> points(piles);
    for (Vec2& point : points) point = random.in_disc({}, 10);
    scenes::Scene enemies;
    while (enemies.size() < 10'000) {
        const Vec2 at = random.in_disc(points[random.below(piles)], spread);
        enemies.x.push_back(at.x);
        enemies.y.push_back(at.y);
    }
    const auto index = std::make_shared<Index>();
    require_ok(index->rebuild({enemies.x, enemies.y}));
    if (are_casts) {
        const auto cast = [=, lists = std::make_shared<HitLists>(),
                           seekers = std::vector<Vec2>(256)](std::size_t /*turn*/) mutable {
            for (Vec2& seeker : seekers) seeker = random.in_disc({}, 180);
            const Shape range = circle({}, 200);
            const Casts casts = {.skills = {&range, 1},
                                 .x = column(seekers, &Vec2::x),
                                 .y = column(seekers, &Vec2::y),
                                 .most = uniform(1U)};
            return collect_all(casts, *index, *lists).count;
        };
        return in_turn({.unit = "cast", .units_per_iteration = 256}, cast);
    }
    return in_turn({}, [=](std::size_t /*turn*/) mutable {
        std::uint32_t row = 0;
        return nearest(*index, random.in_disc({}, 180), {&row, 1}).count;
    });
}

// Walls about the origin. A room is 40 wide, and the corridor from its door is 4 wide.
std::vector<Segment> hideout(std::string_view kind, scenes::Random& random) {
    std::vector<Segment> walls;
    const auto add = [&](Vec2 from, Vec2 step, int count) {
        for (; count > 0; --count, from = walls.back().to)
            walls.push_back({from, {from.x + step.x, from.y + step.y}});
    };
    if (kind == "maze") {
        for (int tile = 0; tile < 100 * 100; ++tile) {
            const std::div_t at = std::div(tile, 100);
            add({static_cast<float>(10 * at.rem - 495), static_cast<float>(10 * at.quot - 495)},
                random.below(2) == 0 ? Vec2{10, 0} : Vec2{0, 10}, 1);
        }
        return walls;
    }
    const int pieces = kind == "tiles" ? 40 : 1;
    const float length = 40 / static_cast<float>(pieces);
    for (const float hand : {-1.0f, 1.0f}) {
        add({-20, 20 * hand}, {length, 0}, pieces);
        if (kind == "door") {
            add({20, 20 * hand}, {0, -18 * hand}, 1);
            add({20, 2 * hand}, {5, 0}, 100);
        }
        if (kind != "door" || hand < 0) add({20 * hand, -20}, {0, length}, pieces);
    }
    return walls;
}

// A viewer in a hideout looks for the nearest of 100,000, who all stand outside it. In the `open`,
// they stand in the room too.
Workload hidden_workload(std::string_view kind) {
    scenes::Random random(11);
    const auto walls = std::make_shared<Walls>();
    require_ok(walls->rebuild(hideout(kind, random)));
    const float empty = kind == "maze" ? 200.0f : 20.0f;
    scenes::Scene crowd;
    while (crowd.size() < 100'000) {
        const Vec2 at = {random.between(-500, 500), random.between(-500, 500)};
        if (kind != "open" && std::fabs(at.x) <= empty && std::fabs(at.y) <= empty) continue;
        if (kind == "door" && at.x > 0 && std::fabs(at.y) <= 2) continue;
        crowd.x.push_back(at.x);
        crowd.y.push_back(at.y);
    }
    const auto index = std::make_shared<Index>();
    require_ok(index->rebuild({crowd.x, crowd.y}));
    return in_turn({}, [=](std::size_t /*turn*/) mutable {
        const Vec2 from = random.in_disc({}, 10);
        std::uint32_t row = 0;
        return nearest(*index, from, {&row, 1}, {.sight = {walls.get(), from}}).count;
    });
}

}  // namespace

void add_nearest_cases(Suite& suite) {
    constexpr std::size_t rows = 50'000;
    for (const auto& [field, apart] :
         {std::pair("mixed", Vec2{}), std::pair("armies", Vec2{3, 1})}) {
        const Lazy<std::array<scenes::Scene, 2>> both(
            [offset = apart] { return teams(rows, offset); });
        const std::string scene = case_name("enemy", field, rows);
        suite.add(case_name(scene, "index"),
                  [both] { return enemy_workload(both(), index_matcher()); });
#ifdef HITMASK_BENCH_NANOFLANN
        for (const std::size_t leaf_size : {10U, 32U}) {
            suite.add(case_name(scene, "nanoflann_" + std::to_string(leaf_size)),
                      [=] { return enemy_workload(both(), nanoflann_matcher(leaf_size)); });
        }
#endif
        suite.compare(within(scene, "index", {"nanoflann_10", "nanoflann_32"}));
    }
    suite.add("pile/one", [] { return pile_workload(1, 0); });
    suite.add("pile/casts", [] { return pile_workload(1, 0, true); });
    suite.add("pile/ten", [] { return pile_workload(10, 0); });
    suite.add("pile/tight", [] { return pile_workload(1, 1e-4f); });
    suite.add("pile/spread", [] { return pile_workload(1, 180); });
    for (const char* kind : {"room", "tiles", "door", "maze", "open"})
        suite.add(case_name("hidden", kind), [=] { return hidden_workload(kind); });
    for (const bool is_indexed : {false, true}) {
        for (const std::size_t hits : {400U, 2000U}) {
            const std::string scene = case_name("ranked", is_indexed ? "index" : "scan", hits);
            suite.add(case_name(scene, "nearest"),
                      [=] { return ranking_workload(is_indexed, hits, false); });
            suite.add(case_name(scene, "collect_and_sort"),
                      [=] { return ranking_workload(is_indexed, hits, true); });
            suite.compare(within(scene, "nearest", {"collect_and_sort"}));
        }
    }
}

}  // namespace hitmask::bench
