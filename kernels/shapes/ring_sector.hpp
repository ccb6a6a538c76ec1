#pragma once

#include "shapes/ring.hpp"
#include "shapes/wedge.hpp"

namespace hitmask::detail {
namespace {

struct RingSector : Wedge<Ring> {
    static constexpr unsigned cost = 38;
};

}  // namespace
}  // namespace hitmask::detail
