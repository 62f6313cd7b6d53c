// Settles a job's size and place, before any stage runs.
#pragma once

#include <cstdint>

#include "fitting.hpp"

namespace glyphmesh::detail {

// Lengths that are left unset follow the size that placed glyphs bring with them.
inline Result<> take_own_size(MeshJob& job) {
    const PlacedText& text = job.source.placed;
    if (!is_length_or_zero(text.size)) return bad_argument("a placed text's size must be from 0 to 1e12");
    if (!is_within(text.em_size, limits::least_em_size, limits::em_size))
        return {};  // 0 has none; others are refused later
    job.resized = job.given;
    job.resized->size = clamp(text.size > 0 ? text.size : text.em_size, limits::least_length, limits::length);
    return {};
}

inline Result<> anchor_on_ink(MeshJob& job) {
    const Anchor anchor = job.given.layout.anchor;
    if (job.given.anchor_box != AnchorBox::ink && !(job.source.is_drawing && anchor != Anchor::origin)) return {};
    if (anchor > Anchor::baseline) return bad_option(Field::anchor, "anchor is not an Anchor");
    const Result<Ink> ink = measure_ink(job);
    if (!ink || ink->box.empty()) return ink ? Result<>{} : ink.error();
    const auto& [low, high] = ink->box;
    const Pen centre = ink->box.centre();
    if (anchor == Anchor::origin || anchor == Anchor::baseline) {
        job.framing.shift = job.given.layout.flow == Flow::horizontal ? Pen{-low.x, 0} : Pen{0, -high.y};
        if (anchor == Anchor::baseline) job.framing.shift.x = -centre.x;
        return {};
    }
    const int place = static_cast<int>(anchor) - static_cast<int>(Anchor::top_left);  // in three rows of three
    const std::int64_t columns[] = {low.x, centre.x, high.x};
    const std::int64_t rows[] = {high.y, centre.y, low.y};
    job.framing.shift = {-columns[place % 3], -rows[place / 3]};
    return {};
}

// Comes before any stage.
inline Result<> settle(MeshJob& job) {
    job.item_stage = take_silhouette;
    GLYPHMESH_TRY(take_own_size(job));
    GLYPHMESH_TRY(fit_size(job));
    GLYPHMESH_TRY(check_mask_and_plate(job.options()));
    return anchor_on_ink(job);
}

}  // namespace glyphmesh::detail
