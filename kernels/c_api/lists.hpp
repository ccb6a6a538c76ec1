// The lists of casts and of shots, as the C API holds them and copies them out.
#pragma once

#include <algorithm>
#include <array>

#include "base/heap.hpp"
#include "c_api/convert.hpp"
#include "query/output.hpp"

struct hitmask_hit_lists : hitmask::detail::OnHeap {
    hitmask::HitLists lists;
    // Scratch space for one call.
    hitmask::detail::Buffer<hitmask::Shape> skills;
    hitmask::detail::Buffer<std::uint32_t> skill;
};

namespace hitmask::c_api {

// Many short copies of unpredictable length are slow, so each piece is copied as one block.
template <class Hit>
Status copy_lists(const detail::Output<Hit>& output, std::span<const detail::List> lists,
                  std::span<Hit> hits, std::span<hitmask_list_entry> entries) {
    std::array<std::size_t, detail::max_pieces + 1> starts = {};
    const std::size_t pieces = output.piece_count();
    for (std::size_t i = 0; i < pieces; ++i) starts[i + 1] = starts[i] + output.piece(i).size();
    if (hits.size() < starts[pieces] || entries.size() < lists.size())
        return Status::buffer_too_short;

    for (std::size_t i = 0; i < pieces; ++i)
        std::ranges::copy(output.piece(i), hits.data() + starts[i]);
    std::ranges::transform(lists, entries.data(), [&](const detail::List& list) {
        return hitmask_list_entry{static_cast<std::uint32_t>(starts[list.piece] + list.first),
                                  list.count, to_c(list.status)};
    });
    return Status::ok;
}

}  // namespace hitmask::c_api
