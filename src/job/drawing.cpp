#include "drawing.hpp"

#include <algorithm>
#include <cmath>
#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/svg_path.hpp>
#include <utility>

#include "../svg/ink.hpp"

namespace job {

namespace {

// How many times a fill's steps go from side to side of it, along one axis.
double passes_across(const Fill& fill, float gm::Vec2::*axis) {
    svg::Extent extent;
    extent.add(fill.steps, axis);
    double travel = 0;
    double pen = 0;
    const auto go_to = [&](const gm::Vec2& point) {
        travel += std::abs(point.*axis - pen);
        pen = point.*axis;
    };
    for (const gm::PathStep& step : fill.steps) {
        if (step.verb == gm::Verb::move) pen = step.to.*axis;
        if (step.verb >= gm::Verb::quadratic) go_to(step.control1);
        if (step.verb == gm::Verb::cubic) go_to(step.control2);
        go_to(step.to);
    }
    return extent.length() > 0 ? travel / extent.length() : 0;
}

bool is_too_tangled(const Drawing& drawing) {
    double crossings = 0;
    for (const Fill& fill : drawing.fills) {
        const double estimate = passes_across(fill, &gm::Vec2::x) * passes_across(fill, &gm::Vec2::y);
        crossings += std::min(estimate, limits::svg_crossings / 8);
    }
    return crossings > limits::svg_crossings;
}

// A power of two that every Shape made from the drawing can hold exactly, and near the step of the mesh's own grid.
float common_step(const Drawing& drawing) {
    constexpr int bits = 17;
    return std::ldexp(1.0F, std::ilogb(std::max(svg::Ink(drawing).across.length(), 1.0)) - bits);
}

// Each Shape rounds to a grid of its own, which would open hairline gaps between fills that abut.
std::vector<gm::PathStep> snapped(std::vector<gm::PathStep> steps, float grid) {
    for (gm::PathStep& step : steps) {
        step.to = {std::round(step.to.x / grid) * grid, std::round(step.to.y / grid) * grid};
    }
    return steps;
}

}  // namespace

std::optional<Problem> read_path(std::string_view path_data, gm::FillRule rule, Drawing& drawing) {
    gm::Result<std::vector<gm::PathStep>> steps = gm::parse_svg_path(path_data);
    if (!steps) return Problem{steps.error().code(), "svg", svg::describe_path_error(steps.error())};
    Drawing read;
    read.fills.push_back({*std::move(steps), rule});
    if (auto problem = svg::scale_to_em(read)) return problem;
    drawing = std::move(read);
    return {};
}

std::optional<Problem> unite(const Drawing& drawing, const gm::Options& options, Fill& united) {
    if (drawing.fills.size() == 1) {
        united = drawing.fills.front();
        return {};
    }
    if (is_too_tangled(drawing)) {
        return Problem{gm::ErrorCode::limit_exceeded, "svg", "the drawing is too complex: its edges cross too often"};
    }
    // A Shape winds once round all that it fills, so the non-zero rule unites them.
    united = {};
    const float grid = common_step(drawing);
    for (const Fill& fill : drawing.fills) {
        const gm::Shape shape(snapped(fill.steps, grid), fill.rule, options.curve_quality);
        if (!shape) return Problem{shape.error().code(), "svg", std::string("the drawing: ") + shape.error().message()};
        united.steps.insert(united.steps.end(), shape.outline().begin(), shape.outline().end());
        if (united.steps.size() > limits::svg_steps) {
            return Problem{gm::ErrorCode::limit_exceeded, "quality",
                           "the drawing has more than 1,048,576 points; lower --quality or simplify it"};
        }
    }
    return {};
}

}  // namespace job
