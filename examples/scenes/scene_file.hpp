/// Scenes and walls from CSV files, as people and spreadsheets save them. docs/demo.md has the
/// format.
#pragma once

#include "scenes/scene.hpp"

#include <hitmask/walls.hpp>

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace hitmask::scenes {

/// The largest file that is read: 1 GiB.
inline constexpr std::uintmax_t max_scene_bytes = std::uintmax_t{1} << 30;

/// Why a file was refused. `what()` names the line and the cause, ready to print.
class SceneError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The scene in CSV text with the columns x, y and, optionally, radius and z. Throws `SceneError`.
[[nodiscard]] Scene parse_scene(std::string_view text);

/// The scene in a CSV file. Throws `SceneError`, whose message then starts with the path.
[[nodiscard]] Scene read_scene(const std::filesystem::path& path);

/// Likewise for walls, with the columns x1, y1, x2 and y2.
[[nodiscard]] std::vector<Segment> parse_walls(std::string_view text);
[[nodiscard]] std::vector<Segment> read_walls(const std::filesystem::path& path);

}  // namespace hitmask::scenes
