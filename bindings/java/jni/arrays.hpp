// The two ways to reach a Java array: pin it, or work on a copy.
#pragma once

#include <hitmask/shape.hpp>

#include <jni.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <type_traits>

namespace hitmask::jni {

// A critical section. From its first pin to its end, the thread may not block or make any other
// JNI call, so copy arguments in before it and results out after it.
class Pins {
public:
    struct Pin {
        jarray array;
        void* data;
        jint release_mode;
    };

    explicit Pins(JNIEnv* env) : env_(env), pins_(&own_[0]) {}
    // For more pins than one query takes.
    Pins(JNIEnv* env, std::span<Pin> room) : env_(env), pins_(room.data()) {}
    Pins(const Pins&) = delete;
    Pins& operator=(const Pins&) = delete;
    ~Pins() {
        while (count_ != 0) {
            const Pin& last = pins_[--count_];
            env_->ReleasePrimitiveArrayCritical(last.array, last.data, last.release_mode);
        }
    }

    const void* read(jobject array) { return pin(array, JNI_ABORT); }
    void* write(jobject array) { return pin(array, 0); }

    template <class T>
    std::span<T> write(jobject array, jint size) {
        auto* const first = static_cast<T*>(write(array));
        return {first, ok_ ? static_cast<std::size_t>(size) : 0};
    }

    // A JVM may pin by copying, and run out of memory. Then a pointer given out was null.
    bool ok() const { return ok_; }

private:
    void* pin(jobject object, jint release_mode) {
        auto* const array = static_cast<jarray>(object);
        void* const data = ok_ ? env_->GetPrimitiveArrayCritical(array, nullptr) : nullptr;
        ok_ = data != nullptr;
        if (ok_) pins_[count_++] = {array, data, release_mode};
        return data;
    }

    JNIEnv* env_;
    Pin own_[18];  // The columns of the entities and of the casts, the skills and `exclude`.
    Pin* pins_;
    std::size_t count_ = 0;
    bool ok_ = true;
};

// Room for a copy, on the stack if it is small. Whatever the library reads back as a row number
// belongs here: in a Java array, another thread could change it after it was checked.
template <class T>
class Scratch {
public:
    explicit Scratch(jlong size) : size_(static_cast<std::size_t>(size)) {}
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { ::operator delete(heap_); }

    [[nodiscard]] bool allocate() {
        if (size_ <= stack_.size()) return true;
        if (size_ <= PTRDIFF_MAX / sizeof(T)) {
            heap_ = ::operator new(size_ * sizeof(T), std::nothrow);
        }
        return heap_ != nullptr;
    }

    std::span<T> span() {
        return {heap_ != nullptr ? static_cast<T*>(heap_) : stack_.data(), size_};
    }

    // As the type that JNI copies.
    template <class JavaType>
    JavaType* as() {
        static_assert(sizeof(JavaType) == sizeof(T));
        return reinterpret_cast<JavaType*>(span().data());
    }

private:
    std::array<T, 8192 / sizeof(T)> stack_;
    void* heap_ = nullptr;
    std::size_t size_;
};

// A Java shape is the bytes of a C++ one. Null is the empty one.
inline Shape read_shape(JNIEnv* env, jbyteArray bytes) {
    static_assert(std::is_trivially_copyable_v<Shape>);
    Shape shape;
    if (bytes != nullptr)
        env->GetByteArrayRegion(bytes, 0, sizeof shape, reinterpret_cast<jbyte*>(&shape));
    return shape;
}

}  // namespace hitmask::jni
