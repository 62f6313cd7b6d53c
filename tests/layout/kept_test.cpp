// Layout: its queries, its pieces and its memory.
#include <ft2build.h>
#include <boost/test/unit_test.hpp>
#include FT_FREETYPE_H
#include FT_BBOX_H
#include FT_OUTLINE_H

#include <iterator>
#include <string>

#include "support/fonts.hpp"
#include "support/layout_rules.hpp"

BOOST_AUTO_TEST_SUITE(layout_kept)

using namespace glyphmesh;
using support::is_close;
using support::kept_layout;

static_assert(std::forward_iterator<Pieces::Iterator>);

Allocator counting_allocator(std::size_t& count) {
    return {&count,
            [](void* counter, std::size_t size) {
                ++*static_cast<std::size_t*>(counter);
                return std::malloc(size);
            },
            [](void*, void* block, std::size_t) { std::free(block); }};
}

BOOST_AUTO_TEST_CASE(the_ink_box_is_freetypes_exact_box) {
    FT_Library library = nullptr;
    BOOST_REQUIRE_EQUAL(FT_Init_FreeType(&library), 0);
    for (const char* name : {"OpenSans-Regular.ttf", "lobster.otf"}) {
        FT_Face face = nullptr;
        BOOST_REQUIRE_EQUAL(FT_New_Face(library, support::font_path(name).c_str(), 0, &face), 0);
        for (char32_t letter = '!'; letter <= '~'; ++letter) {
            const bool leaning = letter % 2 == 0;
            BOOST_REQUIRE_EQUAL(FT_Load_Char(face, letter, FT_LOAD_NO_SCALE), 0);
            const FT_Matrix matrix{leaning ? 0x180000 : 0x100000, leaning ? 0x80000 : 0, 0, 0x100000};  // times 16
            FT_Outline_Transform(&face->glyph->outline, &matrix);
            FT_BBox box;
            FT_Outline_Get_BBox(&face->glyph->outline, &box);
            const LayoutOptions options{
                .slant = leaning ? 0.5F : 0, .stretch = leaning ? 1.5F : 1, .features = "-liga"};
            const Rect ink =
                kept_layout(support::font(name), Text(&letter, 1), options, 16.0F * face->units_per_EM).ink_box();
            BOOST_CHECK(is_close(ink.low.x, static_cast<double>(box.xMin), 2) &&
                        is_close(ink.high.x, static_cast<double>(box.xMax), 2));
            BOOST_CHECK(is_close(ink.low.y, static_cast<double>(box.yMin), 2) &&
                        is_close(ink.high.y, static_cast<double>(box.yMax), 2));
        }
    }
    FT_Done_FreeType(library);
    BOOST_CHECK(kept_layout(support::font("lobster.otf"), " \n ").ink_box() == Rect{});
}

BOOST_AUTO_TEST_CASE(carets_stand_at_the_leading_edge) {
    const Layout layout =
        kept_layout(support::font("DejaVuSans.ttf"), U"fiq\u0301\t\u05D0\u05D1\r\n\nz", {.tab_width = 3.0F});
    const auto glyphs = layout.glyphs();
    const auto x = [&](std::size_t offset) { return layout.caret_at(offset).position.x; };
    BOOST_REQUIRE_EQUAL(glyphs[0].text_end, 2U);
    BOOST_CHECK(is_close(x(0), 0) && is_close(x(1), glyphs[0].advance / 2) && is_close(x(2), glyphs[0].advance));
    BOOST_CHECK(x(3) == x(2) && is_close(x(4), glyphs[1].position.x + glyphs[1].advance));
    BOOST_CHECK(is_close(x(5), layout.lines()[0].advance_box.high.x) && layout.caret_at(5).right_to_left);
    BOOST_CHECK(is_close(x(6), glyphs[3].position.x) && is_close(x(7), 3) && x(8) == x(7));
    BOOST_CHECK(layout.caret_at(8).line == 0 && layout.caret_at(9).line == 1 && x(9) == 0);
    const Caret last = layout.caret_at(SIZE_MAX);
    BOOST_CHECK(is_close(last.position.x, glyphs.back().advance) && last.position.y == glyphs.back().position.y);
    BOOST_CHECK(last.top == layout.lines()[2].advance_box.high.y && last.bottom == layout.metrics().advance_box.low.y);

    const Layout lam_alef = kept_layout(support::font("DejaVuSans.ttf"), U"\u0644\u0627");
    BOOST_REQUIRE_EQUAL(lam_alef.glyphs().size(), 1U);
    const float width = lam_alef.glyphs()[0].advance;
    BOOST_CHECK(is_close(lam_alef.caret_at(0).position.x, width) &&
                is_close(lam_alef.caret_at(1).position.x, width / 2));
}

