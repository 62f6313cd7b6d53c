// Builds fonts that have layout tables and no outlines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace shaping_support {

class Table;

// Copies of one Field share their table in the font too.
struct Field {
    Field(int number) : text{static_cast<char>(number >> 8), static_cast<char>(number)} {}
    Field(const char* tag) : text(tag) {}
    Field(const Table& table);

    std::string text;
    std::shared_ptr<const Table> child;
};

// Written as a list: a number takes 16 bits, a string is a tag, and a nested table is a 16-bit offset to it.
class Table {
public:
    Table() = default;
    Table(std::initializer_list<Field> fields) : fields_(fields) {}

    Table& add(const Field& field) {
        fields_.push_back(field);
        return *this;
    }
    Table& add_all(const Table& other) {
        for (const Field& field : other.fields_) add(field);
        return *this;
    }
    Table& add_count(std::size_t count) { return add(static_cast<int>(count)); }
    // The number of fields, and then the fields.
    Table& add_counted(const Table& other) { return add_count(other.size()).add_all(other); }
    [[nodiscard]] std::size_t size() const { return fields_.size(); }
    [[nodiscard]] std::string bytes() const;

private:
    std::vector<Field> fields_;
};

inline Field::Field(const Table& table) : text(2, '\0'), child(std::make_shared<Table>(table)) {}

inline Field offset32(const Table& table) {
    Field field(table);
    field.text.resize(4);
    return field;
}

inline void write_number(std::string& bytes, std::size_t at, std::size_t width, std::size_t number) {
    if (width == 2 && number > 0xFFFF) throw std::runtime_error("an offset overflows");
    for (std::size_t i = width; i-- > 0; number >>= 8U) bytes[at + i] = static_cast<char>(number);
}

inline std::string Table::bytes() const {
    std::string bytes;
    for (const Field& field : fields_) bytes += field.text;
    std::map<const Table*, std::size_t> written;
    std::size_t at = 0;
    for (const Field& field : fields_) {
        if (field.child) {
            if (written.emplace(field.child.get(), bytes.size()).second) bytes += field.child->bytes();
            write_number(bytes, at, field.text.size(), written[field.child.get()]);
        }
        at += field.text.size();
    }
    return bytes;
}

inline Table repeated(std::size_t count, const Table& fields) {
    Table all;
    for (std::size_t i = 0; i < count; ++i) all.add_all(fields);
    return all;
}

// Braces around a lone table would only copy it.
inline Table one(const Table& table) { return Table().add(table); }
inline Table counted(const Table& fields) { return Table().add_counted(fields); }
inline Table coverage(const Table& glyphs) { return Table{1}.add_counted(glyphs); }
inline Table lookup(int type, const Table& subtables, int flags = 0) {
    return Table{type, flags}.add_counted(subtables).add(0);
}

// A GSUB or GPOS whose default script has each feature with its lookups. The first is required if `require_first`.
inline Table layout_table(const std::map<std::string, Table>& features, const Table& lookups,
                          bool require_first = false) {
    Table feature_list = Table().add_count(features.size());
    Table indices;
    for (const auto& [tag, feature_lookups] : features) {
        feature_list.add(tag.c_str()).add(Table{0}.add_counted(feature_lookups));
        indices.add_count(indices.size());
    }
    const Table system = Table{0, require_first ? 0 : 0xFFFF}.add_counted(indices);
    return {1, 0, Table{1, "DFLT", Table{system, 0}}, feature_list, counted(lookups)};
}

inline constexpr int built_glyph_count = 64;

// The glyphs from 1 on belong to `characters`, in order. Glyph n advances by 500 + 10 n of 1,000 units.
inline std::vector<std::byte> build_font(const std::u32string& characters, std::map<std::string, Table> tables) {
    std::map<char32_t, int> glyphs;
    for (const char32_t character : characters) glyphs.emplace(character, static_cast<int>(glyphs.size()) + 1);
    const auto count = static_cast<int>(glyphs.size());
    Table groups{12, 0, 0, 16 + 12 * count, 0, 0, 0, count};
    for (const auto& [character, glyph] : glyphs) {
        const auto code = static_cast<int>(character);
        groups.add_all({code >> 16, code, code >> 16, code, 0, glyph});
    }
    tables.emplace("cmap", Table{0, 1, 3, 10, offset32(groups)});
    tables["head"] = Table{1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1000}.add_all(repeated(17, {0}));
    tables["hhea"] = Table{1, 0, 800, -200}.add_all(repeated(13, {0})).add(built_glyph_count);
    tables["maxp"] = {0, 0x5000, built_glyph_count};
    tables["loca"] = repeated(built_glyph_count + 1, {0});
    tables["glyf"] = {0, 0};
    for (int glyph = 0; glyph < built_glyph_count; ++glyph) tables["hmtx"].add_all({500 + 10 * glyph, 0});

    std::string file = Table{1, 0, static_cast<int>(tables.size()), 0, 0, 0}.bytes();
    std::size_t record = file.size();
    file.resize(record + 16 * tables.size());
    for (const auto& [tag, table] : tables) {
        const std::string bytes = table.bytes();
        file.replace(record, 4, tag);
        write_number(file, record + 8, 4, file.size());
        write_number(file, record + 12, 4, bytes.size());
        file += bytes + std::string((0 - bytes.size()) % 4, '\0');
        record += 16;
    }
    const auto* start = reinterpret_cast<const std::byte*>(file.data());
    return {start, start + file.size()};
}

}  // namespace shaping_support
