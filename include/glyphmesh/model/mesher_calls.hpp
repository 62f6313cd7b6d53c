// The definitions of the calls of Mesher and Source: each joins a source to a consumer.
#pragma once

#include <cstdint>
#include <vector>

#include "../api/mesher.hpp"
#include "../core/linkage.hpp"
#include "../emit/emitter.hpp"
#include "../solid/metering.hpp"
#include "../text/kept_layout.hpp"
#include "bend/bending.hpp"
#include "hulls.hpp"
#include "polygon.hpp"

namespace glyphmesh {
namespace detail {

using Pipeline = Result<TextMetrics> (*)(const MeshJob& job, const Consumer& consumer);

inline Result<TextMetrics> run_all_stages(const MeshJob& unsettled, const Consumer& consumer) {
    MeshJob job = unsettled;
    GLYPHMESH_TRY(settle(job));
    if (is_bent(job.given.bend)) return with_shapes ? make_bent_solids(job, consumer) : shapes_left_out;
    return make_solids(job, with_shapes ? extrude_flats : extrude_items, consumer);
}

inline Result<> check_for_firmware(const Options& options) {
    if (options.fit_width) return bad_option(Field::fit_width, "fit_width needs FullLayout or a PlacedText");
    if (options.fit_height) return bad_option(Field::fit_height, "fit_height needs FullLayout or a PlacedText");
    if (options.anchor_box == AnchorBox::ink)
        return bad_option(Field::anchor_box, "anchor_box needs FullLayout or a PlacedText");
    return check_ink_options(options);
}

// Links no stage that works on a text as a whole.
inline Result<TextMetrics> run_item_by_item(const MeshJob& job, const Consumer& consumer) {
    const Options& options = job.given;
    const bool is_one_glyph = job.source.supply == supply_glyph;
    if (options.merge && !is_one_glyph) return bad_option(Field::merge, "merge needs FullLayout or a PlacedText");
    if (options.mask) return bad_option(Field::mask, "mask needs FullLayout or a PlacedText");
    if (options.plate) return bad_option(Field::plate, "plate needs FullLayout or a PlacedText");
    if (is_bent(options.bend)) return bad_option(Field::bend, "bend needs FullLayout or a PlacedText");
    if (comparable_bits(options.relief) != 0)
        return bad_option(Field::relief, "relief needs FullLayout or a PlacedText");
    GLYPHMESH_TRY(check_for_firmware(options));
    return make_solids(job, extrude_items, consumer);
}

inline SourceFields plain_source(const Font& font, const Text& text) {
    return {.supply = stream_text<PlainLayout>, .font = &font, .text = text};
}

inline bool has_only_layers(const Font& font, GlyphId id) {
    const auto glyph = static_cast<std::uint32_t>(id);
    return with_colour && is_colour_glyph(face_of(font), glyph) && !outline_draws(face_of(font), glyph);
}

inline Metering metering_of(const MeshJob& job) {
    return {job.workspace, length_of(job.source) + length_of_artwork(job.source, job.given.layout),
            weight_of(job.given)};
}

inline Result<TextMetrics> run_metered(Pipeline run, const MeshJob& job, const Consumer& consumer) {
    const Metering metering = metering_of(job);
    return metering.outcome(run(job, consumer));
}

inline Result<Built> write_solids(Pipeline run, const MeshJob& job, const SinkRef& sink) {
    Emitter emitter(sink, job.given.winding);
    const auto write = [&](const Solid& solid) { return emitter.write(solid); };
    const Result<TextMetrics> metrics = run_metered(run, job, {write, emitter.hold()});
    if (!metrics) return metrics.error();
    return Built{emitter.built().counts, emitter.built().bounds, *metrics};
}

inline Result<Counts> count_solids(Pipeline run, const MeshJob& job) {
    Counts sum;
    const auto tally = [&](const Solid& solid) -> Result<> {
        const Counts& counts = solid.info.counts;
        if (std::uint64_t{sum.vertices} + counts.vertices > UINT32_MAX || counts.triangles > SIZE_MAX - sum.triangles)
            return Error(ErrorCode::sink_full, "the mesh has more vertices than 32-bit indices can number");
        sum = {sum.vertices + counts.vertices, sum.triangles + counts.triangles};
        return {};
    };
    GLYPHMESH_TRY(run_metered(run, job, {tally}));
    return sum;
}

// Adds the loops of a flat, in output units.
inline Result<> add_to_outline(const Flat& flat, const Call& call, std::vector<PathStep>& steps) {
    const Result<Loops> loops = loops_of(flat, call);
    if (!loops) return loops.error();
    const auto length = [&](std::int64_t place) {
        return static_cast<float>(static_cast<double>(place) * double{call.canvas.step});
    };
    for (std::uint32_t loop = 0; loop < loops->ends.size; ++loop) {
        Verb verb = Verb::move;
        for (const Point point : loops->points_of(loop)) {
            const Pen place = flat.pen + point;
            steps.push_back({.verb = std::exchange(verb, Verb::line), .to = {length(place.x), length(place.y)}});
        }
    }
    return steps.size() > limits::loop_points ? too_many_loop_points : Result<>{};
}

inline Result<> trace_silhouette(MeshJob job, std::vector<PathStep>& steps) {
    if (!with_shapes) return shapes_left_out;
    GLYPHMESH_TRY(settle(job));
    const Result<Bend> bend = turn_letters(job);
    if (!bend) return bend.error();
    Call call{job.options(), job.workspace, job.item_stage};
    const auto add = [&](const Flat& flat) { return add_to_outline(flat, call, steps); };
    GLYPHMESH_TRY(for_each_supply(job, call, [&](std::span<const PlacedGlyph> glyphs) {
        if (!call.options.plate) return for_each_flat(glyphs, call, add, KeepApart::nothing);
        const Arena::Scope scope(call.arena());
        const Result<PlateShapes> shapes = make_plate_shapes(glyphs, call);
        return shapes ? add(shapes->slab) : shapes.error();
    }));
    return curve_outline(steps, bend->arc, call.canvas);
}

// Fits the size of a text, and checks the options as meshing it would.
inline Result<LayoutRequest> fitted_request(MeshJob& job) {
    GLYPHMESH_TRY(fit_size(job));
    GLYPHMESH_TRY(check_solid_options(job.options()));
    return request_of(*job.source.font, job.source.text, job.options());
}

}  // namespace detail

GLYPHMESH_INLINE Source::Source(const Font& font, const Text& text)
    : fields_{.supply = detail::supply_text, .font = &font, .text = text} {}
GLYPHMESH_INLINE Source::Source(const PlacedText& text) : fields_{.supply = detail::supply_placed, .placed = text} {}
GLYPHMESH_INLINE Source::Source(Outline outline, FillRule rule)
    : fields_{.supply = detail::supply_drawing<false>, .outline = outline, .rule = rule, .is_drawing = true} {}
GLYPHMESH_INLINE Source::Source(const Shape& shape)
    : fields_{.supply = detail::supply_drawing<true>,
              .outline = shape.outline(),
              .status = shape ? Result<>{} : shape.error(),
              .is_drawing = true} {}

GLYPHMESH_INLINE Result<Built> Mesher::write(const Source& source, const Options& options,
                                             const detail::SinkRef& sink) {
    return detail::write_solids(detail::run_all_stages, {source.fields_, options, workspace_}, sink);
}
GLYPHMESH_INLINE Result<Built> Mesher::write(FullLayout /*kind*/, const Font& font, const Text& text,
                                             const Options& options, const detail::SinkRef& sink) {
    return write({font, text}, options, sink);
}
GLYPHMESH_INLINE Result<Built> Mesher::write(PlainLayout /*kind*/, const Font& font, const Text& text,
                                             const Options& options, const detail::SinkRef& sink) {
    return detail::write_solids(detail::run_item_by_item, {detail::plain_source(font, text), options, workspace_},
                                sink);
}
GLYPHMESH_INLINE Result<Built> Mesher::write(const Font& font, GlyphId id, const Options& options,
                                             const detail::SinkRef& sink) {
    const detail::SourceFields source{.supply = detail::supply_glyph, .font = &font, .glyph = id};
    Result<Built> built = detail::write_solids(detail::run_item_by_item, {source, options, workspace_}, sink);
    if (built && detail::has_only_layers(font, id))
        built->text = {.missing_characters = 1, .first_missing = MissingCharacter{}};
    return built;
}

GLYPHMESH_INLINE Result<Counts> Mesher::count(const Source& source, const Options& options) {
    return detail::count_solids(detail::run_all_stages, {source.fields_, options, workspace_});
}
GLYPHMESH_INLINE Result<Counts> Mesher::count(FullLayout /*kind*/, const Font& font, const Text& text,
                                              const Options& options) {
    return count({font, text}, options);
}
GLYPHMESH_INLINE Result<Counts> Mesher::count(PlainLayout /*kind*/, const Font& font, const Text& text,
                                              const Options& options) {
    return detail::count_solids(detail::run_item_by_item, {detail::plain_source(font, text), options, workspace_});
}

GLYPHMESH_INLINE Result<> Mesher::visit_hulls(const Source& source, const Options& options,
                                              detail::FunctionRef<void(const Hull&)> visit) {
    Options closed = options;
    closed.surfaces = {};
    const auto take = [&](const detail::Solid& solid) {
        return detail::visit_hull(solid, options.winding, workspace_.arena, visit);
    };
    GLYPHMESH_TRY(detail::run_metered(detail::run_all_stages, {source.fields_, closed, workspace_},
                                      {take, detail::Hold::until_scope_ends}));
    return {};
}

GLYPHMESH_INLINE Shape Mesher::shape(const Source& source, const Options& options) {
    Options merged = options;
    merged.merge = true;
    std::vector<PathStep> steps;
    const detail::MeshJob job{source.fields_, merged, workspace_};
    const detail::Metering metering = detail::metering_of(job);
    const Result<> traced = metering.outcome(detail::trace_silhouette(job, steps));
    return traced ? Shape(steps) : Shape(traced.error());
}

GLYPHMESH_INLINE Result<TextMetrics> Mesher::visit_glyphs(FullLayout kind, const Font& font, const Text& text,
                                                          const Options& options, GlyphVisitor visit) {
    const Source source(font, text);
    detail::MeshJob job{source.fields_, options, workspace_};
    const detail::Metering metering = detail::metering_of(job);
    const Result<detail::LayoutRequest> request = detail::fitted_request(job);
    return metering.outcome(request ? detail::lay_out(kind, *request, workspace_, visit) : request.error());
}
GLYPHMESH_INLINE Result<TextMetrics> Mesher::visit_glyphs(PlainLayout kind, const Font& font, const Text& text,
                                                          const Options& options, GlyphVisitor visit) {
    GLYPHMESH_TRY(detail::check_for_firmware(options));
    GLYPHMESH_TRY(detail::check_solid_options(options));
    const Result<detail::LayoutRequest> request = detail::request_of(font, text, options);
    const detail::Metering metering(workspace_, text.size());
    return metering.outcome(request ? detail::lay_out(kind, *request, workspace_, visit) : request.error());
}

GLYPHMESH_INLINE Result<> Mesher::lay_out(const Font& font, const Text& text, const Options& options, Layout& layout) {
    const Source source(font, text);
    detail::MeshJob job{source.fields_, options, workspace_};
    const detail::Metering metering = detail::metering_of(job);
    const Result<detail::LayoutRequest> request = detail::fitted_request(job);
    const Result<> done = metering.outcome(
        request ? detail::lay_out_into(layout, *request, workspace_, job.options().size) : request.error());
    if (!done) detail::layout::LayoutAccess::clear(layout);
    return done;
}

GLYPHMESH_INLINE Result<> Mesher::visit_steps(const Font& font, GlyphId id,
                                              detail::FunctionRef<void(const PathStep&)> visit) {
    using namespace detail;
    const Arena::Scope scope(workspace_.arena);
    Array<GridStep> steps(workspace_.arena);
    const Metering metering(workspace_, 1);
    GLYPHMESH_TRY(metering.outcome(read_outline(font, id, workspace_.arena, steps)));
    const auto in_em = [](Point p) {
        return Vec2{static_cast<float>(p.x) / grid_per_em, static_cast<float>(p.y) / grid_per_em};
    };
    for (const GridStep& step : steps) visit({step.verb, in_em(step.to), in_em(step.control1), in_em(step.control2)});
    return {};
}

GLYPHMESH_INLINE Result<Rect> Mesher::bounds(const Font& font, GlyphId id) {
    const detail::Metering metering(workspace_, 1);
    return metering.outcome(detail::ink_of(font, id, 0, 1, workspace_));
}

GLYPHMESH_INLINE Result<> Mesher::visit_triangles(
    std::span<const Vec2> points, std::span<const std::uint32_t> hole_starts,
    detail::FunctionRef<void(std::uint32_t, std::uint32_t, std::uint32_t)> visit) {
    const detail::Metering metering(workspace_, points.size());
    return metering.outcome(detail::triangulate_polygon(points, hole_starts, workspace_.arena, visit));
}

GLYPHMESH_INLINE void Mesher::clear_cache() { workspace_.clear_cache(); }
GLYPHMESH_INLINE void Mesher::release_memory() { workspace_.arena.release_spare(); }
GLYPHMESH_INLINE void Mesher::set_cache_budget(std::size_t bytes) { workspace_.set_cache_budget(bytes); }

GLYPHMESH_INLINE Result<> Mesher::set_work_allowance(float factor) {
    constexpr std::uint32_t infinity_bits = 0x7F80'0000;  // negative numbers and NaN have higher ones
    constexpr float boundless = 1e12F;
    const std::uint32_t bits = detail::bits_of(factor);
    if (bits == 0 || bits > infinity_bits)
        return detail::bad_option(Field::work_allowance, "work_allowance must be above 0");
    workspace_.work.factor = detail::is_within(factor, 0, boundless) ? factor : boundless;
    return {};
}
GLYPHMESH_INLINE void Mesher::set_canceller(const Canceller& canceller) { workspace_.work.canceller = canceller; }

}  // namespace glyphmesh
