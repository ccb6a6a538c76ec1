#include "report/targets.hpp"

#include "casts/cast.hpp"
#include "harness/backends.hpp"
#include "harness/names.hpp"

namespace hitmask::bench {
namespace {

// Either our time over theirs has a ceiling, or their time over ours has a floor.
struct Bound {
    enum class Sense { time_at_most, speed_at_least, speed_above };
    Sense sense;
    double factor;
};

Bound time_at_most(double factor) { return {Bound::Sense::time_at_most, factor}; }
Bound speed_at_least(double factor) { return {Bound::Sense::speed_at_least, factor}; }
constexpr Bound faster = {Bound::Sense::speed_above, 1};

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
        for (const Kind kind : main_kinds) add(scan(kind, tiny_rows, dense, "textbook"), faster);
        add({"building a sector", "build/sector/hitmask", "build/sector/libm",
             "sinf, cosf, normalize"},
            time_at_most(2));
    }

    void add_layouts() {
        for (const Kind kind : main_kinds) {
            for (const double rate : {sparse, dense}) {
                const Comparison structs = scan(kind, main_rows, rate, "struct_xyz");
                add({structs.subject + ", {x,y,z} structs", structs.theirs, structs.ours,
                     "separate arrays"},
                    time_at_most(2.5));
            }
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

    [[nodiscard]] Table table() const {
        return {"Targets",
                "Ratios of medians. A scan's time is that of one entity.",
                {"case", "hitmask", "against", "its time", "ratio", "target", "met"},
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
        const bool is_time = bound.sense == Bound::Sense::time_at_most;
        const std::string unit = is_time ? "x time" : "x speed";
        const bool strict = bound.sense == Bound::Sense::speed_above;
        const std::string relation = std::string(is_time ? "<" : ">") + (strict ? " " : "= ");
        const std::string target = relation + case_name(bound.factor) + unit;

        const std::optional<double> ours = results_.time(comparison.ours);
        const std::optional<double> theirs = results_.time(comparison.theirs);
        if (!ours || !theirs) {
            const bool applies = comparison.rival != "plain_avx2" || is_available(Backend::avx2);
            add_unmeasured(comparison.subject, comparison.rival, target,
                           applies ? "not measured" : "not applicable");
            return;
        }
        const double ratio = is_time ? *ours / *theirs : *theirs / *ours;
        const bool within = is_time ? ratio < bound.factor : ratio > bound.factor;
        const bool met = within || (!strict && ratio == bound.factor);
        rows_.push_back({comparison.subject, duration(*ours), comparison.rival, duration(*theirs),
                         figure(ratio) + unit, target, verdict(met)});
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
                {subject, figure(*most), "", "", "", target, verdict(*most <= most_allowed)});
        } else {
            add_unmeasured(subject, "", target, "not measured");
        }
    }

    void add_unmeasured(const std::string& subject, const std::string& rival,
                        const std::string& target, const char* why) {
        if (unmeasured_ == Unmeasured::list) {
            rows_.push_back({subject, "", rival, "", "", target, why});
        }
    }

    static const char* verdict(bool met) { return met ? "met" : "NOT MET"; }

    const Results& results_;
    Unmeasured unmeasured_;
    std::vector<Row> rows_;
};

}  // namespace

Table target_table(const Results& results, Unmeasured unmeasured, std::size_t file_rows) {
    Targets targets(results, unmeasured);
    targets.add_scans();
    targets.add_avx512();
    targets.add_small_calls();
    targets.add_layouts();
    targets.add_ticks(file_rows);
    return targets.table();
}

}  // namespace hitmask::bench
