// The peer for bench/weight/run: it reads one glyph's outline with stb_truetype, and makes no mesh.
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <cstdio>

int main() {
    static unsigned char file[1 << 22];
    stbtt_fontinfo font;
    if (std::fread(file, 1, sizeof file, stdin) == 0 || stbtt_InitFont(&font, file, 0) == 0) return 1;
    stbtt_vertex* steps = nullptr;
    std::printf("%d steps\n", stbtt_GetCodepointShape(&font, 'W', &steps));
    stbtt_FreeShape(&font, steps);
}
