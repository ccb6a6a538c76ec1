// Counting to 2^32 hits takes a second or more. The usual causes of so many, a pile on one point or
// a range as large as the world, show at once: many casts cover all of one grid.
#include "casts/excess.hpp"

#include <hitmask/query.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "base/geometry.hpp"
#include "base/limits.hpp"
#include "query/filter.hpp"
#include "query/output.hpp"
#include "query/sight.hpp"

namespace hitmask::detail {
namespace {

bool is_convex(const ShapeData& shape) {
    switch (shape.kind) {
        case Kind::circle:
        case Kind::rect:
        case Kind::capsule: return true;
        case Kind::ring: return shape.inner == 0;
        case Kind::sector:
        case Kind::ring_sector:
            return shape.inner == 0 && (shape.edge.x >= 0 || shape.edge == Vec2{-1, 0});
        default: return false;
    }
}

// Whether the shape hits every body that stands in the box, with its middle at these heights.
bool covers(const Shape& shape, const Box& box, Heights middles) {
    const ShapeData& data = Access::data(shape);
    if (box.min != box.max && data.is_volume == 0 && !is_convex(data)) return false;
    for (const float z : {middles.z_min, middles.z_max}) {
        for (const Vec2 corner :
             {box.min, box.max, {box.min.x, box.max.y}, {box.max.x, box.min.y}}) {
            if (!touches(shape, raised(corner, z), 0, 0)) return false;
        }
    }
    return true;
}

// The hits that casts are sure to have in one grid.
class SureHits {
public:
    SureHits(const CastTable& casts, const Tree& tree, const Entities& columns, const Grid& grid)
        : casts_(casts), tree_(tree), columns_(columns), grid_(grid) {
        if (!is_given(columns.z) || !casts.has_volumes()) return;
        for (std::uint32_t slot = grid.first; slot < grid.first_oversized; ++slot) {
            const float z = middle_of(columns, slot);
            if (is_finite(z)) middles_ = {std::min(middles_.z_min, z), std::max(middles_.z_max, z)};
        }
    }

    std::uint64_t of_every(std::size_t step) {
        std::uint64_t total = 0;
        for (std::size_t cast = 0; cast < casts_.size(); cast += step) {
            const Shape shape = casts_.shape(cast);
            if (shape.status() == Status::ok && covers(shape, grid_.centers, middles_))
                total += std::min(passing(cast, Access::data(shape)), casts_.most(cast));
        }
        return total;
    }

private:
    // Casts have few different filters, one for each team and floor, so the rows are counted once
    // for each.
    struct Team {
        bool operator==(const Team&) const = default;

        std::optional<std::uint32_t> any_of;
        std::uint32_t none_of;
        std::optional<float> z_min, z_max;
    };

    std::size_t passing(std::size_t cast, const ShapeData& shape) {
        Filter filter = casts_.filters().own_of(cast);
        const std::size_t skipped = filter.skip_row ? 1 : 0;
        filter.skip_row.reset();
        // Any z bound drops the rows whose heights are bad, as a volume does.
        if (shape.is_volume != 0 && !filter.z_min) filter.z_min = -infinity;
        const Team team = {filter.any_of, filter.none_of, filter.z_min, filter.z_max};
        std::size_t i = 0;
        while (i < team_count_ && teams_[i] != team) ++i;
        if (i == teams_.size()) return 0;
        if (i == team_count_) {
            teams_[team_count_++] = team;
            passing_[i] = count(filter);
        }
        return passing_[i] - std::min(skipped, passing_[i]);
    }

    std::size_t count(const Filter& filter) const {
        const Records& records = tree_.records;
        std::size_t total = 0;
        for_each_passing(
            filter, columns_, grid_.first, grid_.first_oversized, records.row,
            [&](std::span<std::uint32_t> slots) {
                for (const std::uint32_t slot : slots.first(
                         filter_list(casts_.filters().late(), columns_, slots, records.row)))
                    total += filter.centers_only || is_finite(records.radius[slot]) ? 1U : 0U;
            });
        return total;
    }

    const CastTable& casts_;
    const Tree& tree_;
    const Entities& columns_;
    const Grid& grid_;
    Heights middles_ = {infinity, -infinity};
    std::array<Team, 16> teams_ = {};
    std::array<std::size_t, 16> passing_ = {};
    std::size_t team_count_ = 0;
};

}  // namespace

bool has_too_many_hits(const CastTable& casts, const Tree& tree, const Entities& columns) {
    const auto could_exceed = [&](std::uint64_t rows) { return rows * casts.size() > max_hits; };
    if (!could_exceed(tree.root().end) || tests_sight(casts.filters().late())) return false;
    return std::ranges::any_of(tree.all_grids(), [&](const Grid& grid) {
        if (!could_exceed(grid.first_oversized - grid.first)) return false;
        // A sample spares an ordinary tick of a large world from looking at every cast.
        constexpr std::size_t step = 127;
        SureHits hits(casts, tree, columns, grid);
        return hits.of_every(step) > max_hits / step / 2 && hits.of_every(1) > max_hits;
    });
}

}  // namespace hitmask::detail
