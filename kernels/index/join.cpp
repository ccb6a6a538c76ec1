#include "index/join.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <new>
#include <optional>

#include "index/sorted_column.hpp"
#include "query/columns.hpp"
#include "query/filter.hpp"

namespace hitmask::detail {
namespace {

using Tables = std::span<const Entities>;

template <class T>
using Member = Column<T> Entities::*;

// The bits of the value that all rows have, if their tables say so; zero if there are no rows.
template <class T>
std::optional<std::uint32_t> shared_bits(Tables tables, Member<T> member) {
    std::optional<std::uint32_t> shared;
    for (const Entities& table : tables) {
        if (row_count(table) == 0) continue;
        const ColumnData<T> column = data_of(table.*member);
        const auto bits = std::bit_cast<std::uint32_t>(value_at(column, 0));
        if (column.stride != 0 || bits != shared.value_or(bits)) return std::nullopt;
        shared = bits;
    }
    return shared.value_or(0);
}

template <class T>
bool all_have(Tables tables, Member<T> member) {
    return std::ranges::all_of(tables, [member](const Entities& table) {
        return row_count(table) == 0 || is_given(table.*member);
    });
}

// Makes one column, by slot, of a member of all tables.
struct Joiner {
    template <class T>
    Column<T> operator()(Member<T> member, const Buffer<T>& array) const {
        if (const std::optional<std::uint32_t> bits = shared_bits(tables, member))
            return uniform(std::bit_cast<T>(*bits));
        // The build is done with this memory.
        T* const by_row = new (snapshot.tree.moved.data()) T[snapshot.row_count];
        for (std::size_t i = 0; i < tables.size(); ++i) {
            copy_values(kernels, data_of(tables[i].*member), 0, row_count(tables[i]),
                        by_row + snapshot.table_starts[i]);
        }
        return sorted_column(array_data(by_row), snapshot.tree, array.data(), parallel);
    }

    const Kernels& kernels;
    Tables tables;
    Snapshot& snapshot;
    const ParallelFor& parallel;
};

}  // namespace

Unsorted join_discs(const Kernels& kernels, Tables tables, Snapshot& snapshot) {
    const Tree& tree = snapshot.tree;
    const DiscArrays room = tree.arrays();
    Unsorted all = {{room.x, room.y, room.radius, snapshot.row_count}, nullptr};
    std::size_t start = 0;
    snapshot.table_count = 0;
    for (const Entities& table : tables) {
        const std::size_t count = row_count(table);
        const Discs discs = discs_of(table, /*centers_only=*/false);
        snapshot.table_starts[snapshot.table_count++] = static_cast<std::uint32_t>(start);
        if (count == snapshot.row_count) {
            all = tree.all_of(table, as_arrays(kernels, discs, 0, count, room));
        } else {
            copy_discs(kernels, discs, 0, count,
                       {room.x + start, room.y + start, room.radius + start});
        }
        start += count;
    }
    return all;
}

void join_filter_columns(const Kernels& kernels, Tables tables, Snapshot& snapshot,
                         const ParallelFor& parallel) {
    const Joiner joined = {kernels, tables, snapshot, parallel};
    Entities& kept = snapshot.entities;
    kept = snapshot.tree.discs();
    if (all_have(tables, &Entities::layers))
        kept.layers = joined(&Entities::layers, snapshot.layers);
    if (!all_have(tables, &Entities::z)) return;
    kept.z = joined(&Entities::z, snapshot.z);
    kept.height = joined(&Entities::height, snapshot.height);
}

bool has_travel(Tables tables) {
    return std::ranges::any_of(tables,
                               [](const Entities& table) { return is_given(table.travel_x); });
}

void join_travel(const Kernels& kernels, Tables tables, Snapshot& snapshot,
                 const ParallelFor& parallel) {
    const Joiner joined = {kernels, tables, snapshot, parallel};
    snapshot.entities.travel_x = joined(&Entities::travel_x, snapshot.motion.travel_x);
    snapshot.entities.travel_y = joined(&Entities::travel_y, snapshot.motion.travel_y);
    snapshot.motion.build(kernels, snapshot.tree.records, snapshot.entities, parallel);
}

}  // namespace hitmask::detail
