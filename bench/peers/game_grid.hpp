/// What a good programmer writes for one game: a scalar grid of discs, another of walls, and
/// stamps.
#pragma once

#include <hitmask/hitmask.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace hitmask::bench {

/// The sizes of a game's cells. The benchmark tries each of its `choices`.
using CellSizes = std::array<float, 2>;
using CellChoices = std::array<std::vector<float>, 2>;

/// Square cells over a map. The outermost take all that lies beyond it.
struct Cells {
    Cells(Box map, float cell_size)
        : origin(map.min),
          size(cell_size),
          per_unit(1 / cell_size),
          columns(static_cast<int>((map.max.x - map.min.x) * per_unit) + 1),
          rows(static_cast<int>((map.max.y - map.min.y) * per_unit) + 1) {}

    [[nodiscard]] int column(float x) const {
        return std::clamp(static_cast<int>((x - origin.x) * per_unit), 0, columns - 1);
    }
    [[nodiscard]] int row(float y) const {
        return std::clamp(static_cast<int>((y - origin.y) * per_unit), 0, rows - 1);
    }
    [[nodiscard]] std::size_t at(int x, int y) const {
        return static_cast<std::size_t>(y * columns + x);  // NOLINT(*-widening-cast): it is small.
    }

    /// Calls `visit(x, y, exit)` with the cells along a line that stays on the map, and the time at
    /// which it leaves each, until that returns true (Amanatides and Woo). Returns whether it did.
    bool walk(Vec2 from, Vec2 to, auto visit) const {
        int x = column(from.x);
        int y = row(from.y);
        int steps = std::abs(column(to.x) - x) + std::abs(row(to.y) - y);
        const int step_x = to.x < from.x ? -1 : 1;
        const int step_y = to.y < from.y ? -1 : 1;
        const float delta_x = size / std::max(std::abs(to.x - from.x), 1e-20f);
        const float delta_y = size / std::max(std::abs(to.y - from.y), 1e-20f);
        const float in_x = (from.x - origin.x) * per_unit - static_cast<float>(x);
        const float in_y = (from.y - origin.y) * per_unit - static_cast<float>(y);
        float next_x = (step_x < 0 ? in_x : 1 - in_x) * delta_x;
        float next_y = (step_y < 0 ? in_y : 1 - in_y) * delta_y;
        for (; !visit(x, y, std::min(next_x, next_y)); --steps) {
            if (steps == 0) return false;
            const bool along_x = next_x < next_y;
            x += along_x ? step_x : 0;
            y += along_x ? 0 : step_y;
            next_x += along_x ? delta_x : 0;
            next_y += along_x ? 0 : delta_y;
        }
        return true;
    }

    Vec2 origin;
    float size, per_unit;
    int columns, rows;
};

struct GridDisc {
    float x, y, radius;
    std::uint32_t row;
};

/// It is rebuilt by counting sort, so that each row of cells is one run.
template <class Item>
class SortedGrid {
public:
    SortedGrid(Box map, float cell_size) : cells(map, cell_size) {}

    void rebuild(std::size_t count, auto disc_at) {
        const Cells own = cells;
        cell_of_.resize(count);
        discs.resize(count);
        starts_.assign(own.at(0, own.rows) + 2, 0);
        for (std::uint32_t row = 0; row < count; ++row) {
            const Item disc = disc_at(row);
            cell_of_[row] = static_cast<std::uint32_t>(own.at(own.column(disc.x), own.row(disc.y)));
        }
        // Counts go two places up, so that the scatter leaves each cell's start in its own place.
        for (const std::uint32_t cell : cell_of_) ++starts_[cell + 2];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (std::uint32_t row = 0; row < count; ++row)
            discs[starts_[cell_of_[row] + 1]++] = disc_at(row);
    }

    [[nodiscard]] std::span<const Item> run(int first, int last, int row) const {
        return {discs.data() + starts_[cells.at(first, row)],
                discs.data() + starts_[cells.at(last + 1, row)]};
    }

