// Volumes and upright bodies, and what exact geometry says of them: in doubles, by polar angles and
// by a search along the body's axis.
#pragma once

#include "support/combat.hpp"
#include "support/salvo.hpp"
#include "support/volley.hpp"

#include <cmath>
#include <functional>
#include <iosfwd>
#include <optional>

namespace hitmask::test {

// A vector of three doubles.
struct Triple {
    double x = 0;
    double y = 0;
    double z = 0;

    friend Triple operator+(Triple a, Triple b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Triple operator-(Triple a, Triple b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Triple operator*(Triple v, double k) { return {v.x * k, v.y * k, v.z * k}; }
};

inline Triple in_doubles(Vec3 v) { return {v.x, v.y, v.z}; }
inline Vec3 in_floats(Triple v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}
inline Vec2 ground_of(Vec3 v) { return {v.x, v.y}; }
inline Vec3 lifted(Vec2 v, float z) { return {v.x, v.y, z}; }
inline double dot3(Triple a, Triple b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline double norm(Triple v) { return std::sqrt(dot3(v, v)); }

// A unit vector. Level, vertical and nearly vertical ones are common.
Triple any_direction(Random& random);

// An entity, as a volume sees it.
struct Figure {
    Vec3 feet = {};
    float radius = 0;
    float height = 0;

    // From the nearest point of its axis to `point`, which is relative to the feet.
    Triple arm_to(Triple point) const;
};

Figure figure_of(const World& world, std::size_t row);
void add_figure(Random& random, World& world, const Figure& figure);

// Which part of a figure is touched.
enum class Limb { sole, flank, crown };

// Points, poles, balls and capsules of about `size`, at the origin.
Figure random_figure(Random& random, double size);

// Moves a figure to `gap` beyond the plane through `point` with the unit `normal`, so that it is
// nearest to that point.
Limb stand_off(Random& random, Figure& figure, Triple point, Triple normal, double gap);

// The arguments of a volume.
struct Solid {
    enum class Form { sphere, cone, beam };
    struct Pose {
        Vec3 origin, facing;
    };

    Form form = Form::sphere;
    Vec3 at = {};
    Vec3 aim = {1, 0, 0};  // A cone's facing, or a beam's other end.
    Angle opening = {};
    float size = 0;  // The radius or range.
    std::optional<float> scale = std::nullopt;
    std::optional<Pose> pose = std::nullopt;

    Shape shape() const;
};

inline Solid::Form nth_form(int number) { return static_cast<Solid::Form>(number % 3); }

// Zero sizes, and openings at or next to the limits, are common.
Solid random_solid(Random& random, Solid::Form form, Vec3 at, double size);

// Of any size, often far from the origin; half of them are placed, and some scaled.
Solid wild_solid(Random& random, Solid::Form form);

std::ostream& operator<<(std::ostream& out, const Figure& figure);
std::ostream& operator<<(std::ostream& out, const Solid& solid);

class SolidOracle {
public:
    // A beam's apex and cap are its two ends, and its rim is the seam of the second. A sphere is a
    // beam of no length.
    enum class Feature { apex, side, rim, cap };
    struct SurfacePoint {
        Triple point, normal;
    };

    explicit SolidOracle(const Solid& solid);

    // The distance between the volume and the figure; negative when they overlap.
    double gap(const Figure& figure) const;
    // The contract allows either answer when the size of the gap is below this.
    double band(const Figure& figure) const;
    double reach() const { return length_ + padding_; }
    Vec3 anchor() const { return anchor_; }

    // The normal is often level, or nearly, so that it meets a figure's flank or its seams.
    SurfacePoint surface_point(Random& random, Feature feature) const;

private:
    double gap_at(Triple point) const;

    Vec3 anchor_;
    double anchor_doubt_ = 0;
    Triple axis_ = {1, 0, 0};
    double length_ = 0;
    double half_opening_ = 0;
    double padding_ = 0;
};

// Spreads a flat world over `spread` above and below zero, on a few floors and between them.
void add_storeys(Random& random, World& world, double spread);

// Each layout of z and height, with the world that it stands for.
void for_each_height_layout(const World& world,
                            const std::function<void(const Entities&, const World&)>& body);

// Turns some skills into volumes of about `size`, and by chance adds `z` and `facing_z`.
void add_heights(Random& random, Volley& volley, double size, double spread);

// Adds `z`, and by chance a `travel_z` of up to `climb`.
void add_heights(Random& random, Salvo& salvo, double climb, double spread);

}  // namespace hitmask::test
