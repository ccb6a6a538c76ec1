// Lets malloc have the rest of the memory that the host gave. The C library's own `sbrk` would grow
// the memory, which detaches every typed array on it.
#include <hitmask/hitmask.h>

#include <cstdint>

namespace {
#include "../layouts.inc"
}

// NOLINTBEGIN(bugprone-reserved-identifier,misc-use-internal-linkage,performance-no-int-to-ptr):
// the linker and the C library set the names and types.
extern "C" char __heap_end;

extern "C" void* sbrk(std::intptr_t increment) {
    constexpr std::uintptr_t page_bytes = 65'536;
    static std::uintptr_t taken = 0;
    const std::uintptr_t end = reinterpret_cast<std::uintptr_t>(&__heap_end) + taken;
    const auto wanted = static_cast<std::uintptr_t>(increment);
    if (wanted > __builtin_wasm_memory_size(0) * page_bytes - end)
        return reinterpret_cast<void*>(-1);
    taken += wanted;
    return reinterpret_cast<void*>(end);
}
// NOLINTEND(bugprone-reserved-identifier,misc-use-internal-linkage,performance-no-int-to-ptr)
