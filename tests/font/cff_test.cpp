// CFF outlines in built fonts: every operator, CID fonts, matrices and limits.
#include <boost/test/unit_test.hpp>

#include <glyphmesh/font/glyph_outline.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "support/font_builder.hpp"
#include "support/font_reference.hpp"

BOOST_AUTO_TEST_SUITE(font_cff)

namespace gm = glyphmesh;
using namespace support::build;

namespace limits = gm::detail::limits;
using support::BuiltFont;
using support::fails_with;

const Data start = step({10, 20}, 21);
const Data corner = step({100, 200, -50}, 6);
const Data endchar = step({}, 14);
const Data leave = step({}, 11);

Data call(int subroutine) { return step({subroutine - 107}, 29); }

gm::Result<support::UnitPath> run(const Data& charstring, const std::vector<Data>& subroutines = {}) {
    return support::unit_path(*BuiltFont(cff_font({{charstring}, subroutines})), 0);
}

float distance_from_freetype(const CffParts& parts) {
    return BuiltFont(cff_font(parts)).distance_from_freetype(static_cast<std::uint32_t>(parts.charstrings.size() - 1));
}

BOOST_AUTO_TEST_CASE(every_drawing_operator) {
    const std::vector<Data> steps = {
        step({1, 2, 3, 4}, 5),
        step({1, 2, 3}, 6),
        step({1, 2, 3, 4}, 7),
        step({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, 8),
        step({1, 2, 3, 4, 5, 6, 7, 8}, 24),
        step({1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 25),
        step({1, 2, 3, 4}, 26),
        step({1, 2, 3, 4, 5, 6, 7, 8, 9}, 26),
        step({1, 2, 3, 4, 5, 6, 7, 8, 9}, 27),
        step({1, 2, 3, 4, 5, 6}, 27),
        step({1, 2, 3, 4, 5}, 30),
        step({1, 2, 3, 4, 5, 6, 7, 8, 9}, 30),
        step({1, 2, 3, 4, 5, 6, 7, 8}, 31),
        step({1, 2, 3, 4, 5, 6, 7}, 0xC22),
        step({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 50}, 0xC23),
        step({1, 2, 3, 4, 5, 6, 7, 8, 9}, 0xC24),
        step({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, 0xC25),
        step({90, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, 0xC25),
        step({5}, 4) + step({6}, 22),
        step({}, 0xC00),                                                         // dotsection
        u8({32, 246, 247, 0, 250, 255, 251, 0, 254, 255, 255, 0, 9, 0, 0, 6})};  // each form of number
    for (const Data& drawn : steps) BOOST_CHECK_LE(distance_from_freetype({{start + drawn + corner + endchar}}), 0.01F);
}

BOOST_AUTO_TEST_CASE(widths_and_hints_are_passed_over) {
    const Data nine_stems =
        step({77, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, 18) + step({1, 1, 1, 1, 1, 1, 1, 1}, 19) + u8({14, 0x80});
    for (const Data& opening : {step({77, 10, 20}, 21), step({77, 10}, 22), step({77, 10}, 4), nine_stems + start}) {
        BOOST_CHECK_LE(distance_from_freetype({{opening + corner + endchar}}), 0.01F);
    }
    BOOST_CHECK(run(step({77}, 14)) && run(step({77}, 14))->empty());
}

BOOST_AUTO_TEST_CASE(every_arithmetic_operator) {
    const std::vector<Data> sums = {step({3, 0}, 0xC03),
                                    step({3, 0}, 0xC04),
                                    step({0}, 0xC05),
                                    step({-7}, 0xC09),
                                    step({3, 4}, 0xC0A),
                                    step({3, 40}, 0xC0B),
                                    step({42, 6}, 0xC0C),
                                    step({9}, 0xC0E),
                                    step({4, 4}, 0xC0F),
                                    step({4, 5}, 0xC12),
                                    step({33, 5}, 0xC14) + step({5}, 0xC15),
                                    step({11, 22, 1, 2}, 0xC16),
                                    step({11, 22, 3, 2}, 0xC16),
                                    step({6, -7}, 0xC18),
                                    step({144}, 0xC1A),
                                    step({8}, 0xC1B),
                                    step({8, 9}, 0xC1C),
                                    step({5, 6, 7, 2}, 0xC1D)};
    for (const Data& sum : sums)
        BOOST_CHECK_LE(distance_from_freetype({{start + sum + step({30, 40}, 6) + endchar}}), 0.01F);
    BOOST_CHECK(*run(start + step({9, 1, 2, 3, 3, 1}, 0xC1E) + step({}, 6)) == *run(start + step({9, 3, 1, 2}, 6)));
    BOOST_CHECK(*run(start + step({9, 1, 2, 3, 3, -1}, 0xC1E) + step({}, 6)) == *run(start + step({9, 2, 3, 1}, 6)));
}

BOOST_AUTO_TEST_CASE(an_accented_glyph_is_its_two_parts) {
    // A is code 65 and string 34; the acute accent is code 194 and string 125.
    CffParts parts{
        {endchar, start + corner + endchar, start + step({5, 6}, 7) + endchar, step({77, 40, 300, 65, 194}, 14)}};
    for (const Data& charset :
         {u8({0}) + u16({34, 125, 171}), u8({1, 0, 34, 0, 0, 125, 1}), u8({2}) + u16({34, 0, 125, 1})}) {
        parts.charset = charset;
        BOOST_CHECK_LE(distance_from_freetype(parts), 0.01F);
    }
    parts.charstrings[1] = parts.charstrings[3];
    BOOST_CHECK(
        fails_with(support::unit_path(*BuiltFont(cff_font(parts)), 3), gm::ErrorCode::damaged_font, "itself accented"));
    BOOST_CHECK(fails_with(run(step({0, 0, 65, 194}, 14)), gm::ErrorCode::damaged_font, "not in the font"));
}

BOOST_AUTO_TEST_CASE(a_cid_glyph_uses_its_own_dictionary) {
    const Data calling = start + step({-107}, 10) + endchar;
    CffParts parts{{calling, calling, start + corner + endchar}, {}, {step({5, 6}, 7) + leave}, {}, {{}, {}}};
    for (const Data& select : {u8({0, 0, 1, 1}), u8({3, 0, 2, 0, 0, 0, 0, 1, 1, 0, 3})}) {
        parts.font_dict_select = select;
        const BuiltFont font(cff_font(parts));
        BOOST_CHECK_LE(font.distance_from_freetype(0), 0.01F);
        BOOST_CHECK(fails_with(support::unit_path(*font, 1), gm::ErrorCode::damaged_font));  // it has no subroutines
        BOOST_CHECK_LE(font.distance_from_freetype(2), 0.01F);
    }
}

BOOST_AUTO_TEST_CASE(font_matrices) {
    CffParts parts{{start + corner + endchar}};
    for (const auto& [matrix, em] : {std::pair("0.0005 0 0 5E-4 0 0", 2000),
                                     {"0.001 0 0 0.001 0 0", 2048},
                                     {".001 0 .0002 .001 0 0", 1000},
                                     {"0.002 -0.0001 0 0.001 0.0301 0.0101", 1000},
                                     {"0 0 0 0 0 0", 1000}}) {
        parts.top_entries = dict_reals(matrix, 0xC07);
        parts.units_per_em = em;
        BOOST_CHECK_LE(distance_from_freetype(parts), 0.6F);  // FreeType transforms whole units
    }
    parts.font_dict_select = u8({0, 0});
    for (const auto& [top, own] :
         {std::pair(Data{}, "0.0005 0 0 0.0005 0 0"), {dict_reals("0.001 0 0 0.001 0 0", 0xC07), "1 0 0.25 1 0 0"}}) {
        parts.top_entries = top;
        parts.font_dicts = {dict_reals(own, 0xC07)};
        BOOST_CHECK_LE(distance_from_freetype(parts), 0.6F);
    }
}

BOOST_AUTO_TEST_CASE(subroutine_numbers_are_biased_by_their_count) {
    for (const auto& [count, bias] : {std::pair(1239U, 107), {1240U, 1131}, {33899U, 1131}, {33900U, 32768}}) {
        std::vector<Data> subroutines(count);
        subroutines[5] = corner + leave;
        BOOST_CHECK_LE(distance_from_freetype({{start + step({5 - bias}, 29) + endchar}, subroutines}), 0.01F);
    }
}

BOOST_AUTO_TEST_CASE(damage_is_an_error) {
    for (const Data& charstring : {step({1}, 21), step({}, 22), step({1}, 5), step({1}, 24), step({1, 2}, 25),
                                   step({1}, 0xC23), step({1}, 0xC0A), step({}, 29), call(0), leave, u8({28, 0}),
                                   u8({12}), step({1, 1}, 19), repeated(u8({140}), 514)}) {
        BOOST_CHECK(fails_with(run(charstring), gm::ErrorCode::damaged_font, "charstring"));
    }
    BOOST_CHECK_EQUAL(run(repeated(u8({140}), 513) + step({}, 6))->size(), 514U);
}

std::vector<Data> nested(std::uint32_t depth, int width) {
    std::vector<Data> subroutines;
    while (subroutines.size() + 1 < depth)
        subroutines.push_back(repeated(call(count_of(subroutines) + 1), width) + leave);
    subroutines.push_back(leave);
    return subroutines;
}

BOOST_AUTO_TEST_CASE(limit_on_depth) {
    BOOST_CHECK(run(call(0), nested(limits::subroutine_depth, 1)));
    BOOST_CHECK(
        fails_with(run(call(0), nested(limits::subroutine_depth + 1, 1)), gm::ErrorCode::limit_exceeded, "deep"));
}

BOOST_AUTO_TEST_CASE(limit_on_operations) {
    const Data most = repeated(step({}, 1), limits::charstring_operations);
    BOOST_CHECK(run(most));
    BOOST_CHECK(fails_with(run(most + endchar), gm::ErrorCode::limit_exceeded, "operations"));
    BOOST_CHECK(fails_with(run(call(0), nested(10, 100)), gm::ErrorCode::limit_exceeded, "operations"));  // 10^18 calls
}

BOOST_AUTO_TEST_CASE(operands_count_as_operations) {
    const Data all_but_one = repeated(step({}, 1), limits::charstring_operations - 1);
    const auto last_takes = [&](int operands) {
        return run(all_but_one + repeated(u8({140}), operands) + step({}, 1));
    };
    BOOST_CHECK(last_takes(limits::operands_per_operation - 1));
    BOOST_CHECK(fails_with(last_takes(limits::operands_per_operation), gm::ErrorCode::limit_exceeded, "operations"));
}

BOOST_AUTO_TEST_CASE(limit_on_points) {
    const Data most =
        start + repeated(u8({140, 140, 138, 138, 6}), limits::outline_points / 4 - 1) + step({1, 1, 1, 1}, 31);
    BOOST_CHECK_EQUAL(run(most)->size(), limits::outline_points - 2);  // the last step has three points
    BOOST_CHECK(fails_with(run(most + step({1}, 6)), gm::ErrorCode::limit_exceeded, "points"));
    BOOST_CHECK(fails_with(run(most + most), gm::ErrorCode::limit_exceeded, "points"));
}

BOOST_AUTO_TEST_CASE(limit_on_reach) {
    const Data to_the_limit = repeated(step({-1000}, 6), limits::glyph_reach_em);
    BOOST_CHECK(run(to_the_limit));
    BOOST_CHECK(fails_with(run(to_the_limit + step({-1}, 6)), gm::ErrorCode::limit_exceeded, "reaches"));
}

BOOST_AUTO_TEST_SUITE_END()
