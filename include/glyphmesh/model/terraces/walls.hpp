// The walls of one body. A panel stands on a border wherever the body is on one side and not on the other. Its upright
// edges are split wherever another panel at that node begins or ends, so that no vertex lies within another's edge.
#pragma once

#include <cstdint>

#include "../../geometry/columns.hpp"
#include "body_spans.hpp"
#include "terrace.hpp"

namespace glyphmesh::detail {

// Runs between two nodes, with the solid on its left.
struct Panel {
    std::uint32_t nodes[2];
    Level low;
    Level high;
    bool is_plate;
};

// Adds the panels that stand on a border. False when memory runs out.
inline bool add_panels(const BodySpans& body, std::uint32_t border, Array<Panel>& panels) {
    // Where the body begins or ends beside the border.
    struct Stop {
        Level level;
        bool is_plate;
    };
    const std::uint32_t from = body.overlay().areas().start_of(2 * border);
    const std::uint32_t to = body.overlay().areas().end_of(2 * border);
    const Slice<const Span> spans[] = {body.spans_beside(2 * border), body.spans_beside(2 * border + 1)};
    std::uint32_t passed[] = {0, 0};  // stops on the left and the right; odd while within a span
    const auto next_stop = [&](int side) -> Stop {
        if (passed[side] == 2 * spans[side].size) return {INT32_MAX, false};
        const bool back = passed[side] % 2 == 0;
        const SpanEnd& end = spans[side][passed[side] / 2].end(back);
        return {body.wall_level(end, back, from), end.is_plate};
    };
    for (Stop last{};;) {
        const Stop left = next_stop(0);
        const Stop right = next_stop(1);
        const Stop next = left.level <= right.level ? left : right;
        if (next.level == INT32_MAX) return true;
        const bool is_left = passed[0] % 2 == 1;
        const Panel panel{
            {is_left ? from : to, is_left ? to : from}, last.level, next.level, last.is_plate && next.is_plate};
        if (passed[0] % 2 != passed[1] % 2 && !panels.push(panel)) return false;
        if (left.level == next.level) ++passed[0];
        if (right.level == next.level) ++passed[1];
        last = next;
    }
}

class WallBuilder {
public:
    // `first_at` has no_index for each node, and is left so.
    WallBuilder(Slice<const Panel> panels, Slice<std::uint32_t> first_at, const Overlay& overlay,
                const WallStyle& style, Arena& arena)
        : panels_(panels),
          first_at_(first_at),
          overlay_(overlay),
          style_(style),
          arena_(arena),
          is_built_(arena),
          levels_(arena),
          vertices_(arena),
          triangles_(arena) {}

    // Once, for either the plate's panels or the others. In scratch.
    Result<Terrace> run(bool is_plate) {
        if (!allocate(arena_, 2 * std::size_t{panels_.size}, next_at_) || !is_built_.assign(panels_.size, false))
            return out_of_memory;
        for (std::uint32_t end = 0; end < next_at_.size; ++end)
            next_at_[end] = std::exchange(first_at_[panels_[end / 2].nodes[end % 2]], end);
        bool has_room = true;
        for (const bool open_rows_only : {true, false}) {
            for (std::uint32_t panel = 0; panel < panels_.size && has_room; ++panel) {
                if (is_built_[panel] || panels_[panel].is_plate != is_plate) continue;
                if (!open_rows_only || neighbour_of(panel, start) == no_index) has_room = add_row(panel);
            }
        }
        for (const Panel& panel : panels_) first_at_[panel.nodes[start]] = first_at_[panel.nodes[finish]] = no_index;

        if (!has_room) return out_of_memory;
        return Terrace{vertices_.slice(), triangles_.slice(), is_plate ? Part::plate : Part::wall, {}, false};
    }

private:
    static constexpr std::uint32_t start = 0;  // the two ends of a panel
    static constexpr std::uint32_t finish = 1;

    // The vertices of an upright edge, from the back.
    struct Post {
        std::uint32_t first = 0;
        std::uint32_t last = 0;
    };

