#include "scan/survivors.hpp"

#include <utility>

#include "base/assert.hpp"
#include "base/compiler.hpp"

namespace hitmask::detail {

// One row from each word, round after round: a loop within each word would end unpredictably.
void Survivors::take(const Run& run, std::uint64_t* near, std::uint64_t occupied,
                     std::uint64_t* mask, std::size_t first_word) {
    std::size_t count = count_;  // A copy, which stores to `near` cannot alias.
    while (occupied != 0) {
        std::uint64_t again = 0;
        for (; occupied != 0; occupied &= occupied - 1) {
            const std::size_t word = lowest_one(occupied);
            HITMASK_ASSERT((word + 1) * word_rows <= run.count);
            const std::size_t row = word * word_rows + lowest_one(near[word]);
            near[word] &= near[word] - 1;
            again |= std::uint64_t{near[word] != 0} << word;

            x_[count] = run.x[row];
            y_[count] = run.y[row];
            radius_[count] = run.radius[row];
            masks_[count] = mask;
            rows_[count] = first_word * word_rows + row;
            if (++count == capacity) test_gathered(std::exchange(count, 0));
        }
        occupied = again;
    }
    count_ = count;
}

Tally Survivors::settle() {
    if (count_ != 0) test_gathered(std::exchange(count_, 0));
    return std::exchange(tally_, {0, 0});
}

void Survivors::test_gathered(std::size_t count) {
    std::uint64_t hits = 0;
    tally_.hits += test_(shape_, x_, y_, radius_, count, &hits).hits;
    for (; hits != 0; hits &= hits - 1) {
        const std::size_t i = lowest_one(hits);
        masks_[i][rows_[i] / word_rows] |= std::uint64_t{1} << rows_[i] % word_rows;
        tally_.occupied |= std::uint64_t{1} << rows_[i] / word_rows;
    }
}

}  // namespace hitmask::detail
