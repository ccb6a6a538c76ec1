/// The little of SVG that the demo needs.
#pragma once

#include <hitmask/vec2.hpp>

#include <string>
#include <string_view>

namespace demo::svg {

/// A part of the world, drawn in a panel. The world's y points up and the picture's down.
struct View {
    hitmask::Vec2 center;  ///< In the world.
    double width = 1;      ///< In world units.
    double pixels = 1;     ///< The width of the panel.
    double aspect = 1;     ///< Its height over its width.

    [[nodiscard]] double bottom() const { return pixels * aspect; }
    [[nodiscard]] double length(double world) const { return world * pixels / width; }
    [[nodiscard]] double x(double world) const { return pixels / 2 + length(world - center.x); }
    [[nodiscard]] double y(double world) const { return bottom() / 2 - length(world - center.y); }
};

/// A number of pixels, to a tenth.
[[nodiscard]] std::string number(double pixels);

/// A point of a path, and a space: a point of the world, or so many pixels from it in a direction.
[[nodiscard]] std::string point(const View& view, hitmask::Vec2 world, hitmask::Vec2 direction = {},
                                double pixels = 0);

/// A length or coordinate of the world, for a caption.
[[nodiscard]] std::string figure(double value);

/// A `<circle>`.
[[nodiscard]] std::string circle(double x, double y, double radius);

/// A `<rect>` whose ends are half circles.
[[nodiscard]] std::string upright_capsule(double x, double top, double radius, double height);

/// A `<text>` of a style class. `content` must need no escaping.
[[nodiscard]] std::string text(double x, double y, std::string_view style,
                               std::string_view content);

/// A `<path>` of a style class.
[[nodiscard]] std::string path(std::string_view style, std::string_view steps);

/// A `<g>` of a style class.
[[nodiscard]] std::string group(std::string_view style, std::string_view content);

/// A panel that clips `content` and gives it its own origin.
[[nodiscard]] std::string panel(double x, double y, double width, double height,
                                std::string_view content);

}  // namespace demo::svg
