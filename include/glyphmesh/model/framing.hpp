// Settles a source's size, place and rail, before any stage runs.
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

// Struts and a plate merge their text. A plate has one colour with it unless it is kept apart.
inline void take_implied_options(Options& options) {
    if (options.plate || options.join > 0) options.merge = true;
    if (options.plate && (options.plate->stencil || !options.plate->separate)) options.unite_colours = true;
}

// Checks and completes the options before any stage runs.
inline Result<> settle(Setup& setup) {
    take_implied_options(setup.options);
    GLYPHMESH_TRY(take_own_size(setup));
    GLYPHMESH_TRY(fit_size(setup));
    GLYPHMESH_TRY(check_mask_and_plate(setup.options));
    GLYPHMESH_TRY(anchor_on_ink(setup));
    if (!is_bent(setup.options.bend)) return {};
    GLYPHMESH_TRY(check_bend(setup.options.bend));
    if (setup.source.is_drawing) setup.options.bend.arc_letters = ArcLetters::curved;  // it has no letters to turn
    return {};
}

// Gives the call the rail of its arc or its path, if the ink fits on that. The setup has been settled. In scratch.
inline Result<> lay_rail(const Setup& setup, bool curves_plate, Call& call) {
    const Bend& bend = setup.options.bend;
    if (!has_rail(bend)) return {};
    const bool turns = bend.arc_letters == ArcLetters::turned;
    GLYPHMESH_LET(ink, measure_ink(setup, turns ? Masking::ignored : Masking::applied));
    if (ink.box.empty()) return {};
    // A turned letter takes only one place from it, which may as well be exact.
    const auto quality = static_cast<std::uint32_t>(turns ? limits::curve_quality : setup.options.curve_quality);
    if (bend.arc == 0) {
        GLYPHMESH_LET(rail, bend.path.stage()(setup, ink, quality));
        call.rail = rail;
        return {};
    }
    if (!curves_plate) GLYPHMESH_TRY(check_arc_fits(bend.arc, ink.box, ink.step));  // a plate needs more
    call.rail = Rail::arc(double{bend.arc} / double{ink.step}, grid_per_em, quality);
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