BOOST_AUTO_TEST_CASE(a_point_beside_each_caret_gives_its_character_back) {
    const std::u32string text = U"office \u05D0\u05D1\u05D2 12\tmore words\n\u0633\u0644\u0627\u0645 ab";
    for (const float spacing : {0.0F, 0.25F}) {
        const Layout layout =
            kept_layout(support::font("DejaVuSans.ttf"), text,
                        {.anchor = Anchor::centre, .letter_spacing = spacing, .box = {.width = 15.0F}});
        for (std::uint32_t offset = 0; offset < text.size(); ++offset) {
            if (text[offset] == ' ' || text[offset] == '\n') continue;
            const Caret caret = layout.caret_at(offset);
            const Vec2 point{caret.position.x + (caret.right_to_left ? -0.01F : 0.01F), caret.position.y};
            const std::optional<CharacterHit> hit = layout.character_at(point);
            BOOST_REQUIRE_MESSAGE(hit, "offset " << offset << " x " << point.x);
            BOOST_CHECK(hit->text_begin == offset && hit->text_end == offset + 1 && hit->line == caret.line);
            BOOST_CHECK_EQUAL(layout.offset_at(point), offset);
        }
    }
}

BOOST_AUTO_TEST_CASE(points_outside_hit_nothing_but_have_a_nearest_offset) {
    const Layout layout =
        kept_layout(support::font("DejaVuSans.ttf"), "mm mm\nm", {.line_spacing = 2, .box = {.width = 3.0F}});
    for (const Vec2 outside : {Vec2{-0.1F, 0}, Vec2{2.9F, 0}, Vec2{1, 2}, Vec2{1, -0.8F}, Vec2{std::nanf(""), 0}}) {
        BOOST_CHECK(!layout.character_at(outside));
    }
    BOOST_CHECK_EQUAL(layout.offset_at({-5, 9}), 0U);
    BOOST_CHECK_EQUAL(layout.offset_at({0.9F, 0}), 1U);
    BOOST_CHECK_EQUAL(layout.offset_at({1e30F, 0}), 2U);
    BOOST_CHECK_EQUAL(layout.offset_at({9, layout.lines()[1].baseline}), 5U);
    BOOST_CHECK_EQUAL(layout.offset_at({9, -99}), 7U);
    const Layout empty;
    BOOST_CHECK(!empty.character_at(Vec2{}) && empty.offset_at({}) == 0 && empty.caret_at(3).line == 0);
    BOOST_CHECK(empty.pieces(Split::word).begin() == empty.pieces(Split::word).end());
}

