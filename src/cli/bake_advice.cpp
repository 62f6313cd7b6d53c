#include "bake_advice.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "../job/lost_ink.hpp"
#include "../job/text_warnings.hpp"
#include "bake_characters.hpp"

namespace cli {

namespace {

// A setting that is in none of these three lists is refused, so that a new one is never ignored. The job itself warns
// of some in these groups, such as colours.
constexpr std::string_view baked_groups[] = {
    "Files", "Font", "Bevel", "Colours (for GLB, 3MF and PNG)", "Colour emoji", "Mesh",
};
constexpr std::string_view baked_settings[] = {
    "size",         "size-basis",     "depth",        "grow",  "stroke",  "corners",    "min-width",
    "longest-edge", "letter-spacing", "line-spacing", "slant", "stretch", "no-kerning",
};
constexpr std::string_view idle_settings[] = {
    "merge", "no-merge", "cap-uvs", "align", "anchor", "anchor-box", "tab-width",
};

bool is_among(std::string_view name, std::span<const std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

job::Problem refuse_to_bake(std::string_view name) {
    return job::misuse(name, job::as_flag(name) +
                                 " cannot go into a .h file, which holds single characters for a pen to set in lines");
}

// Lays the character out twice after a letter, with optional substitutions off. A mark joins that letter's cluster, and
// a letter that joins takes another glyph than its own.
bool needs_shaping(gm::Mesher& mesher, const LoneCharacter& lone) {
    if (lone.glyph.font == nullptr || lone.glyph.missing) return false;
    const char32_t probe[] = {U'x', lone.character, lone.character};
    const gm::Options options{.layout = {.features = "-liga,-clig,-calt,-locl"}};
    std::size_t plain_glyphs = 0;
    const gm::Result<gm::TextMetrics> walked =
        mesher.walk(*lone.glyph.font, {probe, std::size(probe)}, options, [&](const gm::PlacedGlyph& glyph) {
            const bool stands_alone = glyph.text_begin > 0 && glyph.text_end == glyph.text_begin + 1;
            if (stands_alone && !glyph.right_to_left && glyph.id == lone.glyph.id) ++plain_glyphs;
        });
    return walked && plain_glyphs < 2;
}

void warn_of_characters(gm::Mesher& mesher, const job::PreparedElement& element, const CharacterSet& characters,
                        std::vector<job::Warning>& warnings) {
    const std::string& text = element.content().text;
    job::NameList shaped;
    for (const LoneCharacter& lone : characters.placed) {
        if (needs_shaping(mesher, lone)) shaped.add(job::describe_character(text, lone.glyph.text_begin));
    }
    if (!shaped.empty()) {
        warnings.push_back({"",
                            "the pen of a .h file places no marks, joins no letters and runs left to right, so it "
                            "cannot set text with " +
                                shaped.joined() + ", which needs shaping"});
    }
    job::NameList unplaced;
    for (const std::size_t offset : characters.unplaced) unplaced.add(job::describe_character(text, offset));
    if (!unplaced.empty()) {
        warnings.push_back(
            {"", "a .h file holds no tabs or invisible characters, and leaves out " + unplaced.joined()});
    }
}

// Missing characters, and those that --grow thins to nothing.
void warn_of_glyphs(gm::Mesher& mesher, const job::PreparedElement& element, const CharacterSet& characters,
                    std::vector<job::Warning>& warnings) {
    const std::vector<gm::PlacedGlyph> glyphs = characters.glyphs();
    if (element.options().layout.stand_in != 0 && characters.stand_in.glyph.id == gm::GlyphId{}) {
        warnings.push_back({"stand-in", job::as_given(element.settings(), "stand-in") +
                                            " is in none of the fonts, so the missing-glyph box stands in"});
    }
    const job::LaidOut text{element.content(), element.options(), glyphs, element.metrics()};
    for (const auto& more : {job::warn_of_text(mesher, text), job::warn_of_lost_letters(mesher, text, {})}) {
        warnings.insert(warnings.end(), more.begin(), more.end());
    }
}

}  // namespace

std::optional<job::Problem> find_unbakeable(const job::Request& request) {
    const auto& given = request.whole().given;
    if (request.has_several()) return refuse_to_bake("and");
    // The tool's own flag, and the one colour that makes a plate.
    for (const std::string_view name : {"svg", "plate-colour"}) {
        if (given.contains(name)) return refuse_to_bake(name);
    }
    for (const job::Group<job::Settings>& group : job::setting_groups()) {
        if (is_among(group.heading, baked_groups)) continue;
        for (const job::Setting<job::Settings>& setting : group.settings) {
            if (is_among(setting.name, baked_settings) || is_among(setting.name, idle_settings)) continue;
            if (given.contains(setting.name)) return refuse_to_bake(setting.name);
        }
    }
    return {};
}

std::vector<job::Warning> warn_of_baking(gm::Mesher& mesher, const job::Job& job) {
    const job::PreparedElement& element = job.element(0);
    std::vector<job::Warning> warnings;
    for (const job::Warning& warning : job.warnings()) {
        // These are about the text as it is shaped, which is not what is baked.
        const bool is_of_text = warning.setting.empty() || warning.setting == "fallback";
        if (!is_of_text && !is_among(warning.setting, idle_settings)) warnings.push_back(warning);
    }
    for (const std::string_view name : idle_settings) {
        if (!element.settings().given.contains(name)) continue;
        warnings.push_back(
            {std::string(name), job::as_given(element.settings(), name) + " has no effect on a .h file", true});
    }
    const CharacterSet characters = characters_of(mesher, job);
    warn_of_glyphs(mesher, element, characters, warnings);
    warn_of_characters(mesher, element, characters, warnings);
    return warnings;
}

}  // namespace cli
