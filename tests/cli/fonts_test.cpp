// How the tool opens and finds fonts. The system's own are always seen too, so the tests' fonts have invented names,
// and characters from a private plane.
#include <boost/test/unit_test.hpp>

#include <filesystem>
#include <string>

#include "support/font_builder.hpp"
#include "support/web_font_builder.hpp"
#include "tool.hpp"

BOOST_AUTO_TEST_SUITE(cli_fonts)

using namespace support::build;
using support::holds;
using support::Outcome;
using support::Words;

const std::string rare = "\U0010FF00";

struct WithFonts : support::Tool {
    static Tables named(const std::u16string& family, const std::u16string& style = u"Regular") {
        Tables tables = truetype_font({square_glyph(50), square_glyph(500)});
        tables["name"] = name_table({{1, family}, {2, style}});
        return tables;
    }
    static Tables with_rare(Tables tables) {
        tables["cmap"] = cmap({{3, 10, u16({12, 0}) + u32({28, 0, 1, 0x10FF00, 0x10FF00, 1})}});
        return tables;
    }
    void add(const std::filesystem::path& name, const Data& file) const {
        std::filesystem::create_directories(path(name).parent_path());
        write(name, {file.begin(), file.end()});
    }
};

BOOST_FIXTURE_TEST_CASE(web_fonts_open_as_files_and_as_families, WithFonts) {
    add("plain.ttf", named(u"Quux").file());
    add("a.woff", woff(named(u"Quux")));
    add("fonts/b.woff2", woff2(untransformed(named(u"Quux"))));
    for (const std::string name : {"a.woff", "fonts/b.woff2", "Quux"})
        BOOST_CHECK(mesh({"A", "--font", name}).vertices == mesh({"A", "--font", "plain.ttf"}).vertices);
    add("cut.woff2", ascii("wOF2"));
    BOOST_CHECK(holds(run({"A", "--font", "cut.woff2"}).err, "font \"cut.woff2\": the font file is cut short"));
}

BOOST_FIXTURE_TEST_CASE(missing_characters_come_from_installed_fonts, WithFonts) {
    add("fonts/rare.ttf", with_rare(named(u"Quux")).file());
    add("main.ttf", named(u"Main").file());
    const auto outcome = [&](const Words& flags) { return run(support::joined({"A" + rare, "--list-glyphs"}, flags)); };
    for (const Words& flags : {Words{}, Words{"--font", "main.ttf", "--fallback", "auto"}}) {
        const Outcome taken = outcome(flags);
        BOOST_CHECK(holds(taken.out, "\n1\t1\t"));
        BOOST_CHECK(holds(taken.err, "note: using \"Quux\""));
        BOOST_CHECK(!holds(taken.err, "warning"));
    }
    for (const Words& flags : {Words{"--font", "main.ttf"}, Words{"--stand-in", "?"}}) {
        BOOST_CHECK(holds(outcome(flags).err, "(U+10FF00)"));
        BOOST_CHECK(holds(outcome(flags).err, "--fallback auto would take missing characters from \"Quux\""));
    }
}

BOOST_FIXTURE_TEST_CASE(cyrillic_needs_no_flags, WithFonts) {
    std::filesystem::create_directory(path("fonts"));
    std::filesystem::copy(support::font_path("OpenSans-Regular.ttf"), path("fonts"));
    BOOST_CHECK(mesh({"Привет"}).vertices == mesh({"Привет", "--font", "Open Sans"}).vertices);
}

BOOST_FIXTURE_TEST_CASE(letters_that_draw_nothing_are_named, WithFonts) {
    Tables lines = truetype_font({{}, simple_glyph({{{0, 0}, {0, 700}}, {{0, 350}, {400, 350}}}), square_glyph(99)});
    add("lines.ttf", lines.file());
    BOOST_CHECK(holds(run({"AB", "--font", "lines.ttf", "-o", "a.obj"}).err, "\"A\" (U+0041)"));
    Tables pictures = with_rare(truetype_font({{}, simple_glyph({{{0, 0}}, {{800, 800}}})}));
    pictures["sbix"] = zeros(8);
    add("pictures.ttf", pictures.file());
    add("rare.ttf", with_rare(named(u"Quux")).file());
    BOOST_CHECK(holds(run({"A" + rare, "--fallback", "pictures.ttf", "-o", "a.obj"}).err, "(U+10FF00)"));
    BOOST_CHECK_EQUAL(glyphs({rare, "--fallback", "pictures.ttf", "--fallback", "rare.ttf"}).size(), 1U);
}

