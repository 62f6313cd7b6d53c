// TrueType outlines in built fonts: odd contours, composites and limits.
#include <boost/test/unit_test.hpp>

#include <glyphmesh/font/glyph_outline.hpp>

#include <cstdint>
#include <vector>

#include "support/font_builder.hpp"
#include "support/font_reference.hpp"

BOOST_AUTO_TEST_SUITE(font_glyf)

namespace gm = glyphmesh;
using namespace support::build;

namespace limits = gm::detail::limits;
using support::BuiltFont;
using support::fails_with;

const Data wedge = simple_glyph({{{10, 20}, {30, 400, false}, {250, 310}, {200, -15}}});

gm::Result<support::UnitPath> last_glyph(const std::vector<Data>& glyphs, int units_per_em = 1024) {
    const BuiltFont font(truetype_font(glyphs, units_per_em));
    return support::unit_path(*font, font->glyph_count() - 1);
}

BOOST_AUTO_TEST_CASE(every_pattern_of_points_on_and_off_the_curve) {
    for (int pattern = 0; pattern < 32; ++pattern) {
        FontContour contour = {{0, 0}, {-21, 300}, {250, 411}, {250, 411}, {333, -40}};
        for (std::size_t index = 0; index < contour.size(); ++index)
            contour[index].on_curve = (pattern >> index & 1) != 0;
        const BuiltFont font(truetype_font({simple_glyph({{{5, 5}}, contour, {{7, 7}}})}));
        BOOST_CHECK_EQUAL(font.distance_from_freetype(0), 0);
    }
}

BOOST_AUTO_TEST_CASE(every_kind_of_component) {
    const Data skew = u16({0x3000, 0x1000, -0x2000, 0x5000});
    const std::vector<GlyphPart> kinds = {{0, -100, 90},
                                          {0, 1000, -700},
                                          {0, 2, 3, 0x0},  // offsets, and matched points
                                          {0, 1, 2, 0x80, skew},
                                          {0, 300, 200, 0xA, u16({0x2000})},  // matched after a skew; a scale
                                          {0, 300, 200, 0x80A, u16({0x2000})},
                                          {0, 300, 200, 0x100A, u16({0x2000})},  // an offset scaled, and not
                                          {0, 300, 200, 0x42, u16({-0x4000, 0x4000})},
                                          {0, 300, 200, 0x842, u16({-0x4000, 0x2000})},  // mirrored
                                          {0, 300, 200, 0x82, skew},
                                          {0, 300, 200, 0x882, skew}};
    for (const GlyphPart& kind : kinds) {
        const BuiltFont font(
            truetype_font({wedge, composite_glyph({{0, 5, 5}, kind}), composite_glyph({{0}, {1, 9, 9, 0x82, skew}})}));
        const float rounding = (kind.flags & 0x800) != 0 ? 0.8F : 0.05F;  // FreeType rounds a scaled offset
        BOOST_CHECK_LE(font.distance_from_freetype(1), rounding);
        BOOST_CHECK_LE(font.distance_from_freetype(2), rounding);
    }
}

BOOST_AUTO_TEST_CASE(the_side_bearing_shifts_a_glyph) {
    Tables tables = truetype_font({wedge, composite_glyph({{0, 50, 0}}), composite_glyph({{0, 50, 0, 0x202}}), wedge});
    tables["hhea"].set16(34, 3);
    tables["hmtx"] = u16({500, 70, 510, -30, 520, -30, 7});
    const BuiltFont font(tables);
    const std::vector<float> starts = {80, 30, 130, 17};
    for (std::uint32_t glyph = 0; glyph < 4; ++glyph) {
        BOOST_CHECK_EQUAL(font.distance_from_freetype(glyph), 0);
        BOOST_CHECK_EQUAL(support::unit_path(*font, glyph)->front().to.x, starts[glyph]);
    }
    BOOST_CHECK_EQUAL(font->advance(gm::GlyphId{3}) * 1024, 520);
    BOOST_CHECK_EQUAL(font->advance(gm::GlyphId{4}), 0);
}

