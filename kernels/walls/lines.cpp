// Lines of sight: `blocked`, and the forms of it that filters use.
#include "walls/walls.hpp"

#include <algorithm>
#include <utility>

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

// The loops cannot take a line whose end is out of range. This moves each such end to its start,
// and returns a bit for each of those lines that was blocked.
std::uint64_t settle_far_lines(const Walls& walls, std::size_t count, float* x, float* y,
                               auto start_of) {
    // They are rare, and this loop is vectorized.
    std::uint32_t far_ends = 0;
    for (std::size_t line = 0; line < count; ++line)
        far_ends +=
            (is_good_coordinate(x[line]) ? 0U : 1U) + (is_good_coordinate(y[line]) ? 0U : 1U);
    std::uint64_t hidden = 0;
    for (std::size_t line = 0; far_ends != 0 && line < count; ++line) {
        if (is_in_range({x[line], y[line]})) continue;
        const Vec2 from = start_of(line);
        const Vec2 to = {std::exchange(x[line], from.x), std::exchange(y[line], from.y)};
        hidden |= std::uint64_t{blocked(walls, from, to)} << line;
    }
    return hidden;
}

}  // namespace

std::uint64_t clear_lines(const Walls& walls, Fan& fan) {
    if (fan.count == 0) return 0;
    const std::uint64_t hidden_far_off =
        settle_far_lines(walls, fan.count, fan.x, fan.y, [&](std::size_t) { return fan.from; });
    std::fill_n(fan.x + fan.count, max_width, fan.from.x);
    std::fill_n(fan.y + fan.count, max_width, fan.from.y);
    const Kernels& kernels = active_kernels();
    fan.box = kernels.box_around(fan.x, fan.y, (fan.count / kernels.width + 1) * kernels.width);
    return kernels.clear_lines(Access::data(walls)->tree(), fan,
                               low_bits(fan.count) & ~hidden_far_off);
}

std::uint64_t blocked_lines(const Walls& walls, SightLines& lines) {
    const std::uint64_t hidden_far_off = settle_far_lines(
        walls, lines.count, lines.to_x, lines.to_y,
        [&](std::size_t line) { return Vec2{lines.from_x[line], lines.from_y[line]}; });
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
