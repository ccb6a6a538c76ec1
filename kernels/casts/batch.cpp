// Answers casts on a tree. One cast is a chain of dependent steps: place its shape, find its cells,
// test its records. A batch takes each step for several casts, so that their latencies overlap.
#include "casts/casts.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/compiler.hpp"
#include "base/tuning.hpp"
#include "index/cast_order.hpp"
#include "index/search.hpp"
#include "query/hits.hpp"

namespace hitmask::detail {
namespace {

// Sorts the casts by region, and then by kind of shape so that branches on the kind are predicted.
// The order goes in the first half of `memory`, and the sort keys in the second.
std::span<const std::uint32_t> order_casts(const CastTable& casts, const Tree& tree,
                                           const ParallelFor& parallel, std::uint32_t* memory) {
    const std::size_t count = casts.size();
    const auto most = static_cast<std::uint32_t>(
        std::clamp<std::size_t>(count / 64, 1, max_cast_keys / kind_count));
    const Regions regions(tree, tree.root().end > tuning::most_records_unordered ? most : 1,
                          /*least_bits=*/12);
    std::uint32_t* const keys = memory + count;
    Pieces(parallel, count, 16 * tuning::piece_casts)
        .run([&](std::size_t /*piece*/, std::size_t first, std::size_t end) {
            for (std::size_t cast = first; cast < end; ++cast) {
                keys[cast] = regions.at(casts.origin(cast)) * std::uint32_t{kind_count} +
                             static_cast<std::uint32_t>(casts.kind(cast));
            }
        });
    sort_casts({memory, count}, regions.count() * kind_count,
               [keys](std::size_t cast) { return keys[cast]; });
    return {memory, count};
}

class TreeCaster final : public Caster {
public:
    TreeCaster(const Kernels& kernels, const CastTable& casts, const Tree& tree,
               const Entities& columns, std::span<const std::uint32_t> order)
        : kernels_(kernels), casts_(casts), tree_(tree), columns_(columns), order_(order) {}

    void answer(std::size_t first, std::size_t end, ListWriter& writer) const override {
        for (; first < end && !writer.has_too_many(); first += tuning::batch_size) {
            for (std::size_t next = first + tuning::batch_size;
                 next < std::min(first + 2 * tuning::batch_size, end); ++next) {
                casts_.prefetch(order_[next]);
                writer.prefetch(order_[next]);
            }
            answer_batch(order_.subspan(first, std::min(tuning::batch_size, end - first)), writer);
        }
    }

private:
    struct Pending {
        Pose pose;
        ShapeData shape;
        Box offsets;
        bool is_listed;
        Candidates candidates;
    };

    HITMASK_FLATTEN void answer_batch(std::span<const std::uint32_t> casts,
                                      ListWriter& writer) const {
        Filter filter = casts_.filter();
        const Filter* const second = casts_.second_filter();
        std::array<Pending, tuning::batch_size> pending;
        const auto for_each_good = [&](auto step) {
            for (std::size_t i = 0; i < casts.size(); ++i) {
                if (pending[i].shape.status == Status::ok) [[likely]]
                    step(casts[i], pending[i]);
            }
        };
        for (std::size_t i = 0; i < casts.size(); ++i) pending[i].pose = casts_.pose(casts[i]);
        for (std::size_t i = 0; i < casts.size(); ++i) {
            casts_.place(casts[i], pending[i].pose, pending[i].shape);
            if (pending[i].shape.status != Status::ok)
                writer.refuse(casts[i], pending[i].shape.status);
        }
        for_each_good([&](std::uint32_t /*cast*/, Pending& own) {
            own.offsets = axis_aligned_bounds(own.shape);
        });
        for_each_good([&](std::uint32_t /*cast*/, Pending& own) {
            own.is_listed = NearbyLister(tree_, own.candidates)
                                .list({own.shape.anchor, own.offsets, filter.centers_only});
        });
        for_each_good([&](std::uint32_t /*cast*/, Pending& own) {
            if (own.is_listed) test_list(search_for(own, filter), own.candidates);
        });
        for_each_good([&](std::uint32_t cast, const Pending& own) {
            casts_.adapt(cast, filter);
            const Search search = search_for(own, filter);
            const std::span<std::uint32_t> room = writer.room();
            const bool fits = second == nullptr && own.is_listed &&
                              own.candidates.count * block_size + max_width <= room.size();
            writer.add(cast, fits ? list_hits(search, own.candidates, room.data())
                                  : collect_into(search, own, second, room));
        });
    }

    // The slow path, for a large shape, a `second` filter, or too little room for a whole list. It
    // gives the hits in the same order as the fast path, so memory never affects the order.
    HITMASK_NOINLINE static std::size_t collect_into(Search search, const Pending& cast,
                                                     const Filter* second,
                                                     std::span<std::uint32_t> room) {
        const auto find = [&](Sink sink) {
            auto offer = [&](HitSpan hits) { sink.offer(hits); };
            return cast.is_listed ? visit_hits(search, cast.candidates, offer)
                                  : search_widely(search, sink);
        };
        if (second == nullptr) {
            Collector collector(room);
            auto offer = [&](HitSpan hits) { collector.offer(hits); };
            return find(Sink(offer));
        }
        search.by_slot = true;
        FilteringCollector collector(room, *second, search.columns, search.tree.records.row);
        find(Sink(collector));
        return collector.total();
    }

    Search search_for(const Pending& cast, const Filter& filter) const {
        return {kernels_, tree_, columns_, cast.shape, filter, false};
    }

    const Kernels& kernels_;
    const CastTable& casts_;
    const Tree& tree_;
    const Entities& columns_;
    std::span<const std::uint32_t> order_;
};

}  // namespace

Result cast_on_tree(const Kernels& kernels, const CastTable& casts, const Tree& tree,
                    const Entities& columns, const ParallelFor& parallel, ListStore& store) {
    if (!store.order.grow(2 * casts.size())) return {Status::out_of_memory};
    const TreeCaster caster(kernels, casts, tree, columns,
                            order_casts(casts, tree, parallel, store.order.data()));
    return store.fill(caster, casts.size(), tuning::piece_casts, parallel);
}

}  // namespace hitmask::detail
