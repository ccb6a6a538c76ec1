// The members of HitLists, and the loop that fills its lists and grows their memory.
#include "casts/store.hpp"

#include <hitmask/casts.hpp>

#include <utility>

namespace hitmask {
namespace detail {

Result ListStore::fill(const Caster& caster, std::size_t casts, std::size_t least,
                       const ParallelFor& parallel) {
    const Pieces pieces(parallel, casts, least);
    std::array<std::uint64_t, max_pieces> totals;
    std::array<bool, max_pieces> is_done = {};
    for (;;) {
        pieces.run([&](std::size_t piece, std::size_t first, std::size_t end) {
            if (is_done[piece]) return;
            ListWriter writer({hits[piece].data(), hits[piece].size()}, lists.data());
            caster.answer(first, end, writer);
            totals[piece] = writer.total();
            is_done[piece] = writer.total() <= hits[piece].size();
        });
        std::uint64_t total = 0;
        for (std::size_t piece = 0; piece < pieces.count(); ++piece) total += totals[piece];
        if (total > max_hits) return {Status::too_many_hits};

        bool has_grown = false;
        for (std::size_t piece = 0; piece < pieces.count(); ++piece) {
            if (is_done[piece]) continue;
            if (!hits[piece].grow(static_cast<std::size_t>(totals[piece])))
                return {Status::out_of_memory};
            has_grown = true;
        }
        if (has_grown) continue;
        size = casts;
        hit_count = static_cast<std::size_t>(total);
        first_piece_hits = static_cast<std::size_t>(totals[0]);
        return {Status::ok, hit_count, hit_count};
    }
}

std::size_t ListStore::bytes() const {
    std::size_t sum = block_bytes(sizeof *this) + lists.bytes() + order.bytes() + tree.bytes() +
                      boxes.bytes() + marks.bytes();
    for (const Buffer<std::uint32_t>& piece : hits) sum += piece.bytes();
    return sum;
}

}  // namespace detail

HitLists::HitLists(HitLists&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {}

HitLists& HitLists::operator=(HitLists&& other) noexcept {
    delete std::exchange(data_, std::exchange(other.data_, nullptr));
    return *this;
}

HitLists::~HitLists() { delete data_; }

std::size_t HitLists::size() const noexcept { return data_ != nullptr ? data_->size : 0; }

std::span<const std::uint32_t> HitLists::operator[](std::size_t cast) const noexcept {
    if (cast >= size()) return {};
    return {data_->lists[cast].rows, data_->lists[cast].count};
}

Status HitLists::status(std::size_t cast) const noexcept {
    return cast < size() ? data_->lists[cast].status : Status::row_out_of_range;
}

std::size_t HitLists::memory_bytes() const noexcept {
    return data_ != nullptr ? data_->bytes() : 0;
}

}  // namespace hitmask
