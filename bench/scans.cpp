// One shape against one table: the library on arrays and on structs, beside the baselines.
#include "baselines/baselines.hpp"
#include "cases.hpp"
#include "scan_scene.hpp"

#include <hitmask/hitmask.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <type_traits>

namespace hitmask::bench {
namespace {

// --- What every method shares: the cross-check and the timed loop.

using Rows = std::vector<std::uint32_t>;
using ScanMethod = std::function<Workload(const ScanScene&)>;

// Throws unless `list_hits`, given a shape's number and a table, finds what `overlap` finds on
// separate arrays.
void cross_check(const ScanScene& scene, Leeway leeway,
                 const std::function<Rows(std::size_t shape, Slice)>& list_hits) {
    // Every shape up to 16,384 rows, and fewer of them above that.
    constexpr std::size_t most_tests = std::size_t{1} << 22;
    const std::size_t shapes = std::min(ScanScene::shape_count, most_tests / scene.crowd.rows);

    Agreement agreement(scene.crowd.rows, leeway);
    std::vector<std::uint64_t> mask(mask_words(scene.crowd.rows));
    Rows expected;
    for (std::size_t shape = 0; shape < shapes; ++shape) {
        for (const Slice slice : scene.slices) {
            const Columns table = scene.table(slice);
            require_ok(overlap(scene.shapes[shape], to_entities(table), mask).status);
            expected.assign(hits(mask).begin(), hits(mask).end());
            agreement.require(scene.casts[shape], table, expected, list_hits(shape, slice));
        }
    }
}

// Times `scan(shape, slice)`. A lap is the next shape against every table.
template <class Scan>
Workload timed_scan(const ScanScene& scene, const Scan& scan) {
    return {{.unit = "entity",
             .units_per_iteration = static_cast<double>(scene.crowd.rows),
             .hit_percent = scene.hit_percent},
            [scan = scan, &scene, shape = std::size_t{0}](Laps& laps) mutable {
                while (laps.next()) {
                    for (const Slice slice : scene.slices)
                        benchmark::DoNotOptimize(scan(shape, slice));
                    shape = (shape + 1) % ScanScene::shape_count;
                }
            }};
}

// Likewise for a scan that hits other rows than the scene's rate was counted for, and returns how
// many.
template <class Scan>
Workload timed_counting_scan(const ScanScene& scene, const Scan& given) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): some scans change when called.
    Scan scan = given;
    std::size_t hits = 0;
    for (std::size_t shape = 0; shape < ScanScene::shape_count; ++shape) {
        for (const Slice slice : scene.slices) hits += scan(shape, slice);
    }
    Workload workload = timed_scan(scene, scan);
    workload.facts.hit_percent = 100 * static_cast<double>(hits) /
                                 static_cast<double>(ScanScene::shape_count * scene.crowd.rows);
    return workload;
}

// Checks and times `list(shape, slice, rows)`, which returns how many rows it wrote.
template <class List>
Workload timed_listing(const ScanScene& scene, Leeway leeway, const List& list) {
    const auto rows = std::make_shared<Rows>(scene.crowd.rows);
    const auto scan = [list, rows](std::size_t shape, Slice slice) {
        return list(shape, slice, std::span(*rows));
    };
    cross_check(scene, leeway, [&](std::size_t shape, Slice slice) {
        return Rows(rows->data(), rows->data() + scan(shape, slice));
    });
    return timed_scan(scene, scan);
}

// Returns `prepare` of the scene's shapes as a baseline builds them.
template <class Prepare>
Workload with_figures(const ScanScene& scene, const Prepare& prepare) {
    const auto built = [&]<class Figure>(Figure (*build)(const Cast&)) {
        std::vector<Figure> figures(scene.casts.size());
        std::ranges::transform(scene.casts, figures.begin(), build);
        return prepare(figures);
    };
    switch (scene.casts.front().kind) {
        case Kind::circle: return built(to_disc);
        case Kind::rect: return built(to_slab);
        case Kind::sector: return built(to_fan);
        default: throw std::logic_error("this shape has no baseline");
    }
}

// --- The library on arrays, and with one thing changed.

