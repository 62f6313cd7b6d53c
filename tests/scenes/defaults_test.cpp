// Calls that are easily made, and must then do what they seem to.
#include <algorithm>
#include <utility>

#include "helpers.hpp"
#include "support/counting_allocator.hpp"
#include "support/font_builder.hpp"

BOOST_AUTO_TEST_SUITE(scenes_defaults)
using namespace scenes;

BOOST_AUTO_TEST_CASE(an_error_names_its_field) {
    using enum gm::Field;
    const gm::StyledRange huge{.begin = 0, .end = 1, .scale = 100};
    const std::pair<gm::Options, gm::Field> cases[] = {
        {{.size = -1}, size},
        {{.curve_quality = 2}, curve_quality},
        {{.bevel = {.size = 0.2F}}, bevel_thickness},
        {{.layout = {.line_spacing = -1}}, line_spacing},
        {{.layout = {.box = {.width = -1.0F}}}, box_width},
        {{.layout = {.styles = {&huge, 1}}}, styles_scale},
        {{.plate = gm::Plate{.hole = -1}}, plate_hole},
        {{.plate = gm::Plate{.bevel = {.size = 0.01F, .segments = 0}}}, plate_bevel},
        {{.layout = {.letter_spacing = 3}, .fit_width = 2.0F}, fit_width},
        {{.bend = {.cylinder = 0.01F}}, bend_cylinder}};
    for (const auto& [options, field] : cases) {
        const gm::Error error = gm::Mesher().text(sans(), "Hi", options, gm::Mesh{}).error();
        BOOST_CHECK_MESSAGE(error.field() == field, error.message());
        const std::string_view message = error.message();
        BOOST_CHECK_EQUAL(error.reason(), message.substr(message.find(' ') + 1));
    }
    BOOST_CHECK(gm::Mesher().glyph(sans(), gm::GlyphId{60000}, {}, gm::Mesh{}).error().field() == none);
}

BOOST_AUTO_TEST_CASE(unset_lengths_follow_the_size_of_placed_glyphs) {
    const gm::Options on_plate{.plate = gm::Plate{}};
    for (const auto& [laid_out_at, meshed_at] : {std::pair(20.0F, 1.0F), std::pair(1.0F, 20.0F)}) {
        gm::Options whole = on_plate;
        whole.size = laid_out_at;
        gm::Options later = on_plate;
        later.size = meshed_at;
        gm::Mesh mesh;
        require(gm::Mesher().text(layout_of(sans(), "Hi", whole).placed(), later, mesh));
        BOOST_CHECK(same_mesh(mesh, mesh_of(sans(), "Hi", whole)));
    }
    const gm::Layout fitted = layout_of(sans(), "Hi", {.fit_width = 50.0F});
    gm::Mesh mesh;
    require(gm::Mesher().text(fitted.placed(), {}, mesh));
    BOOST_CHECK_CLOSE(support::bounds(mesh).high.z, fitted.metrics().em_size / 10, 1e-3);
}

BOOST_AUTO_TEST_CASE(the_baseline_anchor_centres_and_keeps_the_height) {
    const gm::Box usual = support::bounds(mesh_of(sans(), "Hg\nH"));
    const gm::Options options{.layout = {.anchor = gm::Anchor::baseline}, .anchor_box = gm::AnchorBox::ink};
    const gm::Box centred = support::bounds(mesh_of(sans(), "Hg\nH", options));
    BOOST_CHECK_CLOSE(-centred.low.x, centred.high.x, 0.01);
    BOOST_CHECK(centred.low.y == usual.low.y && centred.high.y == usual.high.y);
    const gm::Rect block = layout_of(sans(), "Hg", {.layout = options.layout}).metrics().advance_box;
    BOOST_CHECK_CLOSE(-block.low.x, block.high.x, 0.01);
}

BOOST_AUTO_TEST_CASE(a_transform_keeps_a_mark_on_its_letter_and_a_text_on_its_plate) {
    const auto by_number = [](const gm::GlyphInfo& glyph) {
        return gm::Transform{.offset = {0, 0, static_cast<float>(glyph.index + 1)}};
    };
    const auto lifts = [&](const gm::Text& text, const gm::Options& options) {
        const Recorder still = record(sans(), text, options);
        Recorder moved;
        require(gm::Mesher().text(sans(), text, options, moved, by_number));
        std::string all;
        for (std::size_t at = 0; at < moved.solids.size(); ++at) {
            const float lift =
                moved.solids[at].mesh.vertices[0].position.z - still.solids[at].mesh.vertices[0].position.z;
            all += std::to_string(std::lround(lift));
        }
        return all;
    };
    BOOST_CHECK_EQUAL(lifts("x\u0301y", {}), "113");
    BOOST_CHECK_EQUAL(lifts("x y", {.plate = gm::Plate{.separate = true}}).find_first_not_of('1'), std::string::npos);
}

BOOST_AUTO_TEST_CASE(an_array_opens_with_its_length) {
    const support::build::Data file = support::build::truetype_font({{}, support::build::square_glyph(99)}).file();
    unsigned char font_ttf[1024] = {};
    BOOST_REQUIRE_LE(file.size(), sizeof font_ttf);
    std::copy(file.begin(), file.end(), font_ttf);
    const unsigned int font_ttf_len = sizeof font_ttf;
    BOOST_CHECK_EQUAL(gm::Font::open(font_ttf, font_ttf_len)->glyph_count(), 2U);
    BOOST_CHECK_EQUAL(gm::Font::open(std::as_const(font_ttf), sizeof font_ttf)->glyph_count(), 2U);
    BOOST_CHECK_EQUAL(gm::Font::open(font_ttf, 0)->glyph_count(), 2U);
    BOOST_CHECK(fails_with(gm::Font::open(font_ttf, 1), gm::ErrorCode::face_out_of_range));
}

BOOST_AUTO_TEST_CASE(an_animation_does_not_fill_the_cache) {
    const gm::Font inter = support::font("Inter.var.ttf");
    for (const bool moves_weight : {true, false}) {
        support::CountingAllocator heap;
        gm::Mesher mesher(heap.allocator());
        std::size_t held_early = 0;
        for (int frame = 0; frame < 1200; ++frame) {
            if (frame == 200) held_early = heap.held;
            const float step = static_cast<float>(frame) / 1200;
            const gm::Font font = *inter.with_axis("wght", moves_weight ? 100 + 800 * step : 400);
            require(mesher.count(font, "Go", {.size = moves_weight ? 1 : 1 + step, .bevel = {.size = 0.01F}}));
        }
        BOOST_CHECK_EQUAL(heap.held, held_early);
        BOOST_CHECK_LT(heap.held, gm::detail::limits::cache_bytes / 4);
    }
}

BOOST_AUTO_TEST_SUITE_END()
