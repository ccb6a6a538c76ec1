#include "tick/cliffs.hpp"

#include "scenes/worlds.hpp"

#include <cmath>
#include <numbers>

namespace hitmask::bench {
namespace {

// Casts start in the open, if anyone stands there.
class Settlement {
public:
    Settlement(std::size_t rows, float side, bool has_radii)
        : rows_(rows), side_(side), has_radii_(has_radii) {}

    Vec2 anywhere() { return {random_.between(0, side_), random_.between(0, side_)}; }

    // `percent` of the rows stand within `radius` of one of so many spots.
    TickWorld around_spots(std::uint32_t percent, std::uint32_t spot_count, float radius,
                           float range) {
        std::vector<Vec2> spots(spot_count);
        for (Vec2& spot : spots) spot = anywhere();
        // So many casts that a grid is tuned for them, and not for its rebuild.
        Play play = {.motion = Motion::still, .casts = 2 * rows_, .range = range};
        scenes::Scene scene;
        for (std::size_t row = 0; row < rows_; ++row) {
            const bool is_dense = random_.below(100) < percent;
            const Vec2 at =
                is_dense ? random_.in_disc(spots[random_.below(spot_count)], radius) : anywhere();
            scene.x.push_back(at.x);
            scene.y.push_back(at.y);
            if (has_radii_) scene.radius.push_back(random_.between(0.3f, 1));
            if (!is_dense) play.casters.push_back(at);
        }
        return {scene, play};
    }

private:
    scenes::Random random_{5};
    std::size_t rows_;
    float side_;
    bool has_radii_;
};

// At one unit to 2 square metres, in 4 km of wild.
Cliff hubs(const char* name, std::size_t rows, std::uint32_t percent, std::uint32_t count) {
    const float area = 2 * static_cast<float>(rows * percent) / static_cast<float>(100 * count);
    return {name, rows, Lazy<TickWorld>([=] {
                return Settlement(rows, 4000, true)
                    .around_spots(percent, count, std::sqrt(area / std::numbers::pi_v<float>), 60);
            })};
}

Cliff piles(const char* name, std::uint32_t percent, std::uint32_t count, float radius) {
    constexpr std::size_t rows = 100'000;
    return {name, rows, Lazy<TickWorld>([=] {
                return Settlement(rows, 1000, false).around_spots(percent, count, radius, 10);
            })};
}

}  // namespace

std::vector<Cliff> cliffs() {
    return {hubs("hub", 2000, 60, 1), hubs("hub", 10'000, 90, 1), hubs("hubs", 100'000, 90, 40),
            piles("parked", 60, 1, 0.5f), piles("floors", 100, 100'000 / 30, 0.005f)};
}

}  // namespace hitmask::bench
