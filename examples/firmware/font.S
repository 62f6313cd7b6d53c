/* Places the file FONT in flash, between two symbols. */
    .section .rodata.font, "a"
    .global font_start, font_end
font_start:
    .incbin FONT
font_end:
