// A module of its own, which is loaded only when a web font is opened: Brotli's dictionary alone has 120 KiB.
#include <glyphmesh/glyphmesh.h>

#include <cstdlib>
#include <glyphmesh/io/web_font.hpp>
#include <glyphmesh/io/zlib_brotli.hpp>

namespace {

namespace gm = glyphmesh;

// As src/web-fonts.ts reads it.
struct Unpacked {
    glyphmesh_status status;
    const char* message;
    void* memory;  // For the caller to free, after a failure too. The font is at its start.
    std::size_t font_size;
};

Unpacked failure(const gm::Error& error, void* memory) {
    const bool is_too_large = error.code() == gm::ErrorCode::limit_exceeded;
    return {is_too_large ? GLYPHMESH_TOO_LARGE : GLYPHMESH_BAD_FONT, error.message(), memory, 0};
}

Unpacked unpack(std::span<const std::byte> file) {
    const gm::Result<std::size_t> room = gm::web_font_memory(file);
    if (!room) return failure(room.error(), nullptr);
    auto* const memory = static_cast<std::byte*>(std::malloc(*room));
    if (memory == nullptr) return {GLYPHMESH_OUT_OF_MEMORY, "there is no memory to unpack the web font", nullptr, 0};
    const auto font = gm::unpack_web_font(file, gm::zlib_brotli, {memory, *room});
    return font ? Unpacked{GLYPHMESH_OK, "", memory, font->size()} : failure(font.error(), memory);
}

}  // namespace

// The result lasts until the next call.
extern "C" const void* unpack_web_font(const std::byte* file, size_t size) {
    static Unpacked result;
    result = unpack({file, size});
    return &result;
}
