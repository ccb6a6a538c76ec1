/// Which entities a query may hit.
#pragma once

#include <hitmask/vec2.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

namespace hitmask {

class Walls;

namespace detail {
// Stands for a viewpoint that was left out. It is far outside the limits, and not NaN, which
// -ffast-math does not preserve.
inline constexpr float no_viewpoint = -0x1.fedcbap127F;
}  // namespace detail

/// A viewpoint among walls: an entity passes unless the line to its center is `blocked`.
struct Sight {
    const Walls* walls = nullptr;  ///< Null passes everyone.
    /// The viewpoint. Every query needs it but `collect_all` and `sweep_all`, which look from where
    /// each cast or shot starts, and refuse any viewpoint but zero.
    Vec2 from = {detail::no_viewpoint, detail::no_viewpoint};
    /// A clear line to either side of the entity's disc, square to that line, is enough too, if no
    /// wall parts that side from the center.
    bool sides = false;
    /// The viewpoint's height. With it, the line goes to the middle of the entity's body, and with
    /// `sides` to its top too, and passes over and under walls that have a height. It needs the `z`
    /// column. For a cast or shot that has a z, it is measured from there.
    std::optional<float> z = std::nullopt;
};

namespace detail {
// `Sight{}`, with its padding written too. Otherwise GCC clears a filter such as `{.any_of = 1}`
// with `rep stos`, which takes as long as a query on a small table.
inline constexpr auto no_sight_words = [] {
    std::array<float, sizeof(Sight) / sizeof(float)> words = {};
    words[offsetof(Sight, from) / sizeof(float)] = Sight().from.x;
    words[offsetof(Sight, from) / sizeof(float) + 1] = Sight().from.y;
    return words;
}();

constexpr Sight no_sight() noexcept {
    return std::is_constant_evaluated() ? Sight{} : std::bit_cast<Sight>(no_sight_words);
}
}  // namespace detail

/// Conditions that a hit must meet, all of them. The default passes everything and costs nothing.
struct Filter {
    /// The entity's `layers` must have one of these bits; so zero passes nothing.
    std::optional<std::uint32_t> any_of = std::nullopt;
    /// The entity's `layers` must have none of these bits.
    std::uint32_t none_of = 0;
    /// The entity's `layers` must have all of these bits.
    std::uint32_t all_of = 0;
    /// The entity's top, `z + height`, must be at or above this.
    std::optional<float> z_min = std::nullopt;
    /// The entity's `z` must be at or below this.
    std::optional<float> z_max = std::nullopt;
    /// A mask of rows to skip, such as targets already hit. It is zero-extended if short,
    /// and not copied: it must outlast the filter.
    std::span<const std::uint64_t> exclude = {};
    /// Ignore the `radius` column and test entities as points.
    bool centers_only = false;
    /// One row to skip: the caster.
    std::optional<std::uint32_t> skip_row = std::nullopt;
    /// The entity must not be hidden by a wall.
    Sight sight = detail::no_sight();
};

namespace detail {
// `Filter{}` as a default argument, which the caller then need not fill in for each small table.
inline constexpr Filter no_filter = {};
}  // namespace detail

}  // namespace hitmask
