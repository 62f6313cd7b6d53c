// Flat text from an atlas: each glyph is a solid of one quad.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../api/atlas.hpp"
#include "../core/attributes.hpp"
#include "../core/linkage.hpp"
#include "../emit/emitter.hpp"
#include "placed_glyphs.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Counter-clockwise from the picture's lower left.
struct Quad {
    Vertex corners[4];
    Tangent tangents[4];
    bool has_area = false;
};

inline Result<> check_picture(const AtlasGlyph& picture) {
    const auto& [bounds, uv] = picture;
    constexpr auto reach = static_cast<float>(limits::glyph_reach_em);
    if (!is_proper(bounds) || bounds.low.x < -reach || bounds.low.y < -reach || bounds.high.x > reach ||
        bounds.high.y > reach)
        return bad_argument("an atlas glyph's bounds must be within 256 EM, with low at or below high");
    if (!is_finite(uv.low) || !is_finite(uv.high)) return bad_argument("an atlas glyph's uv must be finite");
    return {};
}

// No number of the result is NaN or infinite, whatever the atlas says.
inline Result<Quad> make_quad(const PlacedText& text, const PlacedGlyph& glyph, const AtlasGlyph& picture) {
    GLYPHMESH_TRY(check_picture(picture));
    GLYPHMESH_TRY(check_glyph(glyph));
    const Rect box = is_rule(glyph) ? Rect{{}, {glyph.advance, glyph.rule_thickness}} : picture.bounds;
    const double pen_x = double{glyph.position.x} - double{text.origin.x};
    const double pen_y = double{glyph.position.y} - double{text.origin.y};
    const double reach = limits::pen_reach_em * double{text.em_size};
    if (greater(magnitude(pen_x), magnitude(pen_y)) > reach) return placed_too_far;
    if (is_rule(glyph) && double{greater(magnitude(box.high.x), box.high.y)} > reach) return placed_too_far;

    const float em_size = text.em_size * glyph.scale;
    const auto turned = [&](Vec2 v) { return glyph.sideways ? Vec2{v.y, -v.x} : v; };
    const auto corner = [&](float x, float y, Vec2 uv) {
        const Vec2 offset =
            turned(is_rule(glyph) ? Vec2{x, y} : Vec2{(text.stretch * x + text.slant * y) * em_size, y * em_size});
        return Vertex{{static_cast<float>(pen_x) + offset.x, static_cast<float>(pen_y) + offset.y, 0}, {0, 0, 1}, uv};
    };
    const Rect& uv = picture.uv;
    const float u_sign = uv.high.x < uv.low.x ? -1.0F : 1.0F;
    const Vec2 along_u = turned({u_sign, 0});
    const Tangent tangent{{along_u.x, along_u.y, 0}, uv.high.y < uv.low.y ? -u_sign : u_sign};
    return Quad{
        .corners = {corner(box.low.x, box.low.y, uv.low), corner(box.high.x, box.low.y, {uv.high.x, uv.low.y}),
                    corner(box.high.x, box.high.y, uv.high), corner(box.low.x, box.high.y, {uv.low.x, uv.high.y})},
        .tangents = {tangent, tangent, tangent, tangent},
        .has_area = box.low.x < box.high.x && box.low.y < box.high.y};
}

inline Result<> write_quad(const Quad& quad, const PlacedGlyph& glyph, Winding winding, Emitter& emitter) {
    static constexpr Triangle counter_clockwise[] = {{{0, 1, 2}}, {{0, 2, 3}}};
    static constexpr Triangle clockwise[] = {{{0, 2, 1}}, {{0, 3, 2}}};
    const Slice<const Triangle> triangles{winding == Winding::clockwise ? clockwise : counter_clockwise, 2};
    Surface storage;
    Solid solid({&storage, 1}, {});
    solid.add(ListedSurface{{quad.corners, 4}, {quad.tangents, 4}, triangles}, Part::front, {}, 0, 0);
    GlyphInfo& info = solid.info;
    info.index = emitter.built().counts.vertices / 4;
    info.glyph = glyph;
    info.glyphs = {&glyph, 1};
    info.bounds = {quad.corners[0].position, quad.corners[0].position};
    for (const Vertex& vertex : quad.corners) include(info.bounds, vertex.position);
    info.centre = centre_of(info.bounds);
    return emitter.write(solid);
}

GLYPHMESH_INLINE Result<Built> write_quads(const PlacedText& text, FunctionRef<AtlasGlyph(const PlacedGlyph&)> atlas,
                                           const SinkRef& sink, Winding winding) {
    if (winding > Winding::clockwise) return bad_option(Field::winding, "winding is not a Winding");
    if (text.glyphs.empty()) return Built{};
    if (is_within(text.em_size, 0, 0)) return bad_argument("quads need the text's em_size");
    GLYPHMESH_TRY(check_placed_text(text));
    Emitter emitter(sink, Winding::counter_clockwise);  // each quad keeps its first corner first
    for (const PlacedGlyph& glyph : text.glyphs) {
        const Result<Quad> quad = make_quad(text, glyph, atlas(glyph));
        if (quad && !quad->has_area) continue;
        const Result<> written = quad ? write_quad(*quad, glyph, winding, emitter) : quad.error();
        if (!written) return at_glyph(written.error(), glyph);
    }
    return emitter.built();
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
