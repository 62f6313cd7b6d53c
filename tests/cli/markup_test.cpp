// --markup, columns, and characters that draw nothing.
#include "cli/tool.hpp"
#include "support/font_builder.hpp"

BOOST_FIXTURE_TEST_SUITE(cli_markup, support::Tool)

using support::holds;

BOOST_AUTO_TEST_CASE(tags_are_text_without_the_flag) {
    BOOST_CHECK_EQUAL(glyphs({"[b]n[/b]"}).size(), 8U);
    BOOST_CHECK_EQUAL(succeed({"--list-glyphs", "--markup", "[[b]A[u][color=red]V[/color][/u]A]"}),
                      succeed({"--list-glyphs", "[b]AVA]"}));
}

BOOST_AUTO_TEST_CASE(tags_nest_and_move_their_glyphs) {
    const float n = glyphs({"nn", "--size", "10"})[1].x;
    const auto set =
        glyphs({"--markup", "--size", "10", "[size=2]n[size=1.5]n[/size][sup]n[/sup][/size][rise=-2]n[/rise]"});
    BOOST_REQUIRE_EQUAL(set.size(), 4U);
    BOOST_CHECK_CLOSE(set[2].x, 5 * n, 0.01);
    BOOST_CHECK_CLOSE(set[2].y, 7, 0.01);
    BOOST_CHECK_CLOSE(set[3].x, 6.3 * n, 0.01);
    BOOST_CHECK(set[3].y == -2 && set[3].offset == 3);
}

BOOST_AUTO_TEST_CASE(tags_choose_fonts_and_features) {
    const auto listed = [&](const char* font, const support::Words& words) {
        return succeed(support::joined({"--list-glyphs", "--font", support::font_path(font)}, words));
    };
    BOOST_CHECK_EQUAL(listed("Inter.var.ttf", {"--markup", "[b][features=ss01]n4n[/features][/b]"}),
                      listed("Inter.var.ttf", {"--axis", "wght=700", "--features", "ss01", "n4n"}));
    BOOST_CHECK_EQUAL(listed("Inter.var.ttf", {"--markup", "--fallback", support::font_path("DejaVuSerif.ttf"),
                                               "[font=\"dejavu serif\"]nn[/font]"}),
                      listed("DejaVuSerif.ttf", {"nn"}));
    const auto plain = run({"--markup", "--font", support::font_path("lobster.otf"), "[weight=100]n[/weight]"});
    BOOST_CHECK(plain.status == 0 && holds(plain.err, "has no weight 100"));
}

BOOST_AUTO_TEST_CASE(a_colour_reaches_the_file) {
    succeed({"--markup", "n [colour=#12ab34]n[/colour]", "-o", "words.glb"});
    const std::string marked = support::file_contents(path("words.glb"));
    BOOST_CHECK(holds(marked, ",0.4072"));  // 0xAB as linear light
    BOOST_CHECK(holds(run({"--markup", "[colour=red]n[/colour]", "-o", "words.stl"}).err, "holds no colours"));
}

BOOST_AUTO_TEST_CASE(colours_stay_apart_on_a_plate) {
    const std::string text = "n [colour=#12ab34]n[/colour]";
    for (const char* plate : {"--plate", "--inlay"}) {
        succeed({"--markup", text, plate, "-o", "words.glb"});
        BOOST_CHECK(holds(support::file_contents(path("words.glb")), ",0.4072"));
    }
    BOOST_CHECK(holds(run({"--markup", "[colour=#12ab34]n[/colour] n", "--engrave", "-o", "cut.glb"}).err, "--inlay"));
    BOOST_CHECK(!holds(support::file_contents(path("cut.glb")), ",0.4072"));
}

BOOST_AUTO_TEST_CASE(a_weight_reaches_the_fallback_that_has_the_letter) {
    const std::string inter = support::font_path("Inter.var.ttf");
    const support::Outcome outcome = run({"--list-glyphs", "--markup", "--font", support::font_path("lobster.otf"),
                                          "--fallback", inter, "[weight=900][sup]λλ[/sup][/weight]"});
    BOOST_CHECK_EQUAL(outcome.out,
                      succeed({"--list-glyphs", "--markup", "--font", inter, "--weight", "900", "[sup]λλ[/sup]"}));
}

BOOST_AUTO_TEST_CASE(a_feature_that_no_font_has_is_named) {
    BOOST_CHECK(holds(run({"--markup", "[features=ss19]n[/features]"}).err, "lack the [features] \"ss19\""));
}

BOOST_AUTO_TEST_CASE(a_bad_tag_is_an_error_with_its_position) {
    const std::pair<std::string, const char*> cases[] = {
        {"ab[blink]", "\"[blink]\" at byte 2 is not a tag"},
        {"ab[u", "at byte 2 has no \"]\""},
        {"a[u]b", "at byte 1 is not closed by [/u]"},
        {"a[/u]", "at byte 1 closes nothing"},
        {"[u][s]a[/u][/s]", "at byte 7 comes where [/s] is due"},
        {"[u=1]", "takes no value"},
        {"[size]", "takes a factor"},
        {"[colour=rouge]", "takes a colour"},
        {"[size=9][size=9]", "at byte 8 is refused: its factor, times those around it, must be from 1/64 to 64"},
        {"[features=toolong]", "is refused: its value must be"},
        {"a[font=" + support::font_path("lobster.otf") + "]a[/font]", "at byte 1 names no family"}};
    for (const auto& [text, words] : cases) {
        const support::Outcome outcome = run({"--markup", text});
        BOOST_CHECK_EQUAL(outcome.status, 1);
        BOOST_CHECK(holds(outcome.err, words));
    }
}

BOOST_AUTO_TEST_CASE(columns_run_down_and_follow_to_the_left) {
    const auto lying = glyphs({"--vertical", "nn\nn"});
    BOOST_CHECK(lying[1].x == lying[0].x && lying[2].x < lying[0].x);
    BOOST_CHECK_EQUAL(lying[1].y, -glyphs({"nn"})[1].x);
    BOOST_CHECK_LT(glyphs({"--upright", "--vertical", "nn"})[1].y, -1);
    BOOST_CHECK(holds(run({"--vertical", "--height", "2", "nnnnnn"}).err, "longer than --height"));
}

BOOST_AUTO_TEST_CASE(a_letter_that_draws_nothing_is_named) {
    using namespace support::build;
    const Data file = truetype_font({{}, square_glyph(500), simple_glyph({{{0, 0}, {0, 700}}})}).file();
    const support::Outcome outcome = run({"--font", write("lines.ttf", {file.begin(), file.end()}), "AB"});
    BOOST_CHECK(outcome.status == 0 && holds(outcome.err, "nothing is drawn for \"B\" (U+0042)"));
}

BOOST_AUTO_TEST_SUITE_END()
