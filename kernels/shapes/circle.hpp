#pragma once

#include "shapes/parts.hpp"

namespace hitmask::detail {
namespace {

struct Circle {
    template <class V>
    struct Test {
        explicit Test(const ShapeData& shape) : outer(shape.outer) {}

        auto operator()(V dx, V dy, V radius) const {
            return square(dx) + square(dy) <= square(outer + radius);
        }

        V outer;
    };

    template <class V>
    static V extent(const ShapeData& shape, V /*x*/, V /*y*/) {
        return V(shape.outer);
    }

    static constexpr unsigned cost = 9;
};

}  // namespace
}  // namespace hitmask::detail
