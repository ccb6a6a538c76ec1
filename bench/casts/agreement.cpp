#include "casts/agreement.hpp"

#include <hitmask/query.hpp>

#include <cmath>
#include <sstream>
#include <stdexcept>

namespace hitmask::bench {
namespace {

// Whether a step of the band's width changes the answer. The step is taken with the cast moved to
// (0, 0), since far from there it is smaller than the gap between two floats.
bool in_accuracy_band(const Cast& cast, Vec2 center, float radius) {
    const Vec2 offset = {center.x - cast.origin.x, center.y - cast.origin.y};
    Cast moved = cast;
    moved.origin = {};
    const Shape shape = to_shape(moved);

    const float band = 4e-6f * (std::hypot(cast.range, cast.breadth / 2) + radius);
    int hits = 0;
    for (const float dx : {-band, band}) {
        for (const float dy : {-band, band}) {
            hits += touches(shape, {offset.x + dx, offset.y + dy}, radius) ? 1 : 0;
        }
    }
    return hits != 0 && hits != 4;
}

std::string describe_difference(const Cast& cast, Vec2 center, float radius, int balance) {
    std::ostringstream text;
    text.precision(9);
    text << (balance > 0 ? "misses" : "wrongly hits") << " the entity at (" << center.x << ", "
         << center.y << ") of radius " << radius << " with the " << name(cast.kind) << " at ("
         << cast.origin.x << ", " << cast.origin.y << ") facing (" << cast.facing.x << ", "
         << cast.facing.y << "), range " << cast.range << ", breadth " << cast.breadth
         << ", opening " << cast.opening;
    return text.str();
}

}  // namespace

void Agreement::require(const Cast& cast, const Columns& table,
                        std::span<const std::uint32_t> expected,
                        std::span<const std::uint32_t> found) {
    for (const std::uint32_t row : expected) ++balance_.at(row);
    for (const std::uint32_t row : found) --balance_.at(row);
    for (const auto rows : {expected, found}) {
        for (const std::uint32_t row : rows) {
            if (balance_[row] == 0) continue;
            const Vec2 center = {table.x[row], table.y[row]};
            const float radius = table.radius[row];
            if (leeway_ == Leeway::none || !in_accuracy_band(cast, center, radius)) {
                throw std::runtime_error(describe_difference(cast, center, radius, balance_[row]));
            }
            balance_[row] = 0;
        }
    }
}

void require_ok(Status status) {
    if (status != Status::ok) throw std::runtime_error(describe(status));
}

}  // namespace hitmask::bench
