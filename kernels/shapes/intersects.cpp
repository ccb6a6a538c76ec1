// `touches` and `intersects`. Two shapes intersect if a corner of one is inside the other, or if
// their boundaries cross.
#include <hitmask/query.hpp>
#include <hitmask/shape.hpp>

#include <bitset>
#include <cstddef>

#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "lanes/scalar.hpp"
#include "shapes/edges.hpp"
#include "shapes/shapes.hpp"
#include "shapes/strip_tree.hpp"
#include "shapes/volumes.hpp"

namespace hitmask {
namespace detail {
namespace {

// Runs the shape's lane test on a single disc, with the shape's anchor at `anchor`.
HITMASK_FLATTEN bool hits_disc(const ShapeData& shape, Vec2 anchor, Vec2 center, float radius) {
    return visit_kind(shape.kind, [&]<class Shape>(Shape) {
        const typename Shape::template Test<Float> test(shape);
        return test(Offset<Float>(anchor.x)(Float(center.x)),
                    Offset<Float>(anchor.y)(Float(center.y)), Float(radius))
                   .bit != 0;
    });
}

// A bit for each curve of a boundary.
using Marks = std::bitset<max_view_vertices>;

// Tests the boundary of one shape against a target, relative to the target's anchor.
class Entry {
public:
    // The slack is half the accuracy band, which exceeds a lane test's error. The test must not
    // miss a corner, which may be the only sign that one shape lies inside the other.
    Entry(const ShapeData& shape, const ShapeData& target)
        : target_(target),
          apart_(precise(shape.anchor) - precise(target.anchor)),
          slack_((shape.reach + target.reach) * 2e-6F) {}

    Curve placed(const Curve& curve) const { return moved(curve, apart_); }

    bool crosses(const Curve& curve, const Curve& of_target) const {
        return curves_cross(of_target, placed(curve), slack_);
    }

    bool starts_inside(const Curve& curve) const {
        return hits_disc(target_, {}, rounded(curve.from + apart_), slack_);
    }

    // Tests the corners after the first, which is outside. A curve that is not near the target's
    // boundary ends on the side where it starts, so the corner there needs no test.
    template <class Boundary>
    bool has_later_corner_inside(const Boundary& curves, const Marks& near) const {
        for (std::size_t i = 1; i < curves.size(); ++i) {
            const bool is_in_doubt = near[i - 1] || curves[i - 1].to != curves[i].from;
            if (is_in_doubt && starts_inside(curves[i])) return true;
        }
        return false;
    }

private:
    const ShapeData& target_;
    Precise apart_;
    float slack_;
};

bool small_shapes_meet(const ShapeData& a, const ShapeData& b) {
    const Entry into_b(a, b);
    const Curves curves(a);
    for (const Curve& of_a : curves) {
        if (into_b.starts_inside(of_a)) return true;
    }
    const Entry into_a(b, a);
    for (const Curve& of_b : Curves(b)) {
        if (into_a.starts_inside(of_b)) return true;
        for (const Curve& of_a : curves) {
            if (into_b.crosses(of_a, of_b) || into_a.crosses(of_b, of_a)) return true;
        }
    }
    return false;
}

// Makes the same tests, but only where the boundaries come within the accuracy band of each other.
template <class Boundary>
HITMASK_NOINLINE bool meets_view(const ShapeData& shape, const ShapeData& view) {
    const Entry into_view(shape, view);
    const Entry into_shape(view, shape);
    const Boundary curves(shape);
    const ViewCurves edges(view);
    if (into_view.starts_inside(curves[0]) || into_shape.starts_inside(edges[0])) return true;

    const StripTree tree(edges);
    const double margin = padding_of(shape) + padding_of(view);
    Marks near_curves;
    Marks near_edges;
    for (std::size_t i = 0; i < curves.size(); ++i) {
        const auto crosses = [&](std::size_t j) {
            near_curves[i] = near_edges[j] = true;
            return into_view.crosses(curves[i], edges[j]) ||
                   into_shape.crosses(edges[j], curves[i]);
        };
        if (tree.any_near(into_view.placed(curves[i]), margin, crosses)) return true;
    }
    return into_view.has_later_corner_inside(curves, near_curves) ||
           into_shape.has_later_corner_inside(edges, near_edges);
}

}  // namespace
}  // namespace detail

bool touches(const Shape& shape, Vec2 center, float radius) noexcept {
    using namespace detail;
    return shape.status() == Status::ok && is_good_size(radius, max_magnitude_bits) &&
           hits_disc(Access::data(shape), Access::data(shape).anchor, center, radius);
}

HITMASK_FLATTEN bool touches(const Shape& shape, Vec3 feet, float radius, float height) noexcept {
    using namespace detail;
    if (!touches(shape, ground_of(feet), radius)) return false;
    const ShapeData& data = Access::data(shape);
    if (data.is_volume == 0) return true;
    if (!is_good_height(feet.z, height)) return false;
    const Body body(Float(feet.x - data.anchor.x), Float(feet.y - data.anchor.y),
                    Float(feet.z - data.volume.z), Float(radius), Float(height));
    return visit_volume(data.kind, [&]<class Solid>(Solid) {
        return Solid::template hits<Scalar>(data, data.volume, body, 1) != 0;
    });
}

bool intersects(const Shape& a, const Shape& b) noexcept {
    using namespace detail;
    if (a.status() != Status::ok || b.status() != Status::ok) return false;
    const ShapeData& one = Access::data(a);
    const ShapeData& other = Access::data(b);
    if (one.kind == Kind::circle) return touches(b, one.anchor, one.outer);
    if (other.kind == Kind::circle) return touches(a, other.anchor, other.outer);
    const Precise apart = precise(one.anchor) - precise(other.anchor);
    const double reach = one.reach + padding_of(one) + other.reach + padding_of(other);
    if (dot(apart, apart) > reach * reach || !boxes_meet(bounding_box(a), bounding_box(b)))
        return false;

    const auto is_view = [](const ShapeData& shape) { return shape.kind == Kind::polygon_view; };
    if (is_view(one))
        return is_view(other) ? meets_view<ViewCurves>(one, other) : meets_view<Curves>(other, one);
    return is_view(other) ? meets_view<Curves>(one, other) : small_shapes_meet(one, other);
}

}  // namespace hitmask
