#include "c_api/targets.hpp"

namespace hitmask::c_api {

Status join(detail::Origins& origins, const detail::Origins& other) {
    for (std::size_t axis = 0; axis < origins.size(); ++axis) {
        if (!origins[axis]) origins[axis] = other[axis];
        if (other[axis] && origins[axis] != other[axis]) return Status::origin_mismatch;
    }
    return Status::ok;
}

Status join(detail::Origins& origins, const hitmask_walls* walls) {
    const bool is_built = walls != nullptr && walls->walls.status() == Status::ok;
    return is_built ? join(origins, walls->origins) : Status::ok;
}

Status Targets::check(const hitmask_filter* filter, const detail::Origins* origins) const {
    const Status status = detail::first_error(
        index != nullptr ? Status::ok : c_api::check(entities), c_api::check(filter));
    if (status != Status::ok) return status;
    const hitmask_walls* const walls = filter != nullptr ? filter->walls : nullptr;
    if (walls == nullptr && origins == nullptr) return Status::ok;
    detail::Origins all = index != nullptr ? index->origins : origins_of(*entities);
    return detail::first_error(join(all, walls),
                               origins != nullptr ? join(all, *origins) : Status::ok);
}

}  // namespace hitmask::c_api
