// Threads with a Mesher each share one Font, and must all get the same mesh. Run under ThreadSanitizer.
#include <glyphmesh/default_font.hpp>
#include <glyphmesh/glyphmesh.hpp>

#include <array>
#include <thread>
#include <vector>

int main() {
    const glyphmesh::Font font = glyphmesh::default_font();
    std::array<glyphmesh::Mesh, 4> meshes;
    std::vector<std::thread> threads;
    threads.reserve(meshes.size());
    for (glyphmesh::Mesh& mesh : meshes) {
        threads.emplace_back([&font, &mesh] {
            glyphmesh::Mesher mesher;
            if (!mesher.text(font, "Sphinx of black quartz", {.bevel = {.size = 0.02F}}, mesh)) mesh.clear();
        });
    }
    for (std::thread& thread : threads) thread.join();
    for (const glyphmesh::Mesh& mesh : meshes) {
        if (mesh.indices.empty() || mesh.indices != meshes[0].indices || mesh.vertices != meshes[0].vertices) return 1;
    }
}
