// With single_file_other.cpp, two translation units of one program that both hold the whole single file.
#define GLYPHMESH_WITH_DEFAULT_FONT
#define GLYPHMESH_WITH_IO
#include "glyphmesh.hpp"

glyphmesh::Mesh mesh_in_other_unit(glyphmesh::Text text);

int main() {
    glyphmesh::Mesher mesher;
    glyphmesh::Mesh mesh;
    const auto built = mesher.text(glyphmesh::default_font(), "Hello", {}, mesh);
    return built && !mesh.vertices.empty() && mesh.vertices == mesh_in_other_unit("Hello").vertices ? 0 : 1;
}
