#include <hitmask/hitmask.h>
#include <hitmask/mask.hpp>

#include "base/arguments.hpp"
#include "c_api/values.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

namespace {

Status check_masks(const uint64_t* mask, size_t words, const uint64_t* other, size_t other_words) {
    return detail::first_error(check_buffer(mask, words), check_buffer(other, other_words));
}

}  // namespace

size_t hitmask_mask_count(const uint64_t* mask, size_t words) {
    return mask != nullptr ? mask_count({mask, words}) : 0;
}

hitmask_status hitmask_mask_union(uint64_t* mask, size_t words, const uint64_t* other,
                                  size_t other_words) {
    const Status status = check_masks(mask, words, other, other_words);
    return to_c(status == Status::ok ? mask_union({mask, words}, {other, other_words}) : status);
}

hitmask_status hitmask_mask_intersection(uint64_t* mask, size_t words, const uint64_t* other,
                                         size_t other_words) {
    const Status status = check_masks(mask, words, other, other_words);
    if (status == Status::ok) mask_intersection({mask, words}, {other, other_words});
    return to_c(status);
}

hitmask_status hitmask_mask_difference(uint64_t* mask, size_t words, const uint64_t* other,
                                       size_t other_words) {
    const Status status = check_masks(mask, words, other, other_words);
    if (status == Status::ok) mask_difference({mask, words}, {other, other_words});
    return to_c(status);
}
