/* Baked by glyphmesh from these fonts, whose licences apply to the glyphs:
 *     Open Sans Regular
 *
 * glyphmesh_baked_pen pen = glyphmesh_baked_start(&digits_font, text);
 * while (glyphmesh_baked_next(&pen)) draw(pen.glyph, pen.x, pen.y);
 */
/* clang-format off */
#ifndef GLYPHMESH_BAKED_digits_92A64F84
#define GLYPHMESH_BAKED_digits_92A64F84

#include <stddef.h>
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

static const int16_t digits_positions[][3] = {
    {742,10,0}, {1080,-116,0}, {1440,24,0}, {1572,424,0}, {1442,830,0}, {1080,968,0}, {730,830,0}, {608,424,0},
    {1380,4786,0}, {2336,5364,0}, {3298,4778,0}, {3596,2932,0}, {3298,1082,0}, {2336,492,0}, {1380,1074,0},
    {1080,2932,0}, {3782,5168,0}, {2336,5940,0}, {884,5200,0}, {408,2932,0}, {900,686,0}, {2336,-80,0}, {3798,668,0},
    {4276,2932,0},
    {2860,5848,0}, {2300,5848,0}, {752,4652,0}, {1104,4196,0}, {2056,4976,0}, {2244,5152,0}, {2212,4168,0}, {2212,0,0},
    {2860,0,0},
    {4244,616,0}, {1236,616,0}, {1236,648,0}, {2516,1900,0}, {3684,3276,0}, {3996,4376,0}, {3528,5510,0}, {2236,5932,0},
    {476,5260,0}, {828,4808,0}, {1554,5244,0}, {2244,5364,0}, {3032,5090,0}, {3316,4348,0}, {3204,3728,0},
    {2868,3136,0}, {1940,2120,0}, {400,572,0}, {400,0,0}, {4244,0,0},
    {3552,5542,0}, {2228,5932,0}, {1238,5770,0}, {408,5324,0}, {744,4876,0}, {1520,5260,0}, {2244,5364,0},
    {3042,5120,0}, {3336,4448,0}, {2936,3610,0}, {1852,3308,0}, {1268,3308,0}, {1268,2736,0}, {1844,2736,0},
    {3516,1672,0}, {2000,484,0}, {1186,582,0}, {376,868,0}, {376,236,0}, {1126,-10,0}, {1976,-80,0}, {3624,370,0},
    {4204,1656,0}, {3864,2600,0}, {2820,3048,0}, {2820,3080,0}, {3710,3556,0}, {4024,4472,0},
    {836,1948,0}, {2664,4548,0}, {3024,5184,0}, {3056,5184,0}, {3016,3892,0}, {3016,1948,0}, {4520,1948,0},
    {3652,1948,0}, {3652,5880,0}, {2948,5880,0}, {172,1924,0}, {172,1344,0}, {3016,1344,0}, {3016,0,0}, {3652,0,0},
    {3652,1344,0}, {4520,1344,0},
    {1312,3480,0}, {1460,5236,0}, {3800,5236,0}, {3800,5848,0}, {892,5848,0}, {672,3112,0}, {1016,2892,0},
    {2032,3008,0}, {3532,1784,0}, {3142,824,0}, {2048,492,0}, {1228,594,0}, {532,876,0}, {532,236,0}, {2040,-80,0},
    {3634,436,0}, {4212,1860,0}, {3682,3114,0}, {2228,3572,0},
    {1762,692,0}, {1308,1256,0}, {1148,2024,0}, {1326,2564,0}, {1804,2972,0}, {2464,3120,0}, {3336,2788,0},
    {3628,1876,0}, {3314,842,0}, {2432,484,0}, {1000,602,0}, {2440,-80,0}, {3786,442,0}, {4284,1876,0}, {3830,3168,0},
    {2588,3644,0}, {1196,2956,0}, {1148,2956,0}, {1692,4798,0}, {3128,5384,0}, {3832,5284,0}, {3832,5856,0},
    {3120,5932,0}, {1138,5078,0}, {468,2500,0},
    {1876,0,0}, {4268,5316,0}, {4268,5848,0}, {376,5848,0}, {376,5236,0}, {3564,5236,0}, {1140,0,0},
    {3126,5154,0}, {3416,4512,0}, {3178,3868,0}, {2368,3352,0}, {1496,3880,0}, {1260,4512,0}, {1544,5152,0},
    {2328,5392,0}, {1340,2218,0}, {2204,2784,0}, {3292,2198,0}, {3604,1508,0}, {3272,740,0}, {2344,460,0}, {1406,728,0},
    {1072,1476,0}, {1078,5554,0}, {608,4540,0}, {848,3730,0}, {1640,3056,0}, {416,1492,0}, {920,330,0}, {2360,-80,0},
    {3752,354,0}, {4260,1516,0}, {3960,2382,0}, {2948,3096,0}, {3804,3744,0}, {4072,4532,0}, {3604,5560,0},
    {2336,5932,0},
    {424,3964,0}, {880,2668,0}, {2112,2204,0}, {2932,2378,0}, {3516,2884,0}, {3564,2884,0}, {3371,2224,0},
    {3370,2224,0}, {4244,3352,0}, {4004,4734,0}, {3318,5626,0}, {2276,5932,0}, {934,5404,0}, {852,0,0}, {1588,-80,0},
    {2212,727,0}, {2211,727,0}, {1580,468,0}, {852,572,0}, {1080,3972,0}, {1392,4996,0}, {2276,5364,0}, {2950,5160,0},
    {3408,4600,0}, {3572,3824,0}, {3396,3288,0}, {2914,2884,0}, {2244,2736,0}, {1368,3066,0}, {2213,728,0},
    {2213,727,0}, {3030,1062,0}, {3370,2222,0}, {3369,2222,0},
    {1188,5432,0}, {3720,5432,0}, {3720,416,0}, {1188,416,0}, {772,0,0}, {4136,0,0}, {4136,5848,0}, {772,5848,0},
};

