// What a drawing paints, as a tree that knows nothing more of XML or styles.
#pragma once

#include <glyphmesh/api/stroke.hpp>
#include <glyphmesh/font/colour/gradient.hpp>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "colours.hpp"
#include "plane.hpp"

namespace glyphmesh::svg {

struct Shading {
    detail::Gradient gradient;  // its stops are borrowed
    Matrix to_mark;
};

struct Paint {
    Tint tint{};  // of a gradient, only its alpha counts
    std::shared_ptr<const Shading> shading{};
    // If set, it paints nothing, and stands for that kind of thing which is left out: in case it would be seen.
    std::string_view omission{};
};

struct Pen {
    Stroke stroke{};  // but for its dashes
    std::vector<float> dashes{};
    bool keeps_width = false;  // its lengths are in the page's pixels, whatever the transforms
};

// One fill, or one stroke.
struct Mark {
    std::shared_ptr<const Steps> steps;
    Paint paint;
    FillRule rule = FillRule::non_zero;
    std::optional<Pen> pen{};
};

// A mark, or a group that is painted in order.
struct Node {
    Matrix transform{};  // to its parent's space; once it is placed, to the page
    std::unique_ptr<Mark> mark{};
    std::vector<Node> children{};
    std::vector<Node> masks{};  // in its own space: it shows only as far as each of them is opaque
    bool is_by_light = false;   // as a mask, it counts by how light it is
    float opacity = 1;
    detail::CompositeMode blend = detail::CompositeMode::source_over;
    Box box{};  // round its geometry, without strokes, in its own space; once it is placed, round all that it may paint

    // Even one that paints nothing counts toward the box.
    void add(Node child) {
        box.include(child.box.mapped(child.transform));
        add_aside(std::move(child));
    }
    // For what is no part of its geometry.
    void add_aside(Node child) {
        if (!child.is_blank()) children.push_back(std::move(child));
    }
    [[nodiscard]] bool is_blank() const { return !mark && children.empty(); }
};

inline constexpr Tint opaque_white{{1, 1, 1}, 1};

inline Node node_of(Mark mark) { return {.mark = std::make_unique<Mark>(std::move(mark))}; }

inline Node rectangle_of(const Box& box, Paint paint = {opaque_white}) {
    if (!box.has_area()) return {};
    Node node = node_of({std::make_shared<const Steps>(outline_of(box)), std::move(paint)});
    node.box = box;
    return node;
}

}  // namespace glyphmesh::svg
