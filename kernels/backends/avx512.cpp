// Built with HITMASK_AVX512_FLAGS.
#include "backends/implementation.hpp"

#ifdef HITMASK_X86_64
#include "lanes/avx512.hpp"
#include "loops/make_kernels.hpp"

namespace hitmask::detail {

constinit const Implementation avx512_implementation = {
    .backend = Backend::avx512,
    .needs = cpu::zmm_registers | cpu::avx512 | cpu::avx2 | cpu::bit_counts,
    // Wide vectors lower the clock of a Xeon from before Ice Lake for the rest of the game too.
    // Those are the CPUs that lack VBMI2, which is not otherwise used.
    .default_needs = cpu::avx512_vbmi2,
    .kernels = make_kernels<Avx512>(&avx2_implementation.kernels),
};

}  // namespace hitmask::detail
#endif
