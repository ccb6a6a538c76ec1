// The life of an index.
#include <hitmask/index.hpp>

#include <cstdint>
#include <memory>
#include <utility>

#include "arrays.hpp"
#include "columns.hpp"
#include "natives.hpp"

namespace hitmask::jni {
namespace {

jint JNICALL rebuild_index(JNIEnv* env, jclass /*owner*/, jlong index, jobjectArray parts) {
    const Table table(env, parts);
    Pins pins(env);
    const Entities entities = table.pin_entities(pins);
    if (!pins.ok()) return code_of(Status::out_of_memory);
    return code_of(pointer_to<Index>(index)->rebuild(entities));
}

// A JVM limits the local references of a call, so those of many tables are made global.
bool read_tables(JNIEnv* env, jobjectArray parts_of_each, std::span<Table> tables) {
    bool ok = true;
    jint number = 0;
    for (Table& table : tables) {
        auto* const parts = env->GetObjectArrayElement(parts_of_each, number++);
        std::construct_at(&table, env, static_cast<jobjectArray>(parts));
        env->DeleteLocalRef(parts);
        for (jobject& array : table.memory()) {
            if (array == nullptr) continue;
            env->DeleteLocalRef(std::exchange(array, env->NewGlobalRef(array)));
            ok = ok && array != nullptr;
        }
    }
    return ok;
}

Status pin_and_rebuild(JNIEnv* env, Index& index, std::span<const Table> tables) {
    const auto count = static_cast<jlong>(tables.size());
    Scratch<Entities> entities(count);
    Scratch<Pins::Pin> room(count * jlong{Table::width});
    if (!entities.allocate() || !room.allocate()) return Status::out_of_memory;
    Pins pins(env, room.span());
    for (std::size_t i = 0; i < tables.size(); ++i)
        std::construct_at(&entities.span()[i], tables[i].pin_entities(pins));
    if (!pins.ok()) return Status::out_of_memory;
    return index.rebuild_tables(entities.span());
}

jint JNICALL rebuild_tables(JNIEnv* env, jclass /*owner*/, jlong index, jobjectArray parts_of_each,
                            jint count) {
    Scratch<Table> tables(count);
    if (!tables.allocate()) return code_of(Status::out_of_memory);
    const Status status = read_tables(env, parts_of_each, tables.span())
                              ? pin_and_rebuild(env, *pointer_to<Index>(index), tables.span())
                              : Status::out_of_memory;
    for (Table& table : tables.span()) {
        for (jobject array : table.memory()) {
            if (array != nullptr) env->DeleteGlobalRef(array);
        }
    }
    return code_of(status);
}

jlong JNICALL table_row(JNIEnv* /*env*/, jclass /*owner*/, jlong index, jint row) {
    const TableRow found =
        pointer_to<const Index>(index)->table_row(static_cast<std::uint32_t>(row));
    return static_cast<jlong>(std::uint64_t{found.table} << 32 | found.row);
}

}  // namespace

void bind_index(Natives& natives) {
    natives.bind("newIndex", new_object<Index>);
    natives.bind("deleteIndex", delete_object<Index>);
    natives.bind("resetIndex", reset_object<Index>);
    natives.bind("rebuildIndex", rebuild_index);
    natives.bind("rebuildTables", rebuild_tables);
    natives.bind("tableRow", table_row);
    natives.bind("indexSize", size_of<Index>);
    natives.bind("indexMemoryBytes", memory_bytes_of<Index>);
}

}  // namespace hitmask::jni
