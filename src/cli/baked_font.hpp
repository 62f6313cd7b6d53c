// What a baked header holds: meshes and spacing in 16-bit numbers. docs/firmware.md describes it.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "messages.hpp"

namespace cli {

// Every baked length is a whole number of steps. 16 bits then reach 4 EM either way, which holds the widest dashes.
inline constexpr int steps_per_em = 8192;

// Rounds a length in steps. If 16 bits cannot hold it, it throws a Failure that starts with `subject`.
inline std::int16_t to_16_bits(double steps, const std::string& subject) {
    const double whole = std::round(steps);
    if (std::abs(whole) <= INT16_MAX) return static_cast<std::int16_t>(whole);
    throw Failure(subject + " reaches " + job::rounded(static_cast<float>(std::abs(steps) / steps_per_em)) +
                  " EM, and the 16 bits of a .h file hold less than 4");
}

struct BakedMesh {
    using Position = std::array<std::int16_t, 3>;
    using Normal = std::array<std::int8_t, 3>;  // 127 long
    using Triangle = std::array<std::uint16_t, 3>;

    std::vector<Position> positions{};
    std::vector<Normal> normals{};  // One for each position.
    std::vector<Triangle> triangles{};
};

struct BakedKerning {
    std::uint16_t right = 0;  // An index into BakedFont::glyphs.
    std::int16_t amount = 0;
};

struct BakedGlyph {
    char32_t character = 0;
    std::int16_t advance = 0;
    std::size_t mesh = 0;                 // An index into BakedFont::meshes. Characters may share one.
    std::vector<BakedKerning> kerning{};  // With the glyph that follows, sorted by that.
};

struct BakedFont {
    std::vector<BakedGlyph> glyphs{};  // Sorted by character, and then the stand-in for all other characters.
    std::vector<BakedMesh> meshes{};
    std::int16_t line_height = 0;
    std::int16_t letter_spacing = 0;
    float em_size = 0;                      // In output units.
    std::vector<std::string> font_names{};  // Of the fonts that gave a glyph.
};

}  // namespace cli
