// Counting to 2^32 hits takes a second or more. The usual causes of so many, a pile on one point or
// a range as large as the world, show at once: many casts cover all of one grid.
#include "casts/excess.hpp"

#include <hitmask/query.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "base/limits.hpp"
#include "query/filter.hpp"
#include "query/output.hpp"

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

bool covers(const Shape& shape, const Box& box) {
    return touches(shape, box.min) &&
           (box.min == box.max ||
            (is_convex(Access::data(shape)) && touches(shape, box.max) &&
             touches(shape, {box.min.x, box.max.y}) && touches(shape, {box.max.x, box.min.y})));
}

// The hits that casts are sure to have in one grid.
class SureHits {
public:
    SureHits(const CastTable& casts, const Tree& tree, const Entities& columns, const Grid& grid)
        : casts_(casts), tree_(tree), columns_(columns), grid_(grid) {}

    std::uint64_t of_every(std::size_t step) {
        std::uint64_t total = 0;
        for (std::size_t cast = 0; cast < casts_.size(); cast += step) {
            if (covers(casts_.shape(cast), grid_.centers))
                total += std::min(passing(cast), casts_.most(cast));
        }
        return total;
    }

private:
    // Casts have few different filters, one for each team, so the rows are counted once for each.
    struct Team {
        std::optional<std::uint32_t> any_of;
        std::uint32_t none_of;
        std::size_t passing;
    };

    std::size_t passing(std::size_t cast) {
        Filter filter = casts_.filters().own_of(cast);
        const std::size_t skipped = filter.skip_row ? 1 : 0;
        filter.skip_row.reset();
        std::size_t i = 0;
        while (i < team_count_ &&
               (teams_[i].any_of != filter.any_of || teams_[i].none_of != filter.none_of))
            ++i;
        if (i == teams_.size()) return 0;
        if (i == team_count_)
            teams_[team_count_++] = {filter.any_of, filter.none_of, count(filter)};
        return teams_[i].passing - std::min(skipped, teams_[i].passing);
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
    std::array<Team, 16> teams_ = {};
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
