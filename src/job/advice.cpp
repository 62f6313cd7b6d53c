#include "advice.hpp"

#include <algorithm>

namespace job {

namespace {

// Gathers warnings about settings that were given.
struct Doubts {
    using Names = std::initializer_list<std::string_view>;

    // They have no effect.
    void add(bool apply, Names names, std::string_view why) { warn(apply, names, why, true); }
    // They have a bad one.
    void add_harm(bool apply, Names names, std::string_view why) { warn(apply, names, why, false); }

    void warn(bool apply, Names names, std::string_view why, bool is_idle) {
        for (const std::string_view name : names) {
            const auto is_about_it = [name](const Warning& warning) { return warning.setting == name; };
            if (apply && settings.given.contains(name) && std::none_of(found.begin(), found.end(), is_about_it)) {
                found.push_back({std::string(name), as_given(settings, name) + ' ' + std::string(why), is_idle});
            }
        }
    }

    void add_group(bool apply, std::string_view heading, Names but, std::string_view why) {
        for (const Group<Settings>& group : setting_groups()) {
            for (const Setting<Settings>& setting : group.settings) {
                const bool is_excepted = std::find(but.begin(), but.end(), setting.name) != but.end();
                add(apply && group.heading == heading && !is_excepted, {setting.name}, why);
            }
        }
    }