// Calls `overlap` on `view(slice)`. The view is made for each call, as a game would make it.
template <class View>
class Overlap {
public:
    Overlap(const ScanScene& scene, View view, const Filter& filter = {})
        : shapes_(scene.shapes.data()),
          view_(std::move(view)),
          filter_(filter),
          mask_(mask_words(scene.slices[0].rows)) {
        require_ok(overlap(shapes_[0], view_(scene.slices[0]), mask_, filter_).status);
    }

    std::size_t operator()(std::size_t shape, Slice slice) {
        return overlap(shapes_[shape], view_(slice), mask_, filter_).count;
    }

    Rows list_hits(std::size_t shape, Slice slice) {
        (*this)(shape, slice);
        return {hits(mask_).begin(), hits(mask_).end()};
    }

private:
    const Shape* shapes_;
    View view_;
    Filter filter_;
    std::vector<std::uint64_t> mask_;
};

auto separate_arrays(const ScanScene& scene) {
    return [&scene](Slice slice) { return to_entities(scene.table(slice)); };
}

Workload prepare_backend(const ScanScene& scene, Backend backend) {
    Overlap scan(scene, separate_arrays(scene));
    if (backend != active_backend()) {
        cross_check(scene, Leeway::none, [&](std::size_t shape, Slice slice) {
            const ForcedBackend forced(backend);
            return scan.list_hits(shape, slice);
        });
    }
    return on_backend(backend, timed_scan(scene, scan));
}

// A struct of floats that starts with x and y. Without a `radius_at`, radii stay in their own
// array.
struct FloatStruct {
    const char* name;
    std::size_t floats;
    std::optional<std::size_t> radius_at = std::nullopt;
};

constexpr FloatStruct float_structs[] = {{"struct_xy", 2},
                                         {"struct_xyz", 3},
                                         {"struct_xyzw", 4},
                                         {"struct_xyr", 3, 2},
                                         {"struct_40_bytes", 10, 7}};

Workload prepare_layout(const ScanScene& scene, const FloatStruct& layout) {
    const Columns& crowd = scene.crowd;
    const auto structs = std::make_shared<std::vector<float>>(crowd.rows * layout.floats);
    for (std::size_t row = 0; row < crowd.rows; ++row) {
        float* members = &(*structs)[row * layout.floats];
        members[0] = crowd.x[row];
        members[1] = crowd.y[row];
        if (layout.radius_at) members[*layout.radius_at] = crowd.radius[row];
    }
    Overlap scan(scene, [&scene, layout, structs](Slice slice) {
        const auto member = [&](std::size_t at) {
            return strided(&(*structs)[slice.first * layout.floats + at], slice.rows,
                           layout.floats * sizeof(float));
        };
        Entities view = to_entities(scene.table(slice));
        view.x = member(0);
        view.y = member(1);
        if (layout.radius_at) view.radius = member(*layout.radius_at);
        return view;
    });
    cross_check(scene, Leeway::none,
                [&](std::size_t shape, Slice slice) { return scan.list_hits(shape, slice); });
    return timed_scan(scene, scan);
}

// `radius(slice)` replaces the radius column.
template <class Radius>
Workload prepare_radius(const ScanScene& scene, const Radius& radius) {
    return timed_counting_scan(scene, Overlap(scene, [&scene, radius](Slice slice) {
                                   Entities entities = to_entities(scene.table(slice));
                                   entities.radius = radius(slice);
                                   return entities;
                               }));
}

ScanMethod with_radius(Column<float> radius) {
    return [radius](const ScanScene& scene) {
        return prepare_radius(scene, [radius](Slice) { return radius; });
    };
}

// Three rows in ten are free slots, marked by a radius that is NaN or infinite.
Workload prepare_dead_rows(const ScanScene& scene) {
    using Limits = std::numeric_limits<float>;
    const auto radii = std::make_shared<Crowd>(scene.crowd.rows);  // For its alignment.
    scenes::Random random(4);
    for (float& radius : radii->radii()) {
        if (random.below(10) < 3)
            radius = random.below(2) == 0 ? Limits::quiet_NaN() : Limits::infinity();
    }
    return prepare_radius(
        scene, [radii](Slice slice) { return radii->radii().subspan(slice.first, slice.rows); });
}

