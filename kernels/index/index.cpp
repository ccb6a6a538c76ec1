// The members of Index. A rebuild joins its tables, of any layouts, into one array per column.
#include <hitmask/index.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <new>
#include <optional>
#include <utility>

#include "backends/dispatch.hpp"
#include "index/build.hpp"
#include "index/snapshot.hpp"
#include "query/columns.hpp"

namespace hitmask {
namespace detail {
namespace {

using Tables = std::span<const Entities>;

template <class T>
using Member = Column<T> Entities::*;

// The bits of a member's value if it is uniform and equal in all tables; zero if there are no rows.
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

// Joins one member of all tables into a single column, in slot order.
struct Joiner {
    template <class T>
    Column<T> operator()(Member<T> member, const Buffer<T>& array) const {
        if (const std::optional<std::uint32_t> bits = shared_bits(tables, member))
            return uniform(std::bit_cast<T>(*bits));
        // The tree is built, so its scratch memory is free.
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

// Records where each table starts, and returns the rows to sort. If one table has all the rows, its
// arrays are used in place where `Tree::all_of` allows.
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

// Joins the columns that filters test. The tree must be built already.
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
    snapshot.entities.travel_z = joined(&Entities::travel_z, snapshot.motion.travel_z);
    snapshot.motion.build(kernels, snapshot.tree.records, snapshot.entities, parallel);
}

}  // namespace

bool Snapshot::reserve(std::size_t rows, std::size_t tables) {
    if (tables > table_starts.size() && !table_starts.reserve(tables + tables / 8)) return false;
    return tree.reserve(rows) && z.reserve(tree.padded_capacity()) &&
           height.reserve(tree.padded_capacity()) && layers.reserve(tree.padded_capacity());
}

std::size_t Snapshot::bytes() const {
    return block_bytes(sizeof *this) + tree.bytes() + z.bytes() + height.bytes() + layers.bytes() +
           table_starts.bytes() + motion.bytes();
}

}  // namespace detail

using namespace detail;

Status Index::rebuild_tables(std::span<const Entities> tables,
                             const ParallelFor& parallel) noexcept {
    Snapshot*& snapshot = data_;
    if (snapshot != nullptr) snapshot->built = false;
    if (std::uint64_t{tables.size()} > max_rows) return Status::too_many_rows;
    std::size_t rows = 0;
    Origins origins;
    for (const Entities& table : tables) {
        if (const Status status = check_with_travel(table); status != Status::ok) return status;
        if (const Status status = join_origins(table, origins); status != Status::ok) return status;
        if (row_count(table) > max_rows - rows) return Status::too_many_rows;
        rows += row_count(table);
    }
    if (snapshot == nullptr) snapshot = new (std::nothrow) Snapshot;
    const bool moves = has_travel(tables);
    if (snapshot == nullptr || !snapshot->reserve(rows, tables.size()) ||
        (moves && !snapshot->motion.reserve(rows))) {
        return out_of_memory(snapshot);
    }
    const Kernels& kernels = active_kernels();
    snapshot->row_count = rows;
    snapshot->origins = origins;
    snapshot->tree.build(kernels, join_discs(kernels, tables, *snapshot), parallel);
    join_filter_columns(kernels, tables, *snapshot, parallel);
    if (moves) join_travel(kernels, tables, *snapshot, parallel);
    snapshot->built = true;
    return Status::ok;
}

Index::Index(Index&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {}

Index& Index::operator=(Index&& other) noexcept {
    delete std::exchange(data_, std::exchange(other.data_, nullptr));
    return *this;
}

Index::~Index() { delete data_; }

Status Index::rebuild(const Entities& entities) noexcept { return rebuild_parallel(entities, {}); }

Status Index::rebuild_parallel(const Entities& entities, const ParallelFor& parallel) noexcept {
    const Status status = rebuild_tables({&entities, 1}, parallel);
    if (status != Status::ok) return status;
    // Even with no rows, a filter that needs a missing column must fail as it does in a scan.
    if (!is_given(entities.z)) data_->entities.z = {};
    if (!is_given(entities.layers)) data_->entities.layers = {};
    return Status::ok;
}

TableRow Index::table_row(std::uint32_t row) const noexcept {
    if (row >= size()) return {UINT32_MAX, UINT32_MAX};
    // Finds the last table that starts at or before the row, without branches: hits are unordered.
    const std::uint32_t* const starts = data_->table_starts.data();
    std::size_t table = 0;
    for (std::size_t left = data_->table_count; left > 1; left -= left / 2) {
        table += starts[table + left / 2] <= row ? left / 2 : 0;
    }
    return {static_cast<std::uint32_t>(table), row - starts[table]};
}

std::size_t Index::size() const noexcept {
    const detail::Snapshot* snapshot = detail::built_snapshot(*this);
    return snapshot != nullptr ? snapshot->row_count : 0;
}

std::size_t Index::memory_bytes() const noexcept { return data_ != nullptr ? data_->bytes() : 0; }

}  // namespace hitmask
