#include "scenes/scene_file.hpp"

#include "scenes/csv.hpp"

#include <rapidjson/encodedstream.h>

#include <cmath>
#include <fstream>
#include <span>
#include <utility>

namespace hitmask::scenes {
namespace {

using namespace csv;

// The bytes of a file or pipe.
std::string load(const std::filesystem::path& path) {
    const auto check_size = [](std::uintmax_t size) {
        if (size > max_scene_bytes) throw SceneError("the file is larger than the limit of 1 GiB");
    };
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (status.type() == std::filesystem::file_type::not_found) throw SceneError("no such file");
    if (error) throw SceneError(error.message());
    if (is_directory(status)) throw SceneError("this is a folder, not a file");

    std::string bytes;
    if (const std::uintmax_t size = file_size(path, error); !error) {
        check_size(size);
        bytes.reserve(static_cast<std::size_t>(size));
    }
    std::ifstream file(path, std::ios::binary);
    for (char block[1 << 14]; file;) {
        const auto count = static_cast<std::size_t>(file.read(block, sizeof block).gcount());
        check_size(bytes.size() + count);  // A pipe has no size to check beforehand.
        bytes.append(block, count);
    }
    if (!file.eof()) throw SceneError("the file cannot be read; check its permissions");
    return bytes;
}

// `bytes` as text in which ASCII is ASCII. RapidJSON reads the byte order mark, and hands over
// code units. Its own transcoder will not do: after an invalid character, such as a letter of a
// Windows code page or half an emoji in a name, it swallows the separator that follows.
std::string decode(std::string_view bytes) {
    rapidjson::MemoryStream source(bytes.data(), bytes.size());
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> units(source);
    const bool are_bytes = units.GetType() == rapidjson::kUTF8;
    struct {
        void Put(char c) { text += c; }
        std::string text;
    } out;
    while (units.Peek() != 0) {
        if (are_bytes) {
            out.Put(static_cast<char>(units.Take()));
        } else {
            // The encoder asserts that a character exists, and no number holds one above this.
            rapidjson::UTF8<>::Encode(out, std::min(units.Take(), 0xfffdU));
        }
    }
    if (source.Tell() != bytes.size()) {
        throw SceneError(
            "the file is not text (a workbook or an archive?); save it as CSV in UTF-8");
    }
    if (!are_bytes && bytes.size() % 2 != 0)
        throw SceneError("the file ends inside a UTF-16 character");
    return std::move(out.text);
}

// A column of numbers that a kind of file may have.
struct Column {
    std::string name;
    bool is_required = true;
    std::size_t field = 0;  // Where it stands in a record: past the end if the file lacks it.
    std::vector<float> values{};
    double sum = 0;  // Of `values`.
};

// Reads the next record, and places the columns if it names all that are required.
bool read_header(Record& record, std::span<Column> columns) {
    const auto names = [](std::string_view field, const Column& column) {
        take(field, "#");  // NumPy writes the header as a comment.
        return is_word(trim(field), column.name);
    };
    try {
        if (!record.next() || record.saw_loose_quote) return false;
    } catch (const SceneError&) {
        return false;  // A title, or a header with another separator, may be any text.
    }
    const std::size_t width = record.fields.size();
    for (Column& column : columns) {
        column.field = 0;
        while (column.field < width && !names(record[column.field], column)) ++column.field;
        if (column.field == width && column.is_required) return false;
    }
    for (const Column& column : columns) {
        for (std::size_t i = 0; i < width; ++i) {
            if (i > column.field && names(record[i], column)) {
                record.fail("two columns are named " + column.name + "; rename one");
            }
            // To ignore "Radius (cm)" would turn discs into points; to take it, mix units.
            const std::string_view unitless = record[i].substr(0, record[i].find_first_of("(["));
            if (column.field == width && names(unitless, column)) {
                record.fail("rename the column " + excerpt(record[i]) + " to " + column.name +
                            ", and give all columns in one unit");
            }
        }
    }
    return true;
}

// The first line that names the required columns, which `required` lists for messages.
Record find_header(std::string_view text, std::span<Column> columns, const char* required) {
    std::string_view rest = text;
    std::string_view first_line;
    for (int titles = 0; titles <= 100 && !rest.empty(); ++titles) {
        for (const char separator : {',', ';', '\t', '|'}) {
            if (Record record{text, rest, separator}; read_header(record, columns)) return record;
        }
        const std::string_view line = trim(take_line(rest));
        if (first_line.empty()) first_line = line;
    }
    const bool is_empty = first_line.empty() && rest.empty();
    throw SceneError(
        std::string("no header names the columns ") + required +
        (rest.empty() ? "" : " in the first 101 lines") +
        (is_empty ? "; the file is empty" : "; the file starts " + excerpt(first_line)));
}

// Refuses a summary row, which would otherwise become one more entity. A label alone proves
// nothing: "Average" is also a difficulty, and "Sum" a name.
struct SummaryGuard {
    std::span<const Column> columns;  // They hold the rows above the one that is checked.
    char mark;                        // The decimal mark.
    bool saw_average = false;

