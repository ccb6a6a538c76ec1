#include "query/arrays.hpp"

#include <cstdint>

#include "base/assert.hpp"

namespace hitmask::detail {
namespace {

// With so many rows copied at a time, wide structs are still in the cache for their next member.
constexpr std::size_t rows_in_cache = 256;

}  // namespace

DiscCopier::DiscCopier(const Kernels& kernels, const Columns& columns, std::size_t rows)
    : kernels_(kernels), columns_(columns), rows_(rows) {
    const Source<float>& x = columns[0];
    if (x.encoding != Encoding::plain || x.stride <= sizeof(float)) return;
    // The quad starts at whichever column leaves the most of them inside it.
    std::size_t most = 1;
    for (const Source<float>& start : columns) {
        std::array<std::size_t, column_count> places = {};
        for (std::size_t i = 0; i < column_count; ++i) {
            const std::uintptr_t bytes = reinterpret_cast<std::uintptr_t>(columns[i].first) -
                                         reinterpret_cast<std::uintptr_t>(start.first);
            const std::size_t place = std::min<std::size_t>(bytes / sizeof(float), apart);
            const bool is_alike = columns[i].encoding == x.encoding && columns[i].stride == x.stride;
            const bool is_taken = std::count(places.data(), places.data() + i, place) != 0;
            places[i] = is_alike && !is_taken ? place : apart;
        }
        const std::size_t inside = column_count - static_cast<std::size_t>(std::ranges::count(places, apart));
        if (inside <= most || std::ranges::count(places, 0U) == 0) continue;
        most = inside;
        quad_ = start.first;
        places_ = places;
        if (inside == column_count) return;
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
        for (std::size_t i = 0; i < column_count; ++i) {
            const std::size_t start = places_[i] == apart ? 0 : unpacked;
            if (to[i] == nullptr) continue;
            copy_rows(kernels_, columns_[i], row + start, rows - start, to[i] + done + start);
        }
    }
}

}  // namespace hitmask::detail
