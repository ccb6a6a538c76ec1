/// A crowd, and shapes that hit a chosen share of it.
#pragma once

#include "baselines/figures.hpp"
#include "casts/cast.hpp"
#include "casts/to_entities.hpp"

#include <hitmask/shape.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace hitmask::bench {

/// Entities spread evenly over a square, in random order. Each column starts on a cache line, so
/// that no time depends on the luck of an allocation.
class Crowd {
public:
    /// The one crowd of this size.
    static const Crowd& of(std::size_t rows);

    explicit Crowd(std::size_t rows);
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;

    [[nodiscard]] const Columns& columns() const { return columns_; }
    [[nodiscard]] std::span<float> radii() {
        return std::span(storage_).subspan(
            static_cast<std::size_t>(columns_.radius - storage_.data()), columns_.rows);
    }
    [[nodiscard]] float side() const { return side_; }

private:
    std::vector<float> storage_;
    Columns columns_ = {};
    float side_ = 0;
};

/// What sets a family of scans apart. But for `scan`, rows have one radius, and stand on whole
/// numbers so that integers can hold them. A beam is thin and diagonal.
enum class Family { scan, ecs, beam };

inline const char* name(Family family) {
    return std::array{"scan", "ecs", "beam"}.at(static_cast<std::size_t>(family));
}

/// Some rows of a crowd.
struct Slice {
    std::size_t first, rows;
};

/// Every shape is tested against every table: the crowd, cut into slices.
struct ScanScene {
    static constexpr std::size_t shape_count = 256;

    ScanScene(Kind kind, std::size_t table_rows, double wanted_hit_percent,
              Family family = Family::scan);

    [[nodiscard]] Columns table(Slice slice) const {
        return {crowd.x + slice.first, crowd.y + slice.first, crowd.radius + slice.first,
                slice.rows};
    }

    std::vector<Slice> slices;
    std::vector<float> ecs_columns;
    Columns crowd;
    std::vector<Cast> casts;
    std::vector<Shape> shapes;
    double hit_percent = 0;  ///< As counted, over all shapes and tables.
};

}  // namespace hitmask::bench
