#include <hitmask/version.hpp>

#define HITMASK_QUOTED(text) #text
#define HITMASK_TEXT_OF(macro) HITMASK_QUOTED(macro)

namespace hitmask {

const char* version() noexcept {
    return HITMASK_TEXT_OF(HITMASK_VERSION_MAJOR) "."  //
        HITMASK_TEXT_OF(HITMASK_VERSION_MINOR) "."     //
        HITMASK_TEXT_OF(HITMASK_VERSION_PATCH);
}

}  // namespace hitmask