    void check(const Record& row, bool is_last) {
        const auto is_text = [&](std::string_view field) {
            return field >= "A" && !parse_number(field, mark);  // Digits sort before letters.
        };
        const auto first_text = std::ranges::find_if(row.fields, is_text);
        if (first_text == row.fields.end()) return;
        const bool is_alone = std::none_of(first_text + 1, row.fields.end(), is_text);
        std::string_view label = *first_text;
        if (label.ends_with(':')) label.remove_suffix(1);
        const auto is_label = [&](std::string_view word) { return is_word(label, word); };
        const std::size_t above = columns[0].values.size();

        bool is_summary = false;
        if (is_alone && is_label("average")) {
            // Of many such rows, one would lie at the mean by chance.
            is_summary = !saw_average && above > 1 && adds_up(row, above);
            saw_average = true;
        } else if (std::ranges::any_of(totals, is_label)) {
            // A total no longer adds up once a row is deleted, but it still comes last.
            is_summary = above > 0 && (adds_up(row, 1) || (is_alone && is_last));
        }
        if (is_summary) row.fail(excerpt(label) + " looks like a summary row; delete or rename it");
    }

private:
    static constexpr std::string_view totals[] = {"total", "totals", "subtotal", "grand total",
                                                  "sum"};

    // Whether each coordinate that the row has is its column's sum over `divisor`, maybe rounded.
    [[nodiscard]] bool adds_up(const Record& row, std::size_t divisor) const {
        return std::ranges::all_of(columns, [&](const Column& column) {
            const std::optional<double> value = parse_number(row[column.field], mark);
            if (!value || !column.is_required) return true;
            const double slack =
                (*value == std::round(*value) ? 0.5 : 0.05) + 1e-6 * std::abs(*value);
            return std::abs(*value - column.sum / static_cast<double>(divisor)) <= slack;
        });
    }
};

// Moves on to the next record that is not blank, a comment or the header again.
bool next_row(Record& row, const Record& header) {
    while (row.next()) {
        const std::size_t width = row.fields.size();
        if (width > header.fields.size()) {
            row.fail("there are " + std::to_string(width) + " fields, but the header on " +
                     header.line() + " names " + std::to_string(header.fields.size()) +
                     "; put quotes around a value that holds a '" + row.separator + "'");
        }
        // Only a lone field is a comment: "#12,3,4" and "#REF!,3" are rows.
        const bool is_comment = width == 1 && row[0].starts_with('#');
        if (width > 0 && !is_comment && row.fields != header.fields) return true;
    }
    return false;
}

// The first number that can be read in only one way settles the decimal mark for the whole file.
struct DecimalMark {
    char mark = '.';
    std::optional<Record> settled_by;

