// Variable fonts: axes, instances, and the tables that vary.
#include <boost/test/unit_test.hpp>

#include <glyphmesh/font/glyph_outline.hpp>
#include <glyphmesh/text/shaping/shaper.hpp>

#include <cmath>
#include <cstdint>
#include <limits>
#include <random>
#include <string>
#include <vector>

#include "support/font_builder.hpp"
#include "support/font_reference.hpp"
#include "support/fonts.hpp"

BOOST_AUTO_TEST_SUITE(font_variations)

namespace gm = glyphmesh;
using namespace support::build;

namespace limits = gm::detail::limits;
using support::BuiltFont;
using support::fails_with;

Tables variable(Tables tables) {
    tables["fvar"] = fvar({{"wght", 0, 400, 800}});
    tables["name"] = name_table({{1, u"Test"}, {2, u"Regular"}});
    return tables;
}

struct Variation {
    Data data;
    int flags = 0xA000;  // a peak, and point numbers, of its own
    Data region = u16({0x4000});
};

Data glyph_variations(const std::vector<Variation>& variations, const Data& shared_points = {}) {
    Data headers;
    Data body = shared_points;
    for (const Variation& variation : variations) {
        headers += u16({variation.data.length(), variation.flags}) + variation.region;
        body += variation.data;
    }
    return u16({count_of(variations) | (shared_points.empty() ? 0 : 0x8000), 4 + headers.length()}) + headers + body;
}

// Its one shared peak is the axis's minimum.
Data gvar(const std::vector<Data>& glyphs) {
    const int peaks_at = 24 + 4 * count_of(glyphs);
    Data table = u16({1, 0, 1, 1}) + u32({peaks_at}) + u16({count_of(glyphs), 1}) + u32({peaks_at + 2, 0});
    Data body;
    for (const Data& glyph : glyphs) table += u32({(body += glyph).length()});
    return table + u16({-0x4000}) + body;
}

Data deltas(std::initializer_list<int> values) { return u8({0x3F + count_of(values)}) + u16(values); }

void check_against_freetype(const Tables& tables, float tolerance) {
    const BuiltFont built(tables);
    for (const float weight : {0.0F, 150.0F, 400.0F, 500.0F, 600.0F, 733.0F, 800.0F}) {
        support::FreeTypeFont reference(built.bytes());
        reference.set_axes({weight});
        const gm::Font font = *built->with_axis("wght", weight);
        for (std::uint32_t glyph = 0; glyph < font.glyph_count(); ++glyph) {
            BOOST_TEST_INFO_SCOPE("glyph " << glyph << " at " << weight);
            BOOST_CHECK_LE(support::path_distance(*support::unit_path(font, glyph), reference.path(glyph)), tolerance);
            BOOST_CHECK_SMALL(
                font.advance(gm::GlyphId{glyph}) * reference.face()->units_per_EM - reference.advance(glyph), 1.01F);
        }
    }
}

BOOST_AUTO_TEST_CASE(axes_and_instances_are_listed) {
    const gm::Font font = support::font("Inter.var.ttf");
    BOOST_REQUIRE_EQUAL(font.axis_count(), 2U);
    const gm::FontAxis weight = font.axis(0);
    BOOST_CHECK(weight.tag.view() == "wght" && weight.name.view() == "Weight");
    BOOST_CHECK(weight.minimum == 100 && weight.default_value == 400 && weight.maximum == 900);
    BOOST_CHECK(font.axis(2).tag.view().empty());
    BOOST_REQUIRE_EQUAL(font.instance_count(), 18U);
    BOOST_CHECK_EQUAL(font.instance_name(17).view(), "Black Italic");
    BOOST_CHECK(font.instance_name(18).view().empty());
    BOOST_CHECK_EQUAL(gm::detail::fingerprint(*font.with_instance(17)),
                      gm::detail::fingerprint(*font.with_axis("slnt", -10)->with_axis("wght", 900)));
    BOOST_CHECK(fails_with(font.with_instance(18), gm::ErrorCode::face_out_of_range));
}

