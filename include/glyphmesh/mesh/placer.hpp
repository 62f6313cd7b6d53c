// Puts solids in their places, and passes them on as bodies.
#pragma once

#include <cstdint>

#include "../core/function_ref.hpp"
#include "../core/workspace.hpp"
#include "body.hpp"
#include "plan.hpp"
#include "solid.hpp"

namespace glyphmesh::detail {

// A place on the grid of a whole text, which may be far longer than Point can hold.
struct Pen {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

using BodyVisitor = FunctionRef<Result<>(const Body&)>;

inline Error at_glyph(const Error& error, const PlacedGlyph& glyph) {
    if (glyph.font == nullptr) return error;
    const Error named = error.with_glyph(glyph.id);
    return glyph.text_end > glyph.text_begin ? named.with_text_offset(glyph.text_begin) : named;
}

inline Result<Pen> pen_of(const PlacedGlyph& glyph, const PlacedText& frame, const Plan& plan) {
    if (glyph.font == nullptr) return bad_option("a placed glyph has no font");
    if (!is_finite(glyph.position)) return bad_option("a placed glyph's position must be finite");
    const double per_unit = 1 / double{plan.step};
    const double x = (double{glyph.position.x} - double{frame.origin.x}) * per_unit;
    const double y = (double{glyph.position.y} - double{frame.origin.y}) * per_unit;
    if (greater(magnitude(x), magnitude(y)) > limits::pen_reach_em * grid_per_em)
        return Error(ErrorCode::limit_exceeded, "a glyph is placed over 2^40 EM from the origin");
    return Pen{round_to_integer(x), round_to_integer(y)};
}

class Placer {
public:
    // The options have been checked.
    Placer(const Options& options, Workspace& workspace, BodyVisitor visit)
        : options_(options), workspace_(workspace), visit_(visit) {}

    [[nodiscard]] bool has_begun() const { return plan_.em_size > 0; }

    // Comes first. The frame's glyphs are not looked at.
    Result<> begin(const PlacedText& frame) {
        const Result<Plan> plan = make_plan(options_, frame);
        if (!plan) return plan.error();
        plan_ = *plan;
        frame_ = frame;
        const Rect& box = frame.advance_box;
        const auto per_step = [&](float extent) { return plan_.step / (extent > plan_.step ? extent : plan_.em_size); };
        uv_scale_ = {per_step(box.high.x - box.low.x), per_step(box.high.y - box.low.y)};
        uv_offset_ = {(frame.origin.x - box.low.x) / plan_.step, (frame.origin.y - box.low.y) / plan_.step};
        if (!is_finite(uv_offset_)) return bad_option("advance_box or box is too large for the size");
        return {};
    }

    Result<> add_glyph(const PlacedGlyph& glyph) {
        const Result<Pen> pen = pen_of(glyph, frame_, plan_);
        return pen ? add_whole(glyph, *pen) : pen.error();
    }

    // The whole glyph, from the cache if it is there.
    Result<> add_whole(const PlacedGlyph& glyph, Pen pen) {
        const Arena::Scope scope(workspace_.arena);
        const Result<const Solid*> solid =
            find_glyph_solid(*glyph.font, glyph.id, plan_.shape, plan_.shape_hash, workspace_);
        if (!solid) return solid.error();
        return (*solid)->empty() ? Result<>{} : add_solid(**solid, pen, glyph);
    }

protected:
    Result<> add_solid(const Solid& solid, Pen pen, const PlacedGlyph& glyph) {
        Body body(plan_, placement_at(pen));
        body.add_extrusion(solid, options_.surfaces);
        return pass_on(body, solid.box, glyph);
    }

    [[nodiscard]] Placement placement_at(Pen pen) const {
        const Vec2 at{static_cast<float>(static_cast<double>(pen.x)), static_cast<float>(static_cast<double>(pen.y))};
        return {at, plan_.step, {at.x + uv_offset_.x, at.y + uv_offset_.y}, uv_scale_};
    }

    Result<> pass_on(Body& body, const GridBox& box, const PlacedGlyph& glyph) {
        if (body.surfaces().empty()) return {};
        body.finish(box);
        body.info.index = body_count_++;
        body.info.glyph = glyph;
        return visit_(body);
    }

    const Options& options_;
    Workspace& workspace_;
    Plan plan_;
    PlacedText frame_;

private:
    BodyVisitor visit_;
    Vec2 uv_offset_;
    Vec2 uv_scale_;
    std::size_t body_count_ = 0;
};

}  // namespace glyphmesh::detail
