/// Everything around a peer's broad phase in a tick: what it is told of the world, the bounds that
/// it queries with, and the exact test.
#pragma once

#include "baselines/branch_free.hpp"
#include "peers/peers.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <stdexcept>

namespace hitmask::bench {

/// An entity as a peer stores it.
struct Body {
    float x, y;
    float radius;
    std::uint32_t row;
};

/// What a game knows about its world in advance. The peers get it free; the library does without.
struct Census {
    explicit Census(const Columns& columns);

    [[nodiscard]] Body body(std::uint32_t row) const {
        return {table.x[row], table.y[row], table.radius[row], row};
    }

    /// Copies the ordinary entities, as they stand now, into a reused buffer.
    void gather(std::vector<Body>& bodies) const;

    Columns table;
    std::vector<std::uint32_t> ordinary;  ///< The rows for the index: no tombstones, no giants.
    std::vector<std::uint32_t> giants;    ///< Tested one by one, so that they widen no query.
    float largest_ordinary_radius = 0;
    Box map = {};  ///< Holds all but the outermost thousandth of the entities on each side.
};

using SharedCensus = std::shared_ptr<const Census>;

inline float quantile(const float* column, const std::vector<std::uint32_t>& rows, double share) {
    std::vector<float> values(rows.size());
    std::ranges::transform(rows, values.begin(), [&](std::uint32_t row) { return column[row]; });
    const auto rank = static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, values.begin() + rank);
    return values.begin()[rank];
}

inline Census::Census(const Columns& columns) : table(columns) {
    std::vector<std::uint32_t> living;
    for (std::uint32_t row = 0; row < table.rows; ++row) {
        if (!std::isnan(table.x[row])) living.push_back(row);
    }
    if (living.empty()) return;

    const float giant_above = std::max(2 * quantile(table.radius, living, 0.99), 1.0f);
    for (const std::uint32_t row : living) {
        if (table.radius[row] > giant_above) {
            giants.push_back(row);
        } else {
            ordinary.push_back(row);
            largest_ordinary_radius = std::max(largest_ordinary_radius, table.radius[row]);
        }
    }
    map = {{quantile(table.x, living, 0.001), quantile(table.y, living, 0.001)},
           {quantile(table.x, living, 0.999), quantile(table.y, living, 0.999)}};
}

inline void Census::gather(std::vector<Body>& bodies) const {
    bodies.resize(ordinary.size());
    std::ranges::transform(ordinary, bodies.begin(), [&](std::uint32_t row) { return body(row); });
}

/// The tightest box and circle around a shape. A peer uses one, and the compiler drops the other.
struct Reach {
    Box box;
    Disc circle;

    /// Wider by `margin`, and by the rounding of the world positions in it.
    [[nodiscard]] Reach padded(float margin) const {
        const float pad =
            margin + 1e-6f * (std::abs(circle.x) + std::abs(circle.y) + circle.radius);
        return {{{box.min.x - pad, box.min.y - pad}, {box.max.x + pad, box.max.y + pad}},
                {circle.x, circle.y, circle.radius + pad}};
    }
};

inline Vec2 along(const Pose& pose, float distance) {
    return {pose.x + distance * pose.axis_x, pose.y + distance * pose.axis_y};
}

inline Reach centered_reach(Vec2 center, Vec2 half, float radius) {
    return {{{center.x - half.x, center.y - half.y}, {center.x + half.x, center.y + half.y}},
            {center.x, center.y, radius}};
}

inline Reach reach(const Disc& disc) {
    return centered_reach({disc.x, disc.y}, {disc.radius, disc.radius}, disc.radius);
}

inline Reach reach(const Slab& slab) {
    const auto& [pose, length, width] = slab;
    const float cos = std::abs(pose.axis_x);
    const float sin = std::abs(pose.axis_y);
    return centered_reach({pose.x, pose.y},
                          {cos * length + sin * width, sin * length + cos * width},
                          std::sqrt(length * length + width * width));
}

/// Around the stretch of the beam between two distances from its start.
inline Reach reach(const Beam& beam, float from, float to) {
    const float half = (to - from) / 2;
    return centered_reach(along(beam.pose, from + half),
                          {std::abs(beam.pose.axis_x) * half + beam.radius,
                           std::abs(beam.pose.axis_y) * half + beam.radius},
                          half + beam.radius);
}

/// How far the sector extends in a direction whose angle from the facing has this cosine and sine.
inline float extent(const Fan& fan, float cos, float sin) {
    const float at_corner = cos * fan.cos_half + std::abs(sin) * fan.sin_half;
    return fan.range * (cos >= fan.cos_half ? 1 : std::max(at_corner, 0.0f));
}

