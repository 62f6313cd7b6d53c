// Everything that a caller can choose about a mesh. Lengths are in output units.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "bend.hpp"
#include "bevel.hpp"
#include "choices.hpp"
#include "layout_options.hpp"
#include "on_demand.hpp"
#include "outline.hpp"
#include "vectors.hpp"

namespace glyphmesh {

/// The box that LayoutOptions::anchor refers to.
enum class AnchorBox : std::uint8_t {
    line,  ///< The block of lines. An outline has none, and takes its ink; placed glyphs are anchored already.
    ink,   ///< The tight box around what is drawn, growth included. `origin` and `baseline` keep the baseline.
};

/// What becomes of a glyph that has colour layers (COLR), such as an emoji, and of a Picture. PlainLayout and
/// Mesher::glyph read no layers.
enum class ColourGlyphs : std::uint8_t {
    /// A solid for each colour that can be seen; see GlyphInfo::colour. They are united in a text that is one solid
    /// with its plate. A stencil leaves standing what contrasts with the glyph's main colour.
    pieces,
    one_solid,  ///< All that the layers cover.
    outline,    ///< The plain outline that the font has for programs without colour; if that is blank, `one_solid`.
};

enum class PlateShape : std::uint8_t {
    rectangle,     ///< With rounded corners.
    contour,       ///< Follows the letters at the margin. It is one piece, and has no holes of its own.
    circle,        ///< About the middle of the ink or, for ArcLetters::turned, the centre of the arc.
    open_contour,  ///< As `contour`, but counters that the margin does not fill stay open, as in a channel letter.
};

/// A slab that forms one solid with the text. Raised text keeps its place and has the plate behind it; engraved text is
/// cut into a plate whose face lies at z = depth / 2. Only the text's front is bevelled.
struct Plate {
    /// Behind the text, under the engraving, or of a stencil. Unset: the text's depth.
    std::optional<float> thickness{};
    /// Around the ink and the spread of its slopes. Unset: a quarter of the size; or, with `width`, a sixteenth of that
    /// and at most an eighth of `height`.
    std::optional<float> margin{};
    /// Of a rectangle. Unset: the margin. Reduced if it would not fit or would cut the text.
    std::optional<float> corner_radius{};
    bool engraved = false;
    PlateShape shape = PlateShape::rectangle;
    /// The caller's own shape in output units, in place of `shape` and `margin`. The text must lie inside it. Borrowed.
    Outline outline{};
    float hole = 0;  ///< The diameter of a hole for a key ring, in a lug on the left; 0 for none.
    /// The letters are cut through, and bridges hold their islands. Options::bevel goes round all its edges.
    bool stencil = false;
    /// Of a stencil. What hangs on a narrower neck counts as an island. Unset: a twentieth of the size.
    std::optional<float> bridge_width{};
    /// The plate comes first as a solid of its own, then the text, as for two colours. Engraved text is then an inlay.
    bool separate = false;
    Bevel bevel{};  ///< Of the plate's outer edge. The text must stay on what it leaves of the face.
    /// Its finished length, lug included, before any bend; 0 to follow the ink. The ink is centred and keeps its size:
    /// see Mesher::size_to_fill_plate. If it leaves less than the margin, Error::limit() is the least that would do.
    float width = 0;
    float height = 0;  ///< Likewise, and only with `width`. A circle becomes an oval.
    /// Not to be set. It names the code for plates, so that a program which makes none does not link that.
    Result<> (*stage)(const detail::PlateTask&) = detail::plate_stage;
};

/// Outlines are equal if they are the same steps in memory.
constexpr bool operator==(const Plate& a, const Plate& b) {
    const auto& [thickness, margin, corner_radius, engraved, shape, outline, hole, stencil, bridge_width, separate,
                 bevel, width, height, stage] = a;
    return thickness == b.thickness && margin == b.margin && corner_radius == b.corner_radius &&
           engraved == b.engraved && shape == b.shape && outline.data() == b.outline.data() &&
           outline.size() == b.outline.size() && hole == b.hole && stencil == b.stencil &&
           bridge_width == b.bridge_width && separate == b.separate && bevel == b.bevel && width == b.width &&
           height == b.height;
}

/// They act in this order: layout, mirror, fit and ink anchor; merge, grow, stroke, least width and mask; arc or path,
/// join and plate; depth, bevel and draft; the other bends.
struct Options {
    float size = 1;  ///< The EM, or the height of a capital: see `size_basis`. For an outline, its scale.
    /// Front to back, bevels included: the caps lie at z = +-depth / 2. 0 gives the front cap alone, and allows no
    /// bevel. Unset: a fifth of the size.
    std::optional<float> depth{};
    /// Steps to a full turn, 3 to 1,024. Curves also stay within 5 / quality^2 EM of their true shape.
    int curve_quality = 32;
    Bevel bevel{};
    SizeBasis size_basis = SizeBasis::em;
    /// Walls and bevels are shaded smooth where they turn by less than this many degrees, 0 (flat facets) to 120.
    float crease_angle = 35;
    Surfaces surfaces{};
    Winding winding = Winding::counter_clockwise;
    LayoutOptions layout{};
    /// Unites glyphs that overlap or touch, so that each solid is manifold. Needs memory for the whole text. Glyphs
    /// that differ in style_id or colour become solids that share their walls; see `unite_colours`.
    bool merge = false;
    std::optional<Rect> mask{};    ///< Keeps only what lies within this rectangle, as closed solids.
    std::optional<Plate> plate{};  ///< Implies `merge`.
    float grow = 0;  ///< Moves every edge outward by this much; below 0, inward. Glyphs keep their places.
    /// Above 0, keeps only a band this wide, centred on the edges. It is also the width of a single-line font's lines,
    /// which is otherwise 1/16 EM.
    float stroke = 0;
    Corners corners = Corners::round;  ///< Of `grow` and `stroke`.
    bool mirror = false;               ///< Left for right about x = 0, still facing outward.
    /// Takes the size at which the ink, growth included, is exactly this wide. Lengths that are set stay as they are,
    /// and those that are unset follow the new size.
    std::optional<float> fit_width{};
    std::optional<float> fit_height{};  ///< Likewise. With both, the smaller size is taken.
    AnchorBox anchor_box = AnchorBox::line;
    CapUvs cap_uvs = CapUvs::box;
    Bend bend{};
    /// Walls lean outward from the front to the back by this many degrees, 0 to 80, so that the front keeps its shape.
    /// In an engraving the floor keeps it, and the opening is wider.
    float draft = 0;
    ColourGlyphs colour_glyphs = ColourGlyphs::pieces;
    /// Steps the layers of a colour glyph or a Picture: the lowest has the text's depth, and the highest stands out by
    /// this much more.
    float relief = 0;
    /// Unites what differs only in colour or style number, for a file that holds no colours. Otherwise each is a solid
    /// of its own, and neighbours share their walls exactly.
    bool unite_colours = false;
    /// Strokes that are thinner become this wide, and the rest stay as they are. With `join`, no neck is narrower.
    OnDemand<float, detail::thickening_stage> min_width{};
    /// Above 0, short struts this wide make all one piece. Implies `merge`.
    OnDemand<float, detail::joining_stage> join{};
};

}  // namespace glyphmesh
