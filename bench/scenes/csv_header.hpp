/// Finds the header of a scene file, and with it the separator and the columns.
#pragma once

#include "scenes/csv_records.hpp"

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace hitmask::scenes::csv {

/// A column that a kind of file may have.
struct Known {
    std::string_view name;
    bool is_required = true;
    bool is_size = false;  ///< It may not be negative.
};

/// The columns of a kind of file.
struct Schema {
    std::span<const Known> columns;
    std::string_view required;  ///< For messages, such as "x and y".
    std::string_view example;   ///< A header.
};

/// A column that is taken from the file.
struct Source : Known {
    std::size_t column;  ///< Where it stands in the schema.
    std::size_t field;   ///< Where it stands in a record.
};

/// How to read the rows.
struct Header {
    Record record;                ///< The header as written.
    char separator;               ///< What stands between fields.
    std::vector<Source> sources;  ///< The required columns, and maybe more.
    Cursor body;                  ///< The text below.
};

/// The first line that names the required columns. Throws `SceneError` if there is none or it is
/// unclear.
[[nodiscard]] Header find_header(std::string_view text, const Schema& schema);

}  // namespace hitmask::scenes::csv
