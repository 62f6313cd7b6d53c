// Flat text: one textured quad for each glyph, from an atlas that the caller has made.
#pragma once

#include <concepts>
#include <cstdint>

#include "assembler.hpp"
#include "emitter.hpp"
#include "options.hpp"
#include "plan.hpp"
#include "sink.hpp"

namespace glyphmesh {

/// A glyph's picture in an atlas.
struct AtlasGlyph {
    /// What the picture covers, in EM from the glyph's origin, y upward. With no area, the glyph gets no quad.
    Rect bounds{};
    /// The UVs at `bounds.low` and at `bounds.high`. For an image whose first row is its top, `low.y` is the greater.
    Rect uv{};
};

namespace detail {

// Counter-clockwise from the lower left.
struct Quad {
    Vertex corners[4];
    Tangent tangent;
    Box bounds;
};

// No number of the result is NaN or infinite, whatever the atlas says.
inline Result<Quad> make_quad(const PlacedText& text, Vec2 position, const AtlasGlyph& picture) {
    const auto& [bounds, uv] = picture;
    constexpr auto reach = static_cast<float>(limits::glyph_reach_em);
    if (!is_proper(bounds) || bounds.low.x < -reach || bounds.low.y < -reach || bounds.high.x > reach ||
        bounds.high.y > reach)
        return bad_option("an atlas glyph's bounds must be within 256 EM, with low at or below high");
    if (!is_finite(uv.low) || !is_finite(uv.high)) return bad_option("an atlas glyph's uv must be finite");
    if (!is_finite(position)) return bad_option("a placed glyph's position must be finite");
    const double pen_x = double{position.x} - double{text.origin.x};
    const double pen_y = double{position.y} - double{text.origin.y};
    if (greater(magnitude(pen_x), magnitude(pen_y)) > limits::pen_reach_em * double{text.em_size})
        return Error(ErrorCode::limit_exceeded, "a glyph is placed over 2^40 EM from the origin");

    const auto corner = [&](float x, float y, Vec2 at) {
        return Vertex{{static_cast<float>(pen_x) + (text.stretch * x + text.slant * y) * text.em_size,
                       static_cast<float>(pen_y) + y * text.em_size, 0},
                      {0, 0, 1},
                      at};
    };
    const float u_sign = uv.high.x < uv.low.x ? -1.0F : 1.0F;
    Quad quad{
        {corner(bounds.low.x, bounds.low.y, uv.low), corner(bounds.high.x, bounds.low.y, {uv.high.x, uv.low.y}),
         corner(bounds.high.x, bounds.high.y, uv.high), corner(bounds.low.x, bounds.high.y, {uv.low.x, uv.high.y})},
        {{u_sign, 0, 0}, uv.high.y < uv.low.y ? -u_sign : u_sign},
        {}};
    quad.bounds = {quad.corners[0].position, quad.corners[0].position};
    for (const Vertex& vertex : quad.corners) include(quad.bounds, vertex.position);
    return quad;
}

template <class S>
void send_quad(const Quad& quad, std::uint32_t base, Winding winding, S& sink) {
    if constexpr (requires { sink.begin_part(Part::front); }) sink.begin_part(Part::front);
    for (const Vertex& vertex : quad.corners) {
        sink.vertex(vertex);
        if constexpr (requires { sink.tangent(quad.tangent); }) sink.tangent(quad.tangent);
    }
    const std::uint32_t swap = winding == Winding::clockwise ? 1 : 0;
    sink.triangle(base, base + 1 + swap, base + 2 - swap);
    sink.triangle(base, base + 2 + swap, base + 3 - swap);
}

}  // namespace detail

/// Writes four vertices and two triangles for each glyph, at z = 0 and facing +z, as Part::front. `atlas` is called as
/// AtlasGlyph(const PlacedGlyph&) once for each glyph, spaces included. The text's slant, stretch and origin apply, and
/// its `em_size` must be set, as a Layout's is. It allocates nothing. After an error the sink holds whole quads only.
template <std::invocable<const PlacedGlyph&> Atlas, Sink S>
Result<Built> atlas_quads(const PlacedText& text, Atlas&& atlas, S&& sink,
                          Winding winding = Winding::counter_clockwise) {
    if (winding > Winding::clockwise) return detail::bad_option("winding is not a Winding");
    Built built;
    if (text.glyphs.empty()) return built;
    if (detail::is_within(text.em_size, 0, 0)) return detail::bad_option("quads need the text's em_size");
    GLYPHMESH_TRY(detail::check_origin_and_box(text));
    GLYPHMESH_TRY(detail::make_plan({}, text));  // checks the text's frame
    const std::uint64_t base_index = detail::base_index_of(sink);
    for (const PlacedGlyph& glyph : text.glyphs) {
        const AtlasGlyph picture = atlas(glyph);
        const Result<detail::Quad> quad = detail::make_quad(text, glyph.position, picture);
        if (!quad) return detail::at_glyph(quad.error(), glyph);
        if (picture.bounds.low.x == picture.bounds.high.x || picture.bounds.low.y == picture.bounds.high.y) continue;

        const auto& [low, high] = quad->bounds;
        const Vec3 centre{(low.x + high.x) / 2, (low.y + high.y) / 2, 0};
        const GlyphInfo info{built.counts.vertices / 4, glyph, centre, quad->bounds, {4, 2}};
        const std::uint64_t first_index = base_index + built.counts.vertices;
        if (const Result<> accepted = detail::announce(sink, info, first_index); !accepted)
            return detail::at_glyph(accepted.error(), glyph);
        detail::send_quad(*quad, static_cast<std::uint32_t>(first_index), winding, sink);

        if (info.index == 0) built.bounds = quad->bounds;
        detail::include(built.bounds, low);
        detail::include(built.bounds, high);
        built.counts = {built.counts.vertices + 4, built.counts.triangles + 2};
    }
    return built;
}

}  // namespace glyphmesh
