/// Timing the library on another backend than its default.
#pragma once

#include "harness/case.hpp"

#include <hitmask/backend.hpp>

#include <optional>
#include <string>

namespace hitmask::bench {

bool is_available(Backend backend);

/// Makes an available backend the active one until the end of the scope.
class ForcedBackend {
public:
    explicit ForcedBackend(Backend backend);
    ForcedBackend(const ForcedBackend&) = delete;
    ForcedBackend& operator=(const ForcedBackend&) = delete;
    ~ForcedBackend() { use_backend(before_); }

private:
    Backend before_ = active_backend();
};

Workload on_backend(Backend backend, Workload workload);

/// Of AVX2 and AVX-512, the one that is not the default, if the CPU has both.
std::optional<Backend> runner_up();

/// The name of a case on the runner-up, such as "tick/uniform/1000/index@avx512".
std::string twin_name(const std::string& name);

/// Adds a case that runs on the default backend, and its twin on the runner-up if there is one.
void add_with_twin(Cases& cases, const Case& original);

}  // namespace hitmask::bench
