/// What a run measured.
#pragma once

#include "harness/case.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace hitmask::bench {

/// What became of one case.
struct Outcome {
    enum class State { not_selected, measured, skipped, failed };

    std::string name;
    State state = State::not_selected;
    Facts facts = {};                     ///< Its `note` says why a case was skipped or failed.
    std::vector<double> samples = {};     ///< Nanoseconds a unit in each repetition, ascending.
    std::function<void(Laps&)> run = {};  ///< To time it again.

    [[nodiscard]] double median() const {
        return (samples[(samples.size() - 1) / 2] + samples[samples.size() / 2]) / 2;
    }

    /// The interquartile range, as a share of the median.
    [[nodiscard]] double spread() const {
        const std::size_t quarter = samples.size() / 4;
        return (samples[samples.size() - 1 - quarter] - samples[quarter]) / median();
    }
};

/// The outcomes of the selected cases, in the order of their registration.
struct Results {
    std::vector<Outcome> outcomes;

    /// Null if the case was not selected.
    [[nodiscard]] const Outcome* find(const std::string& name) const {
        const auto found = std::ranges::find(outcomes, name, &Outcome::name);
        return found == outcomes.end() ? nullptr : &*found;
    }

    /// The median, in nanoseconds a unit, if the case was measured.
    [[nodiscard]] std::optional<double> time(const std::string& name) const {
        const Outcome* outcome = find(name);
        if (outcome == nullptr || outcome->samples.empty()) return std::nullopt;
        return outcome->median();
    }
};

}  // namespace hitmask::bench
