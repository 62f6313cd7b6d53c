// Fonts that are slightly wrong, or unusual, and that FreeType or HarfBuzz reads; and files that are only named.
#include <boost/test/unit_test.hpp>

#include <glyphmesh/glyphmesh.hpp>

#include <hb.h>

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "support/font_builder.hpp"
#include "support/font_reference.hpp"

BOOST_AUTO_TEST_SUITE(font_flawed)

namespace gm = glyphmesh;
using namespace support::build;
using support::BuiltFont;
using support::fails_with;
using support::unit_path;

Tables growing_squares(int count = 6) {
    std::vector<Data> glyphs;
    while (count_of(glyphs) < count) glyphs.push_back(square_glyph(100 + 10 * count_of(glyphs)));
    return truetype_font(glyphs);
}

Tables with_maps(const std::vector<Encoding>& encodings) {
    Tables tables = growing_squares();
    tables["cmap"] = cmap(encodings);
    return tables;
}

std::size_t record_of(const Tables& tables, const std::string& name) {
    return 12 + 16 * static_cast<std::size_t>(std::distance(tables.begin(), tables.find(name)));
}

Data with_stated_length(const Tables& tables, const std::string& name, int change) {
    Data file = tables.file();
    file.set16(record_of(tables, name) + 14, tables.at(name).length() + change);
    return file;
}

std::shared_ptr<hb_font_t> harfbuzz(const BuiltFont& font) {
    hb_blob_t* blob = hb_blob_create(reinterpret_cast<const char*>(font.bytes().data()),
                                     static_cast<unsigned>(font.bytes().size()), HB_MEMORY_MODE_READONLY, {}, {});
    hb_face_t* face = hb_face_create(blob, 0);
    std::shared_ptr<hb_font_t> opened(hb_font_create(face), hb_font_destroy);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return opened;
}

void check_letters_against_freetype(const Tables& tables) {
    const BuiltFont font(tables);
    const support::FreeTypeFont reference(font.bytes());
    BOOST_CHECK(font->has(U'A'));
    for (char32_t letter = U'A'; letter <= U'z'; ++letter)
        BOOST_CHECK_EQUAL(static_cast<unsigned>(font->glyph_of(letter)), FT_Get_Char_Index(reference.face(), letter));
}

BOOST_AUTO_TEST_CASE(an_overstated_length_is_told_from_a_file_that_is_cut_short) {
    const Tables tables = growing_squares();
    const Data unpadded = with_stated_length(tables, "maxp", 2);
    BOOST_CHECK_EQUAL(gm::Font::open(unpadded)->glyph_count(), 6U);
    const Data inner = with_stated_length(tables, "hmtx", 9000);
    BOOST_CHECK_EQUAL(gm::Font::open(inner)->advance(gm::GlyphId{5}) * 1024, 550);

    Data last = with_stated_length(tables, "maxp", 40);
    BOOST_CHECK(fails_with(gm::Font::open(last), gm::ErrorCode::damaged_font, "cut short"));
    const std::uint32_t sum = gm::detail::checksum_of(gm::detail::file_bytes(tables.at("maxp")));
    last.set16(record_of(tables, "maxp") + 4, static_cast<int>(sum >> 16U));
    last.set16(record_of(tables, "maxp") + 6, static_cast<int>(sum & 0xFFFFU));
    BOOST_CHECK_EQUAL(gm::Font::open(last)->glyph_count(), 6U);
}

BOOST_AUTO_TEST_CASE(an_unpadded_last_table_that_is_stated_with_its_padding_opens_as_in_freetype) {
    Tables tables = growing_squares();
    tables["post"] = u32({0x30000}) + zeros(30);
    Data file = with_stated_length(tables, "post", 2);
    file += zeros(-file.length() & 3);
    file.set16(record_of(tables, "post") + 10, file.length());
    file += tables.at("post");
    BOOST_REQUIRE_EQUAL(file.size() % 4, 2U);
    support::FreeTypeFont reference(std::as_bytes(std::span(file)));
    BOOST_REQUIRE(gm::Font::open(file));
    BOOST_CHECK_EQUAL(support::path_distance(*unit_path(*gm::Font::open(file), 5), reference.path(5)), 0);
}

