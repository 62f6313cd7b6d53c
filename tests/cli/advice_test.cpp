// What the tool tells a maker: what to change, what had no effect, and what was made.
#include <boost/test/unit_test.hpp>

#include "support/solid.hpp"
#include "tool.hpp"

BOOST_FIXTURE_TEST_SUITE(cli_advice, support::Tool)

using support::font_path;
using support::holds;
using support::joined;
using support::Words;

BOOST_AUTO_TEST_CASE(an_error_gives_the_flag_its_value_and_what_would_do) {
    const std::pair<Words, std::string> cases[] = {
        {{"--quality", "2"}, "--quality must be from 3 to 1024; it is 2"},
        {{"--bevel", "0.11"}, "--bevel 0.11 is too much for a depth of 0.2: the most is 0.1;"},
        {{"--bevel", "1", "--bevel-thickness", "3", "--depth", "2", "--plate"}, "--bevel-thickness 3 is too much"},
        {{"--bevel", "9", "--fit-height", "9"}, "--bevel 9 is too much for a depth of 3."},
        {{"--plate-bevel", "0.21"}, "--plate-bevel 0.21 is more than the plate is thick: the most is 0.2"},
        {{"--plate-hole", "1e6"}, "; --plate-hole 1e6 is vast beside a size of 1"},
        {{"--plate-radius", "-1"}, "--plate-radius must be from 0"},
        {{"--width", "-1"}, "--width"},
        {{"--bend", "-1", "--depth", "4"}, "inside out; it is -1, and the least radius is -2.0"},
    };
    for (const auto& [flags, message] : cases) {
        const support::Outcome outcome = run(joined({"a"}, flags));
        BOOST_CHECK_EQUAL(outcome.status, 1);
        BOOST_CHECK(holds(outcome.err, message));
    }
    succeed({"a", "--bevel", "0.1", "--quality", "3"});
}

BOOST_AUTO_TEST_CASE(a_flag_that_does_nothing_or_spoils_the_file_gets_a_warning) {
    const std::pair<Words, std::string> cases[] = {
        {{"--size", "1", "--bevel-thickness", "0.1"}, "--bevel-thickness 0.1 has no effect without --bevel"},
        {{"--overflow", "cut"}, "--overflow cut has no effect without --width or --height"},
        {{"--features", "-zero,+liga smcp,ss19=2", "--font", font_path("DejaVuSans.ttf")},
         "lacks the --features \"smcp\", \"ss19\"\n"},
        {{"--depth", "0"}, "--depth 0 gives a sheet with no volume"},
        {{"--slicer", "prusa"}, "--slicer prusa has no effect but on a .3mf file"},
        {{"--fit-width", "9", "--size", "2"}, "--size 2 gives way to --fit-width"},
        {{"--size", "9", "--bridge-width", "1"}, "--bridge-width 1 has no effect without --stencil"},
        {{"--stencil", "--colour", "red", "--plate-colour", "red", "-o", "a.glb"}, "--colour red gives way"},
        {{"--engrave", "--colour", "red", "-o", "a.3mf"}, "is not printed: --inlay"},
        {{"--clockwise"}, "--clockwise turns the solid inside out"},
        {{"--colour", "red"}, "--colour red has no effect on a file that holds no colours"},
        {{"--size", "20", "--width", "60"}, "is broken before \"h\" (U+0068) at byte 5; --fit-width"},
        {{"--size", "100", "--width", "60", "--overflow", "shrink"}, "but the depth is still 20; give --depth"},
        {{"--size", "20", "--height", "20"}, "and overflows --height 20; --overflow shrink"},
        {{"--size", "20", "--width", "20", "--no-wrap"}, "and overflows --width 20"},
        {{"--anchor-box", "ink"}, "--anchor-box ink centres nothing without --anchor"},
        {{"--size", "20", "--plate-hole", "3", "--plate-hole=4"},
         "--plate-hole 3 gives way to the later --plate-hole 4"},
        {{"--no-merge", "--merge"}, "--no-merge gives way to --merge"},
        {{"--font", font_path("Inter.var.ttf"), "--axis=wght=200", "--axis=slnt=0", "--axis=wght=300"},
         "--axis wght=200 gives way to the later --axis wght=300"},
    };
    for (const auto& [flags, message] : cases) {
        const bool has_output = std::find(flags.begin(), flags.end(), "-o") != flags.end();
        const support::Outcome outcome = run(joined({"Workshop"}, has_output ? flags : joined(flags, {"-o", "a.stl"})));
        BOOST_CHECK(outcome.status == 0 && outcome.out.empty());
        BOOST_CHECK(holds(outcome.err, "warning: ") && holds(outcome.err, message));
    }
    succeed({"Work-shop here", "--size", "20", "--width", "60", "--height", "99", "--size", "20"});
}

