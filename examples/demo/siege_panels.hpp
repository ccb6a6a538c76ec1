/// The panels that show a blast with its shadows, and a shot with its first hit.
#pragma once

#include "scenes/scene.hpp"
#include "siege.hpp"

#include <string>

namespace demo {

/// The SVG elements of a panel of so many pixels, which is no higher than wide.
[[nodiscard]] std::string draw_blast(const hitmask::scenes::Scene& scene, const Siege& siege,
                                     double width, double height);
[[nodiscard]] std::string draw_shot(const hitmask::scenes::Scene& scene, const Siege& siege,
                                    double width, double height);

}  // namespace demo
