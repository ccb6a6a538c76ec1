#include "query/sight.hpp"

#include "backends/dispatch.hpp"
#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "query/hits.hpp"
#include "walls/walls.hpp"

namespace hitmask::detail {
namespace {

// The point of a disc's edge that is square to the line of sight: on its left, for a positive
// radius. A body straight above or below the viewer has no sides.
Vec2 side_of(Vec2 from, Vec2 center, float radius) {
    if (center == from) return center;
    const Precise ahead = normalized(precise(center) - precise(from));
    return rounded(precise(center) + left_of(ahead) * radius);
}

// Tests the lines from one viewpoint to up to `word_rows` hits at a time.
class Viewer {
public:
    Viewer(const Filter& filter, const Entities& entities)
        : sight_(filter.sight),
          entities_(entities),
          discs_(discs_of(entities, filter.centers_only)) {}

    // A bit for each hit that is seen.
    std::uint64_t operator()(HitSpan hits) const {
        Fan fan;
        Climb climbs[word_rows];
        fan.from = sight_.from;
        fan.count = hits.size();
        fan.climbs = sight_.z ? climbs : nullptr;
        gather(discs_.x, hits, fan.x);
        gather(discs_.y, hits, fan.y);
        for (std::size_t i = 0; sight_.z && i < hits.size(); ++i)
            climbs[i] = {*sight_.z, middle_of(entities_, hits[i])};
        std::uint64_t seen = clear_lines(*sight_.walls, fan);
        if (!sight_.sides) return seen;

        HITMASK_NO_UNROLL
        for (const Part part : {Part::left, Part::right, Part::top}) {
            if (part == Part::top && !sight_.z) break;
            std::uint32_t hidden[word_rows];
            fan.count = 0;
            for (std::uint64_t left = ~seen & low_bits(hits.size()); left != 0; left &= left - 1) {
                const Vec3 end = point_of(part, hits[lowest_one(left)]);
                fan.x[fan.count] = end.x;
                fan.y[fan.count] = end.y;
                climbs[fan.count] = {sight_.z.value_or(0), end.z};
                hidden[fan.count++] = lowest_one(left);
            }
            for (std::uint64_t left = clear_lines(*sight_.walls, fan); left != 0;
                 left &= left - 1) {
                const std::uint32_t i = hidden[lowest_one(left)];
                seen |= std::uint64_t{is_attached(part, hits[i])} << i;
            }
        }
        return seen;
    }

private:
    enum class Part : std::uint8_t { left, right, top };

    float middle_z(std::uint32_t hit) const { return sight_.z ? middle_of(entities_, hit) : 0; }

    HITMASK_NOINLINE Vec3 point_of(Part part, std::uint32_t hit) const {
        const Vec2 center = center_at(discs_, hit);
        const float radius = value_at(discs_.radius, hit);
        if (part != Part::top) {
            return raised(side_of(sight_.from, center, part == Part::left ? radius : -radius),
                          middle_z(hit));
        }
        const float head =
            value_at(data_of(entities_.z), hit) + value_at(data_of(entities_.height), hit);
        const float crown = middle_z(hit) + radius;  // Of a body that is a ball.
        return raised(center, head > crown ? head : crown);
    }

    // A part that sticks through a wall is none of the body that a blast could reach.
    HITMASK_NOINLINE bool is_attached(Part part, std::uint32_t hit) const {
        const Vec3 end = point_of(part, hit);
        const Climb climb = {middle_z(hit), end.z};
        return is_on_same_side(*sight_.walls, center_at(discs_, hit), ground_of(end),
                               sight_.z ? &climb : nullptr);
    }

    const Sight& sight_;
    const Entities& entities_;
    const Discs discs_;
};

}  // namespace

Tally keep_in_sight(const Filter& filter, const Entities& entities, const Chunk& chunk,
                    Tally tally) {
    return keep_listed(active_kernels(), chunk, tally, Viewer(filter, entities));
}

std::size_t keep_in_sight(const Filter& filter, const Entities& entities,
                          std::span<std::uint32_t> hits) {
    return keep_listed(hits, Viewer(filter, entities));
}

}  // namespace hitmask::detail
