/// Entities that move, the casts of each tick, and what a way to answer them must do.
#pragma once

#include "casts.hpp"
#include "scenes/scene.hpp"

#include <hitmask/parallel.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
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

/// A world in which no one size of cell suits every cast: `percent` of its rows stand within
/// `radius` of one of so many `spots`. Casts start in the open, if anyone stands there.
struct Crowding {
    std::size_t rows;
    float side;
    bool has_radii;
    std::uint32_t percent, spots;
    float radius;
    float range;  ///< Of its casts.
};

TickWorld crowded_world(const Crowding& crowding);

/// One way to answer the casts. It is made for one table, whose positions change between rebuilds.
class TickMethod {
public:
    TickMethod() = default;
    TickMethod(const TickMethod&) = delete;
    TickMethod& operator=(const TickMethod&) = delete;
    virtual ~TickMethod() = default;

    /// Catches up with the entities. Returns the casts that are left to `hit`, in the order in
    /// which to take them.
    virtual std::span<const Cast> begin(std::span<const Cast> casts,
                                        const ParallelFor& threads) = 0;

    /// Builds the shape, lists its hits in any order, and returns how many there are. `rows` comes
    /// from `hit_buffer`. The cast is one of `begin`'s.
    [[nodiscard]] virtual std::size_t hit(const Cast& cast,
                                          std::span<std::uint32_t> rows) const = 0;
};

/// One spare entry lets a method store a row before it knows whether it is a hit.
inline std::vector<std::uint32_t> hit_buffer(const Columns& table) {
    return std::vector<std::uint32_t>(table.rows + 1);
}

/// A method with one choice of its settings. Of a method's variants, the fastest is timed.
struct Variant {
    std::string settings;
    std::function<std::unique_ptr<TickMethod>()> make;
    std::size_t settling_ticks = 0;  ///< Rebuilds before their cost is typical.
};

}  // namespace hitmask::bench
