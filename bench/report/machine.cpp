#include "report/machine.hpp"

#include "baselines/baselines.hpp"

#include <benchmark/benchmark.h>
#include <hitmask/backend.hpp>
#include <hitmask/version.hpp>

#include <fstream>
#include <sstream>

namespace hitmask::bench {
namespace {

// A field of Linux's description of the first CPU, or nothing.
std::string cpu_field(const std::string& wanted) {
    std::ifstream file("/proc/cpuinfo");
    for (std::string line; std::getline(file, line);) {
        const std::size_t colon = line.find(": ");
        if (colon != std::string::npos && line.substr(0, line.find('\t')) == wanted) {
            return line.substr(colon + 2);
        }
    }
    return "";
}

std::string caches() {
    std::ostringstream text;
    const char* separator = "";
    for (const auto& cache : benchmark::CPUInfo::Get().caches) {
        if (cache.type == "Instruction") continue;
        text << separator << 'L' << cache.level << ' ' << cache.size / 1024 << " KiB";
        separator = ", ";
    }
    return text.str();
}

}  // namespace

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

Table machine_table() {
    Table table = {"Machine",
                   "Every figure below is from one run on this machine.",
                   {"part", "description"},
                   {{"processor", processor()},
                    {"logical cores", std::to_string(benchmark::CPUInfo::Get().num_cpus)},
                    {"caches", caches()},
                    {"hitmask", std::string(version()) + ", " + name(active_backend())},
                    {"compiler", compiler() + ", " HITMASK_BENCH_CONFIG " build"}}};
#ifdef HITMASK_BENCH_AUTOVEC
    table.rows.push_back({"auto-vectorized baseline", autovec::built_with()});
#endif
#ifdef HITMASK_BENCH_NANOFLANN
    table.rows.push_back({"nanoflann", HITMASK_BENCH_NANOFLANN});
#endif
#ifdef HITMASK_BENCH_BOOST
    table.rows.push_back({"Boost", HITMASK_BENCH_BOOST});
#endif
#ifdef HITMASK_BENCH_BOX2D
    table.rows.push_back({"Box2D", HITMASK_BENCH_BOX2D "; Debian's build has its assertions on"});
#endif
    return table;
}

}  // namespace hitmask::bench
