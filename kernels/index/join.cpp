#include "index/join.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <new>
#include <optional>

#include "index/sorted_column.hpp"
#include "query/arrays.hpp"
#include "query/check.hpp"
#include "query/disc_copier.hpp"
#include "query/source.hpp"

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
        const Source<T> column = source_of(table.*member);
        const auto bits = std::bit_cast<std::uint32_t>(column[0]);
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

void copy_discs(const Kernels& kernels, const Entities& entities, const DiscCopier::Arrays& to) {
    // Many tables are short, and the usual layouts have a loop that needs no set-up.
    if (Table table; find_table(entities, false, table) && table.radius_stride == 0) {
        loops_for(kernels, table).copy(table, to[0], to[1], to[2]);
    } else {
        DiscCopier(kernels, entities).copy(0, row_count(entities), to);
    }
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
            copy_rows(kernels, source_of(tables[i].*member), 0, row_count(tables[i]),
                      by_row + snapshot.table_starts[i]);
        }
        return sorted_column(source_at<T>(by_row, sizeof(T)), snapshot.tree, array.data(),
                             parallel);
    }

    const Kernels& kernels;
    Tables tables;
    Snapshot& snapshot;
    const ParallelFor& parallel;
};

}  // namespace

Run join_discs(const Kernels& kernels, Tables tables, Snapshot& snapshot) {
    const std::size_t rows = snapshot.row_count;
    const Records& room = snapshot.tree.records;
    Run discs = {room.x, room.y, room.radius, rows};
    std::size_t start = 0;
    snapshot.table_count = 0;
    for (const Entities& table : tables) {
        const std::size_t count = row_count(table);
        snapshot.table_starts[snapshot.table_count++] = static_cast<std::uint32_t>(start);
        if (count == 0) continue;

        const DiscCopier::Arrays to = {room.x + start, room.y + start, room.radius + start};
        if (count == rows) {
            discs = DiscCopier(kernels, table).as_arrays(to);
        } else {
            copy_discs(kernels, table, to);
        }
        start += count;
    }
    return discs;
}

void join_filter_columns(const Kernels& kernels, Tables tables, Snapshot& snapshot,
                         const ParallelFor& parallel) {
    const Joiner joined = {kernels, tables, snapshot, parallel};
    snapshot.discs = snapshot.tree.discs();
    FilterColumns& kept = snapshot.filter_columns;
    kept = {};
    kept.discs = &snapshot.discs;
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
    snapshot.discs.travel_x = joined(&Entities::travel_x, snapshot.motion.travel_x);
    snapshot.discs.travel_y = joined(&Entities::travel_y, snapshot.motion.travel_y);
    snapshot.motion.build(kernels, snapshot.tree.records, snapshot.discs, parallel);
}

}  // namespace hitmask::detail
