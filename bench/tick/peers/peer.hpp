/// Everything around a peer's broad phase: building the shape, bounding it and the exact test.
#pragma once

#include "baselines/branch_free.hpp"
#include "casts/to_figure.hpp"
#include "tick/method.hpp"
#include "tick/peers/census.hpp"
#include "tick/peers/reach.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace hitmask::bench {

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
