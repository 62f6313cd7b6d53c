// What all stages of one call share, and the part of its options that the lite floor takes.
#pragma once

#include <cstdint>
#include <optional>

#include "../api/options.hpp"
#include "../core/workspace.hpp"
#include "../geometry/bending/rail.hpp"
#include "../geometry/loops.hpp"
#include "../text/layout/style.hpp"
#include "placed_glyphs.hpp"

namespace glyphmesh::detail {

inline lite::Bevel lite_part_of(const Bevel& bevel) {
    return {bevel.size, bevel.thickness, bevel.segments, bevel.profile, bevel.points, bevel.sides, bevel.corners};
}

inline lite::Options lite_part_of(const Options& options) {
    return {.size = options.size,
            .depth = options.depth,
            .curve_quality = options.curve_quality,
            .bevel = lite_part_of(options.bevel),
            .size_basis = options.size_basis,
            .crease_angle = options.crease_angle,
            .surfaces = options.surfaces,
            .winding = options.winding,
            .layout = lite_part_of(options.layout),
            .mirror = options.mirror,
            .cap_uvs = options.cap_uvs};
}

inline float depth_of(const Options& options) { return options.depth.value_or(usual_depth(options.size)); }

// In grid steps.
struct Growth {
    std::int32_t distance = 0;
    std::int32_t stroke = 0;
    Corners corners = Corners::round;
    std::int32_t least_width = 0;
    decltype(&thickening_stage) thicken = nullptr;

    [[nodiscard]] bool is_none() const { return distance == 0 && stroke == 0 && least_width == 0; }

    [[nodiscard]] Result<Loops> thickened(const Loops& loops, std::uint32_t quality, Arena& arena) const {
        return least_width > 0 ? thicken(loops, least_width, quality, arena) : loops;
    }
};

// What fitting and anchoring have found.
struct Framing {
    float zoom = 1;  // scales all that a source supplies
    Pen shift{};
};

struct Call {
    const Options& options;
    Workspace& workspace;
    Canvas canvas{};
    std::optional<Rail> rail{};  // of an arc or a path, in grid steps

    [[nodiscard]] Arena& arena() const { return workspace.arena; }
    [[nodiscard]] Growth growth() const {
        if (options.grow == 0 && options.stroke == 0 && options.min_width == 0) return {};
        const std::int32_t stroke = options.stroke > 0 ? greater(canvas.in_steps(options.stroke), 1) : 0;
        return {canvas.in_steps(options.grow), stroke, options.corners, canvas.in_steps(options.min_width),
                options.min_width.stage()};
    }

    [[nodiscard]] bool curves_flats() const { return rail && options.bend.arc_letters == ArcLetters::curved; }

    // The options have been checked.
    Result<> prepare(const PlacedText& text, const Framing& framing) {
        GLYPHMESH_TRY(check_placed_text(text));
        const float em_size = text.em_size * framing.zoom;
        if (!is_within(em_size, limits::least_em_size, limits::em_size))
            return bad_argument("a fit must give an EM from 1e-20 to 1e20");
        const auto quality = static_cast<std::uint32_t>(options.curve_quality);
        canvas = make_canvas(em_size, {quality, text.slant, text.stretch, options.mirror});
        canvas.origin = text.origin;
        canvas.steps_per_unit = 1 / double{text.em_size / grid_per_em};
        canvas.shift = framing.shift;
        if (options.cap_uvs == CapUvs::em) return {};
        return spread_uvs_over_box(text.advance_box, text.em_size, canvas);
    }
};

}  // namespace glyphmesh::detail
