// The rows that passed the sieve, gathered so that the lane test gets full vectors of them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "loops/kernels.hpp"
#include "shapes/parts.hpp"

namespace hitmask::detail {

class Survivors {
public:
    Survivors(const Kernels& kernels, const ShapeData& shape) : kernels_(kernels), shape_(shape) {}

    // Whether, of so many rows that have been sieved, the `near` ones are tested sooner than all.
    // The sieve's own cost is spent, so that holds up to twice the shape's usual share.
    static bool pay(const Kernels& kernels, const ShapeData& shape, std::size_t near,
                    std::size_t rows) {
        return near * sieve_share_unit <= 2 * rows * sieve_share(kernels, shape);
    }

    // Takes the rows out of the `occupied` words of `near`, a mask of `table`. By the next
    // `settle`, those that are hits will have been set in `mask` from word `first_word` on.
    void take(const Table& table, std::uint64_t* near, std::uint64_t occupied, std::uint64_t* mask,
              std::size_t first_word);

    // What it has set since the last call.
    Tally settle();

private:
    static constexpr std::size_t capacity = word_rows;

    void test_gathered(std::size_t count);

    const Kernels& kernels_;
    const ShapeData& shape_;
    Tally tally_ = {0, 0};
    std::size_t count_ = 0;
    float x_[capacity + max_width];
    float y_[capacity + max_width];
    float radius_[capacity + max_width];
    std::uint64_t* masks_[capacity];
    std::size_t rows_[capacity];  // Each within its mask.
};

}  // namespace hitmask::detail
