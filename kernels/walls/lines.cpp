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
        const Segment wall = store.segment_of(number);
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
    for (std::size_t line = 0; line < fan.count; ++line) {
        const Vec2 to = {fan.x[line], fan.y[line]};
        if (is_near(to, climb_of(fan, line))) [[likely]] {
            box = joined(box, {to, to});
            continue;
        }
        hidden_far_off |= std::uint64_t{is_line_blocked(walls, fan.from, to, climb_of(fan, line))}
                          << line;
        fan.x[line] = fan.from.x;
        fan.y[line] = fan.from.y;
    }
    fan.box = box;
    std::fill_n(fan.x + fan.count, max_width, fan.from.x);
    std::fill_n(fan.y + fan.count, max_width, fan.from.y);
    return active_kernels().clear_lines(Access::data(walls)->tree(), fan,
                                        low_bits(fan.count) & ~hidden_far_off);
}

std::uint64_t blocked_lines(const Walls& walls, SightLines& lines) {
    std::uint64_t hidden_far_off = 0;
    for (std::size_t line = 0; line < lines.count; ++line) {
        const Vec2 to = {lines.to_x[line], lines.to_y[line]};
        if (is_near(to, climb_of(lines, line))) [[likely]]
            continue;
        const Vec2 from = {lines.from_x[line], lines.from_y[line]};
        hidden_far_off |= std::uint64_t{is_line_blocked(walls, from, to, climb_of(lines, line))}
                          << line;
        lines.to_x[line] = from.x;
        lines.to_y[line] = from.y;
    }
    return hidden_far_off | active_kernels().blocked_lines(Access::data(walls)->tree(), lines);
}

bool is_on_same_side(const Walls& walls, Vec2 from, Vec2 to, const Climb* climb) {
    const WallStore& store = *Access::data(walls);
    bool is_on_wall = false;
    if (is_near(to, climb)) {
        for_walls_along(store, padded({to, to}), 1, [&](Segment wall, std::uint32_t number) {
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
