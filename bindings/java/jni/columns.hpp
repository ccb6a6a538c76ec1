// Java's columns as the library's.
#pragma once

#include <hitmask/casts.hpp>
#include <hitmask/column.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/index.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "arrays.hpp"
#include "natives.hpp"

namespace hitmask::jni {

// What Column.writeLayout writes.
struct ColumnLayout {
    enum Kind : jlong { missing, array, buffer, uniform };
    enum Encoding : jlong { plain, doubles, integers };

    Kind kind;
    jlong start;  // A byte offset into an array, a buffer's address, or a uniform value's bits.
    jlong stride;
    jlong size;
    Encoding encoding;
    double origin;
};

inline void read_layouts(JNIEnv* env, jlongArray words, std::span<ColumnLayout> layouts) {
    env->GetLongArrayRegion(words, 0, static_cast<jint>(layouts.size_bytes() / sizeof(jlong)),
                            reinterpret_cast<jlong*>(layouts.data()));
}

// `memory` is the array or buffer. While the native call can reach it, a buffer is not collected.
template <class T>
Column<T> column_of(const ColumnLayout& layout, jobject memory, Pins& pins) {
    jlong address = layout.start;
    switch (layout.kind) {
        case ColumnLayout::missing: return {};
        case ColumnLayout::uniform:
            if constexpr (sizeof(T) == sizeof(jint)) {
                return uniform(std::bit_cast<T>(static_cast<jint>(layout.start)));
            }
            return {};
        case ColumnLayout::array: address += address_of(pins.read(memory)); break;
        case ColumnLayout::buffer: break;
    }
    const auto size = static_cast<std::size_t>(layout.size);
    const auto stride = static_cast<std::size_t>(layout.stride);
    if constexpr (std::is_same_v<T, float>) {
        if (layout.encoding == ColumnLayout::doubles)
            return converted(pointer_to<const double>(address), size, stride, layout.origin);
        if (layout.encoding == ColumnLayout::integers) {
            return converted(pointer_to<const std::int32_t>(address), size, stride,
                             static_cast<std::int32_t>(layout.origin));
        }
    }
    return strided(pointer_to<const T>(address), size, stride);
}

// A Java `Table`, of entities or of casts, not yet pinned.
class Table {
public:
    static constexpr std::size_t width = 8;

    Table() = default;

    // Entities without their travel. Arguments are faster to reach than the elements of an array.
    Table(JNIEnv* env, jlongArray layouts, const std::array<jobject, width>& memory)
        : memory_(memory) {
        read_layouts(env, layouts, std::span(layouts_).first(6));
        layouts_[6].kind = layouts_[7].kind = ColumnLayout::missing;
    }

    // From Table.parts. It makes a local reference to each array; a call has room for 16.
    Table(JNIEnv* env, jobjectArray parts) {
        auto* const layouts = static_cast<jlongArray>(env->GetObjectArrayElement(parts, width));
        read_layouts(env, layouts, layouts_);
        env->DeleteLocalRef(layouts);
        for (std::size_t i = 0; i < width; ++i) {
            memory_[i] = layouts_[i].kind == ColumnLayout::array
                             ? env->GetObjectArrayElement(parts, static_cast<jint>(i))
                             : nullptr;
        }
    }

    std::span<jobject> memory() { return memory_; }

    // No more than it has.
    void keep_rows(jint count) {
        for (ColumnLayout& layout : layouts_) layout.size = count;
    }

    Entities pin_entities(Pins& pins) const {
        const auto floats = [&](std::size_t i) { return pin<float>(i, pins); };
        return {floats(0), floats(1), floats(2), floats(3), floats(4), pin<std::uint32_t>(5, pins),
                floats(6), floats(7)};
    }

    Casts pin_casts(Pins& pins) const {
        const auto words = [&](std::size_t i) { return pin<std::uint32_t>(i, pins); };
        return {.skill = words(2),
                .x = pin<float>(0, pins),
                .y = pin<float>(1, pins),
                .facing_x = pin<float>(3, pins),
                .facing_y = pin<float>(4, pins),
                .any_of = words(5),
                .none_of = words(6),
                .skip_row = words(7)};
    }

private:
    template <class T>
    Column<T> pin(std::size_t i, Pins& pins) const {
        return column_of<T>(layouts_[i], memory_[i], pins);
    }

    std::array<ColumnLayout, width> layouts_;
    std::array<jobject, width> memory_;
};

// A Java `Targets`: an index, or else entities.
class Targets {
public:
    explicit Targets(jlong index) : index_(pointer_to<const Index>(index)) {}

    Targets(JNIEnv* env, jlongArray layouts, const std::array<jobject, Table::width>& memory)
        : table_(env, layouts, memory) {}

    Targets(JNIEnv* env, jlong index, jobjectArray parts) : index_(pointer_to<const Index>(index)) {
        if (index_ == nullptr) table_ = Table(env, parts);
    }

    // Returns `query(entities)` or `query(index)`, unless a pin has failed.
    template <class Query>
    Result run(Pins& pins, Query query) const {
        if (index_ != nullptr) return pins.ok() ? query(*index_) : Result{Status::out_of_memory};
        const Entities entities = table_.pin_entities(pins);
        return pins.ok() ? query(entities) : Result{Status::out_of_memory};
    }

private:
    const Index* index_ = nullptr;
    Table table_;
};

}  // namespace hitmask::jni
