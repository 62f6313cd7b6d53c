#include <algorithm>
#include <array>
#include <boost/test/unit_test.hpp>
#include <glyphmesh/text/unicode/bidi.hpp>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "unicode_data.hpp"

BOOST_AUTO_TEST_SUITE(unicode_bidi)

namespace unicode = glyphmesh::detail::unicode;
using glyphmesh::detail::Arena;
using unicode::BaseDirection;
using unicode_data::endless;
using unicode_data::repeated;
using unicode_data::slice_of;
using Numbers = std::vector<std::uint32_t>;

const std::u32string alef = U"\u05D0";
const std::u32string mark = U"\u0301";
const std::u32string rle(1, 0x202B);
const std::u32string pdf(1, 0x202C);
const std::u32string lri(1, 0x2066);
const std::u32string rli(1, 0x2067);
const std::u32string fsi(1, 0x2068);
const std::u32string pdi(1, 0x2069);

// A paragraph set on one line. As in Unicode's test files, the characters that X9 removes are left out.
struct Line {
    std::uint32_t paragraph_level = 0;
    Numbers levels;
    Numbers order;
};

struct Resolver {
    Arena arena{glyphmesh::detail::heap_allocator()};

    Line resolve(const std::u32string& text, BaseDirection direction = BaseDirection::from_text) {
        const auto properties = unicode_data::properties_of(text);
        std::vector<std::uint8_t> levels(text.size());
        const auto level =
            unicode::resolve_levels(slice_of(text), slice_of(properties), direction, arena, slice_of(levels));
        if (!level) BOOST_FAIL(level.error().message());
        unicode::reset_line_levels(slice_of(properties), *level, slice_of(levels));
        Numbers order(text.size());
        unicode::visual_order(slice_of(levels), slice_of(order));

        Line line{*level, {}, {}};
        line.levels.reserve(text.size());
        line.order.reserve(text.size());
        for (std::size_t index = 0; index < text.size(); ++index) {
            if (!unicode::is_removed(properties[index].bidi)) line.levels.push_back(levels[index]);
            if (!unicode::is_removed(properties[order[index]].bidi)) line.order.push_back(order[index]);
        }
        return line;
    }
};

// A character of each class, by the names in BidiTest.txt.
const std::map<std::string, char32_t> samples = {
    {"L", 'a'},      {"R", 0x5D0},    {"AL", 0x627},   {"EN", '1'},     {"ES", '+'},     {"ET", '$'},
    {"AN", 0x660},   {"CS", ','},     {"NSM", 0x301},  {"BN", 0xAD},    {"B", 0x2029},   {"S", '\t'},
    {"WS", ' '},     {"ON", '!'},     {"LRE", 0x202A}, {"RLE", 0x202B}, {"PDF", 0x202C}, {"LRO", 0x202D},
    {"RLO", 0x202E}, {"LRI", 0x2066}, {"RLI", 0x2067}, {"FSI", 0x2068}, {"PDI", 0x2069}};

