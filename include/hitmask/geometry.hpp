/// Scalar geometry for skill code. Like the queries it gives the same bits on every CPU, which is
/// why none of it is inline. A NaN argument gives a NaN result.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/angle.hpp>
#include <hitmask/vec2.hpp>
#include <hitmask/vec3.hpp>

namespace hitmask {

/// `a.x * b.x + a.y * b.y`.
[[nodiscard]] HITMASK_EXPORT float dot(Vec2 a, Vec2 b) noexcept;

/// `a.x * b.y - a.y * b.x`: positive when `b` points to the left of `a`.
[[nodiscard]] HITMASK_EXPORT float cross(Vec2 a, Vec2 b) noexcept;

/// The squared distance from `point` to the line through `origin` along `facing`.
/// `facing` may have any length; with a zero one the line is the point `origin`.
[[nodiscard]] HITMASK_EXPORT float distance_squared_to_line(Vec2 point, Vec2 origin,
                                                            Vec2 facing) noexcept;

/// The squared distance from `point` to the ray from `origin` along `facing`.
/// `facing` may have any length; with a zero one the ray is the point `origin`.
[[nodiscard]] HITMASK_EXPORT float distance_squared_to_ray(Vec2 point, Vec2 origin,
                                                           Vec2 facing) noexcept;

/// The squared distance from `point` to the segment between `from` and `to`, which may coincide.
[[nodiscard]] HITMASK_EXPORT float distance_squared_to_segment(Vec2 point, Vec2 from,
                                                               Vec2 to) noexcept;

/// How a disc lies from a point: what falloff and knockback need.
struct Contact {
    float distance = 0;   ///< To the disc's edge; zero inside it.
    Vec2 direction = {};  ///< The unit vector towards its center; (1, 0) from the center itself.
};

/// From a point, such as the center of a blast, to the disc about `center`. It does not check its
/// arguments: give it a row that a query has hit.
[[nodiscard]] HITMASK_EXPORT Contact contact(Vec2 from, Vec2 center, float radius = 0) noexcept;

/// `velocity` after a bounce off a surface; unchanged if it already leaves that, or if `normal` is
/// zero. `normal` may have any length.
[[nodiscard]] HITMASK_EXPORT Vec2 reflect(Vec2 velocity, Vec2 normal) noexcept;

/// Likewise in three dimensions.
[[nodiscard]] HITMASK_EXPORT Vec3 reflect(Vec3 velocity, Vec3 normal) noexcept;

/// `point` turned counter-clockwise about `pivot`.
[[nodiscard]] HITMASK_EXPORT Vec2 rotate(Vec2 point, Vec2 pivot, Angle angle) noexcept;

/// The counter-clockwise angle from +x to `vector`, in degrees: above -180 and up to 180.
/// That of a zero vector is zero.
[[nodiscard]] HITMASK_EXPORT Angle signed_angle(Vec2 vector) noexcept;

/// The counter-clockwise angle from the direction `from` to the direction `to`, likewise.
[[nodiscard]] HITMASK_EXPORT Angle signed_angle(Vec2 from, Vec2 to) noexcept;

}  // namespace hitmask
