// Traces each element of a model on its own canvas, and brings all onto one.
#pragma once

#include <cstdint>
#include <optional>

#include "../api/element.hpp"
#include "../core/attributes.hpp"
#include "assembly.hpp"
#include "finishing.hpp"
#include "framing.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline constexpr Error too_many_elements{ErrorCode::limit_exceeded, "a model has over 4,096 elements"};

// An element's options may hold nothing that belongs to the whole model, or to the Element itself.
inline Result<> check_own_options(const Options& own) {
    const Options usual;
    if (comparable_bits(own.size) != comparable_bits(usual.size))
        return bad_option(Field::size, "size goes in the Element, and not in its options");
    if (own.depth) return bad_option(Field::depth, "depth goes in the Element, and not in its options");
    if (own.plate) return bad_option(Field::plate, "plate belongs to the whole model, and not to an element");
    if (is_bent(solid_part_of(own.bend)))
        return bad_option(Field::bend, "bend belongs to the whole model, but for its arc or path");
    if (own.curve_quality != usual.curve_quality)
        return bad_option(Field::curve_quality, "curve_quality belongs to the whole model, and not to an element");
    if (own.mirror || own.unite_colours || own.surfaces != usual.surfaces || own.winding != usual.winding ||
        own.cap_uvs != usual.cap_uvs || comparable_bits(own.crease_angle) != comparable_bits(usual.crease_angle))
        return bad_argument(
            "mirror, unite_colours, surfaces, winding, cap_uvs and crease_angle belong to the whole model");
    return {};
}

inline Result<> check_element(const Element& element, bool is_first) {
    if (is_model(fields_of(element.source))) return bad_argument("an element's source cannot be a model");
    if (!is_coordinate(element.turn)) return bad_option(Field::turn, "turn must be from -1e12 to 1e12");
    if (!is_coordinate(element.at.x) || !is_coordinate(element.at.y))
        return bad_option(Field::at, "at must be from -1e12 to 1e12");
    if (!is_coordinate(element.lift)) return bad_option(Field::lift, "lift must be from -1e12 to 1e12");
    if (is_first && element.lift != 0)
        return bad_option(Field::lift, "lift is measured from the first element, which therefore cannot have one");
    if (element.cut && !element.depth && element.lift != 0)
        return bad_option(Field::lift, "lift needs a depth too, since a cut without one goes right through");
    return element.options ? check_own_options(*element.options) : Result<>{};
}

// A stencil's openings go right through, whatever their depths, and all have the first element's edges.
inline Result<> check_follows_stencil(const Element& element, const Options& own, const Options& first) {
    if (element.lift != 0) return bad_option(Field::lift, "lift cannot move an opening of a stencil");
    if (own.bevel.size != 0 && own.bevel != first.bevel)
        return bad_option(Field::bevel_size,
                          "bevel.size goes in the first element: a stencil's openings share its bevel");
    if (own.draft != 0 && own.draft != first.draft)
        return bad_option(Field::draft, "draft goes in the first element: a stencil's openings share its draft");
    return {};
}

// Takes places on an element's own canvas to the model, in output units.
struct Siting {
    double step;
    Angle angle;
    Vec2 at;
    bool mirror;

    [[nodiscard]] Vec2d operator()(Pen place) const {
        const double x = static_cast<double>(place.x) * step;
        const double y = static_cast<double>(place.y) * step;
        const double across = x * angle.cosine - y * angle.sine + double{at.x};
        return {mirror ? -across : across, x * angle.sine + y * angle.cosine + double{at.y}};
    }
};

class ModelTracer {
public:
    // The options of the whole have been checked.
    ModelTracer(Model model, const Options& whole, Workspace& workspace)
        : model_(model),
          whole_(whole),
          workspace_(workspace),
          arena_(workspace.arena),
          options_(arena_),
          castings_(arena_),
          sitings_(arena_),
          bunches_(arena_) {
        take_implied_options(whole_);
    }

