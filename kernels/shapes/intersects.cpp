// `touches` and `intersects`. Two shapes intersect if a corner of one is inside the other, or if
// their boundaries cross.
#include <hitmask/query.hpp>
#include <hitmask/shape.hpp>

#include <algorithm>
#include <cmath>
#include <span>

#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "lanes/scalar.hpp"
#include "shapes/edges.hpp"
#include "shapes/shapes.hpp"

namespace hitmask {
namespace detail {
namespace {

// Runs the shape's lane test on a single disc.
HITMASK_FLATTEN bool hits_disc(const ShapeData& shape, Vec2 center, float radius) {
    return visit_kind(shape.kind, [&]<class Shape>(Shape) {
        const typename Shape::template Test<Float> test(shape);
        return test(Offset<Float>(shape.anchor.x)(Float(center.x)),
                    Offset<Float>(shape.anchor.y)(Float(center.y)), Float(radius))
                   .bit != 0;
    });
}

// Cuts a shape's boundary into curves relative to an origin, and passes them to `meet` in batches.
class CurveSearch : public Pen {
public:
    // Returns whether `meet` was true for any batch.
    bool run(const ShapeData& shape, Vec2 origin) {
        anchor_ = precise(shape.anchor) - precise(origin);
        axis_ = trace_axis(shape);
        trace(shape, *this);
        flush();
        return found_;
    }

    void point(Precise at) final { line_to(placed(at)); }

    void arc(Precise center, double radius, double from, double to) final {
        const Curve curve = {.from = placed(center + unit_vector(from) * radius),
                             .to = placed(center + unit_vector(to) * radius),
                             .center = placed(center),
                             .radius = radius,
                             .middle = normalized(turned(unit_vector((from + to) / 2), axis_)),
                             .cosine = unit_vector(std::fabs(to - from) / 2).x};
        line_to(curve.from);
        add(curve);
    }

    void close() final {
        line_to(start_);
        is_open_ = false;
    }

    void circle(double radius) final {
        const Precise start = placed({radius, 0});
        add({start, start, anchor_, radius, {1, 0}, -1});
    }

protected:
    static constexpr std::size_t batch_size = 32;

    ~CurveSearch() = default;
    virtual bool meet(std::span<const Curve> curves) const = 0;

private:
    Precise placed(Precise local) const { return anchor_ + turned(local, axis_); }

    void line_to(Precise point) {
        if (is_open_) {
            add({end_, point, {}, 0, {}, 0});
        } else {
            start_ = end_ = point;
        }
        is_open_ = true;
    }

    void add(const Curve& curve) {
        if (count_ == batch_size) flush();
        curves_[count_++] = curve;
        end_ = curve.to;
    }

    void flush() {
        found_ = found_ || meet({curves_, count_});
        count_ = 0;
    }

    Precise anchor_, axis_;
    Precise start_, end_;  // The ends of the loop drawn so far.
    bool is_open_ = false;
    bool found_ = false;
    std::size_t count_ = 0;
    Curve curves_[batch_size];
};

// Finds whether a boundary crosses any of the curves in `others`.
class CrossingSearch final : public CurveSearch {
public:
    CrossingSearch(std::span<const Curve> others, double slack) : others_(others), slack_(slack) {}

protected:
    bool meet(std::span<const Curve> curves) const override {
        for (const Curve& curve : curves) {
            for (const Curve& other : others_) {
                if (curves_cross(curve, other, slack_)) return true;
            }
        }
        return false;
    }

private:
    std::span<const Curve> others_;
    double slack_;
};

// Finds whether a boundary, relative to `target`'s anchor, has a corner in `target` or crosses it.
class EntrySearch final : public CurveSearch {
public:
    EntrySearch(const ShapeData& target, float slack) : target_(target), slack_(slack) {
        target_.anchor = {};
    }

protected:
    bool meet(std::span<const Curve> curves) const override {
        const auto is_inside = [&](const Curve& curve) {
            return hits_disc(target_, rounded(curve.from), slack_);
        };
        return std::ranges::any_of(curves, is_inside) ||
               CrossingSearch(curves, slack_).run(target_, {});
    }

private:
    ShapeData target_;
    float slack_;
};

}  // namespace
}  // namespace detail

bool touches(const Shape& shape, Vec2 center, float radius) noexcept {
    using namespace detail;
    return shape.status() == Status::ok && is_good_size(radius, max_magnitude_bits) &&
           hits_disc(Access::data(shape), center, radius);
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

    // The slack is half the accuracy band, which exceeds a lane test's error. The test must not
    // miss a corner, which may be the only sign that one shape lies inside the other.
    const float slack = (one.reach + other.reach) * 2e-6F;
    return EntrySearch(other, slack).run(one, other.anchor) ||
           EntrySearch(one, slack).run(other, one.anchor);
}

}  // namespace hitmask
