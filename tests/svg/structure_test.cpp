// Shapes, and where they come to lie.
#include "helpers.hpp"

BOOST_AUTO_TEST_SUITE(svg_structure)

using namespace drawings;

BOOST_AUTO_TEST_CASE(basic_shapes) {
    check(page("<rect x='10' y='20' width='30%' height='1cm'/>"), {30 * 37.795, {25, 61.102F}});
    check(page("<rect width='20' height='10' rx='8'/>"), {200 - (4 - pi) * 8 * 5, {10, 95}});
    check(page("<circle cx='20' cy='30' r='10%'/>"), {pi * 100, {20, 70}});
    check(page("<ellipse cx='20' cy='30' rx='10' ry='5'/><line x2='9' y2='9'/><circle r='0'/>"), {pi * 50, {20, 70}});
    check(page("<polygon points='0,0 6,0 0,6'/><polyline points='6 6 6 0 0 6'/>"), {36, {3, 97}});
}

BOOST_AUTO_TEST_CASE(each_fill_has_its_own_rule_and_all_are_united) {
    const std::string rings = "<path d='M0 0h10v10H0zM2 2h6v6H2z'";
    check(page(rings + "/>"), square_ink);
    check(page("<g fill-rule='evenodd'>" + rings + "/></g>"), {64, {5, 95}});
    check(page(rings + " style='fill-rule:evenodd'/><path d='M4 1v8h2V1z'/>"), {76, {5, 95}});
}

BOOST_AUTO_TEST_CASE(transforms_and_viewports) {
    const auto moved = [](const std::string& attributes) { return page("<g " + attributes + ">" + square + "</g>"); };
    check(moved("transform='translate(20),scale(2 3)'"), {600, {30, 85}});
    check(moved("transform='rotate(90 20 20)'"), {100, {35, 95}});
    check(moved("transform='skewX(45) matrix(1 0 0 -1 0 20)'"), {100, {20, 85}});
    check(moved("style='transform:rotate(.5turn);transform-origin:center'"), {100, {95, 5}});
    check(page("<svg x='10' width='40' height='20' viewBox='0 0 10 10'>" + square + "</svg>"), {400, {30, 90}});
    const std::string symbol = "<symbol id='a' viewBox='0 0 10 10' preserveAspectRatio='none'>" + square + "</symbol>";
    check(page(symbol + "<use href='#a' y='10' width='40' height='20'/>"), {800, {20, 80}});
    check(page("<use xlink:href='#a' x='10' transform='scale(2)'/><defs><g id='a'>" + square + "</g></defs>"),
          {400, {30, 90}});
}

BOOST_AUTO_TEST_CASE(the_page_gives_the_true_size) {
    const std::string inch = "<rect width='96' height='96'/></svg>";
    check("<svg viewBox='0 0 96 96' width='100%'>" + inch, {25.4 * 25.4, {12.7F, 12.7F}});
    check("<svg>" + inch, {25.4 * 25.4, {12.7F, -12.7F}});
    check("<svg viewBox='-96 0 192 96' width='72pt'>" + inch, {12.7 * 12.7, {19.05F, 6.35F}});
    BOOST_CHECK(read("<svg viewBox='0 0 96 96'>" + inch).size_guess().find("states no size") != std::string::npos);
    BOOST_CHECK_EQUAL(read(page(square)).size_guess(), "");

    const std::string illustrated =
        "<!-- Generator: Adobe Illustrator 27.0 --><svg viewBox='0 0 72 72'><rect width='72' height='72'/></svg>";
    check(illustrated, {25.4 * 25.4, {12.7F, 12.7F}});
    BOOST_CHECK_EQUAL(read(illustrated).size_guess(), "");
}

BOOST_AUTO_TEST_CASE(lengths_follow_the_font_size_and_may_come_from_a_style) {
    check(page("<g font-size='20'><rect font-size='25%' width='2em' height='2em'/></g>"), square_ink);
    check(page("<style>rect{width:10px;height:10px}</style><rect/>"), square_ink);
    check(page("<path style='d:path(\"M0 0h10v10H0z\")'/>"), square_ink);
}

