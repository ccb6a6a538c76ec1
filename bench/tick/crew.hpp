/// The one or two threads that share a tick.
#pragma once

#include "tick/method.hpp"

#include <array>
#include <atomic>
#include <barrier>
#include <functional>
#include <thread>
#include <vector>

namespace hitmask::bench {

enum class Threads { one, two };

/// The second thread lives from tick to tick, as in a game's job system.
class Crew {
public:
    Crew(const Columns& table, Threads threads);
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    ~Crew();

    /// For the library. It is empty if there is one thread.
    ParallelFor parallel_for();

    /// Takes the casts one at a time, and returns the number of their hits.
    std::size_t hit_all(const TickMethod& method, std::span<const Cast> casts);

    /// A whole tick.
    std::size_t play(TickMethod& method, std::span<const Cast> casts) {
        return hit_all(method, method.begin(casts, parallel_for()));
    }

private:
    using Job = std::function<void(std::size_t piece, std::size_t thread)>;

    void share(std::size_t pieces, const Job& job);
    void help();
    void take_pieces(std::size_t thread);

    std::array<std::vector<std::uint32_t>, 2> rows_;
    const Job* job_ = nullptr;  // Null dismisses the helper.
    std::size_t pieces_ = 0;
    std::atomic<std::size_t> next_piece_ = 0;
    std::barrier<> meeting_{2};
    std::thread helper_;
};

}  // namespace hitmask::bench
