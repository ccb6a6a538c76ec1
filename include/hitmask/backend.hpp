/// The instruction sets that queries run on. They differ in speed only, never in a result.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/status.hpp>

#include <cstdint>
#include <span>

namespace hitmask {

/// An instruction set. Later releases may add values; the numbers here never change.
enum class Backend : std::int32_t {
    scalar = 0,  ///< Any CPU.
    sse2 = 1,    ///< Any x86-64 CPU.
    avx2 = 2,    ///< x86-64 with AVX2, BMI1, BMI2 and POPCNT.
    neon = 3,    ///< AArch64.
    avx512 = 4,  ///< x86-64 with all that `avx2` needs, and AVX-512 F, CD, DQ, BW and VL.
    wasm = 5,    ///< WebAssembly with SIMD128.
};

/// The backends that this build, CPU and OS support, best first. The storage is static.
/// `avx512` comes after `avx2` on a CPU whose clock it would lower for the rest of the game.
[[nodiscard]] HITMASK_EXPORT std::span<const Backend> available_backends() noexcept;

/// The backend in use: the best available, unless `use_backend` chose another.
[[nodiscard]] HITMASK_EXPORT Backend active_backend() noexcept;

/// Switches the whole process to `backend`, or returns `Status::backend_unavailable` and changes
/// nothing. Safe while other threads query.
HITMASK_EXPORT Status use_backend(Backend backend) noexcept;

/// "scalar", "sse2", "avx2", "avx512", "neon" or "wasm". The text is static and never null.
[[nodiscard]] HITMASK_EXPORT const char* name(Backend backend) noexcept;

}  // namespace hitmask