    [[nodiscard]] Point along(std::uint32_t panel) const {
        const auto& [from, to] = panels_[panel].nodes;
        return overlay_.areas().place_of(to) - overlay_.areas().place_of(from);
    }

    // The panel of the same height that carries this one on at that end, or no_index.
    [[nodiscard]] std::uint32_t neighbour_of(std::uint32_t panel, std::uint32_t which) const {
        const Panel& own = panels_[panel];
        for (std::uint32_t end = first_at_[own.nodes[which]]; end != no_index; end = next_at_[end]) {
            const Panel& other = panels_[end / 2];
            if (end % 2 != which && other.low == own.low && other.high == own.high && other.is_plate == own.is_plate)
                return end / 2;
        }
        return no_index;
    }

    [[nodiscard]] bool is_smooth(std::uint32_t before, std::uint32_t after) const {
        return before != no_index && after != no_index && turns_less_than(style_.crease, along(before), along(after));
    }

    bool add_post(std::uint32_t panel, std::uint32_t which, float u, Post& post) {
        const Panel& own = panels_[panel];
        const std::uint32_t before = which == start ? neighbour_of(panel, start) : panel;
        const std::uint32_t after = which == start ? panel : neighbour_of(panel, finish);
        const Vec2 normal =
            is_smooth(before, after) ? smooth_normal(along(before), along(after)) : outward_normal(along(panel));
        levels_.clear();
        for (std::uint32_t end = first_at_[own.nodes[which]]; end != no_index; end = next_at_[end])
            for (const Level level : {panels_[end / 2].low, panels_[end / 2].high})
                if (level >= own.low && level <= own.high && !levels_.push({level, 0})) return false;
        insertion_sort(levels_.begin(), levels_.end());

        const Vec2 at = to_floats(overlay_.areas().place_of(own.nodes[which]));
        post.first = vertices_.size();
        for (std::uint32_t i = 0; i < levels_.size(); ++i) {
            if (i > 0 && levels_[i].key == levels_[i - 1].key) continue;
            const float z = overlay_.levels().z_of(static_cast<Level>(levels_[i].key));
            if (!vertices_.push({{at.x, at.y, z}, {normal.x, normal.y, 0}, {u, style_.v_at(z)}})) return false;
        }
        post.last = vertices_.size() - 1;
        return true;
    }

    // Climbs both posts, taking the lower vertex first.
    bool add_triangles(Post left, Post right) {
        while (left.first < left.last || right.first < right.last) {
            const bool climbs_right = left.first == left.last ||
                                      (right.first < right.last &&
                                       vertices_[right.first + 1].position.z <= vertices_[left.first + 1].position.z);
            std::uint32_t& climber = climbs_right ? right.first : left.first;
            if (!triangles_.push({{left.first, right.first, climber + 1}})) return false;
            ++climber;
        }
        return true;
    }

    // Panels in a row share a post wherever they are shaded smooth.
    bool add_row(std::uint32_t panel) {
        float u = 0;
        Post left;
        for (std::uint32_t before = no_index; panel != no_index && !is_built_[panel];) {
            if (!is_smooth(before, panel) && !add_post(panel, start, u, left)) return false;
            u += length_of(to_floats(along(panel))) / grid_per_em;
            Post right;
            if (!add_post(panel, finish, u, right) || !add_triangles(left, right)) return false;
            is_built_[panel] = true;
            left = right;
            before = std::exchange(panel, neighbour_of(panel, finish));
        }
        return true;
    }

    Slice<const Panel> panels_;
    Slice<std::uint32_t> first_at_;  // lists of the panels' ends at each node; panel n has ends 2n and 2n + 1
    Slice<std::uint32_t> next_at_;
    const Overlay& overlay_;
    const WallStyle& style_;
    Arena& arena_;
    Array<bool> is_built_;
    Array<Keyed> levels_;
    Array<Vertex> vertices_;
    Array<Triangle> triangles_;
};

}  // namespace glyphmesh::detail
