#include "explanations.hpp"

#include <glyphmesh/geometry/strokes/track.hpp>

namespace job {

namespace {

// `most` is the thickness that each bevel may have.
Problem explain_thick_bevel(const Settings& settings, const std::optional<gm::Plate>& plate, float most) {
    const gm::Options& options = settings.options;
    const bool is_stencil = plate && plate->stencil;
    const bool has_thickness = options.bevel.thickness > 0;
    const float thickness = has_thickness ? options.bevel.thickness : options.bevel.size;
    const float bevels = options.bevel.sides == gm::BevelSides::both && (!plate || is_stencil) ? 2 : 1;
    const std::string name = has_thickness ? "bevel-thickness" : "bevel";
    const std::string allowed = rounded(most, Rounding::down);
    std::string message = as_given(settings, name) + " is too much for a depth of " + rounded(most * bevels) +
                          ": the most is " + allowed + "; or give ";
    if (!has_thickness) message += "--bevel-thickness " + allowed + ", or ";
    message += is_stencil && plate->thickness ? "--plate-thickness " : "--depth ";
    return {.setting = name, .message = message + rounded(thickness * bevels, Rounding::up)};
}

Problem explain_thick_plate_bevel(const Settings& settings, float most) {
    return {.setting = "plate-bevel",
            .message = as_given(settings, "plate-bevel") + " is more than the plate is thick: the most is " +
                       rounded(most, Rounding::down)};
}

// `reach` is the nearest length that the ink had at any size.
Problem explain_missed_fit(const gm::Error& error, const Settings& settings, float reach) {
    const std::string name(setting_for(error.field()));
    const gm::Options& options = settings.options;
    const float asked = (error.field() == gm::Field::fit_width ? options.fit_width : options.fit_height).value_or(0);
    std::string message = as_given(settings, name) + ' ' + error.reason() + "; " + as_flag(name) + ' ';
    if (reach < asked)
        return {.setting = name, .message = message + rounded(reach * 0.999F, Rounding::down) + " would do"};
    // At `reach` itself, the letters would be specks.
    message += rounded(2 * reach) + " would do, or less ";
    return {.setting = name,
            .message = message + (options.layout.letter_spacing != 0 ? "--letter-spacing" : "spacing")};
}

Problem explain_short_path(const Settings& settings, float text_length) {
    using namespace gm::detail;
    Arena arena(heap_allocator());
    gm::Outline path = settings.path;
    const auto track = TrackMaker(Fineness::across(text_length, 256), angle_of(10), arena).make(take_contour(path));
    return {.setting = "path",
            .message = "--path is " + rounded(static_cast<float>(length_of(*track)), Rounding::down) +
                       " long, but the text is " + rounded(text_length, Rounding::up) +
                       ": give a longer path, or a smaller --size or --fit-width"};
}

}  // namespace

std::string name_vast_length(const Settings& settings, float em_size) {
    constexpr float vast_in_em = 100;
    if (em_size <= 0) return {};  // layout itself has failed
    for (const std::string_view name :
         {"grow", "stroke", "min-width", "join", "bevel", "plate-size", "plate-margin", "plate-hole", "bridge-width"}) {
        const auto given = settings.given.find(name);
        if (given == settings.given.end()) continue;
        if (read_length(given->second).value_or(Length{}).value < vast_in_em * em_size) continue;
        return "; " + as_given(settings, name) + " is vast beside a size of " + rounded(em_size);
    }
    return {};
}

Problem explain_bad_option(const gm::Error& error, const Settings& settings, const Settings& whole) {
    using enum gm::Field;
    const gm::Field field = error.field();
    const std::optional<float> limit = error.limit();
    if (limit && field == bevel_thickness) return explain_thick_bevel(settings, whole.options.plate, *limit);
    if (limit && field == bend_path) return explain_short_path(settings, *limit);
    if (limit && field == plate_bevel) return explain_thick_plate_bevel(settings, *limit);
    if (limit && (field == fit_width || field == fit_height)) return explain_missed_fit(error, settings, *limit);
    const std::string name(setting_for(field));
    if (name.empty()) return problem_of(error);
    Problem problem{.setting = name,
                    .message = as_flag(name) + (name == "markup" ? ": a tag's value " : " ") + error.reason()};
    const auto given = settings.given.find(name);
    if (given != settings.given.end() && !given->second.empty()) {
        problem.message += "; it is " + printable(given->second);
    }
    if (limit && (field == bend_cylinder || field == bend_arc)) {
        problem.message += ", and the least radius is " + rounded(*limit, Rounding::up);
    }
    return problem;
}

}  // namespace job
