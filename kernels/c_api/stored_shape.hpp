// What a hitmask_shape holds.
#pragma once

#include <hitmask/hitmask.h>
#include <hitmask/shape.hpp>

#include <cstddef>
#include <cstdint>

namespace hitmask::c_api {

// Zero bytes would be a valid Shape, a point at the origin, so a factory leaves a mark.
inline constexpr std::uint64_t factory_mark = 0x9E6B'73A1'D48C'25F7;

struct StoredShape {
    std::uint64_t mark;
    Shape shape;
};
static_assert(sizeof(StoredShape) <= sizeof(hitmask_shape) &&
              alignof(StoredShape) <= alignof(hitmask_shape));

inline constexpr Shape empty_shape;

// The shape in `storage`, or the empty one if no factory wrote there.
inline const Shape& shape_in(const hitmask_shape* storage) {
    if (storage == nullptr) return empty_shape;
    const auto& stored = *reinterpret_cast<const StoredShape*>(storage);
    // The kind indexes a table of functions, and the corner count an array. No C factory makes a
    // view.
    const detail::ShapeData& data = detail::Access::data(stored.shape);
    const bool sound =
        stored.mark == factory_mark && static_cast<std::size_t>(data.kind) < detail::kind_count &&
        data.kind != detail::Kind::polygon_view && data.corner_count <= detail::max_corners;
    return sound ? stored.shape : empty_shape;
}

}  // namespace hitmask::c_api
