#include "scenes/scene_file.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace hitmask::scenes {
namespace {

using namespace std::string_view_literals;
using Floats = std::vector<float>;

// Text that the reader must refuse, and a part of the message.
struct Refusal {
    std::string_view text;
    std::string_view cause;
};

template <class Read>
void check_refused(const Read& read, std::string_view cause) {
    std::string message = "(accepted)";
    try {
        static_cast<void>(read());
    } catch (const SceneError& error) {
        message = error.what();
    }
    CAPTURE(message);
    CAPTURE(std::string(cause));
    CHECK(message.find(cause) != std::string::npos);
}

void check_refused(std::initializer_list<Refusal> refusals) {
    for (const Refusal& refusal : refusals) {
        check_refused([&] { return parse_scene(refusal.text); }, refusal.cause);
    }
}

void check_is_sample(std::string_view text) {
    CAPTURE(std::string(text));
    const Scene scene = parse_scene(text);
    CHECK(scene.x == Floats{1.5f, 3});
    CHECK(scene.y == Floats{-2, 4000});
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

// A file in the working directory that lasts as long as this object.
struct ScratchFile {
    explicit ScratchFile(std::string_view text) { std::ofstream(path, std::ios::binary) << text; }
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile() { std::filesystem::remove(path); }

    std::filesystem::path path = "scratch-scene.csv";
};

TEST_CASE("columns are found by name, in any order and letter case") {
    const Scene scene = parse_scene("Z,name,RADIUS,y,X\n1,rat,0.5,20,10\n2,orc,0,40,30\n");
    CHECK(scene.x == Floats{10, 30});
    CHECK(scene.y == Floats{20, 40});
    CHECK(scene.radius == Floats{0.5f, 0});
    CHECK(scene.z == Floats{1, 2});
}

TEST_CASE("an optional column that is absent or blank throughout is missing") {
    for (const char* text : {"x,y\n1,2\n3,4", "x,radius,y,z\n1,,2,\n3,,4"}) {
        const Scene scene = parse_scene(text);
        CHECK(scene.y == Floats{2, 4});
        CHECK(scene.radius.empty());
        CHECK(scene.z.empty());
    }
}

TEST_CASE("a header alone is an empty scene") { CHECK(parse_scene("x,y,radius\n").size() == 0); }

TEST_CASE("files are read as people save them") {
    for (const char* text : {
             "x,y\n1.5,-2\n3,4000",
             "\xef\xbb\xbfx,y\r\n1.5,-2\r\n3,4000\r\n\x1a",
             "\xef\xbb\xbf\xef\xbb\xbf\"x\",y\n1.5,-2\n3,4000",
             "name;x;y\r\ncaf\xe9;1,5;-2\r\n\xd6l;3;4\240000\r\n",  // Windows-1252.
             "x,y\r1.5,-2\r3,4000\r",
             "x;y\n1,5;-2\n3;4000\n",
             "x\ty\n1,5\t-2\n3\t4000\n",
             "x|y\n1.5|-2\n3|4000\n",
             "sep=;\nx;y\n1.5;-2\n3;4000\n",
             "\"x\",\"y\"\n\"1,5\",\"-2\"\n\"3\",\"4000\"\n",
             " x , y \n 1.5 , -2\xc2\xa0\n\t3, \"4000\" \n",
             "\n\nx,y\n\n1.5,-2\n,\n  \n3,4000\n,,\n\n",
             "Spawns, by zone; \"north\n\"Draft\" 2,,\nx,y\n1.5,-2\n3,4000\n",
             "\"unclosed title\nx,y\n1.5,-2\n3,4000\n",
             "# x,y\n1.5,-2\n# the boss\n3,4000\n",
             "id,x,y\n#1,1.5,-2\n#2,3,4000\n",
             ",x,y,\n0,1.5,-2,\n1,3,4000,\n",
             "x,y\n1.5,-2\nx,y\n3,4000\n",
             "x,y,note\n1.5,-2\n3,4000,6\" tall\n",
             "note,x,y\n\"a, \"\"b\"\"\n9,9\",1.5,-2\ncaf\xe9,3,4000\n",
             "x;y;size, in m\n1,5;-2;1.25\n3;4000;1,000\n",
             "\"Spawns\" by name, x, y\nid,x,y\n1,1.5,-2\n2,3,4000\n",
             "x,y,x (px)\n1.5,-2,7\n3,4000,8\n",
         }) {
        check_is_sample(text);
    }
}

TEST_CASE("an entity is read whatever its other columns say") {
    for (const std::string word : {"Average", "Sum", "total", "Total:", "Totals", "Subtotal",
                                   "Grand total", "x", "#boss", "NaN", "\"Big\" Bob"}) {
        check_is_sample("name,difficulty,x,y\nrat,Easy,1.5,-2\ngoblin," + word + ",3,4000");
        check_is_sample("name,difficulty,x,y\nrat,Easy,1.5,-2\n" + word + ",Hard,3,4000");
        check_is_sample("name,x,y\n" + word + ",1.5,-2\ngoblin,3,4000");
        check_is_sample("x,y,name\n1.5,-2," + word + "\n3,4000,goblin");
    }
    const Scene goblin = parse_scene("name,difficulty,x,y\ngoblin,Average,1,2");
    CHECK(goblin.x == Floats{1});
    CHECK(goblin.y == Floats{2});
    CHECK(parse_scene("name,x,y\nrat,1,2\nSum,7,9\norc,3,4").x == Floats{1, 7, 3});
    CHECK(parse_scene("difficulty,x,y\nEasy,1,2\nHard,3,4\nAverage,7,9").x == Floats{1, 3, 7});
}

TEST_CASE("an entity is read although it stands at the mean of those above") {
    for (const char* text : {"name,difficulty,x,y\nrat,Easy,1,2\nrat,Hard,3,4\nrat,Average,2,3",
                             "difficulty,name,x,y\nEasy,rat,1,2\nHard,rat,3,4\nAverage,rat,2,3",
                             "difficulty,x,y\nAverage,1,2\nHard,3,4\nAverage,2,3"}) {
        CHECK(parse_scene(text).x == Floats{1, 3, 2});
    }
}

TEST_CASE("a summary row is refused") {
    for (const std::string rows :
         {"Total:,7,-10", "SUM,7,-10\nbat,5,5", "Subtotal,7,-10\nbat,5,5", "Total,7,-10,all",
          "Totals,,", "Grand total,99,99\n\n", "Average,2.33,-3.33", "Average,2,\u22123",
          "Average,2.3,-3.3\nTotal,7,-10"}) {
        const std::string text = "name,x,y,note\nrat,1,-2\norc,2,-4\nelf,4,-4\n" + rows;
        check_refused({{text, "line 5: "}, {text, "looks like a summary row"}});
    }
    check_refused({{"x,y,name\n1,2,rat\n3,4,orc\n4,6,Total", "line 4: \"Total\" looks like"},
                   {"x,y\n1,2\n3,4\nTotal,6", "line 4: \"Total\" looks like"}});
}

TEST_CASE("UTF-16 is read in both byte orders") {
    for (const bool big_endian : {false, true}) {
        check_is_sample(utf16(u"\ufeffx\ty\r\n1.5\t\u22122\r\n3\t4\u00a0000\r\n", big_endian));
        check_is_sample(utf16(u"x,y\n1.5,-2\n3,4000", big_endian));  // With no byte order mark.
        // A whole emoji, and one that is cut in half.
        check_is_sample(utf16(u"\ufeffname,x,y\n\U0001f409,1.5,-2\n\xd83d,3,4000", big_endian));
    }
}

TEST_CASE("numbers are read in their usual spellings") {
    const auto read = [](const std::string& number) {
        return parse_scene("x;y\n" + number + ";0").x.at(0);
    };
    for (const char* number : {"1234.5", "+1234,5", "1,234.5", "1.234,5", "1 234,5", "1'234.50",
                               "1.2345E+03", "123450e-2", "01234.500", ",12345e4"}) {
        CAPTURE(std::string(number));
        CHECK(read(number) == 1234.5f);
    }
    CHECK(read("1.234.567") == 1234567);
    CHECK(read("0,125") == 0.125f);
    CHECK(read("0.1") == 0.1f);
    CHECK(read("-1e9") == -1e9f);
    CHECK(read("1e-99999999999999999999") == 0);
    CHECK(std::signbit(read("-0")));
}

TEST_CASE("any clear number settles the decimal mark for the whole file") {
    CHECK(parse_scene("x;y\n1,250;7\n2;0,5").x[0] == 1.25f);
    CHECK(parse_scene("x;y\n1,250;7\n2;0.5").x[0] == 1250);
    CHECK(parse_scene("x;y\n1.250;7\n2;0,5").x[0] == 1250);
    CHECK(parse_scene("x,y\n1.250,7\n2,\"0,5\"").x[0] == 1250);
    CHECK(parse_scene("x,y\n1.250,7").x[0] == 1.25f);
}

TEST_CASE("a number that could be read in two ways is refused") {
    check_refused({
        {"x;y\n1;2\n1,250;7", "line 3: x \"1,250\" is ambiguous"},
        {"x\ty\n7\t-1.250", "line 2: y \"-1.250\" is ambiguous"},
        {"x,y\n\"1,250\",7", "line 2: x \"1,250\" is ambiguous"},
        {"x;y\n1.5;2\n2,5;7", "line 3: x \"2,5\" does not fit the decimal point of line 2"},
        {"x;y\n1,5;2.5", "line 2: y \"2.5\" does not fit the decimal comma of line 2"},
        {"x,y\n1,5,2,5", "line 2: there are 4 fields, but the header on line 1 names 2"},
        {"x,y,\n1,5,2", "line 2: there are 3 fields"},
    });
}

TEST_CASE("what is not a number is refused") {
    for (const std::string word : {"NaN", "inf", "n/a", "#REF!", "12m", "0x10", "-", ".", "1e",
                                   "--1", "1 2", "1,23,4", "1.2.3", "(3)", "3-", "1 000'000"}) {
        check_refused([&] { return parse_scene("x;y\n" + word + ";0"); },
                      "line 2: x \"" + word + "\" is not a number");
    }
}

TEST_CASE("a bad row is refused with its line and cause") {
    check_refused({
        {"x,y\n1,2\n3", "line 3: y is missing"},
        {"x,y\n,2", "line 2: x is missing"},
        {"x,y,radius\n1,2,\n3,4,5", "line 2: radius is missing"},
        {"x,y,radius\n1,2,-0.5", "line 2: radius \"-0.5\" is negative"},
        {"x,y\n1,-2e9", "line 2: y \"-2e9\" is beyond the limit of 1e9"},
        {"x,y\n1e99999999999999999999,2", "is beyond the limit of 1e9"},
        {"x,y,name\n1,2,\"rat\n3,4,orc\n", "line 2: a quote is never closed"},
        {"x,y\n\"1\"2,3", R"(line 2: x ""1"2" is not a number)"},
        {"name,x,y\n\"rat,1,2\n\"orc\",3,4", "line 2: text follows the closing quote"},
    });
    check_refused([] { return parse_scene("x,y\n" + std::string(20000, ',')); },
                  "line 2: there are over 16,384 columns");
}

TEST_CASE("line numbers count titles, blank rows and lines inside quotes") {
    check_refused({
        {"Title\n\nx,y,note\n1,2,\"a\nb\"\n\n?,2", "line 7:"},
        {"Title\r\n\r\nx,y,note\r\n1,2,\"a\r\nb\"\r\n\r\n?,2", "line 7:"},
        {"Title\r\rx,y,note\r1,2,\"a\rb\"\r\r?,2", "line 7:"},
    });
}

TEST_CASE("a file without a clear header is refused") {
    check_refused({
        {"", "the file is empty"},
        {"\xef\xbb\xbf \n\n", "the file is empty"},
        {"1,2\n3,4", "no header names the columns x and y"},
        {"\nx,z\n1,2", "the file starts \"x,z\""},
        {"x,y,X\n1,2,3", "line 1: two columns are named x"},
        {"x,y,Radius (cm)\n1,2,3", "line 1: rename the column \"Radius (cm)\" to radius"},
        {"PK\3\4\0\0"sv, "the file is not text"},
        {"x,y\n1,2\n\0\n3,4"sv, "the file is not text"},
        {"\1\0\0\0\xff\xff\xff\xff"sv, "no header names"},  // It starts as UTF-32 does.
        {"\xff\xfex\0,"sv, "the file ends inside a UTF-16 character"},
    });
}

TEST_CASE("up to 100 lines may stand above the header") {
    CHECK(parse_scene(std::string(100, '\n') + "x,y\n1,2").size() == 1);
    check_refused({{std::string(101, '\n') + "x,y\n1,2", "x and y in the first 101 lines"}});
}

TEST_CASE("a file is read whole, and its errors start with its path") {
    std::string text = "x,y\n";
    for (int row = 0; row < 10000; ++row) text += std::to_string(row) + ",1\n";
    const Scene scene = read_scene(ScratchFile(text).path);
    REQUIRE(scene.size() == 10000);
    CHECK(scene.x.back() == 9999);

    check_refused([] { return read_scene(ScratchFile("x,y\n1").path); },
                  "scratch-scene.csv: line 2: y is missing");
    check_refused([] { return read_scene("absent.csv"); }, "absent.csv: no such file");
    check_refused([] { return read_scene("."); }, ".: this is a folder");
}

TEST_CASE("a file past the size limit is refused") {
    const ScratchFile file("x,y\n");
    std::filesystem::resize_file(file.path, max_scene_bytes + 1);
    check_refused([&] { return read_scene(file.path); }, "larger than the limit of 1 GiB");
}

TEST_CASE("walls are read as scenes are") {
    for (const std::string_view text :
         {"x1,y1,x2,y2\n1,2.5,-3,4\n"sv, "Level 1\r\n\r\nY2;name;X1;X2;Y1\r\n4;door;1;-3;2,5"sv}) {
        const std::vector<Segment> walls = parse_walls(text);
        REQUIRE(walls.size() == 1);
        CHECK((walls[0].from == Vec2{1, 2.5f} && walls[0].to == Vec2{-3, 4}));
    }
    CHECK(parse_walls("x1,y1,x2,y2").empty());
    for (const Refusal& refusal : {Refusal{"", "x1, y1, x2 and y2; the file is empty"},
                                   {"x,y\n1,2", "no header names the columns x1, y1, x2 and y2"},
                                   {"x1,y1,x2,y2\n1,2,3,4\n1,2,3", "line 3: y2 is missing"},
                                   {"x1,y1,x2,y2\n1,2,3e9,4", "line 2: x2 \"3e9\" is beyond"}}) {
        check_refused([&] { return parse_walls(refusal.text); }, refusal.cause);
    }
}

}  // namespace
}  // namespace hitmask::scenes
