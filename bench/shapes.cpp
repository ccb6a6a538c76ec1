// Building shapes, shapes as large as the world, polygons of many vertices, and pairs of shapes.
#include "cases.hpp"
#include "casts.hpp"
#include "peers/peers.hpp"

#include <hitmask/hitmask.hpp>

#include <algorithm>
#include <array>
#include <string_view>

namespace hitmask::bench {
namespace {

std::vector<Cast> varied_casts(Kind kind) {
    scenes::Random random(5);
    std::vector<Cast> casts(1024);
    for (Cast& cast : casts) {
        cast = random_cast(kind, random.between(5, 15), random);
        cast.origin = random.in_disc({}, 1000);
        require_ok(to_shape(cast).status());
    }
    return casts;
}

template <class Build>
void add_build(Suite& suite, Kind kind, const char* method, Build build) {
    suite.add(case_name("build", name(kind), method), [kind, build] {
        const std::vector<Cast> casts = varied_casts(kind);
        const Facts facts = {.unit = "shape",
                             .units_per_iteration = static_cast<double>(casts.size())};
        return Workload{facts, [casts, build](Laps& laps) {
                            while (laps.next()) {
                                for (const Cast& cast : casts) {
                                    auto shape = build(cast);
                                    benchmark::DoNotOptimize(&shape);
                                }
                            }
                        }};
    });
}

void add_builds(Suite& suite) {
    // Both sides of this comparison are called directly, without the switch in `to_shape`.
    add_build(suite, Kind::sector, "libm", [](const Cast& cast) { return to_fan(cast); });
    add_build(suite, Kind::sector, "hitmask", [](const Cast& cast) {
        return sector(cast.origin, cast.facing, degrees(cast.opening), cast.range);
    });
    suite.compare(within("build/sector", "hitmask", {"libm"}));

    for (const Kind kind : {Kind::circle, Kind::rect}) add_build(suite, kind, "hitmask", to_shape);
    for (const Kind kind : other_kinds) add_build(suite, kind, "hitmask", to_shape);
    for (const Kind kind : {Kind::sector, Kind::polygon}) {
        const Shape authored = to_shape({.kind = kind, .range = 10, .opening = 90});
        add_build(suite, kind, "placed", [authored](const Cast& cast) {
            return placed(authored, cast.origin, cast.facing);
        });
    }
}

// An even crowd, about half of which passes each filter.
class Teams {
public:
    explicit Teams(std::size_t rows)
        : crowd_(generate(scenes::World::uniform, rows)),
          mask_(mask_words(rows)),
          excluded_(mask_words(rows)),
          rows_(rows) {
        scenes::Random random(6);
        for (std::size_t row = 0; row < rows; ++row) {
            layers_.push_back(1U << random.below(2));
            crowd_.z.push_back(random.between(-1, 1));
        }
        for (std::uint64_t& word : excluded_) word = random.bits();
        entities_ = crowd_.entities();
        entities_.layers = layers_;
        require_ok(index_.rebuild(entities_));
    }

    std::size_t run(std::string_view query, bool is_indexed) {
        return is_indexed ? run_on(query, index_) : run_on(query, entities_);
    }

private:
    template <class Source>
    std::size_t run_on(std::string_view query, const Source& source) {
        const Shape everywhere = circle({}, 1e4f);
        if (query == "overlap") return overlap(everywhere, source, mask_).total;
        if (query == "nearest_of_none")
            return nearest(source, {50, 50}, std::span(rows_).first(1), {.any_of = 4}).total;
        Filter filter;
        if (query == "layers") filter.any_of = 1;
        if (query == "z") filter.z_min = 0;
        if (query == "exclude") filter.exclude = excluded_;
        if (query == "skip_row") filter.skip_row = 7;
        return collect(everywhere, source, rows_, filter).total;
    }

