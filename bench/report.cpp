#include "report.hpp"

#include "baselines/baselines.hpp"
#include "peers/peers.hpp"

#include <hitmask/version.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>

namespace hitmask::bench {
namespace {

// A field of Linux's description of the first CPU, or nothing.
std::string cpu_field(const std::string& wanted) {
    std::ifstream file("/proc/cpuinfo");
    for (std::string line; std::getline(file, line);) {
        const std::size_t colon = line.find(": ");
        if (colon != std::string::npos && line.substr(0, line.find('\t')) == wanted)
            return line.substr(colon + 2);
    }
    return "";
}

std::string processor() {
    // A virtual machine's name for its CPU can be vague; the numbers say which core it is.
    std::string numbers;
    for (const char* field : {"cpu family", "model", "CPU implementer", "CPU part"}) {
        const std::string value = cpu_field(field);
        if (!value.empty()) numbers += (numbers.empty() ? " (" : ", ") + (field + (' ' + value));
    }
    const std::string model = cpu_field("model name");
    return (model.empty() ? HITMASK_BENCH_PROCESSOR : model) +
           (numbers.empty() ? "" : numbers + ')');
}

std::string compiler() {
    const std::string text = HITMASK_BENCH_COMPILER;
    return text.starts_with("GNU") ? std::string("GCC").append(text, 3) : text;
}

struct ScreenLine {
    std::string label;
    std::array<Comparison, 2> cells;
};

struct ScreenSection {
    std::string title;
    std::array<const char*, 2> columns;
    std::vector<ScreenLine> lines;
};

std::vector<ScreenSection> screen(const UserFiles& files) {
    using Names = std::vector<std::string>;
    // Compares the same methods in two scenes, whose names start with `stem`.
    const auto line = [](const char* label, const std::string& stem,
                         std::array<const char*, 2> scenes, const std::string& ours,
                         const Names& rivals) {
        return ScreenLine{label,
                          {within(case_name(stem, scenes[0]), ours, rivals),
                           within(case_name(stem, scenes[1]), ours, rivals)}};
    };
    const auto structs = [&](const char* label, int rows, const std::string& numbers) {
        return line(label, case_name("structs/sector", rows), {"0.05%", "10%"},
                    "collect_" + numbers, {"loop_" + numbers});
    };
    const auto arrays = [&](const char* label, int rows, const char* rival) {
        return line(label, case_name("scan/sector", rows), {"0.05%", "10%"}, name(active_backend()),
                    {rival});
    };
    const auto tick = [](const char* label, const std::string& size, const Names& rivals) {
        return ScreenLine{label,
                          {within("tick/uniform/" + size, "collect_all", rivals),
                           within("tick/clustered/" + size, "collect_all", rivals)}};
    };
    const std::string own_tick = case_name("tick/file", files.scene ? files.scene->size() : 0);
    const std::array<const char*, 2> rates = {"sparse (0.05% hit)", "dense (10% hit)"};
    const auto games = [](const char* label, const char* horde, const char* mmo) {
        return ScreenLine{label,
                          {within(case_name("game/horde/20000", horde), "hitmask", {"grid"}),
                           within(case_name("game/mmo/10000", mmo), "hitmask", {"grid"})}};
    };
    return {
        {"Whole games",
         {"a horde of 20,000", "an MMO zone of 10,000"},
         {games("a tick / scalar grids", "tick", "tick"),
          games("shots, skills / scalar grids", "shots", "skills"),
          games("separation, views / scalar grids", "separation", "views")}},
        {"A shooter, with height",
         {"3,000 bodies", "30,000 bodies"},
         {line("a tick / scalar grids", "game/shooter", {"3000/tick", "30000/tick"}, "hitmask",
               {"grid"})}},
        {"A batch on its bodies, per query",
         {"spheres", "rays, cones"},
         {line("spheres, rays / Jolt", "volume", {"sphere", "ray"}, "batch", {"jolt"}),
          line("spheres, cones / flat shapes", "volume", {"sphere", "cone"}, "batch", {"flat"})}},
        {"A sector on 32-byte structs, per row",
         rates,
         {structs("20 rows / branching loop", 20, "floats"),
          structs("128 rows / branching loop", 128, "floats"),
          structs("1,024 rows / branching loop", 1024, "floats"),
          structs("128 of doubles / branching loop", 128, "doubles"),
          structs("1,024 of doubles / branching loop", 1024, "doubles"),
          structs("128 of integers / branching loop", 128, "integers"),
          structs("1,024 of integers / branching loop", 1024, "integers")}},
        {"A sector on three arrays, per row",
         rates,
         {arrays("16,384 rows / branching loop", 16'384, "textbook"),
          arrays("16,384 rows / auto-vectorized", 16'384, "autovec"),
          arrays("16,384 rows / hand-written AVX2", 16'384, "plain_avx2"),
          arrays("1,000,000 rows / branching loop", 1'000'000, "textbook")}},
        {"A tick of 100,000 entities",
         {"uniform", "clustered"},
         {tick("100 casts / scalar grid", "100000/100", {"grid"}),
          tick("1,000 casts / scalar grid", "100000/1000", {"grid"}),
          tick("10,000 casts / scalar grid", "100000", {"grid"}),
          tick("10,000 casts / best tree", "100000", tick_trees())}},
        {"All pairs of a crowd",
         {"20,000 discs", "100,000 discs"},
         {line("uniform / scalar grid", "pairs/uniform", {"20000", "100000"}, "collect_pairs",
               {"grid"}),
          line("a horde / scalar grid", "pairs/horde", {"20000", "100000"}, "collect_pairs",
               {"grid"})}},
        {"A tick in your scene",
         {"scalar grid", "best tree"},
         {{"a cast for every ten entities",
           {within(own_tick, "collect_all", {"grid"}),
            within(own_tick, "collect_all", tick_trees())}}}},
        {"A ray on an index of 16,384",
         {"5 units long", "40 units long"},
         {line("all impacts / Box2D", "sweep/index", {"5", "40"}, "standing", {"box2d"}),
          line("the first / Box2D", "sweep/index", {"5", "40"}, "first", {"box2d_first"})}},
        {"A line among 4,800 walls",
         {"to a neighbor", "across the level"},
         {line("blocked / best tree", "ray/generated", {"16", "across"}, "blocked", wall_trees()),
          line("advance / Box2D", "ray/generated", {"16", "across"}, "advance", {"box2d_first"}),
          line("your walls: blocked / best tree", "ray/file", {"16", "across"}, "blocked",
               wall_trees()),
          line("your walls: advance / Box2D", "ray/file", {"16", "across"}, "advance",
               {"box2d_first"})}},
        {"A blast among those walls",
         {"8 entities", "128 entities"},
         {line("sight / best tree", "blast/generated", {"8", "128"}, "sight", wall_trees()),
          line("your walls: sight / best tree", "blast/file", {"8", "128"}, "sight",
               wall_trees())}},
    };
}

std::string padded(std::string text, std::size_t width) {
    text.resize(std::max(width, text.size()), ' ');
    return text;
}

std::string screen_row(const std::string& label, const std::string& left,
                       const std::string& right) {
    return padded(label, 37) + ' ' + padded(left, 31) + ' ' + right + '\n';
}

std::string screen_cell(const Comparison& comparison, std::span<const Ratio> ratios) {
    const auto ratio = std::ranges::find(ratios, comparison, &Ratio::comparison);
    if (ratio == ratios.end()) return "";
    const auto [median, low, high] = ratio->speedup;
    return padded(figure(median), 5) + padded(" (" + figure(low) + '-' + figure(high) + ") ", 15) +
           duration(ratio->ours->time.median);
}

using TableRow = std::vector<std::string>;

// The first row is the header.
void print_table(std::ostream& out, const char* title, const char* caption,
                 std::vector<TableRow> rows) {
    if (rows.size() == 1) return;
    std::vector<std::size_t> widths(rows[0].size(), 3);
    rows.insert(rows.begin() + 1, TableRow(widths.size(), "---"));
    for (const TableRow& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    out << "\n## " << title << "\n\n" << caption << "\n\n";
    for (const TableRow& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) out << "| " << padded(row[i], widths[i] + 1);
        out << "|\n";
    }
}

void print_ratios(std::ostream& out, std::span<const Ratio> ratios) {
    std::vector<TableRow> rows = {
        {"case", "time", "beside", "its time", "speedup", "spread", "relative time"}};
    for (const Ratio& ratio : ratios) {
        const std::string scene = ratio.ours->name.substr(0, ratio.ours->name.rfind('/') + 1);
        const std::string& rival = ratio.rival->name;
        const auto [median, low, high] = ratio.speedup;
        rows.push_back({ratio.ours->name, duration(ratio.ours->time.median),
                        rival.substr(rival.starts_with(scene) ? scene.size() : 0),
                        duration(ratio.rival->time.median), figure(median),
                        figure(low) + " to " + figure(high), figure(1 / median)});
    }
    print_table(out, "Ratios",
                "A ratio is the median of turns taken back to back. Its spread leaves out their "
                "lowest and highest tenth.",
                rows);
}

void print_break_even(std::ostream& out, const Suite& suite) {
    std::vector<TableRow> rows = {
        {"scene", "rebuild", "a cast on the index", "a cast by scan", "casts a tick"}};
    for (const Case& any : suite.cases) {
        if (!any.name.starts_with("rebuild/") || !any.name.ends_with("/index")) continue;
        const std::size_t start = any.name.find('/') + 1;
        const std::string scene = any.name.substr(start, any.name.rfind('/') - start);
        const Case* indexed = suite.measured(case_name("cast", scene, "index"));
        const Case* scanned = suite.measured(case_name("cast", scene, "scan"));
        if (any.state != Case::State::measured || indexed == nullptr || scanned == nullptr)
            continue;
        const double saved = scanned->time.median - indexed->time.median;
        rows.push_back({scene, duration(any.time.median), duration(indexed->time.median),
                        duration(scanned->time.median),
                        saved > 0 ? case_name(std::ceil(any.time.median / saved)) : "never"});
    }
    print_table(out, "When the index pays",
                "From this many casts a tick, a rebuild and casts on the index cost less than "
                "scans.",
                rows);
}

void print_cases(std::ostream& out, const Suite& suite) {
    std::vector<TableRow> rows = {{"case", "time", "spread", "per", "hit", "note"}};
    for (const Case& timed : suite.cases) {
        const Facts& facts = timed.workload.facts;
        if (timed.state == Case::State::measured) {
            rows.push_back({timed.name, duration(timed.time.median),
                            duration(timed.time.low) + " to " + duration(timed.time.high),
                            facts.unit, facts.hit_percent ? figure(*facts.hit_percent) + '%' : "",
                            facts.note});
        } else if (timed.state != Case::State::not_selected) {
            rows.push_back({timed.name, timed.state == Case::State::failed ? "FAILED" : "skipped",
                            "", "", "", facts.note});
        }
    }
    print_table(out, "Cases", "The median of the repetitions, and the share of entities hit.",
                rows);
}

}  // namespace

std::vector<std::pair<std::string, std::string>> describe_machine() {
    return {
        {"processor", processor()},
        {"hitmask", version()},
        {"backend", name(active_backend())},
        {"compiler", compiler()},
        {"build", HITMASK_BENCH_CONFIG},
#ifdef HITMASK_BENCH_AUTOVEC
        {"auto-vectorized baseline", autovec::built_with()},
#endif
#ifdef HITMASK_BENCH_NANOFLANN
        {"nanoflann", HITMASK_BENCH_NANOFLANN},
#endif
#ifdef HITMASK_BENCH_BOOST
        {"Boost", HITMASK_BENCH_BOOST},
#endif
#ifdef HITMASK_BENCH_BOX2D
        {"Box2D", HITMASK_BENCH_BOX2D "; Debian's build has its assertions on"},
#endif
#ifdef HITMASK_BENCH_JOLT
        {"Jolt", HITMASK_BENCH_JOLT},
#endif
    };
}

std::vector<Comparison> screen_comparisons(const UserFiles& files) {
    std::vector<Comparison> all;
    for (const ScreenSection& section : screen(files)) {
        for (const ScreenLine& line : section.lines)
            all.insert(all.end(), line.cells.begin(), line.cells.end());
    }
    return all;
}

void print_screen(std::ostream& out, const UserFiles& files, std::span<const Ratio> ratios) {
    out << "hitmask " << version() << " with " << name(active_backend()) << ", built by "
        << compiler() << '\n'
        << processor() << '\n'
        << "A cell has the speedup over the alternative after the slash, its spread, and hitmask's "
           "time.\n";
    for (const auto& [title, columns, lines] : screen(files)) {
        std::string text;
        for (const auto& [label, cells] : lines) {
            const std::string left = screen_cell(cells[0], ratios);
            const std::string right = screen_cell(cells[1], ratios);
            if (!left.empty() || !right.empty()) text += screen_row("  " + label, left, right);
        }
        if (!text.empty()) out << '\n' << screen_row(title, columns[0], columns[1]) << text;
    }
}

void print_tables(std::ostream& out, const Suite& suite, std::span<const Ratio> ratios) {
    std::vector<TableRow> machine = {{"part", "description"}};
    for (const auto& [part, description] : describe_machine())
        machine.push_back({part, description});
    print_table(out, "Machine", "Every figure below is from one run on this machine.", machine);
    print_ratios(out, ratios);
    print_break_even(out, suite);
    print_cases(out, suite);
}

}  // namespace hitmask::bench
