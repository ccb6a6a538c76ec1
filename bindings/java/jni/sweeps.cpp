// Projectiles. An impact is five words of an int[].
#include <hitmask/sweep.hpp>

#include "arrays.hpp"
#include "columns.hpp"
#include "filter.hpp"
#include "natives.hpp"

namespace hitmask::jni {
namespace {

static_assert(sizeof(Impact) == 5 * sizeof(jint));

jlong JNICALL sweep_targets(JNIEnv* env, jclass /*owner*/, jfloat from_x, jfloat from_y,
                            jfloat to_x, jfloat to_y, jfloat radius, jlong index,
                            jobjectArray entities, jintArray out, jint capacity, jintArray words,
                            jlongArray exclude, jlong walls) {
    const Path path = {{from_x, from_y}, {to_x, to_y}, radius};
    const Targets targets(env, index, entities);
    const Conditions conditions(env, words, exclude, walls);
    Pins pins(env);
    const auto impacts = pins.write<Impact>(out, capacity);
    const Filter filter = conditions.pin(pins);
    return answer_of(
        targets.run(pins, [&](const auto& all) { return sweep(path, all, impacts, filter); }));
}

jlong JNICALL sweep_walls(JNIEnv* env, jclass /*owner*/, jfloat from_x, jfloat from_y, jfloat to_x,
                          jfloat to_y, jfloat radius, jlong walls, jintArray out, jint capacity) {
    const Path path = {{from_x, from_y}, {to_x, to_y}, radius};
    Pins pins(env);
    const auto impacts = pins.write<Impact>(out, capacity);
    return answer_of(pins.ok() ? sweep(path, *pointer_to<const Walls>(walls), impacts)
                               : Result{Status::out_of_memory});
}

}  // namespace

void bind_sweeps(Natives& natives) {
    natives.bind("sweep", sweep_targets);
    natives.bind("sweepWalls", sweep_walls);
}

}  // namespace hitmask::jni
