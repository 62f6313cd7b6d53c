#include "variation.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <utility>

namespace job {

namespace {

FontStyle style_named(std::string_view name) {
    // A name comes before those that it holds.
    constexpr std::pair<std::string_view, int> weights[] = {
        {"thin", 100},     {"extralight", 200}, {"light", 300}, {"medium", 500}, {"semibold", 600},
        {"demibold", 600}, {"extrabold", 800},  {"bold", 700},  {"black", 900},  {"heavy", 900}};
    std::string style = lower_case(std::string(name));
    std::erase(style, ' ');
    const auto says = [&style](std::string_view word) { return style.find(word) != std::string::npos; };
    const auto* const weight =
        std::find_if(std::begin(weights), std::end(weights), [&](const auto& row) { return says(row.first); });
    return {weight != std::end(weights) ? weight->second : 400, says("italic") || says("oblique")};
}

// What the axis gives for a weight that is asked of it.
int weight_on(const gm::FontAxis& axis, float weight) {
    return static_cast<int>(std::lround(std::max(axis.minimum, std::min(weight, axis.maximum))));
}

std::optional<Problem> take(const gm::Result<gm::Font>& varied, gm::Font& font, const std::string& label,
                            const char* setting) {
    if (!varied) return Problem{varied.error().code(), setting, label + ": " + varied.error().message()};
    font = *varied;
    return {};
}

std::optional<Problem> go_to_instance(FamilyMember& member, const std::string& name) {
    auto& [font, label, style] = member;
    std::string known;
    for (std::uint32_t index = 0; index < font.instance_count(); ++index) {
        const std::string candidate(font.instance_name(index).view());
        if (lower_case(candidate) == lower_case(name)) {
            style = style_named(candidate);
            return take(font.with_instance(index), font, label, "instance");
        }
        known += (known.empty() ? "" : ", ") + in_quotes(candidate);
    }
    return Problem{gm::ErrorCode::face_out_of_range, "instance",
                   label + " has no instance " + in_quotes(name) + "; it has " + (known.empty() ? "none" : known)};
}

std::optional<Problem> move_along_axis(FamilyMember& member, const AxisSetting& axis) {
    auto& [font, label, style] = member;
    const gm::Result<gm::Font> varied = font.with_axis(axis.tag, axis.value);
    if (varied) {
        const std::optional<gm::FontAxis> weights = weight_axis(font);
        if (axis.tag == "wght" && weights) style.weight = weight_on(*weights, axis.value);
        if (axis.tag == "ital" || axis.tag == "slnt") style.italic = axis.value != 0;
    }
    if (varied || varied.error().code() != gm::ErrorCode::unknown_axis) return take(varied, font, label, "axis");
    std::string known;
    for (std::uint32_t index = 0; index < font.axis_count(); ++index) {
        known += (known.empty() ? "" : ", ") + printable(font.axis(index).tag.view());
    }
    return Problem{gm::ErrorCode::unknown_axis, "axis",
                   label + " has no axis " + in_quotes(axis.tag) + "; it has " + (known.empty() ? "none" : known)};
}

}  // namespace

FamilyMember as_opened(const gm::Font& font, std::string label) {
    const gm::FontName name = font.style_name();
    FontStyle style = style_named(name.view());
    if (const std::optional<gm::FontAxis> axis = weight_axis(font))
        style.weight = weight_on(*axis, axis->default_value);
    return {font, std::move(label), style};
}

std::optional<gm::FontAxis> weight_axis(const gm::Font& font) {
    constexpr float thinnest = 100;
    for (std::uint32_t index = 0; index < font.axis_count(); ++index) {
        const gm::FontAxis axis = font.axis(index);
        if (axis.tag.view() == "wght" && axis.maximum >= thinnest) return axis;
    }
    return {};
}

FamilyMember varied_for(FamilyMember member, const FontStyle& style) {
    constexpr float italic_lean = -12;  // in degrees
    const auto move_to = [&member](const char* tag, float value) { return !move_along_axis(member, {tag, value}); };
    if (style.weight != member.style.weight && weight_axis(member.font))
        move_to("wght", static_cast<float>(style.weight));
    if (style.italic && !member.style.italic && !move_to("ital", 1)) move_to("slnt", italic_lean);
    return member;
}

Variation laid_over(Variation inherited, const Variation& own) {
    if (own.instance) return own;
    inherited.axes.insert(inherited.axes.end(), own.axes.begin(), own.axes.end());
    return inherited;
}

std::optional<Problem> vary(FamilyMember& member, const Variation& variation) {
    if (variation.instance) {
        if (auto problem = go_to_instance(member, *variation.instance)) return problem;
    }
    for (const AxisSetting& axis : variation.axes) {
        if (auto problem = move_along_axis(member, axis)) return problem;
    }
    return {};
}

FamilyMember following(FamilyMember fallback, const FontStyle& style, const Variation& variation) {
    const bool has_instance = variation.instance && !go_to_instance(fallback, *variation.instance);
    if (!has_instance) fallback = varied_for(fallback, style);
    for (const AxisSetting& axis : variation.axes) move_along_axis(fallback, axis);
    return fallback;
}

}  // namespace job
