#include "query/stage.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/assert.hpp"

namespace hitmask::detail {
namespace {

// Whether the backends have shuffles for a struct of this size.
bool is_small_struct(std::size_t stride) { return stride >= 8 && stride <= 16; }

std::uintptr_t address_of(Source<float> column) {
    return reinterpret_cast<std::uintptr_t>(column.first);
}

void copy_members(const Kernels& kernels, Source<float> lowest,
                  const std::array<float*, 4>& members, std::size_t rows, std::size_t first,
                  std::size_t count) {
    HITMASK_ASSERT(first < rows);
    std::size_t done = 0;
    if (is_small_struct(lowest.stride)) {
        // A whole struct in the last row could reach past the last element.
        done = kernels.unpack({lowest.first + first * lowest.stride,
                               lowest.stride / sizeof(float),
                               {members[0], members[1], members[2], members[3]}},
                              std::min(count, rows - first - 1));
    }
    if (done == count) return;
    for (std::size_t i = 0; i < members.size(); ++i) {
        float* const to = members[i];
        if (to == nullptr) continue;
        // As bytes: `layers` comes this way too.
        for (std::size_t row = done; row < count; ++row) {
            std::memcpy(to + row, lowest.at(first + row) + i, sizeof(float));
        }
    }
}

}  // namespace

void copy_rows(const Kernels& kernels, Source<float> column, std::size_t rows, std::size_t first,
               std::size_t count, float* to) {
    HITMASK_ASSERT(first + count <= rows);
    if (count == 0) return;
    if (column.is_packed()) {
        std::memcpy(to, column.at(first), count * sizeof(float));
    } else {
        copy_members(kernels, column, {to}, rows, first, count);
    }
}

Stage::Stage(const Kernels& kernels, const Discs& discs) : kernels_(kernels), discs_(discs) {
    if (discs.count == 0) return;
    if (!discs.x.is_packed()) plan_copy(discs.x, x_);
    if (!discs.y.is_packed()) plan_copy(discs.y, y_);
    if (discs.radius.stride == 0) {
        std::fill_n(radius_, std::min(capacity, discs.count), discs.radius[0]);
    } else if (!discs.radius.is_packed()) {
        plan_copy(discs.radius, radius_);
    }
}

void Stage::plan_copy(Source<float> column, float* to) {
    const std::size_t floats = column.stride / sizeof(float);
    for (Copy& copy : std::span(copies_).first(copy_count_)) {
        if (!is_small_struct(column.stride) || copy.lowest.stride != column.stride) continue;
        const std::size_t above = (address_of(column) - address_of(copy.lowest)) / sizeof(float);
        const std::size_t below = (address_of(copy.lowest) - address_of(column)) / sizeof(float);
        if (above < floats && copy.members[above] == nullptr) {
            copy.members[above] = to;
            return;
        }
        const auto unused = [](const float* member) { return member == nullptr; };
        if (below < floats &&
            std::ranges::all_of(std::span(copy.members).subspan(floats - below), unused) &&
            below != 0) {
            std::shift_right(copy.members.begin(), copy.members.end(),
                             static_cast<std::ptrdiff_t>(below));
            std::fill_n(copy.members.begin(), below, nullptr);
            copy.lowest = column;
            copy.members[0] = to;
            return;
        }
    }
    copies_[copy_count_++] = {column, {to}};
}

Run Stage::load(std::size_t first, std::size_t count) {
    HITMASK_ASSERT(count <= longest_run() && first + count <= discs_.count);
    for (const Copy& copy : std::span(copies_).first(copy_count_)) {
        copy_members(kernels_, copy.lowest, copy.members, discs_.count, first, count);
    }
    const auto array = [&](Source<float> column, const float* staged) {
        return column.is_packed() ? column.at(first) : staged;
    };
    return {array(discs_.x, x_), array(discs_.y, y_), array(discs_.radius, radius_), count};
}

}  // namespace hitmask::detail
