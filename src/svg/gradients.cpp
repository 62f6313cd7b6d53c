#include "gradients.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "paints.hpp"

namespace glyphmesh::svg {

namespace {

using detail::Gradient;

// A gradient and those that it takes its stops and attributes from.
class GradientChain {
public:
    GradientChain(Document& document, Element first) {
        for (Element link = first; is_gradient(document.name_of(link)) && document.spend_on(link);
             link = document.find(Document::link_of(link))) {
            if (links_.size() == limits::depth || std::find(links_.begin(), links_.end(), link) != links_.end()) break;
            links_.push_back(link);
        }
    }

    [[nodiscard]] std::string_view attribute(const char* name) const {
        for (const Element link : links_) {
            if (const pugi::xml_attribute given = link.attribute(name)) return trimmed(given.value());
        }
        return {};
    }
    [[nodiscard]] const std::vector<Element>& links() const { return links_; }

private:
    std::vector<Element> links_;
};

// They run from 0 to 1, which is what repeats.
std::vector<Gradient::Stop>& own_stops_of(const Visit& shape, Element gradient) {
    const auto [entry, is_new] = shape.reading.stops.try_emplace(gradient);
    std::vector<Gradient::Stop>& stops = entry->second;
    if (!is_new) return stops;
    Visit holder = shape.referenced(gradient);
    holder.is_in_mask = false;  // the stops may serve outside one too
    for (const Element child : gradient.children()) {
        if (shape.document().name_of(child) != "stop") continue;
        const Visit stop = holder.child(child);
        const double offset =
            std::max(read_share(stop.attribute("offset")).value_or(0), stops.empty() ? 0 : stops.back().offset);
        const Tint tint =
            colour_at(stop, stop.style[Property::stop_color]) * stop.style.opacity(Property::stop_opacity);
        if (stops.empty()) stops.push_back({0, tint});
        stops.push_back({offset, tint});
    }
    if (!stops.empty()) stops.push_back({1, stops.back().tint});
    return stops;
}

// False if it has no extent, and so is its last colour throughout.
bool place_gradient(const Visit& shape, const GradientChain& chain, bool is_in_box, Gradient& gradient) {
    const Point whole = is_in_box ? Point{1, 1} : shape.viewport;
    const auto length = [&](const char* name, double of, double usual) {
        return read_length(chain.attribute(name), of, shape.measures()).value_or(usual);
    };
    const auto place = [&](const char* x, const char* y, Gradient::Place usual) {
        return Gradient::Place{length(x, whole.x, usual.x), length(y, whole.y, usual.y)};
    };
    if (gradient.kind == Gradient::Kind::linear) {
        gradient.origin = place("x1", "y1", {});
        gradient.toward = place("x2", "y2", {whole.x, 0}) - gradient.origin;
        gradient.along_stripes = {-gradient.toward.y, gradient.toward.x};
        return gradient.toward.dot(gradient.toward) > 0;
    }
    const double diagonal = is_in_box ? 1 : shape.diagonal();
    const Gradient::Place centre = place("cx", "cy", {whole.x / 2, whole.y / 2});
    const double radius = length("r", diagonal, diagonal / 2);
    gradient.origin = place("fx", "fy", centre);
    gradient.toward = centre - gradient.origin;
    gradient.start = length("fr", diagonal, 0);
    gradient.change = radius - gradient.start;
    return radius > 0;
}

}  // namespace

std::optional<Paint> read_gradient(const Visit& shape, Element element, const Box& box) {
    const GradientChain chain(shape.document(), element);
    Gradient gradient;
    for (const Element link : chain.links()) {
        std::vector<Gradient::Stop>& stops = own_stops_of(shape, link);
        gradient.stops = {stops.data(), static_cast<std::uint32_t>(stops.size())};
        if (!stops.empty()) break;
    }
    const bool is_in_box = chain.attribute("gradientUnits") != "userSpaceOnUse";
    if (gradient.stops.empty() || (is_in_box && !box.has_area())) return {};

    gradient.kind =
        shape.document().name_of(element) == "linearGradient" ? Gradient::Kind::linear : Gradient::Kind::radial;
    const std::string_view spread = chain.attribute("spreadMethod");
    gradient.extend = spread == "repeat" ? Gradient::repeat : spread == "reflect" ? Gradient::reflect : Gradient::pad;
    if (!place_gradient(shape, chain, is_in_box, gradient)) return Paint{gradient.stops[gradient.stops.size - 1].tint};
    const Matrix own = read_transform(chain.attribute("gradientTransform")).value_or(Matrix{});
    return Paint{opaque_white,
                 std::make_shared<const Shading>(Shading{gradient, is_in_box ? box.from_unit_square() * own : own})};
}

}  // namespace glyphmesh::svg