// Two teams on four floors, of whom half were hit before.
struct FilterColumns {
    explicit FilterColumns(std::size_t rows) : height(rows, 2), already_hit(mask_words(rows)) {
        scenes::Random random(3);
        for (std::size_t row = 0; row < rows; ++row) {
            z.push_back(4 * static_cast<float>(random.below(4)));
            layers.push_back(1U << random.below(2));
        }
        for (std::uint64_t& word : already_hit) word = random.bits();
    }

    std::vector<float> z;
    std::vector<float> height;
    std::vector<std::uint32_t> layers;
    std::vector<std::uint64_t> already_hit;
};

enum class Exclude { nobody, already_hit };

ScanMethod with_filter(const Filter& conditions, Exclude exclude = Exclude::nobody) {
    return [conditions, exclude](const ScanScene& scene) {
        const auto extra = std::make_shared<const FilterColumns>(scene.slices[0].rows);
        Filter filter = conditions;
        if (exclude == Exclude::already_hit) filter.exclude = extra->already_hit;
        const auto view = [&scene, extra](Slice slice) {
            Entities entities = to_entities(scene.table(slice));
            entities.z = extra->z;
            entities.height = extra->height;
            entities.layers = extra->layers;
            return entities;
        };
        return timed_counting_scan(scene, Overlap(scene, view, filter));
    };
}

Workload prepare_collect_on_arrays(const ScanScene& scene) {
    return timed_listing(scene, Leeway::none, [&scene](std::size_t shape, Slice slice, auto rows) {
        return collect(scene.shapes[shape], to_entities(scene.table(slice)), rows).count;
    });
}

Workload prepare_nearest_five(const ScanScene& scene) {
    return timed_counting_scan(scene, [&scene](std::size_t shape, Slice slice) {
        std::array<std::uint32_t, 5> rows = {};
        const Result result = nearest(scene.shapes[shape], to_entities(scene.table(slice)),
                                      scene.casts[shape].origin, rows);
        require_ok(result.status);
        return result.total;
    });
}

// --- The baselines on arrays.

// For a baseline that writes `RowsPerByte` rows to each byte, which is what is cheapest for it.
template <std::uint32_t RowsPerByte, class Scan>
ScanMethod byte_method(Scan scan) {
    return [scan](const ScanScene& scene) {
        return with_figures(scene, [&](const auto& figures) {
            const auto bytes = std::make_shared<std::vector<std::uint8_t>>(scene.crowd.rows);
            const auto write = [&scene, figures, scan, bytes](std::size_t shape, Slice slice) {
                scan(figures[shape], scene.table(slice), bytes->data());
                return bytes->data();
            };
            cross_check(scene, Leeway::accuracy_band, [&](std::size_t shape, Slice slice) {
                const std::uint8_t* const written = write(shape, slice);
                Rows found;
                for (std::uint32_t row = 0; row < slice.rows; ++row) {
                    if ((written[row / RowsPerByte] >> row % RowsPerByte & 1) != 0)
                        found.push_back(row);
                }
                return found;
            });
            return timed_scan(scene, write);
        });
    };
}

Workload prepare_textbook(const ScanScene& scene) {
    return with_figures(scene, [&](const auto& figures) {
        return timed_listing(scene, Leeway::accuracy_band,
                             [&scene, figures](std::size_t shape, Slice slice, auto rows) {
                                 return textbook::scan(figures[shape], scene.table(slice),
                                                       rows.data());
                             });
    });
}

[[maybe_unused]] bool has_avx2() {
    return std::ranges::count(available_backends(), Backend::avx2) != 0;
}

Workload prepare_read_only(const ScanScene& scene) {
    auto* read = read_only::portable;
#ifdef HITMASK_BENCH_AVX2
    if (has_avx2()) read = read_only::avx2;
#endif
    return timed_scan(scene, [&scene, read](std::size_t /*shape*/, Slice slice) {
        return read(scene.table(slice));
    });
}

