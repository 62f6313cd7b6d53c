#include "prepared_drawing.hpp"

#include <algorithm>
#include <glyphmesh/io/drawing.hpp>
#include <utility>

#include "../svg/strings.hpp"
#include "families.hpp"

namespace job {

std::optional<Problem> PreparedDrawing::read(int curve_quality) {
    if (std::exchange(curve_quality_, curve_quality) == curve_quality) return {};
    const Drawing& drawing = *content_.drawing;
    outlines_ = {drawing.path};
    fills_ = {{.rule = drawing.rule}};
    std::optional<Problem> problem = has_unit() ? read_file(curve_quality) : std::nullopt;
    if (!problem) problem = scale_to_em();
    if (problem && !drawing.label.empty()) problem->message.insert(0, drawing.label + ": ");
    settle_colours();
    return problem;
}

std::optional<Problem> PreparedDrawing::read_file([[maybe_unused]] int curve_quality) {
#ifdef GLYPHMESH_SVG
    const auto find_family = [this](const std::string& family, int weight, bool italic) {
        std::vector<gm::Font> fonts;
        if (settings_.given.contains("font") && gm::svg::is_generic_family(family)) return fonts;
        for (const FamilyMember& member : find_members(content_, {family, weight, italic}))
            fonts.push_back(member.font);
        return fonts;
    };
    // A quality that is out of range is refused later, by name.
    const gm::Drawing drawing(content_.drawing->file, {std::clamp(curve_quality, 3, 1024), settings_.colours.text,
                                                       white_is_paper_, content_.fonts, find_family});
    if (const auto& failure = drawing.failure()) return Problem{failure->code, "svg", failure->message};
    if (keeps_colours_ && settings_.colours.text && !drawing.uses_current_colour()) {
        is_recoloured_ = true;
        if (!std::exchange(white_is_paper_, true)) return read_file(curve_quality);
    }
    fills_.assign(drawing.picture().begin(), drawing.picture().end());
    outlines_.clear();
    for (const gm::Fill& fill : fills_) outlines_.emplace_back(fill.outline.begin(), fill.outline.end());
    has_text_ = drawing.has_text();
    missing_characters_ = drawing.missing_characters();
    warnings_ = drawing.warnings();
    size_guess_ = drawing.size_guess();
#endif
    return {};
}

std::optional<Problem> PreparedDrawing::scale_to_em() {
    constexpr double least_side = 1e-12;
    constexpr double greatest_side = 1e12;
    gm::svg::Box box;
    for (const std::vector<gm::PathStep>& outline : outlines_) box.include(gm::svg::box_of(outline));
    const double height = box.size().y;
    const gm::svg::Matrix to_em = gm::svg::scaling(1 / height, 1 / height);
    ink_ = box.mapped(to_em);
    if (height < least_side || std::max({height, -ink_.low.x, ink_.high.x, -ink_.low.y, ink_.high.y}) > greatest_side)
        return Problem{gm::ErrorCode::bad_outline, "svg", "the drawing is too large, or too flat for its width"};
    size_ = static_cast<float>(height);
    for (std::size_t index = 0; index < fills_.size(); ++index) {
        gm::svg::map_points(outlines_[index], to_em);
        fills_[index].outline = outlines_[index];
    }
    return {};
}

// A fill with no colour takes the element's, and then the colour of its bevel too.
void PreparedDrawing::settle_colours() {
    const std::optional<gm::Colour> first = fills_.front().colour;
    const auto is_as_first = [&](const gm::Fill& fill) { return fill.colour == first; };
    const bool gives_way =
        keeps_colours_ && settings_.colours.bevel && std::all_of(fills_.begin(), fills_.end(), is_as_first);
    base_colour_ = gives_way ? first : std::nullopt;
    for (gm::Fill& fill : fills_) {
        if (gives_way || is_recoloured_ || (keeps_colours_ && fill.colour == settings_.colours.text))
            fill.colour.reset();
    }
}

gm::Source PreparedDrawing::source() const {
    if (has_unit()) return fills_;
    return {fills_.front().outline, fills_.front().rule};
}

bool PreparedDrawing::has_colours() const {
    return std::any_of(fills_.begin(), fills_.end(), [](const gm::Fill& fill) { return fill.colour.has_value(); });
}

bool PreparedDrawing::has_steps() const {
    return std::any_of(fills_.begin(), fills_.end(), [](const gm::Fill& fill) { return fill.rise > 0; });
}

}  // namespace job