BOOST_AUTO_TEST_CASE(with_axis_clamps_pads_and_refuses) {
    Tables tables = variable(truetype_font({square_glyph(9)}));
    tables["fvar"] = fvar({{"M1  ", -10, 0, 10}});
    const BuiltFont font(tables);
    const auto print = [&](float value) { return gm::detail::fingerprint(*font->with_axis("M1", value)); };
    BOOST_CHECK(print(1e30F) == print(10) && print(-1e30F) == print(-10) && print(9) != print(10));
    BOOST_CHECK_EQUAL(print(0), gm::detail::fingerprint(*font));
    for (const char* name : {"", "M", "m1", "M1   "})
        BOOST_CHECK(fails_with(font->with_axis(name, 1), gm::ErrorCode::unknown_axis));
    BOOST_CHECK(fails_with(font->with_axis("M1", std::numeric_limits<float>::quiet_NaN()), gm::ErrorCode::bad_option));
    BOOST_CHECK(
        fails_with(support::font("lobster.otf").with_axis("wght", 1), gm::ErrorCode::unknown_axis, "not variable"));
}

BOOST_AUTO_TEST_CASE(points_components_and_phantom_points_move) {
    Tables tables = variable(truetype_font(
        {square_glyph(100), composite_glyph({{0, 10, 0}, {0, 200, 50}}), composite_glyph({{0, 0, 0, 0x202}}), {}}));
    tables["hmtx"].set16(8, 500);  // glyph 2 takes the metrics of glyph 0
    const Data all_points = u8({0}) + deltas({1, 20, 300, -40, 16, 64, 0, 0}) + u8({0x03, 5, 250, 7, 8, 0x83});
    const Data moved = deltas({30, 90}) + deltas({-20, 0});
    tables["gvar"] =
        gvar({glyph_variations({{all_points}, {moved, 0, {}}, {moved, 0xC000, u16({0x2000, 0x1000, 0x3800})}},
                               u8({2, 0x81}) + u16({2, 3})),
              glyph_variations({{u8({2, 1, 1, 2}) + moved}}),
              {},
              glyph_variations({{u8({2, 1, 0, 1}) + moved}})});
    check_against_freetype(tables, 1.1F);
    BOOST_CHECK_EQUAL(BuiltFont(tables)->with_axis("wght", 800)->advance({}) * 1024, 548);
    tables["avar"] = u16({1, 0, 0, 1, 4, -0x4000, -0x4000, 0, 0, 0x1000, 0x3000, 0x4000, 0x4000});
    check_against_freetype(tables, 1.1F);

    const BuiltFont built(tables);
    std::vector<std::byte> scratch(gm::detail::extents_scratch_size);
    const gm::detail::GridBox box =
        gm::detail::glyph_extents(gm::detail::face_of(*built->with_axis("wght", 800)), 0, scratch.data());
    BOOST_CHECK(box.low == (gm::detail::Point{-15, 5}) && box.high == (gm::detail::Point{384, 107}));
}

BOOST_AUTO_TEST_CASE(points_that_are_not_listed_follow_their_neighbours) {
    std::mt19937 random(7);
    const auto below = [&](unsigned bound) { return static_cast<int>(random() % bound); };
    std::vector<Data> glyphs;
    std::vector<Data> variations;
    while (glyphs.size() < 40) {
        std::vector<FontContour> contours(3);
        for (int point = 0; point < 18; ++point)
            contours[static_cast<std::size_t>(point / 6)].push_back({100 * below(5), 100 * below(5), false});
        glyphs.push_back(simple_glyph(contours));
        const auto moves = [&] { return deltas({30 * below(4), 30 * below(4), -30 * below(4), 30 * below(4)}); };
        variations.push_back(
            glyph_variations({{u8({4, 3, below(5), 1 + below(4), 1 + below(4), 1 + below(4)}) + moves() + moves()}}));
    }
    Tables tables = variable(truetype_font(glyphs));
    tables["gvar"] = gvar(variations);
    check_against_freetype(tables, 0.6F);
}

