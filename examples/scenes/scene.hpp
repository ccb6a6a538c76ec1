/// The entities that the demo, the tests and the benchmarks cast shapes at.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/vec2.hpp>

#include <cstddef>
#include <vector>

namespace hitmask::scenes {

/// A table of entities that owns its columns.
struct Scene {
    std::vector<float> x;       ///< Ground position.
    std::vector<float> y;       ///< Ground position.
    std::vector<float> radius;  ///< Empty in a scene of points.
    std::vector<float> z;       ///< Empty in a flat scene.

    /// The number of rows.
    [[nodiscard]] std::size_t size() const { return x.size(); }

    /// Where one row stands.
    [[nodiscard]] Vec2 position(std::size_t row) const { return {x[row], y[row]}; }

    /// The radius of one row: zero in a scene of points.
    [[nodiscard]] float radius_of(std::size_t row) const {
        return radius.empty() ? 0.0f : radius[row];
    }

    /// A view for queries, in which an empty `radius` or `z` is a missing column.
    [[nodiscard]] Entities entities() const& {
        Entities view{.x = x, .y = y};
        if (!radius.empty()) view.radius = radius;
        if (!z.empty()) view.z = z;
        return view;
    }
    [[nodiscard]] Entities entities() const&& = delete;
};

}  // namespace hitmask::scenes
