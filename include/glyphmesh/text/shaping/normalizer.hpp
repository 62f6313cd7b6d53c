// Rewrites one letter with its marks into characters that the font has, the same for all equivalent spellings.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "../../font/cmap.hpp"
#include "../../font/metrics.hpp"
#include "../unicode/normalization.hpp"
#include "../unicode/properties.hpp"
#include "glyph_buffer.hpp"
#include "mark_order.hpp"
#include "model.hpp"

namespace glyphmesh::detail::shaping {

// A character and its glyph, which is 0 if the font has none.
struct Mapped {
    char32_t character;
    std::uint16_t id;
    std::uint8_t combining_class;  // as sorted
    bool is_mark;
};

inline Mapped describe(char32_t character, std::uint32_t id) {
    const unicode::Properties properties = unicode::properties_of(character);
    return {character, static_cast<std::uint16_t>(id), sorting_class(character, properties.combining_class),
            properties.is_mark()};
}

constexpr bool is_leading_jamo(char32_t c) { return (c >= 0x1100 && c <= 0x115F) || (c >= 0xA960 && c <= 0xA97C); }
constexpr bool is_vowel_jamo(char32_t c) { return (c >= 0x1160 && c <= 0x11A7) || (c >= 0xD7B0 && c <= 0xD7C6); }
constexpr bool is_trailing_jamo(char32_t c) { return (c >= 0x11A8 && c <= 0x11FF) || (c >= 0xD7CB && c <= 0xD7FB); }
constexpr bool is_syllable(char32_t c) { return c - unicode::hangul::first_syllable < unicode::hangul::syllables; }

// Every space but the Ogham one, which draws a line.
inline bool is_blank_space(char32_t character, unicode::Properties properties) {
    return properties.category == unicode::Category::space_separator && character != 0x1680;
}

// Whether the character may be rewritten together with the one before it.
inline bool leans_back(char32_t character, unicode::Properties properties) {
    return properties.is_mark() || is_sara_am(character) || is_vowel_jamo(character) || is_trailing_jamo(character);
}

// Khmer's vowels that go around their base have no decomposition in Unicode. Fonts draw each without its left piece.
constexpr bool surrounds_khmer_base(char32_t c) { return (c >= 0x17BE && c <= 0x17C0) || c == 0x17C4 || c == 0x17C5; }

// Whether a script with syllables wants the character in pieces. A few letters are more than the sum of theirs.
inline bool may_split(char32_t c, unicode::Properties properties) {
    return properties.has(unicode::Flag::decomposes) ? c != 0x0931 && c != 0x09DC && c != 0x09DD && c != 0x0B94
                                                     : surrounds_khmer_base(c);
}

// The character that stands for both in a script with syllables, or 0.
inline char32_t syllabic_composite(char32_t letter, char32_t mark) {
    if (letter == 0x09AF && mark == 0x09BC) return 0x09DF;  // fonts expect Bengali yya whole
    if (!unicode::properties_of(mark).has(unicode::Flag::composes_backward)) return 0;
    return unicode::properties_of(letter).is_mark() ? 0 : unicode::compose(letter, mark);  // a vowel stays in pieces
}

class Normalizer {
public:
    Normalizer(const Face& face, ScriptModel model) : face_(face), model_(model) {}

    // Allows the presentation forms that normalization excludes, for fonts that cannot place points.
    bool hebrew_forms = false;
    // Whether a letter that has been split for its syllable is put together again even if it has no marks.
    bool rejoins_letters = false;

    // Rewrites the first letter of `text` with its marks, and returns how many characters that took. A pile of marks
    // that no language needs is taken a part at a time. `first` stands in for the first character.
    std::uint32_t take(Slice<const char32_t> text, char32_t first) {
        size_ = 0;
        split_syllable_ = false;
        if (model_ == ScriptModel::hangul) {
            if (const std::uint32_t taken = take_syllable(text); taken != 0) return taken;
        }
        std::uint32_t end = 1;
        bool has_selector = false;
        for (; end < text.size && end < capacity; ++end) {
            const unicode::Properties next = unicode::properties_of(text[end]);
            if (!next.is_mark() && !(model_ == ScriptModel::thai && is_sara_am(text[end]))) break;
            has_selector = has_selector || next.has(unicode::Flag::variation_selector);
        }
        std::uint32_t taken = 0;
        for (; taken < end && size_ + longest_decomposition <= capacity; ++taken) {
            const char32_t character = taken == 0 ? first : text[taken];
            const std::uint32_t variant =
                has_selector && taken + 1 < end ? variant_glyph_of(face_, character, text[taken + 1]) : 0;
            if (variant != 0) {
                push(character, variant);
                ++taken;
            } else if (model_ == ScriptModel::thai && is_sara_am(character)) {
                split_sara_am(character);
            } else if (has_syllables(model_)) {
                add_for_syllable(character, has_selector);
            } else {
                add(character, end == 1 || has_selector || model_ == ScriptModel::hangul);
            }
        }
        if (end > 1 || (rejoins_letters && size_ > 1)) {
            sort_marks();
            if (model_ != ScriptModel::hangul) compose();
        }
        return taken;
    }

