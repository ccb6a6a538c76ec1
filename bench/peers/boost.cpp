// Boost.Geometry's R-tree, of walls and of points, bulk-loaded by its packing constructor.
#include "peers/broad_phase.hpp"

#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/geometries/segment.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include <utility>

BOOST_GEOMETRY_REGISTER_POINT_2D(hitmask::bench::Body, float, boost::geometry::cs::cartesian, x, y)

namespace hitmask::bench {
namespace {

namespace spatial = boost::geometry::index;
namespace model = boost::geometry::model;

using BoostPoint = model::point<float, 2, boost::geometry::cs::cartesian>;
using BoxedWall = std::pair<model::box<BoostPoint>, Segment>;
using WallRTree = spatial::rtree<BoxedWall, spatial::linear<16>>;

model::box<BoostPoint> box_between(Vec2 a, Vec2 b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

std::shared_ptr<const WallRTree> packed_walls(std::span<const Segment> walls) {
    std::vector<BoxedWall> boxed;
    for (const Segment& wall : walls) boxed.emplace_back(box_between(wall.from, wall.to), wall);
    return std::make_shared<const WallRTree>(boxed);
}

template <std::size_t NodeSize>
class RTree {
public:
    static constexpr bool holds_points = true;

    void rebuild(const Census& census) {
        census.gather(bodies_);
        tree_.clear();  // First, so that the new tree reuses the memory of the old.
        tree_ = Tree(bodies_.begin(), bodies_.end());
    }

    template <class Visit>
    void query(const Reach& reach, const Visit& visit) const {
        const auto [low, high] = reach.box;
        const model::box<BoostPoint> box({low.x, low.y}, {high.x, high.y});
        tree_.query(spatial::intersects(box),
                    boost::make_function_output_iterator(std::cref(visit)));
    }

private:
    // Packing ignores the choice of splitting algorithm.
    using Tree = spatial::rtree<Body, spatial::linear<NodeSize>>;

    std::vector<Body> bodies_;
    Tree tree_;
};

}  // namespace

RayTest boost_ray_test(std::span<const Segment> walls) {
    return [tree = packed_walls(walls)](Vec2 from, Vec2 to) {
        const model::segment<BoostPoint> ray({from.x, from.y}, {to.x, to.y});
        const auto crosses = [=](const BoxedWall& wall) {
            return ray_crosses(wall.second, from, to);
        };
        return tree->qbegin(spatial::intersects(ray) && spatial::satisfies(crosses)) !=
               tree->qend();
    };
}

RayTest boost_box_test(std::span<const Segment> walls) {
    return [tree = packed_walls(walls)](Vec2 from, Vec2 to) {
        bool is_blocked = false;
        tree->query(spatial::intersects(box_between(from, to)),
                    boost::make_function_output_iterator([&](const BoxedWall& wall) {
                        is_blocked = is_blocked || ray_crosses(wall.second, from, to);
                    }));
        return is_blocked;
    };
}

std::vector<Variant> boost_rtree_variants(const TickWorld& world) {
    const auto census = std::make_shared<const Census>(world.columns());
    return {peer_variant<RTree<16>>("nodes of 16", census),
            peer_variant<RTree<32>>("nodes of 32", census),
            peer_variant<RTree<64>>("nodes of 64", census)};
}

}  // namespace hitmask::bench
