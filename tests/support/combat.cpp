#include "support/combat.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hitmask::test {
namespace {

// Solves `from + t * line == a + s * wall` by Cramer's rule.
bool tile_wall_blocks(Tile a, Tile b, Tile from, Tile to) {
    const auto determinant = [](Tile u, Tile v) { return u.x * v.y - u.y * v.x; };
    const Tile line = to - from;
    const std::int64_t scale = determinant(line, b - a);
    const std::int64_t t = determinant(a - from, b - a) * (scale < 0 ? -1 : 1);
    const std::int64_t s = determinant(a - from, line) * (scale < 0 ? -1 : 1);
    if (scale != 0) return t > 0 && t < std::abs(scale) && s >= 0 && s <= std::abs(scale);

    const auto along = [&](Tile point) {
        return (point.x - from.x) * line.x + (point.y - from.y) * line.y;
    };
    return s == 0 && std::max(along(a), along(b)) > 0 && std::min(along(a), along(b)) < along(to);
}

Offset center_at(const Path& path, double time, Vec2 origin) {
    return widened(path.from) - widened(origin) + (widened(path.to) - widened(path.from)) * time;
}

double band_of(const Path& path, double more) {
    return std::max(4e-6 * (length_of(center_at(path, 1, path.from)) + path.radius + more), 1e-15);
}

double resolution_at(const Path& path, const Stop& stop) {
    return band_of(path, 0) + spacing_at(stop.at);
}

double gap_to(const Segment& wall, const Target& disc) {
    return Oracle({.factory = Factory::capsule, .at = wall.from, .to = wall.to}).gap(disc);
}

// Walks along the edge of `a` in steps so short that it cannot step over `b`.
std::optional<bool> edge_meets(const Oracle& a, const Oracle& b, double band) {
    const Offset shift = widened(a.anchor()) - widened(b.anchor());
    bool is_sure = true;
    for (std::size_t piece = 0; piece < a.piece_count(); ++piece) {
        const auto at = [&](double share) { return a.edge_point(piece, share).offset + shift; };
        const double length = 1001 * length_of(at(0.001) - at(0)) + band;
        double share = 0;
        for (int step = 0; share <= 1; ++step) {
            const double gap = b.gap_at(at(share)) - a.padding();
            if (gap <= band / 16) return true;
            is_sure = is_sure && gap >= 1.1 * band && step < 600;
            if (step == 600) break;
            share += std::max(gap - band, band / 16) / length;
        }
    }
    return is_sure ? std::optional(false) : std::nullopt;
}

}  // namespace

