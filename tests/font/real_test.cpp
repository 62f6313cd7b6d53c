// Every glyph of the fonts in fonts/, against FreeType and stb_truetype.
#include <boost/test/unit_test.hpp>

#include <glyphmesh/default_font.hpp>
#include <glyphmesh/font/glyph_outline.hpp>
#include <glyphmesh/font/pair_kerning.hpp>

#include <stb/stb_truetype.h>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "support/font_reference.hpp"
#include "support/fonts.hpp"

BOOST_AUTO_TEST_SUITE(font_real)

namespace gm = glyphmesh;

const std::vector<std::string> names = {
    "OpenSans-Regular.ttf",       "DejaVuSans.ttf",        "DejaVuSerif.ttf",
    "texgyrepagella-regular.otf", "Inter.var.ttf",         "lobster.otf",
    "DancingScript-Regular.otf",  "Amiri-Regular.ttf",     "NotoSansHebrew-Regular.ttf",
    "NotoSansThai-Regular.ttf",   "NotoSansCJK-Subset.otf"};

stbtt_fontinfo stb_font(const std::string& name) {
    stbtt_fontinfo info;
    BOOST_REQUIRE(stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(support::font_bytes(name).data()), 0));
    return info;
}

support::UnitPath stb_path(const stbtt_fontinfo& info, int glyph) {
    stbtt_vertex* vertices = nullptr;
    const int count = stbtt_GetGlyphShape(&info, glyph, &vertices);
    const auto at = [](short x, short y) { return gm::Vec2{static_cast<float>(x), static_cast<float>(y)}; };
    support::UnitPath path;
    for (const stbtt_vertex& v : std::span(vertices, static_cast<std::size_t>(count))) {
        path.push_back(v.type == STBTT_vmove    ? gm::move_to(at(v.x, v.y))
                       : v.type == STBTT_vline  ? gm::line_to(at(v.x, v.y))
                       : v.type == STBTT_vcurve ? gm::quadratic_to(at(v.cx, v.cy), at(v.x, v.y))
                                                : gm::cubic_to(at(v.cx, v.cy), at(v.cx1, v.cy1), at(v.x, v.y)));
    }
    stbtt_FreeShape(&info, vertices);
    return path;
}

// Where FreeType rounds to whole units, lines that are shorter than one may vanish.
std::string glyphs_unlike_freetype(const gm::Font& font, support::FreeTypeFont& reference, float tolerance,
                                   std::uint32_t stride = 1) {
    std::string unlike;
    for (std::uint32_t glyph = 0; glyph < font.glyph_count(); glyph += stride) {
        const gm::Result<support::UnitPath> ours = support::unit_path(font, glyph);
        const support::UnitPath theirs = reference.path(glyph);
        bool same = false;
        for (const float shortest : {0.0F, 1.1F, 2.1F})
            same = same || support::path_distance(*ours, theirs, shortest) <= tolerance;
        if (!ours || !same) unlike += " " + std::to_string(glyph);
    }
    return unlike;
}

BOOST_AUTO_TEST_CASE(outlines_are_freetypes) {
    for (const std::string& name : names) {
        support::FreeTypeFont reference(support::font_bytes(name));
        BOOST_CHECK_EQUAL(support::font(name).glyph_count(), reference.face()->num_glyphs);
        BOOST_CHECK_EQUAL(
            name + glyphs_unlike_freetype(support::font(name), reference, name.ends_with("otf") ? 1.02F : 0.1F), name);
    }
}

BOOST_AUTO_TEST_CASE(varied_outlines_and_advances_are_freetypes) {
    support::FreeTypeFont reference(support::font_bytes("Inter.var.ttf"));
    for (const gm::Vec2 place : {gm::Vec2{100, 0}, {900, -10}, {633, -4.5F}, {250, -10}}) {
        reference.set_axes({place.x, place.y});
        const gm::Font font = *support::font("Inter.var.ttf").with_axis("wght", place.x)->with_axis("slnt", place.y);
        BOOST_CHECK_EQUAL(glyphs_unlike_freetype(font, reference, 1.5F, 3), "");
        for (char32_t letter = U' '; letter < 127; ++letter) {
            const gm::GlyphId glyph = font.glyph_of(letter);
            BOOST_CHECK_SMALL(font.advance(glyph) * reference.face()->units_per_EM -
                                  reference.advance(static_cast<std::uint32_t>(glyph)),
                              1.01F);
        }
    }
}

BOOST_AUTO_TEST_CASE(ascii_outlines_are_stbs) {
    for (const char* name : {"OpenSans-Regular.ttf", "texgyrepagella-regular.otf", "NotoSansCJK-Subset.otf"}) {
        const stbtt_fontinfo info = stb_font(name);
        for (int letter = '!'; letter <= '~'; ++letter) {
            const int glyph = stbtt_FindGlyphIndex(&info, letter);
            const support::UnitPath ours = *support::unit_path(support::font(name), static_cast<std::uint32_t>(glyph));
            BOOST_CHECK_LE(support::path_distance(ours, stb_path(info, glyph)), 1.0F);
        }
    }
}

