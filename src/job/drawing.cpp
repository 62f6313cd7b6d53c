#include "drawing.hpp"

#include <glyphmesh/io/svg_path.hpp>
#include <utility>

#include "../svg/plane.hpp"
#ifdef GLYPHMESH_SVG
#include "../svg/document.hpp"
#endif

namespace job {

std::optional<Problem> take_svg([[maybe_unused]] std::string_view bytes, [[maybe_unused]] Drawing& drawing) {
#ifdef GLYPHMESH_SVG
    const gm::svg::Document document(bytes);
    if (const auto& failure = document.failure()) return Problem{failure->code, "svg", failure->message};
    drawing = {.file = std::string(bytes)};
    return {};
#else
    return Problem{gm::ErrorCode::io_failed, "svg", "this build cannot read SVG; install pugixml and build it again"};
#endif
}

std::optional<Problem> take_path(std::string_view path_data, gm::FillRule rule, Drawing& drawing) {
    gm::Result<std::vector<gm::PathStep>> steps = gm::parse_svg_path(path_data);
    if (!steps) {
        const std::string place = ", at its byte " + std::to_string(steps.error().text_offset().value_or(0));
        return Problem{steps.error().code(), "svg", steps.error().message() + place};
    }
    if (!gm::svg::box_of(*steps).has_area())
        return Problem{gm::ErrorCode::bad_outline, "svg", "the drawing has no filled shapes"};
    drawing = {.path = *std::move(steps), .rule = rule};
    return {};
}

}  // namespace job
