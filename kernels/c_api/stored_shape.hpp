// What a hitmask_shape holds.
#pragma once

#include <hitmask/hitmask.h>
#include <hitmask/shape.hpp>

#include <cstddef>
#include <cstdint>
#include <new>

#include "c_api/convert.hpp"
#include "shapes/build.hpp"

namespace hitmask::c_api {

// Factories write this mark, because all-zero bytes would be a valid Shape: a point at the origin.
inline constexpr std::uint64_t factory_mark = 0x9E6B'73A1'D48C'25F7;

struct StoredShape {
    // A polygon view points at the caller's vertices, so its `mark` also hashes the pointer and
    // count, and `digest` hashes the vertices. A binding can then invalidate every copy of a view
    // by overwriting the vertices.
    void seal_view();
    bool is_sealed_view() const;

    std::uint64_t mark;
    std::uint64_t digest;
    Shape shape;
};
// `hitmask_shape` is sized for this struct with 64-bit pointers.
static_assert(sizeof(StoredShape) <= sizeof(hitmask_shape) &&
              alignof(StoredShape) <= alignof(hitmask_shape));

inline constexpr Shape empty_shape;

// The shape in `storage`, or the empty one if no factory wrote there.
inline const Shape& shape_in(const hitmask_shape* storage) {
    if (storage == nullptr) return empty_shape;
    const auto& stored = *reinterpret_cast<const StoredShape*>(storage);
    const detail::ShapeData& data = detail::Access::data(stored.shape);
    // A volume's footprint is one of three kinds, and that too indexes a table.
    const bool is_footprint = data.kind == detail::Kind::circle ||
                              data.kind == detail::Kind::sector ||
                              data.kind == detail::Kind::capsule;
    if (data.is_volume > (is_footprint ? 1 : 0)) return empty_shape;
    if (data.kind == detail::Kind::polygon_view) [[unlikely]]
        return stored.is_sealed_view() ? stored.shape : empty_shape;
    // The kind indexes a table of functions and the corner count an array, so both are checked.
    const bool sound = stored.mark == factory_mark &&
                       static_cast<std::size_t>(data.kind) < detail::kind_count &&
                       data.corner_count <= detail::max_corners;
    return sound ? stored.shape : empty_shape;
}

// Constructs the shape that `make` returns in `storage`. If `status` is an error, that is stored
// instead, so that a failed factory never leaves the previous shape behind.
template <class Make>
hitmask_status store(hitmask_shape* storage, Make make, Status status = Status::ok) {
    if (storage == nullptr) return HITMASK_NULL_POINTER;
    auto* const stored = new (storage)
        StoredShape{factory_mark, 0, status == Status::ok ? make() : detail::refused(status)};
    if (detail::Access::data(stored->shape).kind == detail::Kind::polygon_view) stored->seal_view();
    return to_c(stored->shape.status());
}

}  // namespace hitmask::c_api
