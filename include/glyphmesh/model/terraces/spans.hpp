// What stands over one area of the overlay: a short list of spans in z, each of one body.
#pragma once

#include <cstdint>

#include "../../geometry/areas/arrangement.hpp"
#include "levels.hpp"

namespace glyphmesh::detail {

// The back or the front of a span.
struct SpanEnd {
    Level level;          // where the wall ends
    Level cap;            // where slopes that start there lead to; without any, the same level
    std::uint32_t layer;  // whose side it is: that of a layer which adds, or of a cut that has slopes
    bool is_plate;

    [[nodiscard]] bool is_sloped() const { return level != cap; }
};

struct Span {
    std::uint32_t body;
    SpanEnd back;
    SpanEnd front;

    [[nodiscard]] const SpanEnd& end(bool is_back) const { return is_back ? back : front; }
};

// Paints the layers that cover an area over one another, and finds which ends of the result can have their slopes.
class SpanPainter {
public:
    SpanPainter(Slice<const Layer> layers, const Levels& levels, Arena& arena)
        : layers_(layers),
          levels_(levels),
          budget_(limits::arrangement_steps, arena.allowance, cost::comparison),
          order_(arena),
          remnants_(arena) {}

    // Adds the area's spans, in the order of their bodies and then from the back. Notes in `leaves_trace` each layer
    // that is part of them, and each cut that took something away.
    Result<> paint(Slice<const Arrangement::Cover> covers, Array<Span>& spans, Slice<bool> leaves_trace) {
        order_.clear();
        remnants_.clear();
        if (!budget_.spend(std::uint64_t{covers.size} * covers.size / 4)) return too_tangled;
        for (const auto& [layer, winding] : covers)
            if (winding > 0 && !order_.push({layer, layer})) return out_of_memory;
        insertion_sort(order_.begin(), order_.end());
        for (const Keyed& entry : order_) {
            if (!budget_.spend(remnants_.size())) return too_tangled;
            if (!add_remnant(entry.index, leaves_trace)) return out_of_memory;
        }

        order_.clear();
        for (std::uint32_t i = 0; i < remnants_.size(); ++i) {
            const Layer& layer = layers_[remnants_[i].layer];
            if (!layer.is_cut() && !order_.push({std::int64_t{layer.body} << 32U | remnants_[i].low, i}))
                return out_of_memory;
        }
        insertion_sort(order_.begin(), order_.end());
        const std::uint32_t first = spans.size();
        if (!spans.make_room(order_.size())) return out_of_memory;
        for (const Keyed& entry : order_) {
            const auto [low, high, layer] = remnants_[entry.index];
            leaves_trace[layer] = true;
            const std::uint32_t body = layers_[layer].body;
            if (spans.size() == first || spans.back().body != body || spans.back().front.level != low)
                spans.push_reserved({body, flat_end(low, layer, true), {}});
            spans.back().front = flat_end(high, layer, false);
        }
        add_slopes({spans.data() + first, spans.size() - first});
        return {};
    }

private:
    // What is left of one layer. That of a cut is empty space.
    struct Remnant {
        Level low;
        Level high;
        std::uint32_t layer;
    };

    bool add_remnant(std::uint32_t layer, Slice<bool> leaves_trace) {
        const Remnant added{levels_.side(layer, true).cap, levels_.side(layer, false).cap, layer};
        if (added.low == added.high) return true;
        for (std::uint32_t i = remnants_.size(); i-- > 0;) {
            const Remnant old = remnants_[i];
            if (old.high <= added.low || old.low >= added.high || !displaces(layers_[layer], layers_[old.layer]))
                continue;
            if (layers_[layer].is_cut() && !layers_[old.layer].is_cut()) leaves_trace[layer] = true;
            remnants_[i] = remnants_.back();
            remnants_.pop();
            if (old.low < added.low && !remnants_.push({old.low, added.low, old.layer})) return false;
            if (old.high > added.high && !remnants_.push({added.high, old.high, old.layer})) return false;
        }
        return remnants_.push(added);
    }

    // The remnant that lies against a layer's end at that level, or null.
    [[nodiscard]] const Remnant* remnant_beyond(Level level, std::uint32_t layer, bool back) const {
        for (const Remnant& remnant : remnants_) {
            if ((back ? remnant.high : remnant.low) != level) continue;
            if (displaces(layers_[greater(layer, remnant.layer)], layers_[lesser(layer, remnant.layer)]))
                return &remnant;
        }
        return nullptr;
    }

    [[nodiscard]] bool is_open(Level level, std::uint32_t layer, bool back) const {
        const Remnant* beyond = remnant_beyond(level, layer, back);
        return beyond == nullptr || layers_[beyond->layer].is_cut();
    }

    [[nodiscard]] SpanEnd flat_end(Level level, std::uint32_t layer, bool back) const {
        const Remnant* beyond = remnant_beyond(level, layer, back);
        const bool is_engraved = beyond != nullptr && layers_[beyond->layer].role == Role::engraves;
        return {level, level, layer, layers_[layer].role == Role::plate && !is_engraved};
    }

    // Whether level `a` lies further out than `b`, as seen from a span at that end.
    static bool is_beyond(Level a, Level b, bool back) { return back ? a < b : a > b; }

    // A layer's own slopes eat into its span, and need it to be open and deep enough.
    void add_own_slopes(SpanEnd& end, const SpanEnd& opposite, bool back) const {
        const LayerSide& side = levels_.side(end.layer, back);
        if (side.cap == end.level && !is_beyond(opposite.level, side.foot, back) && is_open(end.level, end.layer, back))
            end.level = side.foot;
    }

    // A cut's slopes leave more of the span standing. They need that to have been there, and space beyond it.
    void add_cut_slopes(SpanEnd& end, const SpanEnd& opposite, const SpanEnd* facing, bool back) const {
        const Remnant* cut = end.is_sloped() ? nullptr : remnant_beyond(end.level, end.layer, back);
        if (cut == nullptr || !layers_[cut->layer].is_cut()) return;
        const LayerSide& side = levels_.side(cut->layer, !back);
        if (side.cap != end.level || is_beyond(side.foot, levels_.side(end.layer, back).cap, back)) return;
        if (is_beyond(side.foot, back ? cut->low : cut->high, back) || !is_open(side.foot, end.layer, back)) return;
        const bool stays_clear = is_beyond(end.level, opposite.level, back) &&
                                 (facing == nullptr || is_beyond(facing->level, side.foot, back));
        if (stays_clear) end = {side.foot, side.cap, cut->layer, end.is_plate};
    }

    void add_slopes(Slice<Span> spans) const {
        for (Span& span : spans) {
            add_own_slopes(span.front, span.back, false);
            add_own_slopes(span.back, span.front, true);
        }
        for (std::uint32_t i = 0; i < spans.size; ++i) {
            Span& span = spans[i];
            const bool has_next = i + 1 < spans.size && spans[i + 1].body == span.body;
            const bool has_previous = i > 0 && spans[i - 1].body == span.body;
            add_cut_slopes(span.front, span.back, has_next ? &spans[i + 1].back : nullptr, false);
            add_cut_slopes(span.back, span.front, has_previous ? &spans[i - 1].front : nullptr, true);
        }
    }

    Slice<const Layer> layers_;
    const Levels& levels_;
    Budget budget_;
    Array<Keyed> order_;
    Array<Remnant> remnants_;
};

}  // namespace glyphmesh::detail
