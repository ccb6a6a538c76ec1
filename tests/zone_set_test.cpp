// A ZoneSet reports what plain sets of ids do.
#include "support/checks.hpp"
#include "support/heap.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace hitmask::test {
namespace {

using Memberships = std::set<std::pair<std::uint64_t, std::uint64_t>>;
using ZoneEvents = std::vector<ZoneEvent>;

ZoneEvents only_in(const Memberships& these, const Memberships& others) {
    ZoneEvents events;
    for (const auto& member : these) {
        if (!others.contains(member)) events.push_back({member.first, member.second});
    }
    return events;
}

// Units and round zones on a line. A zone at NaN is a bad cast.
struct Street {
    struct Thing {
        std::uint64_t id;
        float x;
    };

    const HitLists& look() {
        const std::array skills = {circle({}, range)};
        const std::vector<float> zeros(std::max(units.size(), zones.size()));
        const Casts casts = {.skills = skills,
                             .x = column(zones, &Thing::x),
                             .y = std::span(zeros).first(zones.size())};
        REQUIRE(collect_all(casts, {column(units, &Thing::x), std::span(zeros).first(units.size())},
                            lists)
                    .ok());
        return lists;
    }

    Status update(ZoneSet& set) const {
        return set.update(lists, column(zones, &Thing::id), column(units, &Thing::id));
    }

    // Looks, updates the set, and returns its number of events.
    std::size_t check(ZoneSet& set) {
        look();
        Memberships now;
        for (std::size_t list = 0; list < zones.size(); ++list) {
            const std::uint64_t zone = zones[list].id;
            for (const std::uint32_t row : lists[list]) now.emplace(zone, units[row].id);
            if (lists.status(list) != Status::ok)
                now.insert(inside.lower_bound({zone, 0}), inside.upper_bound({zone, UINT64_MAX}));
        }
        REQUIRE(update(set) == Status::ok);
        REQUIRE(std::ranges::equal(set.entered(), only_in(now, inside)));
        REQUIRE(std::ranges::equal(set.left(), only_in(inside, now)));
        inside = now;
        return set.entered().size() + set.left().size();
    }

