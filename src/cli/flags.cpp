// The flags that only the tool has, because they name files or print. All others are in ../job/settings.cpp.
#include "flags.hpp"

namespace cli {

namespace {

using In = const job::Value&;
constexpr gm::Field no_field = gm::Field::none;
constexpr job::Recipient whole = job::Recipient::whole;

void set_view(Command& c, In v) {
    const std::vector<job::Value> angles = v.parts(',', 2);
    c.view.yaw = angles[0].number();
    c.view.pitch = angles[1].number();
}

constexpr Flag output_flags[] = {
    {"output", "FILE", "Also -o. .glb .obj .stl .3mf .svg .dxf .png .h",
     [](Command& c, In v) { c.outputs.push_back(v.text()); }, no_field, whole},
    {"svg", "FILE", "Mesh a drawing, not a text", [](Command& c, In v) { c.inputs.back().svg = v.text(); }},
    {"image-width", "PIXELS", "PNG: the width (1200)",
     [](Command& c, In v) { c.view.width = v.integer(least_picture_side, most_picture_side); }, no_field, whole},
    {"image-height", "PIXELS", "PNG: the height (to suit the text)",
     [](Command& c, In v) { c.view.height = v.integer(least_picture_side, most_picture_side); }, no_field, whole},
    {"view", "YAW,PITCH", "PNG: the eye's degrees right and up (-20,14)", set_view, no_field, whole},
};

constexpr Flag font_flags[] = {
    {"font", "FILE|FAMILY", "A font file or an installed family (Open Sans)",
     [](Command& c, In v) { c.inputs.back().font.name = v.text(); }},
    {"weight", "N", "Of a family or variable font: 700 is bold (400)",
     [](Command& c, In v) { c.inputs.back().font.weight = v.integer(1, 1000); }},
    {"italic", "", "Of a family: the italic or oblique style",
     [](Command& c, In) { c.inputs.back().font.italic = true; }},
    {"face", "N", "Of a collection file: the face, from 0 (0)",
     [](Command& c, In v) { c.inputs.back().font.face = v.integer(0, 0x7FFF'FFFF); }},
    {"fallback", "FILE|FAMILY", "For what the font lacks, or auto; may be repeated",
     [](Command& c, In v) { c.inputs.back().font.fallbacks.push_back(v.text()); }},
};

constexpr Flag task_flags[] = {
    {"list-glyphs", "", "Print each drawn glyph: id, byte offset, x, y",
     [](Command& c, In) { c.task = Task::list_glyphs; }, no_field, whole},
    {"list-families", "", "Print the installed families", [](Command& c, In) { c.task = Task::list_families; },
     no_field, whole},
    {"font-info", "", "Print the font's names, faces, axes and instances",
     [](Command& c, In) { c.task = Task::font_info; }, no_field, whole},
    {"version", "", "Print the version", [](Command& c, In) { c.task = Task::version; }, no_field, whole},
    {"help", "", "Also -h. Print this", [](Command& c, In) { c.task = Task::help; }, no_field, whole},
};

constexpr FlagGroup groups[] = {
    {"Files", output_flags},
    {"Font", font_flags},
    {"In place of a mesh", task_flags},
};

}  // namespace

std::span<const FlagGroup> flag_groups() { return groups; }

}  // namespace cli
