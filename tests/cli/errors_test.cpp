#include <boost/test/unit_test.hpp>

#include "tool.hpp"

BOOST_FIXTURE_TEST_SUITE(cli_errors, support::Tool)

using support::font_path;
using support::holds;
using support::Words;

struct Refusal {
    Words arguments;
    std::string message;
    std::string input{};
};

void check_refusals(const support::Tool& tool, int status, const std::vector<Refusal>& refusals) {
    tool.write("kept.obj", "old");
    const std::set<std::string> before = tool.names();
    for (const auto& [arguments, message, input] : refusals) {
        const support::Outcome outcome = tool.run(support::joined({"-o", "kept.obj"}, arguments), input);
        BOOST_CHECK_MESSAGE(outcome.status == status && outcome.out.empty(), message << ": " << outcome.status);
        BOOST_CHECK(holds(outcome.err, message));
    }
    BOOST_CHECK_EQUAL(support::file_contents(tool.path("kept.obj")), "old");
    BOOST_CHECK(tool.names() == before);
}

BOOST_AUTO_TEST_CASE(a_malformed_command_line_names_the_flag) {
    BOOST_CHECK_EQUAL(run({}).status, 2);
    check_refusals(*this, 2,
                   {{{"a", "--bevels", "1"}, "unknown flag \"--bevels\"; there is --bevel,"},
                    {{"two", "words"}, "two texts"},
                    {{"a", "--size"}, "--size needs a value"},
                    {{"a", "--font", "--merge"}, "--font needs a value"},
                    {{"a", "--merge=no"}, "--merge takes no value"},
                    {{"a", "--size", "1,5"}, "--size takes a number, alone or with mm, cm, m, in or pt, not \"1,5\""},
                    {{"a", "--depth", "nan"}, "--depth takes a number"},
                    {{"a", "--depth=1e99"}, "--depth takes a number"},
                    {{"a", "--quality", "3.5"}, "--quality takes a whole number"},
                    {{"a", "--align", "middle"}, "--align takes start|end|"},
                    {{"a", "--axis", "wght"}, "--axis takes TAG=N"},
                    {{"a", "--mask", "0,0,1"}, "--mask takes LEFT,BOTTOM,RIGHT,TOP"},
                    {{"a", "--bevel-points", "0.5"}, "--bevel-points takes X,Y"},
                    {{"a", "--stand-in", "ab"}, "one character"},
                    {{"a", "--image-width", "8193"}, "16 to 8192"},
                    {{"a", "--image-height", "15"}, "16 to 8192"},
                    {{"a", "--plate", "--no-merge"}, "--no-merge"},
                    {{"a", "--weight", "700"}, "--font FAMILY"},
                    {{"a", "--face", "1"}, "needs a font file"},
                    {{"a", "-o", "a.fbx"}, "must end in .glb, .obj, .stl, .3mf"}});
    const support::Outcome no_nodes = run({"a", "--glyph-nodes", "-o", "a.stl"});
    BOOST_CHECK(no_nodes.status == 2 && holds(no_nodes.err, "need a .glb"));
}

BOOST_AUTO_TEST_CASE(a_bad_option_or_text_names_its_cause) {
    check_refusals(*this, 1,
                   {{{"a", "--size", "-1"}, "size"},
                    {{"a", "--quality", "2"}, "quality"},
                    {{"a", "--bevel", "0.2"}, "bevel"},
                    {{"a", "--mask", "5,5,6,6"}, "within the mask"},
                    {{""}, "the text is empty"},
                    {{}, "the text is empty", "\xEF\xBB\xBF\r\n"},
                    {{" \t"}, "draws nothing"},
                    {{"caf\xE9"}, "the text is not UTF-8: it has \\xE9 at byte 3"},
                    {{}, "standard input is not UTF-8: it has \\xFC at byte 4, in line 2", "a\ngr\xFCn"},
                    {{}, "UTF-16", std::string("\xFF\xFEH\0i\0", 6)},
                    {{"a", "-o", "absent/a.stl"}, "cannot write \"absent/a.stl\": the file's folder"}});
}

