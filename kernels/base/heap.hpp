// All heap memory comes through here, from the game's allocator. Failure gives null.
#pragma once

#include <hitmask/allocator.hpp>
#include <hitmask/status.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

namespace hitmask::detail {

// The header before each allocation. It lets a block be freed after the allocator has changed.
struct BlockHeader {
    decltype(Allocator::deallocate) deallocate;
    void* context;
    void* block;
    std::size_t bytes;
};

// The bytes that `allocate` requests: the header, room to align beyond `malloc`, and the data.
constexpr std::size_t block_bytes(std::size_t bytes, std::size_t alignment = 1) {
    return sizeof(BlockHeader) + (alignment > alignof(std::max_align_t) ? alignment : 0) + bytes;
}

void* allocate(std::size_t bytes, std::size_t alignment = 1) noexcept;

// Null is allowed.
void release(void* memory) noexcept;

// A base class that routes `new (std::nothrow)` and `delete` here, and hides plain `new`.
struct OnHeap {
    static void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
        return allocate(bytes);
    }
    // NOLINTNEXTLINE(misc-new-delete-overloads): a delete expression calls this form alone.
    static void operator delete(void* memory) noexcept { release(memory); }
};

// Fails a call whose object could not grow, and frees the whole object: partial buffers are of no
// use, and the game is short of memory.
template <class Store>
Status out_of_memory(Store*& store) {
    delete std::exchange(store, nullptr);
    return Status::out_of_memory;
}

// Returns `fill(*store)`, and makes the store first if there is none.
template <class Store, class Fill>
Result fill_store(Store*& store, Fill fill) {
    if (store == nullptr) store = new (std::nothrow) Store;
    const Result result = store != nullptr ? fill(*store) : Result{Status::out_of_memory};
    return result.status == Status::out_of_memory ? Result{out_of_memory(store)} : result;
}

// An array on the heap that reports a failed allocation by its return value, and never throws.
template <class T>
class Buffer {
public:
    // Makes room for `count` uninitialized items. Growing drops the old ones.
    [[nodiscard]] bool reserve(std::size_t count) {
        if (count <= capacity_) return true;
        items_.reset();
        if (count <= PTRDIFF_MAX / sizeof(T))
            items_.reset(static_cast<T*>(allocate(count * sizeof(T), alignof(T))));
        capacity_ = items_ ? count : 0;
        std::uninitialized_default_construct_n(data(), capacity_);
        return capacity_ != 0;
    }

    // Like `reserve`, with 50% headroom, so that a slowly rising count seldom reallocates.
    [[nodiscard]] bool grow(std::size_t count) {
        return count <= capacity_ || reserve(count + std::min(count / 2, SIZE_MAX - count));
    }

    // Like `grow`, but it keeps the items, also if it fails.
    [[nodiscard]] bool extend(std::size_t count) {
        if (count <= capacity_) return true;
        Buffer larger;
        if (!larger.grow(count)) return false;
        if (capacity_ != 0) std::memcpy(larger.data(), data(), capacity_ * sizeof(T));
        *this = std::move(larger);
        return true;
    }

    T* data() const { return items_.get(); }
    T& operator[](std::size_t i) const { return items_[i]; }
    std::size_t size() const { return capacity_; }
    std::size_t bytes() const {
        return items_ ? block_bytes(capacity_ * sizeof(T), alignof(T)) : 0;
    }

private:
    static_assert(std::is_trivially_destructible_v<T>);
    struct Release {
        void operator()(T* items) const { release(items); }
    };

    std::unique_ptr<T[], Release> items_;
    std::size_t capacity_ = 0;
};

}  // namespace hitmask::detail
