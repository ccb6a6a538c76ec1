// The members of HitLists.
#include "casts/store.hpp"

#include <hitmask/casts.hpp>

#include <utility>

namespace hitmask {
namespace detail {

std::size_t ListStore::bytes() const {
    return block_bytes(sizeof *this) + lists.bytes() + hits.bytes() + order.bytes() +
           batches.bytes() + rankings.bytes() + tree.bytes() + boxes.bytes() + marks.bytes();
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
    return data_->hits.of(data_->lists[cast]);
}

Status HitLists::status(std::size_t cast) const noexcept {
    return cast < size() ? data_->lists[cast].status : Status::row_out_of_range;
}

std::size_t HitLists::memory_bytes() const noexcept {
    return data_ != nullptr ? data_->bytes() : 0;
}

}  // namespace hitmask
