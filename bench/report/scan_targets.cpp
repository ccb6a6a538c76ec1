// What the scans are held against.
#include "casts/cast.hpp"
#include "harness/backends.hpp"
#include "harness/names.hpp"
#include "report/target_list.hpp"

namespace hitmask::bench {
namespace {

Comparison scan(Kind kind, std::size_t rows, double rate, const char* rival,
                Backend backend = active_backend()) {
    return {std::string(name(kind)) + ", " + grouped(rows) + ", " + case_name(rate) + "% hit",
            scan_name(name(kind), rows, rate, name(backend)),
            scan_name(name(kind), rows, rate, rival), rival};
}

Comparison worst_hit_rate(const Targets& targets, Kind kind, const char* rival,
                          Backend backend = active_backend()) {
    std::vector<Comparison> sweep;
    sweep.reserve(swept_rates.size());
    for (const double rate : swept_rates) {
        sweep.push_back(scan(kind, main_rows, rate, rival, backend));
    }
    auto [worst, among] = targets.hardest(sweep);
    worst.subject += " (worst of " + among + " rates)";
    return worst;
}

// Of all the cases that ran on the default backend and on AVX2.
Comparison worst_against_avx2(const Targets& targets) {
    std::vector<Comparison> pairs;
    for (const Outcome& outcome : targets.results().outcomes) {
        const std::string& ours = outcome.name;
        const std::size_t method = ours.rfind('/') + 1;
        const std::string theirs = ours.substr(method) == name(active_backend())
                                       ? ours.substr(0, method) + "avx2"
                                       : twin_name(ours);
        if (targets.results().find(theirs) != nullptr)
            pairs.push_back({ours, ours, theirs, "avx2"});
    }
    if (pairs.empty()) return {"every case", "", "", "avx2"};
    auto [worst, among] = targets.hardest(pairs);
    worst.subject += " (worst of " + among + " cases)";
    return worst;
}

void add_scans(Targets& targets) {
    for (const std::size_t rows : {main_rows, huge_rows}) {
        for (const Kind kind : main_kinds) {
            targets.add(scan(kind, rows, sparse, "read_only"), time_at_most(1.3));
        }
    }
    targets.add(scan(Kind::sector, main_rows, sparse, "autovec"), speed_at_least(3));
    for (const Kind kind : main_kinds)
        targets.add(worst_hit_rate(targets, kind, "plain_avx2"), time_at_most(1.15));
    for (const Kind kind : other_kinds) {
        targets.add(scan(kind, main_rows, sparse, "read_only"), time_at_most(1.5));
    }
    for (const Kind kind : main_kinds) {
        targets.add(scan(kind, main_rows, dense, "textbook"), speed_at_least(5));
    }
}

void add_avx512(Targets& targets) {
    if (!is_available(Backend::avx512)) return;
    const auto add_wide = [&](Comparison comparison, Bound bound) {
        comparison.subject.insert(0, "AVX-512: ");
        targets.add(comparison, bound);
    };
    for (const Kind kind : main_kinds) {
        add_wide(scan(kind, main_rows, dense, "avx2", Backend::avx512), speed_at_least(1.5));
    }
    for (const Kind kind : main_kinds) {
        add_wide(worst_hit_rate(targets, kind, "autovec", Backend::avx512), speed_at_least(1));
    }
    if (active_backend() == Backend::avx512)
        add_wide(worst_against_avx2(targets), speed_at_least(1));
}

void add_small_calls(Targets& targets) {
    for (const Kind kind : main_kinds) {
        for (const double rate : {sparse, dense}) {
            targets.add(scan(kind, ecs_chunk_rows, rate, "plain_avx2"), time_at_most(1.6));
        }
    }
    for (const Kind kind : main_kinds)
        targets.add(scan(kind, tiny_rows, dense, "textbook"), speed_at_least(1));
    targets.add(
        {"building a sector", "build/sector/hitmask", "build/sector/libm", "sinf, cosf, normalize"},
        time_at_most(2));
}

// Each beside `overlap` on three arrays.
void add_variations(Targets& targets) {
    const auto add_variation = [&](Kind kind, double rate, const std::string& method,
                                   std::optional<double> most) {
        const Comparison other = scan(kind, main_rows, rate, method.c_str());
        targets.add({other.subject + ", " + method, other.theirs, other.ours, "three arrays"},
                    time_at_most(most));
    };
    for (const double rate : {sparse, dense}) {
        for (const Kind kind : main_kinds) add_variation(kind, rate, "struct_xyz", 2.5);
        for (const Kind kind : {Kind::circle, Kind::rect, Kind::sector, Kind::polygon})
            add_variation(kind, rate, "dead_rows", 1.1);
        for (const char* method :
             {"sse2", "scalar", "uniform_radius", "struct_xy", "struct_xyzw", "struct_xyr",
              "struct_40_bytes", "filter_skip_row", "filter_exclude", "filter_layers", "filter_z",
              "collect", "nearest_5"}) {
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
        targets.add({subject, ours, compact.ours, "a compact rect that hits as many"},
                    time_at_most(anything));
        targets.add({subject, ours, beam(Kind::rect, "plain_avx2"), "plain_avx2"},
                    speed_at_least(anything));
    }
}

void add_ecs(Targets& targets, Kind kind, std::size_t rows, double rate,
             const char* family = "ecs") {
    const auto compare = [&](const std::string& ours, const std::string& theirs, Bound bound) {
        const auto named = [&](const std::string& method) {
            return scan_name(name(kind), rows, rate, method, family);
        };
        targets.add({named(ours), named(ours), named(theirs), theirs}, bound);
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
        for (const char* layout : {"apart", "doubles", "integers"}) against_loop(layout, anything);
    }
    if (kind == Kind::circle && rows == mixed_rows && rate == sparse) {
        compare("rebuild_tables", "rebuild_joined", time_at_most(1.3));
    }
}

}  // namespace

void add_scan_targets(Targets& targets) {
    add_scans(targets);
    add_avx512(targets);
    add_small_calls(targets);
    add_variations(targets);
    for (const std::size_t rows : ecs_sizes) {
        for (const double rate : {sparse, dense}) {
            for (const Kind kind : main_kinds) add_ecs(targets, kind, rows, rate);
        }
    }
    for (const std::size_t rows : {ecs_chunk_rows, std::size_t{1024}, main_rows})
        add_ecs(targets, Kind::rect, rows, beam_rate, "beam");
}

}  // namespace hitmask::bench
