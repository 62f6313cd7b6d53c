// The Indic model's first reordering: finds a syllable's base, sorts the rest around it as the font's basic features
// expect, and says which of those features each glyph may take.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "indic_scripts.hpp"
#include "probe.hpp"
#include "syllables.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

class IndicSorter {
public:
    // `virama` is the script's glyph for it, or 0.
    IndicSorter(RunState& state, const IndicScript& script, std::uint32_t virama)
        : script_(script),
          old_model_(state.plan.old_indic),
          virama_(virama),
          probe_(state, old_model_ || script.script == unicode::Script::malayalam) {}

    void sort(const Syllable& syllable) {
        for (Glyph& glyph : syllable) glyph.slot = own_slot(script_, glyph);
        if (syllable.size == 1 || syllable[0].has(trait::in_plain_syllable)) return;
        for (std::uint32_t at = 1; at < syllable.size; ++at) {  // the first glyph never follows the base
            if (syllable[at].slot == Slot::base) syllable[at].slot = slot_after_virama(syllable[at].id);
        }
        // Older Kannada texts put the joiner that prevents a reph after the virama.
        if (script_.script == unicode::Script::kannada && starts_with_ra(syllable) && syllable.is(2, Part::joiner)) {
            syllable.move(2, 1);
        }
        const std::uint32_t reph_size = size_of_reph(syllable);
        const std::uint32_t base = find_base(syllable, reph_size);
        for (std::uint32_t at = 0; at < base; ++at) syllable[at].slot = lesser(syllable[at].slot, Slot::before_base);
        if (base < syllable.size) syllable[base].slot = Slot::base;
        if (reph_size != 0 && (base != 0 || reph_size > 2)) syllable[0].slot = Slot::reph;
        if (old_model_) put_virama_last(syllable, base);
        attach_marks(syllable);
        attach_to_later_consonants(syllable, base);
        syllable.sort_by_slot();
        offer_features(syllable);
    }

private:
    static bool starts_with_ra(const Syllable& syllable) {
        return syllable.is(0, Part::ra) && syllable.is(1, Part::virama);
    }

    // Fonts of either model are found with their pairs in either order.
    bool has_form(std::uint32_t stage, std::uint32_t consonant) {
        return probe_.substitutes(stage, virama_, consonant) || probe_.substitutes(stage, consonant, virama_);
    }
    Slot slot_after_virama(std::uint32_t consonant) {
        using namespace indic_stage;
        if (virama_ == 0) return Slot::base;
        if (has_form(blwf, consonant) || has_form(vatu, consonant)) return Slot::subjoined;
        return has_form(pstf, consonant) || has_form(pref, consonant) ? Slot::postfixed : Slot::base;
    }

    // How many glyphs at the front ask for a reph that the font has, with the joiners after them.
    std::uint32_t size_of_reph(const Syllable& syllable) {
        std::uint32_t size = 0;
        if (script_.reph_spelling == RephSpelling::own_character) {
            size = syllable[0].part == Part::repha ? 1 : 0;
        } else if (syllable.size > 2) {
            const bool joined = script_.reph_spelling == RephSpelling::ra_virama_joiner;
            const auto forms_reph = [&](std::uint32_t third) {
                return probe_.substitutes(indic_stage::rphf, syllable[0].id, syllable[1].id, third);
            };
            const bool asked = joined ? syllable.is(2, Part::joiner) : !syllable.is(2, joiners);
            size = asked && (forms_reph(0) || (joined && forms_reph(syllable[2].id))) ? 2 : 0;
        }
        while (size != 0 && syllable.is(size, joiners)) ++size;
        return size;
    }

    // The last consonant that takes no form below or after another, where those after must follow those below.
    // A joiner after a virama asks for a half form, which leaves the syllable with no base before it.
    static std::uint32_t find_base(const Syllable& syllable, std::uint32_t reph_size) {
        std::uint32_t base = reph_size != 0 ? 0 : syllable.size;
        bool subjoined_follows = false;
        for (std::uint32_t at = syllable.size; at-- > lesser(reph_size, syllable.size - 1);) {
            if (syllable.is(at, Part::joiner) && syllable.is(at - 1, Part::virama)) break;
            if (!syllable.is(at, indic_consonants)) continue;
            base = at;
            if (syllable[at].slot == Slot::subjoined) {
                subjoined_follows = true;
            } else if (syllable[at].slot != Slot::postfixed || subjoined_follows) {
                break;
            }
        }
        return base;
    }

