/// CSV as people and spreadsheets save it: from text to records of fields, and to numbers.
#pragma once

#include "scenes/scene_file.hpp"

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask::scenes::csv {

/// Removes `prefix` from `text`, if it is there.
inline bool take(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    if (found) text.remove_prefix(prefix.size());
    return found;
}

/// Removes and returns the start of `text`, up to the first character that `stops` it.
inline std::string_view take_until(std::string_view& text, auto stops) {
    const std::string_view taken(text.begin(), std::ranges::find_if(text, stops));
    text.remove_prefix(taken.size());
    return taken;
}

/// `text` without the spaces, tabs and no-break spaces around it.
inline std::string_view trim(std::string_view text) {
    while (take(text, " ") || take(text, "\t") || take(text, "\xc2\xa0")) continue;
    while (text.ends_with(' ') || text.ends_with('\t') || text.ends_with("\xc2\xa0")) {
        text.remove_suffix(text.back() == '\xa0' ? 2 : 1);
    }
    return text;
}

inline char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c; }

/// Whether `text` is `lower_case` in any letter case.
inline bool is_word(std::string_view text, std::string_view lower_case) {
    return std::ranges::equal(text, lower_case, {}, to_lower);
}

/// `text` in quotes for a message: shortened, and without control characters.
inline std::string excerpt(std::string_view text) {
    std::string shown(text.substr(0, 60));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' '; }, ' ');
    return '"' + shown + (shown.size() < text.size() ? "...\"" : "\"");
}

/// Removes and returns one line. CRLF that a program wrote in text mode has two CRs.
inline std::string_view take_line(std::string_view& text) {
    const auto line = take_until(text, [](char c) { return c == '\r' || c == '\n'; });
    if (!take(text, "\r\r\n") && !take(text, "\r\n") && !take(text, "\r")) take(text, "\n");
    return line;
}

/// One row of a table, and the way to the next. Quoted fields let it span lines.
struct Record {
    std::string_view file;                   ///< The whole text.
    std::string_view rest;                   ///< What follows this record.
    char separator;                          ///< What stands between fields.
    std::size_t start = 0;                   ///< Where in `file` this record starts.
    std::vector<std::string_view> fields{};  ///< Trimmed and unquoted, less any empty last ones.
    bool saw_loose_quote = false;            ///< A field started with a quote that was only text.

    /// Moves on to the next record, unless the text is at its end.
    bool next() {
        if (rest.empty()) return false;
        start = file.size() - rest.size();
        fields.clear();
        do {
            // As many as Excel has. It bounds the memory that one line can take.
            if (fields.size() == 16384) fail("there are over 16,384 columns");
            fields.push_back(trim(take_field()));
        } while (take(rest, {&separator, 1}));
        take_line(rest);
        while (!fields.empty() && fields.back().empty()) fields.pop_back();
        return true;
    }

    std::string_view operator[](std::size_t i) const { return i < fields.size() ? fields[i] : ""; }

    /// Such as "line 7". Only messages need it, so it is counted on demand.
    [[nodiscard]] std::string line() const {
        std::size_t number = 1;
        for (auto above = file.substr(0, start); !above.empty(); take_line(above)) ++number;
        return "line " + std::to_string(number);
    }

    [[noreturn]] void fail(const std::string& why) const { throw SceneError(line() + ": " + why); }

private:
    std::string_view take_field() {
        const auto ends_field = [&](char c) { return c == separator || c == '\r' || c == '\n'; };
        while (rest.starts_with(' ')) rest.remove_prefix(1);
        if (!rest.starts_with('"')) return take_until(rest, ends_field);

        // Doubled quotes stay doubled: no number or column name has one.
        const std::string_view whole = rest;
        do {
            const std::size_t close = rest.find('"', 1);
            if (close == std::string_view::npos) fail("a quote is never closed");
            rest.remove_prefix(close + 1);
        } while (rest.starts_with('"'));
        const std::string_view quoted = whole.substr(1, whole.size() - rest.size() - 2);
        if (trim(take_until(rest, ends_field)).empty()) return quoted;

        // A name such as `"Big" Bob` is plain text, as long as its quotes hide no field or row.
        if (std::ranges::any_of(quoted, ends_field)) {
            fail("text follows the closing quote of " + excerpt(quoted));
        }
        saw_loose_quote = true;
        return whole.substr(0, whole.size() - rest.size());
    }
};

/// Moves a sign, which may be a typographic minus, from `text` to `plain`.
inline void move_sign(std::string_view& text, std::string& plain) {
    if (!take(text, "+") && (take(text, "-") || take(text, "\xe2\x88\x92"))) plain += '-';
}

/// Likewise for digits, which it also returns.
inline std::string_view move_digits(std::string_view& text, std::string& plain) {
    const std::string_view digits = take_until(text, [](char c) { return c < '0' || c > '9'; });
    plain += digits;
    return digits;
}

/// The value of all of `text`, such as -1,234.5 or 2E+3, if it is a number whose decimal mark is
/// `mark`, a point or a comma. It is infinite if a float cannot hold it.
inline std::optional<float> parse_number(std::string_view text, char mark) {
    std::string plain;  // The number as strtof wants it. Apple's from_chars reads no floats.
    move_sign(text, plain);
    const std::string_view lead = move_digits(text, plain);
    if (!lead.empty() && lead.size() <= 3 && lead[0] != '0') {
        // Thousands come in threes, behind one kind of mark. The last four are a no-break space in
        // Windows-1252 and in UTF-8, a narrow one, and a typographic apostrophe.
        for (const std::string_view group : {mark == '.' ? "," : ".", " ", "'", "\xa0", "\xc2\xa0",
                                             "\xe2\x80\xaf", "\xe2\x80\x99"}) {
            if (!text.starts_with(group)) continue;
            while (take(text, group)) {
                if (move_digits(text, plain).size() != 3) return std::nullopt;
            }
            break;
        }
    }
    if (take(text, {&mark, 1})) {
        plain += std::localeconv()->decimal_point;
        move_digits(text, plain);
    }
    if (take(text, "e") || take(text, "E")) {
        plain += 'e';
        move_sign(text, plain);
        move_digits(text, plain);
    }
    char* end = nullptr;
    const float value = std::strtof(plain.c_str(), &end);
    if (plain.empty() || *end != '\0' || !text.empty()) return std::nullopt;
    return value;
}

}  // namespace hitmask::scenes::csv
