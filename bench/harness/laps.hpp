/// The loop that is timed: `while (laps.next()) ...`.
#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <cstddef>

namespace hitmask::bench {

/// Counted and timed by Google Benchmark, or else by itself.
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

}  // namespace hitmask::bench
