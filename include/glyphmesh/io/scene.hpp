// A sink that remembers which glyph and which part each triangle belongs to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "../mesh/mesh.hpp"
#include "../mesh/sink.hpp"
#include "../text/text.hpp"

namespace glyphmesh {

namespace detail {

inline void append_utf8(std::string& out, char32_t character) {
    const unsigned following = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x1'0000 ? 2 : 3;
    constexpr unsigned lead[] = {0, 0xC0, 0xE0, 0xF0};
    out += static_cast<char>(lead[following] | character >> (6 * following));
    for (unsigned left = following; left-- > 0;) out += static_cast<char>(0x80U | (character >> (6 * left) & 0x3FU));
}

// The vertices and triangles of one part of one solid. A triangle names only vertices of its own surface.
struct SceneSurface {
    Part part = Part::front;
    std::size_t first_vertex = 0;
    std::size_t vertex_count = 0;
    std::size_t first_index = 0;
    std::size_t index_count = 0;
};

struct SceneNode {
    std::string name;  // well-formed UTF-8
    std::vector<SceneSurface> surfaces;
};

class GlbWriter;

}  // namespace detail

/// A Mesh that also records its glyphs and their parts, for write_glb. Only a Mesher should write to it.
class Scene {
public:
    /// Each solid is named by its number and its first 32 characters, as in "0 H". They are copied from `text`, which
    /// should be the text that is meshed and must last until then.
    explicit Scene(Text text = {}) : text_(text) {}

    /// Gives the text that the next call meshes, for a scene of several texts.
    void set_text(Text text) { text_ = text; }
    /// All that has been written, in one piece.
    [[nodiscard]] const Mesh& mesh() const { return mesh_; }

    // The calls of a Sink.

    [[nodiscard]] std::size_t base_index() const { return mesh_.vertices.size(); }
    void begin_glyph(const GlyphInfo& info) { nodes_.push_back({name_of(info.glyph), {}}); }
    void begin_part(Part part) {
        if (nodes_.empty()) begin_glyph({});
        nodes_.back().surfaces.push_back({part, mesh_.vertices.size(), 0, mesh_.indices.size(), 0});
    }
    void vertex(const Vertex& added) {
        ++current_surface().vertex_count;
        mesh_.vertices.push_back(added);
    }
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        current_surface().index_count += 3;
        mesh_.indices.insert(mesh_.indices.end(), {a, b, c});
    }

private:
    friend class detail::GlbWriter;

    detail::SceneSurface& current_surface() {
        if (nodes_.empty() || nodes_.back().surfaces.empty()) begin_part(Part::front);
        return nodes_.back().surfaces.back();
    }

    // The length is capped because every mark of a cluster stands for all of the cluster's characters.
    [[nodiscard]] std::string name_of(const PlacedGlyph& glyph) const {
        constexpr int most_characters = 32;
        std::string name = std::to_string(nodes_.size());
        std::uint32_t offset = glyph.text_begin;
        for (int count = 0; count < most_characters && offset < glyph.text_end && offset < text_.size(); ++count) {
            if (count == 0) name += ' ';
            const detail::Decoded decoded = detail::decode(text_, offset);
            detail::append_utf8(name, decoded.character);
            offset = decoded.end;
        }
        return name;
    }

    Text text_;
    Mesh mesh_;
    std::vector<detail::SceneNode> nodes_;
};

}  // namespace glyphmesh
