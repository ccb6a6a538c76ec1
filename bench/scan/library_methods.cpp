#include "harness/backends.hpp"
#include "scan/method.hpp"

#include <hitmask/backend.hpp>
#include <hitmask/mask.hpp>
#include <hitmask/query.hpp>

#include <array>
#include <limits>
#include <memory>
#include <optional>

namespace hitmask::bench {
namespace {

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

// A struct of floats that starts with x. Without a `radius_at`, radii stay in their own array.
struct Layout {
    const char* name;
    std::size_t floats;
    std::size_t y_at;
    std::optional<std::size_t> radius_at;
};

constexpr std::array<Layout, 6> layouts = {{
    {"struct_xy", 2, 1, std::nullopt},
    {"struct_xyz", 3, 1, std::nullopt},
    {"struct_xyz_as_xz", 3, 2, std::nullopt},
    {"struct_xyzw", 4, 1, std::nullopt},
    {"struct_xyr", 3, 1, 2},
    {"struct_40_bytes", 10, 1, 7},
}};

Workload prepare_layout(const ScanScene& scene, const Layout& layout) {
    const Columns& crowd = scene.crowd;
    const auto structs = std::make_shared<std::vector<float>>(crowd.rows * layout.floats);
    for (std::size_t row = 0; row < crowd.rows; ++row) {
        float* members = &(*structs)[row * layout.floats];
        members[0] = crowd.x[row];
        members[layout.y_at] = crowd.y[row];
        if (layout.radius_at) members[*layout.radius_at] = crowd.radius[row];
    }
    Overlap scan(scene, [&scene, layout, structs](Slice slice) {
        const auto member = [&](std::size_t at) {
            return strided(&(*structs)[slice.first * layout.floats + at], slice.rows,
                           layout.floats * sizeof(float));
        };
        Entities view = to_entities(scene.table(slice));
        view.x = member(0);
        view.y = member(layout.y_at);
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

ScanMethod with_radius(const char* name, Column<float> radius) {
    return {name, [radius](const ScanScene& scene) {
                return prepare_radius(scene, [radius](Slice) { return radius; });
            }};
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

ScanMethod with_filter(const char* name, const Filter& conditions,
                       Exclude exclude = Exclude::nobody) {
    return {name, [conditions, exclude](const ScanScene& scene) {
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
            }};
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

Methods on_default_backend(Methods methods) {
    for (ScanMethod& method : methods) method.is_on_default_backend = true;
    return methods;
}

}  // namespace

Methods backend_methods() {
    Methods methods;
    for (const Backend backend : available_backends()) {
        methods.push_back({name(backend), [backend](const ScanScene& scene) {
                               return prepare_backend(scene, backend);
                           }});
    }
    return methods;
}

Methods layout_methods() {
    Methods methods = {with_radius("points", {}),
                       with_radius("uniform_radius", uniform(0.65f)),
                       {"dead_rows", prepare_dead_rows}};
    for (const Layout& layout : layouts) {
        methods.push_back({layout.name, [layout](const ScanScene& scene) {
                               return prepare_layout(scene, layout);
                           }});
    }
    return on_default_backend(methods);
}

Methods query_methods() {
    return on_default_backend({
        with_filter("filter_unused", {}),
        with_filter("filter_layers", {.any_of = 1}),
        with_filter("filter_z", {.z_min = 3.0f, .z_max = 9.0f}),
        with_filter("filter_exclude", {}, Exclude::already_hit),
        with_filter("filter_centers_only", {.centers_only = true}),
        with_filter("filter_skip_row", {.skip_row = 5}),
        with_filter("filter_all", {.any_of = 1, .z_min = 3.0f, .z_max = 9.0f, .skip_row = 5},
                    Exclude::already_hit),
        {"collect", prepare_collect_on_arrays},
        {"nearest_5", prepare_nearest_five},
    });
}

}  // namespace hitmask::bench
