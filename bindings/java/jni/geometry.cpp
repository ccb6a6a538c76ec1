// Angles, scalar geometry and the twelve facings.
#include <hitmask/facing12.hpp>
#include <hitmask/geometry.hpp>

#include <bit>
#include <cstdint>

#include "natives.hpp"

namespace hitmask::jni {
namespace {

// What Vec2.unpack takes.
jlong pack(Vec2 vector) {
    const std::uint64_t x = std::bit_cast<std::uint32_t>(vector.x);
    return static_cast<jlong>(x << 32 | std::bit_cast<std::uint32_t>(vector.y));
}

template <auto convert>
jfloat JNICALL of_angle(JNIEnv* /*env*/, jclass /*owner*/, jfloat angle, jboolean in_radians) {
    return convert(angle_of(angle, in_radians));
}

template <auto product>
jfloat JNICALL of_two_vectors(JNIEnv* /*env*/, jclass /*owner*/, jfloat ax, jfloat ay, jfloat bx,
                              jfloat by) {
    return product({ax, ay}, {bx, by});
}

template <auto distance>
jfloat JNICALL of_three_vectors(JNIEnv* /*env*/, jclass /*owner*/, jfloat x, jfloat y, jfloat ax,
                                jfloat ay, jfloat bx, jfloat by) {
    return distance({x, y}, {ax, ay}, {bx, by});
}

jlong JNICALL direction_of(JNIEnv* /*env*/, jclass /*owner*/, jfloat angle, jboolean in_radians) {
    return pack(direction(angle_of(angle, in_radians)));
}

void JNICALL contact_with(JNIEnv* env, jclass /*owner*/, jfloat from_x, jfloat from_y, jfloat x,
                          jfloat y, jfloat radius, jfloatArray out) {
    const Contact found = contact({from_x, from_y}, {x, y}, radius);
    const jfloat parts[] = {found.distance, found.direction.x, found.direction.y};
    env->SetFloatArrayRegion(out, 0, 3, parts);
}

jlong JNICALL rotated(JNIEnv* /*env*/, jclass /*owner*/, jfloat x, jfloat y, jfloat pivot_x,
                      jfloat pivot_y, jfloat angle, jboolean in_radians) {
    return pack(rotate({x, y}, {pivot_x, pivot_y}, angle_of(angle, in_radians)));
}

jfloat JNICALL degrees_of(JNIEnv* /*env*/, jclass /*owner*/, jfloat x, jfloat y) {
    return to_degrees(signed_angle({x, y}));
}

float degrees_between(Vec2 from, Vec2 to) { return to_degrees(signed_angle(from, to)); }

jlong JNICALL direction_of_facing(JNIEnv* /*env*/, jclass /*owner*/, jint facing) {
    return pack(direction12(facing));
}

jint JNICALL facing_towards(JNIEnv* /*env*/, jclass /*owner*/, jfloat from_x, jfloat from_y,
                            jfloat to_x, jfloat to_y) {
    return facing12({from_x, from_y}, {to_x, to_y});
}

jlong JNICALL step_along(JNIEnv* /*env*/, jclass /*owner*/, jfloat x, jfloat y, jint facing,
                         jfloat length) {
    return pack(step12({x, y}, facing, length));
}

}  // namespace

void bind_geometry(Natives& natives) {
    natives.bind("toDegrees", of_angle<to_degrees>);
    natives.bind("toRadians", of_angle<to_radians>);
    natives.bind("direction", direction_of);
    natives.bind("dot", of_two_vectors<dot>);
    natives.bind("cross", of_two_vectors<cross>);
    natives.bind("distanceSquaredToLine", of_three_vectors<distance_squared_to_line>);
    natives.bind("distanceSquaredToRay", of_three_vectors<distance_squared_to_ray>);
    natives.bind("distanceSquaredToSegment", of_three_vectors<distance_squared_to_segment>);
    natives.bind("contact", contact_with);
    natives.bind("rotate", rotated);
    natives.bind("degreesOf", degrees_of);
    natives.bind("degreesBetween", of_two_vectors<degrees_between>);
    natives.bind("direction12", direction_of_facing);
    natives.bind("facing12", facing_towards);
    natives.bind("step12", step_along);
}

}  // namespace hitmask::jni
