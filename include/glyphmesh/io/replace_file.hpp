// Writes a file whole or not at all.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <system_error>

#include "../core/numbers.hpp"
#include "../core/result.hpp"

namespace glyphmesh::detail {

// In the target's folder, because a rename cannot cross file systems. The clock and the address of the stack keep
// threads and processes apart.
inline std::filesystem::path temporary_beside(const std::filesystem::path& target) {
    const auto now = static_cast<std::uint64_t>(std::chrono::steady_clock::now().time_since_epoch().count());
    const std::uint64_t unique = mix(mix(0, now), reinterpret_cast<std::uintptr_t>(&now));
    return target.parent_path() / (".glyphmesh-" + std::to_string(unique) + ".tmp");
}

// Writes a temporary file and renames it. A file that is replaced keeps its permissions, and links to it stay.
inline Result<> replace_file(const std::filesystem::path& path, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code failure;
    const fs::file_status old = fs::status(path, failure);
    const bool replacing = fs::exists(old);
    if (replacing && !fs::is_regular_file(old)) {
        return Error{ErrorCode::io_failed, "the path names a folder, a pipe or a device, not a file"};
    }
    if (replacing && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return Error{ErrorCode::io_failed, "the file is read-only"};
    }
    const fs::path target = replacing ? fs::canonical(path, failure) : path;
    if (!target.has_filename()) return Error{ErrorCode::io_failed, "the path does not lead to a file"};

    const fs::path temporary = temporary_beside(target);
    std::ofstream file(temporary, std::ios::binary);
    if (!file) return Error{ErrorCode::io_failed, "the file's folder does not exist or cannot be written to"};
    if (replacing) fs::permissions(temporary, old.permissions(), failure);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (file) fs::rename(temporary, target, failure);
    if (file && !failure) return {};
    fs::remove(temporary, failure);
    return Error{ErrorCode::io_failed, file ? "the file cannot be given that name: it may be too long, or in use"
                                            : "the file could not be written to its end: the disk may be full"};
}

}  // namespace glyphmesh::detail
