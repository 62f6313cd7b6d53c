// A title with a gradient and a wave, a frame counter, a HUD line from an atlas, and a flat label with a skirt. Each is
// written straight into mapped buffers and drawn in one call. Saves the last frame.
// Usage: opengl FONT OUT.png
#include <cmath>
#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/font_file.hpp>

#include "atlas.hpp"
#include "label.hpp"
#include "window.hpp"

namespace gm = glyphmesh;

template <class T>
static T checked(gm::Result<T> result) {
    if (!result) fail(result.error().message());
    return *std::move(result);
}

// A sink in this program's own vertex format. Its colour runs from left to right, and walls are darker.
struct MappedSink {
    gm::Counts room;
    gm::Vec3 left, right;
    float shade = 1;
    GpuVertex* vertices = map_buffer<GpuVertex>(GL_ARRAY_BUFFER, room.vertices);
    std::uint32_t* indices = map_buffer<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, 3 * room.triangles);

    void begin_part(gm::Part part) { shade = part == gm::Part::wall ? 0.7F : 1; }
    void vertex(const gm::Vertex& vertex) {
        const auto mix = [&](float a, float b) {
            return shade * std::lerp(a, b, 0.5F + vertex.position.x / window_width);
        };
        *vertices++ = {vertex.position,
                       vertex.normal,
                       {mix(left.x, right.x), mix(left.y, right.y), mix(left.z, right.z)},
                       vertex.uv};
    }
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        for (const std::uint32_t index : {a, b, c}) *indices++ = index;
    }
};

static void draw(const gm::Result<gm::Built>& built, bool textured) {
    unmap_buffers();
    glUniform1i(0, textured ? 1 : 0);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(3 * checked(built).counts.triangles), GL_UNSIGNED_INT, nullptr);
}

static void draw_title(gm::Mesher& mesher, const gm::Font& font, float seconds) {
    const gm::Options options{
        .size = 150, .depth = 50.0F, .bevel = {.size = 3}, .layout = {.anchor = gm::Anchor::bottom}};
    const auto wave = [&](const gm::GlyphInfo& glyph) {
        const float phase = 4 * seconds + 0.8F * static_cast<float>(glyph.index);
        return gm::Transform{.offset = {0, 20 + 22 * std::sin(phase), 0}};
    };
    MappedSink sink{checked(mesher.count(font, "glyphmesh", options)), {1, 0.75F, 0.1F}, {1, 0.15F, 0.65F}};
    draw(mesher.text(font, "glyphmesh", options, sink, wave), false);
}

static void draw_counter(gm::Mesher& mesher, const gm::Font& font, int frame) {
    const gm::Options options{.size = 72, .depth = 30.0F, .layout = {.anchor = gm::Anchor::top, .features = "tnum"}};
    char text[24];
    std::snprintf(text, sizeof text, "Frame %d", frame);
    MappedSink sink{checked(mesher.count(font, text, options)), {0.2F, 1, 0.7F}, {0.3F, 0.6F, 1}};
    draw(mesher.text(font, text, options, sink,
                     [](const gm::GlyphInfo&) {
                         return gm::Transform{.offset = {0, -50, 0}};
                     }),
         false);
}

// One mesh of size 1 at several sizes, turned, translucent, and in perspective.
static void draw_labels(const Label& label) {
    // The label's axes and origin in pixels, with w as their z.
    const auto to_clip = [](gm::Vec3 x, gm::Vec3 y, gm::Vec2 origin) {
        constexpr float across = 2.0F / window_width;
        constexpr float up = 2.0F / window_height;
        return Matrix{across * x.x,
                      up * x.y,
                      0,
                      x.z,  //
                      across * y.x,
                      up * y.y,
                      0,
                      y.z,  //
                      0,
                      0,
                      0,
                      0,  //
                      across * origin.x,
                      up * origin.y,
                      0,
                      1};
    };
    const gm::Vec3 white{1, 1, 1};
    label.draw(to_clip({12, 0}, {0, 12}, {-460, 250}), white);
    label.draw(to_clip({16, 0}, {0, 16}, {-460, 230}), white);
    label.draw(to_clip({24, 0}, {0, 24}, {-460, 203}), white);
    label.draw(to_clip({48, 0}, {0, 48}, {-205, 220}), white, 0.5F);
    label.draw(to_clip({22, -6}, {6, 22}, {260, 245}), white);
    label.draw(to_clip({12, -22, 0.14F}, {0, 56}, {-460, -175}), {0.6F, 0.85F, 1});  // on a wall
    label.draw(to_clip({40, 0}, {80, -50, 0.3F}, {70, -240}), {1, 0.85F, 0.5F});     // on the floor
}

int main(int argc, char** argv) {
    if (argc != 3) fail("usage: opengl FONT OUT.png");
    const std::vector<std::byte> bytes = checked(gm::read_font_file(argv[1]));
    const gm::Font font = checked(gm::Font::open(bytes));
    GLFWwindow* window = open_window();
    const GLuint solid_program = link_solid_program();
    const Buffers solid_buffers;
    describe_fields({3, 3, 3, 2}, sizeof(GpuVertex));

    gm::Mesher mesher;
    gm::Layout layout;
    const auto laid = mesher.lay_out(font, "Shields 100%  ·  Traffic off  ·  AVATAR Zoë", {.size = 24}, layout);
    if (!laid) fail(laid.error().message());
    const auto atlas = bake_atlas(bytes.data(), layout);
    const auto picture_of = [&](const gm::PlacedGlyph& glyph) { return atlas.at(glyph.id); };
    gm::PlacedText hud = layout.placed();
    hud.origin = {450, 240};  // the line starts this far left of the middle, and below it

    gm::Mesh flat;
    checked(mesher.text(font, "Waypoint 48 & exit", {.depth = 0.0F}, flat));
    const Label label(flat);

    constexpr int last_frame = 60;
    for (int frame = 1; frame <= last_frame; ++frame) {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glUseProgram(solid_program);
        solid_buffers.bind();
        draw_title(mesher, font, static_cast<float>(frame) / 60);
        draw_counter(mesher, font, frame);
        MappedSink sink{{4 * hud.glyphs.size(), 2 * hud.glyphs.size()}, {1, 1, 1}, {1, 1, 1}};
        draw(gm::atlas_quads(hud, picture_of, sink), true);
        draw_labels(label);
        if (frame == last_frame) save_screenshot(argv[2]);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    glfwTerminate();
    std::printf("%s: frame %d\n", argv[2], last_frame);
}
