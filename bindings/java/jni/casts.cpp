// A tick's casts, and their lists of hits.
#include <hitmask/casts.hpp>

#include <cstddef>
#include <cstdint>

#include "arrays.hpp"
#include "c_api/bindings.hpp"
#include "columns.hpp"
#include "filter.hpp"
#include "natives.hpp"

namespace hitmask::jni {
namespace {

// The skills are in a long[], which aligns them.
jlong JNICALL collect_casts(JNIEnv* env, jclass /*owner*/, jlongArray skills, jint skill_count,
                            jobjectArray parts, jint count, jlong index, jobjectArray entities,
                            jlong lists, jintArray words, jlongArray exclude, jlong walls) {
    if (env->EnsureLocalCapacity(2 * Table::width + 1) != JNI_OK)
        return answer_of(Result{Status::out_of_memory});
    Table table(env, parts);
    table.keep_rows(count);
    const Targets targets(env, index, entities);
    const Conditions conditions(env, words, exclude, walls);

    Pins pins(env);
    Casts casts = table.pin_casts(pins);
    const auto* const first_skill = static_cast<const Shape*>(pins.read(skills));
    const Filter filter = conditions.pin(pins);
    return answer_of(targets.run(pins, [&](const auto& all) {
        casts.skills = {first_skill, static_cast<std::size_t>(skill_count)};
        return collect_all(casts, all, *pointer_to<HitLists>(lists), filter);
    }));
}

jint JNICALL copy_out(JNIEnv* env, jclass /*owner*/, jlong lists, jintArray rows, jint total,
                      jintArray entries, jint count) {
    Pins pins(env);
    const auto all_rows = pins.write<std::uint32_t>(rows, total);
    const auto all_entries = pins.write<detail::ListEntry>(entries, count);
    if (!pins.ok()) return code_of(Status::out_of_memory);
    return code_of(detail::copy_lists(*pointer_to<const HitLists>(lists), all_rows, all_entries));
}

jint JNICALL order_casts(JNIEnv* env, jclass /*owner*/, jlong index, jobjectArray parts, jint count,
                         jintArray out, jint length) {
    Table table(env, parts);
    table.keep_rows(count);
    Pins pins(env);
    const Casts casts = table.pin_casts(pins);
    const auto order = pins.write<std::uint32_t>(out, length);
    if (!pins.ok()) return code_of(Status::out_of_memory);
    return code_of(cast_order(*pointer_to<const Index>(index), casts.x, casts.y, order).status);
}

}  // namespace

void bind_casts(Natives& natives) {
    natives.bind("newLists", new_object<HitLists>);
    natives.bind("deleteLists", delete_object<HitLists>);
    natives.bind("listsMemoryBytes", memory_bytes_of<HitLists>);
    natives.bind("collectAll", collect_casts);
    natives.bind("copyLists", copy_out);
    natives.bind("castOrder", order_casts);
}

}  // namespace hitmask::jni
