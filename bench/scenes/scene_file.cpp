#include "scenes/scene_file.hpp"

#include "scenes/csv_header.hpp"
#include "scenes/csv_number.hpp"
#include "scenes/csv_records.hpp"
#include "scenes/csv_text.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace hitmask::scenes {
namespace {

using csv::DecimalMark;

// Beyond it no shape can be cast, and a radius is never hit.
constexpr float max_magnitude = 1e9f;

constexpr std::array<std::string_view, 6> summary_labels = {"total",       "totals", "subtotal",
                                                            "grand total", "sum",    "average"};

// One value of one row.
struct Cell {
    const csv::Record& record;
    const csv::Source& source;

    [[nodiscard]] std::string_view text() const {
        return source.field < record.fields.size() ? record.fields[source.field] : "";
    }

    [[noreturn]] void fail(const std::string& cause) const {
        const std::string value = text().empty() ? "" : csv::excerpt(text()) + " ";
        record.fail(std::string(source.name) + " " + value + cause);
    }
};

// The first number that can be read in only one way settles the decimal mark for the whole file.
struct Evidence {
    DecimalMark mark;
    std::size_t line;
};

bool is_data(const csv::Record& record, const csv::Header& header) {
    // Only a lone field is a comment: "#12,3,4" and "#REF!,3" are rows.
    const bool is_comment = record.fields.size() == 1 && record.fields[0].starts_with('#');
    return !record.fields.empty() && !is_comment && record.fields != header.record.fields;
}

void check_width(const csv::Record& record, const csv::Header& header) {
    if (record.fields.size() <= header.record.fields.size()) return;
    record.fail("there are " + std::to_string(record.fields.size()) +
                " fields, but the header on line " + std::to_string(header.record.line) +
                " names " + std::to_string(header.record.fields.size()) +
                (header.separator == ',' ? "; put quotes around a value that holds a comma" : ""));
}

// A spreadsheet's last row would otherwise become one more entity.
void refuse_summary(const csv::Record& record) {
    for (std::string_view field : record.fields) {
        if (field.ends_with(':')) field.remove_suffix(1);
        for (const std::string_view label : summary_labels) {
            if (csv::is_word(field, label)) {
                record.fail(csv::excerpt(field) + " looks like a summary row; delete or rename it");
            }
        }
    }
}

// Visits cells in reading order for as long as `visit` returns true.
template <class Visit>
void visit_cells(const csv::Header& header, const Visit& visit) {
    csv::Record record;
    for (csv::Cursor cursor = header.body; !cursor.at_end();) {
        cursor.read_record(header.separator, record);
        if (!is_data(record, header)) continue;
        check_width(record, header);
        refuse_summary(record);
        for (const csv::Source& source : header.sources) {
            if (!visit(Cell{record, source})) return;
        }
    }
}

// Templates often leave an optional column blank from top to bottom.
bool is_unused(const csv::Source& source, const csv::Header& header) {
    if (source.is_required) return false;
    bool blank = true;
    visit_cells(header, [&](const Cell& cell) {
        blank = cell.source.field != source.field || cell.text().empty();
        return blank;
    });
    return blank;
}

csv::Header without_unused_columns(const csv::Header& header) {
    csv::Header kept = header;
    std::erase_if(kept.sources,
                  [&](const csv::Source& source) { return is_unused(source, header); });
    return kept;
}

bool has_mark(std::string_view text) { return text.find_first_of(".,") != std::string_view::npos; }

std::optional<Evidence> find_evidence(const csv::Header& header) {
    std::optional<Evidence> evidence;
    visit_cells(header, [&](const Cell& cell) {
        if (!has_mark(cell.text())) return true;
        const bool point = csv::parse_number(cell.text(), DecimalMark::point).has_value();
        const bool comma = csv::parse_number(cell.text(), DecimalMark::comma).has_value();
        if (point == comma) return true;
        evidence = {point ? DecimalMark::point : DecimalMark::comma, cell.record.line};
        return false;
    });
    return evidence;
}

float read_number(const Cell& cell, const std::optional<Evidence>& evidence, char separator) {
    const std::string_view text = cell.text();
    if (text.empty()) cell.fail("is missing");

    const DecimalMark mark = evidence ? evidence->mark : DecimalMark::point;
    const DecimalMark other = mark == DecimalMark::point ? DecimalMark::comma : DecimalMark::point;
    const std::optional<float> value = csv::parse_number(text, mark);
    if (!value && evidence && csv::parse_number(text, other)) {
        cell.fail("does not fit the decimal " +
                  std::string(mark == DecimalMark::point ? "point" : "comma") + " of line " +
                  std::to_string(evidence->line) + "; use one decimal mark throughout");
    }
    if (!value) cell.fail("is not a number");

    // Where commas separate the fields, a point is a decimal point unless a number shows otherwise.
    const bool is_plain_csv = separator == ',' && text.find(',') == std::string_view::npos;
    if (!evidence && has_mark(text) && !is_plain_csv) {
        cell.fail(
            "is ambiguous: add a 0 to its end if it has decimals, or remove the marks between "
            "thousands");
    }
    return *value;
}

void check_range(const Cell& cell, float value) {
    if (std::abs(value) > max_magnitude) cell.fail("is beyond the limit of 1e9");
    if (value < 0 && cell.source.is_size) cell.fail("is negative");
}

// The values of each column of the schema: none, where the file lacks it.
std::vector<std::vector<float>> parse_columns(std::string_view text, const csv::Schema& schema) {
    std::string converted;
    const csv::Header header =
        without_unused_columns(csv::find_header(csv::decode(text, converted), schema));
    const std::optional<Evidence> evidence = find_evidence(header);

    std::vector<std::vector<float>> columns(schema.columns.size());
    visit_cells(header, [&](const Cell& cell) {
        const float value = read_number(cell, evidence, header.separator);
        check_range(cell, value);
        columns[cell.source.column].push_back(value);
        return true;
    });
    return columns;
}

template <class Parse>
auto read_file(const std::filesystem::path& path, Parse parse) {
    try {
        return parse(csv::load(path));
    } catch (const SceneError& error) {
        throw SceneError(path.string() + ": " + error.what());
    }
}

}  // namespace

Scene parse_scene(std::string_view text) {
    static constexpr csv::Known known[] = {
        {"x"},
        {"y"},
        {.name = "radius", .is_required = false, .is_size = true},
        {.name = "z", .is_required = false}};
    std::vector columns = parse_columns(text, {known, "x and y", "x,y,radius"});
    return {std::move(columns[0]), std::move(columns[1]), std::move(columns[2]),
            std::move(columns[3])};
}

std::vector<Segment> parse_walls(std::string_view text) {
    static constexpr csv::Known known[] = {{"x1"}, {"y1"}, {"x2"}, {"y2"}};
    const std::vector columns = parse_columns(text, {known, "x1, y1, x2 and y2", "x1,y1,x2,y2"});
    std::vector<Segment> walls(columns[0].size());
    for (std::size_t i = 0; i < walls.size(); ++i)
        walls[i] = {{columns[0][i], columns[1][i]}, {columns[2][i], columns[3][i]}};
    return walls;
}

Scene read_scene(const std::filesystem::path& path) { return read_file(path, parse_scene); }

std::vector<Segment> read_walls(const std::filesystem::path& path) {
    return read_file(path, parse_walls);
}

}  // namespace hitmask::scenes
