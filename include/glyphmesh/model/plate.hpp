// The outline of a plate, round the ink that it holds.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/attributes.hpp"
#include "../geometry/areas/plates.hpp"
#include "drawing.hpp"
#include "flat.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// What a plate must hold.
struct Load {
    Pen pen;                   // at the middle of the ink
    Loops ink;                 // simple
    Spread spread;             // the most that slopes add to it
    std::optional<Pen> hub{};  // the centre of the arc that it was set on
};

// Whether the ink keeps that far from the plate's edge.
inline Result<bool> holds_ink(const Loops& slab, const Load& load, std::int32_t margin, const Call& call) {
    const Arena::Scope scope(call.arena());
    GLYPHMESH_LET(room, grow(slab, -margin, Corners::mitre, call.canvas.tracing.quality, call.arena()));
    GLYPHMESH_LET(outside, subtract(load.ink, room, call.arena()));
    return outside.points.empty();
}

inline Result<Loops> callers_slab(const Plate& plate, const Load& load, const Call& call) {
    GridFit fit;
    GLYPHMESH_TRY(include_outline(
        plate.outline, [](Vec2 point) { return point; }, fit));
    const auto from_pen = [&](float at, std::int64_t origin) {
        return double{at} / double{call.canvas.step} - static_cast<double>(origin);
    };
    for (const Vec2 corner : {fit.box().low, fit.box().high}) {
        if (greater(magnitude(from_pen(corner.x, load.pen.x)), magnitude(from_pen(corner.y, load.pen.y))) >=
            double{limits::glyph_reach_em} * grid_per_em)
            return Error(ErrorCode::limit_exceeded, "plate.outline reaches over 256 EM from the middle of the text");
    }
    const auto snap = [&](Vec2 point) {
        return Point{round_to_integer<std::int32_t>(from_pen(point.x, load.pen.x)),
                     round_to_integer<std::int32_t>(from_pen(point.y, load.pen.y))};
    };
    GLYPHMESH_LET(drawing, snap_outline(plate.outline, FillRule::non_zero, snap, call.arena()));
    GLYPHMESH_LET(slab, fill_drawing(drawing, call.canvas.tracing.quality, call.arena()));

    constexpr std::int32_t least_margin = 8;  // that rounding cannot close
    GLYPHMESH_LET(holds, holds_ink(slab.loops, load, least_margin, call));
    if (!holds) return bad_option(Field::plate_outline, "plate.outline must hold all of the text, clear of its edge");
    GLYPHMESH_LET(holds_slopes, load.spread.edges == 0 ? true : holds_ink(slab.loops, load, load.spread.edges, call));
    if (holds_slopes) return slab.loops;
    return call.options.bevel.outward && call.options.draft == 0
               ? bad_option(Field::bevel_outward, "bevel.outward spreads the text off the plate")
               : bad_option(Field::draft, "draft spreads the text off the plate");
}

// Its corners lie `room` outside the furthest ink, or further if its sides would touch that. Within that room it is
// `aspect` times as wide as high, and then it is larger by `extra`.
inline Result<Loops> round_slab(const Load& load, std::int32_t room, double aspect, Point extra, const Call& call) {
    const Pen hub = load.hub.value_or(load.pen);
    if (greater(magnitude(hub.x - load.pen.x), magnitude(hub.y - load.pen.y)) > merged_reach) return too_wide;
    const Point centre = hub - load.pen;
    double furthest = 0;
    for (const Point point : load.ink.points) {
        const Vec2d offset = to_doubles(point - centre);
        furthest = greater(furthest, length_of(Vec2d{offset.x, offset.y * aspect}));
    }
    constexpr double clearance = 4;
    const std::uint32_t quality = call.canvas.tracing.quality;
    const auto radius_round = [&](double reach) {
        return greater(reach + room, (reach + clearance) / angle_of(45.0 / steps_per_quarter(quality)).cosine);
    };
    const Vec2d radii = Vec2d{radius_round(furthest), radius_round(furthest / aspect)} + to_doubles(extra) * 0.5;
    if (greater(radii.x, radii.y) + greater(magnitude(centre.x), magnitude(centre.y)) > merged_reach) return too_wide;
    return oval(centre, {round_to_integer<std::int32_t>(radii.x), round_to_integer<std::int32_t>(radii.y)}, quality,
                call.arena());
}

// With a given size it does not depend on the text, so that all such plates are alike.
inline float margin_of(const Plate& plate, const Options& options) {
    if (plate.width == 0) return plate.margin.value_or(options.size / 4);
    return plate.margin.value_or(plate.height > 0 ? lesser(plate.width / 16, plate.height / 8) : plate.width / 16);
}

// About the load's pen, and in scratch.
struct PlateOutline {
    Loops loops;      // with the lug
    double fill = 0;  // how much of its given width or height it needs, whichever is more
};

class PlateShaper {
public:
    PlateShaper(const Plate& plate, const Load& load, const Call& call)
        : plate_(plate),
          load_(load),
          call_(call),
          canvas_(call.canvas),
          margin_(margin_of(plate, call.options)),
          room_(greater(canvas_.in_steps(margin_) + load.spread.edges, load.spread.corners)),
          hole_(canvas_.in_steps(plate.hole)) {}

