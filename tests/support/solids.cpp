#include "support/solids.hpp"

#include <algorithm>
#include <ostream>

namespace hitmask::test {
namespace {

Triple cross3(Triple a, Triple b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// Pitches about y, and then turns about z.
Triple aimed(Triple local, Triple facing) {
    const double level = std::hypot(facing.x, facing.y);
    if (level == 0 && facing.z == 0) return local;
    const Offset pitched = polar(std::hypot(local.x, local.z),
                                 std::atan2(local.z, local.x) + std::atan2(facing.z, level));
    const double yaw = level == 0 ? 0 : std::atan2(facing.y, facing.x);
    const Offset turned =
        polar(std::hypot(pitched.x, local.y), std::atan2(local.y, pitched.x) + yaw);
    return {turned.x, turned.y, pitched.y};
}

// The ends of a figure's axis, above its feet.
double low_end(const Figure& figure) {
    return std::min<double>(figure.radius, figure.height / 2.0);
}
double high_end(const Figure& figure) { return figure.height - low_end(figure); }

Vec3 any_facing(Random& random) {
    const Triple unit = any_direction(random);
    return in_floats(unit * random.pick({1.0, 1.0, random.magnitude(1e-30, 1e30)}));
}

// On a floor, or anywhere.
float any_level(Random& random, double spread) {
    return static_cast<float>(spread *
                              (random.one_in(2) ? random.whole(-2, 2) / 2.0 : random.real(-1, 1)));
}

}  // namespace

Triple any_direction(Random& random) {
    const Offset level =
        random.pick({Offset{1, 0}, Offset{0, -1}, polar(1, random.real(-pi, pi)),
                     polar(1, random.real(-pi, pi)), polar(1, random.real(-pi, pi))});
    const double hair = random.magnitude(1e-9, 0.1);
    const double width = random.pick({0.0, hair, 1.0, std::cos(hair), std::cos(random.real(0, 1.5)),
                                      std::cos(random.real(0, 1.5)), std::cos(random.real(0, 1))});
    return {level.x * width, level.y * width, random.sign() * std::sqrt(1 - width * width)};
}

Triple Figure::arm_to(Triple point) const {
    return {point.x, point.y, point.z - std::clamp(point.z, low_end(*this), high_end(*this))};
}

Figure figure_of(const World& world, std::size_t row) {
    return {world.feet(row), world.radius[row], world.height[row]};
}

void add_figure(Random& random, World& world, const Figure& figure) {
    world.add(random, {ground_of(figure.feet), figure.radius});
    world.z.back() = figure.feet.z;
    world.height.back() = figure.height;
}

Figure random_figure(Random& random, double size) {
    const double girth = std::min(
        size * random.pick({random.real(0, 0.3), random.real(0, 1), random.magnitude(1e-4, 100)}),
        1e9);
    const double height = random.pick({0.0, girth * random.real(0, 2), girth * 2,
                                       girth * random.real(2, 9), size * random.real(0, 3),
                                       size * random.real(0, 3), size * random.magnitude(1, 100)});
    return {{}, random.one_in(6) ? 0 : static_cast<float>(girth), static_cast<float>(height)};
}

Limb stand_off(Random& random, Figure& figure, Triple point, Triple normal, double gap) {
    const Limb tilted = normal.z > 0 ? Limb::sole : Limb::crown;
    const Limb limb = std::abs(normal.z) < 1e-12 ? Limb::flank : tilted;
    double along = limb == Limb::sole ? low_end(figure) : high_end(figure);
    if (limb == Limb::flank) along = random.real(low_end(figure), high_end(figure));
    figure.feet = in_floats(point + normal * (gap + figure.radius) - Triple{0, 0, along});
    return limb;
}

Shape Solid::shape() const {
    Shape made = form == Form::cone ? cone(at, aim, opening, size) : sphere(at, size);
    if (form == Form::beam) made = beam(at, aim, size);
    if (scale) made = scaled(made, *scale);
    return pose ? placed(made, pose->origin, pose->facing) : made;
}

Solid random_solid(Random& random, Solid::Form form, Vec3 at, double size) {
    const auto some = [&] {
        return size * (random.one_in(12) ? 0
                                         : random.pick({random.real(0.1, 1), random.real(0.1, 1),
                                                        random.magnitude(1e-5, 1)}));
    };
    const double hair = random.magnitude(1e-5, 3);
    const double opening = random.pick({0.0, hair, 90.0, 180 - hair, 180.0, random.real(0, 60),
                                        random.real(0, 180), random.real(0, 180)});
    Solid solid = {form, at, any_facing(random),
                   random.one_in(4) ? radians(static_cast<float>(opening * pi / 180))
                                    : degrees(static_cast<float>(opening)),
                   static_cast<float>(some())};
    if (form == Solid::Form::beam) {
        const double length = some();
        solid.aim = in_floats(in_doubles(at) + any_direction(random) * length);
    }
    return solid;
}

Solid wild_solid(Random& random, Solid::Form form) {
    const double size = random.pick({10.0, 10.0, random.magnitude(1e-12, 1e8), 2e8});
    const auto spot = [&](double distance) { return in_floats(any_direction(random) * distance); };
    const Vec3 at = spot(std::min(size * random.pick({0.0, 1.0, 3.0, 1e4}), 3e8));
    if (random.one_in(2)) return random_solid(random, form, at, size);
    const Vec3 authored = spot(random.one_in(2) ? 0 : size / 2);
    Solid solid = random_solid(random, form, authored, size);
    if (random.one_in(2)) solid.scale = random.pick({0.0f, 1e-3f, 0.3f, 0.7f, 1.0f, 1.9f});
    if (!random.one_in(8)) solid.pose = Solid::Pose{at, any_facing(random)};
    return solid;
}

std::ostream& operator<<(std::ostream& out, const Figure& figure) {
    return out << "feet " << figure.feet << " radius " << figure.radius << " height "
               << figure.height;
}

std::ostream& operator<<(std::ostream& out, const Solid& solid) {
    constexpr std::array names = {"sphere", "cone", "beam"};
    out << names.at(static_cast<std::size_t>(solid.form)) << " at " << solid.at << " aim "
        << solid.aim << " opening " << solid.opening.value()
        << (solid.opening.unit() == Angle::Unit::degrees ? " degrees" : " radians") << " size "
        << solid.size;
    if (solid.scale) out << ", scaled by " << *solid.scale;
    if (solid.pose) out << ", placed at " << solid.pose->origin << " facing " << solid.pose->facing;
    return out;
}

SolidOracle::SolidOracle(const Solid& solid) {
    const double scale = solid.scale.value_or(1);
    if (solid.form == Solid::Form::cone) {
        axis_ = in_doubles(solid.aim);
        length_ = solid.size * scale;
        const bool is_degrees = solid.opening.unit() == Angle::Unit::degrees;
        half_opening_ = std::min(solid.opening.value() * (is_degrees ? pi / 360 : 0.5), pi / 2);
    } else {
        padding_ = solid.size * scale;
    }
    if (solid.form == Solid::Form::beam && solid.aim != solid.at) {
        axis_ = in_doubles(solid.aim) - in_doubles(solid.at);
        length_ = norm(axis_) * scale;
    }
    axis_ = axis_ * (1 / norm(axis_));
    anchor_ = in_floats(in_doubles(solid.at) * scale);
    if (!solid.pose) return;
    const Triple facing = in_doubles(solid.pose->facing);
    const Triple exact = in_doubles(solid.pose->origin) + aimed(in_doubles(anchor_), facing);
    // A sum that lies between two floats may be rounded to either.
    const Triple error = Triple{1, 1, 1} * (1e-14 * norm(in_doubles(anchor_)));
    anchor_doubt_ =
        norm(in_doubles(in_floats(exact + error)) - in_doubles(in_floats(exact - error)));
    anchor_ = in_floats(exact);
    axis_ = aimed(axis_, facing);
}

// A beam is a padded cone of no opening. The signed distance to a convex set is convex.
double SolidOracle::gap_at(Triple point) const {
    const double distance = norm(point);
    const double beyond =
        std::atan2(norm(cross3(point, axis_)), dot3(point, axis_)) - half_opening_;
    if (beyond <= 0) return std::max(distance - length_, distance * std::sin(beyond));
    if (beyond >= pi / 2) return distance;
    const Offset seen = polar(distance, beyond);
    return seen.x <= length_ ? seen.y : length_of(seen - Offset{length_, 0});
}

double SolidOracle::gap(const Figure& figure) const {
    const Triple low =
        in_doubles(figure.feet) - in_doubles(anchor_) + Triple{0, 0, low_end(figure)};
    const double span = high_end(figure) - low_end(figure);
    const auto at = [&](double rise) { return gap_at(low + Triple{0, 0, rise}); };
    return (span == 0 ? at(0) : least_gap(at, span)) - padding_ - figure.radius;
}

double SolidOracle::band(const Figure& figure) const {
    return std::max(1e-5 * (reach() + figure.radius + figure.height), 1e-15) + anchor_doubt_;
}

SolidOracle::SurfacePoint SolidOracle::surface_point(Random& random, Feature feature) const {
    const double square = half_opening_ + pi / 2;
    double angle = square;  // Between the normal and the axis.
    double along = 1;
    switch (feature) {
        case Feature::apex: angle = random.real(square, pi), along = 0; break;
        case Feature::side: along = random.real(0, 1); break;
        case Feature::rim:
            angle = padding_ > 0 ? square : random.real(half_opening_, square);
            break;
        case Feature::cap: angle = random.real(0, padding_ > 0 ? square : half_opening_); break;
    }
    double roll = random.real(-pi, pi);
    const double slope = std::sin(angle) * std::hypot(axis_.x, axis_.y);
    const double rise = std::cos(angle) * axis_.z;
    if (random.one_in(2) && std::abs(rise) < slope) {
        roll = std::acos(-rise / slope) * random.sign();
        if (random.one_in(3)) roll += random.real(-0.02, 0.02);
    }
    const auto tilted = [&](double by) {
        return aimed({std::cos(by), std::sin(by) * std::sin(roll), std::sin(by) * std::cos(roll)},
                     axis_);
    };
    const Triple normal = tilted(angle);
    return {in_doubles(anchor_) + tilted(std::min(angle, half_opening_)) * (length_ * along) +
                normal * padding_,
            normal};
}

void add_storeys(Random& random, World& world, double spread) {
    for (std::size_t row = 0; row < world.size(); ++row) {
        if (!world.has_good_heights(row)) continue;
        world.z[row] = any_level(random, spread);
        world.height[row] = random.pick({0.0f, 1.0f, 1.8f, 1.8f, 5.0f});
    }
}

void for_each_height_layout(const World& world,
                            const std::function<void(const Entities&, const World&)>& body) {
    const std::size_t rows = world.size();
    std::vector<Figure> figures;
    std::vector<double> doubles;
    for (std::size_t row = 0; row < rows; ++row) {
        figures.push_back(figure_of(world, row));
        doubles.insert(doubles.end(), {world.z[row], world.height[row]});
    }
    Entities entities = world.entities();
    entities.z = converted(doubles.data(), rows, 2 * sizeof(double));
    entities.height = converted(&doubles[1], rows, 2 * sizeof(double));
    body(entities, world);

    const auto member = [&](const float& first) { return strided(&first, rows, sizeof(Figure)); };
    const Figure& first = figures.front();
    entities = {member(first.feet.x), member(first.feet.y), member(first.radius),
                member(first.feet.z), member(first.height), world.layers};
    body(entities, world);

    World plain = world;
    plain.radius.assign(rows, 0);
    entities.radius = {};
    body(entities, plain);

    plain = world;
    plain.height.assign(rows, 0);
    entities = world.entities();
    entities.height = {};
    body(entities, plain);

    plain.radius.assign(rows, 0.5f);
    plain.z.assign(rows, -1);
    plain.height.assign(rows, 2);
    body({world.x, world.y, uniform(0.5f), uniform(-1), uniform(2), world.layers}, plain);

    std::vector<std::int32_t> floors(rows);
    plain = world;
    for (std::size_t row = 0; row < rows; ++row) {
        floors[row] = 998 + static_cast<std::int32_t>(row % 5);
        plain.z[row] = static_cast<float>(floors[row] - 1000);
    }
    entities = world.entities();
    entities.z = converted(floors, 1000);
    body(entities, plain);
}

void add_heights(Random& random, Volley& volley, double size, double spread) {
    int form = random.below(3);
    for (std::size_t skill = 0; skill < volley.skills.size(); ++skill) {
        if (skill % 3 == 2) continue;
        const double offset = random.one_in(3) ? size / 2 : 0;
        const Vec3 anchor = in_floats(any_direction(random) * offset);
        volley.skills[skill] = random_solid(random, nth_form(form++), anchor, size).shape();
    }
    volley.z.resize(random.one_in(5) ? 0 : volley.size());
    for (float& z : volley.z) z = any_level(random, spread);
    volley.facing_z.resize(random.one_in(5) ? 0 : volley.facing_x.size());
    for (std::size_t cast = 0; cast < volley.facing_z.size(); ++cast) {
        const Vec3 facing = any_facing(random);
        volley.facing_x[cast] = facing.x;
        volley.facing_y[cast] = facing.y;
        volley.facing_z[cast] = facing.z;
    }
}

void add_heights(Random& random, Salvo& salvo, double climb, double spread) {
    const bool is_pitched = !random.one_in(5);
    for (std::size_t shot = 0; shot < salvo.size(); ++shot) {
        const float level = any_level(random, spread);
        const auto rise = static_cast<float>(is_pitched ? any_direction(random).z * climb : 0);
        salvo.z.push_back(level - rise * random.pick({0.0f, 0.5f, 0.9f}));
        if (is_pitched) salvo.travel_z.push_back(rise);
    }
}

}  // namespace hitmask::test
