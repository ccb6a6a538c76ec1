#include "report/targets.hpp"

#include "casts/cast.hpp"
#include "harness/backends.hpp"
#include "harness/names.hpp"
#include "harness/runner.hpp"

namespace hitmask::bench {
namespace {

// Our time over theirs, perhaps with a ceiling; or their time over ours, perhaps with a floor.
struct Bound {
    bool is_time;
    std::optional<double> factor;
};

Bound time_at_most(std::optional<double> factor) { return {true, factor}; }
Bound speed_at_least(std::optional<double> factor) { return {false, factor}; }
constexpr std::optional<double> anything = std::nullopt;

struct Comparison {
    std::string subject;
    std::string ours;    // The name of a case.
    std::string theirs;  // Likewise.
    std::string rival;   // What to call it.
};

class Targets {
public:
    Targets(const Results& results, Unmeasured unmeasured)
        : results_(results), unmeasured_(unmeasured) {}

    void add_scans() {
        for (const std::size_t rows : {main_rows, huge_rows}) {
            for (const Kind kind : main_kinds) {
                add(scan(kind, rows, sparse, "read_only"), time_at_most(1.3));
            }
        }
        add(scan(Kind::sector, main_rows, sparse, "autovec"), speed_at_least(3));
        for (const Kind kind : main_kinds)
            add(worst_hit_rate(kind, "plain_avx2"), time_at_most(1.15));
        for (const Kind kind : other_kinds) {
            add(scan(kind, main_rows, sparse, "read_only"), time_at_most(1.5));
        }
        for (const Kind kind : main_kinds) {
            add(scan(kind, main_rows, dense, "textbook"), speed_at_least(5));
        }
    }

    void add_avx512() {
        if (!is_available(Backend::avx512)) return;
        const auto add_wide = [&](Comparison comparison, Bound bound) {
            comparison.subject.insert(0, "AVX-512: ");
            add(comparison, bound);
        };
        for (const Kind kind : main_kinds) {
            add_wide(scan(kind, main_rows, dense, "avx2", Backend::avx512), speed_at_least(1.5));
        }
        for (const Kind kind : main_kinds) {
            add_wide(worst_hit_rate(kind, "autovec", Backend::avx512), speed_at_least(1));
        }
        if (active_backend() == Backend::avx512) add_wide(worst_against_avx2(), speed_at_least(1));
    }

    void add_small_calls() {
        for (const Kind kind : main_kinds) {
            for (const double rate : {sparse, dense}) {
                add(scan(kind, ecs_chunk_rows, rate, "plain_avx2"), time_at_most(1.6));
            }
        }
        for (const Kind kind : main_kinds)
            add(scan(kind, tiny_rows, dense, "textbook"), speed_at_least(1));
        add({"building a sector", "build/sector/hitmask", "build/sector/libm",
             "sinf, cosf, normalize"},
            time_at_most(2));
    }

    // Each beside `overlap` on three arrays.
    void add_variations() {
        const auto add_variation = [&](Kind kind, double rate, const std::string& method,
                                       std::optional<double> most) {
            const Comparison other = scan(kind, main_rows, rate, method.c_str());
            add({other.subject + ", " + method, other.theirs, other.ours, "three arrays"},
                time_at_most(most));
        };
        for (const double rate : {sparse, dense}) {
            for (const Kind kind : main_kinds) add_variation(kind, rate, "struct_xyz", 2.5);
            for (const Kind kind : {Kind::circle, Kind::rect, Kind::sector, Kind::polygon})
                add_variation(kind, rate, "dead_rows", 1.1);
            for (const char* method :
                 {"sse2", "scalar", "uniform_radius", "struct_xy", "struct_xyzw", "struct_xyr",
                  "struct_40_bytes", "filter_skip_row", "filter_exclude", "filter_layers",
                  "filter_z", "collect", "nearest_5"}) {
                add_variation(Kind::sector, rate, method, anything);
            }
        }
        const Comparison compact = scan(Kind::rect, main_rows, beam_rate, "");
        const auto beam = [](Kind kind, const char* method) {
            return scan_name(name(kind), main_rows, beam_rate, method, "beam");
        };
        for (const Kind kind : {Kind::rect, Kind::capsule}) {
            const std::string subject = std::string(name(kind)) + " as a diagonal beam";
            const std::string ours = beam(kind, name(active_backend()));
            add({subject, ours, compact.ours, "a compact rect that hits as many"},
                time_at_most(anything));
            add({subject, ours, beam(Kind::rect, "plain_avx2"), "plain_avx2"},
                speed_at_least(anything));
        }
    }

