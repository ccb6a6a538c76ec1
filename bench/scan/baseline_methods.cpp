#include "baselines/baselines.hpp"
#include "harness/backends.hpp"
#include "scan/method.hpp"

namespace hitmask::bench {
namespace {

// For a baseline that writes `RowsPerByte` rows to each byte, which is what is cheapest for it.
template <std::uint32_t RowsPerByte, class Scan>
ScanMethod byte_method(const char* name, Scan scan) {
    return {
        name, [scan](const ScanScene& scene) {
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
        }};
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

Workload prepare_read_only(const ScanScene& scene) {
    auto* read = read_only::portable;
#ifdef HITMASK_BENCH_AVX2
    if (is_available(Backend::avx2)) read = read_only::avx2;
#endif
    return timed_scan(scene, [&scene, read](std::size_t /*shape*/, Slice slice) {
        return read(scene.table(slice));
    });
}

}  // namespace

ScanMethod read_only_method() { return {"read_only", prepare_read_only}; }

Methods baseline_methods() {
    Methods methods;
#ifdef HITMASK_BENCH_AVX2
    if (is_available(Backend::avx2)) {
        methods.push_back(
            byte_method<8>("plain_avx2", [](const auto&... given) { plain_avx2::scan(given...); }));
    }
#endif
#ifdef HITMASK_BENCH_AUTOVEC
    methods.push_back(
        byte_method<1>("autovec", [](const auto&... given) { autovec::scan(given...); }));
#endif
    methods.push_back({"textbook", prepare_textbook});
    return methods;
}

}  // namespace hitmask::bench
