#include "options.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <vector>

namespace demo {
namespace {

constexpr int max_entities = 10'000'000;

CLI::Option* add_file(CLI::App& app, const char* flag, std::string& path, const char* help) {
    // CLI11 takes whatever follows as the value, even the next option.
    const auto is_file = [](const std::string& text) {
        return text.empty() || text.starts_with("--") ? "needs a file, not \"" + text + '"' : "";
    };
    return app.add_option(flag, path, help)->type_name("FILE")->check(is_file);
}

// An option that takes one of `choices` by its name.
template <class Choice, class Choices>
CLI::Option* add_choice(CLI::App& app, const char* flag, Choice& chosen, const Choices& choices,
                        const char* help) {
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const Choice choice : choices) names.emplace_back(name(choice));
    const auto choose = [&chosen, choices](const std::string& wanted) {
        for (const Choice choice : choices) {
            if (wanted == name(choice)) chosen = choice;
        }
    };
    return app.add_option(flag)
        ->description(help)
        ->type_name("NAME")
        ->check(CLI::IsMember(names))
        ->each(choose)
        ->default_str(name(chosen));
}

// CLI11 would read a leading zero as the mark of an octal number.
std::string in_decimal(const std::string& number) {
    return number.empty()
               ? number
               : number.substr(std::min(number.find_first_not_of('0'), number.size() - 1));
}

}  // namespace

std::optional<Options> parse_options(int argc, const char* const* argv) {
    Options options;
    CLI::App app("Casts every shape into a crowd, draws the hits, and times three games.",
                 "hitmask_demo");
    app.option_defaults()->take_last();
    CLI::Option* scene =
        add_file(app, "--scene", options.scene_file,
                 "Read a CSV file with the columns x, y and, optionally, radius and z");
    add_choice(app, "--world", options.world, hitmask::scenes::all_worlds, "Generate this world")
        ->excludes(scene);
    app.add_option("--entities", options.entities, "How many to generate")
        ->type_name("N")
        ->transform(in_decimal)
        ->check(CLI::Range(0, max_entities))
        ->capture_default_str()
        ->excludes(scene);
    add_file(app, "--walls", options.walls_file,
             "Read a level from a CSV file with the columns x1, y1, x2 and y2");
    add_choice(app, "--backend", options.backend, hitmask::available_backends(),
               "Force this backend");
    add_file(app, "--svg", options.svg_file, "Where to write the picture")->capture_default_str();

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help) {
        app.exit(help);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    return options;
}

}  // namespace demo
