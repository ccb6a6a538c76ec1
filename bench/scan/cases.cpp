#include "scan/cases.hpp"

#include "harness/backends.hpp"
#include "harness/names.hpp"
#include "scan/method.hpp"

#include <map>

namespace hitmask::bench {
namespace {

Methods operator+(Methods first, const Methods& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

template <class Range>
auto each(const Range& values) {
    return std::vector(values.begin(), values.end());
}

// Cases that differ only in their method share one scene.
class Matrix {
public:
    Matrix(Cases& cases, Family family) : cases_(cases), family_(family) {}

    void add(const std::vector<Kind>& kinds, const std::vector<std::size_t>& sizes,
             const std::vector<double>& rates, const Methods& methods) {
        for (const Kind kind : kinds) {
            for (const std::size_t rows : sizes) {
                for (const double rate : rates) add_scene(kind, rows, rate, methods);
            }
        }
    }

private:
    void add_scene(Kind kind, std::size_t rows, double rate, const Methods& methods) {
        const auto make = [=, family = family_] { return ScanScene(kind, rows, rate, family); };
        const Lazy<ScanScene>& scene =
            scenes_.try_emplace(scan_name(name(kind), rows, rate, ""), make).first->second;
        for (const ScanMethod& method : methods) {
            const Case timed = {scan_name(name(kind), rows, rate, method.name, name(family_)),
                                [scene, method] { return method.prepare(scene()); }};
            if (method.is_on_default_backend) {
                add_with_twin(cases_, timed);
            } else {
                cases_.push_back(timed);
            }
        }
    }

    Cases& cases_;
    Family family_;
    std::map<std::string, Lazy<ScanScene>> scenes_;
};

}  // namespace

void add_scan_cases(Cases& cases, Mode mode) {
    const Methods backends = backend_methods();
    const Methods best(backends.begin(), backends.begin() + (runner_up() ? 2 : 1));
    const Methods limit = {read_only_method()};
    const Methods rivals = best + baseline_methods();

    Matrix matrix(cases, Family::scan);
    Matrix ecs(cases, Family::ecs);
    Matrix beams(cases, Family::beam);
    ecs.add({Kind::circle}, {mixed_rows}, {sparse}, rebuild_methods());
    beams.add({Kind::rect, Kind::capsule}, {main_rows}, {beam_rate}, best);
    if (mode == Mode::smoke) {
        matrix.add(each(main_kinds), {tiny_rows, ecs_chunk_rows}, {dense}, rivals + limit);
        matrix.add(each(main_kinds), {1024}, {sparse, 100}, rivals + limit);
        matrix.add(each(all_kinds), {1024}, {dense}, backends);
        matrix.add({Kind::sector}, {1024}, {dense}, layout_methods() + query_methods());
        ecs.add(each(main_kinds), {20}, {dense}, transform_methods() + odd_struct_methods());
        return;
    }

    matrix.add(each(main_kinds), each(scan_sizes), {sparse}, rivals + limit);
    matrix.add(each(main_kinds), {main_rows}, each(swept_rates), rivals);
    matrix.add(each(main_kinds), {tiny_rows, ecs_chunk_rows}, {dense}, rivals);
    matrix.add(each(all_kinds), {main_rows}, {sparse}, backends + limit);
    matrix.add(each(all_kinds), {main_rows}, {dense}, backends);
    matrix.add(each(main_kinds), {main_rows}, {sparse, dense}, layout_methods());
    matrix.add({Kind::sector}, {main_rows}, {sparse, dense}, query_methods());
    ecs.add(each(main_kinds), each(ecs_sizes), {sparse, dense}, transform_methods());
    ecs.add({Kind::sector}, each(ecs_sizes), {sparse, dense}, odd_struct_methods());
    beams.add({Kind::rect}, {main_rows}, {beam_rate}, baseline_methods());
    beams.add({Kind::rect}, {ecs_chunk_rows, 1024, main_rows}, {beam_rate}, transform_methods());
    matrix.add({Kind::polygon}, {main_rows}, {sparse, dense}, layout_methods());
    if (mode == Mode::standard) return;

    matrix.add(each(all_kinds), each(scan_sizes), {sparse, dense}, backends + limit);
    matrix.add(each(main_kinds), each(scan_sizes), {sparse, dense}, rivals + layout_methods());
    matrix.add(each(other_kinds), {main_rows}, each(swept_rates), best);
    matrix.add(each(main_kinds), {ecs_chunk_rows, main_rows}, {sparse, dense}, query_methods());
}

}  // namespace hitmask::bench
