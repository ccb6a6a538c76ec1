#include "fuzz/scenario.hpp"

#include "golden/golden.hpp"

#include <array>
#include <bit>
#include <limits>

namespace hitmask::test {
namespace {

constexpr std::size_t most_actors = 3000;

// After the last byte it gives zeros.
class Reader {
public:
    explicit Reader(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    bool is_done() const { return bytes_.empty(); }

    std::uint8_t byte() {
        if (is_done()) return 0;
        const std::uint8_t first = bytes_.front();
        bytes_ = bytes_.subspan(1);
        return first;
    }

    bool one_in(unsigned cases) { return byte() % cases == 1; }

    // Mostly on a coarse lattice, where things touch exactly; at times a limit, or any bits.
    float size() {
        using Limits = std::numeric_limits<float>;
        static constexpr std::array limits = {-0.0f,
                                              1e-45f,
                                              1e-15f,
                                              1e9f,
                                              1e18f,
                                              Limits::max(),
                                              Limits::infinity(),
                                              Limits::quiet_NaN()};
        const std::uint8_t first = byte();
        if (first < 240) return static_cast<float>(first) / 4;
        if (first < 248) return limits.at(first - 240U);
        return std::bit_cast<float>(std::array{byte(), byte(), byte(), byte()});
    }

    float coordinate() {
        const float distance = size();
        return one_in(2) ? -distance : distance;
    }

    Vec2 point() { return {coordinate(), coordinate()}; }
    Vec3 place() { return {coordinate(), coordinate(), coordinate()}; }

private:
    std::span<const std::uint8_t> bytes_;
};

Shape read_shape(Reader& in, std::vector<Vec2>& vertices) {
    const int kind = in.byte() % (factory_count + 1);
    vertices.resize(kind >= static_cast<int>(Factory::convex_hull) ? 3 + in.byte() % 16 : 0);
    for (Vec2& vertex : vertices) vertex = in.point();
    if (kind == factory_count) return polygon_view(vertices);
    return build({.factory = static_cast<Factory>(kind),
                  .at = in.point(),
                  .facing = in.point(),
                  .opening = degrees(in.size() * 7.5f),
                  .length = in.size(),
                  .width = in.size(),
                  .inner = in.size() / 4,
                  .outer = in.size(),
                  .to = in.point(),
                  .points = vertices});
}

Shape read_volume(Reader& in) {
    const int kind = in.byte() % 3;
    const Vec3 at = in.place();
    const float size = in.size();
    if (kind == 0) return sphere(at, size);
    const Vec3 aim = in.place();
    return kind == 1 ? cone(at, aim, degrees(in.size() * 3.75f), size) : beam(at, aim, size);
}

Filter read_filter(Reader& in) {
    Filter filter;
    if (in.one_in(4)) filter.any_of = in.byte();
    if (in.one_in(4)) filter.none_of = in.byte();
    if (in.one_in(4)) filter.z_min = -in.size();
    if (in.one_in(4)) filter.z_max = in.size();
    if (in.one_in(4)) filter.skip_row = in.byte();
    filter.centers_only = in.one_in(4);
    return filter;
}

// A few bytes make a whole crowd, or the fuzzer would never reach the code for long tables.
void read_crowd(Reader& in, std::vector<Actor>& actors) {
    const std::size_t count = in.one_in(2) ? 1 : in.byte() * (in.one_in(4) ? 8U : 1U);
    const Vec2 center = in.point();
    const Vec3 spread = {in.size(), in.size(), in.size()};
    const Actor model = {0,
                         0,
                         in.size(),
                         in.coordinate(),
                         in.size(),
                         in.byte(),
                         in.coordinate(),
                         in.coordinate(),
                         in.coordinate()};
    golden::Dice dice;
    dice.state = in.byte();
    const auto near = [&](float middle, float reach) {
        return count == 1 ? middle : middle + reach * static_cast<float>(dice.below(129) - 64) / 16;
    };
    for (std::size_t i = 0; i < count && actors.size() < most_actors; ++i) {
        Actor& actor = actors.emplace_back(model);
        actor.x = near(center.x, spread.x);
        actor.y = near(center.y, spread.y);
        actor.z = near(model.z, spread.z);
    }
}

}  // namespace

Scenario::Scenario(std::span<const std::uint8_t> bytes) {
    Reader in(bytes);
    has_z = in.one_in(2);
    skill = in.one_in(2) ? read_volume(in) : read_shape(in, vertices);
    facing = in.one_in(2) ? in.place() : Vec3{1, 0, 0};
    path = {in.place(), in.place(), in.size()};
    room = in.byte();
    has_one_radius = in.one_in(4);

    filter = read_filter(in);
    excluded.resize(in.byte() % 4);
    for (std::uint64_t& word : excluded) word = in.byte() * 0x0101'0101'0101'0101U;
    filter.exclude = excluded;
    std::vector<Segment> segments(in.one_in(2) ? in.byte() % 20 : 0);
    for (Segment& wall : segments) wall = {in.point(), in.point()};
    walls.rebuild(segments);
    for (std::uint32_t wall = 0; wall < segments.size(); ++wall) {
        if (!in.one_in(2)) continue;
        const float bottom = in.coordinate();
        walls.set_height(wall, bottom, in.size());
    }
    if (!segments.empty()) filter.sight = {&walls, {}, in.one_in(2)};
    if (!segments.empty() && in.one_in(2)) filter.sight.z = in.coordinate();

    const std::size_t more_casts = in.one_in(4) ? in.byte() % 64 : 0;
    origins = {in.place()};
    while (!in.is_done()) read_crowd(in, actors);
    for (const Actor& actor : actors) {
        x.push_back(actor.x);
        y.push_back(actor.y);
        radius.push_back(actor.radius);
    }
    for (std::size_t cast = 0; cast < more_casts && !actors.empty(); ++cast) {
        const Actor& caster = actors[cast * actors.size() / more_casts];
        origins.emplace_back(caster.x, caster.y, caster.z);
    }
}

Entities Scenario::structs() const {
    const auto member = [&](auto which) { return column(actors, which); };
    return {member(&Actor::x),
            member(&Actor::y),
            has_one_radius ? Column<float>(uniform(0.5f)) : member(&Actor::radius),
            member(&Actor::z),
            member(&Actor::height),
            member(&Actor::layers),
            member(&Actor::travel_x),
            member(&Actor::travel_y),
            member(&Actor::travel_z)};
}

Entities Scenario::arrays() const {
    Entities entities = structs();
    entities.x = x;
    entities.y = y;
    if (!has_one_radius) entities.radius = radius;
    return entities;
}

}  // namespace hitmask::test
