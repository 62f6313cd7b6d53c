// The fonts and glyphs that the meshing benchmarks share.
#pragma once

#include <benchmark/benchmark.h>

#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/font_file.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <utility>
#include <vector>

#include "support/fonts.hpp"

namespace bench {

namespace gm = glyphmesh;

// Ends the program on an error, since the time that it takes to fail means nothing.
inline void check(const auto& result) {
    if (result) return;
    std::fprintf(stderr, "benchmark failed: %s\n", result.error().message());
    std::exit(EXIT_FAILURE);
}

template <class T>
T checked(gm::Result<T> result) {
    check(result);
    return std::move(*result);
}

inline constexpr gm::Options plain{};
inline constexpr gm::Options bevelled{.bevel = {.size = 0.02F, .segments = 3}};
inline constexpr gm::Options grown{.grow = 0.02F};

// Takes each glyph into the same memory, as a sink that uploads or writes it would.
struct Stream : gm::Mesh {
    void begin_glyph(const gm::GlyphInfo& /*glyph*/) {
        benchmark::DoNotOptimize(vertices.data());
        clear();
    }
};

// From Debian's fonts-noto-cjk.
inline std::span<const std::byte> cjk_collection() {
    static const std::vector<std::byte> bytes =
        checked(gm::read_font_file("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"));
    return bytes;
}

struct Sample {
    Sample(std::span<const std::byte> file, char32_t first, char32_t last)
        : bytes(file), font(checked(gm::Font::open(file))) {
        for (char32_t character = first; character <= last; ++character) glyphs.push_back(font.glyph_of(character));
    }

    std::span<const std::byte> bytes;
    gm::Font font;
    std::vector<gm::GlyphId> glyphs;
};

enum class Typeface : std::uint8_t { glyf, cff, inter, cjk };

inline const Sample& sample_of(Typeface typeface) {
    static const Sample samples[] = {{support::font_bytes("OpenSans-Regular.ttf"), U'!', U'~'},
                                     {support::font_bytes("texgyrepagella-regular.otf"), U'!', U'~'},
                                     {support::font_bytes("Inter.var.ttf"), U'!', U'~'},
                                     {cjk_collection(), 0x4E00, 0x4E00 + 499}};
    return samples[static_cast<std::size_t>(typeface)];
}

}  // namespace bench

#define BENCHMARK_EACH_TYPEFACE(function)                       \
    BENCHMARK_CAPTURE(function, glyf, bench::Typeface::glyf);   \
    BENCHMARK_CAPTURE(function, cff, bench::Typeface::cff);     \
    BENCHMARK_CAPTURE(function, inter, bench::Typeface::inter); \
    BENCHMARK_CAPTURE(function, cjk, bench::Typeface::cjk)
