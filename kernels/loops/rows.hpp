// The plain data that the loops over a table's rows take and give.
#pragma once

#include <hitmask/detail/column_data.hpp>
#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "lanes/lanes.hpp"

namespace hitmask::detail {

// The ways in which a vector of discs comes out of memory: see `load.hpp`. In those named `xy`, y
// is the member after x. In those named `xz`, one member lies between them, as in a Y-up game.
enum class Loader : std::uint8_t {
    arrays,      // The radius is an array too, or one for all.
    packed_xy,   // Structs of just x and y; likewise.
    packed_xyr,  // Structs of just x, y and the radius.
    xy,          // Structs of any size, with one radius for all.
    xz,
    xy_radii,  // From here on, the radius may be any column of floats.
    xz_radii,
    integer_xy,
    integer_xz,
    double_xy,
    any,  // Each column by itself, whatever it holds.
};
inline constexpr std::size_t loader_count = static_cast<std::size_t>(Loader::any) + 1;

// The columns that a lane test reads, in any layout.
struct Discs {
    const ColumnData<float>&x, &y, &radius;
    Loader loader;
};

// The same columns as plain arrays.
struct Run {
    const float* x;
    const float* y;
    const float* radius;
    std::size_t count;
};

// Room for a copy of them.
struct DiscArrays {
    float* x;
    float* y;
    float* radius;
};

// A chunk is as many rows as one word can describe the mask of.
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

// What rows are culled by: a square along the world's axes, or an endless band. Either holds all of
// a shape, with room for the accuracy band.
struct Bounds {
    float x, y;            // The center.
    float half_size;       // Half the side, or half the width.
    float axis_x, axis_y;  // A unit vector along a band.
    // Culling gives up once more than so many of each 256 rows are inside.
    std::uint32_t most_inside;
};

// The `hits` of a cull that gave up.
inline constexpr std::size_t too_many = SIZE_MAX;

// The parts of a filter that the loops test.
struct LayerBits {
    const std::uint32_t* any_of;  // Null passes every row.
    std::uint32_t none_of;
};
struct Heights {
    float z_min, z_max;
};

namespace {

template <class T>
bool is_array(const ColumnData<T>& column) {
    return column.stride == sizeof(T) && column.layout <= Layout::strided;
}

// Of a column that is in memory.
template <class Stored, class T>
const Stored* address_of(const ColumnData<T>& column, std::size_t row) {
    return reinterpret_cast<const Stored*>(static_cast<const std::byte*>(column.first) +
                                           row * column.stride);
}

// Of a checked column. A missing one reads as zeros.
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
