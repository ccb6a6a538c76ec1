/// Areas of effect.
///
/// Every size is the whole size: a width is side to side, an opening is edge to edge. Zero sizes
/// are valid and give a segment or a point. Coordinates and sizes may reach 1e9. A facing may have
/// any length but zero. Aiming at a target on top of the caster gives a zero one, and so a shape
/// with `Status::zero_facing` that hits nobody: use the caster's current facing instead.
///
/// Most shapes are flat, and hit at any height. `sphere`, `cone` and `beam` are volumes: they need
/// the `z` column, and to them an entity is an upright capsule. Calls that have no z see a volume's
/// footprint: a flat shape that holds its shadow from above.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/angle.hpp>
#include <hitmask/detail/access.hpp>
#include <hitmask/detail/ranges.hpp>
#include <hitmask/detail/shape_data.hpp>
#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>
#include <hitmask/vec3.hpp>

#include <cstddef>
#include <span>

namespace hitmask {

/// The most points that `polygon` and `convex_hull` take.
inline constexpr std::size_t max_vertices = detail::max_corners;

/// The most vertices that `polygon_view` takes.
inline constexpr std::size_t max_view_vertices = 1024;

/// Any shape, as one trivially copyable value. Its size and bytes are private and may change, so
/// store a factory's arguments and not its result.
class Shape {
public:
    /// An invalid shape, with `Status::empty_shape`.
    constexpr Shape() noexcept : data_{} { data_.status = Status::empty_shape; }

    /// `Status::ok`, or what was wrong with the factory's arguments. Queries repeat it.
    [[nodiscard]] constexpr Status status() const noexcept { return data_.status; }

private:
    friend struct detail::Access;
    // NOLINTNEXTLINE(clang-analyzer-optin.cplusplus.UninitializedObject): a factory fills it.
    explicit Shape(detail::Unfilled /*tag*/) noexcept {}

    detail::ShapeData data_;
};

/// A disc.
[[nodiscard]] HITMASK_EXPORT Shape circle(Vec2 center, float radius) noexcept;

/// A rectangle about `center`, with `length` along `facing`.
[[nodiscard]] HITMASK_EXPORT Shape rect(Vec2 center, Vec2 facing, float length,
                                        float width) noexcept;

/// A rectangle whose rear edge is centered on `origin`, with `length` along `facing`.
[[nodiscard]] HITMASK_EXPORT Shape front_rect(Vec2 origin, Vec2 facing, float length,
                                              float width) noexcept;

/// A fan centered on `facing`, with an opening of 0 to 360 degrees.
[[nodiscard]] HITMASK_EXPORT Shape sector(Vec2 apex, Vec2 facing, Angle opening,
                                          float range) noexcept;

/// A donut between two radii.
[[nodiscard]] HITMASK_EXPORT Shape ring(Vec2 center, float inner, float outer) noexcept;

/// A slice of a donut, centered on `facing`.
[[nodiscard]] HITMASK_EXPORT Shape ring_sector(Vec2 apex, Vec2 facing, Angle opening, float inner,
                                               float outer) noexcept;

/// A `rect` and its quarter turn: a plus sign.
[[nodiscard]] HITMASK_EXPORT Shape crossed_rects(Vec2 center, Vec2 facing, float length,
                                                 float width) noexcept;

/// Everything within `radius` of a segment. For a projectile, see `sweep`.
[[nodiscard]] HITMASK_EXPORT Shape capsule(Vec2 from, Vec2 to, float radius) noexcept;

/// The convex hull of 1 to 16 points in any order. They are copied.
[[nodiscard]] HITMASK_EXPORT Shape convex_hull(std::span<const Vec2> points) noexcept;

/// A polygon of 3 to 16 vertices, convex or not, in either winding. They are copied.
/// It may not cross or touch itself, but a vertex may repeat the one before it, the last may repeat
/// the first, and vertices that all lie on one line give a segment.
[[nodiscard]] HITMASK_EXPORT Shape polygon(std::span<const Vec2> vertices) noexcept;

/// A `polygon` of 3 to 1,024 vertices that reads them in place: they must outlast it, and every
/// copy and placement of it, unchanged. Its check is quadratic in them, so make it once.
[[nodiscard]] HITMASK_EXPORT Shape polygon_view(std::span<const Vec2> vertices) noexcept;

/// A temporary container would not outlast the view.
template <std::ranges::range Range>
    requires(!detail::LastingRange<Range>)
Shape polygon_view(Range&& vertices) = delete;

/// A ball. Its footprint is a `circle`.
[[nodiscard]] HITMASK_EXPORT Shape sphere(Vec3 center, float radius) noexcept;

/// A slice of a ball about `apex`, centered on `facing`, with an opening of 0 to 180 degrees. Its
/// footprint is the smallest `sector` about the apex that holds its shadow.
[[nodiscard]] HITMASK_EXPORT Shape cone(Vec3 apex, Vec3 facing, Angle opening,
                                        float range) noexcept;

/// Everything within `radius` of a segment at any pitch. Its footprint is a `capsule`.
[[nodiscard]] HITMASK_EXPORT Shape beam(Vec3 from, Vec3 to, float radius) noexcept;

/// `shape`, authored at (0, 0) facing +x, turned to `facing` and moved to `origin`. Only its anchor
/// (the first point given to its factory) is rounded to a world position. A shape that is round
/// about (0, 0), such as a circle or ring there, takes a zero facing.
///
/// Always pass the authored shape. Each call rounds, so a result that is placed again and again
/// drifts out of the accuracy band.
[[nodiscard]] HITMASK_EXPORT Shape placed(const Shape& shape, Vec2 origin, Vec2 facing) noexcept;

/// Likewise in three dimensions. A volume turns and then pitches, and never rolls; facing straight
/// up or down, it only pitches. A flat shape takes the ground part of `origin` and `facing`.
[[nodiscard]] HITMASK_EXPORT Shape placed(const Shape& shape, Vec3 origin, Vec3 facing) noexcept;

/// `authored`, made `factor` times as large about (0, 0). A factor of zero gives a point. The shape
/// is invalid if the factor is negative or not finite, or if it, the anchor or a size is above 1e9.
[[nodiscard]] HITMASK_EXPORT Shape scaled(const Shape& authored, float factor) noexcept;

/// A box around the shape, padded by the accuracy band so that it holds every point that the shape
/// hits. That of an invalid shape is empty: its `min` is above its `max`.
[[nodiscard]] HITMASK_EXPORT Box bounding_box(const Shape& shape) noexcept;

/// Whether two shapes share a point, for the few targets that are not discs. Their order does not
/// matter. False if either is invalid.
[[nodiscard]] HITMASK_EXPORT bool intersects(const Shape& a, const Shape& b) noexcept;

}  // namespace hitmask
