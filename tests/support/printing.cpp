#include "support/printing.hpp"

#include "support/backends.hpp"

#include <limits>
#include <ostream>

namespace hitmask {

doctest::String toString(Status status) { return describe(status); }

doctest::String toString(Backend backend) {
    return backend == test::portable_16 ? "portable_16" : name(backend);
}

std::ostream& operator<<(std::ostream& out, Vec2 v) {
    out.precision(std::numeric_limits<float>::max_digits10);
    return out << '{' << v.x << ", " << v.y << '}';
}

std::ostream& operator<<(std::ostream& out, Vec3 v) {
    out.precision(std::numeric_limits<float>::max_digits10);
    return out << '{' << v.x << ", " << v.y << ", " << v.z << '}';
}

namespace test {

std::ostream& operator<<(std::ostream& out, Target target) {
    return out << "target " << target.center << " radius " << target.radius;
}

std::ostream& operator<<(std::ostream& out, const Spec& spec) {
    out << factory_names[static_cast<std::size_t>(spec.factory)];
    for (const Vec2 point : spec.points) out << ' ' << point;
    out << " at " << spec.at << " facing " << spec.facing << " to " << spec.to << " opening "
        << spec.opening.value()
        << (spec.opening.unit() == Angle::Unit::degrees ? " degrees" : " radians") << " length "
        << spec.length << " width " << spec.width << " inner " << spec.inner << " outer "
        << spec.outer;
    for (const Placement& cast : spec.placements) {
        out << ", placed at " << cast.origin << " facing " << cast.facing;
    }
    return out;
}

}  // namespace test
}  // namespace hitmask
