// Each of these slips would compile to a program that is silently wrong. The compiler must object instead.
#include <glyphmesh/glyphmesh.hpp>

namespace gm = glyphmesh;

struct Base {
    void vertex(const gm::Vertex& /*vertex*/) {}
    void triangle(std::uint32_t /*a*/, std::uint32_t /*b*/, std::uint32_t /*c*/) {}
};

struct Sink : Base {
#if SLIP == 1
    void begin_glyph(gm::GlyphInfo& info);
#elif SLIP == 2
    void tangent(gm::Vec3 direction, float handedness);
#elif SLIP == 3
    void begin_part(int part);
#elif SLIP == 4
private:
    void begin_glyph(const gm::GlyphInfo& info);
#else
    void begin_glyph(const gm::GlyphInfo& info);
    void tangent(gm::Tangent tangent);
#endif
};

bool mesh_and_walk(gm::Mesher& mesher, const gm::Font& font) {
    const auto keep = [](const gm::PlacedGlyph& /*glyph*/) {};
#if SLIP == 5
    if (!mesher.walk(*font.with_axis("wght", 700), "A", {}, keep)) return false;
#endif
    return mesher.walk(font, "A", {}, keep) && mesher.text(font, "A", {}, Sink{});
}
