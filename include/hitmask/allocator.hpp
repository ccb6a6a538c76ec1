/// How a game lends the library its memory.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/status.hpp>

#include <cstddef>

namespace hitmask {

/// The source of all that an `Index`, `HitLists`, `PairList`, `Walls` or `ZoneTracker` holds. Its
/// functions run on the thread that grows or destroys the object, never in a `ParallelFor`'s task,
/// and may not throw.
struct Allocator {
    /// Must return a block that is aligned as `malloc`'s are, or null, which the caller gets as
    /// `Status::out_of_memory`. `bytes` is never zero.
    void* (*allocate)(void* context, std::size_t bytes) = nullptr;
    /// Takes back a block, never null, with the size that was asked for.
    void (*deallocate)(void* context, void* block, std::size_t bytes) = nullptr;
    void* context = nullptr;  ///< For both: the heap or arena.
};

/// Sets where the whole process takes new blocks from; `{}` is the default, `operator new`. Each
/// block goes back to the allocator that gave it, so that must outlast the objects that used it.
///
/// No other thread may be in a call that allocates. One function without the other is
/// `Status::null_pointer`, and changes nothing.
HITMASK_EXPORT Status set_allocator(const Allocator& allocator) noexcept;

}  // namespace hitmask
