// A texture of glyphs, baked by stb_truetype. It goes by glyph id and not by character, so ligatures are in it too.
#pragma once

#include <stb_truetype.h>

#include <glyphmesh/glyphmesh.hpp>
#include <map>

#include "window.hpp"

// Bakes the glyphs of a layout at one texel to the unit, side by side, into the bound texture.
inline std::map<glyphmesh::GlyphId, glyphmesh::AtlasGlyph> bake_atlas(const std::byte* font_bytes,
                                                                      const glyphmesh::Layout& layout) {
    constexpr int width = 2048;
    constexpr int height = 64;
    stbtt_fontinfo font;
    if (stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(font_bytes), 0) == 0) fail("stb refuses the font");
    const float em = layout.metrics().em_size;
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, em);
    const auto share = [](int length, float whole) { return static_cast<float>(length) / whole; };

    std::map<glyphmesh::GlyphId, glyphmesh::AtlasGlyph> atlas;
    std::vector<unsigned char> texels(width * height);
    int x = 1;
    for (const glyphmesh::PlacedGlyph& glyph : layout.glyphs()) {
        if (atlas.contains(glyph.id)) continue;
        const auto id = static_cast<int>(glyph.id);
        int left = 0, top = 0, right = 0, bottom = 0;  // y runs down
        stbtt_GetGlyphBitmapBox(&font, id, scale, scale, &left, &top, &right, &bottom);
        const int across = right - left;
        const int down = bottom - top;
        if (x + across >= width || down + 1 >= height) fail("the atlas is full");
        stbtt_MakeGlyphBitmap(&font, texels.data() + width + x, across, down, width, scale, scale, id);
        atlas[glyph.id] = {
            .bounds = {{share(left, em), share(-bottom, em)}, {share(right, em), share(-top, em)}},
            .uv = {{share(x, width), share(1 + down, height)}, {share(x + across, width), share(1, height)}}};
        x += across + 1;
    }
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, width, height, 0, GL_RED, GL_UNSIGNED_BYTE, texels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return atlas;
}
