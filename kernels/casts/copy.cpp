#include "casts/copy.hpp"

#include <algorithm>

#include "casts/store.hpp"

namespace hitmask::detail {

// Short copies of unforeseen lengths are slow. So the first piece, which is all there is
// without threads, goes as one block.
Status copy_lists(const HitLists& lists, std::span<std::uint32_t> rows,
                  std::span<ListEntry> entries) {
    if (lists.size() == 0) return Status::ok;
    const ListStore& store = *Access::data(lists);
    if (rows.size() < store.hit_count || entries.size() < store.size)
        return Status::buffer_too_short;

    const std::uint32_t* const block = store.hits[0].data();
    std::copy_n(block, store.first_piece_hits, rows.data());
    std::size_t end = store.first_piece_hits;
    for (std::size_t cast = 0; cast < store.size; ++cast) {
        const List& list = store.lists[cast];
        std::size_t first = (reinterpret_cast<std::uintptr_t>(list.rows) -
                             reinterpret_cast<std::uintptr_t>(block)) /
                            sizeof *block;
        if (first >= store.first_piece_hits) [[unlikely]] {
            std::copy_n(list.rows, list.count, rows.data() + end);
            first = end;
            end += list.count;
        }
        entries[cast] = {static_cast<std::uint32_t>(first), list.count, list.status};
    }
    return Status::ok;
}

}  // namespace hitmask::detail
