// From a colour glyph to its tiles. All its clips go into one arrangement; the paints are then mixed once for each
// area, and areas that come out alike form a tile.
#pragma once

#include <cstdint>
#include <new>
#include <optional>
#include <utility>

#include "../../core/attributes.hpp"
#include "../../solid/trace.hpp"
#include "../option_checks.hpp"
#include "average.hpp"
#include "mixer.hpp"
#include "tiles.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// What a colour glyph is cut up by. With none of these, it has only its silhouette.
struct Cutting {
    bool by_colour = false;
    bool by_contrast = false;  // as by colour, but only the tiles that stand out from the main colour keep theirs
    bool by_rise = false;
    bool white_is_paper = false;  // it is left out, and what lies on it takes no step

    [[nodiscard]] bool is_none() const { return !by_colour && !by_contrast && !by_rise; }
};

inline void digest(Digest& sum, const Cutting& cutting) {
    const auto& [by_colour, by_contrast, by_rise, white_is_paper] = cutting;
    sum.add(by_colour, by_contrast, by_rise, white_is_paper);
}

inline Cutting cutting_of(const Options& options) {
    const bool has_pieces = options.colour_glyphs == ColourGlyphs::pieces;
    return {.by_colour = has_pieces && !options.unite_colours,
            .by_contrast = has_pieces && is_stencil(options),
            .by_rise = options.relief > 0};
}

// For each step. A fill stands one level above the highest of another colour that it lies on, and the levels that can
// be seen share the relief evenly.
inline Result<Slice<std::uint16_t>> find_rises(Slice<const PaintStep> steps, Slice<Keyed> stacked,
                                               Slice<const Coat> coats, bool white_is_paper, Arena& arena) {
    Array<std::uint32_t> levels(arena);
    Array<bool> is_seen(arena);       // for each level
    Slice<std::uint32_t> seen_below;  // likewise
    Slice<std::uint16_t> rises;
    if (!levels.assign(steps.size, 0) || !is_seen.assign(steps.size, false) ||
        !allocate(arena, steps.size, seen_below) || !allocate(arena, steps.size, rises) || !sort_keyed(stacked, arena))
        return out_of_memory;
    for (const auto& [key, lower] : stacked) {
        const auto upper = static_cast<std::uint32_t>(key);
        if (white_is_paper && Coat{steps[lower].tint}.is_white()) continue;
        const bool is_alike = Coat{steps[upper].tint}.colour() == Coat{steps[lower].tint}.colour();
        levels[upper] = greater(levels[upper], levels[lower] + (is_alike ? 0 : 1));
    }
    for (const Coat& coat : coats)
        if (coat.is_seen()) is_seen[coat.fill == no_index ? 0 : levels[coat.fill]] = true;
    std::uint32_t seen = 0;
    for (std::uint32_t level = 0; level < steps.size; ++level) {
        seen_below[level] = seen;
        if (is_seen[level]) ++seen;
    }
    for (std::uint32_t step = 0; step < steps.size; ++step)
        rises[step] =
            static_cast<std::uint16_t>(seen > 1 ? seen_below[levels[step]] * Finish::full_rise / (seen - 1) : 0);
    return rises;
}

// For each area; none where nothing is seen. The arrangement has a shape for each step.
inline Result<Slice<std::optional<Finish>>> find_finishes(Slice<const PaintStep> steps, Budget& budget,
                                                          const Arrangement& arrangement, Cutting cutting,
                                                          Arena& arena) {
    Slice<std::optional<Finish>> finishes;
    if (!allocate(arena, arrangement.area_count(), finishes)) return out_of_memory;
    const Arena::Scope scope(arena);
    Slice<Coat> coats;
    if (!allocate(arena, finishes.size, coats)) return out_of_memory;
    PaintMixer mixer(steps, budget, cutting.by_rise, arena);
    GLYPHMESH_TRY(mixer.begin());
    for (std::uint32_t area = 0; area < coats.size; ++area) {
        GLYPHMESH_LET(coat, mixer.mix(arrangement.covers_of(area)));
        coats[area] = cutting.white_is_paper && coat.is_white() ? Coat{} : coat;
    }
    if (coats[0].is_seen()) return unbounded_paint;
    GLYPHMESH_LET(rises, cutting.by_rise ? find_rises(steps, mixer.stacked(), coats, cutting.white_is_paper, arena)
                                         : Slice<std::uint16_t>{});
    for (std::uint32_t area = 0; area < coats.size; ++area) {
        const Coat& coat = coats[area];
        const Finish finish{.colour = cutting.by_colour || cutting.by_contrast ? coat.colour() : std::nullopt,
                            .rise = cutting.by_rise && coat.fill != no_index ? rises[coat.fill] : std::uint16_t{0}};
        new (&finishes[area]) std::optional<Finish>(coat.is_seen() ? std::optional(finish) : std::nullopt);
    }
    return finishes;
}

