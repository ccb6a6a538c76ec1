// Fills a table with the loops for one instruction set.
#pragma once

#include <utility>

#include "base/tuning.hpp"
#include "lanes/lanes.hpp"
#include "loops/bodies.hpp"
#include "loops/find_walls.hpp"
#include "loops/finds.hpp"
#include "loops/impacts.hpp"
#include "loops/index.hpp"
#include "loops/items.hpp"
#include "loops/kernels.hpp"
#include "loops/load.hpp"
#include "loops/placing.hpp"
#include "loops/push.hpp"
#include "loops/scan.hpp"
#include "loops/shadows.hpp"
#include "loops/wall_batch.hpp"
#include "loops/windows.hpp"
#include "shapes/shapes.hpp"

namespace hitmask::detail {
namespace {

// Culling a vector saves the lane test's cost less that of the bounds. Each row that it leaves
// costs its gathering, and its lane of the test.
template <Lanes L>
consteval std::uint32_t cull_share(unsigned test_cost) {
    if (test_cost <= tuning::bounds_cost) return 0;
    const auto row_cost = static_cast<unsigned>(tuning::gather_cost * (L::width + 2)) + test_cost;
    return 256 * (test_cost - tuning::bounds_cost) / row_cost;
}

// The most general loader that reads a layout with the same shuffles.
constexpr Loader general(Loader loader) {
    using enum Loader;
    if (loader == xy || loader == xyr || loader == xy_r) return xy_radii;
    return loader == xz || loader == xz_r ? xz_radii : loader;
}

// The loader that a backend compiles for a layout.
template <Lanes L>
consteval Loader compiled_loader(Loader loader) {
#ifdef HITMASK_SMALL_CODE
    // JavaScript keeps floats in arrays, or interleaved. The scalar loops see at most three rows.
    if (L::width == 1 || loader >= Loader::integer_xy) return Loader::any;
    return loader == Loader::packed_xy || loader == Loader::packed_xyr ? Loader::xy_radii
                                                                       : general(loader);
#else
    // One lane has nothing to shuffle.
    return L::width == 1 && loader != Loader::arrays ? Loader::any : loader;
#endif
}

// Code is spent where it shows. A test as cheap as a circle's gets every loader, and a loop for
// whole words. A costlier test hides the loading, so it shares loaders, and is unrolled only for
// arrays.
template <Lanes L, Loader Given>
consteval ScanLoops make_scan_loops() {
    constexpr Loader cheap = compiled_loader<L>(Given);
    constexpr Loader costly = general(cheap);
    constexpr Unroll for_structs = cheap == Loader::any ? Unroll::none : Unroll::loop;
    constexpr Unroll for_cheap = cheap <= Loader::packed_xyr ? Unroll::all : for_structs;
    constexpr Unroll for_costly = cheap == Loader::arrays ? Unroll::all : Unroll::none;
    ScanLoops loops = {.next_in_reach = next_in_reach<L, cheap>,
                       .in_square = scan_bounds<L, cheap, for_cheap, false>,
                       .in_slab = scan_bounds<L, costly, for_costly, true>,
                       .in_shape = {},
                       .copy = copy_discs<L, cheap>};
    for (std::size_t i = 0; i < kind_count; ++i) {
        visit_kind(static_cast<Kind>(i), [&]<class Shape>(Shape) {
            if constexpr (Shape::cost <= tuning::bounds_cost) {
                loops.in_shape[i] = scan_shape<L, cheap, for_cheap, Shape>;
            } else {
                loops.in_shape[i] = scan_shape<L, costly, for_costly, Shape>;
            }
        });
    }
    return loops;
}

template <Lanes L>
consteval Kernels make_kernels(const Kernels* narrower) {
    Kernels kernels = {};
    kernels.width = L::width;
    kernels.narrower = narrower;
    for (std::size_t i = 0; i < kind_count; ++i) {
        visit_kind(static_cast<Kind>(i), [&]<class Shape>(Shape) {
            kernels.cull_share[i] = cull_share<L>(Shape::cost);
            kernels.test_blocks[i] = test_blocks<L, Shape>;
            if constexpr (!has_corners<Shape>) {
                kernels.bound_queries[i] = bound_queries<L, Shape>;
                kernels.test_shapes[i] = test_shapes<L, Shape>;
            }
        });
    }
    [&]<std::size_t... Loaders>(std::index_sequence<Loaders...>) {
        ((kernels.scan[Loaders] = make_scan_loops<L, static_cast<Loader>(Loaders)>()), ...);
    }(std::make_index_sequence<loader_count>());
    kernels.scan_moving = scan_moving<L>;
    kernels.copy_values = copy_values<L>;
    kernels.keep_layers = keep_layers<L>;
    kernels.keep_heights = keep_heights<L>;
    kernels.count_bits = count_bits;
    kernels.list_rows = list_rows<L>;
    kernels.list_blocks = list_blocks<L>;
    kernels.find_chords = find_chords<L>;
    kernels.box_around = box_around<L>;
    kernels.assign_cells = assign_cells<L>;
    kernels.find_cells = find_cells<L>;
    kernels.keep_marked = keep_marked<L>;
    kernels.scatter = scatter<L>;
    kernels.unzip = unzip<L>;
    kernels.place_queries = place_queries<L>;
    kernels.find_bad_heights = find_bad_heights<L>;
    kernels.find_windows = find_windows<L>;
    kernels.find_runs = find_runs<L>;
    kernels.list_items = list_items<L>;
    kernels.cut_run = cut_run<L>;
    kernels.test_discs = test_discs<L>;
    kernels.filter_items = filter_items<L>;
    kernels.pack_hits = pack_hits<L>;
    kernels.pack_pairs = pack_pairs<L>;
    kernels.pack_finds = pack_finds<L>;
    kernels.pack_neighbors = pack_neighbors<L>;
    kernels.rank_finds = rank_finds<L>;
    kernels.test_bodies = test_bodies<L>;
    kernels.keep_in_volumes = keep_in_volumes<L>;
    kernels.aim_paths = aim_paths<L>;
    kernels.find_impacts = find_impacts<L>;
    kernels.find_pushes = find_pushes<L>;
    kernels.find_walls = find_walls<L>;
    kernels.is_blocked = is_blocked<L>;
    kernels.clear_lines = clear_lines<L>;
    kernels.blocked_lines = blocked_lines<L>;
    kernels.shade_fans = shade_fans<L>;
    kernels.list_walls = list_walls<L>;
    return kernels;
}

}  // namespace
}  // namespace hitmask::detail