BOOST_AUTO_TEST_CASE(a_ray_hits_the_face_that_it_reaches_first) {
    const Layout layout = kept_layout(support::font("DejaVuSans.ttf"), "mmm\nmmm");
    const auto offset = [&](Ray ray, float depth) {
        const std::optional<CharacterHit> hit = layout.character_at(ray, depth);
        return hit ? static_cast<int>(hit->text_begin) : -1;
    };
    BOOST_CHECK_EQUAL(offset({{1.5F, 0.3F, 5}, {0, 0, -1}}, 0), 1);
    BOOST_CHECK_EQUAL(offset({{1.5F, 0.3F, 5}, {0, 0, 1}}, 0), -1);
    BOOST_CHECK_EQUAL(offset({{-2.5F, -1, 5}, {2, 0, -2}}, 0), 6);
    BOOST_CHECK_EQUAL(offset({{-2.5F, -1, 5}, {2, 0, -2}}, 4), 4);
    BOOST_CHECK_EQUAL(offset({{-2.5F, -1, -5}, {2, 0, 2}}, 4), 4);
    BOOST_CHECK_EQUAL(offset({{9, 0.3F, 0}, {-1, 0, 0}}, 1), 2);
    BOOST_CHECK_EQUAL(offset({{0.5F, -9, 0}, {0, 1, 0}}, 1), 4);
    BOOST_CHECK_EQUAL(offset({{0.5F, 0, 0}, {}}, 1), -1);
    BOOST_CHECK(is_close(layout.character_at({{-2.5F, -1, 5}, {2, 0, -2}}, 4)->point.x, 0.5));
}

BOOST_AUTO_TEST_CASE(pieces_are_centred_and_leave_out_what_draws_nothing) {
    const Font font = support::font("DejaVuSans.ttf");
    const Layout layout = kept_layout(font, U" fig  q\u0301\n \nTo", {.slant = 0.2F}, 3);
    const auto starts = [&](Split split) {
        std::string list;
        for (const PlacedText& piece : layout.pieces(split)) {
            list += std::to_string(piece.glyphs[0].text_begin) + "+" + std::to_string(piece.glyphs.size()) + " ";
            BOOST_CHECK(piece.em_size == 3 && piece.slant == 0.2F && piece.advance_box == layout.metrics().advance_box);
        }
        return list;
    };
    BOOST_CHECK_EQUAL(starts(Split::line), "0+7 11+2 ");
    BOOST_CHECK_EQUAL(starts(Split::word), "0+5 6+2 11+2 ");
    BOOST_CHECK_EQUAL(starts(Split::glyph), "1+1 3+1 6+2 11+1 12+1 ");

    const Rect ink = kept_layout(font, "To", {.slant = 0.2F}, 3).ink_box();
    const PlacedText last = *std::next(layout.pieces(Split::word).begin(), 2);
    BOOST_CHECK(is_close(last.origin.x, (ink.low.x + ink.high.x) / 2));
    BOOST_CHECK(is_close(last.origin.y, (ink.low.y + ink.high.y) / 2 + layout.lines()[2].baseline));
}

BOOST_AUTO_TEST_CASE(it_outlives_its_fonts_and_moves) {
    Layout kept;
    {
        const std::vector<Font> fonts{support::font("lobster.otf"), support::font("DejaVuSans.ttf")};
        Layout first = kept_layout(fonts[0], std::u32string(U"a\u05D0"), {.fallbacks = std::span(fonts).subspan(1)});
        Layout second(std::move(first));
        kept = std::move(second);
    }
    BOOST_CHECK(kept.glyphs()[1].font->glyph_of(0x5D0) == kept.glyphs()[1].id);

    const LayoutOptions options;
    BOOST_REQUIRE(detail::lay_out_into(kept, {kept.glyphs()[1].font, U"\u05D1\u05D2\u05D3", 1, &options},
                                       support::shared_workspace()));
    BOOST_CHECK(kept.glyphs()[2].id == support::font("DejaVuSans.ttf").glyph_of(0x5D3));
    BOOST_CHECK(!detail::lay_out_into(kept, {kept.glyphs()[0].font, "a", -1, &options}, support::shared_workspace()));
    BOOST_CHECK(kept.glyphs().empty() && kept.lines().empty());
}

