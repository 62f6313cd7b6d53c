// A title with a gradient and a wave, a frame counter, and a HUD line from an atlas. Each is written straight into
// mapped buffers and drawn in one call. Saves the last frame.
// Usage: opengl FONT OUT.png
#include <cmath>
#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/font_file.hpp>

#include "atlas.hpp"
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
    glUnmapBuffer(GL_ARRAY_BUFFER);
    glUnmapBuffer(GL_ELEMENT_ARRAY_BUFFER);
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

int main(int argc, char** argv) {
    if (argc != 3) fail("usage: opengl FONT OUT.png");
    const std::vector<std::byte> bytes = checked(gm::read_font_file(argv[1]));
    const gm::Font font = checked(gm::Font::open(bytes));
    GLFWwindow* window = open_window();

    gm::Mesher mesher;
    gm::Layout layout;
    const auto laid = mesher.lay_out(font, "Shields 100%  ·  Traffic off  ·  AVATAR Zoë", {.size = 24}, layout);
    if (!laid) fail(laid.error().message());
    const auto atlas = bake_atlas(bytes.data(), layout);
    const auto picture_of = [&](const gm::PlacedGlyph& glyph) { return atlas.at(glyph.id); };
    gm::PlacedText hud = layout.placed();
    hud.origin = {450, 240};  // the line starts this far left of the middle, and below it

    constexpr int last_frame = 60;
    for (int frame = 1; frame <= last_frame; ++frame) {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        draw_title(mesher, font, static_cast<float>(frame) / 60);
        draw_counter(mesher, font, frame);
        MappedSink sink{{4 * hud.glyphs.size(), 2 * hud.glyphs.size()}, {1, 1, 1}, {1, 1, 1}};
        draw(gm::atlas_quads(hud, picture_of, sink), true);
        if (frame == last_frame) save_screenshot(argv[2]);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    glfwTerminate();
    std::printf("%s: frame %d\n", argv[2], last_frame);
}
