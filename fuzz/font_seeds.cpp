// The inputs from which font_fuzz.cpp starts.
#include "seeds.hpp"
#include "support/colour_font_builder.hpp"

namespace fuzz {

void font_seeds(Seeds& seeds) {
    seeds.add_subsets(".font");
    for (const auto& fonts : {fonts_with_each_character_map(), cff_fonts(), variable_fonts()})
        for (const Tables& font : fonts) seeds.add(font.file(), heavy);
    seeds.add(variable_fonts()[1].file(), {{Field::instance, 0}, {Field::bevel_size, 0x1000}, {Field::buffer, 0x8001}});
    Tables cubic = truetype_font({simple_glyph({{{0, 0}, {0, 90}, {90, 90}, {90, 0}}}), composite_glyph({{0}})});
    cubic["head"].set16(52, 1);
    cubic["glyf"].set16(15, 0x8080);  // the flags of the middle points
    seeds.add(cubic.file());
    const Tables two_maps =
        with(composite_font(), "cmap", cmap({{3, 0, code_range(0xF041, 1, 2)}, {3, 1, code_range('B', 1, 2)}}));
    seeds.add(with(with(two_maps, "fpgm", zeros(4)), "name", name_table({{1, u"DFKai"}})).file());
    seeds.add(collection({composite_font(), cff_fonts()[0]}), {{Field::font, 1}});
    std::vector<Data> lines(9, simple_glyph({{{0, 0}, {0, 700}}, {{400, 0}, {400, 700}}}));  // up to H
    lines[1] = simple_glyph({{{0, 0}, {200, 900, false}, {400, 0}, {100, 200}}});
    seeds.add(truetype_font(lines).file(), {{Field::bevel_size, 0x1000}});
    seeds.add(colour_font(every_paint()).file(), heavy);
    seeds.add(colour_font(every_paint()).file(), {{Field::call, 1}, {Field::relief, 0x4000}});
    seeds.add(colour_font(three_layers()).file(), {{Field::merge, 1}, {Field::variant, 1}, {Field::buffer, 0x8001}});
}

}  // namespace fuzz
