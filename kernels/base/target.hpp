// The family of CPUs that is being compiled for, if it has a vector backend.
#pragma once

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HITMASK_X86_64
#elif (defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)) || defined(_M_ARM64)
#define HITMASK_AARCH64
#elif defined(__wasm_simd128__)
#define HITMASK_WASM_SIMD
#endif
