// Writes flat shapes as SVG files. encode/svg.hpp has the contracts.
#pragma once

#include <filesystem>
#include <span>

#include "encode/svg.hpp"
#include "write_file.hpp"

namespace glyphmesh {

/// As encode_svg, through write_file: after any error, `path` is as it was.
inline Result<> write_svg(const std::filesystem::path& path, std::span<const FlatLayer> layers) {
    return write_file(path, [&](const ByteSink& file) { return encode_svg(file, layers); });
}

/// The same for one shape.
inline Result<> write_svg(const std::filesystem::path& path, const Shape& shape) {
    return write_file(path, [&](const ByteSink& file) { return encode_svg(file, shape); });
}

}  // namespace glyphmesh
