// Makes calls in C++, and writes each with its results as a line of cases.txt.
#pragma once

#include <hitmask/hitmask.hpp>

#include <cmath>
#include <cstdint>
#include <iomanip>
#include <map>
#include <ostream>
#include <string>
#include <vector>

namespace hitmask::test {

using Floats = std::vector<float>;
using Words = std::vector<std::uint32_t>;

// Any values, as a list of numbers.
struct Numbers {
    template <class... Values>
    Numbers(const Values&... values) {
        (add(values), ...);
    }

    template <class T>
        requires std::is_arithmetic_v<T> || std::is_enum_v<T>
    void add(T number) {
        all.push_back(static_cast<double>(number));
    }
    void add(Vec2 point) { add_each(point.x, point.y); }
    void add(Vec3 point) { add_each(point.x, point.y, point.z); }
    void add(Angle angle) { add_each(angle.value(), angle.unit()); }
    void add(Box box) { add_each(box.min, box.max); }
    void add(Segment wall) { add_each(wall.from, wall.to); }
    void add(Contact found) { add_each(found.distance, found.direction); }
    void add(Pair pair) { add_each(pair.a, pair.b); }
    void add(ZoneEvent event) { add_each(event.zone, event.id); }
    void add(const Path& path) { add_each(path.from, path.to, path.radius); }
    void add(const Path3& path) { add_each(path.from, path.to, path.radius); }
    void add(const Impact& hit) { add_each(hit.row, hit.time, hit.normal, hit.normal_z); }
    void add(const Stop& stop) { add_each(stop.is_blocked, stop.at, stop.z, stop.impact); }
    void add(const std::ranges::range auto& values) {
        for (const auto& value : values) add(value);
    }
    void add_each(const auto&... values) { (add(values), ...); }

    std::vector<double> all;
};

class Script {
public:
    explicit Script(std::ostream& out) : out_(out) { out_ << std::setprecision(9); }

    void heading(const char* text) { out_ << "\n# " << text << '\n'; }

    void line(const std::string& call, const Numbers& arguments = {}, const Numbers& results = {},
              Status status = Status::ok) {
        out_ << call;
        write(arguments);
        const bool has_failed = status != Status::ok && status != Status::truncated;
        if (has_failed) out_ << " ! " << static_cast<int>(status);
        if (!has_failed && !results.all.empty()) write(results, " =");
        out_ << '\n';
    }

    // Sets a column, or a member of the filter.
    void set(const std::string& name, const Numbers& values = {}) {
        line(name, values);
        floats_[name].clear();
        words_[name].clear();
        for (const double value : values.all) {
            floats_[name].push_back(static_cast<float>(value));
            words_[name].push_back(
                std::isfinite(value) ? static_cast<std::uint32_t>(static_cast<std::int64_t>(value))
                                     : 0);
        }
    }

    void clear(const std::string& group) {
        line("clear." + group);
        std::erase_if(floats_,
                      [&](const auto& entry) { return entry.first.starts_with(group + "."); });
    }

    void make(const std::string& call, const Numbers& arguments, const Shape& made) {
        line(call, arguments, {}, made.status());
        if (made.status() == Status::ok) shape = made;
    }

    void keep_skill() {
        line("skill");
        skills.push_back(shape);
    }

    void forget_skills() {
        line("no_skills");
        skills.clear();
    }

    // Calls `ask(targets)` on the entities, and again on an index of them.
    void on_both(const auto& ask) {
        ask(entities());
        set("targets.index");
        Index index;
        index.rebuild(entities());
        ask(index);
        clear("targets");
    }

    Entities entities() const {
        const auto at = [this](const char* name) {
            return floats(std::string("entities.") + name);
        };
        return {at("x"),        at("y"),        at("radius"),
                at("z"),        at("height"),   words("entities.layers"),
                at("travel_x"), at("travel_y"), at("travel_z")};
    }

    Casts casts() const {
        const auto at = [this](const char* name) { return floats(std::string("casts.") + name); };
        return {skills,
                words("casts.skill"),
                at("x"),
                at("y"),
                at("facing_x"),
                at("facing_y"),
                words("casts.any_of"),
                words("casts.none_of"),
                words("casts.skip_row"),
                at("scale"),
                words("casts.most"),
                at("z"),
                at("facing_z")};
    }

    Shots shots() const {
        const auto at = [this](const char* name) { return floats(std::string("shots.") + name); };
        return {at("x"),
                at("y"),
                at("travel_x"),
                at("travel_y"),
                at("radius"),
                words("shots.most"),
                words("shots.any_of"),
                words("shots.none_of"),
                words("shots.skip_row"),
                has("shots.walls") ? &walls : nullptr,
                at("z"),
                at("travel_z")};
    }

    // Its `exclude` lasts until the next call of this.
    Filter filter() {
        Filter filter = {.any_of = first(words_, "filter.any_of"),
                         .none_of = first(words_, "filter.none_of").value_or(0),
                         .all_of = first(words_, "filter.all_of").value_or(0),
                         .z_min = first(floats_, "filter.z_min"),
                         .z_max = first(floats_, "filter.z_max"),
                         .centers_only = has("filter.centers_only"),
                         .skip_row = first(words_, "filter.skip_row")};
        if (has("filter.exclude")) {
            exclude_.assign(4, 0);
            for (const std::uint32_t row : words_.at("filter.exclude")) mask_set(exclude_, row);
            filter.exclude = exclude_;
        }
        if (has("filter.sight")) {
            filter.sight = {.walls = &walls,
                            .sides = has("filter.sides"),
                            .z = first(floats_, "filter.sight_z")};
            const Floats& from = floats_.at("filter.sight");
            if (!from.empty()) filter.sight.from = {from[0], from[1]};
        }
        return filter;
    }

    Shape shape;
    std::vector<Shape> skills;
    Walls walls;

private:
    bool has(const std::string& name) const { return floats_.contains(name); }

    Column<float> floats(const std::string& name) const {
        return has(name) ? floats_.at(name) : Column<float>();
    }

    Column<std::uint32_t> words(const std::string& name) const {
        return has(name) ? words_.at(name) : Column<std::uint32_t>();
    }

    template <class T>
    std::optional<T> first(const std::map<std::string, std::vector<T>>& values,
                           const char* name) const {
        return has(name) ? std::optional(values.at(name).front()) : std::nullopt;
    }

    void write(const Numbers& numbers, const char* before = "") {
        out_ << before;
        for (const double number : numbers.all) {
            if (std::isfinite(number))
                out_ << ' ' << number;
            else if (std::isnan(number))
                out_ << " NaN";
            else
                out_ << (number < 0 ? " -Infinity" : " Infinity");
        }
    }

    std::ostream& out_;
    std::map<std::string, Floats> floats_;
    std::map<std::string, Words> words_;
    std::vector<std::uint64_t> exclude_;
};

}  // namespace hitmask::test
