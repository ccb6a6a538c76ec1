/// The demo's command line.
#pragma once

#include "scenes/worlds.hpp"

#include <hitmask/backend.hpp>

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

namespace demo {

/// What the user asked for.
struct Options {
    std::string scene_file;                                          ///< Empty to generate one.
    std::string walls_file;                                          ///< Likewise.
    hitmask::scenes::World world = hitmask::scenes::World::uniform;  ///< What to generate.
    std::size_t entities = 16384;                                    ///< How many to generate.
    hitmask::Backend backend = hitmask::active_backend();            ///< One that is available.
    std::string svg_file = "hitmask-demo.svg";                       ///< Where the picture goes.
};

/// A command line that makes no sense. `what()` says why.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Empty once it has printed the help. Throws `UsageError`.
[[nodiscard]] std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace demo
