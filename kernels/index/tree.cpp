// Builds the tree a level at a time: finds the crowded cells, and sorts each into a child grid.
#include "index/tree.hpp"

#include <algorithm>
#include <span>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "base/pieces.hpp"
#include "base/tuning.hpp"
#include "index/build.hpp"

namespace hitmask::detail {
namespace {

// Bounds the time of a build and the stack of a search.
constexpr std::size_t max_levels = 10;

// The most grids and table entries of a tree. When either runs out, crowded cells stay unsplit.
constexpr std::size_t grid_budget(std::size_t rows) { return 1 + rows / 40; }
constexpr std::size_t table_budget(std::size_t rows) {
    return static_cast<std::size_t>(
        std::min<std::uint64_t>(std::uint64_t{rows} + rows / 2 + 8, UINT32_MAX));
}

constexpr std::size_t starts_size(std::size_t cells) { return cells + extra_cells + 1; }

class Builder {
public:
    Builder(const Kernels& kernels, Tree& tree, std::size_t rows, const ParallelFor& parallel,
            std::size_t crowd)
        : kernels_(kernels),
          tree_(tree),
          parallel_(parallel),
          crowd_(crowd),
          free_table_(tree.tables.data(), table_budget(rows)),
          max_grids_(grid_budget(rows)) {}

    void build(const Unsorted& unsorted) {
        tree_.grid_count = 0;
        add_root(unsorted);
        std::size_t parents = 0;
        for (std::size_t level = 1; level < max_levels; ++level) {
            const std::size_t children = tree_.grid_count;
            for (; parents < children; ++parents) add_children(tree_.grids[parents]);
            if (tree_.grid_count == children) break;
            sort_children({&tree_.grids[children], tree_.grid_count - children});
        }
    }

private:
    void add_root(const Unsorted& unsorted) {
        Grid& root = tree_.grids[tree_.grid_count++];
        root = {};
        root.map = fit_root(unsorted.discs, tree_.moved.data(), tree_.cells.data());
        root.starts = take_table(starts_size(root.map.cell_count));
        if (sort_into(kernels_, tree_, root, unsorted, parallel_).may_have_bad_radius) {
            // Bad radii become NaN, which no lane test hits, so that queries need not check them.
            for (float& radius : std::span(tree_.records.radius, root.end))
                radius = is_good_size(radius, max_magnitude_bits) ? radius : not_a_number;
        }
    }

    // Gives each crowded cell a child, with its slots and memory, before the threads start.
    void add_children(Grid& parent) {
        // A child of one cell holds coincident rows, which no grid can split. A root of one cell
        // may not, since its box comes from a sample.
        const bool is_unsplittable = parent.map.cell_count == 1 && &parent != &tree_.root();
        const std::size_t directory_size = (parent.end - parent.first) / tuning::crowd + 1;
        const std::uint32_t first_child = tree_.grid_count;
        for (std::uint32_t cell = is_unsplittable ? 1 : 0; cell <= parent.map.cell_count; ++cell) {
            while (cell + 8 <= parent.map.cell_count &&
                   parent.starts[cell + 8] - parent.starts[cell] <= crowd_)
                cell += 8;
            const Slots slots = {parent.starts[cell], parent.starts[cell + 1]};
            if (slots.count() <= crowd_) continue;
            const std::size_t size = starts_size(cells_for(slots.count()));
            if (tree_.grid_count == max_grids_ || size + directory_size > free_table_.size()) break;
            Grid& child = tree_.grids[tree_.grid_count++];
            child = {};
            child.first = slots.first;
            child.end = slots.end;
            child.starts = take_table(size);
        }
        if (tree_.grid_count == first_child) return;

        std::uint32_t* const directory = take_table(directory_size);
        std::uint32_t child = first_child;
        for (std::size_t i = 0; i < directory_size; ++i) {
            // Children start more than `crowd` slots apart, so each step passes at most one.
            if (child != tree_.grid_count &&
                tree_.grids[child].first < parent.first + i * tuning::crowd)
                ++child;
            directory[i] = child;
        }
        parent.child_from = directory;
        parent.children_end = tree_.grid_count;
    }

