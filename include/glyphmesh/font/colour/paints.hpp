// A colour glyph as a list of steps: COLR's layers, or its graph of paints with every reference followed.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "../../core/budget.hpp"
#include "../../core/limits.hpp"
#include "../../core/sines.hpp"
#include "../glyph_outline.hpp"
#include "tables.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// In font units: x' = xx x + xy y + dx and y' = yx x + yy y + dy.
struct PaintMap {
    double xx = 1;
    double yx = 0;
    double xy = 0;
    double yy = 1;
    double dx = 0;
    double dy = 0;

    // The map that applies `first`, and then this one.
    [[nodiscard]] PaintMap after(const PaintMap& first) const {
        return {xx * first.xx + xy * first.yx, yx * first.xx + yy * first.yx,      xx * first.xy + xy * first.yy,
                yx * first.xy + yy * first.yy, xx * first.dx + xy * first.dy + dx, yx * first.dx + yy * first.dy + dy};
    }
    [[nodiscard]] double largest() const {
        double most = 0;
        for (const double part : {xx, yx, xy, yy, dx, dy}) most = greater(most, magnitude(part));
        return most;
    }
};

// A run of steps is painted in order, each over the ones before. Those from one past a step up to its `end` are its
// own.
struct PaintStep {
    enum class Kind : std::uint8_t {
        glyph,      // its own steps show only within the glyph's outline
        box,        // likewise, within the square from 0 to 1
        solid,      // fills all with `tint`
        gradient,   // fills all as `paint` says
        composite,  // mixes its own steps from `source` on with those before
    };
    Kind kind{};
    CompositeMode mode{};
    CompositeMode blend = CompositeMode::source_over;  // how it is laid on the steps before it
    bool is_even_odd = false;                          // the rule by which a clip is filled
    std::uint32_t glyph = 0;
    std::uint32_t source = 0;
    std::uint32_t end = 0;
    Tint tint{};
    Bytes paint{};
    PaintMap map{};

    [[nodiscard]] bool is_clip() const { return kind == Kind::glyph || kind == Kind::box; }
};

inline constexpr Error too_much_paint = past_limit("a colour glyph has too many layers, or they take too much work");
inline constexpr Error damaged_paint = damaged("a colour glyph's paint is missing or cut short");
inline constexpr Error unbounded_paint = damaged("a colour glyph paints the whole plane");

class PaintWalker {
public:
    PaintWalker(const Face& face, Budget& budget, Array<PaintStep>& steps)
        : face_(face), colr_(face), budget_(budget), read_(face, budget), steps_(steps) {}

    Result<> walk(std::uint32_t glyph) {
        const bool walked = colr_.root_paint(glyph).empty() ? add_layers(glyph) : add_graph(glyph, {}, 0);
        return walked && budget_.exhausted() ? too_much_paint : status_;
    }

private:
    using Numbers = PaintReader::Numbers;
    using Kind = PaintStep::Kind;

    // COLR's numbers. Where the next one is free, it is the same paint with variations.
    enum Format : std::uint32_t {
        layers = 1,
        solid = 2,
        first_gradient = 4,
        clip_by_glyph = 10,
        other_colour_glyph = 11,
        transform = 12,
        translate = 14,
        scale = 16,  // this and the next three are each followed by the same about a centre
        scale_evenly = 20,
        rotate = 24,
        skew = 28,
        mixed_pair = 32,
    };

    // The recursive calls pass on only a bool, to keep their frames small.
    bool fail(const Error& error) {
        status_ = error;
        return false;
    }

    bool add(Kind kind, const PaintMap& map) {
        return steps_.push({.kind = kind, .end = steps_.size() + 1, .map = map}) || fail(out_of_memory);
    }
    bool add_solid(const Tint& tint) {
        if (!add(Kind::solid, {})) return false;
        steps_.back().tint = tint;
        return true;
    }
    bool add_clip(std::uint32_t glyph, const PaintMap& map) {
        if (glyph >= face_.glyph_count) return fail(damaged("a colour glyph's layer is a glyph that the font lacks"));
        if (!add(Kind::glyph, map)) return false;
        steps_.back().glyph = glyph;
        return true;
    }
    bool close(std::uint32_t step) {
        steps_[step].end = steps_.size();
        return true;
    }

