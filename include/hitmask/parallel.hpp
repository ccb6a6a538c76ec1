/// How a game lends the library its threads. The library starts none.
#pragma once

#include <hitmask/detail/access.hpp>
#include <hitmask/detail/task_data.hpp>

#include <cstddef>

namespace hitmask {

/// The parallel-for of a job system. Results and their order are the same with any, or with none.
struct ParallelFor {
    /// Numbered pieces of work. It may be copied to other threads, and is valid until `run`
    /// returns.
    class Task {
    public:
        /// Does one piece. It never allocates, locks or waits for another.
        void operator()(std::size_t piece) const noexcept { data_.run(data_.work, piece); }

    private:
        friend struct detail::Access;
        explicit Task(const detail::TaskData& data) noexcept : data_(data) {}

        detail::TaskData data_;
    };

    /// Must call `task(piece)` once for each piece from 0 to `count - 1`, in any order and on any
    /// threads, and return when all have ended. It is called on the caller's thread, with a `count`
    /// of 2 to 64, and may not throw. If it is null, the caller's thread does all the work.
    void (*run)(void* context, std::size_t count, Task task) = nullptr;
    void* context = nullptr;  ///< For `run`: the job system.
};

}  // namespace hitmask
