#include "sweeps/earliest.hpp"

#include <algorithm>

namespace hitmask::detail {

void Earliest::keep_in_heap(const Impact& impact) {
    if (count_ < impacts_.size()) {
        impacts_[count_++] = impact;
        std::make_heap(impacts_.begin(), impacts_.end(), is_earlier);
    } else {
        std::pop_heap(impacts_.begin(), impacts_.end(), is_earlier);
        impacts_.back() = impact;
        std::push_heap(impacts_.begin(), impacts_.end(), is_earlier);
    }
    bound_ = key_of(impacts_.front());
}

Result Earliest::result() {
    const std::span kept = impacts_.first(count_);
    std::sort(kept.begin(), kept.end(), is_earlier);
    return {Status::ok, count_, total_};
}

}  // namespace hitmask::detail
