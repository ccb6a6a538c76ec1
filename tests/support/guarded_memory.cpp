#include "support/guarded_memory.hpp"

#include <new>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#elif !defined(__wasm__)
#include <sys/mman.h>
#endif

namespace hitmask::test {

#ifdef _WIN32

GuardedMemory::GuardedMemory()
    : block_(static_cast<std::byte*>(VirtualAlloc(nullptr, 3 * part, MEM_RESERVE, PAGE_NOACCESS))) {
    if (block_ == nullptr ||
        VirtualAlloc(block_ + part, part, MEM_COMMIT, PAGE_READWRITE) == nullptr) {
        throw std::bad_alloc();
    }
}

GuardedMemory::~GuardedMemory() { VirtualFree(block_, 0, MEM_RELEASE); }

#elif defined(__wasm__)

// WebAssembly cannot protect a page, so there the tests check only the results.
GuardedMemory::GuardedMemory() : block_(new std::byte[3 * part]) {}

GuardedMemory::~GuardedMemory() { delete[] block_; }

#else

GuardedMemory::GuardedMemory()
    : block_(static_cast<std::byte*>(
          mmap(nullptr, 3 * part, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))) {
    if (block_ == MAP_FAILED || mprotect(block_ + part, part, PROT_READ | PROT_WRITE) != 0) {
        throw std::bad_alloc();
    }
}

GuardedMemory::~GuardedMemory() { munmap(block_, 3 * part); }

#endif

}  // namespace hitmask::test
