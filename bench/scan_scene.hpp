/// A crowd, and shapes that hit a chosen share of it.
#pragma once

#include "casts.hpp"

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace hitmask::bench {

/// Hit rates, in percent.
inline constexpr double sparse = 0.05;
inline constexpr double dense = 10;

/// As a number of rows, it stands for 128 tables of mixed sizes.
inline constexpr std::size_t mixed_rows = 0;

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

/// What sets a family of scans apart. Positions are whole numbers in all but `scan`, so that
/// integers can hold them.
enum class Family {
    scan,     ///< Three arrays.
    structs,  ///< Each row has its own radius. Lengths are in hundredths, so that it is whole too.
    ecs,      ///< All rows have one radius.
    beam,     ///< As `ecs`, with shapes that are thin and diagonal.
};

inline const char* name(Family family) {
    return std::array{"scan", "structs", "ecs", "beam"}.at(static_cast<std::size_t>(family));
}

/// Some rows of a crowd.
struct Slice {
    std::size_t first, rows;
};

/// Every shape is tested against every table: the crowd, cut into slices. So on a short table,
/// each call has other rows than the last.
struct ScanScene {
    static constexpr std::size_t shape_count = 256;

    ScanScene(Kind kind, std::size_t table_rows, double wanted_hit_percent,
              Family family = Family::scan);

    [[nodiscard]] Columns table(Slice slice) const {
        return {crowd.x + slice.first, crowd.y + slice.first, crowd.radius + slice.first,
                slice.rows};
    }

    std::vector<Slice> slices;
    std::vector<float> rounded_columns;
    Columns crowd;
    std::vector<Cast> casts;
    std::vector<Shape> shapes;
    double hit_percent = 0;  ///< As counted, over all shapes and tables.
};

}  // namespace hitmask::bench
