// Small files that ask for enormous work.
#include "helpers.hpp"
#include "support/layout.hpp"

BOOST_AUTO_TEST_SUITE(svg_ceilings)

using namespace drawings;
using support::repeated;

// `link` has $ for its own id, and @ for that of the next.
std::string chain(const std::string& link, int length) {
    std::string all;
    for (int id = 0; id < length; ++id) {
        for (const char unit : link)
            all += unit == '$' ? std::to_string(id) : unit == '@' ? std::to_string(id + 1) : std::string(1, unit);
    }
    return all;
}

// Looking at it is work, which brings the limit nearer.
const std::string ballast = " class='" + std::string(9999, 'x') + "'";

BOOST_AUTO_TEST_CASE(size_and_nesting) {
    const auto nested = [](std::size_t groups) {
        return page(repeated("<g>", groups) + square + repeated("</g>", groups));
    };
    check(nested(254), square_ink);
    check_refused(nested(255), "256 deep");
    check_refused(page(chain("<clipPath id='$' clip-path='url(#@)'/>", 300) + other("clip-path='url(#0)'")),
                  "256 deep");
    std::string largest = page(square);
    largest.resize(16 << 20, ' ');
    check(largest, square_ink);
    check_refused(largest + ' ', "16 MiB");
}

BOOST_AUTO_TEST_CASE(parts_of_a_selector) {
    const auto styled = [](std::size_t parts) {
        return page("<style>" + repeated("g ", parts) + "{fill:none}</style>" + square);
    };
    check(styled(64), square_ink);
    check_refused(styled(65), "64 parts");
}

BOOST_AUTO_TEST_CASE(references_that_multiply) {
    const auto doubling = [](const std::string& kind, const std::string& member) {
        return "<defs>" + chain('<' + kind + " id='$'" + ballast + '>' + member + member + "</" + kind + '>', 60) +
               "</defs>";
    };
    check_refused(page(doubling("g", "<use href='#@'/>") + "<use href='#0'/>"), "repeats too much");
    check_refused(page(doubling("clipPath", other("clip-path='url(#@)'")) + other("clip-path='url(#0)'")),
                  "repeats too much");
    check_refused(page(doubling("mask", other("mask='url(#@)'")) + other("mask='url(#0)'")), "repeats too much");
    check_refused(page(doubling("marker", other("marker-end='url(#@)'")) + other("marker-end='url(#0)'")),
                  "repeats too much");
}

BOOST_AUTO_TEST_CASE(dashes_and_crossings) {
    check_refused(page("<path d='M0 0h99' stroke='red' stroke-dasharray='1e-6'/>"), "262,144 dashes");
    check_refused(page(repeated("<path d='M0 0" + repeated("l9 9-9-8", 600) + "'/>", 300)), "cross too often");
}

BOOST_AUTO_TEST_SUITE_END()
