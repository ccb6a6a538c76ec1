/// Collects comparisons of two cases, and then times each as a pair.
#pragma once

#include "harness/runner.hpp"
#include "report/targets.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hitmask::bench {

/// Our time over theirs, perhaps with a ceiling; or their time over ours, perhaps with a floor.
struct Bound {
    bool is_time;
    std::optional<double> factor;
};

inline Bound time_at_most(std::optional<double> factor) { return {true, factor}; }
inline Bound speed_at_least(std::optional<double> factor) { return {false, factor}; }
inline constexpr std::optional<double> anything = std::nullopt;

struct Comparison {
    std::string subject;
    std::string ours;    ///< The name of a case.
    std::string theirs;  ///< Likewise.
    std::string rival;   ///< What to call it.
};

class Targets {
public:
    Targets(const Results& results, Unmeasured unmeasured)
        : results_(results), unmeasured_(unmeasured) {}

    [[nodiscard]] const Results& results() const { return results_; }

    /// The comparison that is hardest on us, and a remark on how many there were to choose from.
    [[nodiscard]] std::pair<Comparison, std::string> hardest(
        const std::vector<Comparison>& comparisons) const;

    void add(const Comparison& comparison, Bound bound);
    void add_memory();

    [[nodiscard]] Table table(std::size_t rounds);

private:
    [[nodiscard]] std::optional<double> time_ratio(const Comparison& comparison) const;
    void add_unmeasured(const std::string& subject, const std::string& rival,
                        const std::string& target, const char* why);

    const Results& results_;
    Unmeasured unmeasured_;
    std::vector<Row> rows_;
    std::vector<Pair> pairs_;
    std::vector<std::pair<std::size_t, Bound>> pending_;  // The row that waits for each pair.
};

/// Two methods in one scene, such as "tick/uniform/1000".
Comparison within(const std::string& scene, const std::string& ours, const std::string& theirs);

/// Likewise against the fastest of several.
Comparison against_best(const Targets& targets, const std::string& scene, const std::string& ours,
                        const std::vector<std::string>& rivals);

void add_combat_targets(Targets& targets);
void add_scan_targets(Targets& targets);
void add_tick_targets(Targets& targets, std::size_t file_rows);

}  // namespace hitmask::bench
