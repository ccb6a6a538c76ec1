// The queries of one shape or point, on entities and on an index.
#include <hitmask/index.hpp>
#include <hitmask/query.hpp>

#include <cstdint>

#include "arrays.hpp"
#include "columns.hpp"
#include "filter.hpp"
#include "natives.hpp"

namespace hitmask::jni {
namespace {

// Targets.Query's ordinals.
enum class Query : jint { overlap, collect, nearest, nearest_anywhere };

struct Call {
    // The library reads a mask back as it works, so it gets a copy.
    Result overlap_into(jlongArray out, jint length) const {
        Scratch<std::uint64_t> mask(length);
        if (!mask.allocate()) return {Status::out_of_memory};
        const Result result = [&] {
            Pins pins(env);
            const Filter filter = conditions.pin(pins);
            return targets.run(
                pins, [&](const auto& all) { return overlap(shape, all, mask.span(), filter); });
        }();
        if (result.status != Status::out_of_memory) {
            env->SetLongArrayRegion(out, 0, length, mask.as<jlong>());
        }
        return result;
    }

    Result answer(Query query, jobject out, jint length, Vec2 from) const {
        if (query == Query::overlap) return overlap_into(static_cast<jlongArray>(out), length);
        Pins pins(env);
        const auto rows = pins.write<std::uint32_t>(out, length);
        const Filter filter = conditions.pin(pins);
        return targets.run(pins, [&](const auto& all) {
            if (query == Query::collect) return collect(shape, all, rows, filter);
            if (query == Query::nearest) return nearest(shape, all, from, rows, filter);
            return nearest(all, from, rows, filter);
        });
    }

    JNIEnv* env;
    Shape shape;
    Targets targets;
    Conditions conditions;
};

jlong JNICALL query_entities(JNIEnv* env, jclass /*owner*/, jint query, jbyteArray shape,
                             jintArray filter, jlongArray exclude, jlong walls, jobject out,
                             jint length, jfloat from_x, jfloat from_y, jlongArray layouts,
                             jobject x, jobject y, jobject radius, jobject z, jobject height,
                             jobject layers) {
    const Call call = {env, read_shape(env, shape),
                       Targets(env, layouts, {x, y, radius, z, height, layers}),
                       Conditions(env, filter, exclude, walls)};
    return answer_of(call.answer(static_cast<Query>(query), out, length, {from_x, from_y}));
}

jlong JNICALL query_index(JNIEnv* env, jclass /*owner*/, jint query, jbyteArray shape,
                          jintArray filter, jlongArray exclude, jlong walls, jobject out,
                          jint length, jfloat from_x, jfloat from_y, jlong index) {
    const Call call = {env, read_shape(env, shape), Targets(index),
                       Conditions(env, filter, exclude, walls)};
    return answer_of(call.answer(static_cast<Query>(query), out, length, {from_x, from_y}));
}

jlong JNICALL first_invalid(JNIEnv* env, jclass /*owner*/, jobjectArray parts) {
    const Table table(env, parts);
    Pins pins(env);
    const Entities entities = table.pin_entities(pins);
    return answer_of(pins.ok() ? find_invalid(entities) : InvalidRow{Status::out_of_memory});
}

}  // namespace

void bind_queries(Natives& natives) {
    natives.bind("queryEntities", query_entities);
    natives.bind("queryIndex", query_index);
    natives.bind("findInvalid", first_invalid);
}

}  // namespace hitmask::jni
