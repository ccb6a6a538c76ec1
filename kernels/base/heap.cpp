#include "base/heap.hpp"

#include <memory>

namespace hitmask {
namespace {

constexpr Allocator standard_allocator = {
    [](void* /*context*/, std::size_t bytes) { return ::operator new(bytes, std::nothrow); },
    [](void* /*context*/, void* block, std::size_t /*bytes*/) { ::operator delete(block); }};

constinit Allocator current_allocator = standard_allocator;

}  // namespace

Status set_allocator(const Allocator& allocator) noexcept {
    if ((allocator.allocate == nullptr) != (allocator.deallocate == nullptr))
        return Status::null_pointer;
    current_allocator = allocator.allocate != nullptr ? allocator : standard_allocator;
    return Status::ok;
}

namespace detail {

void* allocate(std::size_t bytes, std::size_t alignment) noexcept {
    const Allocator from = current_allocator;
    const std::size_t total = block_bytes(bytes, alignment);
    void* const block = from.allocate(from.context, total);
    if (block == nullptr) return nullptr;
    void* memory = static_cast<BlockHeader*>(block) + 1;
    std::size_t room = total - sizeof(BlockHeader);
    std::align(alignment, bytes, memory, room);
    new (static_cast<BlockHeader*>(memory) - 1)
        BlockHeader{from.deallocate, from.context, block, total};
    return memory;
}

void release(void* memory) noexcept {
    if (memory == nullptr) return;
    const BlockHeader header = static_cast<const BlockHeader*>(memory)[-1];
    header.deallocate(header.context, header.block, header.bytes);
}

}  // namespace detail
}  // namespace hitmask