// --- The library and the branching loop on the same structs.

template <class Row>
constexpr bool has_radius = requires(Row row) { row.radius; };

// The crowd as structs. Those without a radius are in two teams.
template <class Row>
class Components {
public:
    explicit Components(const Columns& crowd)
        : rows_(std::make_shared<std::vector<Row>>(crowd.rows)) {
        for (std::size_t i = 0; i < crowd.rows; ++i) {
            Row& row = (*rows_)[i];
            row.x = static_cast<decltype(Row::x)>(crowd.x[i]);
            row.y = static_cast<decltype(Row::y)>(crowd.y[i]);
            if constexpr (has_radius<Row>)
                row.radius = static_cast<decltype(Row::radius)>(crowd.radius[i]);
        }
        if constexpr (!has_radius<Row>) {
            scenes::Random random(3);
            for (Row& row : *rows_) row.layers = 1U << random.below(2);
        }
    }

    std::span<const Row> table(Slice slice) const {
        return {rows_->data() + slice.first, slice.rows};
    }

private:
    std::shared_ptr<std::vector<Row>> rows_;
};

template <class Row, class Number>
Column<float> as_floats(std::span<const Row> table, Number Row::* member) {
    if constexpr (std::is_same_v<Number, float>) {
        return column(table, member);
    } else {
        return converted(table, member);
    }
}

template <class Row>
Entities view_of(std::span<const Row> table) {
    if constexpr (has_radius<Row>) {
        return {as_floats(table, &Row::x), as_floats(table, &Row::y),
                as_floats(table, &Row::radius)};
    } else {
        return {as_floats(table, &Row::x), as_floats(table, &Row::y), uniform(ecs_radius)};
    }
}

// The view is made for each call, as a game would make it.
template <class Row>
Workload prepare_collect(const ScanScene& scene) {
    return timed_listing(scene, Leeway::none,
                         [shapes = scene.shapes.data(), all = Components<Row>(scene.crowd)](
                             std::size_t shape, Slice slice, auto rows) {
                             return collect(shapes[shape], view_of(all.table(slice)), rows).count;
                         });
}

// The compiler knows nothing of this view's layout, as when a game stores it.
Workload prepare_stored(const ScanScene& scene) {
    return timed_listing(scene, Leeway::none,
                         [shapes = scene.shapes.data(), all = Components<Transform32>(scene.crowd)](
                             std::size_t shape, Slice slice, auto rows) {
                             Entities view = view_of(all.table(slice));
                             benchmark::DoNotOptimize(view);
                             return collect(shapes[shape], view, rows).count;
                         });
}

template <class Row>
Workload prepare_loop(const ScanScene& scene) {
    return with_figures(scene, [&](const auto& figures) {
        return timed_listing(scene, Leeway::accuracy_band,
                             [figures, all = Components<Row>(scene.crowd)](std::size_t shape,
                                                                           Slice slice, auto rows) {
                                 return textbook::scan(figures[shape], all.table(slice).data(),
                                                       slice.rows, rows.data());
                             });
    });
}

Workload prepare_layers(const ScanScene& scene) {
    using Row = Transform32;
    const auto of_teams = [shapes = scene.shapes.data(),
                           all = Components<Row>(scene.crowd)](std::uint32_t teams) {
        return [=](std::size_t shape, Slice slice, std::span<std::uint32_t> rows) {
            const std::span<const Row> table = all.table(slice);
            return collect(shapes[shape],
                           {.x = column(table, &Row::x),
                            .y = column(table, &Row::y),
                            .radius = uniform(ecs_radius),
                            .layers = column(table, &Row::layers)},
                           rows, {.any_of = teams})
                .count;
        };
    };
    // Checked with both teams, and timed with one.
    timed_listing(scene, Leeway::none, of_teams(3));
    return timed_counting_scan(
        scene, [list = of_teams(1), rows = Rows(scene.crowd.rows)](
                   std::size_t shape, Slice slice) mutable { return list(shape, slice, rows); });
}