    [[nodiscard]] Slice<const Mapped> result() const { return {items_, size_}; }
    // Whether the result holds the jamo of one syllable, which the font must assemble.
    [[nodiscard]] bool is_split_syllable() const { return split_syllable_; }

private:
    static constexpr std::uint32_t longest_decomposition = 4;
    static constexpr std::uint32_t capacity = 40;  // stream-safe text has at most 30 marks in a row (UAX #15)

    [[nodiscard]] std::uint32_t glyph(char32_t character) const { return glyph_of(face_, character); }

    void push(char32_t character, std::uint32_t id) {
        GLYPHMESH_ASSERT(size_ < capacity);
        items_[size_++] = describe(character, id);
    }
    void move_back(std::uint32_t from, std::uint32_t to) {
        const Mapped item = items_[from];
        for (; from > to; --from) items_[from] = items_[from - 1];
        items_[to] = item;
    }

    // With `whole` it decomposes no further than it must; else as far as the font can follow, so that marks sort.
    void add(char32_t character, bool whole) {
        const std::uint32_t id = glyph(character);
        if ((whole && id != 0) || !add_parts(character, whole)) {
            constexpr char32_t hyphen = 0x2010;
            constexpr char32_t non_breaking_hyphen = 0x2011;
            push(character, id == 0 && character == non_breaking_hyphen ? glyph(hyphen) : id);
        }
    }

    bool add_parts(char32_t character, bool whole) {
        if (!unicode::properties_of(character).has(unicode::Flag::decomposes)) return false;
        const unicode::Decomposition parts = unicode::decompose(character);
        const std::uint32_t second = parts.second != 0 ? glyph(parts.second) : 0;
        if (parts.first == 0 || (parts.second != 0 && second == 0)) return false;
        const std::uint32_t first = glyph(parts.first);
        if ((whole && first != 0) || !add_parts(parts.first, whole)) {
            if (first == 0) return false;
            push(parts.first, first);
        }
        if (parts.second != 0) push(parts.second, second);
        return true;
    }

    void add_for_syllable(char32_t character, bool has_selector) {
        constexpr char32_t khmer_e = 0x17C1;
        const bool splits = !has_selector && may_split(character, unicode::properties_of(character));
        if (splits && surrounds_khmer_base(character) && glyph(khmer_e) != 0 && glyph(character) != 0) {
            push(khmer_e, glyph(khmer_e));
        }
        add(character, !splits);
    }

    // SARA AM is a ring above the consonant, under any tone mark, and then a vowel letter.
    void split_sara_am(char32_t sara_am) {
        const char32_t nikhahit = sara_am + (0x0E4D - 0x0E33);
        const char32_t sara_aa = sara_am - 1;
        std::uint32_t to = size_;
        while (to > 0 && is_thai_mark_above(items_[to - 1].character)) --to;
        push(nikhahit, glyph(nikhahit));
        move_back(size_ - 1, to);
        push(sara_aa, glyph(sara_aa));
    }

    void sort_marks() {
        for (std::uint32_t begin = 0; begin < size_; ++begin) {
            std::uint32_t end = begin;
            for (; end < size_ && items_[end].combining_class != 0; ++end) {
                std::uint32_t to = end;
                while (to > begin && items_[to - 1].combining_class > items_[end].combining_class) --to;
                move_back(end, to);
            }
            if (model_ == ScriptModel::arabic) advance_modifiers(begin, end);
            if (model_ == ScriptModel::hebrew) place_meteg(begin, end);
            begin = end;
        }
    }

    // They take classes below all Arabic ones, which keeps the marks sorted and still says below or above.
    void advance_modifiers(std::uint32_t begin, std::uint32_t end) {
        std::uint32_t at = begin;
        for (std::uint32_t side = 220; side <= 230; side += 10) {
            while (at < end && items_[at].combining_class < side) ++at;
            for (; at < end && items_[at].combining_class == side && modifies_arabic_letter(items_[at].character);
                 ++at) {
                items_[at].combining_class = side == 220 ? 25 : 26;
                move_back(at, begin++);
            }
        }
    }

