// Not part of the API: what a Task holds.
#pragma once

#include <cstddef>

namespace hitmask::detail {

struct TaskData {
    void (*run)(const void* work, std::size_t piece);
    const void* work;
};

}  // namespace hitmask::detail
