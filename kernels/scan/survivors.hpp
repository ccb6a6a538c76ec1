// The rows that passed the sieve, gathered so that the lane test gets full vectors of them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "loops/kernels.hpp"

namespace hitmask::detail {

class Survivors {
public:
    Survivors(const ShapeData& shape, TestRows test) : shape_(shape), test_(test) {}

    // Takes the rows out of the `occupied` words of `near`, a mask of `run`. By the next `settle`,
    // those that are hits will have been set in `mask` from word `first_word` on.
    void take(const Run& run, std::uint64_t* near, std::uint64_t occupied, std::uint64_t* mask,
              std::size_t first_word);

    // What it has set since the last call.
    Tally settle();

private:
    static constexpr std::size_t capacity = word_rows;

    void test_gathered(std::size_t count);

    const ShapeData& shape_;
    const TestRows test_;
    Tally tally_ = {0, 0};
    std::size_t count_ = 0;
    float x_[capacity];
    float y_[capacity];
    float radius_[capacity];
    std::uint64_t* masks_[capacity];
    std::size_t rows_[capacity];  // Each within its mask.
};

}  // namespace hitmask::detail
