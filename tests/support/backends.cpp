#include "support/backends.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace hitmask::test {
namespace {

void use_tested(Backend backend) {
#ifdef HITMASK_TEST_PORTABLE_16
    if (backend == portable_16) {
        use_portable_16();
        return;
    }
#endif
    use_backend(backend);
}

}  // namespace

std::span<const Backend> tested_backends() {
    static const std::vector<Backend> all = [] {
        std::vector<Backend> backends(available_backends().begin(), available_backends().end());
#ifdef HITMASK_TEST_PORTABLE_16
        backends.push_back(portable_16);
#endif
        return backends;
    }();
    return all;
}

UsingBackend::UsingBackend(Backend backend) {
    use_tested(backend);
    REQUIRE(static_cast<int>(active_backend()) == static_cast<int>(backend));
}

UsingBackend::~UsingBackend() { use_tested(before_); }

}  // namespace hitmask::test