    void add_ecs(Kind kind, std::size_t rows, double rate, const char* family = "ecs") {
        const auto compare = [&](const std::string& ours, const std::string& theirs, Bound bound) {
            const auto named = [&](const std::string& method) {
                return scan_name(name(kind), rows, rate, method, family);
            };
            add({named(ours), named(ours), named(theirs), theirs}, bound);
        };
        const auto against_loop = [&](const std::string& layout, std::optional<double> least) {
            compare("collect_" + layout, "loop_" + layout, speed_at_least(least));
            if (runner_up())
                compare(twin_name("collect_" + layout), "loop_" + layout, speed_at_least(least));
        };
        const auto floor = [=](double when_long) -> std::optional<double> {
            if (rows == mixed_rows || rate == beam_rate) return anything;
            return std::min(rows < ecs_chunk_rows ? 1 : when_long,
                            rows == ecs_chunk_rows ? 2 : when_long);
        };
        against_loop("32", floor(3));
        against_loop("40", floor(3));
        against_loop("64", rows > ecs_chunk_rows ? floor(2) : anything);
        compare("collect_32_called", "loop_32", speed_at_least(anything));
        compare("collect_32_layers", "collect_32",
                time_at_most(rows >= ecs_chunk_rows ? 1.3 : anything));
        if (kind == Kind::sector) {
            for (const char* layout : {"apart", "doubles", "integers"})
                against_loop(layout, anything);
        }
        if (kind == Kind::circle && rows == mixed_rows && rate == sparse) {
            compare("rebuild_tables", "rebuild_joined", time_at_most(1.3));
        }
    }

    void add_ticks(std::size_t file_rows) {
        for (const char* world : {"uniform", "clustered"}) {
            add(fastest_library(world, main_tick_rows), speed_at_least(8));
            add(fastest_library(world, main_tick_rows), speed_at_least(15));
            add(tick(world, main_tick_rows, "grid"), speed_at_least(5));
            Comparison huge = against_main_tick(world, huge_rows, world);
            add(huge, time_at_most(20));
            huge.subject += ", by cast_order";
            huge.ours = case_name("tick", world, huge_rows, "index_ordered");
            add(huge, time_at_most(20));
        }
        Comparison file = fastest_library("file", file_rows);
        if (file_rows == 0) file.subject = "tick, a real scene (give --scene FILE)";
        add(file, speed_at_least(8));
        for (const char* world : {"stray", "bosses"}) {
            add(against_main_tick(world, main_tick_rows, "uniform"), time_at_most(2));
        }
        add_memory();
    }

    [[nodiscard]] Table table(std::size_t rounds) {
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
            cells[7] = verdict(bound.is_time ? ratio.median <= *bound.factor
                                             : ratio.median >= *bound.factor);
        }
        return {"Targets",
                "A ratio is the median of turns taken back to back, and its spread leaves out "
                "their lowest and highest tenth. A scan's time is that of one entity.",
                {"case", "hitmask", "against", "its time", "ratio", "spread", "target", "met"},
                rows_};
    }

private:
    static Comparison scan(Kind kind, std::size_t rows, double rate, const char* rival,
                           Backend backend = active_backend()) {
        return {std::string(name(kind)) + ", " + grouped(rows) + ", " + case_name(rate) + "% hit",
                scan_name(name(kind), rows, rate, name(backend)),
                scan_name(name(kind), rows, rate, rival), rival};
    }

    static Comparison tick(const char* world, std::size_t rows, const char* rival) {
        return {"tick, " + std::string(world) + ", " + grouped(rows),
                case_name("tick", world, rows, "index"), case_name("tick", world, rows, rival),
                rival};
    }

