// Stacks: the layers that go into one overlay, and the solids that they will make.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/attributes.hpp"
#include "bunch.hpp"
#include "terraces/slopes.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// How an element's bunches become layers.
struct Casting {
    const Options* options;  // settled
    float lift = 0;
    std::optional<Colour> colour{};
    bool is_cut = false;
    bool goes_through = false;
};

// A solid to be.
struct Body {
    std::optional<Colour> colour{};
    std::optional<std::uint32_t> style_id{};  // unset if it holds glyphs of any style
    bool is_sheet = false;
    bool is_plate = false;
    std::uint32_t element = 0;     // the first that it holds
    Slice<const Bunch> bunches{};  // those that may touch it; bodies that have the same ones come in a row
};

struct Stack {
    Slice<const Layer> layers;
    Slice<const Body> bodies;
    Pen pen;
    const Item* pristine = nullptr;  // the colour glyph that it is, if it is nothing else
    float wall_uv_scale = 1;         // a model's UVs count in its first element's size, and not in its grid's EM
    PenBox straight_box{};           // where all of it lay before it was curved, if its texture is to follow
    double plate_fill = 0;           // how much of a plate's given size its load needs
    std::uint32_t lost_islands = 0;  // of a stencil
};

// The bunches of all elements, on one canvas.
struct Assembly {
    Slice<const Bunch> bunches;     // in the order of their elements
    Slice<const Casting> castings;  // for each element
    bool is_model = false;          // errors name the element
    std::optional<Pen> hub{};       // the centre of the first element's arc
    Slice<const Bunch> straight{};  // if any, the plate is made round these, and then curved as they have been
};

// Whether layers get their bevels and drafts. A flat shape takes neither.
enum class Edges : std::uint8_t { shaped, square };

struct Heights {
    double back_z;
    double front_z;
};

// Collects a stack. All that it allocates lies in the caller's Scope.
class Stacker {
public:
    // Between slopes and the outline of whatever they stand on, in grid steps. Rounding moves an edge by less.
    static constexpr std::int32_t ledge = 8;

    // The call has the options of the whole.
    Stacker(const Call& call, Pen pen, Edges edges)
        : call_(call), pen_(pen), edges_(edges), layers_(call.arena()), boxes_(call.arena()), bodies_(call.arena()) {}

    [[nodiscard]] const Call& call() const { return call_; }
    [[nodiscard]] Pen pen() const { return pen_; }
    [[nodiscard]] bool shapes_edges() const { return edges_ == Edges::shaped; }
    // Puts its own part into a stack.
    void complete(Stack& stack) const {
        stack.layers = layers_.slice();
        stack.bodies = bodies_.slice();
        stack.pen = pen_;
    }

    // The swatch's loops about the stack's pen.
    [[nodiscard]] Result<Loops> loops_of(const Swatch& swatch, const Bunch& bunch) const {
        const Point shift = bunch.pen - pen_;
        if (shift == Point{0, 0}) return swatch.loops;
        return mapped_loops(
            swatch.loops, [&](Point point) { return point + shift; }, call_.arena());
    }

    // The number of a body in the last row that is of the same colour and style, or else of a new one.
    Result<std::uint32_t> body_like(const Body& body) {
        for (std::uint32_t i = bodies_.size(); i-- > 0 && is_in_row(bodies_[i], body);) {
            const Body& other = bodies_[i];
            if (other.colour == body.colour && other.style_id.value_or(0) == body.style_id.value_or(0) &&
                other.is_sheet == body.is_sheet)
                return i;
        }
        if (!bodies_.push(body)) return out_of_memory;
        return bodies_.size() - 1;
    }

    static bool is_in_row(const Body& a, const Body& b) {
        return a.bunches.data == b.bunches.data && a.is_plate == b.is_plate;
    }

    [[nodiscard]] DraftedExtrusion extrusion(double back_z, double front_z, const Bevel& bevel, Lean lean,
                                             const Options& options) const {
        const auto back = static_cast<float>(back_z);
        const auto front = static_cast<float>(front_z);
        const Call own{options, call_.workspace, call_.canvas};
        if (!shapes_edges()) return make_extrusion(back, front, {}, Lean::none, own);
        return make_extrusion(back, front, bevel, lean, own);
    }

