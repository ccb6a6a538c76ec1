// What the opaque pointers that queries take stand for.
#pragma once

#include <hitmask/hitmask.h>
#include <hitmask/index.hpp>
#include <hitmask/walls.hpp>

#include "base/buffer.hpp"
#include "base/heap.hpp"
#include "c_api/values.hpp"

struct hitmask_index : hitmask::detail::OnHeap {
    hitmask::Index index;
    hitmask::detail::Buffer<hitmask::Entities> tables;  // Only a rebuild uses them.
};

struct hitmask_walls : hitmask::detail::OnHeap {
    hitmask::Walls walls;
};

namespace hitmask::c_api {

inline Status check(const hitmask_index* index) { return check_pointer(index); }

inline const Index& from_c(const hitmask_index* index) { return index->index; }

}  // namespace hitmask::c_api
