// The first stage: a run's characters become the glyphs that the character map gives.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../plain/characters.hpp"
#include "../unicode/mirroring.hpp"
#include "../unicode/properties.hpp"
#include "../unicode/vertical.hpp"
#include "normalizer.hpp"
#include "run.hpp"
#include "run_state.hpp"

namespace glyphmesh::detail::shaping {

// Whether the font's lack of the character leaves no hole in the text.
inline bool needs_no_glyph(char32_t character) {
    const unicode::Properties properties = unicode::properties_of(character);
    return properties.has(unicode::Flag::default_ignorable) || is_blank_space(character, properties);
}

class CharacterMapper {
public:
    CharacterMapper(RunState& state, const ShapingRun& run)
        : state_(state), run_(run), rejoins_letters_(has_syllables(state.plan.model) && has_marks(run)) {}

    bool has_fraction_slash = false;

    // Letters without marks, which are most, are copied from the plan's ready-made glyphs. The buffer must have room
    // for a glyph to each character.
    void map() {
        const Slice<Glyph> ready = state_.plan.characters;
        const char32_t* text = run_.text.data;
        const std::uint32_t end = run_.end;
        GlyphBuffer& glyphs = state_.glyphs;
        std::uint32_t rewritten_until = run_.begin;
        for (std::uint32_t at = run_.begin; at < end;) {
            const char32_t character = text[at];
            // ASCII has half of the slots to itself, since it is mixed into every script.
            Glyph& slot = ready[(character < 0x80 ? character : character | 0x80U) & (ready.size - 1)];
            const bool known = slot.character == character && slot.id != 0;
            if (known) state_.budget.spend(slot.cluster);
            if (known || prepare(character, slot)) {
                state_.present_steps |= slot.steps;
                glyphs.append(slot).cluster = at++;
                continue;
            }
            if (at > rewritten_until && append_lone_sign(at)) {
                rewritten_until = ++at;
                continue;
            }
            if (at > rewritten_until && leans_back(character, unicode::properties_of(character))) {
                glyphs.erase(glyphs.size() - 1);
                --at;
            }
            rewritten_until = at = rewrite(at);
            if (state_.failed() || !state_.make_room(end - at)) return;
        }
    }

private:
    static bool has_marks(const ShapingRun& run) {
        for (std::uint32_t at = run.begin + 1; at < run.end; ++at) {
            if (unicode::properties_of(run.text[at]).is_mark()) return true;
        }
        return false;
    }

    // What stands for the character in the run's direction, if the font has it: a mirror image, or a form for columns.
    [[nodiscard]] char32_t oriented(char32_t character) const {
        char32_t image = state_.plan.needs_vertical_forms ? unicode::vertical_form_of(character) : 0;
        if (run_.right_to_left && unicode::properties_of(character).has(unicode::Flag::has_mirror)) {
            image = unicode::mirror_of(character);
        }
        return image != 0 && glyph_of(state_.face, image) != 0 ? image : character;
    }

    // False for a character that needs more than the character map. As in a Memo, a ready-made glyph is charged the
    // steps that it took each time it is used; its `cluster` holds them.
    bool prepare(char32_t character, Glyph& slot) {
        using enum unicode::GraphemeClass;
        constexpr std::uint64_t may_share_a_cluster =
            unicode::set_of(extend, l, regional_indicator, extended_pictographic);
        const unicode::Properties properties = unicode::properties_of(character);
        if (leans_back(character, properties) || properties.has(unicode::Flag::default_ignorable) ||
            unicode::is_in(properties.grapheme, may_share_a_cluster) || character == fraction_slash) {
            return false;
        }
        if (has_syllables(state_.plan.model) && may_split(character, properties)) return false;
        const char32_t shown = oriented(character);
        const auto id = static_cast<std::uint16_t>(glyph_of(state_.face, shown));
        if (id == 0) return false;
        const Budget before = state_.budget;
        Glyph glyph = make_glyph({shown, id, 0, false}, shown != character);
        if (state_.failed()) return false;
        glyph.character = character;
        glyph.cluster = state_.budget.spent_since(before);
        slot = glyph;
        return true;
    }

    GLYPHMESH_BEGIN_COLD

    // Most syllables are a ready-made letter and one sign, which the normalizer would leave as they are. False, with
    // nothing done, if the character is not such a sign.
    bool append_lone_sign(std::uint32_t at) {
        if (!has_syllables(state_.plan.model)) return false;
        const char32_t sign = run_.text[at];
        const unicode::Properties properties = unicode::properties_of(sign);
        if (!properties.is_mark() || properties.has(unicode::Flag::default_ignorable) || may_split(sign, properties) ||
            (at + 1 < run_.end && unicode::properties_of(run_.text[at + 1]).is_mark()) ||
            syllabic_composite(run_.text[at - 1], sign) != 0) {
            return false;
        }
        Glyph& glyph = state_.glyphs.append(make_glyph(describe(sign, glyph_of(state_.face, sign)), false));
        glyph.cluster = at - 1;
        glyph.add(trait::continues_cluster);
        return true;
    }

