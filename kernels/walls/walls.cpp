// The members of Walls, including doors and heights.
#include <hitmask/walls.hpp>

#include <new>
#include <utility>

#include "base/limits.hpp"
#include "walls/tree.hpp"
#include "walls/walls.hpp"

namespace hitmask {
namespace {

Status check_wall_number(const Walls& walls, std::uint32_t wall) {
    if (walls.status() != Status::ok) return walls.status();
    return detail::Access::data(walls)->holds(wall) ? Status::ok : Status::no_such_wall;
}

}  // namespace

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
    if (data_ == nullptr || !detail::build_tree(*data_, segments))
        return detail::out_of_memory(data_);
    data_->built = true;
    return Status::ok;
}

AddedWall Walls::add(Segment segment) noexcept {
    if (const InvalidRow bad = find_invalid_wall({&segment, 1})) return {bad.status};
    if (status() != Status::ok) {
        const Status first = rebuild({&segment, 1});
        return first == Status::ok ? AddedWall{first, 0} : AddedWall{first};
    }
    if (size() == detail::max_rows) return {Status::too_many_rows};
    if (!detail::reserve_changes(*data_, size() + 1)) return {Status::out_of_memory};
    return {Status::ok, detail::add_wall(*data_, segment)};
}

Status Walls::remove(std::uint32_t wall) noexcept {
    const Status checked = check_wall_number(*this, wall);
    if (checked == Status::ok) detail::remove_wall(*data_, wall);
    return checked;
}

Status Walls::set_open(std::uint32_t wall, bool open) noexcept {
    const Status checked = check_wall_number(*this, wall);
    if (checked != Status::ok) return checked;
    const auto [leaf, lane] = data_->places[wall];
    detail::set_bit(data_->heads[leaf].live, lane, !open);
    return Status::ok;
}

Status Walls::set_height(std::uint32_t wall, float bottom, float top) noexcept {
    const Status checked = detail::first_error(
        check_wall_number(*this, wall), bottom <= top ? Status::ok : Status::invalid_z_bounds);
    if (checked == Status::ok) detail::set_heights(*data_, data_->places[wall], {bottom, top});
    return checked;
}

bool Walls::is_open(std::uint32_t wall) const noexcept {
    return check_wall_number(*this, wall) == Status::ok && !data_->is_shut(data_->places[wall]);
}

Status Walls::status() const noexcept { return detail::check_walls(*this); }

std::size_t Walls::size() const noexcept {
    return status() == Status::ok ? data_->records[0].walls : 0;
}

std::size_t Walls::memory_bytes() const noexcept {
    if (data_ == nullptr) return 0;
    return detail::block_bytes(sizeof *data_) + data_->bundles.bytes() + data_->heads.bytes() +
           data_->records.bytes() + data_->places.bytes() + data_->had_heights.bytes() +
           data_->order.bytes() + data_->gathered.bytes() + data_->was_shut.bytes();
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
