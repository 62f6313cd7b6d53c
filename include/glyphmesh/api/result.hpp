// How every call reports failure: a value or an Error, never an exception.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "../core/attributes.hpp"
#include "../core/features.hpp"
#include "field.hpp"

namespace glyphmesh {

/// A glyph's number within one font. Glyph 0 is the missing-glyph box.
enum class GlyphId : std::uint32_t {};

/// The kind of a failure. Later versions may add kinds at the end.
enum class ErrorCode : std::uint8_t {
    not_a_font,          ///< The bytes are not TrueType, OpenType or a collection of them.
    unsupported_font,    ///< A font that cannot be meshed as it is, such as WOFF, Type 1 or bitmaps only.
    damaged_font,        ///< A table that the call needs is missing, cut short or inconsistent.
    face_out_of_range,   ///< The file has no face, or the face no named instance or palette, with that index.
    glyph_out_of_range,  ///< The font has no glyph with that id.
    unknown_axis,        ///< The font has no variation axis with that tag.
    bad_option,          ///< An option is NaN or out of range. Error::field says which.
    bad_outline,         ///< The caller's outline or polygon is malformed.
    limit_exceeded,      ///< The input is past one of the limits that docs/limits.md lists.
    out_of_memory,       ///< The buffer is too small, or the allocator returned null.
    sink_full,           ///< The sink declined a glyph, or its index type would overflow.
    io_failed,           ///< A file could not be read or written.
    font_not_found,      ///< No installed font has that family name.
    cancelled,           ///< The Mesher's Canceller asked for it.
    needs_shaping,       ///< The lite header cannot lay out the text. Error::text_offset says where.
};

/// Why a call failed and, where that is known, at which option, glyph and character.
class Error {
public:
    /// `message` must outlive the Error; the library passes string literals.
    constexpr Error(ErrorCode code, const char* message, Field field = Field::none)
        : message_(detail::with_messages || message == nullptr ? message : "see the error's code"),
          code_(code),
          field_(detail::with_messages ? field : Field::none) {}

    [[nodiscard]] constexpr ErrorCode code() const { return code_; }
    /// A static, NUL-terminated English sentence that names the cause, unless GLYPHMESH_NO_MESSAGES is defined.
    [[nodiscard]] constexpr const char* message() const { return message_; }
    /// The option to change. Always Field::none if GLYPHMESH_NO_MESSAGES is defined.
    [[nodiscard]] constexpr Field field() const { return field_; }
    /// The message for a bad option starts with its field's path. This is the rest, such as "must be from 3 to 1024",
    /// to put after your own name for the option. For any other error it is the whole message.
    [[nodiscard]] constexpr const char* reason() const {
        if (code_ != ErrorCode::bad_option || field_ == Field::none) return message_;
        const char* end = message_;
        while (*end != ' ' && *end != '\0') ++end;
        return *end == ' ' ? end + 1 : message_;
    }
    /// The glyph that was being read or meshed.
    [[nodiscard]] constexpr std::optional<GlyphId> glyph() const {
        return has_glyph_ != 0 ? std::optional<GlyphId>(glyph_) : std::nullopt;
    }
    /// Where that glyph's character starts in the text, in code units (bytes for UTF-8).
    [[nodiscard]] constexpr std::optional<std::size_t> text_offset() const {
        return offset_plus_one_ > 0 ? std::optional<std::size_t>(offset_plus_one_ - 1) : std::nullopt;
    }
    /// In a Model, the index of the element at fault.
    [[nodiscard]] constexpr std::optional<std::size_t> element() const {
        return element_plus_one_ > 0 ? std::optional<std::size_t>(element_plus_one_ - 1) : std::nullopt;
    }
    /// For an option that is out of a range which the other inputs set: the nearest value that would do.
    [[nodiscard]] constexpr std::optional<float> limit() const {
        return has_limit_ != 0 ? std::optional<float>(limit_) : std::nullopt;
    }

    /// A copy that also names a glyph.
    [[nodiscard]] constexpr Error with_glyph(GlyphId glyph) const {
        Error located = *this;
        located.glyph_ = glyph;
        located.has_glyph_ = 1;
        return located;
    }
    /// A copy that also names a place in the text.
    [[nodiscard]] constexpr Error with_text_offset(std::size_t offset) const {
        Error located = *this;
        located.offset_plus_one_ = static_cast<std::uint32_t>(offset + 1);
        return located;
    }
    /// A copy that also names an element.
    [[nodiscard]] constexpr Error with_element(std::size_t index) const {
        Error located = *this;
        located.element_plus_one_ = (index + 1) & 0x3FFFU;
        return located;
    }
    /// A copy that also gives a limit.
    [[nodiscard]] constexpr Error with_limit(float limit) const {
        Error bounded = *this;
        bounded.limit_ = limit;
        bounded.has_limit_ = 1;
        return bounded;
    }

private:
    const char* message_;
    GlyphId glyph_{};
    std::uint32_t offset_plus_one_ = 0;  // 0 for none: every stage returns an Error, so it is kept small
    float limit_ = 0;
    ErrorCode code_;
    Field field_;
    std::uint16_t element_plus_one_ : 14 = 0;
    std::uint16_t has_glyph_ : 1 = 0;
    std::uint16_t has_limit_ : 1 = 0;
};

template <class T = void>
class Result;

/// Success, or an Error.
template <>
class [[nodiscard]] Result<void> {
public:
    constexpr Result() : success_() {}
    GLYPHMESH_NOINLINE constexpr Result(const Error& error) : failed_(true), error_(error) {}

    /// True on success.
    constexpr explicit operator bool() const { return !failed_; }
    /// Meaningful only on failure.
    [[nodiscard]] constexpr const Error& error() const { return failed_ ? error_ : no_error; }

private:
    static constexpr Error no_error{ErrorCode{}, nullptr};
    struct NoError {};

    // Every stage returns a Result, so a success writes one byte and no Error.
    bool failed_ = false;
    union {
        NoError success_;
        Error error_;
    };
};

/// A value, or an Error. After a failure the value is a default-constructed T.
template <class T>
class [[nodiscard]] Result {
public:
    constexpr Result(const T& value) : value_(value) {}
    constexpr Result(T&& value) : value_(static_cast<T&&>(value)) {}
    GLYPHMESH_NOINLINE constexpr Result(const Error& error) : status_(error) {}

    /// True on success.
    constexpr explicit operator bool() const { return static_cast<bool>(status_); }
    /// Meaningful only on failure.
    [[nodiscard]] constexpr const Error& error() const { return status_.error(); }

    constexpr const T& operator*() const& { return value_; }
    constexpr T& operator*() & { return value_; }
    constexpr T&& operator*() && { return static_cast<T&&>(value_); }
    constexpr const T* operator->() const { return &value_; }
    constexpr T* operator->() { return &value_; }

private:
    T value_{};
    Result<> status_;
};

namespace detail {

inline constexpr Error out_of_memory{ErrorCode::out_of_memory,
                                     "out of memory: the buffer is too small, or the allocator returned null"};

}  // namespace detail
}  // namespace glyphmesh

// Internal: returns the error of a failed Result from the enclosing function.
#define GLYPHMESH_TRY(...) \
    if (const auto glyphmesh_tried = (__VA_ARGS__); !glyphmesh_tried) return glyphmesh_tried.error()

// Internal: likewise, and else declares `name` as the Result's value.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is declared, not evaluated
#define GLYPHMESH_LET(name, ...)                      \
    auto name##_result = (__VA_ARGS__);               \
    if (!name##_result) return name##_result.error(); \
    auto& name = *name##_result
// NOLINTEND(bugprone-macro-parentheses)
