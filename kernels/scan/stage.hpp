// Turns columns of any layout into plain arrays, a block at a time. The block stays in the L1
// cache.
#pragma once

#include <cstddef>

#include "loops/kernels.hpp"
#include "query/arrays.hpp"
#include "query/disc_copier.hpp"

namespace hitmask::detail {

class Stage {
public:
    Stage(const Kernels& kernels, const Entities& entities, bool centers_only);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage() = default;

    // The most rows that `load` takes.
    std::size_t longest_run() const { return longest_run_; }

    // Consecutive rows. Plain arrays are used where they lie. Each run lasts until the next call.
    Run load(std::size_t first, std::size_t count);

    // A uniform radius is left out of a run until this is called.
    Run with_radius(const Run& run);

    const Source<float>& radius() const { return copier_.columns()[2]; }

private:
    DiscCopier copier_;
    std::size_t longest_run_;
    bool copies_ = false;
    bool has_radius_ = true;  // Else it is uniform, and its block is not yet filled.
    std::array<const float*, 3> in_place_ = {};
    DiscCopier::Arrays copied_ = {};
    Block block_;
};

}  // namespace hitmask::detail
