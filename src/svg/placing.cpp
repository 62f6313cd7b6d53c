#include "placing.hpp"

#include <algorithm>
#include <cmath>
#include <glyphmesh/model/colour/mixer.hpp>
#include <numbers>

namespace glyphmesh::svg {

namespace {

bool is_plain_group(const Node& node) {
    return node.masks.empty() && node.opacity == 1 && node.blend == detail::CompositeMode::source_over;
}

// Sets a group's box from those of its children and masks.
void gather(Node& node) {
    if (!node.mark) {
        std::erase_if(node.children, [](const Node& child) { return !child.box.has_area(); });
        node.box = {};
        for (const Node& child : node.children) node.box.include(child.box);
    }
    for (const Node& mask : node.masks) node.box = node.box.within(mask.box);
}

// How far a stroke may reach from its line, in its own units.
double reach_of(const Stroke& stroke) {
    constexpr double longest_mitre = 1e4;  // which is a corner of a hundredth of a degree
    const bool has_mitres = stroke.join == LineJoin::mitre || stroke.join == LineJoin::clipped_mitre;
    return stroke.width / 2 *
           (std::numbers::sqrt2 + (has_mitres ? std::min<double>(stroke.mitre_limit, longest_mitre) : 0));
}

class Placer {
public:
    Placer(const Page& page, Document& document) : page_(page), window_(page.window()), document_(document) {}

    void place(Node& node, const Matrix& parent) {
        constexpr double most_stretch = 1e30;
        node.transform = parent * node.transform;
        node.box = {};
        const auto& [a, b, c, d, e, f] = node.transform;
        if (!(std::abs(a) + std::abs(b) + std::abs(c) + std::abs(d) + std::abs(e) + std::abs(f) < most_stretch))
            return document_.fail("a transform takes a shape too far from the page");
        if (node.transform.determinant() == 0 || node.opacity == 0) return;
        // One thing alone needs no group to be made translucent.
        if (node.children.size() == 1) node.children.front().opacity *= std::exchange(node.opacity, 1.0F);
        if (node.mark) place_mark(node);
        for (Node& child : node.children) place(child, node.transform);
        for (Node& mask : node.masks) place(mask, node.transform);
        gather(node);
    }

private:
    void place_mark(Node& node) const {
        Mark& mark = *node.mark;
        mark.paint.tint = mark.paint.tint * std::exchange(node.opacity, 1.0F);
        node.box = box_of(*mark.steps, node.transform);
        if (mark.pen) {
            const double stretch = mark.pen->keeps_width ? page_.millimetres_per_pixel : node.transform.stretch();
            node.box = node.box.widened(reach_of(mark.pen->stroke) * stretch);
        }
        node.box = node.box.within(window_);
    }

    const Page& page_;
    Box window_;
    Document& document_;
};

double area_of(const Box& box) { return box.size().x * box.size().y; }

bool is_clipped_upright(const Node& node) {
    return std::all_of(node.masks.begin(), node.masks.end(), [](const Node& mask) {
        const Node* const shape = shape_of_mask(mask);
        return shape != nullptr && upright_rectangle_of(*shape);
    });
}

bool is_white(const Paint& paint) {
    return !paint.shading && paint.omission.empty() && detail::Coat{paint.tint}.is_white();
}

// Whether something with straight edges runs right across the box, as the stripe of a flag or the frame of a card does.
bool has_band(const Node& node, const Box& box) {
    constexpr double least_share = 0.999;
    const Point spanned = node.box.within(box).size();
    if (spanned.x < least_share * box.size().x && spanned.y < least_share * box.size().y) return false;
    if (!node.mark)
        return std::any_of(node.children.begin(), node.children.end(),
                           [&](const Node& child) { return has_band(child, box); });
    const Steps& steps = *node.mark->steps;
    return !is_white(node.mark->paint) && node.mark->paint.omission.empty() &&
           std::none_of(steps.begin(), steps.end(), [](const PathStep& step) { return detail::is_curve(step.verb); });
}

// A background is a white rectangle that lies under something else, spans nearly all of the drawing, and has no band
// across it. True if the first mark was one, and is gone.
bool remove_background(Node& node, const Node& root, const Box& whole, bool has_more) {
    constexpr double least_share = 0.9;
    if (!is_clipped_upright(node) || area_of(node.box.within(whole)) < least_share * area_of(whole)) return false;
    if (node.mark) {
        if (!has_more || !is_white(node.mark->paint) || !upright_rectangle_of(node) || has_band(root, node.box))
            return false;
        node.box = {};
        return true;
    }
    if (node.children.empty() ||
        !remove_background(node.children.front(), root, whole, has_more || node.children.size() > 1))
        return false;
    gather(node);
    return true;
}

}  // namespace

void place_on_paper(Node& root, const Page& page, Document& document) {
    constexpr int most_backgrounds = 4;
    Placer(page, document).place(root, page.to_paper());
    const Box whole = root.box;
    for (int count = 0; count < most_backgrounds && !document.failure() && whole.has_area(); ++count) {
        if (!remove_background(root, root, whole, false)) break;
    }
}

const Node* shape_of_mask(const Node& mask) {
    const Node* node = &mask;
    while (is_plain_group(*node) && node->children.size() == 1) node = &node->children.front();
    if (!is_plain_group(*node) || !node->mark || node->mark->pen || !node->box.has_area()) return nullptr;
    const Paint& paint = node->mark->paint;
    const bool shows_all = paint.tint.alpha == 1 && (!mask.is_by_light || darkest_of(paint.tint.channels) == 1);
    return shows_all && !paint.shading && paint.omission.empty() ? node : nullptr;
}

std::optional<Box> upright_rectangle_of(const Node& node) {
    constexpr std::size_t most_steps = 6;
    const Steps& steps = *node.mark->steps;
    if (node.mark->pen || steps.size() > most_steps) return {};
    const Box box = box_of(steps, node.transform);
    double doubled_area = 0;
    Point from = node.transform(detail::to_doubles(steps.back().to)) - box.low;
    for (const PathStep& step : steps) {
        if (step.verb != (&step == steps.data() ? Verb::move : Verb::line)) return {};
        const Point to = node.transform(detail::to_doubles(step.to)) - box.low;
        doubled_area += cross(std::exchange(from, to), to);
    }
    const bool fills_box = std::abs(std::abs(doubled_area) - 2 * area_of(box)) <= 1e-9 * area_of(box);
    return fills_box ? std::optional(box) : std::nullopt;
}

}  // namespace glyphmesh::svg
