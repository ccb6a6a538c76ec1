// The tick that each binding's benchmark is timed against, in C++.
//
// It prints its scene, a column to a line, with a float as its bits. Then for each number that it
// reads, it plays so many ticks, and prints their nanoseconds and a checksum of the damage so far.
#include <hitmask/hitmask.hpp>

#include <array>
#include <bit>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <random>
#include <span>
#include <vector>

using namespace hitmask;

namespace {

constexpr std::size_t entity_count = 10'000;
constexpr std::size_t casts_per_tick = 1'000;
constexpr std::size_t frame_count = 16;  // Too many casts for a branch predictor to learn by heart.

struct Scene {
    Scene() {
        std::mt19937 dice(1);  // NOLINT(bugprone-random-generator-seed): the same scene each run.
        const auto between = [&](float least, float most) {
            return least + (most - least) * static_cast<float>(dice() >> 8) * 0x1p-24F;
        };
        for (std::size_t row = 0; row < entity_count; ++row) {
            x.push_back(between(0, 200));
            y.push_back(between(0, 200));
            radius.push_back(between(0.25F, 1));
            layers.push_back(1U << dice() % 2);
        }
        for (std::size_t cast = 0; cast < frame_count * casts_per_tick; ++cast) {
            const std::size_t caster = dice() % entity_count;
            skill.push_back(static_cast<std::uint32_t>(dice() % skills.size()));
            cast_x.push_back(x[caster]);
            cast_y.push_back(y[caster]);
            facing_x.push_back(between(-1, 1));
            facing_y.push_back(between(-1, 1));
            enemies.push_back(layers[caster] ^ 3U);
        }
    }

    Casts casts(std::size_t frame) const {
        const auto part = [=](const auto& column) {
            return std::span(column).subspan(frame * casts_per_tick, casts_per_tick);
        };
        return {skills,         part(skill),    part(cast_x), part(cast_y),
                part(facing_x), part(facing_y), part(enemies)};
    }

    std::array<Shape, 4> skills = {circle({}, 4), sector({}, {1, 0}, degrees(90), 8),
                                   front_rect({}, {1, 0}, 10, 3), ring({}, 3, 5)};
    std::vector<float> x, y, radius, cast_x, cast_y, facing_x, facing_y;
    std::vector<std::uint32_t> layers, skill, enemies;
};

template <class T>
void print_column(const std::vector<T>& column) {
    for (const T value : column) std::cout << std::bit_cast<std::int32_t>(value) << ' ';
    std::cout << '\n';
}

}  // namespace

int main() {
    const Scene scene;
    for (const auto* column : {&scene.x, &scene.y, &scene.radius, &scene.cast_x, &scene.cast_y,
                               &scene.facing_x, &scene.facing_y})
        print_column(*column);
    for (const auto* column : {&scene.layers, &scene.skill, &scene.enemies}) print_column(*column);

    const Entities world = {
        .x = scene.x, .y = scene.y, .radius = scene.radius, .layers = scene.layers};
    std::vector<int> damage(entity_count);
    HitLists lists;
    for (std::size_t ticks = 0; std::cin >> ticks;) {  // Reading flushes the output.
        const auto start = std::chrono::steady_clock::now();
        for (std::size_t tick = 0; tick < ticks; ++tick) {
            if (!collect_all(scene.casts(tick % frame_count), world, lists).ok()) return 1;
            for (std::size_t cast = 0; cast < casts_per_tick; ++cast) {
                for (const std::uint32_t row : lists[cast]) ++damage[row];
            }
        }
        const std::chrono::nanoseconds time = std::chrono::steady_clock::now() - start;
        std::int64_t checksum = 0;
        for (std::size_t row = 0; row < entity_count; ++row)
            checksum += static_cast<std::int64_t>(row) * damage[row];
        std::cout << time.count() << ' ' << checksum << '\n';
    }
}
