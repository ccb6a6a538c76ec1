// nanoflann's k-d tree, with a result set that tests each candidate in place of storing it.
#include "peers/broad_phase.hpp"

#include <nanoflann.hpp>

#include <array>
#include <map>

namespace hitmask::bench {
namespace {

struct Cloud {
    std::vector<Body> bodies;
    Box map = {};

    [[nodiscard]] std::size_t kdtree_get_point_count() const { return bodies.size(); }

    [[nodiscard]] float kdtree_get_pt(std::size_t index, std::size_t axis) const {
        return axis == 0 ? bodies[index].x : bodies[index].y;
    }

    template <class Bounds>
    bool kdtree_get_bbox(Bounds& bounds) const {
        bounds[0] = {map.min.x, map.max.x};
        bounds[1] = {map.min.y, map.max.y};
        return true;
    }
};

template <class Visit>
struct Visitor {
    using DistanceType = float;
    using IndexType = std::size_t;

    const Body* bodies;
    float radius_squared;
    const Visit& visit;

    [[nodiscard]] float worstDist() const { return radius_squared; }
    [[nodiscard]] bool full() const { return true; }
    void sort() {}

    bool addPoint(float /*distance*/, std::size_t index) {
        visit(bodies[index]);
        return true;
    }
};

class KdTree {
public:
    static constexpr bool holds_points = true;

    explicit KdTree(std::size_t leaf_size)
        : tree_(2, cloud_, nanoflann::KDTreeSingleIndexAdaptorParams(leaf_size)) {}

    void rebuild(const Census& census) {
        census.gather(cloud_.bodies);
        cloud_.map = census.map;
        tree_.buildIndex();
    }

    [[nodiscard]] std::uint32_t nearest_to(Vec2 point) const {
        std::size_t index = 0;
        float distance = 0;
        nanoflann::KNNResultSet<float> result(1);
        result.init(&index, &distance);
        tree_.findNeighbors(result, std::array{point.x, point.y}.data(), {});
        return cloud_.bodies[index].row;
    }

    template <class Visit>
    void query(const Reach& reach, const Visit& visit) const {
        const Disc& circle = reach.circle;
        const std::array center = {circle.x, circle.y};
        Visitor<Visit> visitor = {cloud_.bodies.data(), circle.radius * circle.radius, visit};
        tree_.findNeighbors(visitor, center.data(), {});
    }

private:
    Cloud cloud_;
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, Cloud>, Cloud, 2> tree_;
};

}  // namespace

Matcher nanoflann_matcher(std::size_t leaf_size) {
    // A table's census is taken once, and so is free.
    return
        [tree = std::make_shared<KdTree>(leaf_size), censuses = std::map<const float*, Census>()](
            const Columns& targets, const Columns& seekers,
            std::span<std::uint32_t> found) mutable {
            tree->rebuild(censuses.try_emplace(targets.x, targets).first->second);
            for (std::size_t row = 0; row < seekers.rows; ++row)
                found[row] = tree->nearest_to({seekers.x[row], seekers.y[row]});
        };
}

std::vector<Variant> nanoflann_variants(const TickWorld& world) {
    const auto census = std::make_shared<const Census>(world.columns());
    std::vector<Variant> variants;
    for (const std::size_t leaf_size : {10U, 32U, 64U, 128U, 256U}) {
        variants.push_back(
            peer_variant<KdTree>("leaves of " + std::to_string(leaf_size), census, leaf_size));
    }
    return variants;
}

}  // namespace hitmask::bench