BOOST_AUTO_TEST_CASE(nothing_is_allocated_once_warm) {
    const Font font = support::font("DejaVuSans.ttf");
    const LayoutOptions options{.box = {.width = 20.0F}, .features = "-liga"};
    std::size_t allocations = 0;
    detail::Workspace workspace(counting_allocator(allocations));
    Layout layout(counting_allocator(allocations));
    std::size_t warm = 0;
    for (int frame = 0; frame < 20; ++frame) {
        const std::string text =
            support::repeated("\u05D0\u05D1 frame " + std::to_string(100 + frame), frame % 2 == 0 ? 200 : 3);
        BOOST_REQUIRE(detail::lay_out_into(layout, {&font, text, 1, &options}, workspace));
        if (frame == 1) warm = allocations;
    }
    BOOST_CHECK_GT(warm, 1U);
    BOOST_CHECK_EQUAL(allocations, warm);
}

BOOST_AUTO_TEST_CASE(memory_follows_the_longest_paragraph) {
    const Font font = support::font("DejaVuSans.ttf");
    const auto peak = [&](std::size_t words, std::size_t paragraphs) {
        detail::Workspace workspace(detail::heap_allocator());
        const std::string text = support::repeated(support::repeated("word ", words) + "\n", paragraphs);
        BOOST_CHECK_EQUAL(support::typeset(font, text, {.box = {.width = 9.0F}}, 1, workspace).glyphs.size(),
                          5 * words * paragraphs);
        return workspace.arena.peak();
    };
    BOOST_CHECK_EQUAL(peak(20, 20), peak(20, 200));
    BOOST_CHECK_LT(peak(4000, 1), 20'000U * 200);
}

BOOST_AUTO_TEST_CASE(every_small_buffer_gives_the_right_answer_or_a_clean_error) {
    const Font font = support::font("DejaVuSans.ttf");
    const LayoutOptions options{.box = {4.0F, 2.5F, true, Overflow::ellipsis}, .features = "kern"};
    const Text text = U"AVAVAVAV \u05D0\u05D1 fi and more";
    const Layout expected = kept_layout(font, text, options);
    std::vector<std::byte> bytes(100'000);
    int successes = 0;
    int failures = 0;
    const auto judge = [&](const Result<>& result, const Layout& layout) {
        ++(result ? successes : failures);
        BOOST_CHECK(result ? support::same_glyphs(layout.glyphs(), expected.glyphs(), 0)
                           : result.error().code() == ErrorCode::out_of_memory && layout.glyphs().empty());
    };
    for (std::size_t size = 0; size < bytes.size() - 8; size += 7 + size / 100) {
        const std::span<std::byte> buffer = std::span(bytes).subspan(size % 8, size);
        Layout in_buffer(buffer);
        judge(detail::lay_out_into(in_buffer, {&font, text, 1, &options}, support::shared_workspace()), in_buffer);
        detail::Workspace workspace(buffer);
        Layout on_heap;
        judge(detail::lay_out_into(on_heap, {&font, text, 1, &options}, workspace), on_heap);
    }
    BOOST_CHECK(successes > 100 && failures > 100);
}

BOOST_AUTO_TEST_CASE(long_and_extreme_texts_stream_to_the_same_answer) {
    const Font font = support::font("DejaVuSans.ttf");
    const LayoutOptions options{.align = Align::justified, .box = {.width = 10.0F}};
    for (const std::string& text :
         {support::repeated("AV", 3000), "a" + support::repeated("\u0301", 1000), std::string(3000, ' ') + "a",
          support::repeated("a\u00AD", 2000), support::repeated("\n", 500), support::repeated("a \u05D0\t", 1000)}) {
        BOOST_CHECK_EQUAL(support::layout_fault(font, text, options), "");
    }
    const support::Typeset kept = support::typeset(font, "two words\nhere", options);
    support::Typeset streamed = support::typeset(font, "two words\nhere" + std::string(2000, '\n'), options);
    BOOST_CHECK(support::same_glyphs(kept.glyphs, streamed.glyphs, 0));
}

BOOST_AUTO_TEST_SUITE_END()
