// What all sweeps share: the check of a path, and `Approach` for one pair of discs.
#pragma once

#include <hitmask/sweep.hpp>

#include "base/geometry.hpp"
#include "base/limits.hpp"
#include "lanes/scalar.hpp"
#include "shapes/approach.hpp"

namespace hitmask::detail {
namespace {

inline Status check_path(const Path& path) {
    return first_error(check_point(path.from), check_point(path.to), check_size(path.radius));
}

class OneApproach {
public:
    OneApproach(Precise offset, Precise motion, double reach)
        : lane_{{D(offset.x), D(offset.y)}, {D(motion.x), D(motion.y)}, D(reach)} {}

    bool touches(double slack = 0) const { return lane_.touches(D(slack)).bit != 0; }
    double time() const { return lane_.time().value; }

    Vec2 normal_at(double time) const {
        const Point<D> normal = lane_.normal_at(D(time));
        return rounded({normal.x.value, normal.y.value});
    }

private:
    using D = Scalar::Doubles;

    Approach<Scalar> lane_;
};

}  // namespace
}  // namespace hitmask::detail
