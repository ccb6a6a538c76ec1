#include "report/targets.hpp"

#include "harness/backends.hpp"
#include "harness/names.hpp"
#include "report/target_list.hpp"

namespace hitmask::bench {
namespace {

const char* unit(Bound bound) { return bound.is_time ? "x time" : "x speed"; }
const char* verdict(bool met) { return met ? "met" : "NOT MET"; }

}  // namespace

Comparison within(const std::string& scene, const std::string& ours, const std::string& theirs) {
    return {case_name(scene, ours), case_name(scene, ours), case_name(scene, theirs), theirs};
}

Comparison against_best(const Targets& targets, const std::string& scene, const std::string& ours,
                        const std::vector<std::string>& rivals) {
    std::vector<Comparison> all;
    all.reserve(rivals.size());
    for (const std::string& rival : rivals) all.push_back(within(scene, ours, rival));
    auto [best, among] = targets.hardest(all);
    if (rivals.size() > 1) best.rival += " (best of " + among + ")";
    return best;
}

std::optional<double> Targets::time_ratio(const Comparison& comparison) const {
    const std::optional<double> ours = results_.time(comparison.ours);
    const std::optional<double> theirs = results_.time(comparison.theirs);
    return ours && theirs ? std::optional(*ours / *theirs) : std::nullopt;
}

std::pair<Comparison, std::string> Targets::hardest(
    const std::vector<Comparison>& comparisons) const {
    Comparison chosen = comparisons.front();
    std::size_t measured = 0;
    for (const Comparison& comparison : comparisons) {
        if (time_ratio(comparison)) ++measured;
        if (time_ratio(comparison) > time_ratio(chosen)) chosen = comparison;
    }
    const std::string all = std::to_string(comparisons.size());
    if (measured == 0 || measured == comparisons.size()) return {chosen, all};
    return {chosen, "only " + std::to_string(measured) + " of " + all};
}

void Targets::add(const Comparison& comparison, Bound bound) {
    const std::string target =
        bound.factor ? (bound.is_time ? "<= " : ">= ") + case_name(*bound.factor) + unit(bound)
                     : "";
    const std::optional<double> ours = results_.time(comparison.ours);
    const std::optional<double> theirs = results_.time(comparison.theirs);
    if (!ours || !theirs) {
        const bool applies = comparison.rival != "plain_avx2" || is_available(Backend::avx2);
        add_unmeasured(comparison.subject, comparison.rival, target,
                       applies ? "not measured" : "not applicable");
        return;
    }
    pairs_.emplace_back(results_.find(comparison.ours), results_.find(comparison.theirs));
    pending_.emplace_back(rows_.size(), bound);
    rows_.push_back({comparison.subject, duration(*ours), comparison.rival, duration(*theirs), "",
                     "", target, ""});
}

void Targets::add_memory() {
    constexpr double most_allowed = 64;
    std::optional<double> most;
    for (const Outcome& outcome : results_.outcomes) {
        if (!outcome.name.ends_with("/all_columns")) continue;
        most = std::max(most, outcome.facts.bytes_per_entity);
    }
    const std::string subject = "index bytes an entity, all columns (worst world)";
    const std::string target = "<= " + case_name(most_allowed);
    if (most) {
        rows_.push_back(
            {subject, figure(*most), "", "", "", "", target, verdict(*most <= most_allowed)});
    } else {
        add_unmeasured(subject, "", target, "not measured");
    }
}

void Targets::add_unmeasured(const std::string& subject, const std::string& rival,
                             const std::string& target, const char* why) {
    if (unmeasured_ == Unmeasured::list && !target.empty()) {
        rows_.push_back({subject, "", rival, "", "", "", target, why});
    }
}

Table Targets::table(std::size_t rounds) {
    const std::vector<Ratio> ratios = time_in_pairs(pairs_, rounds);
    for (std::size_t i = 0; i < ratios.size(); ++i) {
        const auto [row, bound] = pending_[i];
        const Ratio time = ratios[i];
        const Ratio ratio =
            bound.is_time ? time : Ratio{1 / time.median, 1 / time.high, 1 / time.low};
        Row& cells = rows_[row];
        cells[4] = figure(ratio.median) + unit(bound);
        cells[5] = figure(ratio.low) + " to " + figure(ratio.high);
        if (!bound.factor) continue;
        cells[7] =
            verdict(bound.is_time ? ratio.median <= *bound.factor : ratio.median >= *bound.factor);
    }
    return {"Targets",
            "A ratio is the median of turns taken back to back, and its spread leaves out "
            "their lowest and highest tenth. A scan's time is that of one entity.",
            {"case", "hitmask", "against", "its time", "ratio", "spread", "target", "met"},
            rows_};
}

Table target_table(const Results& results, Unmeasured unmeasured, std::size_t file_rows,
                   std::size_t rounds) {
    Targets targets(results, unmeasured);
    add_scan_targets(targets);
    add_tick_targets(targets, file_rows);
    add_combat_targets(targets);
    return targets.table(rounds);
}

}  // namespace hitmask::bench
