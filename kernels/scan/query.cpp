// The queries on the caller's own columns, of any length and layout.
#include "scan/query.hpp"

#include <hitmask/mask.hpp>
#include <hitmask/query.hpp>

#include <algorithm>
#include <optional>

#include "backends/dispatch.hpp"
#include "base/arguments.hpp"
#include "base/compiler.hpp"
#include "query/arrays.hpp"
#include "query/check.hpp"
#include "query/collector.hpp"
#include "query/disc_copier.hpp"
#include "query/nearest.hpp"
#include "scan/offer.hpp"
#include "scan/scan.hpp"

namespace hitmask {
namespace detail {
namespace {

class Query {
public:
    Query(const Shape& shape, const Entities& entities, const Filter& filter)
        : shape_(shape), entities_(entities), centers_only_(filter.centers_only) {
        if (drops_rows(filter)) filtering_.emplace(Filtering{filter, filter_columns_of(entities)});
    }

    Status check() const {
        return first_error(
            shape_.status(), check_entities(entities_),
            filtering_ ? check_filter(filtering_->filter, filtering_->columns) : Status::ok);
    }

    // Returns `query(table, filtering)` of a copy of very few rows, which costs less than a Scan.
    template <class ShortQuery>
    HITMASK_NOINLINE Result on_copy(ShortQuery query) const {
        const std::size_t rows = row_count(entities_);
        const DiscColumns columns = discs_of(entities_, centers_only_);
        float x[very_short_rows];
        float y[very_short_rows];
        float radius[very_short_rows];
        Run run = {as_array(kernels_, columns[0], 0, rows, x),
                   as_array(kernels_, columns[1], 0, rows, y), radius, rows};
        if (rows != 0 && is_one_good_radius(columns[2]))
            return query(table_of(run, columns[2][0]), filtering());
        run.radius = as_array(kernels_, columns[2], 0, rows, radius);
        return query(table_of(run), filtering());
    }

    HITMASK_NOINLINE std::size_t write_mask(std::uint64_t* mask) const {
        Scan scan = start_scan();
        if (filtering() == nullptr) return scan.test_all(mask);
        std::size_t hits = 0;
        for (std::size_t word = 0; word < mask_words(row_count(entities_)); word += chunk_words) {
            Chunk chunk = test_chunk(scan, word, mask + word);
            filter_chunk(kernels_, filtering(), chunk);
            hits += chunk.tally.hits;
        }
        return hits;
    }

    template <class Selection>
    Result select(Selection&& selection) const {
        return selection.result(offer_to(selection));
    }

private:
    template <class Selection>
    HITMASK_NOINLINE std::size_t offer_to(Selection& selection) const {
        Scan scan = start_scan();
        std::uint64_t mask[chunk_words];
        std::size_t total = 0;
        for (std::size_t word = 0; word < mask_words(row_count(entities_)); word += chunk_words) {
            const Chunk chunk = test_chunk(scan, word, mask);
            if (chunk.tally.hits != 0) total += offer_hits(kernels_, filtering(), chunk, selection);
        }
        return total;
    }

    const Filtering* filtering() const { return filtering_ ? &*filtering_ : nullptr; }

    Scan start_scan() const { return {kernels_, shape_, entities_, centers_only_}; }

    Chunk test_chunk(Scan& scan, std::size_t first_word, std::uint64_t* mask) const {
        const std::size_t first = first_word * word_rows;
        return {row_count(entities_), first, mask, scan.test_chunk(first, mask)};
    }

    const Kernels& kernels_ = active_kernels();
    const Shape& shape_;
    const Entities& entities_;
    const bool centers_only_;
    std::optional<Filtering> filtering_;
};

template <class ShortQuery, class LongQuery>
HITMASK_NOINLINE Result answer_with_set_up(const Shape& shape, const Entities& entities,
                                           const Filter& filter, ShortQuery short_query,
                                           LongQuery long_query) {
    const Query query(shape, entities, filter);
    const bool is_very_short = row_count(entities) <= very_short_rows;
    return is_very_short && query.check() == Status::ok ? query.on_copy(short_query)
                                                        : long_query(query);
}

// Returns `short_query(table, filtering)` if the entities are few, and else `long_query(query)`.
template <class ShortQuery, class LongQuery>
HITMASK_INLINE inline Result answer(const Shape& shape, const Entities& entities,
                                    const Filter& filter, ShortQuery short_query,
                                    LongQuery long_query) {
    if (Table table; find_short_table(entities, filter, table))
        return call_short(table, entities, filter, short_query);
    return answer_with_set_up(shape, entities, filter, short_query, long_query);
}

}  // namespace

Result scan_overlap(const Shape& shape, const Entities& entities, const Filter& filter,
                    std::span<std::uint64_t> mask) noexcept {
    const auto short_query = [=, &shape](const auto&... given) {
        return scan_overlap(shape, given..., mask);
    };
    return answer(shape, entities, filter, short_query, [&](const Query& query) -> Result {
        const Status status = check_mask(query.check(), mask, row_count(entities), filter.exclude);
        if (status != Status::ok) return clear_mask_and_fail(status, mask);
        std::ranges::fill(mask.subspan(mask_words(row_count(entities))), 0);
        const std::size_t hits = query.write_mask(mask.data());
        return {Status::ok, hits, hits};
    });
}

Result scan_collect(const Shape& shape, const Entities& entities, const Filter& filter,
                    std::span<std::uint32_t> rows) noexcept {
    const auto short_query = [=, &shape](const auto&... given) {
        return scan_collect(shape, given..., rows);
    };
    return answer(shape, entities, filter, short_query, [&](const Query& query) -> Result {
        if (const Status status = query.check(); status != Status::ok) return {status};
        return query.select(Collector(rows));
    });
}

Result scan_nearest(const Shape& shape, const Entities& entities, const Filter& filter, Vec2 from,
                    std::span<std::uint32_t> rows) noexcept {
    const auto short_query = [=, &shape](const auto&... given) {
        return scan_nearest(shape, given..., from, rows);
    };
    return answer(shape, entities, filter, short_query, [&](const Query& query) -> Result {
        const Status status = first_error(query.check(), check_point(from));
        if (status != Status::ok) return {status};
        return query.select(Nearest(rows, from, {source_of(entities.x), source_of(entities.y)}));
    });
}

Result scan_into(const Shape& shape, const Entities& entities, const Filter& filter, Sink sink) {
    const auto short_query = [=, &shape](const auto&... given) {
        return scan_into(shape, given..., sink);
    };
    return answer(shape, entities, filter, short_query, [&](const Query& query) -> Result {
        if (const Status status = query.check(); status != Status::ok) return {status};
        return query.select(sink);
    });
}

}  // namespace detail

bool touches(const Shape& shape, Vec2 center, float radius) noexcept {
    using namespace detail;
    const ShapeData& data = Access::data(shape);
    if (data.status != Status::ok) return false;
    std::uint64_t word = 0;
    const Run entity = {&center.x, &center.y, &radius, 1};
    return test_rows(scalar_implementation.kernels, data, entity, &word).hits != 0;
}

}  // namespace hitmask
