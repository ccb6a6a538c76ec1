#include "c_api/bindings.hpp"

#include <hitmask/flat.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

#include "base/compiler.hpp"
#include "casts/store.hpp"
#include "shapes/build.hpp"

namespace hitmask::detail {
namespace {

// The numbers that stand for one argument.
struct Argument {
    template <class T>
    static constexpr std::size_t size = std::is_same_v<T, float> ? 1 : 2;

    template <class T>
    bool is() const {
        return !std::is_same_v<T, Angle> || first[1] == 0 || first[1] == 1;
    }

    explicit operator float() const { return first[0]; }
    explicit operator Vec2() const { return {first[0], first[1]}; }
    explicit operator Angle() const {
        return first[1] == 0 ? degrees(first[0]) : radians(first[0]);
    }

    const float* first;
};

template <class... Parameters>
Shape call(Shape (*factory)(Parameters...), std::span<const float> numbers) {
    if (numbers.size() != (Argument::size<Parameters> + ...))
        return refused(Status::bad_argument_count);
    const float* next = numbers.data();
    const std::array arguments = {
        Argument{std::exchange(next, next + Argument::size<Parameters>)}...};
    const auto make = [factory](const auto&... each) {
        return (each.template is<Parameters>() && ...) ? factory(static_cast<Parameters>(each)...)
                                                       : refused(Status::bad_enum_value);
    };
    return std::apply(make, arguments);
}

Shape call(Shape (*factory)(std::span<const Vec2>), std::span<const float> numbers) {
    if (numbers.size() % 2 != 0) return refused(Status::bad_argument_count);
    return factory({reinterpret_cast<const Vec2*>(numbers.data()), numbers.size() / 2});
}

}  // namespace

HITMASK_FLATTEN Shape shape_by_number(std::int32_t factory, std::span<const float> numbers) {
    switch (factory) {
        case HITMASK_FACTORY_CIRCLE: return call(circle, numbers);
        case HITMASK_FACTORY_RECT: return call(rect, numbers);
        case HITMASK_FACTORY_FRONT_RECT: return call(front_rect, numbers);
        case HITMASK_FACTORY_SECTOR: return call(sector, numbers);
        case HITMASK_FACTORY_RING: return call(ring, numbers);
        case HITMASK_FACTORY_RING_SECTOR: return call(ring_sector, numbers);
        case HITMASK_FACTORY_CROSSED_RECTS: return call(crossed_rects, numbers);
        case HITMASK_FACTORY_CAPSULE: return call(capsule, numbers);
        case HITMASK_FACTORY_CONVEX_HULL: return call(convex_hull, numbers);
        case HITMASK_FACTORY_POLYGON: return call(polygon, numbers);
        default: return refused(Status::bad_enum_value);
    }
}

// Many short copies of unpredictable length are slow, so each piece is copied as one block.
Status copy_lists(const HitLists& lists, std::span<std::uint32_t> rows,
                  std::span<ListEntry> entries) {
    if (lists.size() == 0) return Status::ok;
    const ListStore& store = *Access::data(lists);
    std::array<std::size_t, max_pieces + 1> starts = {};
    const std::size_t pieces = store.hits.piece_count();
    for (std::size_t i = 0; i < pieces; ++i) starts[i + 1] = starts[i] + store.hits.piece(i).size();
    if (rows.size() < starts[pieces] || entries.size() < store.size)
        return Status::buffer_too_short;

    for (std::size_t i = 0; i < pieces; ++i)
        std::ranges::copy(store.hits.piece(i), rows.data() + starts[i]);
    for (std::size_t cast = 0; cast < store.size; ++cast) {
        const List& list = store.lists[cast];
        entries[cast] = {static_cast<std::uint32_t>(starts[list.piece] + list.first), list.count,
                         list.status};
    }
    return Status::ok;
}

}  // namespace hitmask::detail
