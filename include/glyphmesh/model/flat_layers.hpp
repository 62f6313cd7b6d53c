// Parts what is seen of a source from the front into the layers of a flat file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "../api/flat_layer.hpp"
#include "../core/attributes.hpp"
#include "surveys.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

class FlatLayering {
public:
    explicit FlatLayering(const SourceFields& source) : source_(source) {}

    Result<std::vector<FlatLayer>> run(Options options, Workspace& workspace) {
        options.merge = true;
        if (stands_on_plate(options)) options.plate->separate = true;  // so that what is on it keeps its colours
        has_plate_ = options.plate.has_value();
        has_figure_for_plate_ =
            !has_plate_ && source_.element_count > 1 && fields_of(source_.elements[0].source).figure.width > 0;
        Setup setup{source_, options, workspace};
        GLYPHMESH_TRY(settle_whole(setup));
        const auto take_lone = [this](const Flat& flat, const Call& call) { return add_lone(flat, call); };
        const auto take_stack = [this](const Stack& stack, const Call& call) { return add_stack(stack, call); };
        GLYPHMESH_TRY(run_stages(setup, {take_lone, take_stack, Edges::square}));

        if (!cut_.empty()) drafts_.push_back({{.is_cut = true}, std::move(cut_)});
        std::vector<FlatLayer> layers;
        for (auto& [layer, steps] : drafts_) {
            layer.shape = Shape(steps);
            if (!layer.shape) return layer.shape.error();
            if (!layer.shape.outline().empty()) layers.push_back(std::move(layer));
        }
        return layers;
    }

private:
    struct Draft {
        FlatLayer layer;
        std::vector<PathStep> steps;
    };

    // A new one, unless there is one that differs by no more than rounding.
    std::uint32_t draft_for(float height, std::optional<Colour> colour, std::uint32_t style_id) {
        for (std::size_t index = drafts_.size(); index-- > 0;) {
            const FlatLayer& other = drafts_[index].layer;
            const bool is_level = magnitude(other.height - height) <= magnitude(height) * 0x1p-16F;
            if (is_level && other.colour == colour && other.style_id == style_id)
                return static_cast<std::uint32_t>(index);
        }
        drafts_.push_back({{.height = height, .colour = colour, .style_id = style_id}, {}});
        return static_cast<std::uint32_t>(drafts_.size() - 1);
    }

    Result<> add_lone(const Flat& flat, const Call& call) {
        GLYPHMESH_LET(loops, loops_of(flat, call));
        const std::uint32_t draft = draft_for(depth_of(flat.look, call.options), std::nullopt, flat.look.style_id);
        return add_to_outline(loops, flat.pen, call.canvas, drafts_[draft].steps);
    }

    // Where heights are measured from.
    [[nodiscard]] float datum_of(const Options& options) const {
        const float half = depth_of(options) / 2;
        if (is_stencil(options)) return options.plate->thickness.value_or(2 * half) - half;
        return is_engraved(options) || has_figure_for_plate_ ? half : -half;
    }

    // The draft of what is uppermost in an area; no_index for nothing, and for the plate's bare face.
    std::uint32_t draft_over(std::uint32_t area, const Overlay& overlay, const Stack& stack, const Options& options) {
        const Span* top = nullptr;
        for (const Span& span : overlay.spans_over(area))
            if (top == nullptr || span.front.level > top->front.level) top = &span;
        if (top == nullptr) return no_index;
        const Layer& layer = stack.layers[top->front.layer];
        const float z = overlay.levels().z_of(layer.role == Role::inlay ? top->back.level : top->front.level);
        const float datum = datum_of(options);
        const bool is_flush = magnitude(z - datum) <= magnitude(datum) * 0x1p-16F;
        const Body& body = stack.bodies[top->body];
        const bool is_plate = has_figure_for_plate_ ? body.element == 0 : body.is_plate;
        if (is_plate && is_flush) return no_index;
        const bool has_own_colour = !is_plate || layer.element != 0;
        return draft_for(is_flush ? 0 : z - datum, has_own_colour ? body.colour : std::nullopt,
                         body.style_id.value_or(0));
    }

    Result<> add_stack(const Stack& stack, const Call& call) {
        Arena& arena = call.arena();
        Overlay overlay(stack.layers, arena);
        GLYPHMESH_TRY(make_overlay(overlay, call));
        Slice<std::uint32_t> draft_of;
        if (!allocate(arena, overlay.areas().area_count(), draft_of)) return out_of_memory;
        for (std::uint32_t area = 0; area < draft_of.size; ++area) {
            GLYPHMESH_TRY(arena.allowance.charge(drafts_.size()));
            draft_of[area] = draft_over(area, overlay, stack, call.options);
        }
        Slice<Loops> outlines;
        if (!allocate(arena, drafts_.size(), outlines)) return out_of_memory;
        GLYPHMESH_TRY(overlay.areas().outline(draft_of, outlines));
        for (std::uint32_t draft = 0; draft < outlines.size; ++draft)
            GLYPHMESH_TRY(add_to_outline(outlines[draft], stack.pen, call.canvas, drafts_[draft].steps));
        if (!has_plate_ && !has_figure_for_plate_) return {};
        GLYPHMESH_LET(silhouette, silhouette_of(overlay, arena));
        return add_to_outline(silhouette, stack.pen, call.canvas, cut_);
    }

    const SourceFields& source_;
    bool has_plate_ = false;
    bool has_figure_for_plate_ = false;
    std::vector<Draft> drafts_;
    std::vector<PathStep> cut_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
