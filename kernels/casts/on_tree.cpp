// Answers casts on a tree: sorts them into batches of one kind of shape, and stores their hits.
#include "casts/casts.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "base/compiler.hpp"
#include "base/tuning.hpp"
#include "casts/list_maker.hpp"
#include "index/batch.hpp"
#include "index/cast_order.hpp"
#include "index/search.hpp"
#include "query/hits.hpp"
#include "shapes/build.hpp"

namespace hitmask::detail {
namespace {

// Sorts the casts by region, and then by kind of shape since a batch holds one kind.
// The order goes in the first half of `memory`, and the sort keys in the second.
std::span<const std::uint32_t> order_casts(const CastTable& casts, const Tree& tree,
                                           const ParallelFor& parallel, std::uint32_t* memory) {
    const std::size_t count = casts.size();
    const auto most = static_cast<std::uint32_t>(
        std::clamp<std::size_t>(count / 256, 1, max_cast_keys / kind_count));
    const Regions regions(tree, tree.root().end > tuning::most_records_unordered ? most : 1,
                          /*least_bits=*/12);
    std::uint32_t* const keys = memory + count;
    Pieces(parallel, count, 16 * tuning::piece_casts)
        .run([&](std::size_t /*piece*/, std::size_t first, std::size_t end) {
            for (std::size_t cast = first; cast < end; ++cast) {
                const ShapeData* const skill = casts.skill(cast);
                keys[cast] = regions.at(casts.origin(cast)) * std::uint32_t{kind_count} +
                             static_cast<std::uint32_t>(skill != nullptr ? skill->kind : Kind{});
            }
        });
    // Where their places do not matter, casts stay near their neighbors in memory.
    const std::size_t step = regions.count() == 1 ? tuning::casts_in_cache : count;
    for (std::size_t first = 0; first < count; first += step) {
        sort_casts({memory + first, std::min(step, count - first)}, first,
                   regions.count() * kind_count, [keys](std::size_t cast) { return keys[cast]; });
    }
    return {memory, count};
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
          maker_(casts, columns, tree.records.row, writer, lists),
          batch_{kernels, tree, targets_of(casts, tree, columns)} {
        // Spare lanes are placed too.
        std::ranges::fill(batch_.queries.shapes.facing.x, 1.0F);
    }

    void answer(std::span<const std::uint32_t> order) {
        while (!order.empty() && !writer_.has_too_many()) {
            const std::span next = order.first(std::min<std::size_t>(order.size(), batch_size));
            const std::size_t count = take_skills(next);
            if (count == 0) {
                answer_alone(order.front());
            } else if (place(next.first(count))) {
                set_filters();
                maker_.keeps_all() ? pack_lists() : make_lists();
            }
            order = order.subspan(std::max<std::size_t>(count, 1));
        }
    }

private:
    // Gives a lane to each of the first casts whose skills suit one and are alike, and counts them.
    HITMASK_NOINLINE std::size_t take_skills(std::span<const std::uint32_t> casts) {
        const CastTable& table = casts_;
        const ShapeData* const first = table.skill(casts.front());
        if (first == nullptr || !suits_lanes(*first)) return 0;
        const Kind kind = kind_ = first->kind;
        WordEach numbers;
        table.gather_skills(casts, numbers);
        const bool has_scale = table.has_scale();
        std::size_t count = 0;
        for (ShapeData resized; count < casts.size(); ++count) {
            const ShapeData* skill = table.skill_numbered(numbers[count]);
            if (skill == nullptr || skill->kind != kind) break;
            if (has_scale) {
                resized = *skill;
                scale(resized, table.scale(casts[count]));
                skill = &resized;
            }
            if (skill->status != Status::ok) break;
            set_shape(count, *skill);
            prefetch(lists_ + casts[count]);
        }
        return count;
    }

    // Places the skills in the lanes, and drops the bad casts. Returns whether any are left.
    bool place(std::span<const std::uint32_t> casts) {
        Queries& queries = batch_.queries;
        queries.count = static_cast<std::uint32_t>(casts.size());
        std::ranges::copy(casts, numbers_);
        casts_.gather_poses(casts, queries);
        for (std::uint64_t odd = batch_.kernels.place_queries(queries); odd != 0;) {
            const auto lane = static_cast<std::size_t>(std::bit_width(odd) - 1);
            odd ^= std::uint64_t{1} << lane;
            const Shape shape = casts_.shape(numbers_[lane]);
            if (shape.status() == Status::ok) {
                set_shape(lane, Access::data(shape));
                continue;
            }
            lists_[numbers_[lane]] = List::refused(shape.status());
            const std::uint32_t last = --queries.count;
            numbers_[lane] = numbers_[last];
            for_each_number(queries.shapes, queries.shapes,
                            [=](float* to, const float* from) { to[lane] = from[last]; });
        }
        return queries.count != 0;
    }

    void set_shape(std::size_t lane, const ShapeData& shape) {
        for_each_number(batch_.queries.shapes, shape,
                        [lane](float* to, float number) { to[lane] = number; });
    }

    bool suits_lanes(const ShapeData& skill) const {
        return skill.status == Status::ok &&
               batch_.kernels.test_shapes[static_cast<std::size_t>(skill.kind)] != nullptr;
    }

    void set_filters() {
        Filter filter = casts_.own_filter();
        if (!drops_rows(filter) && !casts_.tests_layers()) return;
        Queries& queries = batch_.queries;
        for (std::size_t i = 0; i < queries.count; ++i) {
            casts_.adapt(numbers_[i], filter);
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
        batch_.find_hits(kind_, [&](ItemSpan items, std::size_t hits) {
            if (total + hits <= room.size()) {
                batch_.kernels.pack_hits(items, batch_.tree.records.row, room.data(),
                                         static_cast<std::size_t>(total), ends);
            }
            total += hits;
        });
        std::uint32_t start = 0;
        for (std::size_t i = 0; i < batch_.queries.count; ++i) {
            const std::uint32_t end = std::max(start, ends[i]);
            lists_[numbers_[i]] = List::at(writer_, start, end - start);
            start = end;
        }
        writer_.add(total);
    }

    // Hands the slots of each cast's hits to the list maker.
    void make_lists() {
        std::uint32_t query = 0;
        maker_.begin(numbers_[0]);
        const auto move_to = [&](std::uint32_t later) {
            while (query < later) {
                maker_.end();
                maker_.begin(numbers_[++query]);
            }
        };
        batch_.find_hits(kind_, [&](ItemSpan items, std::size_t /*hits*/) {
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

    // For a polygon, or a cast whose skill or scale is bad.
    HITMASK_NOINLINE void answer_alone(std::uint32_t cast) {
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
    Kind kind_ = {};
    WordEach numbers_;  // The cast that each query is.
};

}  // namespace

Result cast_on_tree(const Kernels& kernels, const CastTable& casts, const Tree& tree,
                    const Entities& columns, const ParallelFor& parallel, ListStore& store) {
    if (!store.order.grow(2 * casts.size())) return {Status::out_of_memory};
    const std::span order = order_casts(casts, tree, parallel, store.order.data());
    return store.hits.fill(Pieces(parallel, casts.size(), tuning::piece_casts),
                           [&](std::size_t first, std::size_t end, HitWriter& writer) {
                               TreeCaster(kernels, casts, tree, columns, writer, store.lists.data())
                                   .answer(order.subspan(first, end - first));
                           });
}

}  // namespace hitmask::detail
