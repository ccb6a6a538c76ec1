/// Points and directions in three dimensions.
#pragma once

namespace hitmask {

/// A point or a direction. Up is z, so a Y-up game gives `{p.x, p.z, p.y}`.
struct Vec3 {
    /// (0, 0, 0).
    constexpr Vec3() noexcept = default;
    /// It takes all three, so that `{x, y}` means a `Vec2` wherever a call takes either.
    constexpr Vec3(float first, float second, float up) noexcept : x(first), y(second), z(up) {}

    float x = 0;  ///< Along the first ground axis.
    float y = 0;  ///< Along the second ground axis: a Y-up game's z.
    float z = 0;  ///< Upwards: a Y-up game's y.

    friend constexpr bool operator==(Vec3, Vec3) = default;
};

}  // namespace hitmask
