#include "walls/lines.hpp"

#include <algorithm>

#include "backends/dispatch.hpp"
#include "base/arguments.hpp"
#include "base/compiler.hpp"
#include "base/orientation.hpp"
#include "walls/store.hpp"

namespace hitmask {
namespace detail {
namespace {

// For a line that the loops' floats could overflow on.
HITMASK_NOINLINE bool is_blocked_from_afar(const WallStore& store, Vec2 from, Vec2 to) {
    if (!is_finite(from.x) || !is_finite(from.y) || !is_finite(to.x) || !is_finite(to.y))
        return true;
    return std::ranges::any_of(std::span(store.places.data(), store.count), [&](auto place) {
        const Segment wall = store.segment_at(place);
        return store.is_shut(place) && wall_blocks(wall.from, wall.to, from, to);
    });
}

}  // namespace

std::span<std::uint8_t> keep_clear(const Walls& walls, Vec2 from, const Vec2* ends,
                                   std::span<std::uint8_t> lines) {
    if (std::ranges::all_of(lines, [&](std::uint8_t line) { return is_in_range(ends[line]); })) {
        return lines.first(active_kernels().keep_clear(Access::data(walls)->tree(), from, ends,
                                                       lines.data(), lines.size()));
    }
    std::size_t kept = 0;
    for (const std::uint8_t line : lines) {
        if (!blocked(walls, from, ends[line])) lines[kept++] = line;
    }
    return lines.first(kept);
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
