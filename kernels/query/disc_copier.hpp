// Copies the x, y and radius of a table to plain arrays.
#pragma once

#include <hitmask/entities.hpp>

#include <array>
#include <cstddef>

#include "base/arguments.hpp"
#include "loops/kernels.hpp"
#include "query/source.hpp"

namespace hitmask::detail {

using DiscColumns = std::array<Source<float>, 3>;

inline DiscColumns discs_of(const Entities& entities, bool centers_only) {
    static constexpr float point = 0;
    return {source_of(entities.x), source_of(entities.y),
            centers_only ? source_at<float>(&point, 0) : source_of(entities.radius)};
}

inline bool is_good_disc(const DiscColumns& discs, std::size_t row) {
    const auto& [x, y, radius] = discs;
    return is_finite(x[row]) && is_finite(y[row]) && is_good_size(radius[row], max_magnitude_bits);
}

// Members of a struct that lie within one quad, four floats wide, take one pass.
class DiscCopier {
public:
    using Arrays = std::array<float*, 3>;

    DiscCopier(const Kernels& kernels, const Entities& entities, bool centers_only = false)
        : DiscCopier(kernels, discs_of(entities, centers_only), row_count(entities)) {}
    DiscCopier(const Kernels& kernels, const DiscColumns& columns, std::size_t rows);

    const DiscColumns& columns() const { return columns_; }

    // An array or a uniform column may be left out, with a null in `to`.
    void copy(std::size_t first, std::size_t count, const Arrays& to) const;

    // A column that is an array is used where it lies, and any other is copied.
    Run as_arrays(std::size_t first, std::size_t count, Arrays to) const;
    Run as_arrays(const Arrays& to) const { return as_arrays(0, rows_, to); }

private:
    static constexpr std::size_t apart = 4;

    // Whole vectors of the columns in the quad.
    void unpack(std::size_t first, std::size_t count, const Arrays& to) const;

    const Kernels& kernels_;
    const DiscColumns columns_;
    const std::size_t rows_;
    const std::byte* quad_ = nullptr;  // In the first struct; null unless x shares one.
    std::array<std::size_t, 3> places_ = {apart, apart, apart};  // In floats from its start.
};

}  // namespace hitmask::detail
