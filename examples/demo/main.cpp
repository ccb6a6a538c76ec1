// Casts every shape into a crowd, draws the hits, and times three games. See docs/demo.md.
#include "gallery.hpp"
#include "options.hpp"
#include "picture.hpp"
#include "scenes/scene_file.hpp"
#include "scenes/worlds.hpp"
#include "siege.hpp"
#include "tick_report.hpp"

#include <hitmask/hitmask.hpp>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <limits>
#include <new>
#include <utility>

namespace demo {
namespace {

using hitmask::scenes::Scene;

void refuse_overwriting(const Options& options, const std::string& input, const std::string& kind) {
    if (std::error_code absent; std::filesystem::equivalent(input, options.svg_file, absent))
        throw UsageError("--svg would overwrite the " + kind + " file");
}

std::vector<hitmask::Segment> load_walls(const Options& options) {
    if (options.walls_file.empty()) return {};
    refuse_overwriting(options, options.walls_file, "walls");
    return hitmask::scenes::read_walls(options.walls_file);
}

Scene load_scene(const Options& options, std::span<const hitmask::Segment> walls) {
    if (!options.scene_file.empty()) {
        refuse_overwriting(options, options.scene_file, "scene");
        return hitmask::scenes::read_scene(options.scene_file);
    }
    Scene crowd = generate(options.world, options.entities);
    if (options.world != hitmask::scenes::World::uniform) return crowd;
    return spread_over(walls, std::move(crowd));
}

void write_file(const std::string& path, const std::string& content) {
    std::FILE* file = std::fopen(path.c_str(), "wb");
    const bool written = file != nullptr && std::fputs(content.c_str(), file) >= 0;
    if (file == nullptr || std::fclose(file) != 0 || !written) {
        const std::string cause = std::strerror(errno);
        throw std::runtime_error("cannot write " + path + ": " + cause +
                                 "; choose a path with --svg");
    }
}

// The best of several batches, each long enough for the clock to resolve.
double nanoseconds_a_cast(const hitmask::Shape& shape, const Scene& scene) {
    const hitmask::Entities entities = scene.entities();
    std::vector<std::uint64_t> mask(hitmask::mask_words(scene.size()));
    const std::size_t casts = 50'000 / (scene.size() + 100) + 1;
    double best = std::numeric_limits<double>::infinity();
    for (int batch = 0; batch < 10; ++batch) {
        const auto start = std::chrono::steady_clock::now();
        for (std::size_t cast = 0; cast < casts; ++cast) {
            static_cast<void>(hitmask::overlap(shape, entities, mask));
        }
        const std::chrono::duration<double, std::nano> took =
            std::chrono::steady_clock::now() - start;
        best = std::min(best, took.count() / static_cast<double>(casts));
    }
    return best;
}

void report_casts(const Scene& scene, const Gallery& gallery) {
    std::printf("One cast of each shape against every entity, without an index\n");
    std::printf("  %-14s %9s %12s %14s\n", "shape", "hits", "us a cast", "ns an entity");
    for (const Exhibit& exhibit : gallery.exhibits) {
        const double nanoseconds = nanoseconds_a_cast(exhibit.shape, scene);
        std::printf("  %-14s %9zu %12.2f %14.3f\n", exhibit.name, exhibit.hits, nanoseconds / 1000,
                    nanoseconds / static_cast<double>(scene.size()));
    }
}

void run(const Options& options) {
    hitmask::use_backend(options.backend);
    const std::vector<hitmask::Segment> walls = load_walls(options);
    const Scene scene = load_scene(options, walls);
    const Gallery gallery = cast_every_shape(scene);
    const Siege siege =
        lay_siege(scene, gallery, options.walls_file.empty() ? default_level(gallery) : walls);
    write_file(options.svg_file, draw_picture(scene, gallery, siege));

    std::printf("hitmask %s\n", hitmask::version());
    std::printf("  backend   %s\n", name(hitmask::active_backend()));
    std::printf("  scene     %s\n",
                options.scene_file.empty() ? name(options.world) : options.scene_file.c_str());
    std::printf("  entities  %zu%s\n", scene.size(),
                scene.radius.size() < scene.size() ? " (points: there is no radius column)" : "");
    std::printf("  walls     %zu\n", siege.walls.size());
    std::printf("  range     %g\n", gallery.range);
    std::printf("  picture   %s\n\n", options.svg_file.c_str());
    if (scene.size() == 0) {
        std::printf("The scene is empty, so there is nothing to hit or to time.\n");
        return;
    }
    report_casts(scene, gallery);
    std::printf("\nAmong the walls\n  a blast: %s\n  a shot %s\n\n", blast_outcome(siege).c_str(),
                shot_outcome(siege).c_str());
    std::printf("On two floors\n  a cone: %s\n\n", flame_outcome(gallery.flame).c_str());
    game::report_ticks(scene.size());
}

}  // namespace
}  // namespace demo

int main(int argc, char** argv) {
    try {
        if (const auto options = demo::parse_options(argc, argv)) demo::run(*options);
        return 0;
    } catch (const demo::UsageError& error) {
        std::fprintf(stderr, "hitmask_demo: %s\nTry --help.\n", error.what());
        return 2;
    } catch (const std::bad_alloc&) {
        std::fputs("hitmask_demo: there is not enough memory for this scene\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "hitmask_demo: %s\n", error.what());
    }
    return 1;
}
