#include "casts/agreement.hpp"
#include "casts/to_figure.hpp"
#include "harness/names.hpp"
#include "scan/cases.hpp"

namespace hitmask::bench {
namespace {

std::vector<Cast> varied_casts(Kind kind) {
    scenes::Random random(5);
    std::vector<Cast> casts(1024);
    for (Cast& cast : casts) {
        cast = random_cast(kind, random.between(5, 15), random);
        cast.origin = random.in_disc({}, 1000);
        require_ok(to_shape(cast).status());
    }
    return casts;
}

template <class Build>
Case build_case(Kind kind, const char* method, Build build) {
    return {case_name("build", name(kind), method), [kind, build] {
                const std::vector<Cast> casts = varied_casts(kind);
                return Workload{
                    {.unit = "shape", .units_per_iteration = static_cast<double>(casts.size())},
                    [casts, build](Laps& laps) {
                        while (laps.next()) {
                            for (const Cast& cast : casts) {
                                auto shape = build(cast);
                                benchmark::DoNotOptimize(&shape);
                            }
                        }
                    }};
            }};
}

}  // namespace

void add_build_cases(Cases& cases) {
    // The two sides of the target are called directly, without the switch in `to_shape`.
    cases.push_back(
        build_case(Kind::sector, "libm", [](const Cast& cast) { return to_fan(cast); }));
    cases.push_back(build_case(Kind::sector, "hitmask", [](const Cast& cast) {
        return sector(cast.origin, cast.facing, degrees(cast.opening), cast.range);
    }));

    for (const Kind kind : all_kinds) {
        if (kind != Kind::sector) cases.push_back(build_case(kind, "hitmask", to_shape));
    }
    for (const Kind kind : {Kind::sector, Kind::polygon}) {
        const Shape authored = to_shape({.kind = kind, .range = 10, .opening = 90});
        cases.push_back(build_case(kind, "placed", [authored](const Cast& cast) {
            return placed(authored, cast.origin, cast.facing);
        }));
    }
}

}  // namespace hitmask::bench
