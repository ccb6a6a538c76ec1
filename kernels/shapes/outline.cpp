// `outline`: a shape's boundary as closed polylines, for drawing.
#include <hitmask/outline.hpp>

#include <algorithm>
#include <cmath>

#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "base/limits.hpp"
#include "shapes/edges.hpp"

namespace hitmask {

using namespace detail;

namespace {

Outline no_outline(Status cause) {
    Outline none;
    none.status = cause;
    return none;
}

// Draws into the caller's buffer.
class Plotter final : public Pen {
public:
    Plotter(const ShapeData& shape, std::span<Vec2> points, std::uint32_t segments)
        : anchor_(precise(shape.anchor)),
          facing_(trace_axis(shape)),
          points_(points),
          segments_(segments) {}

    HITMASK_NOINLINE void point(Precise local) override {
        put(rounded(anchor_ + turned(local, facing_)));
    }

    void arc(Precise center, double radius, double from, double to) override {
        // The slack keeps rounding in the angles from adding a segment.
        const double share = std::fabs(to - from) / 360;
        if (!is_finite(share)) {
            is_damaged_ = true;
            return;
        }
        const int steps = std::max(1, static_cast<int>(std::ceil(share * segments_ - 1e-3)));
        for (int i = 0; i <= steps; ++i) {
            point(center + unit_vector(from + (to - from) * i / steps) * radius);
        }
    }

    void circle(double radius) override {
        arc({0, 0}, radius, 0, 360 - 360.0 / segments_);
        close();
    }

    HITMASK_NOINLINE void close() override {
        is_damaged_ |= used_ == line_start_;
        if (used_ < points_.size()) {
            points_[used_] = points_[line_start_];
            OutlineData& drawn = Access::data(outline_);
            drawn.lines[drawn.count++] = points_.subspan(line_start_, used_ + 1 - line_start_);
        }
        line_start_ = ++used_;
    }

    Outline finish() const {
        if (is_damaged_) return no_outline(Status::empty_shape);
        return used_ <= points_.size() ? outline_ : no_outline(Status::buffer_too_short);
    }

private:
    void put(Vec2 world) {
        is_damaged_ |= !is_finite(world.x) || !is_finite(world.y);
        if (used_ < points_.size()) points_[used_] = world;
        ++used_;
    }

    Precise anchor_;
    Precise facing_;
    std::span<Vec2> points_;
    std::uint32_t segments_;
    std::size_t used_ = 0;
    std::size_t line_start_ = 0;
    bool is_damaged_ = false;  // Set if a C program has overwritten its shape.
    Outline outline_;
};

}  // namespace

Outline outline(const Shape& shape, std::span<Vec2> points, std::uint32_t segments) noexcept {
    if (shape.status() != Status::ok) return no_outline(shape.status());
    if (segments < 4 || segments > max_outline_segments)
        return no_outline(Status::segments_out_of_range);

    Plotter pen(Access::data(shape), points, segments);
    trace(Access::data(shape), pen);
    return pen.finish();
}

}  // namespace hitmask
