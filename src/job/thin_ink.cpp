#include "thin_ink.hpp"

#include <cmath>
#include <map>
#include <string>
#include <tuple>

namespace job {

namespace {

// In millimetres. A stroke that was made 0.4 wide is a little less in places.
constexpr float least_printed_width = 0.39F;

struct Lengths {
    double thin = 0;
    double whole = 0;
};

// Of its outline. Those of a shape that cannot be measured are 0.
Lengths lengths_of(const gm::Shape& ink) {
    double whole = 0;
    const auto add_loop = [&whole](const std::vector<gm::Vec2>& loop) {
        gm::Vec2 from = loop.back();
        for (const gm::Vec2& to : loop) {
            whole += std::hypot(to.x - from.x, to.y - from.y);
            from = to;
        }
    };
    for (const gm::Polygon& part : ink.polygons()) {
        add_loop(part.outside);
        for (const std::vector<gm::Vec2>& hole : part.holes) add_loop(hole);
    }
    // Far more would take longer to measure than to print.
    constexpr double longest_measured = 50'000;
    const gm::Result<float> share = whole < longest_measured ? ink.thin_share(least_printed_width) : 0.0F;
    return {*share * whole, whole};
}

gm::Options outline_options_of(const gm::Options& options) {
    return {.size = options.size,
            .curve_quality = options.curve_quality,
            .grow = options.grow,
            .stroke = options.stroke,
            .corners = options.corners,
            .min_width = options.min_width};
}

std::vector<Warning> warn_of(const Lengths& lengths, const std::string& subject) {
    constexpr double least_share = 0.02;  // the tips of serifs are no loss
    if (lengths.thin <= least_share * lengths.whole) return {};
    return {{"min-width", std::to_string(std::lround(100 * lengths.thin / lengths.whole)) + "% of " + subject +
                              " is thinner than a 0.4 mm nozzle, and may vanish in a slicer; --min-width 0.5 thickens "
                              "only that"}};
}

}  // namespace

std::vector<Warning> warn_of_thin_letters(gm::Mesher& mesher, const LaidOut& text) {
    const gm::Options& options = text.options;
    if (options.min_width >= least_printed_width) return {};
    std::map<std::tuple<const gm::Font*, gm::GlyphId, float>, Lengths> known;
    Lengths sum;
    for (const gm::PlacedGlyph& glyph : text.glyphs) {
        const auto [entry, is_new] = known.try_emplace({glyph.font, glyph.id, glyph.scale});
        if (is_new) entry->second = lengths_of(shape_alone(mesher, glyph, text, outline_options_of(options)));
        sum = {sum.thin + entry->second.thin, sum.whole + entry->second.whole};
    }
    return warn_of(sum, "the text");
}

std::vector<Warning> warn_of_thin_lines(gm::Mesher& mesher, const gm::Source& drawing, const gm::Options& options) {
    if (options.min_width >= least_printed_width) return {};
    gm::Options flat = outline_options_of(options);
    flat.layout = {.slant = options.layout.slant, .stretch = options.layout.stretch};
    flat.fit_width = options.fit_width;
    flat.fit_height = options.fit_height;
    return warn_of(lengths_of(mesher.shape(drawing, flat)), "the drawing");
}

}  // namespace job
