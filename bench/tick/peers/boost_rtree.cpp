// Boost.Geometry's R-tree of points, bulk-loaded by its packing constructor.
#include "tick/peers/peer.hpp"

#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

BOOST_GEOMETRY_REGISTER_POINT_2D(hitmask::bench::Body, float, boost::geometry::cs::cartesian, x, y)

namespace hitmask::bench {
namespace {

namespace geometry = boost::geometry;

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
        using Point = geometry::model::point<float, 2, geometry::cs::cartesian>;
        const auto [low, high] = reach.box;
        const geometry::model::box<Point> box({low.x, low.y}, {high.x, high.y});
        tree_.query(geometry::index::intersects(box),
                    boost::make_function_output_iterator(std::cref(visit)));
    }

private:
    // Packing ignores the choice of splitting algorithm.
    using Tree = geometry::index::rtree<Body, geometry::index::linear<NodeSize>>;

    std::vector<Body> bodies_;
    Tree tree_;
};

}  // namespace

std::vector<Variant> boost_rtree_variants(const TickWorld& world) {
    const auto census = std::make_shared<const Census>(world.columns());
    return {peer_variant<RTree<16>>("nodes of 16", census),
            peer_variant<RTree<32>>("nodes of 32", census),
            peer_variant<RTree<64>>("nodes of 64", census)};
}

}  // namespace hitmask::bench
