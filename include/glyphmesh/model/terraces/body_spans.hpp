// The spans of one body, and the heights at which they are built.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "overlay.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// All that it allocates lies in the Scope in which it was made.
class BodySpans {
public:
    // `borders` are those beside which the body has spans, keyed by the body.
    BodySpans(const Overlay& overlay, Slice<const Keyed> borders, Arena& arena)
        : overlay_(overlay),
          areas_(overlay.areas()),
          body_(static_cast<std::uint32_t>(borders[0].key)),
          borders_(borders),
          arena_(arena),
          shifts_(arena),
          flat_nodes_(arena) {}

    // Once, before any other call. False when memory runs out.
    [[nodiscard]] bool begin() { return find_shifts() && sort_keyed(shifts_.slice(), arena_); }

    [[nodiscard]] const Overlay& overlay() const { return overlay_; }
    [[nodiscard]] std::uint32_t body() const { return body_; }
    [[nodiscard]] Slice<const Keyed> borders() const { return borders_; }
    [[nodiscard]] bool is_sheet() const { return is_sheet_; }

    [[nodiscard]] Slice<const Span> spans_beside(std::uint32_t side) const {
        return overlay_.spans_over(areas_.area_beside(side), body_);
    }

    // Calls visit(side, span) until that gives false.
    template <class Visit>
    [[nodiscard]] bool for_each_span(const Visit& visit) const {
        for (const Keyed& border : borders_)
            for (const std::uint32_t side : {2 * border.index, 2 * border.index + 1})
                for (const Span& span : spans_beside(side))
                    if (!visit(side, span)) return false;
        return true;
    }

    [[nodiscard]] Level shifted(Level level, bool back) const {
        if (!has_key(shifts_.slice(), shift_key(level, back))) return level;
        return back ? level - 1 : level + 1;
    }
    [[nodiscard]] float z_of(Level level, bool back) const { return overlay_.levels().z_of(shifted(level, back)); }

    // A wall reaches the foot of a face's slopes, but its cap along a loop that has stayed flat. Make room for the
    // nodes of such loops, note them, and then sort them; only then may `wall_level` be called.
    [[nodiscard]] bool reserve_flat_nodes(std::uint32_t count) { return flat_nodes_.reserve(count); }
    void note_flat_node(const SpanEnd& end, bool back, std::uint32_t node) {
        flat_nodes_.push_reserved({flat_key(end, back, node), 0});
    }
    [[nodiscard]] bool sort_flat_nodes() { return sort_keyed(flat_nodes_.slice(), arena_); }
    [[nodiscard]] Level wall_level(const SpanEnd& end, bool back, std::uint32_t node) const {
        const bool is_flat = end.is_sloped() && has_key(flat_nodes_.slice(), flat_key(end, back, node));
        return shifted(is_flat ? end.cap : end.level, back);
    }

private:
    [[nodiscard]] std::int64_t flat_key(const SpanEnd& end, bool back, std::uint32_t node) const {
        return static_cast<std::int64_t>(mix(overlay_.face_of(end, back), node));
    }

    static std::int64_t shift_key(Level level, bool back) { return std::int64_t{2} * level + (back ? 1 : 0); }

    // A front that meets a back along an edge is not manifold. All the body's fronts at that height then move forward
    // by the least step, so that the two overlap. A span whose slopes leave no wall gets one in the same way.
    bool find_shifts() {
        const auto note = [&](Level level, bool back) {
            const std::int64_t key = shift_key(level, back);
            return (!shifts_.empty() && shifts_.back().key == key) || shifts_.push({key, 0});
        };
        return for_each_span([&](std::uint32_t side, const Span& span) {
            is_sheet_ = overlay_.layers()[span.front.layer].is_sheet();
            if (span.back.level == span.front.level && !note(span.back.level, !span.front.is_sloped())) return false;
            for (const Span& other : spans_beside(side ^ 1U))
                for (const Level level : {span.front.level, span.front.cap})
                    if ((level == other.back.level || level == other.back.cap) && !note(level, false)) return false;
            return true;
        });
    }

    const Overlay& overlay_;
    const Arrangement& areas_;
    std::uint32_t body_;
    Slice<const Keyed> borders_;
    Arena& arena_;
    bool is_sheet_ = false;
    Array<Keyed> shifts_;  // the heights at which fronts, or backs, move outward by the least step
    Array<Keyed> flat_nodes_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
