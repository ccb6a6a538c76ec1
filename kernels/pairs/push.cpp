// `push_apart`.
#include <hitmask/pairs.hpp>

#include <algorithm>

#include "backends/dispatch.hpp"
#include "loops/push.hpp"
#include "pairs/store.hpp"
#include "query/columns.hpp"

namespace hitmask {
namespace detail {
namespace {

void gather_discs(const Entities& entities, std::span<const Pair> pairs,
                  std::uint32_t Pair::* member, Contacts::Discs& to) {
    WordEach room;
    const std::span rows(room, pairs.size());
    std::ranges::transform(pairs, room, member);
    gather(data_of(entities.x), rows, to.x);
    gather(data_of(entities.y), rows, to.y);
    gather(data_of(entities.radius), rows, to.radius);
}

}  // namespace
}  // namespace detail

using namespace detail;

Status push_apart(const Entities& entities, const PairList& pairs, std::span<Vec2> push) noexcept {
    std::ranges::fill(push, Vec2{});
    if (const Status status = check_entities(entities); status != Status::ok) return status;
    const std::size_t rows = row_count(entities);
    const PairStore* const store = Access::data(pairs);
    if (store != nullptr && store->rows.value_or(rows) != rows) return Status::pairs_mismatch;
    if (push.size() < rows) return Status::buffer_too_short;

    const Kernels& kernels = active_kernels();
    Contacts contacts = {};
    for (std::span<const Pair> left = pairs; !left.empty(); left = left.subspan(contacts.count)) {
        contacts.count = std::min<std::size_t>(left.size(), batch_size);
        gather_discs(entities, left.first(contacts.count), &Pair::a, contacts.a);
        gather_discs(entities, left.first(contacts.count), &Pair::b, contacts.b);
        kernels.find_pushes(contacts);
        for (std::size_t i = 0; i < contacts.count; ++i) {
            const Vec2 step = {contacts.step.x[i], contacts.step.y[i]};
            const auto [a, b] = left[i];
            push[a] = {push[a].x - step.x, push[a].y - step.y};
            push[b] = {push[b].x + step.x, push[b].y + step.y};
        }
    }
    return Status::ok;
}

}  // namespace hitmask
