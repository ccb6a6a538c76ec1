#include "query/arrays.hpp"

#include <cstdint>

#include "base/assert.hpp"

namespace hitmask::detail {
namespace {

// With so many rows copied at a time, wide structs are still in the cache for their next member.
constexpr std::size_t rows_in_cache = 256;

std::uintptr_t address_of(const Source<float>& column) {
    return reinterpret_cast<std::uintptr_t>(column.first);
}

}  // namespace

DiscCopier::DiscCopier(const Kernels& kernels, const Entities& entities, bool centers_only)
    : kernels_(kernels), columns_(discs_of(entities, centers_only)), rows_(row_count(entities)) {
    const Source<float>& x = columns_[0];
    if (x.stride <= sizeof(float)) return;
    // Each column joins x and those before it, if one quad can still hold them all.
    std::array<std::intptr_t, column_count> offsets = {};
    std::array<bool, column_count> joins = {};
    std::intptr_t low = 0;
    std::intptr_t high = 0;
    for (std::size_t i = 0; i < column_count; ++i) {
        const auto offset = static_cast<std::intptr_t>(address_of(columns_[i]) - address_of(x)) / 4;
        const bool is_new = std::count(offsets.data(), offsets.data() + i, offset) == 0;
        joins[i] = columns_[i].encoding == Encoding::plain && columns_[i].stride == x.stride &&
                   is_new && offset > high - 4 && offset < low + 4;
        if (!joins[i]) continue;
        offsets[i] = offset;
        low = std::min(low, offset);
        high = std::max(high, offset);
    }
    if (!joins[0] || low == high) return;
    quad_ = x.first + low * 4;
    for (std::size_t i = 0; i < column_count; ++i) {
        if (joins[i]) places_[i] = static_cast<std::size_t>(offsets[i] - low);
    }
}

void DiscCopier::copy(std::size_t first, std::size_t count, const Arrays& to) const {
    HITMASK_ASSERT(first + count <= rows_);
    const std::size_t stride = columns_[0].stride;
    for (std::size_t done = 0; done < count; done += rows_in_cache) {
        const std::size_t row = first + done;
        const std::size_t rows = std::min(rows_in_cache, count - done);
        // The last row's quad could reach past the last value.
        const std::size_t unpacked =
            quad_ == nullptr ? 0 : in_whole_vectors(kernels_, std::min(rows, rows_ - row - 1));
        Unpacking job = {unpacked == 0 ? nullptr : quad_ + row * stride, stride, {}};
        for (std::size_t i = 0; i < column_count; ++i) {
            if (to[i] != nullptr && places_[i] != apart) job.members[places_[i]] = to[i] + done;
        }
        if (unpacked != 0) kernels_.unpack(job, unpacked);
        // What is left steps back to fill a vector.
        const std::size_t rest =
            unpacked == 0 || unpacked == rows ? unpacked : rows - kernels_.width;
        for (std::size_t i = 0; i < column_count; ++i) {
            const std::size_t start = places_[i] == apart ? 0 : rest;
            if (to[i] == nullptr) continue;
            copy_rows(kernels_, columns_[i], row + start, rows - start, to[i] + done + start);
        }
    }
}

}  // namespace hitmask::detail