BOOST_FIXTURE_TEST_CASE(passes_bidi_character_test, Resolver) {
    constexpr std::array directions{BaseDirection::left_to_right, BaseDirection::right_to_left,
                                    BaseDirection::from_text};
    const auto cases = unicode_data::lines("BidiCharacterTest.txt");
    BOOST_CHECK_GT(cases.size(), 90'000U);
    for (const std::string& row : cases) {
        const auto fields = unicode_data::split(row, ';');
        const Line line = resolve(unicode_data::characters(fields[0]), directions.at(std::stoul(fields[1])));
        if (line.paragraph_level != std::stoul(fields[2]) || line.levels != unicode_data::numbers(fields[3], 10) ||
            line.order != unicode_data::numbers(fields[4], 10)) {
            BOOST_FAIL(row);
        }
    }
}

BOOST_FIXTURE_TEST_CASE(passes_bidi_test, Resolver) {
    constexpr std::array directions{BaseDirection::from_text, BaseDirection::left_to_right,
                                    BaseDirection::right_to_left};
    Numbers levels;
    Numbers order;
    std::size_t cases = 0;
    for (const std::string& row : unicode_data::lines("BidiTest.txt")) {
        if (row[0] == '@') {
            const auto setting = unicode_data::split(row, ':');
            (setting[0] == "@Levels" ? levels : order) = unicode_data::numbers(setting[1], 10);
            continue;
        }
        const auto fields = unicode_data::split(row, ';');
        std::u32string text;
        for (const std::string& name : unicode_data::split(fields[0], ' ')) text += samples.at(name);
        for (std::size_t bit = 0; bit < directions.size(); ++bit) {
            if ((std::stoul(fields[1]) >> bit & 1U) == 0) continue;
            const Line line = resolve(text, directions[bit]);
            if (line.levels != levels || line.order != order) BOOST_FAIL(row);
            ++cases;
        }
    }
    BOOST_CHECK_GT(cases, 700'000U);
}

BOOST_FIXTURE_TEST_CASE(text_that_needs_no_bidi_is_all_at_level_zero, Resolver) {
    std::u32string alphabet = U"()";
    for (const auto& [name, character] : samples) {
        if (!unicode::needs_bidi(unicode::properties_of(character))) alphabet += character;
    }
    BOOST_CHECK_EQUAL(alphabet.size(), 13U);
    std::mt19937 random(1);
    for (int round = 0; round < 5000; ++round) {
        std::u32string text(8, 0);
        for (char32_t& character : text) character = alphabet[random() % alphabet.size()];
        const Line line = resolve(text);
        BOOST_REQUIRE(line.levels == Numbers(line.levels.size(), 0));
    }
}

BOOST_FIXTURE_TEST_CASE(a_separator_within_the_text_closes_everything, Resolver) {
    std::u32string alphabet = U"()[]";
    for (const auto& [name, character] : samples) alphabet += character;
    std::mt19937 random(2);
    for (int round = 0; round < 5000; ++round) {
        std::array<std::u32string, 2> parts{std::u32string(10, 0), std::u32string(10, 0)};
        for (std::u32string& part : parts) {
            for (char32_t& character : part) character = alphabet[random() % alphabet.size()];
        }
        parts[0] += U'\u2029';
        const auto direction = round % 2 == 0 ? BaseDirection::left_to_right : BaseDirection::right_to_left;
        Numbers apart = resolve(parts[0], direction).levels;
        for (const std::uint32_t level : resolve(parts[1], direction).levels) apart.push_back(level);
        BOOST_REQUIRE(resolve(parts[0] + parts[1], direction).levels == apart);
    }
}

// Openers outnumber closers, so these texts hover around the deepest level.
BOOST_FIXTURE_TEST_CASE(random_deep_nesting_stays_within_the_levels, Resolver) {
    std::u32string alphabet = U"(()" + lri + rli + fsi + rle + pdi + pdi + pdi + pdf;
    for (const auto& [name, character] : samples) {
        if (name != "B") alphabet += character;
    }
    std::mt19937 random(3);
    std::uint32_t highest = 0;
    for (int round = 0; round < 200; ++round) {
        std::u32string text(3000, 0);
        for (char32_t& character : text) character = alphabet[random() % alphabet.size()];
        const Line line = resolve(text, BaseDirection::right_to_left);
        BOOST_REQUIRE_GE(*std::min_element(line.levels.begin(), line.levels.end()), 1U);
        highest = std::max(highest, *std::max_element(line.levels.begin(), line.levels.end()));
    }
    BOOST_CHECK_EQUAL(highest, 126U);
}

BOOST_FIXTURE_TEST_CASE(an_empty_paragraph_has_its_base_direction, Resolver) {
    BOOST_CHECK_EQUAL(resolve(U"").paragraph_level, 0U);
    BOOST_CHECK_EQUAL(resolve(U"", BaseDirection::right_to_left).paragraph_level, 1U);
}

BOOST_FIXTURE_TEST_CASE(a_joiner_does_not_split_a_run, Resolver) {
    const std::u32string text = U"a\u0628\u200D\u0628";
    const auto properties = unicode_data::properties_of(text);
    std::vector<std::uint8_t> levels(text.size());
    BOOST_REQUIRE(unicode::resolve_levels(slice_of(text), slice_of(properties), BaseDirection::from_text, arena,
                                          slice_of(levels)));
    BOOST_CHECK(levels == (std::vector<std::uint8_t>{0, 1, 1, 1}));
}

BOOST_FIXTURE_TEST_CASE(angle_brackets_pair_with_their_canonical_equivalents, Resolver) {
    BOOST_CHECK(resolve(U"a" + alef + U"\u2329" + alef + U"\u3009").levels == (Numbers{0, 1, 1, 1, 1}));
    BOOST_CHECK(resolve(U"a" + alef + U"\u3008" + alef + U"\u232A").levels == (Numbers{0, 1, 1, 1, 1}));
    BOOST_CHECK(resolve(U"a" + alef + U"\u3008" + alef + U")").levels == (Numbers{0, 1, 1, 1, 0}));
}

BOOST_AUTO_TEST_CASE(too_little_memory_is_an_error) {
    const std::u32string text = alef + U"(a)[b]{c}";
    const auto properties = unicode_data::properties_of(text);
    std::vector<std::uint8_t> levels(text.size());
    alignas(8) std::array<std::byte, 96> buffer{};
    for (std::size_t size = 0; size <= buffer.size(); ++size) {
        Arena arena(std::span{buffer.data(), size});
        const auto level = unicode::resolve_levels(slice_of(text), slice_of(properties), BaseDirection::from_text,
                                                   arena, slice_of(levels));
        BOOST_CHECK(size == buffer.size() ? level && *level == 1
                                          : !level && level.error().code() == glyphmesh::ErrorCode::out_of_memory);
    }
}

BOOST_FIXTURE_TEST_CASE(endless_runs_of_one_class, Resolver) {
    for (const std::u32string& filler :
         {alef, mark, std::u32string(U" "), std::u32string(U"$"), std::u32string(U",")}) {
        const Line line = resolve(U"a" + alef + repeated(filler, endless) + alef);
        BOOST_CHECK_EQUAL(std::count(line.levels.begin(), line.levels.end(), 1U), endless + 2);
        BOOST_CHECK(std::is_sorted(line.order.rbegin(), line.order.rend() - 1));
    }
    BOOST_CHECK(resolve(alef + repeated(rle + pdf, endless) + U"1").levels == (Numbers{1, 2}));
}

BOOST_FIXTURE_TEST_CASE(endless_brackets, Resolver) {
    const std::u32string start = U"a" + alef;
    const auto nested = [&](std::size_t depth, const std::u32string& inside) {
        return start + std::u32string(depth, '(') + inside + std::u32string(depth, ')');
    };
    // A bracket that is paired follows what it encloses. One that is not falls back to the paragraph's level.
    BOOST_CHECK_EQUAL(resolve(nested(63, alef + std::u32string(endless, ']'))).levels.back(), 1U);
    BOOST_CHECK_EQUAL(resolve(nested(64, alef)).levels.back(), 0U);
    BOOST_CHECK_EQUAL(resolve(nested(endless, alef)).levels.back(), 0U);
    BOOST_CHECK_EQUAL(resolve(nested(1, alef) + repeated(mark, endless)).levels.back(), 1U);
    BOOST_CHECK_EQUAL(resolve(start + repeated(U"(" + alef + U")", endless)).levels.back(), 1U);
    BOOST_CHECK_EQUAL(resolve(start + repeated(std::u32string(U"()"), endless)).levels.back(), 0U);
}

BOOST_FIXTURE_TEST_CASE(endless_isolates_and_embeddings, Resolver) {
    const Line deepest = resolve(repeated(rli + lri, endless / 2) + U"a" + repeated(pdi, endless) + U"a");
    BOOST_CHECK_EQUAL(deepest.levels[endless], 126U);
    BOOST_CHECK_EQUAL(deepest.levels.back(), 0U);
    BOOST_CHECK_EQUAL(resolve(repeated(fsi, endless) + alef).levels.back(), 125U);
    BOOST_CHECK(resolve(repeated(rle, endless) + alef + repeated(pdf, endless) + alef).levels == (Numbers{125, 1}));
    const Line siblings = resolve(repeated(fsi + alef + pdi, endless));
    BOOST_CHECK_EQUAL(std::count(siblings.levels.begin(), siblings.levels.end(), 1U), endless);
}

BOOST_AUTO_TEST_SUITE_END()
