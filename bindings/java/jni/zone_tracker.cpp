// The zone tracker.
#include <hitmask/zone_tracker.hpp>

#include <cstdint>
#include <span>

#include "arrays.hpp"
#include "columns.hpp"
#include "natives.hpp"

namespace hitmask::jni {
namespace {

void JNICALL clear_tracker(JNIEnv* /*env*/, jclass /*owner*/, jlong tracker) {
    pointer_to<ZoneTracker>(tracker)->clear();
}

jint JNICALL update_tracker(JNIEnv* env, jclass /*owner*/, jlong tracker, jintArray hit_rows,
                            jint count, jlongArray layout, jobject id_memory) {
    Scratch<std::uint32_t> rows(count);
    if (!rows.allocate()) return code_of(Status::out_of_memory);
    env->GetIntArrayRegion(hit_rows, 0, count, rows.as<jint>());
    ColumnLayout id_layout = {};
    read_layouts(env, layout, {&id_layout, 1});

    Pins pins(env);
    const auto ids = column_of<std::uint64_t>(id_layout, id_memory, pins);
    if (!pins.ok()) return code_of(Status::out_of_memory);
    return code_of(pointer_to<ZoneTracker>(tracker)->update(rows.span(), ids));
}

// Copies a list into an array that has room for it, and returns its size.
template <auto list>
jint JNICALL copy_ids(JNIEnv* env, jclass /*owner*/, jlong tracker, jlongArray out) {
    const std::span<const std::uint64_t> ids = (pointer_to<const ZoneTracker>(tracker)->*list)();
    const auto size = static_cast<jint>(ids.size());
    if (size != 0)
        env->SetLongArrayRegion(out, 0, size, reinterpret_cast<const jlong*>(ids.data()));
    return size;
}

template <auto list>
void JNICALL copy_rows(JNIEnv* env, jclass /*owner*/, jlong tracker, jintArray out) {
    const std::span<const std::uint32_t> rows = (pointer_to<const ZoneTracker>(tracker)->*list)();
    const auto size = static_cast<jint>(rows.size());
    if (size != 0) env->SetIntArrayRegion(out, 0, size, reinterpret_cast<const jint*>(rows.data()));
}

}  // namespace

void bind_zone_tracker(Natives& natives) {
    natives.bind("newTracker", new_object<ZoneTracker>);
    natives.bind("deleteTracker", delete_object<ZoneTracker>);
    natives.bind("clearTracker", clear_tracker);
    natives.bind("updateTracker", update_tracker);
    natives.bind("copyEntered", copy_ids<&ZoneTracker::entered>);
    natives.bind("copyStayed", copy_ids<&ZoneTracker::stayed>);
    natives.bind("copyLeft", copy_ids<&ZoneTracker::left>);
    natives.bind("copyEnteredRows", copy_rows<&ZoneTracker::entered_rows>);
    natives.bind("copyStayedRows", copy_rows<&ZoneTracker::stayed_rows>);
}

}  // namespace hitmask::jni
