// Which backends this CPU can run, and the choice between them.
#include "backends/dispatch.hpp"

#include <algorithm>
#include <iterator>

namespace hitmask {
namespace detail {
namespace {

// Widest first. The last needs nothing.
constexpr const Implementation* built[] = {
#if defined(HITMASK_X86_64)
    &avx512_implementation, &avx2_implementation, &sse2_implementation,
#elif defined(HITMASK_AARCH64)
    &neon_implementation,
#elif defined(HITMASK_WASM_SIMD)
    &wasm_implementation,
#endif
    &scalar_implementation};
static_assert(std::size(built) <= std::size(Ranking{}.backends));

bool has_all(cpu::Features features, cpu::Features wanted) { return (features & wanted) == wanted; }

const Implementation* default_for(cpu::Features features) {
    return *std::ranges::find_if(built, [&](const Implementation* one) {
        return has_all(features, one->needs | one->default_needs);
    });
}

}  // namespace

Ranking rank_backends(cpu::Features features) {
    const Implementation* best = default_for(features);
    Ranking ranking = {{best->backend}, 1};
    for (const Implementation* other : built) {
        if (other != best && has_all(features, other->needs)) {
            ranking.backends[ranking.count++] = other->backend;
        }
    }
    return ranking;
}

constinit std::atomic<const Implementation*> chosen_implementation = nullptr;

const Implementation& choose_default() {
    // Loses to a `use_backend` on another thread.
    const Implementation* none = nullptr;
    chosen_implementation.compare_exchange_strong(none, default_for(cpu::detect()));
    return *chosen_implementation.load();
}

}  // namespace detail

std::span<const Backend> available_backends() noexcept {
    static const detail::Ranking ranking = detail::rank_backends(detail::cpu::detect());
    return {ranking.backends, ranking.count};
}

Backend active_backend() noexcept { return detail::active_implementation().backend; }

Status use_backend(Backend backend) noexcept {
    if (std::ranges::count(available_backends(), backend) == 0) return Status::backend_unavailable;
    detail::chosen_implementation.store(
        *std::ranges::find(detail::built, backend, &detail::Implementation::backend));
    return Status::ok;
}

const char* name(Backend backend) noexcept {
    switch (backend) {
        case Backend::scalar: return "scalar";
        case Backend::sse2: return "sse2";
        case Backend::avx2: return "avx2";
        case Backend::neon: return "neon";
        case Backend::avx512: return "avx512";
        case Backend::wasm: return "wasm";
    }
    return "unknown";
}

}  // namespace hitmask
