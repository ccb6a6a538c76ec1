// What a loop may ask of an instruction set. No loop assumes a width.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>

namespace hitmask::detail {

// The lanes in the widest vector. It is only for sizing the padding of buffers.
inline constexpr std::size_t max_width = 16;

inline constexpr std::size_t word_rows = 64;  // Rows in a word of a mask.

// A bit for each lane of a vector, from the lowest.
using LaneBits = std::uint32_t;
static_assert(max_width <= 8 * sizeof(LaneBits));

// With this added, unsigned numbers compare as signed ones. Adding it again takes it away.
inline constexpr std::uint32_t unsigned_bias = 0x8000'0000;

// A vector of several lanes is made of quads, of four lanes each. Values that lie apart in memory
// are loaded a quad at a time, and shuffled together.
template <class L>
concept HasQuads = requires(typename L::Floats floats, const std::byte* memory, std::size_t step) {
    // Quads from an offset past `memory`, `memory + step` and so on.
    L::load_quads(memory, step, std::size_t{});
    // In each quad, two chosen lanes of the first vector and then two of the second.
    L::template shuffle<0, 2, 1, 3>(floats, floats);
    // Each `float(value - origin)`, of two vectors that hold the bytes of doubles.
    L::narrow(floats, floats, double{});
};

// `Doubles` fill the same register as floats, so a vector has half as many of them, or one.
template <class L>
concept HasDoubles = requires(typename L::Doubles doubles, float* memory) {
    L::store_rounded(memory, L::load_widened(memory));
    L::square_root(L::quotient(doubles, doubles));
    select(doubles < doubles, min(doubles, doubles), max(doubles, doubles));
};

template <class L>
inline constexpr std::size_t double_width = (L::width + 1) / 2;

// `Floats` and `Words` are vectors of `width` floats and 32-bit words, with the usual operators and
// min, max, abs and select. Loads and stores need no alignment. A vector wider than the
// index's `block_size` also needs `load_parts`, which takes an array of pointers, each to a block
// of values.
template <class L>
concept Lanes = requires(typename L::Floats floats, typename L::Words words, float* memory,
                         std::uint32_t* list, typename L::Floats (&members)[4]) {
    requires L::width <= max_width;
    requires word_rows % L::width == 0;
    requires L::width == 1 || HasQuads<L>;
    requires HasDoubles<L>;
    L::store(memory, L::load(memory));
    L::store(list, L::load(list));

    L::as_floats(L::as_words(floats));  // The same bits under the other type.
    L::as_mask(words == words);         // A comparison of Words as one of Floats.
    L::truncate(floats);                // To signed integers, as Words.
    L::to_floats(words);                // From signed integers.
    L::square_root(floats);             // Exact, as IEEE 754 rounds it.
    L::quotient(floats, floats);        // Likewise.
    L::signed_less(words, words);
    L::signed_min(words, words);
    L::signed_max(words, words);
    L::ceiling(words, words);  // At least as large as both, as unsigned numbers.

    { L::bits(floats < floats) } -> std::same_as<LaneBits>;
    // The bits of test(0), test(width) and so on, for `word_rows` rows.
    { L::word(static_cast<decltype(floats < floats) (*)(std::size_t)>(nullptr)) };
    // Loads `width` structs of 4 floats, one vector per member. Overloads take 2 and 3 floats.
    L::load_structs(memory, members);
    // Stores the chosen lanes together, and perhaps junk up to `width`; returns their number. The
    // memory may hold floats too.
    { L::compress(words, LaneBits{}, list) } -> std::same_as<std::size_t>;
};

namespace {

// `first`, `first + 1` and so on.
template <class L>
typename L::Words counting_from(std::uint32_t first) {
    struct Numbers {
        std::uint32_t of_lane[L::width];
    };
    static constexpr Numbers numbers = [] {
        Numbers all = {};
        for (std::uint32_t lane = 0; lane < L::width; ++lane) all.of_lane[lane] = lane;
        return all;
    }();
    return typename L::Words(first) + L::load(numbers.of_lane);
}

// The comparison whose `bits` are these.
template <class L>
auto mask_of(LaneBits lanes) {
    using Words = typename L::Words;
    static constexpr std::uint32_t bit_of_lane[max_width] = {
        0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
        0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};
    return L::as_mask((Words(lanes) & L::load(bit_of_lane)) != Words(0U));
}

// `select`, for Words.
template <class L>
typename L::Words choose(auto mask, typename L::Words yes, typename L::Words no) {
    return L::as_words(select(mask, L::as_floats(yes), L::as_floats(no)));
}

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
