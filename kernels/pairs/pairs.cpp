// `collect_pairs`: each record of an index is a query of a batch, for the records after it.
#include <hitmask/pairs.hpp>

#include <algorithm>
#include <new>
#include <utility>

#include "backends/dispatch.hpp"
#include "base/geometry.hpp"
#include "base/limits.hpp"
#include "base/tuning.hpp"
#include "index/batch.hpp"
#include "index/snapshot.hpp"
#include "pairs/store.hpp"
#include "query/columns.hpp"
#include "query/filter.hpp"

namespace hitmask {
namespace detail {
namespace {

// The records of an index, and what is asked of them.
struct Crowd {
    bool has_z() const { return is_given(columns.z); }

    // Whether a record passes the filter, and has a good z and height if those count.
    bool takes_part(std::size_t slot) const {
        return (passes == nullptr || value_at(*passes, slot) != 0) &&
               (!has_z() || is_good_height(value_at(data_of(columns.z), slot),
                                           value_at(data_of(columns.height), slot)));
    }

    Heights heights(std::size_t slot) const {
        const float z = value_at(data_of(columns.z), slot);
        return {z, z + value_at(data_of(columns.height), slot)};
    }

    const Tree& tree;
    const Entities& columns;
    float margin;
    bool centers_only;
    // A column in slot order, with a one for each record that passes the filter. Null if all do.
    const ColumnData<std::uint32_t>* passes;
};

// Writes a one for each record that passes the filter. A batch tests that column as if it held
// layers, so a filter of any kind is applied only once to each record.
void mark_passing(const Snapshot& snapshot, const Filter& filter, std::uint32_t* passes) {
    const std::uint32_t count = snapshot.tree.root().end;
    std::fill_n(passes, std::size_t{count} + max_width, 0U);
    for_each_passing(filter, snapshot.entities, 0, count, snapshot.tree.records.row,
                     [passes](std::span<const std::uint32_t> slots) {
                         for (const std::uint32_t slot : slots) passes[slot] = 1;
                     });
}

// Makes `view` a tree of the same records, whose searches are padded only for those that pass. So
// large rows that the filter drops, such as auras in the table of units, slow nobody.
void pad_for_passing(const Tree& tree, const std::uint32_t* passes, Tree& view) {
    view.records = tree.records;
    view.grid_count = 0;
    for (Grid grid : tree.all_grids()) {
        float largest = 0;
        for (std::size_t slot = grid.first; slot < grid.first_oversized; ++slot)
            largest =
                std::max(largest, tree.records.radius[slot] * static_cast<float>(passes[slot]));
        grid.padded_radius = largest * (1 + relative_padding);
        view.grids[view.grid_count++] = grid;
    }
}

// Whether a grid is a pile in which all touch each other, and so many that their pairs cannot fit.
// That shows at once, where counting the pairs would take a second or more.
bool is_too_large_pile(const Crowd& crowd, const Grid& grid) {
    const auto are_too_many = [](std::uint64_t discs) {
        return discs * (discs - 1) / 2 > max_hits;
    };
    if (!are_too_many(grid.first_oversized - grid.first)) return false;
    const double diagonal = length(precise(grid.centers.max) - precise(grid.centers.min));
    const double least_radius = (diagonal * (1 + relative_padding) - crowd.margin) / 2;
    if (least_radius > grid.padded_radius) return false;

    std::uint64_t members = 0;
    Heights shared = {-infinity, infinity};
    for (std::size_t slot = grid.first; slot < grid.first_oversized; ++slot) {
        const float radius = crowd.centers_only ? 0 : crowd.tree.records.radius[slot];
        if (!crowd.takes_part(slot) || !is_finite(radius) || radius < least_radius) continue;
        const Heights own = crowd.heights(slot);
        shared = {std::max(shared.z_min, own.z_min), std::min(shared.z_max, own.z_max)};
        ++members;
    }
    return are_too_many(members) && shared.z_min <= shared.z_max;
}

// Finds the pairs whose earlier record is in one piece.
class PairFinder {
public:
    PairFinder(const Kernels& kernels, const Crowd& crowd, BatchMemory& memory,
               Writer<Pair>& writer)
        : batch_{kernels,
                 crowd.tree,
                 {.records = crowd.tree.records,
                  .centers_only = crowd.centers_only,
                  .tests_any_of = true,
                  .tests_z = crowd.has_z(),
                  .layers = crowd.passes,
                  .z = &data_of(crowd.columns.z),
                  .height = &data_of(crowd.columns.height)},
                 memory},
          crowd_(crowd),
          writer_(writer) {
        batch_.queries.margin = crowd.margin;
        std::ranges::fill(batch_.queries.any_of, 1U);
    }

    void find(std::size_t first, std::size_t end) {
        for (; first < end && !writer_.has_too_many(); first += batch_size) {
            fill_batch(first, std::min(first + batch_size, end));
            batch_.find_discs([this](ItemSpan items, std::size_t hits) {
                if (hits <= writer_.room().size()) write_pairs(items, writer_.room().data());
                writer_.add(hits);
            });
        }
    }

private:
    // A record asks only for those after it, so that each pair is found once. One with a bad radius
    // has NaN, and finds nobody.
    void fill_batch(std::size_t first, std::size_t end) {
        const Records records = crowd_.tree.records;
        Queries& queries = batch_.queries;
        const auto count = queries.count = static_cast<std::uint32_t>(end - first);
        rows_ = records.row + first;
        std::copy_n(records.x + first, count, queries.shapes.anchor.x);
        std::copy_n(records.y + first, count, queries.shapes.anchor.y);
        if (!crowd_.centers_only) std::copy_n(records.radius + first, count, queries.radius);
        for (std::uint32_t i = 0; i < batch_size; ++i) {
            queries.shapes.outer[i] = queries.shapes.reach[i] = queries.radius[i] + queries.margin;
            queries.first_slot[i] = static_cast<std::uint32_t>(first) + i + 1;
        }
        if (crowd_.passes != nullptr || crowd_.has_z()) set_filters(first);
        batch_.kernels.bound_queries[static_cast<std::size_t>(Kind::circle)](queries);
    }

