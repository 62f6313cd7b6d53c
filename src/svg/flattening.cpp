#include "flattening.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glyphmesh/model/colour/mosaic.hpp>
#include <map>
#include <span>
#include <utility>

#include "placing.hpp"
#include "tracing.hpp"

namespace glyphmesh::svg {

namespace {

using detail::CompositeMode;
using detail::Loops;
using detail::PaintStep;

template <class Item>
detail::Slice<Item> slice_of(std::vector<Item>& items) {
    return {items.data(), static_cast<std::uint32_t>(items.size())};
}

class Flattener {
public:
    Flattener(const Node& root, const Page& page, int quality)
        : tracer_(root.box, static_cast<std::uint32_t>(quality), page.millimetres_per_pixel, arena_) {}

    // Nothing outside the window is painted.
    Result<> add(const Node& node, Box window) {
        std::vector<const Node*> masks;
        for (const Node& mask : node.masks) {
            const Node* const shape = shape_of_mask(mask);
            const std::optional<Box> rectangle = shape != nullptr ? upright_rectangle_of(*shape) : std::nullopt;
            if (rectangle) window = window.within(*rectangle);
            if (!rectangle) masks.push_back(&mask);
        }
        if (!node.box.within(window).has_area()) return {};
        // So a clip that many small shapes share covers each only where it is.
        window = window.within(node.box.widened(4 * tracer_.grid().step()));
        const auto is_composite = [](const Node* mask) { return shape_of_mask(*mask) == nullptr; };
        if (node.opacity == 1 && node.blend == CompositeMode::source_over &&
            std::none_of(masks.begin(), masks.end(), is_composite))
            return add_masked(node, masks, window);

        // The mixer passes over a clip that does not cover an area, and with it over the composites within.
        GLYPHMESH_LET(frame, tracer_.trace(window));
        const std::uint32_t framed = open({.kind = PaintStep::Kind::box, .blend = node.blend}, frame);
        const std::uint32_t faded = open({.kind = PaintStep::Kind::composite, .mode = CompositeMode::backdrop_in});
        GLYPHMESH_TRY(add_masked(node, masks, window));
        steps_[faded].source = open({.kind = PaintStep::Kind::solid, .tint = opaque_white * node.opacity});
        close(faded);
        close(framed);
        return {};
    }

    Result<std::vector<Piece>> finish(bool white_is_paper, Document& document) {
        detail::Arrangement arrangement(arena_);
        GLYPHMESH_TRY(arrangement.build(slice_of(shapes_)));
        for (const auto& [kind, stand_ins] : omissions_) {
            GLYPHMESH_LET(is_seen, can_be_seen(stand_ins, arrangement));
            if (is_seen) document.leave_out(kind);
        }
        GLYPHMESH_LET(pieces, cut_pieces(arrangement, white_is_paper));
        if (!pieces.empty() || !white_is_paper) return pieces;
        return cut_pieces(arrangement, false);
    }

private:
    std::uint32_t open(PaintStep step, const Loops& shape = {}) {
        step.end = static_cast<std::uint32_t>(steps_.size() + 1);
        steps_.push_back(step);
        shapes_.push_back(shape);
        return step.end - 1;
    }
    void close(std::uint32_t step) { steps_[step].end = static_cast<std::uint32_t>(steps_.size()); }

    Result<std::uint32_t> open_clip(const Node& shape, const Box& window) {
        GLYPHMESH_LET(loops, tracer_.trace(shape, window));
        return open({.kind = PaintStep::Kind::glyph, .is_even_odd = shape.mark->rule == FillRule::even_odd}, loops);
    }

    Result<> add_masked(const Node& node, std::span<const Node* const> masks, const Box& window) {
        if (masks.empty()) {
            for (const Node& child : node.children) GLYPHMESH_TRY(add(child, window));
            return node.mark ? add_mark(node, window) : Result<>{};
        }
        const Node& mask = *masks.front();
        const Node* const shape = shape_of_mask(mask);
        const CompositeMode mode = mask.is_by_light ? CompositeMode::backdrop_in_light : CompositeMode::backdrop_in;
        GLYPHMESH_LET(step, shape != nullptr ? open_clip(*shape, window)
                                             : open({.kind = PaintStep::Kind::composite, .mode = mode}));
        GLYPHMESH_TRY(add_masked(node, masks.subspan(1), window));
        steps_[step].source = static_cast<std::uint32_t>(steps_.size());
        if (shape == nullptr) GLYPHMESH_TRY(add(mask, window));
        close(step);
        return {};
    }