    // Gives the first element's metrics, with what is missing from any.
    Result<TextMetrics> for_each_stack(Edges edges, StackVisitor visit) {
        if (model_.size() > most_elements) return too_many_elements;
        if (!options_.reserve(model_.size()) || !castings_.reserve(model_.size()) || !sitings_.reserve(model_.size()))
            return out_of_memory;
        for (std::uint32_t index = 0; index < model_.size(); ++index)
            if (const Result<> traced = trace(index, edges); !traced) return traced.error().with_element(index);
        if (bunches_.empty()) return metrics_;

        // The plate takes its lengths from the first element, and a stencil its edges.
        Options whole = options_[0];
        whole.plate = whole_.plate;
        whole.unite_colours = whole_.unite_colours;
        whole.cap_uvs = whole_.cap_uvs;
        GLYPHMESH_TRY(check_mask_and_plate(whole));
        Call call{whole, workspace_};
        GLYPHMESH_TRY(call.prepare(common_canvas(), {}));
        if (whole.cap_uvs == CapUvs::em)
            call.canvas.uv_scale = {call.canvas.step / whole.size, call.canvas.step / whole.size};
        GLYPHMESH_TRY(move_onto(call.canvas));
        const Assembly assembly{bunches_.slice(), castings_.slice(), true, hub_on(call.canvas)};
        GLYPHMESH_TRY(Assembler(assembly, call, edges).for_each_stack([&](Stack stack, const Call& /*call*/) {
            stack.wall_uv_scale = call.canvas.em_size / whole.size;
            return visit(stack, call);
        }));
        return metrics_;
    }

private:
    [[nodiscard]] Options options_of(const Element& element) const {
        const bool is_first = options_.empty();
        Options own = element.options.value_or(is_first ? whole_ : Options{});
        own.size = element.size.value_or(is_first ? whole_.size : options_[0].size);
        own.depth = element.depth ? element.depth : is_first ? whole_.depth : depth_of(options_[0]);
        own.bend = rail_part_of(own.bend);
        own.curve_quality = whole_.curve_quality;
        own.crease_angle = whole_.crease_angle;
        own.surfaces = whole_.surfaces;
        own.winding = whole_.winding;
        own.plate = element.cut ? std::nullopt : whole_.plate;
        own.unite_colours = whole_.unite_colours || element.cut;
        own.merge = true;
        own.mirror = false;  // the model is mirrored as a whole
        return own;
    }

    Result<> trace(std::uint32_t index, Edges edges) {
        const Element& element = model_[index];
        GLYPHMESH_TRY(check_element(element, index == 0));
        const Options given = options_of(element);
        const bool goes_through = element.cut && !element.depth;
        if (goes_through && (comparable_bits(given.bevel.size) | comparable_bits(given.draft)) != 0)
            return bad_option(Field::cut,
                              "cut goes right through unless it has a depth, and then has no bevel or draft");
        Setup setup{fields_of(element.source), given, workspace_};
        GLYPHMESH_TRY(settle(setup));
        if (setup.source.ignores_size) setup.options.size = given.size;  // a fit of it says nothing of the others' size
        if (edges == Edges::shaped) {
            if (index > 0 && is_stencil(given)) GLYPHMESH_TRY(check_follows_stencil(element, given, options_[0]));
            GLYPHMESH_TRY(check_solid_options(setup.options));
        }
        Call call{setup.options, workspace_};
        GLYPHMESH_TRY(lay_rail(setup, false, call));
        GLYPHMESH_LET(gathered, gather_bunches(setup, call));
        GLYPHMESH_LET(bunches, finished_bunches(gathered.all, call));

        options_.push_reserved(setup.options);
        castings_.push_reserved({&options_.back(), element.lift, element.colour, element.cut, goes_through});
        sitings_.push_reserved({double{call.canvas.step}, angle_of_any(element.turn), element.at, whole_.mirror});
        PenBox box;
        for (Bunch& bunch : bunches) {
            bunch.element = index;
            box.include(bunch.box());
            if (!bunches_.push(bunch)) return out_of_memory;
        }
        if (!box.empty()) note_extent(box, sitings_.back(), setup.source.is_drawing);
        note_metrics(gathered.metrics, index);
        return {};
    }