    scenes::Scene crowd_;
    std::vector<std::uint32_t> layers_;
    std::vector<std::uint64_t> mask_, excluded_;
    std::vector<std::uint32_t> rows_;
    Entities entities_;
    Index index_;
};

// A shape that covers the world is where the index has nothing to gain.
void add_world_sized(Suite& suite) {
    const Lazy<std::shared_ptr<Teams>> crowd([] { return std::make_shared<Teams>(100'000); });
    for (const char* query : {"layers", "z", "skip_row", "exclude", "overlap", "nearest_of_none"}) {
        for (const bool is_indexed : {true, false}) {
            suite.add(case_name("large", query, is_indexed ? "index" : "scan"), [=] {
                if (crowd()->run(query, true) != crowd()->run(query, false))
                    throw std::runtime_error(
                        "the index and the scan find different numbers of hits");
                return in_turn(
                    {}, [=](std::size_t /*turn*/) { return crowd()->run(query, is_indexed); });
            });
        }
        suite.compare(within(case_name("large", query), "index", {"scan"}));
    }
}

// A polygon of many vertices, over a quarter of a crowd.
struct Zone {
    explicit Zone(std::size_t count) {
        scenes::Random random(8);
        for (std::size_t i = 0; i < count; ++i) {
            const Vec2 arm =
                direction(degrees(360 * static_cast<float>(i) / static_cast<float>(count)));
            const float length = random.between(90, 135);
            vertices.push_back({200 + arm.x * length, 200 + arm.y * length});
        }
        shape = polygon_view(vertices);
        box = bounding_box(shape);
    }

    std::size_t by_view() { return collect(shape, {crowd.x, crowd.y}, rows).count; }

    // The usual crossing test, behind a box. It takes no radius, so all are points.
    std::size_t by_loop() {
        std::size_t count = 0;
        for (std::uint32_t row = 0; row < crowd.size(); ++row) {
            const auto [x, y] = crowd.position(row);
            if (x < box.min.x || x > box.max.x || y < box.min.y || y > box.max.y) continue;
            bool is_inside = false;
            Vec2 a = vertices.back();
            for (const Vec2 b : vertices) {
                if ((a.y > y) != (b.y > y) && x < a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y))
                    is_inside = !is_inside;
                a = b;
            }
            if (is_inside) rows[count++] = row;
        }
        return count;
    }

    scenes::Scene crowd = generate(scenes::World::uniform, main_rows);
    std::vector<std::uint32_t> rows = std::vector<std::uint32_t>(main_rows);
    std::vector<Vec2> vertices;
    Shape shape;
    Box box;
};

Workload zone_workload(std::size_t vertices, std::size_t (Zone::*method)()) {
    const auto zone = std::make_shared<Zone>(vertices);
    if (std::max(zone->by_view(), zone->by_loop()) > std::min(zone->by_view(), zone->by_loop()) + 2)
        throw std::runtime_error("the view and the loop find different hits");
    return in_turn({}, [=](std::size_t /*turn*/) { return ((*zone).*method)(); });
}

// Rectangles near each other.
struct Town {
    static constexpr std::size_t size = 128;

    Town() {
        scenes::Random random(9);
        while (shapes.size() < size) {
            const Footprint own = {random.in_disc({}, 12), random.direction(),
                                   random.between(4, 20), random.between(2, 6)};
            footprints.push_back(own);
            shapes.push_back(rect(own.center, own.facing, own.length, own.width));
        }
    }

    std::vector<Footprint> footprints;
    std::vector<Shape> shapes;
};

template <class Test>
Workload pair_workload(const Town& town, const Test& test) {
    std::size_t hits = 0;
    std::size_t differences = 0;
    for (std::size_t i = 0; i < casts_in_turn; ++i) {
        const bool meet = intersects(town.shapes[i / Town::size], town.shapes[i % Town::size]);
        hits += meet ? 1U : 0U;
        differences += meet != test(i / Town::size, i % Town::size) ? 1U : 0U;
    }
    if (differences > 8) throw std::runtime_error("it finds other pairs than `intersects`");
    return in_turn({.note = case_name(100 * hits / casts_in_turn) + "% meet"},
                   [test](std::size_t i) { return test(i / Town::size, i % Town::size); });
}

// A thin band of 1,000 vertices that goes nearly round the origin. Every other one is on a tooth.
std::vector<Vec2> toothed_band(float radius, float tooth) {
    std::vector<Vec2> vertices;
    for (int i = 0; i < 1000; ++i) {
        const int step = std::min(i, 999 - i);
        const Vec2 arm = direction(degrees(0.7f * static_cast<float>(step)));
        const float length = radius + (i == step ? 0.0f : 1.0f) + (step % 2 == 0 ? 0 : tooth);
        vertices.push_back({arm.x * length, arm.y * length});
    }
    return vertices;
}

// A band around another that it does not touch, or around a rectangle. They turn together.
Workload apart_workload(float tooth, bool holds_rect) {
    const auto bands = std::make_shared<std::array<std::vector<Vec2>, 2>>(
        std::array{toothed_band(53, tooth), toothed_band(50, tooth)});
    const Shape outer = polygon_view(bands->front());
    const Shape inner = holds_rect ? rect({}, {1, 0}, 20, 20) : polygon_view(bands->back());
    require_ok(outer.status());
    require_ok(inner.status());
    if (intersects(outer, inner)) throw std::runtime_error("the shapes meet");
    return in_turn(
        {}, [bands, outer, inner, random = scenes::Random(12)](std::size_t /*turn*/) mutable {
            const Vec2 facing = random.direction();
            return intersects(placed(outer, {}, facing), placed(inner, {}, facing));
        });
}

}  // namespace

void add_shape_cases(Suite& suite) {
    add_builds(suite);
    add_world_sized(suite);
    for (const std::size_t vertices : {59U, 1024U}) {
        const std::string scene = case_name("zone", vertices);
        suite.add(case_name(scene, "polygon_view"),
                  [=] { return zone_workload(vertices, &Zone::by_view); });
        suite.add(case_name(scene, "loop"),
                  [=] { return zone_workload(vertices, &Zone::by_loop); });
        suite.compare(within(scene, "polygon_view", {"loop"}));
    }
    suite.add("apart/nested", [] { return apart_workload(0, false); });
    suite.add("apart/interlocked", [] { return apart_workload(50, false); });
    suite.add("apart/rect", [] { return apart_workload(0, true); });
    const Lazy<Town> town([] { return Town(); });
    suite.add("pair/intersects", [=] {
        return pair_workload(town(), [&shapes = town().shapes](std::size_t a, std::size_t b) {
            return intersects(shapes[a], shapes[b]);
        });
    });
#ifdef HITMASK_BENCH_BOX2D
    suite.add("pair/box2d",
              [=] { return pair_workload(town(), box2d_overlap_test(town().footprints)); });
#endif
    suite.compare(within("pair", "intersects", {"box2d"}));
}

}  // namespace hitmask::bench
