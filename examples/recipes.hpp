// What the C++ blocks of the documentation take as given. tools/extract_recipes.py makes each block the body of a
// member function of a class that derives from Given.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <glyphmesh/default_font.hpp>
#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/font_file.hpp>
#include <glyphmesh/io/installed_fonts.hpp>
#include <glyphmesh/io/stl.hpp>
#include <glyphmesh/io/svg_path.hpp>
#include <glyphmesh/io/zlib_brotli.hpp>
#include <string>
#include <vector>

#include "frames.hpp"

namespace gm = glyphmesh;

struct Given : Frames {
    gm::Font font = gm::default_font();
    gm::Mesher mesher;
    gm::Mesh mesh;

    template <class T>
    static void check(const gm::Result<T>& result) {
        if (result) return;
        std::fprintf(stderr, "%s\n", result.error().message());
        std::exit(1);
    }

    // What a page has set up in an earlier block, or leaves to the reader.
    gm::Options options;
    gm::Layout layout;
    gm::Font bold = font;
    static inline const std::vector<std::byte> variable_bytes =
        *gm::read_font_file(GLYPHMESH_SOURCE_DIR "/fonts/Inter.var.ttf");
    gm::Font variable = *gm::Font::open(variable_bytes);
    static inline const gm::InstalledFonts installed;
    const char* name = "Ada";
    std::uint32_t red = 0xFF0000;
    gm::Vec3 eye{1, 0.3F, 5};
    gm::Vec3 towards_cursor{0, 0, -1};
    float depth = 0.2F;

    static void report(const gm::Error& error) { std::puts(error.message()); }
    static void suggest(const std::vector<std::string>& /*families*/) {}
    static void refuse(char32_t /*character*/, std::size_t /*offset*/) {}
    static void draw_line(gm::Vec2 /*from*/, gm::Vec2 /*to*/) {}
    static void add_body(const gm::Mesh& /*mesh*/, gm::Vec2 /*origin*/) {}
};
