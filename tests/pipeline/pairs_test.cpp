// Every two options together, on joined letters in two styles, on a colour glyph and on a model. None is refused, and
// each solid is closed, manifold and nowhere crosses itself.
#include <boost/test/unit_test.hpp>
#include <glyphmesh/glyphmesh.hpp>
#include <span>

#include "scenes/helpers.hpp"
#include "support/colour_font_builder.hpp"
#include "support/crossings.hpp"

namespace pairs {
namespace {

namespace gm = glyphmesh;

struct Change {
    const char* name;
    void (*apply)(gm::Options&);
};

gm::Plate& plate_of(gm::Options& options) { return options.plate ? *options.plate : options.plate.emplace(); }

void engrave(gm::Options& options, bool is_inlaid) {
    gm::Plate& plate = plate_of(options);
    plate.engraved = true;
    plate.separate = is_inlaid;
    plate.stencil = false;
}

void cut_through(gm::Options& options) {
    gm::Plate& plate = plate_of(options);
    plate.stencil = true;
    plate.engraved = false;
}

constexpr gm::PathStep swerve[] = {gm::open_move_to({}), gm::quadratic_to({1, 1}, {2, -1})};

constexpr Change changes[] = {
    {"bevel", [](gm::Options& o) { o.bevel.size = 0.02F; }},
    {"chisel", [](gm::Options& o) { o.bevel = {.size = 0.1F, .thickness = 0.1F, .segments = 1}; }},
    {"outward", [](gm::Options& o) { o.bevel = {.size = 0.02F, .segments = 1, .outward = true}; }},
    {"draft", [](gm::Options& o) { o.draft = 15; }},
    {"grow", [](gm::Options& o) { o.grow = 0.03F; }},
    {"stroke", [](gm::Options& o) { o.stroke = 0.03F; }},
    {"mirror", [](gm::Options& o) { o.mirror = true; }},
    {"mask",
     [](gm::Options& o) {
         o.mask = gm::Rect{{-0.7F, 0.1F}, {0.7F, 0.5F}};
     }},
    {"relief", [](gm::Options& o) { o.relief = 0.1F; }},
    {"unite colours", [](gm::Options& o) { o.unite_colours = true; }},
    {"least width", [](gm::Options& o) { o.min_width = 0.12F; }},
    {"join", [](gm::Options& o) { o.join = 0.05F; }},
    {"path", [](gm::Options& o) { o.bend.path = swerve; }},
    {"turned", [](gm::Options& o) { o.bend = {.arc = 3, .arc_letters = gm::ArcLetters::turned}; }},
    {"cylinder", [](gm::Options& o) { o.bend.cylinder = 2; }},
    {"plate size", [](gm::Options& o) { plate_of(o).width = 4; }},
    {"separate plate", [](gm::Options& o) { plate_of(o).separate = true; }},
    {"engraving", [](gm::Options& o) { engrave(o, false); }},
    {"inlay", [](gm::Options& o) { engrave(o, true); }},
    {"stencil", cut_through},
    {"contour", [](gm::Options& o) { plate_of(o).shape = gm::PlateShape::contour; }},
    {"plate bevel", [](gm::Options& o) { plate_of(o).bevel = {.size = 0.05F, .segments = 1}; }},
};

void check_pairs(const gm::Source& source, const gm::Options& usual) {
    gm::Mesher mesher;
    for (const Change& first : changes) {
        for (const Change& second : std::span(&first + 1, std::end(changes))) {
            BOOST_TEST_CONTEXT(first.name << " and " << second.name) {
                gm::Options options = usual;
                first.apply(options);
                second.apply(options);
                scenes::Recorder heard;
                scenes::require(mesher.extrude(source, options, heard));
                BOOST_CHECK(!heard.solids.empty());
                for (const scenes::Recorder::Solid& solid : heard.solids) {
                    BOOST_CHECK_EQUAL(support::solid_fault(solid.mesh), "");
                    BOOST_CHECK_EQUAL(support::crossing_fault(solid.mesh), "");
                }
            }
        }
    }
}

}  // namespace

BOOST_AUTO_TEST_CASE(options_combine_on_joined_letters_of_two_colours_and_depths) {
    const gm::Font font = support::font("lobster.otf");
    const gm::StyledRange styles[] = {{.begin = 1, .end = 2, .depth = 0.3F, .id = 1}};
    check_pairs({font, "lt"}, {.curve_quality = 4, .layout = {.styles = styles}, .merge = true});
}

BOOST_AUTO_TEST_CASE(options_combine_on_a_colour_glyph) {
    const support::build::Data bytes = support::build::colour_font(support::build::three_layers()).file();
    const gm::Font font = *gm::Font::open(bytes);
    check_pairs({font, "A"}, {.curve_quality = 4, .merge = true});
}

BOOST_AUTO_TEST_CASE(options_combine_on_a_model) {
    const gm::Element model[] = {
        {.source = gm::Rectangle{1, 0.8F}},
        {.source = gm::Circle{0.6F}, .depth = 0.3F, .at = {0.5F, 0.3F}, .colour = gm::Colour{255, 0, 0}},
        {.source = gm::Rectangle{0.2F, 0.2F}, .at = {0, 0.25F}, .cut = true}};
    check_pairs(model, {.curve_quality = 4});
}

}  // namespace pairs