static const int8_t digits_normals[][3] = {
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
    {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127}, {0,0,127},
};

static const uint16_t digits_triangles[][3] = {
    {7,0,6}, {0,1,6}, {1,5,6}, {1,2,5}, {2,4,5}, {2,3,4},
    {11,12,10}, {12,7,10}, {7,0,10}, {0,1,10}, {1,9,10}, {1,2,9}, {12,6,7}, {12,13,6}, {13,5,6}, {13,4,5}, {2,8,9},
    {3,8,2}, {13,14,4}, {4,14,3}, {3,14,8}, {14,15,8},
    {3,4,2}, {7,5,6}, {4,5,2}, {5,1,2}, {7,1,5}, {7,8,1}, {8,0,1},
    {18,1,17}, {1,2,17}, {2,16,17}, {2,3,16}, {3,15,16}, {3,14,15}, {9,10,8}, {10,7,8}, {10,11,7}, {11,12,7}, {12,6,7},
    {13,6,12}, {14,6,13}, {3,4,14}, {14,4,6}, {4,5,6}, {18,19,1}, {19,0,1},
    {4,2,3}, {18,19,17}, {19,16,17}, {12,13,11}, {13,10,11}, {13,24,10}, {24,25,10}, {25,9,10}, {4,5,2}, {5,1,2},
    {5,6,1}, {6,7,1}, {25,8,9}, {19,20,16}, {20,15,16}, {20,14,15}, {13,14,24}, {7,0,1}, {8,0,7}, {25,26,8}, {8,26,0},
    {26,27,0}, {20,21,14}, {14,23,24}, {21,23,14}, {21,22,23},
    {11,0,10}, {0,1,10}, {1,9,10}, {11,12,0}, {1,2,9}, {12,5,0}, {5,3,4}, {12,3,5}, {13,3,12}, {2,3,9}, {13,14,3},
    {14,15,3}, {3,7,9}, {15,7,3}, {7,8,9}, {15,16,7}, {16,6,7},
    {5,6,4}, {6,0,4}, {6,7,0}, {7,18,0}, {13,11,12}, {13,14,11}, {14,10,11}, {14,9,10}, {7,8,18}, {0,1,4}, {1,2,4},
    {2,3,4}, {14,15,9}, {9,15,8}, {8,17,18}, {15,17,8}, {15,16,17},
    {10,23,24}, {10,2,23}, {2,17,23}, {2,16,17}, {2,3,16}, {3,4,16}, {4,5,16}, {5,15,16}, {5,6,15}, {10,1,2}, {10,0,1},
    {10,9,0}, {10,11,9}, {11,8,9}, {17,18,23}, {18,22,23}, {18,19,22}, {19,20,22}, {20,21,22}, {11,12,8}, {8,12,7},
    {6,14,15}, {7,14,6}, {12,14,7}, {12,13,14},
    {0,5,6}, {4,5,3}, {0,1,5}, {5,1,3}, {1,2,3},
    {21,15,20}, {18,16,17}, {18,5,16}, {18,4,5}, {15,8,20}, {8,19,20}, {18,19,4}, {8,9,19}, {19,9,4}, {9,3,4}, {9,26,3},
    {26,2,3}, {5,6,16}, {6,7,16}, {7,30,16}, {7,0,30}, {26,1,2}, {9,10,26}, {21,14,15}, {21,13,14}, {21,22,13},
    {22,12,13}, {10,11,26}, {0,29,30}, {1,29,0}, {26,27,1}, {1,27,29}, {27,28,29}, {22,23,12}, {12,23,11}, {11,25,26},
    {23,25,11}, {23,24,25},
    {1,12,0}, {1,19,12}, {1,28,19}, {1,2,28}, {13,17,18}, {13,14,17}, {14,16,17}, {14,15,16}, {19,20,12}, {2,27,28},
    {2,26,27}, {2,3,26}, {30,31,29}, {31,33,29}, {31,32,33}, {20,21,12}, {21,11,12}, {21,22,11}, {22,10,11}, {3,25,26},
    {3,4,25}, {7,5,6}, {4,5,25}, {22,23,10}, {5,24,25}, {23,24,10}, {24,9,10}, {5,9,24}, {7,8,5}, {5,8,9},
    {4,3,7}, {3,0,7}, {4,2,3}, {0,1,7}, {4,5,2}, {2,5,1}, {5,6,1}, {1,6,7},
};

