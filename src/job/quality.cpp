#include "quality.hpp"

#include <algorithm>
#include <cmath>

namespace job {

namespace {

double growth_of(const gm::Options& options) { return std::abs(options.grow) + options.stroke / 2; }

// What an arc or a path adds to the radius of the curves that it bends.
double arc_radius_of(const Curves& curves, const Settings& settings) {
    if (!settings.path.empty()) return curves.height;
    const float radius = settings.options.bend.arc;
    return radius != 0 ? std::abs(radius) + curves.height : 0;
}

// At least the diagonal of all the elements, in their places.
double diagonal_of(const Request& request, std::span<const Curves> curves) {
    if (!request.has_several()) return curves.front().across + 2 * growth_of(request.whole().options);
    gm::svg::Box all;
    for (std::size_t index = 0; index < curves.size(); ++index) {
        const Settings& element = request.elements[index];
        if (element.cut) continue;
        const double reach = curves[index].reach + growth_of(element.options);
        const gm::svg::Point at{element.at.x, element.at.y};
        all.include(gm::svg::Box{at, at}.widened(reach));
    }
    return length_of(all.size());
}

// From the origin to its farthest corner.
double reach_of(const gm::svg::Box& box) {
    if (box.empty()) return 0;
    return std::hypot(std::max(-box.low.x, box.high.x), std::max(-box.low.y, box.high.y));
}

}  // namespace

Curves curves_of(std::span<const gm::PlacedGlyph> glyphs, float em_size, const gm::Options& options) {
    gm::svg::Box all;
    Curves curves;
    const double widening = std::max(options.layout.stretch, 1.0F) + std::abs(options.layout.slant);
    for (const gm::PlacedGlyph& glyph : glyphs) {
        const double letter = em_size * glyph.scale * widening;
        curves.radius = std::max(curves.radius, letter);
        const gm::svg::Point middle{glyph.position.x + glyph.advance / 2, glyph.position.y};
        all.include(gm::svg::Box{middle, middle}.widened(letter));
    }
    curves.across = length_of(all.size());
    curves.height = all.size().y;
    curves.reach = reach_of(all);
    return curves;
}

Curves curves_of(const PreparedDrawing& drawing, double size) {
    const gm::svg::Box& ink = drawing.ink();
    const double width = ink.size().x;  // in heights
    // The EM of a drawing's curves is its longer side. That of bare path data is rounded up to a power of two.
    return {(drawing.has_unit() ? 1 : 2) * size * std::max(width, 1.0), size * std::hypot(width, 1.0),
            size * std::max(ink.high.y, 1.0), size * reach_of(ink)};
}

Curves curves_of_figure(const Settings& settings) {
    const float diameter = settings.circle.value_or(gm::Circle{}).diameter;
    const auto [width, height, radius] = settings.rectangle.value_or(gm::Rectangle{diameter, diameter, diameter / 2});
    const gm::Options& options = settings.options;
    double scale = options.fit_height.value_or(height) / height;
    if (options.fit_width) {
        const double to_width = *options.fit_width / width;
        scale = options.fit_height ? std::min(scale, to_width) : to_width;
    }
    scale *= std::max(options.layout.stretch, 1.0F) + std::abs(options.layout.slant);
    const double across = scale * (settings.circle ? diameter : std::hypot(width, height));
    return {scale * std::min({radius, width / 2, height / 2}), across, scale * height, across / 2};
}

// At a quality of q, a curve of radius r strays by up to 5 r / q^2.
int quality_for_millimetres(const Request& request, std::span<const Curves> curves, float size, float depth) {
    constexpr double most_stray = 0.05;
    const gm::Options& whole = request.whole().options;
    const std::optional<gm::Plate>& plate = whole.plate;
    const double margin = plate ? plate->margin.value_or(size / 4) : 0;
    double of_plate = 0;
    if (plate) of_plate = std::max(double{plate->corner_radius.value_or(0)}, plate->hole + margin);
    if (plate && plate->shape == gm::PlateShape::circle) {
        of_plate =
            std::max({of_plate, diagonal_of(request, curves) / 2 + margin, plate->width / 2.0, plate->height / 2.0});
    }
    double radius = 0;
    for (std::size_t index = 0; index < curves.size(); ++index) {
        const gm::Options& options = request.elements[index].options;
        const double unbent = std::max(curves[index].radius + growth_of(options) + margin, of_plate);
        radius = std::max(radius, unbent + arc_radius_of(curves[index], request.elements[index]));
    }
    if (whole.bend.cylinder != 0) radius += std::abs(whole.bend.cylinder) + depth;
    const double quality = std::ceil(std::sqrt(5 * radius / most_stray));
    // Lengths that are out of range are refused later, by name.
    return quality > 32 ? static_cast<int>(std::min(quality, 1024.0)) : 32;
}

}  // namespace job
