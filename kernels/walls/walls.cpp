// The members of Walls, including the opening and shutting of doors.
#include <hitmask/walls.hpp>

#include <new>
#include <utility>

#include "base/limits.hpp"
#include "walls/walls.hpp"

namespace hitmask {

Walls::Walls(Walls&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {}

Walls& Walls::operator=(Walls&& other) noexcept {
    delete std::exchange(data_, std::exchange(other.data_, nullptr));
    return *this;
}

Walls::~Walls() { delete data_; }

Status Walls::rebuild(std::span<const Segment> segments) noexcept {
    if (data_ != nullptr) data_->built = false;
    if (const InvalidRow bad = find_invalid_wall(segments)) return bad.status;
    if (data_ == nullptr) data_ = new (std::nothrow) detail::WallStore;
    if (data_ == nullptr || !data_->build(segments)) return detail::out_of_memory(data_);
    data_->built = true;
    return Status::ok;
}

Status Walls::set_open(std::uint32_t wall, bool open) noexcept {
    if (wall >= size()) return detail::first_error(status(), Status::no_such_wall);
    const auto [leaf, lane] = data_->places[wall];
    if (open != is_open(wall)) data_->heads[leaf].live ^= static_cast<std::uint16_t>(1U << lane);
    return Status::ok;
}

bool Walls::is_open(std::uint32_t wall) const noexcept {
    return wall < size() && !data_->is_shut(data_->places[wall]);
}

Status Walls::status() const noexcept { return detail::check_walls(*this); }

std::size_t Walls::size() const noexcept { return status() == Status::ok ? data_->count : 0; }

std::size_t Walls::memory_bytes() const noexcept {
    if (data_ == nullptr) return 0;
    return detail::block_bytes(sizeof *data_) + data_->bundles.bytes() + data_->heads.bytes() +
           data_->numbers.bytes() + data_->places.bytes();
}

InvalidRow find_invalid_wall(std::span<const Segment> segments) noexcept {
    using namespace detail;
    if (std::uint64_t{segments.size()} > max_rows) return {Status::too_many_rows};
    for (std::uint32_t wall = 0; wall < segments.size(); ++wall) {
        const auto [from, to] = segments[wall];
        const Status status = first_error(check_point(from), check_point(to));
        if (status != Status::ok) return {status, wall};
    }
    return {};
}

}  // namespace hitmask