double least_gap(const Gap& gap, double until) {
    double low = 0;
    double high = until;
    for (int step = 0; step < 50; ++step) {
        const double third = (high - low) / 3;
        if (gap(low + third) < gap(high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    return gap(low);
}

const Impact* check_time(const Impacts& impacts, std::size_t row, const Gap& gap, double speed,
                         double band, double harmless, double least_before) {
    const auto found = std::ranges::find(impacts, row, &Impact::row);
    if (found == impacts.end()) {
        if (gap(0.5) < speed / 2) REQUIRE(least_gap(gap, 1) > harmless - band);
        return nullptr;
    }
    REQUIRE((found->time >= 0 && found->time <= 1));
    REQUIRE(gap(found->time) <= band);
    if (found->time != 0) REQUIRE(least_gap(gap, found->time) >= least_before - band);
    REQUIRE(std::abs(length_of({length_of(widened(found->normal)), found->normal_z}) - 1) < 2e-7);
    return &*found;
}

Impacts same_everywhere(std::size_t rows, int sources, const SweepRun& run) {
    Impacts all(rows);
    all.resize(run(0, all).count);
    const auto is_out_of_order = [](const Impact& a, const Impact& b) {
        return std::pair(a.time, a.row) >= std::pair(b.time, b.row);
    };
    REQUIRE((std::ranges::adjacent_find(all, is_out_of_order) == all.end()));

    Random random(static_cast<int>(rows), static_cast<int>(all.size()));
    const auto few =
        random.pick<std::size_t>({0, 1, 1, 2, all.size(), random.below(all.size() + 1)});
    on_every_backend([&] {
        for (int source = 0; source < sources; ++source) {
            for (const std::size_t room : {all.size() + 1, few}) {
                INFO("source ", source, ", room for ", room);
                constexpr Impact stale = {77, -1};
                Impacts written(room, stale);
                const Result result = run(source, written);
                REQUIRE(result.status == Status::ok);
                REQUIRE(result.count == std::min(room, all.size()));
                REQUIRE(result.total == all.size());
                Impacts expected = all;
                expected.resize(room, stale);
                REQUIRE((written == expected));
            }
        }
    });
    return all;
}

Walls walls_of(const Level& level) {
    Walls walls;
    REQUIRE(walls.rebuild(level) == Status::ok);
    return walls;
}

Level random_level(Random& random, std::size_t count, Vec2 center, double spread, double length) {
    Level level;
    while (level.size() < count) {
        const Offset from =
            widened(center) + Offset{random.real(-spread, spread), random.real(-spread, spread)};
        const double angle = random.one_in(2) ? random.below(4) * pi / 2 : random.real(-pi, pi);
        const double size = random.one_in(20) ? 0 : random.real(0, length);
        level.push_back({rounded(from), rounded(from + polar(size, angle))});
    }
    return level;
}

bool exactly_blocked(const Level& level, Vec2 from, Vec2 to, double unit) {
    const auto tile = [unit](Vec2 point) {
        return Tile{static_cast<std::int64_t>(point.x / unit),
                    static_cast<std::int64_t>(point.y / unit)};
    };
    return std::ranges::any_of(level, [&](const Segment& wall) {
        return tile_wall_blocks(tile(wall.from), tile(wall.to), tile(from), tile(to));
    });
}

Entities Traffic::entities() const {
    Entities view = world.entities();
    if (travel_x.empty()) return view;
    view.travel_x = travel_x;
    view.travel_y = travel_y;
    if (!travel_z.empty()) view.travel_z = travel_z;
    return view;
}

Vec2 Traffic::travel(std::size_t row) const {
    return travel_x.empty() ? Vec2{} : Vec2{travel_x[row], travel_y[row]};
}

Impacts checked_sweep(const Path& path, const Traffic& traffic, const Filter& filter) {
    INFO("from ", path.from, " to ", path.to, " radius ", path.radius);
    const World& world = traffic.world;
    Impacts all = swept_everywhere(path, traffic, filter);

    std::size_t found = 0;
    for (const std::uint32_t row : passing_rows(world, filter)) {
        const Offset travel = widened(traffic.travel(row));
        if (!(std::abs(travel.x) <= 1e9) || !(std::abs(travel.y) <= 1e9)) continue;
        CAPTURE(row);
        const double radius = filter.centers_only ? 0 : world.radius[row];
        const double band = band_of(path, length_of(travel) + radius);
        const auto apart = [&](double time) {
            return center_at(path, time, world.position(row)) - travel * time;
        };
        const auto gap = [&](double time) { return length_of(apart(time)) - radius - path.radius; };
        const Impact* impact = check_time(all, row, gap, length_of(apart(1) - apart(0)), band);
        if (impact == nullptr) continue;
        ++found;
        const Offset arm = apart(impact->time);
        REQUIRE(length_of(widened(impact->normal) * length_of(arm) - arm) <= band);
    }
    REQUIRE(found == all.size());
    return all;
}

Impacts checked_sweep(const Path& path, const Level& level) {
    INFO("from ", path.from, " to ", path.to, " radius ", path.radius);
    const Walls walls = walls_of(level);
    Impacts all = same_everywhere(level.size(), 1, [&](int /*source*/, Impacts& impacts) {
        return sweep(path, walls, impacts);
    });
    const double band = band_of(path, 0);
    const Offset motion = center_at(path, 1, path.from);
    // The contract allows a disc that starts against a wall, or in one, a few floats more.
    const double floats =
        std::min(4 * std::max(spacing_at(path.from), spacing_at(path.to)), 5e-3 * path.radius);
    const auto is_against = [&](const Segment& wall) {
        return gap_to(wall, {path.from, path.radius}) <= floats;
    };
    const double play = std::ranges::any_of(level, is_against) ? floats : 0;
    for (std::size_t number = 0; number < level.size(); ++number) {
        const Vec2 start = level[number].from;
        INFO("the wall from ", start, " to ", level[number].to);
        const Oracle wall({.factory = Factory::capsule, .at = start, .to = level[number].to});
        const auto distance = [&](double time) {
            return wall.gap_at(center_at(path, time, start));
        };
        const Impact* impact = check_time(
            all, number, [&](double time) { return distance(time) - path.radius; },
            length_of(motion), band, std::min(distance(0) - path.radius, 0.0) - play);
        if (impact == nullptr) continue;
        REQUIRE(impact->normal.x * motion.x + impact->normal.y * motion.y <= 0);
        const Offset back = widened(impact->normal) * distance(impact->time);
        REQUIRE(wall.gap_at(center_at(path, impact->time, start) - back) <= band);
    }
    return all;
}

double spacing_at(Vec2 point) {
    const float size = std::max(std::abs(point.x), std::abs(point.y));
    return std::nextafter(size, infinity) - size;
}

Stop checked_advance(const Path& path, const Level& level) {
    INFO("from ", path.from, " to ", path.to, " radius ", path.radius);
    const Walls walls = walls_of(level);
    const Stop stop = advance(path, walls);
    on_every_backend([&] {
        const Stop again = advance(path, walls);
        REQUIRE((again.is_blocked == stop.is_blocked && again.at == stop.at &&
                 again.impact == stop.impact));
    });
    const Impacts impacts = checked_sweep(path, level);
    REQUIRE(stop.status == Status::ok);
    REQUIRE(stop.is_blocked == !impacts.empty());
    if (stop.at != path.from) {
        REQUIRE(!blocked(walls, path.from, stop.at));
        REQUIRE(checked_sweep({stop.at, stop.at}, level).empty());
    }
    for (const Segment& wall : level) {
        const double before = std::min(gap_to(wall, {path.from, path.radius}), 0.0);
        REQUIRE(gap_to(wall, {stop.at, path.radius}) >=
                before - band_of(path, 0) - 4 * spacing_at(stop.at));
    }
    if (!stop.is_blocked) {
        REQUIRE((stop.at == path.to && stop.impact == Impact{.time = 1}));
        return stop;
    }
    const auto same_wall = std::ranges::find(impacts, stop.impact.row, &Impact::row);
    REQUIRE(same_wall != impacts.end());
    REQUIRE(stop.impact.time == impacts[0].time);
    REQUIRE(same_wall->time <= stop.impact.time + 1e-6);
    if (path.radius == 0 || impacts.size() == 1) REQUIRE(stop.impact.normal == impacts[0].normal);
    return stop;
}

double distance_from_touch(const Path& path, const Stop& stop) {
    return length_of(center_at(path, stop.impact.time, stop.at)) / resolution_at(path, stop);
}

bool is_in_corner(const Path& path, const Stop& stop, const Level& level) {
    return std::ranges::count_if(level, [&](const Segment& wall) {
               return gap_to(wall, {stop.at, path.radius}) < 8 * resolution_at(path, stop);
           }) > 1;
}

std::optional<bool> shapes_meet(const Spec& a, const Spec& b) {
    const Oracle one(a);
    const Oracle other(b);
    const double band = one.band(0) + other.band(0);
    for (const auto& [disc, rest] : {std::pair(&one, &other), {&other, &one}}) {
        // A disc is tested as an entity is, so a mere touch may be a miss.
        if ((disc == &one ? a : b).factory != Factory::circle && disc->reach() != 0) continue;
        const double gap = rest->gap({disc->anchor()}) - disc->reach();
        return std::abs(gap) < band ? std::nullopt : std::optional(gap < 0);
    }
    const std::optional<bool> inwards = edge_meets(one, other, band);
    if (inwards == true) return true;
    const std::optional<bool> outwards = edge_meets(other, one, band);
    return outwards == true || inwards ? outwards : std::nullopt;
}

}  // namespace hitmask::test