BOOST_AUTO_TEST_CASE(cff2_blends_and_hvar_widens) {
    const Data blended = step({10, 20}, 21) + step({100, 200, 16, 32, -48, 0, 2}, 16) + step({-50}, 6);
    CffParts parts{{blended, step({0}, 15) + blended + step({-107}, 10)}, {}, {step({1, 2, 3, 4}, 31)}, {}, {{}}};
    // One region at each end of the axis, and a subtable that uses both.
    parts.variation_store = u16({1}) + u32({12}) + u16({1}) + u32({28}) +
                            u16({1, 2, 0, 0x4000, 0x4000, -0x4000, -0x4000, 0, 0, 0, 2, 0, 1});
    Tables tables = variable(cff_font(parts));
    const Data store = variation_store({40, -80});
    tables["HVAR"] = u16({1, 0}) + u32({20, 0, 0, 0}) + store;
    check_against_freetype(tables, 1.1F);
    tables["HVAR"] = u16({1, 0}) + u32({20, 20 + store.length(), 0, 0}) + store + u8({0, 0, 0, 1, 1});
    check_against_freetype(tables, 1.1F);
    BOOST_CHECK_EQUAL(BuiltFont(tables)->with_axis("wght", 600)->advance({}), 0.46F);

    for (const Data& charstring : {step({1, 1}, 16), step({}, 16), step({1}, 15) + blended, blended + step({0}, 15)}) {
        parts.charstrings[0] = charstring;
        BOOST_CHECK(fails_with(support::unit_path(*BuiltFont(cff_font(parts)), 0), gm::ErrorCode::damaged_font));
    }
}

// Its A is a square of 100 with an advance of 1,000 down a column, of which 50 lie above it.
Tables with_column_metrics() {
    Tables tables = variable(truetype_font({{}, square_glyph(100)}));
    tables["glyf"].set16(8, 100);  // the top of its box
    tables["vhea"] = u16({1, 0}) + zeros(30) + u16({2});
    tables["vmtx"] = u16({900, 0, 1000, 50});
    return tables;
}

// In font units: how far down the origins of the first two letters lie.
std::vector<float> column_at(const Tables& tables, float weight) {
    const BuiltFont built(tables);
    std::vector<float> depths;
    const gm::Font font = *built->with_axis("wght", weight);
    BOOST_REQUIRE(gm::Mesher().walk(font, "AA", {.size = 1024, .layout = {.flow = gm::Flow::vertical_upright}},
                                    [&](const gm::PlacedGlyph& glyph) { depths.push_back(-glyph.position.y); }));
    return depths;
}

BOOST_AUTO_TEST_CASE(columns_follow_vvar_or_else_the_phantom_points) {
    using Depths = std::vector<float>;
    Tables tables = with_column_metrics();
    BOOST_TEST(column_at(tables, 600) == (Depths{150, 1150}), boost::test_tools::per_element());

    const Data taller = u8({0}) + deltas({0, 0, 0, 0, 0, 0, 0, 0}) + deltas({0, 0, 0, 0, 0, 0, 20, -60});
    tables["gvar"] = gvar({{}, glyph_variations({{taller}})});
    BOOST_TEST(column_at(tables, 600) == (Depths{160, 1200}), boost::test_tools::per_element());

    const Data store = variation_store({-30, 200});
    const Data to_first_row = u8({0, 0, 0, 1, 0});
    tables["VVAR"] = u16({1, 0}) + u32({24, 0, 0, 0, 24 + store.length()}) + store + to_first_row;
    BOOST_TEST(column_at(tables, 600) == (Depths{160, 1260}), boost::test_tools::per_element());

    tables["VORG"] = u16({1, 0, 880, 1, 1, 700});
    BOOST_TEST(column_at(tables, 400) == (Depths{700, 1700}), boost::test_tools::per_element());
    BOOST_TEST(column_at(tables, 600) == (Depths{685, 1785}), boost::test_tools::per_element());
}

Data mvar(const Data& store) {
    return u16({1, 0, 0, 8, 2, 28}) + ascii("cpht") + u16({0, 0}) + ascii("hasc") + u16({0, 1}) + store;
}

BOOST_AUTO_TEST_CASE(mvar_moves_the_metrics) {
    Tables tables = variable(truetype_font({square_glyph(9)}));
    tables["OS/2"] = u16({4}) + zeros(84) + u16({500, 700}) + zeros(6);
    tables["MVAR"] = mvar(variation_store({-60, 100}));
    const gm::FontMetrics metrics = BuiltFont(tables)->with_axis("wght", 600)->metrics();
    BOOST_CHECK(metrics.cap_height * 1024 == 670 && metrics.ascent * 1024 == 850 && metrics.descent * 1024 == -200);
}

