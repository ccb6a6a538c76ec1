#include "harness/backends.hpp"

#include "casts/agreement.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

namespace hitmask::bench {

bool is_available(Backend backend) {
    return std::ranges::count(available_backends(), backend) != 0;
}

ForcedBackend::ForcedBackend(Backend backend) { require_ok(use_backend(backend)); }

Workload on_backend(Backend backend, Workload workload) {
    workload.run = [backend, run = workload.run](Laps& laps) {
        const ForcedBackend forced(backend);
        run(laps);
        // A clock that wide vectors have lowered must not slow the next case.
        if (backend == Backend::avx512) std::this_thread::sleep_for(std::chrono::milliseconds(5));
    };
    return workload;
}

std::optional<Backend> runner_up() {
    if (!is_available(Backend::avx512)) return std::nullopt;
    return available_backends()[1];
}

std::string twin_name(const std::string& name) {
    const std::optional<Backend> other = runner_up();
    return name + '@' + (other ? hitmask::name(*other) : "");
}

void add_with_twin(Cases& cases, const Case& original) {
    cases.push_back(original);
    const std::optional<Backend> other = runner_up();
    if (!other) return;
    cases.push_back({twin_name(original.name), [backend = *other, prepare = original.prepare] {
                         const ForcedBackend forced(backend);
                         return on_backend(backend, prepare());
                     }});
}

}  // namespace hitmask::bench
