/// A shape's edge, for debug drawing.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/detail/access.hpp>
#include <hitmask/shape.hpp>
#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace hitmask {

namespace detail {
struct OutlineData {
    static constexpr std::size_t max_lines = 2;
    std::size_t count = 0;
    std::array<std::span<const Vec2>, max_lines> lines = {};
};
}  // namespace detail

/// How many straight segments draw a full circle, unless the caller says otherwise.
inline constexpr std::uint32_t default_outline_segments = 64;

/// Closed polylines that lie one after the other in the caller's buffer; the last point of each
/// repeats its first. `for (std::span<const Vec2> line : outline(shape, buffer))` visits them.
class [[nodiscard]] Outline {
public:
    Status status = Status::ok;  ///< `ok`, or why there are no lines.

    /// Whether `status` is `Status::ok`.
    [[nodiscard]] constexpr bool ok() const noexcept { return status == Status::ok; }
    /// The number of lines: two for a ring with a hole, else one.
    [[nodiscard]] constexpr std::size_t size() const noexcept { return data_.count; }
    /// A line; an empty one if there are not that many.
    [[nodiscard]] constexpr std::span<const Vec2> operator[](std::size_t line) const noexcept {
        return line < size() ? begin()[line] : std::span<const Vec2>();
    }
    /// The first line.
    [[nodiscard]] constexpr const std::span<const Vec2>* begin() const noexcept {
        return data_.lines.data();
    }
    /// Past the last line.
    [[nodiscard]] constexpr const std::span<const Vec2>* end() const noexcept {
        return begin() + size();
    }

private:
    friend struct detail::Access;
    detail::OutlineData data_;
};

/// The points that hold the outline of any shape but a `polygon_view`, which needs one more than it
/// has vertices.
[[nodiscard]] constexpr std::size_t outline_capacity(
    std::uint32_t segments = default_outline_segments) noexcept {
    return (2 * std::size_t{segments}) + max_vertices + 1;
}

/// Writes the edge of `shape` into `points`, with `segments` (4 to 65,536) to a full circle.
/// See `outline_capacity` for how many points; too few is `Status::buffer_too_short`.
HITMASK_EXPORT Outline outline(const Shape& shape, std::span<Vec2> points,
                               std::uint32_t segments = default_outline_segments) noexcept;

}  // namespace hitmask
