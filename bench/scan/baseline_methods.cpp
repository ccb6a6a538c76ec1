#include "baselines/baselines.hpp"
#include "casts/to_figure.hpp"
#include "harness/backends.hpp"
#include "scan/method.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace hitmask::bench {
namespace {

// Each baseline writes what is cheapest for it, and `rows` reads that back for the cross-check.

struct PlainAvx2 {
    using Element = std::uint8_t;

    template <class Figure>
    static std::size_t scan(const Figure& shape, const Columns& table, Element* bits) {
        plain_avx2::scan(shape, table, bits);
        return table.rows / 8;
    }

    [[maybe_unused]] static Rows rows(std::span<const Element> bits) {
        Rows found;
        for (std::uint32_t group = 0; group < bits.size(); ++group) {
            for (unsigned left = bits[group]; left != 0; left &= left - 1) {
                found.push_back(8 * group + static_cast<std::uint32_t>(std::countr_zero(left)));
            }
        }
        return found;
    }
};

struct Autovec {
    using Element = std::uint8_t;

    template <class Figure>
    static std::size_t scan(const Figure& shape, const Columns& table, Element* hit) {
        autovec::scan(shape, table, hit);
        return table.rows;
    }

    [[maybe_unused]] static Rows rows(std::span<const Element> hit) {
        Rows found;
        for (std::uint32_t row = 0; row < hit.size(); ++row) {
            if (hit[row] != 0) found.push_back(row);
        }
        return found;
    }
};

struct Textbook {
    using Element = std::uint32_t;

    template <class Figure>
    static std::size_t scan(const Figure& shape, const Columns& table, Element* found) {
        return textbook::scan(shape, table, found);
    }

    static Rows rows(std::span<const Element> found) { return {found.begin(), found.end()}; }
};

template <class Baseline, class Figure>
Workload prepare_figures(const ScanScene& scene, Figure (*build)(const Cast&)) {
    std::vector<Figure> figures(scene.casts.size());
    std::ranges::transform(scene.casts, figures.begin(), build);
    auto scan = [&scene, figures, output = std::vector<typename Baseline::Element>(scene.rows)](
                    std::size_t shape, std::size_t first) mutable {
        return std::span(output).first(
            Baseline::scan(figures[shape], scene.table(first), output.data()));
    };
    cross_check(scene, Leeway::accuracy_band, [&](std::size_t shape, std::size_t first) {
        return Baseline::rows(scan(shape, first));
    });
    return timed_scan(scene, [scan](std::size_t shape, std::size_t first) mutable {
        return scan(shape, first).size();
    });
}

template <class Baseline>
Workload prepare(const ScanScene& scene) {
    switch (scene.casts.front().kind) {
        case Kind::circle: return prepare_figures<Baseline>(scene, to_disc);
        case Kind::rect: return prepare_figures<Baseline>(scene, to_slab);
        case Kind::sector: return prepare_figures<Baseline>(scene, to_fan);
        default: throw std::logic_error("this shape has no baseline");
    }
}

Workload prepare_read_only(const ScanScene& scene) {
    auto* read = read_only::portable;
#ifdef HITMASK_BENCH_AVX2
    if (is_available(Backend::avx2)) read = read_only::avx2;
#endif
    return timed_scan(scene, [&scene, read](std::size_t /*shape*/, std::size_t first) {
        return read(scene.table(first));
    });
}

}  // namespace

ScanMethod read_only_method() { return {"read_only", prepare_read_only}; }

std::vector<ScanMethod> baseline_methods() {
    std::vector<ScanMethod> methods;
#ifdef HITMASK_BENCH_AVX2
    if (is_available(Backend::avx2)) methods.push_back({"plain_avx2", prepare<PlainAvx2>});
#endif
#ifdef HITMASK_BENCH_AUTOVEC
    methods.push_back({"autovec", prepare<Autovec>});
#endif
    methods.push_back({"textbook", prepare<Textbook>});
    return methods;
}

}  // namespace hitmask::bench
