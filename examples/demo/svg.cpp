#include "svg.hpp"

#include <array>
#include <cmath>
#include <cstdio>

namespace demo::svg {
namespace {

std::string attribute(std::string_view name, std::string_view value) {
    return std::string(" ").append(name).append("=\"").append(value).append("\"");
}

std::string attribute(std::string_view name, double pixels) {
    return attribute(name, number(pixels));
}

std::string element(const std::string& tag, const std::string& attributes,
                    std::string_view content = {}) {
    if (content.empty()) return "<" + tag + attributes + "/>\n";
    return "<" + tag + attributes + ">" + std::string(content) + "</" + tag + ">\n";
}

}  // namespace

// Adding zero turns -0 into 0.
std::string number(double pixels) { return figure(std::round(pixels * 10) / 10 + 0.0); }

std::string point(const View& view, hitmask::Vec2 world, hitmask::Vec2 direction, double pixels) {
    return number(view.x(world.x) + direction.x * pixels) + ',' +
           number(view.y(world.y) - direction.y * pixels) + ' ';
}

std::string figure(double value) {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%g", value);
    return digits.data();
}

std::string circle(double x, double y, double radius) {
    return element("circle", attribute("cx", x) + attribute("cy", y) + attribute("r", radius));
}

std::string upright_capsule(double x, double top, double radius, double height) {
    return element("rect", attribute("x", x - radius) + attribute("y", top) +
                               attribute("width", 2 * radius) + attribute("height", height) +
                               attribute("rx", radius));
}

std::string text(double x, double y, std::string_view style, std::string_view content) {
    return element("text", attribute("x", x) + attribute("y", y) + attribute("class", style),
                   content);
}

std::string path(std::string_view style, std::string_view steps) {
    return element("path", attribute("class", style) + attribute("d", steps));
}

std::string group(std::string_view style, std::string_view content) {
    return element("g", attribute("class", style), content);
}

std::string panel(double x, double y, double width, double height, std::string_view content) {
    const std::string size = attribute("width", width) + attribute("height", height);
    return element("svg", attribute("x", x) + attribute("y", y) + size,
                   element("rect", attribute("class", "panel") + size) + std::string(content));
}

}  // namespace demo::svg
