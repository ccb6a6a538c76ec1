// The arguments of a tick's calls, good or bad, made from any bytes.
#pragma once

#include <hitmask/hitmask.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace hitmask::test {

struct Actor {
    float x, y, radius, z, height;
    std::uint32_t layers;
    float travel_x, travel_y, travel_z;
};

// Its members point into each other, so it stays where it was made.
struct Scenario {
    explicit Scenario(std::span<const std::uint8_t> bytes);
    Scenario(const Scenario&) = delete;
    Scenario& operator=(const Scenario&) = delete;
    ~Scenario() = default;

    // The same rows in two layouts.
    Entities structs() const;
    Entities arrays() const;

    std::vector<Actor> actors;
    std::vector<float> x, y, radius;
    bool has_one_radius = false;

    std::vector<Vec2> vertices;
    Shape skill;
    bool has_z = false;         // Whether casts and paths use their third coordinates.
    std::vector<Vec3> origins;  // Of its casts: at least one.
    Vec3 facing;
    Path3 path;

    Walls walls;
    std::vector<std::uint64_t> excluded;
    Filter filter;
    std::size_t room = 0;  // For `nearest` and `sweep`.
};

}  // namespace hitmask::test
