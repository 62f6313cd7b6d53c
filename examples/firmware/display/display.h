/* Draws a word from a baked header into a framebuffer. */
#ifndef DISPLAY_H
#define DISPLAY_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { display_width = 240, display_height = 80 };

/* From the top row down. 0 is black and 255 white. */
extern uint8_t framebuffer[display_height][display_width];

/* Replaces the picture with the word, turned about its upright axis by the angle that has this sine and cosine. */
void draw_word(float sine, float cosine);

#ifdef __cplusplus
}
#endif

#endif