    // Of the element or the plate whose layers come next. A sheet has none.
    void note_thickness(float thickness) {
        if (thickness > 0) thinnest_ = lesser(thinnest_, thickness);
    }

    // Gives the loops with which it enters the overlay. If it has slopes that spread, those are their foot; or they lie
    // a ledge further out, where the edges of other layers may split them.
    Result<Loops> add(Layer layer, bool is_alone = false) {
        if (layer.loops.points.empty()) return layer.loops;
        if (layer.spreads_at(true) || layer.spreads_at(false)) {
            Arena& arena = call_.arena();
            const auto make = [&](DraftedForm& made) { return make_spread(layer, made); };
            GLYPHMESH_LET(spread, make_compact<DraftedForm>(arena, make));
            const Form& form = spread.form;
            if (form.empty()) return Loops{};
            layer.spread = arena.allocate<DraftedForm>(1);
            if (layer.spread == nullptr) return out_of_memory;
            new (layer.spread) DraftedForm(spread);
            GLYPHMESH_LET(stays_whole, is_alone ? survives_rounding(form.region.loops) : false);
            GLYPHMESH_LET(outline, stays_whole ? form.region.loops : widened(form.region.loops));
            layer.loops = outline;
        }
        GLYPHMESH_TRY(add_at_foot(layer));
        return layer.loops;
    }

    // For a layer whose loops are already the foot of any slopes that spread.
    Result<> add_at_foot(const Layer& layer) {
        if (!layer.goes_through) reach_ = greater(reach_, greater(-layer.cap_z(true), layer.cap_z(false)));
        if (thinnest_ < reach_ * 0x1p-20F)  // Levels would take its front for its back
            return bad_option(Field::depth, "a depth or thickness is under a millionth of another, or of a lift");
        return layers_.push(layer) && boxes_.push(bounds_of(layer.loops.points)) ? Result<>{} : out_of_memory;
    }

    // The back and the front of the layers so far that a cut may meet. If there are none, its own.
    [[nodiscard]] Heights heights_met_by(const GridBox& box, const Heights& cut) const {
        std::optional<Heights> met;
        for (std::uint32_t i = 0; i < layers_.size(); ++i) {
            const Heights own{double{layers_[i].cap_z(true)}, double{layers_[i].cap_z(false)}};
            const GridBox& other = boxes_[i];
            const bool is_apart = other.low.x >= box.high.x || other.low.y >= box.high.y || other.high.x <= box.low.x ||
                                  other.high.y <= box.low.y || own.back_z >= cut.front_z || own.front_z <= cut.back_z;
            if (layers_[i].is_cut() || is_apart) continue;
            met = met ? Heights{lesser(met->back_z, own.back_z), greater(met->front_z, own.front_z)} : own;
        }
        return met.value_or(cut);
    }

    // By a ledge. The loops are simple.
    [[nodiscard]] Result<Loops> widened(const Loops& loops) const {
        return grow(loops, ledge, Corners::mitre, limits::least_curve_quality, call_.arena());
    }

private:
    Result<> make_spread(const Layer& layer, DraftedForm& form) const {
        Draft draft = layer.extrusion.draft;
        draft.bevels_foot = false;  // that bevel runs inward, and is made with the terraces
        GLYPHMESH_LET(region, fill(layer.loops, WindingRule::positive, call_.arena()));
        return make_form(region, layer.extrusion.edging, draft, call_.arena(), form);
    }

    [[nodiscard]] Result<bool> survives_rounding(const Loops& loops) const {
        const Arena::Scope scope(call_.arena());
        Arrangement alone(call_.arena());
        GLYPHMESH_TRY(alone.build(Slice<const Loops>{&loops, 1}));
        return alone.kept_its_edges();
    }

    const Call& call_;
    Pen pen_;
    Edges edges_;
    Array<Layer> layers_;
    Array<GridBox> boxes_;  // for each layer
    Array<Body> bodies_;
    float thinnest_ = limits::length;
    float reach_ = 0;  // of the layers, from z = 0
};

// For Plate::stage, which adds the first layers and the first body. Some of the bunches add.
struct PlateTask {
    const Plate& plate;
    const Assembly& assembly;
    Stacker& stacker;
    Stack& findings;  // gets what a stack tells of its plate
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
