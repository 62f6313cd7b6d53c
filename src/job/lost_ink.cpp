#include "lost_ink.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "words.hpp"

namespace job {

namespace {

struct Loss {
    std::size_t parts = 0;
    std::size_t lost_parts = 0;
};

Loss loss_of(const gm::Shape& ink, const gm::Options& options) {
    Loss loss;
    std::vector<gm::PathStep> steps;
    const auto add_loop = [&steps](const std::vector<gm::Vec2>& loop) {
        for (const gm::Vec2& point : loop) {
            steps.push_back(&point == loop.data() ? gm::move_to(point) : gm::line_to(point));
        }
    };
    for (const gm::Polygon& part : ink.polygons()) {
        steps.clear();
        add_loop(part.outside);
        for (const std::vector<gm::Vec2>& hole : part.holes) add_loop(hole);
        const gm::Shape thinned = gm::Shape(steps).grown(options.grow, options.corners, options.curve_quality);
        ++loss.parts;
        if (thinned && thinned.outline().empty()) ++loss.lost_parts;
    }
    return loss;
}

Warning of_growth(const gm::Options& options, const std::string& effect) {
    return {"grow", "--grow " + rounded(options.grow) + ' ' + effect};
}

}  // namespace

std::vector<Warning> warn_of_lost_letters(gm::Mesher& mesher, const LaidOut& text,
                                          std::span<const gm::PlacedGlyph> rules) {
    const gm::Options& options = text.options;
    if (options.grow >= 0) return {};
    std::map<std::tuple<const gm::Font*, gm::GlyphId, float>, Loss> losses;
    NameList gone;
    NameList maimed;
    for (const gm::PlacedGlyph& glyph : text.glyphs) {
        const auto [entry, is_new] = losses.try_emplace({glyph.font, glyph.id, glyph.scale});
        if (is_new)
            entry->second =
                loss_of(shape_alone(mesher, glyph, text, {.curve_quality = options.curve_quality}), options);
        const auto [parts, lost_parts] = entry->second;
        if (lost_parts == 0) continue;
        const std::string_view letters =
            std::string_view(text.content.text).substr(glyph.text_begin, glyph.text_end - glyph.text_begin);
        (lost_parts == parts ? gone : maimed).add(in_quotes(letters));
    }
    const auto is_gone = [&](const gm::PlacedGlyph& rule) { return rule.rule_thickness <= -2 * options.grow; };
    if (std::any_of(rules.begin(), rules.end(), is_gone)) gone.add("an underline or a strike-through");

    std::vector<Warning> warnings;
    if (!gone.empty()) warnings.push_back(of_growth(options, "leaves nothing of " + gone.joined()));
    if (!maimed.empty()) warnings.push_back(of_growth(options, "takes a whole part away from " + maimed.joined()));
    return warnings;
}

std::vector<Warning> warn_of_lost_parts(gm::Mesher& mesher, const gm::Source& drawing, const gm::Options& options) {
    if (options.grow >= 0) return {};
    // A fit is of what the growth leaves.
    const auto before_growth = [&](std::optional<float> fit) {
        return fit ? std::optional(*fit - 2 * options.grow) : fit;
    };
    const gm::Options bare{.size = options.size,
                           .curve_quality = options.curve_quality,
                           .layout = {.slant = options.layout.slant, .stretch = options.layout.stretch},
                           .fit_width = before_growth(options.fit_width),
                           .fit_height = before_growth(options.fit_height)};
    const auto [parts, lost_parts] = loss_of(mesher.shape(drawing, bare), options);
    if (lost_parts == 0) return {};
    return {of_growth(options, "leaves nothing of " + std::to_string(lost_parts) + " of the drawing's " +
                                   std::to_string(parts) + " parts")};
}

}  // namespace job
