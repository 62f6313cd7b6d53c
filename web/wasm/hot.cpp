// Names the way from a glyph to its mesh, where most time goes. It is compiled for speed and linked first, so the
// linker keeps its copy of each inline function. The rest of the module is compiled for size.
#include <glyphmesh/lite.hpp>

// Nothing calls it.
bool mesh_plain_text(glyphmesh::Mesher& mesher, const glyphmesh::Font& font, const char* text,
                     const glyphmesh::Options& options, glyphmesh::Mesh& mesh) {
    return static_cast<bool>(mesher.text(font, text, options, mesh));
}
