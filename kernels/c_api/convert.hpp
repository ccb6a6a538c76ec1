// The C API's types, checked and turned into their C++ counterparts.
#pragma once

#include <hitmask/flat.h>
#include <hitmask/hitmask.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/limits.hpp"

namespace hitmask::c_api {

inline Status check_pointer(const void* pointer) {
    return pointer == nullptr ? Status::null_pointer : Status::ok;
}

inline Status check_buffer(const void* first, std::size_t count) {
    return count == 0 ? Status::ok : check_pointer(first);
}

inline Status check_unit(hitmask_angle angle) {
    const bool known = angle.unit == HITMASK_ANGLE_DEGREES || angle.unit == HITMASK_ANGLE_RADIANS;
    return known ? Status::ok : Status::bad_enum_value;
}

inline Vec2 from_c(hitmask_vec2 point) { return {point.x, point.y}; }

inline Vec3 from_c(hitmask_vec3 point) { return {point.x, point.y, point.z}; }

inline Angle from_c(hitmask_angle angle) {
    if (check_unit(angle) != Status::ok) return degrees(detail::not_a_number);
    return Angle(angle.value, static_cast<Angle::Unit>(angle.unit));
}

inline Path from_c(const hitmask_path& path) {
    return {from_c(path.from), from_c(path.to), path.radius};
}

inline Path3 from_c(const hitmask_path3& path) {
    return {from_c(path.from), from_c(path.to), path.radius};
}

inline std::span<Impact> impacts_at(hitmask_impact* first, std::size_t count) {
    return {reinterpret_cast<Impact*>(first), count};
}

inline ParallelFor from_c(const hitmask_parallel_for* parallel) {
    if (parallel == nullptr || parallel->run == nullptr) return {};
    const auto run = [](void* context, std::size_t count, ParallelFor::Task task) {
        const auto* const jobs = static_cast<const hitmask_parallel_for*>(context);
        const detail::TaskData& data = detail::Access::data(task);
        jobs->run(jobs->context, count, data.run, data.work);
    };
    return {run, const_cast<hitmask_parallel_for*>(parallel)};
}

inline hitmask_status to_c(Status status) { return static_cast<hitmask_status>(status); }

inline hitmask_status to_c(InvalidRow found, std::uint32_t* row) {
    if (row != nullptr) *row = found.row;
    return to_c(found.status);
}

inline hitmask_vec2 to_c(Vec2 point) { return {point.x, point.y}; }

inline hitmask_vec3 to_c(Vec3 point) { return {point.x, point.y, point.z}; }

inline hitmask_angle to_c(Angle angle) {
    return {angle.value(), static_cast<hitmask_angle_unit>(angle.unit())};
}

inline hitmask_stop to_c(const Stop& stop) {
    const Impact& hit = stop.impact;
    return {to_c(stop.status),
            stop.is_blocked ? 1 : 0,
            to_c(stop.at),
            {hit.row, hit.time, to_c(hit.normal), hit.normal_z},
            stop.z};
}

// These check `struct_size` first, so that they never read past a struct of the wrong size.
Status check(const hitmask_entities* entities);
Status check(const hitmask_filter* filter);
Status check(const hitmask_casts* casts);
Status check(const hitmask_shots* shots);

// A table must have passed `check`. Casts come without their skills: the caller converts those.
Entities from_c(const hitmask_entities* entities);
Casts from_c(const hitmask_casts* casts);
Shots from_c(const hitmask_shots* shots);

// Accepts an invalid filter too, since even a refused query must not overwrite its `exclude`.
Filter from_c(const hitmask_filter* filter);

}  // namespace hitmask::c_api
