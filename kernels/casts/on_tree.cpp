// Answers casts on a tree: searches for a batch of them at a time, and stores their hits.
#include "casts/casts.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "base/compiler.hpp"
#include "base/tuning.hpp"
#include "casts/cast_lanes.hpp"
#include "casts/excess.hpp"
#include "casts/fan_pool.hpp"
#include "casts/list_maker.hpp"
#include "index/batch.hpp"
#include "index/cast_order.hpp"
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
    Pieces(parallel, order.size(), 8 * tuning::piece_casts)
        .run([&](std::size_t /*piece*/, std::size_t first, std::size_t end) {
            for (std::size_t cast = first; cast < end; ++cast)
                keys[cast] = regions.at(casts.origin(cast));
        });
    sort_casts(order, regions.count(), [keys](std::size_t cast) { return keys[cast]; });
    return order;
}

// Answers the casts of one piece, if they have no `most`.
class TreeCaster {
public:
    TreeCaster(const TreeCasts& job, HitWriter& writer)
        : kernels_(job.kernels),
          casts_(job.casts),
          tree_(job.tree),
          columns_(job.columns),
          writer_(writer),
          lists_(job.store.lists.data()),
          memory_(job.store.batches[writer.piece()]),
          maker_(casts_, columns_, tree_.records.row, writer, lists_) {}

    // It reorders the casts, some at a time.
    void answer(std::span<std::uint32_t> order) {
        while (!order.empty() && !writer_.has_too_many()) {
            const std::size_t count = std::min(tuning::casts_in_cache, order.size());
            for (const std::uint32_t cast : answer_batches(order.first(count)))
                maker_.search(cast, tree_);
            order = order.subspan(count);
        }
    }

private:
    // Returns the casts that no batch can take. It is out of line, so that its stack is free
    // again for those.
    HITMASK_NOINLINE CastSpan answer_batches(std::span<std::uint32_t> casts) {
        Batch batch = {kernels_, tree_, targets_of(casts_.filters(), tree_, columns_), memory_};
        CastLanes lanes(kernels_, casts_, batch.queries, memory_.volumes);
        return lanes.run(casts, [&] {
            if (writer_.has_too_many()) return;
            for (const std::uint32_t cast : lanes.casts()) prefetch(lists_ + cast);
            set_filters(casts_.filters(), lanes.casts(), batch.queries);
            WordEach ends = {};
            const std::uint64_t total = drops_rows(casts_.filters().late())
                                            ? sift_rows(batch, lanes, ends)
                                            : pack_rows(batch, lanes, ends);
            add_lists(lanes.casts(), ends, total);
        });
    }

    // These two write the rows of a whole batch to the writer's room, if they fit, and count them.
    // A query that has any gets the end of its own in `ends`.

    std::uint64_t pack_rows(const Batch& batch, const CastLanes& lanes, WordEach& ends) {
        const std::span<std::uint32_t> room = writer_.room();
        std::uint64_t total = 0;
        batch.find_hits(lanes.kind(), [&](ItemSpan items, std::size_t hits) {
            if (total + hits <= room.size())
                kernels_.pack_hits(items, tree_.records.row, room.data(),
                                   static_cast<std::size_t>(total), ends);
            total += hits;
        });
        return total;
    }

    // It applies the filters that a batch lacks.
    HITMASK_NOINLINE std::uint64_t sift_rows(const Batch& batch, const CastLanes& lanes,
                                             WordEach& ends) {
        const std::span<std::uint32_t> room = writer_.room();
        const FilterTable& filters = casts_.filters();
        const std::uint32_t* const rows = tree_.records.row;
        std::uint64_t total = 0;
        const auto keep = [&](std::uint32_t query, HitSpan slots) {
            if (total + slots.size() <= room.size())
                std::ranges::transform(slots, room.data() + total,
                                       [rows](std::uint32_t slot) { return rows[slot]; });
            total += slots.size();
            ends[query] = static_cast<std::uint32_t>(total);
        };
        Filter blind = filters.late();
        blind.sight = {};
        FanPool pool(filters.late(), tree_.records, columns_, keep);
        batch.find_hits(lanes.kind(), [&](ItemSpan items, std::size_t /*hits*/) {
            for_each_query(items, [&](std::uint32_t query, std::span<std::uint32_t> slots) {
                if (drops_rows(blind))
                    slots = slots.first(filter_list(blind, columns_, slots, rows));
                const Point<FloatEach>& origin = batch.queries.origin;
                pool.add(query,
                         {origin.x[query], origin.y[query], filters.eye_of(lanes.casts()[query])},
                         slots);
            });
        });
        pool.flush();
        return total;
    }

    // Calls `visit(query, slots)` with the hits of some items. Those of one query may come in
    // parts.
    void for_each_query(ItemSpan items, auto visit) const {
        for (std::size_t first = 0; first < items.count; first += items_at_a_time) {
            const ItemSpan part = part_from(items, first);
            std::uint32_t slots[room_for_their_hits];
            WordEach ends = {};
            kernels_.pack_hits(part, nullptr, slots, 0, ends);
            std::uint32_t start = 0;
            for (std::uint32_t query = query_of(part.tag[0]);
                 query <= query_of(part.tag[part.count - 1]); ++query) {
                if (ends[query] <= start) continue;
                visit(query, std::span(slots + start, slots + ends[query]));
                start = ends[query];
            }
        }
    }

    void add_lists(CastSpan casts, const WordEach& ends, std::uint64_t total) {
        std::uint32_t start = 0;
        for (std::size_t i = 0; i < casts.size(); ++i) {
            const std::uint32_t end = std::max(start, ends[i]);
            lists_[casts[i]] = List::at(writer_, start, end - start);
            start = end;
        }
        writer_.add(total);
    }

    const Kernels& kernels_;
    const CastTable& casts_;
    const Tree& tree_;
    const Entities& columns_;
    HitWriter& writer_;
    List* const lists_;
    BatchMemory& memory_;
    ListMaker maker_;
};

}  // namespace

Result cast_on_tree(const TreeCasts& job, const ParallelFor& parallel) {
    const CastTable& casts = job.casts;
    ListStore& store = job.store;
    if (has_too_many_hits(casts, job.tree, job.columns)) return {Status::too_many_hits};
    const Pieces pieces(parallel, casts.size(), tuning::piece_casts);
    if (!store.order.grow(2 * casts.size()) || !store.batches.reserve(pieces.count()) ||
        (casts.has_most() && !store.rankings.reserve(pieces.count())))
        return {Status::out_of_memory};
    const std::span order = order_casts(casts, job.tree, parallel, store.order.data());
    return store.hits.fill(pieces, [&](std::size_t first, std::size_t end, HitWriter& writer) {
        const std::span some = order.subspan(first, end - first);
        casts.has_most() ? cast_nearest_first(job, some, writer)
                         : TreeCaster(job, writer).answer(some);
    });
}

}  // namespace hitmask::detail
