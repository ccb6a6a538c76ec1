// Turns columns of any layout into plain arrays, a block at a time.
//
// The block stays in the L1 cache, so the copy is cheap; and each lane test is compiled once, for
// plain arrays, where shapes times layouts would be hundreds of loops.
#pragma once

#include <array>
#include <cstddef>

#include "loops/kernels.hpp"
#include "query/source.hpp"

namespace hitmask::detail {

// Copies rows of one column, whose length is `rows`.
void copy_rows(const Kernels& kernels, Source<float> column, std::size_t rows, std::size_t first,
               std::size_t count, float* to);

class Stage {
public:
    static constexpr std::size_t capacity = 1024;
    static_assert(capacity % word_rows == 0);

    Stage(const Kernels& kernels, const Discs& discs);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage() = default;

    // The most rows that `load` takes.
    std::size_t longest_run() const {
        return copy_count_ == 0 && discs_.radius.is_packed() ? discs_.count : capacity;
    }

    // Consecutive rows. Plain arrays are used where they lie. Each run outlasts only the next call.
    Run load(std::size_t first, std::size_t count);

private:
    // Columns that are members of the same small struct are copied in one pass.
    struct Copy {
        Source<float> lowest;
        std::array<float*, 4> members;
    };

    void plan_copy(Source<float> column, float* to);

    const Kernels& kernels_;
    Discs discs_;
    std::array<Copy, 3> copies_;
    std::size_t copy_count_ = 0;
    alignas(64) float x_[capacity];
    alignas(64) float y_[capacity];
    alignas(64) float radius_[capacity];
};

}  // namespace hitmask::detail
