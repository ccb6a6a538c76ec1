/// Many shapes against many entities.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/detail/access.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>
#include <hitmask/parallel.hpp>
#include <hitmask/shape.hpp>
#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace hitmask {

namespace detail {
struct Snapshot;
}

/// Where a row of an index came from: which of the tables, and which row of that.
struct TableRow {
    std::uint32_t table = 0;  ///< Its place among the tables, empty ones included.
    std::uint32_t row = 0;    ///< The row within that table.

    friend constexpr bool operator==(TableRow, TableRow) noexcept = default;
};

/// A spatial index over a snapshot of entities, made to be rebuilt every tick. It needs no tuning.
///
/// The queries take it in place of `Entities` and give exactly the same hits; results and
/// filters speak of the caller's rows. Any number of threads may query one index at once.
class Index {
public:
    /// An index that answers `Status::index_not_built` until it is rebuilt. Allocates nothing.
    Index() noexcept = default;
    HITMASK_EXPORT Index(Index&& other) noexcept;
    HITMASK_EXPORT Index& operator=(Index&& other) noexcept;
    Index(const Index&) = delete;
    Index& operator=(const Index&) = delete;
    HITMASK_EXPORT ~Index();

    /// Copies and sorts the columns. It needs exclusive access, and allocates only for more rows
    /// or tables than it has held before. After a failure, queries answer
    /// `Status::index_not_built`.
    HITMASK_EXPORT Status rebuild(const Entities& entities) noexcept;

    /// `rebuild` on the game's threads, with the same result. Small worlds stay on one.
    HITMASK_EXPORT Status rebuild_parallel(const Entities& entities,
                                           const ParallelFor& parallel) noexcept;

    /// `rebuild` from several tables, such as an ECS's, as if they had been joined: rows are
    /// numbered on from one to the next. They may differ in layout, and be empty. A missing
    /// `radius`, `height` or travel is zero; `z` and `layers` count only if every table with rows
    /// has them. `converted` positions must all have the same origin.
    HITMASK_EXPORT Status rebuild_tables(std::span<const Entities> tables,
                                         const ParallelFor& parallel = {}) noexcept;

    /// Where a row of the snapshot came from; `rebuild` makes one table. From `size()` on, both
    /// members are 2^32 - 1.
    [[nodiscard]] HITMASK_EXPORT TableRow table_row(std::uint32_t row) const noexcept;

    /// The rows of the snapshot, bad ones included; zero if there is none.
    [[nodiscard]] HITMASK_EXPORT std::size_t size() const noexcept;

    /// The heap memory held, in bytes: about 1 KB, and 60 for each row of the largest snapshot yet.
    /// Travel doubles that.
    [[nodiscard]] HITMASK_EXPORT std::size_t memory_bytes() const noexcept;

private:
    friend struct detail::Access;
    detail::Snapshot* data_ = nullptr;
};

/// `overlap` on an index. It writes the whole mask, so in a large world `collect` is cheaper.
HITMASK_EXPORT Result overlap(const Shape& shape, const Index& index, std::span<std::uint64_t> mask,
                              const Filter& filter = {}) noexcept;

/// `collect` on an index. The order is unspecified, but the same on every CPU.
HITMASK_EXPORT Result collect(const Shape& shape, const Index& index, std::span<std::uint32_t> rows,
                              const Filter& filter = {}) noexcept;

/// `nearest` on an index.
HITMASK_EXPORT Result nearest(const Shape& shape, const Index& index, Vec2 from,
                              std::span<std::uint32_t> rows, const Filter& filter = {}) noexcept;

/// `nearest` without a shape, on an index. It stops as soon as no row can be nearer.
HITMASK_EXPORT Result nearest(const Index& index, Vec2 from, std::span<std::uint32_t> rows,
                              const Filter& filter = {}) noexcept;

/// Writes the numbers of a tick's casts, which stand at `x` and `y`, in an order that makes
/// querying them faster once the index has outgrown the cache. The order is unspecified, but the
/// same on every CPU. `order` needs an entry for each cast, and may not share memory with them.
HITMASK_EXPORT Result cast_order(const Index& index, Column<float> x, Column<float> y,
                                 std::span<std::uint32_t> order) noexcept;

}  // namespace hitmask
