// Which features a run asks of a font, and in which stages.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "../../font/bytes.hpp"
#include "../unicode/scripts.hpp"
#include "glyph_buffer.hpp"
#include "run.hpp"

namespace glyphmesh::detail::shaping {

// The rules that a script is shaped by. `universal` is the Universal Shaping Engine's features, without its reordering.
enum class Model : std::uint8_t { simple, arabic, hebrew, thai, hangul, universal };

// `chosen` is the script tag under which the font's substitutions were found. A font that has none for the script
// itself was not made for the script's model.
inline Model model_of(unicode::Script script, Tag chosen) {
    using enum unicode::Script;
    const bool generic = chosen == tag("DFLT");
    switch (script) {
        case arabic: return Model::arabic;
        case syriac: return generic ? Model::simple : Model::arabic;
        case hebrew: return Model::hebrew;
        case thai:
        case lao: return Model::thai;
        case hangul: return Model::hangul;
        case buhid:
        case duployan:
        case egyptian_hieroglyphs:
        case hanunoo:
        case kayah_li:
        case mahajani:
        case miao:
        case pahawh_hmong:
        case rejang:
        case tagalog:
        case tagbanwa:
        case tai_le:
        case tibetan:
        case tifinagh:
        case wancho: break;
        default:
            if (!unicode::script_has(script, unicode::ScriptFlag::joins) &&
                !unicode::script_has(script, unicode::ScriptFlag::needs_reordering)) {
                return Model::simple;
            }
    }
    return generic || chosen == tag("latn") ? Model::simple : Model::universal;
}

// Which joiners a feature's rules must name, rather than pass over.
enum class Joiners : std::uint8_t { skipped, joiner_counts, both_count };

// All of a stage's substitutions run before the next stage's. Positioning has no stages.
struct WantedFeature {
    Tag name;
    std::uint8_t stage;
    FeatureMask glyphs = mask::global;
    Joiners joiners = Joiners::skipped;
    std::uint16_t value = 1;
};

inline constexpr std::uint8_t last_stage = 12;
inline constexpr std::uint16_t random_alternate = 0xFFFF;  // as a value of `rand`

inline constexpr WantedFeature first_features[] = {
    {tag("rvrn"), 0},
    {tag("frac"), 1, mask::fraction},
    {tag("numr"), 1, mask::numerator},
    {tag("dnom"), 1, mask::denominator},
    {tag("rand"), 1, mask::global, Joiners::skipped, random_alternate},
};
inline constexpr WantedFeature left_to_right_features[] = {{tag("ltra"), 1}, {tag("ltrm"), 1}};
inline constexpr WantedFeature right_to_left_features[] = {{tag("rtla"), 1}, {tag("rtlm"), 1, mask::unmirrored}};

inline constexpr WantedFeature arabic_features[] = {
    {tag("ccmp"), 2, mask::global, Joiners::joiner_counts},
    {tag("locl"), 2, mask::global, Joiners::joiner_counts},
    {tag("isol"), 3, mask::isolated},
    {tag("fina"), 4, mask::final},
    {tag("fin2"), 5, mask::final_2},
    {tag("fin3"), 6, mask::final_3},
    {tag("medi"), 7, mask::medial},
    {tag("med2"), 8, mask::medial_2},
    {tag("init"), 9, mask::initial},
    {tag("rlig"), 10, mask::global, Joiners::joiner_counts},
    {tag("calt"), 11, mask::global, Joiners::joiner_counts},
    {tag("rclt"), 11, mask::global, Joiners::joiner_counts},
    {tag("mset"), last_stage},
};
inline constexpr WantedFeature hangul_features[] = {
    {tag("ljmo"), 1, mask::leading_jamo},
    {tag("vjmo"), 1, mask::vowel_jamo},
    {tag("tjmo"), 1, mask::trailing_jamo},
};
inline constexpr WantedFeature universal_features[] = {
    {tag("locl"), 2},
    {tag("ccmp"), 2},
    {tag("nukt"), 2},
    {tag("akhn"), 2, mask::global, Joiners::joiner_counts},
    {tag("rkrf"), 3, mask::global, Joiners::joiner_counts},
    {tag("abvf"), 3, mask::global, Joiners::joiner_counts},
    {tag("blwf"), 3, mask::global, Joiners::joiner_counts},
    {tag("half"), 3, mask::global, Joiners::joiner_counts},
    {tag("pstf"), 3, mask::global, Joiners::joiner_counts},
    {tag("vatu"), 3, mask::global, Joiners::joiner_counts},
    {tag("cjct"), 3, mask::global, Joiners::joiner_counts},
    {tag("isol"), 4, mask::isolated},
    {tag("init"), 4, mask::initial},
    {tag("medi"), 4, mask::medial},
    {tag("fina"), 4, mask::final},
    {tag("abvs"), last_stage, mask::global, Joiners::joiner_counts},
    {tag("blws"), last_stage, mask::global, Joiners::joiner_counts},
    {tag("haln"), last_stage, mask::global, Joiners::joiner_counts},
    {tag("pres"), last_stage, mask::global, Joiners::joiner_counts},
    {tag("psts"), last_stage, mask::global, Joiners::joiner_counts},
};

// These join the model's last stage, unless it has placed them earlier.
inline constexpr Tag usual_features[] = {tag("abvm"), tag("blwm"), tag("ccmp"), tag("locl"), tag("mark"),
                                         tag("mkmk"), tag("rlig"), tag("calt"), tag("clig"), tag("curs"),
                                         tag("dist"), tag("kern"), tag("liga"), tag("rclt")};

// Has each tag once.
class FeatureList {
public:
    explicit FeatureList(Arena& arena) : features_(arena) {}