BOOST_AUTO_TEST_CASE(what_thinning_takes_away_is_named) {
    const auto said = [&](const std::string& text, const char* grow) {
        return run({text, "--markup", "--size", "20", "--grow", grow}).err;
    };
    BOOST_CHECK(holds(said("I [size=0.3]am[/size]", "-0.4"), "--grow -0.4 leaves nothing of \"a\", \"m\"\n"));
    BOOST_CHECK(holds(said("[u]I[/u]", "-0.6"), "leaves nothing of an underline"));
    BOOST_CHECK(holds(said("I=!", "-0.75"), "leaves nothing of \"=\"\n"));
    BOOST_CHECK(holds(said("Ī", "-0.7"), "takes a whole part away from \"Ī\""));
    BOOST_CHECK_EQUAL(said("I am", "-0.4"), "");
    write("a.svg", R"(<svg xmlns="http://www.w3.org/2000/svg"><circle r="99"/><circle cx="200" r="2"/></svg>)");
    BOOST_CHECK(holds(run({"--svg", "a.svg", "--grow", "-1"}).err, "leaves nothing of 1 of the drawing's 2 parts"));
}

BOOST_AUTO_TEST_CASE(a_fit_that_cannot_be_met_gives_its_cause_and_one_that_can) {
    const std::tuple<Words, std::string, std::string> cases[] = {
        {{"HELLO WORLD", "--letter-spacing", "3"}, "--fit-width", "is too small for the spacing"},
        {{"Please close the door behind you", "--width", "80"}, "--fit-height", "lines wrap anew"}};
    for (const auto& [text, flag, cause] : cases) {
        const std::string message = run(joined(text, {flag, "30"})).err;
        BOOST_REQUIRE(holds(message, flag + " 30 ") && holds(message, cause) && holds(message, " would do"));
        const std::size_t value = message.find("; " + flag) + flag.size() + 3;
        succeed(joined(text, {flag, message.substr(value, message.find(' ', value) - value)}));
    }
    const auto [low, high] = support::bounds(mesh({"HELLO", "--letter-spacing", "-3", "--fit-width", "50"}));
    BOOST_CHECK_CLOSE(high.x - low.x, 50, 0.01);
    BOOST_CHECK_GT(high.y - low.y, 10);
}

BOOST_AUTO_TEST_CASE(a_slip_gets_a_hint) {
    write("logo.svg", "<svg/>");
    write("notes.txt", "text");
    write("logo.png", "\x89PNG\r\n");
    const std::tuple<Words, int, std::string> cases[] = {{{"logo.svg", "-o", "a.stl"}, 0, "put --svg before it"},
                                                         {{"notes.txt"}, 0, "put < before it"},
                                                         {{"One\\nTwo"}, 0, "for a new line in place of \\n"},
                                                         {{"-help"}, 0, "the flag is --help"},
                                                         {{"Hi", "-size", "10"}, 2, "the flag is --size"},
                                                         {{"-size", "10", "Hi"}, 2, "the flag is --size"},
                                                         {{"Hi", "—plate"}, 2, "the flag is --plate"},
                                                         {{"Hi", "a.stl"}, 2, "put -o before it"},
                                                         {{"--svg", "logo.png"}, 1, "is a PNG picture"},
                                                         {{"Hi", "--font", "logo.svg"}, 1, "--svg takes a drawing"}};
    for (const auto& [arguments, status, hint] : cases) {
        const support::Outcome outcome = run(arguments);
        BOOST_CHECK_EQUAL(outcome.status, status);
        BOOST_CHECK(holds(outcome.err, hint));
    }
    for (const Words& meant : {Words{"--", "logo.svg"}, Words{"absent.svg"}, Words{"-5"}}) succeed(meant);
}

BOOST_AUTO_TEST_CASE(the_size_and_the_parts_are_reported) {
    // From the font's tables: I is a bar from 201 to 403 and 1,493 high, with an advance of 604.
    const Words bars = {"II", "--font", font_path("DejaVuSans.ttf"), "--size", "2048", "--depth", "9", "-o", "a.stl"};
    BOOST_CHECK_EQUAL(
        run(bars).err,
        "glyphmesh: wrote \"a.stl\": 806 x 1493 x 9 mm, 24 triangles, 2 parts (--plate or --join makes them one)\n");
    BOOST_CHECK(holds(run(joined(bars, {"--plate"})).err, " 1 part\n"));
    BOOST_CHECK(
        holds(run({"Olivia", "--font", font_path("DancingScript-Regular.otf"), "-o", "a.stl"}).err, " 4 parts"));
}

BOOST_AUTO_TEST_CASE(every_file_is_merged_unless_glyphs_are_to_stay_apart) {
    const auto report = [&](const Words& flags) {
        return run(joined({"HHH", "--size", "1", "--letter-spacing", "-0.25"}, flags)).err;
    };
    for (const char* name : {"a.glb", "a.obj", "a.3mf"}) BOOST_CHECK(holds(report({"-o", name}), " 1 part\n"));
    BOOST_CHECK(holds(report({"-o", "a.glb", "--glyph-nodes"}), " 3 parts\n"));
    BOOST_CHECK(holds(report({"-o", "a.glb", "--no-merge"}), " 3 parts\n"));
}

BOOST_AUTO_TEST_SUITE_END()
