#include "combat/cases.hpp"
#include "combat/peers.hpp"
#include "harness/names.hpp"
#include "scenes/worlds.hpp"

#include <hitmask/hitmask.hpp>

#include <algorithm>

namespace hitmask::bench {
namespace {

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

}  // namespace

void add_odd_shape_cases(Cases& cases) {
    for (const std::size_t vertices : zone_vertices) {
        cases.push_back({case_name("zone", vertices, "polygon_view"),
                         [=] { return zone_workload(vertices, &Zone::by_view); }});
        cases.push_back({case_name("zone", vertices, "loop"),
                         [=] { return zone_workload(vertices, &Zone::by_loop); }});
    }
    const Lazy<Town> town([] { return Town(); });
    cases.push_back({"pair/intersects", [=] {
                         return pair_workload(
                             town(), [&shapes = town().shapes](std::size_t a, std::size_t b) {
                                 return intersects(shapes[a], shapes[b]);
                             });
                     }});
#ifdef HITMASK_BENCH_BOX2D
    cases.push_back({"pair/box2d",
                     [=] { return pair_workload(town(), box2d_overlap_test(town().footprints)); }});
#endif
}

}  // namespace hitmask::bench
