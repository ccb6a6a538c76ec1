// The C API of shapes: the factories, and the functions that need no entities.
#include "c_api/stored_shape.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

namespace {

std::span<const Vec2> points_at(const hitmask_vec2* first, size_t count) {
    return {reinterpret_cast<const Vec2*>(first), count};
}

template <class Change>
hitmask_status derive(hitmask_shape* shape, const hitmask_shape* authored, Change change) {
    const Shape original = shape_in(authored);  // A copy, since `shape` may be `authored`.
    return store(shape, [&] { return change(original); }, check_pointer(authored));
}

}  // namespace

hitmask_status hitmask_circle(hitmask_shape* shape, hitmask_vec2 center, float radius) {
    return store(shape, [&] { return circle(from_c(center), radius); });
}

hitmask_status hitmask_rect(hitmask_shape* shape, hitmask_vec2 center, hitmask_vec2 facing,
                            float length, float width) {
    return store(shape, [&] { return rect(from_c(center), from_c(facing), length, width); });
}

hitmask_status hitmask_front_rect(hitmask_shape* shape, hitmask_vec2 origin, hitmask_vec2 facing,
                                  float length, float width) {
    return store(shape, [&] { return front_rect(from_c(origin), from_c(facing), length, width); });
}

hitmask_status hitmask_sector(hitmask_shape* shape, hitmask_vec2 apex, hitmask_vec2 facing,
                              hitmask_angle opening, float range) {
    const auto make = [&] { return sector(from_c(apex), from_c(facing), from_c(opening), range); };
    return store(shape, make, check_unit(opening));
}

hitmask_status hitmask_ring(hitmask_shape* shape, hitmask_vec2 center, float inner, float outer) {
    return store(shape, [&] { return ring(from_c(center), inner, outer); });
}

hitmask_status hitmask_ring_sector(hitmask_shape* shape, hitmask_vec2 apex, hitmask_vec2 facing,
                                   hitmask_angle opening, float inner, float outer) {
    const auto make = [&] {
        return ring_sector(from_c(apex), from_c(facing), from_c(opening), inner, outer);
    };
    return store(shape, make, check_unit(opening));
}

hitmask_status hitmask_crossed_rects(hitmask_shape* shape, hitmask_vec2 center, hitmask_vec2 facing,
                                     float length, float width) {
    const auto make = [&] { return crossed_rects(from_c(center), from_c(facing), length, width); };
    return store(shape, make);
}

hitmask_status hitmask_capsule(hitmask_shape* shape, hitmask_vec2 from, hitmask_vec2 to,
                               float radius) {
    return store(shape, [&] { return capsule(from_c(from), from_c(to), radius); });
}

hitmask_status hitmask_convex_hull(hitmask_shape* shape, const hitmask_vec2* points, size_t count) {
    const auto make = [&] { return convex_hull(points_at(points, count)); };
    return store(shape, make, check_buffer(points, count));
}

hitmask_status hitmask_polygon(hitmask_shape* shape, const hitmask_vec2* vertices, size_t count) {
    const auto make = [&] { return polygon(points_at(vertices, count)); };
    return store(shape, make, check_buffer(vertices, count));
}

hitmask_status hitmask_polygon_view(hitmask_shape* shape, const hitmask_vec2* vertices,
                                    size_t count) {
    const auto make = [&] { return polygon_view(points_at(vertices, count)); };
    return store(shape, make, check_buffer(vertices, count));
}

hitmask_status hitmask_sphere(hitmask_shape* shape, hitmask_vec3 center, float radius) {
    return store(shape, [&] { return sphere(from_c(center), radius); });
}

hitmask_status hitmask_cone(hitmask_shape* shape, hitmask_vec3 apex, hitmask_vec3 facing,
                            hitmask_angle opening, float range) {
    const auto make = [&] { return cone(from_c(apex), from_c(facing), from_c(opening), range); };
    return store(shape, make, check_unit(opening));
}

hitmask_status hitmask_beam(hitmask_shape* shape, hitmask_vec3 from, hitmask_vec3 to,
                            float radius) {
    return store(shape, [&] { return beam(from_c(from), from_c(to), radius); });
}

hitmask_status hitmask_placed(hitmask_shape* shape, const hitmask_shape* authored,
                              hitmask_vec2 origin, hitmask_vec2 facing) {
    return derive(shape, authored, [&](const Shape& original) {
        return placed(original, from_c(origin), from_c(facing));
    });
}

hitmask_status hitmask_placed3(hitmask_shape* shape, const hitmask_shape* authored,
                               hitmask_vec3 origin, hitmask_vec3 facing) {
    return derive(shape, authored, [&](const Shape& original) {
        return placed(original, from_c(origin), from_c(facing));
    });
}

hitmask_status hitmask_scaled(hitmask_shape* shape, const hitmask_shape* authored, float factor) {
    return derive(shape, authored, [&](const Shape& original) { return scaled(original, factor); });
}

hitmask_status hitmask_shape_status(const hitmask_shape* shape) {
    return to_c(detail::first_error(check_pointer(shape), shape_in(shape).status()));
}

int32_t hitmask_touches(const hitmask_shape* shape, hitmask_vec2 center, float radius) {
    return touches(shape_in(shape), from_c(center), radius) ? 1 : 0;
}

int32_t hitmask_touches3(const hitmask_shape* shape, hitmask_vec3 feet, float radius,
                         float height) {
    return touches(shape_in(shape), from_c(feet), radius, height) ? 1 : 0;
}

int32_t hitmask_intersects(const hitmask_shape* a, const hitmask_shape* b) {
    return intersects(shape_in(a), shape_in(b)) ? 1 : 0;
}

hitmask_box hitmask_bounding_box(const hitmask_shape* shape) {
    const Box box = bounding_box(shape_in(shape));
    return {to_c(box.min), to_c(box.max)};
}

size_t hitmask_outline_capacity(uint32_t segments) {
    // Above the most segments that `outline` accepts, the capacity could overflow a 32-bit size_t.
    return segments <= detail::max_outline_segments ? outline_capacity(segments) : 0;
}

hitmask_lines hitmask_outline(const hitmask_shape* shape, hitmask_vec2* points, size_t capacity,
                              uint32_t segments) {
    const Status status = detail::first_error(check_pointer(shape), check_buffer(points, capacity));
    if (status != Status::ok) return {to_c(status), 0, {}};

    const Outline drawn =
        outline(shape_in(shape), {reinterpret_cast<Vec2*>(points), capacity}, segments);
    hitmask_lines lines = {to_c(drawn.status), 0, {}};
    static_assert(detail::OutlineData::max_lines == std::size(lines.sizes));
    for (const std::span<const Vec2> line : drawn) {
        lines.sizes[lines.count++] = static_cast<uint32_t>(line.size());
    }
    return lines;
}
