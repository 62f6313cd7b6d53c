// What a caller can say about shaping: OpenType features and a language.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace glyphmesh::detail {

// Switches one OpenType feature for a whole text: `{"smcp"}`, `{"liga", 0}`, `{"salt", 2}`.
// A feature that the font lacks has no effect. Of two settings for one tag, the later counts.
struct Feature {
    // One to four printable ASCII characters.
    std::string_view tag{};
    // 0 is off and 1 is on. Where the feature offers alternates, n picks the nth.
    std::uint16_t value = 1;
};

// The language of a text, which picks a font's local letter forms. It holds no reference to the string.
class Language {
public:
    // No language: the font's default forms.
    constexpr Language() = default;
    // From a BCP 47 tag in any case, such as "tr", "sr-Cyrl" or "zh_TW"; an empty one means no language. A tag that
    // does not start with two or three letters, or has anything but letters and digits between its hyphens or
    // underscores, is malformed.
    constexpr Language(std::string_view tag) {
        for (std::size_t start = 0; !tag.empty() && start <= tag.size();) {
            std::size_t end = start;
            while (end < tag.size() && tag[end] != '-' && tag[end] != '_') ++end;
            add_subtag({tag.data() + start, end - start}, start == 0);
            start = end + 1;
        }
    }
    constexpr Language(const char* tag) : Language(tag != nullptr ? std::string_view(tag) : std::string_view()) {}

    // The subtags that matter, in lower case, packed as OpenType tags are; 0 where absent.
    struct Subtags {
        std::uint32_t language = 0;
        std::uint32_t script = 0;
        std::uint32_t region = 0;
        bool malformed = false;
        bool in_extension = false;
    };
    friend constexpr const Subtags& subtags_of(const Language& language) { return language.subtags_; }

private:
    constexpr void add_subtag(std::string_view subtag, bool first) {
        std::uint32_t packed = 0x2020'2020;  // the spaces that pad a short tag also lower a letter's case
        bool letters = true;
        for (std::size_t i = 0; i < subtag.size(); ++i) {
            const auto code = static_cast<unsigned char>(subtag[i]);
            const bool letter = (code | 0x20U) >= 'a' && (code | 0x20U) <= 'z';
            if (!letter && (code < '0' || code > '9')) subtags_.malformed = true;
            letters = letters && letter;
            if (i < 4) packed |= std::uint32_t{code} << (24 - 8 * i);
        }
        const std::size_t size = subtag.size();
        if (size == 0 || size > 8 || (first && (!letters || size < 2 || size > 3))) subtags_.malformed = true;
        if (size == 1) subtags_.in_extension = true;
        if (first) subtags_.language = packed;
        if (first || !letters || subtags_.in_extension) return;
        if (size == 4) subtags_.script = packed;
        if (size == 2) subtags_.region = packed;
    }

    Subtags subtags_{};
};

constexpr bool is_valid(const Feature& feature) {
    for (const char letter : feature.tag) {
        if (letter < ' ' || letter > '~') return false;
    }
    return !feature.tag.empty() && feature.tag.size() <= 4;
}
constexpr bool is_valid(const Language& language) { return !subtags_of(language).malformed; }

}  // namespace glyphmesh::detail
