// Which features a run asks of a font, and in which stages.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "../../font/bytes.hpp"
#include "glyph_buffer.hpp"
#include "model.hpp"
#include "run.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

// Which joiners a feature's rules must name, rather than pass over.
enum class Joiners : std::uint8_t { skipped, joiner_counts, both_count };

// All of a stage's substitutions run before the next stage's. Positioning has no stages.
struct WantedFeature {
    Tag name;
    std::uint8_t stage;
    FeatureMask glyphs = mask::global;
    Joiners joiners = Joiners::skipped;
    std::uint16_t value = 1;
    bool within_syllable = false;  // its rules see one syllable at a time
};

inline constexpr std::uint8_t first_script_stage = 2;
inline constexpr std::uint8_t last_stage = 14;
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

constexpr WantedFeature in_syllable(Tag name, std::uint8_t stage, Joiners joiners, FeatureMask glyphs = mask::global) {
    return {name, stage, glyphs, joiners, 1, true};
}

// The stages that reordering asks about, or comes between.
namespace indic_stage {
enum : std::uint8_t { nukt = first_script_stage + 1, akhn, rphf, rkrf, pref, blwf, abvf, half, pstf, vatu, cjct };
}
namespace universal_stage {
enum : std::uint8_t { rphf = first_script_stage + 1, pref, conjuncts, joining };
}

inline constexpr WantedFeature indic_features[] = {
    in_syllable(tag("locl"), first_script_stage, Joiners::skipped),
    in_syllable(tag("ccmp"), first_script_stage, Joiners::skipped),
    in_syllable(tag("nukt"), indic_stage::nukt, Joiners::both_count),
    in_syllable(tag("akhn"), indic_stage::akhn, Joiners::both_count),
    in_syllable(tag("rphf"), indic_stage::rphf, Joiners::both_count, mask::reph),
    in_syllable(tag("rkrf"), indic_stage::rkrf, Joiners::both_count),
    in_syllable(tag("pref"), indic_stage::pref, Joiners::both_count, mask::before_base),
    in_syllable(tag("blwf"), indic_stage::blwf, Joiners::both_count, mask::below_base),
    in_syllable(tag("abvf"), indic_stage::abvf, Joiners::both_count, mask::after_base),
    in_syllable(tag("half"), indic_stage::half, Joiners::both_count, mask::half),
    in_syllable(tag("pstf"), indic_stage::pstf, Joiners::both_count, mask::after_base),
    in_syllable(tag("vatu"), indic_stage::vatu, Joiners::both_count),
    in_syllable(tag("cjct"), indic_stage::cjct, Joiners::both_count),
    in_syllable(tag("init"), last_stage, Joiners::both_count, mask::initial),
    in_syllable(tag("pres"), last_stage, Joiners::both_count),
    in_syllable(tag("abvs"), last_stage, Joiners::both_count),
    in_syllable(tag("blws"), last_stage, Joiners::both_count),
    in_syllable(tag("psts"), last_stage, Joiners::both_count),
    in_syllable(tag("haln"), last_stage, Joiners::both_count),
};
inline constexpr WantedFeature khmer_features[] = {
    in_syllable(tag("locl"), first_script_stage, Joiners::skipped),
    in_syllable(tag("ccmp"), first_script_stage, Joiners::skipped),
    in_syllable(tag("pref"), first_script_stage, Joiners::both_count, mask::before_base),
    in_syllable(tag("blwf"), first_script_stage, Joiners::both_count, mask::below_base),
    in_syllable(tag("abvf"), first_script_stage, Joiners::both_count, mask::after_base),
    in_syllable(tag("pstf"), first_script_stage, Joiners::both_count, mask::after_base),
    in_syllable(tag("cfar"), first_script_stage, Joiners::both_count, mask::after_ro),
    {tag("pres"), last_stage, mask::global, Joiners::both_count},
    {tag("abvs"), last_stage, mask::global, Joiners::both_count},
    {tag("blws"), last_stage, mask::global, Joiners::both_count},
    {tag("psts"), last_stage, mask::global, Joiners::both_count},
};
inline constexpr WantedFeature myanmar_features[] = {
    in_syllable(tag("locl"), first_script_stage, Joiners::skipped),
    in_syllable(tag("ccmp"), first_script_stage, Joiners::skipped),
    in_syllable(tag("rphf"), 3, Joiners::joiner_counts),
    in_syllable(tag("pref"), 4, Joiners::joiner_counts),
    in_syllable(tag("blwf"), 5, Joiners::joiner_counts),
    in_syllable(tag("pstf"), 6, Joiners::joiner_counts),
    {tag("pres"), last_stage, mask::global, Joiners::joiner_counts},
    {tag("abvs"), last_stage, mask::global, Joiners::joiner_counts},
    {tag("blws"), last_stage, mask::global, Joiners::joiner_counts},
    {tag("psts"), last_stage, mask::global, Joiners::joiner_counts},
};
inline constexpr WantedFeature universal_features[] = {
    in_syllable(tag("locl"), first_script_stage, Joiners::skipped),
    in_syllable(tag("ccmp"), first_script_stage, Joiners::skipped),
    in_syllable(tag("nukt"), first_script_stage, Joiners::skipped),
    in_syllable(tag("akhn"), first_script_stage, Joiners::joiner_counts),
    in_syllable(tag("rphf"), universal_stage::rphf, Joiners::joiner_counts, mask::reph),
    in_syllable(tag("pref"), universal_stage::pref, Joiners::joiner_counts),
    in_syllable(tag("rkrf"), universal_stage::conjuncts, Joiners::joiner_counts),
    in_syllable(tag("abvf"), universal_stage::conjuncts, Joiners::joiner_counts),
    in_syllable(tag("blwf"), universal_stage::conjuncts, Joiners::joiner_counts),
    in_syllable(tag("half"), universal_stage::conjuncts, Joiners::joiner_counts),
    in_syllable(tag("pstf"), universal_stage::conjuncts, Joiners::joiner_counts),
    in_syllable(tag("vatu"), universal_stage::conjuncts, Joiners::joiner_counts),
    in_syllable(tag("cjct"), universal_stage::conjuncts, Joiners::joiner_counts),
    {tag("isol"), universal_stage::joining, mask::isolated},
    {tag("init"), universal_stage::joining, mask::initial},
    {tag("medi"), universal_stage::joining, mask::medial},
    {tag("fina"), universal_stage::joining, mask::final},
    {tag("abvs"), last_stage, mask::global, Joiners::joiner_counts},
    {tag("blws"), last_stage, mask::global, Joiners::joiner_counts},
    {tag("haln"), last_stage, mask::global, Joiners::joiner_counts},
    {tag("pres"), last_stage, mask::global, Joiners::joiner_counts},
    {tag("psts"), last_stage, mask::global, Joiners::joiner_counts},
};

