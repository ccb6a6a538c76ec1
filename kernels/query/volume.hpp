// The second stage of a single volume's test: it narrows the hits of the footprint.
#pragma once

#include <hitmask/detail/shape_data.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/shape.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

#include "loops/kernels.hpp"
#include "query/columns.hpp"

namespace hitmask::detail {

inline Status check_shape(const Shape& shape, const Entities& entities) {
    if (shape.status() != Status::ok) return shape.status();
    return check_z(Access::data(shape).is_volume != 0, entities);
}

// A hit is a place in `entities`. A list keeps those that the volume hits at its front, and their
// number is returned.
Tally keep_in_volume(const ShapeData& shape, const Entities& entities, bool centers_only,
                     const Chunk& chunk, Tally tally);
std::size_t keep_in_volume(const ShapeData& shape, const Entities& entities, bool centers_only,
                           std::span<std::uint32_t> hits);

}  // namespace hitmask::detail
