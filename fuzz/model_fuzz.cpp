// Models. The body is a list of elements, of eight bytes each; the settings are those of the first and of the whole.
#include "meshing.hpp"
#include "support/colour_font_builder.hpp"
#include "support/fonts.hpp"
#include "targets.hpp"

namespace fuzz {
namespace {

// Mostly on a lattice of eighths, where edges and heights coincide, and else just beside it.
float near_lattice(unsigned byte) {
    const float miss = byte < 192 ? 0 : std::ldexp(1.0F, static_cast<int>(byte / 16) - 31);
    return static_cast<float>(byte % 16) / 8 + miss;
}

gm::Source source_of(unsigned kind, unsigned detail) {
    static const gm::Font script = support::font("lobster.otf");
    static const support::build::Data colour_bytes = support::build::colour_font(support::build::every_paint()).file();
    static const gm::Font colour = *gm::Font::open(colour_bytes);
    static constexpr const char* words[] = {"lt", "o", "i", " "};
    const float width = near_lattice(detail % 16 + 1);
    if (kind % 8 == 0) return {script, words[detail % 4]};
    if (kind % 8 == 1) return {colour, detail % 4 == 0 ? "A" : "B"};
    if (kind % 8 == 2) return gm::Circle{width};
    return gm::Rectangle{width, near_lattice(detail / 16 + 1), kind % 8 == 3 ? 0.25F : 0};
}

gm::Options own_options(unsigned edges, unsigned outline) {
    static constexpr gm::Bevel bevels[] = {{},
                                           {.size = 0.03125F},
                                           {.size = 0.0625F, .segments = 1},
                                           {.size = 0.125F, .segments = 1, .sides = gm::BevelSides::front},
                                           {.size = 0.125F, .segments = 1, .sides = gm::BevelSides::back},
                                           {.size = 0.0625F, .segments = 2, .outward = true},
                                           {.size = 1, .thickness = 0.0625F, .corners = gm::Corners::round},
                                           {.size = 1e-5F}};
    static constexpr float drafts[] = {0, 0, 10, 45};
    const auto has_bit = [outline](unsigned place) { return (outline >> place & 1U) != 0; };
    return {.bevel = bevels[edges % 8],
            .grow = has_bit(0) ? 0.0625F : 0,
            .stroke = has_bit(1) ? 0.125F : 0,
            .bend = {.arc = has_bit(2) ? 3.0F : 0,
                     .arc_letters = has_bit(3) ? gm::ArcLetters::turned : gm::ArcLetters::curved},
            .draft = drafts[edges / 8 % 4],
            .relief = has_bit(4) ? 0.125F : 0,
            .min_width = has_bit(5) ? 0.125F : 0,
            .join = has_bit(6) ? 0.0625F : 0};
}

gm::Element element_of(Bytes bytes, bool is_first) {
    static constexpr std::optional<gm::Colour> colours[] = {{}, gm::Colour{255, 0, 0}, gm::Colour{0, 0, 255}, {}};
    static constexpr float turns[] = {0, 90, 30, 0.001F};
    const unsigned kind = bytes[0];
    gm::Element element{.source = source_of(kind, bytes[1]),
                        .turn = turns[kind / 8 % 4],
                        .at = {near_lattice(bytes[2]), near_lattice(bytes[3])},
                        .colour = colours[kind / 32 % 4],
                        .cut = kind >= 192};
    if (bytes[4] != 0) element.depth = 0.125F + near_lattice(bytes[4]) / 2;
    if (is_first) return element;
    if (element.depth || !element.cut) element.lift = near_lattice(bytes[5]) / 2 - 0.25F;
    element.options = own_options(bytes[6], bytes[7]);
    return element;
}

}  // namespace

void model_target(Bytes body, const Settings& settings) {
    constexpr std::size_t element_size = 8;
    std::vector<gm::Element> model;
    for (; body.size() >= element_size; body = body.subspan(element_size))
        model.push_back(element_of(body.first(element_size), model.empty()));
    gm::Options options = with_few_cuts(settings.options);
    options.merge = true;
    const Meshed meshed = mesh_in_any_memory(
        settings, [&](gm::Mesher& mesher, Recording& sink) { return mesher.extrude(model, options, sink); });
    if (!meshed.built) {
        const std::string_view message = meshed.built.error().message();
        return require(message.find("too often") == std::string_view::npos, "an overlay could not be mended");
    }
    if (meshed.recording.solids.empty() || options.depth == 0.0F) return;

    check_solids(meshed.recording, options, reach_of(meshed.built->bounds));
    check_layers(model, options);
    gm::Mesher mesher;
    const gm::Result<std::size_t> parts = mesher.loose_parts(model, options);
    require(!parts || *parts > 0, "a model that has solids has no parts");
    std::size_t idle = 0;
    const gm::Result<> surveyed = mesher.idle_elements(model, options, [&](std::size_t /*index*/) { ++idle; });
    require(!surveyed || options.plate || idle < model.size(), "a model that has solids has only idle elements");
}

}  // namespace fuzz
