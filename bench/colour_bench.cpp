// Colour emoji, beside cutting their layers apart with Clipper.
#include <benchmark/benchmark.h>

#include <glyphmesh/model/colour/mosaic.hpp>
#include <polyclipping/clipper.hpp>

#include <vector>

#include "samples.hpp"

namespace bench::colour {
namespace {

using namespace gm::detail;

// bench/run installs it.
constexpr const char* font_file = GLYPHMESH_SOURCE_DIR
    "/build-bench/node_modules/@expo-google-fonts/noto-color-emoji/400Regular/NotoColorEmoji_400Regular.ttf";

// Every fortieth.
const std::vector<gm::PlacedGlyph>& emoji() {
    static const std::vector<std::byte> bytes = checked(gm::read_font_file(font_file));
    static const gm::Font font = checked(gm::Font::open(bytes));
    static const std::vector<gm::PlacedGlyph> glyphs = [] {
        std::vector<gm::PlacedGlyph> chosen;
        for (std::uint32_t id = 0, seen = 0; id < font.glyph_count(); ++id) {
            if (font.is_colour_glyph(gm::GlyphId{id}) && seen++ % 40 == 0)
                chosen.push_back({.font = &font, .id = gm::GlyphId{id}});
        }
        return chosen;
    }();
    return glyphs;
}

constexpr Tracing tracing{.quality = 32};

void emoji_solids(benchmark::State& state, const gm::Options& options, bool is_cached) {
    gm::Mesher mesher;
    Stream sink;
    const gm::PlacedText text{.glyphs = emoji()};
    check(mesher.text(text, options, sink));
    for ([[maybe_unused]] auto round : state) {
        if (!is_cached) mesher.clear_cache();
        check(mesher.text(text, options, sink));
    }
    state.counters["glyphs"] = static_cast<double>(emoji().size());
}

void emoji_tiles(benchmark::State& state) {
    Arena arena(heap_allocator());
    const std::vector<gm::PlacedGlyph>& glyphs = emoji();
    for ([[maybe_unused]] auto round : state) {
        for (const gm::PlacedGlyph& glyph : glyphs) {
            const Arena::Scope scope(arena);
            Mosaic mosaic;
            check(make_mosaic(glyph, tracing, {.by_colour = true}, arena, mosaic));
            benchmark::DoNotOptimize(mosaic);
        }
    }
    state.counters["glyphs"] = static_cast<double>(glyphs.size());
}

// From the top down.
std::vector<ClipperLib::Paths> layers_of(const gm::PlacedGlyph& glyph) {
    Arena arena(heap_allocator());
    Painting painting(*glyph.font, arena);
    check(painting.read(glyph.id));
    const Slice<Loops> shapes = checked(flatten_clips(painting, glyph, tracing, arena));
    std::vector<ClipperLib::Paths> layers;
    for (std::uint32_t step = shapes.size; step-- > 0;) {
        if (painting.steps()[step].kind != PaintStep::Kind::glyph) continue;
        ClipperLib::Paths& paths = layers.emplace_back(shapes[step].ends.size);
        for (std::uint32_t loop = 0; loop < paths.size(); ++loop)
            for (const Point p : shapes[step].points_of(loop)) paths[loop].emplace_back(p.x, p.y);
    }
    return layers;
}

void emoji_tiles_peer(benchmark::State& state) {
    std::vector<std::vector<ClipperLib::Paths>> glyphs;
    for (const gm::PlacedGlyph& glyph : emoji()) glyphs.push_back(layers_of(glyph));
    ClipperLib::Clipper clipper;
    ClipperLib::Paths seen;
    for ([[maybe_unused]] auto round : state) {
        for (const std::vector<ClipperLib::Paths>& layers : glyphs) {
            ClipperLib::Paths covered;
            for (const ClipperLib::Paths& layer : layers) {
                clipper.Clear();
                clipper.AddPaths(layer, ClipperLib::ptSubject, true);
                clipper.AddPaths(covered, ClipperLib::ptClip, true);
                clipper.Execute(ClipperLib::ctDifference, seen, ClipperLib::pftNonZero);
                clipper.Execute(ClipperLib::ctUnion, covered, ClipperLib::pftNonZero);
                benchmark::DoNotOptimize(seen.data());
            }
        }
    }
    state.counters["glyphs"] = static_cast<double>(glyphs.size());
}

BENCHMARK(emoji_tiles);
BENCHMARK(emoji_tiles_peer);
BENCHMARK_CAPTURE(emoji_solids, pieces, plain, false);
BENCHMARK_CAPTURE(emoji_solids, one_solid, gm::Options{.colour_glyphs = gm::ColourGlyphs::one_solid}, false);
BENCHMARK_CAPTURE(emoji_solids, bevelled, bevelled, false);
BENCHMARK_CAPTURE(emoji_solids, cached, plain, true);

}  // namespace
}  // namespace bench::colour
