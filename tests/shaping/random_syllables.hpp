// Seeded syllables in one script, from the characters that a font has.
#pragma once

#include <glyphmesh/api/font.hpp>
#include <glyphmesh/text/unicode/properties.hpp>
#include <glyphmesh/text/unicode/syllables.hpp>

#include <initializer_list>
#include <random>
#include <string>

namespace shaping_support {

class RandomSyllables {
public:
    RandomSyllables(const glyphmesh::Font& font, glyphmesh::detail::unicode::Script script, unsigned seed)
        : random_(seed) {
        namespace unicode = glyphmesh::detail::unicode;
        for (char32_t character = 'A'; character < 0x1'F000; ++character) {
            const unicode::Properties properties = unicode::properties_of(character);
            if (properties.script != script || !font.has(character)) continue;
            all_ += character;
            if (properties.category <= unicode::Category::other_letter) letters_ += character;
            if (unicode::dedicated_part_of(character) == unicode::SyllablePart::ra) ras_ += character;
            if (properties.is_mark()) (properties.combining_class == 9 ? viramas_ : marks_) += character;
        }
    }

    [[nodiscard]] std::size_t letter_count() const { return letters_.size(); }

    // Up to three stacks of letters with their marks, which need not be in a legal order.
    std::u32string word() {
        std::u32string text;
        for (auto syllables = 1 + random_() % 3; syllables > 0; --syllables) {
            text += letter();
            while (!viramas_.empty() && one_in(3)) append(text, {joiner(), pick(viramas_), joiner(), letter()});
            if (one_in(12)) append(text, {pick(viramas_), joiner()});
            for (int marks = 0; marks < 3 && !one_in(marks == 0 ? 4 : 2); ++marks) text += pick(marks_);
            if (one_in(8)) text += U' ';
        }
        return text;
    }

    // Any of the script's characters in any order.
    std::u32string jumble() {
        const std::u32string others = U"\u200C\u200D\u200C\u200D \u00A0\u25CC-1";
        const std::u32string* const kinds[] = {&all_, &letters_, &ras_, &viramas_, &marks_, &marks_, &others};
        std::u32string text = pick(all_);
        for (auto count = random_() % 8; count > 0; --count) text += pick(*kinds[random_() % std::size(kinds)]);
        return text;
    }

private:
    // Unlike the terms of a sum, those of a list are drawn in the same order by every compiler.
    static void append(std::u32string& text, std::initializer_list<std::u32string> parts) {
        for (const std::u32string& part : parts) text += part;
    }
    bool one_in(unsigned count) { return random_() % count == 0; }
    std::u32string pick(const std::u32string& from) {
        return from.empty() ? from : from.substr(random_() % from.size(), 1);
    }
    std::u32string letter() { return pick(!ras_.empty() && one_in(5) ? ras_ : letters_); }
    std::u32string joiner() { return one_in(10) ? pick(U"\u200C\u200D\u200D") : U""; }

    std::mt19937 random_;
    std::u32string all_;
    std::u32string letters_;
    std::u32string ras_;
    std::u32string viramas_;
    std::u32string marks_;
};

}  // namespace shaping_support
