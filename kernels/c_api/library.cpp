// The C API that needs no object: the version, statuses, the allocator, backends and geometry.
#include <algorithm>

#include "c_api/convert.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

const char* hitmask_version() { return version(); }

const char* hitmask_describe(hitmask_status status) {
    return describe(static_cast<Status>(status));
}

hitmask_status hitmask_set_allocator(hitmask_allocate_function allocate,
                                     hitmask_deallocate_function deallocate, void* context) {
    return to_c(set_allocator({allocate, deallocate, context}));
}

size_t hitmask_available_backends(hitmask_backend* backends, size_t capacity) {
    const std::span<const Backend> available = available_backends();
    const size_t written = backends != nullptr ? std::min(capacity, available.size()) : 0;
    for (size_t i = 0; i < written; ++i) backends[i] = static_cast<hitmask_backend>(available[i]);
    return available.size();
}

hitmask_backend hitmask_active_backend() { return static_cast<hitmask_backend>(active_backend()); }

hitmask_status hitmask_use_backend(hitmask_backend backend) {
    return to_c(use_backend(static_cast<Backend>(backend)));
}

const char* hitmask_backend_name(hitmask_backend backend) {
    return name(static_cast<Backend>(backend));
}

float hitmask_to_degrees(hitmask_angle angle) { return to_degrees(from_c(angle)); }

float hitmask_to_radians(hitmask_angle angle) { return to_radians(from_c(angle)); }

hitmask_vec2 hitmask_direction(hitmask_angle angle) { return to_c(direction(from_c(angle))); }

hitmask_contact_info hitmask_contact(hitmask_vec2 from, hitmask_vec2 center, float radius) {
    const Contact found = contact(from_c(from), from_c(center), radius);
    return {found.distance, to_c(found.direction)};
}

float hitmask_dot(hitmask_vec2 a, hitmask_vec2 b) { return dot(from_c(a), from_c(b)); }

float hitmask_cross(hitmask_vec2 a, hitmask_vec2 b) { return cross(from_c(a), from_c(b)); }

float hitmask_distance_squared_to_line(hitmask_vec2 point, hitmask_vec2 origin,
                                       hitmask_vec2 facing) {
    return distance_squared_to_line(from_c(point), from_c(origin), from_c(facing));
}

float hitmask_distance_squared_to_ray(hitmask_vec2 point, hitmask_vec2 origin,
                                      hitmask_vec2 facing) {
    return distance_squared_to_ray(from_c(point), from_c(origin), from_c(facing));
}

float hitmask_distance_squared_to_segment(hitmask_vec2 point, hitmask_vec2 from, hitmask_vec2 to) {
    return distance_squared_to_segment(from_c(point), from_c(from), from_c(to));
}

hitmask_vec2 hitmask_reflect(hitmask_vec2 velocity, hitmask_vec2 normal) {
    return to_c(reflect(from_c(velocity), from_c(normal)));
}

hitmask_vec3 hitmask_reflect3(hitmask_vec3 velocity, hitmask_vec3 normal) {
    return to_c(reflect(from_c(velocity), from_c(normal)));
}

hitmask_vec2 hitmask_rotate(hitmask_vec2 point, hitmask_vec2 pivot, hitmask_angle angle) {
    return to_c(rotate(from_c(point), from_c(pivot), from_c(angle)));
}

hitmask_angle hitmask_signed_angle(hitmask_vec2 vector) {
    return to_c(signed_angle(from_c(vector)));
}

hitmask_angle hitmask_signed_angle_between(hitmask_vec2 from, hitmask_vec2 to) {
    return to_c(signed_angle(from_c(from), from_c(to)));
}

hitmask_vec2 hitmask_direction16(int32_t heading) { return to_c(direction16(heading)); }

hitmask_vec2 hitmask_direction12(int32_t facing) { return to_c(direction12(facing)); }

int32_t hitmask_facing12(hitmask_vec2 from, hitmask_vec2 to) {
    return facing12(from_c(from), from_c(to));
}

hitmask_vec2 hitmask_step12(hitmask_vec2 from, int32_t facing, float length) {
    return to_c(step12(from_c(from), facing, length));
}
