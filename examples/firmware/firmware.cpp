// Meshes text from a font in flash, within a fixed buffer, and prints checksums of what comes out. Lines that start
// with # are measurements, which differ between processors.
//
// LAYOUTS says how much is linked: 0 meshes single glyphs, 1 adds the plain layout, and 2 takes the whole header and
// adds the full one. The GLYPHMESH_NO_* macros leave out more.
#ifndef LAYOUTS
#define LAYOUTS 2
#endif

#if LAYOUTS == 2
#include <glyphmesh/glyphmesh.hpp>
#else
#include <glyphmesh/lite.hpp>
#endif

#include <bit>

#include "board.hpp"

namespace gm = glyphmesh;

namespace {

constexpr std::size_t plain_buffer_size = 24 * 1024;
constexpr std::size_t bevel_buffer_size = 32 * 1024;
std::byte buffer[bevel_buffer_size];

// Stands in for a display or a printer: it takes the mesh as it comes, and stores none of it.
struct Checksum {
    std::size_t triangles = 0;
    std::uint32_t hash = 0;

    void vertex(const gm::Vertex& vertex) {
        using std::bit_cast, std::uint32_t;
        const gm::Vec3& p = vertex.position;
        add(bit_cast<uint32_t>(p.x), bit_cast<uint32_t>(p.y), bit_cast<uint32_t>(p.z));
    }
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        add(a, b, c);
        ++triangles;
    }
    void add(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        constexpr std::uint32_t odd = 0x9E37'79B1;
        hash = std::rotl((((hash ^ a) * odd ^ b) * odd ^ c) * odd, 13);
    }
};

template <class T>
bool succeeded(const gm::Result<T>& result) {
    if (!result) {
        print(result.error().message());
        print("\n");
    }
    return static_cast<bool>(result);
}

void report(const char* job, const Checksum& sink, const gm::Mesher& mesher) {
    print(job);
    print_figure(": triangles", sink.triangles);
    print(job);
    print_figure(": checksum", sink.hash);
    print("# ");
    print(job);
    print_figure(": buffer", mesher.peak_memory());
}

bool mesh_each_ascii_glyph(const char* job, const gm::Font& font, const gm::Options& options, std::size_t memory) {
    gm::Mesher mesher{std::span(buffer, memory)};
    Checksum sink;
    for (char32_t character = ' '; character <= '~'; ++character) {
        if (!succeeded(mesher.glyph(font, font.glyph_of(character), options, sink))) return false;
    }
    report(job, sink, mesher);
    return true;
}

// What was left out of the build must not be ignored.
[[maybe_unused]] bool is_refused(const gm::Font& font, const gm::Options& options) {
    const auto built = gm::Mesher{buffer}.glyph(font, font.glyph_of('A'), options, Checksum{});
    return !built && built.error().code() == gm::ErrorCode::bad_option;
}

// More distinct glyphs than the buffer can cache, so the cache has to give way.
constexpr const char* sample =
    "Sphinx of black quartz, judge my vow!\n"
    "PACK MY BOX WITH FIVE DOZEN LIQUOR JUGS @ 100% & $23.45";

template <class Kind>
bool mesh_text(const char* job, const gm::Font& font, const gm::Options& options, std::size_t memory) {
    gm::Mesher mesher{std::span(buffer, memory)};
    Checksum sink;
    if (!succeeded(mesher.text<Kind>(font, sample, options, sink))) return false;
    report(job, sink, mesher);
    return true;
}

}  // namespace

bool run_firmware() {
    const gm::Result<gm::Font> font = gm::Font::open(std::span(font_start, font_end));
    if (!succeeded(font)) return false;
    const gm::Options plain;
    const gm::Options bevelled{.bevel = {.size = 0.02F}};

    bool success = mesh_each_ascii_glyph("glyphs", *font, plain, plain_buffer_size);
#ifdef GLYPHMESH_NO_BEVELS
    success &= is_refused(*font, bevelled);
#else
    success &= mesh_each_ascii_glyph("bevelled glyphs", *font, bevelled, bevel_buffer_size);
#endif
#if LAYOUTS >= 1
    success &= mesh_text<gm::PlainLayout>("plain layout", *font, plain, plain_buffer_size);
    success &= mesh_text<gm::PlainLayout>("bevelled plain layout", *font, bevelled, bevel_buffer_size);
#endif
#if LAYOUTS >= 2
    success &= mesh_text<gm::FullLayout>("full layout", *font, plain, bevel_buffer_size);
#endif
    return success;
}