BOOST_FIXTURE_TEST_CASE(a_weight_between_instances_is_set_on_the_axis, WithFonts) {
    const std::string file = support::font_path("Inter.var.ttf");
    std::filesystem::create_directory(path("fonts"));
    std::filesystem::copy(file, path("fonts"));
    for (const std::string& name : {file, std::string("Inter")}) {
        BOOST_CHECK(mesh({"R", "--font", name, "--weight", "650"}).vertices ==
                    mesh({"R", "--font", file, "--axis", "wght=650"}).vertices);
        BOOST_CHECK(holds(succeed({"--font-info", "--font", name, "--weight", "650"}), "\nusing\twght=650\n"));
    }
    BOOST_CHECK(
        holds(succeed({"--font-info", "--font", "Inter:style=Bold", "--axis", "slnt=-3"}), "\nusing\tBold\tslnt=-3\n"));
    BOOST_CHECK(holds(run({"--font-info", "--font", file, "--weight", "50"}).err, "the nearest is 100"));
}

BOOST_FIXTURE_TEST_CASE(the_true_reason_is_given, WithFonts) {
    Tables bitmaps = named(u"Quux Emoji");
    bitmaps.erase("glyf");
    bitmaps["CBDT"] = zeros(8);
    add("fonts/emoji.ttf", bitmaps.file());
    BOOST_CHECK(holds(run({"A", "--font", "Quux Emoji"}).err, "is installed, but the font has only bitmaps"));
    Tables unmapped = named(u"Quux");
    unmapped.erase("cmap");
    add("unmapped.ttf", unmapped.file());
    BOOST_CHECK(holds(run({"A", "--font", "unmapped.ttf", "-o", "a.obj"}).err, "no character map"));
}

// A web font's two files, each Inter with a character map that has one letter: "A" or the rare one, drawn as its I.
struct SplitFamily : WithFonts {
    SplitFamily() {
        const std::vector<std::byte>& bytes = support::font_bytes("Inter.var.ttf");
        const glyphmesh::detail::Bytes file = glyphmesh::detail::file_bytes(bytes);
        Tables tables;
        for (std::uint32_t record = 12; record < 12U + 16U * file.u16(4); record += 16) {
            const auto* const start = reinterpret_cast<const unsigned char*>(bytes.data());
            const unsigned char* const table = start + file.u32(record + 8);
            tables[{start + record, start + record + 4}] = {{table, table + file.u32(record + 12)}};
        }
        for (const char* unneeded : {"GSUB", "GPOS", "STAT"}) tables.erase(unneeded);
        tables["name"] = name_table({{1, u"Quux"}, {2, u"Regular"}});
        const int glyph = static_cast<int>(support::font("Inter.var.ttf").glyph_of('I'));
        for (const auto& [name, code] : {std::pair("latin.ttf", int{'A'}), std::pair("rest.ttf", 0x10FF00)}) {
            tables["cmap"] = cmap({{3, 10, u16({12, 0}) + u32({28, 0, 1, code, code, glyph})}});
            add(name, tables.file());
        }
    }

    // Each file's letter, in turn, within the tags.
    void check_both_bold(const Words& flags, const std::string& open = "", const std::string& close = "") const {
        const glyphmesh::Mesh bold = mesh({"I", "--font", support::font_path("Inter.var.ttf"), "--weight", "700"});
        for (const std::string& letter : {std::string("A"), rare}) {
            const bool is_bold =
                mesh(support::joined({open + letter + close, "--markup"}, flags)).vertices == bold.vertices;
            BOOST_CHECK_MESSAGE(is_bold, open << letter << ' ' << flags.back());
        }
    }
};

BOOST_FIXTURE_TEST_CASE(a_fallback_takes_the_weight_of_the_text, SplitFamily) {
    const Words files{"--font", "latin.ttf", "--fallback", "rest.ttf"};
    check_both_bold(support::joined(files, {"--weight", "700"}));
    check_both_bold(support::joined(files, {"--axis", "wght=700"}));
    check_both_bold(files, "[b]", "[/b]");
    add("bold.ttf", named(u"Other", u"Bold").file());
    BOOST_CHECK(mesh({rare, "--font", "bold.ttf", "--fallback", "rest.ttf"}).vertices.back().position.x ==
                mesh({rare, "--font", "rest.ttf", "--weight", "700"}).vertices.back().position.x);
}

