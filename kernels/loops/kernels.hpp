// What a backend offers: a table of loops. Everything above it is compiled once.
//
// Only plain data crosses this line. A backend file may be built for a newer CPU than the rest, and
// the linker could hand any inline function that it shared, even std::span::size, to everyone.
#pragma once

#include <hitmask/detail/shape_data.hpp>

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/queries.hpp"
#include "loops/records.hpp"
#include "loops/rows.hpp"
#include "loops/wall_tree.hpp"

namespace hitmask::detail {

struct Contacts;
struct Finds;
struct ImpactArrays;
struct Paths;
struct Strikes;

// The loops of one loader. Those that take a chunk write every word of its mask, with zeros past
// its last row, unless a cull gives up.
struct ScanLoops {
    std::size_t (*next_in_reach)(const ShapeData& shape, const Discs& discs, std::size_t row,
                                 std::size_t count);
    Tally (*in_square)(const Bounds& bounds, const Discs& discs, const Chunk& chunk);
    Tally (*in_slab)(const Bounds& bounds, const Discs& discs, const Chunk& chunk);
    Tally (*in_shape[kind_count])(const ShapeData& shape, const Discs& discs, const Chunk& chunk);
    void (*copy)(const Discs& discs, std::size_t first, std::size_t count, const DiscArrays& to);
};

// Gives each item a bit for each record that its query hits.
using TestItems = void (*)(const Queries& queries, const Targets& targets, Items& items);

struct Kernels {
    std::size_t width;  // Lanes in a vector: a power of two.
    // A loop needs a whole vector of rows, so fewer go to a narrower backend: see `for_rows`.
    const Kernels* narrower;
    // For each shape, how many of 256 rows culling may leave and still pay; zero if it never pays.
    std::uint32_t cull_share[kind_count];

    // Tables.
    ScanLoops scan[loader_count];
    Tally (*scan_moving)(const ShapeData& capsule, const Run& discs, const float* travel_x,
                         const float* travel_y, std::uint64_t* mask);
    void (*copy_values)(const ColumnData<float>& column, std::size_t first, std::size_t count,
                        float* to);

    // Masks. `list_rows` may write `max_width` entries past the rows that it returns.
    Tally (*keep_layers)(const LayerBits& bits, const ColumnData<std::uint32_t>& layers,
                         const Chunk& chunk, std::uint64_t occupied);
    Tally (*keep_heights)(Heights heights, const ColumnData<float>& z,
                          const ColumnData<float>& height, const Chunk& chunk,
                          std::uint64_t occupied);
    std::size_t (*count_bits)(const std::uint64_t* mask, std::size_t words);
    std::size_t (*list_rows)(const Chunk& chunk, Tally tally, std::uint64_t words,
                             std::uint32_t* rows);

    // Index. `list_blocks` needs room for each record of its blocks, and `max_width` more.
    void (*test_blocks[kind_count])(const ShapeData& shape, const Records& records,
                                    bool centers_only, Candidates& list);
    std::size_t (*list_blocks)(const Candidates& list, const std::uint32_t* rows,
                               std::uint32_t* to);
    void (*find_chords)(const Axis& x, const Cuts& cuts, Chords& chords);
    Box (*box_around)(const float* x, const float* y, std::size_t count);
    Coverage (*assign_cells)(const GridMap& grid, const Run& run, std::uint32_t* cells);
    void (*find_cells)(const GridMap& grid, const Run& run, std::uint32_t* cells);
    std::size_t (*keep_marked)(const Run& run, std::uint32_t first_row, const std::uint32_t* cells,
                               const std::uint8_t* marks, const Records& to);
    void (*scatter)(const Run& run, const std::uint32_t* rows, std::uint32_t first_row,
                    std::uint32_t* buckets, std::uint32_t* next, Record* to);
    void (*unzip)(const Record* from, std::size_t count, const Records& to);

    // Batches. Shapes with corners have no loops. Packing may write `max_width` entries too many.
    std::uint64_t (*place_queries)(Kind kind, Queries& queries);
    std::uint64_t (*find_bad_heights)(const Queries& queries);
    void (*bound_queries[kind_count])(Queries& queries);
    std::uint64_t (*find_windows)(const Queries& queries, const Grid* grids, std::uint32_t grid,
                                  bool centers_only, const Window* only, Windows& windows);
    std::uint64_t (*find_runs)(const Queries& queries, const Windows& windows,
                               const std::uint32_t* root_starts, Runs& runs);
    std::uint32_t (*list_items)(const Runs& runs, std::uint32_t query, std::uint32_t end,
                                Items& items);
    void (*cut_run)(std::uint32_t first, std::uint32_t count, std::uint32_t query, Items& items);
    TestItems test_shapes[kind_count];
    TestItems test_discs;
    std::size_t (*filter_items)(const Queries& queries, const Targets& targets, Items& items);
    void (*pack_hits)(ItemSpan items, const std::uint32_t* rows, std::uint32_t* to,
                      std::size_t count, std::uint32_t* ends);
    std::size_t (*pack_pairs)(ItemSpan items, const std::uint32_t* rows,
                              const std::uint32_t* own_rows, std::uint32_t* owns,
                              std::uint32_t* others);
    void (*pack_finds)(ItemSpan items, const std::uint32_t* places, Finds& finds);
    void (*pack_neighbors)(ItemSpan items, const Queries& queries, const Records& records,
                           Finds& finds);
    void (*rank_finds)(Finds& finds);

    // Volumes.
    std::uint64_t (*test_bodies)(const ShapeData& shape, const Bodies& bodies, std::size_t count);
    void (*keep_in_volumes)(Kind kind, const Queries& queries, const Targets& targets,
                            Items& items);

    // Shots.
    void (*aim_paths)(Paths& paths);
    void (*find_impacts)(const Strikes& strikes, ImpactArrays to);

    // Pairs.
    void (*find_pushes)(Contacts& contacts);

    // Walls.
    void (*find_walls)(const WallTree& tree, WallSearch& search);
    bool (*is_blocked)(const WallTree& tree, Vec2 from, Vec2 to, const Climb* climb);
    std::uint64_t (*clear_lines)(const WallTree& tree, const Fan& fan, std::uint64_t lines);
    std::uint64_t (*blocked_lines)(const WallTree& tree, const SightLines& lines);
    std::uint64_t (*shade_fans)(const WallTree& tree, SmallFan* fans, std::size_t count,
                                bool has_z);
    void (*list_walls)(const WallTree& tree, const WallPath* paths, std::size_t count,
                       PathWalls* found);
};

namespace {

// Returns the widest backend for which `count` rows fill a vector.
inline const Kernels& for_rows(const Kernels& widest, std::size_t count) {
    HITMASK_ASSERT(count != 0);
    const Kernels* kernels = &widest;
    while (count < kernels->width) [[unlikely]]
        kernels = kernels->narrower;
    return *kernels;
}

// Cuts the rows from `first` to `end` into parts that are whole vectors, of ever narrower backends,
// and calls `work(kernels, first, count)` for each.
template <class Work>
void in_whole_vectors(const Kernels& widest, std::size_t first, std::size_t end, Work work) {
    while (first != end) {
        const Kernels& kernels = for_rows(widest, end - first);
        const std::size_t count = (end - first) & (0 - kernels.width);
        work(kernels, first, count);
        first += count;
    }
}

inline const ScanLoops& loops_for(const Kernels& kernels, const Discs& discs, std::size_t count) {
    return for_rows(kernels, count).scan[static_cast<std::size_t>(discs.loader)];
}

}  // namespace
}  // namespace hitmask::detail
