#include "support/checks.hpp"

#include <algorithm>
#include <type_traits>

namespace hitmask::test {
namespace {

constexpr std::uint64_t stale_word = ~std::uint64_t{0};
constexpr std::uint32_t stale_row = 0xdeadbeef;

void require_result(Result result, Status status, std::size_t count, std::size_t total) {
    REQUIRE(result.status == status);
    REQUIRE(result.ok() == (status == Status::ok));
    REQUIRE(result.count == count);
    REQUIRE(result.total == total);
}

// The lowest row in which two masks of one length differ, or -1.
std::int64_t first_difference(Mask a, const Mask& b) {
    for (std::size_t word = 0; word < a.size(); ++word) a[word] ^= b[word];
    const Hits differences = hits(a);
    return differences.begin() == differences.end() ? -1 : std::int64_t{*differences.begin()};
}

// The first `count` rows, then stale ones up to `capacity`.
Rows padded(Rows rows, std::size_t count, std::size_t capacity) {
    rows.resize(count);
    rows.resize(capacity, stale_row);
    return rows;
}

template <class Source>
struct Query {
    const Shape& shape;
    const Source& source;
    const Filter& filter;

    void require_overlap(const Rows& expected, std::size_t words) const {
        Mask mask(words, stale_word);
        const Result result = overlap(shape, source, mask, filter);
        REQUIRE(first_difference(mask, mask_of(expected, words)) == -1);
        require_result(result, Status::ok, expected.size(), expected.size());
    }

    // Returns the rows in the order written.
    Rows require_collect(const Rows& expected, std::size_t capacity) const {
        INFO("collect into ", capacity);
        Rows rows(capacity, stale_row);
        const std::size_t count = std::min(capacity, expected.size());
        require_result(collect(shape, source, rows, filter),
                       count < expected.size() ? Status::truncated : Status::ok, count,
                       expected.size());
        REQUIRE(rows == padded(rows, count, capacity));
        rows.resize(count);
        if constexpr (std::is_same_v<Source, Index>) {
            // Since `expected` holds each row once, this also rules out duplicates.
            REQUIRE(std::ranges::includes(expected, sorted(rows)));
        } else {
            REQUIRE(rows == padded(expected, count, count));
        }
        return rows;
    }

    void require_nearest(const Rows& ranked, Vec2 from, std::size_t capacity) const {
        INFO("the nearest ", capacity);
        Rows rows(capacity);
        const std::size_t count = std::min(capacity, ranked.size());
        require_result(nearest(shape, source, from, rows, filter), Status::ok, count,
                       ranked.size());
        rows.resize(count);
        REQUIRE(rows == padded(ranked, count, count));
    }
};

template <class Source>
std::size_t check_source(const Query<Source>& query, const World& world) {
    const Rows expected = expected_rows(query.shape, world, query.filter);
    const std::size_t total = expected.size();
    const Vec2 from = bounding_box(query.shape).min;
    const Vec2 viewpoint = {std::clamp(from.x, -1e9f, 1e9f), std::clamp(from.y, -1e9f, 1e9f)};
    const Rows ranked = nearest_first(expected, world, viewpoint);

    // The sizes of the buffers vary from call to call, to keep each call cheap.
    Random random(static_cast<int>(world.size()), static_cast<int>(total));
    const std::size_t words = mask_words(world.size()) + random.pick<std::size_t>({0, 0, 1, 9});
    const std::size_t ample = total + random.pick<std::size_t>({0, 1, 7, 100});
    const std::size_t tight =
        random.pick({total - std::min<std::size_t>(total, 1), random.below(total + 1)});
    const auto few = random.pick<std::size_t>({0, 1, 5, 5, 40, tight, ample});

    std::vector<Rows> orders;
    on_every_backend([&] {
        query.require_overlap(expected, words);
        orders.push_back(query.require_collect(expected, ample));
        orders.push_back(query.require_collect(expected, tight));
        query.require_nearest(ranked, viewpoint, few);
    });
    for (std::size_t i = 2; i < orders.size(); ++i) REQUIRE(orders[i] == orders[i - 2]);
    return total;
}

template <class Source>
void check_source_refused(Status status, const Query<Source>& query) {
    on_every_backend([&] {
        Mask mask(5, stale_word);
        Rows rows(5, stale_row);
        require_result(overlap(query.shape, query.source, mask, query.filter), status, 0, 0);
        require_result(collect(query.shape, query.source, rows, query.filter), status, 0, 0);
        require_result(nearest(query.shape, query.source, {}, rows, query.filter), status, 0, 0);
        REQUIRE(mask == Mask(5));
        REQUIRE(rows == Rows(5, stale_row));
    });
}

}  // namespace

double Verdicts::judge(const Oracle& oracle, Target target) {
    const double bands = oracle.gap(target) / oracle.band(target.radius);
    if (bands <= -1) hits.push_back(target);
    if (bands >= 1) misses.push_back(target);
    return bands;
}

void check_verdicts(const Shape& shape, const Verdicts& verdicts) {
    REQUIRE(shape.status() == Status::ok);
    std::vector<Target> targets = verdicts.hits;
    targets.insert(targets.end(), verdicts.misses.begin(), verdicts.misses.end());
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> radius;
    for (const Target target : targets) {
        x.push_back(target.center.x);
        y.push_back(target.center.y);
        radius.push_back(target.radius);
    }
    Mask discs(mask_words(targets.size()));
    Mask points(discs.size());

    on_every_backend([&] {
        REQUIRE(overlap(shape, {x, y, radius}, discs).ok());
        REQUIRE(overlap(shape, {x, y}, points).ok());
        for (std::size_t row = 0; row < targets.size(); ++row) {
            const Target target = targets[row];
            const bool expected = row < verdicts.hits.size();
            const bool alone = touches(shape, target.center, target.radius);
            const bool as_disc = mask_test(discs, row);
            const bool as_point = target.radius == 0 ? mask_test(points, row) : expected;
            if (alone == expected && as_disc == expected && as_point == expected) continue;
            FAIL(target, ": expected ", expected, ", touches ", alone, ", overlap ", as_disc,
                 ", overlap without radii ", as_point);
        }
    });
}

void check_verdicts(const Spec& spec, const Verdicts& verdicts) {
    INFO(spec);
    check_verdicts(build(spec), verdicts);
}

std::size_t check_queries(const Shape& shape, const Entities& entities, const World& world,
                          const Filter& filter) {
    return check_source(Query<Entities>{shape, entities, filter}, world);
}

std::size_t check_queries(const Shape& shape, const Index& index, const World& world,
                          const Filter& filter) {
    return check_source(Query<Index>{shape, index, filter}, world);
}

void check_refused(Status status, const Shape& shape, const Entities& entities,
                   const Filter& filter) {
    check_source_refused(status, Query<Entities>{shape, entities, filter});
}

void check_refused(Status status, const Shape& shape, const Index& index, const Filter& filter) {
    check_source_refused(status, Query<Index>{shape, index, filter});
}

}  // namespace hitmask::test
