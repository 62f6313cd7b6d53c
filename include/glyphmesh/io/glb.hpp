// Writes binary glTF 2.0.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "encoding.hpp"
#include "replace_file.hpp"
#include "scene.hpp"

namespace glyphmesh {

/// How write_glb divides a Scene.
struct GlbOptions {
    /// A named node for each solid, with its origin in the solid's middle, under one root. Otherwise one node.
    bool node_per_glyph = true;
    /// Materials named front, back, wall, bevel and plate, for the parts that there are. Otherwise one material.
    bool material_per_part = true;
};

namespace detail {

// `text` must be well-formed UTF-8.
inline std::string json_string(std::string_view text) {
    std::string out = "\"";
    for (const char unit : text) {
        const auto byte = static_cast<unsigned char>(unit);
        if (byte < 0x20) {
            out += {'\\', 'u', '0', '0', byte < 0x10 ? '0' : '1', "0123456789abcdef"[byte & 0xFU]};
        } else {
            if (unit == '"' || unit == '\\') out += '\\';
            out += unit;
        }
    }
    return out + '"';
}

// As doubles, which is how JSON is read: an accessor's bounds must equal its data exactly.
inline std::string json_vector(const Vec3& vector) {
    std::string out;
    for (const float value : {vector.x, vector.y, vector.z}) {
        out += out.empty() ? '[' : ',';
        append_decimal(out, double{value});
    }
    return out + ']';
}

class JsonArray {
public:
    // Returns the item's index, as JSON.
    std::string add(const std::string& item) {
        if (size_ > 0) items_ += ',';
        items_ += item;
        return std::to_string(size_++);
    }
    [[nodiscard]] std::string json() const { return '[' + items_ + ']'; }

private:
    std::string items_;
    std::size_t size_ = 0;
};

// The buffer has two views: interleaved vertices, then 32-bit indices. Each primitive has a stretch of both.
class GlbWriter {
public:
    static Result<> write(const std::filesystem::path& path, const Mesh& mesh, std::span<const SceneNode> nodes,
                          const GlbOptions& options) {
        GLYPHMESH_TRY(check_writable(mesh));
        GLYPHMESH_TRY(check_binary_size(std::uint64_t{vertex_bytes} * mesh.vertices.size() + 4 * mesh.indices.size()));
        GlbWriter writer(mesh, options.material_per_part);
        const std::string json =
            writer.document(options.node_per_glyph ? writer.add_glyph_nodes(nodes) : writer.add_single_node(nodes));
        return writer.write_chunks(path, json);
    }

    static std::span<const SceneNode> nodes_of(const Scene& scene) { return scene.nodes_; }

private:
    using Surfaces = std::vector<SceneSurface>;

    static constexpr std::size_t vertex_bytes = 32;
    static constexpr std::size_t part_count = static_cast<std::size_t>(Part::plate) + 1;

    GlbWriter(const Mesh& mesh, bool material_per_part) : mesh_(mesh), material_per_part_(material_per_part) {}

    static Vec3 from_origin(const Vec3& position, const Vec3& origin) {
        return {position.x - origin.x, position.y - origin.y, position.z - origin.z};
    }

    // glTF allows no empty accessor or mesh.
    static void gather_drawn(const SceneNode& node, Surfaces& out) {
        for (const SceneSurface& surface : node.surfaces) {
            if (surface.index_count > 0 && surface.vertex_count > 0) out.push_back(surface);
        }
    }

    [[nodiscard]] std::span<const Vertex> vertices_of(const SceneSurface& surface) const {
        return std::span(mesh_.vertices).subspan(surface.first_vertex, surface.vertex_count);
    }

    // The parentheses keep out the min and max macros of <windows.h>.
    [[nodiscard]] Box bounds_of(const Surfaces& surfaces) const {
        Vec3 low = vertices_of(surfaces.front()).front().position;
        Vec3 high = low;
        for (const SceneSurface& surface : surfaces) {
            for (const Vertex& vertex : vertices_of(surface)) {
                const auto& [x, y, z] = vertex.position;
                low = {(std::min)(low.x, x), (std::min)(low.y, y), (std::min)(low.z, z)};
                high = {(std::max)(high.x, x), (std::max)(high.y, y), (std::max)(high.z, z)};
            }
        }
        return {low, high};
    }