    // All threads work together on each large child, and then divide the small children among them.
    void sort_children(std::span<Grid> children) {
        std::size_t small_rows = 0;
        for (Grid& child : children) {
            if (is_large(child.end - child.first)) {
                sort_child(child, parallel_);
            } else {
                small_rows += child.end - child.first;
            }
        }
        const std::size_t pieces =
            std::clamp<std::size_t>(small_rows / tuning::piece_rows, 1, max_pieces);
        Pieces(parallel_, children.size(), 1, pieces)
            .run([&](std::size_t /*piece*/, std::size_t first, std::size_t end) {
                for (Grid& child : children.subspan(first, end - first)) {
                    if (!is_large(child.end - child.first)) sort_child(child, {});
                }
            });
    }

    void sort_child(Grid& child, const ParallelFor& parallel) const {
        const Unsorted unsorted = rows_in(tree_.records, {child.first, child.end});
        child.map = fit_child(kernels_, unsorted.discs);
        sort_into(kernels_, tree_, child, unsorted, parallel);
    }

    std::uint32_t* take_table(std::size_t size) {
        HITMASK_ASSERT(size <= free_table_.size());
        std::uint32_t* const table = free_table_.data();
        free_table_ = free_table_.subspan(size);
        return table;
    }

    const Kernels& kernels_;
    Tree& tree_;
    const ParallelFor& parallel_;
    const std::size_t crowd_;
    std::span<std::uint32_t> free_table_;
    const std::size_t max_grids_;
};

}  // namespace

bool Tree::reserve(std::size_t rows) {
    if (capacity != 0 && rows <= capacity) return true;
    capacity = 0;
    if (rows > PTRDIFF_MAX / 64) return false;
    // Headroom, so that a world that gains a row each tick does not allocate each tick.
    const std::size_t room = rows + rows / 16 + 1;
    const std::size_t slots = room + max_width;
    if (!x.reserve(slots) || !y.reserve(slots) || !radius.reserve(slots) || !row.reserve(slots) ||
        !grids.reserve(grid_budget(room)) || !tables.reserve(table_budget(room)) ||
        !moved.reserve(slots) || !cells.reserve(room) ||
        !histograms.reserve(histogram_size(room))) {
        return false;
    }
    records = {x.data(), y.data(), radius.data(), row.data()};
    capacity = room;
    return true;
}

std::size_t Tree::bytes() const {
    return x.bytes() + y.bytes() + radius.bytes() + row.bytes() + grids.bytes() + tables.bytes() +
           moved.bytes() + cells.bytes() + histograms.bytes();
}

Entities Tree::discs() const {
    const auto column = [&](const float* array) {
        return strided(array, root().end, sizeof *array);
    };
    return {column(records.x), column(records.y), column(records.radius)};
}

// A sort reads its arrays twice, and a later search can overrun if they changed in between. A C++
// range must not change during the call. A pointer may lead to a Java or C# array, where that
// mistake must not crash, so such columns are copied first. That adds 5 to 10% to a rebuild.
Unsorted Tree::all_of(const Entities& table, const Run& discs) const {
    const auto stable_copy = [&](const Column<float>& column, const float* from, float* to) {
        if (Access::data(column).layout == Layout::range || from == to) return from;
        std::copy_n(from, discs.count, to);
        return static_cast<const float*>(to);
    };
    return {{stable_copy(table.x, discs.x, records.x), stable_copy(table.y, discs.y, records.y),
             stable_copy(table.radius, discs.radius, records.radius), discs.count},
            nullptr};
}

void Tree::build(const Kernels& kernels, const Unsorted& unsorted, const ParallelFor& parallel,
                 std::size_t crowd) {
    const std::size_t count = unsorted.discs.count;
    HITMASK_ASSERT(capacity != 0 && count <= capacity);
    for (float* const member : {records.x, records.y, records.radius})
        std::fill_n(member + count, max_width, 0.0F);
    std::fill_n(records.row + count, max_width, 0U);
    Builder(kernels, *this, count, parallel, crowd).build(unsorted);
}

}  // namespace hitmask::detail
