// The release's number.
#include <doctest/doctest.h>
#include <hitmask/hitmask.hpp>

#include <string>

namespace hitmask::test {
namespace {

TEST_SUITE_BEGIN("versions");

TEST_CASE("the headers, the library and the build agree on the version") {
    const std::string from_macros = std::to_string(HITMASK_VERSION / 10000) + "." +
                                    std::to_string(HITMASK_VERSION / 100 % 100) + "." +
                                    std::to_string(HITMASK_VERSION % 100);
    CHECK(doctest::String(from_macros.c_str()) == HITMASK_PROJECT_VERSION);
    CHECK(doctest::String(from_macros.c_str()) == version());
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
