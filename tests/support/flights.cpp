#include "support/flights.hpp"

#include "support/terrains.hpp"

#include <algorithm>

namespace hitmask::test {
namespace {

// Not negative, with a denominator above zero.
struct Fraction {
    std::int64_t over, under;
};

// By continued fractions, since a cross product would overflow.
bool is_less(Fraction a, Fraction b) {
    while (a.over / a.under == b.over / b.under) {
        const Fraction rest = {a.under, a.over % a.under};
        if (b.over % b.under == 0) return false;
        if (rest.under == 0) return true;
        a = {b.under, b.over % b.under};
        b = rest;
    }
    return a.over / a.under < b.over / b.under;
}

// The times from 0 to 1 at which some linear functions are all at least zero.
class Window {
public:
    void keep(std::int64_t at_start, std::int64_t at_end) {
        if (at_start < 0 && at_end < 0) {
            is_shut_ = true;
        } else if (at_start < 0) {
            first_ = std::max(first_, {-at_start, at_end - at_start}, is_less);
        } else if (at_end < 0) {
            last_ = std::min(last_, {at_start, at_start - at_end}, is_less);
        }
    }

    bool has_inner_time() const {
        return !is_shut_ && !is_less(last_, first_) && first_.over < first_.under && last_.over > 0;
    }

private:
    Fraction first_ = {0, 1};
    Fraction last_ = {1, 1};
    bool is_shut_ = false;
};

// A wall is the part of its plane that lies in its box.
bool fence_blocks(const Fence& fence, Vec3 from, Vec3 to, double unit, double z_unit) {
    const auto tile = [unit](Vec2 point) {
        return Tile{static_cast<std::int64_t>(point.x / unit),
                    static_cast<std::int64_t>(point.y / unit)};
    };
    const auto level = [z_unit](float z) {
        return static_cast<std::int64_t>(std::clamp(z / z_unit, -0x1p40, 0x1p40));
    };
    Window window;
    const auto between = [&](std::int64_t a, std::int64_t b, std::int64_t start, std::int64_t end) {
        window.keep(start - std::min(a, b), end - std::min(a, b));
        window.keep(std::max(a, b) - start, std::max(a, b) - end);
    };
    const Tile wall = tile(fence.line.to) - tile(fence.line.from);
    const Tile start = tile(ground_of(from)) - tile(fence.line.from);
    const Tile end = tile(ground_of(to)) - tile(fence.line.from);
    between(0, 0, wall.x * start.y - wall.y * start.x, wall.x * end.y - wall.y * end.x);
    between(0, wall.x, start.x, end.x);
    between(0, wall.y, start.y, end.y);
    between(level(fence.bottom), level(fence.top), level(from.z), level(to.z));
    return window.has_inner_time();
}

Triple motion_of(const Path3& path) { return in_doubles(path.to) - in_doubles(path.from); }

// To the point `step` away from `origin`, which keeps the precision of a short step far out.
double fence_distance(const Fence& fence, Vec3 origin, Triple step = {}) {
    const Offset wall = widened(fence.line.to) - widened(fence.line.from);
    const Offset point =
        widened(ground_of(origin)) - widened(fence.line.from) + Offset{step.x, step.y};
    const double square = wall.x * wall.x + wall.y * wall.y;
    const double share = square == 0 ? 0 : (point.x * wall.x + point.y * wall.y) / square;
    const Offset aside = point - wall * std::clamp(share, 0.0, 1.0);
    const double z = origin.z;
    return norm({aside.x, aside.y, step.z - std::clamp(step.z, fence.bottom - z, fence.top - z)});
}

double spacing_about(Vec3 point) {
    return std::max(spacing_at(ground_of(point)), spacing_at({point.z, 0}));
}

}  // namespace

Walls raised_walls(const Fences& fences) {
    Level level;
    for (const Fence& fence : fences) level.push_back(fence.line);
    Walls walls = walls_of(level);
    for (std::uint32_t wall = 0; wall < fences.size(); ++wall) {
        const Fence& fence = fences[wall];
        if (fence.bottom != -infinity || fence.top != infinity)
            REQUIRE(walls.set_height(wall, fence.bottom, fence.top) == Status::ok);
    }
    return walls;
}

Fences with_heights(Random& random, const Level& level, double spread) {
    Fences fences;
    for (const Segment& line : level) {
        const auto low = static_cast<float>(spread * random.whole(-4, 2) / 4);
        const auto high = low + static_cast<float>(spread * random.whole(0, 4) / 4);
        fences.push_back(
            {line, random.pick({low, low, -infinity}), random.pick({high, high, high, infinity})});
    }
    return fences;
}

bool exactly_fenced(const Fences& fences, Vec3 from, Vec3 to, double unit, double z_unit) {
    return from != to && std::ranges::any_of(fences, [&](const Fence& fence) {
               return fence_blocks(fence, from, to, unit, z_unit);
           });
}

double flight_band(const Path3& path, double more) {
    return std::max(1e-5 * (norm(motion_of(path)) + path.radius + more), 1e-15);
}

Impacts checked_flight(const Path3& path, const Traffic& traffic, const Filter& filter) {
    INFO("from ", path.from, " to ", path.to, " radius ", path.radius);
    const World& world = traffic.world;
    Impacts all = swept_everywhere(path, traffic, filter);

    std::size_t found = 0;
    for (const std::uint32_t row : passing_rows(world, filter)) {
        const Vec3 step =
            lifted(traffic.travel(row), traffic.travel_z.empty() ? 0 : traffic.travel_z[row]);
        const Triple travel = in_doubles(step);
        const auto is_good = [](double part) { return std::abs(part) <= 1e9; };
        if (!is_good(travel.x) || !is_good(travel.y) || !is_good(travel.z)) continue;
        if (!world.has_good_heights(row)) continue;
        Figure figure = figure_of(world, row);
        if (filter.centers_only) figure.radius = 0;
        INFO("row ", row, ": ", figure, " travel ", step);
        const double band = flight_band(path, norm(travel) + figure.radius + figure.height);
        const Triple start = in_doubles(path.from) - in_doubles(figure.feet);
        const Triple motion = motion_of(path) - travel;
        const auto arm = [&](double time) { return figure.arm_to(start + motion * time); };
        const auto gap = [&](double time) { return norm(arm(time)) - figure.radius - path.radius; };
        const Impact* impact = check_time(all, row, gap, norm(motion), band);
        if (impact == nullptr) continue;
        ++found;
        const Triple apart = arm(impact->time);
        REQUIRE(norm(in_doubles(normal_of(*impact)) * norm(apart) - apart) <= band);
    }
    REQUIRE(found == all.size());
    return all;
}

Impacts checked_flight(const Path3& path, const Fences& fences) {
    INFO("from ", path.from, " to ", path.to, " radius ", path.radius);
    const Walls walls = raised_walls(fences);
    Impacts all = same_everywhere(fences.size(), 1, [&](int /*source*/, Impacts& impacts) {
        return sweep(path, walls, impacts);
    });
    // The oracle rounds too, which shows where a path has no length and so no band.
    const double band = flight_band(path) + 1e-8 * spacing_about(path.from);
    const Triple motion = motion_of(path);
    // The contract allows a ball that starts against a wall, or in one, a few floats more.
    const double floats = std::min(4 * std::max(spacing_about(path.from), spacing_about(path.to)),
                                   5e-3 * path.radius);
    const auto is_against = [&](const Fence& fence) {
        return fence_distance(fence, path.from) - path.radius <= floats;
    };
    const double play = std::ranges::any_of(fences, is_against) ? floats : 0;
    for (std::size_t number = 0; number < fences.size(); ++number) {
        const Fence& fence = fences[number];
        INFO("the wall from ", lifted(fence.line.from, fence.bottom), " to ",
             lifted(fence.line.to, fence.top));
        const auto gap = [&](double time) {
            return fence_distance(fence, path.from, motion * time) - path.radius;
        };
        // A ball that starts in a wall may slide in it until its center touches.
        const double harmless = std::min(gap(0), 0.0) - play;
        const Impact* impact =
            check_time(all, number, gap, norm(motion), band, harmless, gap(0) < 0 ? harmless : 0);
        if (impact == nullptr) continue;
        const Triple normal = in_doubles(normal_of(*impact));
        REQUIRE(dot3(normal, motion) <= 0);
        const Triple back = normal * (gap(impact->time) + path.radius);
        REQUIRE(fence_distance(fence, path.from, motion * impact->time - back) <= band);
    }
    return all;
}

bool is_same_stop(const Stop& a, const Stop& b) {
    return a.status == b.status && a.is_blocked == b.is_blocked && place_of(a) == place_of(b) &&
           a.impact == b.impact;
}

Walls random_cover(Random& random, const World& world, std::size_t count) {
    const Vec2 spot = random_spot(random, world);
    const Vec2 town = {std::clamp(spot.x, -9e8f, 9e8f), std::clamp(spot.y, -9e8f, 9e8f)};
    return raised_walls(with_heights(random, random_level(random, count, town, 60, 20), 4));
}

Stop checked_landing(const Path3& path, const Fences& fences) {
    const Impacts impacts = checked_flight(path, fences);
    const Walls walls = raised_walls(fences);
    const Stop stop = advance(path, walls);
    const Vec3 at = place_of(stop);
    INFO("from ", path.from, " to ", path.to, " radius ", path.radius, " stops at ", at);
    on_every_backend([&] { REQUIRE(is_same_stop(advance(path, walls), stop)); });
    REQUIRE(stop.status == Status::ok);
    REQUIRE(stop.is_blocked == !impacts.empty());
    if (at != path.from) {
        REQUIRE(!blocked(walls, path.from, at));
        REQUIRE(sweep(Path3{at, at}, walls, {}).total == 0);
    }
    const double resolution = flight_band(path) + spacing_about(at);
    int near_walls = 0;
    for (const Fence& fence : fences) {
        const double before = std::min<double>(fence_distance(fence, path.from), path.radius);
        REQUIRE(fence_distance(fence, at) >= before - flight_band(path) - 4 * spacing_about(at));
        if (fence_distance(fence, at) < path.radius + 8 * resolution) ++near_walls;
    }
    if (!stop.is_blocked) {
        REQUIRE((at == path.to && stop.impact == Impact{.time = 1}));
        return stop;
    }
    const auto same_wall = std::ranges::find(impacts, stop.impact.row, &Impact::row);
    REQUIRE(same_wall != impacts.end());
    REQUIRE(stop.impact.time == impacts[0].time);
    REQUIRE(same_wall->time <= stop.impact.time + 1e-6);
    if (impacts.size() == 1) REQUIRE(normal_of(stop.impact) == normal_of(impacts[0]));
    // Only in a corner may it step further back from the touch.
    const Triple touch =
        in_doubles(path.from) - in_doubles(at) + motion_of(path) * stop.impact.time;
    if (near_walls <= 1) REQUIRE(norm(touch) < 4 * resolution);
    return stop;
}

}  // namespace hitmask::test
