/// The twelve facings of many MMO servers: 0 is +x, and the numbers go clockwise in steps of 30
/// degrees, so 3 is -y and 9 is +y.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/vec2.hpp>

namespace hitmask {

/// The unit vector of a facing. Numbers outside 0 to 11 wrap.
[[nodiscard]] HITMASK_EXPORT Vec2 direction12(int facing) noexcept;

/// The facing, 0 to 11, in which `to` lies as seen from `from`; 9 if they coincide.
/// The borders lie 15.5, 45.5 and 75.5 degrees from the x axis in each quadrant, because those
/// servers round the angle to whole degrees first. For a NaN it is in range, but meaningless.
[[nodiscard]] HITMASK_EXPORT int facing12(Vec2 from, Vec2 to) noexcept;

/// `from` moved by `length` along a facing.
[[nodiscard]] HITMASK_EXPORT Vec2 step12(Vec2 from, int facing, float length) noexcept;

}  // namespace hitmask