    /// Writes those in the cells under a box that pass a test, without a branch, and returns them.
    template <class T>
    std::span<T> find(Box box, T* to, auto passes, auto value_of) const {
        const int first = cells.column(box.min.x);
        const int last = cells.column(box.max.x);
        T* end = to;
        for (int row = cells.row(box.min.y), top = cells.row(box.max.y); row <= top; ++row) {
            for (const Item& disc : run(first, last, row)) {
                *end = value_of(disc);
                end += static_cast<std::size_t>(passes(disc));
            }
        }
        return {to, end};
    }

    std::span<const Item*> find(Box box, const Item** to, auto passes) const {
        return find(box, to, passes, [](const Item& disc) { return &disc; });
    }

    std::span<std::uint32_t> find(Box box, std::uint32_t* to, auto passes) const {
        return find(box, to, passes, [](const Item& disc) { return disc.row; });
    }

    Cells cells;
    std::vector<Item> discs;

private:
    std::vector<std::uint32_t> cell_of_, starts_;
};

using DiscGrid = SortedGrid<GridDisc>;

inline Box square_about(float x, float y, float reach) {
    return {{x - reach, y - reach}, {x + reach, y + reach}};
}

inline Box box_along(Vec2 a, Vec2 b, float margin) {
    return {{std::min(a.x, b.x) - margin, std::min(a.y, b.y) - margin},
            {std::max(a.x, b.x) + margin, std::max(a.y, b.y) + margin}};
}

/// Around all the rows, with room for them to wander and for walls to be summoned.
Box map_of(const auto& state) {
    const auto [left, right] = std::ranges::minmax(state.x);
    const auto [bottom, top] = std::ranges::minmax(state.y);
    return box_along({left, bottom}, {right, top}, 10);
}

inline float squared_distance(const GridDisc& disc, float x, float y) {
    return (disc.x - x) * (disc.x - x) + (disc.y - y) * (disc.y - y);
}

/// Orders by distance, and then by a number.
inline std::uint64_t key_of(float squared, std::size_t number) {
    return std::uint64_t{std::bit_cast<std::uint32_t>(squared)} << 32 | number;
}

inline float squared(float value) { return value * value; }

