/// Which release is linked. The macros of version.h say which one the headers are.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/version.h>

namespace hitmask {

/// The linked library's version, as "major.minor.patch".
[[nodiscard]] HITMASK_EXPORT const char* version() noexcept;

}  // namespace hitmask
