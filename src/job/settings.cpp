// To add a setting: give it a row here, a line in docs/tool.md, and a rule in advice.cpp if it can be without effect.
#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/svg_path.hpp>

#include "settings.hpp"

namespace job {

namespace {

using In = const Value&;
using gm::Field;
constexpr Recipient whole = Recipient::whole;

void add_axis(Settings& s, In v) {
    const std::vector<Value> parts = v.parts('=', 2);
    const AxisSetting axis{parts[0].text(), parts[1].number()};
    std::erase_if(s.variation.axes, [&](const AxisSetting& earlier) { return earlier.tag == axis.tag; });
    s.variation.axes.push_back(axis);
}

void set_bevel_points(Settings& s, In v) {
    const std::vector<Value> numbers = v.parts(',');
    if (numbers.size() % 2 != 0) return v.refuse();
    s.bevel_points.clear();
    for (std::size_t at = 0; at < numbers.size(); at += 2) {
        s.bevel_points.push_back({numbers[at].number(), numbers[at + 1].number()});
    }
    s.options.bevel.profile = gm::BevelProfile::custom;
}

void set_mask(Settings& s, In v) {
    const std::vector<Value> sides = v.parts(',', 4);
    s.options.mask = gm::Rect{{sides[0].length(), sides[1].length()}, {sides[2].length(), sides[3].length()}};
}

void set_stand_in(Settings& s, In v) {
    const std::string word = v.text();
    if (word.empty()) return v.refuse("one character");
    const auto [character, end, well_formed] = gm::Text(word).decode(0);
    if (!well_formed || end != word.size()) v.refuse("one character");
    s.options.layout.stand_in = character;
}

void set_anchor(Settings& s, In v) {
    using enum gm::Anchor;
    s.options.layout.anchor =
        v.one_of({origin, top_left, top, top_right, left, centre, right, bottom_left, bottom, bottom_right, baseline});
}

void set_align(Settings& s, In v) {
    using enum gm::Align;
    s.options.layout.align = v.one_of({start, end, left, centre, right, justified});
}

void set_direction(Settings& s, In v) {
    using enum gm::Direction;
    s.options.layout.direction = v.one_of({automatic, left_to_right, right_to_left});
}

void set_vertical(Settings& s, In /*v*/) {
    if (s.options.layout.flow == gm::Flow::horizontal) s.options.layout.flow = gm::Flow::vertical;
}

void set_overflow(Settings& s, In v) {
    using enum gm::Overflow;
    s.options.layout.box.overflow = v.one_of({visible, cut, ellipsis, shrink});
}

void set_slicer(Settings& s, In v) {
    s.three_mf = v.one_of<gm::ThreeMfOptions>({{}, {.one_mesh = false, .cura_extruders = true}, {.one_mesh = false}});
}

void set_rectangle(Settings& s, In v) {
    const std::vector<Value> lengths = v.parts(',');
    if (lengths.size() != 2 && lengths.size() != 3) return v.refuse();
    s.rectangle = {lengths[0].length(), lengths[1].length(), lengths.size() == 3 ? lengths[2].length() : 0};
}

void set_place(Settings& s, In v) {
    const std::vector<Value> lengths = v.parts(',', 2);
    s.at = {lengths[0].length(), lengths[1].length()};
}

gm::Plate& plate_of(Settings& s) { return s.options.plate ? *s.options.plate : s.options.plate.emplace(); }

void set_plate_size(Settings& s, In v) {
    const std::vector<Value> lengths = v.parts(',');
    if (lengths.size() > 2) return v.refuse();
    gm::Plate& plate = plate_of(s);
    plate.width = lengths[0].length();
    plate.height = lengths.size() == 2 ? lengths[1].length() : 0;
    if (plate.width == 0 || (lengths.size() == 2 && plate.height == 0)) v.refuse("lengths above 0");
}

void set_plate_shape(Settings& s, In v) {
    using enum gm::PlateShape;
    plate_of(s).shape = v.one_of({rectangle, contour, circle, open_contour});
}

void set_path(Settings& s, In v) {
    const gm::Result<std::vector<gm::PathStep>> steps = gm::parse_svg_path(v.text());
    if (steps->empty()) {
        v.refuse("SVG path data, such as 'M0,0 Q40,-30 80,0'",
                 steps ? "" : std::string(": ") + steps.error().message());
    }
    s.path = *steps;
}

constexpr Setting<Settings> output_settings[] = {
    {"glyph-nodes", "", "GLB, OBJ: a named node or group for each glyph", [](Settings& s, In) { s.glyph_nodes = true; },
     Field::none, whole},
    {"part-materials", "", "GLB, OBJ: front, back, wall, bevel, plate apart",
     [](Settings& s, In) { s.part_materials = true; }, Field::none, whole},
    {"slicer", "prusa|cura|any", "3MF: prusa also suits Bambu and Orca (prusa)", set_slicer, Field::none, whole},
};

constexpr Setting<Settings> element_settings[] = {
    {"and", "", "Start another element, with flags of its own", [](Settings&, In) {}, Field::none,
     Recipient::next_element},
    {"rectangle", "W,H[,RADIUS]", "In place of a text, centred on the origin", set_rectangle, Field::rectangle},
    {"circle", "DIAMETER", "In place of a text, centred on the origin",
     [](Settings& s, In v) { s.circle = gm::Circle{v.length()}; }, Field::circle},
    {"turn", "DEGREES", "Counter-clockwise about its origin (0)", [](Settings& s, In v) { s.turn = v.number(); },
     Field::turn},
    {"at", "X,Y", "Where its origin goes, after the turn (0,0)", set_place, Field::at},
    {"lift", "LENGTH", "From the first element's back to its own (0)", [](Settings& s, In v) { s.lift = v.length(); },
     Field::lift},
    {"cut", "", "Take it out of all before it; through, or --depth", [](Settings& s, In) { s.cut = true; }, Field::cut},
};

constexpr Setting<Settings> colour_settings[] = {
    {"colour", "COLOUR", "Of the text, such as gold or #ff8800",
     [](Settings& s, In v) { s.colours.text = v.colour(); }},
    {"bevel-colour", "COLOUR", "Of the text's bevel (as the text)",
     [](Settings& s, In v) { s.colours.bevel = v.colour(); }},
    {"plate-colour", "COLOUR", "Of the plate; implies --plate",
     [](Settings& s, In v) {
         plate_of(s);
         s.colours.plate = v.colour();
     },
     Field::none, whole},
};

constexpr Setting<Settings> emoji_settings[] = {
    {"colour-glyphs", "pieces|one-solid|outline", "By colour, united, or the plain glyph (pieces)",
     [](Settings& s, In v) {
         s.colour_glyphs = v.one_of({gm::ColourGlyphs::pieces, gm::ColourGlyphs::one_solid, gm::ColourGlyphs::outline});
     },
     Field::colour_glyphs},
    {"relief", "LENGTH", "Step the layers (0; half the depth if uncoloured)",
     [](Settings& s, In v) { s.options.relief = v.length(); }, Field::relief},
    {"palette", "N", "Of a font that has several, from 0 (0)", [](Settings& s, In v) { s.palette = v.integer(); }},
};

constexpr Setting<Settings> font_settings[] = {
    {"instance", "NAME", "Of a variable font: a named instance",
     [](Settings& s, In v) { s.variation.instance = v.text(); }},
    {"axis", "TAG=N", "Of a variable font: an axis; may be repeated", add_axis},
    {"stand-in", "CHARACTER", "For what no font has (the missing-glyph box)", set_stand_in, Field::stand_in},
};

constexpr Setting<Settings> size_settings[] = {
    {"size", "LENGTH", "Of the text (1; 20 for STL, 3MF, SVG and DXF)",
     [](Settings& s, In v) { s.options.size = v.length(); }, Field::size},
    {"size-basis", "em|cap-height", "What the size measures (em)",
     [](Settings& s, In v) {
         s.options.size_basis = v.one_of({gm::SizeBasis::em, gm::SizeBasis::cap_height});
     },
     Field::size_basis},
    {"depth", "LENGTH", "Front to back; 0 is flat (a fifth of the size)",
     [](Settings& s, In v) { s.options.depth = v.length(); }, Field::depth},
    {"fit-width", "LENGTH", "Pick the size that makes the letters this wide",
     [](Settings& s, In v) { s.options.fit_width = v.length(); }, Field::fit_width},
    {"fit-height", "LENGTH", "Or this high; with both, they fit both",
     [](Settings& s, In v) { s.options.fit_height = v.length(); }, Field::fit_height},
};

constexpr Setting<Settings> outline_settings[] = {
    {"grow", "LENGTH", "Thicken the letters; below 0, thin them (0)",
     [](Settings& s, In v) { s.options.grow = v.length(); }, Field::grow},
    {"stroke", "LENGTH", "Keep only a band this wide along their edges",
     [](Settings& s, In v) { s.options.stroke = v.length(); }, Field::stroke},
    {"corners", "round|mitre", "Of --grow and --stroke (round)",
     [](Settings& s, In v) {
         s.options.corners = v.one_of({gm::Corners::round, gm::Corners::mitre});
     },
     Field::corners},
    {"min-width", "LENGTH", "Thicken only the strokes that are thinner (0)",
     [](Settings& s, In v) { s.options.min_width = v.length(); }, Field::min_width},
    {"join", "LENGTH", "Make it one piece, with struts this wide",
     [](Settings& s, In v) { s.options.join = v.length(); }, Field::join},
    {"mirror", "", "Left for right, as for a stamp", [](Settings& s, In) { s.options.mirror = true; }, Field::none,
     whole},
    {"mask", "LEFT,BOTTOM,RIGHT,TOP", "Keep only what lies in this rectangle", set_mask, Field::mask},
    {"merge", "", "Unite glyphs that touch (the default for files)", [](Settings& s, In) { s.merge = true; },
     Field::merge, whole},
    {"no-merge", "", "Keep each glyph a solid of its own", [](Settings& s, In) { s.merge = false; }, Field::none,
     whole},
};

constexpr Setting<Settings> mesh_settings[] = {
    {"quality", "N", "Steps to a turn, 3 to 1024 (32, or for 0.05 mm)",
     [](Settings& s, In v) { s.options.curve_quality = v.integer(); }, Field::curve_quality, whole},
    {"crease-angle", "DEGREES", "Gentler turns are shaded smooth, 0 to 120 (35)",
     [](Settings& s, In v) { s.options.crease_angle = v.number(); }, Field::crease_angle, whole},
    {"no-front", "", "Leave out the front cap and its bevel", [](Settings& s, In) { s.options.surfaces.front = false; },
     Field::none, whole},
    {"no-back", "", "Leave out the back cap and its bevel", [](Settings& s, In) { s.options.surfaces.back = false; },
     Field::none, whole},
    {"no-walls", "", "Leave out the walls", [](Settings& s, In) { s.options.surfaces.walls = false; }, Field::none,
     whole},
    {"clockwise", "", "Wind triangles clockwise as seen from outside",
     [](Settings& s, In) { s.options.winding = gm::Winding::clockwise; }, Field::none, whole},
    {"cap-uvs", "box|em", "Span the text, or keep textures square (box)",
     [](Settings& s, In v) {
         s.options.cap_uvs = v.one_of({gm::CapUvs::box, gm::CapUvs::em});
     },
     Field::cap_uvs, whole},
    {"work-allowance", "N", "Times the usual work allowed before refusing (1)",
     [](Settings& s, In v) { s.work_allowance = v.number(); }, Field::work_allowance, whole},
};

constexpr Setting<Settings> bevel_settings[] = {
    {"bevel", "LENGTH", "How far in from the wall; try 0.02 of the size (0)",
     [](Settings& s, In v) { s.options.bevel.size = v.length(); }, Field::bevel_size},
    {"bevel-thickness", "LENGTH", "How much of the depth it takes (as --bevel)",
     [](Settings& s, In v) { s.options.bevel.thickness = v.length(); }, Field::bevel_thickness},
    {"bevel-segments", "N", "1, a chamfer, to 64 (3)",
     [](Settings& s, In v) { s.options.bevel.segments = v.integer(); }, Field::bevel_segments},
    {"bevel-profile", "round|cove", "Bulging or hollow (round)",
     [](Settings& s, In v) {
         s.options.bevel.profile = v.one_of({gm::BevelProfile::round, gm::BevelProfile::cove});
         s.bevel_points.clear();
     },
     Field::bevel_profile},
    {"bevel-points", "X,Y,X,Y,...", "A profile from the wall (0,0) to the cap (1,1)", set_bevel_points,
     Field::bevel_points},
    {"bevel-sides", "both|front|back", "Which caps are bevelled (both)",
     [](Settings& s, In v) {
         s.options.bevel.sides = v.one_of({gm::BevelSides::both, gm::BevelSides::front, gm::BevelSides::back});
     },
     Field::bevel_sides},
    {"bevel-corners", "mitre|round", "Round follows the distance, as a V-bit (mitre)",
     [](Settings& s, In v) {
         s.options.bevel.corners = v.one_of({gm::Corners::mitre, gm::Corners::round});
     },
     Field::bevel_corners},
    {"bevel-outward", "", "Keep the cap's shape, and move the wall out",
     [](Settings& s, In) { s.options.bevel.outward = true; }, Field::bevel_outward},
    {"draft", "DEGREES", "Walls lean out towards the back, 0 to 80 (0)",
     [](Settings& s, In v) { s.options.draft = v.number(); }, Field::draft},
};

constexpr Setting<Settings> plate_settings[] = {
    {"plate", "", "Raise the text on a plate, as one solid", [](Settings& s, In) { plate_of(s); }, Field::plate, whole},
    {"engrave", "", "Cut the text into the plate", [](Settings& s, In) { plate_of(s).engraved = true; },
     Field::plate_engraved, whole},
    {"inlay", "", "Engrave, and fill the cut with a second body",
     [](Settings& s, In) { plate_of(s).engraved = plate_of(s).separate = true; }, Field::none, whole},
    {"stencil", "", "Cut the text through, and bridge its islands", [](Settings& s, In) { plate_of(s).stencil = true; },
     Field::none, whole},
    {"bridge-width", "LENGTH", "Of a stencil (a twentieth of the size)",
     [](Settings& s, In v) { plate_of(s).bridge_width = v.length(); }, Field::plate_bridge_width, whole},
    {"plate-shape", "rectangle|contour|circle|open-contour", "A contour follows the letters (rectangle)",
     set_plate_shape, Field::plate_shape, whole},
    {"plate-size", "W[,H]", "With its lug; a text with no size then fills it", set_plate_size, Field::plate_width,
     whole},
    {"plate-hole", "LENGTH", "The diameter of a hole for a key ring",
     [](Settings& s, In v) { plate_of(s).hole = v.length(); }, Field::plate_hole, whole},
    {"plate-thickness", "LENGTH", "Behind the text (the depth)",
     [](Settings& s, In v) { plate_of(s).thickness = v.length(); }, Field::plate_thickness, whole},
    {"plate-margin", "LENGTH", "Around the text (a quarter of the size)",
     [](Settings& s, In v) { plate_of(s).margin = v.length(); }, Field::plate_margin, whole},
    {"plate-radius", "LENGTH", "Of the corners (the margin)",
     [](Settings& s, In v) { plate_of(s).corner_radius = v.length(); }, Field::plate_corner_radius, whole},
    {"plate-bevel", "LENGTH", "Round off the plate's front edge (0)",
     [](Settings& s, In v) { plate_of(s).bevel = {.size = v.length(), .sides = gm::BevelSides::front}; },
     Field::plate_bevel, whole},
};

constexpr Setting<Settings> bend_settings[] = {
    {"bend", "RADIUS", "Wrap round a cylinder; below 0, inside it",
     [](Settings& s, In v) { s.options.bend.cylinder = v.length(); }, Field::bend_cylinder, whole},
    {"arc", "RADIUS", "Set along a circle; below 0, along its bottom",
     [](Settings& s, In v) { s.options.bend.arc = v.length(); }, Field::bend_arc},
    {"path", "D", "Set along SVG path data, whose y runs down", set_path, Field::bend_path},
    {"arc-letters", "curved|turned", "On an arc or a path: bend, or stay whole (curved)",
     [](Settings& s, In v) {
         s.options.bend.arc_letters = v.one_of({gm::ArcLetters::curved, gm::ArcLetters::turned});
     },
     Field::bend_arc_letters},
    {"longest-edge", "LENGTH", "Cut longer edges, to deform the mesh later",
     [](Settings& s, In v) { s.options.bend.longest_edge = v.length(); }, Field::bend_longest_edge, whole},
};

constexpr Setting<Settings> layout_settings[] = {
    {"markup", "", "Read tags such as [b]...[/b] and [colour=red]", [](Settings& s, In) { s.markup = true; }},
    {"vertical", "", "Columns, from the right; they wrap at --height", set_vertical},
    {"upright", "", "As --vertical, with Latin letters upright too",
     [](Settings& s, In) { s.options.layout.flow = gm::Flow::vertical_upright; }},
    {"align", "start|end|left|centre|right|justified", "Where each line lies in the block (start)", set_align,
     Field::align},
    {"anchor", "origin|top-left|top|top-right|left|centre|right|bottom-left|bottom|bottom-right|baseline",
     "The point at 0,0 (origin; baseline if bent)", set_anchor, Field::anchor},
    {"anchor-box", "line|ink", "Anchor on the lines, or on what is drawn (line)",
     [](Settings& s, In v) {
         s.options.anchor_box = v.one_of({gm::AnchorBox::line, gm::AnchorBox::ink});
     },
     Field::anchor_box},
    {"letter-spacing", "LENGTH", "Added between characters (0)",
     [](Settings& s, In v) { s.options.layout.letter_spacing = v.length(); }, Field::letter_spacing},
    {"line-spacing", "FACTOR", "Times the font's own (1)",
     [](Settings& s, In v) { s.options.layout.line_spacing = v.number(); }, Field::line_spacing},
    {"tab-width", "LENGTH", "Between tab stops (four spaces)",
     [](Settings& s, In v) { s.options.layout.tab_width = v.length(); }, Field::tab_width},
    {"slant", "FACTOR", "Lean glyphs; 0.2 is like an italic (0)",
     [](Settings& s, In v) { s.options.layout.slant = v.number(); }, Field::slant},
    {"stretch", "FACTOR", "Widen or narrow glyphs (1)",
     [](Settings& s, In v) { s.options.layout.stretch = v.number(); }, Field::stretch},
    {"no-kerning", "", "Turn kerning off", [](Settings& s, In) { s.options.layout.kerning = false; }},
    {"features", "LIST", "OpenType features, such as smcp,-liga,salt=2",
     [](Settings& s, In v) { s.features += (s.features.empty() ? "" : ",") + v.text(); }, Field::features},
    {"language", "TAG", "For local forms, such as tr or zh-Hant", [](Settings& s, In v) { s.language = v.text(); },
     Field::language},
    {"direction", "auto|ltr|rtl", "Of each paragraph (auto)", set_direction, Field::direction},
    {"width", "LENGTH", "Of the box; lines wrap to it",
     [](Settings& s, In v) { s.options.layout.box.width = v.length(); }, Field::box_width},
    {"height", "LENGTH", "Of the box", [](Settings& s, In v) { s.options.layout.box.height = v.length(); },
     Field::box_height},
    {"no-wrap", "", "Do not break lines at the width", [](Settings& s, In) { s.options.layout.box.wrap = false; }},
    {"overflow", "visible|cut|ellipsis|shrink", "For text that does not fit the box (visible)", set_overflow,
     Field::box_overflow},
};

constexpr Group<Settings> groups[] = {
    {"Files", output_settings},       {"Font", font_settings},
    {"Size", size_settings},          {"Outline", outline_settings},
    {"Bevel", bevel_settings},        {"Plate (each implies --plate)", plate_settings},
    {"Bending", bend_settings},       {"Colours (for GLB, 3MF and PNG)", colour_settings},
    {"Colour emoji", emoji_settings}, {"Layout", layout_settings},
    {"Elements", element_settings},   {"Mesh", mesh_settings},
};

}  // namespace

std::span<const Group<Settings>> setting_groups() { return groups; }

}  // namespace job
