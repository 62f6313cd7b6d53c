// Settles a source's size, place and arc, before any stage runs.
#pragma once

#include <cstdint>

#include "../core/attributes.hpp"
#include "fitting.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Lengths that are left unset follow the size that placed glyphs bring with them.
inline Result<> take_own_size(Setup& setup) {
    const PlacedText& text = setup.source.placed;
    if (!is_length_or_zero(text.size)) return bad_argument("a placed text's size must be from 0 to 1e12");
    if (!is_within(text.em_size, limits::least_em_size, limits::em_size))
        return {};  // 0 has none; others are refused later
    setup.options.size = clamp(text.size > 0 ? text.size : text.em_size, limits::least_length, limits::length);
    return {};
}

inline Result<> anchor_on_ink(Setup& setup) {
    const Anchor anchor = setup.given.layout.anchor;
    if (setup.given.anchor_box != AnchorBox::ink && !(setup.source.is_drawing && anchor != Anchor::origin)) return {};
    if (anchor > Anchor::baseline) return bad_option(Field::anchor, "anchor is not an Anchor");
    GLYPHMESH_LET(ink, measure_ink(setup));
    if (ink.box.empty()) return {};
    const auto& [low, high] = ink.box;
    const Pen centre = ink.box.centre();
    if (anchor == Anchor::origin || anchor == Anchor::baseline) {
        setup.framing.shift = setup.given.layout.flow == Flow::horizontal ? Pen{-low.x, 0} : Pen{0, -high.y};
        if (anchor == Anchor::baseline) setup.framing.shift.x = -centre.x;
        return {};
    }
    const auto [column, row] = layout::place_of(anchor);
    const std::int64_t columns[] = {low.x, centre.x, high.x};
    const std::int64_t rows[] = {high.y, centre.y, low.y};
    setup.framing.shift = {-columns[column], -rows[row]};
    return {};
}

inline Result<> check_arc_fits(float radius, const PenBox& box, float step) {
    if (box.empty()) return {};
    const auto in_units = [&](Pen place) { return to_floats(in_space(place) * double{step}); };
    return check_radius(Wrap::Kind::arc, radius, {in_units(box.low), in_units(box.high)}, step * grid_per_em);
}

// What an arc that curves its letters acts on.
enum class Curving : std::uint8_t { solids, flats };

// Leaves in the options an arc that acts on items or flats, and gives the bends that are then left for the solids. A
// drawing has no letters to turn, and is curved in their place.
inline Result<Bend> settle_arc(Setup& setup, Curving curving) {
    Bend bend = std::exchange(setup.options.bend, {});
    if (!is_bent(bend)) return Bend{};
    GLYPHMESH_TRY(check_bend(bend));
    if (bend.arc == 0 || (bend.arc_letters == ArcLetters::curved && curving == Curving::solids)) return bend;
    GLYPHMESH_LET(ink, measure_ink(setup));
    GLYPHMESH_TRY(check_arc_fits(bend.arc, ink.box, ink.step));
    setup.options.bend = {.arc = std::exchange(bend.arc, 0.0F),
                          .arc_letters = setup.source.is_drawing ? ArcLetters::curved : bend.arc_letters};
    return bend;
}

// A plate merges its text, and has one colour with it unless it is kept apart.
inline void take_plates_needs(Options& options) {
    if (!options.plate) return;
    options.merge = true;
    if (options.plate->stencil || !options.plate->separate) options.unite_colours = true;
}

// Checks and completes the options before any stage runs. Gives the bends that are left for the solids.
inline Result<Bend> settle(Setup& setup, Curving curving) {
    take_plates_needs(setup.options);
    GLYPHMESH_TRY(take_own_size(setup));
    GLYPHMESH_TRY(fit_size(setup));
    GLYPHMESH_TRY(check_mask_and_plate(setup.options));
    GLYPHMESH_TRY(anchor_on_ink(setup));
    return settle_arc(setup, curving);
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