    const Settings& settings;
    std::vector<Warning> found{};
};

void doubt_for_drawing(Doubts& doubts) {
    constexpr std::string_view why = "has no effect on a drawing";
    doubts.add_group(true, "Font", {}, why);
    doubts.add_group(true, "Colour emoji", {}, why);
    doubts.add_group(true, "Layout", {"anchor", "anchor-box", "slant", "stretch"}, why);
    doubts.add(true, {"size-basis", "no-merge", "arc-letters"}, why);
}

void doubt_for_format(Doubts& doubts, Format format) {
    const gm::Options& options = doubts.settings.options;
    constexpr std::string_view flat = "has no effect on a flat file";
    doubts.add(is_flat(format),
               {"depth", "plate-thickness", "plate-bevel", "no-merge", "bend", "longest-edge", "relief"}, flat);
    doubts.add_group(is_flat(format), "Bevel", {}, flat);
    doubts.add_group(is_flat(format), "Mesh", {"quality", "work-allowance"}, flat);
    if (is_flat(format) && options.plate && !options.plate->stencil) {
        doubts.found.push_back({"plate", "a flat file holds the plate without its letters; --stencil cuts them out"});
    }

    const bool printing = is_for_printing(format);
    doubts.add_harm(printing && options.depth == 0.0F, {"depth"},
                    "gives a sheet with no volume, which cannot be printed");
    doubts.add_harm(printing, {"clockwise"}, "turns the solid inside out for a slicer");
    doubts.add_harm(printing, {"no-front", "no-back", "no-walls"},
                    "leaves the solid open, so that it cannot be printed");
    doubts.add(printing, {"crease-angle", "cap-uvs"}, "has no effect on a file that holds no shading");
    doubts.add(format != Format::three_mf, {"slicer"}, "has no effect but on a .3mf file");
    const std::optional<gm::Plate>& plate = options.plate;
    doubts.add_harm(format == Format::three_mf && plate && plate->engraved && !plate->separate, {"colour"},
                    "is only on the surface of an engraving, and is not printed: --inlay fills it with a second body");
    doubts.add(lacks_colours(format), {"colour", "bevel-colour", "plate-colour"},
               "has no effect on a file that holds no colours: use .3mf or .glb");
}

void doubt_solid(Doubts& doubts) {
    const gm::Options& options = doubts.settings.options;
    doubts.add(options.fit_width || options.fit_height, {"size"}, "gives way to --fit-width or --fit-height");
    doubts.add(options.grow == 0 && options.stroke == 0, {"corners"}, "has no effect without --grow or --stroke");
    constexpr std::string_view needs_bevel = "has no effect without --bevel";
    doubts.add_group(options.bevel.size == 0, "Bevel", {"bevel", "bevel-corners", "draft"}, needs_bevel);
    doubts.add(options.bevel.size == 0 && options.draft == 0, {"bevel-corners"},
               "has no effect without --bevel or --draft");
    doubts.add(options.bevel.size == 0, {"bevel-colour"}, needs_bevel);
    doubts.add(options.bevel.profile == gm::BevelProfile::custom, {"bevel-segments"},
               "has no effect with --bevel-points");
    const bool has_points = options.bevel.profile == gm::BevelProfile::custom;
    doubts.add(has_points, {"bevel-profile"}, "gives way to --bevel-points");
    doubts.add(!has_points, {"bevel-points"}, "gives way to --bevel-profile");
    doubts.add(doubts.settings.merge == false, {"merge"}, "gives way to --no-merge");
    doubts.add(doubts.settings.merge == true, {"no-merge"}, "gives way to --merge");
    doubts.add(options.bend.arc == 0, {"arc-letters"}, "has no effect without --arc");
    if (!options.plate) return;
    doubts.add(options.plate->shape != gm::PlateShape::rectangle, {"plate-radius"}, "has no effect but on a rectangle");
    doubts.add(options.plate->stencil && doubts.settings.colours.plate, {"colour"},
               "gives way to --plate-colour on a stencil");
    doubts.add(options.plate->stencil, {"bevel-colour"}, "has no effect on a stencil");
    doubts.add(!options.plate->stencil, {"bridge-width"}, "has no effect without --stencil");
    doubts.add(options.plate->stencil && options.plate->thickness, {"depth"}, "gives way to --plate-thickness");
}

void doubt_layout(Doubts& doubts) {
    const gm::Options& options = doubts.settings.options;
    const gm::LayoutOptions& layout = options.layout;
    const bool is_anchored =
        doubts.settings.given.contains("anchor") || options.bend.arc != 0 || options.bend.cylinder != 0;
    doubts.add(!is_anchored && options.anchor_box == gm::AnchorBox::ink, {"anchor-box"},
               "centres nothing without --anchor: add --anchor centre");
    doubts.add(!layout.box.width && !layout.box.height, {"overflow"}, "has no effect without --width or --height");
    const bool in_lines = layout.flow == gm::Flow::horizontal;
    const bool may_wrap = in_lines ? layout.box.width.has_value() : layout.box.height.has_value();
    const char* const needs_box = in_lines ? "has no effect without --width" : "has no effect without --height";
    doubts.add(!may_wrap, {"no-wrap"}, needs_box);
    doubts.add(!may_wrap && layout.align == gm::Align::justified, {"align"}, needs_box);
}

// `most` is the thickness that each bevel may have.
Problem explain_thick_bevel(const Settings& settings, float most) {
    const gm::Options& options = settings.options;
    const bool is_stencil = options.plate && options.plate->stencil;
    const bool has_thickness = options.bevel.thickness > 0;
    const float thickness = has_thickness ? options.bevel.thickness : options.bevel.size;
    const float bevels = options.bevel.sides == gm::BevelSides::both && (!options.plate || is_stencil) ? 2 : 1;
    const std::string name = has_thickness ? "bevel-thickness" : "bevel";
    const std::string allowed = rounded(most, Rounding::down);
    std::string message = as_given(settings, name) + " is too much for a depth of " + rounded(most * bevels) +
                          ": the most is " + allowed + "; or give ";
    if (!has_thickness) message += "--bevel-thickness " + allowed + ", or ";
    message += is_stencil && options.plate->thickness ? "--plate-thickness " : "--depth ";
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

}  // namespace

std::optional<Problem> find_contradiction(const Settings& settings, Format format) {
    const gm::Options& options = settings.options;
    if (options.plate && settings.merge == false) {
        return misuse("no-merge", "a plate is always merged with its text: leave out --no-merge");
    }
    if (options.plate && options.plate->stencil && options.plate->engraved) {
        return misuse("stencil", "a stencil is cut right through: leave out --engrave and --inlay");
    }
    if (!options.surfaces.front && !options.surfaces.back && !options.surfaces.walls) {
        return misuse("no-walls", "--no-front, --no-back and --no-walls together leave nothing");
    }
    if (options.plate && options.plate->separate && format == Format::stl) {
        return Problem{.setting = "inlay",
                       .message =
                           "--inlay makes two bodies, which STL cannot keep apart: write a .3mf file, or give "
                           "--engrave for the plate alone"};
    }
    if ((settings.glyph_nodes || settings.part_materials) && !holds_groups(format)) {
        return misuse(settings.glyph_nodes ? "glyph-nodes" : "part-materials",
                      "--glyph-nodes and --part-materials need a .glb or .obj file");
    }
    return {};
}

std::vector<Warning> find_doubts(const Settings& settings, Format format, bool is_drawing) {
    Doubts doubts{settings};
    if (is_drawing) doubt_for_drawing(doubts);
    doubt_for_format(doubts, format);
    doubt_solid(doubts);
    doubt_layout(doubts);
    return std::move(doubts.found);
}

std::string name_vast_length(const Settings& settings, float em_size) {
    constexpr float vast_in_em = 100;
    if (em_size <= 0) return {};  // layout itself has failed
    for (const std::string_view name : {"grow", "stroke", "bevel", "plate-margin", "plate-hole", "bridge-width"}) {
        const auto given = settings.given.find(name);
        if (given == settings.given.end()) continue;
        if (read_length(given->second).value_or(Length{}).value < vast_in_em * em_size) continue;
        return "; " + as_given(settings, name) + " is vast beside a size of " + rounded(em_size);
    }
    return {};
}

Problem explain_bad_option(const gm::Error& error, const Settings& settings) {
    using enum gm::Field;
    const gm::Field field = error.field();
    const std::optional<float> limit = error.limit();
    if (limit && field == bevel_thickness) return explain_thick_bevel(settings, *limit);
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
