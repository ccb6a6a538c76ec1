// The search for the nearest rows, as a cast with too many hits for a batch shares it.
#pragma once

#include <hitmask/detail/shape_data.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>

#include <cstddef>
#include <optional>

#include "index/horizon.hpp"
#include "index/tree.hpp"
#include "query/top_k.hpp"

namespace hitmask::detail {

// Which records are wanted. It has all been checked.
struct Sought {
    const Tree& tree;
    const Entities& columns;  // In slot order.
    const Filter& filter;
    const ShapeData* shape = nullptr;      // If there is one, it must hit them.
    const Filter* first_filter = nullptr;  // Likewise. It has no sight.
};

// Offers the slots that may be among the `room` nearest. Returns false if it gives up, which it
// does when so few pass that much of the tree must be searched.
bool search_outward(const Sought& sought, Vec2 from, std::size_t room, Nearest& nearest);

// The viewer's horizon, if the filter has sight and a search of the shape would test enough lines
// for that to pay.
std::optional<Horizon> horizon_for(const Sought& sought);

}  // namespace hitmask::detail
