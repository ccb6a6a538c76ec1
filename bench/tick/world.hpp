/// Entities that move, and the casts of each tick.
#pragma once

#include "baselines/figures.hpp"
#include "casts/cast.hpp"
#include "scenes/scene.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace hitmask::bench {

/// What is cast.
enum class Volley {
    mixed,  ///< Circles, rectangles, sectors and capsules; one for ten entities.
    cover,  ///< Circles that cover the world; one for a thousand entities.
    ring,   ///< Thin rings as wide as the world; one for a thousand entities.
    beam,   ///< Thin capsules from side to side, near a diagonal; one for ten entities.
};

/// Worlds on one point or one line must stand still to stay so.
enum class Motion { walking, still };

/// What happens in a world.
struct Play {
    Volley volley = Volley::mixed;
    Motion motion = Motion::walking;
    std::size_t casts = 0;  ///< A tick; zero for the volley's own number.
    float range = 10;       ///< Of a mixed volley.
    /// Where casts start. Without it, where entities stand: so mostly where the crowd is thickest.
    std::vector<Vec2> casters = {};
};

class TickWorld {
public:
    /// A scene of points gets radii of zero, so that every method does the same job.
    TickWorld(scenes::Scene scene, const Play& play);

    /// Puts the entities where they stand in that tick, whichever tick came before.
    void move_to(std::size_t tick);

    [[nodiscard]] std::span<const Cast> casts(std::size_t tick) const;

    /// What `Cast::skill` refers to.
    [[nodiscard]] std::span<const Shape> skills() const { return skills_; }

    /// The addresses last as long as the world.
    [[nodiscard]] Columns columns() const {
        return {x_.data(), y_.data(), home_.radius.data(), x_.size()};
    }

private:
    struct Walk {
        Vec2 step;
        std::uint32_t phase;
    };

    scenes::Scene home_;
    std::vector<Walk> walks_;
    std::vector<float> x_;
    std::vector<float> y_;
    std::size_t casts_per_tick_;
    std::vector<Cast> casts_;
    std::vector<Shape> skills_;
};

}  // namespace hitmask::bench