BOOST_AUTO_TEST_CASE(avar_version_2_adds_to_the_coordinates) {
    Tables tables = variable(truetype_font({square_glyph(9)}));
    tables["avar"] = u16({2, 0, 0, 1, 0}) + u32({0, 18}) + variation_store({-0x2000});
    const BuiltFont font(tables);
    BOOST_CHECK_EQUAL(gm::detail::face_of(*font->with_axis("wght", 800)).coordinates[0], 0x2000);
    BOOST_CHECK_EQUAL(gm::detail::face_of(*font->with_axis("wght", 800)->with_axis("wght", 600)).coordinates[0],
                      0x1000);
}

BOOST_AUTO_TEST_CASE(avar_may_lack_maps_or_name_a_value_twice) {
    const auto coordinate = [](const Data& avar, float weight) {
        Tables tables = variable(truetype_font({square_glyph(9)}));
        tables["avar"] = avar;
        return gm::detail::face_of(*BuiltFont(tables)->with_axis("wght", weight)).coordinates[0];
    };
    BOOST_CHECK_EQUAL(coordinate(u16({2, 0, 0, 0}) + u32({0, 16}) + variation_store({-0x2000}), 800), 0x2000);
    const Data twice = u16({1, 0, 0, 1, 5, -0x4000, -0x4000, -0x4000, -0x1000, 0, 0, 0x4000, 0x3000, 0x4000, 0x4000});
    BOOST_CHECK_EQUAL(coordinate(twice, 0), -0x1000);
    BOOST_CHECK_EQUAL(coordinate(twice, 800), 0x3000);
}

BOOST_AUTO_TEST_CASE(a_point_listed_twice_adds_up_and_the_last_offset_may_overshoot) {
    const auto path = [](const Data& variation, int overshoot) {
        Tables tables = variable(truetype_font({square_glyph(100)}));
        const Data glyph = glyph_variations({{variation}});
        tables["gvar"] = gvar({glyph});
        tables["gvar"].set16(26, glyph.length() + overshoot);
        return *support::unit_path(*BuiltFont(tables)->with_axis("wght", 800), 0);
    };
    const Data once = u8({2, 1, 0, 2}) + deltas({30, 90}) + deltas({-20, 5});
    BOOST_CHECK(path(u8({3, 2, 0, 2, 0}) + deltas({30, 50, 40}) + deltas({-20, 2, 3}), 0) == path(once, 0));
    BOOST_CHECK(!path(once, 2).empty() && path(once, 2) == path(once, 0));
}

BOOST_AUTO_TEST_CASE(damaged_variations_are_an_error_only_where_they_are_used) {
    Tables tables = variable(truetype_font({square_glyph(100)}));
    const Data whole = glyph_variations({{u8({2, 1, 0, 2}) + deltas({30, 90}) + deltas({-20, 5})}});
    for (Data cut = whole; cut.pop_back(), !cut.empty();) {
        tables["gvar"] = gvar({cut});
        const BuiltFont font(tables);
        BOOST_CHECK(support::unit_path(*font, 0));
        BOOST_CHECK(
            fails_with(support::unit_path(*font->with_axis("wght", 800), 0), gm::ErrorCode::damaged_font, "gvar"));
    }
    tables["gvar"].set16(4, 2);
    BOOST_CHECK(fails_with(BuiltFont(tables)->with_axis("wght", 800), gm::ErrorCode::damaged_font, "gvar"));
}

BOOST_AUTO_TEST_CASE(limit_on_axes) {
    Tables tables = truetype_font({square_glyph(9)});
    std::vector<AxisRange> axes(limits::axes - 1, {"same", 0, 0, 1});
    axes.push_back({"last", 0, 0, 1});
    tables["fvar"] = fvar(axes);
    BOOST_CHECK_EQUAL(gm::detail::face_of(*BuiltFont(tables)->with_axis("last", 1)).coordinates[limits::axes - 1],
                      0x4000);
    axes.push_back({"more", 0, 0, 1});
    tables["fvar"] = fvar(axes);
    BOOST_CHECK(fails_with(BuiltFont(tables)->with_axis("more", 1), gm::ErrorCode::limit_exceeded, "axes"));
}

BOOST_AUTO_TEST_CASE(limit_on_regions) {
    Tables tables = variable(truetype_font({square_glyph(9)}));
    tables["MVAR"] = mvar(variation_store({0, 1}, limits::variation_regions));
    BOOST_CHECK_EQUAL(BuiltFont(tables)->with_axis("wght", 800)->metrics().ascent * 1024,
                      800 + limits::variation_regions);
    tables["MVAR"] = mvar(variation_store({0, 1}, limits::variation_regions + 1));
    BOOST_CHECK(fails_with(BuiltFont(tables)->with_axis("wght", 800), gm::ErrorCode::limit_exceeded, "regions"));
}

