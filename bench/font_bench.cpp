// Decoding every outline of a font, beside stb_truetype.
#include <benchmark/benchmark.h>

#include <glyphmesh/font/glyph_outline.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include <stb_truetype.h>

#include "support/fonts.hpp"

namespace bench::fonts {
namespace {

namespace gm = glyphmesh;
using FontBytes = std::vector<std::byte>;

stbtt_fontinfo open_with_stb(const FontBytes& bytes) {
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    stbtt_fontinfo info;
    stbtt_InitFont(&info, data, stbtt_GetFontOffsetForIndex(data, 0));
    return info;
}

void decode(const gm::Font& font, gm::GlyphId glyph, gm::detail::Arena& arena) {
    const gm::detail::Arena::Scope scope(arena);
    gm::detail::Array<gm::detail::GridStep> steps(arena);
    if (!gm::detail::read_outline(font, glyph, arena, steps)) std::abort();
    benchmark::DoNotOptimize(steps.data());
}

void decode(const stbtt_fontinfo& info, int glyph) {
    stbtt_vertex* vertices = nullptr;
    benchmark::DoNotOptimize(stbtt_GetGlyphShape(&info, glyph, &vertices));
    stbtt_FreeShape(&info, vertices);
}

void decode_every_glyph(benchmark::State& state, const gm::Font& font) {
    gm::detail::Arena arena(gm::detail::heap_allocator());
    for ([[maybe_unused]] auto round : state) {
        for (std::uint32_t glyph = 0; glyph < font.glyph_count(); ++glyph) decode(font, gm::GlyphId{glyph}, arena);
    }
    state.counters["glyphs"] = font.glyph_count();
}

void decode_glyphmesh(benchmark::State& state, const char* name) { decode_every_glyph(state, support::font(name)); }

void decode_stb(benchmark::State& state, const char* name) {
    const stbtt_fontinfo info = open_with_stb(support::font_bytes(name));
    for ([[maybe_unused]] auto round : state) {
        for (int glyph = 0; glyph < info.numGlyphs; ++glyph) decode(info, glyph);
    }
    state.counters["glyphs"] = info.numGlyphs;
}

// stb_truetype has no variations, so these two stand alone.
void decode_varied_glyphmesh(benchmark::State& state) {
    decode_every_glyph(state, *support::font("Inter.var.ttf").with_axis("wght", 700));
}

void set_axis_glyphmesh(benchmark::State& state) {
    const gm::Font font = support::font("Inter.var.ttf");
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(font.with_axis("wght", 700));
}

BENCHMARK_CAPTURE(decode_glyphmesh, glyf, "OpenSans-Regular.ttf");
BENCHMARK_CAPTURE(decode_stb, glyf, "OpenSans-Regular.ttf");
BENCHMARK_CAPTURE(decode_glyphmesh, glyf_arabic, "Amiri-Regular.ttf");
BENCHMARK_CAPTURE(decode_stb, glyf_arabic, "Amiri-Regular.ttf");
BENCHMARK_CAPTURE(decode_glyphmesh, cff, "texgyrepagella-regular.otf");
BENCHMARK_CAPTURE(decode_stb, cff, "texgyrepagella-regular.otf");
BENCHMARK_CAPTURE(decode_glyphmesh, cff_cid, "NotoSansCJK-Subset.otf");
BENCHMARK_CAPTURE(decode_stb, cff_cid, "NotoSansCJK-Subset.otf");
BENCHMARK(decode_varied_glyphmesh);
BENCHMARK(set_axis_glyphmesh);

}  // namespace
}  // namespace bench::fonts
