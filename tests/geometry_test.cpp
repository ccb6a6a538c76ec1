// Angles, scalar geometry and the twelve facings, against the C library in double precision.
#include "support/checks.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <numbers>

namespace hitmask::test {
namespace {

// Two units in the last place of a float.
constexpr double tolerance = 0x1p-22;

double error(Vec2 actual, Offset exact) { return length_of(widened(actual) - exact); }

Vec2 random_vector(Random& random, double scale) {
    return rounded(polar(random.real(0.01, 1) * scale, random.real(0, 2 * pi)));
}

Angle eighths_in_radians(int count) { return radians(static_cast<float>(count * pi / 4)); }

// As the servers do it: round the angle from the x axis to whole degrees, then find its band.
int servers_facing(Offset way) {
    const long angle = std::lround(angle_of({std::abs(way.x), std::abs(way.y)}) * 180 / pi);
    const int steps = static_cast<int>((angle + 14) / 30);
    const int clockwise = way.x < 0 ? 6 - steps : steps;
    return (way.y > 0 ? 12 - clockwise : clockwise) % 12;
}

TEST_SUITE_BEGIN("geometry");

TEST_CASE("an angle keeps its value and unit, and converts") {
    static_assert(degrees(30).value() == 30 && degrees(30).unit() == Angle::Unit::degrees);
    static_assert(radians(2).value() == 2 && radians(2).unit() == Angle::Unit::radians);
    static_assert(Angle().value() == 0);
    Random random(400);
    for (int number = 0; number < repeats(1000); ++number) {
        const auto value = static_cast<float>(random.sign() * random.magnitude(1e-6, 1e6));
        REQUIRE(to_degrees(degrees(value)) == value);
        REQUIRE(to_radians(radians(value)) == value);
        REQUIRE(std::abs(to_radians(degrees(value)) / (value * pi / 180) - 1) < tolerance);
        REQUIRE(std::abs(to_degrees(radians(value)) / (value * 180.0 / pi) - 1) < tolerance);
    }
}

TEST_CASE("directions are exact on the axes and symmetric on the diagonals") {
    const auto d = static_cast<float>(std::sqrt(0.5));
    const std::array<Vec2, 8> compass = {
        {{1, 0}, {d, d}, {0, 1}, {-d, d}, {-1, 0}, {-d, -d}, {0, -1}, {d, -d}}};
    for (int eighths = -800; eighths <= 800; ++eighths) {
        CAPTURE(eighths);
        const Vec2 expected = compass[static_cast<std::size_t>(eighths & 7)];
        REQUIRE(direction(degrees(static_cast<float>(45 * eighths))) == expected);
        if (std::abs(eighths) > 8) continue;
        REQUIRE(direction(eighths_in_radians(eighths)) == expected);
        REQUIRE(to_degrees(eighths_in_radians(eighths)) == static_cast<float>(45 * eighths));
    }
    // Only the nearest float is taken for the multiple.
    CHECK(direction(radians(std::nextafter(eighths_in_radians(4).value(), 0.0f))).y > 0);
}

TEST_CASE("a direction is the cosine and the sine") {
    Random random(401);
    for (int number = 0; number < repeats(10000); ++number) {
        const auto turn =
            static_cast<float>(random.sign() * random.magnitude(0.1, number % 4 == 0 ? 1e38 : 1e3));
        const auto arc = static_cast<float>(random.sign() * random.magnitude(1e-3, 1e6));
        CAPTURE(turn);
        CAPTURE(arc);
        REQUIRE(error(direction(degrees(turn)), polar(1, std::fmod(double{turn}, 360) * pi / 180)) <
                tolerance);
        REQUIRE(error(direction(radians(arc)), polar(1, arc)) < tolerance);
    }
    CHECK(std::abs(length_of(widened(direction(radians(largest_float)))) - 1) < tolerance);
}

TEST_CASE("known distances, rotations and angles") {
    CHECK(dot({2, 3}, {5, -7}) == -11);
    CHECK(cross({2, 3}, {5, -7}) == -29);
    CHECK(distance_squared_to_line({-3, 4}, {}, {1, 0}) == 16);
    CHECK(distance_squared_to_ray({-3, 4}, {}, {1, 0}) == 25);
    CHECK(distance_squared_to_ray({3, 4}, {}, {0.5f, 0}) == 16);
    CHECK(distance_squared_to_segment({3, 4}, {}, {}) == 25);
    CHECK(distance_squared_to_line({3, 4}, {}, {}) == 25);
    CHECK(distance_squared_to_ray({3, 4}, {}, {}) == 25);

    CHECK(rotate({2, 1}, {1, 1}, degrees(90)) == Vec2{1, 2});
    CHECK(rotate({1003, 7}, {1000, 3}, eighths_in_radians(4)) == Vec2{997, -1});
    CHECK(rotate({1003, 7}, {1000, 3}, degrees(-90)) == Vec2{1004, 0});

    CHECK(signed_angle({0, -1}).unit() == Angle::Unit::degrees);
    CHECK(signed_angle({0, -1}).value() == -90);
    CHECK(signed_angle({-1, 0}).value() == 180);
    CHECK(signed_angle({-1, -0.0f}).value() == 180);
    CHECK(signed_angle({-1, -1e-30f}).value() > -180);
    CHECK(signed_angle({-3, 3}).value() == 135);
    CHECK(signed_angle({}).value() == 0);
    CHECK(signed_angle({-0.0f, -0.0f}).value() == 0);
    CHECK(signed_angle({0, 2}, {3, 0}).value() == -90);
    CHECK(signed_angle({0, 2}, {0, -1}).value() == 180);
    CHECK(signed_angle({0, -2}, {0, 1}).value() == 180);
    CHECK(signed_angle({}, {-1, -1}).value() == 0);
}

TEST_CASE("scalar geometry agrees with polar coordinates at any scale") {
    for (int number = 0; number < repeats(5000); ++number) {
        CAPTURE(number);
        Random random(402, number);
        const double scale = random.magnitude(1e-9, 1e9);
        const Vec2 from = random_vector(random, scale * random.pick({0, 1, 1000}));
        const Vec2 to = rounded(widened(from) + widened(random_vector(random, scale)));
        const Vec2 point = rounded(widened(from) + widened(random_vector(random, scale)));
        const Vec2 facing = random_vector(random, random.magnitude(1e-30, 1e30));
        const Offset offset = widened(point) - widened(from);
        const double distance = length_of(offset);
        const auto is_square_of = [&](float actual, double root) {
            return std::abs(actual - root * root) <= 2 * tolerance * distance * distance;
        };

        const Offset local = polar(distance, angle_of(offset) - angle_of(widened(facing)));
        REQUIRE(is_square_of(distance_squared_to_line(point, from, facing), local.y));
        REQUIRE(is_square_of(distance_squared_to_ray(point, from, facing),
                             local.x > 0 ? local.y : distance));
        const Oracle segment({.factory = Factory::capsule, .at = from, .to = to});
        REQUIRE(is_square_of(distance_squared_to_segment(point, from, to), segment.gap({point})));

        const auto turn = static_cast<float>(random.real(-720, 720));
        const Offset turned = widened(from) + polar(distance, angle_of(offset) + turn * pi / 180);
        REQUIRE(error(rotate(point, from, degrees(turn)), turned) <=
                tolerance * (length_of(turned) + distance));

        const double between = angle_of(widened(to)) - angle_of(widened(point));
        const double product = length_of(widened(point)) * length_of(widened(to));
        REQUIRE(error({dot(point, to), cross(point, to)}, polar(product, between)) <=
                tolerance * product);
        const float signed_between = signed_angle(point, to).value();
        REQUIRE(std::abs(signed_between) <= 180);
        REQUIRE(std::abs(std::remainder(signed_between - between * 180 / pi, 360)) <
                180 * tolerance);
        REQUIRE(std::abs(signed_angle(facing).value() - angle_of(widened(facing)) * 180 / pi) <
                180 * tolerance);
    }
}

TEST_CASE("a NaN in any argument gives a NaN") {
    for (std::size_t place = 0; place < 6; ++place) {
        for (const float other : {0.0f, 1.0f}) {  // Zeros take the paths for degenerate input.
            CAPTURE(place);
            CAPTURE(other);
            std::array<float, 6> v = {other, 2 * other, -3 * other, other, 5 * other, other};
            v[place] = not_a_number;
            const Vec2 a = {v[0], v[1]};
            const Vec2 b = {v[2], v[3]};
            const Vec2 c = {v[4], v[5]};
            CHECK(std::isnan(distance_squared_to_line(a, b, c)));
            CHECK(std::isnan(distance_squared_to_ray(a, b, c)));
            CHECK(std::isnan(distance_squared_to_segment(a, b, c)));
            CHECK(std::isnan(rotate(a, b, degrees(c.x + c.y)).x));
            CHECK(std::isnan(dot(a, b)) == (place < 4));
            CHECK(std::isnan(cross(a, b)) == (place < 4));
            CHECK(std::isnan(signed_angle(a, b).value()) == (place < 4));
            CHECK(std::isnan(signed_angle(a).value()) == (place < 2));
        }
    }
    for (const float bad : {not_a_number, infinity, -infinity}) {
        CHECK(std::isnan(direction(degrees(bad)).x));
        CHECK(std::isnan(direction(radians(bad)).y));
    }
}

TEST_CASE("a 16-bit heading goes counter-clockwise from +x, signed or not") {
    CHECK(direction16(0) == Vec2{1, 0});
    CHECK(direction16(16'384) == Vec2{0, 1});
    CHECK(direction16(-16'384) == Vec2{0, -1});
    CHECK(direction16(INT_MIN + 32'768) == Vec2{-1, 0});
    double worst = 0;
    for (int heading = 0; heading < 65'536; ++heading) {
        const double angle = heading * std::numbers::pi / 32'768;
        worst = std::max(worst, error(direction16(heading), {std::cos(angle), std::sin(angle)}));
    }
    CHECK(worst < tolerance);
}

TEST_CASE("the twelve facings go clockwise from +x, and wrap") {
    CHECK(direction12(0) == Vec2{1, 0});
    CHECK(direction12(3) == Vec2{0, -1});
    CHECK(direction12(6) == Vec2{-1, 0});
    CHECK(direction12(9) == Vec2{0, 1});
    CHECK(direction12(1) == Vec2{static_cast<float>(std::sqrt(0.75)), -0.5f});
    CHECK(direction12(INT_MAX) == direction12(7));
    CHECK(direction12(INT_MIN) == direction12(4));
    CHECK(step12({10, 20}, 3, 5) == Vec2{10, 15});
    for (int facing = -36; facing <= 36; ++facing) {
        CAPTURE(facing);
        const double angle = -facing * pi / 6;
        REQUIRE(error(direction12(facing), polar(1, angle)) < tolerance);
        REQUIRE(error(step12({3, -4}, facing, 7), Offset{3, -4} + polar(7, angle)) <
                12 * tolerance);
        REQUIRE(facing12({}, direction12(facing)) == (facing + 36) % 12);
    }
}

TEST_CASE("facing12 has the borders of the servers") {
    const std::array<Vec2, 9> ways = {
        {{1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {0, 0}}};
    const std::array<int, 9> facings = {0, 1, 3, 5, 6, 7, 9, 11, 9};
    for (std::size_t i = 0; i < ways.size(); ++i) {
        CHECK(facing12({}, ways[i]) == facings[i]);
        CHECK(facing12({500, -70}, {500 + ways[i].x, -70 + ways[i].y}) == facings[i]);
    }
    const auto facing_at = [](double angle) {
        return facing12({}, rounded(polar(1, angle * pi / 180)));
    };
    CHECK(facing_at(15.4) == 0);
    CHECK(facing_at(15.6) == 11);
    CHECK(facing_at(104.4) == 9);
    CHECK(facing_at(104.6) == 8);

    for (int half_degrees = 0; half_degrees < 720; ++half_degrees) {
        for (const double nudge : {-1e-3, 1e-3}) {
            for (const double length : {1e-30, 1.0, 1e30}) {
                const Vec2 way = rounded(polar(length, (half_degrees / 2.0 + nudge) * pi / 180));
                CAPTURE(way);
                REQUIRE(facing12({}, way) == servers_facing(widened(way)));
            }
        }
    }
    for (const float bad : {not_a_number, infinity, -infinity}) {
        const int facing = facing12({bad, 1}, {bad, bad});
        CHECK(facing == std::clamp(facing, 0, 11));
    }
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
