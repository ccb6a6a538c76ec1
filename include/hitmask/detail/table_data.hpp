// Not part of the API: rows that the loops read where they lie. Plain data, for every backend.
#pragma once

#include <cstddef>
#include <cstdint>

namespace hitmask::detail {

// For structs, the value is the number of floats from x to y.
enum class Packing : std::uint8_t {
    arrays = 0,
    xy = 1,  // Structs of any size, with y next to x.
    xz = 2,  // Likewise with a float between them, as a Y-up game has.
};
inline constexpr std::size_t packing_count = 3;

struct Table {
    const std::byte* x;
    const std::byte* y;
    std::size_t stride;
    const std::byte* radius;
    std::size_t radius_stride;  // Zero if all rows have `one_radius`.
    std::size_t count;
    std::uint32_t one_radius;  // The bits of a float, and of a good radius.
    Packing packing;
};

// The longest tables that are tested with no set-up: with one radius for all, and otherwise.
inline constexpr std::size_t short_rows = 1024;
inline constexpr std::size_t very_short_rows = 256;

}  // namespace hitmask::detail
