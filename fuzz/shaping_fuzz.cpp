// Shaping and kerning with a fuzzed font. The body is a font file, and then up to 24 units of UTF-16, low byte first.
#include "layout_checks.hpp"
#include "targets.hpp"

namespace fuzz {

void shaping_target(Bytes body, const Settings& settings) {
    auto units = units_of<char16_t>(take_last(body, 48));
    while (!units.empty() && units.back() == 0) units.pop_back();
    const gm::Text text(units.data(), units.size());
    const auto bytes = units_of<unsigned char>(body);
    const gm::Result<gm::Font> opened = gm::Font::open(bytes);
    if (!opened) return;
    const gm::Font font = varied(*opened, settings);

    gm::Mesher mesher;
    check_walk<gm::PlainLayout>(mesher, font, text, settings.options, settings);
    if (settings.has(Field::call)) {
        check_kept(mesher, font, text, settings.options, settings);
    } else {
        check_walk<gm::FullLayout>(mesher, font, text, settings.options, settings);
    }
}

}  // namespace fuzz
