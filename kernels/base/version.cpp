#include <hitmask/version.hpp>

namespace hitmask {

const char* version() noexcept { return HITMASK_VERSION_TEXT; }

}  // namespace hitmask
