// What the mesh writers share. Nothing here depends on the host's byte order or on the locale.
#pragma once

#include <charconv>
#include <cstdint>
#include <string>

#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "../core/result.hpp"
#include "../mesh/mesh.hpp"

namespace glyphmesh::detail {

inline void append_little_endian(std::string& out, std::uint32_t value) {
    const char bytes[] = {static_cast<char>(value), static_cast<char>(value >> 8U), static_cast<char>(value >> 16U),
                          static_cast<char>(value >> 24U)};
    out.append(bytes, sizeof bytes);
}

inline void append_little_endian(std::string& out, const Vec3& vector) {
    for (const float value : {vector.x, vector.y, vector.z}) append_little_endian(out, bits_of(value));
}

// The shortest decimal that reads back as the same number.
template <class Number>
void append_decimal(std::string& out, Number number) {
    char digits[32];
    out.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr);
}

inline Result<> check_binary_size(std::uint64_t file_bytes) {
    if (file_bytes <= limits::binary_mesh_bytes) return {};
    return Error{ErrorCode::limit_exceeded, "the file would be larger than 2 GiB"};
}

// A Mesh is open to its owner's edits, so the writers trust nothing in it.
inline Result<> check_writable(const Mesh& mesh) {
    if (mesh.indices.empty()) return Error{ErrorCode::io_failed, "the mesh has no triangles"};
    if (mesh.indices.size() % 3 != 0) return Error{ErrorCode::io_failed, "the mesh's indices do not come in threes"};
    for (const std::uint32_t index : mesh.indices) {
        if (index >= mesh.vertices.size()) return Error{ErrorCode::io_failed, "the mesh has an index out of range"};
    }
    for (const auto& [position, normal, uv] : mesh.vertices) {
        for (const float value : {position.x, position.y, position.z, normal.x, normal.y, normal.z, uv.x, uv.y}) {
            if (!is_finite(value)) return Error{ErrorCode::io_failed, "the mesh has a vertex that is NaN or infinite"};
        }
    }
    return {};
}

}  // namespace glyphmesh::detail
