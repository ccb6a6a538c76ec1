// The flat forms of the functions that take points by value. Those of queries are with the queries.
#include <array>
#include <tuple>
#include <type_traits>
#include <utility>

#include "c_api/stored_shape.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

namespace {

// The numbers that stand for one argument.
struct Argument {
    template <class T>
    static constexpr std::size_t size = sizeof(T) / sizeof(float);  // NOLINT(*-sizeof-expression)

    template <class T>
    bool is() const {
        return !std::is_same_v<T, Angle> || first[1] == 0 || first[1] == 1;
    }

    explicit operator float() const { return first[0]; }
    explicit operator Vec2() const { return {first[0], first[1]}; }
    explicit operator Vec3() const { return {first[0], first[1], first[2]}; }
    explicit operator Angle() const {
        return first[1] == 0 ? degrees(first[0]) : radians(first[0]);
    }

    const float* first;
};

template <class... Parameters>
Shape call(Shape (*factory)(Parameters...), std::span<const float> numbers) {
    if (numbers.size() != (Argument::size<Parameters> + ...))
        return detail::refused(Status::bad_argument_count);
    const float* next = numbers.data();
    const std::array arguments = {
        Argument{std::exchange(next, next + Argument::size<Parameters>)}...};
    const auto make = [factory](const auto&... each) {
        return (each.template is<Parameters>() && ...) ? factory(static_cast<Parameters>(each)...)
                                                       : detail::refused(Status::bad_enum_value);
    };
    return std::apply(make, arguments);
}

Shape call(Shape (*factory)(std::span<const Vec2>), std::span<const float> numbers) {
    if (numbers.size() % 2 != 0) return detail::refused(Status::bad_argument_count);
    return factory({reinterpret_cast<const Vec2*>(numbers.data()), numbers.size() / 2});
}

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
        case HITMASK_FACTORY_SPHERE: return call(sphere, numbers);
        case HITMASK_FACTORY_CONE: return call(cone, numbers);
        case HITMASK_FACTORY_BEAM: return call(beam, numbers);
        default: return detail::refused(Status::bad_enum_value);
    }
}

}  // namespace

hitmask_status hitmask_flat_shape(hitmask_shape* shape, hitmask_factory factory,
                                  const float* numbers, size_t count) {
    const auto make = [&] { return shape_by_number(factory, {numbers, count}); };
    return store(shape, make, check_buffer(numbers, count));
}

hitmask_status hitmask_flat_placed(hitmask_shape* shape, const hitmask_shape* authored, float x,
                                   float y, float facing_x, float facing_y) {
    return hitmask_placed(shape, authored, {x, y}, {facing_x, facing_y});
}

hitmask_status hitmask_flat_placed3(hitmask_shape* shape, const hitmask_shape* authored, float x,
                                    float y, float z, float facing_x, float facing_y,
                                    float facing_z) {
    return hitmask_placed3(shape, authored, {x, y, z}, {facing_x, facing_y, facing_z});
}

int32_t hitmask_flat_touches(const hitmask_shape* shape, float x, float y, float radius) {
    return hitmask_touches(shape, {x, y}, radius);
}

int32_t hitmask_flat_touches3(const hitmask_shape* shape, float x, float y, float z, float radius,
                              float height) {
    return hitmask_touches3(shape, {x, y, z}, radius, height);
}

int32_t hitmask_flat_blocked(const hitmask_walls* walls, float from_x, float from_y, float to_x,
                             float to_y) {
    return hitmask_blocked(walls, {from_x, from_y}, {to_x, to_y});
}

int32_t hitmask_flat_blocked3(const hitmask_walls* walls, float from_x, float from_y, float from_z,
                              float to_x, float to_y, float to_z) {
    return hitmask_blocked3(walls, {from_x, from_y, from_z}, {to_x, to_y, to_z});
}

hitmask_status hitmask_flat_reflect(hitmask_vec2* velocity, float normal_x, float normal_y) {
    if (velocity == nullptr) return HITMASK_NULL_POINTER;
    *velocity = hitmask_reflect(*velocity, {normal_x, normal_y});
    return HITMASK_OK;
}

hitmask_status hitmask_flat_reflect3(hitmask_vec3* velocity, float normal_x, float normal_y,
                                     float normal_z) {
    if (velocity == nullptr) return HITMASK_NULL_POINTER;
    *velocity = hitmask_reflect3(*velocity, {normal_x, normal_y, normal_z});
    return HITMASK_OK;
}

hitmask_status hitmask_flat_contact(float from_x, float from_y, float x, float y, float radius,
                                    hitmask_contact_info* contact) {
    if (contact == nullptr) return HITMASK_NULL_POINTER;
    *contact = hitmask_contact({from_x, from_y}, {x, y}, radius);
    return HITMASK_OK;
}
