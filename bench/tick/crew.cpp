#include "tick/crew.hpp"

#include <algorithm>

namespace hitmask::bench {

Crew::Crew(const Columns& table, Threads threads) : rows_{hit_buffer(table)} {
    if (threads == Threads::two) {
        rows_[1] = hit_buffer(table);
        helper_ = std::thread([this] { help(); });
    }
}

Crew::~Crew() {
    if (!helper_.joinable()) return;
    job_ = nullptr;
    meeting_.arrive_and_wait();
    helper_.join();
}

ParallelFor Crew::parallel_for() {
    if (!helper_.joinable()) return {};
    const auto run = [](void* crew, std::size_t count, ParallelFor::Task task) {
        static_cast<Crew*>(crew)->share(
            count, [task](std::size_t piece, std::size_t /*thread*/) { task(piece); });
    };
    return {run, this};
}

std::size_t Crew::hit_all(const TickMethod& method, std::span<const Cast> casts) {
    std::atomic<std::size_t> total = 0;
    const std::size_t pieces = std::min<std::size_t>(casts.size(), helper_.joinable() ? 32 : 1);
    if (pieces == 0) return 0;
    const auto job = [&](std::size_t piece, std::size_t thread) {
        const std::size_t first = casts.size() * piece / pieces;
        std::size_t hits = 0;
        for (const Cast& cast : casts.subspan(first, casts.size() * (piece + 1) / pieces - first))
            hits += method.hit(cast, rows_.at(thread));
        total += hits;
    };
    share(pieces, std::cref(job));
    return total;
}

void Crew::share(std::size_t pieces, const Job& job) {
    job_ = &job;
    pieces_ = pieces;
    next_piece_ = 0;
    if (helper_.joinable()) meeting_.arrive_and_wait();
    take_pieces(0);
    if (helper_.joinable()) meeting_.arrive_and_wait();
}

void Crew::help() {
    for (meeting_.arrive_and_wait(); job_ != nullptr; meeting_.arrive_and_wait()) {
        take_pieces(1);
        meeting_.arrive_and_wait();
    }
}

void Crew::take_pieces(std::size_t thread) {
    for (std::size_t piece = next_piece_++; piece < pieces_; piece = next_piece_++)
        (*job_)(piece, thread);
}

}  // namespace hitmask::bench
