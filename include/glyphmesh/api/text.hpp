// A borrowed string in any of the Unicode encodings, and its decoder.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>

#include "../core/attributes.hpp"

namespace glyphmesh {

namespace detail {

template <class Unit>
concept CodeUnit = std::is_same_v<Unit, char> || std::is_same_v<Unit, char8_t> || std::is_same_v<Unit, char16_t> ||
    std::is_same_v<Unit, char32_t> || std::is_same_v<Unit, wchar_t>;

}  // namespace detail

/// One character of a Text.
struct DecodedCharacter {
    char32_t character = 0;  ///< U+FFFD where the text is malformed.
    std::size_t end = 0;     ///< The offset of the next character.
    bool well_formed = false;
};

/// A view of UTF-8, UTF-16 or UTF-32, chosen by the size of the character type. Pointers, literals, string views and
/// strings convert to it. Malformed input reads as U+FFFD. Every offset into a text counts its code units.
class Text {
public:
    constexpr Text() = default;

    template <detail::CodeUnit Unit>
    constexpr Text(const Unit* units, std::size_t size) : data_(units), size_(size), unit_size_(sizeof(Unit)) {}

    /// Up to the first NUL. A null pointer is the empty text.
    template <detail::CodeUnit Unit>
    constexpr Text(const Unit* units) : Text(units, units != nullptr ? std::char_traits<Unit>::length(units) : 0) {}

    /// A string or a string view, which must outlive the Text.
    template <class String>
    requires detail::CodeUnit<typename String::traits_type::char_type>
    constexpr Text(const String& string) : Text(string.data(), string.size()) {}

    [[nodiscard]] constexpr const void* data() const { return data_; }
    /// In code units.
    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    /// Bytes to a code unit: 1, 2 or 4.
    [[nodiscard]] constexpr std::size_t unit_size() const { return unit_size_; }
    /// The character that starts at an offset, as layout reads it. At or past the end: 0, which is not well formed.
    [[nodiscard]] DecodedCharacter decode(std::size_t offset) const;

private:
    const void* data_ = nullptr;
    std::size_t size_ = 0;
    std::uint8_t unit_size_ = 1;
};

namespace detail {

inline constexpr char32_t replacement_character = 0xFFFD;

// As wide as the other fields of a Decoded. A bool and its padding stall the processor at every copy.
enum class UnitSequence : std::uint32_t { malformed, well_formed };

struct Decoded {
    char32_t character;
    std::uint32_t end;  // the offset of the next character
    UnitSequence units = UnitSequence::well_formed;
};

// Copies the bytes, because the units may be wchar_t.
template <class Unit>
std::uint32_t unit_at(const Text& text, std::size_t offset) {
    Unit unit = 0;
    std::memcpy(&unit, static_cast<const unsigned char*>(text.data()) + offset * sizeof unit, sizeof unit);
    return unit;
}

// A malformed sequence ends before the first byte that no well-formed one could have there (its "maximal subpart").
GLYPHMESH_NOINLINE inline Decoded decode_utf8_sequence(const Text& text, std::uint32_t offset) {
    const std::uint32_t lead = unit_at<std::uint8_t>(text, offset++);
    if (lead < 0xC2 || lead > 0xF4) return {replacement_character, offset, UnitSequence::malformed};
    std::uint32_t following = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    std::uint32_t value = lead & (0x3FU >> following);
    // The second byte's range excludes overlong forms, surrogates and values past U+10FFFF.
    std::uint32_t least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    std::uint32_t most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    for (; following > 0; --following, ++offset, least = 0x80, most = 0xBF) {
        const std::uint32_t byte = offset < text.size() ? unit_at<std::uint8_t>(text, offset) : 0;
        if (byte < least || byte > most) return {replacement_character, offset, UnitSequence::malformed};
        value = value << 6U | (byte & 0x3FU);
    }
    return {value, offset};
}

GLYPHMESH_NOINLINE inline Decoded decode_wide(const Text& text, std::uint32_t offset) {
    const bool utf16 = text.unit_size() == 2;
    const std::uint32_t unit = utf16 ? unit_at<std::uint16_t>(text, offset) : unit_at<std::uint32_t>(text, offset);
    ++offset;
    if (unit < 0xD800 || (unit > 0xDFFF && unit <= 0x10'FFFF)) return {unit, offset};
    const std::uint32_t low = utf16 && unit < 0xDC00 && offset < text.size() ? unit_at<std::uint16_t>(text, offset) : 0;
    if (low < 0xDC00 || low > 0xDFFF) return {replacement_character, offset, UnitSequence::malformed};
    return {0x1'0000 + ((unit - 0xD800) << 10U) + (low - 0xDC00), offset + 1};
}

// The character that starts at `offset`, which must be less than the text's size.
inline Decoded decode(const Text& text, std::uint32_t offset) {
    if (text.unit_size() != 1) return decode_wide(text, offset);
    const std::uint32_t byte = unit_at<std::uint8_t>(text, offset);
    return byte < 0x80 ? Decoded{byte, offset + 1} : decode_utf8_sequence(text, offset);
}

}  // namespace detail
}  // namespace glyphmesh
