// Reading COLR and CPAL.
#include <random>

#include "helpers.hpp"

namespace colour::paints {
namespace {

using namespace paint;

Data red_square() { return glyph(plain, solid(red)); }
int colour_of(const Data& fill) { return colour_at(record(Built(glyph(large, fill)).font, "A"), 0.4, 0.4); }
gm::Font at_maximum(const gm::Font& font) { return *font.with_axis("wght", 100); }

gm::Result<gm::Counts> count_of_a(const ColrParts& parts) { return gm::Mesher().count(Built(parts).font, "A", {}); }

}  // namespace

BOOST_AUTO_TEST_SUITE(colour_paints)

BOOST_AUTO_TEST_CASE(layers_cover_those_below_and_one_colour_is_one_piece) {
    check_areas(record(Built(three_layers()).font, "A"), {{0xFF0000, 0.44}, {0x00FF00, 0.16}, {0x0000FF, 0.08}});
    const Built built(
        ColrParts{.layered = {{blank, {{middle, blue}, {large, red}, {across, red}, {plain, foreground}}}}});
    const Recorder heard = record(built.font, "A");
    check_areas(heard, {{0xFF0000, 0.52}, {uncoloured, 0.16}});
    BOOST_CHECK_EQUAL(heard.solids.size(), 2U);
}

BOOST_AUTO_TEST_CASE(a_palette_is_chosen_on_the_font) {
    const Built built(three_layers());
    BOOST_CHECK_EQUAL(built.font.palette_count(), 2U);
    BOOST_CHECK_EQUAL(scenes::sans().palette_count(), 0U);
    BOOST_CHECK(fails_with(built.font.with_palette(2), gm::ErrorCode::face_out_of_range));
    gm::Mesher mesher;
    for (const auto& [font, wanted] : {std::pair{built.font, 0xFF0000},
                                       {at_maximum(*built.font.with_palette(1)), 0xFFFF00},
                                       {*built.font.with_palette(1), 0xFFFF00}}) {
        Recorder heard;
        require(mesher.text(font, "A", {}, heard));
        BOOST_CHECK_EQUAL(colour_at(heard, 0.1, 0.1), wanted);
    }
    Tables without = colour_font(three_layers());
    without.erase("CPAL");
    check_areas(record(Built(without).font, "A"), {{uncoloured, 0.68}});
}

BOOST_AUTO_TEST_CASE(version_1_wins_and_version_0_still_serves) {
    ColrParts parts = three_layers();
    parts.layered[other_blank] = {{middle, green}};
    parts.painted[blank] = red_square();
    const Built built(parts);
    check_areas(record(built.font, "AB"), {{0xFF0000, 0.16}, {0x00FF00, 0.16}});
    BOOST_CHECK(built.font.is_colour_glyph(gm::GlyphId{other_blank}) &&
                !built.font.is_colour_glyph(gm::GlyphId{plain}));
}

BOOST_AUTO_TEST_CASE(each_transform_moves_its_paint_plain_and_varied) {
    struct Row {
        int format;
        std::vector<int> fields;
        gm::Rect box;
    };
    const Row rows[] = {{14, {100, -50}, {{0.1F, -0.05F}, {0.5F, 0.35F}}},
                        {16, {one / 2, -one}, {{0, -0.4F}, {0.2F, 0}}},
                        {18, {one / 2, one / 4, 400, 200}, {{0.2F, 0.15F}, {0.4F, 0.25F}}},
                        {20, {one / 2}, {{0, 0}, {0.2F, 0.2F}}},
                        {22, {one / 2, 200, 400}, {{0.1F, 0.2F}, {0.3F, 0.4F}}},
                        {24, {one / 2}, {{-0.4F, 0}, {0, 0.4F}}},
                        {26, {-one * 3 / 2, 400, 0}, {{0, -0.4F}, {0.4F, 0}}},
                        {28, {one / 4, 0}, {{-0.4F, 0}, {0.4F, 0.4F}}},
                        {30, {0, one / 4, 400, 0}, {{0, -0.4F}, {0.4F, 0.4F}}}};
    for (const Row& row : rows) {
        BOOST_TEST_CONTEXT("format " << row.format) {
            Data fields;
            for (const int field : row.fields) fields += u16({field});
            const Built built(of(row.format, fields, red_square()));
            check_box(box_of(record(built.font, "A").mesh), row.box);
            check_box(*gm::Mesher().bounds(built.font, gm::GlyphId{blank}), row.box);
            const Built varied(
                ColrParts{.painted = {{blank, of(row.format + 1, zeros(fields.length()) + u32({0}), red_square())}},
                          .variation_store = variation_store(row.fields)});
            check_box(box_of(record(at_maximum(varied.font), "A").mesh), row.box);
        }
    }
    const Data matrix = u32({0, 0x20000, -0x10000, 0, 500 << 16, 100 << 16});
    const Built nested(moved(100, 0, transformed(12, matrix, moved(100, 0, red_square()))));
    check_box(box_of(record(nested.font, "A").mesh), {{0.2F, 0.3F}, {0.6F, 1.1F}});
}

BOOST_AUTO_TEST_CASE(clips_nest_and_boxes_clip_other_colour_glyphs_too) {
    check_areas(record(Built(glyph(plain, glyph(middle, solid(red)))).font, "A"), {{0xFF0000, 0.04}});
    const Built built(
        ColrParts{.painted = {{blank, moved(100, 0, colour_glyph(other_blank))}, {other_blank, solid(green)}},
                  .clip_boxes = {{blank, u8({1}) + u16({0, 0, 300, 900})},
                                 {other_blank, u8({2}) + u16({0, 0, 500, 500}) + u32({0})}},
                  .delta_index_map = u8({0, 1}) + u16({2}) + u8({1, 0}),
                  .variation_store = variation_store({200, 50})});
    check_box(box_of(record(built.font, "A").mesh), {{0.1F, 0}, {0.3F, 0.5F}});
    check_box(box_of(record(at_maximum(built.font), "A").mesh), {{0.15F, 0.2F}, {0.3F, 0.7F}});
}

BOOST_AUTO_TEST_CASE(a_translucent_layer_takes_on_what_is_under_it) {
    const Recorder heard =
        record(Built(ColrParts{.layered = {{blank, {{large, red}, {across, half_blue}}}}}).font, "A");
    BOOST_CHECK(is_about(colour_at(heard, 0.7, 0.3), 0x7F0080));
    BOOST_CHECK(is_about(colour_at(heard, 0.9, 0.3), 0x7F7FFF));  // over white paper
    BOOST_CHECK_EQUAL(colour_of(solid(black, one / 16)), nothing);
    const Built fading(ColrParts{.painted = {{blank, glyph(large, u8({3}) + u16({black, one}) + u32({0}))}},
                                 .variation_store = variation_store({-one / 4})});
    BOOST_CHECK(is_about(colour_at(record(at_maximum(fading.font), "A"), 0.4, 0.4), 0x404040));
}

BOOST_AUTO_TEST_CASE(a_gradient_is_its_average_over_its_shape) {
    const auto line = [](int extend) { return colour_line(extend, {u16({one, blue, one}), u16({0, red, one})}); };
    const auto share_of_blue = [](double share) {
        const int level = static_cast<int>(std::lround(255 * share));
        return (255 - level) << 16 | level;
    };
    const auto check = [&](const Data& fill, double share) {
        BOOST_CHECK(is_about(colour_of(fill), share_of_blue(share), 3));
    };
    check(of(4, u16({0, 0, 1600, 0, 0, 100}), line(0)), 0.25);
    check(of(4, u16({0, 0, 1600, 0, 100, -100}), line(0)), 0.5);  // its stripes are turned
    check(of(4, u16({0, 0, 400, 0, 0, 100}), line(0)), 0.75);
    check(of(4, u16({0, 0, 400, 0, 0, 100}), line(1)), 0.5);
    check(of(4, u16({-1600, 0, 0, 0, -1600, 100}), line(2)), 0.75);
    check(moved(-800, 0, of(4, u16({0, 0, 1600, 0, 0, 100}), line(0))), 0.75);
    check(of(6, u16({0, 0, 0, 0, 0, 1600}), line(0)), 0.7652 / 2);  // the mean distance from a square's corner
    check(of(8, u16({0, 0, -one, 0}), line(0)), 0.25);
    const Data triangle = of(4, u16({0, 0, 800, 0, 0, 100}), line(0));
    Tables tables = colour_font({.painted = {{blank, glyph(2, triangle)}}});
    const Tables shapes = truetype_font({{}, {}, simple_glyph({{{0, 0}, {0, 790}, {800, 0}}})}, 1000);
    for (const char* name : {"glyf", "loca", "maxp"}) tables[name] = shapes.at(name);
    BOOST_CHECK(is_about(colour_at(record(Built(tables).font, "A"), 0.1, 0.1), share_of_blue(1 / 3.0), 6));
}

BOOST_AUTO_TEST_CASE(composites_keep_and_erase) {
    constexpr int source = 0x00FF00;
    constexpr int backdrop = 0xFF0000;
    // Where only the source is, where both are, and where only the backdrop is.
    const int rows[][3] = {{nothing, nothing, nothing},  {source, source, nothing},    {nothing, backdrop, backdrop},
                           {source, source, backdrop},   {source, backdrop, backdrop}, {nothing, source, nothing},
                           {nothing, backdrop, nothing}, {source, nothing, nothing},   {nothing, nothing, backdrop},
                           {nothing, source, backdrop},  {source, backdrop, nothing},  {source, nothing, backdrop},
                           {source, 0xFFFF00, backdrop}};
    for (int mode = 0; mode < 13; ++mode) {
        const Recorder heard = record(Built(composite(mode, glyph(middle, solid(green)), red_square())).font, "A");
        const int found[] = {colour_at(heard, 0.5, 0.5), colour_at(heard, 0.3, 0.3), colour_at(heard, 0.1, 0.1)};
        BOOST_TEST_CONTEXT("mode " << mode) BOOST_CHECK_EQUAL_COLLECTIONS(found, found + 3, rows[mode], rows[mode] + 3);
    }
}

BOOST_AUTO_TEST_CASE(blends_agree_with_harfbuzz) {
    const int drawn[] = {0xD9BABA, 0x4E7575, 0x306020, 0xD090B0, 0xFFE7CA, 0x010000, 0xB36C2C, 0x578187,
                         0xA03090, 0xB284A4, 0x273616, 0xB56335, 0x159AC6, 0xCC5C1C, 0x3494B4};  // by hb-view 14.6
    for (int mode = 13; mode < 28; ++mode) {
        Tables tables = colour_font({.painted = {{blank, glyph(large, composite(mode, solid(0), solid(1)))}}});
        tables["CPAL"] = cpal({{0xD06020FF, 0x3090B0FF}});
        BOOST_TEST_CONTEXT("mode " << mode)
        BOOST_CHECK(is_about(colour_at(record(Built(tables).font, "A"), 0.4, 0.4), drawn[mode - 13]));
    }
}

BOOST_AUTO_TEST_CASE(the_graph_is_bounded_in_depth_and_work) {
    const auto nested = [](int depth) {
        Data root = red_square();
        for (int level = 2; level < depth; ++level) root = moved(0, 0, root);
        return ColrParts{.painted = {{blank, root}}};
    };
    require(count_of_a(nested(64)));
    BOOST_CHECK(fails_with(count_of_a(nested(65)), gm::ErrorCode::limit_exceeded));
    BOOST_CHECK(fails_with(count_of_a({.painted = {{blank, colour_glyph(blank)}}}), gm::ErrorCode::limit_exceeded));

    ColrParts fan{.painted = {{blank, layers(0, 8)}}};
    for (int layer = 0; layer < 240; ++layer) fan.layer_list.push_back(layers(layer / 8 * 8 + 8, layer < 232 ? 8 : 0));
    const gm::Result<gm::Counts> counted = count_of_a(fan);
    BOOST_CHECK(fails_with(counted, gm::ErrorCode::limit_exceeded) && counted.error().glyph() == gm::GlyphId{blank});

    Data huge = red_square();
    for (int level = 0; level < 40; ++level) huge = transformed(12, u32({0x7FFF0000, 0, 0, 0x7FFF0000, 0, 0}), huge);
    BOOST_CHECK(fails_with(count_of_a({.painted = {{blank, huge}}}), gm::ErrorCode::limit_exceeded));
}

// A root, and under it 255 times a move, a list and that list's 255 empty paints.
BOOST_AUTO_TEST_CASE(the_number_of_paints_has_a_limit) {
    static_assert(1 + 255 * (2 + 255) == gm::detail::limits::paints);
    ColrParts most{.painted = {{blank, layers(0, 255)}}, .layer_list = std::vector(255, moved(0, 0, layers(255, 255)))};
    most.layer_list.insert(most.layer_list.end(), 255, layers(0, 0));
    require(count_of_a(most));
    most.painted[blank] = moved(0, 0, layers(0, 255));
    BOOST_CHECK(fails_with(count_of_a(most), gm::ErrorCode::limit_exceeded));
}

BOOST_AUTO_TEST_CASE(damage_is_an_error_and_an_unknown_paint_is_passed_over) {
    for (const Data& root : {solid(red), glyph(99, solid(red)), layers(5, 1), u8({10, 0, 0, 0, 0, plain})})
        BOOST_CHECK(fails_with(count_of_a({.painted = {{blank, root}}}), gm::ErrorCode::damaged_font));
    const Built built(ColrParts{.painted = {{blank, layers(0, 2)}}, .layer_list = {u8({77, 0, 0}), red_square()}});
    check_areas(record(built.font, "A"), {{0xFF0000, 0.16}});
}

BOOST_AUTO_TEST_CASE(changed_bytes_give_sound_solids_or_an_error) {
    std::minstd_rand random(1);
    int meshed = 0;
    for (int round = 0; round < 60; ++round) {
        Tables tables = colour_font(every_paint());
        Data& table = tables["COLR"];
        for (int change = 0; change < 3; ++change)
            table[random() % table.size()] = static_cast<unsigned char>(random());
        Recorder heard;
        if (!gm::Mesher().text(at_maximum(Built(tables).font), "A", {}, heard) || heard.solids.empty()) continue;
        for (const Recorder::Solid& piece : heard.solids) BOOST_CHECK_EQUAL(support::solid_fault(piece.mesh), "");
        ++meshed;
    }
    BOOST_CHECK_GT(meshed, 10);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace colour::paints
