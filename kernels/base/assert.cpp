#include "base/assert.hpp"

#include <cstdio>
#include <cstdlib>

namespace hitmask::detail {

#ifdef HITMASK_ASSERTS
void fail_assertion(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: hitmask has a bug: `%s` does not hold\n", file, line, condition);
    std::abort();
}
#endif

}  // namespace hitmask::detail
