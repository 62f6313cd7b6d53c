// Turns WOFF and WOFF2 files into ordinary fonts, with a decompressor that the caller gives.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "../api/result.hpp"
#include "../core/arena.hpp"
#include "../core/limits.hpp"
#include "../font/web/woff.hpp"
#include "../font/web/woff2.hpp"

namespace glyphmesh {

enum class Compression : std::uint8_t {
    zlib,    ///< RFC 1950, in WOFF.
    brotli,  ///< RFC 7932, in WOFF2.
};

/// A function that decompresses `packed` into `out`. It gives true only if the data is sound and fills `out` exactly.
/// io/zlib_brotli.hpp has one.
template <class Function>
concept Decompressor = requires(Function& function, std::span<const std::byte> packed, std::span<std::byte> out) {
    static_cast<bool>(function(Compression::zlib, packed, out));
};

/// Whether the bytes start as a WOFF or WOFF2 file does.
inline bool is_web_font(std::span<const std::byte> file) {
    const detail::Tag signature = detail::file_bytes(file).u32(0);
    return signature == detail::tag("wOFF") || signature == detail::tag("wOF2");
}

namespace detail {

inline bool is_woff2(Bytes file) { return file.u32(0) == tag("wOF2"); }

inline Result<UnpackingRoom> woff2_room(Bytes file) {
    GLYPHMESH_LET(directory, read_woff2_directory(file));
    return Woff2Unpacker::room_for(directory);
}

inline Result<UnpackingRoom> unpacking_room(std::span<const std::byte> bytes) {
    if (!is_web_font(bytes)) return Error{ErrorCode::not_a_font, "this is not a WOFF or WOFF2 font"};
    const Bytes file = file_bytes(bytes);
    GLYPHMESH_LET(room, is_woff2(file) ? woff2_room(file) : woff_room(file));
    const std::uint64_t plausible = limits::small_web_font_bytes + limits::web_font_growth * file.size();
    if (room.font + room.scratch > lesser(plausible, limits::web_font_bytes))
        return past_limit("the web font declares sizes that are too large to unpack");
    return room;
}

inline Result<std::span<const std::byte>> unpack_web_font(std::span<const std::byte> bytes, Expander expand,
                                                          std::span<std::byte> memory) {
    GLYPHMESH_LET(room, unpacking_room(bytes));
    if (memory.size() < room.font + room.scratch) return out_of_memory;
    const Bytes file = file_bytes(bytes);
    const auto font_room = static_cast<std::size_t>(room.font);
    ByteWriter out(memory.first(font_room));
    Arena scratch(memory.subspan(font_room));
    GLYPHMESH_TRY(is_woff2(file) ? Woff2Unpacker(*read_woff2_directory(file), out).unpack(expand, scratch)
                                 : unpack_woff(file, expand, scratch, out));
    if (out.overflowed()) return damaged_web_font;
    return std::span<const std::byte>(memory.first(out.size()));
}

}  // namespace detail

/// How many bytes unpack_web_font needs for this file: a little more than the font for WOFF; for WOFF2, up to about
/// three times the font and 1 MiB. It reads only the directory. Sizes past the limits give ErrorCode::limit_exceeded.
inline Result<std::size_t> web_font_memory(std::span<const std::byte> file) {
    GLYPHMESH_LET(room, detail::unpacking_room(file));
    return static_cast<std::size_t>(room.font + room.scratch);
}

/// Unpacks a WOFF or WOFF2 file, without allocating. `memory` has web_font_memory bytes or more, at any alignment, and
/// does not overlap `file`. The result, for Font::open, is the start of `memory`; the rest of it, and `file`, are free
/// again. A WOFF2 collection becomes a TTC.
template <Decompressor Function>
Result<std::span<const std::byte>> unpack_web_font(std::span<const std::byte> file, Function&& decompress,
                                                   std::span<std::byte> memory) {
    const Compression kind = detail::is_woff2(detail::file_bytes(file)) ? Compression::brotli : Compression::zlib;
    const auto expand = [&](detail::Bytes packed, std::span<std::byte> out) {
        return static_cast<bool>(decompress(kind, std::as_bytes(std::span(packed.data(), packed.size())), out));
    };
    return detail::unpack_web_font(file, expand, memory);
}

/// The same on the heap. Keep the bytes for as long as the Font is used.
template <Decompressor Function>
Result<std::vector<std::byte>> unpack_web_font(std::span<const std::byte> file, Function&& decompress) {
    GLYPHMESH_LET(size, web_font_memory(file));
    std::vector<std::byte> memory(size);
    GLYPHMESH_LET(font, unpack_web_font(file, decompress, memory));
    return std::vector<std::byte>(font.begin(), font.end());
}

}  // namespace glyphmesh
