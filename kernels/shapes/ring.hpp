#pragma once

#include "shapes/parts.hpp"

namespace hitmask::detail {
namespace {

struct Ring {
    template <class V>
    struct Test {
        explicit Test(const ShapeData& shape) : inner(shape.inner), outer(shape.outer) {}

        auto operator()(V dx, V dy, V radius) const {
            const V distance_squared = square(dx) + square(dy);
            // The hole shrinks by the entity's radius, down to nothing.
            return (distance_squared <= square(outer + radius)) &
                   (distance_squared >= square(overshoot(inner, radius)));
        }

        V inner, outer;
    };

    template <class V>
    static V extent(const ShapeData& shape, V /*x*/, V /*y*/) {
        return V(shape.outer);
    }

    static constexpr unsigned cost = 13;
};

}  // namespace
}  // namespace hitmask::detail
