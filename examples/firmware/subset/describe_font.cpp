// Usage: describe_font FONT CHARACTERS
// Prints all that firmware takes from a font for those characters: how the plain layout places every pair of them, and
// their outlines. It prints no glyph ids, which change when a font is cut down.
#include <glyphmesh/io/font_file.hpp>
#include <glyphmesh/lite.hpp>

#include <cstdio>
#include <string>

namespace gm = glyphmesh;

namespace {

std::u32string characters_of(const gm::Text& text) {
    std::u32string characters;
    for (std::size_t offset = 0; offset < text.size(); offset = text.decode(offset).end) {
        characters += text.decode(offset).character;
    }
    return characters;
}

bool print_places(gm::Mesher& mesher, const gm::Font& font, const std::u32string& characters) {
    std::u32string pairs;
    for (const char32_t left : characters) {
        for (const char32_t right : characters) pairs += {left, right, U'\n'};
    }
    const auto print = [](const gm::PlacedGlyph& glyph) {
        std::printf("%u at %a %a\n", glyph.text_begin, glyph.position.x, glyph.position.y);
    };
    return static_cast<bool>(
        mesher.walk<gm::PlainLayout>(font, pairs, {.size_basis = gm::SizeBasis::cap_height}, print));
}

bool print_outline(gm::Mesher& mesher, const gm::Font& font, char32_t character) {
    const auto print = [](const gm::PathStep& step) {
        for (const gm::Vec2& point : {step.to, step.control1, step.control2}) std::printf("%a %a\n", point.x, point.y);
    };
    return static_cast<bool>(mesher.outline(font, font.glyph_of(character), print));
}

}  // namespace

int main(int count, char** arguments) {
    if (count != 3) return 2;
    const auto bytes = gm::read_font_file(arguments[1]);
    if (!bytes) return 1;
    const gm::Result<gm::Font> font = gm::Font::open(*bytes);
    if (!font) return 1;

    constexpr char32_t in_no_font = 0x10'FFFF;
    const std::u32string characters = characters_of(arguments[2]) + in_no_font;
    gm::Mesher mesher;
    bool success = print_places(mesher, *font, characters);
    for (const char32_t character : characters) success &= print_outline(mesher, *font, character);
    return success ? 0 : 1;
}
