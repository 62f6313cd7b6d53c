// A transform for each glyph, and tangents.
#include <limits>

#include "helpers.hpp"

BOOST_AUTO_TEST_SUITE(scenes_transforms)
using namespace scenes;

using Place = gm::Transform (*)(const gm::GlyphInfo&);
const gm::Options bevelled{.bevel = {.size = 0.02F}};

Recorder transformed(const gm::Text& text, const gm::Options& options, Place place) {
    Recorder heard;
    const gm::Result<gm::Built> built = gm::Mesher().text(sans(), text, options, heard, place);
    require(built);
    BOOST_CHECK(built->bounds == support::bounds(heard.mesh));
    return heard;
}

BOOST_AUTO_TEST_CASE(a_wave_lifts_each_glyph_whole) {
    const Recorder flat = record(sans(), "Wave on", bevelled);
    const Recorder wavy = transformed("Wave on", bevelled, [](const gm::GlyphInfo& glyph) {
        return gm::Transform{.offset = {0, std::sin(static_cast<float>(glyph.index)), 0}};
    });
    BOOST_REQUIRE_EQUAL(wavy.solids.size(), 6U);
    for (std::size_t i = 0; i < 6; ++i) {
        const gm::Mesh& mesh = wavy.solids[i].mesh;
        BOOST_CHECK_EQUAL(support::solid_fault(mesh), "");
        BOOST_CHECK_CLOSE(support::volume(mesh), support::volume(flat.solids[i].mesh), 0.01);
        const Vector moved =
            support::difference(support::centre_of_mass(mesh), support::centre_of_mass(flat.solids[i].mesh));
        BOOST_CHECK_LT(distance(moved, {0, std::sin(static_cast<double>(i)), 0}), 1e-4);
    }
}

BOOST_AUTO_TEST_CASE(text_round_a_circle_faces_away_from_its_axis) {
    constexpr float radius = 1.5F;
    const Recorder flat = record(sans(), "Round and round", bevelled);
    const Recorder ring = transformed("Round and round", bevelled, [](const gm::GlyphInfo& glyph) {
        const float sine = std::sin(glyph.centre.x / radius);
        const float cosine = std::cos(glyph.centre.x / radius);
        return gm::Transform{.offset = {radius * sine - glyph.centre.x, 0, radius * cosine},
                             .x_axis = {cosine, 0, -sine},
                             .z_axis = {sine, 0, cosine}};
    });
    BOOST_CHECK_EQUAL(support::solid_fault(ring.mesh), "");
    BOOST_CHECK_CLOSE(support::volume(ring.mesh), support::volume(flat.mesh), 0.01);
    double error = 0;
    std::size_t vertex = 0;
    for (const auto& [info, mesh] : ring.solids) {
        const Vector outward{std::sin(info.centre.x / radius), 0, std::cos(info.centre.x / radius)};
        for (const auto& [position, normal, uv] : mesh.vertices) {
            const gm::Vertex& before = flat.mesh.vertices[vertex++];
            error = std::max({error, std::abs(support::dot(vector_of(position), outward) - radius - before.position.z),
                              std::abs(support::dot(vector_of(normal), outward) - before.normal.z),
                              std::abs(double{position.y} - before.position.y)});
        }
    }
    BOOST_CHECK_LT(error, 1e-5);
}

BOOST_AUTO_TEST_CASE(mirrored_and_sheared_glyphs_face_outward) {
    const double volume = support::volume(mesh_of(sans(), "R g", bevelled));
    const std::pair<Place, double> cases[] = {
        {[](const gm::GlyphInfo&) {
             return gm::Transform{.x_axis = {-1, 0, 0}};
         },
         1},
        {[](const gm::GlyphInfo&) {
             return gm::Transform{.z_axis = {0, 0, -3}};
         },
         3},
        {[](const gm::GlyphInfo&) {
             return gm::Transform{.x_axis = {-1, 0, 0}, .y_axis = {0, -2, 0}};
         },
         2},
        {[](const gm::GlyphInfo&) {
             return gm::Transform{.x_axis = {0, 1, 0}, .y_axis = {1, 0.5F, 0}};
         },
         1},
        {[](const gm::GlyphInfo& glyph) {
             return gm::Transform{.y_axis = {0, glyph.index == 0 ? 1.0F : -1.0F, 0}};
         },
         1}};
    for (const auto& [place, factor] : cases) {
        const Recorder heard = transformed("R g", bevelled, place);
        BOOST_CHECK_EQUAL(support::solid_fault(heard.mesh), "");
        BOOST_CHECK_CLOSE(support::volume(heard.mesh), factor * volume, 0.01);
        gm::Options clockwise = bevelled;
        clockwise.winding = gm::Winding::clockwise;
        BOOST_CHECK_CLOSE(support::volume(transformed("R g", clockwise, place).mesh), -factor * volume, 0.01);

        // With flat facets, each normal must be that of its triangle's plane.
        const gm::Mesh facets = transformed("R g", {.crease_angle = 0}, place).mesh;
        double error = 0;
        for (std::size_t i = 0; i < facets.indices.size(); i += 3) {
            const Vector normal = vector_of(facets.vertices[facets.indices[i]].normal);
            error = std::max(error, distance(unit(support::facing(facets, i)), normal));
        }
        BOOST_CHECK_LT(error, 1e-3);
    }
}

