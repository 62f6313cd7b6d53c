/* A small software renderer: perspective, a depth buffer, and light from the baked normals. A depth buffer for the
 * whole picture would not fit beside the framebuffer, so the picture is drawn in bands that take turns with a short
 * one. */
#include "display.h"

#include <string.h>

#include "word.h" /* The run script bakes it. */

static const char word[] = "Volta";

enum {
    band_height = 20,
    subpixels = 16, /* To a pixel. Corners on a grid leave no crack between two triangles. */
    background = 16
};

/* Lengths are in EM. The eye is on the z axis, and the word turns about the origin. */
static const float eye_distance = 6;
static const float pixels_per_em = 82;
static const float baseline = -0.37f;
/* Everything that is drawn lies within this of the origin. */
static const float scene_radius = 2;

uint8_t framebuffer[display_height][display_width];
static uint16_t band_nearness[band_height][display_width];

typedef struct Vector {
    float x, y, z;
} Vector;

typedef struct Pose {
    float sine, cosine;
    Vector origin; /* Of the glyph, before the turn. */
} Pose;

typedef struct Corner {
    int32_t x, y;   /* In subpixels, to the right and downward. */
    float nearness; /* From 0 to UINT16_MAX across the scene. */
    float grey;
} Corner;

static int32_t least(int32_t a, int32_t b) { return a < b ? a : b; }
static int32_t most(int32_t a, int32_t b) { return a > b ? a : b; }

static Vector turned(Vector v, const Pose* pose) {
    return (Vector){v.x * pose->cosine + v.z * pose->sine, v.y, v.z * pose->cosine - v.x * pose->sine};
}

static Corner projected(const int16_t position[3], const Pose* pose) {
    const float em = 1.0f / GLYPHMESH_BAKED_STEPS_PER_EM;
    const Vector placed = {pose->origin.x + position[0] * em, pose->origin.y + position[1] * em, position[2] * em};
    const Vector at = turned(placed, pose);
    const float scale = subpixels * pixels_per_em * eye_distance / (eye_distance - at.z);
    return (Corner){.x = (int32_t)(display_width * subpixels / 2 + at.x * scale),
                    .y = (int32_t)(display_height * subpixels / 2 - at.y * scale),
                    .nearness = (at.z + scene_radius) * (UINT16_MAX / (2 * scene_radius))};
}

/* A lamp above the eye and to its left, and some light from all round. */
static float grey_of(const int8_t normal[3], const Pose* pose) {
    const Vector lamp = {-0.48f, 0.64f, 0.6f};
    const float ambient = 50;
    const Vector facing = turned((Vector){normal[0], normal[1], normal[2]}, pose);
    const float lit = (facing.x * lamp.x + facing.y * lamp.y + facing.z * lamp.z) / INT8_MAX;
    return ambient + (lit > 0 ? 200 * lit : 0);
}

/* Twice the area of the triangle from, to, (x, y). It is positive if that runs counter-clockwise on the screen. */
static int32_t area(const Corner* from, const Corner* to, int32_t x, int32_t y) {
    return (to->y - from->y) * (x - from->x) - (to->x - from->x) * (y - from->y);
}

/* Fills the pixels of the band whose top left corners lie in a counter-clockwise triangle. */
static void fill(const Corner corners[3], int32_t band_top) {
    const Corner *a = &corners[0], *b = &corners[1], *c = &corners[2];
    const int32_t left = most(least(least(a->x, b->x), c->x) / subpixels, 0);
    const int32_t right = least(most(most(a->x, b->x), c->x) / subpixels, display_width - 1);
    const int32_t top = most(least(least(a->y, b->y), c->y) / subpixels, band_top);
    const int32_t bottom = least(most(most(a->y, b->y), c->y) / subpixels, band_top + band_height - 1);
    const float whole = (float)area(a, b, c->x, c->y);
    for (int32_t row = top; row <= bottom; ++row) {
        for (int32_t column = left; column <= right; ++column) {
            const int32_t x = column * subpixels, y = row * subpixels;
            const float of_a = (float)area(b, c, x, y), of_b = (float)area(c, a, x, y), of_c = (float)area(a, b, x, y);
            if (of_a < 0 || of_b < 0 || of_c < 0) continue;
            const uint16_t nearness =
                (uint16_t)((of_a * a->nearness + of_b * b->nearness + of_c * c->nearness) / whole);
            if (nearness <= band_nearness[row - band_top][column]) continue;
            band_nearness[row - band_top][column] = nearness;
            framebuffer[row][column] = (uint8_t)((of_a * a->grey + of_b * b->grey + of_c * c->grey) / whole);
        }
    }
}

static void draw_glyph(const glyphmesh_baked_glyph* glyph, const Pose* pose, int32_t band_top) {
    for (uint32_t triangle = 0; triangle < glyph->triangle_count; ++triangle) {
        const uint16_t* vertices = glyph->triangles[triangle];
        Corner corners[3];
        for (int k = 0; k < 3; ++k) corners[k] = projected(glyph->positions[vertices[k]], pose);
        if (area(&corners[0], &corners[1], corners[2].x, corners[2].y) <= 0) continue; /* It faces away. */
        for (int k = 0; k < 3; ++k) corners[k].grey = grey_of(glyph->normals[vertices[k]], pose);
        fill(corners, band_top);
    }
}

void draw_word(float sine, float cosine) {
    const int32_t middle = glyphmesh_baked_width(&word_font, word) / 2;
    memset(framebuffer, background, sizeof framebuffer);
    for (int32_t band_top = 0; band_top < display_height; band_top += band_height) {
        memset(band_nearness, 0, sizeof band_nearness);
        glyphmesh_baked_pen pen = glyphmesh_baked_start(&word_font, word);
        while (glyphmesh_baked_next(&pen)) {
            const Vector origin = {(float)(pen.x - middle) / GLYPHMESH_BAKED_STEPS_PER_EM, baseline, 0};
            draw_glyph(pen.glyph, &(Pose){sine, cosine, origin}, band_top);
        }
    }
}
