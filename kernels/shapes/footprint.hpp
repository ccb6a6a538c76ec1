// Aims and places a volume, and gives it its footprint, in doubles of any width. The factories,
// `placed` and the batches share this, so they give the same bits.
//
// The numbers are those of one ShapeData, or the arrays of a batch from the lane `i` on.
#pragma once

#include <hitmask/detail/shape_data.hpp>

#include <cfloat>
#include <cstddef>

#include "lanes/lanes.hpp"
#include "shapes/pose.hpp"

namespace hitmask::detail {
namespace {

// A vector of any length, as a turn from +x and then a pitch. A vertical one has no turn.
template <Lanes L>
struct Heading {
    using D = typename L::Doubles;

    explicit Heading(Point3<D> v)
        : ground(L::square_root(v.x * v.x + v.y * v.y)),
          length(L::square_root(v.x * v.x + v.y * v.y + v.z * v.z)),
          turn(direction_along<L>({v.x, v.y}, ground)),
          pitch(direction_along<L>({ground, v.z}, length)) {}

    Point3<D> turned(Point3<D> v) const {
        const D ahead = v.x * pitch.x - v.z * pitch.y;
        return {ahead * turn.x - v.y * turn.y, ahead * turn.y + v.y * turn.x,
                v.x * pitch.y + v.z * pitch.x};
    }

    D ground, length;
    Point<D> turn, pitch;  // Cosine and sine.
};

template <Lanes L>
class VolumeLanes {
public:
    using D = typename L::Doubles;

    explicit VolumeLanes(std::size_t i = 0) : i_(i) {}

    void place(Kind kind, Point3<D> origin, const Heading<L>& facing, auto& footprint,
               auto& volume) const {
        const Point3<D> offset =
            facing.turned({get(footprint.anchor.x), get(footprint.anchor.y), get(volume.z)});
        set(footprint.anchor.x, origin.x + offset.x);
        set(footprint.anchor.y, origin.y + offset.y);
        set(volume.z, origin.z + offset.z);
        if (kind == Kind::circle) return;
        const D ground = get(volume.length) * get(volume.cos_pitch);
        const Point3<D> axis = {get(footprint.facing.x) * ground, get(footprint.facing.y) * ground,
                                get(volume.length) * get(volume.sin_pitch)};
        aim(kind, Heading<L>(facing.turned(axis)), footprint, volume);
    }

    // A beam must have its radius, and its axis is the whole segment. A cone must have its length
    // and opening.
    void aim(Kind kind, const Heading<L>& axis, auto& footprint, auto& volume) const {
        set(footprint.facing.x, axis.turn.x);
        set(footprint.facing.y, axis.turn.y);
        if (kind == Kind::sector) {
            aim_cone(axis.pitch, footprint, volume);
            return;
        }
        aim_beam(axis, volume);
        set(footprint.front, axis.ground);
        set(footprint.reach, get(footprint.front) + get(footprint.outer));
    }

    void aim_beam(const Heading<L>& axis, auto& volume) const {
        set(volume.length, axis.length);
        set_pitch(axis.pitch, axis.pitch.x, volume);
    }

private:
    // Seen from above, a cone opens by asin(sin(half) / cos(pitch)) to each side, or all round if
    // it holds the vertical. That quotient would lose its digits near a right angle, so the cosine
    // comes from those of the pitches of the steepest and the flattest ray.
    void aim_cone(Point<D> pitch, auto& footprint, auto& volume) const {
        const Point<D> half = {get(volume.cos_half), get(volume.sin_half)};
        const D climb = max(pitch.y, -pitch.y);
        const D steepest = pitch.x * half.x - climb * half.y;
        const D flattest = pitch.x * half.x + climb * half.y;
        const D run_squared = max(steepest * flattest, D(0.0));
        const D run = L::square_root(run_squared);
        const Point<D> edge =
            direction_along<L>({run, half.y}, L::square_root(run_squared + half.y * half.y));
        const auto is_all_round = steepest < D(0.0);
        const D sine = select(is_all_round, D(1.0), edge.y);
        set(footprint.edge.x, select(is_all_round, D(-1.0), edge.x));
        set(footprint.edge.y, select(is_all_round, D(0.0), edge.y));
        set(footprint.wedge_limit, select(sine < D(1e-8), D(-double{FLT_MAX}), D(0.0)));

        const auto has_level_ray = climb * half.x <= pitch.x * half.y;
        const D radius = get(volume.length) * select(has_level_ray, D(1.0), flattest);
        set(footprint.outer, radius);
        set(footprint.reach, radius);
        set_pitch(pitch, run, volume);
    }

    // The slope is finite, and so is its product with the offset of any row that raises no trap.
    void set_pitch(Point<D> pitch, D run, auto& volume) const {
        set(volume.cos_pitch, pitch.x);
        set(volume.sin_pitch, pitch.y);
        set(volume.slope, L::quotient(pitch.y, max(run, D(1e-18))));
    }

    static float* address(float& number) { return &number; }
    float* address(float* numbers) const { return numbers + i_; }
    D get(auto& number) const { return L::load_widened(address(number)); }
    void set(auto& number, D value) const { L::store_rounded(address(number), value); }

    std::size_t i_;
};

}  // namespace
}  // namespace hitmask::detail
