#include "c_api/stored_shape.hpp"

#include <bit>
#include <span>

namespace hitmask::c_api {
namespace {

// A hash step that is one-to-one in each argument, so changing one value always changes the hash.
std::uint64_t mixed(std::uint64_t sum, std::uint64_t value) {
    return std::rotl(sum ^ value, 29) * factory_mark;
}

std::uint64_t mark_of(const detail::ShapeData& view) {
    return mixed(mixed(factory_mark, reinterpret_cast<std::uintptr_t>(view.vertices)),
                 view.corner_count);
}

std::uint64_t digest_of(const detail::ShapeData& view) {
    std::uint64_t sum = factory_mark;
    for (const Vec2 vertex : std::span(view.vertices, view.corner_count))
        sum = mixed(sum, std::bit_cast<std::uint64_t>(vertex));
    return sum;
}

}  // namespace

void StoredShape::seal_view() {
    mark = mark_of(detail::Access::data(shape));
    digest = digest_of(detail::Access::data(shape));
}

bool StoredShape::is_sealed_view() const {
    const detail::ShapeData& view = detail::Access::data(shape);
    return mark == mark_of(view) && digest == digest_of(view);
}

}  // namespace hitmask::c_api
