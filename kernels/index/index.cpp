// The life of an Index, and its memory.
#include <hitmask/index.hpp>

#include <new>
#include <utility>

#include "backends/dispatch.hpp"
#include "index/join.hpp"
#include "index/snapshot.hpp"
#include "query/filter.hpp"

namespace hitmask {
namespace detail {

bool Snapshot::reserve(std::size_t rows, std::size_t tables) {
    if (tables > table_starts.size() && !table_starts.reserve(tables + tables / 8)) return false;
    return tree.reserve(rows) && z.reserve(tree.capacity) && height.reserve(tree.capacity) &&
           layers.reserve(tree.capacity);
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
    // Without rows too, a filter is refused just as the scan would refuse it.
    if (!is_given(entities.z)) data_->entities.z = {};
    if (!is_given(entities.layers)) data_->entities.layers = {};
    return Status::ok;
}

TableRow Index::table_row(std::uint32_t row) const noexcept {
    if (row >= size()) return {UINT32_MAX, UINT32_MAX};
    // The last table that starts at or before the row. Hits come in no order, so no step branches.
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