BOOST_AUTO_TEST_CASE(components_that_meet_in_the_font_meet_on_the_grid) {
    for (int side = 1; side < 60; ++side) {
        const support::UnitPath path =
            *last_glyph({square_glyph(side), composite_glyph({{0, 7, 0}, {0, 7 + side, 0}})}, 1000);
        BOOST_CHECK(path.at(3).to == path.at(4).to);
    }
}

BOOST_AUTO_TEST_CASE(damage_is_an_error_that_names_the_glyph) {
    Data backwards = simple_glyph({{{0, 0}, {1, 1}}, {{2, 2}, {3, 3}}, {{4, 4}}});
    backwards.set16(12, 0);
    for (const Data& glyph : {backwards, composite_glyph({{9}}), composite_glyph({{0}, {0, 4, 0, 0x0}}),
                              composite_glyph({{0}, {0, 0, 4, 0x0}}), zeros(4)}) {
        const gm::Result<support::UnitPath> path = last_glyph({wedge, glyph});
        BOOST_CHECK(fails_with(path, gm::ErrorCode::damaged_font) && path.error().glyph() == gm::GlyphId{1});
    }
    BOOST_CHECK(fails_with(last_glyph({composite_glyph({{0}})}), gm::ErrorCode::limit_exceeded, "themselves"));
}

std::vector<Data> nested(std::uint32_t depth, std::size_t width) {
    std::vector<Data> glyphs = {wedge};
    while (glyphs.size() <= depth)
        glyphs.push_back(composite_glyph(std::vector<GlyphPart>(width, {count_of(glyphs) - 1})));
    return glyphs;
}

BOOST_AUTO_TEST_CASE(limit_on_depth) {
    BOOST_CHECK_EQUAL(last_glyph(nested(limits::composite_depth, 1))->size(), 3U);
    BOOST_CHECK(fails_with(last_glyph(nested(limits::composite_depth + 1, 1)), gm::ErrorCode::limit_exceeded, "deep"));
}

BOOST_AUTO_TEST_CASE(limit_on_components) {
    BOOST_CHECK_EQUAL(last_glyph(nested(1, limits::components))->size(), 3 * limits::components);
    BOOST_CHECK(fails_with(last_glyph(nested(1, limits::components + 1)), gm::ErrorCode::limit_exceeded, "components"));
    std::vector<Data> blank_fan = nested(12, 100);  // 10^24 visits, and no points
    blank_fan[0].clear();
    BOOST_CHECK(fails_with(last_glyph(blank_fan), gm::ErrorCode::limit_exceeded, "components"));
}

BOOST_AUTO_TEST_CASE(limit_on_points) {
    std::vector<GlyphPart> parts(100, {0});
    const Data hundredth = simple_glyph({FontContour(limits::outline_points / 100, {1, 1})});
    BOOST_CHECK_EQUAL(last_glyph({hundredth, composite_glyph(parts)})->size(), limits::outline_points);
    parts.push_back({1});
    BOOST_CHECK(fails_with(last_glyph({hundredth, simple_glyph({{{0, 0}}}), composite_glyph(parts)}),
                           gm::ErrorCode::limit_exceeded, "points"));
}

BOOST_AUTO_TEST_CASE(limit_on_reach) {
    constexpr int reach = 16 * limits::glyph_reach_em;
    for (const int side : {-reach, reach - 1})
        BOOST_CHECK_EQUAL(last_glyph({square_glyph(side)}, 16)->at(2).to.y, side);
    for (const int side : {-reach - 1, reach})
        BOOST_CHECK(fails_with(last_glyph({square_glyph(side)}, 16), gm::ErrorCode::limit_exceeded, "reaches"));
    FontContour runaway;  // far enough to wrap round in 32 bits
    for (int index = 0; index < 600; ++index) runaway.push_back({32767 * index, 0});
    BOOST_CHECK(fails_with(last_glyph({simple_glyph({runaway}), composite_glyph({{0, 0, 0, 0xA, u16({1})}})}),
                           gm::ErrorCode::limit_exceeded, "reaches"));
}

BOOST_AUTO_TEST_SUITE_END()
