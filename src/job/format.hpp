// What a job's result is for.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace job {

enum class Format {
    none,  // The mesh stays in memory.
    glb,
    obj,
    stl,
    three_mf,
    svg,
    dxf,
    picture,        // The caller draws the mesh.
    plain_picture,  // Likewise, as a file without colours would hold it.
    baked,          // The caller meshes each character, for a C header.
};

struct FileFormat {
    std::string_view extension;  // In lower case, with no dot.
    Format format;
};

// The files that a job encodes.
inline constexpr FileFormat file_formats[] = {{"glb", Format::glb},      {"obj", Format::obj}, {"stl", Format::stl},
                                              {"3mf", Format::three_mf}, {"svg", Format::svg}, {"dxf", Format::dxf}};

inline std::optional<Format> format_named(std::string_view extension) {
    for (const FileFormat& known : file_formats) {
        if (known.extension == extension) return known.format;
    }
    return {};
}

// As in ".glb, .obj, .stl", with `prefix` for the dots.
inline std::string list_formats(std::string_view prefix) {
    std::string list;
    for (const FileFormat& known : file_formats) {
        list.append(list.empty() ? "" : ", ").append(prefix).append(known.extension);
    }
    return list;
}

// It holds layers of outlines, and no mesh.
inline bool is_flat(Format format) { return format == Format::svg || format == Format::dxf; }

inline bool lacks_colours(Format format) {
    return format == Format::stl || format == Format::obj || format == Format::baked || format == Format::plain_picture;
}

inline bool is_picture(Format format) { return format == Format::picture || format == Format::plain_picture; }

inline bool is_for_printing(Format format) { return format == Format::stl || format == Format::three_mf; }

// It can keep glyphs and their parts apart.
inline bool holds_groups(Format format) {
    return format == Format::glb || format == Format::obj || format == Format::none;
}

inline bool counts_in_millimetres(Format format) { return is_for_printing(format) || is_flat(format); }

}  // namespace job
