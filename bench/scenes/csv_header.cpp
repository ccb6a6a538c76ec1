#include "scenes/csv_header.hpp"

#include "scenes/csv_text.hpp"
#include "scenes/scene_file.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace hitmask::scenes::csv {
namespace {

constexpr int max_title_lines = 100;

bool is_named(std::string_view field, std::string_view name) {
    if (field.starts_with('#')) field.remove_prefix(1);  // NumPy writes the header as a comment.
    return is_word(trim(field), name);
}

bool has_column(const Record& record, std::string_view name) {
    return std::ranges::any_of(record.fields,
                               [&](std::string_view field) { return is_named(field, name); });
}

std::vector<Source> find_sources(const Record& record, const Schema& schema) {
    std::vector<Source> sources;
    for (std::size_t column = 0; column < schema.columns.size(); ++column) {
        const Known& known = schema.columns[column];
        const std::size_t before = sources.size();
        for (std::size_t field = 0; field < record.fields.size(); ++field) {
            const std::string_view written = record.fields[field];
            if (is_named(written, known.name)) sources.push_back({known, column, field});
        }
        if (sources.size() > before + 1) {
            record.fail("two columns are named " + std::string(known.name) + "; rename one");
        }
    }
    return sources;
}

// To skip "Radius (cm)" as an extra column would turn discs into points; to take it, mix units.
void refuse_units(const Record& record, const Schema& schema) {
    for (const std::string_view field : record.fields) {
        const std::string_view name = field.substr(0, field.find_first_of("(["));
        for (const Known& known : schema.columns) {
            if (is_named(name, known.name) && !has_column(record, known.name)) {
                record.fail("rename the column " + excerpt(field) + " to " +
                            std::string(known.name) + ", and give all columns in one unit");
            }
        }
    }
}

std::optional<Header> header_at(const Cursor& line, char separator, const Schema& schema) {
    Header header{{}, separator, {}, line};
    try {
        header.body.read_record(separator, header.record);
    } catch (const SceneError&) {
        return std::nullopt;  // A title, or a header with another separator, may be any text.
    }
    for (const Known& known : schema.columns) {
        if (known.is_required && !has_column(header.record, known.name)) return std::nullopt;
    }
    refuse_units(header.record, schema);
    header.sources = find_sources(header.record, schema);
    return header;
}

}  // namespace

Header find_header(std::string_view text, const Schema& schema) {
    Cursor cursor(text);
    std::string_view first_line;
    for (int skipped = 0; skipped <= max_title_lines && !cursor.at_end(); ++skipped) {
        for (const char separator : {',', ';', '\t', '|'}) {
            if (std::optional<Header> header = header_at(cursor, separator, schema)) return *header;
        }
        const std::string_view line = trim(cursor.read_line());
        if (first_line.empty()) first_line = line;
    }
    if (first_line.empty() && cursor.at_end()) {
        throw SceneError("the file is empty; it needs a header such as " +
                         std::string(schema.example));
    }
    throw SceneError("no header names the columns " + std::string(schema.required) + ", as " +
                     std::string(schema.example) + " would; the file starts " +
                     excerpt(first_line));
}

}  // namespace hitmask::scenes::csv
