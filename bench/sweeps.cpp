// One ray into an even crowd, beside `collect` of the same capsule and Box2D's ray cast.
#include "cases.hpp"
#include "casts.hpp"
#include "peers/peers.hpp"

#include <hitmask/hitmask.hpp>

#include <array>
#include <string_view>

namespace hitmask::bench {
namespace {

// An even crowd, and where shots into it start. A shot hits one entity for every 8 units.
struct Range {
    Range() {
        scenes::Random random(5);
        for (std::size_t row = 0; row < crowd.size(); ++row) {
            const Vec2 step = random.in_disc({}, 0.5f);
            travel_x.push_back(step.x);
            travel_y.push_back(step.y);
        }
        fast_x = travel_x;
        fast_x[crowd.size() / 2] = 1e6f;
        // Box2D's rays ignore a circle that they start in.
        while (starts.size() < casts_in_turn) {
            const Vec2 start = {random.between(50, 350), random.between(50, 350)};
            if (collect(circle(start, 0.01f), crowd.entities(), {}).total != 0) continue;
            starts.push_back(start);
            headings.push_back(random.direction());
        }
    }

    Entities entities(std::string_view motion) const {
        Entities view = crowd.entities();
        if (motion == "standing") return view;
        view.travel_x = motion == "moving" ? travel_x : fast_x;
        view.travel_y = travel_y;
        return view;
    }

    // Rays, since Box2D's cast has no radius.
    std::vector<Path> shots(std::size_t length) const {
        std::vector<Path> paths;
        for (std::size_t i = 0; i < starts.size(); ++i) {
            const Vec2 from = starts[i];
            const auto size = static_cast<float>(length);
            paths.push_back({from, {from.x + headings[i].x * size, from.y + headings[i].y * size}});
        }
        return paths;
    }

    scenes::Scene crowd = generate(scenes::World::uniform, main_rows);
    std::vector<float> travel_x, travel_y, fast_x;
    std::vector<Vec2> starts, headings;
};

constexpr std::size_t room_for_all = 64;

// Returns `make(source)`, where the source is a pointer to the entities or to an index of them.
template <class Make>
Workload on_source(const Entities& entities, bool is_indexed, Make make) {
    if (!is_indexed) return make(std::make_shared<Entities>(entities));
    const auto index = std::make_shared<Index>();
    require_ok(index->rebuild(entities));
    return make(index);
}

Workload collect_workload(const Range& range, bool is_indexed, std::size_t length) {
    return on_source(range.crowd.entities(), is_indexed, [&](const auto& source) {
        return in_turn(
            {}, [source, shots = range.shots(length),
                 rows = std::array<std::uint32_t, room_for_all>()](std::size_t i) mutable {
                return collect(capsule(shots[i].from, shots[i].to, shots[i].radius), *source, rows)
                    .count;
            });
    });
}

Workload sweep_workload(const Range& range, const char* motion, bool is_indexed, std::size_t length,
                        std::size_t room) {
    return on_source(range.entities(motion), is_indexed, [&](const auto& source) {
        const std::vector<Path> shots = range.shots(length);
        double hits = 0;
        for (const Path& shot : std::span(shots).first(256)) {
            const Result swept = sweep(shot, *source, {});
            require_ok(swept.status);
            if (swept.total != sweep(shot, range.entities(motion), {}).total)
                throw std::runtime_error("the index and the scan find different impacts");
            hits += static_cast<double>(swept.total) / 256;
        }
        return in_turn({.note = case_name(hits) + " hits"},
                       [source, shots, impacts = std::vector<Impact>(room)](std::size_t i) mutable {
                           return sweep(shots[i], *source, impacts).count;
                       });
    });
}

[[maybe_unused]] Workload ray_cast_workload(const Range& range, const RayCast& cast,
                                            std::size_t length, std::size_t room) {
    const std::vector<Path> shots = range.shots(length);
    std::vector<Impact> theirs(room);
    std::vector<Impact> ours(room);
    std::size_t differences = 0;
    for (const Path& shot : std::span(shots).first(256)) {
        const std::size_t count = cast(shot.from, shot.to, theirs);
        if (count != sweep(shot, range.crowd.entities(), ours).count ||
            (count != 0 && ours[0].row != theirs[0].row))
            ++differences;
    }
    // Its floats may misjudge a graze.
    if (differences > 2) throw std::runtime_error("it finds other impacts than sweep");
    return in_turn({},
                   [=](std::size_t i) mutable { return cast(shots[i].from, shots[i].to, theirs); });
}

}  // namespace

void add_sweep_cases(Suite& suite) {
    const Lazy<Range> range([] { return Range(); });
    for (const char* motion : {"standing", "moving"}) {
        suite.add(case_name("sweep/rebuild", motion), [=] {
            return in_turn({},
                           [entities = range().entities(motion), index = std::make_shared<Index>()](
                               std::size_t /*turn*/) { return index->rebuild(entities); });
        });
    }
    suite.compare(within("sweep/rebuild", "moving", {"standing"}));

    for (const std::size_t length : {5U, 40U}) {
        for (const bool is_indexed : {false, true}) {
            const std::string scene = case_name("sweep", is_indexed ? "index" : "scan", length);
            suite.add(case_name(scene, "collect"),
                      [=] { return collect_workload(range(), is_indexed, length); });
            for (const char* motion : {"standing", "moving"}) {
                suite.add(case_name(scene, motion), [=] {
                    return sweep_workload(range(), motion, is_indexed, length, room_for_all);
                });
                suite.compare(within(scene, motion, {"collect"}));
            }
        }
        const std::string scene = case_name("sweep/index", length);
        suite.add(case_name(scene, "one_fast"),
                  [=] { return sweep_workload(range(), "one_fast", true, length, room_for_all); });
        suite.add(case_name(scene, "first"),
                  [=] { return sweep_workload(range(), "standing", true, length, 1); });
#ifdef HITMASK_BENCH_BOX2D
        for (const std::size_t room : {std::size_t{1}, room_for_all}) {
            suite.add(case_name(scene, room == 1 ? "box2d_first" : "box2d"), [=] {
                return ray_cast_workload(range(), box2d_ray_cast(range().crowd), length, room);
            });
        }
#endif
        suite.compare(within(scene, "one_fast", {"moving"}));
        suite.compare(within(scene, "standing", {"box2d"}));
        suite.compare(within(scene, "first", {"box2d_first"}));
    }
}

}  // namespace hitmask::bench