template <class Rebuild>
Workload timed_rebuild(const ScanScene& scene, Rebuild rebuild) {
    const auto index = std::make_shared<Index>();
    require_ok(rebuild(*index));
    cross_check(scene, Leeway::none, [&](std::size_t shape, Slice slice) {
        Rows rows(index->size());
        rows.resize(collect(scene.shapes[shape], *index, rows).count);
        for (std::uint32_t& row : rows) row -= static_cast<std::uint32_t>(slice.first);
        std::erase_if(rows, [&](std::uint32_t row) { return row >= slice.rows; });
        return rows;
    });
    return {{.unit = "entity", .units_per_iteration = static_cast<double>(index->size())},
            [index, rebuild](Laps& laps) mutable {
                while (laps.next()) benchmark::DoNotOptimize(rebuild(*index));
            }};
}

// The views are made anew each time, as a game's would be.
Workload prepare_rebuild_tables(const ScanScene& scene) {
    return timed_rebuild(scene, [&scene, all = Components<Transform32>(scene.crowd),
                                 tables = std::vector<Entities>()](Index& index) mutable {
        tables.clear();
        for (const Slice slice : scene.slices) tables.push_back(view_of(all.table(slice)));
        return index.rebuild_tables(tables);
    });
}

Workload prepare_rebuild_joined(const ScanScene& scene) {
    return timed_rebuild(
        scene, [joined = to_entities(scene.crowd)](Index& index) { return index.rebuild(joined); });
}

// --- The cases.

// The cases that differ only in their method, and so share one scene.
class Scans {
public:
    Scans(Suite& suite, Family family, Kind kind, std::size_t rows, double rate)
        : suite_(suite),
          name_(case_name(name(family), name(kind), rows == mixed_rows ? "mixed" : case_name(rows),
                          case_name(rate) + '%')),
          scene_([=] { return ScanScene(kind, rows, rate, family); }) {}

    void add(const std::string& method, const ScanMethod& prepare) const {
        suite_.add(case_name(name_, method),
                   [scene = scene_, prepare] { return prepare(scene()); });
    }

    void compare(const std::string& ours, const std::string& rival) const {
        suite_.compare(within(name_, ours, {rival}));
    }

    // The library's `overlap` on three arrays is named for its backend.
    void add_backend(Backend backend) const {
        add(name(backend),
            [backend](const ScanScene& scene) { return prepare_backend(scene, backend); });
        if (backend != active_backend()) compare(name(active_backend()), name(backend));
    }

    void add_baseline(const char* method, const ScanMethod& prepare) const {
        add(method, prepare);
        compare(name(active_backend()), method);
    }

    void add_variation(const char* method, const ScanMethod& prepare) const {
        add(method, prepare);
        compare(method, name(active_backend()));
    }

    template <class Row>
    void add_struct(const std::string& layout) const {
        add("collect_" + layout, prepare_collect<Row>);
        add("loop_" + layout, prepare_loop<Row>);
        compare("collect_" + layout, "loop_" + layout);
    }

private:
    Suite& suite_;
    std::string name_;
    Lazy<ScanScene> scene_;
};

void add_baselines(const Scans& scans) {
#ifdef HITMASK_BENCH_AVX2
    if (has_avx2()) {
        scans.add_baseline(
            "plain_avx2", byte_method<8>([](const auto&... given) { plain_avx2::scan(given...); }));
    }
#endif
#ifdef HITMASK_BENCH_AUTOVEC
    scans.add_baseline("autovec",
                       byte_method<1>([](const auto&... given) { autovec::scan(given...); }));
#endif
    scans.add_baseline("textbook", prepare_textbook);
}

void add_variations(const Scans& scans) {
    scans.add_variation("points", with_radius({}));
    scans.add_variation("uniform_radius", with_radius(uniform(0.65f)));
    for (const FloatStruct& layout : float_structs) {
        scans.add_variation(layout.name, [layout](const ScanScene& scene) {
            return prepare_layout(scene, layout);
        });
    }
    scans.add_variation("filter_skip_row", with_filter({.skip_row = 5}));
    scans.add_variation("filter_exclude", with_filter({}, Exclude::already_hit));
    scans.add_variation("filter_layers", with_filter({.any_of = 1}));
    scans.add_variation("filter_z", with_filter({.z_min = 3.0f, .z_max = 9.0f}));
    scans.add_variation("collect", prepare_collect_on_arrays);
    scans.add_variation("nearest_5", prepare_nearest_five);
}

