// What must and must not compile, masks, and the choice of backend.
#include "support/checks.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

#if defined(_MSC_VER) && defined(_M_X64)
#include <intrin.h>
#include <isa_availability.h>
extern "C" int
    __isa_available;  // What Microsoft's runtime has found the CPU and the OS to support.
#endif

#ifdef XSIMD_VERSION_MAJOR
#error "A public header includes xsimd."
#endif

namespace hitmask::test {
namespace {

struct Position {
    float x = 0;
    float y = 0;
};

template <class Range>
concept HasHits = requires { hits(std::declval<Range>()); };
template <class Range>
concept HasMemberColumn = requires { column(std::declval<Range>(), &Position::x); };
template <class Range>
concept HasPolygonView = requires { polygon_view(std::declval<Range>()); };
template <class Range>
concept IsFloatColumn = std::is_convertible_v<Range, Column<float>>;
template <class Range>
concept IsLayerColumn = std::is_convertible_v<Range, Column<std::uint32_t>>;
template <class Opening>
concept OpensSector = requires(Opening opening) { sector({}, {}, opening, 1); };

// A view of a temporary container would dangle. One of a temporary span would not.
static_assert(IsFloatColumn<std::vector<float>&> && IsFloatColumn<const std::array<float, 3>&>);
static_assert(IsFloatColumn<float (&)[3]> && IsFloatColumn<std::span<const float>>);
static_assert(!IsFloatColumn<std::vector<float>> && !IsFloatColumn<const std::vector<float>>);
static_assert(!IsFloatColumn<std::array<float, 3>>);
static_assert(HasMemberColumn<std::vector<Position>&> &&
              HasMemberColumn<std::span<const Position>>);
static_assert(!HasMemberColumn<std::vector<Position>> &&
              !HasMemberColumn<const std::vector<Position>>);
static_assert(HasPolygonView<std::vector<Vec2>&> && HasPolygonView<const Vec2 (&)[20]> &&
              HasPolygonView<std::span<Vec2>>);
static_assert(!HasPolygonView<std::vector<Vec2>> && !HasPolygonView<const std::array<Vec2, 20>>);
static_assert(HasHits<Mask&> && HasHits<const Mask&> && HasHits<std::span<std::uint64_t>>);
static_assert(!HasHits<Mask> && !HasHits<const Mask> && !HasHits<std::array<std::uint64_t, 2>>);

// Nothing is silently read as another type or unit.
static_assert(!IsFloatColumn<std::vector<double>&> && !IsFloatColumn<std::vector<int>&>);
static_assert(!IsFloatColumn<float> && !IsFloatColumn<const float*> && !HasHits<Rows&>);
static_assert(IsFloatColumn<Uniform<int>> && IsFloatColumn<Uniform<double>>);
static_assert(!IsFloatColumn<Uniform<Backend>> && !IsFloatColumn<Uniform<std::vector<float>>>);
static_assert(IsLayerColumn<Uniform<int>> && IsLayerColumn<Uniform<Backend>>);
static_assert(!IsLayerColumn<Uniform<float>> && !IsLayerColumn<Uniform<std::uint64_t>>);
static_assert(OpensSector<Angle> && !OpensSector<float> && !OpensSector<int>);

static_assert(std::is_trivially_copyable_v<Shape> && std::is_trivially_copyable_v<Entities>);
static_assert(std::is_aggregate_v<Entities> && std::is_aggregate_v<Filter>);
static_assert(std::is_aggregate_v<Result> && std::is_aggregate_v<Vec2>);
static_assert(Shape().status() == Status::empty_shape);
static_assert(std::ranges::forward_range<Hits> && std::ranges::borrowed_range<Hits>);

template <class T>
concept MoveOnly =
    std::is_nothrow_move_constructible_v<T> && std::is_nothrow_move_assignable_v<T> &&
    !std::is_copy_constructible_v<T> && !std::is_copy_assignable_v<T>;
static_assert(MoveOnly<Index> && MoveOnly<ZoneTracker> && MoveOnly<HitLists> && MoveOnly<PairList>);
static_assert(std::is_aggregate_v<Casts> && std::is_trivially_copyable_v<ParallelFor::Task>);

// As in `std::async(&Index::rebuild, ...)`, which an overload would break.
static_assert(std::is_invocable_v<decltype(&Index::rebuild), Index&, Entities>);

template <class Source>
concept NeverThrows = requires(const Shape& shape, const Source& source) {
    { overlap(shape, source, std::declval<std::span<std::uint64_t>>()) } noexcept;
    { collect(shape, source, std::declval<std::span<std::uint32_t>>()) } noexcept;
    { nearest(shape, source, {}, std::declval<std::span<std::uint32_t>>()) } noexcept;
};
static_assert(NeverThrows<Entities> && NeverThrows<Index>);

static_assert(mask_words(0) == 0 && mask_words(1) == 1 && mask_words(64) == 1);
static_assert(mask_words(65) == 2 && mask_words(SIZE_MAX) == SIZE_MAX / 64 + 1);

Rows rows_in(const Mask& mask) {
    const Hits set = hits(mask);
    return {set.begin(), set.end()};
}

Mask random_mask(Random& random) {
    Mask mask(random.below(std::size_t{7}));
    for (std::uint64_t& word : mask) {
        word = random.pick<std::uint64_t>({0, 0, ~0ULL, 1ULL << random.below(64), random.bits()});
    }
    return mask;
}

TEST_SUITE_BEGIN("api");

TEST_CASE("a query reads as in the manual") {
    const std::vector<float> x = {1, -5, 9, 3};
    const std::vector<float> y = {0, 0, 0, 20};
    const std::vector<float> radius = {0, 1, 1.5f, 1};
    Mask mask(mask_words(x.size()));
    const Shape cleave = sector({}, {1, 0}, degrees(90), 8.0f);

    CHECK(overlap(cleave, {.x = x, .y = y, .radius = radius}, mask).count == 2);
    CHECK(rows_in(mask) == Rows{0, 2});
    CHECK(overlap(cleave, {.x = x, .y = y, .radius = uniform(5)}, mask, {.skip_row = 0}).count ==
          2);
    CHECK(rows_in(mask) == Rows{1, 2});

    Rows rows(1);
    CHECK(overlap(cleave, Entities{}, mask).status == Status::missing_position);
    CHECK(collect(cleave, Entities{}, rows).status == Status::missing_position);
    CHECK(nearest(Shape{}, Entities{}, {}, {}).status == Status::empty_shape);
    CHECK(nearest(cleave, Entities{}, {}, rows).status == Status::missing_position);
}

#if defined(__GNUC__) && defined(__x86_64__)
// A query that had to be inlined would not compile here. It is not called, so any CPU will do.
__attribute__((used, target("arch=haswell"))) Result collect_on_haswell(const Entities& entities) {
    return collect(Shape(), entities, {});
}
#endif

TEST_CASE("a query can be called through a pointer") {
    using Collect =
        Result (*)(const Shape&, const Entities&, std::span<std::uint32_t>, const Filter&);
    const Collect pointer = collect;
    const std::array<float, 2> places = {0, 5};
    CHECK(pointer(circle({}, 1), {places, places}, {}, {}).total == 1);
}

TEST_CASE("a shape is a value that owns its vertices") {
    std::array<Vec2, 3> corners = {{{0, 0}, {4, 0}, {0, 4}}};
    const std::array table = {polygon(corners), convex_hull(corners)};
    corners = {};
    for (const Shape& shape : table) check_verdicts(shape, {{{{1, 1}}}, {{{3, 3}}}});
}

TEST_CASE("mask algebra is that of sets of rows") {
    for (int number = 0; number < repeats(500, 50); ++number) {
        CAPTURE(number);
        Random random(600, number);
        const Mask a = random_mask(random);
        const Mask b = random_mask(random);
        Rows own;
        Rows either;
        Rows both;
        Rows only_own;
        for (std::uint32_t row = 0; row < 512; ++row) {
            const auto has = [row](const Mask& mask) {
                return row < 64 * mask.size() && (mask[row / 64] >> row % 64) % 2 == 1;
            };
            if (mask_test(a, row) != has(a)) FAIL("mask_test of row ", row);
            if (has(a)) own.push_back(row);
            if (has(a) || has(b)) either.push_back(row);
            if (has(a)) (has(b) ? both : only_own).push_back(row);
        }
        REQUIRE(rows_in(a) == own);
        REQUIRE(mask_count(a) == own.size());

        Mask mask = a;
        const bool fits = either.empty() || either.back() < 64 * a.size();
        REQUIRE(mask_union(mask, b) == (fits ? Status::ok : Status::mask_too_short));
        REQUIRE(rows_in(mask) == (fits ? either : own));
        mask = a;
        mask_intersection(mask, b);
        REQUIRE(rows_in(mask) == both);
        mask = a;
        mask_difference(mask, b);
        REQUIRE(rows_in(mask) == only_own);

        mask = a;
        REQUIRE(mask_union(mask, mask) == Status::ok);
        mask_intersection(mask, mask);
        REQUIRE(mask == a);
        mask_difference(mask, mask);
        REQUIRE(mask_count(mask) == 0);
    }
}

TEST_CASE("mask_set changes one row, and none past the end") {
    for (std::uint32_t row = 0; row < 128; ++row) {
        Mask mask(2);
        REQUIRE(mask_set(mask, row) == Status::ok);
        REQUIRE(mask_set(mask, 128 + row) == Status::row_out_of_range);
        REQUIRE(rows_in(mask) == Rows{row});
        mask.assign(2, ~0ULL);
        REQUIRE(mask_set(mask, row, false) == Status::ok);
        REQUIRE(!mask_test(mask, row));
        REQUIRE(mask_count(mask) == 127);
    }
}

TEST_CASE("the backends are those of the CPU, and the best is the default") {
    std::vector<Backend> expected = {Backend::scalar};
#if defined(__aarch64__) || defined(_M_ARM64)
    expected = {Backend::neon, Backend::scalar};
#elif defined(__x86_64__) || defined(_M_X64)
    expected = {Backend::sse2, Backend::scalar};
#ifdef _MSC_VER
    std::array<int, 4> leaf = {};
    __cpuidex(leaf.data(), 7, 0);
    const bool has_avx2 = __isa_available >= __ISA_AVAILABLE_AVX2;
    const bool has_avx512 = __isa_available >= __ISA_AVAILABLE_AVX512;
    const bool has_vbmi2 = (leaf[2] >> 6 & 1) != 0;
#elif defined(__APPLE__)
    const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    const bool has_avx512 = false;  // macOS reports its registers only once a thread has used them.
    const bool has_vbmi2 = false;
#else
    const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    const bool has_avx512 =
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
    const bool has_vbmi2 = __builtin_cpu_supports("avx512vbmi2");
#endif
    if (has_avx2) expected.insert(expected.begin(), Backend::avx2);
    if (has_avx512) expected.insert(expected.begin() + (has_vbmi2 ? 0 : 1), Backend::avx512);
#elif defined(__wasm_simd128__)
    expected = {Backend::wasm, Backend::scalar};
#endif
    CHECK(std::ranges::equal(available_backends(), expected));
    CHECK(active_backend() == expected.front());

    for (const int number : {-1, 0, 1, 2, 3, 4, 5, 6, 1000}) {
        const auto backend = static_cast<Backend>(number);
        const bool is_available = std::ranges::count(expected, backend) == 1;
        const UsingBackend scope(Backend::scalar);
        CHECK(use_backend(backend) == (is_available ? Status::ok : Status::backend_unavailable));
        CHECK(active_backend() == (is_available ? backend : Backend::scalar));
        CHECK(name(backend) != nullptr);
    }
}

TEST_CASE("backends have their names") {
    CHECK(doctest::String(name(Backend::scalar)) == "scalar");
    CHECK(doctest::String(name(Backend::sse2)) == "sse2");
    CHECK(doctest::String(name(Backend::avx2)) == "avx2");
    CHECK(doctest::String(name(Backend::neon)) == "neon");
    CHECK(doctest::String(name(Backend::avx512)) == "avx512");
    CHECK(doctest::String(name(Backend::wasm)) == "wasm");
    CHECK(static_cast<int>(Backend::avx512) == 4);
    CHECK(static_cast<int>(Backend::wasm) == 5);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
