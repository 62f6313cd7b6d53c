// A name tag for printing: a name in a script font, raised on a rounded plate, as one solid. Lengths are millimetres.
// Usage: name_tag FONT NAME OUT.stl
#include <cstdio>
#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/font_file.hpp>
#include <glyphmesh/io/stl.hpp>

namespace gm = glyphmesh;

static int fail(const char* message) {
    std::fprintf(stderr, "%s\n", message);
    return 1;
}

int main(int argc, char** argv) {
    if (argc != 4) return fail("usage: name_tag FONT NAME OUT.stl");
    const auto bytes = gm::read_font_file(argv[1]);
    if (!bytes) return fail(bytes.error().message());
    const auto font = gm::Font::open(*bytes);
    if (!font) return fail(font.error().message());

    const gm::Options options{
        .size = 12,
        .depth = 1.2F,
        .bevel = {.size = 0.2F},
        .size_basis = gm::SizeBasis::cap_height,
        .layout = {.anchor = gm::Anchor::centre,  // a long name shrinks to fit
                   .box = {.width = 70.0F, .wrap = false, .overflow = gm::Overflow::shrink}},
        .plate = gm::Plate{.thickness = 2.0F, .margin = 4.0F, .corner_radius = 5.0F},
    };
    gm::Mesher mesher;
    gm::Mesh mesh;
    const auto built = mesher.text(*font, argv[2], options, mesh);
    if (!built) return fail(built.error().message());
    if (built->text.missing_characters > 0) return fail("the font lacks a letter of that name");
    if (const auto written = gm::write_stl(argv[3], mesh); !written) return fail(written.error().message());

    const auto [low, high] = built->bounds;
    std::printf("%s: %.1f x %.1f x %.1f mm, %zu triangles\n", argv[3], high.x - low.x, high.y - low.y, high.z - low.z,
                built->counts.triangles);
}
