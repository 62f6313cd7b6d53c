// Usage: write_seeds SUBSETS FOLDER
// Writes the inputs from which each target starts to FOLDER/TARGET/. SUBSETS is the output of subset_fonts.py.
#include <filesystem>
#include <fstream>
#include <iterator>

#include "built_fonts.hpp"
#include "fields.hpp"
#include "shaping/random_font.hpp"

namespace fuzz {
namespace {

namespace fs = std::filesystem;
using Choices = std::vector<std::pair<Field, int>>;

class Seeds {
public:
    explicit Seeds(fs::path folder) : folder_(std::move(folder)) { fs::create_directories(folder_); }

    void add(const Data& body, const Choices& choices = {}) {
        Data input = body;
        for (const auto& [field, value] : choices) input += u8({static_cast<int>(field)}) + u16({value});
        input.resize(body.size() + settings_size);
        std::ofstream file(folder_ / std::to_string(count_++), std::ios::binary);
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file.write(reinterpret_cast<const char*>(input.data()), input.length());
    }

private:
    fs::path folder_;
    int count_ = 0;
};

const Choices heavy = {{Field::axis, 0x6000}};

void add_subsets(Seeds& seeds, const fs::path& folder, const std::string& extension) {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() != extension) continue;
        std::ifstream file(entry.path(), std::ios::binary);
        seeds.add({{std::istreambuf_iterator<char>(file), {}}}, heavy);
    }
}

Data utf16(const std::u32string& text, std::size_t size) {
    Data data;
    for (const char32_t unit : text) data += u8({static_cast<int>(unit), static_cast<int>(unit >> 8U)});
    data.resize(size);
    return data;
}

// Each meets rules of its own in bidi, line breaking or shaping.
const std::u32string texts[] = {U"AV office 1\u20442\tx-ray\u00ADs\r\n$(1.5)",
                                U"a \u05D0(\u05D1 [b] 12)\u2067c\u2069\u202Bd\u202C \u0661",
                                U"\u0644\u064E\u0627 \u0628\u0651\u0650\u0654\u0644\u0644\u0647\u200D\u0640",
                                U"\u05E9\u05BC\u05C1\u05B8\u05D5\u05B9\u05D9\u05B4\u05B7",
                                U"\u0E1B\u0E49\u0E33\u0E0D\u0E38\u0E1B\u0E34\u0E48",
                                U"\u300C\u845B\uFE00\u304B\u3099\u3002\u1112\u1161\u11AB\uD558\u11AB\u302E",
                                U"e\u0323\u0302q\u0328\u0315\u035C\u20DD\u2009\u212B__"};

void write_font_seeds(Seeds seeds, const fs::path& subsets) {
    add_subsets(seeds, subsets, ".font");
    for (const auto& fonts : {fonts_with_each_character_map(), cff_fonts(), variable_fonts()})
        for (const Tables& font : fonts) seeds.add(font.file(), heavy);
    seeds.add(variable_fonts()[1].file(), {{Field::instance, 0}, {Field::bevel_size, 0x1000}, {Field::buffer, 0x8001}});
    seeds.add(collection({composite_font(), cff_fonts()[0]}), {{Field::font, 1}});
}

void write_shaping_seeds(Seeds seeds, const fs::path& subsets) {
    add_subsets(seeds, subsets, ".shaping");
    for (const auto& fonts : {fonts_with_each_kern_table(), variable_fonts()})
        for (const Tables& font : fonts) seeds.add(font.file() + utf16(U"ABCA\u0301DBD", 48), heavy);
    for (const std::u32string& text : texts) seeds.add(font_without_layout().file() + utf16(text, 48));
    for (unsigned seed = 0; seed < 24; ++seed) {
        shaping_support::RandomFont font(seed);
        Data file;
        for (const std::byte byte : font.build()) file.push_back(static_cast<unsigned char>(byte));
        seeds.add(file + utf16(font.text() + U" " + font.text(), 48),
                  seed % 4 == 0 ? Choices{{Field::call, 0}, {Field::box_width, 0x2000}} : Choices{});
    }
}

void write_text_seeds(Seeds seeds) {
    int n = 0;
    for (const std::u32string& text : texts) {
        for (const int font : {0, 2, 6}) {
            seeds.add(utf16(text, 2 * text.size()), {{Field::variant, 2},
                                                     {Field::font, font},
                                                     {Field::fallback, 8},
                                                     {Field::box_width, 0x3000},
                                                     {Field::box_height, 0x3000},
                                                     {Field::overflow, n},
                                                     {Field::align, n},
                                                     {Field::query, 0x4800}});
            ++n;
        }
    }
    for (int call = 0; call < 6; ++call) {
        seeds.add(ascii("A_ \x80\xB0"), {{Field::call, call}, {Field::buffer, 0x8001}, {Field::sink, call}});
        seeds.add(ascii("f_\xC3\xA9"), {{Field::call, call},
                                        {Field::variant, 1},
                                        {Field::font, call},
                                        {Field::bevel_size, 0x1000},
                                        {Field::merge, 0},
                                        {Field::transform, 0}});
        seeds.add(ascii("o\nx"),
                  {{Field::call, call}, {Field::plate, call}, {Field::frame, 0x6010}, {Field::mask_x, 0x2800}});
    }
}

void write_outline_seeds(Seeds seeds) {
    const Data frame = u8({0, 0, 0, 1, 7, 0, 1, 7, 7, 1, 0, 7, 0, 2, 2, 1, 2, 5, 1, 5, 5, 1, 4, 2});
    const Data star = u8({0, 3, 0, 1, 6, 7, 1, 0, 2, 1, 7, 2, 1, 1, 7});
    const Data curves = u8({0, 10, 10, 0xE0, 200, 30, 90, 250, 0xF0, 20, 220, 255, 255, 0, 100});
    for (int lattice = 0; lattice < 6; ++lattice) {
        for (const Data& outline : {frame, star, frame + curves}) {
            seeds.add(outline, {{Field::variant, lattice}, {Field::mask_y, 0x2800}});
            seeds.add(outline, {{Field::variant, lattice}, {Field::call, 1}});
            seeds.add(outline,
                      {{Field::variant, lattice}, {Field::bevel_size, 0x4000}, {Field::bevel_profile, lattice}});
            seeds.add(outline, {{Field::variant, lattice},
                                {Field::bevel_size, 0x2000},
                                {Field::plate, lattice},
                                {Field::bevel_point, 0x0408},
                                {Field::bevel_point, 0x0800}});
        }
    }
}

}  // namespace
}  // namespace fuzz

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    const std::filesystem::path folder = argv[2];
    fuzz::write_font_seeds(fuzz::Seeds(folder / "font"), argv[1]);
    fuzz::write_shaping_seeds(fuzz::Seeds(folder / "shaping"), argv[1]);
    fuzz::write_text_seeds(fuzz::Seeds(folder / "text"));
    fuzz::write_outline_seeds(fuzz::Seeds(folder / "outline"));
}
