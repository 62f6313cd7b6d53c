// The definitions of the calls of Source, and of those of Mesher that take any source. Each joins it to a consumer.
#pragma once

#include <cstdint>
#include <vector>

#include "../api/mesher.hpp"
#include "../core/attributes.hpp"
#include "../core/linkage.hpp"
#include "../emit/producers.hpp"
#include "../text/kept_layout.hpp"
#include "drawn_sources.hpp"
#include "flat_layers.hpp"
#include "plate_size.hpp"
#include "polygon.hpp"
#include "stages_on_demand.hpp"
#include "surveys.hpp"
#include "weighing.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh {
namespace detail {

inline auto producer_of(const Source& source, const Options& options, Workspace& workspace) {
    return [&](const Consumer& consumer) {
        const Metering metering = metering_of(fields_of(source), options, workspace);
        Setup setup{fields_of(source), options, workspace};
        return metering.outcome(make_solids(setup, consumer));
    };
}

// Fits the size of a text, and checks the options as meshing it would.
inline Result<LayoutRequest> fitted_request(Setup& setup) {
    take_implied_options(setup.options);
    GLYPHMESH_TRY(fit_size(setup));
    GLYPHMESH_TRY(check_solid_options(setup.options));
    return request_of(*setup.source.font, setup.source.text, setup.options);
}

inline Result<> check_rectangle(const Rectangle& rectangle) {
    if (is_length(rectangle.width) && is_length(rectangle.height) && is_length_or_zero(rectangle.corner_radius))
        return {};
    return bad_option(Field::rectangle, "rectangle needs sides from 1e-12 to 1e12, and a corner radius from 0 to 1e12");
}

inline Result<> check_circle(const Circle& circle) {
    return is_length(circle.diameter) ? Result<>{}
                                      : bad_option(Field::circle, "circle needs a diameter from 1e-12 to 1e12");
}

}  // namespace detail

GLYPHMESH_INLINE Source::Source(const Font& font, const Text& text)
    : fields_{.supply = detail::supply_text, .font = &font, .text = text} {}

GLYPHMESH_INLINE Source::Source(const PlacedText& text) : fields_{.supply = detail::supply_placed, .placed = text} {}

GLYPHMESH_INLINE Source::Source(Outline outline, FillRule rule)
    : fields_{.supply = detail::supply_outline, .outline = outline, .rule = rule, .is_drawing = true} {}

GLYPHMESH_INLINE Source::Source(Outline outline, const Stroke& stroke)
    : fields_{.supply = detail::supply_stroke, .outline = outline, .stroke = stroke, .is_drawing = true} {}

GLYPHMESH_INLINE Source::Source(const Fill* fills, std::size_t count)
    : fields_{.supply = detail::supply_picture, .picture = {fills, count}, .is_drawing = true} {}

GLYPHMESH_INLINE Source::Source(const Shape& shape)
    : fields_{.supply = detail::supply_shape,
              .outline = shape.outline(),
              .status = shape ? Result<>{} : shape.error(),
              .is_drawing = true,
              .ignores_size = true} {}

GLYPHMESH_INLINE Source::Source(const Rectangle& rectangle)
    : fields_{.supply = detail::supply_figure,
              .figure = rectangle,
              .status = detail::check_rectangle(rectangle),
              .is_drawing = true,
              .ignores_size = true} {}

GLYPHMESH_INLINE Source::Source(const Circle& circle)
    : fields_{.supply = detail::supply_figure,
              .figure = {circle.diameter, circle.diameter, circle.diameter},
              .status = detail::check_circle(circle),
              .is_drawing = true,
              .ignores_size = true} {}

GLYPHMESH_INLINE Source::Source(const Element* elements, std::size_t count)
    : fields_{.trace_model = detail::trace_model, .elements = elements, .element_count = count} {}

GLYPHMESH_INLINE Result<Built> Mesher::write(const Source& source, const Options& options,
                                             const detail::SinkRef& sink) {
    return detail::write_solids(detail::producer_of(source, options, workspace_), options.winding, sink);
}

GLYPHMESH_INLINE Result<Built> Mesher::write(FullLayout /*kind*/, const Font& font, const Text& text,
                                             const Options& options, const detail::SinkRef& sink) {
    return write({font, text}, options, sink);
}

