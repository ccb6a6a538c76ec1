#include "scan/method.hpp"

#include <hitmask/mask.hpp>
#include <hitmask/query.hpp>

#include <algorithm>

namespace hitmask::bench {

void cross_check(const ScanScene& scene, Leeway leeway,
                 const std::function<Rows(std::size_t shape, Slice)>& list_hits) {
    // Every shape up to 16,384 rows, and fewer of them above that.
    constexpr std::size_t most_tests = std::size_t{1} << 22;
    const std::size_t shapes = std::min(ScanScene::shape_count, most_tests / scene.crowd.rows);

    Agreement agreement(scene.crowd.rows, leeway);
    std::vector<std::uint64_t> mask(mask_words(scene.crowd.rows));
    Rows expected;
    for (std::size_t shape = 0; shape < shapes; ++shape) {
        for (const Slice slice : scene.slices) {
            const Columns table = scene.table(slice);
            require_ok(overlap(scene.shapes[shape], to_entities(table), mask).status);
            expected.assign(hits(mask).begin(), hits(mask).end());
            agreement.require(scene.casts[shape], table, expected, list_hits(shape, slice));
        }
    }
}

}  // namespace hitmask::bench
