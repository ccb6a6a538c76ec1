#pragma once

#include "shapes/circle.hpp"
#include "shapes/wedge.hpp"

namespace hitmask::detail {
namespace {

struct Sector : Wedge<Circle> {
    static constexpr unsigned cost = 33;
};

}  // namespace
}  // namespace hitmask::detail
