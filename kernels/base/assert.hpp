// Checks of the library's own preconditions, in debug and sanitizer builds. No input can fail one:
// what a caller gets wrong is a Status, in every build.
#pragma once

#if !defined(NDEBUG) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define HITMASK_ASSERTS
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) || \
    __has_feature(memory_sanitizer) || __has_feature(undefined_behavior_sanitizer)
#define HITMASK_ASSERTS
#endif
#endif

#ifdef HITMASK_ASSERTS
#define HITMASK_ASSERT(condition) \
    ((condition) ? void() : ::hitmask::detail::fail_assertion(#condition, __FILE__, __LINE__))
#else
#define HITMASK_ASSERT(condition) static_cast<void>(sizeof(condition))
#endif

namespace hitmask::detail {

[[noreturn]] void fail_assertion(const char* condition, const char* file, int line);

}  // namespace hitmask::detail
