// Masks.
#include <limits>
#include <random>

#include "helpers.hpp"

BOOST_AUTO_TEST_SUITE(scenes_masks)
using namespace scenes;

// The area of a flat mesh within a rectangle, by cutting each triangle to each side in turn.
double area_within(const gm::Mesh& flat, const gm::Rect& rect) {
    const Vector sides[] = {{1, 0, rect.low.x}, {-1, 0, -rect.high.x}, {0, 1, rect.low.y}, {0, -1, -rect.high.y}};
    double area = 0;
    for (std::size_t i = 0; i < flat.indices.size(); i += 3) {
        std::vector<Vector> polygon{support::corner(flat, i), support::corner(flat, i + 1),
                                    support::corner(flat, i + 2)};
        for (const Vector& side : sides) {
            std::vector<Vector> kept;
            for (std::size_t k = 0; k < polygon.size(); ++k) {
                const Vector& a = polygon[k];
                const Vector& b = polygon[(k + 1) % polygon.size()];
                const double a_in = support::dot(side, a) - side[2];
                const double b_in = support::dot(side, b) - side[2];
                if (a_in > 0) kept.push_back(a);
                if ((a_in > 0) != (b_in > 0))
                    kept.push_back(support::difference(a, scaled(support::difference(a, b), a_in / (a_in - b_in))));
            }
            polygon = kept;
        }
        for (std::size_t k = 0; k < polygon.size(); ++k)
            area += support::cross(polygon[k], polygon[(k + 1) % polygon.size()])[2] / 2;
    }
    return area;
}

void check_mask(const gm::Font& font, const char* text, const gm::Mesh& flat, const gm::Rect& mask, bool merge) {
    const Recorder heard = record(font, text, {.depth = 1.0F, .merge = merge, .mask = mask});
    double volume = 0;
    for (const auto& [info, mesh] : heard.solids) {
        BOOST_CHECK_EQUAL(support::solid_fault(mesh), "");
        const auto [low, high] = support::bounds(mesh);
        BOOST_CHECK_LT(std::max({mask.low.x - low.x, mask.low.y - low.y, high.x - mask.high.x, high.y - mask.high.y}),
                       1e-5);
        volume += support::volume(mesh);
    }
    BOOST_CHECK_SMALL(volume - area_within(flat, mask), 1e-4);
}

BOOST_AUTO_TEST_CASE(what_is_left_is_closed_and_has_the_volume_within_the_rectangle) {
    std::mt19937 random(5);
    const auto between = [&](float low, float high) {
        return low + (high - low) * static_cast<float>(random() % 4096) / 4096;
    };
    for (const char* name : {"DejaVuSerif.ttf", "lobster.otf"}) {
        for (const bool merge : {false, true}) {
            const gm::Mesh flat = mesh_of(support::font(name), "B8g%e", {.depth = 0.0F, .merge = merge});
            for (int trial = 0; trial < 12; ++trial) {
                const gm::Vec2 low{between(-0.5F, 2), between(-0.4F, 0.6F)};
                const gm::Rect mask{low, {low.x + between(0, 2), low.y + between(0, 0.8F)}};
                check_mask(support::font(name), "B8g%e", flat, mask, merge);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_mask_may_run_along_edges_and_through_corners) {
    const gm::Mesh flat = mesh_of(sans(), "HMo", {.depth = 0.0F});
    std::mt19937 random(6);
    for (int trial = 0; trial < 60; ++trial) {
        const gm::Vec3 a = flat.vertices[random() % flat.vertices.size()].position;
        const gm::Vec3 b = flat.vertices[random() % flat.vertices.size()].position;
        check_mask(sans(), "HMo", flat,
                   {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}}, false);
    }
}

BOOST_AUTO_TEST_CASE(a_cut_keeps_uvs_and_leaves_the_cache_alone) {
    gm::Mesher mesher;
    gm::Mesh cut;
    const gm::Result<gm::Built> built =
        mesher.text(sans(), "HOH", {.depth = 0.0F, .mask = gm::Rect{{0.3F, 0.2F}, {1, 9}}}, cut);
    require(built);
    const auto [low, high] = built->text.advance_box;
    BOOST_REQUIRE(!cut.vertices.empty());
    for (const auto& [position, normal, uv] : cut.vertices) {
        BOOST_CHECK_SMALL(uv.x - (position.x - low.x) / (high.x - low.x), 1e-5F);
        BOOST_CHECK_SMALL(uv.y - (position.y - low.y) / (high.y - low.y), 1e-5F);
    }
    gm::Mesh whole;
    require(mesher.text(sans(), "HOH", {}, whole));
    BOOST_CHECK(same_mesh(whole, mesh_of(sans(), "HOH")));
}

BOOST_AUTO_TEST_CASE(masks_that_keep_all_or_nothing) {
    constexpr float most = std::numeric_limits<float>::max();
    BOOST_CHECK(
        same_mesh(mesh_of(sans(), "all", {.mask = gm::Rect{{-most, -most}, {most, most}}}), mesh_of(sans(), "all")));
    for (const gm::Rect mask :
         {gm::Rect{}, gm::Rect{{5, 5}, {6, 6}}, gm::Rect{{0.35F, 0.3F}, {0.45F, 0.4F}}})  // the hole
        BOOST_CHECK(record(sans(), "O", {.mask = mask}).solids.empty());
    BOOST_CHECK(
        fails_with(gm::Mesher().count(sans(), "O", {.mask = gm::Rect{{1, 0}, {0, 1}}}), gm::ErrorCode::bad_option));
}

BOOST_AUTO_TEST_SUITE_END()
