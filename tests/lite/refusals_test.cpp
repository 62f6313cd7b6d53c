// Texts that the lite Mesher would set wrongly, and so refuses.
#include <boost/test/unit_test.hpp>
#include <glyphmesh/lite_floor.hpp>
#include <glyphmesh/text/plain/unshaped.hpp>

#include <string>
#include <string_view>
#include <utility>

#include "support/fonts.hpp"
#include "unicode/unicode_data.hpp"

BOOST_AUTO_TEST_SUITE(lite_refusals)

namespace gm = glyphmesh;

BOOST_AUTO_TEST_CASE(a_text_that_needs_shaping_names_the_whole_header) {
    const gm::Font font = support::font("DejaVuSans.ttf");
    const std::pair<std::u32string_view, std::size_t> cases[] = {{U"Hi مرحبا", 3},
                                                                 {U"שלום", 0},
                                                                 {U"हिन्दी", 0},
                                                                 {U"น้ำ", 1},
                                                                 {U"cafe\u0301", 4},
                                                                 {U"\U0001F44D\U0001F3FD", 1},
                                                                 {U"\U0001F1EB\U0001F1F7", 0},
                                                                 {U"\U0001F469\u200D\U0001F680", 1}};
    gm::lite::Mesher mesher;
    for (const auto& [text, offset] : cases) {
        gm::Mesh mesh;
        const auto built = mesher.text(font, text, {}, mesh);
        BOOST_REQUIRE(!built && built.error().code() == gm::ErrorCode::needs_shaping);
        BOOST_CHECK(built.error().text_offset() == offset);
        BOOST_CHECK(std::string_view(built.error().message()).find("glyphmesh.hpp") != std::string_view::npos);
        BOOST_CHECK(mesh.vertices.empty());
        BOOST_CHECK(mesher.count(font, text, {}).error().code() == gm::ErrorCode::needs_shaping);
        BOOST_CHECK(mesher.measure(font, text, {}).error().code() == gm::ErrorCode::needs_shaping);
    }
}

BOOST_AUTO_TEST_CASE(scripts_whose_letters_stand_alone_are_set) {
    const gm::Font font = support::font("DejaVuSans.ttf");
    for (const std::u8string_view text : {u8"Größe 21,5 °C", u8"Tiếng Việt", u8"Ελληνικά", u8"Привет", u8"Հայերեն",
                                          u8"ქართული", u8"日本語のがぎ", u8"한국어", u8"አማርኛ", u8"☺\uFE0F ٣"})
        BOOST_CHECK(gm::lite::Mesher().measure(font, text, {}));
}

BOOST_AUTO_TEST_CASE(every_mark_and_every_letter_that_joins_or_runs_right_to_left_is_refused) {
    std::size_t checked = 0;
    const auto expect_refusal = [&](char32_t first, char32_t last) {
        for (char32_t character = first; character <= last; ++character, ++checked) {
            if (gm::detail::needs_shaping(character) || gm::detail::is_ignorable(character)) continue;
            BOOST_ERROR("U+" << std::hex << static_cast<std::uint32_t>(character) << " is let through");
        }
    };
    for (const std::string& line : unicode_data::lines("UnicodeData.txt")) {
        const auto fields = unicode_data::split(line, ';');
        const char32_t character = unicode_data::characters(fields[0])[0];
        if (fields[2].starts_with('M') || fields[4] == "R" || fields[4] == "AL") expect_refusal(character, character);
    }
    for (const auto& [first, last, type] : unicode_data::ranges("extracted/DerivedJoiningType.txt"))
        if (type == "D" || type == "R" || type == "L") expect_refusal(first, last);
    for (const auto& [first, last, type] : unicode_data::ranges("HangulSyllableType.txt"))
        if (type == "L" || type == "V" || type == "T") expect_refusal(first, last);
    BOOST_CHECK_GT(checked, 5000U);
}

BOOST_AUTO_TEST_SUITE_END()
