#include "picture.hpp"

#include "close_up.hpp"
#include "siege_panels.hpp"
#include "svg.hpp"
#include "world_map.hpp"

#include <cstddef>

namespace demo {
namespace {

// A grid of captioned square cells. The map takes the top left two by two. A column of wider
// cells stands to its right.
constexpr int cell_columns = 5;
constexpr int cell_rows = 3;
constexpr double panel_side = 200;
constexpr double gap = 12;
constexpr double caption_height = 22;
constexpr double map_side = 2 * panel_side + gap;
constexpr double wide_side = 317;

constexpr double left_of(int column) { return gap + column * (panel_side + gap); }
constexpr double top_of(int row) {
    return gap + caption_height + row * (panel_side + gap + caption_height);
}

constexpr const char* style = R"(<style>
text{font:13px sans-serif;fill:#e6edf3}
.page{fill:#0d1117}
.panel{fill:#171e29}
.count{text-anchor:end;fill:#ffa94d}
.scale{text-anchor:end}
.note,.scale{font-size:11px;fill:#9aa7b8}
.miss{fill:#6b7b92;fill-opacity:.6}
.spared{stroke:#4dabf7;stroke-dasharray:3 2}
.hit{fill:#ffa94d;fill-opacity:.55;stroke:#ffa94d}
.shape{fill:#4dabf7;fill-opacity:.14;fill-rule:evenodd;stroke:#4dabf7;stroke-width:1.5}
.dots{stroke:#7686a0;stroke-width:1.6;stroke-linecap:round}
.leaders{stroke:#4dabf7;stroke-width:1.5;stroke-linecap:round}
.sites{fill:#4dabf7;stroke:#0d1117}
.walls{stroke:#e6edf3;stroke-width:1.5;stroke-linecap:round}
.level{stroke:#e6edf3;stroke-width:.6}
.shadows{fill:#0d1117;fill-opacity:.9}
.aim{stroke:#4dabf7;stroke-dasharray:3 4}
.normal{stroke:#ffa94d;stroke-width:2}
.pin{font-size:11px;font-weight:bold;text-anchor:middle;fill:#0d1117;stroke:none}
</style>
)";

std::string map_cell(const hitmask::scenes::Scene& scene, const Gallery& gallery,
                     const Siege& siege) {
    const WorldMap map = draw_world_map(scene, gallery, siege, map_side);
    const double x = left_of(0);
    const double y = top_of(0);
    return svg::text(x, y - 7, "name", std::to_string(scene.size()) + " entities") +
           svg::text(x + map_side, y - 7, "scale", map.caption) +
           svg::panel(x, y, map_side, map_side, map.drawing);
}

std::string legend(double close_up_width) {
    const double x = left_of(0);
    const double y = top_of(1) + panel_side;
    return svg::group("hit", svg::circle(x + 6, y - 6, 5)) +
           svg::text(x + 17, y - 2, "note", "hit") +
           svg::group("miss", svg::circle(x + 56, y - 6, 5)) +
           svg::text(x + 67, y - 2, "note", "miss") +
           svg::text(x + map_side, y - 2, "scale",
                     "close-ups are " + svg::figure(close_up_width) + " units wide");
}

std::string close_up_cells(const hitmask::scenes::Scene& scene, const Gallery& gallery,
                           double width) {
    std::string cells;
    int cell = 0;
    int number = 0;
    for (const Exhibit& exhibit : gallery.exhibits) {
        while (cell / cell_columns < 2 && cell % cell_columns < 2) ++cell;
        const double x = left_of(cell % cell_columns);
        const double y = top_of(cell / cell_columns);
        cells += svg::text(x, y - 7, "name", std::to_string(++number) + ". " + exhibit.name);
        cells += svg::text(x + panel_side, y - 7, "count", std::to_string(exhibit.hits) + " hit");
        cells += svg::panel(x, y, panel_side, panel_side,
                            draw_close_up(scene, exhibit, {exhibit.site, width, panel_side}));
        ++cell;
    }
    return cells;
}

std::string wide_cells(const hitmask::scenes::Scene& scene, const Gallery& gallery,
                       const Siege& siege) {
    const auto cell = [](int row, const std::string& name, const std::string& count,
                         const std::string& drawing) {
        const double x = left_of(cell_columns);
        const double y = top_of(row);
        return svg::text(x, y - 7, "name", name) + svg::text(x + wide_side, y - 7, "count", count) +
               svg::panel(x, y, wide_side, panel_side, drawing);
    };
    const std::string site = std::to_string(gallery.exhibits.size() + 1);
    return cell(0, site + ". sight", blast_outcome(siege),
                draw_blast(scene, siege, wide_side, panel_side)) +
           cell(1, site + ". sweep", shot_outcome(siege),
                draw_shot(scene, siege, wide_side, panel_side)) +
           cell(2, "cone, side view", flame_outcome(gallery.flame),
                draw_side_view(gallery.flame, wide_side, panel_side));
}

}  // namespace

std::string draw_picture(const hitmask::scenes::Scene& scene, const Gallery& gallery,
                         const Siege& siege) {
    const double close_up_width = 2.8 * gallery.range;
    const std::string width = svg::number(left_of(cell_columns) + wide_side + gap);
    const std::string height = svg::number(top_of(cell_rows) - caption_height);
    return R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 )" + width + " " + height +
           "\">\n" +
           "<title>Every hitmask shape, with the entities that it hits and misses</title>\n" +
           style + svg::path("page", "M0 0H" + width + "V" + height + "H0Z") +
           map_cell(scene, gallery, siege) + legend(close_up_width) +
           close_up_cells(scene, gallery, close_up_width) + wide_cells(scene, gallery, siege) +
           "</svg>\n";
}

}  // namespace demo
