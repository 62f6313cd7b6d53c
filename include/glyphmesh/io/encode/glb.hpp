// Binary glTF 2.0, as bytes.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../core/checks.hpp"
#include "../scene.hpp"
#include "output.hpp"

namespace glyphmesh {

/// How a Scene is divided in a GLB.
struct GlbOptions {
    /// A named node for each solid or colour glyph, with its origin in its middle, under one root. Otherwise one node.
    bool node_per_glyph = true;
    /// Materials named front, back, wall, bevel and plate, for the parts that there are. Otherwise one material for
    /// each colour. Where a name would come twice, the colour is added to it, as in "front #FF8000".
    bool material_per_part = true;
    /// Multiplies every position, since glTF counts in metres: 0.001 for a scene in millimetres.
    float metres_per_unit = 1;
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

// glTF has readers round an accessor's bounds to float. Printing doubles would link 100 KiB of tables from libc++.
inline std::string json_vector(const Vec3& vector) {
    std::string out;
    for (const float value : {vector.x, vector.y, vector.z}) {
        out += out.empty() ? '[' : ',';
        append_decimal(out, value);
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

class GlbMaterials {
public:
    explicit GlbMaterials(bool per_part) : per_part_(per_part) {}

    // Equal for surfaces that share a material. Its order is that of the parts.
    using Key = std::pair<Part, std::string>;

    [[nodiscard]] Key key_of(const SceneSurface& surface) const {
        return {per_part_ ? surface.part : Part::front, surface.colour ? hex_of(*surface.colour) : "plain"};
    }

    // As JSON. glTF's default material is a rough metal, which most viewers show nearly black.
    const std::string& index_of(const SceneSurface& surface) {
        const auto [entry, is_new] = indices_.try_emplace(key_of(surface));
        if (is_new) {
            const auto& [part, colour_name] = entry->first;
            const bool is_bevel_or_plate = surface.part == Part::bevel || surface.part == Part::plate;
            const bool names_part = per_part_ || (surface.colour && is_bevel_or_plate);
            std::string name = names_part ? name_of(surface.part) : "text";
            if (!names_.insert(name).second) name += ' ' + colour_name;
            entry->second = materials_.add(
                R"({"name":)" + json_string(name) +
                R"(,"pbrMetallicRoughness":{"metallicFactor":0,"roughnessFactor":0.5,"baseColorFactor":[)" +
                (surface.colour ? linear_channels(*surface.colour) : default_channels(part)) + "1]}}");
        }
        return entry->second;
    }

    [[nodiscard]] std::string json() const { return materials_.json(); }

private:
    static std::string default_channels(Part part) {
        constexpr const char* channels[] = {"0.8,0.8,0.8,", "0.8,0.8,0.8,", "0.3,0.3,0.33,", "0.9,0.6,0.2,",
                                            "0.08,0.12,0.22,"};
        return channels[static_cast<std::size_t>(part)];
    }

    // glTF's factors are in linear light. They are floats, and std::pow for doubles would link 6 KiB of tables.
    static std::string linear_channels(const Colour& colour) {
        std::string out;
        for (const std::uint8_t channel : {colour.red, colour.green, colour.blue}) {
            const float encoded = static_cast<float>(channel) / 255;
            append_decimal(out,
                           encoded <= 0.04045F ? encoded / 12.92F : std::pow((encoded + 0.055F) / (1 + 0.055F), 2.4F));
            out += ',';
        }
        return out;
    }

    bool per_part_;
    std::map<Key, std::string> indices_;
    std::set<std::string> names_;
    JsonArray materials_;
};

// The buffer has two views: interleaved vertices, then 32-bit indices. Each primitive has a stretch of both. The
// document, which comes first, only sets those stretches aside; they are then filled straight from the mesh.
class GlbEncoder {
public:
    static Result<> encode(const ByteSink& sink, const Mesh& mesh, std::span<const SceneSolid> solids,
                           const GlbOptions& options) {
        GLYPHMESH_TRY(check_writable(mesh));
        if (!is_length(options.metres_per_unit)) return bad_argument("metres_per_unit must be from 1e-12 to 1e12");
        GlbEncoder encoder(mesh, options);
        const std::string root =
            options.node_per_glyph ? encoder.add_glyph_nodes(solids) : encoder.add_single_node(solids);
        return encoder.put_chunks(sink, encoder.document(root));
    }

private:
    using Surfaces = std::vector<const SceneSurface*>;

    struct Primitive {
        Surfaces surfaces;
        Vec3 origin;
    };

    static constexpr std::uint64_t bytes_per_vertex = 32;
    static constexpr std::uint64_t bytes_per_index = 4;

    GlbEncoder(const Mesh& mesh, const GlbOptions& options)
        : mesh_(mesh), scale_(options.metres_per_unit), materials_(options.material_per_part) {}

    // The position relative to `origin`, in metres, which are glTF's unit.
    [[nodiscard]] Vec3 from_origin(const Vec3& position, const Vec3& origin) const {
        return {(position.x - origin.x) * scale_, (position.y - origin.y) * scale_, (position.z - origin.z) * scale_};
    }

    // glTF allows no empty accessor or mesh.
    static void gather_drawn(const SceneSolid& solid, Surfaces& out) {
        for (const SceneSurface& surface : solid.surfaces) {
            if (surface.index_count > 0 && surface.vertex_count > 0) out.push_back(&surface);
        }
    }

    [[nodiscard]] Box bounds_of(const Surfaces& surfaces) const {
        Vec3 low = vertices_of(mesh_, *surfaces.front()).front().position;
        Vec3 high = low;
        for (const SceneSurface* surface : surfaces) {
            for (const Vertex& vertex : vertices_of(mesh_, *surface)) {
                const auto& [x, y, z] = vertex.position;
                low = {lesser(low.x, x), lesser(low.y, y), lesser(low.z, z)};
                high = {greater(high.x, x), greater(high.y, y), greater(high.z, z)};
            }
        }
        return {low, high};
    }

    // These two return the root node.
    std::string add_single_node(std::span<const SceneSolid> solids) {
        Surfaces surfaces;
        for (const SceneSolid& solid : solids) gather_drawn(solid, surfaces);
        return nodes_.add(R"({"name":"text","mesh":)" + add_mesh(R"("text")", surfaces, {}) + '}');
    }

    std::string add_glyph_nodes(std::span<const SceneSolid> solids) {
        JsonArray children;
        for (std::size_t next = 0; next < solids.size();) {
            const std::string& name = solids[next].name;
            Surfaces surfaces;
            do {
                gather_drawn(solids[next++], surfaces);
            } while (next < solids.size() && solids[next].piece > 0);
            if (!surfaces.empty()) children.add(add_centred_node(json_string(name), surfaces));
        }
        return nodes_.add(R"({"name":"text","children":)" + children.json() + '}');
    }

    std::string add_centred_node(const std::string& name, const Surfaces& surfaces) {
        const auto [low, high] = bounds_of(surfaces);
        const Vec3 centre{low.x / 2 + high.x / 2, low.y / 2 + high.y / 2, low.z / 2 + high.z / 2};
        return nodes_.add(R"({"name":)" + name + R"(,"translation":)" + json_vector(from_origin(centre, {})) +
                          R"(,"mesh":)" + add_mesh(name, surfaces, centre) + '}');
    }

    std::string add_mesh(const std::string& name, const Surfaces& surfaces, const Vec3& origin) {
        std::map<GlbMaterials::Key, Surfaces> by_material;
        for (const SceneSurface* surface : surfaces) by_material[materials_.key_of(*surface)].push_back(surface);
        JsonArray primitives;
        for (const auto& [key, alike] : by_material) primitives.add(add_primitive(alike, origin));
        return meshes_.add(R"({"name":)" + name + R"(,"primitives":)" + primitives.json() + '}');
    }

    std::string add_primitive(const Surfaces& surfaces, const Vec3& origin) {
        std::size_t vertex_count = 0;
        std::size_t index_count = 0;
        for (const SceneSurface* surface : surfaces) {
            vertex_count += surface->vertex_count;
            index_count += surface->index_count;
        }
        const auto [low, high] = bounds_of(surfaces);
        const std::string floats = R"("bufferView":0,"componentType":5126,"type":)";
        const std::string bounds = R"(,"min":)" + json_vector(from_origin(low, origin)) + R"(,"max":)" +
                                   json_vector(from_origin(high, origin));
        std::string out = R"({"attributes":{"POSITION":)";
        out += add_accessor(floats + R"("VEC3")" + bounds, vertex_bytes_, vertex_count);
        out += R"(,"NORMAL":)" + add_accessor(floats + R"("VEC3")", vertex_bytes_ + 12, vertex_count);
        out += R"(,"TEXCOORD_0":)" + add_accessor(floats + R"("VEC2")", vertex_bytes_ + 24, vertex_count);
        out += R"(},"indices":)" +
               add_accessor(R"("bufferView":1,"componentType":5125,"type":"SCALAR")", index_bytes_, index_count);
        vertex_bytes_ += bytes_per_vertex * vertex_count;
        index_bytes_ += bytes_per_index * index_count;
        primitives_.push_back({surfaces, origin});
        return out + R"(,"material":)" + materials_.index_of(*surfaces.front()) + '}';
    }

    std::string add_accessor(const std::string& members, std::uint64_t offset, std::size_t count) {
        return accessors_.add('{' + members + R"(,"byteOffset":)" + std::to_string(offset) + R"(,"count":)" +
                              std::to_string(count) + '}');
    }

    // Padded to the four bytes that a chunk is aligned to.
    [[nodiscard]] std::string document(const std::string& root) const {
        const std::string vertex_length = std::to_string(vertex_bytes_);
        std::string out = R"({"asset":{"version":"2.0","generator":"glyphmesh"},"scene":0,"scenes":[{"nodes":[)" + root;
        out += R"(]}],"nodes":)" + nodes_.json() + R"(,"meshes":)" + meshes_.json();
        out += R"(,"materials":)" + materials_.json() + R"(,"accessors":)" + accessors_.json();
        out += R"(,"bufferViews":[{"buffer":0,"target":34962,"byteStride":32,"byteLength":)" + vertex_length;
        out += R"(},{"buffer":0,"target":34963,"byteOffset":)" + vertex_length;
        out += R"(,"byteLength":)" + std::to_string(index_bytes_);
        out += R"(}],"buffers":[{"byteLength":)" + std::to_string(vertex_bytes_ + index_bytes_) + "}]}";
        out.resize((out.size() + 3) / 4 * 4, ' ');
        return out;
    }

    [[nodiscard]] Result<> put_chunks(const ByteSink& sink, const std::string& json) const {
        constexpr std::uint64_t header_bytes = 12 + 8 + 8;  // the file's, and one for each chunk
        const std::uint64_t file_bytes = header_bytes + json.size() + vertex_bytes_ + index_bytes_;
        GLYPHMESH_TRY(check_binary_size(file_bytes));
        Output out(sink);
        out.print("glTF");
        out.put_32(2);
        out.put_32(static_cast<std::uint32_t>(file_bytes));
        out.put_32(static_cast<std::uint32_t>(json.size()));
        out.print("JSON", json);
        out.put_32(static_cast<std::uint32_t>(vertex_bytes_ + index_bytes_));
        out.print("BIN", '\0');
        for (const Primitive& primitive : primitives_) put_vertices(out, primitive);
        for (const Primitive& primitive : primitives_) put_indices(out, primitive);
        return out.finish();
    }

    void put_vertices(Output& out, const Primitive& primitive) const {
        for (const SceneSurface* surface : primitive.surfaces) {
            for (const Vertex& vertex : vertices_of(mesh_, *surface)) {
                out.put_vector(from_origin(vertex.position, primitive.origin));
                out.put_vector(vertex.normal);
                out.put_32(bits_of(vertex.uv.x));
                out.put_32(bits_of(1 - vertex.uv.y));  // glTF's v runs down the image.
            }
        }
    }

    void put_indices(Output& out, const Primitive& primitive) const {
        std::size_t vertices_before = 0;
        for (const SceneSurface* surface : primitive.surfaces) {
            for (const std::uint32_t index : indices_of(mesh_, *surface)) {
                out.put_32(static_cast<std::uint32_t>(index - surface->first_vertex + vertices_before));
            }
            vertices_before += surface->vertex_count;
        }
    }

    const Mesh& mesh_;
    float scale_;
    GlbMaterials materials_;
    JsonArray nodes_, meshes_, accessors_;
    std::vector<Primitive> primitives_;
    std::uint64_t vertex_bytes_ = 0;
    std::uint64_t index_bytes_ = 0;
};

}  // namespace detail

/// Gives one node with one material. v is turned over, as glTF has it, so that an image on a cap stands upright.
/// glTF expects counter-clockwise triangles, and reads lengths as metres. An empty or malformed mesh is an error.
inline Result<> encode_glb(const ByteSink& sink, const Mesh& mesh) {
    const SceneSolid whole{.surfaces = {{.vertex_count = mesh.vertices.size(), .index_count = mesh.indices.size()}}};
    return detail::GlbEncoder::encode(sink, mesh, {&whole, 1}, {.node_per_glyph = false, .material_per_part = false});
}

/// The same, in the scene's colours, with a node for each glyph and a material for each part, or as `options` say.
inline Result<> encode_glb(const ByteSink& sink, const Scene& scene, const GlbOptions& options = {}) {
    return detail::GlbEncoder::encode(sink, scene.mesh(), scene.solids(), options);
}

}  // namespace glyphmesh
