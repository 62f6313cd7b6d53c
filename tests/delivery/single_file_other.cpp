// Includes the single file bare, and opts in to the rest later.
#include "glyphmesh.hpp"

#define GLYPHMESH_WITH_DEFAULT_FONT
#define GLYPHMESH_WITH_IO
#include "glyphmesh.hpp"  // NOLINT(readability-duplicate-include)

glyphmesh::Mesh mesh_in_other_unit(glyphmesh::Text text) {
    glyphmesh::Mesh mesh;
    return glyphmesh::Mesher{}.text(glyphmesh::default_font(), text, {}, mesh) ? mesh : glyphmesh::Mesh{};
}
