#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/drawing.hpp>

int main() {
    const glyphmesh::Drawing drawing("<svg><path d='M0 0h9' stroke='red'/></svg>");
    glyphmesh::Mesh box;
    return glyphmesh::Mesher().extrude(drawing.picture(), {}, box) && box.indices.size() == 36 ? 0 : 1;
}