    // These two return the root node.
    std::string add_single_node(std::span<const SceneNode> nodes) {
        Surfaces surfaces;
        for (const SceneNode& node : nodes) gather_drawn(node, surfaces);
        return nodes_.add(R"({"name":"text","mesh":)" + add_mesh(R"("text")", surfaces, {}) + '}');
    }

    std::string add_glyph_nodes(std::span<const SceneNode> nodes) {
        JsonArray children;
        for (const SceneNode& node : nodes) {
            Surfaces surfaces;
            gather_drawn(node, surfaces);
            if (!surfaces.empty()) children.add(add_centred_node(json_string(node.name), surfaces));
        }
        return nodes_.add(R"({"name":"text","children":)" + children.json() + '}');
    }

    std::string add_centred_node(const std::string& name, const Surfaces& surfaces) {
        const auto [low, high] = bounds_of(surfaces);
        const Vec3 centre{low.x / 2 + high.x / 2, low.y / 2 + high.y / 2, low.z / 2 + high.z / 2};
        return nodes_.add(R"({"name":)" + name + R"(,"translation":)" + json_vector(centre) + R"(,"mesh":)" +
                          add_mesh(name, surfaces, centre) + '}');
    }

    std::string add_mesh(const std::string& name, const Surfaces& surfaces, const Vec3& origin) {
        Surfaces by_material[part_count];
        for (const SceneSurface& surface : surfaces) {
            by_material[material_per_part_ ? static_cast<std::size_t>(surface.part) : 0].push_back(surface);
        }
        JsonArray primitives;
        for (std::size_t part = 0; part < part_count; ++part) {
            if (!by_material[part].empty()) primitives.add(primitive(by_material[part], origin, material(part)));
        }
        return meshes_.add(R"({"name":)" + name + R"(,"primitives":)" + primitives.json() + '}');
    }

    // glTF's default material is a rough metal, which most viewers show nearly black.
    const std::string& material(std::size_t part) {
        constexpr const char* names[part_count] = {"front", "back", "wall", "bevel", "plate"};
        constexpr const char* colours[part_count] = {"0.8,0.8,0.8", "0.8,0.8,0.8", "0.3,0.3,0.33", "0.9,0.6,0.2",
                                                     "0.08,0.12,0.22"};
        if (material_of_part_[part].empty()) {
            material_of_part_[part] = materials_.add(
                R"({"name":)" + json_string(material_per_part_ ? names[part] : "text") +
                R"(,"pbrMetallicRoughness":{"metallicFactor":0,"roughnessFactor":0.5,"baseColorFactor":[)" +
                colours[part] + ",1]}}");
        }
        return material_of_part_[part];
    }

    std::string primitive(const Surfaces& surfaces, const Vec3& origin, const std::string& material_index) {
        const std::size_t vertex_start = vertices_.size();
        const std::size_t index_start = indices_.size();
        std::size_t count = 0;
        for (const SceneSurface& surface : surfaces) {
            for (const Vertex& vertex : vertices_of(surface)) add_vertex(vertex, origin);
            for (const std::uint32_t index :
                 std::span(mesh_.indices).subspan(surface.first_index, surface.index_count)) {
                append_little_endian(indices_, static_cast<std::uint32_t>(index - surface.first_vertex + count));
            }
            count += surface.vertex_count;
        }
        const auto [low, high] = bounds_of(surfaces);
        const std::string floats = R"("bufferView":0,"componentType":5126,"type":)";
        const std::string bounds = R"(,"min":)" + json_vector(from_origin(low, origin)) + R"(,"max":)" +
                                   json_vector(from_origin(high, origin));
        std::string out = R"({"attributes":{"POSITION":)";
        out += add_accessor(floats + R"("VEC3")" + bounds, vertex_start, count);
        out += R"(,"NORMAL":)" + add_accessor(floats + R"("VEC3")", vertex_start + 12, count);
        out += R"(,"TEXCOORD_0":)" + add_accessor(floats + R"("VEC2")", vertex_start + 24, count);
        out += R"(},"indices":)" + add_accessor(R"("bufferView":1,"componentType":5125,"type":"SCALAR")", index_start,
                                                (indices_.size() - index_start) / 4);
        return out + R"(,"material":)" + material_index + '}';
    }

