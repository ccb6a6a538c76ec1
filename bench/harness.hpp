/// Named cases, timed each alone through Google Benchmark, and then in pairs for their ratios.
#pragma once

#include <benchmark/benchmark.h>
#include <hitmask/backend.hpp>

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace hitmask::bench {

/// The loop that is timed: `while (laps.next()) ...`. Google Benchmark counts it, or else it does.
class Laps {
public:
    explicit Laps(benchmark::State& state) : state_(&state) {}
    explicit Laps(std::size_t count) : count_(count) {}

    bool next() {
        if (state_ != nullptr) return state_->KeepRunning();
        if (done_ == 0) resume();
        if (done_ == count_) pause();
        return done_++ != count_;
    }

    void pause() {
        state_ != nullptr ? state_->PauseTiming() : void(time_ += Clock::now() - start_);
    }
    void resume() { state_ != nullptr ? state_->ResumeTiming() : void(start_ = Clock::now()); }

    [[nodiscard]] double nanoseconds_each() const {
        return time_.count() / static_cast<double>(count_);
    }

private:
    using Clock = std::chrono::steady_clock;

    benchmark::State* state_ = nullptr;
    std::size_t count_ = 0;
    std::size_t done_ = 0;
    Clock::time_point start_;
    std::chrono::duration<double, std::nano> time_ = {};
};

/// What is known of a case before it is timed.
struct Facts {
    std::string unit = "call";  ///< What the time is divided by: an entity, a tick.
    double units_per_iteration = 1;
    std::optional<double> hit_percent = std::nullopt;
    std::string note = {};  ///< Such as the settings that a peer was fastest with.
};

/// Work that has passed its cross-check and is ready to time.
struct Workload {
    Facts facts;
    std::function<void(Laps&)> run;
};

/// Tries each of `count` ways a few times in turn, by `run(way, laps)`, and returns the fastest.
/// Each keeps its best time, since noise only adds.
std::size_t fastest_way(std::size_t count, const std::function<void(std::size_t, Laps&)>& run);

inline Workload fastest_workload(std::span<const Workload> all) {
    return all[fastest_way(all.size(), [all](std::size_t way, Laps& laps) { all[way].run(laps); })];
}

/// So many different casts take turns, which is more than a branch predictor learns.
inline constexpr std::size_t casts_in_turn = 8192;

/// Times `call(0)`, `call(1)` and so on, round and round.
template <class Call>
Workload in_turn(Facts facts, Call call) {
    return {std::move(facts), [call = std::move(call), next = std::size_t{0}](Laps& laps) mutable {
                while (laps.next()) benchmark::DoNotOptimize(call(next++ % casts_in_turn));
            }};
}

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

/// Thrown by `Case::prepare` for work that is left out on purpose. Any other exception is a fault.
class Skipped : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The median of some samples, and the range of their middle four fifths.
struct Spread {
    double median, low, high;
};

struct Case {
    enum class State { not_selected, measured, skipped, failed };

    std::string name;                   ///< A scene and a method: "tick/uniform/1000" and "grid".
    std::function<Workload()> prepare;  ///< It is called once, and only if the case is selected.
    State state = State::not_selected;
    Workload workload = {};  ///< Its note says why a case was skipped or failed.
    Spread time = {};        ///< In nanoseconds a unit.
};

/// The parts, with slashes between them.
template <class First, class... Rest>
std::string case_name(const First& first, const Rest&... rest) {
    std::ostringstream text;
    text << first;
    ((text << '/' << rest), ...);
    return text.str();
}

/// The name of a case, and those of its alternatives, of which the fastest counts.
struct Comparison {
    std::string ours;
    std::vector<std::string> rivals;

    bool operator==(const Comparison&) const = default;
};

/// Compares methods in one scene.
Comparison within(const std::string& scene, const std::string& ours,
                  std::vector<std::string> rivals);

struct Ratio {
    Comparison comparison;
    const Case* ours;
    const Case* rival;
    Spread speedup = {};  ///< The rival's time over ours.
};

/// Every case and every comparison. Nothing is built until a case is timed.
struct Suite {
    void add(std::string name, std::function<Workload()> prepare);
    void compare(const Comparison& comparison);

    /// Null unless a case of that name was measured.
    [[nodiscard]] const Case* measured(const std::string& name) const;

    /// Times the cases that `is_wanted` and Google Benchmark's own filter select.
    void time_cases(const std::function<bool(const std::string& name)>& is_wanted);

    /// Times the two sides of each comparison back to back, if both were measured.
    [[nodiscard]] std::vector<Ratio> time_ratios(std::size_t rounds) const;

    std::vector<Case> cases;
    std::vector<Comparison> comparisons;
};

/// Google Benchmark's flags for interleaved repetitions of at least `seconds` each.
std::vector<std::string> timing_flags(int repetitions, double seconds);

/// To three significant digits.
std::string figure(double value);

/// Such as "1.25 us".
std::string duration(double nanoseconds);

}  // namespace hitmask::bench