BOOST_AUTO_TEST_CASE(a_bad_font_is_named) {
    write("notes.ttf", "These are no glyphs at all.");
    write("short.ttf", support::file_contents(font_path("DejaVuSans.ttf")).substr(0, 100));
    const std::string inter = font_path("Inter.var.ttf");
    check_refusals(*this, 1,
                   {{{"a", "--font", "absent.ttf"}, "font \"absent.ttf\": there is no such file"},
                    {{"a", "--font", "notes.ttf"}, "font \"notes.ttf\": "},
                    {{"a", "--fallback", "short.ttf"}, "font \"short.ttf\": "},
                    {{"a", "--font", "./"}, "not a file"},
                    {{"a", "--font", "\x1B[2J.ttf"}, "\"\\u001B[2J.ttf\""},
                    {{"a", "--font", inter, "--face", "1"}, "face"},
                    {{"a", "--font", inter, "--axis", "wdth=1"}, "has no axis \"wdth\"; it has wght, slnt"},
                    {{"a", "--font", inter, "--instance", "Fat"}, "has no instance \"Fat\"; it has \"Thin\""},
                    {{"a", "--axis", "wght=700"}, "the built-in font has no axis \"wght\"; it has none"}});
}

// Every glyph then claims 32,639 contours.
std::string with_ruined_glyphs(std::string font) {
    const auto big_endian = [&](std::size_t at) {
        std::size_t value = 0;
        for (const char byte : font.substr(at, 4)) value = value * 256 + static_cast<unsigned char>(byte);
        return value;
    };
    const std::size_t record = font.find("glyf");
    return font.replace(big_endian(record + 8), big_endian(record + 12), big_endian(record + 12), '\x7F');
}

BOOST_AUTO_TEST_CASE(a_damaged_glyph_names_its_font_and_character) {
    write("ruined.ttf", with_ruined_glyphs(support::file_contents(font_path("DejaVuSans.ttf"))));
    check_refusals(*this, 1,
                   {{{" A", "--font", "ruined.ttf"}, "font \"ruined.ttf\", \"A\" (U+0041) at byte 1, glyph "},
                    {{"abЖ", "--fallback", "ruined.ttf"}, "font \"ruined.ttf\", \"Ж\" (U+0416) at byte 2, glyph "},
                    {{"A", "--font", "ruined.ttf", "--list-glyphs"}, "font \"ruined.ttf\", \"A\" (U+0041)"}});
}

BOOST_AUTO_TEST_CASE(standard_input_has_a_limit) {
    const std::string spaces(std::size_t{1} << 20U, ' ');
    BOOST_CHECK(holds(run({"-"}, spaces + ' ').err, "longer than 1 MiB"));
    BOOST_CHECK(holds(run({"--size", "-1"}, spaces).err, "size"));
}

BOOST_AUTO_TEST_CASE(the_mesh_has_a_limit) {
    const std::size_t each = mesh({"@", "--quality", "1024"}).indices.size() / 3;
    check_refusals(*this, 1,
                   {{{std::string(10'000'000 / each + 1, '@'), "--quality", "1024"}, "10 million triangles"}});
}

BOOST_AUTO_TEST_CASE(warnings_do_not_stop_the_mesh) {
    const auto warning = [&](const Words& arguments) {
        const support::Outcome outcome = run(support::joined({"-o", "a.obj"}, arguments));
        BOOST_CHECK_EQUAL(outcome.status, 0);
        BOOST_CHECK(std::filesystem::remove(path("a.obj")));
        return outcome.err.substr(0, outcome.err.find("glyphmesh: wrote"));
    };
    // With a stand-in, no installed font is taken.
    BOOST_CHECK(holds(warning({"a田b田😀", "--stand-in", "?"}),
                      "glyphmesh: warning: the built-in font lacks \"田\" (U+7530), \"😀\" (U+1F600); "
                      "--fallback adds a font\n"));
    BOOST_CHECK(holds(warning({"一二三四五六七八九十", "--stand-in", "?"}), "(U+516B) and 2 more"));
    BOOST_CHECK(holds(warning({"a\u20D7", "--stand-in", "?"}), "(U+20D7)"));
    BOOST_CHECK(holds(warning({"\U00011392"}), "reordering"));
    BOOST_CHECK(holds(warning({"abcdefgh", "--width", "2", "--no-wrap", "--overflow", "cut"}), "does not fit"));
}

BOOST_AUTO_TEST_SUITE_END()
