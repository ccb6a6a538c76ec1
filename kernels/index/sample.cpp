#include "index/sample.hpp"

#include <algorithm>
#include <cstdint>

#include "base/limits.hpp"

namespace hitmask::detail {

// A live row from each equal share of the table. The place within a share varies, so that a table
// with a period cannot hide behind it.
Sample take_sample(const Run& discs, std::span<Record> room) {
    const std::size_t shares = std::min(room.size(), discs.count);
    if (shares == 0) return {};
    const std::size_t share = discs.count / shares;
    const std::size_t spare = discs.count % shares;
    std::size_t count = 0;
    std::size_t rows_tried = 0;  // Only in shares with a live row: a pool's free end says nothing.
    for (std::size_t i = 0; i < shares; ++i) {
        const std::size_t first = i * share + std::min(i, spare);
        const auto scatter = static_cast<std::uint32_t>(i * 0x9E37'79B9U);
        auto offset = static_cast<std::size_t>(std::uint64_t{scatter} * share >> 32);
        for (std::size_t tries = 1; tries <= share; ++tries) {
            const std::size_t row = first + offset;
            offset = offset + 1 == share ? 0 : offset + 1;
            const float x = discs.x[row];
            const float y = discs.y[row];
            if (!is_finite(x) || !is_finite(y)) continue;
            const float radius = discs.radius[row];
            room[count++] = {x, y, is_good_size(radius, max_magnitude_bits) ? radius : 0, 0};
            rows_tried += tries;
            break;
        }
    }
    if (count == 0) return {};
    const std::uint64_t in_live_shares = std::uint64_t{discs.count} * count / shares;
    return {room.first(count), static_cast<std::size_t>(in_live_shares * count / rows_tried)};
}

}  // namespace hitmask::detail
