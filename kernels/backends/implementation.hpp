// A backend: its loops and the CPU features that they need. Each backend's file exports only this.
#pragma once

#include <hitmask/backend.hpp>

#include <cstdint>

#include "base/compiler.hpp"
#include "loops/kernels.hpp"

namespace hitmask::detail::cpu {

// What a CPU and its operating system support, beyond the baseline of their family.

using Features = std::uint32_t;

inline constexpr Features ymm_registers = 1 << 0;  // The OS saves them.
inline constexpr Features zmm_registers = 1 << 1;  // The OS saves ZMM, YMM and mask registers.
inline constexpr Features bit_counts = 1 << 2;     // POPCNT, BMI1 and BMI2.
inline constexpr Features avx2 = 1 << 3;           // With AVX.
inline constexpr Features avx512 = 1 << 4;         // F, CD, DQ, BW and VL.
inline constexpr Features avx512_vbmi2 = 1 << 5;

// Asks the CPU, which can take microseconds in a virtual machine.
Features detect();

}  // namespace hitmask::detail::cpu

namespace hitmask::detail {

struct Implementation {
    Backend backend;
    cpu::Features needs = 0;          // Required to run at all.
    cpu::Features default_needs = 0;  // Also required to be the default.
    Kernels kernels;
};

extern constinit const Implementation scalar_implementation;
extern constinit const Implementation sse2_implementation;
extern constinit const Implementation avx2_implementation;
extern constinit const Implementation avx512_implementation;
extern constinit const Implementation neon_implementation;
extern constinit const Implementation wasm_implementation;

}  // namespace hitmask::detail
