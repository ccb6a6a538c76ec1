// The backends that the tests run on.
#pragma once

#include <hitmask/backend.hpp>

#include <span>

namespace hitmask::test {

// The library's loops at 16 lanes, on any CPU. Only a static library lets the tests plug it in.
// NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): no real backend has this number.
inline constexpr auto portable_16 = static_cast<Backend>(-16);

// The available ones, and `portable_16` if it was built.
std::span<const Backend> tested_backends();

// Makes a tested backend the active one until the end of the scope.
class UsingBackend {
public:
    explicit UsingBackend(Backend backend);
    UsingBackend(const UsingBackend&) = delete;
    UsingBackend& operator=(const UsingBackend&) = delete;
    ~UsingBackend();

private:
    Backend before_ = active_backend();
};

// Defined only where HITMASK_TEST_PORTABLE_16 is.
void use_portable_16();

}  // namespace hitmask::test