    void note_metrics(const TextMetrics& own, std::uint32_t index) {
        if (index == 0) {
            metrics_ = own;
            return;
        }
        metrics_.missing_characters += own.missing_characters;
        if (!metrics_.first_missing) metrics_.first_missing = own.first_missing;
        metrics_.truncated = metrics_.truncated || own.truncated;
        metrics_.needs_reordering = metrics_.needs_reordering || own.needs_reordering;
    }

    void note_extent(const PenBox& box, const Siting& siting, bool is_drawing) {
        const double steps_to_one = is_drawing ? static_cast<double>(box.extent()) / grid_per_em : 1;
        finest_step_ = lesser(finest_step_, siting.step * greater(steps_to_one, 1.0));
        for (const Pen corner : {box.low, box.high, Pen{box.low.x, box.high.y}, Pen{box.high.x, box.low.y}}) {
            const Vec2d at = siting(corner);
            low_ = {lesser(low_.x, at.x), lesser(low_.y, at.y)};
            high_ = {greater(high_.x, at.x), greater(high_.y, at.y)};
        }
    }

    // Its step is a power of two, so that round lengths stay exact. It is finer than any element's own, as far as
    // floats can keep the points of the whole model apart.
    [[nodiscard]] PlacedText common_canvas() const {
        const double farthest = greater(greater(-low_.x, -low_.y), greater(high_.x, high_.y));
        const double least = greater(finest_step_ / 8, farthest * 0x1p-21);
        float step = 0x1p-80F;
        while (double{step} < least && step < limits::em_size) step *= 2;
        const auto rounded = [](Vec2d at) { return Vec2{static_cast<float>(at.x), static_cast<float>(at.y)}; };
        return {.em_size = step * grid_per_em, .advance_box = {rounded(low_), rounded(high_)}};
    }

    // Points are rounded away from the middle of their bunch, so that shapes which are meant to abut leave no crack.
    Result<> move_onto(const Canvas& canvas) {
        std::uint32_t count = 0;
        for (Bunch& bunch : bunches_) {
            const Siting& siting = sitings_[bunch.element];
            const Vec2d middle = siting(bunch.box().centre());
            const auto rounded = [&](double at, double centre) {
                const double steps = at / double{canvas.step};
                return static_cast<std::int32_t>(at < centre ? whole_below(steps) : -whole_below(-steps));
            };
            const auto place = [&](Point point) {
                const Vec2d at = siting(bunch.pen + point);
                return Point{rounded(at.x, middle.x), rounded(at.y, middle.y)};
            };
            std::uint32_t kept = 0;
            for (const Swatch swatch : bunch.swatches) {
                GLYPHMESH_LET(loops, mapped_loops(swatch.loops, place, arena_));
                if (siting.mirror) reverse(loops);
                if (!loops.points.empty()) bunch.swatches[kept++] = {swatch.look, loops};
            }
            bunch.swatches.size = kept;
            bunch.pen = {};
            bunch.is_simple = false;
            bunch.straight_box = {};
            if (kept > 0) bunches_[count++] = bunch;
        }
        bunches_.truncate(count);
        return {};
    }

    [[nodiscard]] std::optional<Pen> hub_on(const Canvas& canvas) const {
        const float radius = options_[0].bend.arc;
        if (radius == 0 || sitings_[0].step == 0) return std::nullopt;
        const Vec2d hub = sitings_[0](hub_of(radius, sitings_[0].step));
        return Pen{far_steps(hub.x, double{canvas.step}), far_steps(hub.y, double{canvas.step})};
    }

    Model model_;
    Options whole_;
    Workspace& workspace_;
    Arena& arena_;
    Array<Options> options_;  // these three have an entry for each element
    Array<Casting> castings_;
    Array<Siting> sitings_;
    Array<Bunch> bunches_;
    TextMetrics metrics_;
    double finest_step_ = 1e300;
    Vec2d low_{1e300, 1e300};
    Vec2d high_{-1e300, -1e300};
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
