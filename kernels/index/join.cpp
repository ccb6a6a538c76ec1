#include "index/join.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>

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

// A filter's column in the snapshot. Unless it is uniform, it is to be copied to `array`.
template <class T>
Column<T> joined(Tables tables, Member<T> member, const T* array, std::size_t rows) {
    const std::optional<std::uint32_t> bits = shared_bits(tables, member);
    return bits ? Column<T>(uniform(std::bit_cast<T>(*bits))) : strided(array, rows, sizeof(T));
}

// Likewise, but missing unless every row has it.
template <class T>
Column<T> joined_if_given(Tables tables, Member<T> member, const T* array, std::size_t rows) {
    const auto lacks_it = [member](const Entities& table) {
        return row_count(table) != 0 && !is_given(table.*member);
    };
    return std::ranges::any_of(tables, lacks_it) ? Column<T>()
                                                 : joined(tables, member, array, rows);
}

void copy_discs(const Kernels& kernels, const Entities& entities, const DiscCopier::Arrays& to) {
    // Many tables are short, and the usual layouts have a loop that needs no set-up.
    if (Table table; find_table(entities, false, table) && table.radius_stride == 0) {
        loops_for(kernels, table).copy(table, to[0], to[1], to[2]);
    } else {
        DiscCopier(kernels, entities).copy(0, row_count(entities), to);
    }
}

}  // namespace

Run join(const Kernels& kernels, Tables tables, Snapshot& snapshot) {
    const std::size_t rows = snapshot.row_count;
    FilterColumns& kept = snapshot.filter_columns;
    kept.z = joined_if_given(tables, &Entities::z, snapshot.z.data(), rows);
    kept.height = joined(tables, &Entities::height, snapshot.height.data(), rows);
    kept.layers = joined_if_given(tables, &Entities::layers, snapshot.layers.data(), rows);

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
        const auto copy = [&]<class T>(const Column<T>& from, const Column<T>& into,
                                       const Buffer<T>& array) {
            if (is_in_memory(Access::data(into)))
                copy_rows(kernels, source_of(from), 0, count, &array[start]);
        };
        copy(table.z, kept.z, snapshot.z);
        copy(table.height, kept.height, snapshot.height);
        copy(table.layers, kept.layers, snapshot.layers);
        start += count;
    }
    return discs;
}

}  // namespace hitmask::detail
