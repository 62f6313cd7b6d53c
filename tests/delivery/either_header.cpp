// A source file that is written for the lite header. It is compiled once with each, and NAME names its function.
#define GLYPHMESH_WITH_DEFAULT_FONT
#ifdef HEADER
#include HEADER
#else
#include "glyphmesh_lite.hpp"
#define NAME mesh_with_lite
#endif

glyphmesh::Mesh NAME() {
    glyphmesh::Mesher mesher;
    glyphmesh::Mesh mesh;
    const glyphmesh::Options options{.size = 2,
                                     .bevel = glyphmesh::Bevel{.size = 0.03F},
                                     .layout = glyphmesh::LayoutOptions{.align = glyphmesh::Align::centre},
                                     .mirror = true};
    return mesher.text(glyphmesh::default_font(), "AVATAR,\nHello", options, mesh) ? mesh : glyphmesh::Mesh{};
}
