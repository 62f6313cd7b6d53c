// Writes a file whole or not at all.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <string>
#include <string_view>
#include <system_error>

#include "../api/result.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "encode/output.hpp"

namespace glyphmesh {

namespace detail {

// The file that `path` leads to through any links. It need not exist yet.
inline Result<std::filesystem::path> target_of(std::filesystem::path path) {
    std::error_code failure;
    for (int followed = 0; std::filesystem::is_symlink(path, failure); ++followed) {
        if (followed == limits::links_followed) return Error{ErrorCode::io_failed, "the path is a loop of links"};
        path = path.parent_path() / std::filesystem::read_symlink(path, failure);
    }
    if (!path.has_filename()) return Error{ErrorCode::io_failed, "the path does not lead to a file"};
    return path;
}

// A name at which no file is left behind. It lies in the target's folder, because a rename cannot cross file systems.
class TemporaryPath {
public:
    // The clock and the address of the stack keep threads and processes apart.
    explicit TemporaryPath(const std::filesystem::path& target) {
        const auto now = static_cast<std::uint64_t>(std::chrono::steady_clock::now().time_since_epoch().count());
        const std::uint64_t unique = mix(mix(0, now), reinterpret_cast<std::uintptr_t>(&now));
        path_ = target.parent_path() / (".glyphmesh-" + std::to_string(unique) + ".tmp");
    }
    TemporaryPath(const TemporaryPath&) = delete;
    TemporaryPath& operator=(const TemporaryPath&) = delete;
    ~TemporaryPath() {
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace detail

/// Streams what `encode` gives its sink to a temporary file in the same folder, and renames that. If anything fails or
/// throws, `path` is as it was and nothing is left behind. A file that is replaced keeps its permissions. A symbolic
/// link stays, and its target is written, whether or not that exists.
inline Result<> write_file(const std::filesystem::path& path,
                           const std::function<Result<>(const ByteSink& file)>& encode) {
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
    GLYPHMESH_LET(target, detail::target_of(path));

    const detail::TemporaryPath temporary(target);
    std::ofstream file(temporary.path(), std::ios::binary);
    if (!file) return Error{ErrorCode::io_failed, "the file's folder does not exist or cannot be written to"};
    if (replacing) fs::permissions(temporary.path(), old.permissions(), failure);
    const Result<> encoded = encode([&file](std::string_view bytes) {
        return file.write(bytes.data(), static_cast<std::streamsize>(bytes.size())).good();
    });
    file.close();
    if (!file) return Error{ErrorCode::io_failed, "the file could not be written to its end: the disk may be full"};
    GLYPHMESH_TRY(encoded);
    fs::rename(temporary.path(), target, failure);
    if (failure)
        return Error{ErrorCode::io_failed, "the file cannot be given that name: it may be too long, or in use"};
    return {};
}

}  // namespace glyphmesh
