// Makes plain arrays of columns of any layout.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "loops/kernels.hpp"
#include "query/source.hpp"

namespace hitmask::detail {

// Copies `count` rows from `first`.
template <class T>
void copy_rows(const Kernels& kernels, const Source<T>& column, std::size_t first,
               std::size_t count, T* to) {
    static_assert(sizeof(T) == sizeof(float));
    if (count == 0) return;
    if (column.stride == 0) {
        std::fill_n(to, count, column[0]);
    } else {
        for_rows(kernels, count).gather(column, first, count, reinterpret_cast<float*>(to));
    }
}

// Those rows where they lie, or else in `scratch`.
template <class T>
const T* as_array(const Kernels& kernels, const Source<T>& column, std::size_t first,
                  std::size_t count, T* scratch) {
    if (column.is_packed()) return column.at(first);
    copy_rows(kernels, column, first, count, scratch);
    return scratch;
}

// Copies the x, y and radius of a table. Members that lie together in a struct take one pass.
class DiscCopier {
public:
    static constexpr std::size_t column_count = 3;
    using Columns = std::array<Source<float>, column_count>;
    using Arrays = std::array<float*, column_count>;  // Null for a column that is not wanted.

    DiscCopier(const Kernels& kernels, const Entities& entities, bool centers_only = false);

    const Columns& columns() const { return columns_; }

    void copy(std::size_t first, std::size_t count, const Arrays& to) const;

private:
    static constexpr std::size_t apart = 4;

    const Kernels& kernels_;
    const Columns columns_;
    const std::size_t rows_;
    const std::byte* quad_ = nullptr;  // Four floats of the first struct, which hold x and more.
    std::array<std::size_t, column_count> places_ = {apart, apart, apart};  // Within those.
};

inline DiscCopier::Columns discs_of(const Entities& entities, bool centers_only) {
    static constexpr float point = 0;
    return {source_of(entities.x), source_of(entities.y),
            centers_only ? source_at<float>(&point, 0) : source_of(entities.radius)};
}

inline Table table_of(const Run& run) {
    const auto bytes = [](const float* array) { return reinterpret_cast<const std::byte*>(array); };
    return {.x = bytes(run.x),
            .y = bytes(run.y),
            .stride = sizeof(float),
            .radius = bytes(run.radius),
            .radius_stride = sizeof(float),
            .count = run.count,
            .one_radius = 0,
            .packing = Packing::arrays};
}

}  // namespace hitmask::detail
