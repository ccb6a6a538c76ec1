// The hashes of golden/height_hashes.txt. Each input is a whole number times a power of two, or the
// result of one operation that IEEE 754 rounds, so it is the same everywhere.
#include "support/flights.hpp"

#include <algorithm>
#include <bit>
#include <iomanip>
#include <map>
#include <sstream>
#include <string>

namespace hitmask::test {
namespace {

// Volumes and a shot, among bodies and walls. Even raids keep to a coarse lattice, where touching
// is common.
class Raid {
public:
    explicit Raid(int number) : random_(2401, number), step_(number % 2 == 0 ? 1 << 18 : 1) {
        path = {point(8), point(16), number % 3 == 0 ? 0 : size(2)};
        for (int form = 0; form < 6; ++form) {
            Solid solid = {nth_form(form), point(4), point(8),
                           degrees(static_cast<float>(random_.whole(0, 12) * 15)), size(8) + 1};
            if (solid.aim == Vec3{} || number % 8 == 1) solid.aim = {0, 0, -3};
            if (form >= 3) {
                solid.scale = size(2) + 0.5f;
                solid.pose = Solid::Pose{point(8), number % 8 == 3 ? Vec3{0, 0, 1} : point(30)};
            }
            add_straddlers(solids.emplace_back(solid));
        }
        while (traffic.travel_x.size() < traffic.world.size()) {
            const Vec3 travel = point(8);
            traffic.travel_x.push_back(travel.x);
            traffic.travel_y.push_back(travel.y);
            traffic.travel_z.push_back(travel.z);
        }
        while (fences.size() < 30) {
            const Vec3 a = point(12);
            const Vec3 span = {size(12) - 6, size(12) - 6, size(12)};
            fences.push_back({{{a.x, a.y}, {a.x + span.x, a.y + span.y}},
                              random_.one_in(4) ? -infinity : a.z,
                              a.z + span.z});
        }
    }

    const World& world() const { return traffic.world; }
    Path3 path_to(std::size_t row) const { return {path.from, world().feet(row), path.radius}; }

    Path3 path;
    std::vector<Solid> solids;
    Traffic traffic;
    Fences fences;

private:
    float size(int most) { return golden::real(random_.below((most << 18) / step_ + 1) * step_); }
    Vec3 point(int most) {
        const auto half = static_cast<float>(most);
        return {size(2 * most) - half, size(2 * most) - half, size(2 * most) - half};
    }

    // Pairs of bodies whose radii are a step apart, and which the library itself tells apart.
    void add_straddlers(const Solid& solid) {
        const Shape shape = solid.shape();
        for (int pair = 0; pair < 12; ++pair) {
            const Vec3 feet = point(16);
            const float height = size(pair % 2 == 0 ? 30 : 4);
            int miss = 0;
            for (int bit = 1 << 23; bit != 0; bit /= 2) {
                if (!touches(shape, feet, golden::real(miss + bit), height)) miss += bit;
            }
            for (const int steps : {miss, miss + 1})
                add_figure(random_, traffic.world, {feet, golden::real(steps), height});
            add_figure(random_, traffic.world, {feet, size(2), height});
        }
    }

