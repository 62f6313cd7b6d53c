/* Prints what the pen of baked.h makes of the text on standard input: the step, the width and the count of stand-ins,
 * and then each glyph with its place and its mesh. */
#include <stdio.h>

#include "baked.h"

static void print_glyph(const glyphmesh_baked_glyph* glyph, long x, long y) {
    printf("%ld %ld %d %lu\n", x, y, glyph->vertex_count, (unsigned long)glyph->triangle_count);
    for (size_t at = 0; at < glyph->vertex_count; ++at) {
        printf("%d %d %d ", glyph->positions[at][0], glyph->positions[at][1], glyph->positions[at][2]);
        printf("%d %d %d\n", glyph->normals[at][0], glyph->normals[at][1], glyph->normals[at][2]);
    }
    for (size_t at = 0; at < glyph->triangle_count; ++at) {
        printf("%d %d %d\n", glyph->triangles[at][0], glyph->triangles[at][1], glyph->triangles[at][2]);
    }
}

int main(void) {
    static char text[1 << 20];
    if (fread(text, 1, sizeof text - 1, stdin) == 0) return 1;

    glyphmesh_baked_pen pen = glyphmesh_baked_start(&baked_font, text);
    while (glyphmesh_baked_next(&pen)) continue;
    printf("%.9g %ld %zu\n", baked_font.step, (long)glyphmesh_baked_width(&baked_font, text), pen.missing);

    pen = glyphmesh_baked_start(&baked_font, text);
    while (glyphmesh_baked_next(&pen)) print_glyph(pen.glyph, pen.x, pen.y);
    return 0;
}
