// SVG path data, and whole drawings. A body that starts with "<" is a drawing.
#include <glyphmesh/default_font.hpp>
#include <glyphmesh/io/drawing.hpp>
#include <glyphmesh/io/svg_path.hpp>

#include "meshing.hpp"
#include "targets.hpp"

namespace fuzz {
namespace {

void check_steps(gm::Outline steps) {
    require(steps.empty() || steps.front().verb == gm::Verb::move, "an outline does not start with a move");
    for (const gm::PathStep& step : steps) {
        for (const gm::Vec2& point : {step.to, step.control1, step.control2}) {
            require(std::isfinite(point.x) && std::isfinite(point.y), "a point is not finite");
        }
    }
}

void read_path_data(std::string_view data) {
    const gm::Result<std::vector<gm::PathStep>> steps = gm::parse_svg_path(data);
    if (!steps) return require(steps.error().text_offset() <= data.size(), "an error lies past the data");
    check_steps(*steps);
    require(steps->size() <= data.size(), "the steps outnumber the bytes");
}

void read_drawing(std::string_view bytes, const Settings& settings) {
    constexpr std::size_t most_steps_meshed = 2000;  // more are only slow
    const gm::Font fonts[] = {gm::default_font()};
    const gm::Drawing drawing(bytes,
                              {.curve_quality = 8, .white_is_paper = settings.has(Field::variant), .fonts = fonts});
    require(drawing.failure().has_value() == drawing.picture().empty(),
            "a drawing gave neither fills nor a failure, or both");
    std::size_t steps = 0;
    for (const gm::Fill& fill : drawing.picture()) {
        check_steps(fill.outline);
        steps += fill.outline.size();
    }
    if (steps == 0 || steps > most_steps_meshed) return;

    gm::Options options = with_few_cuts(without_fit(settings.options));
    if (settings.has(Field::relief)) options.relief = options.size * number_of(settings[Field::relief], 0, 1);
    if (settings.has(Field::call)) return check_layers(drawing.picture(), options);
    const Meshed meshed = mesh_in_any_memory(settings, [&](gm::Mesher& mesher, Recording& sink) {
        return mesher.extrude(drawing.picture(), options, sink);
    });
    if (meshed.built) return check_solids(meshed.recording, options, reach_of(meshed.built->bounds));
    const gm::Error& error = meshed.built.error();
    require(error.code() != gm::ErrorCode::bad_outline, "a drawing's picture is not an outline");
    require(std::string_view(error.message()).find("too often") == std::string_view::npos,
            "an overlay could not be mended");
}

}  // namespace

void svg_target(Bytes body, const Settings& settings) {
    const std::vector<char> copy = units_of<char>(body);
    const std::string_view text(copy.data(), copy.size());
    if (text.starts_with('<')) return read_drawing(text, settings);
    read_path_data(text);
}

}  // namespace fuzz