inline Reach reach(const Fan& fan) {
    const auto& [x, y, cos, sin] = fan.pose;
    const Box box = {{x - extent(fan, -cos, sin), y - extent(fan, -sin, cos)},
                     {x + extent(fan, cos, sin), y + extent(fan, sin, cos)}};

    // The circle passes through the apex and both corners up to 90 degrees, then through the
    // corners alone; from 180 degrees it is the sector's own.
    float offset = 0;
    float radius = fan.range;
    if (fan.cos_half > fan.sin_half) {
        offset = radius = fan.range / (2 * fan.cos_half);
    } else if (fan.cos_half > 0) {
        offset = fan.range * fan.cos_half;
        radius = fan.range * fan.sin_half;
    }
    const Vec2 center = along(fan.pose, offset);
    return {box, {center.x, center.y, radius}};
}

/// `BroadPhase` has:
/// - `holds_points`: whether it knows only centers, so that queries must grow by a radius;
/// - `rebuild(census)`;
/// - `query(reach, visit)`, which calls `visit(body)` once for each candidate.
template <class BroadPhase>
class Peer final : public TickMethod {
public:
    template <class... Settings>
    explicit Peer(SharedCensus census, const Settings&... settings)
        : census_(std::move(census)), broad_phase_(settings...) {}

    std::span<const Cast> begin(std::span<const Cast> casts,
                                const ParallelFor& /*threads*/) override {
        broad_phase_.rebuild(*census_);
        return casts;
    }

    std::size_t hit(const Cast& cast, std::span<std::uint32_t> rows) const override {
        switch (cast.kind) {
            case Kind::circle: return list_hits(to_disc(cast), rows.data());
            case Kind::rect: return list_hits(to_slab(cast), rows.data());
            case Kind::sector: return list_hits(fan_with_edge(cast, cast.edge), rows.data());
            case Kind::capsule: return list_hits(to_beam(cast), rows.data());
            default: throw std::logic_error("the peers have no test for this shape");
        }
    }

private:
    template <class Figure>
    static bool touches(const Figure& figure, const Body& body) {
        return branch_free::touches(figure, body.x, body.y, body.radius);
    }

    template <class Figure>
    std::size_t list_hits(const Figure& figure, std::uint32_t* rows) const {
        std::uint32_t* end = append_ordinary(figure, rows);
        for (const std::uint32_t row : census_->giants) {
            if (touches(figure, census_->body(row))) *end++ = row;
        }
        return static_cast<std::size_t>(end - rows);
    }

    // About half of the candidates are hits, so a branch here would be mispredicted all the time.
    template <class Test>
    std::uint32_t* append(const Reach& bounds, const Test& test, std::uint32_t* end) const {
        const float margin = BroadPhase::holds_points ? census_->largest_ordinary_radius : 0;
        broad_phase_.query(bounds.padded(margin), [&end, test](const Body& body) {
            *end = body.row;
            end += static_cast<std::size_t>(test(body));
        });
        return end;
    }

    template <class Figure>
    std::uint32_t* append_ordinary(const Figure& figure, std::uint32_t* end) const {
        return append(
            reach(figure), [figure](const Body& body) { return touches(figure, body); }, end);
    }

    // One box around a long diagonal beam would hold the world. It is queried in stretches, each
    // of which keeps the entities that are abreast of it.
    std::uint32_t* append_ordinary(const Beam& beam, std::uint32_t* end) const {
        constexpr float stretch = 16;
        constexpr float endless = std::numeric_limits<float>::infinity();
        if (beam.length <= stretch) {
            const auto test = [beam](const Body& body) { return touches(beam, body); };
            return append(reach(beam, 0, beam.length), test, end);
        }
        const auto count = static_cast<int>(std::ceil(beam.length / stretch));
        for (int index = 0; index < count; ++index) {
            const float from = stretch * static_cast<float>(index);
            const float low = index == 0 ? -endless : from;
            const float high = index + 1 == count ? endless : from + stretch;
            const auto test = [beam, low, high](const Body& body) {
                const float at = branch_free::to_local(beam.pose, body.x, body.y).along;
                return (static_cast<unsigned>(at >= low) & static_cast<unsigned>(at < high) &
                        static_cast<unsigned>(touches(beam, body))) != 0;
            };
            end = append(reach(beam, from, std::min(high, beam.length)), test, end);
        }
        return end;
    }

    SharedCensus census_;
    BroadPhase broad_phase_;
};

template <class BroadPhase, class... Settings>
Variant peer_variant(const std::string& description, const SharedCensus& census,
                     const Settings&... settings) {
    return {description, [=] { return std::make_unique<Peer<BroadPhase>>(census, settings...); }};
}

}  // namespace hitmask::bench
