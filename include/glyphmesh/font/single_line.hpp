// Tells an engraving font, whose contours are lines for a pen, from an ordinary one. Nothing in a font says which it
// is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>

#include "../core/attributes.hpp"
#include "cmap.hpp"
#include "visibility.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// The lines between a glyph's points that are at least that share of an EM long. None if it cannot be read.
inline std::uint32_t count_lines(const Face& face, std::uint32_t glyph, double least_length, Arena& arena) {
    const Arena::Scope scope(arena);
    const double em = has_glyf(face) ? static_cast<double>(face.units_per_em * fine_per_unit) : grid_per_em;
    std::uint32_t count = 0;
    Point last{0, 0};
    const auto go_to = [&](Point to, bool draws) {
        const double length =
            magnitude(static_cast<double>(to.x) - last.x) + magnitude(static_cast<double>(to.y) - last.y);
        if (draws && length >= least_length * em) ++count;
        last = to;
    };
    if (!has_glyf(face)) {
        Array<GridStep> steps(arena);
        const auto follow = [&](const GridStep& step) { go_to(step.to, step.verb != Verb::move); };
        return read_cff_outline(face, glyph, arena, steps, follow) ? count : 0;
    }
    GlyfReader reader(face, arena);
    if (!reader.read(glyph)) return 0;
    bool starts_contour = true;
    for (const GlyfPoint& point : reader.points())
        go_to(point.at, !std::exchange(starts_contour, point.ends_contour()));
    return count;
}

// The proof is in the characters that a pen draws with separate straight lines: they enclose nothing, and so would be
// invisible in an ordinary font. A third of them must be so. A triangle for L proves nothing, as fonts of symbols have
// those, and nor do the placeholders in a font of pictures.
inline bool is_single_line(const Face& face) {
    constexpr std::uint32_t least_lines = 2;
    alignas(Arena::alignment) std::byte scratch[extents_scratch_size];
    Arena arena{std::span(scratch)};
    std::uint32_t drawn = 0;
    std::uint32_t bare = 0;
    std::uint32_t lines = 0;
    for (const char character : std::string_view("HTXIi-+=/|")) {
        const std::uint32_t glyph = glyph_of(face, static_cast<char32_t>(character));
        if (glyph == 0 || glyph >= face.glyph_count) continue;
        const bool has_inside = outline_draws(face, glyph, arena);
        const std::uint32_t own_lines = has_inside ? 0 : count_lines(face, glyph, 1.0 / 8, arena);
        if (has_inside || own_lines > 0) ++drawn;
        if (own_lines > 0) ++bare;
        lines += own_lines;
    }
    if (lines < least_lines || 3 * bare < drawn) return false;
    for (const Tag pictures : {tag("CBDT"), tag("EBDT"), tag("sbix"), tag("bdat"), tag("SVG "), tag("COLR")})
        if (lists_table(face, pictures)) return false;
    return true;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
