#include "support/volley.hpp"

#include "support/terrains.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace hitmask::test {
namespace {

std::vector<Shape> random_skills(Random& random, double size) {
    std::vector<Shape> skills;
    const int first_factory = random.below(factory_count);
    for (int number = 0; number < factory_count; ++number) {
        const Vec2 anchor = random.one_in(3) ? rounded(polar(size / 2, number)) : Vec2{};
        skills.push_back(
            build(random_spec(random, nth_factory(first_factory + number), anchor, size)));
    }
    return skills;
}

}  // namespace

Casts Volley::casts() const {
    const auto given = []<class T>(const std::vector<T>& values) {
        return values.empty() ? Column<T>() : Column<T>(values);
    };
    return {skills,
            given(skill),
            x,
            y,
            given(facing_x),
            given(facing_y),
            given(any_of),
            given(none_of),
            given(skip_row),
            given(scale),
            given(most),
            given(z),
            given(facing_z)};
}

Shape Volley::shape(std::size_t cast) const {
    const Shape& authored = skills.at(skill.empty() ? 0 : skill[cast]);
    const Shape sized = scale.empty() ? authored : scaled(authored, scale[cast]);
    const Vec2 facing = facing_x.empty() ? Vec2{1, 0} : Vec2{facing_x[cast], facing_y[cast]};
    if (z.empty() && facing_z.empty()) return placed(sized, {x[cast], y[cast]}, facing);
    return placed(sized, {x[cast], y[cast], z.empty() ? 0 : z[cast]},
                  {facing.x, facing.y, facing_z.empty() ? 0 : facing_z[cast]});
}

Filter Volley::filter(std::size_t cast) const {
    Filter own;
    if (!any_of.empty()) own.any_of = any_of[cast];
    if (!none_of.empty()) own.none_of = none_of[cast];
    if (!skip_row.empty()) own.skip_row = skip_row[cast];
    return own;
}

Volley random_volley(Random& random, const World& world, std::size_t casts, double size) {
    Volley volley;
    volley.skills = random_skills(random, size);
    const auto has = [parts = random.below(1 << 14)](int part) {
        return (parts >> 2 * part & 3) != 0;
    };
    if (!has(0)) volley.skills.resize(1);
    const auto rows = static_cast<std::uint32_t>(world.size());
    for (std::size_t cast = 0; cast < casts; ++cast) {
        const Vec2 origin = random_spot(random, world);
        const Vec2 facing = rounded(polar(random.magnitude(1e-30, 1e30), random.real(-4, 4)));
        volley.x.push_back(origin.x);
        volley.y.push_back(origin.y);
        if (has(0)) volley.skill.push_back(random.below(std::uint32_t{factory_count}));
        if (has(1)) volley.facing_x.push_back(facing.x);
        if (has(1)) volley.facing_y.push_back(facing.y);
        if (!has(2)) volley.any_of.push_back(random.pick({0U, 1U, 7U, ~0U}));
        if (!has(3)) volley.none_of.push_back(random.pick({0U, 1U, 6U}));
        if (!has(4)) volley.skip_row.push_back(random.one_in(9) ? ~0U : random.below(rows + 2));
    }
    volley.scale.resize(has(5) ? 0 : casts);
    for (float& scale : volley.scale)
        scale = static_cast<float>(std::max(random.real(-0.2, 2), 0.0));
    volley.most.resize(has(6) ? 0 : casts);
    for (std::uint32_t& most : volley.most) most = random.pick({0U, 1U, 3U, 5U, 64U, 70U, ~0U});
    return volley;
}

std::vector<Rows> rows_of(const HitLists& lists) {
    std::vector<Rows> all;
    all.reserve(lists.size());
    for (std::size_t cast = 0; cast < lists.size(); ++cast)
        all.emplace_back(lists[cast].begin(), lists[cast].end());
    return all;
}

std::vector<Rows> collect_each(const Volley& volley, const Entities& entities,
                               const Filter& filter) {
    std::vector<Rows> all;
    all.reserve(volley.size());
    Rows room;
    const auto hits_of = [&](const Shape& shape, const Filter& one) {
        Result result = collect(shape, entities, room, one);
        if (result.status == Status::truncated) {
            room.resize(result.total);
            result = collect(shape, entities, room, one);
        }
        return Rows(room.data(), room.data() + result.count);
    };
    for (std::size_t cast = 0; cast < volley.size(); ++cast) {
        Filter shared = filter;
        Filter own = volley.filter(cast);
        shared.sight.from = {volley.x[cast], volley.y[cast]};
        for (std::optional<float>* level : {&shared.z_min, &shared.z_max, &shared.sight.z}) {
            if (level->has_value() && !volley.z.empty()) *level = **level + volley.z[cast];
        }
        own.centers_only = filter.centers_only;
        const Shape shape = volley.shape(cast);
        Rows& hits = all.emplace_back(hits_of(shape, shared));
        if (hits.empty()) continue;
        const Rows passing = hits_of(shape, own);
        std::erase_if(hits,
                      [&](std::uint32_t row) { return !std::ranges::binary_search(passing, row); });
        if (volley.most.empty()) continue;
        Rows ranked(hits_of(shape, {.centers_only = filter.centers_only}).size());
        REQUIRE(nearest(shape, entities, shared.sight.from, ranked,
                        {.centers_only = filter.centers_only})
                    .ok());
        std::erase_if(ranked,
                      [&](std::uint32_t row) { return !std::ranges::binary_search(hits, row); });
        ranked.resize(std::min<std::size_t>(ranked.size(), volley.most[cast]));
        hits = ranked;
    }
    return all;
}

bool agrees(const Volley& volley, const Rows& list, const Rows& expected) {
    return (volley.most.empty() ? sorted(list) : list) == expected;
}

ParallelFor backwards(std::size_t* pieces) {
    const auto run = [](void* total, std::size_t count, ParallelFor::Task task) {
        CHECK((count >= 2 && count <= 64));
        *static_cast<std::size_t*>(total) += count;
        while (count != 0) task(--count);
    };
    return {run, pieces};
}

}  // namespace hitmask::test
