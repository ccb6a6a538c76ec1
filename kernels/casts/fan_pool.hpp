// Applies `sight` to the hits of a batch of casts. Most casts have a few, and those wait until
// their fans can go down the tree of walls together.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>
#include <hitmask/vec3.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/callback.hpp"
#include "loops/records.hpp"
#include "loops/wall_tree.hpp"
#include "query/hits.hpp"

namespace hitmask::detail {

class FanPool {
public:
    // Takes a query's number and those of its hits that are seen. They come in the order of `add`.
    using TakeSeen = Callback<std::uint32_t, HitSpan>;

    // It applies no other part of the filter. Hits are slots, and `columns` are in slot order.
    FanPool(const Filter& filter, const Records& records, const Entities& columns, TakeSeen take)
        : filter_(filter), records_(records), columns_(columns), take_(take) {}

    // It may change the hits. Without `sight.z`, the eye's z does not count.
    void add(std::uint32_t query, const Vec3& eye, std::span<std::uint32_t> hits);

    // Hands on all that wait.
    void flush();

private:
    static constexpr std::size_t room = 12;  // More would outgrow the bound on the stack.

    bool add_fan(std::uint32_t query, const Vec3& eye, HitSpan hits);
    void look_alone(std::uint32_t query, const Vec3& eye, std::span<std::uint32_t> hits);

    Filter filter_;
    const Records records_;
    const Entities& columns_;
    TakeSeen take_;
    std::size_t count_ = 0;
    std::uint32_t queries_[room];
    std::uint32_t hits_[room][SmallFan::size];
    SmallFan fans_[room];
};

}  // namespace hitmask::detail
