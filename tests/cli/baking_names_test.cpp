// Baked headers compile in any company, and no name or character in them can become code.
#include <boost/test/unit_test.hpp>

#include "baking_tool.hpp"

BOOST_FIXTURE_TEST_SUITE(cli_baking_names, support::BakingTool)

using support::holds;
using support::joined;
using support::Words;

BOOST_AUTO_TEST_CASE(two_headers_serve_two_source_files_in_c_and_in_cpp) {
    succeed({"AV", "-o", "kerned.h"});
    succeed({"1", "--depth", "0", "--size", "8192", "-o", "flat.h"});
    const std::string includes = "#include \"kerned.h\"\n#include \"flat.h\"\n#include \"kerned.h\"\n";
    write("other.c", includes + R"(int32_t width(void) { return glyphmesh_baked_width(&kerned_font, "A"); }
)");
    write("main.c", includes + R"(int32_t width(void);
int main(void) { return width() == 5184 && glyphmesh_baked_width(&flat_font, "1") == 4684 ? 0 : 1; }
)");
    for (const Words& compiler : {Words{"gcc", "-std=c99"}, Words{"clang", "-std=c99"},
                                  Words{"g++", "-xc++", "-std=c++11"}, Words{"clang++", "-xc++", "-std=c++20"}}) {
        compile(joined(compiler, {"main.c", "other.c", "-o", "program"}));
        BOOST_CHECK_EQUAL(run_program({"./program"}).status, 0);
    }
}

BOOST_AUTO_TEST_CASE(a_header_takes_no_ram_and_needs_no_library) {
    succeed({"AV", "-o", "a.h"});
    write("a.c",
          "#include \"a.h\"\nint32_t width(const char* text) { return glyphmesh_baked_width(&a_font, text); }\n");
    compile({"gcc", "-std=c99", "-ffreestanding", "-fno-pic", "-fno-stack-protector", "-c", "a.c"});
    std::istringstream symbols(run_program({"nm", "--portability", "a.o"}).out);
    std::set<char> kinds;
    for (std::string line; std::getline(symbols, line);) kinds.insert(line.at(line.find(' ') + 1));
    BOOST_CHECK((kinds == std::set{'T', 'r', 't'}));  // code and constants
}

BOOST_AUTO_TEST_CASE(any_file_name_gives_an_identifier) {
    const std::pair<std::string, std::string> cases[] = {
        {"3d font.h", "baked_3d_font_font"},
        {"int.h", "int_font"},
        {"__Big--one.v2_.H", "Big_one_v2_font"},
        {"\xE6\x95\xB0.h", "u6570_font"},
        {"\xE5\xAD\x97\xFF.h", "u5B57_uFFFD_font"},
        {"glyphmesh_baked.h", "baked_glyphmesh_baked_font"},
        {"+.h", "baked_font"},
        {"a*\\\n#error \"\?\?.h", "a_error_font"},
    };
    std::string source;
    for (const auto& [file, identifier] : cases) {
        BOOST_CHECK(holds(run({"1", "-o", file}).err, ": " + identifier + ", 1 character"));
        std::filesystem::rename(path(file), path(identifier + ".h"));
        source += "#include \"" + identifier + ".h\"\nconst void* use_" + identifier + " = &" + identifier + ";\n";
    }
    write("all.c", source);
    compile({"gcc", "-std=c99", "-c", "all.c"});
    compile({"clang++", "-xc++", "-Wreserved-identifier", "-c", "all.c"});
}

BOOST_AUTO_TEST_CASE(one_header_never_hides_another_of_its_name) {
    succeed({"1", "-o", "a-b.h"});
    succeed({"2", "-o", "a_b.h"});
    write("both.c", "#include \"a-b.h\"\n#include \"a_b.h\"\n");
    BOOST_CHECK(holds(run_program({"gcc", "-c", "both.c"}).err, "a_b_font"));
}

BOOST_AUTO_TEST_CASE(the_fonts_name_and_the_characters_stay_in_their_comments) {
    namespace build = support::build;
    build::Tables tables = build::truetype_font({build::square_glyph(100), build::square_glyph(500)});
    tables["name"] = build::name_table({{1, u"Evil */ #error /* \\\n\u202E\"'"}, {2, u"\?\?/"}});
    write_font("evil.ttf", tables);
    bake("A*/\\\n\?\?/\"'\x01\x7F\xE2\x80\xAE", {"--font", "evil.ttf"});
    const std::string header = support::file_contents(path("baked.h"));
    BOOST_CHECK(holds(header, "Evil <U+002A><U+002F> #error"));
    BOOST_CHECK(std::all_of(header.begin(), header.end(), [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
    BOOST_CHECK_EQUAL(walk("A*/\\?\"'").missing, 0U);
}

BOOST_AUTO_TEST_SUITE_END()
