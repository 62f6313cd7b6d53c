#include "advice.hpp"

#include <algorithm>

#include "colouring.hpp"

namespace job {

namespace {

// What is the same for every element.
struct Surroundings {
    const Request& request;
    Format format;
    bool has_pocket;  // a cut with a depth
    bool has_inherited_font;
};

// Gathers warnings about the settings that one element was given.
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
                found.push_back({std::string(name), as_given(settings, name) + ' ' + std::string(why), is_idle, index});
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

    const Surroundings& around;
    const Settings& settings;
    std::size_t index;
    std::vector<Warning> found{};
};

void doubt_for_source(Doubts& doubts, const Content& content) {
    const bool is_drawing = content.drawing != nullptr;
    const Settings& settings = doubts.settings;
    const Request& request = doubts.around.request;
    if (!is_drawing && !settings.is_figure()) return;
    const std::string why = std::string("has no effect on a ") + (settings.rectangle ? "rectangle"
                                                                  : settings.circle  ? "circle"
                                                                                     : "drawing");
    const bool lends_font = doubts.index == 0 && doubts.around.has_inherited_font;
    doubts.add(!lends_font && !content.drawing_has_text,
               {"font", "weight", "italic", "face", "fallback", "instance", "axis"},
               is_drawing ? why + " without text" : why);
    doubts.add(!is_drawing, {"colour-glyphs", "relief"}, why);
    doubts.add(true, {"palette"}, why);
    doubts.add_group(true, "Layout", {"align", "anchor", "anchor-box", "slant", "stretch"}, why);
    doubts.add(settings.path.empty(), {"align"}, why);
    doubts.add(true, {"stand-in", "size-basis", "no-merge"}, why);
    // It is always curved. `turned` only keeps its plate from bending with it.
    doubts.add(request.has_several() || !settings.options.plate, {"arc-letters"}, why);
    const bool has_use_for_size =
        doubts.index == 0 && (request.has_several() || !settings.options.depth || settings.options.plate);
    doubts.add(settings.is_figure() && !has_use_for_size, {"size"}, why);
}

void doubt_in_model(Doubts& doubts) {
    const Settings& settings = doubts.settings;
    const Settings& whole = doubts.around.request.whole();
    doubts.add(settings.cut, {"colour", "bevel-colour"}, "has no effect on a cut");
    const Colouring colouring = colouring_of(whole.options.plate, doubts.around.format);
    const bool follows_stencil = colouring == Colouring::stencil && doubts.index > 0 && !settings.cut;
    doubts.add(follows_stencil, {"depth"}, "has no effect in a stencil, which it goes right through");
    const bool is_in_plate = colouring == Colouring::engraving || colouring == Colouring::stencil;
    doubts.add(is_in_plate && settings.colours.text != whole.colours.text, {"colour"},
               "cannot set apart an element that is cut into a plate: use --inlay");
}

void doubt_for_format(Doubts& doubts) {
    const Format format = doubts.around.format;
    const gm::Options& options = doubts.settings.options;
    constexpr std::string_view flat = "has no effect on a flat file";
    // Heights decide what lies on what, and whether a cut goes right through.
    doubts.add(is_flat(format) && !doubts.around.request.has_several(), {"depth", "lift", "plate-thickness"}, flat);
    doubts.add(is_flat(format), {"plate-bevel", "no-merge", "bend", "longest-edge", "bevel-colour", "plate-colour"},
               flat);
    const bool is_stencil = colouring_of(doubts.around.request.whole().options.plate, format) == Colouring::stencil;
    doubts.add(is_flat(format) && is_stencil, {"colour"}, "has no effect on the cuts of a flat file");
    doubts.add_group(is_flat(format), "Bevel", {}, flat);
    doubts.add_group(is_flat(format), "Mesh", {"quality", "work-allowance"}, flat);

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
    doubts.add(options.bend.arc == 0 && doubts.settings.path.empty(), {"arc-letters"},
               "has no effect without --arc or --path");
    const std::optional<gm::Plate>& plate = doubts.around.request.whole().options.plate;
    if (!plate) return;
    doubts.add(plate->shape != gm::PlateShape::rectangle, {"plate-radius"}, "has no effect but on a rectangle");
    doubts.add(plate->stencil && doubts.settings.colours.plate, {"colour"}, "gives way to --plate-colour on a stencil");
    doubts.add(plate->stencil, {"bevel-colour"}, "has no effect on a stencil");
    doubts.add(!plate->stencil, {"bridge-width"}, "has no effect without --stencil");
    doubts.add(plate->stencil && plate->thickness && !doubts.around.has_pocket, {"depth"},
               "gives way to --plate-thickness");
}

void doubt_layout(Doubts& doubts) {
    const gm::Options& options = doubts.settings.options;
    const gm::LayoutOptions& layout = options.layout;
    const bool is_anchored = doubts.settings.given.contains("anchor") || options.bend.arc != 0 ||
                             !doubts.settings.path.empty() ||
                             (options.bend.cylinder != 0 && !doubts.around.request.has_several());
    doubts.add(!is_anchored && options.anchor_box == gm::AnchorBox::ink, {"anchor-box"},
               "centres nothing without --anchor: add --anchor centre");
    doubts.add(!layout.box.width && !layout.box.height, {"overflow"}, "has no effect without --width or --height");
    const bool in_lines = layout.flow == gm::Flow::horizontal;
    const bool may_wrap = in_lines ? layout.box.width.has_value() : layout.box.height.has_value();
    const char* const needs_box = in_lines ? "has no effect without --width" : "has no effect without --height";
    doubts.add(!may_wrap, {"no-wrap"}, needs_box);
    doubts.add(!may_wrap && layout.align == gm::Align::justified, {"align"}, needs_box);
}

}  // namespace

std::optional<Problem> find_contradiction(const Request& request, Format format) {
    const Settings& settings = request.whole();
    const gm::Options& options = settings.options;
    if (request.is_model() && settings.merge == false) {
        return misuse("no-merge", "where elements are combined or placed, all is merged: leave out --no-merge");
    }
    if (options.plate && settings.merge == false) {
        return misuse("no-merge", "a plate is always merged with its text: leave out --no-merge");
    }
    if (options.join > 0 && settings.merge == false) {
        return misuse("no-merge", "--join makes all one piece: leave out --no-merge");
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

std::vector<Warning> find_doubts(const Request& request, std::span<const Content> contents, Format format) {
    const auto& elements = request.elements;
    const auto is_pocket = [](const Settings& element) { return element.cut && element.options.depth; };
    const auto inherits_font = [](const Content& content) {
        return content.inherits_font && (content.drawing == nullptr || content.drawing_has_text);
    };
    const Surroundings around{request, format, std::any_of(elements.begin(), elements.end(), is_pocket),
                              std::any_of(contents.begin(), contents.end(), inherits_font)};
    std::vector<Warning> found;
    for (std::size_t index = 0; index < elements.size(); ++index) {
        Doubts doubts{around, elements[index], index};
        doubt_for_source(doubts, contents[index]);
        doubt_for_format(doubts);
        doubt_in_model(doubts);
        doubt_solid(doubts);
        doubt_layout(doubts);
        found.insert(found.end(), doubts.found.begin(), doubts.found.end());
    }
    return found;
}

}  // namespace job