    Random random_;
    int step_;
};

constexpr int raid_count = 16;

using NamedHashes = std::map<std::string, golden::Hash>;

void fold(golden::Hash& hash, Vec3 v) {
    for (const float part : {v.x, v.y, v.z}) hash.add(std::bit_cast<std::uint32_t>(part));
}

void fold(golden::Hash& hash, std::span<const Impact> impacts) {
    hash.add(impacts.size());
    for (const Impact& impact : impacts) {
        hash.add(impact.row);
        hash.add(std::bit_cast<std::uint32_t>(impact.time));
        fold(hash, normal_of(impact));
    }
}

void fold(golden::Hash& hash, const Stop& stop) {
    fold(hash, place_of(stop));
    fold(hash, {&stop.impact, 1});
}

void fold_hits(golden::Hash& hash, const Shape& shape, const World& world, const Filter& filter) {
    Mask mask(mask_words(world.size()));
    REQUIRE(overlap(shape, world.entities(), mask, filter).ok());
    for (const std::uint64_t word : mask) hash.add(word);
}

template <class Targets>
void fold_sweep(golden::Hash& hash, const Path3& path, const Targets& targets) {
    Impacts impacts(300);
    fold(hash, std::span(impacts).first(sweep(path, targets, impacts).count));
}

// Each of the first rows casts and shoots along its travel.
void fold_batches(NamedHashes& hashes, const Raid& raid, const Walls& walls) {
    const Traffic& traffic = raid.traffic;
    const World& world = raid.world();
    const auto some = [](const std::vector<float>& values) {
        return strided(values.data(), 24, 9 * sizeof(float));
    };
    const std::array skills = {raid.solids[0].shape(), raid.solids[1].shape(),
                               raid.solids[2].shape(), circle({}, 3)};
    Rows skill(24);
    for (std::uint32_t cast = 0; cast < skill.size(); ++cast) skill[cast] = cast % 4;
    HitLists lists;
    REQUIRE(collect_all({.skills = skills,
                         .skill = skill,
                         .x = some(world.x),
                         .y = some(world.y),
                         .facing_x = some(traffic.travel_x),
                         .facing_y = some(traffic.travel_y),
                         .z = some(world.z),
                         .facing_z = some(traffic.travel_z)},
                        world.entities(), lists, {.z_min = -3, .z_max = 6})
                .count > 0);
    for (const Rows& rows : rows_of(lists)) {
        hashes["collect_all"].add(rows.size());
        for (const std::uint32_t row : sorted(rows)) hashes["collect_all"].add(row);
    }
    ImpactLists impacts;
    REQUIRE(sweep_all({.x = some(world.x),
                       .y = some(world.y),
                       .travel_x = some(traffic.travel_y),
                       .travel_y = some(traffic.travel_z),
                       .radius = uniform(raid.path.radius),
                       .walls = &walls,
                       .z = some(world.z),
                       .travel_z = some(traffic.travel_x)},
                      traffic.entities(), impacts)
                .count > 0);
    for (std::size_t shot = 0; shot < impacts.size(); ++shot) {
        fold(hashes["sweep_all"], impacts[shot]);
        fold(hashes["sweep_all"], impacts.stop(shot));
    }
}

void fold_raid(NamedHashes& hashes, const Raid& raid) {
    const World& world = raid.world();
    const Walls walls = raised_walls(raid.fences);
    for (const Solid& solid : raid.solids) {
        constexpr std::array names = {"sphere", "cone", "beam"};
        const char* const name = names.at(static_cast<std::size_t>(solid.form));
        fold_hits(hashes[solid.pose ? "placed" : name], solid.shape(), world, {});
        for (std::size_t row = 0; row < world.size(); row += 3)
            hashes["footprint"].add(touches(solid.shape(), world.position(row), 1));
    }
    fold_sweep(hashes["sweep_standing"], raid.path, world.entities());
    fold_sweep(hashes["sweep_moving"], raid.path, raid.traffic.entities());
    const Vec3 eye = raid.path.from;
    for (const bool sides : {false, true})
        fold_hits(hashes["sight"], circle({}, 30), world,
                  {.sight = {&walls, ground_of(eye), sides, eye.z}});
    for (std::size_t row = 0; row < world.size(); row += 3) {
        hashes["blocked"].add(blocked(walls, eye, world.feet(row)));
        fold_sweep(hashes["sweep_walls"], raid.path_to(row), walls);
        fold(hashes["advance"], advance(raid.path_to(row), walls));
        fold(hashes["reflect"], reflect(world.feet(row), eye));
    }
    fold_batches(hashes, raid, walls);
}

TEST_SUITE_BEGIN("golden");

TEST_CASE("every backend gives the lines of golden/height_hashes.txt") {
    on_every_backend([] {
        NamedHashes hashes;
        for (int number = 0; number < raid_count; ++number) fold_raid(hashes, Raid(number));
        std::ostringstream lines;
        lines << std::hex << std::setfill('0');
        for (const auto& [call, hash] : hashes)
            lines << call << ' ' << std::setw(16) << hash.value << '\n';
        std::string expected = HITMASK_GOLDEN_HEIGHT_HASHES ",";
        std::ranges::replace(expected, ',', '\n');
        REQUIRE_MESSAGE((lines.str() == expected),
                        doctest::String(("the lines are\n" + lines.str()).c_str()));
    });
}

TEST_CASE("the golden raids agree with the oracles, and graze every volume") {
    std::map<Solid::Form, int> grazes;
    for (int number = 0; number < repeats(raid_count, 4); ++number) {
        CAPTURE(number);
        const Raid raid(number % raid_count);
        const World& world = raid.world();
        for (const Solid& solid : raid.solids) {
            const SolidOracle oracle(solid);
            const Rows hits = expected_rows(solid.shape(), world);
            check_queries(solid.shape(), world.entities(), world);
            for (std::uint32_t row = 0; row < world.size(); ++row) {
                const Figure figure = figure_of(world, row);
                const double bands = oracle.gap(figure) / oracle.band(figure);
                if (std::abs(bands) < 1) {
                    ++grazes[solid.form];
                } else if (std::ranges::binary_search(hits, row) != (bands < 0)) {
                    FAIL(solid, " and ", figure, " have a gap of ", bands, " bands");
                }
            }
        }
        checked_flight(raid.path, raid.traffic);
        checked_flight(raid.path, Traffic{world});
        const Walls walls = raised_walls(raid.fences);
        const Vec3 eye = raid.path.from;
        check_queries(circle({}, 30), world.entities(), world,
                      {.sight = {&walls, ground_of(eye), false, eye.z}});
        for (std::size_t row = 0; row < world.size(); row += 3) {
            REQUIRE(blocked(walls, eye, world.feet(row)) ==
                    exactly_fenced(raid.fences, eye, world.feet(row), golden::real(1),
                                   golden::real(1)));
            if (row % 12 == 0) static_cast<void>(checked_landing(raid.path_to(row), raid.fences));
        }
    }
    CHECK(grazes.size() == 3);
    for (const auto& entry : grazes) CHECK(entry.second > 100);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
