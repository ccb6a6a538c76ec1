// Checks the EnTT damage system against a plain loop over `touches`.
#include "damage_system.hpp"
#include "scenes/worlds.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace game {
namespace {

constexpr int full_health = 100;

// Several pages of entities, some without one component or another.
void populate(entt::registry& registry, hitmask::scenes::Random& random) {
    for (int count = 0; count < 4000; ++count) {
        const entt::entity entity = registry.create();
        if (random.below(10) > 0) registry.emplace<Health>(entity, full_health);
        if (random.below(10) > 0) {
            registry.emplace<Position>(
                entity,
                Position{random.between(0, 100), random.between(0, 6), random.between(0, 100)});
        }
        if (random.below(10) > 0) {
            registry.emplace<Body>(
                entity, Body{random.between(0, 1), random.between(1, 2), 1U << random.below(3)});
        }
    }
}

bool should_hit(const entt::registry& registry, entt::entity caster, const hitmask::Shape& area,
                entt::entity target) {
    if (!registry.all_of<Position, Body>(target)) return false;
    const auto [at, body] = registry.get<Position, Body>(target);
    const auto [caster_at, caster_body] = registry.get<Position, Body>(caster);
    return body.team != caster_body.team && at.y + body.height >= caster_at.y &&
           at.y <= caster_at.y + caster_body.height &&
           hitmask::touches(area, {at.x, at.z}, body.radius);
}

TEST_CASE("EnTT: the damage system hits what a plain loop hits") {
    hitmask::scenes::Random random(3);
    entt::registry registry;
    populate(registry, random);
    const entt::entity caster = registry.create();
    registry.emplace<Position>(caster, 50.0f, 2.0f, 50.0f);
    registry.emplace<Body>(caster, 0.5f, 1.8f, 1U);

    // The dead are destroyed after each cast, which moves components between pages.
    for (int cast = 0; cast < 4; ++cast) {
        const hitmask::Shape area =
            hitmask::sector({50, 50}, hitmask::direction12(3 * cast), hitmask::degrees(100), 45);
        REQUIRE(deal_damage(registry, caster, area, full_health) == hitmask::Status::ok);

        std::vector<entt::entity> dead;
        std::vector<entt::entity> expected;
        for (const auto [entity, health] : registry.storage<Health>().each()) {
            if (health.points == 0) dead.push_back(entity);
            if (should_hit(registry, caster, area, entity)) expected.push_back(entity);
        }
        CHECK(dead.size() > 50);
        CHECK((dead == expected));
        for (const entt::entity entity : dead) registry.destroy(entity);
    }
    CHECK(deal_damage(registry, caster, hitmask::circle({}, -1), 1) ==
          hitmask::Status::negative_size);
}

}  // namespace
}  // namespace game
