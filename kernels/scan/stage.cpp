#include "scan/stage.hpp"

#include <algorithm>

#include "base/assert.hpp"

namespace hitmask::detail {

Stage::Stage(const Kernels& kernels, const DiscCopier::Columns& columns, std::size_t rows, Block& block)
    : copier_(kernels, columns, rows), longest_run_(rows), blocks_{block.x, block.y, block.radius} {
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (columns[i].is_packed()) {
            in_place_[i] = columns[i].at(0);
            continue;
        }
        longest_run_ = Block::capacity;
        if (columns[i].stride == 0) {
            copy_rows(kernels, columns[i], 0, std::min(Block::capacity, rows), blocks_[i]);
        } else {
            copied_[i] = blocks_[i];
        }
    }
}

Run Stage::load(std::size_t first, std::size_t count) {
    HITMASK_ASSERT(count <= longest_run_);
    if (copied_ != DiscCopier::Arrays{}) copier_.copy(first, count, copied_);
    const auto array = [&](std::size_t i) {
        return in_place_[i] != nullptr ? in_place_[i] + first : blocks_[i];
    };
    return {array(0), array(1), array(2), count};
}

}  // namespace hitmask::detail
