// Built with HITMASK_AVX2_FLAGS.
#include "backends/implementation.hpp"

#ifdef HITMASK_X86_64
#include "lanes/avx2.hpp"
#include "loops/make_kernels.hpp"

namespace hitmask::detail {

constinit const Implementation avx2_implementation = {
    .backend = Backend::avx2,
    .needs = cpu::ymm_registers | cpu::avx2 | cpu::bit_counts,
    .kernels = make_kernels<Avx2>(&sse2_implementation.kernels),
};

}  // namespace hitmask::detail
#endif
