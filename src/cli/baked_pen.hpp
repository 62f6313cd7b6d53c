// The C that every baked header starts with. Headers share it through its guard, so a change to it needs a new number
// in that guard: headers of the two kinds then fail to compile together, where they would else be misread.
#pragma once

#include <string_view>

namespace cli {

inline constexpr std::string_view baked_pen_source = R"(#include <stddef.h>
#include <stdint.h>

/* All baked headers share this part. Lengths are in steps, x to the right, y upward and z towards the reader. */
#ifndef GLYPHMESH_BAKED_1
#define GLYPHMESH_BAKED_1

#define GLYPHMESH_BAKED_STEPS_PER_EM 8192

typedef struct glyphmesh_baked_pair {
    uint16_t right; /* The index of the glyph that follows. */
    int16_t kerning;
} glyphmesh_baked_pair;

typedef struct glyphmesh_baked_glyph {
    uint32_t character;
    int16_t advance;
    uint16_t pair_count;
    uint16_t vertex_count;
    uint32_t triangle_count;
    const glyphmesh_baked_pair* pairs; /* Sorted. */
    const int16_t (*positions)[3];     /* From the glyph's origin on the baseline. */
    const int8_t (*normals)[3];        /* 127 long. */
    const uint16_t (*triangles)[3];    /* Indices into this glyph's positions and normals. */
} glyphmesh_baked_glyph;

typedef struct glyphmesh_baked_font {
    const glyphmesh_baked_glyph* glyphs; /* Sorted by character. One more follows, the stand-in for all others. */
    uint16_t glyph_count;
    int16_t line_height;
    int16_t letter_spacing;
    float step; /* The length of a step, in the units of the size that was baked. */
} glyphmesh_baked_font;

typedef struct glyphmesh_baked_pen {
    const glyphmesh_baked_font* font;
    const char* rest;
    const glyphmesh_baked_glyph* glyph; /* To be drawn with its origin at x, y. */
    int32_t x;
    int32_t y;
    size_t missing; /* How many times the stand-in has been given. */
} glyphmesh_baked_pen;

/* Takes a character off the front of UTF-8. What is malformed gives U+FFFD, and never takes the final NUL. */
static inline uint32_t glyphmesh_baked_read(const char** text) {
    uint32_t character = *(*text)++ & 0xFF;
    uint32_t least = character < 0xE0 ? 0x80 : character < 0xF0 ? 0x800 : 0x10000;
    int following = character < 0xE0 ? 1 : character < 0xF0 ? 2 : 3;
    if (character < 0x80) return character;
    if (character < 0xC2 || character > 0xF4) return 0xFFFD;
    for (character &= 0x3Fu >> following; following > 0; --following) {
        if ((**text & 0xC0) != 0x80) return 0xFFFD;
        character = character << 6 | (*(*text)++ & 0x3F);
    }
    return character < least ? 0xFFFD : character;
}

/* The character's glyph, or else the stand-in. */
static inline const glyphmesh_baked_glyph* glyphmesh_baked_find(const glyphmesh_baked_font* font, uint32_t character) {
    size_t low = 0, high = font->glyph_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (font->glyphs[middle].character == character) return font->glyphs + middle;
        if (font->glyphs[middle].character < character) low = middle + 1;
        else high = middle;
    }
    return font->glyphs + font->glyph_count;
}

/* What to add to the advance of `left` when `right` follows it. */
static inline int16_t glyphmesh_baked_kerning(const glyphmesh_baked_font* font, const glyphmesh_baked_glyph* left,
                                              const glyphmesh_baked_glyph* right) {
    size_t low = 0, high = left->pair_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (font->glyphs + left->pairs[middle].right == right) return left->pairs[middle].kerning;
        if (font->glyphs + left->pairs[middle].right < right) low = middle + 1;
        else high = middle;
    }
    return 0;
}

/* A pen at 0, 0, before the first glyph of a text. That is UTF-8, ends in a NUL, and must outlive the pen. */
static inline glyphmesh_baked_pen glyphmesh_baked_start(const glyphmesh_baked_font* font, const char* text) {
    const glyphmesh_baked_pen pen = {font, text, NULL, 0, 0, 0};
    return pen;
}

/* Moves to the next glyph, or gives 0 if there is none. '\n' starts a line, and the rest below ' ' is passed over. */
static inline int glyphmesh_baked_next(glyphmesh_baked_pen* pen) {
    const glyphmesh_baked_font* font = pen->font;
    while (*pen->rest != '\0') {
        const glyphmesh_baked_glyph* left = pen->glyph;
        const uint32_t character = glyphmesh_baked_read(&pen->rest);
        if (character == '\n') {
            pen->glyph = NULL;
            pen->x = 0;
            pen->y -= font->line_height;
        }
        if (character < ' ') continue;
        pen->glyph = glyphmesh_baked_find(font, character);
        if (pen->glyph == font->glyphs + font->glyph_count) ++pen->missing;
        if (left != NULL) {
            pen->x += left->advance;
            pen->x += glyphmesh_baked_kerning(font, left, pen->glyph);
            if (pen->glyph->advance > 0) pen->x += font->letter_spacing;
        }
        return 1;
    }
    return 0;
}

/* How far the advances of a text reach to the right. */
static inline int32_t glyphmesh_baked_width(const glyphmesh_baked_font* font, const char* text) {
    int32_t width = 0;
    glyphmesh_baked_pen pen = glyphmesh_baked_start(font, text);
    while (glyphmesh_baked_next(&pen)) {
        if (pen.x + pen.glyph->advance > width) width = pen.x + pen.glyph->advance;
    }
    return width;
}

#endif
)";

}  // namespace cli
