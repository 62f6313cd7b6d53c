// Builds small fonts, byte by byte, that FreeType and HarfBuzz can read too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <vector>

namespace support::build {

struct Data : std::vector<unsigned char> {
    Data& operator+=(const Data& more) {
        for (const unsigned char byte : more) push_back(byte);
        return *this;
    }
    friend Data operator+(Data data, const Data& more) { return data += more; }

    [[nodiscard]] int length() const { return static_cast<int>(size()); }
    void set16(std::size_t place, int value) {
        at(place) = static_cast<unsigned char>(value >> 8);
        at(place + 1) = static_cast<unsigned char>(value);
    }
};

inline Data big_endian(int width, std::initializer_list<int> values) {
    Data data;
    for (const int value : values) {
        for (int shift = 8 * width - 8; shift >= 0; shift -= 8)
            data.push_back(static_cast<unsigned char>(value >> shift));
    }
    return data;
}
inline Data u8(std::initializer_list<int> values) { return big_endian(1, values); }
inline Data u16(std::initializer_list<int> values) { return big_endian(2, values); }
inline Data u24(std::initializer_list<int> values) { return big_endian(3, values); }
inline Data u32(std::initializer_list<int> values) { return big_endian(4, values); }
inline Data ascii(const std::string& text) { return {{text.begin(), text.end()}}; }
inline Data repeated(const Data& item, int count) {
    Data data;
    while (count-- > 0) data += item;
    return data;
}
inline Data zeros(int count) { return repeated(u8({0}), count); }
inline int count_of(const auto& items) { return static_cast<int>(items.size()); }

// A font as its tables, which a test may add to or change.
struct Tables : std::map<std::string, Data> {
    // `start` is where in its file the font will lie. Every checksum is wrong.
    [[nodiscard]] Data file(int start = 0) const {
        Data directory = (contains("glyf") ? u32({0x10000}) : ascii("OTTO")) + u16({count_of(*this), 0, 0, 0});
        Data body;
        for (const auto& [name, table] : *this) {
            directory += ascii(name) + u32({0, start + 12 + 16 * count_of(*this) + body.length(), table.length()});
            body += table + zeros(-table.length() & 3);
        }
        return directory + body;
    }
};

inline Data collection(const std::vector<Tables>& fonts) {
    Data header = ascii("ttcf") + u32({0x10000, count_of(fonts)});
    Data body;
    for (const Tables& font : fonts) {
        const int start = 12 + 4 * count_of(fonts) + body.length();
        header += u32({start});
        body += font.file(start);
    }
    return header + body;
}

struct Encoding {
    int platform;
    int encoding;
    Data subtable;
};

inline Data cmap(const std::vector<Encoding>& encodings) {
    Data header = u16({0, count_of(encodings)});
    Data body;
    for (const Encoding& entry : encodings) {
        header += u16({entry.platform, entry.encoding}) + u32({4 + 8 * count_of(encodings) + body.length()});
        body += entry.subtable;
    }
    return header + body;
}

// A subtable of format 6 that gives `count` codes consecutive glyphs.
inline Data code_range(int first_code, int first_glyph, int count, int language = 0) {
    Data subtable = u16({6, 10 + 2 * count, language, first_code, count});
    for (int index = 0; index < count; ++index) subtable += u16({first_glyph + index});
    return subtable;
}

struct Name {
    int id;
    std::u16string text;
    int language = 0x409;
    int platform = 3;  // with 1, each unit of the text is a Mac Roman byte
};

inline Data name_table(const std::vector<Name>& names) {
    Data header = u16({0, count_of(names), 6 + 12 * count_of(names)});
    Data strings;
    for (const Name& name : names) {
        Data text;
        for (const char16_t unit : name.text) text += big_endian(name.platform == 1 ? 1 : 2, {unit});
        header +=
            u16({name.platform, name.platform == 3 ? 1 : 0, name.language, name.id, text.length(), strings.length()});
        strings += text;
    }
    return header + strings;
}

// All but outlines. Glyph n is 500 + 10 n units wide, with a side bearing of 0, and from glyph 1 on they are A, B, C...
// The ascent is 800, the descent -200 and the gap 90.
inline Tables common_tables(int glyph_count, int units_per_em) {
    Tables tables;
    tables["head"] = u32({0x10000, 0, 0, 0x5F0F3CF5}) + u16({0, units_per_em}) + zeros(30) + u16({1, 0});
    tables["maxp"] = u16({1, 0, glyph_count}) + repeated(u16({8}), 13);
    tables["hhea"] = u16({1, 0, 800, -200, 90}) + zeros(24) + u16({glyph_count});
    for (int glyph = 0; glyph < glyph_count; ++glyph) tables["hmtx"] += u16({500 + 10 * glyph, 0});
    tables["cmap"] = cmap({{3, 1, code_range('A', 1, glyph_count < 27 ? glyph_count - 1 : 26)}});
    return tables;
}

struct FontPoint {
    int x;
    int y;
    bool on_curve = true;
};
using FontContour = std::vector<FontPoint>;

inline Data simple_glyph(const std::vector<FontContour>& contours) {
    Data glyph = u16({count_of(contours), 0, 0, 0, 0});
    Data flags;
    Data xs;
    Data ys;
    FontPoint previous{0, 0};
    for (const FontContour& contour : contours) {
        for (const FontPoint& point : contour) {
            flags += u8({point.on_curve ? 1 : 0});
            xs += u16({point.x - previous.x});
            ys += u16({point.y - previous.y});
            previous = point;
        }
        glyph += u16({flags.length() - 1});
    }
    return glyph + u16({0}) + flags + xs + ys;
}

inline Data square_glyph(int side) { return simple_glyph({{{0, 0}, {0, side}, {side, side}, {side, 0}}}); }

struct GlyphPart {
    int glyph;
    int x = 0;
    int y = 0;
    int flags = 0x2;  // as the specification has them; this one says that x and y are an offset
    Data matrix{};
};

inline Data composite_glyph(const std::vector<GlyphPart>& parts) {
    Data glyph = u16({-1, 0, 0, 0, 0});
    for (const GlyphPart& part : parts) {
        const bool wide = part.x < -128 || part.x > 127 || part.y < -128 || part.y > 127;
        glyph += u16({part.flags | (wide ? 0x1 : 0) | (&part != &parts.back() ? 0x20 : 0), part.glyph});
        glyph += big_endian(wide ? 2 : 1, {part.x, part.y}) + part.matrix;
    }
    return glyph;
}

inline Tables truetype_font(const std::vector<Data>& glyphs, int units_per_em = 1024) {
    Tables tables = common_tables(count_of(glyphs), units_per_em);
    tables["loca"] = u32({0});
    for (const Data& glyph : glyphs) tables["loca"] += u32({(tables["glyf"] += glyph).length()});
    return tables;
}

// Whole numbers in a charstring, and then an operator. Operators of two bytes are 0xC00 and up.
inline Data step(std::initializer_list<int> operands, int operation) {
    Data data;
    for (const int operand : operands) data += u8({28}) + u16({operand});
    return data + big_endian(operation >= 0xC00 ? 2 : 1, {operation});
}

inline Data cff_index(const std::vector<Data>& items, int count_width = 2) {
    Data header = big_endian(count_width, {count_of(items)});
    if (items.empty()) return header;
    header += u8({3}) + u24({1});
    Data body;
    for (const Data& item : items) header += u24({1 + (body += item).length()});
    return header + body;
}

// A DICT entry whose operands are written as text, such as "0.001 0 0 1E-3 0 0".
inline Data dict_reals(const std::string& numbers, int key) {
    Data data;
    std::vector<int> halves;
    for (const char letter : numbers + " ") {
        const bool ends_exponent_mark = letter == '-' && !halves.empty();
        if (ends_exponent_mark) halves.pop_back();
        halves.push_back(ends_exponent_mark ? 12 : static_cast<int>(std::string("0123456789.E__- ").find(letter)));
        if (letter != ' ') continue;
        halves.push_back(15);
        data += u8({30});
        for (std::size_t at = 0; at + 1 < halves.size(); at += 2) data += u8({halves[at] << 4 | halves[at + 1]});
        halves.clear();
    }
    return data + u16({key});
}

struct CffParts {
    std::vector<Data> charstrings{};
    std::vector<Data> global_subroutines{};
    std::vector<Data> local_subroutines{};  // in a CID font, those of the first font dictionary; the others have none
    Data top_entries{};
    std::vector<Data> font_dicts{};  // further entries for each; if there are any, the font is CID-keyed
    Data font_dict_select{};
    Data charset{};
    Data variation_store{};  // makes it CFF2
    int units_per_em = 1000;
};

inline Tables cff_font(const CffParts& parts) {
    const bool cff2 = !parts.variation_store.empty();
    const int count_width = cff2 ? 4 : 2;
    const auto entry = [](int offset, int key) { return u8({29}) + u32({offset}) + step({}, key); };
    Data head;
    Data body;
    for (int pass = 0; pass < 2; ++pass) {  // the first finds the length of the head
        body.clear();
        const auto place = [&](const Data& data) { return head.length() + (body += data).length() - data.length(); };
        const Data private_dict = parts.local_subroutines.empty() ? step({0}, 10) : step({4}, 19);
        const int private_at = place(private_dict + cff_index(parts.local_subroutines, count_width));
        const Data with_subroutines = u8({139 + private_dict.length()}) + entry(private_at, 18);
        const Data without_subroutines = u8({143}) + entry(place(step({0}, 10)), 18);

        Data top = parts.font_dicts.empty() ? with_subroutines : cff2 ? Data{} : step({1, 2, 0}, 0xC1E);
        top += parts.top_entries + entry(place(cff_index(parts.charstrings, count_width)), 17);
        std::vector<Data> font_dicts = parts.font_dicts;
        for (Data& dict : font_dicts) dict += &dict == font_dicts.data() ? with_subroutines : without_subroutines;
        if (!font_dicts.empty()) top += entry(place(cff_index(font_dicts, count_width)), 0xC24);
        if (!parts.font_dict_select.empty()) top += entry(place(parts.font_dict_select), 0xC25);
        if (!parts.charset.empty()) top += entry(place(parts.charset), 15);
        if (cff2) top += entry(place(u16({parts.variation_store.length()}) + parts.variation_store), 24);
        head = cff2 ? u8({2, 0, 5}) + u16({top.length()}) + top
                    : u8({1, 0, 4, 4}) + cff_index({ascii("Test")}) + cff_index({top}) + cff_index({});
        head += cff_index(parts.global_subroutines, count_width);
    }
    Tables tables = common_tables(count_of(parts.charstrings), parts.units_per_em);
    tables[cff2 ? "CFF2" : "CFF "] = head + body;
    return tables;
}

struct AxisRange {
    std::string tag;
    int minimum;
    int usual;
    int maximum;
};

// Axis n has the name id 256 + n, and instance n has 300 + n.
inline Data fvar(const std::vector<AxisRange>& axes, const std::vector<std::vector<int>>& instances = {}) {
    Data table = u16({1, 0, 16, 2, count_of(axes), 20, count_of(instances), 4 + 4 * count_of(axes)});
    int id = 256;
    for (const AxisRange& axis : axes)
        table += ascii(axis.tag) + u16({axis.minimum, 0, axis.usual, 0, axis.maximum, 0, 0, id++});
    id = 300;
    for (const std::vector<int>& values : instances) {
        table += u16({id++, 0});
        for (const int value : values) table += u16({value, 0});
    }
    return table;
}

// An ItemVariationStore for one axis, with one subtable. Each row has `columns` equal deltas for the axis's maximum.
inline Data variation_store(const std::vector<int>& rows, int columns = 1) {
    Data store = u16({1}) + u32({12}) + u16({1}) + u32({22}) + u16({1, 1, 0, 0x4000, 0x4000});
    store += u16({count_of(rows), columns, columns}) + zeros(2 * columns);
    for (const int delta : rows) store += repeated(u16({delta}), columns);
    return store;
}

}  // namespace support::build
