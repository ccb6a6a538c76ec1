#include "tick/large_casts.hpp"

#include "casts/agreement.hpp"
#include "harness/names.hpp"
#include "scenes/worlds.hpp"

#include <hitmask/hitmask.hpp>

#include <string_view>

namespace hitmask::bench {
namespace {

// An even crowd, about half of which passes each filter.
class Teams {
public:
    explicit Teams(std::size_t rows)
        : crowd_(generate(scenes::World::uniform, rows)),
          mask_(mask_words(rows)),
          excluded_(mask_words(rows)),
          rows_(rows) {
        scenes::Random random(6);
        for (std::size_t row = 0; row < rows; ++row) {
            layers_.push_back(1U << random.below(2));
            crowd_.z.push_back(random.between(-1, 1));
        }
        for (std::uint64_t& word : excluded_) word = random.bits();
        entities_ = crowd_.entities();
        entities_.layers = layers_;
        require_ok(index_.rebuild(entities_));
    }

    std::size_t run(std::string_view query, bool is_indexed) {
        return is_indexed ? run_on(query, index_) : run_on(query, entities_);
    }

private:
    template <class Source>
    std::size_t run_on(std::string_view query, const Source& source) {
        const Shape everywhere = circle({}, 1e4f);
        if (query == "overlap") return overlap(everywhere, source, mask_).total;
        if (query == "nearest_of_none")
            return nearest(source, {50, 50}, std::span(rows_).first(1), {.any_of = 4}).total;
        Filter filter;
        if (query == "layers") filter.any_of = 1;
        if (query == "z") filter.z_min = 0;
        if (query == "exclude") filter.exclude = excluded_;
        if (query == "skip_row") filter.skip_row = 7;
        return collect(everywhere, source, rows_, filter).total;
    }

    scenes::Scene crowd_;
    std::vector<std::uint32_t> layers_;
    std::vector<std::uint64_t> mask_, excluded_;
    std::vector<std::uint32_t> rows_;
    Entities entities_;
    Index index_;
};

}  // namespace

void add_large_cast_cases(Cases& cases, Mode mode) {
    const std::size_t rows = mode == Mode::smoke ? tick_sizes.front() : main_tick_rows;
    const Lazy<std::shared_ptr<Teams>> teams([rows] { return std::make_shared<Teams>(rows); });
    for (const char* query : large_queries) {
        for (const bool is_indexed : {true, false}) {
            const auto prepare = [=]() -> Workload {
                if (teams()->run(query, true) != teams()->run(query, false))
                    throw std::runtime_error(
                        "the index and the scan find different numbers of hits");
                return {{}, [=](Laps& laps) {
                            while (laps.next())
                                benchmark::DoNotOptimize(teams()->run(query, is_indexed));
                        }};
            };
            cases.push_back({case_name("large", query, is_indexed ? "index" : "scan"), prepare});
        }
    }
}

}  // namespace hitmask::bench