/// The dot product. The library's `dot` is a call, which would slow these loops.
inline float inner(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// The part of `value` that is above zero, without a branch.
inline float excess(float value) { return (value + std::abs(value)) / 2; }

/// `a && b`, without a branch.
inline bool both(bool a, bool b) { return (static_cast<int>(a) & static_cast<int>(b)) != 0; }

/// Offers discs to `take` from the nearest on, until it has taken `most`. A key holds a disc's
/// place.
void take_nearest(std::span<std::uint64_t> keys, std::size_t most, auto take) {
    for (; !keys.empty() && most != 0; keys = keys.first(keys.size() - 1)) {
        // Order matters only while more are left than are wanted.
        std::uint64_t least = keys.back();
        for (std::uint64_t& key : keys.first(keys.size() > most ? keys.size() - 1 : 0)) {
            // With std::max for the other, GCC would branch.
            const std::uint64_t lesser = std::min(key, least);
            key ^= least ^ lesser;
            least = lesser;
        }
        most -= take(static_cast<std::uint32_t>(least)) ? 1U : 0U;
    }
}

/// Each cell has a copy of the walls that cross it.
class WallGrid {
public:
    WallGrid(Box map, float cell_size)
        : cells_(map, cell_size), walls_(cells_.at(0, cells_.rows)) {}

    void add(const Segment& wall) {
        for_cells(wall, [&](std::vector<Segment>& cell) { cell.push_back(wall); });
    }

    void remove(const Segment& wall) {
        for_cells(wall, [&](std::vector<Segment>& cell) {
            *std::ranges::find_if(cell, [&](const Segment& other) {
                return other.from == wall.from && other.to == wall.to;
            }) = cell.back();
            cell.pop_back();
        });
    }

    [[nodiscard]] bool blocks(Vec2 from, Vec2 to) const {
        const auto side = [](Vec2 a, Vec2 b, Vec2 c) {
            return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        };
        return cells_.walk(from, to, [&](int x, int y, float /*exit*/) {
            bool crosses = false;
            for (const Segment& wall : walls_[cells_.at(x, y)]) {
                crosses |=
                    std::max(side(from, to, wall.from) * side(from, to, wall.to),
                             side(wall.from, wall.to, from) * side(wall.from, wall.to, to)) < 0;
            }
            return crosses;
        });
    }

private:
    void for_cells(const Segment& wall, auto change) {
        cells_.walk(wall.from, wall.to, [&](int x, int y, float /*exit*/) {
            change(walls_[cells_.at(x, y)]);
            return false;
        });
    }

    Cells cells_;
    std::vector<std::vector<Segment>> walls_;
};

/// Who entered and left each zone, where no row and no zone ever moves. It sorts nothing.
class StampedZones {
public:
    void begin(std::size_t zones, std::size_t rows) {
        members_.resize(zones);
        stamps_.resize(rows);
        entered.clear();
        left.clear();
    }

    void update(std::size_t zone, std::uint64_t zone_id, std::span<const std::uint32_t> rows,
                std::span<const std::uint64_t> ids) {
        std::uint32_t* const stamps = stamps_.data();
        const std::uint32_t was_in = ++stamp_;
        const std::uint32_t is_in = ++stamp_;
        for (const std::uint32_t row : members_[zone]) stamps[row] = was_in;
        for (const std::uint32_t row : rows) {
            if (stamps[row] != was_in) [[unlikely]]
                entered.push_back({zone_id, ids[row]});
            stamps[row] = is_in;
        }
        for (const std::uint32_t row : members_[zone]) {
            if (stamps[row] != is_in) [[unlikely]]
                left.push_back({zone_id, ids[row]});
        }
        members_[zone].assign(rows.begin(), rows.end());
    }

    std::vector<ZoneEvent> entered, left;

private:
    std::vector<std::vector<std::uint32_t>> members_;
    std::vector<std::uint32_t> stamps_;
    std::uint32_t stamp_ = 0;
};

/// Writes the earliest impacts of a shot, by time, from the discs that it touches. The shot moves
/// by `motion_of(disc)` relative to each.
inline std::span<Impact> earliest_impacts(std::span<const GridDisc*> touched, float radius,
                                          std::size_t most, Impact* to, Vec2 from, auto motion_of) {
    std::size_t count = 0;
    for (const GridDisc* disc : touched) {
        const Vec2 offset = {disc->x - from.x, disc->y - from.y};
        const Vec2 motion = motion_of(*disc);
        const float reach = radius + disc->radius;
        const float speed_squared = inner(motion, motion);
        const float aside = offset.x * motion.y - offset.y * motion.x;
        const float half_chord =
            std::sqrt(std::max(reach * reach * speed_squared - aside * aside, 0.0f));
        const float time = std::max((inner(offset, motion) - half_chord) / speed_squared, 0.0f);
        std::size_t place = count++;
        for (; place != 0 && (time < to[place - 1].time ||
                              (time == to[place - 1].time && disc->row < to[place - 1].row));
             --place)
            to[place] = to[place - 1];
        to[place] = {disc->row, time, {motion.x * time - offset.x, motion.y * time - offset.y}};
    }
    const std::span kept(to, std::min(count, most));
    for (Impact& impact : kept) {
        const float scale = 1 / std::sqrt(inner(impact.normal, impact.normal));
        impact.normal = {impact.normal.x * scale, impact.normal.y * scale};
    }
    return kept;
}

/// Whether a disc comes within `radius` of the line from `from`, by `motion`. `per_length` is one
/// over the square of that motion.
inline bool is_swept(const GridDisc& disc, Vec2 from, Vec2 motion, float per_length, float radius) {
    const Vec2 offset = {disc.x - from.x, disc.y - from.y};
    // Clamps without a branch, which GCC makes of std::clamp here.
    const float along = inner(offset, motion) * per_length;
    const float time = (std::abs(along) - std::abs(along - 1) + 1) / 2;
    const Vec2 gap = {offset.x - motion.x * time, offset.y - motion.y * time};
    return inner(gap, gap) <= (radius + disc.radius) * (radius + disc.radius);
}

}  // namespace hitmask::bench
