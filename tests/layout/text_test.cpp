#include <boost/test/unit_test.hpp>
#include <glyphmesh/api/text.hpp>
#include <glyphmesh/text/plain/characters.hpp>
#include <glyphmesh/text/unicode/properties.hpp>

#include <string>

BOOST_AUTO_TEST_SUITE(layout_text)

using namespace glyphmesh;

std::u32string decoded(Text text) {
    std::u32string characters;
    for (std::uint32_t offset = 0; offset < text.size();) {
        const detail::Decoded next = detail::decode(text, offset);
        characters += next.character;
        offset = next.end;
    }
    return characters;
}

BOOST_AUTO_TEST_CASE(every_character_type_converts) {
    const std::u32string expected = U"a\u00E9\u4E00\U0001F600";
    BOOST_CHECK(decoded("a\xC3\xA9\xE4\xB8\x80\xF0\x9F\x98\x80") == expected);
    BOOST_CHECK(decoded(u8"a\u00E9\u4E00\U0001F600") == expected);
    BOOST_CHECK(decoded(u"a\u00E9\u4E00\U0001F600") == expected);
    BOOST_CHECK(decoded(std::wstring(L"a\u00E9\u4E00\U0001F600")) == expected);
    BOOST_CHECK(decoded(std::u32string_view(expected)) == expected);
    BOOST_CHECK_EQUAL(Text(std::string_view("a\0b", 3)).size(), 3U);
    BOOST_CHECK_EQUAL(Text(static_cast<const char*>(nullptr)).size(), 0U);
    char buffer[16] = "ab";
    BOOST_CHECK_EQUAL(Text(buffer).size(), 2U);
}

BOOST_AUTO_TEST_CASE(the_ends_of_each_utf8_range_decode) {
    BOOST_CHECK(decoded(u8"\u007F\u0080\u07FF\u0800\uD7FF\uE000\uFFFF\U00010000\U0010FFFF") ==
                U"\u007F\u0080\u07FF\u0800\uD7FF\uE000\uFFFF\U00010000\U0010FFFF");
}

BOOST_AUTO_TEST_CASE(each_maximal_subpart_becomes_one_replacement) {
    const auto bad = [](std::size_t count) { return std::u32string(count, U'\uFFFD'); };
    BOOST_CHECK(decoded("\xC1\xBFz") == bad(2) + U"z");              // overlong
    BOOST_CHECK(decoded("\xE0\x9F\xBFz") == bad(3) + U"z");          // overlong
    BOOST_CHECK(decoded("\xF0\x8F\xBF\xBFz") == bad(4) + U"z");      // overlong
    BOOST_CHECK(decoded("\xED\xA0\x80z") == bad(3) + U"z");          // a surrogate
    BOOST_CHECK(decoded("\xF4\x90\x80\x80\xF5z") == bad(5) + U"z");  // past U+10FFFF
    BOOST_CHECK(decoded("\xE4\xB8\xF0\x9F\x98z") == bad(2) + U"z");  // cut short
    BOOST_CHECK(decoded(Text("\xE4\xB8\x80", 2)) == bad(1));
    BOOST_CHECK(!Text("\xFF").decode(0).well_formed);
    BOOST_CHECK(Text(u8"\uFFFD").decode(0).well_formed);

    const char16_t halves[] = {0xDC00, 0xD800, 'z', 0xD83D, 0xDE00, 0xD800};
    BOOST_CHECK(decoded(Text(halves, 6)) == U"\uFFFD\uFFFDz\U0001F600\uFFFD");
    const char32_t wide[] = {0xD83D, 0xDE00, 0x110000, 0xFFFFFFFF};
    BOOST_CHECK(decoded(Text(wide, 4)) == bad(4));
}

BOOST_AUTO_TEST_CASE(kinds_agree_with_the_unicode_data) {
    using detail::CharacterKind;
    using namespace detail::unicode;
    std::uint32_t wrong = 0;
    for (char32_t character = 0; character <= 0x10FFFF; ++character) {
        const Properties properties = properties_of(character);
        const CharacterKind kind = detail::kind_of(character);
        const bool ogham_space = character == 0x1680;
        const bool agrees =
            (detail::is_ignorable(character) != detail::is_filler(character)) ==
                properties.has(Flag::default_ignorable) &&
            detail::is_space(kind) == (properties.category == Category::space_separator && !ogham_space) &&
            detail::ends_line(kind) ==
                is_in(properties.line, set_of(LineClass::bk, LineClass::cr, LineClass::lf, LineClass::nl)) &&
            detail::is_control(character) == (properties.category == Category::control);
        wrong += agrees ? 0 : 1;
    }
    BOOST_CHECK_EQUAL(wrong, 0U);
}

BOOST_AUTO_TEST_SUITE_END()
