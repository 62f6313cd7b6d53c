// Meshes bevelled, merged text within a fixed buffer. With USE_HEAP it shows that the search for a heap can find one.
#include <glyphmesh/default_font.hpp>
#include <glyphmesh/glyphmesh.hpp>

namespace {

struct TriangleCounter {
    int triangles = 0;
    void vertex(const glyphmesh::Vertex&) {}
    void triangle(std::uint32_t, std::uint32_t, std::uint32_t) { ++triangles; }
};

}  // namespace

int main() {
#ifdef USE_HEAP
    glyphmesh::Mesher mesher;
#else
    static std::byte buffer[1 << 20];
    glyphmesh::Mesher mesher{buffer};
#endif
    TriangleCounter sink;
    const auto built = mesher.text(glyphmesh::default_font(), "Hello", {.bevel = {.size = 0.02F}, .merge = true}, sink);
    return built && sink.triangles > 0 ? 0 : 1;
}
