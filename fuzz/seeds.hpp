// What each NAME_seeds.cpp writes its inputs with.
#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>

#include "built_fonts.hpp"
#include "fields.hpp"

namespace fuzz {

using Choices = std::vector<std::pair<Field, int>>;

inline const Choices heavy = {{Field::axis, 0x6000}};

// One for each stage that only an option reaches.
inline const Choices stages[] = {
    {{Field::grow, 0x6000}, {Field::stroke, 0x2000}, {Field::framing, 7}, {Field::fit, 0x4000}},
    {{Field::plate, 0}, {Field::plate_kind, 0x200D}, {Field::plate_bevel, 0x2000}},
    {{Field::plate, 0}, {Field::plate_kind, 2}, {Field::stop, 0x400}},
    {{Field::bevel_size, 0x2000}, {Field::lean, 3}, {Field::draft, 0x2000}},
    {{Field::bend, 0x5001}, {Field::bend, 0x1000}},
    {{Field::bend, 0x5003}, {Field::merge, 0}},
    {{Field::min_width, 0x4000}, {Field::join, 0x2000}},
    {{Field::plate, 0}, {Field::plate_kind, 0x1028}, {Field::plate_size, 0x7000}, {Field::plate_size, 0x6000}},
    {{Field::path, 0x8800}, {Field::path, 0xF194}, {Field::path, 0x0F00}, {Field::merge, 0}},
    {{Field::map, 0x5000}, {Field::bevel_size, 0x2000}}};

class Seeds {
public:
    // `subsets` holds the output of subset_fonts.py.
    Seeds(std::filesystem::path folder, std::filesystem::path subsets)
        : folder_(std::move(folder)), subsets_(std::move(subsets)) {
        std::filesystem::create_directories(folder_);
    }

    void add(const Data& body, const Choices& choices = {}) {
        Data input = body;
        for (const auto& [field, value] : choices) input += u8({static_cast<int>(field)}) + u16({value});
        input.resize(body.size() + settings_size);
        std::ofstream file(folder_ / std::to_string(count_++), std::ios::binary);
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file.write(reinterpret_cast<const char*>(input.data()), input.length());
    }

    void add_subsets(const std::string& extension) {
        for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(subsets_)) {
            if (entry.path().extension() != extension) continue;
            std::ifstream file(entry.path(), std::ios::binary);
            add({{std::istreambuf_iterator<char>(file), {}}}, heavy);
        }
    }

private:
    std::filesystem::path folder_;
    std::filesystem::path subsets_;
    int count_ = 0;
};

inline Data utf16(const std::u32string& text, std::size_t size) {
    Data data;
    for (const char32_t unit : text) data += u8({static_cast<int>(unit), static_cast<int>(unit >> 8U)});
    data.resize(size);
    return data;
}

// Each meets rules of its own in bidi, line breaking or shaping.
inline const std::u32string texts[] = {U"AV office 1\u20442\tx-ray\u00ADs\r\n$(1.5)",
                                       U"a \u05D0(\u05D1 [b] 12)\u2067c\u2069\u202Bd\u202C \u0661",
                                       U"\u0644\u064E\u0627 \u0628\u0651\u0650\u0654\u0644\u0644\u0647\u200D\u0640",
                                       U"\u05E9\u05BC\u05C1\u05B8\u05D5\u05B9\u05D9\u05B4\u05B7",
                                       U"\u0E1B\u0E49\u0E33\u0E0D\u0E38\u0E1B\u0E34\u0E48",
                                       U"\u300C\u845B\uFE00\u304B\u3099\u3002\u1112\u1161\u11AB\uD558\u11AB\u302E",
                                       U"e\u0323\u0302q\u0328\u0315\u035C\u20DD\u2009\u212B__"};

}  // namespace fuzz
