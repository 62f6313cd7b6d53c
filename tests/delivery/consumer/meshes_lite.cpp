// A user's program for the lite header: it meshes a word, and fails if nothing comes out.
#include <glyphmesh/default_font.hpp>
#include <glyphmesh/lite.hpp>

int main() {
    glyphmesh::Mesher mesher;
    glyphmesh::Mesh mesh;
    const auto built = mesher.text(glyphmesh::default_font(), "Hello", {}, mesh);
    return built && !mesh.indices.empty() ? 0 : 1;
}