BOOST_AUTO_TEST_CASE(characters_names_and_metrics_are_the_references) {
    for (const std::string& name : names) {
        const gm::Font font = support::font(name);
        const support::FreeTypeFont reference(support::font_bytes(name));
        FT_Face face = reference.face();
        const float em = face->units_per_EM;
        BOOST_CHECK_EQUAL(font.family_name().view(), face->family_name);
        BOOST_CHECK_EQUAL(font.style_name().c_str(), face->style_name);
        const gm::FontMetrics metrics = font.metrics();
        BOOST_CHECK_EQUAL(std::lround(metrics.ascent * em), face->ascender);
        BOOST_CHECK_EQUAL(std::lround(metrics.descent * em), face->descender);
        BOOST_CHECK_EQUAL(std::lround((metrics.ascent - metrics.descent + metrics.line_gap) * em), face->height);

        int wrong = 0;
        for (char32_t character = 0; character < 0x20000; ++character) {
            wrong += font.glyph_of(character) != gm::GlyphId{FT_Get_Char_Index(face, character)} ? 1 : 0;
        }
        const stbtt_fontinfo info = stb_font(name);
        for (std::uint32_t glyph = 0; glyph < font.glyph_count(); ++glyph) {
            int advance = 0;
            stbtt_GetGlyphHMetrics(&info, static_cast<int>(glyph), &advance, nullptr);
            wrong += std::lround(font.advance(gm::GlyphId{glyph}) * em) != advance ? 1 : 0;
        }
        BOOST_CHECK_EQUAL(wrong, 0);
    }
}

BOOST_AUTO_TEST_CASE(extents_are_stbs) {
    for (const char* name : {"DejaVuSerif.ttf", "texgyrepagella-regular.otf"}) {
        const stbtt_fontinfo info = stb_font(name);
        const gm::Font font = support::font(name);
        for (const char letter : {'H', 'g', '@'}) {
            gm::detail::GridBox wanted;
            stbtt_GetCodepointBox(&info, letter, &wanted.low.x, &wanted.low.y, &wanted.high.x, &wanted.high.y);
            const auto glyph = static_cast<std::uint32_t>(stbtt_FindGlyphIndex(&info, letter));
            std::vector<std::byte> scratch(gm::detail::extents_scratch_size);
            const gm::detail::GridBox box = gm::detail::glyph_extents(gm::detail::face_of(font), glyph, scratch.data());
            BOOST_CHECK(box.low == wanted.low && box.high == wanted.high);
        }
    }
}

BOOST_AUTO_TEST_CASE(ascii_of_open_sans_takes_little_scratch) {
    const gm::Font font = support::font("OpenSans-Regular.ttf");
    gm::detail::Arena arena(gm::detail::heap_allocator());
    for (char32_t letter = U' '; letter < 127; ++letter) {
        const gm::detail::Arena::Scope scope(arena);
        gm::detail::Array<gm::detail::GridStep> steps(arena);
        BOOST_CHECK(gm::detail::read_outline(font, font.glyph_of(letter), arena, steps));
    }
    BOOST_CHECK_LE(arena.peak(), 2800U);
}

BOOST_AUTO_TEST_CASE(any_buffer_gives_the_outline_or_runs_out) {
    for (const gm::Font& font :
         {support::font("lobster.otf"), *support::font("Inter.var.ttf").with_axis("wght", 800)}) {
        const gm::GlyphId glyph = font.glyph_of(U'\u00E5');
        const std::size_t wanted = support::unit_path(font, static_cast<std::uint32_t>(glyph))->size();
        for (std::size_t size = 0; size <= 8192; size += 32) {
            std::vector<std::byte> buffer(size);
            gm::detail::Arena arena(buffer);
            gm::detail::Array<gm::detail::GridStep> steps(arena);
            const gm::Result<> read = gm::detail::read_outline(font, glyph, arena, steps);
            BOOST_CHECK(read ? steps.size() == wanted
                             : size < 8192 && read.error().code() == gm::ErrorCode::out_of_memory);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_default_font_is_open_sans) {
    const gm::Font font = gm::default_font();
    const gm::Font whole = support::font("OpenSans-Regular.ttf");
    stbtt_fontinfo info = stb_font("OpenSans-Regular.ttf");
    info.gpos = 0;  // the font's GPOS is empty, and would hide its `kern` table from stb_truetype
    BOOST_CHECK_EQUAL(font.family_name().view(), "Open Sans");
    BOOST_CHECK(font.has(U'\u20AC') && font.has(U'\uFFFD') && !font.has(U'\u0416'));
    gm::detail::PairKerning kerning;
    BOOST_REQUIRE(kerning.open(gm::detail::face_of(font)));
    const auto number = [](const gm::Font& in, int letter) {
        return static_cast<std::uint32_t>(in.glyph_of(static_cast<char32_t>(letter)));
    };
    int wrong_pairs = 0;
    for (int left = ' '; left < 0x180; left += left == '~' ? 34 : 1) {
        BOOST_CHECK_NE(number(font, left), 0U);
        BOOST_CHECK(*support::unit_path(font, number(font, left)) == *support::unit_path(whole, number(whole, left)));
        for (int right = ' '; right < 0x180; ++right) {
            wrong_pairs += kerning.between(number(font, left), number(font, right)) !=
                                   stbtt_GetCodepointKernAdvance(&info, left, right)
                               ? 1
                               : 0;
        }
    }
    BOOST_CHECK_EQUAL(wrong_pairs, 0);
    BOOST_CHECK_LT(kerning.between(number(font, 'A'), number(font, 'V')), 0);
}

BOOST_AUTO_TEST_SUITE_END()
