// The band that a long shape lies in, which is far less than its box if it runs diagonally.
#pragma once

#include <hitmask/detail/shape_data.hpp>

#include <algorithm>
#include <cmath>

#include "index/grid.hpp"
#include "shapes/bounds.hpp"

namespace hitmask::detail {
namespace {

class Slab {
public:
    explicit Slab(const ShapeData& shape) : anchor_(shape.anchor) {
        const auto [offset, axis, half_length, half_width] = oriented_bounds(shape);
        if (std::fabs(axis.y) < 1e-3F) return;  // Along the strips, it is no less than its box.

        slope_ = double{axis.x} / axis.y;
        stretch_ = 1 / std::fabs(double{axis.y});
        left_ = offset.x - offset.y * slope_ - half_width * stretch_;
        right_ = left_ + 2 * half_width * stretch_;
    }

    // Whether it leaves out much of a box around it.
    bool is_thinner_than(const Box& box) const {
        return right_ - left_ < 0.75 * (double{box.max.x} - box.min.x);
    }

    // `box` without the heights at which it passes to the left or right of `centers`, if it is
    // wider by `padding`.
    Box clip(Box box, const Box& centers, float padding) const {
        if (std::fabs(slope_) < 1e-9) return box;
        const double margin = padding * stretch_;
        const double enters = (double{centers.min.x} - anchor_.x - right_ - margin) / slope_;
        const double leaves = (double{centers.max.x} - anchor_.x - left_ + margin) / slope_;
        const auto height = [low = box.min.y, high = box.max.y](double y) {
            return static_cast<float>(std::clamp<double>(y, low, high));
        };
        box.min.y = height(anchor_.y + std::min(enters, leaves));
        box.max.y = height(anchor_.y + std::max(enters, leaves));
        return box;
    }

    // Those of `columns` that it crosses from `low_y` to `high_y`, if it is wider by `padding`.
    // There may be none.
    Lines cut(Lines columns, const Axis& x, double low_y, double high_y, float padding) const {
        const double at_low = (low_y - anchor_.y) * slope_;
        const double at_high = (high_y - anchor_.y) * slope_;
        const double margin = padding * stretch_;
        const auto column = [&](double offset) {
            return line_at(
                static_cast<float>(std::clamp<double>(anchor_.x + offset, x.low, x.high)), x);
        };
        return {std::max(columns.first, column(std::min(at_low, at_high) + left_ - margin)),
                std::min(columns.last, column(std::max(at_low, at_high) + right_ + margin))};
    }

private:
    Vec2 anchor_;
    // Along x, it lies this far to either side of the line through the anchor.
    double left_ = -1e100;
    double right_ = 1e100;
    double slope_ = 0;
    double stretch_ = 1;  // How much wider it is along x than across itself.
};

}  // namespace
}  // namespace hitmask::detail