    void learn(const Record& row, std::string_view text) {
        if (settled_by || text.find_first_of(".,") == std::string_view::npos) return;
        const bool fits_point = parse_number(text, '.').has_value();
        if (fits_point != parse_number(text, ',').has_value())
            *this = {fits_point ? '.' : ',', row};
    }
};

float read_value(const Record& row, const Column& column, const DecimalMark& decimal) {
    const std::string_view text = row[column.field];
    const auto fail = [&](const std::string& why) {
        row.fail(column.name + " " + excerpt(text) + " " + why);
    };
    if (text.empty()) row.fail(column.name + " is missing");

    const bool has_point = decimal.mark == '.';
    const float value = parse_number(text, decimal.mark).value_or(NAN);
    if (std::isnan(value) && decimal.settled_by && parse_number(text, has_point ? ',' : '.')) {
        fail(std::string("does not fit the decimal ") + (has_point ? "point" : "comma") + " of " +
             decimal.settled_by->line() + "; use one decimal mark throughout");
    }
    if (std::isnan(value)) fail("is not a number");
    // Where commas separate the fields, a point is a decimal point unless a number shows otherwise.
    const std::string_view unclear = row.separator == ',' ? "," : ".,";
    if (!decimal.settled_by && text.find_first_of(unclear) != std::string_view::npos) {
        fail(
            "is ambiguous: add a 0 to its end if it has decimals, or remove the marks between "
            "thousands");
    }
    // Beyond it no shape can be cast, and a radius is never hit.
    if (std::abs(value) > 1e9f) fail("is beyond the limit of 1e9");
    if (value < 0 && column.name == "radius") fail("is negative");
    return value;
}

// An optional column stays empty if it is absent or, as in many templates, blank throughout.
void read_columns(std::string_view bytes, std::span<Column> columns, const char* required) {
    const std::string decoded = decode(bytes);
    std::string_view text = decoded;
    while (take(text, "\xef\xbb\xbf")) continue;  // Each conversion of a file may leave a mark.
    if (text.ends_with('\x1a')) text.remove_suffix(1);  // The end-of-file mark of DOS tools.
    const Record header = find_header(text, columns, required);

    DecimalMark decimal;
    std::vector<bool> is_filled(header.fields.size() + 1);
    std::size_t last_row = 0;
    for (Record row = header; next_row(row, header); last_row = row.start) {
        for (const Column& column : columns) {
            decimal.learn(row, row[column.field]);
            if (!row[column.field].empty()) is_filled[column.field] = true;
        }
    }

    SummaryGuard summaries{columns, decimal.mark};
    for (Record row = header; next_row(row, header);) {
        summaries.check(row, row.start == last_row);
        for (Column& column : columns) {
            if (!column.is_required && !is_filled[column.field]) continue;
            column.values.push_back(read_value(row, column, decimal));
            column.sum += column.values.back();
        }
    }
}

auto read_file(const std::filesystem::path& path, auto parse) {
    try {
        return parse(load(path));
    } catch (const SceneError& error) {
        throw SceneError(path.string() + ": " + error.what());
    }
}

}  // namespace

Scene parse_scene(std::string_view text) {
    Column columns[] = {{"x"},
                        {"y"},
                        {.name = "radius", .is_required = false},
                        {.name = "z", .is_required = false}};
    read_columns(text, columns, "x and y");
    auto& [x, y, radius, z] = columns;
    return {std::move(x.values), std::move(y.values), std::move(radius.values),
            std::move(z.values)};
}

std::vector<Segment> parse_walls(std::string_view text) {
    Column columns[] = {{"x1"}, {"y1"}, {"x2"}, {"y2"}};
    read_columns(text, columns, "x1, y1, x2 and y2");
    const auto& [x1, y1, x2, y2] = columns;
    std::vector<Segment> walls(x1.values.size());
    for (std::size_t i = 0; i < walls.size(); ++i)
        walls[i] = {{x1.values[i], y1.values[i]}, {x2.values[i], y2.values[i]}};
    return walls;
}

Scene read_scene(const std::filesystem::path& path) { return read_file(path, parse_scene); }

std::vector<Segment> read_walls(const std::filesystem::path& path) {
    return read_file(path, parse_walls);
}

}  // namespace hitmask::scenes