// A variation costs one step for the axis and, if it applies, one for each point and phantom point. Each that applies
// widens the glyph by a unit.
Tables font_that_takes(std::uint32_t steps, std::size_t glyphs = 1) {
    const int points = static_cast<int>(steps / 1024) - 5;
    Tables tables = variable(truetype_font(std::vector(glyphs, simple_glyph({FontContour(steps / 1024 - 5, {1, 1})}))));
    const Data widening = u8({1, 0x80}) + u16({points + 1}) + u8({0, 1, 0x80});
    std::vector<Variation> variations(1024, {widening});
    variations.resize(1024 + steps % 1024, {widening, 0x2000, {}});
    tables["gvar"] = gvar(std::vector(glyphs, glyph_variations(variations)));
    return tables;
}

BOOST_AUTO_TEST_CASE(limit_on_steps) {
    const auto path = [](std::uint32_t steps, bool has_hvar) {
        Tables tables = font_that_takes(steps);
        if (has_hvar) tables["HVAR"] = u16({1, 0}) + u32({20, 0, 0, 0}) + variation_store({0});
        return support::unit_path(*BuiltFont(tables)->with_axis("wght", 800), 0);
    };
    for (const bool has_hvar : {true, false}) {
        const std::uint32_t most = has_hvar ? limits::variation_steps : limits::variation_steps_without_hvar;
        BOOST_CHECK(path(most, has_hvar));
        BOOST_CHECK(fails_with(path(most + 1, has_hvar), gm::ErrorCode::limit_exceeded, "variations"));
    }
}

BOOST_AUTO_TEST_CASE(an_advance_is_given_up_past_the_limit_on_steps) {
    const auto widening = [](std::uint32_t steps) {
        const BuiltFont font(font_that_takes(steps));
        return (font->with_axis("wght", 800)->advance({}) - font->advance({})) * 1024;
    };
    BOOST_CHECK_EQUAL(widening(limits::variation_steps_without_hvar), 1024);
    BOOST_CHECK_EQUAL(widening(2 * limits::variation_steps_without_hvar), 0);
}

BOOST_AUTO_TEST_CASE(the_components_behind_an_advance_count_as_steps) {
    const BuiltFont built(variable(truetype_font({composite_glyph(std::vector(1000, GlyphPart{0, 0, 0, 0x202}))})));
    const gm::Font font = *built->with_axis("wght", 800);
    for (const std::uint32_t levels : {limits::composite_depth, limits::composite_depth + 1}) {
        gm::detail::Budget budget(1000 * levels);
        gm::detail::advance_of(gm::detail::face_of(font), 0, budget);
        BOOST_CHECK_EQUAL(budget.exhausted(), levels == limits::composite_depth);
    }
}

BOOST_AUTO_TEST_CASE(advances_count_towards_the_steps_of_shaping) {
    Tables tables = font_that_takes(limits::variation_steps_without_hvar, 3);
    tables["cmap"] = u16({0, 1, 3, 1}) + u32({12}) + u16({6, 14, 0, 'a', 2, 1, 2});
    const BuiltFont built(tables);
    const gm::Font font = *built->with_axis("wght", 800);
    gm::detail::Workspace workspace(gm::detail::heap_allocator());
    const auto last_advance = [&](std::u32string_view text) -> gm::Result<float> {
        gm::detail::Array<gm::detail::ShapedGlyph> glyphs(workspace.arena);
        const auto size = static_cast<std::uint32_t>(text.size());
        const gm::detail::ShapingRun run{&font, {text.data(), size}, 0, size, gm::detail::unicode::Script::latin,
                                         false};
        GLYPHMESH_TRY(gm::detail::shape(run, {}, workspace, glyphs));
        return glyphs.back().advance;
    };
    BOOST_CHECK(fails_with(last_advance(U"ab"), gm::ErrorCode::limit_exceeded, "steps"));
    // The advance that was cut short has not been remembered.
    BOOST_CHECK_EQUAL(*last_advance(U"b"), font.advance(gm::GlyphId{2}));
}

BOOST_AUTO_TEST_SUITE_END()
