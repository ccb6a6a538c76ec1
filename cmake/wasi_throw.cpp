// WASI's C++ library cannot throw. The tests and the benchmark throw only once they have failed, so
// in them a throw ends the program.
#include <cstdio>
#include <cstdlib>

// NOLINTBEGIN(bugprone-reserved-identifier,misc-use-internal-linkage): the C++ ABI names them.
extern "C" void* __cxa_allocate_exception(std::size_t /*bytes*/) noexcept {
    std::fputs("an exception was thrown, and WASI cannot catch it\n", stderr);
    std::fflush(nullptr);
    std::abort();
}

extern "C" void __cxa_throw(void* /*exception*/, void* /*type*/, void* (* /*destroy*/)(void*)) {
    std::abort();
}
// NOLINTEND(bugprone-reserved-identifier,misc-use-internal-linkage)
