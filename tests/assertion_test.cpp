// Breaks a precondition of the library's own loops, which must say so and abort. The job
// `sanitizers` reads the message.
#include "backends/dispatch.hpp"

int main() {
    const float column[hitmask::detail::word_rows] = {};
    std::uint64_t mask = 0;
    hitmask::detail::active_kernels().sieve_square({}, column, column, column, 63, &mask);
}