    // False when memory runs out.
    [[nodiscard]] bool collect(Model model, bool right_to_left, const ShapingSettings& settings) {
        constexpr std::uint32_t most_defaults = 48;
        if (!features_.reserve(std::size_t{most_defaults} + settings.features.size)) return false;
        for (const WantedFeature& feature : first_features) features_.push_reserved(feature);
        for (const WantedFeature& feature : right_to_left ? right_to_left_features : left_to_right_features) {
            features_.push_reserved(feature);
        }
        for (const WantedFeature& feature : features_of(model)) features_.push_reserved(feature);
        stage_ = features_.back().stage;
        for (const Tag name : usual_features) {
            WantedFeature& feature = set(name, 1);
            if (name == tag("mark") || name == tag("mkmk")) feature.joiners = Joiners::both_count;
        }
        // Some Korean fonts repeat their jamo lookups in `calt`, where they would apply to every jamo.
        if (model == Model::hangul) set(tag("calt"), 0);
        if (!settings.kerning) set(tag("kern"), 0);
        if (!settings.optional_ligatures) {
            set(tag("liga"), 0);
            set(tag("clig"), 0);
        }
        for (const Feature& feature : settings.features) set(tag_of(feature), feature.value);
        return true;
    }

    [[nodiscard]] Slice<const WantedFeature> all() const { return features_.slice(); }
    [[nodiscard]] WantedFeature* find(Tag name) const {
        for (WantedFeature& feature : features_) {
            if (feature.name == name) return &feature;
        }
        return nullptr;
    }

    static Tag tag_of(const Feature& feature) {
        Tag name = 0;
        for (std::size_t i = 0; i < 4; ++i) {
            name = name << 8U | static_cast<unsigned char>(i < feature.tag.size() ? feature.tag[i] : ' ');
        }
        return name;
    }

private:
    static Slice<const WantedFeature> features_of(Model model) {
        constexpr std::uint32_t each = sizeof(WantedFeature);
        if (model == Model::arabic) return {arabic_features, sizeof arabic_features / each};
        if (model == Model::hangul) return {hangul_features, sizeof hangul_features / each};
        if (model == Model::universal) return {universal_features, sizeof universal_features / each};
        return {};
    }

    WantedFeature& set(Tag name, std::uint16_t value) {
        if (find(name) == nullptr) features_.push_reserved({name, stage_});
        WantedFeature& feature = *find(name);
        feature.glyphs = mask::global;
        feature.value = value;
        return feature;
    }

    Array<WantedFeature> features_;
    std::uint8_t stage_ = 0;
};

}  // namespace glyphmesh::detail::shaping