    bool add_layers(std::uint32_t glyph) {
        const Bytes records = colr_.layer_records(glyph);
        if (records.size() / 2 > limits::paints) return fail(too_much_paint);
        for (std::uint32_t at = 0; records.has(at, 4); at += 4) {
            if (!add_clip(records.u16(at), {}) || !add_solid(read_.tint(records.u16(at + 2), 1))) return false;
            close(steps_.size() - 2);
        }
        return true;
    }

    // A glyph that has no graph paints nothing.
    bool add_graph(std::uint32_t glyph, const PaintMap& map, std::uint32_t depth) {
        const Bytes root = colr_.root_paint(glyph);
        if (root.empty()) return true;
        const Bytes box = colr_.clip_box(glyph);
        const Numbers sides = PaintReader::numbers(box, 1, 8, box.u8(0) == 2);
        if (sides.bytes.empty() || box.u8(0) == 0 || box.u8(0) > 2) return add_paint(root, map, depth);
        const std::uint32_t step = steps_.size();
        return add_box(sides, map) && add_paint(root, map, depth) && close(step);
    }

    bool add_box(const Numbers& sides, const PaintMap& map) {
        const double left = read_.units(sides, 0);
        const double bottom = read_.units(sides, 1);
        const double width = greater(read_.units(sides, 2) - left, 0.0);
        const double height = greater(read_.units(sides, 3) - bottom, 0.0);
        return add(Kind::box, map.after({width, 0, 0, height, left, bottom}));
    }

    // A format that is not known paints nothing, as the specification asks.
    bool add_paint(Bytes paint, const PaintMap& map, std::uint32_t depth) {
        if (++depth > limits::paint_depth)
            return fail(past_limit("a colour glyph's paints nest too deep, or refer to each other in a circle"));
        constexpr std::uint32_t steps_per_paint = 16;
        if (++paints_ > limits::paints || !budget_.spend(steps_per_paint)) return fail(too_much_paint);
        const std::uint32_t format = paint.u8(0);
        if (!paint.has(0, format == layers || format == clip_by_glyph ? 6 : format == mixed_pair ? 8 : 3))
            return fail(damaged_paint);
        const std::uint32_t step = steps_.size();
        if (format == layers) {
            for (std::uint32_t layer = 0; layer < paint.u8(1); ++layer)
                if (!add_paint(colr_.layer_paint(std::uint64_t{paint.u32(2)} + layer), map, depth)) return false;
            return true;
        }
        if (format >= solid && format < clip_by_glyph) return add_fill(paint, map);
        if (format == clip_by_glyph)
            return add_clip(paint.u16(4), map) && add_paint(follow24(paint, 1), map, depth) && close(step);
        if (format == other_colour_glyph) return add_graph(paint.u16(1), map, depth);
        if (format >= transform && format < mixed_pair) {
            PaintMap moved = map;
            return move(paint, moved) && add_paint(follow24(paint, 1), moved, depth);
        }
        if (format != mixed_pair || paint.u8(4) > static_cast<std::uint32_t>(CompositeMode::luminosity)) return true;
        if (!add(Kind::composite, map) || !add_paint(follow24(paint, 5), map, depth)) return false;
        steps_[step].mode = static_cast<CompositeMode>(paint.u8(4));
        steps_[step].source = steps_.size();
        return add_paint(follow24(paint, 1), map, depth) && close(step);
    }

    bool add_fill(Bytes paint, const PaintMap& map) {
        if (paint.u8(0) >= first_gradient) {
            if (!add(Kind::gradient, map)) return false;
            steps_.back().paint = paint;
            return true;
        }
        const Numbers alpha = PaintReader::numbers(paint, 3, 2, paint.u8(0) != solid);
        return alpha.bytes.empty() ? fail(damaged_paint)
                                   : add_solid(read_.tint(paint.u16(1), read_.fraction(alpha, 0)));
    }

    bool move(Bytes paint, PaintMap& map) {
        const Result<PaintMap> own = map_of(paint);
        if (!own) return fail(own.error());
        map = map.after(*own);
        constexpr double far_from_overflow = 1e15;
        return map.largest() < far_from_overflow || fail(glyph_too_large);
    }