    [[nodiscard]] Result<PlateOutline> run() const {
        GLYPHMESH_LET(least, plate_.outline.empty() ? least_slab() : callers_slab(plate_, load_, call_));
        GLYPHMESH_LET(whole, with_lug(least));
        if (plate_.width == 0) return checked(least, {whole});
        GLYPHMESH_LET(fill, fill_by(size_of(whole)));

        // The lug may move as the slab grows, and the size then changes by more or less than was added.
        constexpr int most_rounds = 12;
        constexpr std::int32_t tolerance = 2;
        Loops slab = least;
        Point extra{0, 0};
        for (int round = 0; round < most_rounds; ++round) {
            const Point size = size_of(whole);
            const Point lack{canvas_.in_steps(plate_.width) - size.x,
                             plate_.height > 0 ? canvas_.in_steps(plate_.height) - size.y : 0};
            if (greater(magnitude(lack.x), magnitude(lack.y)) <= tolerance) return checked(slab, {whole, fill});
            extra = {greater(extra.x + lack.x, 0), greater(extra.y + lack.y, 0)};
            GLYPHMESH_LET(larger, enlarged(least, extra));
            GLYPHMESH_LET(larger_whole, with_lug(larger));
            slab = larger;
            whole = larger_whole;
        }
        return bad_option(Field::plate_hole, "plate.hole has a lug that does not fit a plate of that size");
    }

private:
    // Of a round plate, within its room.
    [[nodiscard]] double aspect() const {
        const double width = canvas_.in_steps(plate_.width) - lug_length(hole_) - 2.0 * room_;
        const double height = canvas_.in_steps(plate_.height) - 2.0 * room_;
        return width > 0 && height > 0 ? clamp(width / height, 0x1p-6, 0x1p6) : 1;
    }

    [[nodiscard]] Result<Loops> least_slab() const {
        const std::uint32_t quality = canvas_.tracing.quality;
        const GridBox box = bounds_of(load_.ink.points);
        if (!fits_grid(box, room_)) return too_wide;
        if (plate_.shape == PlateShape::circle) return round_slab(load_, room_, aspect(), {0, 0}, call_);
        if (follows_letters(plate_)) {
            const Counters counters = plate_.shape == PlateShape::contour ? Counters::filled : Counters::open;
            return contour_plate(load_.ink, room_, counters, quality, call_.arena());
        }
        const double radius = double{plate_.corner_radius.value_or(margin_)} / double{canvas_.step};
        return surround(box, room_, radius, quality, call_.arena());
    }

    [[nodiscard]] Result<Loops> enlarged(const Loops& least, Point extra) const {
        if (plate_.shape == PlateShape::circle)
            return round_slab(load_, room_, aspect(), {extra.x, plate_.height > 0 ? extra.y : extra.x}, call_);
        if (!fits_grid(bounds_of(least.points), greater(extra.x, extra.y) / 2)) return too_wide;
        return drawn_out(least, extra, call_.arena());
    }

    [[nodiscard]] Result<Loops> with_lug(const Loops& slab) const {
        return plate_.hole == 0 ? slab : with_ring_hole(slab, hole_, canvas_.tracing.quality, call_.arena());
    }

    // With the slopes that spread from its edge.
    [[nodiscard]] Point size_of(const Loops& whole) const {
        const bool has_own_edge = plate_.bevel.size > 0 || !plate_.stencil;
        Options lettering = call_.options;
        lettering.depth = plate_.thickness.value_or(depth_of(lettering));
        const std::int32_t spread = has_own_edge ? canvas_.in_steps(plate_.bevel.outward ? plate_.bevel.size : 0)
                                                 : spread_of({}, lettering, canvas_).edges;
        const GridBox box = bounds_of(whole.points);
        return box.high - box.low + Point{2 * spread, 2 * spread};
    }

    [[nodiscard]] Result<double> fill_by(Point size) const {
        const double across = static_cast<double>(size.x) / greater(canvas_.in_steps(plate_.width), 1);
        const double up =
            plate_.height > 0 ? static_cast<double>(size.y) / greater(canvas_.in_steps(plate_.height), 1) : 0;
        if (greater(across, up) <= 1) return greater(across, up);
        // An oval that is too small is so both ways. It should grow towards the shape of the ink.
        const GridBox ink = bounds_of(load_.ink.points);
        const bool is_oval = plate_.shape == PlateShape::circle && lesser(across, up) > 1;
        if (is_oval ? ink.high.x - ink.low.x > aspect() * (ink.high.y - ink.low.y) : across >= up)
            return bad_option(Field::plate_width, "plate.width is too small for the text and its margin")
                .with_limit(least_length(size.x, 16, plate_.height > 0 ? plate_.height / 8 : limits::length));
        return bad_option(Field::plate_height, "plate.height is too small for the text and its margin")
            .with_limit(least_length(size.y, 8, plate_.width / 16));
    }

    // A margin that is unset grows with the plate: it is one of so many parts of that length, up to a limit.
    [[nodiscard]] float least_length(std::int32_t needed, float parts, float widest_margin) const {
        const float length = static_cast<float>(needed + 4) * canvas_.step;
        const float within = length - 2 * margin_;
        return plate_.margin ? length : lesser(within * parts / (parts - 2), within + 2 * widest_margin);
    }

    [[nodiscard]] Result<PlateOutline> checked(const Loops& slab, const PlateOutline& outline) const {
        if (plate_.bevel.size == 0 || plate_.bevel.outward) return outline;
        const std::int32_t reach = canvas_.in_steps(plate_.bevel.size) + load_.spread.edges;
        GLYPHMESH_LET(holds, holds_ink(slab, load_, reach + 1, call_));
        if (holds) return outline;
        return bad_option(Field::plate_bevel, "plate.bevel.size reaches the text; it must be less than the margin");
    }

    const Plate& plate_;
    const Load& load_;
    const Call& call_;
    const Canvas& canvas_;
    float margin_;
    std::int32_t room_;  // between the ink and the edge
    std::int32_t hole_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
