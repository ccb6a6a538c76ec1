// Lines of sight: `blocked`, and the forms of it that filters use.
#include "walls/walls.hpp"

#include <algorithm>

#include "backends/dispatch.hpp"
#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "base/limits.hpp"

namespace hitmask {
namespace detail {
namespace {

// Whether the loops can take a line that ends here.
bool is_near(Vec2 to, const Climb* climb) {
    return is_in_range(to) && (climb == nullptr || is_in_range(Vec2{climb->from_z, climb->to_z}));
}

// Tests every wall exactly, for a line whose coordinates could overflow the loops' floats.
HITMASK_NOINLINE bool is_blocked_from_afar(const WallStore& store, Vec2 from, Vec2 to,
                                           const Climb* climb) {
    const Climb z = climb != nullptr ? *climb : Climb{};
    for (const float value : {from.x, from.y, z.from_z, to.x, to.y, z.to_z}) {
        if (!is_finite(value)) return true;
    }
    for (std::uint32_t number = 0; number < store.numbered; ++number) {
        if (!store.holds(number) || !store.is_shut(store.places[number])) continue;
        const Segment wall = store.segment_at(store.places[number]);
        const Heights heights = climb != nullptr ? store.heights_of(number) : endless_heights;
        if (panel_blocks({wall.from, wall.to, heights}, from, to, z)) return true;
    }
    return false;
}

bool is_line_blocked(const Walls& walls, Vec2 from, Vec2 to, const Climb* climb) {
    if (check_walls(walls) != Status::ok) return true;
    const WallStore& store = *Access::data(walls);
    return is_in_range(from) && is_near(to, climb)
               ? active_kernels().is_blocked(store.tree(), from, to, climb)
               : is_blocked_from_afar(store, from, to, climb);
}

}  // namespace

std::uint64_t clear_lines(const Walls& walls, Fan& fan) {
    if (fan.count == 0) return 0;
    std::uint64_t hidden_far_off = 0;
    Box box = {fan.from, fan.from};
    Heights heights = {fan.from_z, fan.from_z};
    for (std::size_t line = 0; line < fan.count; ++line) {
        const Vec2 to = {fan.x[line], fan.y[line]};
        const Climb climb = {fan.from_z, fan.has_z ? fan.z[line] : 0};
        if (is_near(to, fan.has_z ? &climb : nullptr)) [[likely]] {
            box = joined(box, {to, to});
            heights = {std::min(heights.z_min, climb.to_z), std::max(heights.z_max, climb.to_z)};
            continue;
        }
        hidden_far_off |=
            std::uint64_t{is_line_blocked(walls, fan.from, to, fan.has_z ? &climb : nullptr)}
            << line;
        fan.x[line] = fan.from.x;
        fan.y[line] = fan.from.y;
        fan.z[line] = fan.from_z;
    }
    fan.box = box;
    fan.heights = heights;
    std::fill_n(fan.x + fan.count, max_width, fan.from.x);
    std::fill_n(fan.y + fan.count, max_width, fan.from.y);
    std::fill_n(fan.z + fan.count, max_width, fan.from_z);
    return active_kernels().clear_lines(Access::data(walls)->tree(), fan,
                                        low_bits(fan.count) & ~hidden_far_off);
}

std::uint64_t blocked_lines(const Walls& walls, SightLines& lines) {
    std::uint64_t hidden_far_off = 0;
    for (std::size_t line = 0; line < lines.count; ++line) {
        const Vec2 to = {lines.to_x[line], lines.to_y[line]};
        const Climb* climb = lines.has_z ? lines.climbs + line : nullptr;
        if (is_near(to, climb)) [[likely]]
            continue;
        const Vec2 from = {lines.from_x[line], lines.from_y[line]};
        hidden_far_off |= std::uint64_t{is_line_blocked(walls, from, to, climb)} << line;
        lines.to_x[line] = from.x;
        lines.to_y[line] = from.y;
        lines.climbs[line] = {};
    }
    return hidden_far_off | active_kernels().blocked_lines(Access::data(walls)->tree(), lines);
}

bool is_on_same_side(const Walls& walls, Vec2 from, Vec2 to, const Climb* climb) {
    const WallStore& store = *Access::data(walls);
    bool is_on_wall = false;
    if (is_near(to, climb)) {
        for_walls_along(store, {to, to}, nullptr, 1, [&](Segment wall, std::uint32_t number) {
            is_on_wall |= climb != nullptr
                              ? panel_holds({wall.from, wall.to, store.heights_of(number)},
                                            raised(to, climb->to_z))
                              : wall_holds(wall.from, wall.to, to);
        });
    }
    return !is_on_wall && !is_line_blocked(walls, from, to, climb);
}

}  // namespace detail

using namespace detail;

HITMASK_FLATTEN bool blocked(const Walls& walls, Vec2 from, Vec2 to) noexcept {
    return is_line_blocked(walls, from, to, nullptr);
}

bool blocked(const Walls& walls, Vec3 from, Vec3 to) noexcept {
    const Climb climb = {from.z, to.z};
    return is_line_blocked(walls, ground_of(from), ground_of(to), &climb);
}

}  // namespace hitmask
