#include "options.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <string_view>

namespace demo {
namespace {

constexpr std::size_t max_entities = 10'000'000;

constexpr std::array<std::string_view, 6> flags = {"--scene",    "--walls",   "--world",
                                                   "--entities", "--backend", "--svg"};

std::string in_quotes(std::string_view text) { return '"' + std::string(text) + '"'; }

template <class Choices>
std::string names(const Choices& choices) {
    std::string list;
    for (const auto choice : choices)
        list += (list.empty() ? "" : ", ") + std::string(name(choice));
    return list;
}

template <class Choices>
auto choose(const Choices& choices, std::string_view flag, std::string_view wanted) {
    for (const auto choice : choices) {
        if (wanted == name(choice)) return choice;
    }
    throw UsageError(std::string(flag) + " " + in_quotes(wanted) +
                     " is not available; choose from " + names(choices));
}

std::size_t parse_entities(std::string_view text) {
    std::size_t count = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (error != std::errc{} || stop != text.data() + text.size() || count > max_entities) {
        throw UsageError("--entities needs a whole number from 0 to " +
                         std::to_string(max_entities) + ", not " + in_quotes(text));
    }
    return count;
}

// Takes "--flag value" or "--flag=value" off the front of `arguments`.
std::pair<std::string_view, std::string_view> take_option(std::span<char* const>& arguments) {
    const std::string_view argument = arguments.front();
    arguments = arguments.subspan(1);
    const std::string_view flag = argument.substr(0, argument.find('='));
    if (std::ranges::find(flags, flag) == flags.end()) {
        throw UsageError("unknown option " + in_quotes(argument) +
                         (argument.starts_with('-') ? "" : "; a scene file goes after --scene"));
    }

    std::string_view value;
    if (flag != argument) {
        value = argument.substr(flag.size() + 1);
    } else if (!arguments.empty() && !std::string_view(arguments.front()).starts_with("--")) {
        value = arguments.front();
        arguments = arguments.subspan(1);
    }
    if (value.empty()) throw UsageError(std::string(flag) + " needs a value");
    return {flag, value};
}

}  // namespace

Options parse_options(std::span<char* const> arguments) {
    Options options;
    options.help = std::ranges::any_of(arguments, [](std::string_view argument) {
        return argument == "--help" || argument == "-h";
    });

    bool generates = false;
    while (!options.help && !arguments.empty()) {
        const auto [flag, value] = take_option(arguments);
        if (flag == "--scene") options.scene_file = value;
        if (flag == "--walls") options.walls_file = value;
        if (flag == "--world") options.world = choose(hitmask::scenes::all_worlds, flag, value);
        if (flag == "--entities") options.entities = parse_entities(value);
        if (flag == "--backend")
            options.backend = choose(hitmask::available_backends(), flag, value);
        if (flag == "--svg") options.svg_file = value;
        generates = generates || flag == "--world" || flag == "--entities";
    }
    if (generates && !options.scene_file.empty()) {
        throw UsageError("--world and --entities generate a scene, so they cannot go with --scene");
    }
    return options;
}

std::string usage() {
    const Options defaults;
    std::string text =
        "Usage: hitmask_demo [OPTION]...\n"
        "Casts every shape into a crowd, draws the hits, and times a server tick.\n\n"
        "  --scene FILE    read a CSV file with the columns x, y and, optionally, radius and z\n"
        "  --world NAME    or generate a world (default: ";
    text += name(defaults.world) + std::string("):\n");
    text += "                  " + names(hitmask::scenes::all_worlds) + "\n";
    text +=
        "  --entities N    how many to generate (default: " + std::to_string(defaults.entities) +
        ")\n";
    text += "  --walls FILE    read a level from a CSV file with the columns x1, y1, x2 and y2\n";
    text += "  --backend NAME  force one of: " + names(hitmask::available_backends()) + "\n";
    text += "  --svg FILE      where to write the picture (default: " + defaults.svg_file + ")\n";
    return text + "  -h, --help      print this\n";
}

}  // namespace demo