BOOST_AUTO_TEST_CASE(a_file_that_ends_in_its_side_bearings_is_cut_short) {
    Tables tables = growing_squares();
    tables["hhea"].set16(34, 5);
    tables["hmtx"].resize(22);
    Data file = tables.file();
    file.set16(record_of(tables, "hmtx") + 10, file.length());
    file += tables.at("hmtx");
    BOOST_CHECK(gm::Font::open(file));
    file.resize(file.size() - 4);
    BOOST_CHECK(fails_with(gm::Font::open(file), gm::ErrorCode::damaged_font, "cut short"));
}

BOOST_AUTO_TEST_CASE(a_short_loca_reads_as_in_freetype) {
    Tables fewer = growing_squares();
    fewer["maxp"].set16(4, 9);
    for (const Data& file : {with_stated_length(growing_squares(), "loca", -12), fewer.file()}) {
        support::FreeTypeFont reference(std::as_bytes(std::span(file)));
        BOOST_CHECK_EQUAL(gm::Font::open(file)->glyph_count(), reference.face()->num_glyphs);
        BOOST_CHECK_EQUAL(support::path_distance(*unit_path(*gm::Font::open(file), 5), reference.path(5)), 0);
    }
}

BOOST_AUTO_TEST_CASE(glyphs_past_the_end_of_hmtx_have_its_last_advance) {
    Tables tables = growing_squares();
    tables["hmtx"].resize(12);
    BOOST_CHECK_EQUAL(BuiltFont(tables)->advance(gm::GlyphId{5}) * 1024, 520);
}

BOOST_AUTO_TEST_CASE(a_broken_map_gives_way_to_a_good_one) {
    const Encoding good{3, 1, code_range('A', 1, 3)};
    for (const Data& broken : {u16({12, 0}) + u32({28, 0, 5000, 'A', 'C', 3}),               // too many groups
                               u16({12, 0}) + u32({28, 0, 1, 'C', 'A', 3}),                  // a group ends too soon
                               u16({12, 0}) + u32({40, 0, 2, 'B', 'C', 2, 'A', 'A', 1})}) {  // out of order
        check_letters_against_freetype(with_maps({good, {3, 10, broken}}));
        Tables shared = with_maps({{0, 4, broken}, {3, 10, {}}, good});
        shared["cmap"].set16(18, 28);  // the second record points at the first's subtable
        check_letters_against_freetype(shared);
    }
    const Encoding cut{3, 1, u16({4, 32, 0, 400, 0, 0, 0})};
    BOOST_CHECK(BuiltFont(with_maps({{1, 0, code_range('A', 1, 3)}, cut}))->has(U'A'));
}

BOOST_AUTO_TEST_CASE(segments_may_be_out_of_order) {
    const auto map = [](int spare_segments) {
        const Data none = repeated(u16({0xFFFF}), spare_segments);
        const int count = 3 + spare_segments;
        return u16({4, 16 + 8 * count, 0, 2 * count, 0, 0, 0, 'b', 'C', 0xFFFF}) + none + u16({0, 'a', 'A', 0xFFFF}) +
               none + u16({4 - 'a', 1 - 'A', 1}) + zeros(2 * spare_segments + 2 * count);
    };
    const int most = gm::detail::limits::unsorted_cmap_segments - 3;
    const BuiltFont font(with_maps({{3, 1, map(0)}}));
    BOOST_CHECK(font->glyph_of(U'C') == gm::GlyphId{3} && font->glyph_of(U'a') == gm::GlyphId{4} && !font->has(U'D'));
    BOOST_CHECK(BuiltFont(with_maps({{3, 1, map(most)}}))->has(U'A'));
    BOOST_CHECK(!BuiltFont(with_maps({{3, 1, map(most + 1)}}))->has(U'A'));
}

BOOST_AUTO_TEST_CASE(a_symbol_map_gives_letters_beside_a_unicode_one) {
    const Data codes = code_range(0xF041, 1, 3);
    const BuiltFont font(with_maps({{0, 3, codes}, {3, 0, codes}, {3, 1, codes}}));
    for (const char32_t character : {U'B', U'\uF042'}) {
        hb_codepoint_t wanted = 0;
        BOOST_CHECK(hb_font_get_nominal_glyph(harfbuzz(font).get(), character, &wanted));
        BOOST_CHECK_EQUAL(static_cast<unsigned>(font->glyph_of(character)), wanted);
    }
}

BOOST_AUTO_TEST_CASE(line_metrics_with_the_wrong_sign_read_as_in_harfbuzz) {
    Tables tables = growing_squares();
    tables["hhea"].set16(4, -800);
    tables["hhea"].set16(6, 200);
    const BuiltFont font(tables);
    hb_font_extents_t wanted{};
    hb_font_get_h_extents(harfbuzz(font).get(), &wanted);
    BOOST_CHECK_EQUAL(font->metrics().ascent * 1024, wanted.ascender);
    BOOST_CHECK_EQUAL(font->metrics().descent * 1024, wanted.descender);
    BOOST_CHECK_LT(wanted.descender, 0);
}

