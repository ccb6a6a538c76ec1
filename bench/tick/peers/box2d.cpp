// The dynamic tree of Box2D 2.4, without the rest of its world.
#include "tick/peers/peer.hpp"

#include <box2d/b2_dynamic_tree.h>

namespace hitmask::bench {
namespace {

enum class Upkeep { move_proxies, new_tree };

b2AABB bounds_of(const Body& body) {
    return {{body.x - body.radius, body.y - body.radius},
            {body.x + body.radius, body.y + body.radius}};
}

template <class Visit>
struct Callback {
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
        Callback<Visit> callback = {*tree_, visit};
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

}  // namespace

std::vector<Variant> box2d_variants(const TickWorld& world) {
    const auto census = std::make_shared<const Census>(world.columns());
    Variant moving = peer_variant<DynamicTree>("moving proxies", census, Upkeep::move_proxies);
    moving.settling_ticks = 12;  // New proxies all outgrow their margins at once.
    return {moving, peer_variant<DynamicTree>("a new tree each tick", census, Upkeep::new_tree)};
}

}  // namespace hitmask::bench
