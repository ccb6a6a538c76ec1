// A backend: its loops, and what it needs of the CPU. Each is one file, which exports this alone.
#pragma once

#include <hitmask/backend.hpp>

#include "backends/cpu.hpp"
#include "base/target.hpp"
#include "loops/kernels.hpp"

namespace hitmask::detail {

struct Implementation {
    Backend backend;
    cpu::Features needs = 0;          // To run at all.
    cpu::Features default_needs = 0;  // Besides those, to be chosen unasked.
    Kernels kernels;
};

extern constinit const Implementation scalar_implementation;
extern constinit const Implementation sse2_implementation;
extern constinit const Implementation avx2_implementation;
extern constinit const Implementation avx512_implementation;
extern constinit const Implementation neon_implementation;
extern constinit const Implementation wasm_implementation;

}  // namespace hitmask::detail
