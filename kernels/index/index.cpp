// The life of an Index, and its memory.
#include <hitmask/index.hpp>

#include <new>
#include <utility>

#include "index/snapshot.hpp"
#include "index/survey.hpp"

namespace hitmask {
namespace detail {

// 53 bytes a row and a little more; with the room to grow, about 60.
bool Snapshot::reserve(std::size_t rows) {
    if (capacity != 0 && rows <= capacity) return true;
    capacity = 0;
    if (rows > PTRDIFF_MAX / 64) return false;
    // Headroom, so that a world that gains a row each tick does not allocate each tick.
    const std::size_t room = rows + rows / 8 + 1;
    if (!records.reserve(room + block_size) ||
        !starts.reserve(cell_budget(room) + max_grids * (2 + extra_cells)) || !z.reserve(room) ||
        !height.reserve(room) || !layers.reserve(room) || !cells.reserve(room + max_width) ||
        !passed_on.reserve(room) || !sample.reserve(sample_floats(room))) {
        return false;
    }
    capacity = room;
    return true;
}

std::size_t Snapshot::bytes() const {
    return sizeof *this + records.bytes() + starts.bytes() + z.bytes() + height.bytes() +
           layers.bytes() + cells.bytes() + passed_on.bytes() + sample.bytes();
}

}  // namespace detail

Index::Index(Index&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {}

Index& Index::operator=(Index&& other) noexcept {
    delete std::exchange(data_, std::exchange(other.data_, nullptr));
    return *this;
}

Index::~Index() { delete data_; }

Status Index::rebuild(const Entities& entities) noexcept {
    if (data_ != nullptr) data_->built = false;
    if (const Status status = detail::check_entities(entities); status != Status::ok) return status;
    if (data_ == nullptr) data_ = new (std::nothrow) detail::Snapshot;
    if (data_ == nullptr || !data_->reserve(detail::row_count(entities)))
        return Status::out_of_memory;
    data_->fill(entities);
    return Status::ok;
}

std::size_t Index::size() const noexcept {
    const detail::Snapshot* snapshot = detail::built_snapshot(*this);
    return snapshot != nullptr ? snapshot->row_count : 0;
}

std::size_t Index::memory_bytes() const noexcept { return data_ != nullptr ? data_->bytes() : 0; }

}  // namespace hitmask
