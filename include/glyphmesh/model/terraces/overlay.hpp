// The overlay: all layers in one arrangement, with the spans over each area. It alone says who owns a place.
#pragma once

#include <cstdint>

#include "spans.hpp"

namespace glyphmesh::detail {

// `make_overlay` fills it in. All that it allocates lies in the Scope in which it was made.
class Overlay {
public:
    Overlay(Slice<const Layer> layers, Arena& arena) : layers_(layers), arena_(arena), levels_(arena) {}

    // Once, before any other call. `step` is the grid's.
    Result<> begin(float step) {
        return allocate(arena_, layers_.size, leaves_trace_) ? levels_.begin(layers_, step) : out_of_memory;
    }

    // Forgets any earlier edges. Each edge's shape is a layer.
    Result<> arrange(Slice<const ShapeEdge> edges) {
        areas_ = arena_.allocate<Arrangement>(1);
        if (areas_ == nullptr) return out_of_memory;
        GLYPHMESH_TRY((new (areas_) Arrangement(arena_))->build(edges));
        return paint();
    }

    [[nodiscard]] Slice<const Layer> layers() const { return layers_; }
    [[nodiscard]] const Levels& levels() const { return levels_; }
    [[nodiscard]] const Arrangement& areas() const { return *areas_; }
    // False for a layer of which nothing is left, and for a cut that misses.
    [[nodiscard]] bool leaves_trace(std::uint32_t layer) const { return leaves_trace_[layer]; }

    [[nodiscard]] Slice<const Span> spans_over(std::uint32_t area) const {
        return {spans_.data + span_starts_[area], span_starts_[area + 1] - span_starts_[area]};
    }
    [[nodiscard]] Slice<const Span> spans_over(std::uint32_t area, std::uint32_t body) const {
        const Slice<const Span> all = spans_over(area);
        Slice<const Span> own{all.data, 0};
        while (own.data != all.end() && own.data->body < body) ++own.data;
        while (own.end() != all.end() && own.end()->body == body) ++own.size;
        return own;
    }

    // The side of the end's layer that shapes it.
    [[nodiscard]] bool is_layers_back(const SpanEnd& end, bool back) const {
        return back != layers_[end.layer].is_cut();
    }

    // Equal for the ends of one body that can be one face.
    [[nodiscard]] std::uint64_t face_of(const SpanEnd& end, bool back) const {
        const std::uint64_t profile = end.is_sloped() ? levels_.side(end.layer, is_layers_back(end, back)).profile : 0;
        return Digest().add(profile, end.level, back, end.is_plate).value();
    }

private:
    Result<> paint() {
        for (bool& leaves_trace : leaves_trace_) leaves_trace = false;
        if (!allocate(arena_, areas().area_count() + std::size_t{1}, span_starts_)) return out_of_memory;
        SpanPainter painter(layers_, levels_, arena_);
        Array<Span> spans(arena_);
        span_starts_[0] = 0;
        for (std::uint32_t area = 0; area < areas().area_count(); ++area) {
            GLYPHMESH_TRY(painter.paint(areas().covers_of(area), spans, leaves_trace_));
            span_starts_[area + 1] = spans.size();
        }
        spans_ = spans.slice();
        return {};
    }

    Slice<const Layer> layers_;
    Arena& arena_;
    Levels levels_;
    Arrangement* areas_ = nullptr;
    Slice<Span> spans_;
    Slice<std::uint32_t> span_starts_;  // for each area, and one more
    Slice<bool> leaves_trace_;
};

}  // namespace glyphmesh::detail
