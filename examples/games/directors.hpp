/// Stand-ins for the rest of each game: they move everything, and decide who fires.
#pragma once

#include "horde.hpp"
#include "mmo.hpp"
#include "scenes/worlds.hpp"
#include "shooter.hpp"

#include <cstddef>
#include <stdexcept>
#include <vector>

namespace game {

/// Enemies close in on a player, who fills the arena with fire.
class HordeDirector {
public:
    using Tick = HordeTick;
    static constexpr const char* name = "horde";
    static constexpr std::size_t usual_size = 20'000;

    /// For each 100 enemies there are 20 bullets, 1.5 missiles and an explosion. Needs an enemy.
    explicit HordeDirector(std::size_t enemies);

    /// Makes the next tick's input from the last one's outcome.
    void advance();

    Horde state;

private:
    hitmask::Vec2 anywhere();
    Horde::Bullet fire();

    hitmask::scenes::Random random_{2};
    float arena_;  // Its radius.
};

/// Two teams wander through rooms, and fight.
class MmoDirector {
public:
    using Tick = MmoTick;
    static constexpr const char* name = "mmo";
    static constexpr std::size_t usual_size = 10'000;

    /// For each 100 units there are about 28 walls, 20 casts, 10 players and 5 auras. Needs a unit.
    explicit MmoDirector(std::size_t units);

    void advance();

    Mmo state;

private:
    hitmask::scenes::Random random_{3};
    float side_;
    std::vector<hitmask::Vec2> heading_;
};

/// Two teams fight on three open floors, and in the air above them.
class ShooterDirector {
public:
    using Tick = ShooterTick;
    static constexpr const char* name = "shooter";
    static constexpr std::size_t usual_size = 3000;

    /// For each 6 bodies there is an explosion, a flame, a ray, an arrow and a low wall. Needs a
    /// body.
    explicit ShooterDirector(std::size_t bodies);

    void advance();

    /// The part of `advance` that leaves the bodies where they are.
    void fire();

    Shooter state;

private:
    Shooter::Shot aim(std::uint32_t row, float reach, float length);

    hitmask::scenes::Random random_{4};
    float side_;
    std::vector<hitmask::Vec2> heading_;
    hitmask::Index bodies_;
    std::vector<std::uint32_t> in_reach_;
};

/// Throws `std::runtime_error` unless the status is `ok`.
inline void require(hitmask::Status status) {
    if (status != hitmask::Status::ok) throw std::runtime_error(hitmask::describe(status));
}

/// Plays every phase of one tick.
template <class Tick>
void play(Tick& tick, auto& state) {
    for (const auto& [name, phase] : Tick::phases) require((tick.*phase)(state));
}

}  // namespace game