BOOST_AUTO_TEST_CASE(cubic_curves_in_glyf) {
    const auto path = [](const Data& flags, int format) {
        Data glyph = simple_glyph({{{0, 0}, {0, 40}, {20, 60}, {60, 60}, {80, 40}, {80, 0}}});
        std::copy(flags.begin(), flags.end(), glyph.begin() + 14);
        Tables tables = truetype_font({glyph});
        tables["head"].set16(52, format);
        return unit_path(*BuiltFont(tables), 0);
    };
    using gm::cubic_to;
    const auto is = [](const gm::Result<support::UnitPath>& read, const support::UnitPath& wanted) {
        return support::path_distance(*read, wanted) == 0;
    };
    BOOST_CHECK(
        is(path(u8({1, 0x80, 0x80, 0x80, 0x80, 1}), 1),
           {gm::move_to({0, 0}), cubic_to({0, 40}, {20, 60}, {40, 60}), cubic_to({60, 60}, {80, 40}, {80, 0})}));
    BOOST_CHECK(is(path(u8({0x80, 1, 0, 1, 1, 0x80}), 1), {gm::move_to({0, 40}), gm::quadratic_to({20, 60}, {60, 60}),
                                                           gm::line_to({80, 40}), cubic_to({80, 0}, {0, 0}, {0, 40})}));
    BOOST_CHECK(is(path(repeated(u8({0x80}), 6), 1),
                   {gm::move_to({40, 0}), cubic_to({0, 0}, {0, 40}, {10, 50}), cubic_to({20, 60}, {60, 60}, {70, 50}),
                    cubic_to({80, 40}, {80, 0}, {40, 0})}));
    BOOST_CHECK(fails_with(path(u8({1, 0x80, 1, 1, 1, 1}), 1), gm::ErrorCode::damaged_font, "glyf"));
    // Old fonts leave the same bit set by accident.
    BOOST_CHECK(is(path(u8({1, 0x80, 0x80, 1, 1, 1}), 0), *path(u8({1, 0, 0, 1, 1, 1}), 0)));
}

BOOST_AUTO_TEST_CASE(other_formats_are_named) {
    const std::pair<Data, std::string> files[] = {{u32({0x100, 0x300, 0x200, 50}), ".dfont"},
                                                  {cff_font({{step({}, 14)}})["CFF "], "bare CFF"},
                                                  {ascii("%!PS-AdobeFont-1.0: Test"), "Type 1"},
                                                  {u8({0x80, 1, 9, 0, 0, 0}) + ascii("%!FontType1"), "Type 1"},
                                                  {zeros(34) + ascii("LP"), "EOT"},
                                                  {ascii("STARTFONT 2.1"), "BDF"}};
    for (const auto& [file, name] : files)
        BOOST_CHECK_MESSAGE(fails_with(gm::Font::open(file), gm::ErrorCode::unsupported_font, name), name);
    const Data archive = ascii("PK\3\4");
    BOOST_CHECK(fails_with(gm::Font::open(archive), gm::ErrorCode::not_a_font, "ZIP"));
}

BOOST_AUTO_TEST_CASE(a_font_that_needs_what_is_not_read_has_a_warning) {
    const auto warning = [](const Tables& changes) {
        Tables tables = growing_squares();
        for (const auto& [name, table] : changes) tables[name] = table;
        return std::string(BuiltFont(tables)->warning());
    };
    const Data kai = name_table({{1, u"DFKai-SB"}});
    BOOST_CHECK_EQUAL(warning({{{"fpgm", zeros(9)}}}) + warning({{{"name", kai}}}), "");
    BOOST_CHECK(gm::Font().warning().empty());
    BOOST_CHECK_NE(warning({{{"cmap", {}}}}).find("cmap"), std::string::npos);
    BOOST_CHECK_NE(warning({{{"VARC", zeros(9)}}}).find("VARC"), std::string::npos);
    BOOST_CHECK_NE(warning({{{"fpgm", zeros(9)}, {"name", kai}}}).find("bytecode"), std::string::npos);
    BOOST_CHECK_NE(warning({{{"fpgm", zeros(0xE5)}, {"prep", zeros(0x117C)}}}).find("bytecode"), std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
