#include "scan/stage.hpp"

#include <algorithm>

#include "base/assert.hpp"

namespace hitmask::detail {

Stage::Stage(const Kernels& kernels, const Entities& entities, bool centers_only)
    : copier_(kernels, entities, centers_only), longest_run_(row_count(entities)) {
    const DiscColumns& columns = copier_.columns();
    const DiscCopier::Arrays blocks = {block_.x, block_.y, block_.radius};
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (columns[i].is_packed()) {
            in_place_[i] = columns[i].at(0);
            continue;
        }
        longest_run_ = Block::capacity;
        has_radius_ = i != 2 || columns[i].stride != 0;
        copied_[i] = has_radius_ ? blocks[i] : nullptr;
        copies_ = copies_ || has_radius_;
    }
}

Run Stage::with_radius(const Run& run) {
    // No run is longer than one before it.
    if (!has_radius_) std::fill_n(block_.radius, run.count, radius()[0]);
    has_radius_ = true;
    return run;
}

Run Stage::load(std::size_t first, std::size_t count) {
    HITMASK_ASSERT(count <= longest_run_);
    if (copies_) copier_.copy(first, count, copied_);
    const auto array = [&](std::size_t i, const float* block) {
        return in_place_[i] != nullptr ? in_place_[i] + first : block;
    };
    return {array(0, block_.x), array(1, block_.y), array(2, block_.radius), count};
}

}  // namespace hitmask::detail
