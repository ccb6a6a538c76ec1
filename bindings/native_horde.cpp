// The horde of examples/games, for each binding's benchmark to be timed against.
//
// It prints a few consecutive ticks, each as five lines of 32-bit words. Then for each line that
// it reads, it plays them all, and prints their nanoseconds and a checksum of their outcome.
#include "games/directors.hpp"

#include <chrono>
#include <cstring>
#include <iostream>
#include <string>

namespace {

constexpr int warm_up = 8;
constexpr int frame_count = 16;  // Too much for a branch predictor to learn by heart.

template <class T>
std::vector<std::int32_t> words_of(const std::vector<T>& values) {
    std::vector<std::int32_t> words(values.size() * sizeof(T) / sizeof(std::int32_t));
    std::memcpy(words.data(), values.data(), values.size() * sizeof(T));
    return words;
}

void print(const auto&... columns) {
    for (const auto& words : {words_of(columns)...}) {
        for (const std::int32_t word : words) std::cout << word << ' ';
    }
    std::cout << '\n';
}

// Each sum wraps at 32 bits.
std::uint32_t checksum(const game::Horde& horde) {
    std::uint32_t sum = 0;
    const auto add = [&](auto word) { sum = 31 * sum + static_cast<std::uint32_t>(word); };
    for (const int health : horde.health) add(health);
    for (const std::int32_t word : words_of(horde.push)) add(word);
    for (const game::Horde::Bullet& bullet : horde.bullets) add(bullet.pierce + bullet.last_hit);
    for (const game::Horde::Missile& missile : horde.missiles) add(missile.target);
    return sum;
}

}  // namespace

int main() {
    game::HordeDirector director(game::HordeDirector::usual_size);
    game::HordeTick tick;
    std::vector<game::Horde> frames;
    for (int i = 0; i < warm_up + frame_count; ++i) {
        director.advance();
        if (i >= warm_up) frames.push_back(director.state);
        game::play(tick, director.state);
    }
    std::cout << frames.size() << '\n';
    for (const game::Horde& frame : frames) {
        print(frame.x, frame.y, frame.radius);
        print(frame.health);
        print(frame.bullets);
        print(frame.missiles);
        print(frame.explosions);
    }

    game::Horde state;
    for (std::string line; std::getline(std::cin, line);) {  // Reading flushes the output.
        std::chrono::nanoseconds time = {};
        std::uint32_t sum = 0;
        for (const game::Horde& frame : frames) {
            state = frame;
            const auto start = std::chrono::steady_clock::now();
            game::play(tick, state);
            time += std::chrono::steady_clock::now() - start;
            sum += checksum(state);
        }
        std::cout << time.count() << ' ' << static_cast<std::int32_t>(sum) << '\n';
    }
}
