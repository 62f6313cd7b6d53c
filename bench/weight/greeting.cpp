// The program that bench/weight/run builds: it meshes a bevelled word from a font on the standard input.
#ifdef LITE
#include "glyphmesh_lite.hpp"
#else
#include "glyphmesh.hpp"
#endif

#include <cstdio>

int main() {
    static unsigned char file[1 << 22];
    const auto font = glyphmesh::Font::open(std::span(file, std::fread(file, 1, sizeof file, stdin)));
    glyphmesh::Mesh mesh;
    if (!font || !glyphmesh::Mesher().text(*font, "Welcome", {.bevel = {.size = 0.02F}}, mesh)) return 1;
    std::printf("%zu triangles\n", mesh.indices.size() / 3);
}
