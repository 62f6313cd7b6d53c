// The definitions of those calls of Mesher that take a glyph at a time, and so need nothing from model/.
#pragma once

#include <cstdint>

#include "../api/mesher.hpp"
#include "../core/linkage.hpp"
#include "../solid/metering.hpp"
#include "../solid/plain_text.hpp"
#include "emitter.hpp"

namespace glyphmesh {
namespace detail {

// Makes solids, and hands each to the consumer.
using Producer = FunctionRef<Result<TextMetrics>(const Consumer&)>;

inline Result<Built> write_solids(Producer produce, Winding winding, const SinkRef& sink) {
    Emitter emitter(sink, winding);
    const auto write = [&](const Solid& solid) { return emitter.write(solid); };
    GLYPHMESH_LET(metrics, produce({write, emitter.hold()}));
    return Built{emitter.built().counts, emitter.built().bounds, metrics};
}

inline Result<Counts> count_solids(Producer produce) {
    Counts sum;
    const auto tally = [&](const Solid& solid) -> Result<> {
        const Counts& counts = solid.info.counts;
        if (std::uint64_t{sum.vertices} + counts.vertices > UINT32_MAX || counts.triangles > SIZE_MAX - sum.triangles)
            return Error(ErrorCode::sink_full, "the mesh has more vertices than 32-bit indices can number");
        sum = {sum.vertices + counts.vertices, sum.triangles + counts.triangles};
        return {};
    };
    GLYPHMESH_TRY(produce({tally}));
    return sum;
}

inline auto plain_text_producer(const Font& font, const Text& text, const Options& options, Workspace& workspace) {
    return [&](const Consumer& consumer) {
        const Metering metering(workspace, text.size(), weight_of_glyphs(options));
        return metering.outcome(extrude_plain_text(font, text, options, workspace, consumer));
    };
}

}  // namespace detail

GLYPHMESH_INLINE Result<Built> Mesher::write(PlainLayout /*kind*/, const Font& font, const Text& text,
                                             const Options& options, const detail::SinkRef& sink) {
    return detail::write_solids(detail::plain_text_producer(font, text, options, workspace_), options.winding, sink);
}

GLYPHMESH_INLINE Result<Counts> Mesher::count(PlainLayout /*kind*/, const Font& font, const Text& text,
                                              const Options& options) {
    return detail::count_solids(detail::plain_text_producer(font, text, options, workspace_));
}

GLYPHMESH_INLINE Result<Built> Mesher::write(const Font& font, GlyphId id, const Options& options,
                                             const detail::SinkRef& sink) {
    const auto produce = [&](const detail::Consumer& consumer) {
        const detail::Metering metering(workspace_, 1, detail::weight_of_glyphs(options));
        return metering.outcome(detail::extrude_glyph(font, id, options, workspace_, consumer));
    };
    return detail::write_solids(produce, options.winding, sink);
}

GLYPHMESH_INLINE Result<TextMetrics> Mesher::visit_glyphs(PlainLayout kind, const Font& font, const Text& text,
                                                          const Options& options, GlyphVisitor visit) {
    GLYPHMESH_TRY(detail::check_plain_layout_options(options));
    if (!options.plate)  // on a plate, only one side is bevelled
        GLYPHMESH_TRY(detail::check_edges_fit(options, options.bevel.sides, detail::depth_of(options)));
    GLYPHMESH_LET(request, detail::request_of(font, text, options));
    const detail::Metering metering(workspace_, text.size());
    return metering.outcome(detail::lay_out(kind, request, workspace_, visit));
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