    // Under the lamed of Jerusalem, a meteg or an accent goes between the two vowels.
    void place_meteg(std::uint32_t begin, std::uint32_t end) {
        for (std::uint32_t at = begin + 2; at < end; ++at) {
            const std::uint32_t first = items_[at - 2].combining_class;
            const std::uint32_t second = items_[at - 1].combining_class;
            const std::uint32_t third = items_[at].combining_class;
            const bool patah_or_qamats = first == 20 || first == 21;
            const bool sheva_or_hiriq = second == 22 || second == 23;
            if (patah_or_qamats && sheva_or_hiriq && (third == 25 || third == 220)) return move_back(at, at - 1);
        }
    }

    void compose() {
        std::uint32_t kept = 1;
        std::uint32_t starter = 0;
        for (std::uint32_t at = 1; at < size_; ++at) {
            const Mapped mark = items_[at];
            const bool reaches = starter == kept - 1 || items_[kept - 1].combining_class < mark.combining_class;
            const char32_t both = mark.is_mark && reaches ? composite(items_[starter].character, mark.character) : 0;
            if (const std::uint32_t id = both != 0 ? glyph(both) : 0; id != 0) {
                items_[starter] = describe(both, id);
                continue;
            }
            if (mark.combining_class == 0) starter = kept;
            items_[kept++] = mark;
        }
        size_ = kept;
    }

    [[nodiscard]] char32_t composite(char32_t letter, char32_t mark) const {
        if (has_syllables(model_)) return syllabic_composite(letter, mark);
        if (unicode::properties_of(mark).has(unicode::Flag::composes_backward)) return unicode::compose(letter, mark);
        if (!hebrew_forms) return 0;
        constexpr char32_t dagesh = 0x05BC;
        if (mark == dagesh && (letter == 0xFB2A || letter == 0xFB2B)) return letter + 2;  // shin with either dot
        for (char32_t form = 0xFB1D; form <= 0xFB4E; ++form) {
            const unicode::Decomposition parts = unicode::decompose(form);
            if (parts.first == letter && parts.second == mark) return form;
        }
        return 0;
    }

    // A Korean syllable is one glyph if the font has that, and else its jamo. 0 if the text starts with no syllable.
    std::uint32_t take_syllable(Slice<const char32_t> text) {
        char32_t jamo[3] = {text[0], text.size > 1 ? text[1] : 0, 0};
        std::uint32_t taken = 2;
        if (is_syllable(text[0])) {
            unicode::Decomposition parts = unicode::decompose(text[0]);
            if (is_syllable(parts.first)) {
                jamo[2] = parts.second;
                parts = unicode::decompose(parts.first);
            }
            jamo[0] = parts.first;
            jamo[1] = parts.second;
            taken = 1;
        } else if (!is_leading_jamo(jamo[0]) || !is_vowel_jamo(jamo[1])) {
            return 0;
        }
        const bool trailing_follows = jamo[2] == 0 && taken < text.size && is_trailing_jamo(text[taken]);
        if (trailing_follows) jamo[2] = text[taken++];

        char32_t whole = unicode::compose(jamo[0], jamo[1]);
        if (whole != 0 && jamo[2] != 0) whole = unicode::compose(whole, jamo[2]);
        if (whole != 0 && glyph(whole) != 0) {
            push(whole, glyph(whole));
        } else if (is_syllable(text[0]) && (glyph(jamo[0]) == 0 || glyph(jamo[1]) == 0 ||
                                            (taken == 1 && jamo[2] != 0 && glyph(jamo[2]) == 0))) {
            return 0;
        } else {
            split_syllable_ = true;
            for (const char32_t part : jamo) {
                if (part != 0) push(part, glyph(part));
            }
        }
        return taken < text.size && (text[taken] == 0x302E || text[taken] == 0x302F) ? add_tone(text, taken) : taken;
    }

    // A tone mark is written after its syllable and drawn before it, unless the font lays it over the syllable.
    std::uint32_t add_tone(Slice<const char32_t> text, std::uint32_t at) {
        const std::uint32_t id = glyph(text[at]);
        push(text[at], id);
        if (id == 0 || advance_of(face_, id) != 0) move_back(size_ - 1, 0);
        return at + 1;
    }

    const Face& face_;
    ScriptModel model_;
    std::uint32_t size_ = 0;
    bool split_syllable_ = false;
    Mapped items_[capacity];
};

}  // namespace glyphmesh::detail::shaping
