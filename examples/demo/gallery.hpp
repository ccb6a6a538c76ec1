/// One cast of every flat shape into a scene, and one of a cone among bodies of its own.
#pragma once

#include "scenes/scene.hpp"

#include <hitmask/shape.hpp>
#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace demo {

/// A shape in the world, and what it hit.
struct Exhibit {
    const char* name = "";            ///< Its factory.
    hitmask::Shape shape;             ///< In the world.
    hitmask::Vec2 site;               ///< The middle of its bounding box.
    std::vector<std::uint64_t> mask;  ///< One bit a row of the scene.
    std::size_t hits = 0;             ///< The bits set.
};

/// An upright capsule that stands on `z`.
struct Body {
    float x = 0;
    float y = 0;
    float z = 0;
    float radius = 0;
    float height = 0;
};

/// A cone that aims up at a ledge. Its axis and all bodies lie in the plane y = 0, so a view from
/// the side shows exactly what touches it. Each `Vec2` here is an x and a z.
struct Flame {
    hitmask::Shape cone;                ///< In the world.
    hitmask::Shape section;             ///< The `sector` that the plane cuts from it.
    hitmask::Vec2 ledge;                ///< The near edge of the upper floor.
    std::vector<Body> bodies;           ///< On the ground, on the ledge and in the air.
    std::vector<std::uint64_t> hit;     ///< One bit a body.
    std::vector<std::uint64_t> spared;  ///< Those that only its footprint touches.
};

/// Every flat shape, at a busy place of its own, and a volume.
struct Gallery {
    std::vector<Exhibit> exhibits;  ///< Always the same shapes in the same order.
    Flame flame;                    ///< The same for every scene.
    float range = 0;                ///< About half the width of a shape.
};

/// Casts the shapes. Throws `std::runtime_error` if the library refuses one.
[[nodiscard]] Gallery cast_every_shape(const hitmask::scenes::Scene& scene);

/// What the cone came to, in a few words.
[[nodiscard]] std::string flame_outcome(const Flame& flame);

}  // namespace demo
