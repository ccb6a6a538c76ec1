// The benchmark's cross-check must be able to fail.
#include "casts.hpp"

#include <doctest/doctest.h>

#include <array>
#include <stdexcept>

namespace hitmask::bench {
namespace {

// Row 0 is inside the circle, row 1 far outside, row 2 just outside and row 3 on its edge.
void compare(Leeway leeway, const std::vector<std::uint32_t>& found) {
    const std::array x = {1.0f, 50.0f, 10.501f, 10.5f};
    const std::array y = {0.0f, 0.0f, 0.0f, 0.0f};
    const std::array radius = {0.5f, 0.5f, 0.5f, 0.5f};
    const std::array<std::uint32_t, 2> expected = {0, 3};
    Agreement(x.size(), leeway)
        .require({.kind = Kind::circle, .range = 10}, {x.data(), y.data(), radius.data(), x.size()},
                 expected, found);
}

TEST_CASE("methods may differ in order, and peers on the very edge") {
    CHECK_NOTHROW(compare(Leeway::none, {3, 0}));
    CHECK_NOTHROW(compare(Leeway::accuracy_band, {0}));
    CHECK_THROWS_AS(compare(Leeway::none, {0}), std::runtime_error);
}

TEST_CASE("a missed, extra or repeated hit fails") {
    using Rows = std::vector<std::uint32_t>;
    for (const Rows& found : {Rows{3}, Rows{0, 1, 3}, Rows{0, 2, 3}, Rows{0, 0, 3}}) {
        CHECK_THROWS_AS(compare(Leeway::accuracy_band, found), std::runtime_error);
    }
}

}  // namespace
}  // namespace hitmask::bench