    void add_vertex(const Vertex& vertex, const Vec3& origin) {
        append_little_endian(vertices_, from_origin(vertex.position, origin));
        append_little_endian(vertices_, vertex.normal);
        append_little_endian(vertices_, bits_of(vertex.uv.x));
        append_little_endian(vertices_, bits_of(1 - vertex.uv.y));  // glTF's v runs down the image.
    }

    std::string add_accessor(const std::string& members, std::size_t offset, std::size_t count) {
        return accessors_.add('{' + members + R"(,"byteOffset":)" + std::to_string(offset) + R"(,"count":)" +
                              std::to_string(count) + '}');
    }

    // Padded to the four bytes that a chunk is aligned to.
    [[nodiscard]] std::string document(const std::string& root) const {
        const std::string vertex_length = std::to_string(vertices_.size());
        std::string out = R"({"asset":{"version":"2.0","generator":"glyphmesh"},"scene":0,"scenes":[{"nodes":[)" + root;
        out += R"(]}],"nodes":)" + nodes_.json() + R"(,"meshes":)" + meshes_.json();
        out += R"(,"materials":)" + materials_.json() + R"(,"accessors":)" + accessors_.json();
        out += R"(,"bufferViews":[{"buffer":0,"target":34962,"byteStride":32,"byteLength":)" + vertex_length;
        out += R"(},{"buffer":0,"target":34963,"byteOffset":)" + vertex_length;
        out += R"(,"byteLength":)" + std::to_string(indices_.size());
        out += R"(}],"buffers":[{"byteLength":)" + std::to_string(vertices_.size() + indices_.size()) + "}]}";
        out.resize((out.size() + 3) / 4 * 4, ' ');
        return out;
    }

    [[nodiscard]] Result<> write_chunks(const std::filesystem::path& path, const std::string& json) const {
        constexpr std::uint64_t header_bytes = 12 + 8 + 8;  // the file's, and one for each chunk
        const std::uint64_t file_bytes = header_bytes + json.size() + vertices_.size() + indices_.size();
        GLYPHMESH_TRY(check_binary_size(file_bytes));
        std::string out = "glTF";
        out.reserve(static_cast<std::size_t>(file_bytes));
        append_little_endian(out, 2);
        append_little_endian(out, static_cast<std::uint32_t>(file_bytes));
        append_little_endian(out, static_cast<std::uint32_t>(json.size()));
        out.append("JSON").append(json);
        append_little_endian(out, static_cast<std::uint32_t>(vertices_.size() + indices_.size()));
        out.append("BIN\0", 4).append(vertices_).append(indices_);
        return replace_file(path, out);
    }

    const Mesh& mesh_;
    bool material_per_part_;
    JsonArray nodes_, meshes_, materials_, accessors_;
    std::string material_of_part_[part_count];
    std::string vertices_, indices_;
};

}  // namespace detail

/// Writes one node with one material. v is turned over, as glTF has it, so that an image on a cap stands upright.
/// glTF expects counter-clockwise triangles, and reads lengths as metres. An empty or malformed mesh is an error.
/// After any error, `path` is as it was.
inline Result<> write_glb(const std::filesystem::path& path, const Mesh& mesh) {
    const detail::SceneNode whole{{}, {{Part::front, 0, mesh.vertices.size(), 0, mesh.indices.size()}}};
    return detail::GlbWriter::write(path, mesh, {&whole, 1}, {.node_per_glyph = false, .material_per_part = false});
}

/// The same, with a node for each glyph and a material for each part, or with one of the two.
inline Result<> write_glb(const std::filesystem::path& path, const Scene& scene, const GlbOptions& options = {}) {
    return detail::GlbWriter::write(path, scene.mesh(), detail::GlbWriter::nodes_of(scene), options);
}

}  // namespace glyphmesh
