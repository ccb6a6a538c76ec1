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

// Tests every wall exactly, for a line whose coordinates could overflow the loops' floats.
HITMASK_NOINLINE bool is_blocked_from_afar(const WallStore& store, Vec2 from, Vec2 to) {
    if (!is_finite(from.x) || !is_finite(from.y) || !is_finite(to.x) || !is_finite(to.y))
        return true;
    for (std::uint32_t number = 0; number < store.numbered; ++number) {
        if (!store.holds(number) || !store.is_shut(store.places[number])) continue;
        const Segment wall = store.segment_at(store.places[number]);
        if (wall_blocks(wall.from, wall.to, from, to)) return true;
    }
    return false;
}

}  // namespace

std::uint64_t clear_lines(const Walls& walls, Fan& fan) {
    if (fan.count == 0) return 0;
    std::uint64_t hidden_far_off = 0;
    Box box = {fan.from, fan.from};
    for (std::size_t line = 0; line < fan.count; ++line) {
        const Vec2 to = {fan.x[line], fan.y[line]};
        if (is_in_range(to)) [[likely]] {
            box = joined(box, {to, to});
            continue;
        }
        hidden_far_off |= std::uint64_t{blocked(walls, fan.from, to)} << line;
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
        if (is_in_range(to)) [[likely]]
            continue;
        const Vec2 from = {lines.from_x[line], lines.from_y[line]};
        hidden_far_off |= std::uint64_t{blocked(walls, from, to)} << line;
        lines.to_x[line] = from.x;
        lines.to_y[line] = from.y;
    }
    return hidden_far_off | active_kernels().blocked_lines(Access::data(walls)->tree(), lines);
}

bool is_on_same_side(const Walls& walls, Vec2 from, Vec2 to) {
    bool is_on_wall = false;
    if (is_in_range(to)) {
        for_walls_along(*Access::data(walls), {to, to}, 1,
                        [&](Segment wall, std::uint32_t /*number*/) {
                            is_on_wall = is_on_wall || wall_holds(wall.from, wall.to, to);
                        });
    }
    return !is_on_wall && !blocked(walls, from, to);
}

}  // namespace detail

bool blocked(const Walls& walls, Vec2 from, Vec2 to) noexcept {
    using namespace detail;
    if (check_walls(walls) != Status::ok) return true;
    const WallStore& store = *Access::data(walls);
    return is_in_range(from) && is_in_range(to)
               ? active_kernels().is_blocked(store.tree(), from, to)
               : is_blocked_from_afar(store, from, to);
}

}  // namespace hitmask
