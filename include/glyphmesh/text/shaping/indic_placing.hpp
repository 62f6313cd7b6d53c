// The Indic model's second reordering. Once the basic features have shown which forms the font has, the vowel before
// the base, the reph and a ra drawn before the base go to their final places.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "indic_scripts.hpp"
#include "syllables.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

class IndicPlacer {
public:
    // `virama` is the script's glyph for it, or 0.
    IndicPlacer(const IndicScript& script, std::uint32_t virama, const Syllable& syllable)
        : script_(script), virama_(virama), syllable_(syllable) {}

    void place() {
        if (syllable_.size > 1) {
            recover_viramas();
            find_base();
            place_vowels();
            place_reph();
            place_prefixed_form();
        }
        if (syllable_[0].slot == Slot::vowel_before) offer_initial_form();
        syllable_.mend_clusters();
    }

private:
    static constexpr std::uint64_t vowels_and_virama = indic_vowel_signs | set_of(Part::virama);

    [[nodiscard]] bool is_virama(std::uint32_t at) const { return syllable_.is(at, Part::virama); }
    [[nodiscard]] bool is_one_ligature(std::uint32_t at) const {
        return syllable_[at].has(trait::ligated) && !syllable_[at].has(trait::multiplied);
    }
    // The first glyph after the base that was offered a form before it, or the size.
    [[nodiscard]] std::uint32_t find_prefixed() const {
        std::uint32_t at = lesser(base_ + 1, syllable_.size);
        while (at < syllable_.size && (syllable_[at].features & mask::before_base) == 0) ++at;
        return at;
    }

    // Some fonts join a virama to its consonant only to split it off again.
    void recover_viramas() const {
        for (Glyph& glyph : syllable_) {
            if (glyph.id != virama_ || !glyph.has(trait::ligated) || !glyph.has(trait::multiplied)) continue;
            glyph.part = Part::virama;
            glyph.remove(trait::ligated | trait::multiplied);
        }
    }

    // The base may have merged with what stood before it, and a later consonant may not have taken its form.
    void find_base() {
        const std::uint32_t size = syllable_.size;
        while (base_ < size && sorts_before(syllable_[base_].slot, Slot::base)) ++base_;
        if (const std::uint32_t prefixed = find_prefixed(); prefixed < size && !is_one_ligature(prefixed)) {
            for (base_ = prefixed; is_virama(base_);) ++base_;
            if (base_ < size) syllable_[base_].slot = Slot::base;
            prefix_failed_ = true;
        }
        if (base_ < size) {
            if (script_.script == unicode::Script::malayalam) pass_unformed_subjoins();
            if (base_ > 0 && sorts_before(Slot::base, syllable_[base_].slot)) --base_;
        } else if (syllable_.is(base_ - 1, Part::joiner)) {
            --base_;
        }
        while (base_ > 0 && syllable_.is(base_, set_of(Part::nukta, Part::virama))) --base_;
    }

    void pass_unformed_subjoins() {
        for (std::uint32_t at = syllable_.find_other(joiners, base_ + 1); is_virama(at);
             at = syllable_.find_other(joiners, at + 1)) {
            at = syllable_.find_other(joiners, at + 1);
            if (!syllable_.is(at, indic_consonants) || syllable_[at].slot != Slot::subjoined) continue;
            base_ = at;
            syllable_[at].slot = Slot::base;
        }
    }

    // A vowel stands before half forms, but after a consonant that has kept its virama. 0 if it is to stay.
    [[nodiscard]] std::uint32_t glyph_before_vowels() const {
        std::uint32_t at = base_ == syllable_.size ? base_ - 2 : base_ - 1;
        if (!script_.has_half_forms) return at;
        for (; at > 0; --at) {
            if (!syllable_.is(at, vowels_and_virama)) continue;
            if (!is_virama(at) || syllable_[at].slot == Slot::vowel_before) return 0;
            if (!syllable_.is(at + 1, Part::joiner)) break;
        }
        return at;
    }

    void place_vowels() const {
        std::uint32_t to = base_ > 0 ? glyph_before_vowels() : 0;
        if (syllable_[to].slot == Slot::vowel_before) return;
        for (std::uint32_t at = to; at-- > 0;) {
            if (syllable_[at].slot == Slot::vowel_before) syllable_.move(at, to--);
        }
    }

    [[nodiscard]] std::uint32_t glyph_before_reph() const {
        if (const std::uint32_t virama = syllable_.find(set_of(Part::virama), 1); virama < base_) {
            return virama + 1 < base_ && syllable_.is(virama + 1, joiners) ? virama + 1 : virama;
        }
        if (base_ < syllable_.size && (script_.reph == Slot::after_base || script_.reph == Slot::after_subjoined)) {
            std::uint32_t at = base_;
            while (at + 1 < syllable_.size && !sorts_before(script_.reph, syllable_[at + 1].slot)) ++at;
            return at;
        }
        std::uint32_t at = syllable_.size - 1;
        while (at > 0 && syllable_[at].slot == Slot::sign) --at;
        // It must be able to join a vowel, so it goes before a virama that follows one.
        return is_virama(at) && syllable_.find(indic_vowel_signs, base_ + 1) < at ? at - 1 : at;
    }

    // A ra and virama move only if they have become a reph. A repha character moves only if it has joined nothing.
    [[nodiscard]] bool starts_with_loose_reph() const {
        if (syllable_[0].slot != Slot::reph) return false;
        return syllable_[0].part == Part::repha ? !is_one_ligature(0) : is_one_ligature(0);
    }

    void place_reph() {
        if (!starts_with_loose_reph()) return;
        const std::uint32_t to = glyph_before_reph();
        syllable_.move(0, to);
        if (base_ > 0 && base_ <= to) --base_;
    }

    void place_prefixed_form() const {
        const std::uint32_t from = find_prefixed();
        if (prefix_failed_ || from == syllable_.size || !is_one_ligature(from)) return;
        std::uint32_t to = base_;
        while (script_.has_half_forms && to > 0 && !syllable_.is(to - 1, vowels_and_virama)) --to;
        if (is_virama(to - 1) && syllable_.is(to, joiners)) ++to;
        syllable_.move(from, to);
    }

    // Whether a word runs on after this character. One whose meaning is not known may be a letter.
    static bool continues_word(char32_t character) {
        using enum unicode::Category;
        const unicode::Properties properties = unicode::properties_of(character);
        const unicode::Category category = properties.category;
        const bool is_unknown = category == surrogate || category == private_use || category == unassigned;
        return properties.is_letter() || properties.is_mark() || category == format || is_unknown;
    }

    // Bengali has a form of these vowels for the start of a word.
    void offer_initial_form() const {
        if (syllable_.previous != nullptr && continues_word(syllable_.previous->character)) {
            syllable_[0].add(trait::tied);
        } else {
            syllable_[0].features |= mask::initial;
        }
    }

    const IndicScript& script_;
    std::uint32_t virama_;
    const Syllable& syllable_;
    std::uint32_t base_ = 0;  // the size if there is none
    bool prefix_failed_ = false;
};

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
