#include "casts/cull.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <numbers>

#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "base/pieces.hpp"
#include "base/tuning.hpp"
#include "index/build.hpp"
#include "query/columns.hpp"

namespace hitmask::detail {
namespace {

// Marks are written a 64-bit word at a time, which may reach past the last cell.
constexpr std::size_t marks_per_word = 8;

std::uint32_t cell_count_for(std::size_t boxes) {
    return static_cast<std::uint32_t>(std::bit_ceil(std::clamp<std::size_t>(boxes, 16, 512) * 512));
}

// Leaves an unmarked line on each side, into which all positions beyond the range are clamped.
Axis axis_around(float low, float high, double cell) {
    return {static_cast<float>(low - 2 * cell), static_cast<float>(high + 2 * cell),
            static_cast<float>(1 / cell)};
}

GridMap map_for(std::span<const Box> boxes, float radius_limit) {
    Box all = boxes.front();
    double squares = 0;
    for (const Box& box : boxes) {
        all = joined(all, box);
        const double side = std::max(box.max.x - box.min.x, box.max.y - box.min.y);
        squares += side * side;
    }
    // Sizing cells by the root mean square bounds the number of marks, however the boxes differ.
    const double typical = std::sqrt(squares / static_cast<double>(boxes.size()));
    const double extent = std::max(all.max.x - all.min.x, all.max.y - all.min.y);
    const double cell = std::max({typical / tuning::cells_per_box, extent * 0x1p-22, 1e-20});
    const std::uint32_t count = cell_count_for(boxes.size());
    // Multiples of the golden ratio spread most evenly, so strips seldom collide in the hash.
    return {.x = axis_around(all.min.x, all.max.x, cell),
            .y = axis_around(all.min.y, all.max.y, cell),
            .pitch = static_cast<std::uint32_t>(count / std::numbers::phi) | 1,
            .cell_count = count,
            .wrap_mask = count - 1,
            .radius_limit = radius_limit};
}

}  // namespace

std::size_t CullGrid::marks_for(std::size_t boxes) {
    return cell_count_for(boxes) + marks_per_word;
}

CullGrid::CullGrid(std::span<const Box> boxes, float radius_limit, std::uint8_t* marks)
    : map_(map_for(boxes, radius_limit)), marks_(marks) {
    std::fill_n(marks_, marks_for(boxes.size()), 0);
    for (const Box& box : boxes) mark(box);
    std::uint8_t* const past_end = marks_ + map_.cell_count;
    for (std::size_t i = 0; i < marks_per_word; ++i) marks_[i] |= past_end[i];
    past_end[0] = 1;  // The cell of the oversized rows, which are always kept.
    past_end[1] = 0;  // The cell of the tombstones, which never are.
}

void CullGrid::mark(const Box& box) {
    static constexpr std::array<std::uint8_t, 2 * marks_per_word> ones = {1, 1, 1, 1, 1, 1, 1, 1};
    const auto [columns, strips] = window_under(box, map_);
    for (std::uint32_t column = columns.first; column <= columns.last; column += marks_per_word) {
        const std::size_t count = std::min<std::size_t>(columns.last - column + 1, marks_per_word);
        const auto added = read<std::uint64_t>(&ones[marks_per_word - count]);
        for (std::uint32_t strip = strips.first; strip <= strips.last; ++strip) {
            std::uint8_t* const at = marks_ + ((strip * map_.pitch + column) & map_.wrap_mask);
            const std::uint64_t word = read<std::uint64_t>(at) | added;
            std::memcpy(at, &word, sizeof word);
        }
    }
}

std::size_t CullGrid::count_kept(std::span<const Record> records) const {
    std::size_t kept = 0;
    for (const Record& record : records) {
        kept +=
            record.radius > map_.radius_limit ? 1U : marks_[cell_at({record.x, record.y}, map_)];
    }
    return kept;
}

// Writes the kept rows from index `first` on. That never overtakes the reads, so it works in place.
std::size_t CullGrid::cull_piece(const Kernels& kernels, const Run& discs, std::size_t first,
                                 std::size_t end, const Records& to) const {
    std::size_t next = first;
    for (std::size_t start = first; start < end; start += tuning::rows_in_cache) {
        const std::size_t past = std::min(start + tuning::rows_in_cache, end);
        in_whole_vectors(
            kernels, start, past, [&](const Kernels& loops, std::size_t at, std::size_t count) {
                const Run run = part_of(discs, at, count);
                std::uint32_t cells[tuning::rows_in_cache];
                loops.find_cells(map_, run, cells);
                next +=
                    loops.keep_marked(run, static_cast<std::uint32_t>(at), cells, marks_,
                                      {to.x + next, to.y + next, to.radius + next, to.row + next});
            });
    }
    return next - first;
}

Unsorted CullGrid::cull(const Kernels& kernels, const Run& discs, const Records& to,
                        const ParallelFor& parallel) const {
    const Pieces pieces(parallel, discs.count, 4 * tuning::piece_rows);
    std::array<std::size_t, max_pieces> kept;
    pieces.run([&](std::size_t piece, std::size_t first, std::size_t end) {
        kept[piece] = cull_piece(kernels, discs, first, end, to);
    });
    std::size_t count = kept[0];
    for (std::size_t piece = 1; piece < pieces.count(); ++piece) {
        const auto close_gap = [&](auto* member) {
            std::memmove(member + count, member + pieces.start(piece),
                         kept[piece] * sizeof *member);
        };
        close_gap(to.x);
        close_gap(to.y);
        close_gap(to.radius);
        close_gap(to.row);
        count += kept[piece];
    }
    return rows_in(to, {0, static_cast<std::uint32_t>(count)});
}

}  // namespace hitmask::detail