    static Comparison against_main_tick(const char* world, std::size_t rows, const char* other) {
        Comparison comparison = tick(world, rows, "");
        comparison.theirs = case_name("tick", other, main_tick_rows, "index");
        comparison.rival = std::string(other) + ", " + grouped(main_tick_rows);
        return comparison;
    }

    [[nodiscard]] std::optional<double> time_ratio(const Comparison& comparison) const {
        const std::optional<double> ours = results_.time(comparison.ours);
        const std::optional<double> theirs = results_.time(comparison.theirs);
        return ours && theirs ? std::optional(*ours / *theirs) : std::nullopt;
    }

    // The comparison that is hardest on us, and a remark on how many there were to choose from.
    [[nodiscard]] std::pair<Comparison, std::string> hardest(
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

    [[nodiscard]] Comparison worst_hit_rate(Kind kind, const char* rival,
                                            Backend backend = active_backend()) const {
        std::vector<Comparison> sweep;
        sweep.reserve(swept_rates.size());
        for (const double rate : swept_rates) {
            sweep.push_back(scan(kind, main_rows, rate, rival, backend));
        }
        auto [worst, among] = hardest(sweep);
        worst.subject += " (worst of " + among + " rates)";
        return worst;
    }

    // Of all the cases that ran on the default backend and on AVX2.
    [[nodiscard]] Comparison worst_against_avx2() const {
        std::vector<Comparison> pairs;
        for (const Outcome& outcome : results_.outcomes) {
            const std::string& ours = outcome.name;
            const std::size_t method = ours.rfind('/') + 1;
            const std::string theirs = ours.substr(method) == name(active_backend())
                                           ? ours.substr(0, method) + "avx2"
                                           : twin_name(ours);
            if (results_.find(theirs) != nullptr) pairs.push_back({ours, ours, theirs, "avx2"});
        }
        if (pairs.empty()) return {"every case", "", "", "avx2"};
        auto [worst, among] = hardest(pairs);
        worst.subject += " (worst of " + among + " cases)";
        return worst;
    }

    [[nodiscard]] Comparison fastest_library(const char* world, std::size_t rows) const {
        auto [fastest, among] =
            hardest({tick(world, rows, "nanoflann"), tick(world, rows, "boost_rtree"),
                     tick(world, rows, "box2d")});
        fastest.rival += " (best of " + among + ")";
        return fastest;
    }

    void add(const Comparison& comparison, Bound bound) {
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
        rows_.push_back({comparison.subject, duration(*ours), comparison.rival, duration(*theirs),
                         "", "", target, ""});
    }

    void add_memory() {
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

    void add_unmeasured(const std::string& subject, const std::string& rival,
                        const std::string& target, const char* why) {
        if (unmeasured_ == Unmeasured::list && !target.empty()) {
            rows_.push_back({subject, "", rival, "", "", "", target, why});
        }
    }

    static const char* unit(Bound bound) { return bound.is_time ? "x time" : "x speed"; }
    static const char* verdict(bool met) { return met ? "met" : "NOT MET"; }

    const Results& results_;
    Unmeasured unmeasured_;
    std::vector<Row> rows_;
    std::vector<Pair> pairs_;
    std::vector<std::pair<std::size_t, Bound>> pending_;  // The row that waits for each pair.
};

}  // namespace

Table target_table(const Results& results, Unmeasured unmeasured, std::size_t file_rows,
                   std::size_t rounds) {
    Targets targets(results, unmeasured);
    targets.add_scans();
    targets.add_avx512();
    targets.add_small_calls();
    targets.add_variations();
    for (const std::size_t rows : ecs_sizes) {
        for (const double rate : {sparse, dense}) {
            for (const Kind kind : main_kinds) targets.add_ecs(kind, rows, rate);
        }
    }
    for (const std::size_t rows : {ecs_chunk_rows, std::size_t{1024}, main_rows})
        targets.add_ecs(Kind::rect, rows, beam_rate, "beam");
    targets.add_ticks(file_rows);
    return targets.table(rounds);
}

}  // namespace hitmask::bench
