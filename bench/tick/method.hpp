/// One way to answer a tick's casts.
#pragma once

#include "baselines/figures.hpp"
#include "casts/cast.hpp"
#include "tick/world.hpp"

#include <hitmask/parallel.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace hitmask::bench {

/// It is made for one table, whose positions change between rebuilds.
class TickMethod {
public:
    TickMethod() = default;
    TickMethod(const TickMethod&) = delete;
    TickMethod& operator=(const TickMethod&) = delete;
    virtual ~TickMethod() = default;

    /// Catches up with the entities. Returns the casts that are left to `hit`, in the order in
    /// which to take them.
    virtual std::span<const Cast> begin(std::span<const Cast> casts,
                                        const ParallelFor& threads) = 0;

    /// Builds the shape, lists its hits in any order, and returns how many there are. `rows` comes
    /// from `hit_buffer`. Several threads may call this at once. The cast is one of `begin`'s.
    [[nodiscard]] virtual std::size_t hit(const Cast& cast,
                                          std::span<std::uint32_t> rows) const = 0;
};

/// One spare entry lets a method store a row before it knows whether it is a hit.
inline std::vector<std::uint32_t> hit_buffer(const Columns& table) {
    return std::vector<std::uint32_t>(table.rows + 1);
}

/// A method with one choice of its settings. Of a method's variants, the fastest is timed.
struct Variant {
    std::string settings;
    std::function<std::unique_ptr<TickMethod>()> make;
    std::size_t settling_ticks = 0;  ///< Rebuilds before their cost is typical.
};

std::vector<Variant> all_variants(const TickWorld& world);
std::vector<Variant> index_variants(const TickWorld& world);
std::vector<Variant> ordered_variants(const TickWorld& world);
std::vector<Variant> scan_variants(const TickWorld& world);
std::vector<Variant> grid_variants(const TickWorld& world);
std::vector<Variant> nanoflann_variants(const TickWorld& world);
std::vector<Variant> boost_rtree_variants(const TickWorld& world);
std::vector<Variant> box2d_variants(const TickWorld& world);

}  // namespace hitmask::bench
