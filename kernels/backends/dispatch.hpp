// The backend that queries use.
#pragma once

#include <atomic>
#include <cstddef>
#include <iterator>

#include "backends/implementation.hpp"

namespace hitmask::detail {

// The backends of this build, widest first. The last runs on any CPU.
inline constexpr const Implementation* built_implementations[] = {
#if defined(HITMASK_X86_64)
    &avx512_implementation, &avx2_implementation, &sse2_implementation,
#elif defined(HITMASK_AARCH64)
    &neon_implementation,
#elif defined(HITMASK_WASM_SIMD)
    &wasm_implementation,
#endif
    &scalar_implementation};

// The backends of this build that a CPU can run: its default, and then the others, widest first.
struct Ranking {
    Backend backends[std::size(built_implementations)];
    std::size_t count;
};

Ranking rank_backends(cpu::Features features);

// Null until the first use. It is not a function-local static, whose guard may lock. Constant
// initialization makes it safe to query from other files' static constructors.
extern constinit std::atomic<const Implementation*> chosen_implementation;

const Implementation& choose_default();

// Relaxed is enough: the implementations are constants.
inline const Implementation& active_implementation() {
    const Implementation* chosen = chosen_implementation.load(std::memory_order_relaxed);
    return chosen != nullptr ? *chosen : choose_default();
}

inline const Kernels& active_kernels() { return active_implementation().kernels; }

}  // namespace hitmask::detail
