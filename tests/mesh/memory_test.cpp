// The cache, fixed buffers and allocators.
#include <glyphmesh/glyphmesh.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "support/counting_allocator.hpp"
#include "support/fonts.hpp"
#include "support/solid.hpp"

BOOST_AUTO_TEST_SUITE(mesh_memory)

namespace gm = glyphmesh;

gm::Mesh mesh_with(gm::Mesher&& mesher, const gm::Font& font, const char* text, const gm::Options& options) {
    gm::Mesh mesh;
    BOOST_REQUIRE(mesher.text(font, text, options, mesh));
    return mesh;
}

using support::same_mesh;

BOOST_AUTO_TEST_CASE(the_cache_never_serves_a_glyph_of_another_shape) {
    const gm::Font inter = support::font("Inter.var.ttf");
    static const gm::Vec2 points[] = {{0.2F, 0.7F}, {0.3F, 0.7F}};
    const gm::Options all[] = {
        {},
        {.size = 2},
        {.curve_quality = 8},
        {.crease_angle = 0},
        {.layout = {.slant = 0.2F}},
        {.layout = {.stretch = 0.8F}},
        {.bevel = {.size = 0.02F}},
        {.size = 2, .bevel = {.size = 0.02F}},
        {.depth = 9.0F, .bevel = {.size = 0.02F}},
        {.bevel = {0.02F, 0.03F}},
        {.bevel = {.size = 0.02F, .segments = 2}},
        {.bevel = {.size = 0.02F, .sides = gm::BevelSides::back}},
        {.bevel = {.size = 0.02F, .profile = gm::BevelProfile::cove}},
        {.bevel = {.size = 0.02F, .profile = gm::BevelProfile::custom, .points = {points, 1}}},
        {.bevel = {.size = 0.02F, .profile = gm::BevelProfile::custom, .points = {points + 1, 1}}}};
    gm::Mesher kept;
    for (const gm::Font& font : {inter, *inter.with_axis("wght", 700)}) {
        for (const gm::Options& options : all) {
            gm::Mesh mesh;
            BOOST_REQUIRE(kept.text(font, "aa", options, mesh));
            BOOST_CHECK(same_mesh(mesh, mesh_with({}, font, "aa", options)));
        }
    }
}

BOOST_AUTO_TEST_CASE(another_font_at_the_same_address_gets_fresh_glyphs) {
    std::vector<std::byte> storage(
        std::max(support::font_bytes("DejaVuSans.ttf").size(), support::font_bytes("DejaVuSerif.ttf").size()));
    gm::Mesher kept;
    for (const char* name : {"DejaVuSans.ttf", "DejaVuSerif.ttf"}) {
        std::copy(support::font_bytes(name).begin(), support::font_bytes(name).end(), storage.begin());
        gm::Mesh mesh;
        BOOST_REQUIRE(kept.text(*gm::Font::open(storage), "AV", {}, mesh));
        BOOST_CHECK(same_mesh(mesh, mesh_with({}, support::font(name), "AV", {})));
    }
}

// With its outlines wiped, a font can be meshed only from the cache.
BOOST_AUTO_TEST_CASE(a_glyph_is_prepared_once_until_the_cache_is_cleared) {
    std::vector<std::byte> bytes = support::font_bytes("OpenSans-Regular.ttf");
    const gm::Font font = *gm::Font::open(bytes);
    const gm::GlyphId id = font.glyph_of('a');
    gm::Mesher mesher;
    gm::Mesh first;
    gm::Mesh again;
    BOOST_REQUIRE(mesher.glyph(font, id, {}, first));
    std::fill(bytes.begin(), bytes.end(), std::byte{0});
    BOOST_CHECK(mesher.glyph(font, id, {}, again) && same_mesh(first, again));
    mesher.clear_cache();
    again.clear();
    BOOST_CHECK(!mesher.glyph(font, id, {}, again) || again.vertices.empty());
}

