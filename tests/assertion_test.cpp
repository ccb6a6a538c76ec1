// Breaks a precondition of the library's own loops, which must say so and abort. CTest reads the
// message.
#include "backends/dispatch.hpp"

#include <csignal>
#include <cstdlib>

int main() {
    std::signal(SIGABRT, [](int) { std::_Exit(EXIT_SUCCESS); });
    const float column[hitmask::detail::word_rows] = {};
    std::uint64_t mask = 0;
    hitmask::detail::active_kernels().sieve({}, column, column, column, 63, &mask);
    return EXIT_FAILURE;
}
