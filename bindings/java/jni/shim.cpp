// Java's way into the C API: it pins arrays, and calls a function by its number.
//
// Call.java lays out a frame of native memory: the arguments, each on a multiple of 8 bytes, and
// the structs that they point to. It checks every length first. The result replaces the arguments.
#include <hitmask/flat.h>

#include <jni.h>

#include <bit>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <tuple>
#include <type_traits>

namespace {

#include "../../layouts.inc"

template <class T>
T load(const std::byte* at) {
    T value;
    std::memcpy(static_cast<void*>(&value), at, sizeof(T));
    return value;
}

template <class T>
void store(std::byte* at, T value) {
    std::memcpy(at, static_cast<const void*>(&value), sizeof(T));
}

template <class T>
T next_argument(const std::byte*& at) {
    const T value = load<T>(at);
    at += (sizeof(T) + 7) / 8 * 8;
    return value;
}

template <class Result, class... Parameters>
void invoke(Result (*function)(Parameters...), std::byte* frame) {
    [[maybe_unused]] const std::byte* at = frame;
    const std::tuple<Parameters...> arguments{next_argument<Parameters>(at)...};
    if constexpr (std::is_void_v<Result>) {
        std::apply(function, arguments);
    } else {
        store(frame, std::apply(function, arguments));
    }
}

using Entry = void (*)(std::byte* frame);

template <auto function>
void entry(std::byte* frame) {
    invoke(function, frame);
}

// The one function that is not of the C API: it brings results into Java's arrays.
void copy(void* to, const void* from, size_t bytes) {
    if (bytes != 0) std::memcpy(to, from, bytes);
}

#include "functions.inc"

// Sets the pointer at a `place` in the frame to an `offset` into an array. Java fills in the first
// three members.
struct Pin {
    jlong offset;
    jint place;
    jint release_mode;
    alignas(8) jobject array;
    alignas(8) std::byte* data;
};
static_assert(sizeof(Pin) == 32);

template <class T>
T* pointer_to(jlong address) {
    return std::bit_cast<T*>(static_cast<uintptr_t>(address));
}

// From the first pin to the last release, the thread may make no other JNI call. A JVM may pin by
// copying, and run out of memory.
bool pin_and_call(JNIEnv* env, Entry function, std::byte* frame, Pin* pins, jint count) {
    jint pinned = 0;
    for (; pinned < count; ++pinned) {
        Pin& pin = pins[pinned];
        pin.data = static_cast<std::byte*>(
            env->GetPrimitiveArrayCritical(static_cast<jarray>(pin.array), nullptr));
        if (pin.data == nullptr) break;
        store(frame + pin.place, pin.data + pin.offset);
    }
    const bool is_ready = pinned == count;
    if (is_ready) function(frame);
    while (pinned-- != 0) {
        const Pin& pin = pins[pinned];
        env->ReleasePrimitiveArrayCritical(static_cast<jarray>(pin.array), pin.data,
                                           pin.release_mode);
    }
    return is_ready;
}

// The pins lie in reverse order. The first eight arrays come as arguments too, which are faster to
// reach.
jboolean JNICALL call(JNIEnv* env, jclass /*owner*/, jint function, jlong frame, jlong first_pin,
                      jint count, jobjectArray arrays, jobject a, jobject b, jobject c, jobject d,
                      jobject e, jobject f, jobject g, jobject h) {
    constexpr jint given = 8;
    constexpr jint batch = 256;  // A JVM limits the references of one local frame.
    const jobject first_arrays[given] = {a, b, c, d, e, f, g, h};
    Pin* const pins = pointer_to<Pin>(first_pin);
    jint local_frames = 0;
    jint found = 0;
    for (; found < count; ++found) {
        if (found % batch == given) {
            if (env->PushLocalFrame(batch) != JNI_OK) break;
            ++local_frames;
        }
        pins[count - 1 - found].array =
            found < given ? first_arrays[found] : env->GetObjectArrayElement(arrays, found);
    }
    const bool has_run = found == count && pin_and_call(env, functions[function],
                                                        pointer_to<std::byte>(frame), pins, count);
    while (local_frames-- != 0) env->PopLocalFrame(nullptr);
    return has_run ? JNI_TRUE : JNI_FALSE;
}

jlong JNICALL address_of(JNIEnv* env, jclass /*owner*/, jobject buffer) {
    return static_cast<jlong>(reinterpret_cast<uintptr_t>(env->GetDirectBufferAddress(buffer)));
}

jstring JNICALL text_at(JNIEnv* env, jclass /*owner*/, jlong address) {
    return env->NewStringUTF(pointer_to<const char>(address));
}

jstring JNICALL own_release(JNIEnv* env, jclass /*owner*/) { return env->NewStringUTF(release); }

jint JNICALL own_abi(JNIEnv* /*env*/, jclass /*owner*/) { return abi; }

JNINativeMethod method(const char* name, const char* signature, auto function) {
    return {const_cast<char*>(name), const_cast<char*>(signature),
            reinterpret_cast<void*>(function)};
}

}  // namespace

extern "C" JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM* vm, void* /*reserved*/) {
    // Direct buffers are the newest part that we use.
    constexpr jint needed = JNI_VERSION_1_4;
    JNIEnv* env = nullptr;
    if (vm->GetEnv(reinterpret_cast<void**>(&env), needed) != JNI_OK) return JNI_ERR;
    const JNINativeMethod methods[] = {
        method("release", "()Ljava/lang/String;", own_release), method("abi", "()I", own_abi),
        method("textAt", "(J)Ljava/lang/String;", text_at),
        method("addressOf", "(Ljava/nio/Buffer;)J", address_of),
        method("call",
               "(IJJI[Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/"
               "Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/"
               "Object;Ljava/lang/Object;)Z",
               call)};
    auto* const shim = env->FindClass("hitmask/Shim");
    const bool is_bound =
        shim != nullptr && env->RegisterNatives(shim, methods, std::size(methods)) == JNI_OK;
    return is_bound ? needed : JNI_ERR;
}
