// A shape's boundary as closed loops of segments and arcs, and whether two such curves cross.
#pragma once

#include <hitmask/detail/shape_data.hpp>

#include <cstddef>

#include "base/geometry.hpp"

namespace hitmask::detail {

// Receives a boundary from `trace`, relative to the anchor, in the frame whose x axis is
// `trace_axis`. Segments join each point or arc to the next, and the last to the first.
class Pen {
public:
    virtual void point(Precise at) = 0;
    // The angles `from` and `to` are in degrees.
    virtual void arc(Precise center, double radius, double from, double to) = 0;
    virtual void close() = 0;
    // A full circle about the anchor, which is a closed loop by itself.
    virtual void circle(double radius) = 0;

protected:
    ~Pen() = default;
};

// A polygon's corners are kept along the world's axes.
inline Precise trace_axis(const ShapeData& shape) {
    return shape.kind == Kind::polygon ? Precise{1, 0} : precise(shape.facing);
}

void trace(const ShapeData& shape, Pen& pen);

// An arc, or a straight segment if `radius` is zero.
struct Curve {
    Precise from, to;

    Precise center;
    double radius;
    Precise middle;  // The unit vector from the center to the middle of the arc.
    double cosine;   // The cosine of half the arc's angle.
};

inline Curve moved(const Curve& curve, Precise by) {
    return {curve.from + by, curve.to + by, curve.center + by,
            curve.radius,    curve.middle,  curve.cosine};
}

// A vertex of a polygon view, as `trace` gives it.
inline Precise view_corner(const ShapeData& view, std::size_t i) {
    return (precise(view.vertices[i]) - precise(view.vertices[0])) * view.view_scale;
}

// The curves of a polygon view, relative to its anchor and along the world's axes.
class ViewCurves {
public:
    explicit ViewCurves(const ShapeData& view) : view_(view) {}

    std::size_t size() const { return view_.corner_count; }
    Curve operator[](std::size_t i) const { return {corner(i), corner(i + 1), {}, 0, {}, 0}; }

    // Corner `size()` is the first again.
    Precise corner(std::size_t i) const {
        return turned(view_corner(view_, i == size() ? 0 : i), trace_axis(view_));
    }

private:
    const ShapeData& view_;
};

// Likewise for any other shape, which has few enough to store.
class Curves final : Pen {
public:
    explicit Curves(const ShapeData& shape);

    std::size_t size() const { return count_; }
    const Curve& operator[](std::size_t i) const { return curves_[i]; }
    const Curve* begin() const { return curves_; }
    const Curve* end() const { return curves_ + count_; }

private:
    void point(Precise at) override;
    void arc(Precise center, double radius, double from, double to) override;
    void close() override;
    void circle(double radius) override;
    void line_to(Precise point);
    void add(const Curve& curve);

    Precise axis_;
    Precise start_, end_;  // The ends of the loop drawn so far.
    bool is_open_ = false;
    std::size_t count_ = 0;
    Curve curves_[max_corners];
};

// Whether two curves cross, or an arc passes within `slack` of the other curve. If an end of one
// lies on the other, the answer may be either.
bool curves_cross(const Curve& a, const Curve& b, double slack);

}  // namespace hitmask::detail
