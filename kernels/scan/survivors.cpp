#include "scan/survivors.hpp"

#include <algorithm>
#include <utility>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "query/source.hpp"

namespace hitmask::detail {

// One row from each word, round after round: a loop within each word would end unpredictably.
void Survivors::take(const Table& table, std::uint64_t* near, std::uint64_t occupied,
                     std::uint64_t* mask, std::size_t first_word) {
    // Copies, which stores to `near` cannot alias.
    std::size_t count = count_;
    const auto one_radius = reinterpret<float>(table.one_radius);
    const Source<float> x = source_at<float>(table.x, table.stride);
    const Source<float> y = source_at<float>(table.y, table.stride);
    const Source<float> radius = table.radius_stride == 0
                                     ? source_at<float>(&one_radius, 0)
                                     : source_at<float>(table.radius, table.radius_stride);
    while (occupied != 0) {
        std::uint64_t again = 0;
        for (; occupied != 0; occupied &= occupied - 1) {
            const std::size_t word = lowest_one(occupied);
            const std::size_t row = word * word_rows + lowest_one(near[word]);
            HITMASK_ASSERT(row < table.count);
            near[word] &= near[word] - 1;
            again |= std::uint64_t{near[word] != 0} << word;

            x_[count] = x[row];
            y_[count] = y[row];
            radius_[count] = radius[row];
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
    // Whole vectors, since so few rows would go to a narrower backend.
    for (float* const column : {x_, y_, radius_}) std::fill_n(column + count, max_width, 0.0F);
    const std::size_t padded = in_whole_vectors(kernels_, count + kernels_.width - 1);
    std::uint64_t hits = 0;
    test_rows(kernels_, shape_, {x_, y_, radius_, padded}, &hits);
    for (hits &= low_bits(count); hits != 0; hits &= hits - 1) {
        ++tally_.hits;
        const std::size_t i = lowest_one(hits);
        masks_[i][rows_[i] / word_rows] |= std::uint64_t{1} << rows_[i] % word_rows;
        tally_.occupied |= std::uint64_t{1} << rows_[i] / word_rows;
    }
}

}  // namespace hitmask::detail
