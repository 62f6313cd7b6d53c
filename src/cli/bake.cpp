#include "bake.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "bake_characters.hpp"
#include "bake_kerning.hpp"
#include "bake_mesh.hpp"

namespace cli {

namespace {

// Kerning names a glyph in 16 bits.
constexpr std::size_t most_characters = UINT16_MAX;

// Adds glyphs to a font, and meshes each glyph of the job's fonts once.
class GlyphBaker {
public:
    GlyphBaker(gm::Mesher& mesher, const job::Job& job, BakedFont& baked) : mesher_(mesher), job_(job), baked_(baked) {}

    // `subject` is how a message names the character.
    void add(const LoneCharacter& lone, const std::string& subject) {
        const auto [entry, is_new] = meshes_.try_emplace({lone.glyph.font, lone.glyph.id}, baked_.meshes.size());
        if (is_new) add_mesh(lone.glyph, subject);
        baked_.glyphs.push_back({lone.character, to_16_bits(lone.advance, "the advance of " + subject), entry->second});
    }

    [[nodiscard]] bool has_drawn() const { return triangle_count_ > 0; }

private:
    void add_mesh(const gm::PlacedGlyph& glyph, const std::string& subject) {
        baked_.meshes.emplace_back();
        if (glyph.font == nullptr) return;
        const gm::Mesh mesh = mesh_of(glyph);
        triangle_count_ += mesh.indices.size() / 3;
        if (triangle_count_ > job::limits::triangles) require(job_.explain({gm::ErrorCode::sink_full, ""}));
        baked_.meshes.back() = round_mesh(mesh, baked_.em_size, subject);
        add_font_name(*glyph.font);
    }

    // Unlike Mesher::glyph, this reads colour layers.
    gm::Mesh mesh_of(const gm::PlacedGlyph& glyph) {
        gm::Options options = job_.element(0).options();
        options.merge = glyph.font->is_colour_glyph(glyph.id);
        options.anchor_box = gm::AnchorBox::line;
        const gm::PlacedText alone{.glyphs = {&glyph, 1},
                                   .em_size = baked_.em_size,
                                   .slant = options.layout.slant,
                                   .stretch = options.layout.stretch,
                                   .size = options.size};
        gm::Mesh mesh;
        const gm::Result<gm::Built> built = mesher_.text(alone, options, mesh);
        if (!built) require(job_.explain(built.error()));
        return mesh;
    }

    void add_font_name(const gm::Font& font) {
        const std::string name = std::string(font.family_name().view()) + ' ' + std::string(font.style_name().view());
        std::vector<std::string>& names = baked_.font_names;
        if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
    }

    gm::Mesher& mesher_;
    const job::Job& job_;
    BakedFont& baked_;
    std::map<std::pair<const gm::Font*, gm::GlyphId>, std::size_t> meshes_;
    std::size_t triangle_count_ = 0;
};

// With no glyphs yet.
BakedFont measures_of(const job::PreparedElement& element) {
    const gm::LayoutOptions& layout = element.options().layout;
    const float em_size = element.metrics().em_size;
    const auto in_steps = [em_size](float length) { return double{length} / em_size * steps_per_em; };

    const std::string depth = job::as_given(element.settings(), "depth");
    const std::int16_t front = to_16_bits(in_steps(element.depth() / 2), "half of " + depth);
    if (front == 0 && element.depth() > 0) {
        throw Failure(depth + " is too thin for the 16 bits of a .h file: the least is " +
                      job::rounded(em_size / steps_per_em, job::Rounding::up) + ", or 0 for flat glyphs");
    }
    const gm::FontMetrics font = element.content().fonts.front().metrics();
    const double line_in_em = double{font.ascent - font.descent + font.line_gap} * layout.line_spacing;
    return {.line_height = to_16_bits(line_in_em * steps_per_em, "the height of a line, with any --line-spacing,"),
            .letter_spacing =
                to_16_bits(in_steps(layout.letter_spacing), job::as_given(element.settings(), "letter-spacing")),
            .em_size = em_size};
}

}  // namespace

BakedFont bake(gm::Mesher& mesher, const job::Job& job) {
    const job::PreparedElement& element = job.element(0);
    const CharacterSet characters = characters_of(mesher, job);
    if (characters.placed.size() > most_characters) {
        throw Failure("the text has " + std::to_string(characters.placed.size()) +
                      " different characters, and a .h file holds at most 65,535");
    }
    BakedFont baked = measures_of(element);
    std::vector<std::vector<BakedKerning>> kerning = kerning_between(mesher, job, characters.placed);

    GlyphBaker baker(mesher, job, baked);
    for (const LoneCharacter& lone : characters.placed) {
        baker.add(lone, job::describe_character(element.content().text, lone.glyph.text_begin));
    }
    if (!baker.has_drawn()) require(element.explain_emptiness());
    baker.add(characters.stand_in, element.options().layout.stand_in != 0 ? "the stand-in" : "the missing-glyph box");
    for (std::size_t index = 0; index < kerning.size(); ++index)
        baked.glyphs[index].kerning = std::move(kerning[index]);
    return baked;
}

}  // namespace cli
