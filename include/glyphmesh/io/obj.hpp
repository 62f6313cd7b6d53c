// Writes Wavefront OBJ.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <string>
#include <unordered_map>
#include <vector>

#include "encoding.hpp"
#include "replace_file.hpp"

namespace glyphmesh {

namespace detail {

// The lines of one keyword (v, vt or vn), each distinct value once.
class ObjList {
public:
    explicit ObjList(const char* keyword) : keyword_(keyword) {}

    // The number of the line that holds these two or three values, counted from 1.
    std::size_t add(std::initializer_list<float> values) {
        Key key{};
        std::size_t count = 0;
        for (const float value : values) key[count++] = is_zero(value) ? 0 : bits_of(value);
        const auto [entry, is_new] = numbers_.try_emplace(key, numbers_.size() + 1);
        if (is_new) {
            lines_ += keyword_;
            for (const float value : values) {
                lines_ += ' ';
                append_decimal(lines_, value);
            }
            lines_ += '\n';
        }
        return entry->second;
    }

    [[nodiscard]] const std::string& lines() const { return lines_; }

private:
    using Key = std::array<std::uint32_t, 3>;
    struct Hash {
        std::size_t operator()(const Key& key) const {
            return static_cast<std::size_t>(mix(mix(mix(0, key[0]), key[1]), key[2]));
        }
    };

    static bool is_zero(float value) { return (bits_of(value) & 0x7FFF'FFFFU) == 0; }

    const char* keyword_;
    std::unordered_map<Key, std::size_t, Hash> numbers_;
    std::string lines_;
};

}  // namespace detail

/// Writes positions, UVs and normals, all of which read back exactly. Each position is listed once, so a solid is
/// closed by its indices too. An empty or malformed mesh is an error. After any error, `path` is as it was.
inline Result<> write_obj(const std::filesystem::path& path, const Mesh& mesh) {
    GLYPHMESH_TRY(detail::check_writable(mesh));
    detail::ObjList positions("v");
    detail::ObjList uvs("vt");
    detail::ObjList normals("vn");
    std::vector<std::array<std::size_t, 3>> corners;
    corners.reserve(mesh.vertices.size());
    for (const auto& [position, normal, uv] : mesh.vertices) {
        corners.push_back({positions.add({position.x, position.y, position.z}), uvs.add({uv.x, uv.y}),
                           normals.add({normal.x, normal.y, normal.z})});
    }
    std::string out = "# glyphmesh\n" + positions.lines() + uvs.lines() + normals.lines();
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        out += 'f';
        for (std::size_t at = first; at < first + 3; ++at) {
            char separator = ' ';
            for (const std::size_t number : corners[mesh.indices[at]]) {
                out += separator;
                detail::append_decimal(out, number);
                separator = '/';
            }
        }
        out += '\n';
    }
    return detail::replace_file(path, out);
}

}  // namespace glyphmesh
