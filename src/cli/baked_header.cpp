#include "baked_header.hpp"

#include <glyphmesh/glyphmesh.hpp>
#include <string_view>
#include <utility>

#include "baked_pen.hpp"
#include "platform.hpp"

namespace cli {

namespace gm = glyphmesh;

namespace {

static_assert(steps_per_em == 8192, "baked_pen_source states it too");

std::u32string decoded(std::string_view text) {
    std::u32string characters;
    for (std::size_t offset = 0; offset < text.size(); offset = gm::Text(text).decode(offset).end) {
        characters += gm::Text(text).decode(offset).character;
    }
    return characters;
}

bool is_ascii_letter(char32_t c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_ascii_digit(char32_t c) { return c >= '0' && c <= '9'; }

// What every identifier of the file starts with, such as "digits_". A word always follows it, so none is a keyword.
// None starts with an underscore or has two in a row, which the languages reserve, or is one of the library's.
std::string prefix_for(const std::string& file_name) {
    std::string prefix;
    const auto end_word = [&prefix] {
        if (!prefix.empty() && !prefix.ends_with('_')) prefix += '_';
    };
    for (const char32_t character : decoded(from_path(to_path(file_name).stem()))) {
        if (is_ascii_letter(character) || is_ascii_digit(character)) {
            prefix += static_cast<char>(character);
            continue;
        }
        end_word();
        if (character >= 0x80) prefix += 'u' + job::hexadecimal(character, 4) + '_';
    }
    end_word();
    const bool can_lead = !prefix.empty() && is_ascii_letter(prefix.front()) && !prefix.starts_with("glyphmesh");
    return can_lead ? prefix : "baked_" + prefix;
}

// Printable ASCII, but for what could end a comment, splice a line or form a trigraph.
bool is_safe_in_comment(char32_t c) { return c >= ' ' && c <= '~' && c != '*' && c != '/' && c != '\\' && c != '?'; }

std::string for_comment(const std::u32string& text) {
    std::string out;
    for (const char32_t character : text) {
        out += is_safe_in_comment(character) ? std::string(1, static_cast<char>(character))
                                             : "<U+" + job::hexadecimal(character, 4) + '>';
    }
    return out;
}

// 32-bit FNV-1a.
std::uint32_t digest_of(std::string_view text) {
    std::uint32_t digest = 0x811C'9DC5;
    for (const char byte : text) digest = (digest ^ static_cast<unsigned char>(byte)) * 0x0100'0193U;
    return digest;
}

// A constant array with rows of numbers, of which each glyph has a stretch.
class Table {
public:
    // `row_shape` is "[3]" for rows that are arrays, and empty for structs.
    Table(std::string type, std::string name, std::string row_shape)
        : type_(std::move(type)), name_(std::move(name)), row_shape_(std::move(row_shape)) {}

    // Returns the C for a pointer to the first of them.
    template <class Row>
    std::string add(const std::vector<Row>& rows) {
        if (rows.empty()) return "NULL";
        std::string pointer = name_ + " + " + std::to_string(row_count_);
        row_count_ += rows.size();
        std::string line = indent;
        for (const Row& row : rows) {
            const std::string item = " {" + numbers_of(row) + "},";
            if (line.size() + item.size() > line_width) lines_ += std::exchange(line, indent) + '\n';
            line += item;
        }
        lines_ += line + '\n';
        return pointer;
    }

    // Nothing without rows, since C has no empty array.
    [[nodiscard]] std::string definition() const {
        if (row_count_ == 0) return {};
        return "static const " + type_ + ' ' + name_ + "[]" + row_shape_ + " = {\n" + lines_ + "};\n\n";
    }

private:
    static constexpr std::size_t line_width = 120;
    static constexpr const char* indent = "   ";

    template <class Number>
    static std::string numbers_of(const std::array<Number, 3>& row) {
        return std::to_string(row[0]) + ',' + std::to_string(row[1]) + ',' + std::to_string(row[2]);
    }
    static std::string numbers_of(const BakedKerning& pair) {
        return std::to_string(pair.right) + ',' + std::to_string(pair.amount);
    }

    std::string type_;
    std::string name_;
    std::string row_shape_;
    std::string lines_;
    std::size_t row_count_ = 0;
};

std::string braced(std::initializer_list<std::string> items) {
    std::string list;
    for (const std::string& item : items) list += (list.empty() ? "" : ", ") + item;
    return '{' + list + '}';
}

std::string glyph_tables_of(const BakedFont& font, const std::string& prefix) {
    Table positions("int16_t", prefix + "positions", "[3]");
    Table normals("int8_t", prefix + "normals", "[3]");
    Table triangles("uint16_t", prefix + "triangles", "[3]");
    Table pairs("glyphmesh_baked_pair", prefix + "pairs", "");
    std::vector<std::string> mesh_pointers;
    for (const BakedMesh& mesh : font.meshes) {
        mesh_pointers.push_back(positions.add(mesh.positions) + ", " + normals.add(mesh.normals) + ", " +
                                triangles.add(mesh.triangles));
    }
    std::string glyphs = "static const glyphmesh_baked_glyph " + prefix + "glyphs[] = {\n";
    for (const BakedGlyph& glyph : font.glyphs) {
        const BakedMesh& mesh = font.meshes[glyph.mesh];
        const bool is_stand_in = &glyph == &font.glyphs.back();
        const std::string row =
            braced({is_stand_in ? "0" : "0x" + job::hexadecimal(glyph.character, 4), std::to_string(glyph.advance),
                    std::to_string(glyph.kerning.size()), std::to_string(mesh.positions.size()),
                    std::to_string(mesh.triangles.size()), pairs.add(glyph.kerning), mesh_pointers[glyph.mesh]});
        glyphs += "    " + row + ", /* " + (is_stand_in ? "the stand-in" : for_comment({glyph.character})) + " */\n";
    }
    return positions.definition() + normals.definition() + triangles.definition() + pairs.definition() + glyphs +
           "};\n\n";
}

std::string font_definition_of(const BakedFont& font, const std::string& prefix) {
    std::string step = decimal(font.em_size / steps_per_em);
    if (step.find('.') == std::string::npos) step += ".0";
    return "static const glyphmesh_baked_font " + prefix + "font = " +
           braced({prefix + "glyphs", std::to_string(font.glyphs.size() - 1), std::to_string(font.line_height),
                   std::to_string(font.letter_spacing), step + 'f'}) +
           ";\n\n";
}

std::string introduction_of(const BakedFont& font, const std::string& prefix) {
    std::string comment = "/* Baked by glyphmesh from these fonts, whose licences apply to the glyphs:\n";
    for (const std::string& name : font.font_names) comment += " *     " + for_comment(decoded(name)) + '\n';
    return comment + " *\n * glyphmesh_baked_pen pen = glyphmesh_baked_start(&" + prefix +
           "font, text);\n * while (glyphmesh_baked_next(&pen)) draw(pen.glyph, pen.x, pen.y);\n */\n";
}

}  // namespace

std::string header_of(const BakedFont& font, const std::string& file_name) {
    const std::string prefix = prefix_for(file_name);
    const std::string data = glyph_tables_of(font, prefix) + font_definition_of(font, prefix);
    // With the digest, two different headers of one name clash at compile time. Without it, one would hide the other.
    const std::string guard = "GLYPHMESH_BAKED_" + prefix + job::hexadecimal(digest_of(data), 8);
    return introduction_of(font, prefix) + "/* clang-format off */\n#ifndef " + guard + "\n#define " + guard + "\n\n" +
           std::string(baked_pen_source) + '\n' + data + "#endif\n";
}

std::string describe_header(const BakedFont& font, const std::string& file_name) {
    // Of the structs in baked_pen_source, where a pointer takes four bytes.
    constexpr std::size_t font_bytes = 16;
    constexpr std::size_t glyph_bytes = 32;
    std::size_t bytes = font_bytes + glyph_bytes * font.glyphs.size();
    std::size_t triangles = 0;
    std::size_t pairs = 0;
    for (const BakedMesh& mesh : font.meshes) {
        triangles += mesh.triangles.size();
        bytes += mesh.positions.size() * (sizeof(BakedMesh::Position) + sizeof(BakedMesh::Normal));
    }
    for (const BakedGlyph& glyph : font.glyphs) pairs += glyph.kerning.size();
    bytes += triangles * sizeof(BakedMesh::Triangle) + pairs * sizeof(BakedKerning);
    return prefix_for(file_name) + "font, " + counted(font.glyphs.size() - 1, "character") + ", " +
           counted(triangles, "triangle") + ", " + counted(pairs, "kerning pair") + ", " + counted(bytes, "byte") +
           " of flash";
}

}  // namespace cli