    std::vector<Thing> units, zones;
    float range = 10;
    HitLists lists = {};
    Memberships inside = {};
};

// Moves some things and, by chance, adds, removes and reorders others. Ids come back after a while.
void stir(Random& random, std::vector<Street::Thing>& things, std::size_t most, bool may_share) {
    const auto anywhere = [&] { return static_cast<float>(random.real(0, 100)); };
    for (Street::Thing& thing : things) {
        if (random.one_in(5)) thing.x = random.one_in(4) ? not_a_number : anywhere();
    }
    if (random.one_in(2)) return;
    std::erase_if(things, [&, one_in = random.pick({1, 5, 5, 50, 50, 50})](auto) {
        return random.one_in(one_in);
    });
    for (std::size_t left = random.below(most - things.size() + 1); left != 0; --left) {
        const std::uint64_t small = random.below(most);
        const std::uint64_t id = random.pick({small, small << 40, ~small});
        if (may_share || std::ranges::count(things, id, &Street::Thing::id) == 0)
            things.push_back({id, anywhere()});
    }
    for (std::size_t i = random.one_in(2) ? things.size() : 0; i > 1; --i)
        std::swap(things[i - 1], things[random.below(i)]);
}

TEST_SUITE_BEGIN("zone set");

TEST_CASE("a zone set equals plain sets, while zones and rows come, go, move and turn bad") {
    std::size_t events = 0;
    for (int number = 0; number < repeats(30, 6); ++number) {
        CAPTURE(number);
        Random random(1510, number);
        const std::size_t most_units = random.pick({4U, 40U, 400U});
        Street street;
        ZoneSet set;
        for (int tick = 0; tick < 40; ++tick) {
            CAPTURE(tick);
            stir(random, street.units, most_units, number % 3 == 0);
            stir(random, street.zones, 12, false);
            events += street.check(set);
        }
    }
    CHECK(events > 1000);
}

TEST_CASE("a zone set takes more zones than its stamps can count") {
    Street street = {.units = {{1, 0}, {2, 15}, {3, 30}}, .zones = {}};
    for (std::uint64_t zone = 0; zone < 33'000; ++zone)
        street.zones.push_back({zone, zone % 1000 == 0 ? 0.0f : 900});
    street.zones.back().x = -3;
    ZoneSet set;
    CHECK(street.check(set) == 34);
    street.zones.back().x = 15;
    CHECK(street.check(set) == 2);
}

TEST_CASE("a zone that stays bad keeps the ids that are gone, and no others") {
    Street street = {.units = {{1, 0}, {2, 50}}, .zones = {{7, 0}}};
    ZoneSet set;
    street.check(set);
    street.zones[0].x = not_a_number;
    std::size_t bytes = 0;
    for (std::uint64_t tick = 0; tick < 200; ++tick) {
        street.units = {{100 + tick, 0}, {1000 + tick, 50}};
        CHECK(street.check(set) == 0);
        if (tick == 5) bytes = set.memory_bytes();
    }
    CHECK(set.memory_bytes() == bytes);
    street.zones.clear();
    street.check(set);
    CHECK(std::ranges::equal(set.left(), ZoneEvents{{7, 1}}));
}

TEST_CASE("bad ids are refused, and leave a zone set as it was") {
    Street street = {.units = {{1, 0}, {2, 50}}, .zones = {{7, 0}, {8, 90}}};
    ZoneSet set;
    street.check(set);
    street.zones[1].x = 50;
    street.units[0].x = 30;
    const HitLists& lists = street.look();
    const std::array<std::uint64_t, 2> two = {4, 5};
    const std::array<std::uint64_t, 2> twice = {4, 4};
    const auto check = [&](Status status, Column<std::uint64_t> zone_ids,
                           Column<std::uint64_t> ids) {
        CHECK(set.update(lists, zone_ids, ids) == status);
        CHECK((std::ranges::equal(set.entered(), ZoneEvents{{7, 1}}) && set.left().empty()));
    };
    check(Status::missing_ids, {}, two);
    check(Status::missing_ids, two, {});
    check(Status::missing_ids, uniform(7), two);
    check(Status::missing_ids, two, strided(two.data(), 2, 0));
    check(Status::null_pointer, two, strided<std::uint64_t>(nullptr, 2, 8));
    check(Status::repeated_zone_id, twice, two);
    check(Status::column_length_mismatch, std::span(two).first(1), two);
    check(Status::row_out_of_range, two, std::span(two).first(1));
    CHECK(street.check(set) == 2);

    ZoneSet moved = std::move(set);
    CHECK(street.check(moved) == 0);
}

TEST_CASE("a warm zone set allocates nothing, and a failed allocation changes nothing" *
          doctest::skip(!heap_is_visible)) {
    for (std::size_t allowed = 0;; ++allowed) {
        CAPTURE(allowed);
        Street street = {.units = {{1, 0}}, .zones = {{7, 0}}};
        ZoneSet set;
        street.check(set);
        for (std::uint64_t id = 10; id < 30; ++id) {
            street.units.push_back({id, 5});
            street.zones.push_back({id, 1});
        }
        street.look();
        Status status = Status::ok;
        const auto update = [&] { status = street.update(set); };
        heap_use(update, allowed);
        if (status == Status::ok) {
            CHECK(allowed > 10);
            for (int tick = 0; tick < 3; ++tick) CHECK(heap_use(update).allocations == 0);
            break;
        }
        REQUIRE(status == Status::out_of_memory);
        REQUIRE(std::ranges::equal(set.entered(), ZoneEvents{{7, 1}}));
        REQUIRE(street.check(set) == 21 * 21 - 1);
    }
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