    Result<> add_mark(const Node& node, const Box& window) {
        const Paint& paint = node.mark->paint;
        GLYPHMESH_LET(clip, open_clip(node, window));
        Tint tint = paint.omission.empty() ? paint.tint : Tint{};
        if (paint.shading && !shapes_[clip].points.empty()) {
            constexpr std::uint32_t steps_per_average = 4096;
            if (!budget_.spend(steps_per_average)) return detail::too_much_paint;
            detail::Gradient gradient = paint.shading->gradient;
            const auto [a, b, c, d, e, f] = tracer_.grid().from_paper() * node.transform * paint.shading->to_mark;
            gradient.map = {a, b, c, d, e, f};
            const bool is_finite = gradient.map.largest() < 1e100 && std::isfinite(a + b + c + d + e + f);
            tint = is_finite ? average_over(gradient, shapes_[clip], 1) * paint.tint.alpha : Tint{};
        }
        const std::uint32_t fill = open({.kind = PaintStep::Kind::solid, .tint = tint});
        if (!paint.omission.empty()) omissions_[paint.omission].push_back(fill);
        close(clip);
        return {};
    }

    // The mixer keeps track of how much of the text's own colour is in a mix. A drawing has no other use for that.
    Result<bool> can_be_seen(const std::vector<std::uint32_t>& stand_ins, const detail::Arrangement& arrangement) {
        constexpr float least_share = 1.0F / 16;
        const detail::Arena::Scope scope(arena_);
        for (const std::uint32_t step : stand_ins) steps_[step].tint.foreground = 1;
        detail::PaintMixer mixer(slice_of(steps_), budget_, false, arena_);
        GLYPHMESH_TRY(mixer.begin());
        bool is_seen = false;
        for (std::uint32_t area = 0; area < arrangement.area_count() && !is_seen; ++area) {
            GLYPHMESH_LET(coat, mixer.mix(arrangement.covers_of(area)));
            is_seen = coat.tint.foreground > least_share;
        }
        for (const std::uint32_t step : stand_ins) steps_[step].tint.foreground = 0;
        return is_seen;
    }

    Result<std::vector<Piece>> cut_pieces(const detail::Arrangement& arrangement, bool white_is_paper) {
        const detail::Cutting cutting{.by_colour = true, .by_rise = true, .white_is_paper = white_is_paper};
        GLYPHMESH_LET(finishes, find_finishes(slice_of(steps_), budget_, arrangement, cutting, arena_));
        GLYPHMESH_LET(tiles, cut_tiles(arrangement, finishes, arena_));
        std::vector<Piece> pieces;
        for (const auto& [finish, loops] : tiles) {
            Piece piece{{}, finish.colour, static_cast<float>(finish.rise) / detail::Finish::full_rise};
            for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
                Verb verb = Verb::move;
                for (const detail::Point point : loops.points_of(loop))
                    piece.steps.push_back({std::exchange(verb, Verb::line), narrowed(tracer_.grid().place_of(point))});
            }
            if (!piece.steps.empty()) pieces.push_back(std::move(piece));
        }
        return pieces;
    }

    detail::Arena arena_{detail::heap_allocator()};
    detail::Budget budget_{detail::limits::paint_steps};
    Tracer tracer_;
    std::vector<PaintStep> steps_;
    std::vector<Loops> shapes_;                                         // for each step
    std::map<std::string_view, std::vector<std::uint32_t>> omissions_;  // the steps that stand for each kind
};

}  // namespace

Result<std::vector<Piece>> flatten(const Node& root, const Page& page, const DrawingOptions& options,
                                   Document& document) {
    Flattener flattener(root, page, options.curve_quality);
    GLYPHMESH_TRY(flattener.add(root, page.window()));
    return flattener.finish(options.white_is_paper, document);
}

}  // namespace glyphmesh::svg
