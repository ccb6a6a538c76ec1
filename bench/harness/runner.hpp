/// Times the cases: each alone through Google Benchmark, and then in pairs.
#pragma once

#include "harness/case.hpp"
#include "harness/results.hpp"

#include <span>
#include <string>
#include <vector>

namespace hitmask::bench {

/// Google Benchmark's flags for interleaved repetitions of at least `seconds` each.
std::vector<std::string> timing_flags(int repetitions, double seconds);

/// Runs the cases that Google Benchmark's flags select. Of cases with one name, the first counts.
Results run_cases(const Cases& cases);

using Pair = std::pair<const Outcome*, const Outcome*>;

/// The median of some ratios, and the range of their middle four fifths.
struct Ratio {
    double median, low, high;
};

/// The time of each pair's first over that of its second, from turns taken back to back.
std::vector<Ratio> time_in_pairs(std::span<const Pair> pairs, std::size_t rounds);

}  // namespace hitmask::bench
