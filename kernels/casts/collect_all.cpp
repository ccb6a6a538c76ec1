// `collect_all`: checks a tick's casts, and answers them by scans or on a tree.
#include <hitmask/query.hpp>

#include <algorithm>
#include <new>
#include <optional>

#include "backends/dispatch.hpp"
#include "base/tuning.hpp"
#include "casts/casts.hpp"
#include "casts/list_maker.hpp"
#include "casts/plan.hpp"
#include "casts/store.hpp"
#include "index/build.hpp"
#include "index/snapshot.hpp"
#include "query/columns.hpp"
#include "query/filter.hpp"
#include "scan/scan.hpp"

namespace hitmask {
namespace detail {
namespace {

void scan_casts(const CastTable& casts, std::size_t first, std::size_t end,
                const Entities& entities, HitWriter& writer, List* lists) {
    ListMaker maker(casts, entities, nullptr, writer, lists);
    Filter filter = casts.filters().own();
    for (std::size_t cast = first; cast < end && !writer.has_too_many(); ++cast) {
        const Shape shape = casts.shape(cast);
        casts.filters().adapt(cast, filter);
        if (shape.status() != Status::ok) {
            lists[cast] = List::refused(shape.status());
        } else if (maker.keeps_all()) {
            lists[cast] =
                List::at(writer, 0, collect(shape, entities, writer.room(), filter).total);
            writer.add(lists[cast].count);
        } else {
            maker.begin(cast);
            scan_into(shape, entities, filter, Sink([&](HitSpan rows) { maker.offer(rows); }));
            maker.end();
        }
    }
}

Result cast_by_scans(const CastTable& casts, const Entities& entities, const ParallelFor& parallel,
                     ListStore& store) {
    const std::size_t least = tuning::piece_scanned_rows / (row_count(entities) + 256) + 1;
    return store.hits.fill(Pieces(parallel, casts.size(), least),
                           [&](std::size_t first, std::size_t end, HitWriter& writer) {
                               scan_casts(casts, first, end, entities, writer, store.lists.data());
                           });
}

// Returns the tree's records with the columns that the filter and the skills test, all by slot. The
// sorted columns reuse the scratch memory of the finished build.
Entities sort_filter_columns(const CastTable& casts, const Entities& entities,
                             const ParallelFor& parallel, Tree& tree) {
    auto* free = reinterpret_cast<std::byte*>(tree.moved.data());
    const auto sorted = [&]<class T>(const Column<T>& column) {
        if (!is_in_memory(Access::data(column))) return column;
        T* const to = new (free) T[tree.padded_capacity()];
        free += tree.padded_capacity() * sizeof(T);
        return sorted_column(data_of(column), tree, to, parallel);
    };
    Entities columns = tree.discs();
    if (casts.filters().tests_layers()) columns.layers = sorted(entities.layers);
    if (casts.filters().needs_z() || (is_given(entities.z) && casts.has_volumes())) {
        columns.z = sorted(entities.z);
        columns.height = sorted(entities.height);
    }
    return columns;
}

Result cast_on_entities(const CastTable& casts, const Entities& entities,
                        const ParallelFor& parallel, ListStore& store) {
    if (scans_are_surely_best(casts, entities))
        return cast_by_scans(casts, entities, parallel, store);
    if (!store.tree.reserve(row_count(entities))) return {Status::out_of_memory};

    const Kernels& kernels = active_kernels();
    const Records& arrays = store.tree.records;
    const Run discs = as_arrays(kernels, discs_of(entities, casts.filters().own().centers_only), 0,
                                row_count(entities), store.tree.arrays());
    const std::optional<Plan> plan = make_plan(kernels, casts, entities, discs, store);
    if (!plan) return {Status::out_of_memory};
    if (plan->scans) return cast_by_scans(casts, entities, parallel, store);

    const Unsorted rows = plan->cull_grid ? plan->cull_grid->cull(kernels, discs, arrays, parallel)
                                          : store.tree.all_of(entities, discs);
    const std::size_t crowd = rows.discs.count / casts.size() * tuning::casts_for_a_child;
    store.tree.build(kernels, rows, parallel, std::max<std::size_t>(crowd, tuning::crowd));
    const Entities columns = sort_filter_columns(casts, entities, parallel, store.tree);
    return cast_on_tree({kernels, casts, store.tree, columns, store}, parallel);
}

// Empties the lists, and returns `answer(store)`. It fails instead if `status` is an error,
// or if the casts are measured from other `origins` than their targets.
template <class Answer>
Result refill(HitLists& lists, Status status, const Casts& casts, Origins origins, Answer answer) {
    ListStore*& store = Access::data(lists);
    if (store != nullptr) store->size = 0;
    if (status == Status::ok)
        status = join_origins(Entities{.x = casts.x, .y = casts.y, .z = casts.z}, origins);
    const std::size_t count = data_of(casts.x).size;
    if (status != Status::ok || count == 0) return {status};
    return fill_store(store, [&](ListStore& own) {
        const Result result = own.lists.grow(count) ? answer(own) : Result{Status::out_of_memory};
        if (result.ok()) own.size = count;
        return result;
    });
}

}  // namespace
}  // namespace detail

using namespace detail;

Result collect_all(const Casts& casts, const Index& index, HitLists& lists, const Filter& filter,
                   const ParallelFor& parallel) noexcept {
    const CastTable table(casts, filter);
    const Snapshot* snapshot = built_snapshot(index);
    Status status =
        first_error(check_casts(casts), snapshot == nullptr ? Status::index_not_built : Status::ok);
    if (status == Status::ok) status = table.check_targets(snapshot->entities);
    const Origins origins = snapshot != nullptr ? snapshot->origins : Origins{};
    return refill(lists, status, casts, origins, [&](ListStore& store) {
        store.rows = snapshot->row_count;
        return cast_on_tree({active_kernels(), table, snapshot->tree, snapshot->entities, store},
                            parallel);
    });
}

Result collect_all(const Casts& casts, const Entities& entities, HitLists& lists,
                   const Filter& filter, const ParallelFor& parallel) noexcept {
    const CastTable table(casts, filter);
    Status status = first_error(check_casts(casts), check_entities(entities));
    if (status == Status::ok) status = table.check_targets(entities);
    Origins origins;
    join_origins(entities, origins);
    return refill(lists, status, casts, origins, [&](ListStore& store) {
        store.rows = row_count(entities);
        return cast_on_entities(table, entities, parallel, store);
    });
}

}  // namespace hitmask