// These join the model's last stage, unless it has placed them earlier.
inline constexpr Tag usual_features[] = {tag("abvm"), tag("blwm"), tag("ccmp"), tag("locl"),
                                         tag("mark"), tag("mkmk"), tag("rlig")};
inline constexpr Tag line_features[] = {tag("calt"), tag("clig"), tag("curs"), tag("dist"),
                                        tag("kern"), tag("liga"), tag("rclt")};

// The features that a run asks of the font. Each tag is listed once.
class FeatureList {
public:
    explicit FeatureList(Arena& arena) : features_(arena) {}

    // False when memory runs out.
    [[nodiscard]] bool collect(ScriptModel model, const ShapingRun& run, const ShapingSettings& settings) {
        constexpr std::uint32_t most_defaults = 48;
        if (!features_.reserve(std::size_t{most_defaults} + settings.features.size)) return false;
        for (const WantedFeature& feature : first_features) features_.push_reserved(feature);
        for (const WantedFeature& feature : run.right_to_left ? right_to_left_features : left_to_right_features) {
            if (!run.top_to_bottom) features_.push_reserved(feature);
        }
        for (const WantedFeature& feature : features_of(model)) features_.push_reserved(feature);
        stage_ = features_.back().stage;
        for (const Tag name : usual_features) {
            WantedFeature& feature = set(name, 1);
            if (name == tag("mark") || name == tag("mkmk")) feature.joiners = Joiners::both_count;
        }
        if (run.top_to_bottom) {
            set(tag("vert"), 1);
        } else {
            for (const Tag name : line_features) set(name, 1);
        }
        // Some Korean fonts repeat their jamo lookups in `calt`, where they would apply to every jamo.
        if (model == ScriptModel::hangul) set(tag("calt"), 0);
        if (!settings.kerning) set(tag("kern"), 0);
        // The Indic and Khmer models have no `liga`, and Khmer cannot be spelt without `clig`.
        if (!settings.optional_ligatures || model == ScriptModel::indic || model == ScriptModel::khmer)
            set(tag("liga"), 0);
        if (!settings.optional_ligatures) set(tag("clig"), 0);
        if (model == ScriptModel::khmer) set(tag("clig"), 1);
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

    [[nodiscard]] bool is_on(Tag name) const { return find(name) != nullptr && find(name)->value != 0; }

    static Tag tag_of(const Feature& feature) {
        Tag name = 0;
        for (std::size_t i = 0; i < 4; ++i) {
            name = name << 8U | static_cast<unsigned char>(i < feature.tag.size() ? feature.tag[i] : ' ');
        }
        return name;
    }

private:
    static Slice<const WantedFeature> features_of(ScriptModel model) {
        constexpr std::uint32_t each = sizeof(WantedFeature);
        if (model == ScriptModel::arabic) return {arabic_features, sizeof arabic_features / each};
        if (model == ScriptModel::hangul) return {hangul_features, sizeof hangul_features / each};
        if (model == ScriptModel::indic) return {indic_features, sizeof indic_features / each};
        if (model == ScriptModel::khmer) return {khmer_features, sizeof khmer_features / each};
        if (model == ScriptModel::myanmar) return {myanmar_features, sizeof myanmar_features / each};
        if (model == ScriptModel::universal) return {universal_features, sizeof universal_features / each};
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
GLYPHMESH_END_COLD
