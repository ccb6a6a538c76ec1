#include "backends/implementation.hpp"

#ifdef HITMASK_X86_64
#include "lanes/sse2.hpp"
#include "loops/make_kernels.hpp"

namespace hitmask::detail {

constinit const Implementation sse2_implementation = {
    .backend = Backend::sse2,
    .kernels = make_kernels<Sse2>(&scalar_implementation.kernels),
};

}  // namespace hitmask::detail
#endif
