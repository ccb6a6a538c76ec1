// A server's tick: every entity has moved, and each cast is placed and has its hits listed.
#include "cases.hpp"
#include "peers/peers.hpp"
#include "threads.hpp"
#include "tick_world.hpp"

#include <hitmask/hitmask.hpp>

#include <algorithm>
#include <chrono>
#include <map>

namespace hitmask::bench {
namespace {

// --- The library's ways to answer a tick.

std::size_t checked_count(const Result& result) {
    if (!result.ok()) require_ok(result.status);
    return result.count;
}

Column<float> coordinates(std::span<const Cast> casts, Vec2 Cast::* vector, float Vec2::* axis) {
    return strided(&(casts.front().*vector.*axis), casts.size(), sizeof(Cast));
}

class Scanned : public TickMethod {
public:
    explicit Scanned(const TickWorld& world)
        : entities_(to_entities(world.columns())), skills_(world.skills()) {}

    std::span<const Cast> begin(std::span<const Cast> casts,
                                const ParallelFor& /*threads*/) override {
        return casts;
    }

    std::size_t hit(const Cast& cast, std::span<std::uint32_t> rows) const override {
        return checked_count(collect(shape_of(cast), entities_, rows));
    }

protected:
    [[nodiscard]] const Entities& entities() const { return entities_; }
    [[nodiscard]] std::span<const Shape> skills() const { return skills_; }
    [[nodiscard]] Shape shape_of(const Cast& cast) const {
        return placed(skills_[cast.skill], cast.origin, cast.facing);
    }

private:
    Entities entities_;
    std::span<const Shape> skills_;
};

class Indexed : public Scanned {
public:
    using Scanned::Scanned;

    std::span<const Cast> begin(std::span<const Cast> casts, const ParallelFor& threads) override {
        require_ok(index_.rebuild_parallel(entities(), threads));
        return casts;
    }

    std::size_t hit(const Cast& cast, std::span<std::uint32_t> rows) const override {
        return checked_count(collect(shape_of(cast), index_, rows));
    }

protected:
    [[nodiscard]] const Index& index() const { return index_; }

private:
    Index index_;
};

class Ordered final : public Indexed {
public:
    using Indexed::Indexed;

    std::span<const Cast> begin(std::span<const Cast> casts, const ParallelFor& threads) override {
        Indexed::begin(casts, threads);
        order_.resize(casts.size());
        arranged_.resize(casts.size());
        require_ok(cast_order(index(), coordinates(casts, &Cast::origin, &Vec2::x),
                              coordinates(casts, &Cast::origin, &Vec2::y), order_)
                       .status);
        for (std::size_t i = 0; i < casts.size(); ++i) arranged_[i] = casts[order_[i]];
        return arranged_;
    }

private:
    std::vector<std::uint32_t> order_;
    std::vector<Cast> arranged_;
};

// A skill that strikes only its nearest few.
constexpr std::uint32_t most_targets = 5;

class IndexedNearest final : public Indexed {
public:
    using Indexed::Indexed;

    std::size_t hit(const Cast& cast, std::span<std::uint32_t> rows) const override {
        return checked_count(
            nearest(shape_of(cast), index(), cast.origin, rows.first(most_targets)));
    }
};

template <bool HasLimit>
class AllAtOnce final : public Scanned {
public:
    using Scanned::Scanned;

    std::span<const Cast> begin(std::span<const Cast> casts, const ParallelFor& threads) override {
        first_ = casts.data();
        const Casts table = {.skills = skills(),
                             .skill = column(casts, &Cast::skill),
                             .x = coordinates(casts, &Cast::origin, &Vec2::x),
                             .y = coordinates(casts, &Cast::origin, &Vec2::y),
                             .facing_x = coordinates(casts, &Cast::facing, &Vec2::x),
                             .facing_y = coordinates(casts, &Cast::facing, &Vec2::y),
                             .most = HasLimit ? uniform(most_targets) : Column<std::uint32_t>()};
        require_ok(collect_all(table, entities(), lists_, {}, threads).status);
        return {};
    }