GLYPHMESH_INLINE Result<Counts> Mesher::count(const Source& source, const Options& options) {
    return detail::count_solids(detail::producer_of(source, options, workspace_));
}

GLYPHMESH_INLINE Result<Counts> Mesher::count(FullLayout /*kind*/, const Font& font, const Text& text,
                                              const Options& options) {
    return count({font, text}, options);
}

GLYPHMESH_INLINE Result<> Mesher::visit_hulls(const Source& source, const Options& options,
                                              detail::FunctionRef<void(const Hull&)> visit) {
    Options closed = options;
    closed.surfaces = {};
    const auto take = [&](const detail::Solid& solid) {
        return detail::visit_hull(solid, options.winding, workspace_.arena, visit);
    };
    GLYPHMESH_TRY(detail::producer_of(source, closed, workspace_)({take, detail::Hold::until_scope_ends}));
    return {};
}

GLYPHMESH_INLINE Shape Mesher::shape(const Source& source, const Options& options) {
    Options merged = options;
    merged.merge = merged.unite_colours = true;
    std::vector<PathStep> steps;
    detail::Setup setup{detail::fields_of(source), merged, workspace_};
    const detail::Metering metering = detail::metering_of(setup.source, options, workspace_);
    const Result<> traced = metering.outcome(detail::trace_silhouette(setup, steps));
    return traced ? Shape(steps) : Shape(traced.error());
}

GLYPHMESH_INLINE Result<std::vector<FlatLayer>> Mesher::layers(const Source& source, const Options& options) {
    const detail::Metering metering = detail::metering_of(detail::fields_of(source), options, workspace_);
    return metering.outcome(detail::FlatLayering(detail::fields_of(source)).run(options, workspace_));
}

GLYPHMESH_INLINE Result<std::size_t> Mesher::loose_parts(const Source& source, const Options& options) {
    const detail::Metering metering = detail::metering_of(detail::fields_of(source), options, workspace_);
    return metering.outcome(detail::count_loose_parts(detail::fields_of(source), options, workspace_));
}

GLYPHMESH_INLINE Result<std::size_t> Mesher::lost_islands(const Source& source, const Options& options) {
    detail::Setup setup{detail::fields_of(source), options, workspace_};
    const detail::Metering metering = detail::metering_of(setup.source, options, workspace_);
    return metering.outcome(detail::count_lost_islands(setup));
}

GLYPHMESH_INLINE Result<float> Mesher::size_to_fill_plate(const Source& source, const Options& options) {
    constexpr float usual_passes = 8;
    const detail::Metering metering = detail::metering_of(detail::fields_of(source), options, workspace_, usual_passes);
    return metering.outcome(detail::size_to_fill_plate(detail::fields_of(source), options, workspace_));
}

GLYPHMESH_INLINE Result<> Mesher::visit_idle(Model model, const Options& options,
                                             detail::FunctionRef<void(std::size_t)> visit) {
    const Source source(model);
    detail::Setup setup{detail::fields_of(source), options, workspace_};
    const detail::Metering metering = detail::metering_of(setup.source, options, workspace_);
    return metering.outcome(detail::find_idle_elements(setup, visit));
}

GLYPHMESH_INLINE Result<TextMetrics> Mesher::visit_glyphs(FullLayout kind, const Font& font, const Text& text,
                                                          const Options& options, GlyphVisitor visit) {
    const Source source(font, text);
    detail::Setup setup{detail::fields_of(source), options, workspace_};
    const detail::Metering metering = detail::metering_of(setup.source, options, workspace_);
    const Result<detail::LayoutRequest> request = detail::fitted_request(setup);
    return metering.outcome(request ? detail::lay_out(kind, *request, workspace_, visit) : request.error());
}

GLYPHMESH_INLINE Result<> Mesher::lay_out(const Font& font, const Text& text, const Options& options, Layout& layout) {
    const Source source(font, text);
    detail::Setup setup{detail::fields_of(source), options, workspace_};
    const detail::Metering metering = detail::metering_of(setup.source, options, workspace_);
    const Result<detail::LayoutRequest> request = detail::fitted_request(setup);
    const Result<> done = metering.outcome(
        request ? detail::lay_out_into(layout, *request, workspace_, setup.options.size) : request.error());
    if (!done) detail::layout::LayoutAccess::clear(layout);
    return done;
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

}  // namespace glyphmesh
GLYPHMESH_END_COLD
