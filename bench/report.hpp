/// What a run prints and writes: one screen of ratios, and tables of everything.
#pragma once

#include "cases.hpp"
#include "harness.hpp"

#include <ostream>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace hitmask::bench {

/// The parts of the machine and the build that a figure depends on, each with its description.
std::vector<std::pair<std::string, std::string>> describe_machine();

/// The comparisons on the screen.
std::vector<Comparison> screen_comparisons(const UserFiles& files);

/// It leaves out the lines that were not measured.
void print_screen(std::ostream& out, const UserFiles& files, std::span<const Ratio> ratios);

/// Every ratio and every case that ran, in Markdown.
void print_tables(std::ostream& out, const Suite& suite, std::span<const Ratio> ratios);

}  // namespace hitmask::bench