    // Returns the place after the characters that it took.
    std::uint32_t rewrite(std::uint32_t at) {
        const Plan& plan = state_.plan;
        Normalizer normalizer(state_.face, plan.model);
        normalizer.hebrew_forms = plan.model == ScriptModel::hebrew && !plan.has_mark_feature;
        normalizer.rejoins_letters = rejoins_letters_;
        const char32_t character = run_.text[at];
        const char32_t shown = oriented(character);
        const std::uint32_t taken = normalizer.take({run_.text.data + at, run_.end - at}, shown);
        const Slice<const Mapped> result = normalizer.result();
        if (!state_.make_room(result.size)) return run_.end;
        const bool extends = at > run_.begin && extends_cluster(character);
        for (std::uint32_t index = 0; index < result.size; ++index) {
            Glyph& glyph = state_.glyphs.append(make_glyph(result[index], index == 0 && shown != character));
            glyph.cluster = extends ? state_.glyphs[state_.glyphs.size() - 2].cluster : at;
            if (index > 0 || extends) glyph.add(trait::continues_cluster);
            if (normalizer.is_split_syllable()) glyph.features |= jamo_feature(glyph.character);
            if (glyph.character == grapheme_joiner && index > 0 && !keeps_marks_apart(result, index) &&
                (index + 1 < result.size || at + taken < run_.end)) {
                glyph.add(trait::skippable);
            }
        }
        return at + taken;
    }

    GLYPHMESH_END_COLD

    // There must be a glyph before it.
    [[nodiscard]] bool extends_cluster(char32_t character) const {
        using enum unicode::GraphemeClass;
        const unicode::Properties properties = unicode::properties_of(character);
        const Glyph& last = state_.glyphs[state_.glyphs.size() - 1];
        if (properties.grapheme == extended_pictographic) return last.character == zero_width_joiner;
        if (properties.grapheme == regional_indicator) {  // two make a flag
            return !last.has(trait::continues_cluster) &&
                   unicode::properties_of(last.character).grapheme == regional_indicator;
        }
        return properties.is_mark() || character == zero_width_joiner ||
               (properties.grapheme == extend && character != zero_width_non_joiner);
    }

    // A grapheme joiner that has stopped two marks from changing places must also stop rules from joining them.
    static bool keeps_marks_apart(Slice<const Mapped> items, std::uint32_t joiner) {
        const std::uint32_t next = joiner + 1 < items.size ? items[joiner + 1].combining_class : 0;
        return next != 0 && items[joiner - 1].combining_class > next;
    }

    static FeatureMask jamo_feature(char32_t character) {
        if (is_leading_jamo(character)) return mask::leading_jamo;
        if (is_vowel_jamo(character)) return mask::vowel_jamo;
        return is_trailing_jamo(character) ? mask::trailing_jamo : FeatureMask{0};
    }

    Glyph make_glyph(const Mapped& mapped, bool is_mirrored) {
        const char32_t character = mapped.character;
        const unicode::Properties properties = unicode::properties_of(character);
        Glyph glyph{};
        glyph.character = character;
        glyph.features = is_mirrored ? mask::global : mask::global | mask::unmirrored;
        glyph.combining_class = mapped.combining_class;
        glyph.joining = properties.joining;
        if (has_syllables(state_.plan.model)) glyph.part = part_of(state_.plan.model, character);
        if (mapped.is_mark) glyph.add(trait::combining);
        std::uint32_t id = mapped.id;
        if (properties.has(unicode::Flag::default_ignorable)) {
            glyph.add(ignorable_traits(character, id != 0));
        } else if (id == 0 && is_blank_space(character, properties)) {
            id = glyph_of(state_.face, ' ');
            glyph.add(trait::borrowed_space);
        } else if (id == 0) {
            glyph.add(trait::missing);
        }
        state_.present_traits |= glyph.traits;
        if (character == fraction_slash) has_fraction_slash = true;
        const bool is_mark = properties.category == unicode::Category::nonspacing_mark && !glyph.has(trait::ignorable);
        state_.identify(glyph, id, is_mark ? GlyphKind::mark : GlyphKind::base);
        return glyph;
    }

    static std::uint32_t ignorable_traits(char32_t c, bool has_glyph) {
        // Fonts give Hangul fillers and shorthand controls a width on purpose.
        if (is_filler(c) && has_glyph) return 0;
        const bool mongolian_selector = (c >= 0x180B && c <= 0x180D) || c == 0x180F;
        const bool seen_by_rules = mongolian_selector || c == grapheme_joiner || (c >= 0xE0020 && c <= 0xE007F);
        return seen_by_rules ? trait::ignorable : trait::ignorable | trait::skippable;
    }

    static constexpr char32_t grapheme_joiner = 0x034F;

    RunState& state_;
    const ShapingRun& run_;
    bool rejoins_letters_;  // as in HarfBuzz, which composes nothing in a run that has no marks
};

// Digits on both sides of a fraction slash become a numerator and a denominator.
GLYPHMESH_COLD inline void mark_fractions(RunState& state) {
    constexpr FeatureMask both = mask::numerator | mask::denominator;
    if ((state.plan.substituted & mask::fraction) == 0 && (state.plan.substituted & both) != both) return;
    const Slice<Glyph> glyphs = state.glyphs.close_gap();
    const auto is_digit = [&](std::uint32_t at) {
        return at < glyphs.size &&
               unicode::properties_of(glyphs[at].character).category == unicode::Category::decimal_number;
    };
    const FeatureMask earlier = state.right_to_left ? mask::denominator : mask::numerator;
    for (std::uint32_t slash = 0; slash < glyphs.size; ++slash) {
        if (glyphs[slash].character != fraction_slash || !is_digit(slash - 1) || !is_digit(slash + 1)) continue;
        std::uint32_t begin = slash;
        std::uint32_t end = slash + 1;
        while (is_digit(begin - 1)) glyphs[--begin].features |= earlier;
        while (is_digit(end)) glyphs[end++].features |= both ^ earlier;
        for (std::uint32_t at = begin; at < end; ++at) glyphs[at].features |= mask::fraction;
        state.glyphs.mark_boundaries(begin, end, trait::tied);
    }
}

}  // namespace glyphmesh::detail::shaping