static const glyphmesh_baked_glyph digits_glyphs[] = {
    {0x002E, 2180, 0, 8, 6, NULL, digits_positions + 0, digits_normals + 0, digits_triangles + 0}, /* . */
    {0x0030, 4684, 0, 16, 16, NULL, digits_positions + 8, digits_normals + 8, digits_triangles + 6}, /* 0 */
    {0x0031, 4684, 0, 9, 7, NULL, digits_positions + 24, digits_normals + 24, digits_triangles + 22}, /* 1 */
    {0x0032, 4684, 0, 20, 18, NULL, digits_positions + 33, digits_normals + 33, digits_triangles + 29}, /* 2 */
    {0x0033, 4684, 0, 28, 26, NULL, digits_positions + 53, digits_normals + 53, digits_triangles + 47}, /* 3 */
    {0x0034, 4684, 0, 17, 17, NULL, digits_positions + 81, digits_normals + 81, digits_triangles + 73}, /* 4 */
    {0x0035, 4684, 0, 19, 17, NULL, digits_positions + 98, digits_normals + 98, digits_triangles + 90}, /* 5 */
    {0x0036, 4684, 0, 25, 25, NULL, digits_positions + 117, digits_normals + 117, digits_triangles + 107}, /* 6 */
    {0x0037, 4684, 0, 7, 5, NULL, digits_positions + 142, digits_normals + 142, digits_triangles + 132}, /* 7 */
    {0x0038, 4684, 0, 31, 33, NULL, digits_positions + 149, digits_normals + 149, digits_triangles + 137}, /* 8 */
    {0x0039, 4684, 0, 34, 30, NULL, digits_positions + 180, digits_normals + 180, digits_triangles + 170}, /* 9 */
    {0, 4916, 0, 8, 8, NULL, digits_positions + 214, digits_normals + 214, digits_triangles + 200}, /* the stand-in */
};

static const glyphmesh_baked_font digits_font = {digits_glyphs, 11, 11156, 0, 0.00012207031f};

#endif
