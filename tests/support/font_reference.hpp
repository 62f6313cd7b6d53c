// Reads a font with the library and with FreeType, in a form that can be compared.
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H

#include <glyphmesh/font/glyph_outline.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "font_builder.hpp"

namespace support {

// An outline in font units.
using UnitPath = std::vector<glyphmesh::PathStep>;

inline glyphmesh::Result<UnitPath> unit_path(const glyphmesh::Font& font, std::uint32_t glyph) {
    namespace detail = glyphmesh::detail;
    detail::Arena arena(detail::heap_allocator());
    detail::Array<detail::GridStep> steps(arena);
    GLYPHMESH_TRY(detail::read_outline(font, glyphmesh::GlyphId{glyph}, arena, steps));
    const float scale = static_cast<float>(detail::face_of(font).units_per_em) / detail::grid_per_em;
    const auto units = [&](detail::Point at) {
        return glyphmesh::Vec2{static_cast<float>(at.x) * scale, static_cast<float>(at.y) * scale};
    };
    UnitPath path;
    for (const detail::GridStep& step : steps)
        path.push_back({step.verb, units(step.to), units(step.control1), units(step.control2)});
    return path;
}

inline float point_distance(glyphmesh::Vec2 a, glyphmesh::Vec2 b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

// Without what readers are free to leave out: lines of no length, closing lines and contours of one point.
inline UnitPath essential_steps(const UnitPath& path, float shortest_line) {
    using glyphmesh::Verb;
    UnitPath kept;
    glyphmesh::Vec2 start;
    const auto close = [&] {
        if (!kept.empty() && kept.back().verb == Verb::line && point_distance(kept.back().to, start) <= shortest_line)
            kept.pop_back();
        if (!kept.empty() && kept.back().verb == Verb::move) kept.pop_back();
    };
    for (const glyphmesh::PathStep& step : path) {
        if (step.verb == Verb::move) {
            close();
            start = step.to;
        }
        if (step.verb != Verb::line || point_distance(step.to, kept.back().to) > shortest_line) kept.push_back(step);
    }
    close();
    return kept;
}

// How far the furthest point is from its counterpart; huge if the steps do not correspond.
inline float path_distance(const UnitPath& one, const UnitPath& other, float shortest_line = 0) {
    constexpr float huge = std::numeric_limits<float>::max();
    const UnitPath a = essential_steps(one, shortest_line);
    const UnitPath b = essential_steps(other, shortest_line);
    if (a.size() != b.size()) return huge;
    float furthest = 0;
    for (std::size_t index = 0; index < a.size(); ++index) {
        if (a[index].verb != b[index].verb) return huge;
        furthest = std::max({furthest, point_distance(a[index].to, b[index].to),
                             point_distance(a[index].control1, b[index].control1),
                             point_distance(a[index].control2, b[index].control2)});
    }
    return furthest;
}

class FreeTypeFont {
public:
    explicit FreeTypeFont(std::span<const std::byte> bytes) {
        FT_Init_FreeType(&library_);
        const auto* data = reinterpret_cast<const FT_Byte*>(bytes.data());
        if (FT_New_Memory_Face(library_, data, static_cast<FT_Long>(bytes.size()), 0, &face_) != 0) {
            FT_Done_FreeType(library_);
            throw std::runtime_error("FreeType refuses the font");
        }
        FT_Set_Pixel_Sizes(face_, 0, face_->units_per_EM);  // 64 steps to a font unit
    }
    FreeTypeFont(const FreeTypeFont&) = delete;
    FreeTypeFont& operator=(const FreeTypeFont&) = delete;
    ~FreeTypeFont() { FT_Done_FreeType(library_); }

    [[nodiscard]] FT_Face face() const { return face_; }

    void set_axes(const std::vector<float>& values) {
        std::vector<FT_Fixed> fixed(values.size());
        std::transform(values.begin(), values.end(), fixed.begin(),
                       [](float value) { return std::lround(value * 65536); });
        if (FT_Set_Var_Design_Coordinates(face_, static_cast<FT_UInt>(fixed.size()), fixed.data()) != 0) {
            throw std::runtime_error("FreeType refuses the axis values");
        }
    }

    UnitPath path(std::uint32_t glyph) {
        load(glyph);
        using At = const FT_Vector*;
        const FT_Outline_Funcs walk{
            [](At to, void* path) { return add(path, glyphmesh::move_to(units(to))); },
            [](At to, void* path) { return add(path, glyphmesh::line_to(units(to))); },
            [](At a, At to, void* path) { return add(path, glyphmesh::quadratic_to(units(a), units(to))); },
            [](At a, At b, At to, void* path) { return add(path, glyphmesh::cubic_to(units(a), units(b), units(to))); },
            0,
            0};
        UnitPath path;
        FT_Outline_Decompose(&face_->glyph->outline, &walk, &path);
        return path;
    }

    float advance(std::uint32_t glyph) {
        load(glyph);
        return units(&face_->glyph->advance).x;
    }

private:
    static glyphmesh::Vec2 units(const FT_Vector* at) {
        return {static_cast<float>(at->x) / 64, static_cast<float>(at->y) / 64};
    }
    static int add(void* path, const glyphmesh::PathStep& step) {
        static_cast<UnitPath*>(path)->push_back(step);
        return 0;
    }
    void load(std::uint32_t glyph) {
        if (FT_Load_Glyph(face_, glyph, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) == 0) return;
        throw std::runtime_error("FreeType refuses glyph " + std::to_string(glyph));
    }

    FT_Library library_ = nullptr;
    FT_Face face_ = nullptr;
};

// A font that a test has built, with its bytes.
class BuiltFont {
public:
    explicit BuiltFont(const build::Tables& tables) : bytes_(tables.file()) {
        const glyphmesh::Result<glyphmesh::Font> opened = glyphmesh::Font::open(bytes_);
        if (!opened) throw std::runtime_error(opened.error().message());
        font_ = *opened;
    }
    BuiltFont(const BuiltFont&) = delete;
    BuiltFont& operator=(const BuiltFont&) = delete;

    [[nodiscard]] std::span<const std::byte> bytes() const { return std::as_bytes(std::span(bytes_)); }
    const glyphmesh::Font& operator*() const { return font_; }
    const glyphmesh::Font* operator->() const { return &font_; }

    // In font units. The glyph must draw something.
    [[nodiscard]] float distance_from_freetype(std::uint32_t glyph) const {
        const glyphmesh::Result<UnitPath> path = unit_path(font_, glyph);
        if (!path || path->empty()) throw std::runtime_error(path ? "the glyph is blank" : path.error().message());
        return path_distance(*path, FreeTypeFont(bytes()).path(glyph));
    }

private:
    build::Data bytes_;
    glyphmesh::Font font_;
};

// Whether a call failed in this way, with a message that has these words.
template <class T>
bool fails_with(const glyphmesh::Result<T>& result, glyphmesh::ErrorCode code, const std::string& words = {}) {
    return !result && result.error().code() == code &&
           std::string(result.error().message()).find(words) != std::string::npos;
}

}  // namespace support
