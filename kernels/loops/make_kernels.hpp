// Fills a table with the loops for one instruction set.
#pragma once

#include "lanes/lanes.hpp"
#include "loops/assign_cells.hpp"
#include "loops/blocks.hpp"
#include "loops/chords.hpp"
#include "loops/filters.hpp"
#include "loops/find_walls.hpp"
#include "loops/gather.hpp"
#include "loops/kernels.hpp"
#include "loops/list_rows.hpp"
#include "loops/near_path.hpp"
#include "loops/shadows.hpp"
#include "loops/sieve.hpp"
#include "loops/skim.hpp"
#include "loops/test_rows.hpp"
#include "loops/unpack.hpp"
#include "shapes/all.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L, Packing P>
constexpr void add_table_loops(Kernels& kernels) {
    TableLoops& loops = kernels.in_place[static_cast<std::size_t>(P)];
    loops.in_circle.each_radius = skim<L, InCircle<L>, P, false>;
    loops.in_circle.one_radius = skim<L, InCircle<L>, P, true>;
    loops.in_square.each_radius = skim<L, InSquare<L>, P, false>;
    loops.in_square.one_radius = skim<L, InSquare<L>, P, true>;
    loops.copy = copy_table<L, P>;
}

// The handicap comes off each shape's `sieve_share`, where the sieve gains less than with AVX2.
template <Lanes L>
consteval Kernels make_kernels(const Kernels* narrower, unsigned sieve_handicap = 0) {
    Kernels kernels = {};
    kernels.width = L::width;
    kernels.narrower = narrower;
    for (std::size_t i = 0; i < kind_count; ++i) {
        visit_kind(static_cast<Kind>(i), [&]<class Shape>(Shape) {
            kernels.sieve_share[i] =
                Shape::sieve_share > sieve_handicap ? Shape::sieve_share - sieve_handicap : 0;
            kernels.test[i] = test_rows<L, Shape>;
            kernels.test_blocks[i] = test_blocks<L, Shape>;
        });
    }
    add_table_loops<L, Packing::arrays>(kernels);
    add_table_loops<L, Packing::xy>(kernels);
    add_table_loops<L, Packing::xz>(kernels);
    kernels.sieve_square = sieve<L, false>;
    kernels.sieve_beam = sieve<L, true>;
    kernels.near_path = near_path<L>;
    kernels.in_layers = in_layers<L>;
    kernels.in_band = in_band<L>;
    kernels.unpack = unpack<L>;
    kernels.unpack_doubles = unpack_doubles<L>;
    kernels.gather = gather<L>;
    kernels.count_bits = count_bits;
    kernels.list_rows = list_rows<L>;
    kernels.list_blocks = list_blocks<L>;
    kernels.find_chords = find_chords<L>;
    kernels.box_around = box_around<L>;
    kernels.assign_cells = assign_cells<L>;
    kernels.find_cells = find_cells<L>;
    kernels.unzip = unzip<L>;
    kernels.find_walls = find_walls<L>;
    kernels.is_blocked = is_blocked<L>;
    kernels.clear_lines = clear_lines<L>;
    return kernels;
}

}  // namespace
}  // namespace hitmask::detail
