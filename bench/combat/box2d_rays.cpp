#include "combat/peers.hpp"

#include <box2d/b2_circle_shape.h>
#include <box2d/b2_dynamic_tree.h>

#include <algorithm>
#include <memory>
#include <vector>

namespace hitmask::bench {
namespace {

template <class Item>
struct Proxies {
    // `visit(item, input)` returns the new end of the ray, as a fraction: zero to stop.
    template <class Visit>
    void cast(Vec2 from, Vec2 to, const Visit& visit) const {
        struct Callback {
            float RayCastCallback(const b2RayCastInput& input, int32 proxy) const {
                return on_item(*static_cast<const Item*>(source.GetUserData(proxy)), input);
            }

            const b2DynamicTree& source;
            const Visit& on_item;
        };
        Callback callback = {tree, visit};
        if (from != to) tree.RayCast(&callback, {{from.x, from.y}, {to.x, to.y}, 1});
    }

    std::vector<Item> items;
    b2DynamicTree tree;
};

}  // namespace

RayTest box2d_ray_test(std::span<const Segment> walls) {
    const auto level = std::make_shared<Proxies<Segment>>();
    level->items.assign(walls.begin(), walls.end());
    for (Segment& wall : level->items) {
        const b2Vec2 a = {wall.from.x, wall.from.y};
        const b2Vec2 b = {wall.to.x, wall.to.y};
        level->tree.CreateProxy({b2Min(a, b), b2Max(a, b)}, &wall);
    }
    return [level](Vec2 from, Vec2 to) {
        bool is_blocked = false;
        level->cast(from, to, [&](const Segment& wall, const b2RayCastInput& /*input*/) {
            is_blocked = ray_crosses(wall, from, to);
            return is_blocked ? 0.0f : 1.0f;
        });
        return is_blocked;
    };
}

RayCast box2d_ray_cast(const scenes::Scene& crowd) {
    const b2Transform identity({0, 0}, b2Rot(0));
    const auto discs = std::make_shared<Proxies<b2CircleShape>>();
    discs->items.resize(crowd.size());
    for (std::size_t row = 0; row < crowd.size(); ++row) {
        b2CircleShape& disc = discs->items[row];
        disc.m_p = {crowd.x[row], crowd.y[row]};
        disc.m_radius = crowd.radius_of(row);
        b2AABB bounds;
        disc.ComputeAABB(&bounds, identity, 0);
        discs->tree.CreateProxy(bounds, &disc);
    }
    return [discs, identity](Vec2 from, Vec2 to, std::span<Impact> impacts) {
        std::size_t count = 0;
        discs->cast(from, to, [&](const b2CircleShape& disc, const b2RayCastInput& input) {
            b2RayCastOutput hit;
            if (!disc.b2CircleShape::RayCast(&hit, input, identity, 0)) return input.maxFraction;
            count = std::min(count + 1, impacts.size());
            impacts[count - 1] = {static_cast<std::uint32_t>(&disc - discs->items.data()),
                                  hit.fraction,
                                  {hit.normal.x, hit.normal.y}};
            return impacts.size() == 1 ? hit.fraction : input.maxFraction;
        });
        std::ranges::sort(impacts.first(count), {}, &Impact::time);
        return count;
    };
}

}  // namespace hitmask::bench
