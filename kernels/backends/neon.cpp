#include "backends/implementation.hpp"

#ifdef HITMASK_AARCH64
#include "lanes/neon.hpp"
#include "loops/make_kernels.hpp"

namespace hitmask::detail {

constinit const Implementation neon_implementation = {
    .backend = Backend::neon,
    .kernels = make_kernels<Neon>(&scalar_implementation.kernels),
};

}  // namespace hitmask::detail
#endif
