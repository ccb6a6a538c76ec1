#include "c_api/targets.hpp"

namespace hitmask::c_api {

Status Targets::check(const hitmask_filter* filter, const detail::Origins* origins) const {
    const Status status = detail::first_error(
        index != nullptr ? Status::ok : c_api::check(entities), c_api::check(filter));
    if (status != Status::ok) return status;
    const hitmask_walls* const walls = filter != nullptr ? filter->walls : nullptr;
    if (walls == nullptr && origins == nullptr) return Status::ok;
    detail::Origins all = index != nullptr ? index->origins : origins_of(*entities);
    return detail::first_error(
        detail::join_origins(origins_of(walls), all),
        origins != nullptr ? detail::join_origins(*origins, all) : Status::ok);
}

}  // namespace hitmask::c_api
