// SVG path data, and whole drawings as the tool reads them. A body that starts with "<" is a drawing.
#include <glyphmesh/io/svg_path.hpp>

#include "checks.hpp"
#include "job/drawing.cpp"
#include "job/words.cpp"
#include "svg/document.cpp"
#include "svg/reader.cpp"
#include "svg/shapes.cpp"
#include "svg/style.cpp"
#include "svg/values.cpp"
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

void read_drawing(std::string_view bytes) {
    job::Drawing drawing;
    const bool refused = job::read_svg(bytes, drawing).has_value();
    require(refused == drawing.fills.empty(), "a drawing gave neither fills nor a problem, or both");
    require(std::isfinite(drawing.size) && drawing.size > 0, "a drawing has no size");
    for (const job::Fill& fill : drawing.fills) check_steps(fill.steps);
    job::Fill united;
    if (!job::unite(drawing, {}, united)) check_steps(united.steps);
}

}  // namespace

void svg_target(Bytes body, const Settings& /*settings*/) {
    const std::vector<char> copy = units_of<char>(body);
    const std::string_view text(copy.data(), copy.size());
    if (text.starts_with('<')) return read_drawing(text);
    read_path_data(text);
}

}  // namespace fuzz
