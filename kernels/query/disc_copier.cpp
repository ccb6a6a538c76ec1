#include "query/disc_copier.hpp"

#include <algorithm>
#include <cstdint>

#include "base/assert.hpp"
#include "query/arrays.hpp"

namespace hitmask::detail {
namespace {

// With so many rows copied at a time, wide structs are still in the cache for their next member.
constexpr std::size_t rows_in_cache = 256;

std::intptr_t floats_between(const Source<float>& from, const Source<float>& to) {
    const std::uintptr_t bytes =
        reinterpret_cast<std::uintptr_t>(to.first) - reinterpret_cast<std::uintptr_t>(from.first);
    return static_cast<std::intptr_t>(bytes) / std::intptr_t{sizeof(float)};
}

}  // namespace

DiscCopier::DiscCopier(const Kernels& kernels, const DiscColumns& columns, std::size_t rows)
    : kernels_(kernels), columns_(columns), rows_(rows) {
    const Source<float>& x = columns_[0];
    if (x.stride <= sizeof(float)) return;
    const auto room =
        static_cast<std::intptr_t>(std::min<std::size_t>(x.stride / sizeof(float), 4));
    const std::intptr_t size = x.encoding == Encoding::doubles ? 2 : 1;

    // Each column joins x and those before it, if it overlaps none and the quad can hold them all.
    std::array<std::intptr_t, 3> offsets = {};
    std::array<bool, 3> joins = {true};
    std::intptr_t low = 0;
    std::intptr_t high = 0;
    for (std::size_t i = 1; i < columns_.size(); ++i) {
        const std::intptr_t offset = floats_between(x, columns_[i]);
        joins[i] = columns_[i].encoding == x.encoding && columns_[i].stride == x.stride &&
                   offset % size == 0 && offset != low && offset != high &&
                   std::max(high, offset) - std::min(low, offset) + size <= room;
        if (!joins[i]) continue;
        offsets[i] = offset;
        low = std::min(low, offset);
        high = std::max(high, offset);
    }
    if (low == high) return;
    quad_ = x.first + low * std::intptr_t{sizeof(float)};
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        if (joins[i]) places_[i] = static_cast<std::size_t>(offsets[i] - low);
    }
}

void DiscCopier::copy(std::size_t first, std::size_t count, const Arrays& to) const {
    HITMASK_ASSERT(first + count <= rows_);
    // Where the quad is the only pass over the structs, nothing need stay in the cache.
    const auto takes_a_pass = [&](std::size_t i) {
        return places_[i] == apart && columns_[i].stride > sizeof(double);
    };
    const std::size_t step = takes_a_pass(1) || takes_a_pass(2) ? rows_in_cache : count;
    for (std::size_t done = 0; done < count; done += step) {
        const std::size_t row = first + done;
        const std::size_t rows = std::min(step, count - done);
        Arrays part = to;
        for (float*& array : part) array += array != nullptr ? done : 0;

        // The last row's quad could reach past the last value.
        const std::size_t unpacked =
            quad_ == nullptr ? 0 : in_whole_vectors(kernels_, std::min(rows, rows_ - row - 1));
        if (unpacked != 0) unpack(row, unpacked, part);
        // What is left of those columns steps back to fill a vector.
        const std::size_t rest =
            unpacked == 0 || unpacked == rows ? unpacked : rows - kernels_.width;
        for (std::size_t i = 0; i < part.size(); ++i) {
            const std::size_t start = places_[i] == apart ? 0 : rest;
            if (part[i] != nullptr)
                copy_rows(kernels_, columns_[i], row + start, rows - start, part[i] + start);
        }
    }
}

Run DiscCopier::as_arrays(std::size_t first, std::size_t count, Arrays to) const {
    const auto array = [&](std::size_t i) -> const float* {
        if (!columns_[i].is_packed()) return to[i];
        to[i] = nullptr;
        return columns_[i].at(first);
    };
    const Run discs = {array(0), array(1), array(2), count};
    if (to != Arrays{}) copy(first, count, to);
    return discs;
}

void DiscCopier::unpack(std::size_t first, std::size_t count, const Arrays& to) const {
    const Source<float>& x = columns_[0];
    Unpacking job = {quad_ + first * x.stride, x.stride, {}};
    double origins[4] = {};
    for (std::size_t i = 0; i < to.size(); ++i) {
        if (places_[i] == apart) continue;
        job.members[places_[i]] = to[i];
        origins[places_[i]] = columns_[i].origin;
    }
    if (x.encoding == Encoding::doubles) {
        kernels_.unpack_doubles(job, origins[0], origins[2], count);
        return;
    }
    kernels_.unpack(job, count);
    if (x.encoding != Encoding::integers) return;
    // The integers have been copied as they are, and are converted where they now lie.
    for (std::size_t place = 0; place < apart; ++place) {
        float* const array = job.members[place];
        if (array == nullptr) continue;
        kernels_.gather(
            {reinterpret_cast<const std::byte*>(array), sizeof(float), x.encoding, origins[place]},
            0, count, array);
    }
}

}  // namespace hitmask::detail