BOOST_AUTO_TEST_CASE(every_buffer_gives_the_right_mesh_or_a_clean_error) {
    const gm::Font font = support::font("Inter.var.ttf");
    std::vector<gm::Options> cases{{}, {.bevel = {.size = 0.04F}}};
#ifndef TESTS_USE_LITE
    cases.push_back({.mask = gm::Rect{{0.3F, 0}, {2, 0.5F}}, .plate = gm::Plate{}});
#endif
    for (const gm::Options& options : cases) {
        gm::Mesher roomy;
        gm::Mesh expected;
        BOOST_REQUIRE(roomy.text(font, "Ae4e", options, expected));
        const std::size_t enough = roomy.peak_memory() + 8;
        for (std::size_t step = 0; step <= 60; ++step) {
            const std::size_t skipped = step % 8;
            std::vector<std::byte> buffer(skipped + enough * step / 60);
            gm::Mesh mesh;
            const auto built = gm::Mesher(std::span(buffer).subspan(skipped)).text(font, "Ae4e", options, mesh);
            BOOST_REQUIRE(built ? same_mesh(mesh, expected)
                                : step < 60 && built.error().code() == gm::ErrorCode::out_of_memory);
            BOOST_REQUIRE(std::equal(mesh.indices.begin(), mesh.indices.end(), expected.indices.begin()));
        }
    }
}

BOOST_AUTO_TEST_CASE(every_ascii_glyph_of_open_sans_fits_the_stated_buffers) {
    const gm::Font font = support::font("OpenSans-Regular.ttf");
    for (const auto& [bevel, kibibytes] : {std::pair{0.0F, 24U}, {0.02F, 32U}, {0.04F, 96U}, {0.1F, 96U}}) {
        std::vector<std::byte> buffer(std::size_t{kibibytes} * 1024);
        gm::Mesher mesher(buffer);
        gm::Mesh mesh;
        for (char32_t character = '!'; character <= '~'; ++character, mesh.clear())
            BOOST_REQUIRE(mesher.glyph(font, font.glyph_of(character), {.bevel = {.size = bevel}}, mesh));
    }
}

BOOST_AUTO_TEST_CASE(an_allocator_may_fail_at_any_call_and_gets_everything_back) {
    const gm::Font font = support::font("Inter.var.ttf");
    const gm::Options options{.bevel = {.size = 0.02F}};
    const gm::Mesh expected = mesh_with({}, font, "Glyph & mesh", options);
    for (int allowed = 0, needed = 1; allowed <= needed; ++allowed) {
        support::CountingAllocator counter{allowed};
        {
            gm::Mesher mesher(counter.allocator());
            gm::Mesh mesh;
            const auto built = mesher.text(font, "Glyph & mesh", options, mesh);
            BOOST_CHECK(built ? same_mesh(mesh, expected) : built.error().code() == gm::ErrorCode::out_of_memory);
            needed = counter.calls;
            counter.allowed = 1 << 30;
            const gm::Mesh recovered = mesh_with(std::move(mesher), font, "Glyph & mesh", options);
            BOOST_CHECK(same_mesh(recovered, expected));
        }
        BOOST_CHECK_EQUAL(counter.held, 0U);
    }
}

BOOST_AUTO_TEST_CASE(a_warm_mesher_allocates_nothing) {
    const gm::Font font = support::font("OpenSans-Regular.ttf");
    support::CountingAllocator counter;
    gm::Mesher mesher(counter.allocator());
    for (int round = 0; round < 3; ++round) {
        counter.calls = 0;
        BOOST_REQUIRE(mesher.count(font, "Warm ç 0123", {.bevel = {.size = 0.02F}}));
        BOOST_CHECK_EQUAL(counter.calls == 0, round > 0);
        if (round == 1) mesher.clear_cache();
    }
}

BOOST_AUTO_TEST_SUITE_END()
