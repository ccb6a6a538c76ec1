/// One shape against many entities.
///
/// An entity is hit when its disc and a flat shape share a point, or its upright capsule and a
/// volume. Queries never allocate, lock, throw or print, and any number of threads may run them at
/// once.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>
#include <hitmask/shape.hpp>
#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>
#include <hitmask/vec3.hpp>

#include <cstdint>
#include <span>

namespace hitmask {

/// Writes one bit a row into `mask`, which needs `mask_words(rows)` words. All of `mask` is
/// written: bits past the last row are zero, and so is every bit after an error. The exception is a
/// mask that shares memory with `filter.exclude`, which is refused and left as it was.
HITMASK_EXPORT Result overlap(const Shape& shape, const Entities& entities,
                              std::span<std::uint64_t> mask,
                              const Filter& filter = detail::no_filter) noexcept;

/// Writes the hit rows, ascending. If `rows` is too small it is filled, the status is
/// `Status::truncated` and `total` says how many there were. Entries past `count` are untouched.
HITMASK_EXPORT Result collect(const Shape& shape, const Entities& entities,
                              std::span<std::uint32_t> rows,
                              const Filter& filter = detail::no_filter) noexcept;

/// Writes up to `rows.size()` hits, ordered by the float `dx * dx + dy * dy` from `from` to their
/// centers, then by row. More hits than that are no error; `total` counts them all.
HITMASK_EXPORT Result nearest(const Shape& shape, const Entities& entities, Vec2 from,
                              std::span<std::uint32_t> rows,
                              const Filter& filter = detail::no_filter) noexcept;

/// Writes the nearest good rows that pass the filter, however far, in the same order. `total` is
/// `count`.
HITMASK_EXPORT Result nearest(const Entities& entities, Vec2 from, std::span<std::uint32_t> rows,
                              const Filter& filter = detail::no_filter) noexcept;

/// Whether one entity is hit by a flat shape: the bit that `overlap` gives it. Of a volume, it
/// tests the footprint. False for an invalid shape.
[[nodiscard]] HITMASK_EXPORT bool touches(const Shape& shape, Vec2 center,
                                          float radius = 0) noexcept;

/// Likewise for any shape, and an entity that stands on `feet`. A flat shape ignores its z and
/// height.
[[nodiscard]] HITMASK_EXPORT bool touches(const Shape& shape, Vec3 feet, float radius,
                                          float height) noexcept;

}  // namespace hitmask
