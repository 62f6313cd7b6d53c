#include "flags.hpp"

#include <glyphmesh/text/text.hpp>

namespace cli {

namespace {

using Value = const FlagValue&;

void add_axis(Settings& s, Value v) {
    const std::vector<FlagValue> parts = v.split('=', 2);
    s.font.axes.push_back({parts[0].text(), parts[1].number()});
}

void set_bevel_points(Settings& s, Value v) {
    const std::vector<FlagValue> numbers = v.split(',');
    if (numbers.size() % 2 != 0) v.refuse(v.form);
    s.bevel_points.clear();
    for (std::size_t at = 0; at < numbers.size(); at += 2) {
        s.bevel_points.push_back({numbers[at].number(), numbers[at + 1].number()});
    }
    s.options.bevel.profile = gm::BevelProfile::custom;
}

void set_mask(Settings& s, Value v) {
    const std::vector<FlagValue> sides = v.split(',', 4);
    s.options.mask = gm::Rect{{sides[0].number(), sides[1].number()}, {sides[2].number(), sides[3].number()}};
}

void set_stand_in(Settings& s, Value v) {
    if (v.word.empty()) v.refuse("one character");
    const gm::detail::Decoded decoded = gm::detail::decode(v.word, 0);
    if (!decoded.well_formed || decoded.end != v.word.size()) v.refuse("one character");
    s.options.layout.stand_in = decoded.character;
}

void set_anchor(Settings& s, Value v) {
    using enum gm::Anchor;
    s.options.layout.anchor =
        v.one_of({origin, top_left, top, top_right, left, centre, right, bottom_left, bottom, bottom_right});
}

void set_align(Settings& s, Value v) {
    using enum gm::Align;
    s.options.layout.align = v.one_of({start, end, left, centre, right, justified});
}

void set_direction(Settings& s, Value v) {
    using enum gm::Direction;
    s.options.layout.direction = v.one_of({automatic, left_to_right, right_to_left});
}

void set_overflow(Settings& s, Value v) {
    using enum gm::Overflow;
    s.options.layout.box.overflow = v.one_of({visible, cut, ellipsis, shrink});
}

void set_view(Settings& s, Value v) {
    const std::vector<FlagValue> angles = v.split(',', 2);
    s.view.yaw = angles[0].number();
    s.view.pitch = angles[1].number();
}

gm::Plate& plate_of(Settings& s) { return s.options.plate ? *s.options.plate : s.options.plate.emplace(); }

constexpr Flag output_flags[] = {
    {"--output", "FILE", "Also -o. A .glb, .obj or .stl, or a .png preview",
     [](Settings& s, Value v) { s.output = v.text(); }},
    {"--glyph-nodes", "", "GLB: a named node for each glyph", [](Settings& s, Value) { s.glyph_nodes = true; }},
    {"--part-materials", "", "GLB: materials for front, back, wall, bevel, plate",
     [](Settings& s, Value) { s.part_materials = true; }},
    {"--image-width", "PIXELS", "PNG: the width (1200)",
     [](Settings& s, Value v) { s.view.width = v.integer(least_picture_side, most_picture_side); }},
    {"--image-height", "PIXELS", "PNG: the height (to suit the text)",
     [](Settings& s, Value v) { s.view.height = v.integer(least_picture_side, most_picture_side); }},
    {"--view", "YAW,PITCH", "PNG: the eye's degrees right and up (-20,14)", set_view},
};

constexpr Flag font_flags[] = {
    {"--font", "FILE|FAMILY", "A font file or an installed family (Open Sans)",
     [](Settings& s, Value v) { s.font.name = v.text(); }},
    {"--weight", "N", "Of a family: 100 is thin, 700 bold (400)",
     [](Settings& s, Value v) { s.font.weight = v.integer(1, 1000); }},
    {"--italic", "", "Of a family: the italic or oblique style", [](Settings& s, Value) { s.font.italic = true; }},
    {"--face", "N", "Of a collection file: the face, from 0 (0)",
     [](Settings& s, Value v) { s.font.face = v.integer(0, 0x7FFF'FFFF); }},
    {"--instance", "NAME", "Of a variable font: a named instance",
     [](Settings& s, Value v) { s.font.instance = v.text(); }},
    {"--axis", "TAG=N", "Of a variable font: an axis; may be repeated", add_axis},
    {"--fallback", "FILE|FAMILY", "For what the font lacks; may be repeated",
     [](Settings& s, Value v) { s.fallbacks.push_back(v.text()); }},
    {"--stand-in", "CHARACTER", "For what no font has (the missing-glyph box)", set_stand_in},
};

constexpr Flag solid_flags[] = {
    {"--size", "N", "The size of the text (1)", [](Settings& s, Value v) { s.options.size = v.number(); }},
    {"--size-basis", "em|cap-height", "What the size measures (em)",
     [](Settings& s, Value v) {
         s.options.size_basis = v.one_of({gm::SizeBasis::em, gm::SizeBasis::cap_height});
     }},
    {"--depth", "N", "Front to back; 0 is flat (a fifth of the size)",
     [](Settings& s, Value v) { s.options.depth = v.number(); }},
    {"--quality", "N", "Steps to a full turn of a curve, 3 to 1024 (32)",
     [](Settings& s, Value v) { s.options.curve_quality = v.integer(); }},
    {"--crease-angle", "DEGREES", "Gentler turns are shaded smooth, 0 to 120 (35)",
     [](Settings& s, Value v) { s.options.crease_angle = v.number(); }},
    {"--no-front", "", "Leave out the front cap and its bevel",
     [](Settings& s, Value) { s.options.surfaces.front = false; }},
    {"--no-back", "", "Leave out the back cap and its bevel",
     [](Settings& s, Value) { s.options.surfaces.back = false; }},
    {"--no-walls", "", "Leave out the walls", [](Settings& s, Value) { s.options.surfaces.walls = false; }},
    {"--clockwise", "", "Wind triangles clockwise as seen from outside",
     [](Settings& s, Value) { s.options.winding = gm::Winding::clockwise; }},
    {"--merge", "", "Unite glyphs that touch (the default for STL)", [](Settings& s, Value) { s.merge = true; }},
    {"--no-merge", "", "Keep each glyph a solid of its own", [](Settings& s, Value) { s.merge = false; }},
    {"--mask", "LEFT,BOTTOM,RIGHT,TOP", "Keep only what lies in this rectangle", set_mask},
};

constexpr Flag bevel_flags[] = {
    {"--bevel", "N", "How far in from the wall; try 0.02 of the size (0)",
     [](Settings& s, Value v) { s.options.bevel.size = v.number(); }},
    {"--bevel-thickness", "N", "How much of the depth it takes (as --bevel)",
     [](Settings& s, Value v) { s.options.bevel.thickness = v.number(); }},
    {"--bevel-segments", "N", "1, a chamfer, to 64 (3)",
     [](Settings& s, Value v) { s.options.bevel.segments = v.integer(); }},
    {"--bevel-profile", "round|cove", "Bulging or hollow (round)",
     [](Settings& s, Value v) {
         s.options.bevel.profile = v.one_of({gm::BevelProfile::round, gm::BevelProfile::cove});
         s.bevel_points.clear();
     }},
    {"--bevel-points", "X,Y,X,Y,...", "A profile from the wall (0,0) to the cap (1,1)", set_bevel_points},
    {"--bevel-sides", "both|front|back", "Which caps are bevelled (both)",
     [](Settings& s, Value v) {
         s.options.bevel.sides = v.one_of({gm::BevelSides::both, gm::BevelSides::front, gm::BevelSides::back});
     }},
};

constexpr Flag plate_flags[] = {
    {"--plate", "", "Raise the text on a plate, as one solid", [](Settings& s, Value) { plate_of(s); }},
    {"--engrave", "", "Cut the text into the plate", [](Settings& s, Value) { plate_of(s).engraved = true; }},
    {"--plate-thickness", "N", "Behind the text (the depth)",
     [](Settings& s, Value v) { plate_of(s).thickness = v.number(); }},
    {"--plate-margin", "N", "Around the text (a quarter of the size)",
     [](Settings& s, Value v) { plate_of(s).margin = v.number(); }},
    {"--plate-radius", "N", "Of the corners (the margin)",
     [](Settings& s, Value v) { plate_of(s).corner_radius = v.number(); }},
};

constexpr Flag layout_flags[] = {
    {"--align", "start|end|left|centre|right|justified", "Where each line lies in the block (start)", set_align},
    {"--anchor", "origin|top-left|top|top-right|left|centre|right|bottom-left|bottom|bottom-right",
     "The block's point that lands on 0,0 (origin)", set_anchor},
    {"--letter-spacing", "N", "Added between characters (0)",
     [](Settings& s, Value v) { s.options.layout.letter_spacing = v.number(); }},
    {"--line-spacing", "FACTOR", "Times the font's own (1)",
     [](Settings& s, Value v) { s.options.layout.line_spacing = v.number(); }},
    {"--tab-width", "N", "Between tab stops (four spaces)",
     [](Settings& s, Value v) { s.options.layout.tab_width = v.number(); }},
    {"--slant", "FACTOR", "Lean glyphs; 0.2 is like an italic (0)",
     [](Settings& s, Value v) { s.options.layout.slant = v.number(); }},
    {"--stretch", "FACTOR", "Widen or narrow glyphs (1)",
     [](Settings& s, Value v) { s.options.layout.stretch = v.number(); }},
    {"--no-kerning", "", "Turn kerning off", [](Settings& s, Value) { s.options.layout.kerning = false; }},
    {"--features", "LIST", "OpenType features, such as smcp,-liga,salt=2",
     [](Settings& s, Value v) { s.features += (s.features.empty() ? "" : ",") + v.text(); }},
    {"--language", "TAG", "For local forms, such as tr or zh-Hant",
     [](Settings& s, Value v) { s.language = v.text(); }},
    {"--direction", "auto|ltr|rtl", "Of each paragraph (auto)", set_direction},
    {"--width", "N", "Of the box; lines wrap to it",
     [](Settings& s, Value v) { s.options.layout.box.width = v.number(); }},
    {"--height", "N", "Of the box", [](Settings& s, Value v) { s.options.layout.box.height = v.number(); }},
    {"--no-wrap", "", "Do not break lines at the width", [](Settings& s, Value) { s.options.layout.box.wrap = false; }},
    {"--overflow", "visible|cut|ellipsis|shrink", "For text that does not fit the box (visible)", set_overflow},
};

constexpr Flag job_flags[] = {
    {"--list-glyphs", "", "Print each drawn glyph: id, byte offset, x, y",
     [](Settings& s, Value) { s.job = Job::list_glyphs; }},
    {"--list-families", "", "Print the installed families", [](Settings& s, Value) { s.job = Job::list_families; }},
    {"--font-info", "", "Print the font's names, faces, axes and instances",
     [](Settings& s, Value) { s.job = Job::font_info; }},
    {"--version", "", "Print the version", [](Settings& s, Value) { s.job = Job::version; }},
    {"--help", "", "Also -h. Print this", [](Settings& s, Value) { s.job = Job::help; }},
};

constexpr FlagGroup groups[] = {
    {"Output", output_flags},
    {"Font", font_flags},
    {"Solid", solid_flags},
    {"Bevel", bevel_flags},
    {"Plate (each implies --plate)", plate_flags},
    {"Layout", layout_flags},
    {"In place of a mesh", job_flags},
};

}  // namespace

std::span<const FlagGroup> flag_groups() { return groups; }

}  // namespace cli
