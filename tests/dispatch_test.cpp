// The choice of backend, for CPUs that this one is not.
#include "backends/dispatch.hpp"
#include "support/printing.hpp"

#include <doctest/doctest.h>

#include <string>

#ifdef HITMASK_X86_64
namespace hitmask::test {
namespace {

namespace cpu = detail::cpu;

doctest::String ranked(cpu::Features features) {
    const detail::Ranking ranking = detail::rank_backends(features);
    std::string names;
    for (const Backend backend : std::span(ranking.backends, ranking.count)) {
        names.append(names.empty() ? "" : " ").append(name(backend));
    }
    return names.c_str();
}

constexpr cpu::Features haswell = cpu::ymm_registers | cpu::bit_counts | cpu::avx2;
constexpr cpu::Features skylake_xeon = haswell | cpu::zmm_registers | cpu::avx512;
constexpr cpu::Features ice_lake = skylake_xeon | cpu::avx512_vbmi2;

TEST_SUITE_BEGIN("dispatch");

TEST_CASE("each generation gets the backends that it can run, and AVX-512 first from Ice Lake on") {
    CHECK(ranked(0) == "sse2 scalar");
    CHECK(ranked(haswell) == "avx2 sse2 scalar");
    CHECK(ranked(skylake_xeon) == "avx2 avx512 sse2 scalar");
    CHECK(ranked(ice_lake) == "avx512 avx2 sse2 scalar");
}

TEST_CASE("a feature that the OS or a hypervisor withholds takes away the backends that need it") {
    CHECK(ranked(ice_lake & ~cpu::zmm_registers) == "avx2 sse2 scalar");
    CHECK(ranked(ice_lake & ~cpu::avx512) == "avx2 sse2 scalar");
    CHECK(ranked(ice_lake & ~cpu::zmm_registers & ~cpu::ymm_registers) == "sse2 scalar");
    CHECK(ranked(ice_lake & ~cpu::bit_counts) == "sse2 scalar");
    CHECK(ranked(ice_lake & ~cpu::avx2) == "sse2 scalar");
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
#endif
