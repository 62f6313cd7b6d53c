// What a mesh is written into.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "colour.hpp"
#include "placed_text.hpp"
#include "vectors.hpp"

namespace glyphmesh {

struct Vertex {
    Vec3 position{};
    Vec3 normal{};  ///< Of unit length.
    /// On caps, as Options::cap_uvs says, v upward. On walls and bevels, distances in EM: u along the loop, v from
    /// back to front.
    Vec2 uv{};
    friend constexpr bool operator==(const Vertex&, const Vertex&) = default;
};

/// For normal maps: the unit direction in which u grows. v grows along handedness * cross(normal, direction).
struct Tangent {
    Vec3 direction{};
    float handedness = 1;
};

/// The surfaces of a solid, for giving each its own material. No vertex is shared between two.
enum class Part : std::uint8_t { front, back, wall, bevel, plate };

struct Counts {
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    friend constexpr bool operator==(const Counts&, const Counts&) = default;
};

/// The solid that a sink gets next: a glyph that draws something, a run of merged glyphs, a plate with its text, or a
/// piece. Pieces are the colours of a colour glyph, or of elements that touch. They come in a row, and share `index`
/// and `centre`.
struct GlyphInfo {
    std::size_t index = 0;  ///< Counts the solids of this call from 0, and all pieces of a glyph as one.
    PlacedGlyph glyph{};    ///< For a merged run, its first glyph with the text range of all. No font for an outline.
    Vec3 centre{};          ///< The middle of `bounds`; for a piece, the middle of the whole glyph.
    Box bounds{};           ///< Before any transform.
    Counts counts{};        ///< Exactly what will follow.
    /// Every glyph that it holds, in the order of the text; none for an outline. Lasts only until the solid is written.
    std::span<const PlacedGlyph> glyphs{};
    std::optional<Colour> colour{};  ///< Of a colour glyph's piece; else its element's, if its style_id is 0.
    bool is_plate = false;           ///< It is a stencil, or a plate that was kept apart from its text.
    std::uint32_t piece = 0;         ///< Counts the pieces from 0.
    std::uint32_t element = 0;       ///< In a Model, the first element that it holds. `glyphs` are that element's.
};

/// Storage that a sink lends for the library to fill. Index is std::uint16_t or std::uint32_t.
template <class Index>
struct MeshSpans {
    std::span<Vertex> vertices{};
    std::span<Index> indices{};  ///< Three for each triangle.
};

/// Anything that takes vertices and triangles. A triangle names only vertices already sent for the current glyph.
/// A sink must not call the Mesher that is writing to it. It may also have any of these; one of the first four that
/// cannot be called as it stands here does not compile.
///
///     std::size_t base_index()            The index of the next vertex; asked once a call. Without it, 0, so a
///                                         sink that gathers several calls in one array needs it.
///     bool begin_glyph(const GlyphInfo&)  Comes before each solid. False declines it, and the call ends with
///                                         ErrorCode::sink_full. May return void instead.
///     void begin_part(Part)               Comes before the vertices and triangles of each surface.
///     void tangent(const Tangent&)        Comes after each vertex.
///     MeshSpans<Index> append(Counts)     Lends room for exactly that much of a solid, in place of the calls of
///                                         vertex() and triangle(). Not used with tangent() or a transform, nor if
///                                         a derived class defines either of those two anew.
///
/// If triangle() takes a narrow type, a mesh with more vertices than that can number gives ErrorCode::sink_full.
template <class S>
concept Sink = requires(S& sink, const Vertex& vertex, std::uint32_t index) {
    sink.vertex(vertex);
    sink.triangle(index, index, index);
};

/// What a call wrote.
struct Built {
    Counts counts{};
    Box bounds{};
    TextMetrics text{};  ///< Filled by the calls that lay out a text. Mesher::glyph fills only what is missing.
};

}  // namespace glyphmesh
