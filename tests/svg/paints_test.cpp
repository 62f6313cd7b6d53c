// Styles, strokes, markers and colours.
#include "helpers.hpp"

BOOST_AUTO_TEST_SUITE(svg_paints)

using namespace drawings;

BOOST_AUTO_TEST_CASE(what_is_not_painted_is_not_solid) {
    std::string content = square + "<g fill='none'>" + other("") + other("fill='inherit'") + "</g>";
    for (const char* attributes :
         {"fill='none'", "fill='red' style='/* a */ FILL : none;'", "fill='transparent'", "fill='rgba(1,2,3,0)'",
          "fill='#1230'", "fill-opacity='0'", "opacity='0%'", "visibility='hidden'", "display='none' stroke='red'",
          "fill='NONE'", "opacity='.02'", "fill='url(#absent)'", "fill='url(#clear)'", "systemLanguage='xx'"}) {
        content += other(attributes);
    }
    for (const std::string name : {"defs", "clipPath", "mask", "symbol", "pattern", "sodipodi:namedview"}) {
        content += '<' + name + '>' + other("") + "</" + name + '>';
    }
    content += "<linearGradient id='clear'><stop stop-opacity='0'/></linearGradient>";
    check(page(content), square_ink);
}

BOOST_AUTO_TEST_CASE(style_rules_cascade) {
    check(page("<style><![CDATA[ @font-face{src:url('a;}')} /* { */ #kept{fill:#000} rect,.x{fill:none} .a{fill:red}"
               ".a.b{fill:none} .c{fill:red} .c{fill:none} .d{fill:none!important} g .e{fill:none} svg>.f{fill:red}]]>"
               "</style><rect id='kept' class='x' width='10' height='10'/>" +
               other("fill='red'") + other("class='b a'") + other("class='c'") + other("class='d' style='fill:red'") +
               "<g><a>" + other("class='e a'") + other("class='f'") + "</a></g>"),
          square_ink);
}

BOOST_AUTO_TEST_CASE(strokes_follow_their_properties) {
    const auto line = [](const std::string& attributes) {
        return page("<path d='M10 50h20' stroke='red' stroke-width='2' " + attributes + "/>");
    };
    check(line(""), {40, {20, 50}});
    check(line("stroke-linecap='square'"), {44, {20, 50}});
    check(line("stroke-linecap='round'"), {40 + pi, {20, 50}});
    check(line("stroke-dasharray='5,15' stroke-dashoffset='-10'"), {10, {22.5F, 50}});
    check(line("stroke-dasharray='1 9' pathLength='2'"), {20, {15, 50}});
    check(line("transform='matrix(1 0 0 3 0 -100)'"), {120, {20, 50}});
    check(line("transform='matrix(1 0 0 3 0 -100)' vector-effect='non-scaling-stroke'"), {40 * 25.4 / 96, {20, 50}});

    const auto frame = [](const std::string& attributes) {
        return page("<path d='M10 10h10v10H10z' fill='none' stroke='red' stroke-width='2' " + attributes + "/>");
    };
    check(frame(""), {80, {15, 85}});
    check(frame("stroke-linejoin='round'"), {76 + pi, {15, 85}});
    check(frame("stroke-miterlimit='1.4'"), {78, {15, 85}});
}

BOOST_AUTO_TEST_CASE(markers_stand_at_the_vertices) {
    const auto marked = [](const std::string& marker, const std::string& path) {
        return page("<marker id='m' " + marker + "><rect width='2' height='1'/></marker>" +
                    "<path d='M10 10v20h20' fill='none' stroke-width='2' " + path + "/>");
    };
    check(marked("", "marker-start='url(#m)'"), {8, {12, 89}});
    check(marked("markerUnits='userSpaceOnUse' refX='1'", "marker-mid='url(#m)'"), {2, {10, 69.5F}});
    check(marked("orient='auto'", "marker-start='url(#m)'"), {8, {9, 88}});
    check(marked("markerWidth='1'", "marker-end='url(#m)'"), {4, {31, 69}});
    check(marked("", "style='marker:url(#m);marker-start:none'"), {16, {22, 69}});
}

constexpr gm::Colour red{255, 0, 0};
constexpr gm::Colour blue{0, 0, 255};
constexpr gm::Colour white{255, 255, 255};

BOOST_AUTO_TEST_CASE(a_colour_covers_those_before_it_and_rises_above_them) {
    const std::string framed = "<rect x='10' y='10' width='10' height='10' fill='red' stroke='blue' stroke-width='2'";
    const gm::Drawing usual = read(page(framed + "/>"));
    BOOST_CHECK_CLOSE(ink_of(usual, red).area, 64, 0.01);
    BOOST_CHECK_CLOSE(ink_of(usual, blue).area, 80, 0.01);
    for (const gm::Fill& fill : usual.picture()) BOOST_CHECK_EQUAL(fill.rise, fill.colour == blue ? 1 : 0);
    BOOST_CHECK_CLOSE(ink_of(read(page(framed + " paint-order='stroke'/>")), red).area, 100, 0.01);
}