BOOST_AUTO_TEST_CASE(a_shadow_is_a_second_pass_into_the_same_mesh) {
    gm::Mesher mesher;
    gm::Mesh mesh = mesh_of(sans(), "Shade");
    const gm::Mesh text = mesh;
    const Place behind = [](const gm::GlyphInfo&) { return gm::Transform{.offset = {0.25F, -0.25F, -1}}; };
    const gm::Result<gm::Built> shadow = mesher.text(sans(), "Shade", {.depth = 0.0F}, mesh, behind);
    require(shadow);
    BOOST_CHECK_CLOSE(support::front_area(mesh), 2 * support::front_area(text), 0.01);
    const auto [low, high] = support::bounds(text);
    BOOST_CHECK_LT(distance(shadow->bounds.low, {low.x + 0.25F, low.y - 0.25F, -1}), 1e-6);
    BOOST_CHECK_LT(distance(shadow->bounds.high, {high.x + 0.25F, high.y - 0.25F, -1}), 1e-6);
    for (std::size_t i = text.indices.size(); i < mesh.indices.size(); ++i)
        if (support::corner(mesh, i)[2] != -1) BOOST_FAIL("a triangle of the shadow uses a vertex of the text");
}

BOOST_AUTO_TEST_CASE(glyphs_squashed_flat_or_to_nothing_keep_unit_normals) {
    const Place places[] = {[](const gm::GlyphInfo&) { return gm::Transform{.z_axis = {}}; },
                            [](const gm::GlyphInfo&) {
                                return gm::Transform{{}, {}, {}, {}};
                            },
                            [](const gm::GlyphInfo&) {
                                return gm::Transform{.x_axis = {1e12F, 0, 0}};
                            }};
    for (const Place place : places) {
        const Recorder heard = transformed("O", bevelled, place);
        for (const gm::Vertex& vertex : heard.mesh.vertices)
            if (!(std::abs(distance(vertex.normal, {}) - 1) < 1e-4)) BOOST_FAIL("a normal is not of unit length");
        BOOST_CHECK(!heard.mesh.vertices.empty());
    }
}

BOOST_AUTO_TEST_CASE(a_transform_with_nan_is_refused_at_its_glyph) {
    gm::Mesh mesh;
    const Place place = [](const gm::GlyphInfo& glyph) {
        return gm::Transform{.offset = {glyph.index == 1 ? std::numeric_limits<float>::quiet_NaN() : 0, 0, 0}};
    };
    const gm::Result<gm::Built> built = gm::Mesher().text(sans(), "a b", {}, mesh, place);
    BOOST_CHECK(fails_with(built, gm::ErrorCode::bad_option) && built.error().text_offset() == 2U);
    BOOST_CHECK(mesh.indices == mesh_of(sans(), "a").indices);
}

BOOST_AUTO_TEST_CASE(tangents_agree_with_the_uvs) {
    const Place turned = [](const gm::GlyphInfo&) {
        return gm::Transform{.x_axis = {0, 0.6F, 0.8F}, .y_axis = {2, 0, 0}, .z_axis = {0, -0.8F, 0.6F}};
    };
    for (const gm::Options& options :
         {gm::Options{}, bevelled, gm::Options{.bevel = {.size = 0.02F, .profile = gm::BevelProfile::cove}},
          gm::Options{.bevel = {.size = 0.02F}, .plate = gm::Plate{}},
          gm::Options{.bevel = {.size = 0.02F}, .plate = gm::Plate{.engraved = true}}}) {
        // A smooth vertex leans from its facets by up to the crease angle.
        BOOST_CHECK_GT(check_tangents(record(sans(), "DoT&", options), 0.8), 500U);
        BOOST_CHECK_GT(check_tangents(transformed("DoT&", options, turned), 0.7), 500U);
        gm::Options facets = options;
        facets.crease_angle = 0;
        BOOST_CHECK_GT(check_tangents(record(sans(), "HTE", facets), 0.999), 100U);
    }
}

BOOST_AUTO_TEST_SUITE_END()
