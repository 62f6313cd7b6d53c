// Colour glyphs with the rest of the pipeline.
#include <glyphmesh/io/scene.hpp>

#include <random>

#include "helpers.hpp"

namespace colour::pieces {

constexpr int red_piece = 0xFF0000;
constexpr int green_piece = 0x00FF00;
constexpr int blue_piece = 0x0000FF;
constexpr gm::ColourGlyphs one_solid = gm::ColourGlyphs::one_solid;

struct Flag : Built {
    Flag() : Built(three_layers()) {}

    // Each piece is manifold, and so is their union.
    [[nodiscard]] Recorder heard(const gm::Options& options, const char* text = "A") const {
        Recorder all = record(font, text, options);
        for (const Recorder::Solid& piece : all.solids) BOOST_CHECK_EQUAL(support::surface_fault(piece.mesh), "");
        gm::Options united = options;
        united.unite_colours = true;
        BOOST_CHECK_EQUAL(support::surface_fault(scenes::mesh_of(font, text, united)), "");
        BOOST_CHECK(*gm::Mesher().count(font, text, options) ==
                    (gm::Counts{all.mesh.vertices.size(), all.mesh.indices.size() / 3}));
        return all;
    }
};

float front_of(const Recorder& heard, int colour) {
    for (const Recorder::Solid& solid : heard.solids)
        if (number_of(solid.info.colour) == colour) return solid.info.bounds.high.z;
    return NAN;
}

BOOST_FIXTURE_TEST_SUITE(colour_pieces, Flag)

BOOST_AUTO_TEST_CASE(the_sink_hears_each_piece_with_its_glyph) {
    const Recorder all = heard({}, "CA");
    BOOST_REQUIRE_EQUAL(all.solids.size(), 4U);
    BOOST_CHECK(!all.solids[0].info.colour);
    for (std::size_t piece = 1; piece < 4; ++piece) {
        const gm::GlyphInfo& info = all.solids[piece].info;
        BOOST_CHECK(info.index == 1 && info.piece == piece - 1 && info.colour && info.glyph.text_begin == 1);
    }
    gm::Scene scene("A");
    require(gm::Mesher().text(font, "A", {}, scene));
    BOOST_CHECK_EQUAL(number_of(scene.solids().back().colour), red_piece);
}

BOOST_AUTO_TEST_CASE(a_transform_moves_turns_and_scales_a_glyph_as_one) {
    const auto wave_and_turn = [](const gm::GlyphInfo& glyph) {
        const auto lift = static_cast<float>(glyph.index) + glyph.bounds.high.y;
        return gm::Transform{.offset = {0, lift, 0}, .x_axis = {0, 2, 0}, .y_axis = {-2, 0, 0}};
    };
    const Recorder still = heard({}, "AA");
    Recorder moved;
    require(gm::Mesher().text(font, "AA", {}, moved, wave_and_turn));
    BOOST_REQUIRE_EQUAL(moved.solids.size(), 6U);
    for (std::size_t solid = 0; solid < 6; ++solid) {
        // Each flag is 1 wide and 0.8 high.
        const double glyph = solid < 3 ? 0 : 1;
        const double middle = glyph + 0.5;
        for (std::size_t at = 0; at < still.solids[solid].mesh.vertices.size(); ++at) {
            const auto [x, y, z] = still.solids[solid].mesh.vertices[at].position;
            const scenes::Vector wanted{middle - 2 * (y - 0.4), 0.4 + 2 * (x - middle) + glyph + 0.8, z};
            BOOST_REQUIRE_SMALL(
                scenes::distance(support::vector_of(moved.solids[solid].mesh.vertices[at].position), wanted), 1e-3);
        }
    }
}

BOOST_AUTO_TEST_CASE(one_glyph_that_has_only_layers_counts_as_missing) {
    gm::Mesher mesher;
    BOOST_CHECK_EQUAL(mesher.glyph(font, gm::GlyphId{blank}, {}, gm::Mesh{})->text.missing_characters, 1U);
    BOOST_CHECK_EQUAL(mesher.glyph(font, gm::GlyphId{plain}, {}, gm::Mesh{})->text.missing_characters, 0U);
    BOOST_CHECK_EQUAL(mesher.glyph(font, gm::GlyphId{other_blank}, {}, gm::Mesh{})->text.missing_characters, 0U);
}

BOOST_AUTO_TEST_CASE(one_solid_is_the_silhouette_and_outline_the_fonts_own) {
    const Recorder whole = heard({.colour_glyphs = one_solid});
    check_areas(whole, {{uncoloured, 0.68}}, 1e-4);
    BOOST_CHECK_EQUAL(support::shell_count(whole.mesh), 1U);
    check_box(gm::Mesher().shape({font, "A"}, {}).bounds(), {{0, 0}, {1, 0.8F}});

    ColrParts parts = three_layers();
    parts.layered[plain] = parts.layered[blank];
    const Built both(parts);
    check_areas(record(both.font, "AC", {.colour_glyphs = gm::ColourGlyphs::outline}), {{uncoloured, 0.68 + 0.16}});
    Recorder alone;
    require(gm::Mesher().glyph(both.font, gm::GlyphId{plain}, {}, alone));
    check_areas(alone, {{uncoloured, 0.16}});
}

BOOST_AUTO_TEST_CASE(it_is_not_blank_except_to_the_plain_layout) {
    const gm::Font fallbacks[] = {font, scenes::sans()};
    const Built without(ColrParts{.painted = {{blank, paint::glyph(large, paint::solid(red, 0))},
                                              {other_blank, paint::glyph(blank, paint::solid(red))}}});
    const gm::Options options{.layout = {.fallbacks = fallbacks}};
    const gm::Layout layout = scenes::layout_of(without.font, "AB", options);
    BOOST_CHECK(layout.glyphs()[0].font->is_colour_glyph(gm::GlyphId{blank}));
    BOOST_CHECK_EQUAL(layout.glyphs()[0].font->glyph_count(), font.glyph_count());
    BOOST_CHECK_EQUAL(colour_at(record(without.font, "A", options), 0.1, 0.1), red_piece);
    BOOST_CHECK_EQUAL(layout.glyphs()[1].font->glyph_count(), scenes::sans().glyph_count());
    check_box(scenes::layout_of(font, "A").ink_box(), {{0, 0}, {1, 0.8F}});
    BOOST_CHECK_EQUAL(gm::Mesher().measure(font, "A", {})->missing_characters, 0U);
    BOOST_CHECK_EQUAL(gm::Mesher().measure<gm::PlainLayout>(font, "A", {})->missing_characters, 1U);
}

BOOST_AUTO_TEST_CASE(the_emoji_selector_prefers_a_font_with_colours) {
    const gm::Options options{.layout = {.fallbacks = {&font, 1}}};
    BOOST_CHECK_EQUAL(record(scenes::sans(), u8"A", options).solids.size(), 1U);
    BOOST_CHECK_EQUAL(record(scenes::sans(), u8"A\uFE0F", options).solids.size(), 3U);
}

BOOST_AUTO_TEST_CASE(pieces_follow_slant_mirror_fit_and_mask) {
    const Recorder mirrored = heard({.layout = {.slant = 0.5F}, .mirror = true, .fit_height = 1.6F});
    check_areas(mirrored, {{red_piece, 1.76}, {green_piece, 0.64}, {blue_piece, 0.32}}, 3e-3);
    BOOST_CHECK_EQUAL(colour_at(mirrored, -2.1, 0.6), blue_piece);
    check_areas(heard({.mask = gm::Rect{{0, 0}, {0.4F, 1}}}), {{red_piece, 0.24}, {green_piece, 0.08}});
    BOOST_CHECK(record(font, "A", {.mask = gm::Rect{{5, 5}, {6, 6}}}).solids.empty());
}

BOOST_AUTO_TEST_CASE(merging_unites_a_colour_across_glyphs_and_keeps_letters_plain) {
    const Recorder merged = heard({.layout = {.letter_spacing = -0.3F}, .merge = true}, "AAC");
    BOOST_CHECK_EQUAL(merged.solids.size(), 4U);
    // The second covers 0.06 of the first's bar, and 0.06 of its red. C shows only beyond both.
    check_areas(merged, {{red_piece, 0.82}, {green_piece, 0.32}, {blue_piece, 0.10}, {uncoloured, 0.08}});
}

BOOST_AUTO_TEST_CASE(growth_continues_the_colour_at_the_edge) {
    const Recorder grown = heard({.grow = 0.05F, .corners = gm::Corners::mitre});
    BOOST_CHECK_EQUAL(grown.solids.size(), 3U);
    BOOST_CHECK_CLOSE(support::front_area(grown.mesh), 0.81 + 0.2 * 0.3, 0.1);
    BOOST_CHECK_EQUAL(colour_at(grown, -0.03, 0.4), red_piece);
    BOOST_CHECK_EQUAL(colour_at(grown, 1.03, 0.3), blue_piece);
    BOOST_CHECK_EQUAL(colour_at(grown, 0.19, 0.4), red_piece);
    const Recorder thinned = heard({.grow = -0.05F, .corners = gm::Corners::mitre});
    BOOST_CHECK_CLOSE(support::front_area(thinned.mesh), 0.49 + 0.2 * 0.1, 0.2);
    const Recorder stroked = heard({.stroke = 0.04F});
    BOOST_CHECK_EQUAL(stroked.solids.size(), 2U);
    BOOST_CHECK_EQUAL(colour_at(stroked, 1.01, 0.3), blue_piece);
}

BOOST_AUTO_TEST_CASE(pieces_are_bevelled_turned_and_bent) {
    const std::map<int, double> areas{{red_piece, 0.44}, {green_piece, 0.16}, {blue_piece, 0.08}};
    check_areas(heard({.bevel = {.size = 0.02F}}), areas);
    const Recorder turned = heard({.bend = {.arc = 2, .arc_letters = gm::ArcLetters::turned}}, "BA");
    const double angle = 1.5 / 2;  // the middle of the second glyph, along the circle
    BOOST_CHECK_EQUAL(colour_at(turned, 2.4 * std::sin(angle), 2.4 * std::cos(angle) - 2), green_piece);
    check_areas(turned, areas);
    BOOST_CHECK_EQUAL(heard({.bend = {.cylinder = 2}}).solids.size(), 3U);
}

BOOST_AUTO_TEST_CASE(on_a_plate_pieces_need_it_apart) {
    const Recorder joined = heard({.plate = gm::Plate{}});
    BOOST_CHECK(joined.solids.size() == 1 && support::shell_count(joined.mesh) == 1);
    for (const bool engraved : {false, true}) {
        const Recorder apart = record(font, "A", {.plate = gm::Plate{.engraved = engraved, .separate = true}});
        BOOST_REQUIRE_EQUAL(apart.solids.size(), 4U);
        BOOST_CHECK(apart.solids[0].info.is_plate && apart.solids[1].info.colour);
        const double letters = 0.68 * 0.2;
        const double slab = support::volume(joined.mesh) - letters;
        BOOST_CHECK_CLOSE(support::volume(apart.mesh), engraved ? 2 * slab : slab + letters, 0.1);
    }
}

BOOST_AUTO_TEST_CASE(pieces_share_their_walls_exactly) {
    check_areas(heard({}), {{red_piece, 0.44}, {green_piece, 0.16}, {blue_piece, 0.08}}, 2e-5);
    const Recorder all = heard({});
    BOOST_CHECK_CLOSE(support::front_area(all.mesh), support::front_area(heard({.colour_glyphs = one_solid}).mesh),
                      1e-6);
}

BOOST_AUTO_TEST_CASE(a_stencil_leaves_standing_what_contrasts) {
    // Green is much lighter than the red round it, and blue is about as dark.
    gm::Options options{.plate = gm::Plate{.stencil = true}};
    const Recorder picture = heard(options);
    BOOST_CHECK_EQUAL(support::shell_count(picture.mesh), 1U);
    BOOST_CHECK_EQUAL(colour_at(picture, 0.3, 0.3), uncoloured);
    BOOST_CHECK_EQUAL(colour_at(picture, 0.1, 0.1), nothing);
    BOOST_CHECK_EQUAL(colour_at(picture, 0.9, 0.25), nothing);
    options.relief = 0.1F;
    BOOST_CHECK_CLOSE(support::volume(heard(options).mesh), support::volume(picture.mesh) + 0.16 * 0.1, 0.01);
    BOOST_CHECK_EQUAL(colour_at(heard({.plate = options.plate, .colour_glyphs = one_solid}), 0.3, 0.3), nothing);
}

BOOST_AUTO_TEST_CASE(relief_is_cut_into_an_engraving_and_fills_an_inlay) {
    const double letters = 0.68 * 0.2 + 0.24 * 0.1;
    const double block = 1.2 * 1.0 * 0.5;
    gm::Options options{.plate = gm::Plate{.margin = 0.1F, .corner_radius = 0.0F, .engraved = true}, .relief = 0.1F};
    BOOST_CHECK_CLOSE(support::volume(heard(options).mesh), block - letters, 0.01);
    options.plate->separate = true;
    const Recorder inlaid = record(font, "A", options);
    BOOST_CHECK_CLOSE(support::volume(inlaid.solids.at(0).mesh), block - letters, 0.01);
    BOOST_CHECK_CLOSE(support::volume(inlaid.mesh), block, 0.01);
}

BOOST_AUTO_TEST_CASE(relief_raises_what_lies_on_top) {
    const Recorder stepped = heard({.relief = 0.1F});
    BOOST_CHECK_CLOSE(front_of(stepped, red_piece), 0.1F, 1e-3);
    BOOST_CHECK_CLOSE(front_of(stepped, green_piece), 0.2F, 1e-3);
    BOOST_CHECK_CLOSE(front_of(stepped, blue_piece), 0.2F, 1e-3);  // beside the green, and not on it

    const Built stack(ColrParts{
        .layered = {{blank, {{large, red}, {middle, white}, {disc, green}, {middle, blue}, {plain, black}}}}});
    const Recorder higher = record(stack.font, "A", {.relief = 0.3F});
    BOOST_CHECK_CLOSE(front_of(higher, blue_piece), 0.3F, 0.01);  // the hidden white takes no step
    BOOST_CHECK_CLOSE(front_of(higher, 0), 0.4F, 0.01);
}

BOOST_AUTO_TEST_CASE(relief_can_be_one_solid_alone_or_on_a_plate) {
    const double volume = 0.68 * 0.2 + 0.24 * 0.1;
    const Recorder alone = heard({.colour_glyphs = one_solid, .relief = 0.1F});
    BOOST_CHECK(alone.solids.size() == 1 && support::shell_count(alone.mesh) == 1);
    BOOST_CHECK_CLOSE(support::volume(alone.mesh), volume, 0.1);
    for (const gm::BevelSides sides : {gm::BevelSides::both, gm::BevelSides::front, gm::BevelSides::back}) {
        const Recorder bevelled =
            heard({.bevel = {.size = 0.01F, .sides = sides}, .colour_glyphs = one_solid, .relief = 0.1F});
        BOOST_CHECK_EQUAL(support::solid_fault(bevelled.mesh), "");
        BOOST_CHECK_EQUAL(support::shell_count(bevelled.mesh), 1U);
        BOOST_CHECK_CLOSE(support::volume(bevelled.mesh), volume, 0.5);
    }
    const Recorder plated = heard({.plate = gm::Plate{.margin = 0.1F, .corner_radius = 0.0F}, .relief = 0.1F});
    BOOST_CHECK_EQUAL(support::shell_count(plated.mesh), 1U);
    BOOST_CHECK_CLOSE(support::volume(plated.mesh), volume + 1.2 * 0.2, 0.1);
}

BOOST_AUTO_TEST_CASE(a_relief_that_cannot_be_made_is_refused) {
    const gm::Options refused[] = {{.relief = -1},
                                   {.relief = NAN},
                                   {.depth = 0.0F, .relief = 1},
                                   {.colour_glyphs = gm::ColourGlyphs::outline, .relief = 1},
                                   {.colour_glyphs = gm::ColourGlyphs{3}}};
    for (const gm::Options& options : refused)
        BOOST_CHECK(fails_with(gm::Mesher().count(font, "A", options), gm::ErrorCode::bad_option));
    BOOST_CHECK(fails_with(gm::Mesher().count<gm::PlainLayout>(font, "A", {.relief = 1}), gm::ErrorCode::bad_option));
}

BOOST_AUTO_TEST_CASE(hulls_and_live_text_see_pieces) {
    gm::Mesher mesher;
    std::vector<float> volumes;
    require(mesher.hulls({font, "A"}, {.depth = 1.0F}, [&](const gm::Hull& hull) { volumes.push_back(hull.volume); }));
    BOOST_REQUIRE_EQUAL(volumes.size(), 3U);
    BOOST_CHECK_CLOSE(volumes.back(), 0.44F, 0.2);
    gm::LiveText live;
    for (const gm::Options& options : {gm::Options{}, {.relief = 0.1F}, {.colour_glyphs = one_solid, .relief = 0.1F}}) {
        BOOST_CHECK(live.update(mesher, font, "A", options)->rebuilt &&
                    !live.update(mesher, font, "A", options)->rebuilt);
        BOOST_CHECK(scenes::same_mesh(live.mesh(), scenes::mesh_of(font, "A", options)));
    }
}

// Corners on a coarse grid, some moved by a unit, give shared edges, contacts and cracks.
BOOST_AUTO_TEST_CASE(random_triangles_show_the_topmost_and_stay_manifold) {
    std::minstd_rand random(7);
    const auto coordinate = [&] { return static_cast<int>(random() % 5 * 4000 + random() % 4 / 3); };
    for (int round = 0; round < 40; ++round) {
        std::vector<FontContour> triangles(7);
        std::vector<Data> glyphs(2);
        ColrParts parts;
        for (FontContour& triangle : triangles) {
            for (int corner = 0; corner < 3; ++corner) triangle.push_back({coordinate(), coordinate()});
            parts.layered[blank].push_back({count_of(glyphs), count_of(glyphs) % 3});
            glyphs.push_back(simple_glyph({triangle}));
        }
        Tables tables = truetype_font(glyphs, 16'000);
        tables["COLR"] = colr(parts);
        tables["CPAL"] = colour_font(parts).at("CPAL");
        const Built built(tables);
        const Recorder all = record(built.font, "A");
        for (const Recorder::Solid& piece : all.solids) BOOST_CHECK_EQUAL(support::solid_fault(piece.mesh), "");
        BOOST_CHECK_EQUAL(
            support::solid_fault(scenes::mesh_of(built.font, "A", {.colour_glyphs = one_solid, .relief = 0.1F})), "");
        for (int sample = 0; sample < 16; ++sample) {
            const double x = 1130 + sample % 4 * 4000;  // on no line through two corners
            const double y = 1650 + (sample - sample % 4) * 1000;
            int wanted = nothing;
            for (int layer = 0; layer < count_of(triangles); ++layer) {
                const FontContour& corners = triangles[static_cast<std::size_t>(layer)];
                int sides = 0;
                for (std::size_t i = 0; i < 3; ++i) {
                    const FontPoint a = corners[i];
                    const FontPoint b = corners[(i + 1) % 3];
                    const double turn = (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
                    sides += turn > 0 ? 1 : turn < 0 ? -1 : 0;
                }
                if (std::abs(sides) == 3) wanted = red_piece >> 8 * ((layer + 2) % 3);
            }
            BOOST_CHECK_EQUAL(colour_at(all, x / 16'000, y / 16'000), wanted);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_buffer_gives_the_same_mesh_or_runs_out) {
    const Built rich(every_paint());
    const gm::Options options{.curve_quality = 8, .relief = 0.1F};
    gm::Mesher roomy;
    gm::Mesh wanted;
    require(roomy.text(rich.font, "ABA", options, wanted));
    for (std::size_t size = roomy.peak_memory() + 8; size > 1000; size = size * 4 / 5) {
        std::vector<std::byte> buffer(size);
        gm::Mesher tight{std::span(buffer)};
        gm::Mesh mesh;
        const gm::Result<gm::Built> built = tight.text(rich.font, "ABA", options, mesh);
        const bool may_fail = size < roomy.peak_memory();
        BOOST_CHECK(built ? scenes::same_mesh(mesh, wanted)
                          : may_fail && fails_with(built, gm::ErrorCode::out_of_memory));
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace colour::pieces
