// Reads a font's bytes from a file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <vector>

#include "../core/limits.hpp"
#include "../lite_floor.hpp"

namespace glyphmesh {

/// The whole of a regular file of up to 1 GiB, for Font::open. Keep the bytes for as long as the Font is used.
inline Result<std::vector<std::byte>> read_font_file(const std::filesystem::path& path) {
    std::error_code failure;
    const std::filesystem::file_type type = std::filesystem::status(path, failure).type();
    if (type == std::filesystem::file_type::not_found) return Error{ErrorCode::io_failed, "there is no such file"};
    if (!failure && type != std::filesystem::file_type::regular) {
        return Error{ErrorCode::io_failed, "the path names a folder, a pipe or a device, not a file"};
    }
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    std::ifstream file(path, std::ios::binary);
    if (failure || !file) return Error{ErrorCode::io_failed, "the file cannot be opened for reading"};
    if (size > detail::limits::font_file_bytes) {
        return Error{ErrorCode::limit_exceeded, "the file is larger than 1 GiB, which no font is"};
    }
    std::vector<std::byte> bytes(static_cast<std::size_t>(size));
    if (!file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        return Error{ErrorCode::io_failed, "the file could not be read to its end"};
    }
    return bytes;
}

}  // namespace glyphmesh
