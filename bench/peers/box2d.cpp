// The dynamic tree and the shapes of Box2D 2.4, without the rest of its world.
#include "peers/broad_phase.hpp"

#include <box2d/b2_circle_shape.h>
#include <box2d/b2_dynamic_tree.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_polygon_shape.h>

#include <utility>

namespace hitmask::bench {
namespace {

enum class Upkeep { move_proxies, new_tree };

b2AABB bounds_of(const Body& body) {
    return {{body.x - body.radius, body.y - body.radius},
            {body.x + body.radius, body.y + body.radius}};
}

template <class Visit>
struct QueryVisitor {
    const b2DynamicTree& tree;
    const Visit& visit;

    bool QueryCallback(int32 proxy) {
        visit(*static_cast<const Body*>(tree.GetUserData(proxy)));
        return true;
    }
};

class DynamicTree {
public:
    static constexpr bool holds_points = false;

    explicit DynamicTree(Upkeep upkeep) : upkeep_(upkeep) {}

    void rebuild(const Census& census) {
        if (tree_ && upkeep_ == Upkeep::move_proxies) {
            move_proxies(census);
        } else {
            create_proxies(census);
        }
    }

    template <class Visit>
    void query(const Reach& reach, const Visit& visit) const {
        const auto [low, high] = reach.box;
        QueryVisitor<Visit> callback = {*tree_, visit};
        tree_->Query(&callback, {{low.x, low.y}, {high.x, high.y}});
    }

private:
    void create_proxies(const Census& census) {
        census.gather(bodies_);
        tree_ = std::make_unique<b2DynamicTree>();
        proxies_.clear();
        for (Body& body : bodies_) proxies_.push_back(tree_->CreateProxy(bounds_of(body), &body));
    }

    // Box2D fattens a proxy along its displacement, and so reinserts it only every few ticks.
    void move_proxies(const Census& census) {
        for (std::size_t index = 0; index < bodies_.size(); ++index) {
            Body& body = bodies_[index];
            const Body before = body;
            body = census.body(body.row);
            tree_->MoveProxy(proxies_[index], bounds_of(body),
                             {body.x - before.x, body.y - before.y});
        }
    }

    Upkeep upkeep_;
    std::vector<Body> bodies_;
    std::vector<int32> proxies_;
    std::unique_ptr<b2DynamicTree> tree_;
};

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

template <class Target>
RayCast cast_against(std::vector<Target> shapes) {
    const b2Transform identity({0, 0}, b2Rot(0));
    const auto targets = std::make_shared<Proxies<Target>>();
    targets->items = std::move(shapes);
    for (Target& target : targets->items) {
        b2AABB bounds;
        target.ComputeAABB(&bounds, identity, 0);
        targets->tree.CreateProxy(bounds, &target);
    }
    return [targets, identity](Vec2 from, Vec2 to, std::span<Impact> impacts) {
        std::size_t count = 0;
        targets->cast(from, to, [&](const Target& target, const b2RayCastInput& input) {
            b2RayCastOutput hit;
            if (!target.Target::RayCast(&hit, input, identity, 0)) return input.maxFraction;
            count = std::min(count + 1, impacts.size());
            impacts[count - 1] = {static_cast<std::uint32_t>(&target - targets->items.data()),
                                  hit.fraction,
                                  {hit.normal.x, hit.normal.y}};
            return impacts.size() == 1 ? hit.fraction : input.maxFraction;
        });
        std::ranges::sort(impacts.first(count), {}, &Impact::time);
        return count;
    };
}

}  // namespace

std::vector<Variant> box2d_variants(const TickWorld& world) {
    const auto census = std::make_shared<const Census>(world.columns());
    Variant moving = peer_variant<DynamicTree>("moving proxies", census, Upkeep::move_proxies);
    moving.settling_ticks = 12;  // New proxies all outgrow their margins at once.
    return {moving, peer_variant<DynamicTree>("a new tree each tick", census, Upkeep::new_tree)};
}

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
    std::vector<b2CircleShape> discs(crowd.size());
    for (std::size_t row = 0; row < crowd.size(); ++row) {
        discs[row].m_p = {crowd.x[row], crowd.y[row]};
        discs[row].m_radius = crowd.radius_of(row);
    }
    return cast_against(std::move(discs));
}

RayCast box2d_wall_cast(std::span<const Segment> walls) {
    std::vector<b2EdgeShape> edges(walls.size());
    for (std::size_t i = 0; i < walls.size(); ++i)
        edges[i].SetTwoSided({walls[i].from.x, walls[i].from.y}, {walls[i].to.x, walls[i].to.y});
    return cast_against(std::move(edges));
}

std::function<bool(std::size_t, std::size_t)> box2d_overlap_test(std::span<const Footprint> all) {
    std::vector<std::pair<b2PolygonShape, b2Transform>> boxes(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
        auto& [box, pose] = boxes[i];
        box.SetAsBox(all[i].length / 2, all[i].width / 2);
        box.m_radius = 0;
        pose.Set({all[i].center.x, all[i].center.y}, std::atan2(all[i].facing.y, all[i].facing.x));
    }
    return [boxes](std::size_t a, std::size_t b) {
        return b2TestOverlap(&boxes[a].first, 0, &boxes[b].first, 0, boxes[a].second,
                             boxes[b].second);
    };
}

}  // namespace hitmask::bench
