// Breaks a precondition of the library's own code, which must say so and abort. The job
// `sanitizers` reads the message.
#include "backends/dispatch.hpp"
#include "query/filter.hpp"

int main() {
    using namespace hitmask::detail;
    std::uint64_t mask = 0;
    const Chunk not_at_a_word = {.first = 1, .count = 63, .mask = &mask};
    filter_by_rows(active_kernels(), {}, not_at_a_word, {0, 0});
}
