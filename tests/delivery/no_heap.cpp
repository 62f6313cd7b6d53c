// Meshes bevelled, merged text and a stroke within a fixed buffer.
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
    static std::byte buffer[1 << 20];
    glyphmesh::Mesher mesher{buffer};
    TriangleCounter sink;
    const auto built = mesher.text(glyphmesh::default_font(), "Hello", {.bevel = {.size = 0.02F}, .merge = true}, sink);
    const glyphmesh::PathStep line[] = {glyphmesh::open_move_to({0, 0}), glyphmesh::line_to({4, 0})};
    const auto stroked = mesher.extrude({line, glyphmesh::Stroke{}}, {}, sink);
    return built && stroked && sink.triangles > 0 ? 0 : 1;
}