    // The old model has the virama after a consonant that follows the base, not before it.
    void put_virama_last(const Syllable& syllable, std::uint32_t base) const {
        const std::uint32_t virama = syllable.find(set_of(Part::virama), base + 1);
        for (std::uint32_t at = syllable.size - 1; at > virama; --at) {
            if (syllable.is(at, indic_consonants)) return syllable.move(virama, at);
            if (script_.script == unicode::Script::kannada && syllable.is(at, Part::virama)) return;  // never two
        }
    }

    // Nuktas, viramas and joiners move with what they follow, but a virama stays behind when a vowel goes to the front.
    static void attach_marks(const Syllable& syllable) {
        constexpr std::uint64_t followers = joiners | set_of(Part::nukta, Part::virama, Part::medial_below);
        Slot owner = Slot::first;
        Slot last_staying = Slot::vowel_before;
        for (std::uint32_t at = 0; at < syllable.size; ++at) {
            Glyph& glyph = syllable[at];
            if (unicode::is_in(glyph.part, followers)) {
                glyph.slot = glyph.part == Part::virama && owner == Slot::vowel_before ? last_staying : owner;
            } else if (glyph.slot != Slot::sign) {
                owner = glyph.slot;
                // Gurmukhi may have its bindi before this vowel.
                if (glyph.part == Part::gurmukhi_ii && syllable.is(at - 1, Part::modifier_after)) {
                    syllable[at - 1].slot = owner;
                }
            }
            if (glyph.slot != Slot::vowel_before) last_staying = glyph.slot;
        }
    }

    // A consonant after the base takes along what stands between it and the letter or vowel before.
    static void attach_to_later_consonants(const Syllable& syllable, std::uint32_t base) {
        std::uint32_t unclaimed = base + 1;
        for (std::uint32_t at = base + 1; at < syllable.size; ++at) {
            if (syllable.is(at, indic_vowel_signs)) unclaimed = at + 1;
            for (; syllable.is(at, indic_consonants) && unclaimed <= at; ++unclaimed) {
                if (sorts_before(syllable[unclaimed].slot, Slot::sign)) syllable[unclaimed].slot = syllable[at].slot;
            }
        }
    }

    void offer_features(const Syllable& syllable) {
        std::uint32_t base = 0;
        for (; base < syllable.size && syllable[base].slot != Slot::base; ++base) {
            Glyph& glyph = syllable[base];
            glyph.features |= !old_model_ && script_.subjoins_before_base ? mask::half | mask::below_base : mask::half;
            if (glyph.slot == Slot::reph) glyph.features |= mask::reph;
        }
        syllable.give(mask::below_base | mask::after_base, base + 1, syllable.size);

        // Old Devanagari fonts put a ra under a half form too, unless a joiner asks for the eyelash ra.
        for (std::uint32_t at = 0; old_model_ && script_.script == unicode::Script::devanagari && at + 1 < base; ++at) {
            if (syllable.is(at, Part::ra) && syllable.is(at + 1, Part::virama) && !syllable.is(at + 2, Part::joiner)) {
                syllable.give(mask::below_base, at, at + 2);
            }
        }
        for (std::uint32_t at = base + 1; at + 1 < syllable.size; ++at) {
            if (!probe_.substitutes(indic_stage::pref, syllable[at].id, syllable[at + 1].id)) continue;
            syllable.give(mask::before_base, at, at + 2);
            break;
        }
        // A non-joiner keeps the consonant before it from taking its half form.
        bool kept_whole = false;
        for (std::uint32_t at = syllable.size; at-- > 0;) {
            if (kept_whole) syllable[at].features &= static_cast<FeatureMask>(~mask::half);
            kept_whole = syllable.is(at, Part::non_joiner) || (kept_whole && !syllable.is(at, indic_consonants));
        }
    }

    const IndicScript& script_;
    bool old_model_;
    std::uint32_t virama_;
    Probe probe_;
};

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
