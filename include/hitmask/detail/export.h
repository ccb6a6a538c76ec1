/* Not part of the API: what a shared build exports. Shared with the C header, so it is C99.
   The name is not HITMASK_API, which Unreal defines for a module called Hitmask. */
#ifndef HITMASK_DETAIL_EXPORT_H
#define HITMASK_DETAIL_EXPORT_H

#if !defined(HITMASK_SHARED)
#define HITMASK_EXPORT
#elif !defined(_WIN32)
#define HITMASK_EXPORT __attribute__((visibility("default")))
#elif defined(HITMASK_BUILDING)
#define HITMASK_EXPORT __declspec(dllexport)
#else
#define HITMASK_EXPORT __declspec(dllimport)
#endif

#endif
