// The plain data that the loops over a table's rows take and give.
#pragma once

#include <hitmask/detail/column_data.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "base/compiler.hpp"
#include "base/panel.hpp"
#include "lanes/lanes.hpp"

namespace hitmask::detail {

// The layouts that `load.hpp` has a loader for. A name lists a struct's members from x on: `xz` has
// another member between x and y, as in a Y-up game, and `xy_r` one between y and the radius. `any`
// could read them all; each group names the benchmark case that it speeds up.
enum class Loader : std::uint8_t {
    // Floats with nothing between them. The first two have an array of radii, or one for all.
    // `scan/sector/16384/0.05%/struct_xy`
    arrays,
    packed_xy,
    packed_xyr,
    // Structs of any size, with one radius for all. `ecs/`
    xy,
    xz,
    // Structs whose radius comes with the same load. `structs/`
    xyr,
    xy_r,
    xz_r,
    // Structs whose radius may be any column of floats. `scan/sector/16384/0.05%/struct_xyz`
    xy_radii,
    xz_radii,
    // Structs that are converted, whose radius may be any column at all. `ecs/sector/1024/`
    integer_xy,
    integer_xz,
    double_xy,
    // Each column by itself, whatever it holds.
    any,
};
inline constexpr std::size_t loader_count = static_cast<std::size_t>(Loader::any) + 1;

// The columns that a lane test reads, in any layout.
struct Discs {
    const ColumnData<float>& x;
    const ColumnData<float>& y;
    const ColumnData<float>& radius;
    Loader loader;
};

// Rows whose columns are plain arrays, as the index is built from.
struct Run {
    const float* x;
    const float* y;
    const float* radius;
    std::size_t count;
};

// Room for a copy of such rows.
struct DiscArrays {
    float* x;
    float* y;
    float* radius;
};

// A table is scanned a chunk at a time. A chunk's mask has as many words as a Tally has bits.
inline constexpr std::size_t chunk_words = 64;
inline constexpr std::size_t chunk_rows = chunk_words * word_rows;

// What a chunk's mask holds.
struct Tally {
    std::size_t hits;
    std::uint64_t occupied;  // Bit w is set if word w is not zero.
};

// Up to `chunk_rows` consecutive rows, and a bit for each.
struct Chunk {
    std::size_t first;
    std::size_t count;
    std::uint64_t* mask;
};

// What rows are culled by: a square along the world's axes, or an endless slab. Either holds all of
// a shape, with room for the accuracy band.
struct Bounds {
    float x, y;            // The center.
    float half_size;       // Half the side, or half the width.
    float axis_x, axis_y;  // A unit vector along a slab.
    // Culling gives up once more than so many of each 256 rows are inside.
    std::uint32_t most_inside;
};

// The `hits` of a Tally, where culling or skipping gave up.
inline constexpr std::size_t too_many = SIZE_MAX;

// The part of a filter that tests layers.
struct LayerBits {
    const std::uint32_t* any_of;  // Null passes every row.
    std::uint32_t none_of, all_of;
};

// Up to a word of rows, for the test of a volume. It reads whole vectors, so the entries past the
// last row must be harmless.
struct alignas(cache_line) Bodies {
    float x[word_rows], y[word_rows], z[word_rows], radius[word_rows], height[word_rows];
};

namespace {

inline void add_word(Tally& tally, std::size_t index, std::uint64_t word) {
    tally.hits += count_ones(word);
    tally.occupied |= std::uint64_t{word != 0} << index;
}

template <class T>
bool is_array(const ColumnData<T>& column) {
    return column.stride == sizeof(T) && column.layout <= Layout::strided;
}

// The column must be in memory.
template <class Stored, class T>
const Stored* address_of(const ColumnData<T>& column, std::size_t row) {
    return reinterpret_cast<const Stored*>(static_cast<const std::byte*>(column.first) +
                                           row * column.stride);
}

// The column has been checked. A missing one reads as zeros.
template <class T>
T value_at(const ColumnData<T>& column, std::size_t row) {
    if (column.layout == Layout::range || column.layout == Layout::strided) [[likely]]
        return *address_of<T>(column, row);
    if constexpr (std::is_same_v<T, float>) {
        if (column.layout == Layout::doubles)
            return static_cast<T>(*address_of<double>(column, row) - column.origin);
        if (column.layout == Layout::integers)
            return static_cast<T>(*address_of<std::int32_t>(column, row) - column.origin);
    }
    return column.value;
}

}  // namespace
}  // namespace hitmask::detail
