// What the tests of the SVG reader share. Their shapes are simple, so areas can be worked out on paper.
#pragma once

#include <boost/test/unit_test.hpp>
#include <glyphmesh/io/drawing.hpp>
#include <numbers>
#include <optional>
#include <string>

#include "support/drawings.hpp"

namespace drawings {

namespace gm = glyphmesh;
using std::numbers::pi;
using support::page;

struct Ink {
    double area = 0;
    gm::Vec2 centroid{};  // from the page's lower left corner
};

// Of one colour, or of all.
inline Ink ink_of(const gm::Drawing& drawing, const std::optional<gm::Colour>& colour = {}) {
    double area = 0;
    double x = 0;
    double y = 0;
    const auto add_edge = [&](gm::Vec2 from, gm::Vec2 to) {
        const double swept = (double{from.x} * to.y - double{from.y} * to.x) / 2;
        area += swept;
        x += swept * (from.x + to.x) / 3;
        y += swept * (from.y + to.y) / 3;
    };
    for (const gm::Fill& fill : drawing.picture()) {
        if (colour && fill.colour != colour) continue;
        for (std::size_t at = 0, start = 0; at < fill.outline.size(); ++at) {
            const bool is_last = at + 1 == fill.outline.size() || fill.outline[at + 1].verb == gm::Verb::move;
            add_edge(fill.outline[at].to, fill.outline[is_last ? std::exchange(start, at + 1) : at + 1].to);
        }
    }
    return {area, {static_cast<float>(x / area), static_cast<float>(y / area)}};
}

inline gm::Drawing read(const std::string& file, gm::DrawingOptions options = {}) {
    options.curve_quality = 256;
    gm::Drawing drawing(file, options);
    BOOST_REQUIRE_MESSAGE(!drawing.failure(), drawing.failure().value_or(gm::Drawing::Failure{}).message);
    return drawing;
}

inline std::string warnings_of(const gm::Drawing& drawing) {
    std::string all;
    for (const std::string& warning : drawing.warnings()) all += warning + '\n';
    return all;
}

// With no `warning`, there must be none.
inline void check(const std::string& file, const Ink& expected, const std::string& warning = "") {
    BOOST_TEST_CONTEXT(file.substr(0, 400)) {
        const gm::Drawing drawing = read(file);
        const std::string said = warnings_of(drawing);
        BOOST_CHECK_MESSAGE(warning.empty() ? said.empty() : said.find(warning) != std::string::npos, said);
        const Ink ink = ink_of(drawing);
        BOOST_CHECK_CLOSE(ink.area, expected.area, 0.1);
        BOOST_CHECK_SMALL(ink.centroid.x - expected.centroid.x, 0.01F);
        BOOST_CHECK_SMALL(ink.centroid.y - expected.centroid.y, 0.01F);
    }
}

inline void check_refused(const std::string& file, const std::string& cause) {
    const gm::Drawing drawing(file);
    const std::string message = drawing.failure().value_or(gm::Drawing::Failure{}).message;
    BOOST_CHECK_MESSAGE(message.find(cause) != std::string::npos, '"' << cause << "\" is not in: " << message);
    BOOST_CHECK(drawing.picture().empty());
}

inline const std::string square = "<rect width='10' height='10'/>";
inline constexpr Ink square_ink{100, {5, 95}};

// One that would add to the square's ink.
inline std::string other(const std::string& attributes) {
    return "<rect x='50' width='9' height='9' " + attributes + "/>";
}

}  // namespace drawings
