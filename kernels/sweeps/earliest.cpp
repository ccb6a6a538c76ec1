#include "sweeps/earliest.hpp"

#include <algorithm>

namespace hitmask::detail {

void Earliest::drop_latest() {
    std::pop_heap(impacts_.begin(), impacts_.end(), is_earlier);
    --count_;
}

// The last has just been added.
void Earliest::restore_heap() {
    if (total_ == count_) {
        std::make_heap(impacts_.begin(), impacts_.end(), is_earlier);
    } else {
        std::push_heap(impacts_.begin(), impacts_.end(), is_earlier);
    }
    bound_ = key_of(impacts_.front());
}

// Unlike std::sort, a heapsort stays inside a buffer that another thread writes by mistake.
Result Earliest::result() {
    const std::span kept = impacts_.first(count_);
    if (count_ < impacts_.size()) std::make_heap(kept.begin(), kept.end(), is_earlier);
    std::sort_heap(kept.begin(), kept.end(), is_earlier);
    return {Status::ok, count_, total_};
}

}  // namespace hitmask::detail
