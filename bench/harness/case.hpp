/// What a benchmark is: a name, and a way to prepare its work.
#pragma once

#include "harness/laps.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace hitmask::bench {

/// What is known of a case before it is timed.
struct Facts {
    std::string unit = "call";  ///< What the time is divided by: an entity, a tick.
    double units_per_iteration = 1;
    std::optional<double> hit_percent = std::nullopt;
    std::optional<double> bytes_per_entity = std::nullopt;
    std::string note = {};  ///< Such as the settings that a peer was fastest with.
};

/// Work that has passed its cross-check and is ready to time.
struct Workload {
    Facts facts;
    std::function<void(Laps&)> run;
};

/// Thrown by `Case::prepare` for work that is left out on purpose. Any other exception is a fault.
class Skipped : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// `prepare` is called once, and only if the name is selected.
struct Case {
    std::string name;
    std::function<Workload()> prepare;
};

using Cases = std::vector<Case>;

/// A value that several cases share, made when the first of them asks for it.
template <class T>
class Lazy {
public:
    explicit Lazy(std::function<T()> make) : state_(std::make_shared<State>()) {
        state_->make = std::move(make);
    }

    T& operator()() const {
        std::optional<T>& value = state_->value;
        return value ? *value : value.emplace(state_->make());
    }

private:
    struct State {
        std::function<T()> make;
        std::optional<T> value;
    };

    std::shared_ptr<State> state_;
};

}  // namespace hitmask::bench
