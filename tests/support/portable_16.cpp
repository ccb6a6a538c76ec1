// A backend of 16 lanes for any CPU. It takes the paths through the loops that only AVX-512 takes
// otherwise: four quads, and two blocks of records, in a vector. It touches all the memory that a
// backend may, one value at a time, so a sanitizer sees each.
#include "backends/dispatch.hpp"
#include "lanes/builtin_lanes.hpp"
#include "loops/make_kernels.hpp"
#include "support/backends.hpp"

#include <cstring>

namespace hitmask::detail {
namespace {

struct Portable16 : BuiltinLanes<16> {
    HITMASK_NOINLINE static LaneBits bits(const Mask& mask) {
        LaneBits set = 0;
        for (std::size_t lane = 0; lane < width; ++lane)
            set |= (mask.lanes[lane] != 0 ? 1U : 0U) << lane;
        return set;
    }

    template <class Test>
    static std::uint64_t word(Test test) {
        std::uint64_t word = 0;
        for (std::size_t row = 0; row < word_rows; row += width) {
            word |= std::uint64_t{bits(test(row))} << row;
        }
        return word;
    }

    HITMASK_NOINLINE static Floats load_quads(const std::byte* from, std::size_t step,
                                              std::size_t offset) {
        float values[width];
        for (std::size_t i = 0; i < width / 4; ++i)
            std::memcpy(values + 4 * i, from + i * step + offset, 16);
        return load(values);
    }

    template <int A, int B, int C, int D>
    HITMASK_NOINLINE static Floats shuffle(const Floats& low, const Floats& high) {
        Floats mixed = low;
        for (int quad = 0; quad < int{width}; quad += 4) {
            mixed.lanes[quad] = low.lanes[quad + A];
            mixed.lanes[quad + 1] = low.lanes[quad + B];
            mixed.lanes[quad + 2] = high.lanes[quad + C];
            mixed.lanes[quad + 3] = high.lanes[quad + D];
        }
        return mixed;
    }

    static Floats narrow(const Floats& low, const Floats& high, double origin) {
        double doubles[width];
        std::memcpy(doubles, &low, sizeof low);
        std::memcpy(doubles + width / 2, &high, sizeof high);
        float values[width];
        for (std::size_t i = 0; i < width; ++i) values[i] = static_cast<float>(doubles[i] - origin);
        return load(values);
    }

    template <class T>
    HITMASK_NOINLINE static Vector<T, width> load_parts(const T* const (&parts)[2]) {
        T values[width];
        std::memcpy(values, parts[0], sizeof values / 2);
        std::memcpy(values + width / 2, parts[1], sizeof values / 2);
        return load(values);
    }

    template <std::size_t N>
    HITMASK_NOINLINE static void load_structs(const float* from, Floats (&into)[N]) {
        for (std::size_t member = 0; member < N; ++member) {
            float values[width];
            for (std::size_t lane = 0; lane < width; ++lane)
                std::memcpy(values + lane, from + lane * N + member, sizeof(float));
            into[member] = load(values);
        }
    }

    HITMASK_NOINLINE static std::size_t compress(const Words& values, LaneBits chosen,
                                                 std::uint32_t* to) {
        store(to, Words(0xBAD'BAD'00U));
        std::size_t count = 0;
        for (std::size_t lane = 0; lane < width; ++lane) {
            if ((chosen >> lane & 1) != 0) {
                const std::uint32_t value = values.lanes[lane];
                std::memcpy(to + count++, &value, sizeof value);
            }
        }
        return count;
    }
};

constexpr Implementation portable_16_implementation = {
    .backend = test::portable_16,
    .kernels = make_kernels<Portable16>(&scalar_implementation.kernels),
};

}  // namespace
}  // namespace hitmask::detail

void hitmask::test::use_portable_16() {
    detail::chosen_implementation.store(&detail::portable_16_implementation);
}
