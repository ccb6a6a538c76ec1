// Which backends this CPU can run, and the choice between them.
#include "backends/dispatch.hpp"

#include <algorithm>

namespace hitmask {
namespace detail {
namespace {

bool has_all(cpu::Features features, cpu::Features wanted) { return (features & wanted) == wanted; }

const Implementation* default_for(cpu::Features features) {
    return *std::ranges::find_if(built_implementations, [&](const Implementation* one) {
        return has_all(features, one->needs | one->default_needs);
    });
}

}  // namespace

Ranking rank_backends(cpu::Features features) {
    Ranking ranking = {};
    for (const Implementation* one : built_implementations) {
        if (has_all(features, one->needs)) ranking.backends[ranking.count++] = one->backend;
    }
    Backend* best = std::ranges::find(ranking.backends, default_for(features)->backend);
    std::rotate(ranking.backends, best, best + 1);
    return ranking;
}

constinit std::atomic<const Implementation*> chosen_implementation = nullptr;

const Implementation& choose_default() {
    // If another thread has called `use_backend` meanwhile, its choice stands.
    const Implementation* none = nullptr;
    chosen_implementation.compare_exchange_strong(none, default_for(cpu::detect()));
    return *chosen_implementation.load();
}

}  // namespace detail

std::span<const Backend> available_backends() noexcept {
    // A spin lock, because a static's own guard would tie the JNI library to the C++ runtime.
    static constinit std::atomic_flag is_busy;
    static constinit detail::Ranking ranking = {};
    while (is_busy.test_and_set(std::memory_order_acquire)) {
    }
    if (ranking.count == 0) ranking = detail::rank_backends(detail::cpu::detect());
    is_busy.clear(std::memory_order_release);
    return {ranking.backends, ranking.count};
}

Backend active_backend() noexcept { return detail::active_implementation().backend; }

Status use_backend(Backend backend) noexcept {
    if (std::ranges::count(available_backends(), backend) == 0) return Status::backend_unavailable;
    detail::chosen_implementation.store(*std::ranges::find(detail::built_implementations, backend,
                                                           &detail::Implementation::backend));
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
