/// The threads that a case lends the library.
#pragma once

#include <hitmask/parallel.hpp>

#include <atomic>
#include <barrier>
#include <cstddef>
#include <thread>

namespace hitmask::bench {

enum class Threads { one, two };

/// A game's job system. The second thread lives from tick to tick.
class ThreadPool {
public:
    explicit ThreadPool(Threads threads) {
        if (threads == Threads::two) helper_ = std::thread([this] { help(); });
    }
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    ~ThreadPool() {
        if (!helper_.joinable()) return;
        task_ = nullptr;
        meeting_.arrive_and_wait();
        helper_.join();
    }

    ParallelFor parallel_for() {
        if (!helper_.joinable()) return {};
        const auto run = [](void* pool, std::size_t count, ParallelFor::Task task) {
            static_cast<ThreadPool*>(pool)->share(count, task);
        };
        return {run, this};
    }

private:
    void share(std::size_t pieces, const ParallelFor::Task& task) {
        task_ = &task;
        pieces_ = pieces;
        next_piece_ = 0;
        meeting_.arrive_and_wait();
        take_pieces();
    }

    void help() {
        for (meeting_.arrive_and_wait(); task_ != nullptr; meeting_.arrive_and_wait())
            take_pieces();
    }

    void take_pieces() {
        for (std::size_t piece = next_piece_++; piece < pieces_; piece = next_piece_++)
            (*task_)(piece);
        meeting_.arrive_and_wait();
    }

    const ParallelFor::Task* task_ = nullptr;  // Null dismisses the helper.
    std::size_t pieces_ = 0;
    std::atomic<std::size_t> next_piece_ = 0;
    std::barrier<> meeting_{2};
    std::thread helper_;
};

}  // namespace hitmask::bench