    void set_filters(std::size_t first) {
        Queries& queries = batch_.queries;
        for (std::uint32_t i = 0; i < queries.count; ++i) {
            const Heights heights = crowd_.heights(first + i);
            queries.z_min[i] = heights.z_min;
            queries.z_max[i] = heights.z_max;
            // One that takes no part is bounded as a point, and tests no slot.
            const bool takes_part = crowd_.takes_part(first + i);
            queries.shapes.outer[i] *= static_cast<float>(takes_part);
            queries.first_slot[i] |= takes_part ? 0 : no_slot;
        }
    }

    void write_pairs(ItemSpan items, Pair* to) const {
        for (std::size_t first = 0; first < items.count; first += items_at_a_time) {
            std::uint32_t owns[room_for_their_hits];
            std::uint32_t others[room_for_their_hits];
            const std::size_t count = batch_.kernels.pack_pairs(
                part_from(items, first), crowd_.tree.records.row, rows_, owns, others);
            for (std::size_t i = 0; i < count; ++i)
                *to++ = {std::min(owns[i], others[i]), std::max(owns[i], others[i])};
        }
    }

    Batch batch_;
    const Crowd& crowd_;
    Writer<Pair>& writer_;
    const std::uint32_t* rows_ = nullptr;  // Of each query.
};

Result find_pairs(const Snapshot& snapshot, float margin, const Filter& filter,
                  const ParallelFor& parallel, PairStore& store) {
    const Tree& tree = snapshot.tree;
    if (drops_rows(filter)) {
        if (!store.passes.reserve(tree.padded_capacity()) ||
            !store.view.grids.reserve(tree.grids.size()))
            return {Status::out_of_memory};
        mark_passing(snapshot, filter, store.passes.data());
        pad_for_passing(tree, store.passes.data(), store.view);
    }
    const ColumnData<std::uint32_t> passes = array_data<std::uint32_t>(store.passes.data());
    const Crowd crowd = {drops_rows(filter) ? store.view : tree, snapshot.entities, margin,
                         filter.centers_only, drops_rows(filter) ? &passes : nullptr};
    for (const Grid& grid : tree.all_grids()) {
        if (is_too_large_pile(crowd, grid)) return {Status::too_many_hits};
    }
    const Pieces pieces(parallel, tree.root().end, tuning::piece_discs);
    if (!store.batches.reserve(pieces.count())) return {Status::out_of_memory};
    const Kernels& kernels = active_kernels();
    const Result result =
        store.output.fill(pieces, [&](std::size_t first, std::size_t end, Writer<Pair>& writer) {
            PairFinder(kernels, crowd, store.batches[writer.piece()], writer).find(first, end);
        });
    if (!result.ok()) return result;
    store.pairs = store.output.joined();
    store.rows = snapshot.row_count;
    return result;
}

Status check_request(float margin, const Filter& filter) {
    return first_error(check_size(margin),
                       tests_sight(filter) ? Status::unsupported_sight : Status::ok);
}

// Empties the list, and returns `find(store)`. It fails instead if `status` is an error.
template <class Find>
Result refill(PairList& pairs, Status status, Find find) {
    PairStore*& store = Access::data(pairs);
    if (store != nullptr) {
        store->pairs = {};
        store->rows.reset();
    }
    return status != Status::ok ? Result{status} : fill_store(store, find);
}

}  // namespace
}  // namespace detail

using namespace detail;

Result collect_pairs(const Index& index, PairList& pairs, float margin, const Filter& filter,
                     const ParallelFor& parallel) noexcept {
    const Status status = first_error(check_request(margin, filter), check_index(index, filter));
    return refill(pairs, status, [&](PairStore& store) {
        return find_pairs(*Access::data(index), margin, filter, parallel, store);
    });
}

// It indexes every row, whatever the filter, so that the order is the same as from an Index.
Result collect_pairs(const Entities& entities, PairList& pairs, float margin, const Filter& filter,
                     const ParallelFor& parallel) noexcept {
    const Status status = first_error(check_request(margin, filter), check_entities(entities),
                                      check_filter(filter, entities));
    return refill(pairs, status, [&](PairStore& store) {
        Entities needed = {entities.x, entities.y, entities.radius, entities.z, entities.height};
        if (tests_layers(filter)) needed.layers = entities.layers;
        const Status built = store.index.rebuild_parallel(needed, parallel);
        return built != Status::ok
                   ? Result{built}
                   : find_pairs(*Access::data(store.index), margin, filter, parallel, store);
    });
}

PairList::PairList(PairList&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {}

PairList& PairList::operator=(PairList&& other) noexcept {
    delete std::exchange(data_, std::exchange(other.data_, nullptr));
    return *this;
}

PairList::~PairList() { delete data_; }

std::size_t PairList::size() const noexcept { return data_ != nullptr ? data_->pairs.size() : 0; }

const Pair* PairList::data() const noexcept {
    return data_ != nullptr ? data_->pairs.data() : nullptr;
}

std::size_t PairList::memory_bytes() const noexcept {
    if (data_ == nullptr) return 0;
    return block_bytes(sizeof *data_) + data_->output.bytes() + data_->index.memory_bytes() +
           data_->passes.bytes() + data_->view.bytes() + data_->batches.bytes();
}

}  // namespace hitmask
