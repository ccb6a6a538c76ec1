// Answers casts on a tree: searches for a batch of them at a time, and stores their hits.
#include "casts/casts.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "base/compiler.hpp"
#include "base/tuning.hpp"
#include "casts/cast_lanes.hpp"
#include "casts/excess.hpp"
#include "casts/list_maker.hpp"
#include "index/batch.hpp"
#include "index/cast_order.hpp"
#include "index/search.hpp"
#include "query/hits.hpp"

namespace hitmask::detail {
namespace {

// Orders the casts so that those that read the same records of a large tree follow each other. The
// order goes in the first half of `memory`, and the sort keys in the second.
std::span<std::uint32_t> order_casts(const CastTable& casts, const Tree& tree,
                                     const ParallelFor& parallel, std::uint32_t* memory) {
    const std::span order(memory, casts.size());
    const std::size_t most =
        std::min<std::size_t>(order.size() / tuning::casts_per_region, max_regions);
    if (tree.root().end <= tuning::most_records_unordered || most < 2) {
        std::iota(order.begin(), order.end(), 0U);
        return order;
    }
    const Regions regions(tree, static_cast<std::uint32_t>(most));
    std::uint32_t* const keys = memory + order.size();
    Pieces(parallel, order.size(), 16 * tuning::piece_casts)
        .run([&](std::size_t /*piece*/, std::size_t first, std::size_t end) {
            for (std::size_t cast = first; cast < end; ++cast)
                keys[cast] = regions.at(casts.origin(cast));
        });
    sort_casts(order, regions.count(), [keys](std::size_t cast) { return keys[cast]; });
    return order;
}

Targets targets_of(const CastTable& casts, const Tree& tree, const Entities& columns) {
    const Filter& filter = casts.own_filter();
    return {.records = tree.records,
            .centers_only = filter.centers_only,
            .tests_any_of = filter.any_of.has_value(),
            .tests_skip_row = filter.skip_row.has_value(),
            .layers = casts.tests_layers() ? &data_of(columns.layers) : nullptr,
            .z = tests_z(filter) ? &data_of(columns.z) : nullptr,
            .height = &data_of(columns.height)};
}

// Answers the casts of one piece.
class TreeCaster {
public:
    TreeCaster(const Kernels& kernels, const CastTable& casts, const Tree& tree,
               const Entities& columns, HitWriter& writer, List* lists)
        : casts_(casts),
          columns_(columns),
          writer_(writer),
          lists_(lists),
          maker_(kernels, casts, columns, tree.records.row, writer, lists),
          batch_{kernels, tree, targets_of(casts, tree, columns)},
          lanes_(kernels, casts, batch_.queries) {}

    // It reorders the casts, a few at a time.
    void answer(std::span<std::uint32_t> order) {
        const auto answer_batch = [this] {
            if (writer_.has_too_many()) return;
            for (const std::uint32_t cast : lanes_.casts()) prefetch(lists_ + cast);
            set_filters();
            maker_.keeps_all() ? pack_lists() : make_lists();
        };
        while (!order.empty() && !writer_.has_too_many()) {
            const std::size_t count = std::min(tuning::casts_in_cache, order.size());
            lanes_.run(order.first(count), answer_batch,
                       [this](std::uint32_t cast) { answer_alone(cast); });
            order = order.subspan(count);
        }
    }

private:
    void set_filters() {
        Filter filter = casts_.own_filter();
        if (!drops_rows(filter) && !casts_.tests_layers()) return;
        Queries& queries = batch_.queries;
        for (std::size_t i = 0; i < queries.count; ++i) {
            casts_.adapt(lanes_.casts()[i], filter);
            queries.any_of[i] = filter.any_of.value_or(0);
            queries.none_of[i] = filter.none_of;
            queries.skip_row[i] = filter.skip_row.value_or(0);
            queries.z_min[i] = filter.z_min.value_or(-infinity);
            queries.z_max[i] = filter.z_max.value_or(infinity);
        }
    }

    // Packs the rows of the whole batch straight into the lists' memory.
    void pack_lists() {
        const std::span<std::uint32_t> room = writer_.room();
        WordEach ends = {};
        std::uint64_t total = 0;
        batch_.find_hits(lanes_.kind(), [&](ItemSpan items, std::size_t hits) {
            if (total + hits <= room.size()) {
                batch_.kernels.pack_hits(items, batch_.tree.records.row, room.data(),
                                         static_cast<std::size_t>(total), ends);
            }
            total += hits;
        });
        std::uint32_t start = 0;
        for (std::size_t i = 0; i < batch_.queries.count; ++i) {
            const std::uint32_t end = std::max(start, ends[i]);
            lists_[lanes_.casts()[i]] = List::at(writer_, start, end - start);
            start = end;
        }
        writer_.add(total);
    }

    // Hands the slots of each cast's hits to the list maker.
    void make_lists() {
        std::uint32_t query = 0;
        maker_.begin(lanes_.casts()[0]);
        const auto move_to = [&](std::uint32_t later) {
            while (query < later) {
                maker_.end();
                maker_.begin(lanes_.casts()[++query]);
            }
        };
        batch_.find_hits(lanes_.kind(), [&](ItemSpan items, std::size_t /*hits*/) {
            for (std::size_t first = 0; first < items.count; first += items_at_a_time) {
                const ItemSpan part = part_from(items, first);
                std::uint32_t slots[room_for_their_hits];
                WordEach ends = {};
                batch_.kernels.pack_hits(part, nullptr, slots, 0, ends);
                std::uint32_t start = 0;
                for (std::uint32_t i = query; i <= query_of(part.tag[part.count - 1]); ++i) {
                    if (ends[i] <= start) continue;
                    move_to(i);
                    maker_.offer({slots + start, ends[i] - start});
                    start = ends[i];
                }
            }
        });
        move_to(batch_.queries.count - 1);
        maker_.end();
    }

    // For a polygon or a bad cast.
    HITMASK_NOINLINE void answer_alone(std::uint32_t cast) {
        if (writer_.has_too_many()) return;
        const Shape shape = casts_.shape(cast);
        if (shape.status() != Status::ok) {
            lists_[cast] = List::refused(shape.status());
            return;
        }
        Filter filter = casts_.own_filter();
        casts_.adapt(cast, filter);
        maker_.begin(cast);
        find_hits({batch_.kernels, batch_.tree, columns_, Access::data(shape), filter, true},
                  [&](HitSpan slots) { maker_.offer(slots); });
        maker_.end();
    }

    const CastTable& casts_;
    const Entities& columns_;
    HitWriter& writer_;
    List* const lists_;
    ListMaker maker_;
    Batch batch_;
    CastLanes lanes_;
};

}  // namespace

Result cast_on_tree(const Kernels& kernels, const CastTable& casts, const Tree& tree,
                    const Entities& columns, const ParallelFor& parallel, ListStore& store) {
    if (has_too_many_hits(casts, tree, columns)) return {Status::too_many_hits};
    if (!store.order.grow(2 * casts.size())) return {Status::out_of_memory};
    const std::span order = order_casts(casts, tree, parallel, store.order.data());
    return store.hits.fill(Pieces(parallel, casts.size(), tuning::piece_casts),
                           [&](std::size_t first, std::size_t end, HitWriter& writer) {
                               TreeCaster(kernels, casts, tree, columns, writer, store.lists.data())
                                   .answer(order.subspan(first, end - first));
                           });
}

}  // namespace hitmask::detail