std::optional<gm::Colour> colour_of(const std::string& content, const gm::DrawingOptions& options = {}) {
    const gm::Drawing drawing = read(page(content), options);
    BOOST_REQUIRE_EQUAL(drawing.picture().size(), 1U);
    return drawing.picture().front().colour;
}

BOOST_AUTO_TEST_CASE(colours_are_read_in_every_form) {
    for (const char* form : {"Blue", "#00f", "#0000FFff", "rgb(0,0,255)", "rgb(0% 0% 100% / 1)", "hsl(240,100%,50%)",
                             "url(#absent) blue", "var(--absent, blue)"})
        BOOST_CHECK_MESSAGE(colour_of(other("style='fill:" + std::string(form) + "'")) == blue, form);
    BOOST_CHECK(colour_of("<g color='red'>" + other("fill='currentColor'") + "</g>") == red);
    BOOST_CHECK(!colour_of(other("")) && !colour_of(other("fill='currentColor'")));
    const gm::Drawing told = read(page(other("fill='currentColor'") + square), {.colour = blue});
    BOOST_CHECK(told.uses_current_colour());
    BOOST_CHECK_CLOSE(ink_of(told, blue).area, 81, 0.01);
}

BOOST_AUTO_TEST_CASE(gradients_and_opacity_become_plain_colours) {
    const gm::Colour mean = colour_of(
                                "<linearGradient id='a'><stop stop-color='red'/><stop offset='1' stop-color='blue'/>"
                                "</linearGradient>" +
                                other("fill='url(#a)'"))
                                .value_or(white);
    BOOST_CHECK(std::abs(mean.red - 128) <= 2 && mean.green == 0 && std::abs(mean.blue - 128) <= 2);
    BOOST_CHECK((colour_of(other("fill='red' opacity='.8'")) == gm::Colour{255, 51, 51}));
    BOOST_CHECK((colour_of(other("fill='red'") + other("fill='blue' fill-opacity='.2'")) == gm::Colour{204, 0, 51}));
    // A group fades as one.
    BOOST_CHECK((colour_of("<g opacity='.8'>" + other("fill='blue'") + other("fill='red'") + "</g>") ==
                 gm::Colour{255, 51, 51}));
}

BOOST_AUTO_TEST_CASE(white_is_a_colour_unless_it_is_a_background_or_paper) {
    const std::string sheet = "<rect width='100%' height='100%' fill='white'/>";
    check(page(sheet + sheet + square), square_ink);
    check(page(sheet + "<circle cx='50' cy='50' r='50'/>"), {pi * 2500, {50, 50}});
    BOOST_CHECK_CLOSE(ink_of(read(page(sheet + "<rect width='30' height='100' fill='red'/>")), white).area, 7000, 0.01);

    const std::string marked = page(square + "<rect x='2' y='2' width='6' height='6' fill='white'/>");
    BOOST_CHECK_CLOSE(ink_of(read(marked), white).area, 36, 0.01);
    BOOST_CHECK_CLOSE(ink_of(read(marked, {.white_is_paper = true})).area, 64, 0.01);
    BOOST_CHECK_CLOSE(ink_of(read(page(other("fill='white'")), {.white_is_paper = true})).area, 81, 0.01);
}

BOOST_AUTO_TEST_CASE(what_is_left_out_is_named_if_it_would_be_seen) {
    const std::string definitions = "<pattern id='p'/><filter id='f'><feGaussianBlur stdDeviation='2'/></filter>";
    const std::string image = "<image x='2' y='2' width='5' height='5' href='a.png'/>";
    check(page(square + image), square_ink, "left out of the drawing: images");
    check(page(definitions + square + other("fill='url(\"#p\")'")), square_ink, "patterns");
    check(page(definitions + "<g filter='url(#f)'>" + square + "</g>"), square_ink, "filters");
    check(page(square + "<use href='other.svg#a'/>"), square_ink, "other files");
    check("<!DOCTYPE svg [<!ENTITY e SYSTEM 'other.svg'>]>" + page(square + "&e;"), square_ink, "other files");

    check(page(definitions + image + square), square_ink);
    check(page(square + "<image x='200' width='5' height='5'/><image display='none'/>"), square_ink);
    check(page("<filter id='f'><feOffset/></filter><g filter='url(#f)'>" + square + "</g>"), square_ink);
}

BOOST_AUTO_TEST_SUITE_END()
