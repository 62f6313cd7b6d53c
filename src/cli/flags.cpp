// The flags that only the tool has, because they name files or print. All others are in ../job/settings.cpp.
#include "flags.hpp"

namespace cli {

namespace {

using In = const job::Value&;

void set_view(Settings& s, In v) {
    const std::vector<job::Value> angles = v.parts(',', 2);
    s.view.yaw = angles[0].number();
    s.view.pitch = angles[1].number();
}

constexpr Flag output_flags[] = {
    {"output", "FILE", "Also -o. .glb .obj .stl .3mf, flat .svg .dxf, .png",
     [](Settings& s, In v) { s.outputs.push_back(v.text()); }},
    {"svg", "FILE", "Mesh a drawing's filled shapes, not a text", [](Settings& s, In v) { s.svg = v.text(); }},
    {"image-width", "PIXELS", "PNG: the width (1200)",
     [](Settings& s, In v) { s.view.width = v.integer(least_picture_side, most_picture_side); }},
    {"image-height", "PIXELS", "PNG: the height (to suit the text)",
     [](Settings& s, In v) { s.view.height = v.integer(least_picture_side, most_picture_side); }},
    {"view", "YAW,PITCH", "PNG: the eye's degrees right and up (-20,14)", set_view},
};

constexpr Flag font_flags[] = {
    {"font", "FILE|FAMILY", "A font file or an installed family (Open Sans)",
     [](Settings& s, In v) { s.font.name = v.text(); }},
    {"weight", "N", "Of a family or variable font: 700 is bold (400)",
     [](Settings& s, In v) { s.font.weight = v.integer(1, 1000); }},
    {"italic", "", "Of a family: the italic or oblique style", [](Settings& s, In) { s.font.italic = true; }},
    {"face", "N", "Of a collection file: the face, from 0 (0)",
     [](Settings& s, In v) { s.font.face = v.integer(0, 0x7FFF'FFFF); }},
    {"fallback", "FILE|FAMILY", "For what the font lacks, or auto; may be repeated",
     [](Settings& s, In v) { s.fallbacks.push_back(v.text()); }},
};

constexpr Flag task_flags[] = {
    {"list-glyphs", "", "Print each drawn glyph: id, byte offset, x, y",
     [](Settings& s, In) { s.task = Task::list_glyphs; }},
    {"list-families", "", "Print the installed families", [](Settings& s, In) { s.task = Task::list_families; }},
    {"font-info", "", "Print the font's names, faces, axes and instances",
     [](Settings& s, In) { s.task = Task::font_info; }},
    {"version", "", "Print the version", [](Settings& s, In) { s.task = Task::version; }},
    {"help", "", "Also -h. Print this", [](Settings& s, In) { s.task = Task::help; }},
};

constexpr FlagGroup groups[] = {
    {"Files", output_flags},
    {"Font", font_flags},
    {"In place of a mesh", task_flags},
};

}  // namespace

std::span<const FlagGroup> flag_groups() { return groups; }

}  // namespace cli
