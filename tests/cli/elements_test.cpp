// Models of several elements, against volumes and boxes that are worked out by hand.
#include <boost/test/unit_test.hpp>
#include <cmath>
#include <numbers>

#include "support/solid.hpp"
#include "tool.hpp"

namespace cli_elements {

using support::font_path;
using support::holds;
using support::joined;
using support::Words;

Words words_of(const std::string& line) {
    std::istringstream stream(line);
    Words words;
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

struct ModelTool : support::Tool {
    ModelTool() {
        std::filesystem::copy_file(font_path("Inter.var.ttf"), path("inter.ttf"));
        std::filesystem::copy_file(font_path("lobster.otf"), path("lobster.otf"));
        static_cast<void>(write("square.svg", "<svg><rect y='-7' width='7' height='7'/></svg>"));
    }

    [[nodiscard]] glyphmesh::Mesh print(const std::string& line) const {
        succeed(joined(words_of(line), {"-o", "a.stl"}));
        return support::read_stl(path("a.stl"));
    }
    [[nodiscard]] double volume(const std::string& line) const { return support::volume(print(line)); }
    [[nodiscard]] std::string said(const std::string& line) const { return run(words_of(line)).err; }

    void check_box(const std::string& line, const glyphmesh::Box& wanted) const {
        const auto [low, high] = support::bounds(print(line));
        for (const auto axis : {&glyphmesh::Vec3::x, &glyphmesh::Vec3::y, &glyphmesh::Vec3::z}) {
            BOOST_CHECK_SMALL(low.*axis - wanted.low.*axis, 0.01F);
            BOOST_CHECK_SMALL(high.*axis - wanted.high.*axis, 0.01F);
        }
    }

    void check_refused(const std::string& line, int status, const std::string& cause) const {
        const support::Outcome outcome = run(words_of(line));
        BOOST_CHECK_MESSAGE(outcome.status == status, line);
        BOOST_CHECK(holds(outcome.err, cause));
    }
};

BOOST_FIXTURE_TEST_SUITE(elements, ModelTool)

BOOST_AUTO_TEST_CASE(a_rectangle_or_a_circle_is_centred_and_needs_no_size) {
    check_box("--rectangle 3cm,10", {{-15, -5, -2}, {15, 5, 2}});
    check_box("--rectangle 3cm,10 --size 5", {{-15, -5, -0.5F}, {15, 5, 0.5F}});
    BOOST_CHECK_CLOSE(volume("--rectangle 30,10,5 --depth 1 --quality 256"), 200 + 25 * std::numbers::pi, 0.02);
    BOOST_CHECK_CLOSE(volume("--circle 10 --depth 1 --quality 256"), 25 * std::numbers::pi, 0.02);
}

BOOST_AUTO_TEST_CASE(an_element_is_turned_then_moved_and_lifted) {
    check_box("--svg square.svg --size 10 --turn 90 --at -8,4", {{-18, 4, -1}, {-8, 14, 1}});
    check_box("--rectangle 2,2 --depth 2 --and --rectangle 10,2 --turn 90 --at 0,-1cm --lift -3 --depth 1",
              {{-1, -15, -4}, {1, 1, 1}});
}

BOOST_AUTO_TEST_CASE(a_cut_goes_through_all_before_it_unless_it_has_a_depth) {
    const std::string slab = "--rectangle 20,10 --depth 2 --and --rectangle 4,4 --cut ";
    BOOST_CHECK_CLOSE(volume(slab), 2 * (200 - 16), 0.01);
    BOOST_CHECK_CLOSE(volume(slab + "--depth 0.5"), 400 - 8, 0.01);
    BOOST_CHECK_CLOSE(volume(slab + "--and --rectangle 2,2"), 2 * (200 - 16 + 4), 0.01);
    BOOST_CHECK_CLOSE(volume(slab + "--plate-margin 1 --plate-radius 0"), 2 * (200 - 16) + 2 * (22 * 12 - 16), 0.01);
}

BOOST_AUTO_TEST_CASE(a_later_element_takes_the_first_size_and_depth_and_no_more) {
    BOOST_CHECK_CLOSE(volume("--rectangle 1,1 --and --svg square.svg --at 5,0"), 4 * (1 + 400), 0.01);
    BOOST_CHECK_CLOSE(volume("--svg square.svg --fit-width 10 --depth 1 --and --svg square.svg --at 20,0"), 200, 0.01);
    BOOST_CHECK_CLOSE(volume("--svg square.svg --size 10 --and --svg square.svg --size 5 --at 20,0"), 250, 0.01);
    BOOST_CHECK_CLOSE(volume("--rectangle 2,2 --depth 1 --grow 1 --corners mitre --and --rectangle 2,2 --at 9,0"), 20,
                      0.01);
}

BOOST_AUTO_TEST_CASE(a_later_text_takes_the_first_font_unless_it_names_one) {
    const std::string first = "I --font inter.ttf --axis wght=900 --quality 64 ";
    const auto added_by = [&](const std::string& flags) {
        return volume(first + "--and R --at 30,0 " + flags) - volume(first);
    };
    BOOST_CHECK_CLOSE(added_by(""), volume("R --font inter.ttf --axis wght=900 --quality 64"), 0.1);
    BOOST_CHECK_CLOSE(added_by("--weight 200"), volume("R --font inter.ttf --weight 200 --quality 64"), 0.1);
    BOOST_CHECK_CLOSE(added_by("--font inter.ttf"), volume("R --font inter.ttf --quality 64"), 0.1);
    BOOST_CHECK_CLOSE(volume("--rectangle 1,1 --font lobster.otf --and R --at 30,0 --quality 64") - 4,
                      volume("R --font lobster.otf --quality 64"), 0.1);
}

BOOST_AUTO_TEST_CASE(flags_of_the_whole_may_stand_anywhere) {
    const std::string whole = " --mirror --plate-margin 3 --bend 90 --quality 16 --longest-edge 9 ";
    BOOST_CHECK(print("R" + whole + "--and --circle 5 --at -4,0").vertices ==
                print("R --and --circle 5 --at -4,0" + whole).vertices);
}

BOOST_AUTO_TEST_CASE(the_quality_allows_for_every_element) {
    // A polygon within 0.05 of a circle lacks less than that times its circumference.
    const double disc = 200 * 200 * std::numbers::pi;
    for (const std::string figure : {"--circle 400", "--rectangle 400,400,200"}) {
        BOOST_CHECK_SMALL(volume("--rectangle 1,1 --depth 1 --and --at 200,0 " + figure) - disc,
                          0.05 * 400 * std::numbers::pi * 2 / 3);
    }
}

BOOST_AUTO_TEST_CASE(each_colour_is_a_body_of_a_3mf_and_an_stl_has_their_union) {
    const std::string model = "--rectangle 10,10 --colour red --and --rectangle 10,10 --at 5,0 --colour blue ";
    const support::Outcome outcome = run(words_of(model + "--plate-colour lime -o a.3mf"));
    BOOST_CHECK(!holds(outcome.err, "warning") && outcome.err.ends_with(" 1 part\n"));
    const std::string file = support::file_contents(path("a.3mf"));
    for (const char* part : {"#FF0000", "#0000FF", "#00FF00", R"(key="extruder" value="3")"})
        BOOST_CHECK(holds(file, part));

    BOOST_CHECK(holds(said(model + "-o a.stl"), "element 2 (--rectangle 10,10): --colour blue has no effect"));
    const glyphmesh::Mesh united = support::read_stl(path("a.stl"));
    BOOST_CHECK_EQUAL(support::shell_count(united), 1U);
    BOOST_CHECK_CLOSE(support::volume(united), 15 * 10 * 4, 0.01);
}

BOOST_AUTO_TEST_CASE(solids_are_named_from_their_own_text) {
    succeed(words_of("a --and xyz --at 3,0 --glyph-nodes -o a.obj"));
    BOOST_CHECK(holds(support::file_contents(path("a.obj")), "\ng 3_z"));
}

BOOST_AUTO_TEST_CASE(a_tag_with_the_colour_of_its_text_sets_nothing_apart) {
    const auto written = [&](const std::string& text) {
        succeed(words_of(text + " --markup --font lobster.otf --colour red -o a.3mf"));
        return support::file_contents(path("a.3mf"));
    };
    BOOST_CHECK(written("m[colour=red]i[/colour]n") == written("min"));
}

BOOST_AUTO_TEST_CASE(a_drawing_on_an_arc_with_a_round_plate_is_a_coin) {
    const auto [low, high] =
        support::bounds(print("--svg square.svg --size 10 --arc 30 --plate-shape circle --plate-margin 2"));
    BOOST_CHECK_CLOSE(high.x - low.x, 2 * (30 + 10 + 2), 0.5);
    BOOST_CHECK_CLOSE(high.y + low.y, -60, 0.5);
}

BOOST_AUTO_TEST_CASE(only_the_first_element_reads_standard_input) {
    BOOST_CHECK(mesh(words_of("--and --circle 1 --at 3,0"), "R").vertices ==
                mesh(words_of("R --and --circle 1 --at 3,0")).vertices);
    succeed(words_of("--circle 1"), "\xFF is never read");
    check_refused("R --and -", 2, "element 2: only the first element can read standard input");
}

BOOST_AUTO_TEST_CASE(an_error_names_its_element) {
    check_refused("R --and --at 1,1", 2, "element 2 has nothing to mesh");
    check_refused("R --and S --circle 2", 2, "element 2 has two things to mesh, the text \"S\" and --circle 2");
    check_refused("--circle 2 --rectangle 1,1", 2, "element 1 has two things to mesh");
    check_refused("R --and --rectangle 1", 2, "element 2: --rectangle takes W,H[,RADIUS], not \"1\"");
    check_refused("R --and S --no-merge", 2, "leave out --no-merge");
    check_refused("R --and S --list-glyphs", 2, "--list-glyphs needs one text");
    check_refused("R --and S --font none.ttf", 1, "element 2 (\"S\"): font \"none.ttf\"");
    check_refused("R --and S --and --circle -4", 1, "element 3 (--circle -4): --circle ");
    check_refused("R --and --circle 4 --bevel 3", 1,
                  "element 2 (--circle 4): --bevel 3 is too much for a depth of 0.2");
    check_refused("R --and --circle 4 --cut --bevel 0.01", 1, "element 2 (--circle 4): ");
    check_refused("R --lift 1 --and S", 1, "element 1 (\"R\"): --lift ");
    check_refused("R --and --circle 0.5 --cut --lift 1", 1, "element 2 (--circle 0.5): --lift needs a depth too");
    check_refused("R --and S --at 1,0 --lift 1 --stencil", 1, "element 2 (\"S\"): --lift cannot move");
    check_refused("R --and S --at 1,0 --bevel 0.01 --stencil", 1, "element 2 (\"S\"): --bevel goes in the first");
    check_refused("R --and S --quality 2", 1, "glyphmesh: --quality ");
    check_refused("R --and --circle 9 --cut", 1, "the elements together come to nothing");
    check_refused("R --at 5,5 -o a.stl", 1, "needs a size too");
}

BOOST_AUTO_TEST_CASE(what_has_no_effect_is_said_of_its_element) {
    const std::pair<const char*, const char*> cases[] = {
        {"R --and S --at 2,0 --and --circle 4 --at 9,9 --cut", "element 3 (--circle 4) cuts nothing"},
        {"R --and --circle 4", "element 1 (\"R\") comes to nothing"},
        {"R --and --circle 0.5 --weight 700", "element 2 (--circle 0.5): --weight 700 has no effect on a circle"},
        {"R --and --circle 0.5 --size 3", "--size 3 has no effect on a circle"},
        {"--circle 1 --font lobster.otf", "--font lobster.otf has no effect on a circle"},
        {"R --and --circle 0.5 --cut --colour red", "--colour red has no effect on a cut"},
        {"R --and S --at 1,0 --colour red --engrave", "use --inlay"},
        {"R --and --circle 0.5 --bevel 0.01 --bevel-colour red", "another --colour sets it apart"},
        {"R --and S --at 1,0 --depth 3 --stencil", "--depth 3 has no effect in a stencil"},
        {"R --and --circle 0.5 --bevel 0.1 -o a.svg", "--bevel 0.1 has no effect on a flat file"},
        {"R --and S --at 1,0 --at 2,0", "element 2: --at 1,0 gives way to the later --at 2,0"},
    };
    for (const auto& [line, warning] : cases) BOOST_CHECK(holds(said(line), warning));
}

BOOST_AUTO_TEST_CASE(a_model_may_have_as_many_elements_as_the_limit_and_no_more) {
    std::string line = "--rectangle 1,1";
    for (std::size_t index = 1; index < glyphmesh::most_elements; ++index) {
        line += " --and --rectangle 1,1 --at " + std::to_string(index % 64 * 2) + ',' + std::to_string(index / 64 * 2);
    }
    // As one word, the command would be too long for the shell.
    const Words from_file = {"sh", "-c", "\"$0\" $(cat) -o a.stl", GLYPHMESH_TOOL};
    BOOST_CHECK(holds(run_program(from_file, line).err, "4096 parts"));
    const support::Outcome refused = run_program(from_file, line + " --and --circle 1");
    BOOST_CHECK(refused.status == 1 && holds(refused.err, "at most 4096 elements"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace cli_elements
