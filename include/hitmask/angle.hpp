/// Angles that know their unit.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/vec2.hpp>

#include <cstdint>

namespace hitmask {

/// An angle, made by `degrees` or `radians`. It keeps its value and unit; the library converts.
class Angle {
public:
    /// What `value()` counts.
    enum class Unit : std::uint8_t { degrees, radians };

    /// Zero degrees.
    constexpr Angle() noexcept = default;
    /// For a unit that is known only at run time, as in a data file.
    constexpr explicit Angle(float value, Unit unit) noexcept : value_(value), unit_(unit) {}

    /// The number that the angle was made from.
    [[nodiscard]] constexpr float value() const noexcept { return value_; }
    /// The unit that the angle was made in.
    [[nodiscard]] constexpr Unit unit() const noexcept { return unit_; }

private:
    float value_ = 0;
    Unit unit_ = Unit::degrees;
};

/// An angle in degrees.
[[nodiscard]] constexpr Angle degrees(float value) noexcept {
    return Angle(value, Angle::Unit::degrees);
}

/// An angle in radians. The float nearest to a multiple of pi/4, up to a full turn either way,
/// means exactly that multiple of 45 degrees.
[[nodiscard]] constexpr Angle radians(float value) noexcept {
    return Angle(value, Angle::Unit::radians);
}

/// The angle's size in degrees.
[[nodiscard]] HITMASK_EXPORT float to_degrees(Angle angle) noexcept;

/// The angle's size in radians.
[[nodiscard]] HITMASK_EXPORT float to_radians(Angle angle) noexcept;

/// The unit vector `angle` counter-clockwise from +x: exact on the axes, with equal components on
/// the diagonals, and NaN if the angle is not finite.
[[nodiscard]] HITMASK_EXPORT Vec2 direction(Angle angle) noexcept;

/// The unit vector of a 16-bit heading, as many MMO servers store one: 0 is +x, 16,384 is +y, and
/// 65,536 a full turn. Other bits are ignored, so it may be signed.
[[nodiscard]] HITMASK_EXPORT Vec2 direction16(int heading) noexcept;

}  // namespace hitmask
