// The volumes: the second stage of their test, for the rows that the footprint has hit.
//
// An entity is an upright capsule here, so it is hit if its axis comes within its radius of the
// volume. Each volume's `hits` takes the numbers of the footprint and of the volume, as floats or
// as vectors, and a bit for each lane to decide. It returns the bits of those that are hit.
#pragma once

#include <hitmask/detail/shape_data.hpp>

#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "shapes/pose.hpp"
#include "shapes/shapes.hpp"

namespace hitmask::detail {
namespace {

// Relative to a volume's anchor.
template <class V>
struct Body {
    Body(V x, V y, V feet, V own_radius, V height)
        : dx(x),
          dy(y),
          radius(own_radius),
          low(feet + min(radius, height * V(0.5F))),
          high(feet + max(height - radius, height * V(0.5F))) {}

    // The height on the axis that is nearest to `z`.
    V nearest_to(V z) const { return min(max(z, low), high); }

    V dx, dy, radius;
    V low, high;  // The ends of the axis.
};

struct Sphere {
    template <Lanes L, class V = typename L::Floats>
    static LaneBits hits(const auto& footprint, const auto& /*volume*/, const Body<V>& body,
                         LaneBits lanes) {
        return lanes &
               L::bits(square(body.dx) + square(body.dy) + square(body.nearest_to(V(0.0F))) <=
                       square(V(footprint.outer) + body.radius));
    }
};

// The body's point that is nearest to the beam's line gives the nearest point of that line, and
// clamping this gives the beam's own, since the distance is convex along it.
struct Beam {
    template <Lanes L, class V = typename L::Floats>
    static LaneBits hits(const auto& footprint, const auto& volume, const Body<V>& body,
                         LaneBits lanes) {
        const Frame<V> frame(footprint.facing);
        const V cosine(volume.cos_pitch);
        const V sine(volume.sin_pitch);
        const V ahead = frame.along(body.dx, body.dy);
        const V z = body.nearest_to(ahead * V(volume.slope));
        const V along = min(max(ahead * cosine + z * sine, V(0.0F)), V(volume.length));
        const V gap_squared = square(along * cosine - ahead) +
                              square(frame.across(body.dx, body.dy)) +
                              square(overshoot(along * sine, body.low, body.high));
        return lanes & L::bits(gap_squared <= square(V(footprint.outer) + body.radius));
    }
};

// A cone is where a ball and an endless cone meet. The body's point that is nearest to either has a
// closed form, and these two decide nearly all rows. Only at the rim is another point nearer. It
// lies between the two, and the distance is convex along the body's axis, so bisection finds it.
struct Cone {
    // They leave 2^-20 of the body's height, which is a tenth of the accuracy band.
    static constexpr int steps = 20;

    template <Lanes L, class V = typename L::Floats>
    static LaneBits hits(const auto& footprint, const auto& volume, const Body<V>& body,
                         LaneBits lanes) {
        const Upright<L> axis(footprint, volume, body);
        const V by_apex = body.nearest_to(V(0.0F));
        const V by_side = body.nearest_to(axis.nearest_to_side(footprint, volume, body.radius));
        const Probe<L> first(axis, by_side);
        LaneBits hits = lanes & first.is_within(body.radius);
        LaneBits open =
            lanes & ~hits &
            L::bits((first.side <= body.radius) & axis.is_near_apex(by_apex, body.radius));

        // The nearest point is within `step` of `z`, so it is at most that much nearer. A lane that
        // is decided stays so, and its answer does not depend on how long the others take.
        V z = (by_apex + by_side) * V(0.5F);
        V step = abs(by_side - by_apex) * V(0.5F);
        for (int i = 0; open != 0 && i < steps; ++i) {
            const Probe<L> probe(axis, z);
            hits |= open & probe.is_within(body.radius);
            open &= ~hits & probe.is_within(body.radius + step);
            step = step * V(0.5F);
            z = z + select(V(0.0F) < probe.growth(), -step, step);
        }
        return hits;
    }

private:
    // The vertical line through a body, as the cone sees it.
    template <Lanes L, class V = typename L::Floats>
    struct Upright {
        Upright(const auto& footprint, const auto& volume, const Body<V>& body)
            : ahead(Frame<V>(footprint.facing).along(body.dx, body.dy)),
              left(abs(Frame<V>(footprint.facing).across(body.dx, body.dy))),
              ground_squared(square(body.dx) + square(body.dy)),
              range(volume.length),
              pitch(Point<V>{V(volume.cos_pitch), V(volume.sin_pitch)}),
              edge(Point<V>{V(volume.cos_half), V(volume.sin_half)}) {}

        // The line passes nearest to the endless cone at the ray that bounds the shadow. If the
        // cone holds the vertical, there is no such ray, and the further along it the nearer.
        V nearest_to_side(const auto& footprint, const auto& volume, V radius) const {
            const Frame<V> outline(footprint.edge);
            const V run = select(V(0.0F) < outline.x, outline.along(ahead, left), V(1.0F));
            return min(max(run * V(volume.slope), -(range + radius)), range + radius);
        }

        auto is_near_apex(V z, V radius) const {
            return ground_squared + square(z) <= square(range + radius);
        }

        V ahead, left, ground_squared, range;
        Frame<V> pitch, edge;
    };

    // One point of that line. In the plane through it and the cone's axis, the cone is a sector.
    template <Lanes L, class V = typename L::Floats>
    struct Probe {
        Probe(const Upright<L>& line, V height)
            : axis(line),
              z(height),
              above(axis.pitch.across(axis.ahead, z)),
              off_axis(L::square_root(square(above) + square(axis.left))),
              side(axis.edge.across(axis.pitch.along(axis.ahead, z), off_axis)),
              along(axis.edge.along(axis.pitch.along(axis.ahead, z), off_axis)),
              past_end(overshoot(along, V(0.0F), axis.range)) {}

        LaneBits is_within(V radius) const {
            const auto is_in_opening = (side <= V(0.0F)) & (V(0.0F) <= along);
            return L::bits((is_in_opening & axis.is_near_apex(z, radius)) |
                           (square(past_end) + square(side) <= square(radius)));
        }

        // Has the sign of the distance's derivative by z, outside the cone.
        V growth() const {
            const V forwards = past_end * axis.edge.x - side * axis.edge.y;
            const V outwards = past_end * axis.edge.y + side * axis.edge.x;
            return select(V(0.0F) < min(side, along),
                          forwards * axis.pitch.y * off_axis + outwards * axis.pitch.x * above, z);
        }

        const Upright<L>& axis;
        V z, above, off_axis;
        V side, along, past_end;  // Across and along the sector's straight edge.
    };
};

// Calls `visitor` with the volume whose footprint is of this kind.
template <class Visitor>
HITMASK_INLINE inline auto visit_volume(Kind kind, Visitor visitor) {
    if (kind == Kind::sector) return visitor(Cone{});
    return kind == Kind::capsule ? visitor(Beam{}) : visitor(Sphere{});
}

}  // namespace
}  // namespace hitmask::detail