BOOST_FIXTURE_TEST_CASE(the_installed_files_of_a_family_are_one_font, SplitFamily) {
    std::filesystem::create_directory(path("fonts"));
    for (const std::string name : {"latin.ttf", "rest.ttf"}) std::filesystem::rename(path(name), path("fonts/" + name));
    check_both_bold({"--font", "Quux", "--weight", "700"});
    check_both_bold({"--font", "Quux"}, "[b]", "[/b]");
    check_both_bold({"--stand-in", "?"}, "[font=Quux][b]", "[/b][/font]");
}

BOOST_FIXTURE_TEST_CASE(a_font_of_svg_pictures_says_so, WithFonts) {
    Tables pictures = truetype_font({square_glyph(50), {}, square_glyph(99)});
    pictures["SVG "] = zeros(12);
    add("pictures.ttf", pictures.file());
    const std::string said = run({"AB", "--font", "pictures.ttf"}).err;
    BOOST_CHECK(holds(said, "(U+0041): the font draws glyphs as SVG pictures") && !holds(said, "bitmap"));
}

BOOST_FIXTURE_TEST_CASE(fonts_that_fontconfig_rejects_are_passed_over, WithFonts) {
    std::filesystem::create_directory(path("fonts"));
    for (const char* name : {"lobster.otf", "DancingScript-Regular.otf"}) {
        std::filesystem::copy(support::font_path(name), path("fonts"));
    }
    const auto families = [&](const std::string& rule) {
        write("fonts.conf", "<fontconfig><cachedir>" + path("cache").string() + "</cachedir><selectfont><rejectfont>" +
                                rule + "</rejectfont></selectfont></fontconfig>");
        return run_program({"env", "FONTCONFIG_FILE=" + path("fonts.conf").string(), GLYPHMESH_TOOL, "--list-families"})
            .out;
    };
    const std::string by_file = families("<glob>*/lobster*</glob>");
    BOOST_CHECK(!holds(by_file, "Lobster") && holds(by_file, "Dancing Script"));
    const std::string by_name =
        families("<pattern><patelt name='family'><string>Dancing Script</string></patelt></pattern>");
    BOOST_CHECK(holds(by_name, "Lobster") && !holds(by_name, "Dancing Script"));
}

BOOST_FIXTURE_TEST_CASE(fontconfig_gives_folders_and_aliases, WithFonts) {
    add("elsewhere/a.ttf", named(u"Quux").file());
    Tables bold = named(u"Quux", u"Bold");
    bold["head"].set16(44, 1);
    add("elsewhere/b.ttf", bold.file());
    const std::string quux = "<family>Quux</family>";
    write("fonts.conf", "<fontconfig><dir>" + path("elsewhere").string() + "</dir><cachedir>" + path("cache").string() +
                            "</cachedir><alias binding='same'><family>Corge</family><default>" + quux +
                            "</default></alias><alias><family>Grault</family><accept>" + quux +
                            "</accept></alias><match><edit name='family' mode='append_last'><string>sans-serif</string>"
                            "</edit></match><alias><family>sans-serif</family><prefer>" +
                            quux + "</prefer></alias></fontconfig>");
    const auto info = [&](const std::string& name) {
        return run_program(
            {"env", "FONTCONFIG_FILE=" + path("fonts.conf").string(), GLYPHMESH_TOOL, "--font-info", "--font", name});
    };
    BOOST_CHECK(holds(info("Quux").out, "elsewhere/a.ttf"));
    for (const std::string name : {"sans-serif", "Corge", "grault"}) {
        BOOST_CHECK(holds(info(name).out, "elsewhere/a.ttf"));
        BOOST_CHECK(holds(info(name).err, "using \"Quux\", which fontconfig gives for \"" + name));
    }
    for (const std::string name : {"Corge Bold", "sans-serif:bold"})
        BOOST_CHECK(holds(info(name).out, "elsewhere/b.ttf"));
    BOOST_CHECK_EQUAL(info("Garply").status, 1);
    BOOST_CHECK_EQUAL(info("Corge Garply").status, 1);
}

BOOST_AUTO_TEST_SUITE_END()
