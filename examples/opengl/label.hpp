// Flat text with a skirt: uploaded once, and smooth at any size and angle.
#pragma once

#include <array>
#include <cstddef>
#include <glyphmesh/glyphmesh.hpp>
#include <vector>

#include "skirt_shaders.hpp"
#include "window.hpp"

using Matrix = std::array<float, 16>;  // column by column

class Label {
public:
    explicit Label(const glyphmesh::Mesh& flat) {
        using glyphmesh::SkirtVertex;
        const glyphmesh::Counts size{flat.vertices.size(), flat.indices.size() / 3};
        const std::size_t vertex_room = 3 * size.vertices;
        const std::size_t index_room = 3 * (size.triangles + 3 * size.vertices);
        std::vector<std::byte> scratch(glyphmesh::skirt_scratch_size(size));
        const auto counts = glyphmesh::skirt(
            flat.vertices, flat.indices, {map_buffer<SkirtVertex>(GL_ARRAY_BUFFER, vertex_room), vertex_room},
            {map_buffer<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, index_room), index_room}, scratch);
        if (!counts) fail(counts.error().message());
        unmap_buffers();
        index_count_ = static_cast<GLsizei>(3 * counts->triangles);
        describe_fields({3, 3, 3, 3, 3, 1}, sizeof(SkirtVertex));
    }

    void draw(const Matrix& to_clip, glyphmesh::Vec3 colour, float opacity = 1) const {
        glUseProgram(program_);
        glBindVertexArray(buffers_.array);
        glUniformMatrix4fv(glGetUniformLocation(program_, "to_clip"), 1, GL_FALSE, to_clip.data());
        glUniform2f(glGetUniformLocation(program_, "viewport"), window_width, window_height);
        glUniform4f(glGetUniformLocation(program_, "colour"), colour.x, colour.y, colour.z, opacity);
        glDisable(GL_MULTISAMPLE);  // the skirt takes its place
        glDepthMask(GL_FALSE);      // a faint rim must not hide its neighbour
        glDrawElements(GL_TRIANGLES, index_count_, GL_UNSIGNED_INT, nullptr);
        glDepthMask(GL_TRUE);
        glEnable(GL_MULTISAMPLE);
    }

private:
    GLuint program_ = link_program(skirt_vertex_source, skirt_fragment_source);
    Buffers buffers_;
    GLsizei index_count_ = 0;
};
