// Links with either_header.cpp in both its forms, and includes both files itself, as a unity build would.
#include "glyphmesh_lite.hpp"

#include "glyphmesh.hpp"

static_assert(
    requires(glyphmesh::Options options) { options.plate; }, "the whole header's names must win");

glyphmesh::Mesh mesh_with_lite();
glyphmesh::Mesh mesh_with_whole();

int main() {
    const glyphmesh::Mesh lite = mesh_with_lite();
    const glyphmesh::Mesh whole = mesh_with_whole();
    return !lite.indices.empty() && lite.indices == whole.indices && lite.vertices == whole.vertices ? 0 : 1;
}
