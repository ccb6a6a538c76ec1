#include "backends/implementation.hpp"

#ifdef HITMASK_WASM_SIMD
#include "lanes/wasm.hpp"
#include "loops/make_kernels.hpp"

namespace hitmask::detail {

constinit const Implementation wasm_implementation = {
    .backend = Backend::wasm,
    .kernels = make_kernels<Wasm>(&scalar_implementation.kernels),
};

}  // namespace hitmask::detail
#endif
