// Takes a stream of hits in place of a Collector, and hands it to a function of any type.
#pragma once

#include <hitmask/status.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

namespace hitmask::detail {

class Sink {
public:
    using Hits = std::span<const std::uint32_t>;

    // `visit` must outlast it.
    template <std::invocable<Hits> Visit>
    explicit Sink(Visit& visit)
        : take_([](void* visitor, Hits hits) { (*static_cast<Visit*>(visitor))(hits); }),
          visitor_(&visit) {}

    static bool wants_more() { return true; }
    void offer(Hits hits) const { take_(visitor_, hits); }
    static Result result(std::size_t total) { return {Status::ok, total, total}; }

private:
    void (*take_)(void* visitor, Hits hits);
    void* visitor_;
};

}  // namespace hitmask::detail
