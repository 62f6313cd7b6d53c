// Writes flat shapes as DXF files. encode/dxf.hpp has the contracts.
#pragma once

#include <filesystem>
#include <span>

#include "encode/dxf.hpp"
#include "write_file.hpp"

namespace glyphmesh {

/// As encode_dxf, through write_file: after any error, `path` is as it was.
inline Result<> write_dxf(const std::filesystem::path& path, std::span<const FlatLayer> layers) {
    return write_file(path, [&](const ByteSink& file) { return encode_dxf(file, layers); });
}

/// The same for one shape.
inline Result<> write_dxf(const std::filesystem::path& path, const Shape& shape) {
    return write_file(path, [&](const ByteSink& file) { return encode_dxf(file, shape); });
}

}  // namespace glyphmesh
