// Occlusion culling: a depth buffer around a viewer. For each thin sector, it holds a distance
// beyond which walls hide everything. It only spares work, and the filter decides who is seen.
#pragma once

#include <hitmask/filter.hpp>
#include <hitmask/vec2.hpp>

#include <array>
#include <cstddef>

namespace hitmask::detail {

// How much of a box lies beyond a horizon.
enum class Cover { none, partial, full };

class Horizon {
public:
    // The filter has been checked, and has sight. Sectors that are left after so many `rays` have
    // been cast at the walls stay open.
    Horizon(const Filter& filter, std::size_t rays);

    // If it is `full`, no entity with its center in the box and up to this radius can be seen.
    Cover cover(const Box& centers, float radius) const;

private:
    static constexpr std::size_t sectors = 64;

    Vec2 from_;
    bool sees_sides_;
    std::array<double, sectors> squared_depths_;
};

}  // namespace hitmask::detail
