// Detects which x86-64 extensions the CPU and the operating system support.
#include "backends/implementation.hpp"

#include "base/compiler.hpp"

#ifdef HITMASK_X86_64
#include <bit>
#include <initializer_list>

#include <immintrin.h>
#ifdef _MSC_VER
#include <intrin.h>
#else
#include <cpuid.h>
#endif
#endif

namespace hitmask::detail::cpu {

#ifdef HITMASK_X86_64
namespace {

struct Leaf {
    std::uint32_t eax, ebx, ecx, edx;
};

Leaf cpuid(int number) {
#ifdef _MSC_VER
    int registers[4];
    __cpuidex(registers, number, 0);
    return std::bit_cast<Leaf>(registers);
#else
    Leaf leaf = {};
    __cpuid_count(number, 0, leaf.eax, leaf.ebx, leaf.ecx, leaf.edx);
    return leaf;
#endif
}

// XCR0: a bit for each kind of register that the OS saves.
#ifdef HITMASK_GNU_EXTENSIONS
__attribute__((target("xsave")))
#endif
std::uint64_t
saved_registers() {
    return static_cast<std::uint64_t>(_xgetbv(0));
}

bool has_bits(std::uint64_t word, std::initializer_list<int> bits) {
    std::uint64_t wanted = 0;
    for (const int bit : bits) wanted |= std::uint64_t{1} << bit;
    return (word & wanted) == wanted;
}

}  // namespace

// The bits are those of Intel's Software Developer's Manual, under CPUID and XGETBV.
Features detect() {
    constexpr int osxsave = 27;
    const Leaf basic = cpuid(1);
    const Leaf extended = cpuid(0).eax >= 7 ? cpuid(7) : Leaf{};
    const std::uint64_t saved = has_bits(basic.ecx, {osxsave}) ? saved_registers() : 0;

    Features found = 0;
    if (has_bits(saved, {1, 2})) found |= ymm_registers;
    // macOS reports ZMM state only to a thread that has used it, so AVX2 stays the default there.
    if (has_bits(saved, {1, 2, 5, 6, 7})) found |= zmm_registers;
    if (has_bits(basic.ecx, {23}) && has_bits(extended.ebx, {3, 8})) found |= bit_counts;
    if (has_bits(basic.ecx, {28}) && has_bits(extended.ebx, {5})) found |= avx2;
    if (has_bits(extended.ebx, {16, 17, 28, 30, 31})) found |= avx512;
    if (has_bits(extended.ecx, {6})) found |= avx512_vbmi2;
    return found;
}
#else
Features detect() { return 0; }
#endif

}  // namespace hitmask::detail::cpu
