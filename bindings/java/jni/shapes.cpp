// The shape factories, and what one shape can answer.
#include <hitmask/outline.hpp>
#include <hitmask/query.hpp>
#include <hitmask/shape.hpp>

#include <span>

#include "arrays.hpp"
#include "c_api/bindings.hpp"
#include "natives.hpp"

namespace hitmask::jni {
namespace {

jint store(JNIEnv* env, jbyteArray out, const Shape& shape) {
    env->SetByteArrayRegion(out, 0, sizeof shape, reinterpret_cast<const jbyte*>(&shape));
    return code_of(shape.status());
}

jint JNICALL shape_bytes(JNIEnv* /*env*/, jclass /*owner*/) { return sizeof(Shape); }

// Arguments cross faster than an array does.
jint JNICALL make_shape(JNIEnv* env, jclass /*owner*/, jbyteArray out, jint factory, jint count,
                        jfloat a, jfloat b, jfloat c, jfloat d, jfloat e, jfloat f, jfloat g,
                        jfloat h) {
    const float numbers[] = {a, b, c, d, e, f, g, h};
    return store(env, out,
                 detail::shape_by_number(factory, {numbers, static_cast<std::size_t>(count)}));
}

jint JNICALL make_from_points(JNIEnv* env, jclass /*owner*/, jbyteArray out, jint factory,
                              jfloatArray numbers, jint count) {
    Scratch<float> copy(count);
    if (!copy.allocate()) return code_of(Status::out_of_memory);
    env->GetFloatArrayRegion(numbers, 0, count, copy.as<jfloat>());
    return store(env, out, detail::shape_by_number(factory, copy.span()));
}

jint JNICALL make_view(JNIEnv* env, jclass /*owner*/, jbyteArray out, jobject buffer, jint count) {
    const auto* const vertices = static_cast<const Vec2*>(env->GetDirectBufferAddress(buffer));
    if (vertices == nullptr && count != 0) return code_of(Status::null_pointer);
    return store(env, out, polygon_view({vertices, static_cast<std::size_t>(count)}));
}

jint JNICALL make_placed(JNIEnv* env, jclass /*owner*/, jbyteArray out, jbyteArray shape, jfloat x,
                         jfloat y, jfloat facing_x, jfloat facing_y) {
    return store(env, out, placed(read_shape(env, shape), {x, y}, {facing_x, facing_y}));
}

jboolean JNICALL shape_touches(JNIEnv* env, jclass /*owner*/, jbyteArray shape, jfloat x, jfloat y,
                               jfloat radius) {
    return touches(read_shape(env, shape), {x, y}, radius) ? JNI_TRUE : JNI_FALSE;
}

jboolean JNICALL shapes_meet(JNIEnv* env, jclass /*owner*/, jbyteArray a, jbyteArray b) {
    return intersects(read_shape(env, a), read_shape(env, b)) ? JNI_TRUE : JNI_FALSE;
}

void JNICALL shape_box(JNIEnv* env, jclass /*owner*/, jbyteArray shape, jfloatArray out) {
    const Box box = bounding_box(read_shape(env, shape));
    const jfloat corners[] = {box.min.x, box.min.y, box.max.x, box.max.y};
    env->SetFloatArrayRegion(out, 0, 4, corners);
}

jint JNICALL outline_points(JNIEnv* /*env*/, jclass /*owner*/, jint segments) {
    return static_cast<jint>(outline_capacity(static_cast<std::uint32_t>(segments)));
}

// `sizes` gets the number of points in each of the two lines.
jint JNICALL shape_outline(JNIEnv* env, jclass /*owner*/, jbyteArray bytes, jint segments,
                           jfloatArray xy, jint capacity, jintArray sizes) {
    const Shape shape = read_shape(env, bytes);
    Pins pins(env);
    auto* const points = static_cast<Vec2*>(pins.write(xy));
    auto* size = static_cast<jint*>(pins.write(sizes));
    if (!pins.ok()) return code_of(Status::out_of_memory);
    const Outline lines = outline(shape, {points, static_cast<std::size_t>(capacity)},
                                  static_cast<std::uint32_t>(segments));
    for (const std::span<const Vec2> line : lines) *size++ = static_cast<jint>(line.size());
    return code_of(lines.status);
}

}  // namespace

void bind_shapes(Natives& natives) {
    natives.bind("shapeBytes", shape_bytes);
    natives.bind("shape", make_shape);
    natives.bind("shapeOfPoints", make_from_points);
    natives.bind("polygonView", make_view);
    natives.bind("placed", make_placed);
    natives.bind("touches", shape_touches);
    natives.bind("intersects", shapes_meet);
    natives.bind("boundingBox", shape_box);
    natives.bind("outlineCapacity", outline_points);
    natives.bind("outline", shape_outline);
}

}  // namespace hitmask::jni
