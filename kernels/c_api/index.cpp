// The C API of the index.
#include "c_api/targets.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

namespace {

Status copy_tables(const hitmask_entities* tables, size_t count, hitmask_index& index) {
    if (std::uint64_t{count} > detail::max_rows) return Status::too_many_rows;
    if (!index.tables.grow(count)) return Status::out_of_memory;
    index.origins = {};
    for (size_t i = 0; i < count; ++i) {
        if (const Status status = check(&tables[i]); status != Status::ok) return status;
        if (detail::join_origins(origins_of(tables[i]), index.origins) != Status::ok)
            return Status::origin_mismatch;
        index.tables[i] = from_c(&tables[i]);
    }
    return Status::ok;
}

// A rebuild from nothing fails too, so that no query answers for the last tick.
hitmask_status end_rebuild(hitmask_index& index, Status status) {
    if (status != Status::ok) {
        index.index.rebuild({});
        index.origins = {};
    }
    return to_c(status);
}

}  // namespace

hitmask_index* hitmask_index_create() { return new (std::nothrow) hitmask_index; }

void hitmask_index_destroy(hitmask_index* index) { delete index; }

hitmask_status hitmask_index_rebuild(hitmask_index* index, const hitmask_entities* entities) {
    if (index == nullptr) return HITMASK_NULL_POINTER;
    const Status status = check(entities);
    if (status != Status::ok) return end_rebuild(*index, status);
    index->origins = origins_of(*entities);
    return end_rebuild(*index, index->index.rebuild(from_c(entities)));
}

hitmask_status hitmask_index_rebuild_tables(hitmask_index* index, const hitmask_entities* tables,
                                            size_t count, const hitmask_parallel_for* parallel) {
    if (index == nullptr) return HITMASK_NULL_POINTER;
    const Status status = copy_tables(tables, count, *index);
    if (status != Status::ok) return end_rebuild(*index, status);
    return end_rebuild(
        *index, index->index.rebuild_tables({index->tables.data(), count}, from_c(parallel)));
}

hitmask_status hitmask_index_table_row(const hitmask_index* index, uint32_t row, uint32_t* table,
                                       uint32_t* row_in_table) {
    const TableRow found =
        index != nullptr ? index->index.table_row(row) : TableRow{UINT32_MAX, UINT32_MAX};
    if (table != nullptr) *table = found.table;
    if (row_in_table != nullptr) *row_in_table = found.row;
    if (index == nullptr) return HITMASK_NULL_POINTER;
    return row < index->index.size() ? HITMASK_OK : HITMASK_ROW_OUT_OF_RANGE;
}

size_t hitmask_index_size(const hitmask_index* index) {
    return index != nullptr ? index->index.size() : 0;
}

size_t hitmask_index_memory_bytes(const hitmask_index* index) {
    return index != nullptr ? index->index.memory_bytes() + index->tables.bytes() : 0;
}
