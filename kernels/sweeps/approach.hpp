// What all sweeps share: a path of either kind, and the approach of one pair.
#pragma once

#include <hitmask/sweep.hpp>

#include "base/geometry.hpp"
#include "base/limits.hpp"
#include "base/panel.hpp"
#include "lanes/scalar.hpp"
#include "shapes/approach.hpp"

namespace hitmask::detail {

// A Path, or a Path3 as its ground part and its climb.
struct Course {
    static Course of(const Path& flat) { return {flat, false, {}}; }
    static Course of(const Path3& given) {
        return {{ground_of(given.from), ground_of(given.to), given.radius},
                true,
                {given.from.z, given.to.z}};
    }

    Vec3 from() const { return raised(path.from, climb.from_z); }
    Vec3 to() const { return raised(path.to, climb.to_z); }
    double rise() const { return double{climb.to_z} - climb.from_z; }

    Status check() const {
        return first_error(check_point(from()), check_point(to()), check_size(path.radius));
    }

    // The stops after an error, and where nothing is in the way.
    Stop refusal(Status error) const { return {error, true, path.from, {}, climb.from_z}; }
    Stop arrival() const { return {Status::ok, false, path.to, {.time = 1}, climb.to_z}; }

    Path path;
    bool has_z;  // As the last member, it would make a copy overlap its own stores, and stall.
    Climb climb;
};

namespace {

using OneDouble = Scalar::Doubles;

// `Approach` or `CapsuleApproach`, for one pair.
template <class Lane>
struct OneApproach {
    bool touches(double slack = 0) const { return lane.touches(OneDouble(slack)).bit != 0; }
    double time() const { return lane.time().value; }

    Vec3 normal_at(double time) const {
        return rounded(from_lane(lane.normal_at(OneDouble(time))));
    }
    Precise3 outwards_at(double time) const { return from_lane(lane.outwards_at(OneDouble(time))); }

    static Precise3 from_lane(Point<OneDouble> v) { return {{v.x.value, v.y.value}, 0}; }
    static Precise3 from_lane(Point3<OneDouble> v) { return {{v.x.value, v.y.value}, v.z.value}; }

    Lane lane;
};

using DiscApproach = OneApproach<Approach<Scalar>>;

inline DiscApproach to_disc(Precise offset, Precise motion, double reach) {
    using D = OneDouble;
    return {{{D(offset.x), D(offset.y)}, {D(motion.x), D(motion.y)}, D(reach)}};
}

inline OneApproach<CapsuleApproach<Scalar>> to_capsule(const DiscApproach& ground, double rise,
                                                       double low, double high) {
    return {{ground.lane, OneDouble(rise), OneDouble(low), OneDouble(high)}};
}

}  // namespace
}  // namespace hitmask::detail