// For each step, about the glyph's pen; none for a step that is no clip.
inline Result<Slice<Loops>> flatten_clips(Painting& painting, const PlacedGlyph& glyph, const Tracing& tracing,
                                          Arena& arena) {
    Slice<Loops> shapes;
    if (!allocate(arena, painting.steps().size, shapes)) return out_of_memory;
    std::uint32_t point_count = 0;
    for (std::uint32_t step = 0; step < shapes.size; ++step) {
        shapes[step] = {};
        if (!painting.steps()[step].is_clip()) continue;
        const auto flatten_clip = [&]() -> Result<Loops> {
            Array<GridStep> outline(arena);
            GLYPHMESH_TRY(painting.read_clip(painting.steps()[step], arena, outline));
            GLYPHMESH_TRY(distort(outline.slice(), glyph.scale, tracing));
            orient(outline.slice(), glyph, tracing);
            return flatten(outline.slice(), tracing.quality, arena);
        };
        GLYPHMESH_LET(loops, without_scratch(arena, flatten_clip));
        if ((point_count += loops.points.size) > limits::loop_points) return too_many_loop_points;
        shapes[step] = loops;
    }
    return shapes;
}

inline Result<Loops> silhouette_of(const Arrangement& arrangement, Slice<const std::optional<Finish>> finishes,
                                   Arena& arena) {
    return without_scratch(arena, [&]() -> Result<Loops> {
        Slice<std::uint32_t> set_of;
        if (!allocate(arena, finishes.size, set_of)) return out_of_memory;
        for (std::uint32_t area = 0; area < finishes.size; ++area) set_of[area] = finishes[area] ? 0 : no_index;
        Loops silhouette;
        GLYPHMESH_TRY(arrangement.outline(set_of, {&silhouette, 1}));
        return tidied(silhouette, arena);
    });
}

// From 0 to 255. The text's own colour counts as black.
inline int lightness_of(const Finish& finish) {
    const auto [red, green, blue] = finish.colour.value_or(Colour{});
    return (77 * red + 150 * green + 29 * blue) / 256;
}

// The main colour is that of the lightness which covers most.
inline Result<> keep_contrasting_colours(Slice<Tile> tiles, Arena& arena) {
    constexpr int least_contrast = 56;
    Array<std::int64_t> areas(arena);  // for each lightness
    if (!areas.assign(256, 0)) return out_of_memory;
    const auto area_of = [&](int lightness) -> std::int64_t& { return areas[static_cast<std::size_t>(lightness)]; };
    int main_lightness = 0;
    for (const auto& [finish, loops] : tiles) {
        const int lightness = lightness_of(finish);
        for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop)
            area_of(lightness) += doubled_area(loops.points_of(loop));
        if (area_of(lightness) > area_of(main_lightness)) main_lightness = lightness;
    }
    for (auto& [finish, loops] : tiles) {
        const bool contrasts = magnitude(lightness_of(finish) - main_lightness) >= least_contrast;
        finish.colour = contrasts ? std::optional(Colour{}) : std::nullopt;
    }
    return {};
}

// In scratch.
inline Result<> make_mosaic(const PlacedGlyph& glyph, const Tracing& tracing, Cutting cutting, Arena& arena,
                            Mosaic& mosaic) {
    Painting painting(*glyph.font, arena);
    GLYPHMESH_TRY(painting.read(glyph.id));
    GLYPHMESH_TRY(settle_gradients(painting, arena));
    GLYPHMESH_LET(shapes, flatten_clips(painting, glyph, tracing, arena));
    Arrangement arrangement(arena);
    GLYPHMESH_TRY(arrangement.build(shapes));
    GLYPHMESH_LET(finishes, find_finishes(painting.steps(), painting.budget(), arrangement, cutting, arena));
    GLYPHMESH_LET(silhouette, silhouette_of(arrangement, finishes, arena));
    GLYPHMESH_LET(tiles, cutting.is_none() ? Slice<Tile>{} : cut_tiles(arrangement, finishes, arena));
    if (cutting.by_contrast) GLYPHMESH_TRY(keep_contrasting_colours(tiles, arena));
    mosaic = {tiles, silhouette};
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
