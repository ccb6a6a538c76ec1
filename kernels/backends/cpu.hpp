// What a CPU and its operating system offer, beyond the least of their family.
#pragma once

#include <cstdint>

namespace hitmask::detail::cpu {

using Features = std::uint32_t;

inline constexpr Features ymm_registers = 1 << 0;  // The OS saves them.
inline constexpr Features zmm_registers = 1 << 1;  // Likewise, with the YMM and mask registers.
inline constexpr Features bit_counts = 1 << 2;     // POPCNT, BMI1 and BMI2.
inline constexpr Features avx2 = 1 << 3;           // With AVX.
inline constexpr Features avx512 = 1 << 4;         // F, CD, DQ, BW and VL.
inline constexpr Features avx512_vbmi2 = 1 << 5;

// Asks the CPU, which can take microseconds in a virtual machine.
Features detect();

}  // namespace hitmask::detail::cpu
