// Text in a drawing, against the same text from a Mesher.
#include "helpers.hpp"
#include "support/fonts.hpp"
#include "support/solid.hpp"

BOOST_AUTO_TEST_SUITE(svg_text)

using namespace drawings;

struct Typeset {
    std::vector<gm::Font> fonts = {support::font("DejaVuSans.ttf"), support::font("DejaVuSerif.ttf")};

    [[nodiscard]] gm::Drawing set(const std::string& content) const {
        return read(page("<g font-size='20'>" + content + "</g>"), {.fonts = fonts});
    }

    // `pen` is from the page's lower left corner.
    void compare(const std::string& content, const gm::Font& font, const std::string& text, gm::Vec2 pen,
                 const gm::LayoutOptions& layout = {}) const {
        BOOST_TEST_CONTEXT(content) {
            gm::Mesh mesh;
            BOOST_REQUIRE(gm::Mesher().text(font, text,
                                            {.size = 20, .curve_quality = 256, .layout = layout, .merge = true}, mesh));
            const Ink ink = ink_of(set(content));
            BOOST_CHECK_CLOSE(ink.area, support::front_area(mesh), 0.2);
            BOOST_CHECK_SMALL(ink.centroid.x - pen.x - support::centre_of_mass(mesh)[0], 0.02);
            BOOST_CHECK_SMALL(ink.centroid.y - pen.y - support::centre_of_mass(mesh)[1], 0.02);
        }
    }
};

BOOST_FIXTURE_TEST_CASE(it_is_set_by_the_layout, Typeset) {
    compare("<text x='10' y='30'>\n  AV   fit </text>", fonts[0], "AV fit", {10, 70});
    compare("<text x='10' y='30'>سلام</text>", fonts[0], "سلام", {10, 70});
    compare("<text x='50' y='30' text-anchor='middle'>T<tspan>o</tspan>p</text>", fonts[0], "Top", {50, 70},
            {.anchor = gm::Anchor::baseline});
    compare("<text y='9'><tspan x='10' dy='21' font-family='Absent, \"dejavu serif\"'>Hi</tspan></text>", fonts[1],
            "Hi", {10, 70});
    compare("<path id='a' d='M0 30h99'/><text><textPath href='#a' startOffset='10'>Hi</textPath></text>", fonts[0],
            "Hi", {10, 70});
}

BOOST_FIXTURE_TEST_CASE(it_is_painted_and_clips_as_a_shape_does, Typeset) {
    const double letter = ink_of(set("<text y='50'>H</text>")).area;
    BOOST_CHECK_CLOSE(ink_of(set("<text y='50'>H<tspan fill='red'>H</tspan></text>"), gm::Colour{255, 0, 0}).area,
                      letter, 0.1);
    BOOST_CHECK_CLOSE(ink_of(set("<clipPath id='a'><text y='50'>H</text></clipPath>"
                                 "<rect width='99' height='99' clip-path='url(#a)'/>"))
                          .area,
                      letter, 0.1);
}

BOOST_FIXTURE_TEST_CASE(a_family_is_only_ever_a_name, Typeset) {
    std::vector<std::string> asked;
    const auto find_family = [&](const std::string& family, int weight, bool italic) {
        asked.push_back(family + ' ' + std::to_string(weight) + (italic ? " italic" : ""));
        return std::vector<gm::Font>{fonts[1]};
    };
    const gm::Drawing drawing = read(page("<style>@font-face{font-family:Own;src:url(own.ttf)}</style>"
                                          "<text y='50' style='font:italic bold 20px Own'>a</text>"),
                                     {.find_family = find_family});
    BOOST_CHECK(drawing.has_text() && asked == std::vector<std::string>{"Own 700 italic"});
}

BOOST_FIXTURE_TEST_CASE(what_cannot_be_set_as_asked_is_said, Typeset) {
    BOOST_CHECK_EQUAL(warnings_of(set("<text y='50' font-family='Absent'>a</text>")),
                      "the drawing's font \"Absent\" was not found, so its text is set in \"DejaVu Sans\"\n");
    const gm::Drawing lacking = set("<text y='50'>a&#x10FF00;</text>");
    BOOST_CHECK(lacking.missing_characters() == U"\U0010FF00");
    BOOST_CHECK(warnings_of(lacking).find("U+10FF00") != std::string::npos);
    check_refused(page("<text y='50'>a</text>"), "no font was given");
}

BOOST_AUTO_TEST_SUITE_END()
