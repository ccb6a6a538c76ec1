// What exact geometry says, to double precision and by other means than the library's: pieces of
// boundary that keep the world's axes, polar angles, and winding by a sum of angles.
#pragma once

#include "golden/spec.hpp"

#include <cstddef>
#include <numbers>
#include <vector>

namespace hitmask::test {

inline constexpr double pi = std::numbers::pi;

// A vector in double precision.
struct Offset {
    double x = 0;
    double y = 0;

    friend Offset operator+(Offset a, Offset b) { return {a.x + b.x, a.y + b.y}; }
    friend Offset operator-(Offset a, Offset b) { return {a.x - b.x, a.y - b.y}; }
    friend Offset operator*(Offset v, double k) { return {v.x * k, v.y * k}; }
};

inline Offset widened(Vec2 v) { return {v.x, v.y}; }
inline Vec2 rounded(Offset v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
Offset polar(double length, double angle);
double length_of(Offset v);
double angle_of(Offset v);

struct Target {
    Vec2 center = {};
    float radius = 0;
};

class Oracle {
public:
    // A point of the boundary, relative to the anchor, and an angle at right angles to it there.
    struct EdgePoint {
        Offset offset;
        double normal = 0;
    };

    explicit Oracle(const Spec& spec);

    // The distance between the shape and the target's disc; negative when they overlap.
    double gap(Target target) const;
    // Likewise for a point, given relative to the anchor.
    double gap_at(Offset point) const;
    // The contract allows either answer when the size of the gap is below this.
    double band(float radius) const;

    Vec2 anchor() const { return anchor_; }
    double reach() const { return reach_; }
    // How far the shape extends beyond its pieces: a capsule's radius.
    double padding() const { return padding_; }
    std::size_t piece_count() const { return segments_.size() + arcs_.size(); }
    // The point at a fraction, 0 to 1, of the way along a piece.
    EdgePoint edge_point(std::size_t piece, double fraction) const;

private:
    struct Segment {
        Offset from, to;
        double length, angle;
    };
    // About the anchor, `half_opening_` to each side of `heading_`.
    struct Arc {
        double radius;
    };
    enum class Interior { none, between_arcs, loop, hull };

    void move_anchor(Offset exact);
    void add_segment(Offset from, Offset to);
    void add_loop(const std::vector<Offset>& corners);
    void add_hull(const std::vector<Offset>& points);
    void add_round(double inner, double outer, double half_opening);
    Offset turned(Offset local) const;
    bool within_opening(Offset point) const;
    bool contains(Offset point) const;
    double distance_to_boundary(Offset point) const;

    Vec2 anchor_;
    double anchor_doubt_ = 0;
    double heading_ = 0;
    double half_opening_ = pi;
    double padding_ = 0;
    double reach_ = 0;
    Interior interior_ = Interior::none;
    std::vector<Offset> corners_;
    std::vector<Segment> segments_;
    std::vector<Arc> arcs_;
};

}  // namespace hitmask::test
