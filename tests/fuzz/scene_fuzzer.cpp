// Feeds any bytes to the scene reader. It must refuse them with a message, or give values that are
// in range and that do not depend on how the file was saved.
#include "scenes/scene_file.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>

namespace hitmask::scenes {
namespace {

using Table = std::vector<std::vector<float>>;  // By column. One that the file lacks is empty.

// A kind of file: the names of its columns, and its reader.
struct Kind {
    std::string_view header;
    Table (*parse)(std::string_view);
};

Table scene_table(std::string_view text) {
    const Scene scene = parse_scene(text);
    return {scene.x, scene.y, scene.radius, scene.z};
}

Table walls_table(std::string_view text) {
    Table table(4);
    for (const Segment& wall : parse_walls(text)) {
        const float row[] = {wall.from.x, wall.from.y, wall.to.x, wall.to.y};
        for (std::size_t i = 0; i < table.size(); ++i) table[i].push_back(row[i]);
    }
    return table;
}

void require(bool holds, const char* rule) {
    if (holds) return;
    std::fprintf(stderr, "broken rule: %s\n", rule);
    std::abort();
}

std::string replaced(std::string_view text, char from, std::string_view to) {
    std::string result;
    for (const char c : text) result += c == from ? to : std::string_view(&c, 1);
    return result;
}

// Any other exception ends the run.
std::optional<Table> read(const Kind& kind, std::string_view text) {
    try {
        return kind.parse(text);
    } catch (const SceneError& error) {
        const std::string_view message = error.what();
        require(!message.empty() && message.size() < 256, "a message is short");
        require(std::ranges::none_of(message, [](unsigned char c) { return c < ' ' && c != '\t'; }),
                "a message is one line of text");
        return std::nullopt;
    }
}

void check_values(const Kind& kind, const Table& table) {
    const std::size_t rows = table[0].size();
    require(table[1].size() == rows, "every x has its y");
    for (const std::vector<float>& column : table) {
        require(column.empty() || column.size() == rows, "a column is whole or absent");
        for (const float value : column) require(std::abs(value) <= 1e9f, "a value is in range");
    }
    if (kind.parse == scene_table) {
        for (const float radius : table[2]) require(radius >= 0, "a radius is not negative");
    }
}

std::string clean_csv(const Kind& kind, const Table& table) {
    std::string text(kind.header);
    for (std::size_t row = 0; row < table[0].size(); ++row) {
        text += '\n';
        for (const std::vector<float>& column : table) {
            char number[32] = "";
            if (!column.empty()) std::snprintf(number, sizeof number, "%.8e", column[row]);
            text += std::string(number) + ',';
        }
    }
    return text;
}

void check_file(const Kind& kind, std::string_view text) {
    const std::optional<Table> table = read(kind, text);
    if (table) {
        check_values(kind, *table);
        const std::string clean = clean_csv(kind, *table);
        require(read(kind, clean) == table, "values survive being written and read");
        require(read(kind, replaced(replaced(clean, ',', ";"), '.', ",")) == table,
                "semicolons and decimal commas change nothing");
    }
    // The rest edits single bytes, so it is not for UTF-16 or UTF-32.
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) return;
    if (text.find('\0') != std::string_view::npos) return;

    require(read(kind, "\xef\xbb\xbf" + std::string(text)) == table,
            "a byte order mark changes nothing");
    if (text.find('\r') == std::string_view::npos) {
        require(read(kind, replaced(text, '\n', "\r\n")) == table, "CRLF changes nothing");
    }
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) {
        std::string utf16 = "\xfe\xff";
        for (const char c : text) utf16 += {'\0', c};
        require(read(kind, utf16) == table, "UTF-16 changes nothing");
    }
}

// The row is last, and is both the sum and the mean of those above, to tempt the summary check.
void check_as_note(const Kind& scene, std::string_view text) {
    const std::string note = replaced(replaced(text, '\0', ""), '"', "\"\"");
    const std::string file = "name,note,x,y\nrat,,1,2\norc,,-1,-2\nelf,\"" + note + "\",0,0";
    require(read(scene, file) == Table{{1, -1, 0}, {2, -2, 0}, {}, {}},
            "the text of a note changes nothing");
}

}  // namespace
}  // namespace hitmask::scenes

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace hitmask::scenes;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const Kind scene{"x,y,radius,z", scene_table};
    check_file(scene, text);
    check_file({"x1,y1,x2,y2", walls_table}, text);
    check_as_note(scene, text);
    return 0;
}
