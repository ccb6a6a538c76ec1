#include "shapes/by_number.hpp"

#include <hitmask/flat.h>

#include <cstddef>
#include <tuple>
#include <type_traits>

#include "shapes/build.hpp"

namespace hitmask::detail {
namespace {

// Reads a factory's arguments in turn.
struct Arguments {
    template <class T>
    static constexpr std::size_t numbers_in = std::is_same_v<T, float> ? 1 : 2;

    template <class T>
    T next() {
        const float* const first = numbers;
        numbers += numbers_in<T>;
        if constexpr (std::is_same_v<T, Angle>) {
            knows_units = knows_units && (first[1] == 0 || first[1] == 1);
            return first[1] == 0 ? degrees(first[0]) : radians(first[0]);
        } else if constexpr (std::is_same_v<T, Vec2>) {
            return {first[0], first[1]};
        } else {
            return first[0];
        }
    }

    const float* numbers;
    bool knows_units = true;
};

template <class... Parameters>
Shape call(Shape (*factory)(Parameters...), std::span<const float> numbers) {
    if (numbers.size() != (Arguments::numbers_in<Parameters> + ...))
        return refused(Status::bad_argument_count);
    Arguments arguments = {numbers.data()};
    const std::tuple<Parameters...> values{arguments.next<Parameters>()...};  // Left to right.
    return arguments.knows_units ? std::apply(factory, values) : refused(Status::bad_enum_value);
}

Shape call(Shape (*factory)(std::span<const Vec2>), std::span<const float> numbers) {
    if (numbers.size() % 2 != 0) return refused(Status::bad_argument_count);
    return factory({reinterpret_cast<const Vec2*>(numbers.data()), numbers.size() / 2});
}

}  // namespace

Shape shape_by_number(std::int32_t factory, std::span<const float> numbers) {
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

}  // namespace hitmask::detail