void add_arrays(Suite& suite, Kind kind, std::size_t rows, double rate) {
    const Scans scans(suite, Family::scan, kind, rows, rate);
    scans.add_backend(active_backend());
    if (rate == sparse) scans.add_baseline("read_only", prepare_read_only);
    if (std::ranges::count(main_kinds, kind) == 0) return;
    add_baselines(scans);

    if (rows != main_rows || (rate != sparse && rate != dense)) return;
    for (const Backend backend : available_backends()) {
        if (backend != active_backend()) scans.add_backend(backend);
    }
    scans.add_variation("dead_rows", prepare_dead_rows);
    if (kind == Kind::sector) add_variations(scans);
}

void add_transforms(Suite& suite, Kind kind, std::size_t rows, double rate) {
    const Scans scans(suite, Family::ecs, kind, rows, rate);
    scans.add_struct<Transform32>("32");
    scans.add_struct<Transform40>("40");
    scans.add_struct<Transform64>("64");
    scans.add("collect_32_stored", prepare_stored);
    scans.compare("collect_32_stored", "loop_32");
    scans.add("collect_32_layers", prepare_layers);
    scans.compare("collect_32_layers", "collect_32");
    if (kind == Kind::sector) {
        scans.add_struct<Doubles>("doubles");
        scans.add_struct<Integers>("integers");
        scans.add_struct<Matrix64>("apart");
    }
    if (kind == Kind::circle && rows == mixed_rows && rate == sparse) {
        scans.add("rebuild_tables", prepare_rebuild_tables);
        scans.add("rebuild_joined", prepare_rebuild_joined);
        scans.compare("rebuild_tables", "rebuild_joined");
    }
}

void add_units(Suite& suite, std::size_t rows, double rate) {
    const Scans scans(suite, Family::structs, Kind::sector, rows, rate);
    scans.add_struct<Unit<float>>("floats");
    scans.add_struct<Unit<double>>("doubles");
    scans.add_struct<Unit<std::int32_t>>("integers");
}

void add_beams(Suite& suite) {
    constexpr double rate = 0.5;
    const std::string backend = name(active_backend());
    for (const std::size_t rows : {std::size_t{128}, std::size_t{1024}, main_rows})
        Scans(suite, Family::beam, Kind::rect, rows, rate).add_struct<Transform32>("32");
    for (const Kind kind : {Kind::rect, Kind::capsule}) {
        Scans(suite, Family::beam, kind, main_rows, rate).add_backend(active_backend());
        suite.compare({case_name("beam", name(kind), main_rows, "0.5%", backend),
                       {case_name("scan/rect", main_rows, "0.5%", backend)}});
    }
}

}  // namespace

void add_scan_cases(Suite& suite) {
    for (const double rate : {sparse, dense}) {
        for (const std::size_t rows : {20U, 128U, 1024U}) add_units(suite, rows, rate);
        for (const Kind kind : main_kinds) {
            for (const std::size_t rows : {20U, 48U, 128U, 1024U, 16'384U})
                add_transforms(suite, kind, rows, rate);
            add_transforms(suite, kind, mixed_rows, rate);
        }
    }
    for (const Kind kind : main_kinds) {
        for (const std::size_t rows : {16U, 128U, 1024U, 131'072U, 1'000'000U})
            add_arrays(suite, kind, rows, sparse);
        for (const std::size_t rows : {16U, 128U}) add_arrays(suite, kind, rows, dense);
        for (const double rate :
             {0.01, sparse, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, dense, 25.0, 50.0, 100.0})
            add_arrays(suite, kind, main_rows, rate);
    }
    add_arrays(suite, Kind::sector, 1'000'000, dense);
    for (const Kind kind : other_kinds) {
        for (const double rate : {sparse, dense}) add_arrays(suite, kind, main_rows, rate);
    }
    add_beams(suite);
}

}  // namespace hitmask::bench