BOOST_AUTO_TEST_CASE(the_page_and_each_viewport_clip) {
    const std::string large = "<rect x='-5' y='-5' width='30' height='30'/>";
    check(page("<rect x='-5' width='15' height='10'/><rect x='1e7' width='1' height='1'/>"), square_ink);
    check(page("<svg x='20' y='20' width='10' height='10'>" + large + "</svg>"), {100, {25, 75}});
    check(page("<svg x='20' y='20' width='10' height='10' overflow='visible'>" + large + "</svg>"), {900, {30, 70}});
    check(page("<symbol id='a'>" + large + "</symbol><use href='#a' x='20' width='10' height='10'/>"), {100, {25, 95}});
    check(page(square + "<svg width='0' height='50'>" + other("") + "</svg>"), square_ink);
}

BOOST_AUTO_TEST_CASE(clips_cut) {
    const std::string all = "<rect width='100' height='100' clip-path='url(#a)'/>";
    check(page("<clipPath id='a'><circle cx='20' cy='30' r='10'/></clipPath>" + all), {pi * 100, {20, 70}});
    check(page("<clipPath id='a'>" + square + "<rect x='5' width='15' height='10'/></clipPath>" + all),
          {200, {10, 95}});
    check(page("<clipPath id='a'><path d='M0 0h10v10H0zM2 2h6v6H2z' clip-rule='evenodd'/></clipPath>" + all),
          {64, {5, 95}});
    check(page("<clipPath id='a' clipPathUnits='objectBoundingBox'><rect width='.1' height='.1'/></clipPath>" + all),
          square_ink);
    check(page("<clipPath id='a' clip-path='url(#b)'><circle r='10'/></clipPath>"
               "<clipPath id='b'><path d='M0 0h6L0 6z'/></clipPath>" +
               all),
          {18, {2, 98}});
    check(page(square + "<clipPath id='a'/>" + other("clip-path='url(#a)'")), square_ink);
}

BOOST_AUTO_TEST_CASE(a_mask_shows_and_hides) {
    const std::string masked = "<rect width='10' height='10' mask='url(#a)'/>";
    const std::string hole = "<rect x='2' y='2' width='6' height='6'/>";
    check(page("<mask id='a'><rect width='50' height='50' fill='#fff'/>" + hole + "</mask>" + masked), {64, {5, 95}});
    check(page("<mask id='a' style='mask-type:alpha'>" + hole + "</mask>" + masked), {36, {5, 95}});
}

BOOST_AUTO_TEST_CASE(the_habits_of_editors) {
    check(
        "<?xml version='1.0'?><!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd' [<!ENTITY st0 "
        "'fill:none;'>]>" +
            page("<switch><foreignObject requiredExtensions='ai'/><g>" + square + other("style='&st0;'") + "</g>" +
                 other("") + "</switch>"),
        square_ink);
    check(
        "<s:svg width='100mm' height='100mm' viewBox='0 0 100 100'><s:linearGradient "
        "id='a'><s:stop/></s:linearGradient>"
        "<s:rect width='10' height='10' fill='url(#a)'/></s:svg>",
        square_ink);
}

BOOST_AUTO_TEST_CASE(a_malformed_value_is_passed_over_with_its_line) {
    check(page("\n\n<path d='M0 0h10v10H0L2'/>"), square_ink, "line 3, <path>: the path data lacks a number");
    check(page("<polygon points='0 0 10 0 10 10 0 10 3'/>"), square_ink, "pairs");
    check(page(square + "<rect width='1furlong' height='50'/>"), square_ink, "its width cannot be read");
    check(page("<g transform='scale(1,2,3)'>" + square + "</g>"), square_ink, "its transform cannot be read");
    check(page("<g id='a'>" + square + "<use href='#a' x='20'/></g>"), square_ink, "refers to itself");
}

BOOST_AUTO_TEST_CASE(what_is_no_drawing_is_refused) {
    check_refused("<svg>\n<g></svg>", "line 2: the drawing is not well-formed XML");
    check_refused("<html/>", "not SVG");
    check_refused("\x1F\x8B", "compressed");
    check_refused(page("<g transform='scale(1e30)'>" + square + "</g>"), "too far");
    check_refused(page("<rect x='200' width='9' height='9'/>"), "shows nothing");
    check_refused(page(other("fill='none'")), "no filled or stroked shapes");
    check_refused(page("<image width='9' height='9'/>"), "left out of the drawing: images");
}

BOOST_AUTO_TEST_SUITE_END()