    Result<PaintMap> map_of(Bytes paint) {
        const std::uint32_t format = paint.u8(0);
        const bool is_variable = format % 2 != 0;
        if (format < translate) {
            const Numbers parts = PaintReader::numbers(follow24(paint, 4), 0, 24, is_variable);
            if (parts.bytes.empty()) return damaged_paint;
            return PaintMap{read_.fixed(parts, 0), read_.fixed(parts, 1), read_.fixed(parts, 2),
                            read_.fixed(parts, 3), read_.fixed(parts, 4), read_.fixed(parts, 5)};
        }
        const std::uint32_t kind = format < scale ? std::uint32_t{translate} : format / 4 * 4;
        const bool has_centre = format - kind >= 2;
        const std::uint32_t count = kind == scale_evenly || kind == rotate ? 1 : 2;
        const Numbers parts = PaintReader::numbers(paint, 4, 2 * count + (has_centre ? 4 : 0), is_variable);
        if (parts.bytes.empty()) return damaged_paint;
        if (kind == translate) return PaintMap{.dx = read_.units(parts, 0), .dy = read_.units(parts, 1)};
        const PaintMap about_origin = linear_map(kind, read_.fraction(parts, 0), read_.fraction(parts, count - 1));
        if (!has_centre) return about_origin;
        const double x = read_.units(parts, count);
        const double y = read_.units(parts, count + 1);
        return PaintMap{.dx = x, .dy = y}.after(about_origin).after({.dx = -x, .dy = -y});
    }

    // The scale, skew or rotation about the origin that a paint's numbers give. Angles are in half turns,
    // counter-clockwise.
    static PaintMap linear_map(std::uint32_t kind, double first, double second) {
        if (kind < rotate) return {.xx = first, .yy = second};
        const auto angle = [](double half_turns) {
            const auto whole_turns = static_cast<double>(round_to_integer(half_turns / 2));
            return angle_of_radians((half_turns - 2 * whole_turns) * half_turn);
        };
        const auto tangent = [](const Angle& of) { return magnitude(of.cosine) > 1e-9 ? of.sine / of.cosine : 1e9; };
        if (kind == skew) return {.yx = tangent(angle(second)), .xy = -tangent(angle(first))};
        const auto [sine, cosine] = angle(first);
        return {cosine, sine, -sine, cosine};
    }

    const Face& face_;
    ColrTable colr_;
    Budget& budget_;
    PaintReader read_;
    Array<PaintStep>& steps_;
    std::uint32_t paints_ = 0;
    Result<> status_;
};

// One colour glyph while it is being read. It lies in scratch.
class Painting {
public:
    Painting(const Font& font, Arena& arena)
        : font_(font), budget_(limits::paint_steps, arena.allowance, cost::comparison), steps_(arena) {}

    // Reads the glyph's paints into steps(). Call it once, before anything that uses the steps.
    Result<> read(GlyphId glyph) {
        return PaintWalker(face(), budget_, steps_).walk(static_cast<std::uint32_t>(glyph));
    }

    [[nodiscard]] const Face& face() const { return face_of(font_); }
    [[nodiscard]] Slice<PaintStep> steps() const { return steps_.slice(); }
    [[nodiscard]] Budget& budget() { return budget_; }

    // The outline of a clip, in its place in the colour glyph. Otherwise as read_outline.
    Result<> read_clip(const PaintStep& clip, Arena& arena, Array<GridStep>& out) {
        const double per_unit = double{grid_per_em} / face().units_per_em;
        PaintMap map = clip.map;
        if (clip.kind == PaintStep::Kind::glyph) {
            GLYPHMESH_TRY(read_outline(font_, GlyphId{clip.glyph}, arena, out));
        } else {
            if (!out.reserve(4)) return out_of_memory;
            for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{1, 1}, Point{0, 1}})
                out.push_reserved({out.empty() ? Verb::move : Verb::line, corner, {}, {}});
            map = map.after({.xx = per_unit, .yy = per_unit});
        }
        constexpr std::uint32_t steps_per_point = 64;
        if (!budget_.spend(std::uint64_t{steps_per_point} * out.size())) return too_much_paint;
        const auto place = [&](Point& point) {
            const double x = map.xx * point.x + map.xy * point.y + map.dx * per_unit;
            const double y = map.yx * point.x + map.yy * point.y + map.dy * per_unit;
            if (greater(magnitude(x), magnitude(y)) >= double{limits::glyph_reach_em} * grid_per_em) return false;
            point = {round_to_integer<std::int32_t>(x), round_to_integer<std::int32_t>(y)};
            return true;
        };
        for (GridStep& step : out) {
            if (!place(step.to) || (is_curve(step.verb) && !place(step.control1)) ||
                (step.verb == Verb::cubic && !place(step.control2)))
                return glyph_too_large;
        }
        return {};
    }

private:
    const Font& font_;
    Budget budget_;
    Array<PaintStep> steps_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
