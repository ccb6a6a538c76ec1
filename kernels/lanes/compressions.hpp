// `compress` for an instruction set that has a variable shuffle.
#pragma once

#include <cstddef>
#include <cstdint>

namespace hitmask::detail {
namespace {

// For each set of lanes, a shuffle that brings them to the front. A lane is `Parts` entries wide.
template <std::size_t Width, std::size_t Parts>
struct Compressions {
    consteval Compressions() {
        for (std::size_t bits = 0; bits < 1U << Width; ++bits) {
            std::size_t used = 0;
            for (std::size_t part = 0; part < Width * Parts; ++part) {
                if ((bits >> (part / Parts) & 1) != 0) {
                    shuffle[bits][used++] = static_cast<std::uint8_t>(part);
                }
            }
        }
    }

    alignas(16) std::uint8_t shuffle[1U << Width][Width * Parts] = {};
};

}  // namespace
}  // namespace hitmask::detail