    std::size_t hit(const Cast& cast, std::span<std::uint32_t> rows) const override {
        const std::span<const std::uint32_t> list =
            lists_[static_cast<std::size_t>(&cast - first_)];
        std::ranges::copy(list, rows.begin());
        return list.size();
    }

private:
    const Cast* first_ = nullptr;
    HitLists lists_;
};

template <class Method>
std::vector<Variant> only_variant(const TickWorld& world) {
    return {{"", [&world] { return std::make_unique<Method>(world); }}};
}

// --- Each method is tuned for its world.

// A method in a world, with a clock of its own.
struct Contender {
    // Moves the entities on, and returns the casts of the new tick.
    std::span<const Cast> next_tick() {
        world->move_to(++tick);
        return world->casts(tick);
    }

    TickWorld* world = nullptr;
    std::unique_ptr<TickMethod> method;
    std::string settings;
    std::size_t tick = 0;
    double seconds_per_tick = 0;  // Projected from a rebuild and a sample of the casts.
};

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

double project_tick(Contender& contender) {
    constexpr double sample_seconds = 0.01;
    constexpr std::size_t casts_between_looks = 16;

    std::span<const Cast> casts = contender.next_tick();
    std::vector<std::uint32_t> rows = hit_buffer(contender.world->columns());
    const Clock::time_point rebuild_start = Clock::now();
    casts = contender.method->begin(casts, {});
    const double rebuild_seconds = seconds_since(rebuild_start);
    if (casts.empty()) return rebuild_seconds;

    const Clock::time_point start = Clock::now();
    std::size_t done = 0;
    for (const Cast& cast : casts) {
        benchmark::DoNotOptimize(contender.method->hit(cast, rows));
        if (++done % casts_between_looks == 0 && seconds_since(start) > sample_seconds) break;
    }
    return rebuild_seconds +
           seconds_since(start) * static_cast<double>(casts.size()) / static_cast<double>(done);
}

// Finds the settings with which a method is fastest in a world.
Contender fastest_variant(TickWorld& world, const std::vector<Variant>& variants) {
    std::vector<Contender> field;
    for (const Variant& variant : variants) {
        Contender& contender =
            field.emplace_back(Contender{&world, variant.make(), variant.settings});
        while (contender.tick < variant.settling_ticks) {
            contender.method->begin(contender.next_tick(), {});
        }
        contender.seconds_per_tick = project_tick(contender);
    }

    // Each keeps its best time, since noise only adds. Those far behind drop out, and the rounds
    // take turns so that a noisy moment cannot decide.
    const auto by_time = &Contender::seconds_per_tick;
    for (const double leeway : {3.0, 1.5, 1.25, 1.15}) {
        const double best = std::ranges::min_element(field, {}, by_time)->seconds_per_tick;
        std::erase_if(field,
                      [&](const Contender& c) { return c.seconds_per_tick > leeway * best; });
        if (field.size() == 1) break;
        for (Contender& contender : field) {
            contender.seconds_per_tick =
                std::min(contender.seconds_per_tick, project_tick(contender));
        }
    }
    return std::move(*std::ranges::min_element(field, {}, by_time));
}

// --- A tick and its two halves, checked and ready to time.

constexpr double slowest_tick_seconds = 5;

// Against a slower tick, the cost of starting with cold caches is lost in the noise.
constexpr double warm_up_below_seconds = 0.1;

// Compares the first casts of a tick, and returns a note on their hits and on the settings.
std::string check_casts(Contender& contender, Threads threads, TickMethod& reference, Leeway leeway,
                        std::size_t most_casts) {
    std::span<const Cast> casts = contender.next_tick();
    casts = casts.first(std::min(casts.size(), most_casts));
    const Columns table = contender.world->columns();
    ThreadPool pool(threads);
    contender.method->begin(casts, pool.parallel_for());
    reference.begin(casts, {});

    Agreement agreement(table.rows, leeway);
    std::vector<std::uint32_t> expected = hit_buffer(table);
    std::vector<std::uint32_t> found = hit_buffer(table);
    std::size_t hits = 0;
    for (const Cast& cast : casts) {
        const std::size_t count = contender.method->hit(cast, found);
        agreement.require(cast, table, std::span(expected).first(reference.hit(cast, expected)),
                          std::span(found).first(count));
        hits += count;
    }
    return figure(static_cast<double>(hits) / static_cast<double>(casts.size())) + " hits a cast" +
           (contender.settings.empty() ? "" : "; " + contender.settings);
}

std::size_t play_tick(TickMethod& method, std::span<const Cast> casts, const ParallelFor& threads,
                      std::span<std::uint32_t> rows) {
    std::size_t hits = 0;
    for (const Cast& cast : method.begin(casts, threads)) hits += method.hit(cast, rows);
    return hits;
}

// A rebuild and all casts. Moving the entities is not timed.
Workload tick_workload(Contender& contender, Threads threads, TickMethod& reference,
                       Leeway leeway) {
    if (contender.seconds_per_tick > slowest_tick_seconds)
        throw Skipped("one tick would take about " + duration(1e9 * contender.seconds_per_tick));
    // Checking no more casts than this keeps a scan of a million rows to seconds.
    const std::string note = check_casts(contender, threads, reference, leeway, 10'000);
    return {{.unit = "tick", .note = note}, [&contender, threads](Laps& laps) {
                ThreadPool pool(threads);
                std::vector<std::uint32_t> rows = hit_buffer(contender.world->columns());
                const auto play = [&](std::span<const Cast> casts) {
                    benchmark::DoNotOptimize(
                        play_tick(*contender.method, casts, pool.parallel_for(), rows));
                };
                if (contender.seconds_per_tick < warm_up_below_seconds) play(contender.next_tick());
                while (laps.next()) {
                    laps.pause();
                    const std::span<const Cast> casts = contender.next_tick();
                    laps.resume();
                    play(casts);
                }
            }};
}

// A tick, and then scalar work that stands for the rest of a game. Its time follows the clock's
// frequency and nothing else.
Workload clock_workload(Contender& contender) {
    return {{.unit = "tick"}, [&contender](Laps& laps) {
                std::vector<std::uint32_t> rows = hit_buffer(contender.world->columns());
                while (laps.next()) {
                    std::uint64_t state =
                        play_tick(*contender.method, contender.next_tick(), {}, rows);
                    for (int step = 0; step < 100'000; ++step)
                        state = (state ^ state >> 29) * 0x9E37'79B9'7F4A'7C15;
                    benchmark::DoNotOptimize(state);
                }
            }};
}

// Casts alone, each with the building of its shape.
Workload cast_workload(Contender& contender, TickMethod& reference, Leeway leeway) {
    return {{.unit = "cast", .note = check_casts(contender, Threads::one, reference, leeway, 100)},
            [&contender](Laps& laps) {
                std::span<const Cast> casts = contender.next_tick();
                std::vector<std::uint32_t> rows = hit_buffer(contender.world->columns());
                contender.method->begin(casts, {});
                std::size_t tick = contender.tick;
                while (laps.next()) {
                    if (casts.empty()) casts = contender.world->casts(++tick);
                    benchmark::DoNotOptimize(contender.method->hit(casts.front(), rows));
                    casts = casts.subspan(1);
                }
            }};
}

enum class IndexColumns { discs, all };

Workload rebuild_workload(TickWorld& world, IndexColumns columns) {
    struct Job {
        std::vector<float> floats;  // The values of the further columns do not matter.
        std::vector<std::uint32_t> layers;
        Entities entities;
        Index index;
        std::size_t tick = 0;
    };
    const std::size_t rows = world.columns().rows;
    const auto job = std::make_shared<Job>();
    job->entities = to_entities(world.columns());
    if (columns == IndexColumns::all) {
        job->floats.assign(2 * rows, 1);
        job->layers.assign(rows, 1);
        job->entities.z = std::span(job->floats).first(rows);
        job->entities.height = std::span(job->floats).last(rows);
        job->entities.layers = job->layers;
    }
    require_ok(job->index.rebuild(job->entities));

    Facts facts = {.unit = "rebuild"};
    if (rows > 0) {
        facts.note = case_name(job->index.memory_bytes() / rows) + " bytes an entity";
    }
    return {facts, [&world, job](Laps& laps) {
                require_ok(job->index.rebuild(job->entities));
                while (laps.next()) {
                    laps.pause();
                    world.move_to(++job->tick);
                    laps.resume();
                    benchmark::DoNotOptimize(job->index.rebuild(job->entities));
                }
            }};
}

// --- The cases.

struct Entrant {
    std::string name;
    std::vector<Variant> (*variants)(const TickWorld&);
    Leeway leeway = Leeway::accuracy_band;
};

std::vector<Entrant> entrants() {
    return {
        {"collect_all", only_variant<AllAtOnce<false>>, Leeway::none},
        {"most", only_variant<AllAtOnce<true>>, Leeway::none},
        {"nearest", only_variant<IndexedNearest>, Leeway::none},
        {"index", only_variant<Indexed>, Leeway::none},
        {"index_ordered", only_variant<Ordered>, Leeway::none},
        {"scan", only_variant<Scanned>, Leeway::none},
        {"grid", grid_variants},
#ifdef HITMASK_BENCH_NANOFLANN
        {"nanoflann", nanoflann_variants},
#endif
#ifdef HITMASK_BENCH_BOOST
        {"boost_rtree", boost_rtree_variants},
#endif
#ifdef HITMASK_BENCH_BOX2D
        {"box2d", box2d_variants},
#endif
    };
}

// One world at one size. Its cases share the world and each method's tuning.
class Arena {
public:
    Arena(Suite& suite, std::string name, const Lazy<TickWorld>& world)
        : suite_(suite), name_(std::move(name)), world_(world) {
        for (const Entrant& entrant : entrants()) {
            const Lazy<Contender> tuned([world, variants = entrant.variants] {
                return fastest_variant(world(), variants(world()));
            });
            methods_.try_emplace(entrant.name, Method{tuned, entrant.leeway});
        }
    }

    // A peer that is not installed is left out.
    void add_ticks(const std::vector<std::string>& methods, Threads threads = Threads::one) const {
        const std::string scene = case_name(threads == Threads::one ? "tick" : "tick2", name_);
        for (const std::string& method : methods) {
            if (!methods_.contains(method)) continue;
            suite_.add(case_name(scene, method), [own = methods_.at(method),
                                                  reference = reference_for(method), threads] {
                return tick_workload(own.tuned(), threads, *reference().method, own.leeway);
            });
        }
        suite_.compare(within(scene, "collect_all", {"scan", "index"}));
        suite_.compare(within(scene, "collect_all", {"grid"}));
        suite_.compare(within(scene, "most", {"nearest"}));
        suite_.compare(within(scene, "collect_all", tick_trees()));
    }

    void add_tick_of_every_method() const {
        add_ticks({"collect_all", "index", "scan", "grid"});
        add_ticks(tick_trees());
    }

    void add_casts(const char* rival) const {
        for (const char* method : {"index", rival}) {
            suite_.add(case_name("cast", name_, method),
                       [own = methods_.at(method), reference = reference_for(method)] {
                           return cast_workload(own.tuned(), *reference().method, own.leeway);
                       });
        }
        suite_.compare(within(case_name("cast", name_), "index", {rival}));
    }

    // From the halves of the index's tick, the report finds where it beats the scan.
    void add_halves() const {
        const std::string scene = case_name("rebuild", name_);
        suite_.add(case_name(scene, "index"),
                   [world = world_] { return rebuild_workload(world(), IndexColumns::discs); });
        suite_.add(case_name(scene, "all_columns"),
                   [world = world_] { return rebuild_workload(world(), IndexColumns::all); });
        suite_.compare(within(scene, "all_columns", {"index"}));
        add_casts("scan");
    }

    void add_clock_cases(const char* method) const {
        const std::string scene = case_name("clock", name_, method);
        for (const Backend backend : available_backends()) {
            suite_.add(case_name(scene, name(backend)), [backend, own = methods_.at(method)] {
                return on_backend(backend, clock_workload(own.tuned()));
            });
        }
        suite_.compare(within(scene, "avx512", {"avx2"}));
    }

private:
    struct Method {
        Lazy<Contender> tuned;
        Leeway leeway;
    };

    // The index is checked against the scan, and everything else against the index. The two ways
    // with a limit are checked against each other.
    [[nodiscard]] Lazy<Contender> reference_for(const std::string& method) const {
        if (method == "most" || method == "nearest")
            return methods_.at(method == "most" ? "nearest" : "most").tuned;
        return methods_.at(method == "index" ? "scan" : "index").tuned;
    }

    Suite& suite_;
    std::string name_;
    Lazy<TickWorld> world_;
    std::map<std::string, Method> methods_;
};

using scenes::World;

Lazy<TickWorld> generated_world(World world, std::size_t rows, const Play& play = {}) {
    return Lazy<TickWorld>([=] { return TickWorld(generate(world, rows), play); });
}

// With fewer casts than one for ten entities. A way that is plainly the slower is left out.
void add_few_casts(Suite& suite, World world, std::size_t rows) {
    for (const std::size_t casts : {1U, 3U, 10U, 30U, 100U, 1000U}) {
        if (casts >= rows / 10) break;
        const Arena arena(suite, case_name(name(world), rows, casts),
                          generated_world(world, rows, {.casts = casts}));
        arena.add_ticks({"collect_all"});
        if (casts <= 100) arena.add_ticks({"scan"});
        if (casts >= 10) arena.add_ticks({"index"});
        if (casts >= 100 && rows == 100'000) arena.add_ticks({"grid"});
    }
}

void add_small_worlds(Suite& suite) {
    for (const std::size_t rows : {1000U, 10'000U}) {
        const Arena arena(suite, case_name("uniform", rows), generated_world(World::uniform, rows));
        arena.add_tick_of_every_method();
        arena.add_ticks({"most", "nearest"});
        arena.add_halves();
        add_few_casts(suite, World::uniform, rows);
        if (rows != 1000) continue;
        arena.add_clock_cases("scan");
        arena.add_clock_cases("index");
    }
    Arena(suite, "uniform/20000/20000", generated_world(World::uniform, 20'000, {.casts = 20'000}))
        .add_ticks({"collect_all", "index", "grid"});
}

void add_large_worlds(Suite& suite, World world) {
    const std::string large = case_name(name(world), 100'000);
    const std::string huge = case_name(name(world), 1'000'000);
    const Arena large_arena(suite, large, generated_world(world, 100'000));
    const Arena huge_arena(suite, huge, generated_world(world, 1'000'000));
    large_arena.add_tick_of_every_method();
    huge_arena.add_ticks({"collect_all", "index"});
    for (const Arena& arena : {large_arena, huge_arena}) {
        arena.add_ticks({"index_ordered"});
        arena.add_ticks({"collect_all"}, Threads::two);
        arena.add_halves();
    }
    add_few_casts(suite, world, 100'000);

    for (const char* method : {"collect_all", "index", "index_ordered"})
        suite.compare({case_name("tick", huge, method), {case_name("tick", large, method)}});
    for (const std::string& scene : {large, huge}) {
        suite.compare(
            {case_name("tick2", scene, "collect_all"), {case_name("tick", scene, "collect_all")}});
    }
}

void add_hard_worlds(Suite& suite) {
    const auto add = [&](const char* title, World world, const Play& play) {
        Arena(suite, case_name(title, 10'000), generated_world(world, 10'000, play))
            .add_tick_of_every_method();
    };
    for (const World world : {World::stray, World::bosses, World::tombstones})
        add(name(world), world, {});
    for (const World world : {World::line, World::point})
        add(name(world), world, {.motion = Motion::still});
    add("cover", World::uniform, {Volley::cover});
    add("beam", World::uniform, {Volley::beam});

    Arena(suite, "cover/100000", generated_world(World::uniform, 100'000, {Volley::cover}))
        .add_casts("scan");
    Arena(suite, "ring/100000", generated_world(World::uniform, 100'000, {Volley::ring}))
        .add_casts("scan");
}

void add_crowded_worlds(Suite& suite) {
    const auto add = [&](const char* title, const Crowding& crowding) {
        Arena(suite, case_name(title, crowding.rows),
              Lazy<TickWorld>([crowding] { return crowded_world(crowding); }))
            .add_casts("grid");
    };
    // A town has one unit to 2 square metres, and lies in 4 km of wild.
    const auto towns = [](std::size_t rows, std::uint32_t percent, std::uint32_t count) {
        const float area = 2 * static_cast<float>(rows * percent) / static_cast<float>(100 * count);
        return Crowding{
            rows, 4000, true, percent, count, std::sqrt(area / std::numbers::pi_v<float>), 60};
    };
    add("hub", towns(2000, 60, 1));
    add("hub", towns(10'000, 90, 1));
    add("hubs", towns(100'000, 90, 40));
    add("parked", {100'000, 1000, false, 60, 1, 0.5f, 10});
    add("floors", {100'000, 1000, false, 100, 100'000 / 30, 0.005f, 10});
}

}  // namespace

void add_tick_cases(Suite& suite, const UserFiles& files) {
    add_small_worlds(suite);
    add_large_worlds(suite, World::uniform);
    add_large_worlds(suite, World::clustered);
    add_hard_worlds(suite);
    add_crowded_worlds(suite);
    if (!files.scene) return;
    const Arena arena(suite, case_name("file", files.scene->size()),
                      Lazy<TickWorld>([&scene = *files.scene] { return TickWorld(scene, {}); }));
    arena.add_tick_of_every_method();
    arena.add_halves();
}

}  // namespace hitmask::bench
