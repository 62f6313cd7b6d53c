// glyphmesh: a font and a string in, a watertight 3D mesh out. Needs C++20.
// This is the lite library. For shaping, colour, shapes, plates, bending and files, include glyphmesh.hpp.
// Generated from include/ by tools/amalgamate.py. Do not edit.
//
// To compile the library only once, define GLYPHMESH_SEPARATE_COMPILATION in every source file, and
// GLYPHMESH_IMPLEMENTATION too in one of them.
//
// Define any of these before including this file to get more:
//   GLYPHMESH_WITH_DEFAULT_FONT   the embedded font (<glyphmesh/default_font.hpp>)
//
// MIT License
//
// Copyright (c) 2026 The glyphmesh authors
//
// Permission is hereby granted, free of charge, to any person obtaining a copy
// of this software and associated documentation files (the "Software"), to deal
// in the Software without restriction, including without limitation the rights
// to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
// copies of the Software, and to permit persons to whom the Software is
// furnished to do so, subject to the following conditions:
//
// The above copyright notice and this permission notice shall be included in all
// copies or substantial portions of the Software.
//
// THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
// IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
// FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
// AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
// LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
// OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
// SOFTWARE.

// ---- api/colour.hpp
#ifndef GLYPHMESH_API_SLASH_COLOUR_HPP
#define GLYPHMESH_API_SLASH_COLOUR_HPP

// Colours, for glyphs that have their own and for files.

#include <cstdint>

namespace glyphmesh {

/// An opaque colour in sRGB.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    friend constexpr bool operator==(const Colour&, const Colour&) = default;
};

}  // namespace glyphmesh
#endif

// ---- core/attributes.hpp
#ifndef GLYPHMESH_CORE_SLASH_ATTRIBUTES_HPP
#define GLYPHMESH_CORE_SLASH_ATTRIBUTES_HPP

// Hints that keep the library quick to compile and small. None changes a result.

#if __has_cpp_attribute(gnu::noinline)
// For a function that has many callers and gains little from being copied into each, or whose large frame would
// otherwise stay on the stack for as long as its caller runs.
#define GLYPHMESH_NOINLINE [[gnu::noinline]]
#else
#define GLYPHMESH_NOINLINE
#endif

// Cold code runs seldom, or once for much work that others do. GCC compiles it for size, and without the passes that
// take longest. A library that is compiled only once has no cold code, since there the time is better spent.
//
// GLYPHMESH_COLD marks a function. The other two enclose declarations, and cover their lambdas too. Neither kind is
// inlined into other code, so a small function that hot code calls must not be cold.
#if defined(__GNUC__) && __GNUC__ >= 12 && !defined(__clang__) && defined(__OPTIMIZE__) && \
    !defined(__OPTIMIZE_SIZE__) && !defined(GLYPHMESH_SEPARATE_COMPILATION)
#define GLYPHMESH_FOR_SIZE                                                                                         \
    optimize("Oz", "no-tree-pta", "no-tree-vrp", "no-tree-pre", "no-tree-dominator-opts", "no-tree-loop-optimize", \
             "no-code-hoisting", "no-expensive-optimizations", "no-schedule-insns2", "no-omit-frame-pointer")
#define GLYPHMESH_PRAGMA_AS_WRITTEN(...) _Pragma(#__VA_ARGS__)
#define GLYPHMESH_PRAGMA(...) GLYPHMESH_PRAGMA_AS_WRITTEN(__VA_ARGS__)
#define GLYPHMESH_COLD [[gnu::GLYPHMESH_FOR_SIZE]]
#define GLYPHMESH_BEGIN_COLD GLYPHMESH_PRAGMA(GCC push_options) GLYPHMESH_PRAGMA(GCC GLYPHMESH_FOR_SIZE)
#define GLYPHMESH_END_COLD GLYPHMESH_PRAGMA(GCC pop_options)
#else
#define GLYPHMESH_COLD
#define GLYPHMESH_BEGIN_COLD
#define GLYPHMESH_END_COLD
#endif
#endif

// ---- core/features.hpp
#ifndef GLYPHMESH_CORE_SLASH_FEATURES_HPP
#define GLYPHMESH_CORE_SLASH_FEATURES_HPP

// What firmware may leave out to save flash. A macro must be the same in every source file of a program, and a call
// that needs what was left out gives an error.

namespace glyphmesh::detail {

#ifdef GLYPHMESH_NO_BEVELS
inline constexpr bool with_bevels = false;
#else
inline constexpr bool with_bevels = true;
#endif

#ifdef GLYPHMESH_NO_TRUETYPE
inline constexpr bool with_truetype = false;
#else
inline constexpr bool with_truetype = true;
#endif

#ifdef GLYPHMESH_NO_CFF
inline constexpr bool with_cff = false;
#else
inline constexpr bool with_cff = true;
#endif

#ifdef GLYPHMESH_NO_MESSAGES
inline constexpr bool with_messages = false;
#else
inline constexpr bool with_messages = true;
#endif

static_assert(with_truetype || with_cff, "GLYPHMESH_NO_TRUETYPE and GLYPHMESH_NO_CFF together leave no font to read");

}  // namespace glyphmesh::detail
#endif

// ---- api/field.hpp
#ifndef GLYPHMESH_API_SLASH_FIELD_HPP
#define GLYPHMESH_API_SLASH_FIELD_HPP

// Field: the option that an Error is about.

#include <cstdint>

namespace glyphmesh {

/// Each is named after its path in Options or LayoutOptions: `bevel_size` is `bevel.size`. Later versions may add
/// fields and change their numbers.
enum class Field : std::uint8_t {
    none,  ///< No one option is at fault.

    // Of Options itself.
    size,
    size_basis,
    depth,
    curve_quality,
    crease_angle,
    winding,
    merge,
    mask,
    grow,
    stroke,
    corners,
    fit_width,
    fit_height,
    anchor_box,
    cap_uvs,
    draft,
    colour_glyphs,
    relief,
    min_width,
    join,

    // Of Options::bevel.
    bevel_size,
    bevel_thickness,
    bevel_segments,
    bevel_profile,
    bevel_points,
    bevel_sides,
    bevel_corners,
    bevel_outward,

    // Options::plate and its fields. `plate_bevel` stands for all of Plate::bevel.
    plate,
    plate_thickness,
    plate_margin,
    plate_corner_radius,
    plate_engraved,
    plate_shape,
    plate_outline,
    plate_hole,
    plate_bridge_width,
    plate_bevel,
    plate_width,
    plate_height,

    // Options::bend and its fields.
    bend,
    bend_arc,
    bend_arc_letters,
    bend_cylinder,
    bend_longest_edge,
    bend_map,
    bend_path,

    // Of Options::layout.
    align,
    anchor,
    letter_spacing,
    line_spacing,
    tab_width,
    slant,
    stretch,
    stand_in,
    fallbacks,
    box,
    box_width,
    box_height,
    box_overflow,
    direction,
    features,
    language,
    flow,
    styles,
    styles_scale,
    styles_letter_spacing,
    styles_rise,
    styles_depth,

    // Of Mesher::set_work_allowance.
    work_allowance,
    // Of an Element. Its size and depth are Field::size and Field::depth.
    rectangle,
    circle,
    turn,
    at,
    lift,
    cut,
};

}  // namespace glyphmesh
#endif

// ---- api/result.hpp
#ifndef GLYPHMESH_API_SLASH_RESULT_HPP
#define GLYPHMESH_API_SLASH_RESULT_HPP

// How every call reports failure: a value or an Error, never an exception.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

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
#endif

// ---- api/vectors.hpp
#ifndef GLYPHMESH_API_SLASH_VECTORS_HPP
#define GLYPHMESH_API_SLASH_VECTORS_HPP

// Points and boxes in output units.

namespace glyphmesh {

struct Vec2 {
    float x = 0;
    float y = 0;
    friend constexpr bool operator==(const Vec2&, const Vec2&) = default;
};

struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;
    friend constexpr bool operator==(const Vec3&, const Vec3&) = default;
};

/// An axis-aligned rectangle. One that holds nothing is all zeros.
struct Rect {
    Vec2 low{};
    Vec2 high{};
    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// An axis-aligned box. One that holds nothing is all zeros.
struct Box {
    Vec3 low{};
    Vec3 high{};
    friend constexpr bool operator==(const Box&, const Box&) = default;
};

}  // namespace glyphmesh
#endif

// ---- api/placed_text.hpp
#ifndef GLYPHMESH_API_SLASH_PLACED_TEXT_HPP
#define GLYPHMESH_API_SLASH_PLACED_TEXT_HPP

// What layout produces and meshing consumes: glyphs with their places.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace glyphmesh {

class Font;

/// One glyph of a text. Spaces are placed too; line ends, tabs and invisible characters are not. The glyphs of a letter
/// with marks share one text range, and that of an ellipsis which layout added is empty. An underline or a
/// strike-through comes before the first glyph that it runs along.
struct PlacedGlyph {
    const Font* font = nullptr;  ///< The text's font, or the fallback that has the glyph.
    GlyphId id{};
    Vec2 position{};    ///< The glyph's origin, in output units.
    float advance = 0;  ///< Along the line or column, in output units, with kerning but without letter spacing.
    std::uint32_t text_begin = 0;  ///< The characters that it stands for, in code units (bytes for UTF-8).
    std::uint32_t text_end = 0;
    std::uint32_t word = 0;  ///< Counted from 0 through the text. A space belongs to the word before it.
    std::uint32_t line = 0;  ///< Counted from 0, wrapped lines included.
    bool right_to_left = false;
    bool missing = false;   ///< It stands in for a character that no font has, or is blank in every font.
    bool sideways = false;  ///< It is turned a quarter clockwise about its origin, as Latin is in a column.
    /// Its size, as a multiple of the text's EM, from 1/64 to 64.
    float scale = 1;
    std::optional<float> depth{};  ///< In place of Options::depth. Its back stays level with the others.
    std::uint32_t style_id = 0;    ///< The caller's own number for its style, such as a colour.
    /// Above 0, this is no glyph but an underline or a strike-through: a rectangle `advance` long and this high, with
    /// its lower left corner at `position`, which `sideways` turns too.
    float rule_thickness = 0;
};

/// A character of a text that no font has.
struct MissingCharacter {
    char32_t character = 0;
    std::uint32_t text_offset = 0;
    friend constexpr bool operator==(const MissingCharacter&, const MissingCharacter&) = default;
};

/// What is known of a whole text once it is laid out.
struct TextMetrics {
    /// The block: the lines' advances across, and from the first line's ascent down to the last one's descent.
    Rect advance_box{};
    float em_size = 0;  ///< The EM in output units, after any shrinking to fit.
    std::uint32_t line_count = 0;
    std::uint32_t missing_characters = 0;  ///< How many characters no font had, or drew anything for.
    /// The first of them. Mesher::measure finds it without building anything.
    std::optional<MissingCharacter> first_missing{};
    bool truncated = false;  ///< Glyphs were left out to fit the box.
    /// Some syllables may be out of order: their script is newer than the library's Unicode tables, or their font has
    /// its rules only in Apple's or Graphite's tables. The plain layout, which reorders nothing, never sets this.
    bool needs_reordering = false;
    /// The offset at which a word that is too long for the box was first broken.
    std::optional<std::uint32_t> first_word_break{};
};

/// A borrowed run of placed glyphs, ready to mesh: from a Layout, or from a shaper of the caller's own.
struct PlacedText {
    std::span<const PlacedGlyph> glyphs{};
    /// The EM in output units; 0 takes it from the options. Cap UVs run over `advance_box`, or in EM if it is empty.
    float em_size = 0;
    Rect advance_box{};
    float slant = 0;    ///< As LayoutOptions::slant.
    float stretch = 1;  ///< As LayoutOptions::stretch.
    Vec2 origin{};      ///< The point of the text that lands on the mesh's origin.
    /// What lengths that are left unset are shares of, in place of Options::size; 0 takes `em_size`. A Layout gives the
    /// size that it was laid out at.
    float size = 0;
};

}  // namespace glyphmesh
#endif

// ---- api/sink.hpp
#ifndef GLYPHMESH_API_SLASH_SINK_HPP
#define GLYPHMESH_API_SLASH_SINK_HPP

// What a mesh is written into.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace glyphmesh {

struct Vertex {
    Vec3 position{};
    Vec3 normal{};  ///< Of unit length.
    /// On caps, as Options::cap_uvs says, v upward. On walls and bevels, distances in EM: u along the loop, v from
    /// back to front.
    Vec2 uv{};
    friend constexpr bool operator==(const Vertex&, const Vertex&) = default;
};

/// For normal maps: the unit direction in which u grows. v grows along handedness * cross(normal, direction).
struct Tangent {
    Vec3 direction{};
    float handedness = 1;
};

/// The surfaces of a solid, for giving each its own material. No vertex is shared between two.
enum class Part : std::uint8_t { front, back, wall, bevel, plate };

struct Counts {
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    friend constexpr bool operator==(const Counts&, const Counts&) = default;
};

/// The solid that a sink gets next: a glyph that draws something, a run of merged glyphs, a plate with its text, or a
/// piece. Pieces are the colours of a colour glyph, or of elements that touch. They come in a row, and share `index`
/// and `centre`.
struct GlyphInfo {
    std::size_t index = 0;  ///< Counts the solids of this call from 0, and all pieces of a glyph as one.
    PlacedGlyph glyph{};    ///< For a merged run, its first glyph with the text range of all. No font for an outline.
    Vec3 centre{};          ///< The middle of `bounds`; for a piece, the middle of the whole glyph.
    Box bounds{};           ///< Before any transform.
    Counts counts{};        ///< Exactly what will follow.
    /// Every glyph that it holds, in the order of the text; none for an outline. Lasts only until the solid is written.
    std::span<const PlacedGlyph> glyphs{};
    std::optional<Colour> colour{};  ///< Of a colour glyph's piece; else its element's, if its style_id is 0.
    bool is_plate = false;           ///< It is a stencil, or a plate that was kept apart from its text.
    std::uint32_t piece = 0;         ///< Counts the pieces from 0.
    std::uint32_t element = 0;       ///< In a Model, the first element that it holds. `glyphs` are that element's.
};

/// Storage that a sink lends for the library to fill. Index is std::uint16_t or std::uint32_t.
template <class Index>
struct MeshSpans {
    std::span<Vertex> vertices{};
    std::span<Index> indices{};  ///< Three for each triangle.
};

/// Anything that takes vertices and triangles. A triangle names only vertices already sent for the current glyph.
/// A sink must not call the Mesher that is writing to it. It may also have any of these; one of the first four that
/// cannot be called as it stands here does not compile.
///
///     std::size_t base_index()            The index of the next vertex; asked once a call. Without it, 0, so a
///                                         sink that gathers several calls in one array needs it.
///     bool begin_glyph(const GlyphInfo&)  Comes before each solid. False declines it, and the call ends with
///                                         ErrorCode::sink_full. May return void instead.
///     void begin_part(Part)               Comes before the vertices and triangles of each surface.
///     void tangent(const Tangent&)        Comes after each vertex.
///     MeshSpans<Index> append(Counts)     Lends room for exactly that much of a solid, in place of the calls of
///                                         vertex() and triangle(). Not used with tangent() or a transform, nor if
///                                         a derived class defines either of those two anew.
///
/// If triangle() takes a narrow type, a mesh with more vertices than that can number gives ErrorCode::sink_full.
template <class S>
concept Sink = requires(S& sink, const Vertex& vertex, std::uint32_t index) {
    sink.vertex(vertex);
    sink.triangle(index, index, index);
};

/// What a call wrote.
struct Built {
    Counts counts{};
    Box bounds{};
    TextMetrics text{};  ///< Filled by the calls that lay out a text. Mesher::glyph fills only what is missing.
};

}  // namespace glyphmesh
#endif

// ---- api/fixed_mesh.hpp
#ifndef GLYPHMESH_API_SLASH_FIXED_MESH_HPP
#define GLYPHMESH_API_SLASH_FIXED_MESH_HPP

// The ready-made sink that fills the caller's arrays.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

namespace glyphmesh {

/// An indexed triangle list in borrowed storage. Each call that writes into it appends. A glyph that would overrun
/// either array or the index type is declined whole, and the call ends with ErrorCode::sink_full.
template <class Index>
class FixedMesh {
    static_assert(std::same_as<Index, std::uint16_t> || std::same_as<Index, std::uint32_t>);

public:
    FixedMesh(std::span<Vertex> vertex_storage, std::span<Index> index_storage)
        : storage_{vertex_storage, index_storage} {}

    /// What has been written.
    [[nodiscard]] std::span<Vertex> vertices() const { return storage_.vertices.first(used_.vertices); }
    [[nodiscard]] std::span<Index> indices() const { return storage_.indices.first(3 * used_.triangles); }
    void clear() { used_ = {}; }

    // The calls of a Sink. Without room, the last three write nothing.

    [[nodiscard]] std::size_t base_index() const { return used_.vertices; }
    [[nodiscard]] bool begin_glyph(const GlyphInfo& glyph) const { return has_room(glyph.counts); }
    void vertex(const Vertex& added) {
        for (Vertex& place : append({1, 0}).vertices) place = added;
    }
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const std::span<Index> corners = append({0, 1}).indices;
        if (corners.empty()) return;
        corners[0] = static_cast<Index>(a);
        corners[1] = static_cast<Index>(b);
        corners[2] = static_cast<Index>(c);
    }
    MeshSpans<Index> append(Counts counts) {
        if (!has_room(counts)) return {};
        const MeshSpans<Index> room{storage_.vertices.subspan(used_.vertices, counts.vertices),
                                    storage_.indices.subspan(3 * used_.triangles, 3 * counts.triangles)};
        used_ = {used_.vertices + counts.vertices, used_.triangles + counts.triangles};
        return room;
    }

private:
    [[nodiscard]] bool has_room(Counts counts) const {
        const std::uint64_t vertex_count = std::uint64_t{used_.vertices} + counts.vertices;
        return vertex_count <= storage_.vertices.size() && vertex_count <= std::uint64_t{1} << 8 * sizeof(Index) &&
               used_.triangles + counts.triangles <= storage_.indices.size() / 3;
    }

    MeshSpans<Index> storage_;
    Counts used_{};
};

}  // namespace glyphmesh
#endif

// ---- core/limits.hpp
#ifndef GLYPHMESH_CORE_SLASH_LIMITS_HPP
#define GLYPHMESH_CORE_SLASH_LIMITS_HPP

// The library's main limits, each with its reason. docs/limits.md says what happens past each, and lists those that
// are defined elsewhere: beside the code that they guard, in the SVG reader and in the tool.

#include <cstddef>
#include <cstdint>

namespace glyphmesh::detail::limits {

// A whole call.

// Units of work that a call may do, and more for each code unit, placed glyph or step of an outline. Options that ask
// for more work raise the second. The first covers all of overlap_steps. A usual letter takes 5e4 units, and one of a
// font that is drawn as falling snow 3e6.
inline constexpr float call_work = 6e8F;
inline constexpr float call_work_per_character = 1e7F;
// The largest COLR table of a call's fonts counts as more characters, up to this size. Noto Color Emoji's has a
// megabyte, and its most intricate flags take 4e8 units each.
inline constexpr std::uint32_t artwork_bytes = 1U << 20U;
inline constexpr std::uint32_t artwork_bytes_per_character = 4096;

// Fonts.

// Real composites nest three or four deep. Each level takes stack, of which firmware has little.
inline constexpr std::uint32_t composite_depth = 16;
// Components visited for one glyph, at all levels together: a shallow, wide composite is exponential.
inline constexpr std::uint32_t components = 16'384;
// Points of one glyph as the font stores them. Sketch fonts reach a few thousand.
inline constexpr std::uint32_t outline_points = 200'000;
// Charstring operators run for one glyph, subroutines included: a fan of calls is exponential.
inline constexpr std::uint32_t charstring_operations = 200'000;
// An operator counts once more for each so many operands on the stack, which holds 513.
inline constexpr std::uint32_t operands_per_operation = 32;
// The charstring specification allows 10; FreeType allows 16, and fonts rely on it.
inline constexpr std::uint32_t subroutine_depth = 16;
// A Font carries one coordinate for each axis. Parametric fonts have up to about 30.
inline constexpr std::uint32_t axes = 64;
// Deltas that one varied number adds up, each time it is read. Parametric fonts have a few hundred.
inline constexpr std::uint32_t variation_regions = 1024;
// Points moved, and axes weighed, by all the variations of one TrueType glyph. Real glyphs stay under 100,000.
inline constexpr std::uint32_t variation_steps = 1U << 22U;
// The same in a font without HVAR, where every advance in a text costs as much again. Such glyphs take up to 2,400.
inline constexpr std::uint32_t variation_steps_without_hvar = 1U << 16U;
// Segments of a character map that are searched one by one if they are out of order. Past this they are taken as
// sorted.
inline constexpr std::uint32_t unsorted_cmap_segments = 1024;
// Pair lookups of the `kern` feature, which the plain layout lists on the stack. Real fonts have up to about 20.
inline constexpr std::uint32_t kerning_lookups = 128;
// Subtables that are searched for each pair of glyphs. Real fonts have up to a few hundred.
inline constexpr std::uint32_t kerning_subtables = 4096;
// Scripts, features and lookups visited while finding those lookups: lists that share entries multiply.
inline constexpr std::uint32_t kerning_search_steps = 1U << 16U;
// Bytes read from one file, and kept of it, when listing installed fonts. Faces past this are left out of the list.
// Collections of hundreds of faces need a few megabytes.
inline constexpr std::uint32_t font_scan_bytes = 1U << 25U;
// Paints of a colour glyph within one another, which is also what ends a circle of them. Noto's emoji nest ten deep.
inline constexpr std::uint32_t paint_depth = 64;
// Paints visited for one colour glyph: a shallow, wide graph is exponential. Noto's most intricate flag has 6,707.
inline constexpr std::uint32_t paints = 1U << 16U;
// Points placed, gradients sampled and paints mixed for one colour glyph: about a second.
inline constexpr std::uint64_t paint_steps = 1U << 28U;
// How far a glyph may reach from its origin, in EM. Real ones reach 12. Grid points up to here are exact floats.
inline constexpr std::int32_t glyph_reach_em = 256;

// Text.

// Offsets into a text are kept in 32 bits.
inline constexpr std::size_t text_units = 0x7FFF'FFFF;
// Each missing character is looked up in every fallback font, and a glyph names its font in one byte.
inline constexpr std::size_t fallback_fonts = 255;
// Settings in LayoutOptions::features, which are compared for every run. Fonts have a few dozen features in all.
inline constexpr std::uint32_t feature_settings = 64;
// The EM in output units, a side of the box in output units, and letter spacing or a tab's width in EM or line spacing
// in lines. With these, no position in the longest text overflows a float.
inline constexpr float least_em_size = 1e-20F;
inline constexpr float em_size = 1e20F;
inline constexpr float box_side = 1e30F;
inline constexpr float spacing_em = 1e4F;
// Past these a glyph is unreadable, and too thin for floats to keep its points apart.
inline constexpr float slant = 4;
inline constexpr float least_stretch = 0.0625F;
inline constexpr float stretch = 16;
// The size of a styled range, as a multiple of the text's or as a fraction of it. Merging puts all sizes on one grid.
inline constexpr float style_scale = 64;
// How often over a paragraph may be built into trial lines. Real fonts need two or three; a font whose glyphs grow at
// every break would take quadratic time.
inline constexpr std::uint64_t line_fitting_passes = 32;
// Passes over a text in search of the size that fits its box. Twelve usually reach 0.2%; the best so far is used.
inline constexpr std::uint32_t shrink_passes = 20;
// Lookups that call lookups. Debian's fonts nest three deep at most. Each level takes 550 bytes of a Cortex-M4's stack.
inline constexpr std::uint32_t lookup_depth = 16;
// Lookups called, at all levels together, by one rule at one glyph: a shallow fan of calls is exponential.
inline constexpr std::uint32_t nested_lookups = 4096;
// Glyphs that one ligature or one contextual rule takes as its input. Real rules take up to about 20.
inline constexpr std::uint32_t context_glyphs = 64;
// Joined letters that count towards the height of a mark on the last of them. Words reach about 12.
inline constexpr std::uint32_t cursive_links = 256;
// Characters in one syllable, after which another starts. Words reach about 12, and a group of hieroglyphs 40.
inline constexpr std::uint32_t syllable_characters = 128;
// Lookups that the features of one script and language name together. Real fonts reach a few hundred.
inline constexpr std::uint32_t planned_lookups = 16'384;
// Features and lookups visited while listing those, which is done once for each script and language.
inline constexpr std::uint32_t planning_steps = 1U << 20U;
// A run of n characters may grow to shaped_glyphs + n * shaped_glyphs_per_character glyphs. Nastaliq triples.
inline constexpr std::uint32_t shaped_glyphs = 16'384;
inline constexpr std::uint32_t shaped_glyphs_per_character = 8;
// Glyphs, rules, subtables and variations visited for a run, in the same form, counted as if nothing were cached. On
// random letters Noto's Nastaliq takes 600 for each character, and its Tibetan 2,100. The fixed part is small because
// every line of a text is a run of its own.
inline constexpr std::uint64_t shaping_steps = 1U << 16U;
inline constexpr std::uint64_t shaping_steps_per_character = 1U << 14U;

// Geometry.

// Sizes and depths in output units. Within these, squares of lengths are still ordinary floats.
inline constexpr float least_length = 1e-12F;
inline constexpr float length = 1e12F;
// How far a glyph's pen may be from the origin, in EM: further than the longest text reaches.
inline constexpr double pen_reach_em = 0x1p40;
// Steps to a full turn. Below 3 a circle has no area; above 1,024 the steps are finer than the grid.
inline constexpr int least_curve_quality = 3;
inline constexpr int curve_quality = 1024;
// How far a merged run or a plate may reach from its centre, in EM. Differences then fit 29 bits, and
// orientations 59.
inline constexpr std::int32_t merged_reach_em = 4096;
// Points of one solid after flattening, and again after splitting at crossings. Real glyphs reach 100,000 at
// quality 256, and a map of 10 MB with its borders stroked 2,500,000.
inline constexpr std::uint32_t loop_points = 1U << 22U;
// Pairs of edges, or of an edge and a point, compared while removing one solid's overlaps: about half a second.
inline constexpr std::uint64_t overlap_steps = 1U << 28U;
// As overlap_steps, for all the layers of a colour glyph or a model: enough for Noto's flags at a high curve quality.
inline constexpr std::uint64_t arrangement_steps = 1U << 30U;
// Layers of a colour glyph or a model that cover an area, summed over all the areas into which they cut each other.
inline constexpr std::uint32_t covers = 1U << 22U;
// Rounds of mending contacts and rounding again, for one overlay of layers. Real ones take up to about eight.
inline constexpr std::int32_t overlay_rounds = 64;
// How far a mitre may reach from its corner, in distances grown. That keeps corners of 39 degrees and more sharp.
inline constexpr std::int32_t grown_mitre = 3;
// Dashes of one stroke. More would be finer than the grid.
inline constexpr std::uint32_t dashes = 1U << 18U;
// Triangles crossed in search of a stencil's upright bridges. Past this, the rest take the shortest way at any angle.
inline constexpr std::uint64_t bridge_steps = 1U << 25U;
// Passes over a text in search of the size that fits. One is enough for plain text, and three or four with growth.
inline constexpr std::uint32_t fit_passes = 24;
// Straight segments of a bevel's profile.
inline constexpr int bevel_segments = 64;
// Outline points times profile segments in one bevel. Each takes up to about 150 bytes.
inline constexpr std::uint32_t bevel_points = 1U << 20U;
// Triangles examined to make and mend one bevel: about a second. Real glyphs take 20 for each point at most.
inline constexpr std::uint64_t bevel_steps = 1U << 24U;
// In degrees. Past this a wall spreads by over five times its height, which is the work of an outward bevel.
inline constexpr float draft = 80;
// How far an outward bevel or a draft may spread, in EM. What lies round it then still fits the grid.
inline constexpr std::int32_t outward_reach_em = 256;
// Fresh starts of a bevel that rounding has led astray. Real glyphs seldom need a second.
inline constexpr std::uint32_t bevel_attempts = 16;
// Triangles of one solid once it is cut for bending. Each takes about 200 bytes until the solid is written.
inline constexpr std::uint32_t bent_triangles = 1U << 21U;
// Pairs of triangles tested to prove and mend a bent solid, and more for each that it has. Real ones take a few each.
inline constexpr std::uint64_t bend_tests = 1U << 25U;
inline constexpr std::uint32_t bend_tests_per_triangle = 1024;
// Rounds of mending a bent solid. Real ones take up to about ten.
inline constexpr std::uint32_t bend_rounds = 48;

// Memory.

// The cache's budget, unless the caller sets another: room for over 1,000 bevelled CJK glyphs, and more if plain.
inline constexpr std::size_t cache_bytes = std::size_t{32} << 20U;
// Up to this size a cache keeps everything: it is not worth the risk of preparing a glyph twice.
inline constexpr std::size_t small_cache_bytes = std::size_t{1} << 20U;
// Past it, a glyph makes way once it has gone unused while this many new variants of fonts came, or up to twice as
// many. That is a third of a second of an animated weight, and more variants than a scene loads at once.
inline constexpr std::uint32_t cache_variants = 32;

// Files.

// A font file is read whole. The largest collections have about 400 MB.
inline constexpr std::uint64_t font_file_bytes = std::uint64_t{1} << 30U;
// Memory for unpacking a web font, which is known from its directory: room for a CJK collection.
inline constexpr std::uint64_t web_font_bytes = std::uint64_t{1} << 29U;
// Nor may that exceed small_web_font_bytes plus web_font_growth times the file's size, so that a small file cannot ask
// for much. Real fonts take up to about 35 times their size.
inline constexpr std::uint64_t small_web_font_bytes = std::uint64_t{1} << 24U;
inline constexpr std::uint64_t web_font_growth = 256;
// An STL, GLB or 3MF file. All count in 32 bits, which many readers take as signed.
inline constexpr std::uint64_t binary_mesh_bytes = 0x7FFF'FFFF;
// Symbolic links that are followed to the file to be written. Linux stops at the same number.
inline constexpr int links_followed = 40;
// Steps of one SVG path. No more would fit in loop_points.
inline constexpr std::size_t svg_steps = loop_points;

}  // namespace glyphmesh::detail::limits
#endif

// ---- font/bytes.hpp
#ifndef GLYPHMESH_FONT_SLASH_BYTES_HPP
#define GLYPHMESH_FONT_SLASH_BYTES_HPP

// The checked reader through which all font data is read.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace glyphmesh::detail {

// A four-letter name of a table, script, feature or axis, as the font stores it.
using Tag = std::uint32_t;

constexpr Tag tag(const char (&name)[5]) {
    const auto letter = [&](int index) { return Tag{static_cast<unsigned char>(name[index])}; };
    return letter(0) << 24U | letter(1) << 16U | letter(2) << 8U | letter(3);
}

// A tag that a user wrote, padded with spaces. One of more than four letters gives 0.
constexpr Tag padded_tag(std::string_view name) {
    Tag letters = 0;
    for (std::size_t index = 0; index < 4 && name.size() <= 4; ++index) {
        letters = letters << 8U | static_cast<unsigned char>(index < name.size() ? name[index] : ' ');
    }
    return letters;
}

// What a search gives when it finds nothing.
inline constexpr std::uint32_t not_found = 0xFFFF'FFFF;

// A borrowed run of big-endian data. A read past the end gives 0 and a part past the end is empty, so an absent or
// damaged table reads as one with no entries. Where damage must be an error, ask `has` first.
class Bytes {
public:
    constexpr Bytes() = default;
    constexpr Bytes(const std::uint8_t* data, std::uint32_t size) : data_(data), size_(size) {}

    [[nodiscard]] constexpr const std::uint8_t* data() const { return data_; }
    [[nodiscard]] constexpr std::uint32_t size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr bool has(std::uint32_t at, std::uint32_t length) const {
        return std::uint64_t{at} + length <= size_;
    }

    [[nodiscard]] constexpr std::uint32_t u8(std::uint32_t at) const { return at < size_ ? data_[at] : 0U; }
    [[nodiscard]] constexpr std::uint32_t u16(std::uint32_t at) const {
        if (!has(at, 2)) return 0;
        const std::uint8_t* bytes = data_ + at;
        return static_cast<std::uint16_t>(bytes[0] << 8U | bytes[1]);
    }
    [[nodiscard]] constexpr std::uint32_t u32(std::uint32_t at) const {
        if (!has(at, 4)) return 0;
        const std::uint8_t* bytes = data_ + at;
        return std::uint32_t{bytes[0]} << 24U | std::uint32_t{bytes[1]} << 16U | std::uint32_t{bytes[2]} << 8U |
               bytes[3];
    }
    [[nodiscard]] constexpr std::int32_t i8(std::uint32_t at) const { return static_cast<std::int8_t>(u8(at)); }
    [[nodiscard]] constexpr std::int32_t i16(std::uint32_t at) const { return static_cast<std::int16_t>(u16(at)); }
    [[nodiscard]] constexpr std::int32_t i32(std::uint32_t at) const { return static_cast<std::int32_t>(u32(at)); }
    // An unsigned number of up to four bytes.
    [[nodiscard]] constexpr std::uint32_t number(std::uint32_t at, std::uint32_t width) const {
        if (!has(at, width)) return 0;
        std::uint32_t value = 0;
        for (std::uint32_t index = 0; index < width; ++index) value = value << 8U | data_[at + index];
        return value;
    }

    // Everything from `at` on.
    [[nodiscard]] constexpr Bytes from(std::uint32_t at) const {
        return at < size_ ? Bytes{data_ + at, size_ - at} : Bytes{};
    }
    // Exactly `length` bytes, or none.
    [[nodiscard]] constexpr Bytes part(std::uint32_t at, std::uint32_t length) const {
        return has(at, length) ? Bytes{data_ + at, length} : Bytes{};
    }
    // `length` bytes, or as many as there are.
    [[nodiscard]] constexpr Bytes up_to(std::uint32_t at, std::uint32_t length) const {
        return has(at, length) ? Bytes{data_ + at, length} : from(at);
    }
    // The subtable that the offset stored at `at` points to. An offset of 0 means that there is none.
    [[nodiscard]] constexpr Bytes follow16(std::uint32_t at) const { return subtable(u16(at)); }
    [[nodiscard]] constexpr Bytes follow32(std::uint32_t at) const { return subtable(u32(at)); }

    // How many of `count` records of `stride` bytes (not 0) that start at `at` are really there.
    [[nodiscard]] constexpr std::uint32_t fitting(std::uint32_t at, std::uint32_t count, std::uint32_t stride) const {
        return at + std::uint64_t{count} * stride <= size_ ? count : from(at).size_ / stride;
    }

    // Among `count` records of `stride` bytes at `at`, sorted by their first `KeyWidth` bytes: how many have a key
    // of at most `key`. The record before that index is the one that equals the key, or whose range may hold it.
    template <std::uint32_t KeyWidth>
    [[nodiscard]] constexpr std::uint32_t count_up_to(std::uint32_t at, std::uint32_t count, std::uint32_t stride,
                                                      std::uint32_t key) const {
        count = fitting(at, count, stride);
        if (count == 0) return 0;
        const auto key_of = [&](std::uint32_t index) {
            const std::uint8_t* bytes = data_ + at + index * stride;
            std::uint32_t value = std::uint32_t{bytes[0]} << 8U | bytes[1];
            if constexpr (KeyWidth > 2) value = value << 8U | bytes[2];
            if constexpr (KeyWidth > 3) value = value << 8U | bytes[3];
            return value;
        };
        std::uint32_t first = 0;
        while (count > 1) {  // written so that it compiles without a branch on the data
            const std::uint32_t half = count / 2;
            first = key_of(first + half) <= key ? first + half : first;
            count -= half;
        }
        return key_of(first) <= key ? first + 1 : first;
    }
    // The index of the record with that key, or not_found.
    template <std::uint32_t KeyWidth>
    [[nodiscard]] constexpr std::uint32_t find(std::uint32_t at, std::uint32_t count, std::uint32_t stride,
                                               std::uint32_t key) const {
        const std::uint32_t after = count_up_to<KeyWidth>(at, count, stride, key);
        return after > 0 && number(at + (after - 1) * stride, KeyWidth) == key ? after - 1 : not_found;
    }

private:
    [[nodiscard]] constexpr Bytes subtable(std::uint32_t offset) const { return offset != 0 ? from(offset) : Bytes{}; }

    const std::uint8_t* data_ = nullptr;
    std::uint32_t size_ = 0;
};

// The sum of the 32-bit words, the last of which is padded with zeros.
inline std::uint32_t checksum_of(Bytes bytes) {
    const std::uint32_t whole = bytes.size() / 4 * 4;
    std::uint32_t sum = bytes.u8(whole) << 24U | bytes.u8(whole + 1) << 16U | bytes.u8(whole + 2) << 8U;
    for (std::uint32_t at = 0; at < whole; at += 4) sum += bytes.u32(at);
    return sum;
}

// Offsets in a font have 32 bits, so that nothing beyond can be part of it.
inline Bytes file_bytes(std::span<const unsigned char> bytes) {
    return {bytes.data(), bytes.size() < UINT32_MAX ? static_cast<std::uint32_t>(bytes.size()) : UINT32_MAX};
}
inline Bytes file_bytes(std::span<const std::byte> bytes) {
    return file_bytes(std::span(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()));
}

}  // namespace glyphmesh::detail
#endif

// ---- font/face.hpp
#ifndef GLYPHMESH_FONT_SLASH_FACE_HPP
#define GLYPHMESH_FONT_SLASH_FACE_HPP

// What an open font remembers: where its tables are, and its place in its design space.

#include <cstdint>

namespace glyphmesh::detail {

enum class OutlineFormat : std::uint8_t { glyf, cff, cff2 };

// What the codes in a character map mean. Of other old encodings, only the ASCII half is used.
enum class CharacterCodes : std::uint8_t { unicode, symbol, mac, ascii };

// A subtable of cmap.
struct CharacterMap {
    Bytes subtable;
    CharacterCodes codes = CharacterCodes::unicode;
    bool out_of_order = false;  // its segments overlap or are not sorted
};

// Offsets into the CFF or CFF2 table; 0 for what is absent.
struct CffOffsets {
    std::uint32_t charstrings = 0;
    std::uint32_t global_subroutines = 0;
    std::uint32_t local_subroutines = 0;  // of a font without font dictionaries
    std::uint32_t charset = 0;
    std::uint32_t font_dicts = 0;
    std::uint32_t font_dict_select = 0;
    std::uint32_t matrix = 0;  // the operands of the top dictionary's FontMatrix
    std::uint32_t variation_store = 0;
};

// A place in a variable font's design space: for each axis -1 to 1, with 14 bits of fraction.
struct Coordinates {
    std::int16_t values[limits::axes] = {};
    bool varied = false;  // whether any is not 0

    [[nodiscard]] constexpr bool is_varied() const { return varied; }
    [[nodiscard]] constexpr std::int32_t operator[](std::uint32_t axis) const {
        return axis < limits::axes ? values[axis] : 0;
    }
};

class Arena;
class Budget;
struct Face;
struct GlyfPoint;
template <class T>
struct Slice;

// The larger readers of variations. Only setting an axis names them, so a program that sets none does not compile them.
struct VariationReaders {
    Result<> (*vary_points)(const Face& face, std::uint32_t glyph, Slice<GlyfPoint> points, std::int64_t& origin,
                            Arena& arena, Budget& budget);
    std::int32_t (*advance)(const Face& face, std::uint32_t glyph, Budget& budget);
    std::int32_t (*metric_delta)(const Face& face, Tag metric);
};

struct Face {
    Bytes file;
    Bytes directory;  // the table records
    Bytes outlines;   // glyf, CFF or CFF2
    Bytes loca;
    Bytes hmtx;
    CharacterMap character_map;
    CharacterMap spare_map;  // for what the first lacks; may be empty
    Bytes gvar;              // this and the next are set only once an axis is
    Bytes hvar;
    CffOffsets cff;
    std::uint64_t fingerprint = 0;
    std::uint32_t glyph_count = 0;
    std::uint32_t advance_count = 0;  // glyphs that have an advance of their own in hmtx
    std::uint32_t units_per_em = 1000;
    std::uint32_t variation_steps = 0;  // the limit for each glyph; set with `gvar`
    OutlineFormat outline_format = OutlineFormat::glyf;
    bool long_loca = false;
    bool cubic_glyf = false;   // whether `glyf` may have cubic curves
    bool is_whole = false;     // whether the file reaches the end of its last table
    bool has_colours = false;  // whether it lists COLR
    std::uint16_t palette = 0;
    const VariationReaders* variations = nullptr;  // set with `gvar`
    Coordinates coordinates;                       // normalized: what variation tables are evaluated at
    Coordinates independent;  // the same before version 2 of `avar` has let the axes move each other
};

// Known at compile time where one outline format is left out.
constexpr bool has_glyf(const Face& face) {
    return with_truetype && (!with_cff || face.outline_format == OutlineFormat::glyf);
}

inline constexpr std::uint32_t table_record_size = 16;

// The directory's record (tag, checksum, offset, length) for a table, or nothing. Directories are not always sorted.
GLYPHMESH_NOINLINE inline Bytes find_table_record(Bytes directory, Tag name) {
    for (std::uint32_t at = 0; at < directory.size(); at += table_record_size) {
        if (directory.u32(at) == name && directory.u32(at + 12) != 0) return directory.part(at, table_record_size);
    }
    return {};
}

inline bool lists_table(const Face& face, Tag name) { return !find_table_record(face.directory, name).empty(); }

// In a file that is whole, a length that runs past the end is only overstated.
inline Bytes table_of(const Face& face, Bytes record) {
    return face.is_whole ? face.file.up_to(record.u32(8), record.u32(12))
                         : face.file.part(record.u32(8), record.u32(12));
}

// Empty if the table is absent or cut short. This searches: keep the answer out of hot loops.
GLYPHMESH_NOINLINE inline Bytes find_table(const Face& face, Tag name) {
    return table_of(face, find_table_record(face.directory, name));
}

// Whether the directory lists a table that the file ends before.
inline bool is_cut_short(const Face& face, Tag name) {
    return lists_table(face, name) && find_table(face, name).empty();
}

constexpr Error past_limit(const char* message) { return {ErrorCode::limit_exceeded, message}; }
constexpr Error damaged(const char* message) { return {ErrorCode::damaged_font, message}; }

inline constexpr Error font_cut_short = damaged("the font file is cut short");

}  // namespace glyphmesh::detail
#endif

// ---- core/lifetime.hpp
#ifndef GLYPHMESH_CORE_SLASH_LIFETIME_HPP
#define GLYPHMESH_CORE_SLASH_LIFETIME_HPP

// Marks an argument or an object that a result points into, so that the compiler warns if it was a temporary.

#if __has_cpp_attribute(clang::lifetimebound)
#define GLYPHMESH_LIFETIME_BOUND [[clang::lifetimebound]]
#elif __has_cpp_attribute(msvc::lifetimebound)
#define GLYPHMESH_LIFETIME_BOUND [[msvc::lifetimebound]]
#else
#define GLYPHMESH_LIFETIME_BOUND  // GCC has no such attribute
#endif
#endif

// ---- api/font_name.hpp
#ifndef GLYPHMESH_API_SLASH_FONT_NAME_HPP
#define GLYPHMESH_API_SLASH_FONT_NAME_HPP

// FontName: a name that a font gives to itself, a style or an axis.

#include <cstdint>
#include <string_view>

namespace glyphmesh {

namespace detail {
struct NameWriter;
}

/// A name from a font, as UTF-8 without control characters. It holds its own text, which ends at the last whole
/// character that fits in 127 bytes. To keep a name, keep the FontName, not its view.
class FontName {
public:
    /// The text, valid for as long as this object.
    [[nodiscard]] std::string_view view() const GLYPHMESH_LIFETIME_BOUND { return {text_, size_}; }
    /// The same, NUL-terminated.
    [[nodiscard]] const char* c_str() const GLYPHMESH_LIFETIME_BOUND { return text_; }

private:
    friend detail::NameWriter;

    char text_[128] = {};
    std::uint8_t size_ = 0;
};

}  // namespace glyphmesh
#endif

// ---- api/font.hpp
#ifndef GLYPHMESH_API_SLASH_FONT_HPP
#define GLYPHMESH_API_SLASH_FONT_HPP

// Font: one face of a TrueType or OpenType file.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

namespace glyphmesh {

class Font;

namespace detail {

// The font's tables, for the rest of the library. The functions on a Face work in font units.
inline const Face& face_of(const Font& font);

template <class T>
inline constexpr bool is_span = false;
template <class T, std::size_t Extent>
inline constexpr bool is_span<std::span<T, Extent>> = true;

// A container of bytes that is gone at the end of the statement. Spans own nothing, and so are fine.
template <class Container>
concept TemporaryBytes = !std::is_lvalue_reference_v<Container> && !is_span<std::remove_const_t<Container>> &&
                         (std::is_convertible_v<Container&, std::span<const std::byte>> ||
                          std::is_convertible_v<Container&, std::span<const unsigned char>>);

}  // namespace detail

/// A font's vertical measures, in EM, upward from the baseline. Baselines lie `ascent - descent + line_gap` apart.
struct FontMetrics {
    float ascent = 0;
    float descent = 0;  ///< Negative, or 0.
    float line_gap = 0;
    float cap_height = 0;  ///< As the font states it, else the top of its `H`, else its ascent.
    float x_height = 0;    ///< As the font states it, else the top of its `x`, else 0.
};

/// One way in which a variable font varies.
struct FontAxis {
    FontName tag{};   ///< For Font::with_axis, such as "wght".
    FontName name{};  ///< For people, such as "Weight".
    float minimum = 0;
    float default_value = 0;
    float maximum = 0;
};

/// A small, copyable, immutable view of a font's bytes, which must outlive it. Nothing here allocates, and any number
/// of threads may share one. A default-constructed Font has no glyphs.
class Font {
public:
    Font() = default;

    /// Opens a TTF or OTF file, or one face of a TTC or OTC collection. It reads a few headers and no glyphs, so a
    /// damaged glyph is an error only when it is used.
    static Result<Font> open(std::span<const std::byte> bytes, std::uint32_t face_index = 0);
    /// The same for data as `xxd -i` writes it.
    static Result<Font> open(std::span<const unsigned char> bytes, std::uint32_t face_index = 0);
    /// The same for an array, such as `open(font_ttf, font_ttf_len)`. Each face takes four bytes of a file at least, so
    /// a number from a quarter of the array's size up to all of it is no face: it is the length of the data.
    template <class Byte, std::size_t Size, std::integral Number>
    requires std::is_convertible_v<std::span<Byte>, std::span<const unsigned char>> ||
        std::is_convertible_v<std::span<Byte>, std::span<const std::byte>>
    static Result<Font> open(Byte (&bytes)[Size], Number face_index_or_length) {
        const auto number = static_cast<std::size_t>(face_index_or_length);
        if (number > Size / 4 && number <= Size) return open(std::span<const Byte>(bytes, number));
        return open(std::span<const Byte>(bytes),
                    number < UINT32_MAX ? static_cast<std::uint32_t>(number) : UINT32_MAX);
    }
    /// The Font would outlive the bytes.
    template <detail::TemporaryBytes Container>
    static Result<Font> open(Container&& bytes, std::uint32_t face_index = 0) = delete;

    /// How many faces the file that this font came from has: 1 unless it is a collection.
    [[nodiscard]] std::uint32_t face_count() const;

    /// The family, such as "Open Sans"; in English where the font has that. Empty if the font names none.
    [[nodiscard]] FontName family_name() const;
    /// The style within the family, such as "Bold Italic". Setting an axis does not change it.
    [[nodiscard]] FontName style_name() const;
    /// The line metrics at the current axis values.
    [[nodiscard]] FontMetrics metrics() const;

    /// A sentence for the user if the font opens but may not give what its designer drew, because it needs something
    /// that the library lacks; else empty. The text is static.
    [[nodiscard]] std::string_view warning() const;

    /// Whether it is an engraving font, whose contours are lines for a pen and not the edges of letters. The whole
    /// header strokes them; the lite one does not. Each call reads about ten glyphs.
    [[nodiscard]] bool is_single_line() const;

    /// Glyph ids run from 0 to one less than this.
    [[nodiscard]] std::uint32_t glyph_count() const;
    /// The glyph that the character map gives, or glyph 0 if the font lacks the character.
    [[nodiscard]] GlyphId glyph_of(char32_t character) const;
    /// Whether the font has a glyph for the character.
    [[nodiscard]] bool has(char32_t character) const;
    /// How far the glyph moves the pen, in EM, before kerning. 0 for an id out of range.
    [[nodiscard]] float advance(GlyphId glyph) const;
    /// Whether the font lists an OpenType feature, such as "smcp", for any script. A `kern` table counts as "kern".
    [[nodiscard]] bool has_feature(std::string_view tag) const;

    /// How many axes the font has: 0 unless it is a variable font.
    [[nodiscard]] std::uint32_t axis_count() const;
    /// Describes an axis. All is empty or 0 for an index out of range.
    [[nodiscard]] FontAxis axis(std::uint32_t index) const;
    /// A copy with one axis set, and the others as they are here. The value is clamped to the axis's range, and a tag
    /// shorter than four letters is padded with spaces. An unknown tag gives ErrorCode::unknown_axis, and NaN or
    /// infinity ErrorCode::bad_option. Cheap enough to call for every frame.
    Result<Font> with_axis(std::string_view tag, float value) const;

    /// How many places on its axes a variable font has given a name, such as "Semi Bold".
    [[nodiscard]] std::uint32_t instance_count() const;
    /// The style name of a named instance. Empty for an index out of range.
    [[nodiscard]] FontName instance_name(std::uint32_t index) const;
    /// A copy with every axis set as in a named instance, or ErrorCode::face_out_of_range.
    Result<Font> with_instance(std::uint32_t index) const;

    /// Whether the font draws the glyph in layers of colour (COLR).
    [[nodiscard]] bool is_colour_glyph(GlyphId glyph) const;
    /// How many palettes the font has for its colour glyphs.
    [[nodiscard]] std::uint32_t palette_count() const;
    /// A copy whose colour glyphs take that palette in place of palette 0, or ErrorCode::face_out_of_range.
    Result<Font> with_palette(std::uint32_t index) const;

private:
    friend const detail::Face& detail::face_of(const Font& font);

    detail::Face face_;
};

namespace detail {

inline const Face& face_of(const Font& font) { return font.face_; }

// Differs between fonts whose glyphs may differ: it covers the address, length, directory, face, axes and palette.
inline std::uint64_t fingerprint(const Font& font) { return face_of(font).fingerprint; }

}  // namespace detail
}  // namespace glyphmesh
#endif

// ---- api/transform.hpp
#ifndef GLYPHMESH_API_SLASH_TRANSFORM_HPP
#define GLYPHMESH_API_SLASH_TRANSFORM_HPP

// Moving, turning and scaling each glyph as it is written.

namespace glyphmesh {

/// An affine map about a glyph's centre c: a point p becomes c + offset + (p - c).x * x_axis + (p - c).y * y_axis +
/// (p - c).z * z_axis. Normals and tangents follow, and triangles keep facing outward if it mirrors.
struct Transform {
    Vec3 offset{};
    Vec3 x_axis{1, 0, 0};
    Vec3 y_axis{0, 1, 0};
    Vec3 z_axis{0, 0, 1};
};

}  // namespace glyphmesh
#endif

// ---- emit/leader.hpp
#ifndef GLYPHMESH_EMIT_SLASH_LEADER_HPP
#define GLYPHMESH_EMIT_SLASH_LEADER_HPP

// Which solids a transform moves together.

#include <cstdint>

namespace glyphmesh::detail {

// The last solid that was given a transform. It takes along those that belong to it: a colour glyph's further pieces, a
// letter's marks, and a plate's text.
class Leader {
public:
    Leader() = default;
    Leader(const Transform& given, const GlyphInfo& info)
        : transform(given),
          centre(info.centre),
          text_begin_(info.glyph.text_begin),
          text_end_(letter_end(info.glyph)),
          is_plate_(info.is_plate) {}

    [[nodiscard]] bool is_followed_by(const GlyphInfo& next) const {
        const bool is_same_letter =
            text_begin_ < text_end_ && next.glyph.text_begin == text_begin_ && letter_end(next.glyph) == text_end_;
        return next.piece > 0 || is_same_letter || is_plate_;
    }

    Transform transform;
    Vec3 centre;

private:
    // An underline is no part of a letter, and nor is a glyph that the caller has placed without any text.
    static std::uint32_t letter_end(const PlacedGlyph& glyph) {
        return glyph.rule_thickness > 0 ? glyph.text_begin : glyph.text_end;
    }

    std::uint32_t text_begin_ = 0;
    std::uint32_t text_end_ = 0;
    bool is_plate_ = false;
};

}  // namespace glyphmesh::detail
#endif

// ---- emit/sink_ref.hpp
#ifndef GLYPHMESH_EMIT_SLASH_SINK_REF_HPP
#define GLYPHMESH_EMIT_SLASH_SINK_REF_HPP

// A sink of any type as a table of functions, so that all which writes into it is compiled once.

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

namespace glyphmesh::detail {

struct NoTransform {};
inline constexpr NoTransform no_transform;

// What a sink lends.
struct Room {
    std::span<Vertex> vertices;
    void* indices;  // of the width that SinkRef::write takes
    std::size_t index_count;
};

class Emitter;
class Solid;
struct Surface;

// The ways into a sink. A program links only those that its sinks and transforms need.
Result<> send_solid(Emitter& emitter, const Solid& solid);         // vertex by vertex
Result<> fill_narrow_solid(Emitter& emitter, const Solid& solid);  // into room that the sink lends, with 16-bit indices
Result<> fill_wide_solid(Emitter& emitter, const Solid& solid);    // the same with 32 bits
Result<> transform_solid(Emitter& emitter, const Solid& solid);    // vertex by vertex, through a Transform

// For a run of a surface's vertices, from its `first`. Likewise linked only for a sink that takes tangents.
void find_tangents(const Surface& surface, std::uint32_t first, std::span<const Vertex> vertices, Tangent* tangents);

// A function is null if the sink does without it.
struct SinkRef {
    void* sink = nullptr;
    std::uint64_t base_index = 0;
    std::uint64_t index_count = 0;  // how many vertices its indices can number
    decltype(detail::find_tangents)* find_tangents = nullptr;
    Result<> (*write)(Emitter& emitter, const Solid& solid) = nullptr;
    bool (*begin_glyph)(void* sink, const GlyphInfo& info) = nullptr;
    void (*begin_part)(void* sink, Part part) = nullptr;
    void (*add_vertices)(void* sink, const Vertex* vertices, const Tangent* tangents, std::uint32_t count) = nullptr;
    void (*add_triangles)(void* sink, const std::uint32_t* corners, std::uint32_t count) = nullptr;
    Room (*append)(void* sink, Counts counts) = nullptr;

    void* place = nullptr;
    Transform (*transform_of)(void* place, const GlyphInfo& info) = nullptr;
    Leader* leader = nullptr;
};

// Braces forbid narrowing.
template <class S, class Index>
concept TakesEvery = requires(S& sink, Index index) {
    sink.triangle({index}, {index}, {index});
};

// The first of the types whose every value the sink's `triangle` takes. For a template, which takes no braces, 32 bits.
template <class S, class Index, class... Narrower>
auto widest_index() {
    if constexpr (TakesEvery<S, Index>) {
        return Index{};
    } else if constexpr (sizeof...(Narrower) > 0) {
        return widest_index<S, Narrower...>();
    } else {
        return std::uint32_t{};
    }
}

template <class Index>
inline constexpr std::uint64_t index_count_of =
    std::uint64_t{1} << (8 * sizeof(Index) - (std::is_signed_v<Index> ? 1 : 0));

template <class Member, class Owner>
Owner* owner_of(Member Owner::*member);

// An inherited `append` would go behind the back of a class that defines `vertex` or `triangle` anew.
template <class S>
constexpr bool append_stands_for_all() {
    if constexpr (requires { owner_of(&S::append); }) {
        using Lender = decltype(owner_of(&S::append));
        return std::is_same_v<Lender, std::remove_const_t<S>*> || requires(Lender lender) {
            requires std::is_convertible_v<Lender, decltype(owner_of(&S::vertex))>;
            requires std::is_convertible_v<Lender, decltype(owner_of(&S::triangle))>;
        };
    } else {
        return true;
    }
}

template <class Index>
bool fits_into(const FixedMesh<Index>& mesh, const GlyphInfo& info) {
    return mesh.begin_glyph(info);
}

template <class S>
struct SinkCalls {
    using Index = decltype(widest_index<S, std::uint32_t, std::int32_t, std::uint16_t, std::int16_t, std::uint8_t>());

    static S& self(void* sink) { return *static_cast<S*>(sink); }

    static bool begin_glyph(void* sink, const GlyphInfo& info) {
        if constexpr (requires { detail::fits_into(self(sink), info); }) {  // a derived class may hide its check
            if (!detail::fits_into(self(sink), info)) return false;
        }
        if constexpr (requires { static_cast<bool>(self(sink).begin_glyph(info)); }) {
            return static_cast<bool>(self(sink).begin_glyph(info));
        } else {
            if constexpr (requires { self(sink).begin_glyph(info); }) self(sink).begin_glyph(info);
            return true;
        }
    }
    static void begin_part(void* sink, Part part) { self(sink).begin_part(part); }
    static void add_vertices(void* sink, const Vertex* vertices, [[maybe_unused]] const Tangent* tangents,
                             std::uint32_t count) {
        for (std::uint32_t i = 0; i < count; ++i) {
            self(sink).vertex(vertices[i]);
            if constexpr (requires { self(sink).tangent(Tangent{}); }) self(sink).tangent(Tangent(tangents[i]));
        }
    }
    static void add_triangles(void* sink, const std::uint32_t* corners, std::uint32_t count) {
        for (std::uint32_t i = 0; i < 3 * count; i += 3) {
            Index three[3] = {static_cast<Index>(corners[i]), static_cast<Index>(corners[i + 1]),
                              static_cast<Index>(corners[i + 2])};
            self(sink).triangle(three[0], three[1], three[2]);
        }
    }
    static Room append(void* sink, Counts counts) {
        const auto lent = self(sink).append(counts);
        return {lent.vertices, lent.indices.data(), lent.indices.size()};
    }
};

// Beside these, a member of the sink that has one of their names is ambiguous, even if it is private or overloaded.
struct OptionalCallNames {
    int begin_glyph, begin_part, tangent;
};
template <class S>
struct NameProbe : S, OptionalCallNames {};

// A call with a slip in its parameters would otherwise never be made, and nobody would be told.
template <class S>
constexpr void check_optional_calls([[maybe_unused]] S& sink) {
    using Probe = std::conditional_t<std::is_final_v<S> || !std::is_class_v<S>, OptionalCallNames, NameProbe<S>>;
    constexpr bool names_begin_glyph = requires { &S::begin_glyph; }
    || !requires { &Probe::begin_glyph; };
    constexpr bool names_begin_part = requires { &S::begin_part; }
    || !requires { &Probe::begin_part; };
    constexpr bool names_tangent = requires { &S::tangent; }
    || !requires { &Probe::tangent; };
    constexpr bool tangent_is_data = requires { requires std::is_member_object_pointer_v<decltype(&S::tangent)>; };
    constexpr bool has_base_index = requires { requires std::is_member_function_pointer_v<decltype(&S::base_index)>; };
    static_assert(
        !names_begin_glyph || requires(const GlyphInfo& info) { sink.begin_glyph(info); },
        "a sink's begin_glyph must be public, and take a const GlyphInfo&");
    static_assert(
        !names_begin_part || requires { sink.begin_part(Part{}); },
        "a sink's begin_part must be public, and take a Part");
    static_assert(
        !names_tangent || tangent_is_data || requires { sink.tangent(Tangent{}); },
        "a sink's tangent must be public, and take a const Tangent&");
    static_assert(
        !has_base_index || requires { sink.base_index(); }, "a sink's base_index must take nothing");
}

// Gives the type of the indices that a sink lends. If it lends none, one that is too wide to fill.
template <class S>
auto lent_index_of(S& sink) {
    if constexpr (requires { sink.append(Counts{}); }) {
        return std::remove_cvref_t<decltype(*sink.append(Counts{}).indices.data())>{};
    } else {
        return std::uint64_t{};
    }
}

// It names only the one way into the sink that will be taken, so that no other is compiled. `leader` is a temporary of
// the caller's statement, as the result is.
template <class S, class Place = const NoTransform>
SinkRef refer_to(S& sink, [[maybe_unused]] Place& place = no_transform, [[maybe_unused]] Leader&& leader = {}) {
    check_optional_calls(sink);
    using Calls = SinkCalls<S>;
    using Lent = decltype(lent_index_of(sink));
    constexpr bool takes_tangents = requires { sink.tangent(Tangent{}); };
    constexpr bool transforms = !std::is_same_v<std::remove_const_t<Place>, NoTransform>;
    constexpr bool can_fill = !transforms && !takes_tangents && append_stands_for_all<S>();
    SinkRef ref{.sink = const_cast<std::remove_const_t<S>*>(&sink),
                .index_count = index_count_of<typename Calls::Index>,
                .begin_glyph = Calls::begin_glyph};
    if constexpr (takes_tangents) ref.find_tangents = find_tangents;
    if constexpr (requires { sink.base_index(); }) ref.base_index = static_cast<std::uint64_t>(sink.base_index());
    if constexpr (requires { sink.begin_part(Part{}); }) ref.begin_part = Calls::begin_part;
    if constexpr (sizeof(Lent) < sizeof(typename Calls::Index)) ref.index_count = index_count_of<Lent>;

    if constexpr (can_fill && std::is_same_v<Lent, std::uint16_t>) {
        ref.write = fill_narrow_solid;
        ref.append = Calls::append;
    } else if constexpr (can_fill && std::is_same_v<Lent, std::uint32_t>) {
        ref.write = fill_wide_solid;
        ref.append = Calls::append;
    } else {
        ref.add_vertices = Calls::add_vertices;
        ref.add_triangles = Calls::add_triangles;
        if constexpr (transforms) {
            ref.write = transform_solid;
            ref.place = &place;
            ref.leader = &leader;
            ref.transform_of = [](void* held, const GlyphInfo& info) -> Transform {
                return (*static_cast<Place*>(held))(info);
            };
        } else {
            ref.write = send_solid;
        }
    }
    return ref;
}

}  // namespace glyphmesh::detail
#endif

// ---- core/function_ref.hpp
#ifndef GLYPHMESH_CORE_SLASH_FUNCTION_REF_HPP
#define GLYPHMESH_CORE_SLASH_FUNCTION_REF_HPP

// A borrowed callable, so that a stage with a callback is compiled once.

#include <type_traits>

namespace glyphmesh::detail {

template <class Signature>
class FunctionRef;

// The callable must outlive the reference, and be callable as const.
template <class Return, class... Arguments>
class FunctionRef<Return(Arguments...)> {
public:
    FunctionRef() = default;

    template <class Callable, class = std::enable_if_t<!std::is_same_v<Callable, FunctionRef>>>
    FunctionRef(const Callable& callable)
        : callable_(&callable), call_([](const void* target, Arguments... arguments) -> Return {
              return (*static_cast<const Callable*>(target))(arguments...);
          }) {}

    explicit operator bool() const { return call_ != nullptr; }
    Return operator()(Arguments... arguments) const { return call_(callable_, arguments...); }

private:
    const void* callable_ = nullptr;
    Return (*call_)(const void*, Arguments...) = nullptr;
};

}  // namespace glyphmesh::detail
#endif

// ---- api/allocator.hpp
#ifndef GLYPHMESH_API_SLASH_ALLOCATOR_HPP
#define GLYPHMESH_API_SLASH_ALLOCATOR_HPP

// Where memory comes from, for those who choose.

#include <cstddef>

namespace glyphmesh {

/// An engine's allocator. Memory is taken in blocks of 16 KiB or more and held until its owner is destroyed
/// or told to release it.
struct Allocator {
    void* context = nullptr;
    /// Returns `size` bytes aligned to 8, or null, which the library reports as ErrorCode::out_of_memory.
    void* (*allocate)(void* context, std::size_t size) = nullptr;
    /// Takes back a block from `allocate`, with the size that was asked for.
    void (*release)(void* context, void* block, std::size_t size) = nullptr;
};

}  // namespace glyphmesh
#endif

// ---- api/canceller.hpp
#ifndef GLYPHMESH_API_SLASH_CANCELLER_HPP
#define GLYPHMESH_API_SLASH_CANCELLER_HPP

// A way to stop a call of a Mesher from outside.

namespace glyphmesh {

/// Stops the calls of a Mesher that lay out, outline or mesh, and LiveText::update through those. Nothing else asks it:
/// not a Font, a Shape's operations, `weld`, `skirt`, or the readers and writers of files.
///
/// It is asked on the calling thread as a call's work begins, and then about once a millisecond; in the largest solids,
/// once in a tenth of a second. A call with no work to do may not ask. It can read a clock, or an atomic flag that
/// another thread sets. It must not call the Mesher.
struct Canceller {
    void* context = nullptr;
    /// True ends the call with ErrorCode::cancelled. If null, nothing is asked.
    bool (*is_cancelled)(void* context) = nullptr;
};

}  // namespace glyphmesh
#endif

// ---- core/numbers.hpp
#ifndef GLYPHMESH_CORE_SLASH_NUMBERS_HPP
#define GLYPHMESH_CORE_SLASH_NUMBERS_HPP

// Number helpers that behave the same under -ffast-math.

#include <cstdint>
#include <cstring>
#include <type_traits>
#if !defined(__GNUC__)
#include <cmath>
#endif

namespace glyphmesh::detail {

// In place of <algorithm>, which is slow to include, and not named min and max, which <windows.h> makes macros.
template <class T>
constexpr T lesser(T a, T b) {
    return b < a ? b : a;
}
template <class T>
constexpr T greater(T a, T b) {
    return a < b ? b : a;
}
template <class T>
constexpr T clamp(T value, T least, T most) {
    return lesser(greater(value, least), most);
}

// Integers that differ only in name, and on some targets only: std::int32_t is `long` on a Cortex-M.
template <class A, class B>
concept Alike = std::is_integral_v<A> && std::is_integral_v<B> && sizeof(A) == sizeof(B) && std::is_signed_v<A> ==
                                                                                                std::is_signed_v<B>;

template <class T, Alike<T> U>
constexpr T lesser(T a, U b) {
    return lesser(a, T{b});
}
template <class T, Alike<T> U>
constexpr T greater(T a, U b) {
    return greater(a, T{b});
}
template <class T, Alike<T> U, Alike<T> V>
constexpr T clamp(T value, U least, V most) {
    return clamp(value, T{least}, T{most});
}

template <class T>
constexpr T magnitude(T value) {
    return value < 0 ? -value : value;
}
#if defined(__GNUC__)
// These clear the sign, where the comparison above would be a branch.
constexpr float magnitude(float value) { return __builtin_fabsf(value); }
constexpr double magnitude(double value) { return __builtin_fabs(value); }
#endif

// The value is not negative. Saying so spares each call the code that sets errno. <cmath> would add a tenth of a second
// to every compile.
#if defined(__GNUC__)
inline float square_root(float value) { return __builtin_sqrtf(__builtin_fabsf(value)); }
inline double square_root(double value) { return __builtin_sqrt(__builtin_fabs(value)); }
#else
inline float square_root(float value) { return std::sqrt(value); }
inline double square_root(double value) { return std::sqrt(value); }
#endif

// By way of double, which firmware has linked already: a direct conversion brings in all of software float.
inline float to_float(std::int64_t value) { return static_cast<float>(static_cast<double>(value)); }

inline std::uint32_t bits_of(const float& value) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}

// Equal for equal numbers, 0 and -0 included. Unlike == under -ffast-math, it never takes NaN for a number.
inline std::uint32_t comparable_bits(const float& value) { return bits_of(value) << 1U == 0 ? 0 : bits_of(value); }

inline std::uint64_t comparable_bits(const double& value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits << 1U == 0 ? 0 : bits;
}

// Reads the bits, because -ffast-math folds std::isfinite to true.
inline bool is_finite(const float& value) { return (bits_of(value) & 0x7F80'0000U) != 0x7F80'0000U; }

// False for NaN.
inline bool is_within(const float& value, float least, float most) {
    return is_finite(value) && value >= least && value <= most;
}

// Halves round away from zero. The value must fit.
template <class Integer = std::int64_t>
constexpr Integer round_to_integer(double value) {
    return static_cast<Integer>(value + (value < 0 ? -0.5 : 0.5));
}

// Folds one more value into a running hash.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9E37'79B9'7F4A'7C15U;
    return (hash ^ (hash >> 29U)) + 0x632B'E59B'D9B4'E019U;
}

}  // namespace glyphmesh::detail
#endif

// ---- core/allowance.hpp
#ifndef GLYPHMESH_CORE_SLASH_ALLOWANCE_HPP
#define GLYPHMESH_CORE_SLASH_ALLOWANCE_HPP

// The work that one call may do in all its stages together, and the caller's chance to cancel it.

#include <cstdint>

namespace glyphmesh::detail {

// What each kind of work is charged. A unit is roughly a nanosecond of a desktop processor.
namespace cost {

inline constexpr std::uint32_t scratch_bytes_per_unit = 2;  // stands for all work that is linear in its memory
inline constexpr std::uint32_t comparison = 2;
inline constexpr std::uint32_t shaping_step = 2;
inline constexpr std::uint32_t variation_step = 2;
inline constexpr std::uint32_t charstring_operation = 8;
inline constexpr std::uint32_t triangle_pair = 32;
inline constexpr std::uint32_t component = 64;
inline constexpr std::uint32_t triangle_visit = 64;
inline constexpr std::uint32_t vertex = 128;  // far above its time, since it also takes the sink's memory
inline constexpr std::uint32_t character = 256;

}  // namespace cost

// Once it has stopped, the arena gives no scratch and every Budget is empty, so each stage unwinds by the path that it
// has for those. The call then reports `stop_reason` in place of what the stage said.
class Allowance {
public:
    static constexpr std::int64_t unbounded = INT64_MAX;

    Allowance() = default;
    Allowance(std::int64_t units, const Canceller& canceller)
        : until_check_(-1), after_check_(units), canceller_(canceller) {}

    // False once the call must stop, and from then on.
    bool spend(std::uint64_t units) {
        until_check_ -= static_cast<std::int64_t>(units);
        return until_check_ >= 0 || may_go_on();
    }
    // As spend, but a refusal comes as the Error that says why.
    Result<> charge(std::uint64_t units) { return spend(units) ? Result<>{} : *stop_reason_; }
    // Null while the call may go on.
    [[nodiscard]] const Error* stop_reason() const { return stop_reason_; }

private:
    static constexpr std::int64_t check_interval = 1 << 20;
    static constexpr Error used_up{ErrorCode::limit_exceeded,
                                   "the call used up its work allowance: the shapes are far more intricate than usual",
                                   Field::work_allowance};
    static constexpr Error cancelled{ErrorCode::cancelled, "the call was cancelled"};

    GLYPHMESH_NOINLINE bool may_go_on() {
        const std::int64_t left = after_check_ + until_check_;
        if (stop_reason_ == nullptr && left < 0) stop_reason_ = &used_up;
        if (stop_reason_ == nullptr && canceller_.is_cancelled != nullptr &&
            canceller_.is_cancelled(canceller_.context))
            stop_reason_ = &cancelled;
        until_check_ = stop_reason_ == nullptr ? lesser(left, check_interval) : -1;
        after_check_ = stop_reason_ == nullptr ? left - until_check_ : 0;
        return stop_reason_ == nullptr;
    }

    std::int64_t until_check_ = unbounded;
    std::int64_t after_check_ = 0;  // what is left besides
    Canceller canceller_{};
    const Error* stop_reason_ = nullptr;
};

}  // namespace glyphmesh::detail
#endif

// ---- core/debugging.hpp
#ifndef GLYPHMESH_CORE_SLASH_DEBUGGING_HPP
#define GLYPHMESH_CORE_SLASH_DEBUGGING_HPP

// How a debug build holds the library to its own rules. None of it changes a result, a type or the memory that is used.

#include <cstddef>

// Tests and fuzzers define this as `assert`. It guards the library's invariants, never its input.
#ifdef GLYPHMESH_ASSERT
#define GLYPHMESH_ASSERTING true
#else
#define GLYPHMESH_ASSERTING false
#define GLYPHMESH_ASSERT(condition) static_cast<void>(0)
#endif

#if defined(__SANITIZE_ADDRESS__)
#define GLYPHMESH_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GLYPHMESH_ADDRESS_SANITIZER
#endif
#endif

#ifdef GLYPHMESH_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#endif

namespace glyphmesh::detail {

inline constexpr bool asserting = GLYPHMESH_ASSERTING;

// AddressSanitizer takes an arena for one allocation. It reports any use of bytes that are poisoned.
#ifdef GLYPHMESH_ADDRESS_SANITIZER
inline constexpr bool poisoning = true;
inline void poison(const void* bytes, std::size_t size) { __asan_poison_memory_region(bytes, size); }
inline void unpoison(const void* bytes, std::size_t size) { __asan_unpoison_memory_region(bytes, size); }
#else
inline constexpr bool poisoning = false;
inline void poison(const void*, std::size_t) {}
inline void unpoison(const void*, std::size_t) {}
#endif

}  // namespace glyphmesh::detail
#endif

// ---- core/arena.hpp
#ifndef GLYPHMESH_CORE_SLASH_ARENA_HPP
#define GLYPHMESH_CORE_SLASH_ARENA_HPP

// The one source of memory: a stack of scratch, and beside it bytes that are kept for as long as there is room.
// Under AddressSanitizer, bytes are poisoned as soon as their life ends.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <span>
#include <utility>

namespace glyphmesh::detail {

// The only code that names malloc. A program that never calls this links no heap.
inline Allocator heap_allocator() {
    return {nullptr, [](void*, std::size_t size) { return std::malloc(size); },
            [](void*, void* block, std::size_t) { std::free(block); }};
}

class Arena {
    struct alignas(8) Block {
        Block* next;
        std::size_t size;  // with this header
    };
    // A place in a chain of blocks. In a caller's buffer there are no blocks.
    struct Cursor {
        Block* block = nullptr;
        std::byte* top = nullptr;
        std::byte* end = nullptr;
        std::size_t used = 0;
    };

public:
    static constexpr std::size_t alignment = 8;
    static constexpr std::size_t most_items = std::size_t{1} << 30U;  // in one allocation

    // Frees, at its end, all scratch that was allocated during its life.
    class Scope {
    public:
        explicit Scope(Arena& arena) : arena_(arena), start_(arena.state_.scratch) {
            if constexpr (asserting) ++arena.state_.depth;
        }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() {
            State& state = arena_.state_;
            if constexpr (poisoning) poison_between(start_, state.scratch, state.scratch_blocks);
            state.scratch = start_;
            if constexpr (asserting) --state.depth;
        }

        // Leaves what has been allocated so far to the enclosing Scope.
        void keep() { start_ = arena_.state_.scratch; }

    private:
        Arena& arena_;
        Cursor start_;
    };

    explicit Arena(const Allocator& allocator) { state_.allocator = allocator; }
    explicit Arena(std::span<std::byte> buffer) {
        const std::size_t skipped = (0 - reinterpret_cast<std::uintptr_t>(buffer.data())) % alignment;
        if (buffer.size() < skipped) return;
        state_.scratch.top = buffer.data() + skipped;
        state_.scratch.end = state_.scratch.top + (buffer.size() - skipped) / alignment * alignment;
    }
    // No Scope may be open when an arena moves or ends.
    Arena(Arena&& other) noexcept { *this = static_cast<Arena&&>(other); }
    Arena& operator=(Arena&& other) noexcept {
        GLYPHMESH_ASSERT(depth() == 0 && other.depth() == 0);
        std::swap(state_, other.state_);
        return *this;
    }
    ~Arena() {
        GLYPHMESH_ASSERT(depth() == 0);
        if (in_buffer()) unpoison(state_.scratch.top - state_.scratch.used, buffer_size());
        release(state_.scratch_blocks);
        release(state_.kept_blocks);
    }

    // The call's. It is here because every stage is handed the arena, and scratch is charged to it.
    Allowance allowance;

    // How many Scopes are open. They are counted only for assertions.
    [[nodiscard]] std::uint32_t depth() const { return asserting ? state_.depth : 0; }

    static constexpr std::size_t padded(std::size_t size) { return (size + alignment - 1) / alignment * alignment; }

    // Uninitialised scratch, or null. May drop the kept bytes to make room.
    template <class T>
    [[nodiscard]] T* allocate(std::size_t count) {
        static_assert(alignof(T) <= alignment);
        // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer
        return static_cast<T*>(allocate_items(count, sizeof(T)));
    }

    // Scratch for `count` items that starts with the `old_count` items at `old`: in place if they were the last
    // allocation, else a copy. Null when there is no room, or the call must stop.
    [[nodiscard]] void* reallocate(void* old, std::size_t old_count, std::size_t count, std::size_t item_size) {
        if (old == nullptr) return allocate_items(count, item_size);
        if (!is_allowed(count, item_size)) return nullptr;
        const std::size_t old_size = padded(old_count * item_size);
        const std::size_t added = padded(count * item_size) - old_size;
        if (!charge(added)) return nullptr;
        if (static_cast<std::byte*>(old) + old_size == state_.scratch.top && added <= room(state_.scratch)) {
            take_scratch(added);
            unpoison(old, count * item_size);
            return old;
        }
        void* fresh = take_fresh(count * item_size);
        if (fresh == nullptr) return nullptr;
        std::memcpy(fresh, old, old_count * item_size);
        poison(old, old_size);
        return fresh;
    }

    // Scratch that holds what `stranded` held when its Scope ended. Null when there is no room. Whatever was allocated
    // since that end must have been rescued too, and have lain before `stranded`.
    [[nodiscard]] void* rescue(const void* stranded, std::size_t size) {
        void* fresh = allocate_items(padded(size) / alignment, alignment);
        if (fresh == nullptr || size == 0) return fresh;
        unpoison(stranded, size);
        std::memmove(fresh, stranded, size);
        poison(stranded, padded(size));
        unpoison(fresh, size);
        return fresh;
    }

    // Gives back the tail of an allocation, if it was the last one.
    void shrink(void* items, std::size_t old_size, std::size_t size) {
        if (items == nullptr || static_cast<std::byte*>(items) + padded(old_size) != state_.scratch.top) return;
        state_.scratch.top -= padded(old_size) - padded(size);
        state_.scratch.used -= padded(old_size) - padded(size);
        poison(state_.scratch.top, padded(old_size) - padded(size));
    }

    // Bytes that outlive every Scope, until kept_epoch() changes. Null when there is no room.
    [[nodiscard]] void* keep(std::size_t size) {
        Cursor& kept = state_.kept;
        size = padded(size);
        if (in_buffer()) {  // from the far end, towards the scratch
            if (size + kept.used > room(state_.scratch)) return nullptr;
            kept.used += size;
            unpoison(state_.scratch.end - kept.used, size);
            return state_.scratch.end - kept.used;
        }
        if (size > room(kept) && !find_block(state_.kept_blocks, kept, size)) return nullptr;
        kept.used += size;
        kept.top += size;
        unpoison(kept.top - size, size);
        return kept.top - size;
    }
    // How large the kept bytes should grow. In a buffer, that leaves scratch what it has needed before, up to half.
    [[nodiscard]] std::size_t room_to_keep() const {
        return in_buffer() ? buffer_size() - lesser(peak(), buffer_size() / 2) : SIZE_MAX;
    }
    void drop_kept() {
        if constexpr (poisoning) {
            end_loan();
            if (in_buffer()) poison(state_.scratch.end - state_.kept.used, state_.kept.used);
            if (!in_buffer()) poison_between({}, state_.kept, state_.kept_blocks);
        }
        state_.kept = {};
        ++state_.kept_epoch;
    }
    // As drop_kept, and gives their blocks back to the allocator.
    void release_kept() {
        drop_kept();
        release(state_.kept_blocks);
    }
    // Gives back every block but those that hold scratch in use.
    void release_spare() {
        release_kept();
        release(state_.scratch.block != nullptr ? state_.scratch.block->next : state_.scratch_blocks);
    }
    [[nodiscard]] std::uint64_t kept_epoch() const { return state_.kept_epoch; }
    [[nodiscard]] std::size_t kept_size() const { return state_.kept.used; }

    // Marks kept bytes as valid until the next scratch allocation. That may drop them, though it seldom does, so it
    // always poisons them.
    void* lend(void* bytes, std::size_t size) {
        if constexpr (poisoning) state_.loan = {static_cast<std::byte*>(bytes), padded(size)};
        unpoison(bytes, size);
        return bytes;
    }
    void end_loan() {
        if constexpr (poisoning) {
            poison(state_.loan.data(), state_.loan.size());
            state_.loan = {};
        }
    }

    // The most scratch that was ever in use at once, or that `count_as_used` was told of.
    [[nodiscard]] std::size_t peak() const { return greater(state_.peak, state_.job_peak); }
    // Raises the peak as an allocation of that size would.
    void count_as_used(std::size_t size) {
        if (state_.scratch.used + size > state_.peak) state_.peak = state_.scratch.used + size;
    }
    // The most scratch that has been in use since `begin_job`, beyond what was then.
    [[nodiscard]] std::size_t job_size() const { return state_.job_peak - state_.job_start; }
    void begin_job() {
        state_.peak = peak();
        state_.job_start = state_.job_peak = state_.scratch.used;
    }

private:
    static constexpr std::size_t first_block_size = std::size_t{16} << 10U;
    static constexpr std::size_t largest_request = SIZE_MAX / 4;

    static std::size_t room(const Cursor& cursor) { return static_cast<std::size_t>(cursor.end - cursor.top); }
    [[nodiscard]] bool in_buffer() const { return state_.allocator.allocate == nullptr; }
    [[nodiscard]] std::size_t buffer_size() const { return state_.scratch.used + room(state_.scratch); }

    static void poison_between(const Cursor& from, const Cursor& to, Block* first) {
        const std::byte* start = from.top;
        for (Block* block = from.block; block != to.block;) {
            if (block != nullptr) poison(start, block->size - static_cast<std::size_t>(start - bytes_of(block)));
            block = block != nullptr ? block->next : first;
            start = bytes_of(block + 1);
        }
        poison(start, static_cast<std::size_t>(to.top - start));
    }
    static std::byte* bytes_of(Block* block) { return reinterpret_cast<std::byte*>(block); }

    static bool is_allowed(std::size_t count, std::size_t item_size) {
        return count <= most_items && std::uint64_t{count} * item_size <= largest_request;
    }

    // Every allocation starts with this. False if the call must stop.
    bool charge(std::size_t size) {
        end_loan();
        return allowance.spend(size / cost::scratch_bytes_per_unit);
    }

    GLYPHMESH_NOINLINE void* allocate_items(std::size_t count, std::size_t item_size) {
        const bool may = is_allowed(count, item_size) && charge(padded(count * item_size));
        return may ? take_fresh(count * item_size) : nullptr;
    }

    void* take_fresh(std::size_t size) {
        const Cursor& scratch = state_.scratch;
        if ((scratch.top == nullptr || padded(size) > room(scratch)) && !find_scratch_block(padded(size)))
            return nullptr;
        void* fresh = scratch.top;
        take_scratch(padded(size));
        unpoison(fresh, size);
        return fresh;
    }

    void take_scratch(std::size_t size) {
        Cursor& scratch = state_.scratch;
        scratch.top += size;
        scratch.used += size;
        if (scratch.used > state_.job_peak) state_.job_peak = scratch.used;
        if (in_buffer() && state_.kept.used > room(scratch)) drop_kept();
    }

    GLYPHMESH_NOINLINE bool find_scratch_block(std::size_t size) {
        if (in_buffer()) return false;
        if (find_block(state_.scratch_blocks, state_.scratch, size)) return true;
        release_kept();
        return find_block(state_.scratch_blocks, state_.scratch, size);
    }

    // Moves the cursor to the next block with room. New blocks go last, so that repeating a job allocates nothing.
    GLYPHMESH_NOINLINE bool find_block(Block*& first, Cursor& cursor, std::size_t size) {
        const std::size_t needed = size + sizeof(Block);
        Block** link = cursor.block != nullptr ? &cursor.block->next : &first;
        while (*link != nullptr && (*link)->size < needed) link = &(*link)->next;
        if (*link == nullptr) {
            const std::size_t block_size = padded(needed + needed / 4 + cursor.used / 4 + first_block_size);
            void* memory = state_.allocator.allocate(state_.allocator.context, block_size);
            if (memory == nullptr) return false;
            *link = new (memory) Block{nullptr, block_size};
            poison(*link + 1, block_size - sizeof(Block));
        }
        cursor = {*link, bytes_of(*link + 1), bytes_of(*link) + (*link)->size, cursor.used};
        return true;
    }

    void release(Block*& first) const {
        while (Block* block = first) {
            first = block->next;
            unpoison(block, block->size);
            state_.allocator.release(state_.allocator.context, block, block->size);
        }
    }

    struct State {
        Allocator allocator{};
        Cursor scratch{};
        Cursor kept{};
        Block* scratch_blocks = nullptr;
        Block* kept_blocks = nullptr;
        std::uint64_t kept_epoch = 0;
        std::size_t peak = 0;
        std::size_t job_start = 0;
        std::size_t job_peak = 0;
        std::span<std::byte> loan{};
        std::uint32_t depth = 0;
    };
    State state_;
};

}  // namespace glyphmesh::detail
#endif

// ---- core/cache_entries.hpp
#ifndef GLYPHMESH_CORE_SLASH_CACHE_ENTRIES_HPP
#define GLYPHMESH_CORE_SLASH_CACHE_ENTRIES_HPP

// The cache's entries, which never move. A trie finds them by key, and a ring finds those that can make way.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>

namespace glyphmesh::detail {

enum class CacheKind : std::uint32_t;

struct CacheKey {
    std::uint64_t font;      // the font's fingerprint
    std::uint64_t settings;  // a hash of all else that shapes the entry
    std::uint32_t item;      // a glyph id, for instance
    CacheKind kind;
    friend constexpr bool operator==(const CacheKey&, const CacheKey&) = default;
};

// The header of a stretch of the cache's memory. The stored bytes follow it.
struct alignas(8) CacheEntry {
    static constexpr unsigned bits_per_level = 3;

    CacheKey key{};
    CacheEntry* children[1U << bits_per_level]{};  // in the trie
    CacheEntry* next = nullptr;                    // in the ring
    std::size_t size = 0;                          // with this header
    std::size_t scratch_size = 0;                  // what it took to make the stored bytes
    std::uint32_t last_used = 0;
    bool vacant = true;

    [[nodiscard]] std::byte* start() { return reinterpret_cast<std::byte*>(this); }
    [[nodiscard]] bool adjoins(CacheEntry& other) { return start() + size == other.start(); }
};

// A trie on the bits of the keys' hashes, with an entry at every node. It needs no table and never rehashes.
class CacheTrie {
public:
    [[nodiscard]] CacheEntry* find(const CacheKey& key) { return *link_to(key); }
    [[nodiscard]] std::uint32_t size() const { return size_; }

    void insert(CacheEntry& entry) {
        CacheEntry** link = link_to(entry.key);
        GLYPHMESH_ASSERT(*link == nullptr);
        *link = &entry;
        ++size_;
    }

    // Any leaf below the entry can take its place, since their hashes begin alike.
    void remove(CacheEntry& entry) {
        CacheEntry** link = link_to(entry.key);
        CacheEntry** leaf_link = link;
        while (CacheEntry** child = link_to_any_child(**leaf_link)) leaf_link = child;
        CacheEntry* leaf = *leaf_link;
        *leaf_link = nullptr;
        if (leaf != &entry) {
            std::memcpy(leaf->children, entry.children, sizeof entry.children);
            *link = leaf;
        }
        --size_;
    }

private:
    CacheEntry** link_to(const CacheKey& key) {
        CacheEntry** link = &root_;
        for (std::uint64_t hash = mix(key.font ^ key.settings, key.item); *link != nullptr && (*link)->key != key;
             hash <<= CacheEntry::bits_per_level) {
            link = &(*link)->children[hash >> (64 - CacheEntry::bits_per_level)];
        }
        return link;
    }

    static CacheEntry** link_to_any_child(CacheEntry& entry) {
        for (CacheEntry*& child : entry.children) {
            if (child != nullptr) return &child;
        }
        return nullptr;
    }

    CacheEntry* root_ = nullptr;
    std::uint32_t size_ = 0;
};

// Once the memory is full, a hand goes round the ring and looks for neighbours that together can hold a new entry.
// An entry's age is the number of lookups since its own, and is judged against the number of entries:
//
// - Under half as many, it is in use and stays. That holds for half of the entries at most.
// - Over eight times as many, it is idle and goes.
// - Between the two, it goes for one newcomer in eight. A text that is too large for the cache then keeps most of what
//   fits, where it would otherwise push out each of its glyphs just before coming round to it again.
class CacheEntries {
public:
    [[nodiscard]] CacheEntry* find(const CacheKey& key) {
        ++lookups_;
        CacheEntry* entry = trie_.find(key);
        if (entry != nullptr) entry->last_used = lookups_;
        return entry;
    }

    // Makes a vacant entry of more memory. Memory that adjoins the last or precedes the first stays next to it.
    CacheEntry& extend(void* memory, std::size_t size) {
        CacheEntry& entry = *new (memory) CacheEntry{.size = size};
        if (last_ == nullptr) {
            entry.next = hand_ = last_ = &entry;
            return entry;
        }
        entry.next = last_->next;
        last_->next = &entry;
        if (!entry.adjoins(*entry.next)) last_ = &entry;
        return entry;
    }

    // Evicts entries to make a vacant one of at least `size` bytes. Null if those at the hand should stay.
    [[nodiscard]] CacheEntry* reclaim(std::size_t size) {
        if (hand_ == nullptr) return nullptr;
        const bool favoured = mix(0, lookups_) >> 32U < UINT32_MAX / favoured_one_in;
        for (unsigned attempt = 0; attempt < most_attempts; ++attempt) {
            CacheEntry& first = *hand_;
            std::size_t room = 0;
            bool all_idle = true;
            CacheEntry* last = &first;
            for (; !is_in_use(*last); last = last->next) {
                room += last->size;
                all_idle = all_idle && is_idle(*last);
                if (room >= size) return all_idle || favoured ? &vacate(first, *last, size) : nullptr;
                if (!last->adjoins(*last->next)) break;
            }
            hand_ = last->next;
        }
        return nullptr;
    }

    // Evicts only entries that were last used before a time, and may go round the whole ring for that. Null if no
    // such neighbours hold `size` bytes.
    [[nodiscard]] CacheEntry* reclaim_unused_since(std::uint32_t time, std::size_t size) {
        if (hand_ == nullptr) return nullptr;
        const CacheEntry* const start = hand_;
        std::size_t room = 0;
        CacheEntry* last = hand_;
        do {
            const bool may_go = last->vacant || age(*last) > lookups_ - time;
            room += last->size;
            if (may_go && room >= size) return &vacate(*hand_, *last, size);
            if (!may_go || !last->adjoins(*last->next)) {
                hand_ = last->next;
                room = 0;
            }
            last = last->next;
        } while (last != start);
        return nullptr;
    }

    // The cache's clock, which ticks once for each lookup.
    [[nodiscard]] std::uint32_t now() const { return lookups_; }

    void occupy(CacheEntry& entry, const CacheKey& key, std::size_t scratch_size) {
        entry = {
            .key = key, .next = entry.next, .size = entry.size, .scratch_size = scratch_size, .last_used = lookups_};
        entry.vacant = false;
        trie_.insert(entry);
    }

private:
    static constexpr std::uint32_t idle_age_per_entry = 8;
    static constexpr std::uint32_t favoured_one_in = 8;
    static constexpr unsigned most_attempts = 64;  // the next search goes on from there

    [[nodiscard]] std::uint32_t age(const CacheEntry& entry) const { return lookups_ - entry.last_used; }
    [[nodiscard]] bool is_in_use(const CacheEntry& entry) const {
        return !entry.vacant && age(entry) < trie_.size() / 2;
    }
    [[nodiscard]] bool is_idle(const CacheEntry& entry) const {
        return entry.vacant || age(entry) / idle_age_per_entry >= trie_.size();
    }

    // Joins neighbours into one vacant entry, and makes another of what `size` leaves over.
    CacheEntry& vacate(CacheEntry& first, CacheEntry& last, std::size_t size) {
        const std::size_t room = static_cast<std::size_t>(last.start() - first.start()) + last.size;
        for (CacheEntry* entry = &first;; entry = entry->next) {
            if (!entry->vacant) trie_.remove(*entry);
            if (entry == last_) last_ = &first;
            if (entry == &last) break;
        }
        first = {.next = last.next, .size = room};
        poison(&first + 1, room - sizeof first);
        if (room - size >= sizeof(CacheEntry)) {
            unpoison(first.start() + size, sizeof(CacheEntry));
            first.next = new (first.start() + size) CacheEntry{.next = first.next, .size = room - size};
            first.size = size;
            if (last_ == &first) last_ = first.next;
        }
        hand_ = first.next;
        return first;
    }

    CacheTrie trie_;
    CacheEntry* hand_ = nullptr;
    CacheEntry* last_ = nullptr;  // of the ring
    std::uint32_t lookups_ = 0;   // may wrap, which at worst spares an idle entry for one round
};

}  // namespace glyphmesh::detail
#endif

// ---- core/cache_turnover.hpp
#ifndef GLYPHMESH_CORE_SLASH_CACHE_TURNOVER_HPP
#define GLYPHMESH_CORE_SLASH_CACHE_TURNOVER_HPP

// Keeps an animation from filling the cache with glyphs that are never asked for again.
//
// A variant is a font, at its axis values, with its settings. A text whose weight or size moves has new variants in
// every frame, where a still scene, however large, soon has no more. So time is told in new variants: an entry that has
// gone unused while many came is recycled, and the cache grows only when there is none. A variant that comes back is
// not new, so an animation that loops is kept from its second round.

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace glyphmesh::detail {

class CacheTurnover {
public:
    // A vacant entry for a key that is about to be stored, or null if the cache should grow.
    CacheEntry* recycle(const CacheKey& key, std::size_t size, CacheEntries& entries) {
        if (is_new_variant(key) && ++new_variants_ % limits::cache_variants == 0) {
            stale_before_ = std::exchange(period_start_, entries.now());
            may_have_stale_ = new_variants_ > limits::cache_variants;
        }
        CacheEntry* const entry = may_have_stale_ ? entries.reclaim_unused_since(stale_before_, size) : nullptr;
        may_have_stale_ = entry != nullptr;  // so the ring is searched in vain only once a period
        return entry;
    }

private:
    // One that was pushed out of its slot counts as new again, which only makes time pass a little faster.
    bool is_new_variant(const CacheKey& key) {
        const std::uint64_t hash = mix(mix(0, key.font), key.settings);
        const auto mark = static_cast<std::uint16_t>(hash >> 48U);
        return std::exchange(seen_[(hash >> 32U) % std::size(seen_)], mark) != mark;
    }

    std::uint16_t seen_[4096] = {};
    std::uint64_t new_variants_ = 0;
    std::uint32_t period_start_ = 0;
    std::uint32_t stale_before_ = 0;  // the start of the period before this one
    bool may_have_stale_ = false;
};

}  // namespace glyphmesh::detail
#endif

// ---- core/workspace.hpp
#ifndef GLYPHMESH_CORE_SLASH_WORKSPACE_HPP
#define GLYPHMESH_CORE_SLASH_WORKSPACE_HPP

// An arena, and a cache in its kept bytes that gives way whenever scratch needs the room.

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <utility>

namespace glyphmesh::detail {

enum class CacheKind : std::uint32_t {
    form,
    drafted_form,
    loops,
    ink,
    shaping,
    blank_glyphs,
    plain_glyphs,
    tiles,
    terraces
};

// What `find` and `store` return stays valid only until the next `store` or scratch allocation, and under
// AddressSanitizer is poisoned then. Whoever needs an entry for longer copies it: allocate, then find it again.
class Workspace {
public:
    explicit Workspace(const Allocator& allocator) : arena(allocator) { cache_.recycle = recycle; }
    explicit Workspace(std::span<std::byte> buffer) : arena(buffer) {}

    Workspace(Workspace&&) noexcept = default;
    Workspace& operator=(Workspace&& other) noexcept {
        arena = static_cast<Arena&&>(other.arena);  // exchanges the two
        std::swap(work, other.work);
        std::swap(cache_, other.cache_);
        return *this;
    }
    ~Workspace() = default;

    Arena arena;
    struct {
        float factor = 1;
        Canceller canceller{};
    } work;  // what each call's Allowance is made from

    // One fact for each of the last few fonts, which is needed too often to be looked up in the cache.
    static constexpr std::uint32_t font_note_count = 8;
    std::uint32_t font_notes[font_note_count] = {};

    // The bytes stored under the key, or null. What it took to make them counts towards the arena's peak, because in a
    // buffer of that size they might have to be made again just here.
    [[nodiscard]] void* find(const CacheKey& key) {
        CacheEntry* entry = entries().find(key);
        if (entry == nullptr) {
            arena.begin_job();
            return nullptr;
        }
        arena.count_as_used(entry->scratch_size);
        return arena.lend(entry + 1, entry->size - sizeof(CacheEntry));
    }

    // Bytes to fill, aligned to 8, for a key that `find` has missed. Null means only that it will not be cached.
    [[nodiscard]] void* store(const CacheKey& key, std::size_t size) {
        arena.end_loan();
        if (size > cache_.budget / 2 || arena.allowance.stop_reason() != nullptr) return nullptr;
        CacheEntry* entry = vacant_entry(key, Arena::padded(size) + sizeof(CacheEntry));
        if (entry == nullptr) return nullptr;
        entries().occupy(*entry, key, arena.job_size());
        return arena.lend(entry + 1, size);
    }

    void clear_cache() { arena.drop_kept(); }

    // A cache that is larger already is emptied, and its memory given back.
    void set_cache_budget(std::size_t bytes) {
        cache_.budget = bytes;
        if (arena.kept_size() > bytes) arena.release_kept();
    }

private:
    CacheEntries& entries() {
        if (cache_.epoch != arena.kept_epoch() || arena.kept_size() == 0) cache_.kept = {};
        cache_.epoch = arena.kept_epoch();
        return cache_.kept.entries;
    }

    static CacheEntry* recycle(Workspace& self, const CacheKey& key, std::size_t size) {
        auto& [entries, turnover] = self.cache_.kept;
        if (turnover == nullptr) {
            const std::size_t kept = self.arena.kept_size();
            const bool is_due = kept >= limits::small_cache_bytes && kept + sizeof(CacheTurnover) <= self.cache_.budget;
            void* const memory = is_due ? self.arena.keep(sizeof(CacheTurnover)) : nullptr;
            if (memory == nullptr) return nullptr;
            turnover = new (memory) CacheTurnover;
        }
        return turnover->recycle(key, size, entries);
    }

    CacheEntry* vacant_entry(const CacheKey& key, std::size_t size) {
        CacheEntries& all = entries();
        const std::size_t most = lesser(cache_.budget, arena.room_to_keep());
        if (size > most) return nullptr;
        if (cache_.recycle != nullptr) {
            if (CacheEntry* recycled = cache_.recycle(*this, key, size)) return recycled;
        }
        if (arena.kept_size() <= most - size) {
            if (void* memory = arena.keep(size)) return &all.extend(memory, size);
        }
        return all.reclaim(size);
    }

    // What points into the arena's kept bytes, and so goes with them.
    struct Kept {
        CacheEntries entries;
        CacheTurnover* turnover = nullptr;
    };

    struct Cache {
        Kept kept;
        std::uint64_t epoch = 0;
        std::size_t budget = limits::cache_bytes;
        // Null in the caller's buffer, where growing costs nothing, so that firmware does not link it.
        CacheEntry* (*recycle)(Workspace&, const CacheKey&, std::size_t) = nullptr;
    };
    Cache cache_;
};

}  // namespace glyphmesh::detail
#endif

// ---- api/outline.hpp
#ifndef GLYPHMESH_API_SLASH_OUTLINE_HPP
#define GLYPHMESH_API_SLASH_OUTLINE_HPP

// Outlines: contours of lines, quadratics and cubics.

#include <cstdint>
#include <span>

namespace glyphmesh {

enum class Verb : std::uint8_t { move, line, quadratic, cubic };

/// One step of an outline. A move starts a contour, which closes by itself, with a line if need be.
struct PathStep {
    Verb verb = Verb::move;
    Vec2 to{};
    Vec2 control1{};    ///< Quadratics and cubics only.
    Vec2 control2{};    ///< Cubics only.
    bool open = false;  ///< Moves only. A Stroke leaves the contour open, and gives it caps. A fill still closes it.
    friend constexpr bool operator==(const PathStep&, const PathStep&) = default;
};

constexpr PathStep move_to(Vec2 to) { return {Verb::move, to, {}, {}}; }
constexpr PathStep open_move_to(Vec2 to) { return {Verb::move, to, {}, {}, true}; }
constexpr PathStep line_to(Vec2 to) { return {Verb::line, to, {}, {}}; }
constexpr PathStep quadratic_to(Vec2 control, Vec2 to) { return {Verb::quadratic, to, control, {}}; }
constexpr PathStep cubic_to(Vec2 control1, Vec2 control2, Vec2 to) { return {Verb::cubic, to, control1, control2}; }

/// Contours that may overlap, cross and wind either way. They are filled by the non-zero rule, unless another is named.
using Outline = std::span<const PathStep>;

/// Which places an outline fills.
enum class FillRule : std::uint8_t {
    non_zero,  ///< Those that it winds round more often one way than the other.
    even_odd,  ///< Those that it winds round an odd number of times.
};

}  // namespace glyphmesh
#endif

// ---- api/mesher_base.hpp
#ifndef GLYPHMESH_API_SLASH_MESHER_BASE_HPP
#define GLYPHMESH_API_SLASH_MESHER_BASE_HPP

// What the Meshers of both headers have: their memory, their cache and their allowance of work.

#include <concepts>
#include <cstddef>
#include <span>

namespace glyphmesh::detail {

class MesherBase {
public:
    /// On the heap.
    MesherBase() : workspace_(heap_allocator()) {}
    /// In the caller's bytes, which must outlive it. They need no alignment. The cache takes what scratch leaves free.
    explicit MesherBase(std::span<std::byte> buffer) : workspace_(buffer) {}
    explicit MesherBase(const Allocator& allocator) : workspace_(allocator) {}

    /// Calls `visit` for each step of a glyph's outline, in EM, as the font draws it. Nothing is visited on failure.
    template <std::invocable<const PathStep&> Visit>
    Result<> outline(const Font& font, GlyphId id, Visit&& visit) {
        return visit_steps(font, id, [&](const PathStep& step) { visit(step); });
    }

    /// The most scratch that any call has needed so far. A buffer 8 bytes larger serves the same calls.
    [[nodiscard]] std::size_t peak_memory() const { return workspace_.arena.peak(); }

    /// Forgets all glyphs and keeps the memory. Needed only after a font's bytes are changed in place.
    void clear_cache();
    /// Forgets all glyphs, and gives all memory back to the heap or the allocator.
    void release_memory();
    /// The most bytes that the cache may store: 32 MiB at first, and 0 for no cache. When it is full, glyphs that are
    /// not in use make way. If it is larger already, it is emptied and its memory given back.
    void set_cache_budget(std::size_t bytes);

    /// Each call has an allowance of work in proportion to its text and options, far above what ordinary fonts need.
    /// Past it, the call gives ErrorCode::limit_exceeded. This scales it by a factor above 0; infinity lifts it.
    Result<> set_work_allowance(float factor);
    /// For every later call. Its context must last until another is set.
    void set_canceller(const Canceller& canceller);

protected:
    using GlyphVisitor = FunctionRef<Result<>(const PlacedGlyph&, const TextMetrics&)>;

    Workspace workspace_;

private:
    Result<> visit_steps(const Font& font, GlyphId id, FunctionRef<void(const PathStep&)> visit);
};

}  // namespace glyphmesh::detail
#endif

// ---- api/text.hpp
#ifndef GLYPHMESH_API_SLASH_TEXT_HPP
#define GLYPHMESH_API_SLASH_TEXT_HPP

// A borrowed string in any of the Unicode encodings, and its decoder.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>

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
#endif

// ---- api/choices.hpp
#ifndef GLYPHMESH_API_SLASH_CHOICES_HPP
#define GLYPHMESH_API_SLASH_CHOICES_HPP

// The values of those options that both headers have.

#include <cstdint>

namespace glyphmesh {

/// Chooses the character map and pair kerning, left to right: the only layout of the lite header. It needs no memory,
/// whatever the text's length, but is faster with 7 KiB of the cache. It links neither shaping nor Unicode's tables. It
/// has no ligatures, placed marks, joining or right-to-left text, does not kern fallback fonts, and gives
/// ErrorCode::bad_option for the options that need FullLayout.
struct PlainLayout {};

/// Where each line lies within the block, which is as wide as the box or else as the widest line.
enum class Align : std::uint8_t {
    start,  ///< Left in a left-to-right paragraph, right in a right-to-left one.
    end,
    left,
    centre,
    right,
    justified,  ///< Wrapped lines fill the box's width; the last line of a paragraph is aligned as by `start`.
};

/// The point of the block that lands on the origin. The block runs from the first line's ascent to the last one's
/// descent.
enum class Anchor : std::uint8_t {
    origin,  ///< The left edge, on the first baseline.
    top_left,
    top,
    top_right,
    left,
    centre,
    right,
    bottom_left,
    bottom,
    bottom_right,
    baseline,  ///< Midway from left to right, and as high as `origin`: for a text that is to be bent.
};

/// What Options::size measures.
enum class SizeBasis : std::uint8_t { em, cap_height };

/// Which surfaces are written. A bevel goes with its cap. The solid is closed only with all three.
struct Surfaces {
    bool front = true;
    bool back = true;
    bool walls = true;
    friend constexpr bool operator==(const Surfaces&, const Surfaces&) = default;
};

/// The order of a triangle's corners, seen from outside.
enum class Winding : std::uint8_t { counter_clockwise, clockwise };

/// How UVs run on caps.
enum class CapUvs : std::uint8_t {
    box,  ///< From 0 to 1 across the text's advance box, each way.
    em,   ///< In EM from the origin, so that a texture stays square.
};

/// How an edge that is moved sideways goes round a corner that opens.
enum class Corners : std::uint8_t {
    mitre,  ///< To a point, which is cut off if it is very long.
    round,  ///< On an arc, at the true distance.
};

enum class BevelProfile : std::uint8_t {
    round,   ///< A quarter ellipse that bulges outward.
    cove,    ///< A hollow quarter ellipse.
    custom,  ///< Bevel::points.
};

enum class BevelSides : std::uint8_t { both, front, back };

}  // namespace glyphmesh
#endif

// ---- api/lite/options.hpp
#ifndef GLYPHMESH_API_SLASH_LITE_SLASH_OPTIONS_HPP
#define GLYPHMESH_API_SLASH_LITE_SLASH_OPTIONS_HPP

// Everything that a caller of the lite header can choose. Lengths are in output units. The whole header has types of
// the same names, with these fields in the same order and with the same defaults, among others.

#include <optional>
#include <span>

namespace glyphmesh::lite {

/// A bevel is cut inward, and strokes narrower than twice its size close to a ridge.
struct Bevel {
    float size = 0;       ///< From the wall to the cap, seen from the front; 0 for no bevel.
    float thickness = 0;  ///< How much of the depth each bevel takes; 0 for as much as its size.
    int segments = 3;     ///< 1 (a chamfer) to 64.
    BevelProfile profile = BevelProfile::round;
    std::span<const Vec2> points{};  ///< A custom profile, rising from the wall (0, 0) to the cap (1, 1).
    BevelSides sides = BevelSides::both;
    Corners corners = Corners::mitre;
};

struct LayoutOptions {
    Align align = Align::start;  ///< Not Align::justified.
    Anchor anchor = Anchor::origin;
    bool kerning = true;
    float letter_spacing = 0;
    float line_spacing = 1;             ///< As a multiple of the font's own distance.
    std::optional<float> tab_width{};   ///< Unset: four spaces.
    float slant = 0;                    ///< x += slant * y.
    float stretch = 1;                  ///< Scales the width of glyphs and of their advances.
    char32_t stand_in = 0;              ///< For a character that no font has; 0 for the missing-glyph box.
    std::span<const Font> fallbacks{};  ///< Borrowed. Tried in order for what the font lacks or leaves blank.
};

struct Options {
    float size = 1;
    std::optional<float> depth{};  ///< 0 gives the front cap alone. Unset: a fifth of the size.
    int curve_quality = 32;        ///< Steps to a full turn, 3 to 1,024.
    Bevel bevel{};
    SizeBasis size_basis = SizeBasis::em;
    float crease_angle = 35;  ///< Smaller turns are shaded smooth. In degrees, 0 to 120.
    Surfaces surfaces{};
    Winding winding = Winding::counter_clockwise;
    LayoutOptions layout{};
    bool mirror = false;  ///< Left for right about x = 0, still facing outward.
    CapUvs cap_uvs = CapUvs::box;
};

}  // namespace glyphmesh::lite
#endif

// ---- api/lite/mesher.hpp
#ifndef GLYPHMESH_API_SLASH_LITE_SLASH_MESHER_HPP
#define GLYPHMESH_API_SLASH_LITE_SLASH_MESHER_HPP

// The lite header's Mesher. The whole header's has each of its calls too.

#include <concepts>

namespace glyphmesh::lite {

/// Use one for each thread, and keep it: once warm it allocates nothing, and each glyph is prepared only once. After
/// an error a sink holds whole solids only. Sinks and visitors must not call the Mesher that is calling them.
///
/// `place`, if given, is called as Transform(const GlyphInfo&) before each solid. It may call the Mesher.
///
/// A text with combining marks, an emoji sequence, or letters that join, reorder or run right to left gives
/// ErrorCode::needs_shaping, and nothing is written.
class Mesher : public detail::MesherBase {
public:
    using MesherBase::MesherBase;

    /// Writes a solid for each glyph of a text.
    template <std::same_as<PlainLayout> = PlainLayout, Sink S, class Place = detail::NoTransform>
    Result<Built> text(const Font& font, const Text& text, const Options& options, S&& sink, Place place = {}) {
        return write(font, text, options, detail::refer_to(sink, place));
    }
    /// Writes one glyph at its own origin, with cap UVs in EM. Of Options::layout it takes slant and stretch. It reads
    /// no colour layers: a colour glyph that then gives no triangles counts as missing in Built::text, as character 0.
    template <Sink S, class Place = detail::NoTransform>
    Result<Built> glyph(const Font& font, GlyphId id, const Options& options, S&& sink, Place place = {}) {
        return write(font, id, options, detail::refer_to(sink, place));
    }

    /// Exactly what `text` would write, for sizing a buffer. It leaves the glyphs in the cache.
    template <std::same_as<PlainLayout> = PlainLayout>
    Result<Counts> count(const Font& font, const Text& text, const Options& options) {
        return count_text(font, text, options);
    }

    /// Lays out a text as `text` would, and writes no geometry. The result comes before Options::mirror.
    template <std::same_as<PlainLayout> = PlainLayout>
    Result<TextMetrics> measure(const Font& font, const Text& text, const Options& options) {
        return visit_glyphs(font, text, options, {});
    }

    /// As `measure`, and calls `visit` for each glyph in the order of the text.
    template <std::same_as<PlainLayout> = PlainLayout, std::invocable<const PlacedGlyph&> Visit>
    Result<TextMetrics> walk(const Font& font, const Text& text, const Options& options, Visit&& visit) {
        return visit_glyphs(font, text, options, [&](const PlacedGlyph& placed, const TextMetrics&) {
            visit(placed);
            return Result<>{};
        });
    }
    /// Each PlacedGlyph points at its Font, which a temporary would not outlive.
    template <std::same_as<PlainLayout> = PlainLayout, class Visit>
    Result<TextMetrics> walk(const Font&& font, const Text& text, const Options& options, Visit&& visit) = delete;

private:
    // The templates above only erase their arguments' types.
    Result<Built> write(const Font& font, const Text& text, const Options& options, const detail::SinkRef& sink);
    Result<Built> write(const Font& font, GlyphId id, const Options& options, const detail::SinkRef& sink);
    Result<Counts> count_text(const Font& font, const Text& text, const Options& options);
    Result<TextMetrics> visit_glyphs(const Font& font, const Text& text, const Options& options, GlyphVisitor visit);
};

}  // namespace glyphmesh::lite
#endif

// ---- api/mesh.hpp
#ifndef GLYPHMESH_API_SLASH_MESH_HPP
#define GLYPHMESH_API_SLASH_MESH_HPP

// The ready-made sink that grows on the heap.

#include <cstddef>
#include <cstdint>
#include <vector>

namespace glyphmesh {

/// An indexed triangle list. Each call that writes into it appends.
struct Mesh {
    std::vector<Vertex> vertices{};
    std::vector<std::uint32_t> indices{};  ///< Three for each triangle.

    /// Empties the mesh and keeps its memory.
    void clear() {
        vertices.clear();
        indices.clear();
    }

    // The calls of a Sink.

    [[nodiscard]] std::size_t base_index() const { return vertices.size(); }
    void vertex(const Vertex& added) { vertices.push_back(added); }
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        indices.push_back(a);
        indices.push_back(b);
        indices.push_back(c);
    }
    MeshSpans<std::uint32_t> append(Counts counts) {
        const std::size_t first_vertex = vertices.size();
        const std::size_t first_index = indices.size();
        vertices.resize(first_vertex + counts.vertices);
        indices.resize(first_index + 3 * counts.triangles);
        return {{vertices.data() + first_vertex, counts.vertices},
                {indices.data() + first_index, 3 * counts.triangles}};
    }
};

}  // namespace glyphmesh
#endif

// ---- api/skirt.hpp
#ifndef GLYPHMESH_API_SLASH_SKIRT_HPP
#define GLYPHMESH_API_SLASH_SKIRT_HPP

// Anti-aliasing for flat text: a rim of triangles that a vertex shader spreads to one pixel.

#include <cstddef>
#include <cstdint>
#include <span>

namespace glyphmesh {

/// An edge of an outline, near one of its ends. Both vectors are 0 at a vertex that is not on an outline.
struct SkirtEdge {
    Vec3 along{};   ///< From its start to its end.
    Vec3 across{};  ///< From the edge, at right angles through the ink, to where the ink ends.
    friend constexpr bool operator==(const SkirtEdge&, const SkirtEdge&) = default;
};

/// For the shader in docs/games.md. Each corner of an outline has three, which differ only in `side`.
struct SkirtVertex {
    Vec3 position{};
    SkirtEdge before{};  ///< The edge that ends here.
    SkirtEdge after{};   ///< The edge that starts here.
    /// 0 for a vertex of the cap, which moves inward. -1 moves outward from `before`, and 1 from `after`.
    float side = 0;
    std::uint32_t source = 0;  ///< The index of the vertex that it was made from, for its UV, normal or colour.
    friend constexpr bool operator==(const SkirtVertex&, const SkirtVertex&) = default;
};

/// The bytes of scratch that `skirt` needs for a mesh of at most this size. They need no alignment.
constexpr std::size_t skirt_scratch_size(Counts flat) { return 16 * flat.vertices + 120 * flat.triangles + 64; }

/// Copies a flat mesh, such as a text of depth 0, and adds a skirt along each edge that only one triangle has. The
/// skirt has no width until a shader moves its vertices, so one mesh serves every size and view. Glyphs may lie in
/// different planes, or be bent. The winding stays, but the triangles of a cap may be chosen anew.
///
/// It fills `vertices` and `indices` from their starts, never reads them, and gives the counts. A Mesher's mesh
/// with V vertices and T triangles gives at most 3 V vertices and T + 3 V triangles. It allocates nothing, and takes
/// n log n time.
///
/// After an error nothing has been written. A solid, numbers that are not finite, or indices that make no surface give
/// ErrorCode::bad_outline; too little scratch, out_of_memory; too little room or too narrow an index, sink_full.
Result<Counts> skirt(std::span<const Vertex> flat_vertices, std::span<const std::uint32_t> flat_indices,
                     std::span<SkirtVertex> vertices, std::span<std::uint32_t> indices, std::span<std::byte> scratch);
/// The same with 16-bit indices.
Result<Counts> skirt(std::span<const Vertex> flat_vertices, std::span<const std::uint16_t> flat_indices,
                     std::span<SkirtVertex> vertices, std::span<std::uint16_t> indices, std::span<std::byte> scratch);

}  // namespace glyphmesh
#endif

// ---- api/version.hpp
#ifndef GLYPHMESH_API_SLASH_VERSION_HPP
#define GLYPHMESH_API_SLASH_VERSION_HPP

// The version. Every build and package takes it from here.

/// Major, minor and patch, as a string literal.
#define GLYPHMESH_VERSION "0.2.0"
#endif

// ---- lite_floor.hpp
#ifndef GLYPHMESH_LITE_FLOOR_HPP
#define GLYPHMESH_LITE_FLOOR_HPP

// The lite library, with its Mesher and options in namespace glyphmesh::lite. Both lite.hpp and glyphmesh.hpp start
// from it, and it knows nothing of what the latter adds.

#if !defined(GLYPHMESH_SEPARATE_COMPILATION) || defined(GLYPHMESH_IMPLEMENTATION)
#endif
#endif

// ---- lite.hpp
#ifndef GLYPHMESH_LITE_HPP
#define GLYPHMESH_LITE_HPP

// glyphmesh's lite header: fonts, the plain layout, bevels, transforms and sinks, for games and firmware.
// A program that is written for it compiles unchanged with glyphmesh.hpp.

// These four differ between the two headers. As aliases of other types than the whole header's, they let source files
// of one program use either header. As names from outside `glyphmesh`, they give way where a file includes both.
namespace glyphmesh_lite_names {
using glyphmesh::lite::Bevel;
using glyphmesh::lite::LayoutOptions;
using glyphmesh::lite::Mesher;
using glyphmesh::lite::Options;
}  // namespace glyphmesh_lite_names

namespace glyphmesh {
using namespace glyphmesh_lite_names;
}  // namespace glyphmesh
#endif

#if defined(GLYPHMESH_WITH_INTERNALS) || !defined(GLYPHMESH_SEPARATE_COMPILATION) || defined(GLYPHMESH_IMPLEMENTATION)

// ---- core/linkage.hpp
#ifndef GLYPHMESH_CORE_SLASH_LINKAGE_HPP
#define GLYPHMESH_CORE_SLASH_LINKAGE_HPP

// How the calls that api/ declares are defined: inline in every file, or once in the file that asks for them.

#ifdef GLYPHMESH_SEPARATE_COMPILATION
#define GLYPHMESH_INLINE
#elif defined(GLYPHMESH_IMPLEMENTATION)
#error "GLYPHMESH_IMPLEMENTATION needs GLYPHMESH_SEPARATE_COMPILATION, in this source file and in all the others"
#else
#define GLYPHMESH_INLINE inline
#endif
#endif

// ---- solid/metering.hpp
#ifndef GLYPHMESH_SOLID_SLASH_METERING_HPP
#define GLYPHMESH_SOLID_SLASH_METERING_HPP

// Gives each call of a Mesher its allowance of work.

#include <cstddef>
#include <cstdint>
#include <utility>

namespace glyphmesh::detail {

// How many times the work of plain text the options ask for. One that is out of range is refused later.
inline float weight_of_glyphs(const lite::Options& options) {
    constexpr int usual_quality = 32;
    const lite::Bevel& bevel = options.bevel;
    const int segments = bevel.profile == BevelProfile::custom ? static_cast<int>(bevel.points.size()) : bevel.segments;
    float weight = static_cast<float>(greater(options.curve_quality, usual_quality)) / usual_quality;
    if (with_bevels && bevel.size > 0) weight *= 2 + static_cast<float>(greater(segments, 1)) / 2;
    return weight;
}

// Lasts as long as the call. A call that a transform makes has an allowance of its own, and leaves the outer one be.
class Metering {
public:
    Metering(Workspace& workspace, std::size_t length, float weight = 1)
        : allowance_(workspace.arena.allowance),
          outer_(std::exchange(allowance_,
                               {units_for(length, weight, workspace.work.factor), workspace.work.canceller})) {}
    Metering(const Metering&) = delete;
    Metering& operator=(const Metering&) = delete;
    ~Metering() { allowance_ = outer_; }

    // What the call returns, given what its stages did.
    template <class T>
    [[nodiscard]] Result<T> outcome(const Result<T>& result) const {
        if (const Error* reason = allowance_.stop_reason()) return *reason;
        return result;
    }

private:
    static std::int64_t units_for(std::size_t length, float weight, float factor) {
        const float units =
            (limits::call_work + limits::call_work_per_character * static_cast<float>(length) * weight) * factor;
        // By way of double, for the reason that to_float gives.
        return units < 0x1p62F ? static_cast<std::int64_t>(double{units}) : Allowance::unbounded;
    }

    Allowance& allowance_;
    Allowance outer_;
};

}  // namespace glyphmesh::detail
#endif

// ---- core/budget.hpp
#ifndef GLYPHMESH_CORE_SLASH_BUDGET_HPP
#define GLYPHMESH_CORE_SLASH_BUDGET_HPP

// A count of steps that nested loops share, so that their limits cannot multiply.

#include <cstdint>

namespace glyphmesh::detail {

class Budget {
public:
    explicit Budget(std::uint64_t steps) : left_(static_cast<std::int64_t>(steps)) {}
    // One that also charges its steps to the call, and is empty as soon as the call must stop.
    Budget(std::uint64_t steps, Allowance& allowance, std::uint32_t step_cost)
        : left_(static_cast<std::int64_t>(steps)), allowance_(&allowance), step_cost_(step_cost) {
        start_batch();
    }

    // False once more has been spent than was allowed, and from then on.
    bool spend(std::uint64_t steps = 1) {
        left_ -= static_cast<std::int64_t>(steps);
        return left_ >= batch_end_ || charge_batch();
    }
    [[nodiscard]] bool exhausted() const { return left_ < 0; }
    // What has been spent since `earlier` was copied from this.
    [[nodiscard]] std::uint32_t spent_since(const Budget& earlier) const {
        return static_cast<std::uint32_t>(earlier.left_ - left_);
    }

private:
    static constexpr std::int64_t batch = 1024;

    void start_batch() { batch_end_ = greater<std::int64_t>(left_ - batch, 0); }

    GLYPHMESH_NOINLINE bool charge_batch() {
        if (exhausted()) return false;
        if (!allowance_->spend(static_cast<std::uint64_t>(batch_end_ + batch - left_) * step_cost_)) left_ = -1;
        start_batch();
        return !exhausted();
    }

    std::int64_t left_;
    std::int64_t batch_end_ = 0;  // stays 0 without an allowance
    Allowance* allowance_ = nullptr;
    std::uint32_t step_cost_ = 0;
};

}  // namespace glyphmesh::detail
#endif

// ---- core/grid.hpp
#ifndef GLYPHMESH_CORE_SLASH_GRID_HPP
#define GLYPHMESH_CORE_SLASH_GRID_HPP

// The integer grid on which outlines are read and every geometric decision is made.

#include <cstdint>

namespace glyphmesh::detail {

inline constexpr std::int32_t grid_per_em = 65'536;

struct Point {
    std::int32_t x;
    std::int32_t y;
    // One test, since whether x alone is equal is hard to predict.
    friend constexpr bool operator==(const Point& a, const Point& b) { return ((a.x ^ b.x) | (a.y ^ b.y)) == 0; }
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr std::int64_t cross(Point a, Point b) { return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x; }
constexpr std::int64_t dot(Point a, Point b) { return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y; }

// Twice the signed area of the triangle: positive when a, b, c turn left.
constexpr std::int64_t turn(Point a, Point b, Point c) { return cross(b - a, c - a); }

// Never less than the length, nor more than 12% over.
constexpr std::int64_t rough_length(Point v) {
    const std::int64_t x = magnitude(v.x);
    const std::int64_t y = magnitude(v.y);
    return greater(x, y) + (lesser(x, y) + 1) / 2;
}

struct GridBox {
    Point low{INT32_MAX, INT32_MAX};
    Point high{INT32_MIN, INT32_MIN};

    [[nodiscard]] constexpr bool empty() const { return low.x > high.x; }
    constexpr void include(Point p) {
        low = {p.x < low.x ? p.x : low.x, p.y < low.y ? p.y : low.y};
        high = {p.x > high.x ? p.x : high.x, p.y > high.y ? p.y : high.y};
    }
};

}  // namespace glyphmesh::detail
#endif

// ---- core/array.hpp
#ifndef GLYPHMESH_CORE_SLASH_ARRAY_HPP
#define GLYPHMESH_CORE_SLASH_ARRAY_HPP

// A growable array of plain values in an arena's scratch.

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace glyphmesh::detail {

// A borrowed run of values. Unlike std::span it counts in 32 bits, checks its indices under GLYPHMESH_ASSERT and
// costs next to nothing to instantiate.
template <class T>
struct Slice {
    T* data = nullptr;
    std::uint32_t size = 0;

    T& operator[](std::size_t index) const {
        GLYPHMESH_ASSERT(index < size);
        return data[index];
    }
    [[nodiscard]] T* begin() const { return data; }
    [[nodiscard]] T* end() const { return data + size; }
    [[nodiscard]] bool empty() const { return size == 0; }
    operator Slice<const T>() const { return {data, size}; }
};

// Takes items from the front of `items` for as long as they belong.
template <class T, class Belongs>
Slice<T> take_while(Slice<T>& items, const Belongs& belongs) {
    Slice<T> taken{items.data, 0};
    while (taken.size < items.size && belongs(items[taken.size])) ++taken.size;
    items = {taken.end(), items.size - taken.size};
    return taken;
}

// Points `slice` at uninitialised scratch. False when memory runs out.
template <class T>
[[nodiscard]] bool allocate(Arena& arena, std::size_t count, Slice<T>& slice) {
    slice = {arena.allocate<T>(count), static_cast<std::uint32_t>(count)};
    return slice.data != nullptr;
}

// Moves a result out of a Scope that has only just ended into the enclosing one, which frees the work behind it.
// Several are rescued in the order of their allocation.
template <class T>
[[nodiscard]] bool rescue(Arena& arena, Slice<T>& slice) {
    slice.data = static_cast<T*>(arena.rescue(slice.data, slice.size * sizeof(T)));
    return slice.data != nullptr;
}

// The part of Array that is the same for every type, so that its code exists once.
class ArrayStorage {
public:
    explicit ArrayStorage(Arena& arena) : arena_(&arena), depth_(arena.depth()) {}
    ArrayStorage(const ArrayStorage&) = delete;
    ArrayStorage& operator=(const ArrayStorage&) = delete;

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    void truncate(std::uint32_t size) {
        GLYPHMESH_ASSERT(size <= size_);
        size_ = size;
    }
    void clear() { size_ = 0; }

protected:
    ~ArrayStorage() = default;

    GLYPHMESH_NOINLINE bool reserve_items(std::size_t capacity, std::size_t item_size) {
        if (capacity <= capacity_) return true;
        GLYPHMESH_ASSERT(arena_->depth() == depth_);
        void* grown = arena_->reallocate(data_, capacity_, capacity, item_size);
        if (grown == nullptr) return false;
        data_ = grown;
        capacity_ = static_cast<std::uint32_t>(capacity);
        return true;
    }
    bool room_for_items(std::size_t count, std::size_t item_size) {
        return count <= capacity_ - size_ || grow_for_items(count, item_size);
    }
    GLYPHMESH_NOINLINE bool grow_for_items(std::size_t count, std::size_t item_size) {
        return count <= Arena::most_items && reserve_items(size_ + count + size_ / 2, item_size);
    }
    bool resize_items(std::size_t size, std::size_t item_size) {
        if (size > size_ && !room_for_items(size - size_, item_size)) return false;
        size_ = static_cast<std::uint32_t>(size);
        return true;
    }
    GLYPHMESH_NOINLINE bool splice_items(std::uint32_t index, std::uint32_t removed, std::uint32_t added,
                                         std::size_t item_size) {
        GLYPHMESH_ASSERT(index + removed <= size_);
        if (added > removed && !room_for_items(added - removed, item_size)) return false;
        if (const std::uint32_t after = size_ - index - removed; after > 0 && added != removed) {
            std::byte* place = static_cast<std::byte*>(data_) + index * item_size;
            std::memmove(place + added * item_size, place + removed * item_size, after * item_size);
        }
        size_ = size_ - removed + added;
        return true;
    }

    Arena* arena_;
    void* data_ = nullptr;
    std::uint32_t size_ = 0;
    std::uint32_t capacity_ = 0;
    std::uint32_t depth_;
};

// T must be trivially copyable. The items belong to the Scope in which the array was made, so it must not grow inside
// a deeper one. Growing may move them. Calls that return bool give false when memory runs out, and then change nothing.
template <class T>
class Array : public ArrayStorage {
public:
    explicit Array(Arena& arena) : ArrayStorage(arena) { static_assert(alignof(T) <= Arena::alignment); }
    // Takes over items that were allocated in, or rescued into, the current Scope.
    Array(Arena& arena, Slice<T> items) : Array(arena) {
        data_ = items.data;
        size_ = capacity_ = items.size;
    }

    [[nodiscard]] T* data() const { return static_cast<T*>(data_); }
    [[nodiscard]] T* begin() const { return static_cast<T*>(data_); }
    [[nodiscard]] T* end() const { return static_cast<T*>(data_) + size_; }
    [[nodiscard]] T& back() const { return (*this)[size_ - 1]; }
    [[nodiscard]] Slice<T> slice() const { return {static_cast<T*>(data_), size_}; }
    T& operator[](std::size_t index) const {
        GLYPHMESH_ASSERT(index < size_);
        return static_cast<T*>(data_)[index];
    }

    // Room for exactly `capacity` items, unless there is more already.
    [[nodiscard]] bool reserve(std::size_t capacity) { return reserve_items(capacity, item_size); }
    // Room for `count` more items, growing by half at least.
    [[nodiscard]] bool make_room(std::size_t count) { return room_for_items(count, item_size); }
    // New items are uninitialised.
    [[nodiscard]] bool resize(std::size_t size) { return resize_items(size, item_size); }
    [[nodiscard]] bool assign(std::size_t size, const T& value) {
        if (!resize_items(size, item_size)) return false;
        for (std::size_t i = 0; i < size; ++i) static_cast<T*>(data_)[i] = value;
        return true;
    }
    [[nodiscard]] bool push(T value) {
        if (size_ == capacity_ && !grow_for_items(1, item_size)) return false;
        static_cast<T*>(data_)[size_++] = value;
        return true;
    }
    // Adds an item without allocating: reserve or make_room must have left room for it.
    void push_reserved(const T& value) {
        GLYPHMESH_ASSERT(size_ < capacity_);
        static_cast<T*>(data_)[size_++] = value;
    }
    // Replaces `removed` items at `index` by `added` uninitialised ones.
    [[nodiscard]] bool splice(std::uint32_t index, std::uint32_t removed, std::uint32_t added) {
        return splice_items(index, removed, added, item_size);
    }
    T pop() {
        GLYPHMESH_ASSERT(size_ > 0);
        return static_cast<T*>(data_)[--size_];
    }
    // Returns the spare room to the arena, if nothing was allocated since.
    void shrink_to_fit() {
        arena_->shrink(data_, capacity_ * item_size, size_ * item_size);
        capacity_ = size_;
    }

private:
    static constexpr std::size_t item_size = sizeof(T);  // NOLINT(bugprone-sizeof-expression): T may be a pointer
};

}  // namespace glyphmesh::detail
#endif

// ---- core/outline.hpp
#ifndef GLYPHMESH_CORE_SLASH_OUTLINE_HPP
#define GLYPHMESH_CORE_SLASH_OUTLINE_HPP

// Outlines on the grid.

namespace glyphmesh::detail {

constexpr bool is_curve(Verb verb) { return verb >= Verb::quadratic; }

// A PathStep on the grid. Controls that the verb does not use are zero.
struct GridStep {
    Verb verb;
    Point to;
    Point control1;
    Point control2;
};

}  // namespace glyphmesh::detail
#endif

// ---- font/cff_containers.hpp
#ifndef GLYPHMESH_FONT_SLASH_CFF_CONTAINERS_HPP
#define GLYPHMESH_FONT_SLASH_CFF_CONTAINERS_HPP

// The two containers of the CFF and CFF2 tables: an INDEX of byte strings, and a DICT of operators and numbers.

#include <cstdint>

namespace glyphmesh::detail {

class CffIndex {
public:
    CffIndex() = default;
    // An offset of 0, or a header that is damaged, gives an index of no items.
    CffIndex(const Face& face, std::uint32_t at) {
        if (at == 0) return;
        const Bytes index = face.outlines.from(at);
        const std::uint32_t count_width = face.outline_format == OutlineFormat::cff2 ? 4 : 2;
        const std::uint32_t count = count_width == 4 ? index.u32(0) : index.u16(0);
        const std::uint32_t width = index.u8(count_width);
        header_size_ = count_width;
        if (count == 0 || width == 0 || width > 4 || count >= index.size()) return;
        if (index.fitting(count_width + 1, count + 1, width) <= count) return;
        count_ = count;
        width_ = width;
        offsets_ = index.data() + count_width + 1;
        header_size_ += 1 + (count + 1) * width;
        data_ = index.from(header_size_ - 1);  // offsets count from 1
    }

    [[nodiscard]] std::uint32_t count() const { return count_; }
    // How many bytes the whole INDEX takes, with its header.
    [[nodiscard]] std::uint32_t size() const { return header_size_ + (count_ > 0 ? offset(count_) - 1 : 0); }

    // False if there is no such item, or it lies outside the table.
    bool get(std::uint32_t index, Bytes& item) const {
        if (index >= count_) return false;
        const std::uint32_t start = offset(index);
        const std::uint32_t end = offset(index + 1);
        if (start == 0 || start > end || end > data_.size()) return false;
        item = {data_.data() + start, end - start};
        return true;
    }

private:
    // Subroutine calls are hot, so this reads without a loop: the four bytes that end with the offset, masked. The
    // count and the width come first, so those bytes exist.
    [[nodiscard]] std::uint32_t offset(std::uint32_t index) const {
        return Bytes(offsets_ + (index + 1) * width_ - 4, 4).u32(0) & 0xFFFF'FFFFU >> (32 - 8 * width_);
    }

    const std::uint8_t* offsets_ = nullptr;
    Bytes data_;
    std::uint32_t count_ = 0;
    std::uint32_t width_ = 0;
    std::uint32_t header_size_ = 0;
};

GLYPHMESH_BEGIN_COLD

// The operands in a DICT, read one after another.
class DictNumbers {
public:
    explicit DictNumbers(Bytes bytes) : bytes_(bytes) {}

    // How many bytes have been read.
    [[nodiscard]] std::uint32_t position() const { return at_; }
    [[nodiscard]] bool at_number() const { return bytes_.u8(at_) >= 28 && bytes_.u8(at_) != 31; }

    // A real number reads as 0: offsets and sizes are never real.
    std::int32_t integer() {
        const auto lead = static_cast<std::int32_t>(bytes_.u8(at_++));
        if (lead == real) {
            while (at_ < bytes_.size() && (bytes_.u8(at_) & 15U) != 15 && bytes_.u8(at_) >> 4U != 15) ++at_;
            ++at_;
            return 0;
        }
        if (lead == 28) return bytes_.i16((at_ += 2) - 2);
        if (lead == 29) return bytes_.i32((at_ += 4) - 4);
        if (lead < 247) return lead - 139;
        const auto low = static_cast<std::int32_t>(bytes_.u8(at_++));
        return lead < 251 ? (lead - 247) * 256 + low + 108 : (251 - lead) * 256 - low - 108;
    }

    // With 32 bits of fraction. What is larger than 2^24 reads as that.
    std::int64_t fraction() {
        const std::uint32_t start = at_;
        const std::int64_t whole = clamp<std::int64_t>(integer(), -largest, largest);
        return bytes_.u8(start) == real ? read_real(bytes_.part(start + 1, at_ - start - 1)) : whole * one;
    }

private:
    static constexpr std::uint8_t real = 30;
    static constexpr std::int64_t largest = 1 << 24;
    static constexpr std::int64_t one = std::int64_t{1} << 32U;

    // Each half byte is a digit, or: 10 the point, 11 "E", 12 "E-", 14 minus, 15 the end.
    static std::int64_t read_real(Bytes text) {
        std::int64_t digits = 0;
        std::int32_t scale = 0;  // the power of ten that `digits` stands for
        std::int32_t exponent = 0;
        std::int32_t exponent_sign = 0;
        bool negative = false;
        bool after_point = false;
        for (std::uint32_t half = 0; half < 2 * lesser<std::uint32_t>(text.size(), 64); ++half) {
            const auto code = static_cast<std::int32_t>(text.u8(half / 2) >> (half % 2 == 0 ? 4U : 0U) & 15U);
            if (code == 15) break;
            if (code > 9) {
                after_point = after_point || code == 10;
                negative = negative || code == 14;
                if (code == 11 || code == 12) exponent_sign = code == 11 ? 1 : -1;
            } else if (exponent_sign != 0) {
                exponent = lesser<std::int32_t>(exponent * 10 + code, 200);
            } else if (digits < 100'000'000) {
                digits = digits * 10 + code;
                scale -= after_point ? 1 : 0;
            } else {
                scale += after_point ? 0 : 1;
            }
        }
        std::int64_t value = digits * one;
        for (scale += exponent_sign * exponent; scale < 0; ++scale) value = (value + (scale == -1 ? 5 : 0)) / 10;
        for (; scale > 0 && value < largest * one; --scale) value *= 10;
        return (negative ? -1 : 1) * lesser(value, largest * one);
    }

    Bytes bytes_;
    std::uint32_t at_ = 0;
};

GLYPHMESH_END_COLD

// The operators that outlines depend on. Those of two bytes start with 12.
enum class DictKey : std::uint32_t {
    charset = 15,
    charstrings = 17,
    private_dict = 18,
    subroutines = 19,
    variation_index = 22,
    variation_store = 24,
    matrix = 0xC07,
    font_dicts = 0xC24,
    font_dict_select = 0xC25,
};

// Walks the entries of a DICT.
class DictReader {
public:
    explicit DictReader(Bytes dict) : rest_(dict) {}

    // Moves to the next entry, and sets the fields below. False at the end.
    bool next() {
        DictNumbers numbers(rest_);
        operands = rest_;
        first = last = 0;
        for (bool is_first = true; numbers.at_number(); is_first = false) {
            last = static_cast<std::uint32_t>(numbers.integer());
            if (is_first) first = last;
        }
        const std::uint32_t at = numbers.position();
        if (at >= rest_.size()) return false;
        const bool wide = rest_.u8(at) == 12;
        key = DictKey{wide ? rest_.u16(at) : rest_.u8(at)};
        rest_ = rest_.from(at + (wide ? 2 : 1));
        return true;
    }

    DictKey key{};
    std::uint32_t first = 0;  // operand
    std::uint32_t last = 0;
    Bytes operands;  // from the first on

private:
    Bytes rest_;
};

}  // namespace glyphmesh::detail
#endif

// ---- font/grid_map.hpp
#ifndef GLYPHMESH_FONT_SLASH_GRID_MAP_HPP
#define GLYPHMESH_FONT_SLASH_GRID_MAP_HPP

// From a font's units to the grid, in integers, so that every processor gets the same outline.

#include <cstdint>

namespace glyphmesh::detail {

// A glyph is put together in fine units, 256 to a font unit, and rounded to the grid once at the end. Parts that
// meet exactly in the font then still meet.
inline constexpr unsigned fine_bits = 8;
inline constexpr std::int32_t fine_per_unit = 1 << fine_bits;

inline constexpr Error glyph_too_large = past_limit("the glyph reaches too far from its origin");
inline constexpr Error too_many_points = past_limit("the glyph has too many points");

// x' = xx x + xy y + dx and y' = yx x + yy y + dy, with 32 bits of fraction.
struct FontMatrix {
    static constexpr std::int64_t one = std::int64_t{1} << 32U;
    std::int64_t xx = one;
    std::int64_t yx = 0;
    std::int64_t xy = 0;
    std::int64_t yy = one;
    std::int64_t dx = 0;
    std::int64_t dy = 0;
};

// The matrix that turns font units into EM.
inline FontMatrix scale_to_em(const Face& face) {
    const std::int64_t scale = (FontMatrix::one + face.units_per_em / 2) / face.units_per_em;
    return {scale, 0, 0, scale, 0, 0};
}

// Rounds onto the grid, and notes whether every point is within reach.
class GridRounder {
public:
    // To be added to what `round` is given. It makes all that is within reach positive, so that the high bits check
    // both sides.
    static constexpr std::uint64_t bias = (std::uint64_t{limits::glyph_reach_em} << 40U) + (1U << 23U);

    // From EM with 40 bits of fraction: fine units times a FontMatrix. The answer means nothing if out of reach.
    Point nearest(std::uint64_t x, std::uint64_t y) {
        used_bits_ |= x | y;
        return {static_cast<std::int32_t>((x >> 24U) - reach), static_cast<std::int32_t>((y >> 24U) - reach)};
    }

    // Whether all points so far lie from -limits::glyph_reach_em up to, but not at, +limits::glyph_reach_em.
    [[nodiscard]] bool within_reach() const { return used_bits_ >> 24U < 2 * reach; }

private:
    static constexpr std::uint64_t reach = std::uint64_t{limits::glyph_reach_em} * grid_per_em;
    static_assert((reach & (reach - 1)) == 0 && grid_per_em == 1 << 16 && fine_bits == 8);

    std::uint64_t used_bits_ = 0;
};

// Products for a GridRounder have no sign, since those of points that are out of reach may overflow.
constexpr std::uint64_t wrapping(std::int64_t value) { return static_cast<std::uint64_t>(value); }

}  // namespace glyphmesh::detail
#endif

// ---- font/cff.hpp
#ifndef GLYPHMESH_FONT_SLASH_CFF_HPP
#define GLYPHMESH_FONT_SLASH_CFF_HPP

// The dictionaries of the CFF and CFF2 tables: where a glyph's charstring and subroutines are, and how it is scaled.

#include <cstdint>
#include <initializer_list>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline constexpr Error damaged_cff = damaged("the font's CFF table is damaged");

// What a charstring needs from its Private DICT.
struct PrivateDict {
    std::uint32_t subroutines = 0;  // an offset into the table, or 0
    std::uint32_t variation_index = 0;
};

// `entry` stands at the operator that gives the dictionary's size and offset.
inline PrivateDict read_private_dict(const Face& face, const DictReader& entry) {
    PrivateDict found;
    for (DictReader dict(face.outlines.part(entry.last, entry.first)); dict.next();) {
        if (dict.key == DictKey::subroutines && dict.last != 0) found.subroutines = entry.last + dict.last;
        if (dict.key == DictKey::variation_index) found.variation_index = dict.last;
    }
    return found;
}

inline Result<> open_cff(Face& face) {
    const Bytes table = face.outlines;
    const std::uint32_t header_size = table.u8(2);
    Bytes top;
    if (face.outline_format == OutlineFormat::cff2) {
        top = table.part(header_size, table.u16(3));
        face.cff.global_subroutines = header_size + top.size();
    } else {  // names, top dictionaries, strings and subroutines follow each other
        const std::uint32_t tops_at = header_size + CffIndex(face, header_size).size();
        const CffIndex tops(face, tops_at);
        if (!tops.get(0, top)) return damaged_cff;
        const std::uint32_t strings_at = tops_at + tops.size();
        face.cff.global_subroutines = strings_at + CffIndex(face, strings_at).size();
    }
    DictReader private_entry({});
    for (DictReader dict(top); dict.next();) {
        switch (dict.key) {
            case DictKey::charset: face.cff.charset = dict.last; break;
            case DictKey::charstrings: face.cff.charstrings = dict.last; break;
            case DictKey::private_dict: private_entry = dict; break;
            case DictKey::variation_store: face.cff.variation_store = dict.last; break;
            case DictKey::matrix:
                face.cff.matrix = static_cast<std::uint32_t>(dict.operands.data() - table.data());
                break;
            case DictKey::font_dicts: face.cff.font_dicts = dict.last; break;
            case DictKey::font_dict_select: face.cff.font_dict_select = dict.last; break;
            default: break;
        }
    }
    face.cff.local_subroutines = read_private_dict(face, private_entry).subroutines;
    if (CffIndex(face, face.cff.charstrings).count() == 0) return damaged_cff;
    return {};
}

// Which font dictionary a glyph belongs to, or not_found.
inline std::uint32_t font_dict_index(const Face& face, std::uint32_t glyph) {
    if (face.cff.font_dict_select == 0) return 0;
    const Bytes select = face.outlines.from(face.cff.font_dict_select);
    if (select.u8(0) == 0) return select.has(1 + glyph, 1) ? select.u8(1 + glyph) : not_found;
    if (select.u8(0) == 3) {
        const std::uint32_t after = select.count_up_to<2>(3, select.u16(1), 3, glyph);
        return after > 0 ? select.u8(2 + 3 * after) : 0;
    }
    if (select.u8(0) != 4) return not_found;
    const std::uint32_t after = select.count_up_to<4>(5, select.u32(1), 6, glyph);
    return after > 0 ? select.u16(3 + 6 * after) : 0;
}

// False, and no change, for a matrix that no font can mean: FreeType too ignores those.
inline bool read_font_matrix(Bytes operands, FontMatrix& matrix) {
    if (operands.empty()) return false;
    DictNumbers numbers(operands);
    FontMatrix read;
    for (std::int64_t* entry : {&read.xx, &read.yx, &read.xy, &read.yy, &read.dx, &read.dy}) {
        if (!numbers.at_number()) return false;
        *entry = numbers.fraction();
        if (magnitude(*entry) > 2 * FontMatrix::one) return false;
    }
    if (read.yy == 0 && read.yx == 0) return false;
    matrix = read;
    return true;
}

// a * x + b * y, where all have 32 bits of fraction and are at most 2.
GLYPHMESH_NOINLINE inline std::int64_t sum_of_products(std::int64_t a, std::int64_t x, std::int64_t b, std::int64_t y) {
    const std::int64_t high = (a >> 16) * x + (b >> 16) * y;
    const std::int64_t low = (a & 0xFFFF) * x + (b & 0xFFFF) * y;
    return (high + (low >> 16)) >> 16;
}

// Applies `outer` after the matrix. Their entries are at most 2.
inline void follow_by(FontMatrix& matrix, const FontMatrix& outer) {
    const auto turn = [&](std::int64_t& x, std::int64_t& y) {
        const std::int64_t new_x = sum_of_products(outer.xx, x, outer.xy, y);
        y = sum_of_products(outer.yx, x, outer.yy, y);
        x = new_x;
    };
    turn(matrix.xx, matrix.yx);
    turn(matrix.xy, matrix.yy);
    turn(matrix.dx, matrix.dy);
    matrix.dx += outer.dx;
    matrix.dy += outer.dy;
}

// As in FreeType, `head` gives the size of the EM, and a top matrix by itself only the shape.
inline void rescale(FontMatrix& top, std::int64_t scale) {
    const std::int64_t unit = magnitude(top.yy != 0 ? top.yy : top.yx);
    if (unit == scale) return;
    const std::int64_t largest = FontMatrix::one / 4;  // so that the product fits
    for (std::int64_t* entry : {&top.xx, &top.yx, &top.xy, &top.yy, &top.dx, &top.dy})
        *entry = clamp(*entry * lesser(scale, largest / 2) / unit, -largest, largest);
}

// Finds the matrix from charstring units to EM. `own` is the operands of the font dictionary's matrix, if it has one.
inline void find_matrix(const Face& face, Bytes own, FontMatrix& to_em) {
    to_em = scale_to_em(face);
    FontMatrix top;
    const bool has_top = face.cff.matrix != 0 && read_font_matrix(face.outlines.from(face.cff.matrix), top);
    if (read_font_matrix(own, to_em)) {
        follow_by(to_em, top);
    } else if (has_top) {
        rescale(top, to_em.yy);
        to_em = top;
    }
}

// All that is needed to run one glyph's charstring.
struct CffGlyph {
    Bytes charstring;
    PrivateDict private_dict;
    FontMatrix to_em;
};

inline Result<> find_cff_glyph(const Face& face, std::uint32_t glyph, CffGlyph& found) {
    if (!CffIndex(face, face.cff.charstrings).get(glyph, found.charstring)) return damaged_cff;
    found.private_dict.subroutines = face.cff.local_subroutines;
    Bytes matrix;
    if (face.cff.font_dicts != 0) {
        Bytes font_dict;
        if (!CffIndex(face, face.cff.font_dicts).get(font_dict_index(face, glyph), font_dict)) return damaged_cff;
        DictReader private_entry({});
        for (DictReader dict(font_dict); dict.next();) {
            if (dict.key == DictKey::private_dict) private_entry = dict;
            if (dict.key == DictKey::matrix) matrix = dict.operands;
        }
        found.private_dict = read_private_dict(face, private_entry);
    }
    find_matrix(face, matrix, found.to_em);
    return {};
}

// The string id of a code in Adobe's standard encoding, or 0. Ids count up through the codes that are in use.
inline std::uint32_t standard_string_id(std::int32_t code) {
    static constexpr std::uint8_t used[][2] = {{32, 126},  {161, 175}, {177, 180}, {182, 189}, {191, 191},
                                               {193, 200}, {202, 203}, {205, 208}, {225, 225}, {227, 227},
                                               {232, 235}, {241, 241}, {245, 245}, {248, 251}};
    std::int32_t id = 1;
    for (const auto& range : used) {
        if (code >= range[0] && code <= range[1]) return static_cast<std::uint32_t>(id + code - range[0]);
        id += range[1] - range[0] + 1;
    }
    return 0;
}

// The glyph for a code in that encoding, by which accented glyphs name their parts; or not_found.
inline std::uint32_t standard_glyph(const Face& face, std::int32_t code) {
    const std::uint32_t id = standard_string_id(code);
    if (id == 0 || face.cff.charset == 0) return id;  // charset 0 has the strings in order
    if (face.cff.charset <= 2) return not_found;      // the expert charsets have no letters
    const Bytes charset = face.outlines.from(face.cff.charset);
    const std::uint32_t length_width = charset.u8(0);  // the format
    if (length_width > 2) return not_found;
    for (std::uint32_t glyph = 1, at = 1; glyph < face.glyph_count; at += 2 + length_width) {
        const std::uint32_t length = charset.number(at + 2, length_width) + 1;
        if (id - charset.u16(at) < length) return glyph + id - charset.u16(at);
        glyph += length;
    }
    return not_found;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
#endif

// ---- font/charstring_pen.hpp
#ifndef GLYPHMESH_FONT_SLASH_CHARSTRING_PEN_HPP
#define GLYPHMESH_FONT_SLASH_CHARSTRING_PEN_HPP

// Draws a charstring's relative moves as steps on the grid.

#include <cstdint>

namespace glyphmesh::detail {

using StepVisitor = FunctionRef<void(const GridStep&)>;

// Distances have 16 bits of fraction. A failure is kept for `finish` to report, so that drawing need not check.
class CharstringPen {
public:
    // Given a visitor, it hands the steps to that, and `out` only ever holds a few.
    CharstringPen(const FontMatrix& to_em, Array<GridStep>& out, StepVisitor visit)
        : next_(out.data()), end_(out.data()), to_em_(to_em), out_(out), visit_(visit) {
        to_em_.dx = to_em.dx * fine_per_unit + std::int64_t{GridRounder::bias};
        to_em_.dy = to_em.dy * fine_per_unit + std::int64_t{GridRounder::bias};
    }

    // Starts a contour, which is written only if something is drawn.
    void move(std::int64_t dx, std::int64_t dy) {
        start_ = advance(dx, dy);
        must_move_ = true;
    }
    void move_to(std::int64_t x, std::int64_t y) { move(x - x_, y - y_); }
    void line(std::int64_t dx, std::int64_t dy) {
        GridStep& step = add();
        step = {Verb::line, advance(dx, dy), {0, 0}, {0, 0}};
    }
    void curve(std::int64_t dx1, std::int64_t dy1, std::int64_t dx2, std::int64_t dy2, std::int64_t dx3,
               std::int64_t dy3) {
        GridStep& step = add();
        step.verb = Verb::cubic;
        step.control1 = advance(dx1, dy1);
        step.control2 = advance(dx2, dy2);
        step.to = advance(dx3, dy3);
        controls_ += 2;
    }

    [[nodiscard]] bool failed() const { return !status_; }

    Result<> finish() {
        GLYPHMESH_TRY(status_);
        out_.truncate(static_cast<std::uint32_t>(next_ - out_.data()));
        if (has_too_many_points()) return too_many_points;
        if (!rounder_.within_reach()) return glyph_too_large;
        if (visit_) hand_over();
        return {};
    }

private:
    Point advance(std::int64_t dx, std::int64_t dy) {
        x_ += dx;
        y_ += dy;
        const std::uint64_t x = wrapping(x_ >> (16 - fine_bits));
        const std::uint64_t y = wrapping(y_ >> (16 - fine_bits));
        return rounder_.nearest(x * wrapping(to_em_.xx) + y * wrapping(to_em_.xy) + wrapping(to_em_.dx),
                                x * wrapping(to_em_.yx) + y * wrapping(to_em_.yy) + wrapping(to_em_.dy));
    }

    GridStep& add() {
        if (end_ - next_ < 2) make_room();
        if (must_move_) *next_++ = {Verb::move, start_, {0, 0}, {0, 0}};
        must_move_ = false;
        return *next_++;
    }

    [[nodiscard]] bool has_too_many_points() const {
        return handed_over_ + out_.size() + controls_ > limits::outline_points;
    }

    GLYPHMESH_NOINLINE void make_room() {
        if (status_) {
            out_.truncate(static_cast<std::uint32_t>(next_ - out_.data()));
            if (has_too_many_points()) status_ = too_many_points;
        }
        if (status_ && visit_) hand_over();
        const std::uint32_t used = out_.size();
        if (status_ && !out_.resize(used + (visit_ ? 4 : 48))) status_ = out_of_memory;
        next_ = status_ ? out_.data() + used : discarded_;
        end_ = status_ ? out_.end() : discarded_ + 2;
    }

    void hand_over() {
        for (const GridStep& step : out_) visit_(step);
        handed_over_ += out_.size();
        out_.clear();
    }

    GridRounder rounder_;
    std::int64_t x_ = 0;
    std::int64_t y_ = 0;
    GridStep* next_;
    GridStep* end_;
    Point start_{0, 0};
    bool must_move_ = true;
    std::uint32_t controls_ = 0;
    std::uint32_t handed_over_ = 0;
    FontMatrix to_em_;  // with its offset ready for the rounder
    Array<GridStep>& out_;
    StepVisitor visit_;
    Result<> status_;
    GridStep discarded_[2] = {};  // where drawing goes after a failure
};

}  // namespace glyphmesh::detail
#endif

// ---- font/fixed_point.hpp
#ifndef GLYPHMESH_FONT_SLASH_FIXED_POINT_HPP
#define GLYPHMESH_FONT_SLASH_FIXED_POINT_HPP

// The integer arithmetic in which fonts are read.

#include <cstdint>

namespace glyphmesh::detail {

// 1 in a number with 16 bits of fraction.
inline constexpr std::int32_t fixed_one = 1 << 16;

// Drops `bits` bits of fraction. Halves round up.
constexpr std::int64_t round_shift(std::int64_t value, unsigned bits) {
    return (value + (std::int64_t{1} << (bits - 1))) >> bits;
}

// The square root, rounded down, of a number below 2^48.
constexpr std::int64_t whole_root(std::int64_t square) {
    std::int64_t root = 0;
    for (std::int64_t bit = 1 << 23; bit != 0; bit >>= 1) {
        if ((root + bit) * (root + bit) <= square) root += bit;
    }
    return root;
}

}  // namespace glyphmesh::detail
#endif

// ---- font/charstring_operators.hpp
#ifndef GLYPHMESH_FONT_SLASH_CHARSTRING_OPERATORS_HPP
#define GLYPHMESH_FONT_SLASH_CHARSTRING_OPERATORS_HPP

// The charstring operators that draw and that calculate. Operands have 16 bits of fraction.

#include <cstdint>
#include <utility>

namespace glyphmesh::detail {

// By their names in the specification. Those of two bytes start with 12.
enum class CharstringOperator : std::uint32_t {
    hstem = 1,
    vstem = 3,
    vmoveto = 4,
    rlineto = 5,
    hlineto = 6,
    vlineto = 7,
    rrcurveto = 8,
    callsubr = 10,
    return_ = 11,
    escape = 12,
    endchar = 14,
    vsindex = 15,
    blend = 16,
    hstemhm = 18,
    hintmask = 19,
    cntrmask = 20,
    rmoveto = 21,
    hmoveto = 22,
    vstemhm = 23,
    rcurveline = 24,
    rlinecurve = 25,
    vvcurveto = 26,
    hhcurveto = 27,
    shortint = 28,
    callgsubr = 29,
    vhcurveto = 30,
    hvcurveto = 31,
    and_ = 0xC03,
    or_ = 0xC04,
    not_ = 0xC05,
    abs = 0xC09,
    add = 0xC0A,
    sub = 0xC0B,
    div = 0xC0C,
    neg = 0xC0E,
    eq = 0xC0F,
    drop = 0xC12,
    put = 0xC14,
    get = 0xC15,
    ifelse = 0xC16,
    random = 0xC17,
    mul = 0xC18,
    sqrt = 0xC1A,
    dup = 0xC1B,
    exch = 0xC1C,
    index = 0xC1D,
    roll = 0xC1E,
    hflex = 0xC22,
    flex = 0xC23,
    hflex1 = 0xC24,
    flex1 = 0xC25,
};

// CFF2's size. CFF allows only 48, which some fonts exceed.
inline constexpr std::uint32_t charstring_stack_size = 513;

// The drawing functions take the operands from `a` to `end`, and give false if there are too few.

inline bool draw_lines(CharstringPen& pen, const std::int32_t* a, const std::int32_t* end) {
    for (; end - a >= 2; a += 2) pen.line(a[0], a[1]);
    return a == end;
}

// Draws a curve for every six operands, and returns where the unused ones start.
inline const std::int32_t* draw_curves(CharstringPen& pen, const std::int32_t* a, const std::int32_t* end) {
    for (; end - a >= 6; a += 6) pen.curve(a[0], a[1], a[2], a[3], a[4], a[5]);
    return a;
}

inline void draw_alternating_lines(CharstringPen& pen, const std::int32_t* a, const std::int32_t* end,
                                   bool horizontal) {
    for (; a != end; ++a, horizontal = !horizontal) pen.line(horizontal ? *a : 0, horizontal ? 0 : *a);
}

// Curves that start and end along the same axis. An odd operand comes first, and turns the first start.
inline void draw_parallel_curves(CharstringPen& pen, const std::int32_t* a, const std::int32_t* end, bool horizontal) {
    a += (end - a) & 2;  // as FreeType, pass over two operands too many
    std::int32_t across = (end - a) % 2 != 0 ? *a++ : 0;
    for (; a != end; a += 4, across = 0) {
        pen.curve(horizontal ? a[0] : across, horizontal ? across : a[0], a[1], a[2], horizontal ? a[3] : 0,
                  horizontal ? 0 : a[3]);
    }
}

// Curves that each turn from one axis to the other. An odd operand comes last, and turns the last end.
inline void draw_turning_curves(CharstringPen& pen, const std::int32_t* a, const std::int32_t* end, bool horizontal) {
    for (a += (end - a) & 2; end - a >= 4; a += 4, horizontal = !horizontal) {
        const std::int32_t across = end - a == 5 ? a[4] : 0;
        pen.curve(horizontal ? a[0] : 0, horizontal ? 0 : a[0], a[1], a[2], horizontal ? across : a[3],
                  horizontal ? a[3] : across);
    }
}

GLYPHMESH_BEGIN_COLD

// Two curves that hinting might flatten.
inline bool draw_flex(CharstringPen& pen, CharstringOperator kind, const std::int32_t* a, const std::int32_t* end) {
    using Op = CharstringOperator;
    if (end - a < (kind == Op::hflex ? 7 : kind == Op::hflex1 ? 9 : kind == Op::flex1 ? 11 : 12)) return false;
    if (kind == Op::hflex) {
        pen.curve(a[0], 0, a[1], a[2], a[3], 0);
        pen.curve(a[4], 0, a[5], -std::int64_t{a[2]}, a[6], 0);
    } else if (kind == Op::hflex1) {
        pen.curve(a[0], a[1], a[2], a[3], a[4], 0);
        pen.curve(a[5], 0, a[6], a[7], a[8], -(std::int64_t{a[1]} + a[3] + a[7]));
    } else if (kind == Op::flex1) {
        const std::int64_t dx = std::int64_t{a[0]} + a[2] + a[4] + a[6] + a[8];
        const std::int64_t dy = std::int64_t{a[1]} + a[3] + a[5] + a[7] + a[9];
        const bool horizontal = magnitude(dx) > magnitude(dy);
        draw_curves(pen, a, a + 6);
        pen.curve(a[6], a[7], a[8], a[9], horizontal ? a[10] : -dx, horizontal ? -dy : a[10]);
    } else {
        draw_curves(pen, a, a + 12);
    }
    return true;
}

inline std::int32_t saturate(std::int64_t value) {
    return static_cast<std::int32_t>(clamp<std::int64_t>(value, INT32_MIN, INT32_MAX));
}

// The arithmetic of CFF, which hardly a font uses.
class CharstringCalculator {
public:
    // Works on the `size` operands at `stack`, and sets their new number. An operator that it does not know clears
    // them, as in FreeType. False if the stack runs out or over.
    bool run(CharstringOperator operation, std::int32_t* stack, std::uint32_t& size) {
        stack_ = stack;
        size_ = size;
        calculate(operation);
        size = size_;
        return fits_;
    }

private:
    static constexpr std::int64_t storage_size = 32;

    std::int64_t pop() {
        fits_ = fits_ && size_ > 0;
        return fits_ ? stack_[--size_] : 0;
    }
    void push(std::int64_t value) {
        fits_ = fits_ && size_ < charstring_stack_size;
        if (fits_) stack_[size_++] = saturate(value);
    }

    void calculate(CharstringOperator operation) {
        using Op = CharstringOperator;
        switch (operation) {
            case Op::random: return push(fixed_one / 2);  // outlines must be repeatable
            case Op::not_:
            case Op::abs:
            case Op::neg:
            case Op::drop:
            case Op::get:
            case Op::sqrt:
            case Op::dup:
            case Op::index: return calculate(operation, pop());
            case Op::and_:
            case Op::or_:
            case Op::add:
            case Op::sub:
            case Op::div:
            case Op::eq:
            case Op::put:
            case Op::ifelse:
            case Op::mul:
            case Op::exch:
            case Op::roll: {
                const std::int64_t b = pop();
                return calculate(operation, pop(), b);
            }
            default: size_ = 0;
        }
    }

    void calculate(CharstringOperator operation, std::int64_t a) {
        using Op = CharstringOperator;
        const std::int64_t whole = a >> 16;
        switch (operation) {
            case Op::not_: return push(a == 0 ? fixed_one : 0);
            case Op::abs: return push(magnitude(a));
            case Op::neg: return push(-a);
            case Op::get: return push(whole >= 0 && whole < storage_size ? storage_[whole] : 0);
            case Op::sqrt: return push(whole_root(a * fixed_one));
            case Op::dup: push(a); return push(a);
            case Op::index: return push(size_ > 0 ? stack_[size_ - 1 - clamp<std::int64_t>(whole, 0, size_ - 1)] : 0);
            default: return;
        }
    }

    void calculate(CharstringOperator operation, std::int64_t a, std::int64_t b) {
        using Op = CharstringOperator;
        switch (operation) {
            case Op::and_: return push(a != 0 && b != 0 ? fixed_one : 0);
            case Op::or_: return push(a != 0 || b != 0 ? fixed_one : 0);
            case Op::eq: return push(a == b ? fixed_one : 0);
            case Op::add: return push(a + b);
            case Op::sub: return push(a - b);
            case Op::mul: return push(round_shift(a * b, 16));
            case Op::div: return push(b != 0 ? a * fixed_one / b : a * INT32_MAX);
            case Op::exch: push(b); return push(a);
            case Op::roll: return rotate(static_cast<std::int32_t>(a >> 16), static_cast<std::int32_t>(b >> 16));
            case Op::ifelse: {
                const std::int64_t otherwise = pop();
                const std::int64_t if_ordered = pop();
                return push(a <= b ? if_ordered : otherwise);
            }
            default:
                if (b >= 0 && b >> 16 < storage_size) storage_[b >> 16] = saturate(a);
        }
    }

    // Moves the top `count` operands up by `shift` places, in a ring.
    void rotate(std::int32_t count, std::int32_t shift) {
        fits_ = fits_ && count <= static_cast<std::int32_t>(size_);
        if (!fits_ || count < 2) return;
        std::int32_t* const end = stack_ + size_;
        std::int32_t* const split = end - count + (shift % count + count) % count;
        reverse(end - count, end);
        reverse(end - count, split);
        reverse(split, end);
    }

    static void reverse(std::int32_t* first, std::int32_t* end) {
        for (; end - first > 1; ++first) std::swap(*first, *--end);
    }

    std::int32_t* stack_ = nullptr;
    std::uint32_t size_ = 0;
    bool fits_ = true;
    std::int32_t storage_[storage_size] = {};
};

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
#endif

// ---- font/variation_store.hpp
#ifndef GLYPHMESH_FONT_SLASH_VARIATION_STORE_HPP
#define GLYPHMESH_FONT_SLASH_VARIATION_STORE_HPP

// ItemVariationStore and DeltaSetIndexMap: how single numbers in HVAR, MVAR, GPOS, avar and CFF2 vary.

#include <cstdint>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// `weight` times one axis's share in a region that rises from `start` to `peak` and falls to `end`.
inline std::int32_t weigh_axis(std::int32_t weight, std::int32_t value, std::int32_t start, std::int32_t peak,
                               std::int32_t end) {
    const bool ignored = peak == 0 || start > peak || peak > end || (start < 0 && end > 0);
    if (ignored || value == peak) return weight;
    if (value <= start || value >= end) return 0;
    const auto part = static_cast<std::uint32_t>(value < peak ? value - start : end - value);
    const auto whole = static_cast<std::uint32_t>(value < peak ? peak - start : end - peak);
    return static_cast<std::int32_t>((static_cast<std::uint32_t>(weight) * part + whole / 2) / whole);
}

// Names one row of deltas in a store.
struct DeltaIndex {
    std::uint32_t outer = 0;
    std::uint32_t inner = 0;
};

// Looks an item up in a DeltaSetIndexMap. Without a map, items are the rows of the first subtable.
inline DeltaIndex map_delta_index(Bytes map, std::uint32_t item) {
    const std::uint32_t count_width = map.u8(0) == 0 ? 2 : 4;
    const std::uint32_t count = map.number(2, count_width);
    if (count == 0) return {0, item};
    const std::uint32_t width = (map.u8(1) >> 4U & 3U) + 1;
    const std::uint32_t inner_bits = (map.u8(1) & 15U) + 1;
    const std::uint32_t entry = map.number(2 + count_width + lesser(item, count - 1) * width, width);
    return {entry >> inner_bits, entry & ((1U << inner_bits) - 1)};
}

class VariationStore {
public:
    VariationStore() = default;
    explicit VariationStore(Bytes store) : store_(store.u16(0) == 1 ? store : Bytes{}) {}

    [[nodiscard]] std::uint32_t subtable_count() const { return store_.fitting(8, store_.u16(6), 4); }
    // How many deltas each row of a subtable has.
    [[nodiscard]] std::uint32_t column_count(std::uint32_t outer) const { return subtable(outer).u16(4); }
    // How much one of those deltas counts, from 0 to fixed_one.
    [[nodiscard]] std::int32_t column_weight(std::uint32_t outer, std::uint32_t column,
                                             const Coordinates& coordinates) const {
        return region_weight(subtable(outer).u16(6 + 2 * column), coordinates);
    }

    // The item's change at these coordinates, with 16 bits of fraction; 0 if the store has no such item.
    [[nodiscard]] std::int64_t fine_delta(DeltaIndex index, const Coordinates& coordinates) const {
        if (!coordinates.is_varied()) return 0;
        const Bytes data = subtable(index.outer);
        const std::uint32_t columns = data.u16(4);
        const std::uint32_t wide_columns = data.u16(2) & 0x7FFFU;
        // Font::with_axis has refused a store that is past the limit.
        if (index.inner >= data.u16(0) || wide_columns > columns || columns > limits::variation_regions) return 0;
        const std::uint32_t narrow = (data.u16(2) & 0x8000U) != 0 ? 2 : 1;
        std::uint32_t at = 6 + 2 * columns + index.inner * (columns + wide_columns) * narrow;
        std::int64_t sum = 0;
        for (std::uint32_t column = 0; column < columns; ++column) {
            const std::uint32_t width = column < wide_columns ? 2 * narrow : narrow;
            const std::int64_t change = width == 1 ? data.i8(at) : width == 2 ? data.i16(at) : data.i32(at);
            if (change != 0) sum += change * region_weight(data.u16(6 + 2 * column), coordinates);
            at += width;
        }
        return sum;
    }
    // The same in whole units, and at most 65,535 either way: every varied number has 16 bits.
    [[nodiscard]] std::int32_t delta(DeltaIndex index, const Coordinates& coordinates) const {
        const std::int64_t whole = round_shift(fine_delta(index, coordinates), 16);
        return static_cast<std::int32_t>(clamp<std::int64_t>(whole, -0xFFFF, 0xFFFF));
    }

private:
    [[nodiscard]] Bytes subtable(std::uint32_t outer) const {
        return outer < store_.u16(6) ? store_.follow32(8 + 4 * outer) : Bytes{};
    }

    [[nodiscard]] std::int32_t region_weight(std::uint32_t region, const Coordinates& coordinates) const {
        const Bytes regions = store_.follow32(2);
        const std::uint32_t axes = regions.u16(0);
        if (region >= regions.u16(2) || axes > limits::axes) return 0;
        std::int32_t weight = fixed_one;
        for (std::uint32_t axis = 0; axis < axes && weight != 0; ++axis) {
            const std::uint32_t at = 4 + 6 * (region * axes + axis);
            weight = weigh_axis(weight, coordinates[axis], regions.i16(at), regions.i16(at + 2), regions.i16(at + 4));
        }
        return weight;
    }

    Bytes store_;
};

// The store that GPOS's values vary by, which lives in GDEF.
inline VariationStore positioning_variations(const Face& face) {
    const Bytes gdef = find_table(face, tag("GDEF"));
    return VariationStore(gdef.u16(0) == 1 && gdef.u16(2) >= 3 ? gdef.follow32(14) : Bytes{});
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
#endif

// ---- font/charstring.hpp
#ifndef GLYPHMESH_FONT_SLASH_CHARSTRING_HPP
#define GLYPHMESH_FONT_SLASH_CHARSTRING_HPP

// Runs the charstrings of CFF and CFF2, which are small programs that draw a glyph.

#include <cstdint>

namespace glyphmesh::detail {

class CharstringRunner {
public:
    CharstringRunner(const Face& face, const PrivateDict& private_dict, CharstringPen& pen, Arena& arena)
        : face_(face),
          pen_(pen),
          local_(face, private_dict.subroutines),
          global_(face, face.cff.global_subroutines),
          variation_index_(private_dict.variation_index),
          weights_(arena),
          stack_(arena.allocate<std::int32_t>(charstring_stack_size)),
          operations_(limits::charstring_operations, arena.allowance, cost::charstring_operation) {}

    Result<> draw(Bytes charstring) {
        if (stack_ == nullptr) return out_of_memory;
        pen_.move_to(0, 0);
        GLYPHMESH_TRY(run(charstring));
        return left_over_ >= 4 && !is_cff2() ? draw_accented(stack_ + left_over_ - 4) : Result<>{};
    }

private:
    using Op = CharstringOperator;
    static constexpr Error damaged_charstring = damaged("the glyph's charstring is damaged");

    // What is left of a charstring or subroutine. Reading is hot, so it goes by bare pointers.
    struct Code {
        const std::uint8_t* at;
        const std::uint8_t* end;
    };
    static Code code_of(Bytes bytes) { return {bytes.data(), bytes.data() + bytes.size()}; }

    [[nodiscard]] bool is_cff2() const { return face_.outline_format == OutlineFormat::cff2; }

    // A charstring may end with an offset and the codes of a letter and an accent, as Type 1's `seac` did.
    GLYPHMESH_COLD Result<> draw_accented(const std::int32_t* operands) {
        const Point offsets[2] = {{operands[0], operands[1]}, {0, 0}};
        const std::int32_t codes[2] = {operands[3] >> 16, operands[2] >> 16};  // the accent first, as in FreeType
        for (int part = 0; part < 2; ++part) {
            Bytes charstring;
            if (!CffIndex(face_, face_.cff.charstrings).get(standard_glyph(face_, codes[part]), charstring)) {
                return damaged("the letter or accent that the glyph is made of is not in the font");
            }
            pen_.move_to(offsets[part].x, offsets[part].y);
            GLYPHMESH_TRY(run(charstring));
            if (left_over_ >= 4) return damaged("the letter or accent that the glyph is made of is itself accented");
        }
        return {};
    }

    // Pushes numbers up to the next operator. False if one is cut short, or the stack is full.
    static bool push_numbers(Code& code, std::int32_t*& top, const std::int32_t* limit) {
        while (code.at != code.end) {
            const std::int32_t lead = *code.at;
            if (lead < 32 && lead != static_cast<std::int32_t>(Op::shortint)) break;
            if (top == limit) return false;
            const std::uint8_t* const bytes = code.at;
            if (lead >= 32 && lead < 247) {
                *top++ = (lead - 139) * fixed_one;
                ++code.at;
                continue;
            }
            const std::int32_t size = lead == 255 ? 5 : lead < 32 ? 3 : 2;
            if (code.end - bytes < size) return false;
            code.at += size;
            if (size == 2) {
                const std::int32_t amount = ((lead - 247) & 3) * 256 + bytes[1] + 108;
                *top++ = (lead < 251 ? amount : -amount) * fixed_one;
            } else {
                *top++ = size == 3 ? Bytes(bytes, 3).i16(1) * fixed_one : Bytes(bytes, 5).i32(1);
            }
        }
        return true;
    }

    // The glyph's width, where it comes before the first operator's operands, is passed over: hmtx has it.
    Result<> run(Bytes charstring) {
        Code callers[limits::subroutine_depth];
        std::uint32_t depth = 0;
        std::uint32_t stems = 0;
        Code code = code_of(charstring);
        std::int32_t* const stack = stack_;
        std::int32_t* top = stack;
        while (true) {
            if (!push_numbers(code, top, stack + charstring_stack_size)) return damaged_charstring;
            if (code.at == code.end && depth > 0) {
                code = callers[--depth];
                continue;
            }
            auto size = static_cast<std::uint32_t>(top - stack);
            left_over_ = size;
            if (code.at == code.end) return {};
            if (!operations_.spend(1 + size / limits::operands_per_operation))
                return past_limit("the glyph's charstring runs too many operations");
            const Op operation{*code.at++};
            switch (operation) {
                case Op::callsubr:
                case Op::callgsubr: {
                    const CffIndex& subroutines = operation == Op::callsubr ? local_ : global_;
                    Bytes called;
                    if (size == 0 || !subroutines.get(subroutine_index(subroutines, *--top), called))
                        return damaged_charstring;
                    if (depth == limits::subroutine_depth) return past_limit("the glyph's subroutines nest too deep");
                    callers[depth++] = code;
                    code = code_of(called);
                    continue;
                }
                case Op::return_:
                    if (is_cff2()) break;
                    if (depth == 0) return damaged_charstring;
                    code = callers[--depth];
                    continue;
                case Op::endchar:
                    if (is_cff2()) break;
                    return {};
                case Op::hstem:
                case Op::vstem:
                case Op::hstemhm:
                case Op::vstemhm: stems += size / 2; break;
                case Op::hintmask:
                case Op::cntrmask:
                    stems += size / 2;
                    if (static_cast<std::uint32_t>(code.end - code.at) < (stems + 7) / 8) return damaged_charstring;
                    code.at += (stems + 7) / 8;
                    break;
                case Op::escape:
                    if (code.at == code.end || !run_escaped(Op{0xC00U | *code.at++}, size)) return damaged_charstring;
                    top = stack + size;
                    continue;
                case Op::vsindex:
                case Op::blend:
                    if (!is_cff2()) break;
                    GLYPHMESH_TRY(run_variation(operation, size));
                    top = stack + size;
                    continue;
                default:
                    if (!run_drawing(operation, stack, top)) return damaged_charstring;
                    if (pen_.failed()) return pen_.finish();
            }
            top = stack;
        }
    }

    // Numbers are biased, so that more of them fit in one byte.
    static std::uint32_t subroutine_index(const CffIndex& subroutines, std::int32_t operand) {
        const std::int32_t bias = subroutines.count() < 1240 ? 107 : subroutines.count() < 33900 ? 1131 : 32768;
        return static_cast<std::uint32_t>((operand >> 16) + bias);
    }

    // Operators that are not defined do nothing, as in FreeType.
    bool run_drawing(Op operation, const std::int32_t* first, const std::int32_t* end) {
        switch (operation) {
            case Op::rmoveto:
                if (end - first < 2) return false;
                pen_.move(end[-2], end[-1]);
                return true;
            case Op::hmoveto:
            case Op::vmoveto:
                if (end == first) return false;
                pen_.move(operation == Op::hmoveto ? end[-1] : 0, operation == Op::vmoveto ? end[-1] : 0);
                return true;
            case Op::rlineto: return draw_lines(pen_, first, end);
            case Op::hlineto:
            case Op::vlineto: draw_alternating_lines(pen_, first, end, operation == Op::hlineto); return true;
            case Op::rrcurveto: draw_curves(pen_, first, end); return true;
            case Op::rcurveline:
                first = draw_curves(pen_, first, end);
                return end - first >= 2 && draw_lines(pen_, first, first + 2);
            case Op::rlinecurve:
                if (end - first < 6) return first == end;
                return draw_lines(pen_, first, end - 6) && draw_curves(pen_, end - 6, end) == end;
            case Op::hhcurveto:
            case Op::vvcurveto: draw_parallel_curves(pen_, first, end, operation == Op::hhcurveto); return true;
            case Op::hvcurveto:
            case Op::vhcurveto: draw_turning_curves(pen_, first, end, operation == Op::hvcurveto); return true;
            default: return true;
        }
    }

    GLYPHMESH_BEGIN_COLD

    bool run_escaped(Op operation, std::uint32_t& size) {
        const bool is_flex = operation >= Op::hflex && operation <= Op::flex1;
        if (!is_flex && !is_cff2()) return calculator_.run(operation, stack_, size);
        const std::int32_t* const end = stack_ + size;
        size = 0;
        return !is_flex || draw_flex(pen_, operation, stack_, end);
    }

    // `vsindex` chooses the regions. `blend` adds deltas, one for each region, to a number of operands.
    Result<> run_variation(Op operation, std::uint32_t& size) {
        if (size == 0) return damaged_charstring;
        const auto operand = static_cast<std::uint32_t>(stack_[--size] >> 16);
        if (operation == Op::vsindex) {
            if (weighed_) return damaged_charstring;
            variation_index_ = operand;
            size = 0;
            return {};
        }
        if (!weighed_) {
            GLYPHMESH_TRY(weigh_regions());
        }
        if (operand > size || operand * (1 + weights_.size()) > size) return damaged_charstring;
        size -= operand * weights_.size();
        const std::int32_t* delta = stack_ + size;
        for (std::uint32_t index = size - operand; index < size; ++index) {
            std::int64_t change = 0;
            for (const std::int32_t weight : weights_) change += std::int64_t{*delta++} * weight;
            stack_[index] = saturate(stack_[index] + round_shift(change, 16));
        }
        return {};
    }

    Result<> weigh_regions() {
        const VariationStore store(face_.outlines.from(face_.cff.variation_store).from(2));
        const std::uint32_t count = store.column_count(variation_index_);
        if (face_.cff.variation_store == 0 || variation_index_ >= store.subtable_count() ||
            count >= charstring_stack_size) {
            return damaged_charstring;
        }
        if (!weights_.resize(count)) return out_of_memory;
        for (std::uint32_t column = 0; column < count; ++column) {
            weights_[column] = store.column_weight(variation_index_, column, face_.coordinates);
        }
        weighed_ = true;
        return {};
    }

    GLYPHMESH_END_COLD

    const Face& face_;
    CharstringPen& pen_;
    CffIndex local_;
    CffIndex global_;
    std::uint32_t variation_index_;
    Array<std::int32_t> weights_;
    bool weighed_ = false;
    std::int32_t* stack_;
    std::uint32_t left_over_ = 0;  // operands on the stack when a charstring ends
    Budget operations_;
    CharstringCalculator calculator_;
};

// Given a visitor, this hands the steps to that, and keeps none.
inline Result<> read_cff_outline(const Face& face, std::uint32_t glyph, Arena& arena, Array<GridStep>& out,
                                 StepVisitor visit = {}) {
    CffGlyph found;
    GLYPHMESH_TRY(find_cff_glyph(face, glyph, found));
    CharstringPen pen(found.to_em, out, visit);
    GLYPHMESH_TRY(CharstringRunner(face, found.private_dict, pen, arena).draw(found.charstring));
    return pen.finish();
}

}  // namespace glyphmesh::detail
#endif

// ---- font/mac_encoding.hpp
#ifndef GLYPHMESH_FONT_SLASH_MAC_ENCODING_HPP
#define GLYPHMESH_FONT_SLASH_MAC_ENCODING_HPP

// Mac OS Roman and its national variants, in which old fonts map characters and spell names.

#include <cstdint>

namespace glyphmesh::detail {

// The characters of codes 128 to 255.
inline constexpr std::uint16_t mac_roman[128] = {
    0x00C4, 0x00C5, 0x00C7, 0x00C9, 0x00D1, 0x00D6, 0x00DC, 0x00E1, 0x00E0, 0x00E2, 0x00E4, 0x00E3, 0x00E5,
    0x00E7, 0x00E9, 0x00E8, 0x00EA, 0x00EB, 0x00ED, 0x00EC, 0x00EE, 0x00EF, 0x00F1, 0x00F3, 0x00F2, 0x00F4,
    0x00F6, 0x00F5, 0x00FA, 0x00F9, 0x00FB, 0x00FC, 0x2020, 0x00B0, 0x00A2, 0x00A3, 0x00A7, 0x2022, 0x00B6,
    0x00DF, 0x00AE, 0x00A9, 0x2122, 0x00B4, 0x00A8, 0x2260, 0x00C6, 0x00D8, 0x221E, 0x00B1, 0x2264, 0x2265,
    0x00A5, 0x00B5, 0x2202, 0x2211, 0x220F, 0x03C0, 0x222B, 0x00AA, 0x00BA, 0x03A9, 0x00E6, 0x00F8, 0x00BF,
    0x00A1, 0x00AC, 0x221A, 0x0192, 0x2248, 0x2206, 0x00AB, 0x00BB, 0x2026, 0x00A0, 0x00C0, 0x00C3, 0x00D5,
    0x0152, 0x0153, 0x2013, 0x2014, 0x201C, 0x201D, 0x2018, 0x2019, 0x00F7, 0x25CA, 0x00FF, 0x0178, 0x2044,
    0x20AC, 0x2039, 0x203A, 0xFB01, 0xFB02, 0x2021, 0x00B7, 0x201A, 0x201E, 0x2030, 0x00C2, 0x00CA, 0x00C1,
    0x00CB, 0x00C8, 0x00CD, 0x00CE, 0x00CF, 0x00CC, 0x00D3, 0x00D4, 0xF8FF, 0x00D2, 0x00DA, 0x00DB, 0x00D9,
    0x0131, 0x02C6, 0x02DC, 0x00AF, 0x02D8, 0x02D9, 0x02DA, 0x00B8, 0x02DD, 0x02DB, 0x02C7};

struct MacVariant {
    std::uint8_t language;  // as cmap numbers it: 16 Icelandic, 18 Turkish, 19 Croatian, 38 Romanian
    std::uint8_t code;
    std::uint16_t character;
};

// Where those languages differ from Roman.
inline constexpr MacVariant mac_variants[] = {
    {16, 0xA0, 0x00DD}, {16, 0xDC, 0x00D0}, {16, 0xDD, 0x00F0}, {16, 0xDE, 0x00DE}, {16, 0xDF, 0x00FE},
    {16, 0xE0, 0x00FD}, {18, 0xDA, 0x011E}, {18, 0xDB, 0x011F}, {18, 0xDC, 0x0130}, {18, 0xDD, 0x0131},
    {18, 0xDE, 0x015E}, {18, 0xDF, 0x015F}, {18, 0xF5, 0xF8A0}, {19, 0xA9, 0x0160}, {19, 0xAE, 0x017D},
    {19, 0xB4, 0x2206}, {19, 0xB9, 0x0161}, {19, 0xBE, 0x017E}, {19, 0xC6, 0x0106}, {19, 0xC8, 0x010C},
    {19, 0xD0, 0x0110}, {19, 0xD8, 0xF8FF}, {19, 0xD9, 0x00A9}, {19, 0xDE, 0x00C6}, {19, 0xDF, 0x00BB},
    {19, 0xE0, 0x2013}, {19, 0xE6, 0x0107}, {19, 0xE8, 0x010D}, {19, 0xF0, 0x0111}, {19, 0xF9, 0x03C0},
    {19, 0xFA, 0x00CB}, {19, 0xFD, 0x00CA}, {19, 0xFE, 0x00E6}, {38, 0xAE, 0x0102}, {38, 0xAF, 0x0218},
    {38, 0xBE, 0x0103}, {38, 0xBF, 0x0219}, {38, 0xDE, 0x021A}, {38, 0xDF, 0x021B}};

inline char32_t mac_character(std::uint8_t code) { return code < 128 ? code : mac_roman[code - 128]; }

// The character's code, or 0 if the encoding lacks it.
inline std::uint32_t mac_code(char32_t character, std::uint32_t language) {
    if (character < 128) return character;
    std::uint32_t code = 0;
    for (std::uint32_t index = 0; index < 128; ++index) {
        if (mac_roman[index] == character) code = 128 + index;
    }
    for (const MacVariant& variant : mac_variants) {
        if (variant.language != language) continue;
        if (variant.character == character) return variant.code;
        if (variant.code == code) code = 0;
    }
    return code;
}

}  // namespace glyphmesh::detail
#endif

// ---- font/cmap.hpp
#ifndef GLYPHMESH_FONT_SLASH_CMAP_HPP
#define GLYPHMESH_FONT_SLASH_CMAP_HPP

// The character map: which glyph draws a character.

#include <cstdint>
#include <initializer_list>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// The `platform << 16 | encoding` of the subtables that matter, best first.
inline constexpr std::uint32_t cmap_preference[] = {
    0x3'000A, 0x0'0004, 0x0'0006,                                                    // all of Unicode
    0x3'0001, 0x0'0003, 0x0'0002, 0x0'0001, 0x0'0000, 0x2'0001, 0x2'0002, 0x2'0000,  // its first plane
    0x3'0000,                                                                        // symbols
    0x1'0000,                                                                        // Mac Roman
};

inline bool is_readable_map(Bytes map) {
    constexpr std::uint32_t formats = 1U << 0U | 1U << 2U | 1U << 4U | 1U << 6U | 1U << 10U | 1U << 12U | 1U << 13U;
    return map.has(0, 10) && map.u16(0) <= 13 && (formats >> map.u16(0) & 1U) != 0;
}

// Whether a readable subtable has entries, and room for as many as it counts.
inline bool is_sound_map(Bytes map) {
    const auto holds = [&](std::uint32_t at, std::uint32_t count, std::uint32_t stride) {
        return count > 0 && map.fitting(at, count, stride) == count;
    };
    switch (map.u16(0)) {
        case 0: return holds(6, 256, 1);
        case 2: return holds(6, 256, 2);
        case 4: return holds(16, map.u16(6) / 2, 8);
        case 6: return holds(10, map.u16(8), 2);
        case 10: return holds(20, map.u32(16), 2);
        default: return holds(16, map.u32(12), 12);
    }
}

// Of format 4. A map with too many segments to be searched one by one counts as being in order.
inline bool is_out_of_order(Bytes map) {
    const std::uint32_t array_size = map.u16(6) & ~1U;
    if (map.u16(0) != 4 || array_size / 2 > limits::unsorted_cmap_segments) return false;
    for (std::uint32_t at = 2; at < array_size; at += 2) {
        if (map.u16(16 + array_size + at) <= map.u16(12 + at)) return true;  // a start, and the end before it
    }
    return false;
}

// The best subtable that can be read; one that is not sound only if no other is. Given the one that is `taken`, this
// gives its spare: the symbol map, or else the next best Unicode one.
inline CharacterMap best_map(Bytes cmap, const CharacterMap* taken) {
    constexpr std::uint32_t known = sizeof cmap_preference / sizeof cmap_preference[0];
    CharacterMap best;
    std::uint32_t best_rank = not_found;
    const std::uint32_t count = cmap.fitting(4, cmap.u16(2), 8);
    for (std::uint32_t index = 0; index < count; ++index) {
        const std::uint32_t encoding = cmap.u32(4 + 8 * index);
        const Bytes subtable = cmap.follow32(8 + 8 * index);
        std::uint32_t rank = 0;
        while (rank < known && cmap_preference[rank] != encoding) ++rank;
        const CharacterCodes codes = rank == known          ? CharacterCodes::ascii
                                     : encoding == 0x1'0000 ? CharacterCodes::mac
                                     : encoding == 0x3'0000 ? CharacterCodes::symbol
                                                            : CharacterCodes::unicode;
        if (taken != nullptr && codes == CharacterCodes::symbol) {
            rank = 0;
        } else if (taken != nullptr) {
            if (codes != CharacterCodes::unicode || subtable.data() == taken->subtable.data()) continue;
            ++rank;
        }
        if (!is_sound_map(subtable)) rank += known + 1;
        if (rank >= best_rank || !is_readable_map(subtable)) continue;
        best_rank = rank;
        best = {subtable, codes};
    }
    return best;
}

// The spare also makes up for damage in the first that only a long search would find.
inline void choose_character_maps(Bytes cmap, Face& face) {
    face.character_map = best_map(cmap, nullptr);
    face.character_map.out_of_order = is_out_of_order(face.character_map.subtable);
    face.spare_map = best_map(cmap, &face.character_map);
}

// Format 2: the high byte chooses a range of low bytes.
inline std::uint32_t map_by_high_byte(Bytes map, std::uint32_t code) {
    const bool single = code <= 0xFF;
    const std::uint32_t key = map.u16(6 + 2 * (single ? code : code >> 8U)) & ~7U;
    const bool byte_stands_alone = key == 0;  // any other byte is the first of two
    if (single != byte_stands_alone) return 0;
    const std::uint32_t range = 518 + key;
    const std::uint32_t index = (code & 0xFFU) - map.u16(range);
    if (index >= map.u16(range + 2) || map.u16(range + 6) == 0) return 0;
    const std::uint32_t glyph = map.u16(range + 6 + map.u16(range + 6) + 2 * index);
    return glyph != 0 ? (glyph + map.u16(range + 4)) & 0xFFFFU : 0;
}

// Format 4: four parallel arrays describe the segments.
inline std::uint32_t map_in_segment(Bytes map, std::uint32_t segment, std::uint32_t code) {
    const std::uint32_t array_size = map.u16(6) & ~1U;
    const std::uint32_t start_at = 16 + array_size + 2 * segment;
    const std::uint32_t offset_at = start_at + 2 * array_size;
    const std::uint32_t start = map.u16(start_at);
    const std::uint32_t offset = map.u16(offset_at);
    if (2 * segment >= array_size || code < start || offset == 0xFFFF || !map.has(offset_at, 2)) return 0;
    const std::uint32_t base = offset == 0 ? code : map.u16(offset_at + offset + 2 * (code - start));
    return offset != 0 && base == 0 ? 0 : (base + map.u16(start_at + array_size)) & 0xFFFFU;
}

inline std::uint32_t map_by_segment(Bytes map, std::uint32_t code, bool out_of_order) {
    const std::uint32_t count = map.u16(6) / 2;
    if (!out_of_order) return map_in_segment(map, code == 0 ? 0 : map.count_up_to<2>(14, count, 2, code - 1), code);
    std::uint32_t glyph = 0;
    for (std::uint32_t segment = 0; segment < count && glyph == 0; ++segment) {
        if (code <= map.u16(14 + 2 * segment)) glyph = map_in_segment(map, segment, code);
    }
    return glyph;
}

// Formats 12 and 13: a group of codes has consecutive glyphs, or all the same one.
inline std::uint32_t map_by_group(Bytes map, std::uint32_t code, bool consecutive) {
    const std::uint32_t after = map.count_up_to<4>(16, map.u32(12), 12, code);
    const std::uint32_t group = 4 + 12 * after;
    if (after == 0 || code > map.u32(group + 4) || map.u32(group + 8) > 0xFFFF) return 0;
    return map.u32(group + 8) + (consecutive ? code - map.u32(group) : 0);
}

inline std::uint32_t map_code(const CharacterMap& chosen, std::uint32_t code) {
    const Bytes map = chosen.subtable;
    switch (map.u16(0)) {
        case 0: return code <= 0xFF ? map.u8(6 + code) : 0;
        case 2: return code <= 0xFFFF ? map_by_high_byte(map, code) : 0;
        case 4: return code <= 0xFFFF ? map_by_segment(map, code, chosen.out_of_order) : 0;
        case 6: return code - map.u16(6) < map.u16(8) ? map.u16(10 + 2 * (code - map.u16(6))) : 0;
        case 10:
            return code >= map.u32(12) && code - map.u32(12) < map.u32(16) ? map.u16(20 + 2 * (code - map.u32(12))) : 0;
        default: return map_by_group(map, code, map.u16(0) == 12);
    }
}

inline std::uint32_t map_character(const CharacterMap& map, char32_t character) {
    std::uint32_t code = character;
    if (code >= 128) {
        if (code > 0x10FFFF || map.codes == CharacterCodes::ascii) return 0;
        if (map.codes == CharacterCodes::mac) code = mac_code(character, map.subtable.u16(4));
        if (code == 0) return 0;
    }
    const std::uint32_t glyph = map_code(map, code);
    // Symbol fonts keep their 8-bit codes in the private use area.
    return glyph == 0 && map.codes == CharacterCodes::symbol && code <= 0xFF ? map_code(map, 0xF000 + code) : glyph;
}

// 0 if the font lacks the character. Any other answer is less than the face's glyph count.
inline std::uint32_t glyph_of(const Face& face, char32_t character) {
    for (const CharacterMap* map : {&face.character_map, &face.spare_map}) {
        const std::uint32_t glyph = map_character(*map, character);
        if (glyph != 0 && glyph < face.glyph_count) return glyph;
    }
    return 0;
}

// The glyph for a character followed by a variation selector, or 0 if the font does not know the sequence.
inline std::uint32_t variant_glyph_of(const Face& face, char32_t character, char32_t selector) {
    const Bytes cmap = find_table(face, tag("cmap"));
    const std::uint32_t record = cmap.find<4>(4, cmap.u16(2), 8, 0x0'0005);
    const Bytes map = record != not_found ? cmap.follow32(8 + 8 * record) : Bytes{};
    const std::uint32_t index = map.find<3>(10, map.u32(6), 11, selector);
    if (map.u16(0) != 14 || index == not_found) return 0;

    const Bytes usual = map.follow32(13 + 11 * index);
    const std::uint32_t after = usual.count_up_to<3>(4, usual.u32(0), 4, character);
    if (after > 0 && character <= usual.number(4 * after, 3) + usual.u8(4 * after + 3))
        return glyph_of(face, character);

    const Bytes special = map.follow32(17 + 11 * index);
    const std::uint32_t found = special.find<3>(4, special.u32(0), 5, character);
    const std::uint32_t glyph = found != not_found ? special.u16(7 + 5 * found) : 0;
    return glyph < face.glyph_count ? glyph : 0;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
#endif

// ---- font/glyf_records.hpp
#ifndef GLYPHMESH_FONT_SLASH_GLYF_RECORDS_HPP
#define GLYPHMESH_FONT_SLASH_GLYF_RECORDS_HPP

// The records of the `glyf` table: a simple glyph's points, and a composite's components.

#include <bit>
#include <cstddef>
#include <cstdint>

namespace glyphmesh::detail {

inline constexpr std::uint32_t glyf_header_size = 10;  // the number of contours, and a box
inline constexpr Error damaged_glyf = damaged("the glyph's outline in the glyf table is cut short or damaged");

// Every coordinate in fine units is less than this either way, which is glyph_reach_em at 16,384 units to the EM.
inline constexpr std::int64_t fine_reach = std::int64_t{1} << 30U;
constexpr bool is_within_fine_reach(std::int64_t x, std::int64_t y) {
    return static_cast<std::uint64_t>((x + fine_reach) | (y + fine_reach)) < 2 * fine_reach;
}

struct GlyfPoint {
    static constexpr std::uint32_t last_of_contour = 0x100;  // beside the eight flags that the font stores

    Point at;  // in fine units
    std::uint32_t flags;

    [[nodiscard]] bool on_curve() const { return (flags & 1U) != 0; }
    // Means something only where Face::cubic_glyf is set.
    [[nodiscard]] bool is_cubic_control() const { return (flags & 0x81U) == 0x80U; }
    [[nodiscard]] bool ends_contour() const { return (flags & last_of_contour) != 0; }
};

// A glyph's bytes: none for a blank one, else at least a header.
inline Result<Bytes> glyf_record(const Face& face, std::uint32_t glyph) {
    const std::uint32_t width = face.long_loca ? 4 : 2;
    const auto entry = [&](std::uint32_t index) {
        return face.long_loca ? face.loca.u32(4 * index) : 2 * face.loca.u16(2 * index);
    };
    if (!face.loca.has(width * glyph, width)) return damaged("the font's loca table is too short for the glyph");
    const std::uint32_t start = entry(glyph);
    const std::uint32_t end = entry(glyph + 1);
    if (start == end || (start == face.outlines.size() && end < start)) return Bytes{};
    // An end that is out of order or too far bounds nothing. The record says itself how long it is.
    const Bytes rest = face.outlines.from(start);
    const Bytes record = end > start && end - start < rest.size() ? rest.part(0, end - start) : rest;
    if (!record.has(0, glyf_header_size)) return damaged_glyf;
    return record;
}

inline bool is_composite(Bytes record) { return record.i16(0) < 0; }

inline std::uint32_t simple_point_count(Bytes record) {
    return record.i16(0) > 0 ? record.u16(glyf_header_size + 2 * (record.u16(0) - 1)) + 1 : 0;
}

// How a point's step along one axis is stored, by its two flags for that axis: as a word, as a byte to subtract, not
// at all, or as a byte to add.
inline constexpr std::uint32_t step_flags = 0x12;  // for x; those for y are one bit higher
inline constexpr std::uint32_t both_step_flags = step_flags | step_flags << 1U;
struct StepCodings {
    std::int16_t mask[step_flags + 1] = {};    // of the two bytes that end the step
    std::int16_t factor[step_flags + 1] = {};  // to fine units
    std::uint8_t size[step_flags + 1] = {};
    std::uint64_t both_sizes[both_step_flags + 1] = {};  // x in the low half, y in the high one

    constexpr StepCodings() {
        mask[0] = -1;
        mask[0x02] = mask[0x12] = 0xFF;
        factor[0] = factor[0x12] = fine_per_unit;
        factor[0x02] = -fine_per_unit;
        size[0] = 2;
        size[0x02] = size[0x12] = 1;
        for (std::uint32_t flags = 0; flags <= both_step_flags; ++flags) {
            both_sizes[flags] = size[flags & step_flags] | std::uint64_t{size[flags >> 1U & step_flags]} << 32U;
        }
    }
};
inline constexpr StepCodings step_codings;

// Reads without a branch, from the two bytes that end the step; `before` is two bytes before its start. The glyph's
// header makes that safe.
inline std::uint32_t read_step(const std::uint8_t*& before, std::uint32_t flags) {
    const std::uint32_t coding = flags & step_flags;
    before += step_codings.size[coding];
    // Spelled as a swap, which Clang reads with one load. It takes two for Bytes::i16.
    const auto word = static_cast<std::int16_t>(std::rotl(static_cast<std::uint16_t>(before[0] | before[1] << 8U), 8));
    return static_cast<std::uint32_t>((word & step_codings.mask[coding]) * step_codings.factor[coding]);
}

// Fills `points`, of which there are simple_point_count, and at least one. These are the hottest loops in reading a
// font, so they check the length of each part once and then read bare bytes.
inline Result<> read_simple_glyph(Bytes record, Slice<GlyfPoint> points) {
    const std::uint32_t instructions = glyf_header_size + 2 * record.u16(0);
    const Bytes rest = record.from(instructions + 2 + record.u16(instructions));
    const std::uint8_t* at = rest.data();
    const std::uint8_t* const end = at + rest.size();

    constexpr std::uint32_t repeated = 0x08;
    std::uint64_t sizes = 0;
    for (GlyfPoint* point = points.begin(); point != points.end(); ++point) {
        if (at == end) return damaged_glyf;
        const std::uint32_t flags = *at++;
        const std::uint64_t size = step_codings.both_sizes[flags & both_step_flags];
        point->flags = flags;
        sizes += size;
        if ((flags & repeated) == 0) continue;
        if (at == end) return damaged_glyf;
        for (std::uint32_t repeats = *at++; repeats > 0 && point + 1 != points.end(); --repeats) {
            (++point)->flags = flags;
            sizes += size;
        }
    }
    const auto x_size = static_cast<std::uint32_t>(sizes);
    const auto y_size = static_cast<std::uint32_t>(sizes >> 32U);
    if (x_size + y_size > static_cast<std::uint32_t>(end - at)) return damaged_glyf;

    const std::uint8_t* before_x = at - 2;
    const std::uint8_t* before_y = before_x + x_size;
    std::uint32_t x = 0;
    std::uint32_t y = 0;
    for (GlyfPoint& point : points) {
        x += read_step(before_x, point.flags);
        y += read_step(before_y, point.flags >> 1U);
        point.at = {static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
    }
    // Leaving the reach takes 128 of the longest steps. The sums may wrap, but only after a point has left it.
    if (greater(x_size, y_size) >= 2 * 128) {
        for (const GlyfPoint& point : points) {
            if (!is_within_fine_reach(point.at.x, point.at.y)) return glyph_too_large;
        }
    }

    std::uint32_t previous = 0;
    for (std::uint32_t entry = glyf_header_size; entry < instructions; entry += 2) {
        const std::uint32_t last = record.u16(entry);
        if (last < previous || last >= points.size) return damaged_glyf;
        points[last].flags |= GlyfPoint::last_of_contour;
        previous = last;
    }
    return {};
}

GLYPHMESH_BEGIN_COLD

// One entry of a composite glyph.
class Component {
public:
    explicit Component(Bytes bytes) : bytes_(bytes), flags_(bytes.u16(0)) {}
    static Component first(Bytes record) { return Component(record.from(glyf_header_size)); }

    [[nodiscard]] std::uint32_t size() const { return matrix_offset() + matrix_size(); }
    [[nodiscard]] bool is_whole() const { return bytes_.has(0, size()); }
    [[nodiscard]] bool is_last() const { return !has(more_follow); }
    [[nodiscard]] Component next() const { return Component(bytes_.from(size())); }

    [[nodiscard]] std::uint32_t glyph() const { return bytes_.u16(2); }
    [[nodiscard]] bool gives_metrics() const { return has(use_my_metrics); }
    [[nodiscard]] bool has_instructions() const { return has(instructions_follow); }
    // If so, the arguments are x and y. If not, they number a point of the glyph so far and one of the component,
    // which are to coincide.
    [[nodiscard]] bool has_offset() const { return has(arguments_are_offset); }
    [[nodiscard]] std::int32_t argument(std::uint32_t index) const {
        if (has(wide_arguments)) {
            return has_offset() ? bytes_.i16(4 + 2 * index) : static_cast<std::int32_t>(bytes_.u16(4 + 2 * index));
        }
        return has_offset() ? bytes_.i8(4 + index) : static_cast<std::int32_t>(bytes_.u8(4 + index));
    }

    // How a component is scaled and turned. The entries are fixed-point, with 14 bits of fraction.
    struct Matrix {
        std::int32_t xx, yx, xy, yy;
    };
    [[nodiscard]] bool has_matrix() const { return matrix_size() != 0; }
    [[nodiscard]] bool scales_offset() const { return has_matrix() && has(scaled_offset); }
    [[nodiscard]] Matrix matrix() const {
        const Bytes numbers = bytes_.from(matrix_offset());
        if (matrix_size() == 8) return {numbers.i16(0), numbers.i16(2), numbers.i16(4), numbers.i16(6)};
        return {numbers.i16(0), 0, 0, numbers.i16(matrix_size() - 2)};
    }

private:
    static constexpr std::uint32_t wide_arguments = 0x1;
    static constexpr std::uint32_t arguments_are_offset = 0x2;
    static constexpr std::uint32_t one_scale = 0x8;
    static constexpr std::uint32_t more_follow = 0x20;
    static constexpr std::uint32_t two_scales = 0x40;
    static constexpr std::uint32_t two_by_two = 0x80;
    static constexpr std::uint32_t instructions_follow = 0x100;
    static constexpr std::uint32_t use_my_metrics = 0x200;
    static constexpr std::uint32_t scaled_offset = 0x800;

    [[nodiscard]] bool has(std::uint32_t flag) const { return (flags_ & flag) != 0; }
    [[nodiscard]] std::uint32_t matrix_offset() const { return has(wide_arguments) ? 8 : 6; }
    [[nodiscard]] std::uint32_t matrix_size() const {
        return has(one_scale) ? 2 : has(two_scales) ? 4 : has(two_by_two) ? 8 : 0;
    }

    Bytes bytes_;
    std::uint32_t flags_;
};

GLYPHMESH_END_COLD

// 0 if the record is cut short. Counting stops one past limits::components.
inline std::uint32_t component_count(Bytes record) {
    std::uint32_t count = 1;
    for (Component component = Component::first(record); component.is_whole(); component = component.next(), ++count) {
        if (component.is_last() || count > limits::components) return count;
    }
    return 0;
}

}  // namespace glyphmesh::detail
#endif

// ---- font/glyf_contours.hpp
#ifndef GLYPHMESH_FONT_SLASH_GLYF_CONTOURS_HPP
#define GLYPHMESH_FONT_SLASH_GLYF_CONTOURS_HPP

// A TrueType glyph's points, as lines and curves on the grid.

#include <cstdint>

namespace glyphmesh::detail {

// Between two controls lies an implied point on the curve. The sum has no sign because points that are out of reach
// may overflow before they are refused.
inline Point halfway(Point a, Point b) {
    const auto mean = [](std::int32_t one, std::int32_t other) {
        return static_cast<std::int32_t>(static_cast<std::uint32_t>(one) + static_cast<std::uint32_t>(other)) >> 1;
    };
    return {mean(a.x, b.x), mean(a.y, b.y)};
}

// Takes points from fine units to the grid, and notes whether all were within reach.
class GlyfPlacer {
public:
    GlyfPlacer(std::int64_t origin, std::uint64_t scale)
        : scale_(scale), x_bias_(GridRounder::bias - wrapping(origin) * scale) {}

    Point operator()(const GlyfPoint* point) {
        return rounder_.nearest(wrapping(point->at.x) * scale_ + x_bias_,
                                wrapping(point->at.y) * scale_ + GridRounder::bias);
    }
    [[nodiscard]] bool within_reach() const { return rounder_.within_reach(); }

private:
    std::uint64_t scale_;
    std::uint64_t x_bias_;
    GridRounder rounder_;
};

// Writes at most one step for each point and one for each contour, and returns the end of the steps.
inline Result<GridStep*> write_contours(Slice<const GlyfPoint> points, GlyfPlacer place, GridStep* step) {
    for (const GlyfPoint* point = points.begin(); point != points.end(); ++point) {
        if (point->ends_contour()) continue;  // a lone point is an anchor for components or hints
        GridStep& move = *step++;
        move = {Verb::move, place(point), {0, 0}, {0, 0}};
        const GlyfPoint& first = *point;
        Point previous = move.to;
        do {
            const bool after_control = !(point++)->on_curve();
            const Point at = place(point);
            if (after_control) {
                *step++ = {Verb::quadratic, point->on_curve() ? at : halfway(previous, at), previous, {0, 0}};
            } else if (point->on_curve()) {
                *step++ = {Verb::line, at, {0, 0}, {0, 0}};
            }
            previous = at;
        } while (!point->ends_contour());
        if (!first.on_curve()) move.to = point->on_curve() ? previous : halfway(previous, move.to);
        if (!point->on_curve()) *step++ = {Verb::quadratic, move.to, previous, {0, 0}};
    }
    if (!place.within_reach()) return glyph_too_large;
    return step;
}

// Writes one contour, whose points are on the grid and may be the controls of cubic curves. Those come in pairs, and a
// point on the curve is implied between two pairs. Returns the end of the steps, or null if a control has no partner.
inline GridStep* write_cubic_contour(Slice<const GlyfPoint> contour, GridStep* step) {
    std::uint32_t first = 0;  // the first point after the start
    while (first < contour.size && !contour[first].on_curve()) ++first;
    const bool has_start = first < contour.size;
    const Point start = has_start ? contour[first++].at : halfway(contour[contour.size - 1].at, contour[0].at);
    const auto point = [&](std::uint32_t index) { return contour[(first + index) % contour.size]; };
    *step++ = {Verb::move, start, {0, 0}, {0, 0}};
    for (std::uint32_t index = 0; index < contour.size; ++index) {
        const GlyfPoint one = point(index);
        if (one.on_curve()) {
            *step++ = {Verb::line, one.at, {0, 0}, {0, 0}};
            continue;
        }
        const bool cubic = one.is_cubic_control();
        if (cubic && (++index == contour.size || !point(index).is_cubic_control())) return nullptr;
        const Point last = point(index).at;
        const GlyfPoint next = point(index + 1);
        const Point to = next.on_curve() ? next.at : halfway(last, next.at);
        *step++ = cubic ? GridStep{Verb::cubic, to, one.at, last} : GridStep{Verb::quadratic, to, last, {0, 0}};
        if (next.on_curve()) ++index;
    }
    return step;
}

// As write_contours, for a font that may have cubic curves. It overwrites the points.
inline Result<GridStep*> write_cubic_contours(Slice<GlyfPoint> points, GlyfPlacer place, GridStep* step) {
    for (GlyfPoint& point : points) point.at = place(&point);
    if (!place.within_reach()) return glyph_too_large;
    for (std::uint32_t first = 0, last = 0; last < points.size; ++last) {
        if (!points[last].ends_contour()) continue;
        if (last > first) step = write_cubic_contour({&points[first], last + 1 - first}, step);
        if (step == nullptr) return damaged_glyf;
        first = last + 1;
    }
    return step;
}

}  // namespace glyphmesh::detail
#endif

// ---- font/hmtx.hpp
#ifndef GLYPHMESH_FONT_SLASH_HMTX_HPP
#define GLYPHMESH_FONT_SLASH_HMTX_HPP

// The `hmtx` table: advances and left side bearings in font units, before variations.

#include <cstdint>

namespace glyphmesh::detail {

// Glyphs at the end of the font share the last advance.
inline std::int32_t stored_advance(const Face& face, std::uint32_t glyph) {
    if (face.advance_count == 0) return 0;
    return static_cast<std::int32_t>(face.hmtx.u16(4 * lesser(glyph, face.advance_count - 1)));
}

inline std::int32_t left_side_bearing(const Face& face, std::uint32_t glyph) {
    if (face.advance_count == 0) return 0;
    return face.hmtx.i16(glyph < face.advance_count ? 4 * glyph + 2 : 2 * (face.advance_count + glyph));
}

}  // namespace glyphmesh::detail
#endif

// ---- font/glyf.hpp
#ifndef GLYPHMESH_FONT_SLASH_GLYF_HPP
#define GLYPHMESH_FONT_SLASH_GLYF_HPP

// TrueType outlines: components are gathered into one list of points, which then becomes lines and curves.

#include <cstdint>

namespace glyphmesh::detail {

// Reads one glyph's points, in fine units.
class GlyfReader {
public:
    GlyfReader(const Face& face, Arena& arena) : face_(face), arena_(arena), points_(arena) {}

    Result<> read(std::uint32_t glyph) {
        if (!append(glyph, 0)) return status_;
        if (!is_within_fine_reach(origin_, 0)) return glyph_too_large;
        return {};
    }

    [[nodiscard]] Slice<GlyfPoint> points() const { return points_.slice(); }
    [[nodiscard]] std::uint32_t contour_count() const { return contours_; }
    // The x that is to become 0, so that the glyph has the side bearing that hmtx gives it.
    [[nodiscard]] std::int64_t origin() const { return origin_; }

private:
    // The recursive calls pass on only a bool, to keep their frames small.
    bool succeeds(const Result<>& result) {
        if (!result) status_ = result;
        return static_cast<bool>(result);
    }

    bool append(std::uint32_t glyph, std::uint32_t depth) {
        const Bytes record = start(glyph);
        if (record.i16(0) > 0) return succeeds(append_simple(glyph, record));
        if (!is_composite(record)) return static_cast<bool>(status_);

        const Slice<const GlyfPoint> offsets = read_offsets(glyph, record, depth);
        const std::uint32_t first = points_.size();
        Component component = Component::first(record);
        for (const GlyfPoint& offset : offsets) {
            const std::int64_t own_origin = origin_;
            const std::uint32_t added = points_.size();
            if (!append(component.glyph(), depth + 1) || !place(component, offset.at, first, added)) return false;
            if (!component.gives_metrics()) origin_ = own_origin;
            component = component.next();
        }
        return static_cast<bool>(status_);
    }

    // The glyph's record, or nothing on a failure.
    Bytes start(std::uint32_t glyph) {
        const Result<Bytes> record = glyph < face_.glyph_count ? glyf_record(face_, glyph)
                                                               : damaged("a component of the glyph is not in the font");
        if (!record) status_ = record.error();
        origin_ = std::int64_t{record->i16(2) - left_side_bearing(face_, glyph)} * fine_per_unit;
        return *record;
    }

    Result<> append_simple(std::uint32_t glyph, Bytes record) {
        const std::uint32_t first = points_.size();
        const std::uint32_t count = simple_point_count(record);
        // Contours have at least one point each, so the limit on points bounds the work on them too.
        if (record.u16(0) > count) return damaged_glyf;
        if (first + count > limits::outline_points) return too_many_points;
        if (!points_.resize(first + count)) return out_of_memory;
        contours_ += record.u16(0);
        const Slice<GlyfPoint> added{points_.data() + first, count};
        GLYPHMESH_TRY(read_simple_glyph(record, added));
        return face_.coordinates.is_varied()
                   ? face_.variations->vary_points(face_, glyph, added, origin_, arena_, variation_steps_)
                   : Result<>{};
    }

    GLYPHMESH_BEGIN_COLD

    // A composite's offsets after variation, one for each component; none on a failure.
    Slice<GlyfPoint> read_offsets(std::uint32_t glyph, Bytes record, std::uint32_t depth) {
        const auto fail = [&](const Error& error) {
            status_ = error;
            return Slice<GlyfPoint>{};
        };
        const std::uint32_t count = component_count(record);
        if (count == 0) return fail(damaged_glyf);
        if (depth == limits::composite_depth)
            return fail(past_limit("the glyph's components nest too deep, or contain themselves"));
        if (!components_.spend(count)) return fail(past_limit("the glyph has too many components"));
        const Slice<GlyfPoint> offsets{arena_.allocate<GlyfPoint>(count), count};
        if (offsets.data == nullptr) return fail(out_of_memory);
        Component component = Component::first(record);
        for (GlyfPoint& offset : offsets) {
            offset = {{component.argument(0) * fine_per_unit, component.argument(1) * fine_per_unit}, 0};
            component = component.next();
        }
        if (face_.coordinates.is_varied() &&
            !succeeds(face_.variations->vary_points(face_, glyph, offsets, origin_, arena_, variation_steps_)))
            return {};
        return offsets;
    }

    // Transforms and moves the component's points, which start at `added`. Its composite's start at `first`.
    bool place(const Component& component, Point offset, std::uint32_t first, std::uint32_t added) {
        const Slice<GlyfPoint> points{points_.data() + added, points_.size() - added};
        const bool stays = component.has_offset() && offset == Point{0, 0} && !component.has_matrix();
        if (stays || points.empty()) return true;
        const Component::Matrix matrix =
            component.has_matrix() ? component.matrix() : Component::Matrix{0x4000, 0, 0, 0x4000};
        const auto new_x = [&](Point at) { return round_shift(dot(at, {matrix.xx, matrix.xy}), 14); };
        const auto new_y = [&](Point at) { return round_shift(dot(at, {matrix.yx, matrix.yy}), 14); };
        std::int64_t dx = offset.x;
        std::int64_t dy = offset.y;
        if (!component.has_offset()) {
            const std::uint32_t anchor = first + static_cast<std::uint32_t>(component.argument(0));
            const auto own = static_cast<std::uint32_t>(component.argument(1));
            if (anchor >= added || own >= points.size)
                return succeeds(damaged("a component is placed by a point that does not exist"));
            dx = points_[anchor].at.x - new_x(points[own].at);
            dy = points_[anchor].at.y - new_y(points[own].at);
        } else if (component.scales_offset()) {
            const auto length = [](Point row) { return whole_root(dot(row, row)); };
            dx = round_shift(dx * length({matrix.xx, matrix.xy}), 14);
            dy = round_shift(dy * length({matrix.yx, matrix.yy}), 14);
        }
        const bool has_matrix = component.has_matrix();
        for (GlyfPoint& point : points) {
            const std::int64_t x = (has_matrix ? new_x(point.at) : point.at.x) + dx;
            const std::int64_t y = (has_matrix ? new_y(point.at) : point.at.y) + dy;
            if (!is_within_fine_reach(x, y)) return succeeds(glyph_too_large);
            point.at = {static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
        }
        return true;
    }

    GLYPHMESH_END_COLD

    const Face& face_;
    Arena& arena_;
    Array<GlyfPoint> points_;
    std::uint32_t contours_ = 0;
    std::int64_t origin_ = 0;  // of the glyph that was appended last
    Budget components_{limits::components, arena_.allowance, cost::component};
    Budget variation_steps_{face_.variation_steps, arena_.allowance, cost::variation_step};
    Result<> status_;
};

inline Result<> read_glyf_outline(const Face& face, std::uint32_t glyph, Arena& arena, Array<GridStep>& out) {
    GlyfReader reader(face, arena);
    GLYPHMESH_TRY(reader.read(glyph));
    const Slice<GlyfPoint> points = reader.points();
    if (points.empty()) return {};
    if (!out.resize(points.size + reader.contour_count())) return out_of_memory;
    const GlyfPlacer place(reader.origin(), wrapping(scale_to_em(face).xx));
    GLYPHMESH_LET(end, face.cubic_glyf ? write_cubic_contours(points, place, out.data())
                                       : write_contours(points, place, out.data()));
    out.truncate(static_cast<std::uint32_t>(end - out.data()));
    return {};
}

}  // namespace glyphmesh::detail
#endif

// ---- font/metrics.hpp
#ifndef GLYPHMESH_FONT_SLASH_METRICS_HPP
#define GLYPHMESH_FONT_SLASH_METRICS_HPP

// Advances, extents and line metrics in font units, at the face's coordinates.

#include <cstddef>
#include <cstdint>
#include <span>

namespace glyphmesh::detail {

// Never negative; 0 for a glyph out of range. The answer means nothing if the budget runs out.
inline std::int32_t advance_of(const Face& face, std::uint32_t glyph, Budget& budget) {
    if (glyph >= face.glyph_count) return 0;
    return face.coordinates.is_varied() ? greater<std::int32_t>(face.variations->advance(face, glyph, budget), 0)
                                        : stored_advance(face, glyph);
}

// A glyph that runs out of this budget is past a limit for its outline too, so it is refused when it is meshed.
inline std::int32_t advance_of(const Face& face, std::uint32_t glyph) {
    Budget budget(limits::components + limits::variation_steps_without_hvar);
    return advance_of(face, glyph, budget);
}

inline constexpr std::size_t extents_scratch_size = sizeof(std::int32_t) * charstring_stack_size + 512;

GLYPHMESH_BEGIN_COLD

// The box around a glyph's points, controls included; empty for a glyph that is blank or cannot be read. For a
// TrueType glyph it is the box that the font stores, unless the glyph is varied and has few enough points (about 50)
// to be measured in `scratch`, which is extents_scratch_size bytes, aligned as an Arena's.
inline GridBox glyph_extents(const Face& face, std::uint32_t glyph, void* scratch) {
    GridBox box;
    if (glyph >= face.glyph_count) return box;
    Arena arena(std::span(static_cast<std::byte*>(scratch), extents_scratch_size));
    if (!has_glyf(face)) {
        Array<GridStep> steps(arena);
        const auto include = [&box](const GridStep& step) {
            box.include(step.to);
            if (step.verb != Verb::cubic) return;
            box.include(step.control1);
            box.include(step.control2);
        };
        if (!read_cff_outline(face, glyph, arena, steps, include) || box.empty()) return {};
        const auto units = [&](std::int32_t grid) {
            return static_cast<std::int32_t>(round_shift(std::int64_t{grid} * face.units_per_em, 16));
        };
        return {{units(box.low.x), units(box.low.y)}, {units(box.high.x), units(box.high.y)}};
    }
    if (GlyfReader reader(face, arena); face.coordinates.is_varied() && reader.read(glyph)) {
        const auto units = [](std::int64_t fine) { return static_cast<std::int32_t>(round_shift(fine, fine_bits)); };
        for (const GlyfPoint& point : reader.points())
            box.include({units(point.at.x - reader.origin()), units(point.at.y)});
        return box;
    }
    const Bytes record = *glyf_record(face, glyph);
    if (record.i16(0) == 0) return box;
    const std::int32_t left = left_side_bearing(face, glyph);
    box.include({left, record.i16(4)});
    box.include({left + record.i16(6) - record.i16(2), record.i16(8)});
    return box;
}

// What the face's coordinates add to the metric with that tag.
inline std::int32_t metric_delta(const Face& face, Tag metric) {
    return face.coordinates.is_varied() ? face.variations->metric_delta(face, metric) : 0;
}

struct LineMetrics {
    std::int32_t ascent;
    std::int32_t descent;  // 0 or less
    std::int32_t line_gap;
};

// From hhea, unless the font asks for the typographic metrics or has nothing there. Windows's are the last resort.
inline LineMetrics line_metrics(const Face& face) {
    const Bytes os2 = find_table(face, tag("OS/2"));
    const Bytes typographic = os2.part(68, 6);
    const bool use_typographic = (os2.u16(62) & 0x80U) != 0;
    Bytes source = find_table(face, tag("hhea")).part(4, 6);
    if ((use_typographic || source.u32(0) == 0) && typographic.u32(0) != 0) source = typographic;
    // Some fonts have the wrong sign.
    if (source.u32(0) == 0) {
        return {magnitude(os2.i16(74) + metric_delta(face, tag("hcla"))),
                -magnitude(os2.i16(76) + metric_delta(face, tag("hcld"))), 0};
    }
    return {magnitude(source.i16(0) + metric_delta(face, tag("hasc"))),
            -magnitude(source.i16(2) + metric_delta(face, tag("hdsc"))),
            source.i16(4) + metric_delta(face, tag("hlgp"))};
}

GLYPHMESH_NOINLINE inline std::int32_t top_of(const Face& face, std::uint32_t glyph) {
    alignas(Arena::alignment) std::byte scratch[extents_scratch_size];
    return greater<std::int32_t>(glyph_extents(face, glyph, scratch).high.y, 0);
}

// The height that OS/2 states at `field`, else the top of the letter, else 0.
inline std::int32_t letter_height(const Face& face, std::uint32_t field, Tag metric, char32_t letter) {
    const Bytes os2 = find_table(face, tag("OS/2"));
    const std::int32_t stated = os2.u16(0) >= 2 ? os2.i16(field) : 0;
    if (stated > 0) return greater<std::int32_t>(stated + metric_delta(face, metric), 0);
    const std::uint32_t glyph = glyph_of(face, letter);
    return glyph != 0 ? top_of(face, glyph) : 0;
}

inline std::int32_t x_height(const Face& face) { return letter_height(face, 86, tag("xhgt"), U'x'); }

// Always positive, so that a size can be divided by it: the ascent, or the EM, stands in where there is no capital.
inline std::int32_t cap_height(const Face& face) {
    if (const std::int32_t height = letter_height(face, 88, tag("cpht"), U'H'); height > 0) return height;
    const std::int32_t ascent = line_metrics(face).ascent;
    return ascent > 0 ? ascent : static_cast<std::int32_t>(face.units_per_em);
}

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
#endif

// ---- core/checks.hpp
#ifndef GLYPHMESH_CORE_SLASH_CHECKS_HPP
#define GLYPHMESH_CORE_SLASH_CHECKS_HPP

// The ranges that the caller's numbers must lie in.

namespace glyphmesh::detail {

// The message starts with the field's path and a space, and names any other option in plain words.
constexpr Error bad_option(Field field, const char* message) { return {ErrorCode::bad_option, message, field}; }
// For what is not one of the options, such as a placed glyph or the radius of a circle.
constexpr Error bad_argument(const char* message) { return {ErrorCode::bad_option, message}; }

inline bool is_length(const float& value) { return is_within(value, limits::least_length, limits::length); }
inline bool is_length_or_zero(const float& value) { return is_within(value, 0, limits::length); }
inline bool is_coordinate(const float& value) { return is_within(value, -limits::length, limits::length); }
inline bool is_depth(const float& value) { return is_length(value) || is_within(value, 0, 0); }
inline bool is_finite(const Vec2& point) { return is_finite(point.x) && is_finite(point.y); }
inline bool is_proper(const Rect& rect) {
    return is_finite(rect.low) && is_finite(rect.high) && rect.low.x <= rect.high.x && rect.low.y <= rect.high.y;
}

inline Result<> check_curve_quality(int quality) {
    if (quality < limits::least_curve_quality || quality > limits::curve_quality)
        return bad_option(Field::curve_quality, "curve_quality must be from 3 to 1024");
    return {};
}

inline Result<> check_slant_and_stretch(const float& slant, const float& stretch) {
    if (!is_within(slant, -limits::slant, limits::slant)) return bad_option(Field::slant, "slant must be from -4 to 4");
    if (!is_within(stretch, limits::least_stretch, limits::stretch))
        return bad_option(Field::stretch, "stretch must be from 1/16 to 16");
    return {};
}

}  // namespace glyphmesh::detail
#endif

// ---- text/plain/characters.hpp
#ifndef GLYPHMESH_TEXT_SLASH_PLAIN_SLASH_CHARACTERS_HPP
#define GLYPHMESH_TEXT_SLASH_PLAIN_SLASH_CHARACTERS_HPP

// The characters that are not simply drawn. This needs no Unicode tables, so the plain layout can use it.

#include <cstdint>
#include <span>

namespace glyphmesh::detail {

// The order matters only to the four predicates below, each of which holds from some kind on.
enum class CharacterKind : std::uint8_t {
    visible,
    no_break_space,  // is part of a word
    invisible,       // a control or a default ignorable
    space,
    tab,
    line_end,       // within a paragraph: VT, FF and LS
    paragraph_end,  // LF, CR, NEL and PS
};

constexpr bool may_hang(CharacterKind kind) { return kind >= CharacterKind::invisible; }
constexpr bool separates_words(CharacterKind kind) { return kind >= CharacterKind::space; }
constexpr bool is_tab_or_line_end(CharacterKind kind) { return kind >= CharacterKind::tab; }
constexpr bool ends_line(CharacterKind kind) { return kind >= CharacterKind::line_end; }

inline constexpr char32_t soft_hyphen = 0xAD;

constexpr bool is_between(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}
// Each range is its first and its last character. They are sorted.
constexpr bool is_in_ranges(char32_t character, std::span<const char32_t[2]> ranges) {
    for (const auto& range : ranges) {
        if (character <= range[1]) return character >= range[0];
    }
    return false;
}
constexpr bool is_control(char32_t character) { return character < ' ' || is_between(character, 0x7F, 0x9F); }
constexpr bool is_variation_selector(char32_t character) {
    return is_between(character, 0xFE00, 0xFE0F) || is_between(character, 0xE'0100, 0xE'01EF);
}

// Unicode's Default_Ignorable_Code_Point, less the fillers: characters that are not drawn.
inline bool is_ignorable(char32_t character) {
    static constexpr char32_t ranges[][2] = {
        {0xAD, 0xAD},     {0x34F, 0x34F},       {0x61C, 0x61C},      {0x17B4, 0x17B5}, {0x180B, 0x180F},
        {0x200B, 0x200F}, {0x202A, 0x202E},     {0x2060, 0x206F},    {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF},
        {0xFFF0, 0xFFF8}, {0x1'D173, 0x1'D17A}, {0xE'0000, 0xE'0FFF}};
    return is_in_ranges(character, ranges);
}

GLYPHMESH_NOINLINE inline CharacterKind kind_of_rare(char32_t character) {
    switch (character) {
        case '\t': return CharacterKind::tab;
        case '\v':
        case '\f':
        case 0x2028: return CharacterKind::line_end;
        case '\n':
        case '\r':
        case 0x85:
        case 0x2029: return CharacterKind::paragraph_end;
        case 0xA0:
        case 0x2007:
        case 0x202F: return CharacterKind::no_break_space;
        case 0x205F:
        case 0x3000: return CharacterKind::space;
        default: break;
    }
    if (is_between(character, 0x2000, 0x200A)) return CharacterKind::space;
    return is_control(character) || is_ignorable(character) ? CharacterKind::invisible : CharacterKind::visible;
}

inline CharacterKind kind_of(char32_t character) {
    if (!is_between(character, ' ', '~')) return kind_of_rare(character);
    return character == ' ' ? CharacterKind::space : CharacterKind::visible;
}

constexpr bool is_space(CharacterKind kind) {
    return kind == CharacterKind::space || kind == CharacterKind::no_break_space;
}

// Hangul fillers and shorthand controls: default ignorables that are drawn if the font has them.
constexpr bool is_filler(char32_t character) {
    return is_between(character, 0x115F, 0x1160) || character == 0x3164 || character == 0xFFA0 ||
           is_between(character, 0x1'BCA0, 0x1'BCA3);
}

// Characters whose glyph is blank on purpose, although they are not spaces: the blanks of Ogham, Braille and music,
// annotation marks, the object replacement, and the controls and blanks of Egyptian.
constexpr bool may_be_blank(char32_t character) {
    return is_filler(character) || character == 0x1680 || character == 0x2800 || character == 0x1'D159 ||
           is_between(character, 0xFFF9, 0xFFFC) || is_between(character, 0x1'3430, 0x1'3446);
}

// The width in font units of U+0020, or of another space that the font lacks.
GLYPHMESH_COLD inline std::int32_t missing_space_width(const Face& face, char32_t space) {
    const auto em = static_cast<std::int32_t>(face.units_per_em);
    const auto em_over = [em](std::int32_t parts) { return (em + parts / 2) / parts; };
    const auto width_of = [&face](char32_t model, std::int32_t otherwise) {
        const std::uint32_t glyph = glyph_of(face, model);
        return glyph != 0 ? advance_of(face, glyph) : otherwise;
    };
    const std::int32_t ordinary = width_of(' ', em / 4);
    switch (space) {
        case 0x2001:
        case 0x2003:
        case 0x3000: return em;
        case 0x2000:
        case 0x2002: return em_over(2);
        case 0x2004: return em_over(3);
        case 0x2005: return em_over(4);
        case 0x2006: return em_over(6);
        case 0x2007: return width_of('0', ordinary);
        case 0x2008: return width_of('.', ordinary);
        case 0x2009: return em_over(5);
        case 0x200A: return em_over(16);
        case 0x202F: return ordinary / 2;
        case 0x205F: return em * 4 / 18;
        default: return ordinary;
    }
}

}  // namespace glyphmesh::detail
#endif

// ---- text/plain/style.hpp
#ifndef GLYPHMESH_TEXT_SLASH_PLAIN_SLASH_STYLE_HPP
#define GLYPHMESH_TEXT_SLASH_PLAIN_SLASH_STYLE_HPP

// What both layouts start from: the request, checked and turned into EM.

#include <cstddef>
#include <cstdint>

namespace glyphmesh::detail {

struct PlainRequest {
    const Font* font;
    Text text;
    float em_size;
    lite::LayoutOptions options;
};

// Gets each glyph in the order of the text, with the final metrics. It may use the Workspace under its own Scope.
using GlyphVisitor = FunctionRef<Result<>(const PlacedGlyph&, const TextMetrics&)>;

namespace layout {

GLYPHMESH_BEGIN_COLD

inline Result<> check_text_length(const Text& text) {
    if (text.size() > limits::text_units)
        return Error{ErrorCode::limit_exceeded, "the text has more than 2,147,483,647 code units"};
    return {};
}

inline Result<> check_request(const PlainRequest& request) {
    const lite::LayoutOptions& options = request.options;
    GLYPHMESH_TRY(check_text_length(request.text));
    if (!is_within(request.em_size, limits::least_em_size, limits::em_size)) {
        return bad_option(Field::size, "size must give an EM from 1e-20 to 1e20");
    }
    const float most_spacing = limits::spacing_em * request.em_size;
    if (!is_within(options.letter_spacing, -most_spacing, most_spacing)) {
        return bad_option(Field::letter_spacing, "letter_spacing must be within 10,000 EM of 0");
    }
    if (!is_within(options.line_spacing, 0, limits::spacing_em))
        return bad_option(Field::line_spacing, "line_spacing must be from 0 to 10,000");
    if (options.tab_width && !is_within(*options.tab_width, 0, most_spacing)) {
        return bad_option(Field::tab_width, "tab_width must be from 0 to 10,000 EM");
    }
    GLYPHMESH_TRY(check_slant_and_stretch(options.slant, options.stretch));
    if (options.align > Align::justified) return bad_option(Field::align, "align is not a value of Align");
    if (options.anchor > Anchor::baseline) return bad_option(Field::anchor, "anchor is not a value of Anchor");
    if (options.stand_in > 0x10'FFFF || is_between(options.stand_in, 0xD800, 0xDFFF)) {
        return bad_option(Field::stand_in, "stand_in is not a Unicode character");
    }
    if (options.fallbacks.size() > limits::fallback_fonts)
        return bad_option(Field::fallbacks, "fallbacks has more than 255 fonts");
    return {};
}

GLYPHMESH_END_COLD

// The text's own font is number 0, and the fallbacks follow. They are tried in the order of their numbers.
using FontNumber = std::int16_t;

// A glyph chosen by the character map alone.
struct MappedGlyph {
    float advance = 0;  // in EM, not yet stretched
    GlyphId id{};
    FontNumber font = 0;
    bool placed = true;  // false if it only takes up room
    bool missing = false;
};

// The room that a line takes across its baseline, in EM.
struct LineHeight {
    double ascent = 0;
    double descent = 0;  // at most the ascent
    double gap = 0;

    void include(const LineHeight& other) {
        *this = {greater(ascent, other.ascent), lesser(descent, other.descent), greater(gap, other.gap)};
    }
    [[nodiscard]] bool covers(const LineHeight& other) const {
        return ascent >= other.ascent && descent <= other.descent && gap >= other.gap;
    }
};

inline LineHeight line_height_of(const Font& font) {
    const Face& face = face_of(font);
    const LineMetrics metrics = line_metrics(face);
    const double unit = 1.0 / face.units_per_em;
    const double ascent = greater(metrics.ascent, metrics.descent) * unit;
    const double descent = lesser(metrics.ascent, metrics.descent) * unit;
    return {ascent, descent, metrics.line_gap * unit};
}

// Layout works in EM and in doubles, so that positions do not drift along a long line, and scales last.
class PlainStyle {
public:
    // The request must have passed check_request.
    explicit PlainStyle(const PlainRequest& request)
        : plain_options(request.options),
          line_height(line_height_of(*request.font)),
          font_(request.font),
          em_size_(request.em_size) {
        letter_spacing = in_em(plain_options.letter_spacing);
    }

    lite::LayoutOptions plain_options;
    LineHeight line_height;
    double letter_spacing = 0;

    [[nodiscard]] FontNumber font_count() const { return static_cast<FontNumber>(plain_options.fallbacks.size() + 1); }
    [[nodiscard]] const Font& font(FontNumber number) const {
        return number == 0 ? *font_ : plain_options.fallbacks[static_cast<std::size_t>(number - 1)];
    }

    [[nodiscard]] double in_em(float length) const {
        return static_cast<double>(length) / static_cast<double>(em_size_);
    }
    [[nodiscard]] double stretched(float length) const {
        return static_cast<double>(length) * static_cast<double>(plain_options.stretch);
    }
    // From one baseline down to the next.
    [[nodiscard]] double step_between(const LineHeight& above, const LineHeight& below) const {
        return greater(below.ascent - above.descent + (above.gap + below.gap) / 2, 0.0) *
               static_cast<double>(plain_options.line_spacing);
    }

    // The first tab stop after the pen, both measured from where the line starts.
    [[nodiscard]] double tab_stop_after(double pen) const {
        constexpr double spaces_to_a_tab = 4;
        constexpr double rounding = 1e-4;  // a pen that is this share of a tab short of a stop stands on it
        constexpr double most_stops = 4e9;
        const double width = plain_options.tab_width ? in_em(*plain_options.tab_width)
                                                     : spaces_to_a_tab * (stretched(space_width(' ')) + letter_spacing);
        if (width <= 0 || pen >= most_stops * width) return pen;
        return pen < 0 ? 0 : (static_cast<std::uint32_t>(pen / width + rounding) + 1) * width;
    }

    // From the first font that has the character, starting at `first`. Spaces come from the text's own font, and are
    // never missing.
    [[nodiscard]] MappedGlyph map(char32_t character, FontNumber first = 0) const {
        const CharacterKind kind = kind_of(character);
        if (is_space(kind)) return map_space(character);
        if (kind != CharacterKind::visible) return {.placed = false};
        for (FontNumber number = first; number < font_count(); ++number) {
            const GlyphId id = font(number).glyph_of(character);
            if (id != GlyphId{}) return {font(number).advance(id), id, number};
        }
        if (is_filler(character)) return {.placed = false};
        return {.advance = font_->advance(GlyphId{}), .missing = true};
    }

    // What is drawn for a character that no font has.
    [[nodiscard]] MappedGlyph stand_in() const {
        MappedGlyph glyph =
            plain_options.stand_in != 0 ? map(plain_options.stand_in) : MappedGlyph{font_->advance(GlyphId{})};
        glyph.missing = true;
        return glyph;
    }

private:
    [[nodiscard]] float space_width(char32_t space) const {
        const Face& face = face_of(*font_);
        return static_cast<float>(missing_space_width(face, space)) / static_cast<float>(face.units_per_em);
    }

    [[nodiscard]] MappedGlyph map_space(char32_t space) const {
        if (const GlyphId id = font_->glyph_of(space); id != GlyphId{}) return {font_->advance(id), id};
        const GlyphId blank = font_->glyph_of(' ');
        return {.advance = space_width(space), .id = blank, .placed = blank != GlyphId{}};
    }

    const Font* font_;
    float em_size_;
};

// Numbers the words of a text, given its characters in order.
class WordCounter {
public:
    std::uint32_t word_of(CharacterKind kind) {
        if (separates_words(kind)) {
            separated_ = started_;
        } else if (kind != CharacterKind::invisible) {
            word_ += separated_ ? 1 : 0;
            separated_ = false;
            started_ = true;
        }
        return word_;
    }

private:
    std::uint32_t word_ = 0;
    bool started_ = false;
    bool separated_ = false;
};

// Where the next line starts, given the line end that was just read.
inline std::uint32_t after_line_end(const Text& text, const Decoded& line_end) {
    const bool cr_lf =
        line_end.character == '\r' && line_end.end < text.size() && decode(text, line_end.end).character == '\n';
    return line_end.end + (cr_lf ? 1 : 0);
}

}  // namespace layout
}  // namespace glyphmesh::detail
#endif

// ---- text/plain/block.hpp
#ifndef GLYPHMESH_TEXT_SLASH_PLAIN_SLASH_BLOCK_HPP
#define GLYPHMESH_TEXT_SLASH_PLAIN_SLASH_BLOCK_HPP

// Alignment and anchor: where each line goes, once all of them have been measured.

#include <cstdint>
#include <optional>

namespace glyphmesh::detail::layout {

// The value is how many halves of a line's spare room lie to its left.
enum class Side : std::uint8_t { left, centre, right };

constexpr Side side_of(Align align, bool right_to_left) {
    switch (align) {
        case Align::left: return Side::left;
        case Align::centre: return Side::centre;
        case Align::right: return Side::right;
        case Align::end: return right_to_left ? Side::left : Side::right;
        default: return right_to_left ? Side::right : Side::left;
    }
}

// The anchors from top_left to bottom_right stand in three rows of three.
struct AnchorPlace {
    unsigned column;
    unsigned row;
};
constexpr AnchorPlace place_of(Anchor anchor) {
    const unsigned point = static_cast<unsigned>(anchor) - static_cast<unsigned>(Anchor::top_left);
    return {point % 3, point / 3};
}

// Lines one below another, in EM upward from the first baseline.
struct LineStack {
    double baseline = 0;  // of the last line
    double top = 0;
    double bottom = 0;
    std::optional<LineHeight> last{};

    void add(const LineHeight& line, const PlainStyle& style) {
        if (last) baseline -= style.step_between(*last, line);
        top = last ? greater(top, baseline + line.ascent) : line.ascent;
        bottom = last ? lesser(bottom, baseline + line.descent) : line.descent;
        last = line;
    }
    [[nodiscard]] double height() const { return top - bottom; }
};

// What measuring finds. Widths are in EM.
struct Extent {
    double widest[3] = {};  // of the lines at each Side
    Side first_side = Side::left;
    LineStack stack{};
    TextMetrics metrics{};  // all but the box and the size

    [[nodiscard]] double width() const { return greater(widest[0], greater(widest[1], widest[2])); }

    void add_line(double width, Side side) {
        double& most = widest[static_cast<unsigned>(side)];
        most = greater(most, width);
        if (metrics.line_count++ == 0) first_side = side;
    }
    void add_missing(const MissingCharacter& first, std::uint32_t count = 1) {
        if (!metrics.first_missing) metrics.first_missing = first;
        metrics.missing_characters += count;
    }
};

class Block {
public:
    // `width` is in EM.
    Block(const Extent& extent, double width, Anchor anchor, float em_size)
        : metrics_(extent.metrics), scale_(static_cast<double>(em_size)), width_(width) {
        const LineStack& stack = extent.stack;
        if (anchor == Anchor::baseline) {
            left_ = -0.5 * width_;
        } else if (anchor != Anchor::origin) {
            const auto [column, row] = place_of(anchor);
            left_ = -0.5 * column * width_;
            first_baseline_ = 0.5 * row * stack.height() - stack.top;
        }
        metrics_.em_size = em_size;
        if (metrics_.line_count == 0) return;

        double low = left_of(0, extent.first_side);
        double high = low;
        bool found = false;
        for (unsigned side = 0; side < 3; ++side) {
            if (extent.widest[side] <= 0) continue;
            const double left = left_of(extent.widest[side], static_cast<Side>(side));
            low = found ? lesser(low, left) : left;
            high = found ? greater(high, left + extent.widest[side]) : left + extent.widest[side];
            found = true;
        }
        metrics_.advance_box = {{output(low), output(first_baseline_ + stack.bottom)},
                                {output(high), output(first_baseline_ + stack.top)}};
    }

    [[nodiscard]] const TextMetrics& metrics() const { return metrics_; }
    TextMetrics& metrics() { return metrics_; }

    // These two are in EM, and `output` turns EM into output units.
    [[nodiscard]] double left_of(double line_width, Side side) const {
        return left_ + 0.5 * static_cast<unsigned>(side) * (width_ - line_width);
    }
    [[nodiscard]] double first_baseline() const { return first_baseline_; }
    [[nodiscard]] float output(double length) const { return static_cast<float>(length * scale_); }

private:
    TextMetrics metrics_;
    double scale_;
    double width_;
    double left_ = 0;
    double first_baseline_ = 0;
};

}  // namespace glyphmesh::detail::layout
#endif

// ---- font/layout_tables.hpp
#ifndef GLYPHMESH_FONT_SLASH_LAYOUT_TABLES_HPP
#define GLYPHMESH_FONT_SLASH_LAYOUT_TABLES_HPP

// What GSUB and GPOS have in common: coverages, class definitions, and the lists of scripts, features and lookups.
// All are views. Counts are cut to what the bytes hold, but records may share subtables, so whoever nests loops over
// them spends a Budget.

#include <cstdint>
#include <initializer_list>

namespace glyphmesh::detail {

// Layout asks this first: text from a file that ends before one of these tables would be set wrongly without a word.
inline Result<> check_layout_tables(const Face& face) {
    for (const Tag name : {tag("GDEF"), tag("GPOS"), tag("GSUB"), tag("kern")}) {
        if (is_cut_short(face, name)) return font_cut_short;
    }
    return {};
}

// The record (first glyph, last glyph, value) of a format 2 Coverage or ClassDef that holds the glyph, or nothing.
inline Bytes find_glyph_range(Bytes table, std::uint32_t glyph) {
    const std::uint32_t after = table.count_up_to<2>(4, table.u16(2), 6, glyph);
    const std::uint32_t at = 4 + 6 * (after - 1);
    return after > 0 && glyph <= table.u16(at + 2) ? table.part(at, 6) : Bytes{};
}

// The glyph's index in a Coverage table, or not_found.
inline std::uint32_t coverage_index(Bytes coverage, std::uint32_t glyph) {
    const std::uint32_t format = coverage.u16(0);
    if (format == 1) return coverage.find<2>(4, coverage.u16(2), 2, glyph);
    if (format != 2) return not_found;
    const Bytes range = find_glyph_range(coverage, glyph);
    return range.empty() ? not_found : range.u16(4) + glyph - range.u16(0);
}

// The glyph's class in a ClassDef table; 0 if it is not listed.
inline std::uint32_t glyph_class(Bytes class_def, std::uint32_t glyph) {
    const std::uint32_t format = class_def.u16(0);
    if (format == 2) return find_glyph_range(class_def, glyph).u16(4);
    const std::uint32_t index = glyph - class_def.u16(2);
    return format == 1 && index < class_def.u16(4) ? class_def.u16(6 + 2 * index) : 0;
}

// A count followed by that many 16-bit numbers.
class IndexList {
public:
    IndexList() = default;
    explicit IndexList(Bytes list) : list_(list), size_(list.fitting(2, list.u16(0), 2)) {}

    [[nodiscard]] std::uint32_t size() const { return size_; }
    std::uint32_t operator[](std::uint32_t index) const { return list_.u16(2 + 2 * index); }

private:
    Bytes list_;
    std::uint32_t size_ = 0;
};

// A count at `at` followed by that many records of a tag and an offset from the start of `table`.
class TaggedList {
public:
    TaggedList() = default;
    explicit TaggedList(Bytes table, std::uint32_t at = 0)
        : table_(table), first_(at + 2), size_(table.fitting(at + 2, table.u16(at), 6)) {}

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] Tag tag_at(std::uint32_t index) const { return index < size_ ? table_.u32(first_ + 6 * index) : 0; }
    Bytes operator[](std::uint32_t index) const {
        return index < size_ ? table_.follow16(first_ + 6 * index + 4) : Bytes{};
    }
    // The first subtable with that tag, or nothing.
    [[nodiscard]] Bytes find(Tag name) const {
        for (std::uint32_t index = 0; index < size_; ++index) {
            if (tag_at(index) == name) return (*this)[index];
        }
        return {};
    }

private:
    Bytes table_;
    std::uint32_t first_ = 0;
    std::uint32_t size_ = 0;
};

// The features that one language of one script uses, as indices into the feature list.
struct LanguageSystem {
    std::uint32_t required_feature = not_found;
    IndexList features;
};

// A script's system for a language, or its default one if it lists no such language.
inline LanguageSystem language_system(Bytes script, Tag language = tag("dflt")) {
    Bytes system = TaggedList(script, 2).find(language);
    if (system.empty()) system = script.follow16(0);
    if (!system.has(0, 6)) return {};
    return {system.u16(2) == 0xFFFF ? not_found : system.u16(2), IndexList(system.from(4))};
}

struct LookupSubtable {
    std::uint32_t type = 0;
    Bytes bytes;
};

class Lookup {
public:
    Lookup() = default;
    Lookup(Bytes table, std::uint32_t extension_type) : table_(table), extension_type_(extension_type) {}

    [[nodiscard]] std::uint32_t flags() const { return table_.u16(2); }
    // Meaningful only if the flags say that there is one.
    [[nodiscard]] std::uint32_t mark_filtering_set() const { return table_.u16(6 + 2 * table_.u16(4)); }
    [[nodiscard]] std::uint32_t subtable_count() const { return table_.fitting(6, table_.u16(4), 2); }
    // An extension subtable only points to another, and it is that other which is returned.
    [[nodiscard]] LookupSubtable subtable(std::uint32_t index) const {
        const Bytes bytes = table_.follow16(6 + 2 * index);
        if (table_.u16(0) != extension_type_) return {table_.u16(0), bytes};
        return {bytes.u16(2), bytes.follow32(4)};
    }

private:
    Bytes table_;
    std::uint32_t extension_type_ = 0;
};

GLYPHMESH_BEGIN_COLD

// A GSUB or GPOS table. An absent one has no scripts, features or lookups.
class LayoutTable {
public:
    LayoutTable() = default;
    static LayoutTable gsub(const Face& face) { return {find_table(face, tag("GSUB")), 7}; }
    static LayoutTable gpos(const Face& face) { return {find_table(face, tag("GPOS")), 9}; }

    [[nodiscard]] TaggedList scripts() const { return TaggedList(table_.follow16(4)); }
    [[nodiscard]] TaggedList features() const { return TaggedList(table_.follow16(6)); }
    [[nodiscard]] std::uint32_t lookup_count() const { return IndexList(lookups_).size(); }
    [[nodiscard]] Lookup lookup(std::uint32_t index) const {
        return {index < lookups_.u16(0) ? lookups_.follow16(2 + 2 * index) : Bytes{}, extension_type_};
    }

    // The FeatureTableSubstitution that applies at these coordinates, for `feature_lookups`; often nothing.
    [[nodiscard]] Bytes feature_substitutions(const Coordinates& coordinates, Budget& budget) const {
        const Bytes variations = table_.u16(2) >= 1 ? table_.follow32(10) : Bytes{};
        const std::uint32_t count = variations.fitting(8, variations.u32(4), 8);
        for (std::uint32_t index = 0; index < count; ++index) {
            const Bytes conditions = variations.follow32(8 + 8 * index);
            if (!budget.spend(1 + conditions.u16(0))) break;
            if (all_hold(conditions, coordinates)) return variations.follow32(12 + 8 * index);
        }
        return {};
    }

    // The lookups of the feature with that index.
    [[nodiscard]] IndexList feature_lookups(std::uint32_t feature, Bytes substitutions) const {
        const std::uint32_t record = substitutions.find<2>(6, substitutions.u16(4), 6, feature);
        return IndexList((record != not_found ? substitutions.follow32(8 + 6 * record) : features()[feature]).from(2));
    }

private:
    LayoutTable(Bytes table, std::uint32_t extension_type)
        : table_(table.u16(0) == 1 ? table : Bytes{}), lookups_(table_.follow16(8)), extension_type_(extension_type) {}

    static bool all_hold(Bytes conditions, const Coordinates& coordinates) {
        for (std::uint32_t index = 0; index < conditions.u16(0); ++index) {
            const Bytes condition = conditions.follow32(2 + 4 * index);
            const std::int32_t value = coordinates[condition.u16(2)];
            if (condition.u16(0) != 1 || value < condition.i16(4) || value > condition.i16(6)) return false;
        }
        return true;
    }

    Bytes table_;
    Bytes lookups_;
    std::uint32_t extension_type_ = 0;
};

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
#endif

// ---- font/gpos_values.hpp
#ifndef GLYPHMESH_FONT_SLASH_GPOS_VALUES_HPP
#define GLYPHMESH_FONT_SLASH_GPOS_VALUES_HPP

// GPOS's value records, and the pair adjustments that both kinds of layout look up.

#include <cstdint>

namespace glyphmesh::detail {

// What a Device table adds, in font units. Only the kind that indexes variations counts: outlines are not hinted.
inline std::int32_t device_delta(Bytes device, const VariationStore& store, const Coordinates& coordinates) {
    return device.u16(4) == 0x8000 ? store.delta({device.u16(0), device.u16(2)}, coordinates) : 0;
}

// The bytes of a record that has the fields in `format`.
constexpr std::uint32_t value_record_size(std::uint32_t format) {
    const std::uint32_t pairs = (format & 0x55U) + (format >> 1U & 0x55U);
    const std::uint32_t nibbles = (pairs & 0x33U) + (pairs >> 2U & 0x33U);
    return 2 * ((nibbles & 15U) + (nibbles >> 4U));
}

enum class ValueField : std::uint8_t { x_placement = 1, y_placement = 2, x_advance = 4, y_advance = 8 };

struct ValueRecord {
    Bytes parent;  // the table that holds it, which its device offsets count from
    std::uint32_t at = 0;
    std::uint32_t format = 0;

    // In font units; 0 if the record lacks the field.
    [[nodiscard]] std::int32_t get(ValueField field, const VariationStore& store,
                                   const Coordinates& coordinates) const {
        const auto bit = static_cast<std::uint32_t>(field);
        const std::int32_t value = (format & bit) != 0 ? parent.i16(place_of(bit)) : 0;
        if (!coordinates.is_varied() || (format & bit << 4U) == 0) return value;
        return value + device_delta(parent.follow16(place_of(bit << 4U)), store, coordinates);
    }

private:
    [[nodiscard]] std::uint32_t place_of(std::uint32_t bit) const { return at + value_record_size(format & (bit - 1)); }
};

struct PairValues {
    bool found = false;  // if so, the lookup's later subtables are not tried
    ValueRecord first;
    ValueRecord second;
};

// The index of the PairSet's record for the second glyph, or not_found. Some old fonts do not sort these records, so
// the result depends on which are probed: a textbook bisection finds the same ones as HarfBuzz.
inline std::uint32_t find_in_pair_set(Bytes set, std::uint32_t stride, std::uint32_t second) {
    for (std::uint32_t begin = 0, end = set.fitting(2, set.u16(0), stride); begin < end;) {
        const std::uint32_t middle = (begin + end - 1) / 2;
        const std::uint32_t glyph = set.u16(2 + middle * stride);
        if (glyph == second) return middle;
        if (glyph < second) {
            begin = middle + 1;
        } else {
            end = middle;
        }
    }
    return not_found;
}

// Looks a pair up in a PairPos subtable. `covered` is the first glyph's index in the subtable's coverage.
inline PairValues find_pair(Bytes subtable, std::uint32_t covered, std::uint32_t first, std::uint32_t second) {
    const std::uint32_t first_size = value_record_size(subtable.u16(4));
    const std::uint32_t size = first_size + value_record_size(subtable.u16(6));
    Bytes parent = subtable;
    std::uint32_t at = 0;
    if (subtable.u16(0) == 1 && covered < subtable.u16(8)) {
        parent = subtable.follow16(10 + 2 * covered);
        const std::uint32_t index = find_in_pair_set(parent, 2 + size, second);
        if (index == not_found) return {};
        at = 4 + index * (2 + size);
    } else if (subtable.u16(0) == 2) {
        const std::uint32_t row = glyph_class(subtable.follow16(8), first);
        const std::uint32_t column = glyph_class(subtable.follow16(10), second);
        if (row >= subtable.u16(12) || column >= subtable.u16(14)) return {};
        at = 16 + (row * subtable.u16(14) + column) * size;
    } else {
        return {};
    }
    return {true, {parent, at, subtable.u16(4)}, {parent, at + first_size, subtable.u16(6)}};
}

}  // namespace glyphmesh::detail
#endif

// ---- font/kern.hpp
#ifndef GLYPHMESH_FONT_SLASH_KERN_HPP
#define GLYPHMESH_FONT_SLASH_KERN_HPP

// The `kern` table, in Microsoft's and Apple's forms. It serves fonts whose GPOS has no kerning.

#include <cstdint>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

class KernTable {
public:
    KernTable() = default;
    explicit KernTable(const Face& face) : table_(find_table(face, tag("kern"))), apple_(table_.u16(0) == 1) {
        if (table_.u16(0) <= 1) count_ = table_.fitting(4, apple_ ? table_.u32(4) : table_.u16(2), 6);
    }

    [[nodiscard]] bool empty() const { return count_ == 0; }
    // The work of one `between`. Callers refuse more than limits::kerning_subtables.
    [[nodiscard]] std::uint32_t subtable_count() const { return count_; }

    // What to add to the left glyph's advance, in font units.
    [[nodiscard]] std::int32_t between(std::uint32_t left, std::uint32_t right) const {
        const std::uint32_t header_size = apple_ ? 8 : 6;
        std::int32_t sum = 0;
        Bytes rest = table_.from(apple_ ? 8 : 4);
        for (std::uint32_t index = 0; index < lesser(count_, limits::kerning_subtables); ++index) {
            // Subtables that are vertical, move across the line, vary or hold minimums do not apply.
            const bool applies = apple_ ? (rest.u8(4) & 0xE0U) == 0 : (rest.u8(5) & 7U) == 1;
            // The length is not a bound on the pairs: it overflows in fonts with more than 10,920 of them.
            if (applies) sum += look_up(rest, header_size, rest.u8(apple_ ? 5 : 4), left, right);
            const std::uint32_t length = apple_ ? rest.u32(0) : rest.u16(2);
            if (length < header_size) break;
            rest = rest.from(length);
        }
        return sum;
    }

private:
    static std::int32_t look_up(Bytes subtable, std::uint32_t header_size, std::uint32_t format, std::uint32_t left,
                                std::uint32_t right) {
        const Bytes body = subtable.from(header_size);
        if (format == 0) {
            const std::uint32_t index = body.find<4>(8, body.u16(0), 6, left << 16U | right);
            return index != not_found ? body.i16(12 + 6 * index) : 0;
        }
        if (format == 2) {
            const std::uint32_t at =
                class_offset(subtable.from(body.u16(2)), left) + class_offset(subtable.from(body.u16(4)), right);
            return at >= body.u16(6) ? subtable.i16(at) : 0;
        }
        return format == 3 ? look_up_compact(body, left, right) : 0;
    }

    static std::uint32_t class_offset(Bytes classes, std::uint32_t glyph) {
        const std::uint32_t index = glyph - classes.u16(0);
        return index < classes.u16(2) ? classes.u16(4 + 2 * index) : 0;
    }

    static std::int32_t look_up_compact(Bytes body, std::uint32_t left, std::uint32_t right) {
        const std::uint32_t glyphs = body.u16(0);
        const Bytes classes = body.from(6 + 2 * body.u8(2));
        const std::uint32_t row = classes.u8(left);
        const std::uint32_t column = classes.u8(glyphs + right);
        if (left >= glyphs || right >= glyphs || row >= body.u8(3) || column >= body.u8(4)) return 0;
        const std::uint32_t value = classes.u8(2 * glyphs + row * body.u8(4) + column);
        return value < body.u8(2) ? body.i16(6 + 2 * value) : 0;
    }

    Bytes table_;
    bool apple_ = false;
    std::uint32_t count_ = 0;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
#endif

// ---- font/pair_kerning.hpp
#ifndef GLYPHMESH_FONT_SLASH_PAIR_KERNING_HPP
#define GLYPHMESH_FONT_SLASH_PAIR_KERNING_HPP

// Kerning without shaping, for the plain layout: the pairs of GPOS's `kern` feature, or else the `kern` table.

#include <cstdint>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// The text's script is not known here, so a pair takes the kerning of the first script that has any for it: Latin,
// then the default, then the rest. Adding up all scripts would count twice the pairs that each of them repeats.
class PairKerning {
public:
    // Finds the lookups, once. Until then no pair kerns. The font's bytes must outlive this object.
    Result<> open(const Face& face) {
        GLYPHMESH_TRY(check_layout_tables(face));
        coordinates_ = face.coordinates;
        gpos_ = LayoutTable::gpos(face);
        if (face.coordinates.is_varied()) store_ = positioning_variations(face);
        Search search;
        search.substitutions = gpos_.feature_substitutions(face.coordinates, search.budget);
        const TaggedList scripts = gpos_.scripts();
        add_script(scripts.find(tag("latn")), search);
        add_script(scripts.find(tag("DFLT")), search);
        for (std::uint32_t index = 0; index < scripts.size(); ++index) add_script(scripts[index], search);
        // As in HarfBuzz, the old table serves a script whose GPOS has no `kern` feature.
        if (!search.first_script_kerns) table_ = KernTable(face);
        if (search.budget.exhausted() || search.subtables + table_.subtable_count() > limits::kerning_subtables) {
            return past_limit("the font's kerning has too many features, lookups or subtables");
        }
        return {};
    }

    // True if no pair kerns.
    [[nodiscard]] bool empty() const { return count_ == 0 && table_.empty(); }

    // What to add to the left glyph's advance, in font units.
    [[nodiscard]] std::int32_t between(std::uint32_t left, std::uint32_t right) const {
        std::int32_t sum = 0;
        for (std::uint32_t index = 0; index < count_ && (sum == 0 || !starts_script_[index]); ++index) {
            sum += look_up(gpos_.lookup(lookups_[index]), left, right);
        }
        return sum != 0 ? sum : table_.between(left, right);
    }

private:
    static constexpr std::uint32_t pair_adjustment = 2;  // the lookup type

    struct Search {
        Budget budget{limits::kerning_search_steps};
        Bytes substitutions;
        std::uint32_t subtables = 0;
        std::uint32_t scripts = 0;
        bool first_script_kerns = false;
    };

    void add_script(Bytes script, Search& search) {
        if (script.empty() || !search.budget.spend(1 + script.u16(2))) return;
        ++search.scripts;
        const std::uint32_t first = count_;
        const IndexList features = language_system(script).features;
        const TaggedList all_features = gpos_.features();
        for (std::uint32_t index = 0; index < features.size() && search.budget.spend(); ++index) {
            if (all_features.tag_at(features[index]) != tag("kern")) continue;
            if (search.scripts == 1) search.first_script_kerns = true;
            const IndexList lookups = gpos_.feature_lookups(features[index], search.substitutions);
            for (std::uint32_t entry = 0; entry < lookups.size() && search.budget.spend(); ++entry) {
                add_lookup(lookups[entry], search);
            }
        }
        if (count_ > first) starts_script_[first] = true;
    }

    void add_lookup(std::uint32_t number, Search& search) {
        for (std::uint32_t index = 0; index < count_; ++index) {
            if (lookups_[index] == number) return;
        }
        const Lookup lookup = gpos_.lookup(number);
        if (lookup.subtable(0).type != pair_adjustment) return;
        if (count_ == limits::kerning_lookups) {
            search.budget.spend(limits::kerning_search_steps);
            return;
        }
        search.subtables += lookup.subtable_count();
        lookups_[count_++] = static_cast<std::uint16_t>(number);
    }

    [[nodiscard]] std::int32_t look_up(const Lookup& lookup, std::uint32_t left, std::uint32_t right) const {
        const std::uint32_t count = lookup.subtable_count();
        for (std::uint32_t index = 0; index < count; ++index) {
            const Bytes subtable = lookup.subtable(index).bytes;
            const std::uint32_t covered = coverage_index(subtable.follow16(2), left);
            if (covered == not_found) continue;
            const PairValues pair = find_pair(subtable, covered, left, right);
            if (!pair.found) continue;
            return pair.first.get(ValueField::x_advance, store_, coordinates_) +
                   pair.second.get(ValueField::x_placement, store_, coordinates_);
        }
        return 0;
    }

    Coordinates coordinates_;
    LayoutTable gpos_;
    VariationStore store_;
    KernTable table_;
    std::uint32_t count_ = 0;
    std::uint16_t lookups_[limits::kerning_lookups] = {};
    bool starts_script_[limits::kerning_lookups] = {};
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
#endif

// ---- font/visibility.hpp
#ifndef GLYPHMESH_FONT_SLASH_VISIBILITY_HPP
#define GLYPHMESH_FONT_SLASH_VISIBILITY_HPP

// Whether a glyph draws anything, so that a character can go on to a font in which it does.

#include <cstddef>
#include <cstdint>
#include <span>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Tells whether any of some polygons has an inside. A line that is drawn out and back has no area and no moment about
// either axis; a bow tie may have no area, but has a moment. The sums wrap, which keeps a zero exact.
class InsideFinder {
public:
    void start_polygon(Point point) {
        found_ = found();
        sums_ = {};
        first_ = point;
        last_ = {0, 0};
    }
    void add(Point point) {
        const Offset next{wrapping(point.x) - wrapping(first_.x), wrapping(point.y) - wrapping(first_.y)};
        const std::uint64_t area = last_.x * next.y - last_.y * next.x;
        sums_.area += area;
        sums_.x_moment += area * (last_.x + next.x);
        sums_.y_moment += area * (last_.y + next.y);
        last_ = next;
    }
    [[nodiscard]] bool found() const { return found_ || (sums_.area | sums_.x_moment | sums_.y_moment) != 0; }

private:
    // From the polygon's first point, so that the edge that closes it adds nothing.
    struct Offset {
        std::uint64_t x, y;
    };
    struct Sums {
        std::uint64_t area, x_moment, y_moment;
    };

    Point first_{0, 0};
    Offset last_{};
    Sums sums_{};
    bool found_ = false;
};

inline bool glyf_outline_draws(const Face& face, std::uint32_t glyph, Arena& arena) {
    GlyfReader reader(face, arena);
    if (!reader.read(glyph)) return true;
    InsideFinder inside;
    bool starts_contour = true;
    for (const GlyfPoint& point : reader.points()) {
        if (starts_contour) inside.start_polygon(point.at);
        inside.add(point.at);
        starts_contour = point.ends_contour();
        if (starts_contour && inside.found()) return true;
    }
    return false;
}

inline bool cff_outline_draws(const Face& face, std::uint32_t glyph, Arena& arena) {
    InsideFinder inside;
    const auto add = [&inside](const GridStep& step) {
        if (step.verb == Verb::move) inside.start_polygon(step.to);
        if (step.verb == Verb::cubic) {
            inside.add(step.control1);
            inside.add(step.control2);
        }
        inside.add(step.to);
    };
    Array<GridStep> steps(arena);
    return !read_cff_outline(face, glyph, arena, steps, add) || inside.found();
}

inline bool outline_draws(const Face& face, std::uint32_t glyph, Arena& arena) {
    const Arena::Scope scope(arena);
    return has_glyf(face) ? glyf_outline_draws(face, glyph, arena) : cff_outline_draws(face, glyph, arena);
}

// False for a blank glyph, for the placeholder of a bitmap, and for contours that are only lines. True for a glyph that
// cannot be read, so that meshing it reports why, and for a TrueType glyph of more points than fit on the stack (about
// 200; 50 when varied). It costs as much as reading the outline.
inline bool outline_draws(const Face& face, std::uint32_t glyph) {
    alignas(Arena::alignment) std::byte scratch[extents_scratch_size];
    Arena arena{std::span(scratch)};
    return glyph >= face.glyph_count || outline_draws(face, glyph, arena);
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
#endif

// ---- text/plain/glyphs.hpp
#ifndef GLYPHMESH_TEXT_SLASH_PLAIN_SLASH_GLYPHS_HPP
#define GLYPHMESH_TEXT_SLASH_PLAIN_SLASH_GLYPHS_HPP

// The glyphs and the kerning of the plain layout. Its answers are remembered in the cache where there is room, and are
// the same without it.

#include <cstdint>
#include <new>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::layout {

class PlainGlyphs {
public:
    PlainGlyphs(const PlainStyle& style, Workspace& workspace)
        : style_(style), workspace_(workspace), key_(key_of(style)) {}

    // Opens the font's kerning, or finds it in the cache. Call it once, before asking for a glyph or a pair.
    Result<> open() {
        find_memo();
        if (memo_ != nullptr) {
            kerning_ = memo_->kerning;
            return {};
        }
        if (style_.plain_options.kerning) {
            GLYPHMESH_TRY(kerning_.open(face_of(style_.font(0))));
        }
        if (void* const entry = workspace_.store(key_, sizeof(Memo))) memo_ = new (entry) Memo{kerning_};
        return {};
    }

    // Call this after anything else has used the workspace, which may have moved or dropped the cached memo.
    void after_other_use() {
        if (memo_ != nullptr) find_memo();
    }

    // With the stand-in for a character that no font draws.
    [[nodiscard]] MappedGlyph glyph_for(char32_t character) const {
        if (memo_ == nullptr) return look_up(character);
        Letter& letter = memo_->letters[character % letter_count];
        if (letter.character != character) letter = {character, look_up(character)};
        return letter.glyph;
    }

    // In EM. Only the text's own font is kerned.
    [[nodiscard]] float kerning_between(const MappedGlyph& left, const MappedGlyph& right) const {
        const auto kerns = [](const MappedGlyph& glyph) { return glyph.placed && !glyph.missing && glyph.font == 0; };
        if (!kerns(left) || !kerns(right) || kerning_.empty()) return 0;
        const auto first = static_cast<std::uint32_t>(left.id);
        const auto second = static_cast<std::uint32_t>(right.id);
        if (memo_ == nullptr) return look_up(first, second);
        const std::uint32_t glyphs = first << 16U | second;
        auto& [newer, older] = memo_->pairs[glyphs * 0x9E37'79B1U >> (32 - pair_bits)];
        if (newer.glyphs == glyphs) return newer.kerning;
        if (older.glyphs == glyphs) return older.kerning;
        older = newer;
        newer = {glyphs, look_up(first, second)};
        return newer.kerning;
    }

private:
    static constexpr std::uint32_t letter_count = 128;
    static constexpr unsigned pair_bits = 8;

    struct Letter {
        char32_t character = 0;  // which is invisible, and so never asked for
        MappedGlyph glyph{};
    };
    struct Pair {
        std::uint32_t glyphs = 0;  // the missing-glyph box is never kerned
        float kerning = 0;
    };
    struct Memo {
        PairKerning kerning;
        Letter letters[letter_count] = {};
        Pair pairs[1U << pair_bits][2] = {};  // two in a place, since even a short text has pairs that collide
    };

    static CacheKey key_of(const PlainStyle& style) {
        std::uint64_t settings =
            mix(style.plain_options.kerning ? 1 : 0, std::uint64_t{style.plain_options.stand_in} << 1U);
        for (const Font& fallback : style.plain_options.fallbacks) settings = mix(settings, fingerprint(fallback));
        return {fingerprint(style.font(0)), settings, 0, CacheKind::plain_glyphs};
    }

    void find_memo() { memo_ = static_cast<Memo*>(workspace_.find(key_)); }

    // A blank glyph that no later font can better stays, unless the caller has a stand-in.
    [[nodiscard]] MappedGlyph look_up(char32_t character) const {
        MappedGlyph glyph = style_.map(character);
        if (glyph.missing) return style_.stand_in();
        if (kind_of(character) != CharacterKind::visible || may_be_blank(character)) return glyph;
        while (!outline_draws(face_of(style_.font(glyph.font)), static_cast<std::uint32_t>(glyph.id))) {
            const MappedGlyph next = style_.map(character, static_cast<FontNumber>(glyph.font + 1));
            if (next.missing) {
                glyph.missing = true;
                return style_.plain_options.stand_in != 0 ? style_.stand_in() : glyph;
            }
            glyph = next;
        }
        return glyph;
    }

    [[nodiscard]] float look_up(std::uint32_t left, std::uint32_t right) const {
        return static_cast<float>(kerning_.between(left, right)) /
               static_cast<float>(face_of(style_.font(0)).units_per_em);
    }

    const PlainStyle& style_;
    Workspace& workspace_;
    CacheKey key_;
    PairKerning kerning_;
    Memo* memo_ = nullptr;
};

}  // namespace glyphmesh::detail::layout
GLYPHMESH_END_COLD
#endif

// ---- text/plain/layout.hpp
#ifndef GLYPHMESH_TEXT_SLASH_PLAIN_SLASH_LAYOUT_HPP
#define GLYPHMESH_TEXT_SLASH_PLAIN_SLASH_LAYOUT_HPP

// The plain layout: one glyph for each character, left to right, with pair kerning.

#include <cstdint>

namespace glyphmesh::detail {
namespace layout {

// Walks through a text glyph by glyph. A copy goes on from the same place, which is how a line is measured ahead.
class PlainPen {
public:
    struct Step {
        MappedGlyph glyph;
        char32_t character = 0;
        CharacterKind kind = CharacterKind::invisible;
        std::uint32_t text_begin = 0;
        std::uint32_t text_end = 0;
        std::uint32_t word = 0;
        double x = 0;
        double advance = 0;
    };

    PlainPen(const Text& text, const PlainStyle& style, const PlainGlyphs& glyphs, Allowance& allowance)
        : text_(&text), style_(&style), glyphs_(&glyphs), allowance_(&allowance) {}

    // False when the text has no more lines. There is always a first one.
    bool start_line() {
        if (finished_) return false;
        pen_ = 0;
        spaced_ = false;
        read_ahead();
        return true;
    }

    // False at the end of the line.
    bool next(Step& step) {
        if (ends_line(ahead_.kind)) return false;
        step = ahead_;
        read_ahead();
        if (step.kind == CharacterKind::tab) {
            pen_ = style_->tab_stop_after(pen_);
            spaced_ = false;
            return true;
        }
        // A glyph with no advance is taken for a mark, which stays with its letter.
        if (step.glyph.advance > 0) {
            if (spaced_) pen_ += style_->letter_spacing;
            spaced_ = true;
        }
        step.x = pen_;
        step.advance = style_->stretched(step.glyph.advance + glyphs_->kerning_between(step.glyph, ahead_.glyph));
        pen_ += step.advance;
        return true;
    }

    // Goes to the end of the line and returns its width.
    double finish_line() {
        for (Step step; next(step);) continue;
        return greater(pen_, 0.0);
    }

private:
    // Reads the next character that is not invisible. The end of the text reads as a line end, and a call that must
    // stop finds its end at once.
    void read_ahead() {
        Decoded decoded{};
        do {
            if (offset_ == text_->size() || !allowance_->spend(cost::character)) {
                finished_ = true;
                ahead_ = {.glyph = {.placed = false}, .kind = CharacterKind::paragraph_end};
                return;
            }
            ahead_.text_begin = offset_;
            decoded = decode(*text_, offset_);
            ahead_.kind = kind_of(decoded.character);
            offset_ = after_line_end(*text_, decoded);
        } while (ahead_.kind == CharacterKind::invisible);
        ahead_.character = decoded.character;
        ahead_.word = words_.word_of(ahead_.kind);
        ahead_.glyph = glyphs_->glyph_for(decoded.character);
        if (ahead_.kind == CharacterKind::visible) read_variation_selector();
        ahead_.text_end = offset_;
    }

    void read_variation_selector() {
        if (offset_ == text_->size()) return;
        const Decoded selector = decode(*text_, offset_);
        if (!is_variation_selector(selector.character)) return;
        offset_ = selector.end;
        const FontNumber index = ahead_.glyph.missing ? FontNumber{0} : ahead_.glyph.font;
        const Font& font = style_->font(index);
        const GlyphId variant{variant_glyph_of(face_of(font), ahead_.character, selector.character)};
        if (variant != GlyphId{} && outline_draws(face_of(font), static_cast<std::uint32_t>(variant)))
            ahead_.glyph = {font.advance(variant), variant, index};
    }

    const Text* text_;
    const PlainStyle* style_;
    const PlainGlyphs* glyphs_;
    Allowance* allowance_;
    Step ahead_;
    WordCounter words_;
    double pen_ = 0;
    std::uint32_t offset_ = 0;
    bool spaced_ = false;  // whether letter spacing goes before the next letter
    bool finished_ = false;
};

GLYPHMESH_BEGIN_COLD

inline Extent measure_plain(PlainPen pen, Side side, const PlainStyle& style) {
    Extent extent;
    while (pen.start_line()) {
        for (PlainPen::Step step; pen.next(step);) {
            if (step.glyph.missing) extent.add_missing({step.character, step.text_begin});
        }
        extent.add_line(pen.finish_line(), side);
        extent.stack.add(style.line_height, style);
    }
    return extent;
}

inline Result<> place_plain(PlainPen pen, PlainGlyphs& glyphs, Side side, const PlainStyle& style, const Block& block,
                            GlyphVisitor visit) {
    LineStack stack;
    for (std::uint32_t line = 0; pen.start_line(); ++line) {
        stack.add(style.line_height, style);
        const double left = block.left_of(side == Side::left ? 0 : PlainPen(pen).finish_line(), side);
        for (PlainPen::Step step; pen.next(step);) {
            if (!step.glyph.placed) continue;
            GLYPHMESH_TRY(
                visit({.font = &style.font(step.glyph.font),
                       .id = step.glyph.id,
                       .position = {block.output(left + step.x), block.output(block.first_baseline() + stack.baseline)},
                       .advance = block.output(step.advance),
                       .text_begin = step.text_begin,
                       .text_end = step.text_end,
                       .word = step.word,
                       .line = line,
                       .missing = step.glyph.missing},
                      block.metrics()));
            glyphs.after_other_use();
        }
    }
    return {};
}

GLYPHMESH_END_COLD

}  // namespace layout

// With an empty visitor the text is only measured, and no glyph is placed.
GLYPHMESH_COLD inline Result<TextMetrics> lay_out_plainly(const PlainRequest& request, Workspace& workspace,
                                                          GlyphVisitor visit) {
    GLYPHMESH_TRY(layout::check_request(request));
    if (request.options.align == Align::justified)
        return bad_option(Field::align, "align needs FullLayout, in glyphmesh.hpp, to be justified");
    const layout::PlainStyle style(request);
    layout::PlainGlyphs glyphs(style, workspace);
    GLYPHMESH_TRY(glyphs.open());
    const layout::PlainPen pen(request.text, style, glyphs, workspace.arena.allowance);
    const layout::Side side = layout::side_of(style.plain_options.align, false);
    const layout::Extent extent = layout::measure_plain(pen, side, style);
    const layout::Block block(extent, extent.width(), request.options.anchor, request.em_size);
    if (visit) {
        GLYPHMESH_TRY(layout::place_plain(pen, glyphs, side, style, block, visit));
    }
    return block.metrics();
}

}  // namespace glyphmesh::detail
#endif

// ---- core/cached.hpp
#ifndef GLYPHMESH_CORE_SLASH_CACHED_HPP
#define GLYPHMESH_CORE_SLASH_CACHED_HPP

// Keeps a struct and the arrays that it points to in the cache, as one entry.
//
// The struct takes part through an overload `for_each_slice(Struct&, visit)` beside it, which names every field in a
// structured binding. An array that is added to the struct and forgotten there then fails to compile.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <optional>
#include <utility>

namespace glyphmesh::detail {

// How long a value from the cache must last.
enum class Hold : std::uint8_t {
    until_next_allocation,  // it may be read where it lies
    until_scope_ends,       // it is copied to scratch
};

// Hands the bytes of each array that is not empty to a function, which says where they lie from then on.
class SliceVisitor {
public:
    using Relocate = FunctionRef<void*(void* bytes, std::size_t size)>;

    explicit SliceVisitor(Relocate relocate) : relocate_(relocate) {}

    template <class... Items>
    void operator()(Slice<Items>&... slices) const {
        ((slices.data = static_cast<Items*>(relocated(slices.data, slices.size * sizeof(Items)))), ...);
    }

private:
    void* relocated(void* bytes, std::size_t size) const { return size == 0 ? bytes : relocate_(bytes, size); }

    Relocate relocate_;
};

// How to move values of one trivially copyable type with their arrays. Packed, the arrays follow the value in a row.
class Packer {
public:
    template <class T>
    static Packer of() {
        static_assert(sizeof(T) % alignof(void*) == 0);
        return {sizeof(T),
                [](void* value, const SliceVisitor& visit) { for_each_slice(*static_cast<T*>(value), visit); }};
    }

    [[nodiscard]] std::size_t value_size() const { return value_size_; }

    [[nodiscard]] std::size_t packed_size(void* value) const {
        std::size_t total = value_size_;
        walk(value, [&](void* bytes, std::size_t size) {
            total += Arena::padded(size);
            return bytes;
        });
        return total;
    }

    void* pack(const void* value, void* memory) const {
        std::byte* unused = static_cast<std::byte*>(std::memcpy(memory, value, value_size_)) + value_size_;
        walk(memory, [&](void* bytes, std::size_t size) {
            return std::memcpy(std::exchange(unused, unused + Arena::padded(size)), bytes, size);
        });
        return memory;
    }

    // Moves a packed value out of a Scope that has only just ended. Null when there is no room.
    void* rescue(void* packed, std::size_t total, Arena& arena) const {
        void* moved = arena.rescue(packed, total);
        if (moved == nullptr) return nullptr;
        std::byte* next = static_cast<std::byte*>(moved) + value_size_;
        walk(moved, [&](void*, std::size_t size) -> void* { return std::exchange(next, next + Arena::padded(size)); });
        return moved;
    }

private:
    using ForEachSlice = void (*)(void* value, const SliceVisitor& visit);

    Packer(std::size_t value_size, ForEachSlice for_each) : value_size_(value_size), for_each_slice_(for_each) {}

    void walk(void* value, SliceVisitor::Relocate relocate) const { for_each_slice_(value, SliceVisitor(relocate)); }

    std::size_t value_size_;
    ForEachSlice for_each_slice_;
};

GLYPHMESH_BEGIN_COLD

// Carries a value and its arrays out of the Scopes in which they were made, so that the scratch behind them is freed.
template <class T>
class Parcel {
public:
    explicit Parcel(Arena& arena) : arena_(arena) {}

    // Nothing else may be allocated between this and `unwrap`.
    Result<> wrap(T value) {
        size_ = Packer::of<T>().packed_size(&value);
        bytes_ = arena_.allocate<std::byte>(size_);
        if (bytes_ == nullptr) return out_of_memory;
        Packer::of<T>().pack(&value, bytes_);
        return {};
    }

    // Once the Scopes have ended. A blank T if nothing was wrapped.
    Result<T> unwrap() {
        if (bytes_ == nullptr) return T{};
        const void* moved = Packer::of<T>().rescue(bytes_, size_, arena_);
        if (moved == nullptr) return out_of_memory;
        return *static_cast<const T*>(moved);
    }

private:
    Arena& arena_;
    std::byte* bytes_ = nullptr;
    std::size_t size_ = 0;
};

// Calls `Result<> make(T&)`, and frees all that it allocated but the value's own arrays.
template <class T>
Result<T> make_compact(Arena& arena, FunctionRef<Result<>(T&)> make) {
    Parcel<T> parcel(arena);
    {
        const Arena::Scope scope(arena);
        T made{};
        GLYPHMESH_TRY(make(made));
        GLYPHMESH_TRY(parcel.wrap(made));
    }
    return parcel.unwrap();
}

// A copy in scratch of what has just been found in the cache. Null if making room for it has dropped the entry.
inline void* copy_cached(void* found, const CacheKey& key, Packer packer, Workspace& workspace) {
    Arena::Scope scope(workspace.arena);
    auto* copy = workspace.arena.allocate<std::byte>(packer.packed_size(found));
    found = workspace.find(key);
    if (found == nullptr || copy == nullptr) return nullptr;
    scope.keep();
    return packer.pack(found, copy);
}

// `make` constructs the value in the bytes that it is given.
inline Result<void*> make_and_store(const std::optional<CacheKey>& key, Hold hold, Packer packer, Workspace& workspace,
                                    FunctionRef<Result<>(void*)> make) {
    Arena& arena = workspace.arena;
    std::size_t size = 0;
    std::byte* copy = nullptr;
    {
        Arena::Scope scope(arena);
        void* made = arena.allocate<std::byte>(packer.value_size());
        if (made == nullptr) return out_of_memory;
        GLYPHMESH_TRY(make(made));
        size = packer.packed_size(made);
        // What is held takes the same scratch as a copy from the cache, so that the peak does not depend on a hit.
        if (key && hold == Hold::until_scope_ends) {
            copy = arena.allocate<std::byte>(size);
            if (copy == nullptr) return out_of_memory;
            packer.pack(made, copy);
        }
        if (void* entry = key ? workspace.store(*key, size) : nullptr) packer.pack(made, entry);
        if (copy == nullptr) {
            scope.keep();
            return made;
        }
    }
    void* moved = packer.rescue(copy, size, arena);
    if (moved == nullptr) return out_of_memory;
    return moved;
}

GLYPHMESH_END_COLD

// From the cache, or else made in scratch by `Result<> make(T&)`. Without a key it is never cached.
template <class T, class Make>
Result<const T*> find_or_make(const std::optional<CacheKey>& key, Hold hold, Workspace& workspace, const Make& make) {
    void* found = key ? workspace.find(*key) : nullptr;
    if (found != nullptr && hold == Hold::until_scope_ends)
        found = copy_cached(found, *key, Packer::of<T>(), workspace);
    if (found != nullptr) return static_cast<const T*>(found);
    const auto construct = [&](void* bytes) { return make(*new (bytes) T); };
    GLYPHMESH_LET(made, make_and_store(key, hold, Packer::of<T>(), workspace, construct));
    return static_cast<const T*>(made);
}

}  // namespace glyphmesh::detail
#endif

// ---- core/digest.hpp
#ifndef GLYPHMESH_CORE_SLASH_DIGEST_HPP
#define GLYPHMESH_CORE_SLASH_DIGEST_HPP

// A 64-bit summary of values, for telling whether they have changed.
//
// A struct takes part through an overload `digest(Digest&, const Struct&)` beside it, which names every field in a
// structured binding. A field that is added to the struct and forgotten there then fails to compile.

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

namespace glyphmesh::detail {

class Digest {
public:
    template <class... Values>
    Digest& add(const Values&... values) {
        (add_one(values), ...);
        return *this;
    }
    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    void add_number(std::uint64_t number) { value_ = mix(value_, number); }

    template <class T>
    void add_one(const T& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            add_number(static_cast<std::uint64_t>(value));
        } else {
            digest(*this, value);
        }
    }
    void add_one(const float& value) { add(comparable_bits(value)); }
    void add_one(const Vec2& point) { add(point.x, point.y); }
    void add_one(const Rect& rect) { add(rect.low, rect.high); }
    void add_one(std::string_view text) { add(std::span<const char>(text.data(), text.size())); }

    template <class T>
    void add_one(const std::optional<T>& value) {
        add(value.has_value());
        if (value) add(*value);
    }
    template <class T>
    void add_one(std::span<const T> items) {
        add(items.size());
        for (const T& item : items) add(item);
    }

    std::uint64_t value_ = 0;
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/loops.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_LOOPS_HPP
#define GLYPHMESH_GEOMETRY_SLASH_LOOPS_HPP

// Closed polygons on the grid, which every geometry stage takes and gives.

#include <cstdint>
#include <utility>

namespace glyphmesh::detail {

inline constexpr std::uint32_t no_index = UINT32_MAX;

inline constexpr Error too_many_loop_points{ErrorCode::limit_exceeded,
                                            "a solid has over 4,194,304 outline points; lower the curve quality"};

// Each loop has at least three points, and no point equals the next. Loops are called simple when none crosses or
// touches itself or another, and the filled side is on the left: outsides run counter-clockwise, holes clockwise.
struct Loops {
    Slice<Point> points;
    Slice<std::uint32_t> ends;  // one past each loop's last point

    [[nodiscard]] std::uint32_t start(std::uint32_t loop) const { return loop == 0 ? 0 : ends[loop - 1]; }
    [[nodiscard]] Slice<Point> points_of(std::uint32_t loop) const {
        return {points.data + start(loop), ends[loop] - start(loop)};
    }
};

// The edges of all loops in order, each as the numbers of its two points.
class EdgeWalk {
public:
    struct Ends {
        std::uint32_t from;
        std::uint32_t to;
    };

    explicit EdgeWalk(const Loops& loops) : loop_end_(loops.ends.data), size_(loops.points.size) {}
    [[nodiscard]] EdgeWalk begin() const { return *this; }
    [[nodiscard]] std::uint32_t end() const { return size_; }
    bool operator==(std::uint32_t point) const { return point_ == point; }
    Ends operator*() const { return {point_, point_ + 1 == *loop_end_ ? loop_start_ : point_ + 1}; }
    void operator++() {
        if (++point_ == *loop_end_) loop_start_ = *loop_end_++;
    }

private:
    const std::uint32_t* loop_end_;
    std::uint32_t size_;
    std::uint32_t loop_start_ = 0;
    std::uint32_t point_ = 0;
};

// Calls visit(previous, point, next) with the numbers of each point and its neighbours.
template <class Visit>
void for_each_corner(const Loops& loops, const Visit& visit) {
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        const std::uint32_t start = loops.start(loop);
        const std::uint32_t end = loops.ends[loop];
        for (std::uint32_t previous = end - 1, point = start; point < end; previous = point++)
            visit(previous, point, point + 1 < end ? point + 1 : start);
    }
}

// Counter-clockwise.
struct Triangle {
    std::uint32_t corner[3];
};

// Orders points from left to right, and upward where x is equal. Sweeps in this order meet no vertical edges.
constexpr std::int64_t sweep_order(Point p) { return std::int64_t{p.x} * (std::int64_t{1} << 32) + p.y; }

inline GridBox bounds_of(Slice<const Point> points) {
    GridBox box;
    for (const Point p : points) box.include(p);
    return box;
}

// Twice the area within a simple loop: negative for a hole. The sum may wrap on its way, but the total fits.
inline std::int64_t doubled_area(Slice<const Point> loop) {
    std::uint64_t sum = 0;
    Point from = loop[loop.size - 1];
    for (const Point to : loop) sum += static_cast<std::uint64_t>(cross(std::exchange(from, to), to));
    return static_cast<std::int64_t>(sum);
}

template <class T>
void reverse(T* first, T* last) {
    for (; last - first > 1; ++first) {
        const T swapped = *--last;
        *last = *first;
        *first = swapped;
    }
}

// Point i becomes point size - 1 - i.
inline void reverse(const Loops& loops) {
    if (loops.ends.empty()) return;
    reverse(loops.points.begin(), loops.points.end());
    const Slice<std::uint32_t> inner_ends{loops.ends.data, loops.ends.size - 1};
    reverse(inner_ends.begin(), inner_ends.end());
    for (std::uint32_t& end : inner_ends) end = loops.points.size - end;
}

// A copy of both sets as one.
GLYPHMESH_COLD inline Result<Loops> concatenate(const Loops& first, const Loops& second, Arena& arena) {
    Loops both;
    if (!allocate(arena, std::size_t{first.points.size} + second.points.size, both.points) ||
        !allocate(arena, std::size_t{first.ends.size} + second.ends.size, both.ends))
        return out_of_memory;
    Point* point = both.points.data;
    for (const Point p : first.points) *point++ = p;
    for (const Point p : second.points) *point++ = p;
    std::uint32_t* end = both.ends.data;
    for (const std::uint32_t own : first.ends) *end++ = own;
    for (const std::uint32_t own : second.ends) *end++ = first.points.size + own;
    return both;
}

// A copy that runs the other way round.
inline Result<Loops> reversed(const Loops& loops, Arena& arena) {
    const Result<Loops> copy = concatenate(loops, {}, arena);
    if (copy) reverse(*copy);
    return copy;
}

// Calls `make` and frees all that it allocated but the loops that it gives, whose points must lie before their ends.
inline Result<Loops> without_scratch(Arena& arena, FunctionRef<Result<Loops>()> make) {
    Result<Loops> made = Loops{};
    {
        const Arena::Scope scope(arena);
        made = make();
    }
    if (made && !(rescue(arena, made->points) && rescue(arena, made->ends))) return out_of_memory;
    return made;
}

}  // namespace glyphmesh::detail
#endif

// ---- core/sort.hpp
#ifndef GLYPHMESH_CORE_SLASH_SORT_HPP
#define GLYPHMESH_CORE_SLASH_SORT_HPP

// The library's one sort. Callers pack what they order into a key, so that its code exists once. The standard sorts
// would cost firmware a heap or more flash, and mispredict a branch for every other comparison.

#include <cstdint>
#include <cstring>
#include <utility>

namespace glyphmesh::detail {

struct Keyed {
    std::int64_t key;
    std::uint32_t index;
};

inline void insertion_sort(Keyed* first, const Keyed* end) {
    for (Keyed* next = first; next != end; ++next) {
        const Keyed item = *next;
        Keyed* place = next;
        for (; place != first && item.key < place[-1].key; --place) *place = place[-1];
        *place = item;
    }
}

inline void merge_runs(const Keyed* left, const Keyed* middle, const Keyed* end, Keyed* out) {
    const Keyed* right = middle;
    while (left != middle && right != end) {
        const bool from_right = right->key < left->key;
        *out++ = *(from_right ? right : left);
        right += static_cast<int>(from_right);
        left += static_cast<int>(!from_right);
    }
    while (left != middle) *out++ = *left++;
    while (right != end) *out++ = *right++;
}

// Equal keys keep their order. False when memory runs out.
[[nodiscard]] inline bool sort_keyed(Slice<Keyed> items, Arena& arena) {
    const std::uint32_t size = items.size;
    std::uint32_t run = size;
    while (run > 24) run = (run + 1) / 2;
    for (std::uint32_t start = 0; start < size; start += run)
        insertion_sort(items.data + start, items.data + lesser(start + run, size));
    if (run == size) return true;

    const Arena::Scope scope(arena);
    Keyed* from = items.data;
    auto* to = arena.allocate<Keyed>(size);
    if (to == nullptr) return false;
    for (; run < size; run *= 2, std::swap(from, to)) {
        for (std::uint32_t start = 0; start < size; start += 2 * run)
            merge_runs(from + start, from + lesser(start + run, size), from + lesser(start + 2 * run, size),
                       to + start);
    }
    if (from != items.data) std::memcpy(items.data, from, size * sizeof(Keyed));
    return true;
}

// Takes from the front of `items` all that have the first one's key.
inline Slice<const Keyed> take_equal_keys(Slice<const Keyed>& items) {
    const std::int64_t key = items[0].key;
    return take_while(items, [key](const Keyed& item) { return item.key == key; });
}

// The items are sorted.
inline bool has_key(Slice<const Keyed> items, std::int64_t key) {
    std::uint32_t low = 0;
    for (std::uint32_t high = items.size; low < high;) {
        const std::uint32_t middle = (low + high) / 2;
        if (items[middle].key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < items.size && items[low].key == key;
}

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bands.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BANDS_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BANDS_HPP

// Horizontal bands that are searched apart. Where a vertical line meets many edges, as in a text of many lines, a sweep
// that compared each with all the others would take quadratic time.

#include <cstdint>

namespace glyphmesh::detail {

// A set of edges always closes: as many arrive at a point as leave it.
struct Edge {
    Point from;
    Point to;
};

class Bands {
public:
    struct Range {
        std::uint32_t first;
        std::uint32_t last;
    };

    // So many that a vertical line meets few edges in each, but no more than keep an edge in two of them on average.
    explicit Bands(Slice<const Edge> edges) {
        constexpr std::int64_t edges_met_in_a_band = 16;
        GridBox box;
        std::int64_t across = 0;
        std::int64_t upward = 0;
        for (const Edge& edge : edges) {
            box.include(edge.from);
            across += magnitude(edge.to.x - edge.from.x);
            upward += magnitude(edge.to.y - edge.from.y);
        }
        const Point size = box.high - box.low;
        const std::int64_t edges_met = greater(across / (size.x + 1), edges_met_in_crowds(edges, box));
        const std::int64_t wanted = edges_met / edges_met_in_a_band + 1;
        const std::int64_t least_height = greater(size.y / wanted, upward / edges.size);
        while (std::int64_t{1} << shift_ <= least_height) ++shift_;
        low_ = box.low.y;
        count_ = at(box.high.y) + 1;
    }

    [[nodiscard]] std::uint32_t count() const { return count_; }
    [[nodiscard]] std::uint32_t at(std::int32_t y) const { return static_cast<std::uint32_t>(y - low_) >> shift_; }
    [[nodiscard]] Range of(const Edge& edge) const {
        return {at(lesser(edge.from.y, edge.to.y)), at(greater(edge.from.y, edge.to.y))};
    }

private:
    // By a vertical line through a typical edge. That is far above the mean where most edges crowd into a small part
    // of the box, as on a flag with a coat of arms.
    static std::int64_t edges_met_in_crowds(Slice<const Edge> edges, const GridBox& box) {
        constexpr std::uint32_t too_few_to_matter = 4096;
        constexpr std::int32_t columns = 32;
        if (edges.size < too_few_to_matter) return 0;
        const std::int32_t width = (box.high.x - box.low.x) / columns + 1;
        const auto column_of = [&](const Edge& edge) { return (edge.from.x - box.low.x) / width; };
        std::int64_t across[columns] = {};
        for (const Edge& edge : edges) across[column_of(edge)] += lesser(magnitude(edge.to.x - edge.from.x), width);
        std::int64_t sum = 0;
        for (const Edge& edge : edges) sum += across[column_of(edge)] / width;
        return sum / edges.size;
    }

    std::int32_t low_ = 0;
    std::uint32_t shift_ = 0;
    std::uint32_t count_ = 0;
};

// A list of items for each band.
class BandLists {
public:
    // Copies each item into the Range of bands that `range_of` gives, in order. False when memory runs out.
    template <class RangeOf>
    [[nodiscard]] bool fill(Slice<Keyed> items, std::uint32_t band_count, const RangeOf& range_of, Arena& arena) {
        if (!allocate(arena, band_count, lists_)) return false;
        if (band_count == 1) {
            lists_[0] = items;
            return true;
        }
        for (Slice<Keyed>& list : lists_) list = {};
        for (const Keyed& item : items)
            for (auto [band, last] = range_of(item); band <= last; ++band) ++lists_[band].size;
        for (Slice<Keyed>& list : lists_) {
            if (!allocate(arena, list.size, list)) return false;
            list.size = 0;
        }
        for (const Keyed& item : items)
            for (auto [band, last] = range_of(item); band <= last; ++band)
                lists_[band].data[lists_[band].size++] = item;
        return true;
    }

    Slice<Keyed> operator[](std::uint32_t band) const { return lists_[band]; }

private:
    Slice<Slice<Keyed>> lists_;
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/snap_rounding.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_SNAP_ROUNDING_HPP
#define GLYPHMESH_GEOMETRY_SLASH_SNAP_ROUNDING_HPP

// Turns edges that cross into a plane graph on the grid, by snap rounding (Hobby, "Practical segment intersection
// with finite precision output"). Every end and every rounded crossing becomes a node, and each edge is bent through
// all the nodes whose grid squares it passes. The pieces can then coincide or share an end, but never cross.

#include <cstdint>

namespace glyphmesh::detail {

inline constexpr Error too_tangled{ErrorCode::limit_exceeded, "an outline crosses or touches itself too often"};

struct PlaneGraph {
    // From a node to a later one.
    struct Piece {
        std::uint32_t end;
        std::int32_t winding;   // how much more the area above it is wound than the area below
        std::uint32_t sibling;  // the next piece from the same node
    };
    struct Node {
        Point at;
        std::uint32_t first_piece;
    };
    Slice<Node> nodes;  // in sweep order
    Slice<Piece> pieces;
};

// value * part / whole, with halves rounded up, for 0 < part < whole <= 2^59. The product needs 89 bits, but its
// distance from a floating-point estimate does not, and arithmetic that wraps finds that exactly.
inline std::int32_t scale_exactly(std::int32_t value, std::int64_t part, std::int64_t whole) {
    auto quotient = static_cast<std::int32_t>(value * (static_cast<double>(part) / static_cast<double>(whole)));
    const auto wrapping = [](std::int64_t number) { return static_cast<std::uint64_t>(number); };
    auto excess = static_cast<std::int64_t>(
        2 * (wrapping(value) * wrapping(part) - wrapping(quotient) * wrapping(whole)) + wrapping(whole));
    for (; excess < 0; excess += 2 * whole) --quotient;
    for (; excess >= 2 * whole; excess -= 2 * whole) ++quotient;
    return quotient;
}

// What a piece's winding is, apart from its sign.
enum class Windings : std::uint8_t {
    one,
    numbered,  // one more than the index of its edge
};

class SnapRounder {
public:
    SnapRounder(Slice<const Edge> edges, Windings windings, Budget& budget, Arena& arena)
        : edges_(edges),
          windings_(windings),
          bands_(edges),
          budget_(budget),
          arena_(arena),
          active_(arena),
          shortlist_(arena),
          nodes_(arena),
          cursors_(arena),
          pieces_(arena) {}

    Result<PlaneGraph> run() {
        if (!allocate(arena_, edges_.size, by_left_end_)) return out_of_memory;
        for (std::uint32_t i = 0; i < edges_.size; ++i)
            by_left_end_[i] = {lesser(sweep_order(edges_[i].from), sweep_order(edges_[i].to)), i};
        if (!sort_keyed(by_left_end_, arena_)) return out_of_memory;

        BandLists banded;
        const auto bands_of = [&](const Keyed& entry) { return bands_.of(edges_[entry.index]); };
        if (!banded.fill(by_left_end_, bands_.count(), bands_of, arena_)) return out_of_memory;
        Array<Keyed> others(arena_);
        for (std::uint32_t band = 0; band < bands_.count(); ++band)
            GLYPHMESH_TRY(find_other_nodes(band, banded[band], others));
        if (!sort_keyed(others.slice(), arena_) || !merge_nodes(others.slice())) return out_of_memory;
        if (nodes_.size() > limits::loop_points) return too_tangled;

        if (!list_stops() || !pieces_.reserve(edges_.size + 2 * others.size())) return out_of_memory;
        for (const Keyed& entry : by_left_end_) GLYPHMESH_TRY(route(entry.index));
        return PlaneGraph{nodes_.slice(), pieces_.slice()};
    }

private:
    // An edge with its ends in sweep order.
    struct Segment {
        Point left;
        Point right;
        std::int32_t low_y;
        std::int32_t high_y;
        std::int64_t end;  // the right end's place in the sweep
    };

    static Segment segment_of(const Edge& edge) {
        const std::int64_t start = lesser(sweep_order(edge.from), sweep_order(edge.to));
        const std::int64_t end = greater(sweep_order(edge.from), sweep_order(edge.to));
        return {point_of(start), point_of(end), lesser(edge.from.y, edge.to.y), greater(edge.from.y, edge.to.y), end};
    }
    static Point point_of(std::int64_t order) {
        const auto y = static_cast<std::int32_t>(order);
        return {static_cast<std::int32_t>((order - y) >> 32), y};
    }

    // Whether the two cross at a point inside both, and the grid point nearest to it.
    static bool find_crossing(const Segment& a, const Segment& b, Point& crossing) {
        const std::int64_t left_side = turn(b.left, b.right, a.left);
        const std::int64_t right_side = turn(b.left, b.right, a.right);
        const auto opposite = [](std::int64_t p, std::int64_t q) { return (p ^ q) < 0 && p != 0 && q != 0; };
        if (!opposite(left_side, right_side) ||
            !opposite(turn(a.left, a.right, b.left), turn(a.left, a.right, b.right)))
            return false;
        const std::int64_t part = magnitude(left_side);
        const std::int64_t whole = part + magnitude(right_side);
        const Point along = a.right - a.left;
        crossing = a.left + Point{scale_exactly(along.x, part, whole), scale_exactly(along.y, part, whole)};
        return true;
    }

    // Lists the active segments that have ended or are level with the added one. Most are neither, and which they are
    // cannot be predicted, so they are picked without a branch.
    bool shortlist_active(const Segment& added) {
        if (!shortlist_.resize(active_.size())) return false;
        const std::int64_t start = sweep_order(added.left);
        std::uint32_t* listed = shortlist_.begin();
        for (std::uint32_t i = active_.size(); i-- > 0;) {
            const Segment& other = active_[i];
            *listed = i;
            listed +=
                (((added.high_y - other.low_y) | (other.high_y - added.low_y)) & (start - other.end)) >= 0 ? 1 : 0;
        }
        shortlist_.truncate(static_cast<std::uint32_t>(listed - shortlist_.begin()));
        return true;
    }

    // The nodes in a band at which no edge need start: crossings, and right ends.
    Result<> find_other_nodes(std::uint32_t band, Slice<const Keyed> entries, Array<Keyed>& found) {
        const auto note = [&](Point node) {
            if (bands_.at(node.y) == band) found.push_reserved({sweep_order(node), 0});
        };
        active_.clear();
        for (const Keyed& entry : entries) {
            const Segment added = segment_of(edges_[entry.index]);
            if (!budget_.spend(4 * std::uint64_t{active_.size()}) || found.size() > limits::loop_points)
                return too_tangled;
            if (!shortlist_active(added) || !found.make_room(shortlist_.size())) return out_of_memory;
            for (const std::uint32_t index : shortlist_) {  // from the last, so that a removal moves none of the rest
                Segment& other = active_[index];
                Point crossing{};
                if (other.end <= entry.key) {
                    if (other.end < entry.key) note(other.right);
                    other = active_.pop();
                } else if (find_crossing(other, added, crossing)) {
                    note(crossing);
                }
            }
            if (!active_.push(added)) return out_of_memory;
        }
        if (!found.make_room(active_.size())) return out_of_memory;
        for (const Segment& last : active_) note(last.right);
        return {};
    }

    bool merge_nodes(Slice<const Keyed> others) {
        if (!nodes_.reserve(by_left_end_.size + others.size)) return false;
        const Keyed* left_end = by_left_end_.begin();
        for (const Keyed& other : others) {
            for (; left_end != by_left_end_.end() && left_end->key < other.key; ++left_end) add_node(left_end->key);
            add_node(other.key);
        }
        return true;
    }
    void add_node(std::int64_t order) {
        const Point at = point_of(order);
        if (nodes_.empty() || nodes_.back().at != at) nodes_.push_reserved({at, no_index});
    }

    // For a node within the segment's box. A square holds its lower and left sides, as halves round up.
    static bool passes_square(const Segment& segment, Point node) {
        const Point along = segment.right - segment.left;
        const std::int64_t offset = 2 * cross(along, node - segment.left);
        const std::int64_t reach = std::int64_t{along.x} + magnitude(along.y);
        return magnitude(offset) < reach || (offset == reach && along.y < 0);
    }

    bool list_stops() {
        Slice<Keyed> all;
        if (!allocate(arena_, nodes_.size(), all) || !allocate(arena_, nodes_.size(), route_) ||
            !cursors_.assign(bands_.count(), 0))
            return false;
        for (std::uint32_t i = 0; i < all.size; ++i) all[i] = {sweep_order(nodes_[i].at), i};
        const auto band_of = [&](const Keyed& stop) {
            const std::uint32_t band = bands_.at(nodes_[stop.index].at.y);
            return Bands::Range{band, band};
        };
        return stops_.fill(all, bands_.count(), band_of, arena_);
    }

    // Cuts an edge into pieces. Edges come in the order of their left ends.
    Result<> route(std::uint32_t index) {
        const Edge& edge = edges_[index];
        const Segment segment = segment_of(edge);
        const bool falls = segment.right.y < segment.left.y;
        const auto [first, last] = bands_.of(edge);
        std::uint32_t count = 0;
        for (std::uint32_t passed = 0; passed <= last - first; ++passed) {
            Slice<std::uint32_t> met =
                nodes_in_box(segment, falls ? last - passed : first + passed, route_.data + count);
            const bool are_the_ends = first == last && met.size == 2;  // as for most edges
            if (!are_the_ends) {
                met = keep_passed(segment, met);
                if (falls) descend_columns(met);
            }
            count += met.size;
        }
        if (budget_.exhausted() || pieces_.size() > 4 * limits::loop_points) return too_tangled;
        const std::int32_t winding = windings_ == Windings::one ? 1 : static_cast<std::int32_t>(index) + 1;
        if (!add_pieces({route_.data, count}, edge.from == segment.left ? winding : -winding)) return out_of_memory;
        return {};
    }

    // Those of one band, in sweep order, written to `room`.
    Slice<std::uint32_t> nodes_in_box(const Segment& segment, std::uint32_t band, std::uint32_t* room) {
        const Slice<const Keyed> stops = stops_[band];
        const std::int64_t start = sweep_order({segment.left.x, segment.low_y});
        const std::int64_t end = sweep_order({segment.right.x, segment.high_y});
        std::uint32_t first = cursors_[band];
        while (first < stops.size && stops[first].key < start) ++first;
        while (first > 0 && stops[first - 1].key >= start) --first;
        cursors_[band] = first;
        const auto low_y = static_cast<std::uint32_t>(segment.low_y);
        const auto height = static_cast<std::uint32_t>(segment.high_y - segment.low_y);
        std::uint32_t count = 0;
        const Keyed* stop = stops.data + first;
        for (; stop != stops.end() && stop->key <= end; ++stop) {
            room[count] = stop->index;
            count += static_cast<std::uint32_t>(stop->key) - low_y <= height ? 1 : 0;  // y is the key's lower half
        }
        budget_.spend(2 * static_cast<std::uint64_t>(stop - (stops.data + first)));
        return {room, count};
    }

    [[nodiscard]] Slice<std::uint32_t> keep_passed(const Segment& segment, Slice<std::uint32_t> nodes) const {
        std::uint32_t kept = 0;
        for (const std::uint32_t node : nodes)
            if (passes_square(segment, nodes_[node].at)) nodes[kept++] = node;
        return {nodes.data, kept};
    }

    // A falling edge meets the nodes of one column from the top down.
    void descend_columns(Slice<std::uint32_t> route) const {
        for (std::uint32_t first = 0, last = 1; last <= route.size; ++last) {
            if (last < route.size && nodes_[route[last]].at.x == nodes_[route[first]].at.x) continue;
            reverse(route.data + first, route.data + last);
            first = last;
        }
    }

    bool add_pieces(Slice<const std::uint32_t> route, std::int32_t winding) {
        if (!pieces_.make_room(route.size)) return false;
        for (std::uint32_t i = 1; i < route.size; ++i) {
            const bool forward = route[i - 1] < route[i];
            std::uint32_t& first_piece = nodes_[lesser(route[i - 1], route[i])].first_piece;
            pieces_.push_reserved({greater(route[i - 1], route[i]), forward ? winding : -winding, first_piece});
            first_piece = pieces_.size() - 1;
        }
        return true;
    }

    Slice<const Edge> edges_;
    Windings windings_;
    Bands bands_;
    Budget& budget_;
    Arena& arena_;
    Slice<Keyed> by_left_end_;
    Array<Segment> active_;
    Array<std::uint32_t> shortlist_;
    Array<PlaneGraph::Node> nodes_;
    BandLists stops_;               // the nodes, keyed by their sweep order
    Array<std::uint32_t> cursors_;  // for each band, where the last search in it began
    Slice<std::uint32_t> route_;    // room for every node
    Array<PlaneGraph::Piece> pieces_;
};

// There is at least one edge, and none of zero length.
inline Result<PlaneGraph> snap_round(Slice<const Edge> edges, Budget& budget, Arena& arena,
                                     Windings windings = Windings::one) {
    return SnapRounder(edges, windings, budget, arena).run();
}

}  // namespace glyphmesh::detail
#endif

// ---- geometry/contacts.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_CONTACTS_HPP
#define GLYPHMESH_GEOMETRY_SLASH_CONTACTS_HPP

// Where a boundary touches itself at a point, four walls would share one edge. A small patch undoes the contact.

#include <cstdint>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// A boundary edge at a contact. Going counter-clockwise, the sector after an outgoing spoke is filled.
struct Spoke {
    Point along;
    bool outgoing;
};

// The cotangent of the angle from one spoke to the next: large for a narrow sector, negative past a right angle.
inline double narrowness(Point a, Point b) {
    const std::int64_t across = cross(a, b);
    return across > 0 ? static_cast<double>(dot(a, b)) / static_cast<double>(across) : -1;
}

// From the first spoke of a sector to the second, where they are `width` steps apart or the shorter one ends. The
// sector is no wider than a right angle.
inline Edge across_tip(Point contact, Point first, Point second, std::int32_t width) {
    const auto extent = [](Point v) { return greater(magnitude(v.x), magnitude(v.y)); };
    const double shorter = lesser(extent(first), extent(second));
    const std::int32_t reach =
        greater(width, static_cast<std::int32_t>(lesser(width * narrowness(first, second), shorter)));
    const auto on = [&](Point spoke) {
        return contact +
               Point{scale_exactly(reach, spoke.x, extent(spoke)), scale_exactly(reach, spoke.y, extent(spoke))};
    };
    return {on(first), on(second)};
}

// Adds triangles that cut off the tips of the filled sectors, or fill the tips of the empty ones, up to where each is
// `width` steps wide. Whichever kind has the narrowest sector gives way: its neighbours are wider, so the cut meets
// no other spoke. A tie goes to filling, which keeps a pixel font in one piece. Spokes come counter-clockwise.
inline bool patch_contact(Point contact, Slice<const Spoke> spokes, std::int32_t width, Array<Edge>& edges) {
    const auto after = [&](std::uint32_t i) { return spokes[(i + 1) % spokes.size].along; };
    double narrowest[2] = {-1, -1};
    for (std::uint32_t i = 0; i < spokes.size; ++i) {
        double& of_kind = narrowest[spokes[i].outgoing ? 1 : 0];
        of_kind = greater(of_kind, narrowness(spokes[i].along, after(i)));
    }
    const bool cut_filled = narrowest[1] > narrowest[0];

    for (std::uint32_t i = 0; i < spokes.size; ++i) {
        const Point first = spokes[i].along;
        const Point second = after(i);
        if (spokes[i].outgoing != cut_filled || narrowness(first, second) < 0) continue;
        auto [a, b] = across_tip(contact, first, second, width);
        if (cut_filled) std::swap(a, b);
        if (a != b && !(edges.push({contact, a}) && edges.push({a, b}) && edges.push({b, contact}))) return false;
    }
    return true;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
#endif

// ---- geometry/boundary.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BOUNDARY_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BOUNDARY_HPP

// Finds the pieces of a plane graph that have filled area on one side and none on the other.

#include <cstdint>

namespace glyphmesh::detail {

enum class WindingRule : std::uint8_t {
    non_zero,  // as fonts are drawn
    positive,  // for simple loops with patches that add and take away
    twice,     // what two sets of simple loops have in common
    odd,       // as some drawings are made
};

class BoundarySweep {
public:
    BoundarySweep(const PlaneGraph& graph, WindingRule rule, Budget& budget, Arena& arena)
        : graph_(graph),
          rule_(rule),
          budget_(budget),
          tracks_(arena),
          arriving_(arena),
          active_(arena),
          leaving_(arena),
          spokes_(arena) {}

    // Adds the boundary to `edges`, with the filled side on the left, and patches of `patch_width` for its contacts.
    // Notes in `successors` where the boundary goes from each node. True if there was no contact.
    Result<bool> run(std::int32_t patch_width, Array<Edge>& edges, Slice<std::uint32_t> successors) {
        successors_ = successors;
        for (std::uint32_t& successor : successors) successor = no_index;
        if (!arriving_.assign(graph_.nodes.size, no_index)) return out_of_memory;
        bool untouched = true;
        for (std::uint32_t node = 0; node < graph_.nodes.size; ++node) {
            if (is_passed_through(node)) {
                if (!edges.make_room(1)) return out_of_memory;
                pass_through(node, edges);
                continue;
            }
            GLYPHMESH_TRY(pass_junction(node, edges));
            if (spokes_.size() <= 2) continue;
            untouched = false;
            if (!patch_contact(graph_.nodes[node].at, spokes_.slice(), patch_width, edges)) return out_of_memory;
        }
        return untouched;
    }

private:
    enum class Side : std::uint8_t { neither, above, below };  // which one alone is filled

    // A piece that the sweep line crosses.
    struct Crossed {
        Point start;
        Point along;
        std::uint32_t end;
        std::int32_t winding;  // of the area above it; until wind_leaving, only its own share
        Side side;
    };

    static constexpr std::uint32_t several = no_index - 1;

    // One piece arrives and one leaves, as at most nodes. That needs no search, and changes no winding.
    [[nodiscard]] bool is_passed_through(std::uint32_t node) const {
        const std::uint32_t piece = graph_.nodes[node].first_piece;
        return arriving_[node] < several && piece != no_index && graph_.pieces[piece].sibling == no_index;
    }

    void pass_through(std::uint32_t node, Array<Edge>& edges) {
        Crossed& piece = tracks_[arriving_[node]];
        piece.start = graph_.nodes[node].at;
        piece.end = graph_.pieces[graph_.nodes[node].first_piece].end;
        piece.along = graph_.nodes[piece.end].at - piece.start;
        set_out(node, arriving_[node], edges);
    }

    // Replaces the pieces that arrive at the node by those that leave it, and lists the boundary's spokes there.
    Result<> pass_junction(std::uint32_t node, Array<Edge>& edges) {
        const Point at = graph_.nodes[node].at;
        const std::uint32_t first = count_below(at);
        std::uint32_t arrived = 0;
        while (first + arrived < active_.size() && crossed(first + arrived).end == node) ++arrived;
        if (!gather_leaving(node)) return out_of_memory;
        const std::uint32_t leaving = leaving_.size();
        if (!budget_.spend(active_.size() / 16 + std::uint64_t{leaving} * leaving)) return too_tangled;
        wind_leaving(first > 0 ? crossed(first - 1).winding : 0);

        spokes_.clear();
        if (!spokes_.make_room(leaving + arrived) || !edges.make_room(leaving)) return out_of_memory;
        for (const Crossed& piece : leaving_)
            if (piece.side != Side::neither) spokes_.push_reserved({piece.along, piece.side == Side::above});
        for (std::uint32_t i = first + arrived; i-- > first;) {
            const Crossed& piece = crossed(i);
            if (piece.side != Side::neither) spokes_.push_reserved({piece.start - at, piece.side == Side::below});
        }

        const std::uint32_t reused = lesser(arrived, leaving);
        if (!active_.splice(first + reused, arrived - reused, leaving - reused) || !tracks_.make_room(leaving - reused))
            return out_of_memory;
        for (std::uint32_t i = 0; i < leaving; ++i) {
            if (i >= reused) {
                active_[first + i] = tracks_.size();
                tracks_.push_reserved({});
            }
            tracks_[active_[first + i]] = leaving_[i];
            set_out(node, active_[first + i], edges);
        }
        return {};
    }

    // Notes where a track's piece, which leaves the node, will arrive, and whether it is part of the boundary.
    void set_out(std::uint32_t node, std::uint32_t track, Array<Edge>& edges) {
        const Crossed& piece = tracks_[track];
        arriving_[piece.end] = arriving_[piece.end] == no_index ? track : several;
        if (piece.side == Side::neither) return;
        const bool outgoing = piece.side == Side::above;
        const std::uint32_t from = outgoing ? node : piece.end;
        const std::uint32_t to = outgoing ? piece.end : node;
        edges.push_reserved({graph_.nodes[from].at, graph_.nodes[to].at});
        successors_[from] = to;
    }

    [[nodiscard]] const Crossed& crossed(std::uint32_t place) const { return tracks_[active_[place]]; }

    [[nodiscard]] bool fills(std::int32_t winding) const {
        if (rule_ == WindingRule::non_zero) return winding != 0;
        if (rule_ == WindingRule::odd) return winding % 2 != 0;
        return winding > (rule_ == WindingRule::twice ? 1 : 0);
    }

    [[nodiscard]] std::uint32_t count_below(Point p) const {
        std::uint32_t low = 0;
        for (std::uint32_t count = active_.size(); count > 0;) {
            const Crossed& piece = crossed(low + count / 2);
            const bool below = cross(piece.along, p - piece.start) > 0;
            low += below ? count / 2 + 1 : 0;
            count = below ? (count - 1) / 2 : count / 2;
        }
        return low;
    }

    // The node's pieces from the bottom up, with those that coincide joined.
    bool gather_leaving(std::uint32_t node) {
        leaving_.clear();
        const Point at = graph_.nodes[node].at;
        for (std::uint32_t id = graph_.nodes[node].first_piece; id != no_index; id = graph_.pieces[id].sibling) {
            const PlaneGraph::Piece& piece = graph_.pieces[id];
            const Point along = graph_.nodes[piece.end].at - at;
            std::uint32_t place = 0;
            while (place < leaving_.size() && cross(leaving_[place].along, along) > 0) ++place;
            if (!budget_.spend(leaving_.size())) return true;
            if (place < leaving_.size() && leaving_[place].end == piece.end) {
                leaving_[place].winding += piece.winding;
                continue;
            }
            if (!leaving_.splice(place, 0, 1)) return false;
            leaving_[place] = {at, along, piece.end, piece.winding, Side::neither};
        }
        return true;
    }

    void wind_leaving(std::int32_t below) {
        for (Crossed& piece : leaving_) {
            piece.winding += below;
            if (fills(piece.winding) != fills(below)) piece.side = fills(below) ? Side::below : Side::above;
            below = piece.winding;
        }
    }

    PlaneGraph graph_;
    WindingRule rule_;
    Budget& budget_;
    Slice<std::uint32_t> successors_;
    Array<Crossed> tracks_;          // a piece takes over the track of one that ends where it starts
    Array<std::uint32_t> arriving_;  // for each node, the track that leads to it; or no_index, or `several`
    Array<std::uint32_t> active_;    // tracks, from the bottom up
    Array<Crossed> leaving_;
    Array<Spoke> spokes_;
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/overlaps.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_OVERLAPS_HPP
#define GLYPHMESH_GEOMETRY_SLASH_OVERLAPS_HPP

// Overlap removal: any loops become simple ones that fill the same area.

#include <cstdint>

namespace glyphmesh::detail {

GLYPHMESH_BEGIN_COLD

inline Result<Slice<Edge>> edges_of(const Loops& loops, Arena& arena) {
    Slice<Edge> edges;
    if (!allocate(arena, loops.points.size, edges)) return out_of_memory;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        Point from = loops.points[loops.ends[loop] - 1];
        for (std::uint32_t i = loops.start(loop); i < loops.ends[loop]; ++i) {
            edges[i] = {from, loops.points[i]};
            from = loops.points[i];
        }
    }
    return edges;
}

// Follows a boundary without contacts, leaving out the points at which it runs straight on. Uses up `successors`.
inline Result<Loops> trace_loops(const PlaneGraph& graph, Slice<std::uint32_t> successors, std::uint32_t edge_count,
                                 Arena& arena) {
    Array<Point> points(arena);
    Array<std::uint32_t> ends(arena);
    if (!points.reserve(edge_count)) return out_of_memory;
    for (std::uint32_t start = 0; start < successors.size; ++start) {
        if (successors[start] == no_index) continue;
        points.push_reserved(graph.nodes[start].at);  // leftmost in its loop, and so a corner
        for (std::uint32_t node = std::exchange(successors[start], no_index); node != start;) {
            const std::uint32_t next = std::exchange(successors[node], no_index);
            const Point at = graph.nodes[node].at;
            if (turn(points.back(), at, graph.nodes[next].at) != 0) points.push_reserved(at);
            node = next;
        }
        if (!ends.push(points.size())) return out_of_memory;
    }
    return Loops{points.slice(), ends.slice()};
}

// The boundary moves by under a grid step, and by a few more where it touched itself.
inline Result<Loops> remove_overlaps(const Loops& loops, WindingRule rule, Arena& arena) {
    if (loops.points.empty()) return Loops{};
    // A patch can make a new contact, so rounds go on with wider ones. Real glyphs need three at most.
    constexpr std::int32_t first_patch_width = 3;
    constexpr std::int32_t last_patch_width = 48;
    Budget budget(limits::overlap_steps, arena.allowance, cost::comparison);
    Slice<Edge> edges;
    for (std::int32_t patch_width = first_patch_width; patch_width <= last_patch_width; ++patch_width) {
        Result<Loops> simple = too_tangled;
        {
            const Arena::Scope scope(arena);
            if (patch_width == first_patch_width) {
                GLYPHMESH_LET(original, edges_of(loops, arena));
                edges = original;
            } else if (!rescue(arena, edges)) {
                return out_of_memory;
            }
            GLYPHMESH_LET(graph, snap_round(edges, budget, arena));
            Slice<std::uint32_t> successors;
            Array<Edge> boundary(arena);
            if (!allocate(arena, graph.nodes.size, successors) || !boundary.reserve(graph.pieces.size))
                return out_of_memory;
            GLYPHMESH_LET(untouched, BoundarySweep(graph, rule, budget, arena).run(patch_width, boundary, successors));
            edges = boundary.slice();
            rule = WindingRule::positive;
            if (!untouched) continue;
            simple = trace_loops(graph, successors, edges.size, arena);
        }
        if (simple && !(rescue(arena, simple->points) && rescue(arena, simple->ends))) return out_of_memory;
        return simple;
    }
    return too_tangled;
}

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
#endif

// ---- geometry/triangulation.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_TRIANGULATION_HPP
#define GLYPHMESH_GEOMETRY_SLASH_TRIANGULATION_HPP

// Triangles that know their neighbours, and the edge flips that make them well shaped.

#include <cstdint>
#include <initializer_list>
#include <utility>

namespace glyphmesh::detail {

// Half-edge h is the side of triangle h / 3 that leaves its corner h % 3.
struct Triangulation {
    Slice<Triangle> triangles;
    Slice<std::uint32_t> twins;  // the same edge in the neighbour, or no_index on the boundary

    static constexpr std::uint32_t next(std::uint32_t edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    static constexpr std::uint32_t previous(std::uint32_t edge) { return edge % 3 == 0 ? edge + 2 : edge - 1; }

    [[nodiscard]] std::uint32_t& origin(std::uint32_t edge) const { return triangles[edge / 3].corner[edge % 3]; }

    // Makes two edges each other's twin. Either may be no_index, which leaves the other without one.
    void join(std::uint32_t a, std::uint32_t b) const {
        if (a != no_index) twins[a] = b;
        if (b != no_index) twins[b] = a;
    }

    // Swaps an inner edge for the other diagonal of its two triangles. That is then previous(edge), and the four
    // outer sides are `edge`, its former twin and the ones after each.
    void flip(std::uint32_t edge) const {
        const std::uint32_t twin = twins[edge];
        const std::uint32_t before_edge = previous(edge);
        const std::uint32_t before_twin = previous(twin);
        origin(edge) = origin(before_twin);
        origin(twin) = origin(before_edge);
        const std::uint32_t outside_before_edge = twins[before_edge];
        join(edge, twins[before_twin]);
        join(twin, outside_before_edge);
        join(before_edge, before_twin);
    }
};

// Fills in the twins. Quick when triangles come in the sweep's order, since few edges then wait at any one point.
inline Result<> find_neighbours(const Triangulation& mesh, std::uint32_t point_count, Arena& arena) {
    const Arena::Scope scope(arena);
    // Edges without a twin yet form a list at their origin, linked through `twins`.
    Array<std::uint32_t> waiting(arena);
    if (!waiting.assign(point_count, no_index)) return out_of_memory;
    for (std::uint32_t edge = 0; edge < mesh.twins.size; ++edge) {
        const std::uint32_t from = mesh.origin(edge);
        std::uint32_t* link = &waiting[mesh.origin(Triangulation::next(edge))];
        while (*link != no_index && mesh.origin(Triangulation::next(*link)) != from) link = &mesh.twins[*link];
        if (const std::uint32_t twin = *link; twin != no_index) {
            *link = mesh.twins[twin];
            mesh.join(edge, twin);
        } else {
            mesh.twins[edge] = std::exchange(waiting[from], edge);
        }
    }
    for (std::uint32_t edge : waiting)
        while (edge != no_index) edge = std::exchange(mesh.twins[edge], no_index);
    return {};
}

// Negative for a triangle under about half a grid step wide, which could turn over when its corners are rounded to
// float. `area` is the cross product of the two sides, and neither has a negative x.
constexpr std::int64_t rightward_sliver_margin(std::int64_t area, Point side, Point other) {
    return 2 * area -
           (std::int64_t{side.x} + other.x + magnitude<std::int64_t>(side.y) + magnitude<std::int64_t>(other.y));
}

inline bool is_sliver(const Triangle& triangle, Slice<const Point> points) {
    const Point side = points[triangle.corner[2]] - points[triangle.corner[1]];
    const Point other = points[triangle.corner[0]] - points[triangle.corner[1]];
    return rightward_sliver_margin(cross(side, other), {magnitude(side.x), side.y}, {magnitude(other.x), other.y}) < 0;
}

enum class Flips : std::uint8_t { at_slivers, everywhere };

// Finds the twins, and flips edges until no point lies in a neighbour's circumcircle (Delaunay). Only the shapes
// depend on it, so it stops short on the rare outline that would take quadratic time.
GLYPHMESH_COLD inline Result<> improve(const Triangulation& mesh, Slice<const Point> points, Flips where,
                                       Arena& arena) {
    GLYPHMESH_TRY(find_neighbours(mesh, points.size, arena));
    const Arena::Scope scope(arena);
    Array<std::uint32_t> suspects(arena);
    Budget flips(std::uint64_t{64} * mesh.triangles.size, arena.allowance, cost::triangle_visit);
    const auto matters = [&](std::uint32_t edge) {
        return where == Flips::everywhere || is_sliver(mesh.triangles[edge / 3], points);
    };
    for (std::uint32_t first = 0; first < mesh.twins.size; ++first) {
        if (where == Flips::everywhere && mesh.twins[first] > first) continue;
        if (!matters(first)) {
            first += 2 - first % 3;
            continue;
        }
        if (!suspects.push(first)) return out_of_memory;
        while (!suspects.empty()) {
            const std::uint32_t edge = suspects.pop();
            const std::uint32_t twin = mesh.twins[edge];
            if (twin == no_index || !(matters(edge) || matters(twin))) continue;
            const Point a = points[mesh.origin(edge)];
            const Point b = points[mesh.origin(twin)];
            const Point left = points[mesh.origin(Triangulation::previous(edge))];
            const Point right = points[mesh.origin(Triangulation::previous(twin))];
            // The two far angles exceed a half turn. Bare products round alike everywhere: nothing can fuse them.
            const auto product = [](std::int64_t p, std::int64_t q) {
                return static_cast<double>(p) * static_cast<double>(q);
            };
            if (product(dot(a - left, b - left), turn(right, b, a)) >=
                product(-dot(a - right, b - right), turn(left, a, b)))
                continue;
            if (turn(right, b, left) <= 0 || turn(left, a, right) <= 0) continue;
            if (!flips.spend()) return {};
            mesh.flip(edge);
            if (!suspects.make_room(4)) return out_of_memory;
            for (const std::uint32_t side : {edge, twin, Triangulation::next(edge), Triangulation::next(twin)})
                suspects.push_reserved(side);
        }
    }
    return {};
}

}  // namespace glyphmesh::detail
#endif

// ---- geometry/triangulate.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_TRIANGULATE_HPP
#define GLYPHMESH_GEOMETRY_SLASH_TRIANGULATE_HPP

// Triangulates loops in one sweep from left to right, and proves on the way that they are simple.
//
// The sweep line crosses the filled area in spans, each between a lower and an upper chain of edges. Behind a span
// lies its front: the points, from the lower chain's latest up to the upper chain's, that still need triangles. A new
// point joins one end of the front and clips every ear that it can see, so holes need no bridges. Only the leftward
// and rightward tips are sorted; between them a span catches up by itself.
//
// The proof costs little. A span's chains cross exactly when an ear that must be clipped has no positive area, and
// the gaps between spans take one orientation test for each point.

#include <cstdint>
#include <cstring>

namespace glyphmesh::detail {

class TriangleSweep {
public:
    // `triangles` has room for most_triangles(loops).
    TriangleSweep(const Loops& loops, Triangle* triangles, Arena& arena)
        : loops_(loops), arena_(arena), next_triangle_(triangles), tips_(arena), spans_(arena) {}

    static std::uint32_t most_triangles(const Loops& loops) { return loops.points.size + 2 * loops.ends.size; }

    // One past the last triangle, or null if the loops are not simple.
    Result<Triangle*> run() {
        if (!find_tips()) return out_of_memory;
        if (tips_.empty()) return next_triangle_;
        if (!allocate(arena_, loops_.points.size + tips_.size(), nodes_) || !spans_.reserve(tips_.size() / 2))
            return out_of_memory;
        wind_outside_counter_clockwise();
        link_nodes();

        Budget budget(limits::overlap_steps, arena_.allowance, cost::comparison);
        for (std::uint32_t i = 0; i < tips_.size(); ++i) {
            if (!budget.spend(spans_.size() / 2)) return too_many_spans;
            if ((i > 0 && tips_[i].key == tips_[i - 1].key) || !pass_tip(&nodes_[tips_[i].index])) return nullptr;
        }
        return next_triangle_;
    }

    [[nodiscard]] bool made_slivers() const { return thinness_ < 0; }
    [[nodiscard]] bool reversed_loops() const { return reversed_; }

private:
    static constexpr Error too_many_spans{ErrorCode::limit_exceeded,
                                          "an outline has too many contours stacked above one another"};

    // A point's place in its loop and in a front. A point that is in two fronts has a second node.
    struct Node {
        Point at;
        std::uint32_t point;
        Node* next;
        Node* previous;
        Node* above;
        Node* below;
    };
    // How far the chains below and above an empty stretch have been compared.
    struct Gap {
        const Node* floor;
        const Node* ceiling;
    };
    struct Span {
        Node* bottom;  // the ends of the front
        Node* top;
        Node* newest;
        Gap gap;  // up to the next span, if there is one
    };

    static std::int64_t order_of(const Node* node) { return sweep_order(node->at); }

    bool find_tips() {
        if (!tips_.resize(loops_.points.size + 1)) return false;
        std::uint32_t count = 0;
        for (std::uint32_t loop = 0; loop < loops_.ends.size; ++loop) {
            const std::uint32_t start = loops_.start(loop);
            const std::uint32_t end = loops_.ends[loop];
            std::uint32_t point = end - 1;
            std::int64_t order = sweep_order(loops_.points[point]);
            bool rightward = sweep_order(loops_.points[point - 1]) < order;
            for (std::uint32_t next = start; next < end; point = next++) {
                const std::int64_t next_order = sweep_order(loops_.points[next]);
                tips_[count] = {order, point};
                const bool leaves_rightward = order < next_order;
                const bool turns_back = rightward != leaves_rightward;
                count += turns_back ? 1 : 0;
                rightward = leaves_rightward;
                order = next_order;
            }
        }
        tips_.truncate(count);
        tips_.shrink_to_fit();
        return sort_keyed(tips_.slice(), arena_);
    }

    // TrueType winds the other way. The leftmost point is on an outside, and tells which way this outline does.
    void wind_outside_counter_clockwise() {
        const std::uint32_t leftmost = tips_[0].index;
        std::uint32_t loop = 0;
        while (loops_.ends[loop] <= leftmost) ++loop;
        const std::uint32_t first = loops_.start(loop);
        const std::uint32_t last = loops_.ends[loop] - 1;
        if (turn(loops_.points[leftmost == first ? last : leftmost - 1], loops_.points[leftmost],
                 loops_.points[leftmost == last ? first : leftmost + 1]) >= 0)
            return;
        reverse(loops_);
        reversed_ = true;
        for (Keyed& tip : tips_) tip.index = loops_.points.size - 1 - tip.index;
    }

    void link_nodes() {
        Node* node = nodes_.data;
        for (std::uint32_t point = 0; const Point at : loops_.points) {
            node->at = at;
            node->point = point++;
            node->next = node + 1;
            node[1].previous = node;  // there is a spare one at the end
            ++node;
        }
        for (std::uint32_t loop = 0; loop < loops_.ends.size; ++loop) {
            Node& first = nodes_[loops_.start(loop)];
            Node& last = nodes_[loops_.ends[loop] - 1];
            first.previous = &last;
            last.next = &first;
        }
        spare_node_ = node;
    }

    // Positive where p is above the edge that leaves the node rightward, on a lower or on an upper chain.
    static std::int64_t over_lower(const Node* node, Point p) { return turn(node->at, node->next->at, p); }
    static std::int64_t over_upper(const Node* node, Point p) { return turn(node->at, node->previous->at, p); }

    // Writes the triangle between an edge of a front and a point to its right, if that is a proper one.
    bool clip(const Node* lower, const Node* upper, const Node* added) {
        const Point side = added->at - upper->at;
        const Point other = added->at - lower->at;
        const std::int64_t area = cross(side, other);
        if (area <= 0) return false;
        thinness_ |= rightward_sliver_margin(area, side, other);
        *next_triangle_++ = {{lower->point, added->point, upper->point}};
        return true;
    }

    // Each is false unless the new node sees the whole front from its own end to the newest node.
    bool add_below(Span& span, Node* added) {
        Node* node = span.bottom;
        bool seen = node == span.newest;
        while (node != span.top && clip(node, node->above, added)) {
            node = node->above;
            seen |= node == span.newest;
        }
        added->above = node;
        node->below = span.bottom = span.newest = added;
        return seen;
    }
    bool add_above(Span& span, Node* added) {
        Node* node = span.top;
        bool seen = node == span.newest;
        while (node != span.bottom && clip(node->below, node, added)) {
            node = node->below;
            seen |= node == span.newest;
        }
        added->below = node;
        node->above = span.top = span.newest = added;
        return seen;
    }

    // Each takes in every point before `until`, and is false if the two chains meet there.
    bool advance(Span& span, std::int64_t until) {
        std::int64_t lower = order_of(span.bottom->next);
        std::int64_t upper = order_of(span.top->previous);
        while (lesser(lower, upper) < until) {
            if (lower < upper) {
                if (!add_below(span, span.bottom->next)) return false;
                lower = order_of(span.bottom->next);
            } else {
                if (!add_above(span, span.top->previous)) return false;
                upper = order_of(span.top->previous);
            }
        }
        return true;
    }
    static bool advance(Gap& gap, std::int64_t until) {
        std::int64_t floor = order_of(gap.floor->previous);
        std::int64_t ceiling = order_of(gap.ceiling->next);
        while (lesser(floor, ceiling) < until) {
            if (floor < ceiling) {
                gap.floor = gap.floor->previous;
                if (over_lower(gap.ceiling, gap.floor->at) >= 0) return false;
                floor = order_of(gap.floor->previous);
            } else {
                gap.ceiling = gap.ceiling->next;
                if (over_upper(gap.floor, gap.ceiling->at) <= 0) return false;
                ceiling = order_of(gap.ceiling->next);
            }
        }
        return true;
    }

    // Finds the span or gap that the tip lies in or ends, and changes the spans to suit.
    bool pass_tip(Node* tip) {
        const std::int64_t order = order_of(tip);
        const bool opens = order < order_of(tip->next);
        const auto bend = [&] { return turn(tip->previous->at, tip->at, tip->next->at); };
        std::uint32_t low = 0;
        std::uint32_t high = spans_.size();
        while (low < high) {
            const std::uint32_t middle = (low + high) / 2;
            Span& span = spans_[middle];
            if (!advance(span, order)) return false;
            const bool ends_lower = span.bottom->next == tip;
            const bool ends_upper = span.top->previous == tip;
            if (ends_lower && ends_upper) return end_span(middle, tip);
            if (ends_lower) return middle > 0 && merge_spans(middle - 1, tip);
            if (ends_upper) return middle + 1 < spans_.size() && merge_spans(middle, tip);

            const std::int64_t above_lower = over_lower(span.bottom, tip->at);
            const std::int64_t above_upper = over_upper(span.top, tip->at);
            if (above_lower < 0) {
                high = middle;
            } else if (above_upper > 0) {
                low = middle + 1;
            } else {
                return opens && bend() < 0 && above_lower != 0 && above_upper != 0 && split_span(middle, tip);
            }
        }
        return opens && bend() > 0 && start_span(low, tip);
    }

    bool start_span(std::uint32_t index, Node* tip) {
        Span span{tip, tip, tip, {tip, nullptr}};
        if (index > 0 && index < spans_.size() && !advance(spans_[index - 1].gap, order_of(tip))) return false;
        if (index < spans_.size()) span.gap.ceiling = spans_[index].bottom;
        if (index > 0) spans_[index - 1].gap = {spans_[index - 1].top, tip};
        return insert(index, span);
    }

    bool split_span(std::uint32_t index, Node* tip) {
        Span& lower = spans_[index];
        Node* const shared = duplicate(lower.newest);
        Span upper{shared, shared, shared, lower.gap};
        if (lower.newest != lower.top) {
            upper.top = lower.top;
            shared->above->below = shared;
        }
        lower.top = lower.newest;
        lower.gap = {tip, tip};
        return add_below(upper, duplicate(tip)) && add_above(lower, tip) && insert(index + 1, upper);
    }

    bool merge_spans(std::uint32_t index, Node* tip) {
        Span& lower = spans_[index];
        Span& upper = spans_[index + 1];
        const std::int64_t order = order_of(tip);
        if (!advance(lower, order) || !advance(upper, order) || !advance(lower.gap, order)) return false;
        if (lower.top->previous != tip || upper.bottom->next != tip) return false;
        if (!add_above(lower, tip) || !add_below(upper, tip)) return false;
        lower.top = upper.top;
        lower.gap = upper.gap;
        return spans_.splice(index + 1, 1, 0);
    }

    bool end_span(std::uint32_t index, Node* tip) {
        Span& span = spans_[index];
        const std::int64_t order = order_of(tip);
        span.newest = span.top;
        if (!add_below(span, tip)) return false;
        if (index + 1 < spans_.size() && (!advance(span.gap, order) || over_lower(span.gap.ceiling, tip->at) >= 0))
            return false;
        if (index > 0) {
            Gap& below = spans_[index - 1].gap;
            if (!advance(below, order) || over_upper(below.floor, tip->at) <= 0) return false;
            below.ceiling = span.gap.ceiling;
        }
        return spans_.splice(index, 1, 0);
    }

    // A split takes two, and every tip that opens is matched by one that closes.
    Node* duplicate(const Node* node) {
        GLYPHMESH_ASSERT(spare_node_ != nodes_.end());
        return static_cast<Node*>(std::memcpy(spare_node_++, node, sizeof(Node)));
    }
    bool insert(std::uint32_t index, const Span& span) {
        if (!spans_.splice(index, 0, 1)) return false;
        spans_[index] = span;
        return true;
    }

    Loops loops_;
    Arena& arena_;
    std::int64_t thinness_ = 0;  // negative once there is a sliver
    bool reversed_ = false;
    Triangle* next_triangle_;
    Array<Keyed> tips_;
    Slice<Node> nodes_;  // one for each point, and then the spare ones
    Node* spare_node_ = nullptr;
    Array<Span> spans_;
};

GLYPHMESH_BEGIN_COLD

// Each tip moves the spans above it. So that the time stays linear for a text of many lines, a large and tall outline
// is swept along its length, as a copy that lies on its side. Any other is given back as it is.
inline Result<Loops> laid_flat(const Loops& loops, Arena& arena) {
    constexpr std::uint32_t many_points = 8192;
    if (loops.points.size < many_points) return loops;
    const GridBox box = bounds_of(loops.points);
    if (box.high.y - box.low.y <= box.high.x - box.low.x) return loops;
    GLYPHMESH_LET(copy, concatenate(loops, {}, arena));
    for (Point& point : copy.points) point = {-point.y, point.x};
    return copy;
}

// Triangles that cover the loops, use every point and have area; none if the loops are not simple. Loops whose
// outsides all run clockwise are reversed in place first.
inline Result<Slice<Triangle>> triangulate(const Loops& loops, Arena& arena) {
    Array<Triangle> triangles(arena);
    if (!triangles.resize(TriangleSweep::most_triangles(loops))) return out_of_memory;
    bool has_slivers = false;
    {
        const Arena::Scope scope(arena);
        GLYPHMESH_LET(swept, laid_flat(loops, arena));
        TriangleSweep sweep(swept, triangles.data(), arena);
        GLYPHMESH_LET(end, sweep.run());
        if (swept.points.data != loops.points.data && sweep.reversed_loops()) reverse(loops);
        triangles.truncate(end == nullptr ? 0 : static_cast<std::uint32_t>(end - triangles.data()));
        has_slivers = sweep.made_slivers() && !triangles.empty();
    }
    triangles.shrink_to_fit();
    if (has_slivers) {
        const Arena::Scope scope(arena);
        Triangulation mesh{triangles.slice(), {}};
        if (!allocate(arena, std::size_t{3} * triangles.size(), mesh.twins)) return out_of_memory;
        GLYPHMESH_TRY(improve(mesh, loops.points, Flips::at_slivers, arena));
    }
    return triangles.slice();
}

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
#endif

// ---- geometry/region.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_REGION_HPP
#define GLYPHMESH_GEOMETRY_SLASH_REGION_HPP

// From any loops to a flat region: simple loops, and the triangles between them.

namespace glyphmesh::detail {

struct Region {
    Loops loops;
    Slice<Triangle> triangles;
};

// A flat face as it is written.
struct Cap {
    Slice<Point> points;
    Slice<Triangle> triangles;
};

inline Cap cap_of(const Region& region) { return {region.loops.points, region.triangles}; }

// For loops that are known to be simple.
inline Result<Region> fill_simple(const Loops& loops, Arena& arena) {
    if (loops.points.empty()) return Region{};
    GLYPHMESH_LET(triangles, triangulate(loops, arena));
    GLYPHMESH_ASSERT(!triangles.empty());
    if (triangles.empty()) return too_tangled;
    return Region{loops, triangles};
}

// The area that the loops fill. May reverse them in place.
inline Result<Region> fill(const Loops& loops, WindingRule rule, Arena& arena) {
    if (loops.points.empty()) return Region{};
    if (rule == WindingRule::non_zero || rule == WindingRule::odd) {  // most glyphs are simple already
        GLYPHMESH_LET(triangles, triangulate(loops, arena));
        if (!triangles.empty()) return Region{loops, triangles};
    }
    GLYPHMESH_LET(simple, remove_overlaps(loops, rule, arena));
    return fill_simple(simple, arena);
}

}  // namespace glyphmesh::detail
#endif

// ---- core/sines.hpp
#ifndef GLYPHMESH_CORE_SLASH_SINES_HPP
#define GLYPHMESH_CORE_SLASH_SINES_HPP

// Sines and cosines without the C library, whose versions differ between platforms and take 8 KiB of flash.

namespace glyphmesh::detail {

struct Angle {
    double sine;
    double cosine;
};

inline constexpr double half_turn = 3.14159265358979323846;  // in radians

// For up to a half turn, either way.
constexpr Angle angle_of_radians(double radians) {
    double sums[4] = {};  // Taylor's terms, by their power modulo 4
    double term = 1;
    for (int power = 0; power < 24; ++power) {
        sums[power % 4] += term;
        term *= radians / (power + 1);
    }
    return {sums[1] - sums[3], sums[0] - sums[2]};
}

}  // namespace glyphmesh::detail
#endif

// ---- geometry/angles.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_ANGLES_HPP
#define GLYPHMESH_GEOMETRY_SLASH_ANGLES_HPP

// Angles in degrees, and the turns of paths on the grid.

#include <cstdint>

namespace glyphmesh::detail {

// For 0 to 180 degrees. Rounded to 2^-30, so that right and half-right angles come out exact.
GLYPHMESH_NOINLINE constexpr Angle angle_of(double degrees) {
    const Angle angle = angle_of_radians(degrees * (half_turn / 180));
    const auto rounded = [](double value) { return round_to_integer<std::int32_t>(value * 0x1p30) * 0x1p-30; };
    return {rounded(angle.sine), rounded(angle.cosine)};
}

// Counter-clockwise, for degrees within 1e12 either way.
constexpr Angle angle_of_any(float degrees) {
    const double within_half_turn =
        double{degrees} - 360 * static_cast<double>(round_to_integer(double{degrees} / 360));
    const Angle angle = angle_of(magnitude(within_half_turn));
    return {within_half_turn < 0 ? -angle.sine : angle.sine, angle.cosine};
}

// Whether a path turns by less than the angle, either way.
inline bool turns_less_than(const Angle& angle, Point before, Point after) {
    return angle.cosine * static_cast<double>(magnitude(cross(before, after))) <
           angle.sine * static_cast<double>(dot(before, after));
}

}  // namespace glyphmesh::detail
#endif

// ---- geometry/columns.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_COLUMNS_HPP
#define GLYPHMESH_GEOMETRY_SLASH_COLUMNS_HPP

// The columns of a loop: its points with their outward normals, and the distance along it.

#include <cstdint>

namespace glyphmesh::detail {

// A vertical line on a wall. A smooth point has one; a corner, and the point where a loop's u starts, have two.
struct Column {
    Vec2 at;  // in grid steps
    Vec2 normal;
    float u;  // in EM
};

inline Vec2 to_floats(Point p) { return {static_cast<float>(p.x), static_cast<float>(p.y)}; }
inline float length_of(Vec2 v) { return square_root(v.x * v.x + v.y * v.y); }

inline Vec2 outward_normal(Point along) {
    const Vec2 v = to_floats(along);
    const float scale = 1 / length_of(v);
    return {v.y * scale, -v.x * scale};
}

// The normal of the chord between a point's neighbours, so the longer edge weighs more, and a straight stem beside a
// small curve still shades flat. Past a right angle that could face into the shorter edge, so both weigh the same.
GLYPHMESH_COLD inline Vec2 smooth_normal(Point before, Point after) {
    if (dot(before, after) >= 0) return outward_normal(before + after);
    const Vec2 a = outward_normal(before);
    const Vec2 b = outward_normal(after);
    const Vec2 sum{a.x + b.x, a.y + b.y};
    const float scale = 1 / length_of(sum);
    return {sum.x * scale, sum.y * scale};
}

// Writes a loop's columns from `columns[count]` on, and its `edges`, and gives the new count. Points that turn by less
// than `crease` are smooth.
GLYPHMESH_COLD inline std::uint32_t write_plain_columns(Slice<const Point> loop, const Angle& crease, Column* columns,
                                                        std::uint32_t count, std::uint32_t* edges) {
    Point before = loop[0] - loop[loop.size - 1];
    Vec2 closing_normal;
    float u = 0;
    for (std::uint32_t i = 0; i < loop.size; ++i) {
        const Point after = loop[i + 1 < loop.size ? i + 1 : 0] - loop[i];
        const Vec2 at = to_floats(loop[i]);
        const bool smooth = turns_less_than(crease, before, after);
        const Vec2 normal = smooth ? smooth_normal(before, after) : outward_normal(after);
        const Vec2 arriving_normal = smooth ? normal : outward_normal(before);
        if (i == 0) closing_normal = arriving_normal;
        if (i > 0 && !smooth) columns[count++] = {at, arriving_normal, u};
        edges[i] = count;
        columns[count++] = {at, normal, u};
        u += length_of(to_floats(after)) * (1.0F / grid_per_em);
        before = after;
    }
    columns[count++] = {to_floats(loop[0]), closing_normal, u};
    return count;
}

}  // namespace glyphmesh::detail
#endif

// ---- core/lanes.hpp
#ifndef GLYPHMESH_CORE_SLASH_LANES_HPP
#define GLYPHMESH_CORE_SLASH_LANES_HPP

// Four numbers at a time, in one register, under SSE2, NEON or WebAssembly's SIMD.

#include <cstddef>
#include <cstdint>
#include <cstring>

// GLYPHMESH_PLAIN_LANES is for testing the plain path.
#if (defined(__clang__) || __GNUC__ >= 12) && \
    (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__)) && !defined(GLYPHMESH_PLAIN_LANES)
#define GLYPHMESH_HAS_LANES 1

namespace glyphmesh::detail {

using Floats = float __attribute__((vector_size(16)));
using Integers = std::int32_t __attribute__((vector_size(16)));
using Indices = std::uint32_t __attribute__((vector_size(16)));

inline Floats to_floats(Integers lanes) { return __builtin_convertvector(lanes, Floats); }

inline Floats square_root(Floats lanes) {
#if __has_builtin(__builtin_ia32_sqrtps)
    return __builtin_ia32_sqrtps(lanes);
#else
    return Floats{square_root(lanes[0]), square_root(lanes[1]), square_root(lanes[2]), square_root(lanes[3])};
#endif
}

// Lanes 0 to 3 are those of `a`, and 4 to 7 those of `b`.
template <int... lanes, class Four>
Four pick(Four a, Four b) {
    return __builtin_shufflevector(a, b, lanes...);
}

// The 16 bytes that lie `skipped` bytes after `from`.
template <class Four>
Four load_lanes(const void* from, std::size_t skipped = 0) {
    Four lanes;
    std::memcpy(&lanes, static_cast<const std::byte*>(from) + skipped, sizeof lanes);
    return lanes;
}

template <class Four>
void store_lanes(const Four& lanes, void* to, std::size_t skipped = 0) {
    std::memcpy(static_cast<std::byte*>(to) + skipped, &lanes, sizeof lanes);
}

}  // namespace glyphmesh::detail

#else
#define GLYPHMESH_HAS_LANES 0
#endif
#endif

// ---- geometry/lane_columns.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_LANE_COLUMNS_HPP
#define GLYPHMESH_GEOMETRY_SLASH_LANE_COLUMNS_HPP

// A faster way to the columns of columns.hpp, for processors with lanes. A test holds it to the plain one.

#include <cstdint>
#include <utility>

#if GLYPHMESH_HAS_LANES

namespace glyphmesh::detail {

struct FourNormals {
    Floats x;
    Floats y;
    Floats length;  // of what they are normal to
};

// As outward_normal, for (x, y, x, y) twice.
inline FourNormals outward_normals(Integers first_two, Integers last_two) {
    const Floats x = pick<0, 2, 4, 6>(to_floats(first_two), to_floats(last_two));
    const Floats y = pick<1, 3, 5, 7>(to_floats(first_two), to_floats(last_two));
    const Floats length = square_root(x * x + y * y);
    const Floats scale = 1 / length;
    return {y * scale, -x * scale, length};
}

// Points `first` to `first + 3`, round the loop, two in each register.
inline void load_four_points(Slice<const Point> loop, std::uint32_t first, Integers& first_two, Integers& last_two) {
    if (first + 4 <= loop.size) {
        first_two = load_lanes<Integers>(&loop[first]);
        last_two = load_lanes<Integers>(&loop[first + 2]);
        return;
    }
    const auto point = [&](std::uint32_t index) { return loop[index < loop.size ? index : index - loop.size]; };
    first_two = Integers{point(first).x, point(first).y, point(first + 1).x, point(first + 1).y};
    last_two = Integers{point(first + 2).x, point(first + 2).y, point(first + 3).x, point(first + 3).y};
}

// As write_plain_columns, four points at a time, for a crease under a right angle. It writes for up to three points too
// many. It gives 0 if a turn is so close to the crease that floats cannot tell.
inline std::uint32_t write_columns_in_fours(Slice<const Point> loop, const Angle& crease, Column* columns,
                                            std::uint32_t count, std::uint32_t* edges) {
    constexpr float doubt = 4e-6F;
    const auto cosine = static_cast<float>(crease.cosine);
    const Point last = loop[loop.size - 1];
    const Vec2 last_normal = outward_normal(loop[0] - last);
    FourNormals after{Floats{} + last_normal.x, Floats{} + last_normal.y, {}};
    Integers known{last.x, last.y, loop[0].x, loop[0].y};  // the first point of the four, and the one before it
    Integers doubtful{};
    Integers not_first{0, -1, -1, -1};
    float u = 0;
    for (std::uint32_t i = 0; i < loop.size; i += 4) {
        Integers next[2];
        load_four_points(loop, i + 1, next[0], next[1]);
        const Integers own[2] = {pick<2, 3, 4, 5>(known, next[0]), pick<2, 3, 4, 5>(next[0], next[1])};
        const FourNormals earlier = std::exchange(after, outward_normals(next[0] - own[0], next[1] - own[1]));
        const Floats before_x = pick<3, 4, 5, 6>(earlier.x, after.x);
        const Floats before_y = pick<3, 4, 5, 6>(earlier.y, after.y);
        const FourNormals chord = outward_normals(next[0] - known, next[1] - next[0]);
        known = next[1];

        const Floats agreement = before_x * after.x + before_y * after.y;
        const Integers smooth = agreement > cosine + doubt;
        doubtful |= smooth ^ (agreement > cosine - doubt);
        const Integers doubled = ~smooth & std::exchange(not_first, Integers{} - 1);
        const Floats normal_x = smooth ? chord.x : after.x;
        const Floats normal_y = smooth ? chord.y : after.y;
        const Floats lengths = after.length * (1.0F / grid_per_em);
        // Every point writes a column for the edge before it. Only at a corner does the next one not replace that.
        const auto write_two = [&](std::uint32_t lane, Floats at, Floats before, Floats normals) {
            const auto write_one = [&](std::uint32_t one, Floats arriving, Floats leaving) {  // (x, y, normal)
                store_lanes(arriving, &columns[count]);
                columns[count].u = u;
                count -= static_cast<std::uint32_t>(doubled[one]);  // true is -1
                edges[i + one] = count;
                store_lanes(leaving, &columns[count]);
                columns[count++].u = u;
                u += lengths[one];
            };
            write_one(lane, pick<0, 1, 4, 5>(at, before), pick<0, 1, 4, 5>(at, normals));
            write_one(lane + 1, pick<2, 3, 6, 7>(at, before), pick<2, 3, 6, 7>(at, normals));
        };
        write_two(0, to_floats(own[0]), pick<0, 4, 1, 5>(before_x, before_y), pick<0, 4, 1, 5>(normal_x, normal_y));
        write_two(2, to_floats(own[1]), pick<2, 6, 3, 7>(before_x, before_y), pick<2, 6, 3, 7>(normal_x, normal_y));
    }
    if ((doubtful[0] | doubtful[1] | doubtful[2] | doubtful[3]) != 0) return 0;

    const std::uint32_t closing = edges[loop.size - 1] + 1;
    const bool starts_smooth = turns_less_than(crease, loop[0] - last, loop[1] - loop[0]);
    columns[closing] = {to_floats(loop[0]), starts_smooth ? columns[edges[0]].normal : last_normal,
                        columns[closing - 1].u + length_of(to_floats(loop[0] - last)) * (1.0F / grid_per_em)};
    return closing + 1;
}

}  // namespace glyphmesh::detail

#endif
#endif

// ---- geometry/rim.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_RIM_HPP
#define GLYPHMESH_GEOMETRY_SLASH_RIM_HPP

// The outline as walls and bevels see it: the columns of all its loops.

#include <cstddef>
#include <cstdint>

namespace glyphmesh::detail {

struct Rim {
    Slice<Column> columns;
    Slice<std::uint32_t> edges;  // the edge that leaves point i runs from column edges[i] to the one after
};

inline std::uint32_t write_columns(Slice<const Point> loop, const Angle& crease, Column* columns, std::uint32_t count,
                                   std::uint32_t* edges) {
#if GLYPHMESH_HAS_LANES
    if (crease.cosine > 0)
        if (const std::uint32_t written = write_columns_in_fours(loop, crease, columns, count, edges)) return written;
#endif
    return write_plain_columns(loop, crease, columns, count, edges);
}

// Points that turn by less than `crease` are smooth. False when memory runs out.
[[nodiscard]] inline bool make_rim(const Loops& loops, const Angle& crease, Arena& arena, Rim& rim) {
    const std::size_t room = loops.points.size + std::size_t{3};  // write_columns_in_fours runs over
    Array<Column> columns(arena);
    if (!allocate(arena, room, rim.edges) || !columns.resize(2 * room)) return false;
    std::uint32_t count = 0;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop)
        count = write_columns(loops.points_of(loop), crease, columns.data(), count, &rim.edges[loops.start(loop)]);
    columns.truncate(count);
    columns.shrink_to_fit();
    rim.columns = columns.slice();
    rim.edges.size = loops.points.size;
    return true;
}

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/relief.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_RELIEF_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_RELIEF_HPP

// A bevel and its cap as a height field: facets that tile the region, seen from the front, and a height at each node.
//
// The facets' edges pair up by construction, and those left over are the outline. So if every facet runs
// counter-clockwise, they cover the region exactly once, and no choice of heights can make two of them cross. Nodes lie
// on the grid, where that is decided exactly. It is the whole proof that a bevel does not cross itself.
//
// Most slopes are regular: they meet no event, and are a plain column of quadrilaterals from the outline to the cap.
// Their facets follow from the numbers of their nodes, so only those of the other slopes are listed.

#include <cstdint>

namespace glyphmesh::detail {

// A slope is what one edge of the front sweeps. Slope i leaves point i of the outline. The rest have no length at
// first, and fan out from corners.
struct FanEdge {
    Vec2 direction;
    std::uint32_t previous;  // the point before the corner
    std::uint32_t point;
};

// Which slope swept a facet, and in which band. Band i lies between rings i and i + 1.
struct FacetLabel {
    static constexpr std::uint32_t band_bits = 0x7F;
    static constexpr std::uint32_t mended_bit = 0x80;
    std::uint32_t bits;

    static FacetLabel of(std::uint32_t slope, std::uint32_t band) { return {slope << 8U | band}; }
    static FacetLabel of_cap() { return {no_index}; }
    [[nodiscard]] bool is_cap() const { return bits == no_index; }
    [[nodiscard]] std::uint32_t slope() const { return bits >> 8U; }
    [[nodiscard]] std::uint32_t band() const { return bits & band_bits; }
    [[nodiscard]] bool is_mended() const { return (bits & mended_bit) != 0; }
};

// One that is gone has no_index for its first corner.
struct ReliefFacet : Triangle {
    FacetLabel label;
};

// The path of a point of the outline, as the front moves in.
struct Trace {
    // On so many rings, its node is a corner of the two slopes beside the point and of no other.
    std::uint8_t rings;
    // Whether each of those is regular.
    bool before_is_regular;
    bool after_is_regular;
    bool is_wanted;  // mending would move its nodes, so both slopes should be listed
};

// A regular slope's two facets in one band. The next ring's nodes are numbered `step` higher than `from` and `to`.
struct BandFacets {
    Triangle lower;
    Triangle upper;

    BandFacets(std::uint32_t from, std::uint32_t to, std::uint32_t step)
        : lower{{to, from + step, from}}, upper{{to, to + step, from + step}} {}
};

// Of one step towards a relief. After `lost` another jitter may do better, and after `overflowed` more room.
enum class ReliefOutcome : std::uint8_t { done, lost, overflowed, no_memory };

struct Relief {
    Slice<FanEdge> fan_edges;  // the slopes after those of the outline
    Slice<Trace> traces;       // for each point of the outline
    // First come the rings, from the outline on. Each has `ring_size` places, one for each corner that the front may
    // have, and a trace keeps the place of its point. The nodes of events follow.
    Slice<Point> nodes;
    Slice<float> late_rungs;    // of the nodes from `first_late` on
    Slice<ReliefFacet> facets;  // those that are listed, and the cap's
    Slice<Triangle> cap_room;   // enough for the cap's facets, and otherwise unused
    std::uint32_t ring_size = 0;
    std::uint32_t first_on_top = 0;  // the first node of the last ring
    std::uint32_t first_late = 0;    // those before it lie on their rings
    // Somewhere the region is too thin for a node, and an edge joins two points of the outline directly.
    bool has_chord = false;

    [[nodiscard]] bool is_on_outline(std::uint32_t node) const { return node < ring_size; }
    [[nodiscard]] bool is_cap(std::uint32_t facet) const { return facets[facet].label.is_cap(); }
    [[nodiscard]] bool is_gone(std::uint32_t facet) const { return facets[facet].corner[0] == no_index; }

    // The number of the last ring that the front had passed, plus its share of the way to the next.
    [[nodiscard]] float rung(std::uint32_t node) const {
        const std::uint32_t ring = node / ring_size;
        return node < first_late ? static_cast<float>(ring) : late_rungs[node - first_late];
    }

    // The point whose place on a ring the node has, or no_index.
    [[nodiscard]] std::uint32_t point_of(std::uint32_t node) const {
        const std::uint32_t place = node % ring_size;
        return node - place <= first_on_top && place < traces.size ? place : no_index;
    }

    // Whether the node is a corner of facets that are not listed.
    [[nodiscard]] bool is_on_regular_slope(std::uint32_t node) const {
        const std::uint32_t point = point_of(node);
        return point != no_index && (traces[point].before_is_regular || traces[point].after_is_regular);
    }

    // Notes that the node is not on a trace, nor any that comes later in its place.
    void end_trace_at(std::uint32_t node) const {
        if (const std::uint32_t point = point_of(node); point != no_index)
            traces[point].rings = lesser(traces[point].rings, static_cast<std::uint8_t>(node / ring_size));
    }

    // Makes the regular slope between two points like any other, and adds its facets in the first `bands`. False when
    // memory runs out.
    [[nodiscard]] GLYPHMESH_COLD bool list_slope(std::uint32_t from, std::uint32_t to, std::uint32_t bands,
                                                 Array<ReliefFacet>& listed) const {
        if (!listed.make_room(std::size_t{2} * bands)) return false;
        traces[from].after_is_regular = traces[to].before_is_regular = false;
        for (std::uint32_t band = 0; band < bands; ++band) {
            const auto [lower, upper] = BandFacets(from + band * ring_size, to + band * ring_size, ring_size);
            listed.push_reserved({lower, FacetLabel::of(from, band)});
            listed.push_reserved({upper, FacetLabel::of(from, band)});
        }
        return true;
    }
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/vec2d.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_VEC2D_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_VEC2D_HPP

// Points between the grid's, for the bevel's moving corners.

namespace glyphmesh::detail {

// A point or a direction that need not lie on the grid, measured in grid steps.
struct Vec2d {
    double x;
    double y;
};

constexpr Vec2d to_doubles(Point p) { return {static_cast<double>(p.x), static_cast<double>(p.y)}; }
constexpr Vec2 to_floats(const Vec2d& v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
constexpr Vec2d operator+(const Vec2d& a, const Vec2d& b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2d operator-(const Vec2d& a, const Vec2d& b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2d operator*(const Vec2d& a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr double cross(const Vec2d& a, const Vec2d& b) { return a.x * b.y - a.y * b.x; }
constexpr double dot(const Vec2d& a, const Vec2d& b) { return a.x * b.x + a.y * b.y; }
constexpr Vec2d turned_left(Vec2d v) { return {-v.y, v.x}; }
inline Vec2d unit(const Vec2d& v) { return v * (1 / square_root(dot(v, v))); }

// The length of a step between two nodes, along both axes together.
constexpr std::int64_t span_of(Point v) {
    return static_cast<std::uint32_t>(magnitude(v.x)) + static_cast<std::uint32_t>(magnitude(v.y));
}

// Halves round up. A corner that an event is about to stop may lie anywhere, so the point is kept within reach.
inline Point nearest_point(const Vec2d& v) {
    constexpr std::int32_t reach = 1 << 29;
    if (!(dot(v, v) < double{reach} * reach)) return {reach, reach};
    const auto nearest = [](double value) { return static_cast<std::int32_t>(value + (reach + 0.5)) - reach; };
    return {nearest(v.x), nearest(v.y)};
}

// The vector turned counter-clockwise by the angle.
constexpr Vec2d rotated(const Vec2d& v, const Angle& angle) { return v * angle.cosine + turned_left(v) * angle.sine; }

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/flaws.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_FLAWS_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_FLAWS_HPP

// Whether a facet would still run counter-clockwise after its corners were rounded to float. One that would is sound.

#include <cstdint>

namespace glyphmesh::detail {

// Rounding to float moves a coordinate by under a quarter of a step within 64 EM of the origin. This is how many times
// further it can move those of the points in a box.
inline std::int32_t blur_of(const GridBox& box) {
    const std::int32_t reach = greater(greater(-box.low.x, -box.low.y), greater(box.high.x, box.high.y));
    return 1 + reach / (64 * grid_per_em + 1);
}

// Whole numbers, so that sums are exact and two changes cannot undo each other for ever, each seeming to gain.
using Flaw = std::int64_t;
inline constexpr std::int32_t flaw_of_a_step = 1 << 20;

class Flaws {
public:
    // `box` holds the outline.
    Flaws(const Relief& relief, const GridBox& box, std::int32_t blur)
        : relief_(relief), blur_(blur), safe_area_(blur * span_of(box.high - box.low)) {}

    [[nodiscard]] std::int32_t blur() const { return blur_; }
    // A facet whose area is greater is sound, wherever it lies within the outline.
    [[nodiscard]] std::int64_t safe_area() const { return safe_area_; }

    // Twice the signed area.
    [[nodiscard]] std::int64_t area(const Triangle& facet) const {
        const auto [a, b, c] = facet.corner;
        return turn(relief_.nodes[a], relief_.nodes[b], relief_.nodes[c]);
    }

    // 0 for a sound facet. Otherwise it grows with the width that the facet lacks.
    [[nodiscard]] Flaw of(const Triangle& facet) const {
        const auto [a, b] = sides_of(facet);
        // Moving each coordinate by a quarter of a step takes at most a quarter of the girth from the area.
        const std::int64_t girth = blur_ * (span_of(a) + span_of(b) + span_of(b - a)) + 1;
        const std::int64_t lacking = girth / 4 - cross(a, b);
        if (lacking < 0) return 0;
        if (cross(a, b) > 0) {
            // Rounding keeps the order along each axis, which is all that a facet with a level or plumb side needs.
            if (blur_ == 1 && (is_square(a) || is_square(b) || is_square(b - a))) return 0;
            // The outline is as thin as this, with a bevel or without.
            if (relief_.is_on_outline(greater(facet.corner[0], greater(facet.corner[1], facet.corner[2])))) return 0;
        }
        constexpr float most_steps = 1024;  // no change may leave so much
        const float steps = lesser(0.25F + 2 * to_float(lacking) / to_float(girth), most_steps);
        return static_cast<std::int32_t>(steps * flaw_of_a_step);
    }

    [[nodiscard]] bool has_flaw(std::uint32_t facet) const {
        return !relief_.is_gone(facet) && of(relief_.facets[facet]) > 0;
    }

private:
    struct Sides {
        Point a;
        Point b;
    };
    [[nodiscard]] Sides sides_of(const Triangle& facet) const {
        const Point origin = relief_.nodes[facet.corner[0]];
        return {relief_.nodes[facet.corner[1]] - origin, relief_.nodes[facet.corner[2]] - origin};
    }
    static bool is_square(Point side) { return side.x == 0 || side.y == 0; }

    const Relief& relief_;
    std::int32_t blur_;
    std::int64_t safe_area_;
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/vec3d.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_VEC3D_HPP
#define GLYPHMESH_GEOMETRY_SLASH_VEC3D_HPP

// Points in space, more exact than those of a mesh.

namespace glyphmesh::detail {

struct Vec3d {
    double x;
    double y;
    double z;

    friend constexpr bool operator==(const Vec3d&, const Vec3d&) = default;
};

constexpr Vec3d to_doubles(const Vec3& v) { return {double{v.x}, double{v.y}, double{v.z}}; }
constexpr Vec3 to_floats(const Vec3d& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}
constexpr Vec3d operator+(const Vec3d& a, const Vec3d& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3d operator-(const Vec3d& a, const Vec3d& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3d operator*(const Vec3d& a, double factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
constexpr double dot(const Vec3d& a, const Vec3d& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3d cross(const Vec3d& a, const Vec3d& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double length_of(const Vec3d& v) { return square_root(dot(v, v)); }

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/profile.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_PROFILE_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_PROFILE_HPP

// A bevel's cross-section, as the rings at which its front pauses.

#include <cstdint>
#include <span>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct BevelShape {
    float inset;      // in grid steps; 0 for no bevel
    float thickness;  // likewise
    // The thickness over this is the least height that floats are sure to tell from none.
    std::uint32_t levels;
    std::uint32_t segments;
    BevelProfile profile;
    std::span<const Vec2> points;
    std::uint32_t corner_steps = 0;  // to a full turn, for round corners; 0 for mitres
    bool outward = false;
};

// Normals are (outward, upward). They differ on the two sides of a crease.
struct Ring {
    double inset;    // from the first ring
    float height;    // above the wall
    float distance;  // along the profile from the wall
    Vec2d normal_before;
    Vec2d normal_after;
    bool is_creased = false;
    std::uint32_t level = 0;  // its number, if each creased ring before it counts twice

    [[nodiscard]] std::uint32_t level_after() const { return level + (is_creased ? 1 : 0); }
};

inline Ring elliptic_ring(const BevelShape& shape, const Angle& angle) {
    const bool round = shape.profile == BevelProfile::round;
    const double inset = shape.inset;
    const double thickness = shape.thickness;
    const Vec2d normal = unit(round ? Vec2d{thickness * angle.cosine, inset * angle.sine}
                                    : Vec2d{thickness * angle.sine, inset * angle.cosine});
    return {inset * (round ? 1 - angle.cosine : angle.sine),
            static_cast<float>(thickness * (round ? angle.sine : 1 - angle.cosine)), 0, normal, normal};
}

inline Vec2d segment_normal(const Ring& below, const Ring& above) {
    return unit({double{above.height - below.height}, above.inset - below.inset});
}

// The end of a very flat or very steep ellipse turns by almost a right angle within one segment. That is a crease: the
// ellipse's normal would lie so near the segment's plane that rounding could turn a triangle against it.
inline void crease_sharp_end(Ring& end, const Vec2d& segment) {
    constexpr double least_cosine = 0.25;  // of about 75 degrees
    if (dot(end.normal_after, segment) < least_cosine) end.normal_before = end.normal_after = segment;
}

// Gives each segment its own normal, averaged with its neighbour's where the profile turns by less than `crease`.
inline void shade_by_segments(Slice<Ring> rings, const Angle& crease) {
    for (std::uint32_t i = 1; i < rings.size; ++i) {
        Ring& below = rings[i - 1];
        const Vec2d normal = segment_normal(below, rings[i]);
        below.normal_after = rings[i].normal_before = rings[i].normal_after = normal;
        if (i > 1 && crease.sine > 0 && dot(below.normal_before, normal) > crease.cosine)
            below.normal_before = below.normal_after = unit(below.normal_before + normal);
    }
}

// Seen from the front, every band must be wide enough for facets on the grid, so an upright segment leans by `least`.
// Narrow segments in a row become one, and no ring moves further than that.
inline void widen_bands(Array<Ring>& rings, double least) {
    std::uint32_t last = 0;
    for (std::uint32_t i = 1; i < rings.size(); ++i) {
        Ring ring = rings[i];
        const bool joins_last = last > 0 && ring.inset < rings[last].inset;
        ring.inset = joins_last ? rings[last].inset : greater(ring.inset, rings[last].inset + least);
        if (!joins_last) ++last;
        rings[last] = ring;
    }
    rings.truncate(last + 1);
}

// From the wall to the cap. `rings` is empty.
inline Result<> trace_profile(const BevelShape& shape, const Angle& crease, Array<Ring>& rings) {
    if (shape.profile == BevelProfile::custom) {
        if (!rings.reserve(shape.points.size() + 2)) return out_of_memory;
        rings.push_reserved({});
        for (std::size_t i = 0; i <= shape.points.size(); ++i) {
            const Vec2 share = i < shape.points.size() ? shape.points[i] : Vec2{1, 1};
            const Ring ring{double{share.x} * shape.inset, share.y * shape.thickness, 0, {}, {}};
            if (ring.inset > rings.back().inset || ring.height > rings.back().height) rings.push_reserved(ring);
        }
        shade_by_segments(rings.slice(), crease);
    } else {
        if (!rings.reserve(shape.segments + 1)) return out_of_memory;
        const Angle step = angle_of(90.0 / shape.segments);
        for (Vec2d radius{1, 0}; rings.size() < shape.segments; radius = rotated(radius, step))
            rings.push_reserved(elliptic_ring(shape, {radius.y, radius.x}));
        rings.push_reserved(elliptic_ring(shape, {1, 0}));
        crease_sharp_end(rings[0], segment_normal(rings[0], rings[1]));
        crease_sharp_end(rings.back(), segment_normal(rings[shape.segments - 1], rings.back()));
        if (shape.segments == 1 || crease.sine == 0) shade_by_segments(rings.slice(), crease);
    }
    for (std::uint32_t i = 1; i < rings.size(); ++i) {
        const Vec2d segment{rings[i].inset - rings[i - 1].inset, double{rings[i].height - rings[i - 1].height}};
        rings[i].distance = rings[i - 1].distance + static_cast<float>(square_root(dot(segment, segment)));
    }
    return {};
}

// The rings are in the order in which the front meets them. `blur` is blur_of the outline.
inline void fit_to_grid(Array<Ring>& rings, std::int32_t blur) {
    widen_bands(rings, greater(8, 4 * blur));
    for (std::uint32_t i = 1; i < rings.size(); ++i) {
        const Vec2d change = rings[i].normal_after - rings[i].normal_before;
        rings[i].is_creased = i + 1 < rings.size() && dot(change, change) > 0;
        rings[i].level = rings[i - 1].level_after() + 1;
    }
}

// As if the bevel were as thick as it is wide. `rung` is a ring's number, plus a share of the way to the next.
inline double scaled_height_at(Slice<const Ring> rings, float rung) {
    const std::uint32_t band = lesser(static_cast<std::uint32_t>(rung), rings.size - 2);
    const Ring& last = rings[rings.size - 1];
    const float share = rung - static_cast<float>(band);
    const float height = rings[band].height + (rings[band + 1].height - rings[band].height) * share;
    return double{height / greater(last.height, rings[0].height)} * last.inset;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
#endif

// ---- geometry/bevel/stars.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_STARS_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_STARS_HPP

// The facets round each node, kept up to date while they change. Corner c is corner c % 3 of facet c / 3.

#include <cstdint>

namespace glyphmesh::detail {

// These lists are quicker to build than twins, and most of them are never read.
class Stars {
public:
    // A facet, as one of its nodes sees it. The two others follow counter-clockwise.
    struct Wedge {
        std::uint32_t corner;
        std::uint32_t next;
        std::uint32_t previous;

        [[nodiscard]] std::uint32_t facet() const { return corner / 3; }
        [[nodiscard]] bool has(std::uint32_t node) const { return next == node || previous == node; }
    };

    // Goes round one node, and pays for each step.
    class Walk {
    public:
        Walk(const Stars& stars, std::uint32_t corner) : stars_(stars), corner_(corner) {}
        [[nodiscard]] Walk begin() const { return *this; }
        [[nodiscard]] static std::uint32_t end() { return no_index; }
        bool operator==(std::uint32_t corner) const { return corner_ == corner; }
        Wedge operator*() const { return stars_.wedge(corner_); }
        void operator++() {
            stars_.budget_.spend();
            corner_ = stars_.following_[corner_];
        }

    private:
        const Stars& stars_;
        std::uint32_t corner_;
    };

    Stars(Slice<ReliefFacet> facets, Budget& budget) : facets_(facets), budget_(budget) {}

    [[nodiscard]] bool build(std::uint32_t node_count, Arena& arena) {
        if (!allocate(arena, node_count, first_) || !allocate(arena, std::size_t{3} * facets_.size, following_))
            return false;
        for (std::uint32_t& first : first_) first = no_index;
        std::uint32_t corner = 0;
        for (const Triangle& facet : facets_) {
            for (const std::uint32_t node : facet.corner) {
                if (facet.corner[0] != no_index) link(corner, node);
                ++corner;
            }
        }
        return true;
    }

    [[nodiscard]] Walk around(std::uint32_t node) const { return {*this, first_[node]}; }
    [[nodiscard]] bool is_bare(std::uint32_t node) const { return first_[node] == no_index; }
    [[nodiscard]] std::uint32_t node_at(std::uint32_t corner) const { return facets_[corner / 3].corner[corner % 3]; }
    [[nodiscard]] Wedge wedge(std::uint32_t corner) const {
        const auto [a, b, c] = facets_[corner / 3].corner;
        const std::uint32_t which = corner % 3;
        return which == 0 ? Wedge{corner, b, c} : which == 1 ? Wedge{corner, c, a} : Wedge{corner, a, b};
    }

    // The corner at which this edge starts, or no_index.
    [[nodiscard]] std::uint32_t find_edge(std::uint32_t from, std::uint32_t to) const {
        for (const Wedge wedge : around(from))
            if (wedge.next == to) return wedge.corner;
        return no_index;
    }

    GLYPHMESH_BEGIN_COLD

    void move(std::uint32_t corner, std::uint32_t node) {
        unlink(corner);
        facets_[corner / 3].corner[corner % 3] = node;
        link(corner, node);
    }

    void remove(std::uint32_t facet) {
        for (std::uint32_t corner = 3 * facet; corner < 3 * facet + 3; ++corner) unlink(corner);
        facets_[facet].corner[0] = no_index;
    }

    GLYPHMESH_END_COLD

private:
    void link(std::uint32_t corner, std::uint32_t node) {
        following_[corner] = first_[node];
        first_[node] = corner;
    }
    void unlink(std::uint32_t corner) {
        std::uint32_t* place = &first_[node_at(corner)];
        for (; *place != corner; place = &following_[*place]) budget_.spend();
        *place = following_[corner];
    }

    Slice<ReliefFacet> facets_;
    Budget& budget_;
    Slice<std::uint32_t> first_;      // for each node, a corner at it
    Slice<std::uint32_t> following_;  // for each corner, another at the same node
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/editor.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_EDITOR_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_EDITOR_HPP

// Small changes to a relief, and the rules that they must keep. The outline and the regular slopes never move. The rim
// of the cap stays a set of loops that do not touch, and no edge of the slopes cuts across from one of its nodes to
// another. The surface moves by no more than a tolerance.

#include <cstdint>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

class ReliefEditor {
public:
    using Wedge = Stars::Wedge;

    // The two facets at an edge, each seen from the corner at which the edge leaves it.
    struct Quad {
        Wedge larger;
        Wedge smaller;

        [[nodiscard]] Triangle flipped_larger() const { return {{smaller.previous, larger.next, larger.previous}}; }
        [[nodiscard]] Triangle flipped_smaller() const { return {{larger.previous, smaller.next, smaller.previous}}; }
    };

    ReliefEditor(Relief& relief, Slice<const Ring> rings, Budget& budget)
        : stars(relief.facets, budget), relief_(relief), rings_(rings) {}

    Stars stars;
    double tolerance = 0;  // in steps
    bool allows_chords = false;

    [[nodiscard]] bool may_move(std::uint32_t node) const {
        return !relief_.is_on_outline(node) && !relief_.is_on_regular_slope(node);
    }

    [[nodiscard]] bool may_merge(std::uint32_t gone, std::uint32_t kept) const {
        if (!may_move(gone)) return false;
        const bool along_rim = is_on_rim(gone);
        if (along_rim && (!is_rim_edge(gone, kept) || !may_move(kept))) return false;
        std::uint32_t shared_neighbours = 0;
        for (const Wedge wedge : stars.around(gone)) {
            if (wedge.next == kept) continue;
            if (are_joined(kept, wedge.next)) {
                ++shared_neighbours;
            } else if (!along_rim && !may_join(kept, wedge.next)) {
                return false;
            }
        }
        return shared_neighbours <= 2;  // any besides the two at the edge would pinch the surface
    }

    [[nodiscard]] bool merging_keeps_shape(std::uint32_t gone, std::uint32_t kept) const {
        for (const Wedge wedge : stars.around(gone))
            if (!wedge.has(kept) && !is_near_plane(kept, wedge.facet())) return false;
        return true;
    }

    // Calls changed(facet) for each that has a new corner.
    template <class Changed>
    void merge(std::uint32_t gone, std::uint32_t kept, Changed changed) {
        for (const Wedge wedge : stars.around(gone))
            if (wedge.next != kept && are_on_outline(kept, wedge.next) && !are_joined(kept, wedge.next))
                relief_.has_chord = true;
        relief_.end_trace_at(kept);
        while (!stars.is_bare(gone)) {
            const Wedge wedge = *stars.around(gone);
            if (wedge.has(kept)) {
                stars.remove(wedge.facet());
            } else {
                stars.move(wedge.corner, kept);
                changed(wedge.facet());
            }
        }
    }

    [[nodiscard]] bool may_flip(const Quad& quad) const {
        const std::uint32_t a = quad.larger.previous;
        const std::uint32_t b = quad.smaller.previous;
        const bool in_cap = relief_.is_cap(quad.larger.facet());
        if (a == b || in_cap != relief_.is_cap(quad.smaller.facet()) || are_joined(a, b)) return false;
        return in_cap || (may_join(a, b) && is_near_plane(b, quad.larger.facet()));
    }

    // Both facets are then shaded as the larger one was.
    void flip(const Quad& quad) {
        if (!relief_.is_cap(quad.larger.facet())) {
            relief_.has_chord |= are_on_outline(quad.larger.previous, quad.smaller.previous);
            relief_.facets[quad.smaller.facet()].label = relief_.facets[quad.larger.facet()].label;
            relief_.end_trace_at(quad.smaller.previous);
        }
        stars.move(quad.larger.corner, quad.smaller.previous);
        stars.move(quad.smaller.corner, quad.larger.previous);
    }

private:
    [[nodiscard]] bool is_on_rim(std::uint32_t node) const {
        if (relief_.rung(node) < static_cast<float>(rings_.size - 1)) return false;
        for (const Wedge wedge : stars.around(node))
            if (relief_.is_cap(wedge.facet())) return true;
        return false;
    }
    [[nodiscard]] bool is_rim_edge(std::uint32_t a, std::uint32_t b) const {
        const std::uint32_t forward = stars.find_edge(a, b);
        const std::uint32_t backward = stars.find_edge(b, a);
        return forward != no_index && backward != no_index &&
               relief_.is_cap(forward / 3) != relief_.is_cap(backward / 3);
    }
    [[nodiscard]] bool are_on_outline(std::uint32_t a, std::uint32_t b) const {
        return relief_.is_on_outline(greater(a, b));
    }
    [[nodiscard]] bool are_joined(std::uint32_t a, std::uint32_t b) const {
        for (const Wedge wedge : stars.around(b))
            if (wedge.has(a)) return true;
        return false;
    }
    // By a new edge of the slopes.
    [[nodiscard]] bool may_join(std::uint32_t a, std::uint32_t b) const {
        return are_on_outline(a, b) ? allows_chords : !(is_on_rim(a) && is_on_rim(b));
    }

    [[nodiscard]] Vec3d place_of(std::uint32_t node) const {
        const Vec2d at = to_doubles(relief_.nodes[node]);
        return {at.x, at.y, scaled_height_at(rings_, relief_.rung(node))};
    }

    // A sliver's plane is mostly rounding, so it counts as a few steps wider than it is.
    [[nodiscard]] bool is_near_plane(std::uint32_t node, std::uint32_t facet) const {
        const auto [first, second, third] = relief_.facets[facet].corner;
        const Vec3d origin = place_of(first);
        const Vec3d a = place_of(second) - origin;
        const Vec3d b = place_of(third) - origin;
        const Vec3d normal = cross(a, b);
        const double volume = dot(normal, place_of(node) - origin);
        return volume * volume <= tolerance * tolerance * (dot(normal, normal) + 16 * greater(dot(a, a), dot(b, b)));
    }

    Relief& relief_;
    Slice<const Ring> rings_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
#endif

// ---- geometry/bevel/mend.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_MEND_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_MEND_HPP

// Mends the listed facets of a relief that rounding to the grid has flattened or turned over.
//
// For each flaw it merges two nodes, flips an edge or nudges a node, taking the first change that helps. Real glyphs
// are done in one pass. Later passes are for outlines with detail as fine as the grid, and dare more and more.

#include <cstdint>

namespace glyphmesh::detail {

class Mender {
public:
    // A gentle mender takes only the passes that real glyphs need.
    enum class Effort : std::uint8_t { gentle, utmost };

    GLYPHMESH_COLD Mender(Relief& relief, Slice<const Ring> rings, const Flaws& flaws, Budget& budget, Arena& arena)
        : relief_(relief),
          blur_(flaws.blur()),
          budget_(budget),
          arena_(arena),
          scope_(arena),
          flaws_(flaws),
          editor_(relief, rings, budget),
          suspects_(arena),
          nudges_(arena) {}

    // It is lost if a flaw remains among the listed facets.
    ReliefOutcome run(Effort effort, std::uint32_t seed) {
        for (const ReliefFacet& facet : relief_.facets) {
            if (facet.corner[0] == no_index || flaws_.area(facet) > flaws_.safe_area()) continue;
            if (flaws_.of(facet) > worst_flaw) return ReliefOutcome::lost;
            suspect(static_cast<std::uint32_t>(&facet - relief_.facets.data));
        }
        // Before it dares to shake, a fresh start from better triangles gets its turn.
        const std::uint32_t utmost_passes = seed == 0 ? first_shaking_pass : most_passes;
        const std::uint32_t passes = effort == Effort::gentle ? first_pass_with_chords : utmost_passes;
        if (!suspects_.empty() &&
            !(editor_.stars.build(relief_.nodes.size, arena_) && nudges_.assign(relief_.nodes.size, 0)))
            return ReliefOutcome::no_memory;
        dice_ = seed;
        for (; pass_ < passes && !suspects_.empty() && !out_of_room_; ++pass_) {
            editor_.tolerance = blur_ * (2 << lesser(pass_, 4 + pass_ / 4));
            editor_.allows_chords = pass_ >= first_pass_with_chords;
            if (pass_ >= first_shaking_pass) shake_suspects();
            mend_suspects();
            if (budget_.exhausted()) return ReliefOutcome::lost;
        }
        if (out_of_room_) return ReliefOutcome::no_memory;
        // Beyond 64 EM the outline itself may be finer than floats, and the grid is all that can be proved.
        for (const std::uint32_t facet : suspects_)
            if (flaws_.has_flaw(facet) &&
                (blur_ == 1 || effort == Effort::gentle || flaws_.area(relief_.facets[facet]) <= 0))
                return ReliefOutcome::lost;
        return ReliefOutcome::done;
    }

private:
    using Wedge = Stars::Wedge;

    static constexpr Flaw worst_flaw = Flaw{4} * flaw_of_a_step;  // more than rounding explains: the front was lost
    // What a random change may add to the flaws round it. More would have to be mended by changing the shape.
    static constexpr std::int32_t worst_shake = 16 * flaw_of_a_step;
    static constexpr std::uint32_t most_passes = 48;
    static constexpr std::uint32_t first_pass_with_chords = 2;
    static constexpr std::uint32_t first_thinning_pass = 4;  // fewer nodes leave more room
    static constexpr std::uint32_t first_shaking_pass = 6;
    static constexpr std::uint32_t most_nudges = 8;  // of one node, or it could walk away and change the shape

    [[nodiscard]] const Stars& stars() const { return editor_.stars; }
    [[nodiscard]] Point& at(std::uint32_t node) const { return relief_.nodes[node]; }
    [[nodiscard]] Flaw flaws_around(std::uint32_t node) const {
        Flaw sum = 0;
        for (const Wedge wedge : stars().around(node)) sum += flaws_.of(relief_.facets[wedge.facet()]);
        return sum;
    }

    GLYPHMESH_BEGIN_COLD

    void suspect(std::uint32_t facet) {
        if (flaws_.has_flaw(facet) && !suspects_.push(facet)) out_of_room_ = true;
    }
    void note_change(std::uint32_t facet) {
        if (!relief_.is_cap(facet)) relief_.facets[facet].label.bits |= FacetLabel::mended_bit;
        suspect(facet);
    }

    // Leaves as suspects those that it could not mend.
    void mend_suspects() {
        std::uint32_t kept = 0;
        for (std::uint32_t i = 0; i < suspects_.size() && budget_.spend(); ++i) {
            const std::uint32_t facet = suspects_[i];
            if (!flaws_.has_flaw(facet)) continue;
            if (mend(facet)) {
                suspect(facet);
            } else {
                suspects_[kept++] = facet;
            }
        }
        suspects_.truncate(kept);
    }

    // Without the freedom to move its corners, a slope's facet would be mended in worse ways. It waits for that.
    [[nodiscard]] bool asks_for_traces(std::uint32_t facet) const {
        bool asks = false;
        for (const std::uint32_t node : relief_.facets[facet].corner)
            if (relief_.is_on_regular_slope(node)) asks = relief_.traces[relief_.point_of(node)].is_wanted = true;
        return asks;
    }

    bool mend(std::uint32_t facet) {
        if (!relief_.is_cap(facet) && asks_for_traces(facet)) return false;
        const std::uint32_t end = 3 * facet + 3;
        for (std::uint32_t corner = 3 * facet; corner < end; ++corner)
            if (merge_tiny_edge(corner)) return true;
        for (std::uint32_t corner = 3 * facet; corner < end; ++corner)
            if (flip(corner, 0)) return true;
        for (const std::uint32_t node : relief_.facets[facet].corner)
            if (merge_away(node, 0)) return true;
        for (const std::uint32_t node : relief_.facets[facet].corner)
            if (nudge(node)) return true;
        return false;
    }

    // Where no single change helps, one is made at random nearby.
    void shake_suspects() {
        const std::uint32_t count = suspects_.size();
        for (std::uint32_t i = 0; i < count && budget_.spend(); ++i) {
            if (!flaws_.has_flaw(suspects_[i])) continue;
            std::uint32_t corner = 3 * suspects_[i] + roll(3);
            const std::uint32_t node = stars().node_at(corner);
            if (roll(2) == 0 && merge_away(node, worst_shake)) continue;
            for (const Wedge wedge : stars().around(node))
                if (roll(8) == 0) corner = wedge.corner;
            // A second flip keeps the first from simply being undone.
            if (flip(corner, worst_shake)) flip(corner, worst_shake);
        }
    }
    std::uint32_t roll(std::uint32_t sides) {
        dice_ = mix(dice_, sides);
        return static_cast<std::uint32_t>(dice_ >> 32U) % sides;
    }

    // Each of these says whether it changed anything. `leeway` is how much worse it may make the flaws round it.

    // Jitter makes a cluster of nodes out of one event. They become one again, whatever that does to their facets.
    bool merge_tiny_edge(std::uint32_t corner) {
        std::uint32_t kept = stars().node_at(corner);
        std::uint32_t gone = stars().wedge(corner).next;
        const Point edge = at(gone) - at(kept);
        if (greater(magnitude(edge.x), magnitude(edge.y)) > blur_) return false;
        if (gone < kept) std::swap(kept, gone);
        if (relief_.is_on_outline(kept)) return false;
        const auto distance_from_ring = [&](std::uint32_t node) {
            const float rung = relief_.rung(node);
            const float share = rung - static_cast<float>(static_cast<std::uint32_t>(rung));
            return lesser(share, 1 - share);
        };
        // The profile bends at rings. Otherwise the older node stays, so that a large cluster gathers in one place.
        const float nearer = distance_from_ring(kept) - distance_from_ring(gone);
        if (nearer > (distance_from_ring(gone) > 0 ? 0.01F : 0)) std::swap(kept, gone);
        if (!editor_.may_merge(gone, kept)) return false;
        merge(gone, kept);
        return true;
    }

    // Into the nearest neighbour that will do.
    bool merge_away(std::uint32_t gone, std::int32_t leeway) {
        if (!editor_.may_move(gone)) return false;
        const Flaw before = flaws_around(gone);
        std::uint32_t best = no_index;
        std::int64_t least_length = INT64_MAX;
        for (const Wedge wedge : stars().around(gone)) {
            const std::uint32_t kept = wedge.next;
            const std::int64_t length = rough_length(at(kept) - at(gone));
            if (length >= least_length || budget_.exhausted()) continue;
            if (!merging_helps(gone, kept, before + leeway)) continue;
            if (!editor_.merging_keeps_shape(gone, kept) || !editor_.may_merge(gone, kept)) continue;
            best = kept;
            least_length = length;
        }
        if (best != no_index) merge(gone, best);
        return best != no_index;
    }

    [[nodiscard]] bool merging_helps(std::uint32_t gone, std::uint32_t kept, Flaw flaws_before) const {
        Flaw flaws = 0;
        bool thins = pass_ >= first_thinning_pass;
        for (const Wedge wedge : stars().around(gone)) {
            if (wedge.has(kept)) continue;
            const Triangle moved{{kept, wedge.next, wedge.previous}};
            flaws += flaws_.of(moved);
            thins = thins && flaws_.area(moved) > 0;
            if (!thins && flaws > flaws_before) return false;
        }
        return true;
    }

    void merge(std::uint32_t gone, std::uint32_t kept) {
        editor_.merge(gone, kept, [&](std::uint32_t facet) { note_change(facet); });
    }

    // The edge that starts at the corner.
    bool flip(std::uint32_t corner, std::int32_t leeway) {
        const Wedge own = stars().wedge(corner);
        const std::uint32_t twin = stars().find_edge(own.next, stars().node_at(corner));
        if (twin == no_index) return false;
        const Triangle& facet = relief_.facets[corner / 3];
        const Triangle& other = relief_.facets[twin / 3];
        ReliefEditor::Quad quad{own, stars().wedge(twin)};
        if (flaws_.area(facet) < flaws_.area(other)) std::swap(quad.larger, quad.smaller);
        const Flaw before = flaws_.of(facet) + flaws_.of(other);
        const Flaw after = flaws_.of(quad.flipped_larger()) + flaws_.of(quad.flipped_smaller());
        if (after >= before + leeway || !editor_.may_flip(quad)) return false;
        editor_.flip(quad);
        note_change(corner / 3);
        note_change(twin / 3);
        return true;
    }

    // To the best point of the grid nearby.
    bool nudge(std::uint32_t node) {
        if (!editor_.may_move(node) || nudges_[node] == most_nudges) return false;
        constexpr Flaw least_partial_gain = flaw_of_a_step / 20;
        const Point home = at(node);
        const auto reach = static_cast<std::int32_t>(lesser(1 + pass_, 3U));
        Point best = home;
        Flaw least = flaws_around(node);
        for (std::int32_t y = -reach; y <= reach; ++y) {
            for (std::int32_t x = -reach; x <= reach && least > 0; ++x) {
                at(node) = home + Point{x * blur_, y * blur_};
                const Flaw flaws = flaws_around(node);
                if (flaws > 0 && flaws > least - least_partial_gain) continue;
                best = at(node);
                least = flaws;
            }
        }
        at(node) = best;
        if (best == home) return false;
        ++nudges_[node];
        for (const Wedge wedge : stars().around(node)) note_change(wedge.facet());
        return true;
    }

    GLYPHMESH_END_COLD

    Relief& relief_;
    std::int32_t blur_;
    Budget& budget_;
    Arena& arena_;
    Arena::Scope scope_;
    const Flaws& flaws_;
    ReliefEditor editor_;
    Array<std::uint32_t> suspects_;  // facets
    Array<std::uint32_t> nudges_;    // for each node, how many it has had
    std::uint32_t pass_ = 0;
    std::uint64_t dice_ = 0;
    bool out_of_room_ = false;
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/fans.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_FANS_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_FANS_HPP

// A corner that turns away from the region opens as the front moves. Edges of no length, fanned round it, decide what
// shape it takes: none for a mitre, one to blunt a long mitre, and several for an arc.

#include <cstdint>

namespace glyphmesh::detail {

class Fans {
public:
    Fans() = default;
    // `steps` to a full turn, or 0 for mitres. With over 256, an arc of a tenth of an EM would be finer than the grid.
    GLYPHMESH_COLD explicit Fans(std::uint32_t steps) : round_(steps > 0) {
        if (!round_) return;
        const double degrees = 360.0 / clamp(steps, 8U, 256U);
        step_ = clockwise(degrees);
        half_step_ = angle_of(degrees / 2);
        first_step_ = clockwise(degrees * 1.125);  // so that a curve of the same quality needs no fans
        near_cosine_ = angle_of(degrees * 0.75).cosine;
    }

    // How many edges go between two of the outline. It is decided on the grid, before any jitter.
    [[nodiscard]] std::uint32_t size(Point before, Point after) const {
        // For mitres, one test that can be predicted rules out all but turns to the right of over 104 degrees.
        const std::int64_t sine = cross(before, after);
        return (round_ ? sine : sine & (4 * dot(before, after) - sine)) < 0 ? size_for_right_turn(before, after) : 0;
    }

    // The direction of the first of `size` edges, which lie evenly about the corner's bisector.
    [[nodiscard]] GLYPHMESH_COLD Vec2d first(Vec2d before, Vec2d after, std::uint32_t size) const {
        const bool gentle = dot(before, after) > 0;
        Vec2d direction = gentle ? unit(before + after) : turned_left(unit(after - before));
        for (std::uint32_t i = 1; i < size; ++i) direction = rotated(direction, half_step_);
        return direction;
    }
    [[nodiscard]] Vec2d next(Vec2d direction) const { return rotated(direction, step_); }

    // Whether fans are arcs, which turn by less than `crease` at each step.
    [[nodiscard]] bool are_smooth(const Angle& crease) const { return round_ && step_.cosine > crease.cosine; }
    // The cosine of an angle that takes in an arc's outermost corner, and not the next.
    [[nodiscard]] double near_cosine() const { return near_cosine_; }

private:
    [[nodiscard]] GLYPHMESH_COLD std::uint32_t size_for_right_turn(Point before, Point after) const {
        constexpr Angle mitre_limit{0.8660254037844386,
                                    -0.5};  // past 120 degrees, it moves over twice as fast as its edges
        if (!round_) return turns_less_than(mitre_limit, before, after) ? 0 : 1;
        std::uint32_t count = 0;
        for (Vec2d edge = rotated(to_doubles(before), first_step_); cross(edge, to_doubles(after)) < 0;
             edge = next(edge))
            ++count;
        return count;
    }

    static Angle clockwise(double degrees) {
        const Angle angle = angle_of(degrees);
        return {-angle.sine, angle.cosine};
    }

    bool round_ = false;
    // For round corners only.
    Angle step_{};
    Angle half_step_{};
    Angle first_step_{};
    double near_cosine_ = 0;
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/events.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_EVENTS_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_EVENTS_HPP

// What happens next to each triangle of the wavefront, soonest first.

#include <cstdint>

namespace glyphmesh::detail {

struct Event {
    enum class Kind : std::uint8_t {
        collapse,   // `edge`, on the front, shrinks to nothing
        landing,    // the corner opposite reaches the line of `edge`, the triangle's only side on the front
        flattening  // the triangle has no side on the front, and loses its area
    };
    double time;
    std::uint32_t edge;  // a half-edge of the triangle
    Kind kind;
};

// A binary heap with at most one event for each triangle.
class EventQueue {
public:
    explicit EventQueue(Arena& arena) : heap_(arena), places_(arena) {}

    [[nodiscard]] bool reserve(std::uint32_t triangle_count) {
        return places_.assign(triangle_count, no_index) && heap_.reserve(triangle_count / 8 + 8);
    }
    [[nodiscard]] bool empty() const { return heap_.empty(); }
    [[nodiscard]] const Event& soonest() const { return heap_[0]; }

    // Replaces the triangle's event, if it has one. False when memory runs out.
    [[nodiscard]] bool set(const Event& event) {
        std::uint32_t place = places_[event.edge / 3];
        if (place == no_index) {
            place = heap_.size();
            if (!heap_.push(event)) return false;
        }
        settle(place, event);
        return true;
    }

    void cancel(std::uint32_t triangle) {
        const std::uint32_t place = std::exchange(places_[triangle], no_index);
        if (place == no_index) return;
        const Event last = heap_.pop();
        if (place < heap_.size()) settle(place, last);
    }

private:
    GLYPHMESH_NOINLINE void settle(std::uint32_t place, const Event& event) {
        for (; place > 0 && event.time < heap_[(place - 1) / 2].time; place = (place - 1) / 2)
            put(place, heap_[(place - 1) / 2]);
        for (std::uint32_t child = 2 * place + 1; child < heap_.size(); child = 2 * place + 1) {
            if (child + 1 < heap_.size() && heap_[child + 1].time < heap_[child].time) ++child;
            if (event.time <= heap_[child].time) break;
            put(std::exchange(place, child), heap_[child]);
        }
        put(place, event);
    }
    void put(std::uint32_t place, const Event& event) {
        heap_[place] = event;
        places_[event.edge / 3] = place;
    }

    Array<Event> heap_;
    Array<std::uint32_t> places_;
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/pool.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_POOL_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_POOL_HPP

// Items that come and go, each with a number that it keeps while it lives.

#include <cstdint>

namespace glyphmesh::detail {

// A released item stays in the array until it is used again, and its member `Link` belongs to the pool.
template <class T, std::uint32_t T::*Link>
class Pool : public Array<T> {
public:
    using Array<T>::Array;

    // Stores an item and returns its index. The pool must have room for it.
    std::uint32_t add(const T& item) {
        if (first_free_ == no_index) {
            this->push_reserved(item);
            return this->size() - 1;
        }
        const std::uint32_t number = first_free_;
        first_free_ = (*this)[number].*Link;
        (*this)[number] = item;
        return number;
    }

    void release(std::uint32_t number) {
        (*this)[number].*Link = first_free_;
        first_free_ = number;
    }

private:
    std::uint32_t first_free_ = no_index;
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/strips.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_STRIPS_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_STRIPS_HPP

// Builds a bevel's facets behind the wavefront. Each moving edge sweeps a strip, and has a latest node at either end.
// Events leave a trail of nodes along one side, which get their facets as in the sweep of a monotone polygon.

#include <cstdint>

namespace glyphmesh::detail {

class Strips {
public:
    // The ends of a strip, in its loop's direction.
    enum End : std::uint8_t { start, finish };

    struct Node {
        Vec2d exact;  // since rounding would hide a convex ear behind a tiny edge
        std::uint32_t number;
    };

    // The relief has room for a node for each event.
    Strips(Relief& relief, Arena& arena) : relief_(relief), strips_(arena), links_(arena), facets_(arena) {}

    [[nodiscard]] bool reserve(std::uint32_t strip_count) { return strips_.reserve(strip_count); }
    // Once it is, facets are missing.
    [[nodiscard]] bool is_out_of_memory() const { return out_of_memory_; }
    [[nodiscard]] bool all_are_regular() const { return all_are_regular_; }
    [[nodiscard]] Slice<ReliefFacet> facets() const { return facets_.slice(); }

    // Must come before each node, which may then join up to four strips and split one.
    [[nodiscard]] bool make_room() { return links_.make_room(4) && strips_.make_room(1); }

    // The facets that are added from now on belong to this band.
    void enter_band(std::uint32_t band) { band_ = band; }

    // For an event. `share` is how far the front has come across the band.
    Node add_node(const Vec2d& at, float share) {
        const std::uint32_t number = relief_.nodes.size++;
        relief_.nodes[number] = nearest_point(at);
        relief_.late_rungs[number - relief_.first_late] = static_cast<float>(band_) + share;
        return {at, number};
    }

    // An event has stopped this corner of the front short of the next ring.
    void end_trace(std::uint32_t corner) const { relief_.end_trace_at((band_ + 1) * relief_.ring_size + corner); }

    // There must be room for either. A regular strip runs from the point that has its slope's number to `to`.
    void add_regular_strip(Vec2d direction, std::uint32_t slope, std::uint32_t to) {
        strips_.push_reserved({direction, slope, {slope, to}, regular});
    }
    std::uint32_t add_strip(Vec2d direction, std::uint32_t slope, std::uint32_t node) {
        return strips_.add({direction, slope, {node, node}, no_index});
    }
    [[nodiscard]] bool is_regular(std::uint32_t strip) const { return strips_[strip].trail == regular; }

    // From now on the strip's facets are listed, and so are those that it has passed over.
    GLYPHMESH_COLD void make_irregular(std::uint32_t number) {
        if (!is_regular(number)) return;
        Strip& strip = strips_[number];
        out_of_memory_ |= !relief_.list_slope(strip.ends[start], strip.ends[finish], band_, facets_);
        for (std::uint32_t& end : strip.ends) end += band_ * relief_.ring_size;
        strip.trail = no_index;
        all_are_regular_ = false;
    }

    [[nodiscard]] Vec2d direction(std::uint32_t strip) const { return strips_[strip].direction; }
    [[nodiscard]] std::uint32_t slope(std::uint32_t strip) const { return strips_[strip].slope; }

    // One end of the strip has reached the node.
    GLYPHMESH_COLD void extend(std::uint32_t number, End end, const Node& node) {
        make_irregular(number);
        Strip& strip = strips_[number];
        if (has_trail_at(strip, end)) {
            clip_convex_ears(strip, end, node);
        } else {
            clip_all(strip, node.number);
        }
        strip.ends[end] = node.number;
        strip.trail = links_.add({node.exact, node.number, strip.trail});
    }

    // The same, when the other end reaches the same ring just before or just after. That leaves no trail.
    GLYPHMESH_NOINLINE void extend_to_ring(std::uint32_t number, End end, const Node& node) {
        Strip& strip = strips_[number];
        if (strip.trail == regular) return;
        if (strip.trail == no_index) {
            clip_base(strip, node.number);
        } else if (has_trail_at(strip, end)) {
            return extend(number, end, node);
        } else {
            clip_trail(strip, node.number);
        }
        strip.ends[end] = node.number;
    }

    GLYPHMESH_BEGIN_COLD

    // The strip's edge has shrunk to the node.
    void close(std::uint32_t number, const Node& node) {
        make_irregular(number);
        clip_all(strips_[number], node.number);
        strips_.release(number);
    }

    // The node has cut the strip's edge in two. Gives the strips before and after it. The trail stays with the half
    // at the other end, which can see all of it.
    struct Halves {
        std::uint32_t before;
        std::uint32_t after;
    };
    Halves split(std::uint32_t number, const Node& node) {
        make_irregular(number);
        const End side = has_trail_at(strips_[number], start) ? start : finish;
        const std::uint32_t shared = strips_[number].ends[side];
        const std::uint32_t fresh = add_strip(direction(number), slope(number), shared);
        extend(fresh, opposite(side), node);
        extend(number, side, node);
        return side == start ? Halves{fresh, number} : Halves{number, fresh};
    }

    GLYPHMESH_END_COLD

private:
    struct Link {
        Vec2d at;
        std::uint32_t node;
        std::uint32_t older;
    };
    struct Strip {
        Vec2d direction;
        std::uint32_t slope;
        std::uint32_t ends[2];  // the latest nodes
        std::uint32_t trail;    // the link of one of those, no_index or `regular`. Past its oldest link lies the other.
    };

    static constexpr std::uint32_t regular = no_index - 1;

    static End opposite(End end) { return end == start ? finish : start; }
    [[nodiscard]] bool has_trail_at(const Strip& strip, End end) const {
        return strip.trail != no_index && links_[strip.trail].node == strip.ends[end];
    }

    // For a node on the trail's side.
    void clip_convex_ears(Strip& strip, End side, const Node& node) {
        while (strip.trail != no_index && is_convex_ear(strip, side, node.exact)) {
            const std::uint32_t older = links_[strip.trail].older;
            clip_newest(strip, side, older != no_index ? links_[older].node : strip.ends[opposite(side)], node.number);
        }
    }

    // At the trail's newest node, if it goes on to `next`.
    [[nodiscard]] bool is_convex_ear(const Strip& strip, End side, Vec2d next) const {
        const Link& newest = links_[strip.trail];
        const double sign = side == start ? 1 : -1;
        const Vec2d forward = next - newest.at;
        if (newest.older != no_index) return sign * cross(links_[newest.older].at - newest.at, forward) > 0;

        // The other end is known only on the grid, which is too coarse where the trail doubles back along a ridge.
        // But the three nodes came in order, so it is enough to know which way it doubles back.
        const Vec2d backward = to_doubles(relief_.nodes[strip.ends[opposite(side)]]) - newest.at;
        const double inward = sign * dot(strip.direction, forward);
        if (inward * sign * dot(strip.direction, backward) > 0) return inward > 0;
        return sign * cross(backward, forward) > 0;
    }

    // For a node that sees the whole trail.
    void clip_all(Strip& strip, std::uint32_t apex) {
        return strip.trail != no_index ? clip_trail(strip, apex) : clip_base(strip, apex);
    }

    void clip_base(const Strip& strip, std::uint32_t apex) {
        if (strip.ends[start] != strip.ends[finish]) add_facet(strip, strip.ends[start], strip.ends[finish], apex);
    }

    void clip_trail(Strip& strip, std::uint32_t apex) {
        const End side = has_trail_at(strip, start) ? start : finish;
        while (strip.trail != no_index) {
            const std::uint32_t older = links_[strip.trail].older;
            clip_newest(strip, side, older != no_index ? links_[older].node : strip.ends[opposite(side)], apex);
        }
    }

    void clip_newest(Strip& strip, End side, std::uint32_t older_node, std::uint32_t apex) {
        const Link newest = links_[strip.trail];
        links_.release(strip.trail);
        strip.trail = newest.older;
        add_facet(strip, side == start ? newest.node : older_node, side == start ? older_node : newest.node, apex);
    }

    void add_facet(const Strip& strip, std::uint32_t from, std::uint32_t to, std::uint32_t apex) {
        out_of_memory_ |= !facets_.push({{{to, apex, from}}, FacetLabel::of(strip.slope, band_)});
    }

    Relief& relief_;
    Pool<Strip, &Strip::trail> strips_;
    Pool<Link, &Link::older> links_;
    Array<ReliefFacet> facets_;
    std::uint32_t band_ = 0;
    bool all_are_regular_ = true;
    bool out_of_memory_ = false;
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/wavefront.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_WAVEFRONT_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_WAVEFRONT_HPP

// Moves every edge of an outline inward at unit speed, carrying the cap's triangles along (kinetic triangulation:
// Aichholzer and Aurenhammer; Palfrader, Held and Huber). Nothing can collide until some triangle loses its area.
// Then an edge collapses, a corner splits an edge, or a diagonal flips. Each is a local change, so the surface stays
// closed by construction, and the triangles that survive are the cap. Time is distance, in grid steps.

#include <cstdint>

namespace glyphmesh::detail {

// A corner of the front, between two strips. One that is gone has no_index for `in`.
struct Mover {
    Vec2d origin;  // where it would have been at time 0
    Vec2d velocity;
    std::uint32_t in;
    std::uint32_t out;

    [[nodiscard]] Vec2d at(double time) const { return origin + velocity * time; }
};
using Movers = Pool<Mover, &Mover::out>;

// Keeps a corner on both its edges, which run in these directions. Each form is the stable one for its range.
// False for edges so nearly opposite that no arithmetic could follow their corner.
inline bool find_velocity(Vec2d before, Vec2d after, Vec2d& velocity) {
    const double cosine = dot(before, after);
    const double sine = cross(before, after);
    const bool is_blunt = cosine > -0.5;
    if (!is_blunt && magnitude(sine) < 1e-14) return false;
    velocity = is_blunt ? turned_left(before + after) * (1 / (1 + cosine)) : (after - before) * (1 / sine);
    return true;
}

class Wavefront {
public:
    // Boundary half-edges of `mesh` are the front, and its corners are movers. A triangle that is gone has no_index
    // for its first corner.
    Wavefront(const Triangulation& mesh, Movers& movers, Strips& strips, Budget& budget, Arena& arena)
        : mesh_(mesh),
          movers_(movers),
          strips_(strips),
          budget_(budget),
          events_(arena),
          events_left_(std::uint64_t{50} * movers.size() + 100) {}

    [[nodiscard]] bool start(double end_time) {
        end_time_ = end_time;
        if (!events_.reserve(mesh_.triangles.size)) return false;
        for (std::uint32_t triangle = 0; triangle < mesh_.triangles.size; ++triangle)
            if (!keeps_its_area(mesh_.triangles[triangle])) predict(triangle);
        budget_.spend(mesh_.triangles.size);
        return !out_of_room_;
    }

    // Rounding has led somewhere impossible, or the budget is spent.
    [[nodiscard]] bool lost() const { return lost_ || budget_.exhausted(); }

    // Runs the events of one band, unless it gets lost. False when memory runs out.
    [[nodiscard]] bool advance(double from, double to) {
        while (!events_.empty() && events_.soonest().time < to && !lost()) {
            const Event event = events_.soonest();
            now_ = event.time;
            lost_ |= !events_left_.spend();
            const std::uint32_t flipped = edge_to_flip(event);
            if (flipped != no_index) {
                flip(flipped);
                continue;
            }
            if (!strips_.make_room() || !movers_.make_room(1)) return false;
            const float share =
                greater(static_cast<float>((now_ - from) / (to - from)), 0x1p-100F);  // rung 0 is the outline's alone
            if (event.kind == Event::Kind::collapse) {
                collapse(event.edge, share);
            } else {
                split(event.edge, share);
            }
        }
        return !out_of_room_;
    }

private:
    static std::uint32_t next(std::uint32_t edge) { return Triangulation::next(edge); }
    static std::uint32_t previous(std::uint32_t edge) { return Triangulation::previous(edge); }
    [[nodiscard]] Mover& mover(std::uint32_t edge) const { return movers_[mesh_.origin(edge)]; }
    [[nodiscard]] std::uint32_t number_of(const Mover& mover) const {
        return static_cast<std::uint32_t>(&mover - movers_.data());
    }
    [[nodiscard]] Vec2d direction(std::uint32_t strip) const { return strips_.direction(strip); }

    // A quick test that most triangles pass at the start: the area, as a Bezier curve in time, has positive controls.
    [[nodiscard]] bool keeps_its_area(const Triangle& triangle) const {
        const Mover& a = movers_[triangle.corner[0]];
        const Mover& b = movers_[triangle.corner[1]];
        const Mover& c = movers_[triangle.corner[2]];
        const Vec2d side = b.origin - a.origin;
        const Vec2d other = c.origin - a.origin;
        const Vec2d last_side = side + (b.velocity - a.velocity) * end_time_;
        const Vec2d last_other = other + (c.velocity - a.velocity) * end_time_;
        return lesser(cross(side, last_other) + cross(last_side, other), cross(last_side, last_other)) > 1;
    }

    // A front edge's length is linear in time, and so is the height of a corner over it. An overdue event fires now.
    void predict(std::uint32_t triangle) {
        const std::uint32_t* corners = mesh_.triangles[triangle].corner;
        const Mover* movers[4] = {&movers_[corners[0]], &movers_[corners[1]], &movers_[corners[2]],
                                  &movers_[corners[0]]};
        Event soonest{end_time_, no_index, Event::Kind::collapse};
        const auto consider = [&](double value, double rate, std::uint32_t side, Event::Kind kind) {
            if (rate < 0 && value + rate * (soonest.time - now_) < 0)
                soonest = {now_ + greater(0.0, -value / rate), 3 * triangle + side, kind};
        };
        std::uint32_t front_sides = 0;
        std::uint32_t front_side = 0;
        for (std::uint32_t side = 0; side < 3; ++side) {
            if (mesh_.twins[3 * triangle + side] != no_index) continue;
            const Mover& from = *movers[side];
            const Mover& to = *movers[side + 1];
            const Vec2d along = direction(from.out);
            consider(dot(along, to.at(now_) - from.at(now_)), dot(along, to.velocity - from.velocity), side,
                     Event::Kind::collapse);
            ++front_sides;
            front_side = side;
        }
        if (front_sides == 1) {
            const Mover& from = *movers[front_side];
            const Mover& apex = *movers[front_side == 0 ? 2 : front_side - 1];
            const Vec2d along = direction(from.out);
            consider(cross(along, apex.at(now_) - from.at(now_)), cross(along, apex.velocity) - 1, front_side,
                     Event::Kind::landing);
        } else if (front_sides == 0) {
            const double time = now_ + time_to_flatten(*movers[0], *movers[1], *movers[2]);
            if (time < end_time_) soonest = {time, 3 * triangle, Event::Kind::flattening};
        }
        budget_.spend();
        if (soonest.edge == no_index) return events_.cancel(triangle);
        if (!events_.set(soonest)) out_of_room_ = lost_ = true;
    }

    // The area is quadratic in time. This is the root at which it falls.
    [[nodiscard]] double time_to_flatten(const Mover& a, const Mover& b, const Mover& c) const {
        const Vec2d side = b.at(now_) - a.at(now_);
        const Vec2d other = c.at(now_) - a.at(now_);
        const double area = cross(side, other);
        const double rate = cross(side, c.velocity - a.velocity) + cross(b.velocity - a.velocity, other);
        const double curvature = cross(b.velocity - a.velocity, c.velocity - a.velocity);
        const double discriminant = rate * rate - 4 * curvature * area;
        if (curvature >= 0 && (rate >= 0 || discriminant < 0)) return end_time_;
        const double root = square_root(greater(0.0, discriminant));
        return greater(0.0, rate < 0 ? 2 * area / (root - rate) : (rate + root) / (-2 * curvature));
    }

    // The flat triangle's longest side, unless that is on the front or the event is a collapse.
    [[nodiscard]] std::uint32_t edge_to_flip(const Event& event) const {
        if (event.kind == Event::Kind::collapse) return no_index;
        const std::uint32_t edge = event.edge;
        const Vec2d a = mover(edge).at(now_);
        const Vec2d b = mover(next(edge)).at(now_);
        const Vec2d c = mover(previous(edge)).at(now_);
        if (event.kind == Event::Kind::landing) {
            const Vec2d along = direction(mover(edge).out);
            if (dot(along, c - a) < 0) return next(edge);
            return dot(along, c - b) > 0 ? previous(edge) : no_index;
        }
        const double lengths[3] = {dot(b - a, b - a), dot(c - b, c - b), dot(a - c, a - c)};
        if (lengths[0] >= greater(lengths[1], lengths[2])) return edge;
        return lengths[1] >= lengths[2] ? next(edge) : previous(edge);
    }

    void flip(std::uint32_t edge) {
        const std::uint32_t twin = mesh_.twins[edge];
        mesh_.flip(edge);
        lost_ |= mesh_.origin(edge) == mesh_.origin(twin);
        predict(edge / 3);
        predict(twin / 3);
    }

    GLYPHMESH_BEGIN_COLD

    void collapse(std::uint32_t edge, float share) {
        const std::uint32_t kept = mesh_.origin(edge);
        Mover& first = mover(edge);
        Mover& second = mover(next(edge));
        Mover& third = mover(previous(edge));
        const std::uint32_t beyond_second = mesh_.twins[next(edge)];
        const std::uint32_t beyond_first = mesh_.twins[previous(edge)];
        const bool vanishes = beyond_first == no_index && beyond_second == no_index;
        remove(edge / 3);

        const auto slower = [](const Mover& a, const Mover& b) -> const Mover& {
            return dot(a.velocity, a.velocity) < dot(b.velocity, b.velocity) ? a : b;
        };
        const Strips::Node node =
            strips_.add_node(slower(slower(first, second), vanishes ? third : first).at(now_), share);
        strips_.close(first.out, node);
        if (vanishes) {
            strips_.close(second.out, node);
            strips_.close(third.out, node);
            for (Mover* gone : {&first, &second, &third}) retire(*gone);
            return;
        }
        strips_.extend(first.in, Strips::finish, node);
        strips_.extend(second.out, Strips::start, node);
        launch(first, node.exact, first.in, second.out);
        retire(second);

        mesh_.join(beyond_first, beyond_second);
        if (beyond_second != no_index) rename_clockwise(next(beyond_second), kept);
        predict_counter_clockwise(beyond_first);
    }

    void split(std::uint32_t edge, float share) {
        const std::uint32_t before = mesh_.origin(previous(edge));
        const std::uint32_t after = movers_.add({});
        const std::uint32_t beyond_second = mesh_.twins[next(edge)];
        const std::uint32_t beyond_first = mesh_.twins[previous(edge)];
        const Mover apex = movers_[before];
        const Strips::Node node = strips_.add_node(apex.at(now_), share);
        const Strips::Halves halves = strips_.split(mover(edge).out, node);
        strips_.extend(apex.in, Strips::finish, node);
        strips_.extend(apex.out, Strips::start, node);
        mover(edge).out = halves.before;
        mover(next(edge)).in = halves.after;
        launch(movers_[before], node.exact, halves.before, apex.out);
        launch(movers_[after], node.exact, apex.in, halves.after);

        remove(edge / 3);
        mesh_.twins[beyond_first] = mesh_.twins[beyond_second] = no_index;
        for (std::uint32_t spoke = beyond_second; spoke != no_index; spoke = mesh_.twins[previous(spoke)])
            mesh_.origin(spoke) = after;
        predict_counter_clockwise(beyond_second);
        rename_clockwise(next(beyond_first), before);
    }

    void launch(Mover& launched, Vec2d from, std::uint32_t in, std::uint32_t out) {
        strips_.end_trace(number_of(launched));
        lost_ |= !find_velocity(direction(in), direction(out), launched.velocity);
        launched = {from - launched.velocity * now_, launched.velocity, in, out};
    }

    void retire(Mover& gone) {
        strips_.end_trace(number_of(gone));
        gone.in = no_index;
        movers_.release(number_of(gone));
    }

    void remove(std::uint32_t triangle) {
        events_.cancel(triangle);
        mesh_.triangles[triangle].corner[0] = no_index;
    }

    // Each goes round a mover from a half-edge that leaves it, as far as the front.
    void predict_counter_clockwise(std::uint32_t spoke) {
        for (; spoke != no_index; spoke = mesh_.twins[previous(spoke)]) predict(spoke / 3);
    }
    void rename_clockwise(std::uint32_t spoke, std::uint32_t name) {
        for (;; spoke = next(mesh_.twins[spoke])) {
            lost_ |= mesh_.origin(next(spoke)) == name || mesh_.origin(previous(spoke)) == name;
            mesh_.origin(spoke) = name;
            predict(spoke / 3);
            if (mesh_.twins[spoke] == no_index) return;
        }
    }

    GLYPHMESH_END_COLD

    Triangulation mesh_;
    Movers& movers_;
    Strips& strips_;
    Budget& budget_;
    EventQueue events_;
    Budget events_left_;  // real outlines need three for each point; more means that flips go round in a circle
    double now_ = 0;
    double end_time_ = 0;
    bool lost_ = false;
    bool out_of_room_ = false;
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/launch.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_LAUNCH_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_LAUNCH_HPP

// Sets a region's outline moving: a slope and a strip for each edge, and a mover for each corner.

#include <cstdint>

namespace glyphmesh::detail {

// Those of the outline and those of its fans.
inline std::uint32_t count_slopes(const Loops& loops, const Fans& fans) {
    std::uint32_t count = loops.points.size;
    const Slice<const Point> points = loops.points;
    for_each_corner(loops, [&](std::uint32_t previous, std::uint32_t point, std::uint32_t next) {
        count += fans.size(points[point] - points[previous], points[next] - points[point]);
    });
    return count;
}

// Gives the corner at the start of the front half-edge `leaving` a second mover, with a triangle between the two.
// That is wedged into the inner edge that points most nearly the way the new edge will go.
GLYPHMESH_COLD inline void wedge_in(Triangulation& mesh, std::uint32_t leaving, Vec2d heading, const Movers& movers,
                                    std::uint32_t second) {
    const std::uint32_t first = mesh.origin(leaving);
    std::uint32_t best = no_index;
    double best_alignment = -2;
    const auto after = [&](std::uint32_t spoke) { return mesh.twins[Triangulation::previous(spoke)]; };
    for (std::uint32_t spoke = after(leaving); spoke != no_index; spoke = after(spoke)) {
        const Vec2d along = movers[mesh.origin(Triangulation::next(spoke))].origin - movers[first].origin;
        if (const double alignment = dot(unit(along), heading); alignment > best_alignment) {
            best = spoke;
            best_alignment = alignment;
        }
    }
    for (std::uint32_t spoke = leaving; spoke != best; spoke = after(spoke)) mesh.origin(spoke) = second;

    const std::uint32_t added = mesh.twins.size;
    const std::uint32_t twin = mesh.twins[best];
    mesh.twins.size += 3;
    mesh.triangles[mesh.triangles.size++] = {{first, second, mesh.origin(twin)}};
    mesh.twins[added] = no_index;
    mesh.join(added + 1, twin);
    mesh.join(added + 2, best);
}

// Until the front moves, strip i is slope i, and mover i is at point i.
class Launch {
public:
    // `movers` has one for each point. There is room for all slopes in it, in `strips` and `relief`, and in `mesh` for
    // a triangle for each in a fan.
    Launch(const Loops& loops, Triangulation& mesh, Movers& movers, Strips& strips, Relief& relief)
        : loops_(loops), mesh_(mesh), movers_(movers), strips_(strips), relief_(relief) {}

    // Gives each point a mover that starts a little way off, so that parallel stems and simultaneous events need no
    // code of their own. It stays within a quarter of the width of each of its triangles, so none turns over, and
    // within a hundredth of the length of its edges, since the inset magnifies any change in their direction. False
    // when memory runs out.
    [[nodiscard]] bool place_movers(std::uint32_t seed, Arena& arena) {
        const Slice<const Point> points = loops_.points;
        const Arena::Scope scope(arena);
        Slice<float> leeway;
        if (!allocate(arena, points.size, leeway)) return false;
        const auto limit = [&](std::uint32_t point, float most) { leeway[point] = lesser(leeway[point], most); };
        for (float& own : leeway) own = 1.0F / 16;
        for (const auto [from, to] : EdgeWalk(loops_)) {
            movers_[from].out = movers_[to].in = from;
            const Point along = points[to] - points[from];
            const float most = 0.01F * static_cast<float>(greater(magnitude(along.x), magnitude(along.y)));
            limit(from, most);
            limit(to, most);
        }
        for (const Triangle& triangle : mesh_.triangles) {
            const Point a = points[triangle.corner[1]] - points[triangle.corner[0]];
            const Point b = points[triangle.corner[2]] - points[triangle.corner[0]];
            const std::int64_t girth = span_of(a) + span_of(b);
            if (4 * cross(a, b) >= girth) continue;
            const float most = to_float(cross(a, b)) / (4 * to_float(girth));
            for (const std::uint32_t corner : triangle.corner) limit(corner, most);
        }
        for (std::uint32_t point = 0; point < points.size; ++point) {
            const std::uint64_t hash = mix(mix(seed, point), 0);
            const Point noise{static_cast<std::int32_t>(hash), static_cast<std::int32_t>(hash >> 32U)};
            movers_[point].origin = to_doubles(points[point]) + to_doubles(noise) * double{leeway[point] * 0x1p-31F};
        }
        return true;
    }

    // The outline's nodes have no jitter, or hairline gaps would overlap.
    void add_outline() {
        for (const auto [point, next] : EdgeWalk(loops_)) {
            strips_.add_regular_strip(unit(movers_[next].origin - movers_[point].origin), point, next);
            relief_.nodes[point] = loops_.points[point];
            relief_.traces[point] = {UINT8_MAX, true, true, false};
        }
    }

    // A fan's first mover keeps the point's number, so the far end of a front edge is always a point.
    GLYPHMESH_COLD void add_fans(const Fans& fans, std::uint32_t total) {
        const std::uint32_t edge_count = mesh_.twins.size;
        for (std::uint32_t edge = 0; edge < edge_count && relief_.fan_edges.size < total; ++edge) {
            if (mesh_.twins[edge] != no_index) continue;
            const std::uint32_t point = mesh_.origin(edge);
            const std::uint32_t previous = movers_[point].in;
            const Point at = loops_.points[point];
            const std::uint32_t size =
                fans.size(at - loops_.points[previous], loops_.points[mesh_.origin(Triangulation::next(edge))] - at);
            if (size == 0) continue;
            relief_.end_trace_at(point);
            strips_.make_irregular(point);  // it will not start on the point's trace
            const Vec2d origin = movers_[point].origin;
            Vec2d direction = fans.first(strips_.direction(previous), strips_.direction(point), size);
            for (std::uint32_t i = 0; i < size; ++i, direction = fans.next(direction)) {
                const std::uint32_t slope = loops_.points.size + relief_.fan_edges.size;
                const std::uint32_t strip = strips_.add_strip(direction, slope, point);
                relief_.fan_edges.data[relief_.fan_edges.size++] = {to_floats(direction), previous, point};
                movers_[mesh_.origin(edge)].out = strip;
                wedge_in(mesh_, edge, turned_left(direction), movers_, movers_.add({origin, {}, strip, point}));
            }
        }
    }

    // False if a velocity cannot be found.
    [[nodiscard]] bool set_moving() {
        for (Mover& mover : movers_)
            if (!find_velocity(strips_.direction(mover.in), strips_.direction(mover.out), mover.velocity)) return false;
        return true;
    }

private:
    const Loops& loops_;
    Triangulation& mesh_;
    Movers& movers_;
    Strips& strips_;
    Relief& relief_;
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/sweep.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_SWEEP_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_SWEEP_HPP

// One run of the wavefront across a region, ring by ring, with one jitter.

#include <cstdint>
#include <cstring>

namespace glyphmesh::detail {

// What every attempt at one bevel starts from.
struct BevelTask {
    Region region;
    GridBox box;            // of the region
    std::int32_t blur = 1;  // blur_of the outline
    Slice<const Ring> rings{};
    Fans fans{};
    std::uint32_t slope_count = 0;

    // Of the front as it sets out: each edge of a fan adds one to the region's. Each event takes one away.
    [[nodiscard]] std::uint32_t triangle_count() const {
        return region.triangles.size + slope_count - region.loops.points.size;
    }
};

// Of all that it allocates, only the relief's arrays are left.
class ReliefSweep {
public:
    // A front that splits may have `spare_corners` more than at the start.
    ReliefSweep(const BevelTask& task, std::uint32_t spare_corners, Relief& relief, Arena& arena)
        : task_(task), ring_size_(task.slope_count + spare_corners), relief_(relief), arena_(arena) {}

    // Fills the relief afresh.
    GLYPHMESH_COLD ReliefOutcome run(std::uint32_t seed, Budget& budget) {
        const ReliefOutcome outcome = allocate_relief() ? move_front(seed, budget) : ReliefOutcome::no_memory;
        if (outcome != ReliefOutcome::done) return outcome;
        return rescue(arena_, relief_.facets) && add_cap() ? outcome : ReliefOutcome::no_memory;
    }

private:
    // Thin triangles cause more flips on the way. In a small region, those take less time than improving it first.
    static constexpr std::uint32_t most_points_unimproved = 512;

    GLYPHMESH_COLD bool allocate_relief() {
        const std::uint32_t points = task_.region.loops.points.size;
        const std::uint32_t most_events = task_.triangle_count();
        relief_.ring_size = ring_size_;
        relief_.first_on_top = ring_size_ * (task_.rings.size - 1);
        relief_.first_late = relief_.first_on_top + ring_size_;
        if (!allocate(arena_, task_.slope_count - points, relief_.fan_edges) ||
            !allocate(arena_, points, relief_.traces) ||
            !allocate(arena_, relief_.first_late + most_events, relief_.nodes) ||
            !allocate(arena_, most_events, relief_.late_rungs) ||
            !allocate(arena_, task_.triangle_count(), mesh_.triangles))
            return false;
        relief_.nodes.size = relief_.first_late;
        relief_.fan_edges.size = 0;
        relief_.has_chord = false;
        return true;
    }

    GLYPHMESH_COLD ReliefOutcome move_front(std::uint32_t seed, Budget& budget) {
        const Arena::Scope scope(arena_);
        const Loops& loops = task_.region.loops;
        Strips strips(relief_, arena_);
        Movers movers(arena_);
        if (!copy_triangles(seed > 0 || loops.points.size > most_points_unimproved) || !movers.reserve(ring_size_) ||
            !movers.resize(loops.points.size) || !strips.reserve(ring_size_))
            return ReliefOutcome::no_memory;
        Launch launch(loops, mesh_, movers, strips, relief_);
        if (!launch.place_movers(seed, arena_)) return ReliefOutcome::no_memory;
        launch.add_outline();
        launch.add_fans(task_.fans, task_.slope_count - loops.points.size);
        if (!launch.set_moving()) return ReliefOutcome::lost;

        const Slice<const Ring> rings = task_.rings;
        Wavefront wavefront(mesh_, movers, strips, budget, arena_);
        if (!wavefront.start(rings[rings.size - 1].inset)) return ReliefOutcome::no_memory;
        for (std::uint32_t band = 0; band + 1 < rings.size; ++band) {
            strips.enter_band(band);
            if (!wavefront.advance(rings[band].inset, rings[band + 1].inset)) return ReliefOutcome::no_memory;
            if (wavefront.lost()) return ReliefOutcome::lost;
            if (movers.size() > ring_size_) return ReliefOutcome::overflowed;
            if (!add_ring(band + 1, movers.slice(), strips) || strips.is_out_of_memory())
                return ReliefOutcome::no_memory;
        }
        relief_.facets = strips.facets();
        return ReliefOutcome::done;
    }

    // Copies the region's triangles into the mesh, and leaves room for those that the fans add.
    GLYPHMESH_COLD bool copy_triangles(bool improved) {
        const Region& region = task_.region;
        const std::uint32_t count = region.triangles.size;
        if (!allocate(arena_, std::size_t{3} * mesh_.triangles.size, mesh_.twins)) return false;
        mesh_.triangles.size = count;
        mesh_.twins.size = 3 * count;
        std::memcpy(mesh_.triangles.data, region.triangles.data, count * sizeof(Triangle));
        return static_cast<bool>(improved ? improve(mesh_, region.loops.points, Flips::everywhere, arena_)
                                          : find_neighbours(mesh_, region.loops.points.size, arena_));
    }

    // Each mover has the place of its own number.
    bool add_ring(std::uint32_t ring, Slice<const Mover> movers, Strips& strips) const {
        const double inset = task_.rings[ring].inset;
        const std::uint32_t first = ring * ring_size_;
        for (Point* node = &relief_.nodes[first]; const Mover& mover : movers) *node++ = nearest_point(mover.at(inset));
        for (std::uint32_t i = 0; i < movers.size && !strips.all_are_regular(); ++i) {
            const Mover& mover = movers[i];
            if (mover.in == no_index || (strips.is_regular(mover.in) && strips.is_regular(mover.out))) continue;
            if (!strips.make_room()) return false;
            const Strips::Node node{mover.at(inset), first + i};
            strips.extend_to_ring(mover.in, Strips::finish, node);
            strips.extend_to_ring(mover.out, Strips::start, node);
        }
        return true;
    }

    // The triangles that are left, on the last ring's nodes.
    bool add_cap() {
        Array<ReliefFacet> facets(arena_, relief_.facets);
        if (!facets.reserve(facets.size() + mesh_.triangles.size)) return false;
        const std::uint32_t top = relief_.first_on_top;
        for (const Triangle& triangle : mesh_.triangles) {
            const auto [a, b, c] = triangle.corner;
            if (a != no_index) facets.push_reserved({{{top + a, top + b, top + c}}, FacetLabel::of_cap()});
        }
        facets.shrink_to_fit();
        relief_.facets = facets.slice();
        relief_.cap_room = mesh_.triangles;
        return true;
    }

    const BevelTask& task_;
    std::uint32_t ring_size_;
    Relief& relief_;
    Arena& arena_;
    Triangulation mesh_;
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/proof.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_PROOF_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_PROOF_HPP

// Proves a relief (see relief.hpp): every facet is tested, and those that fail are mended.

#include <cstdint>

namespace glyphmesh::detail {

// A quick test that nearly all regular slopes pass. No side of a facet spans more than the slope's edge and its two
// traces together, so a facet whose area is above that is sound (see Flaws::of).
inline bool is_plainly_sound(const Relief& relief, EdgeWalk::Ends slope, std::int32_t blur) {
    constexpr std::int64_t rounding = 4;
    const Point* first = &relief.nodes[slope.from];
    const Point* second = &relief.nodes[slope.to];
    const std::uint32_t top = relief.first_on_top;
    const std::int64_t longest_side =
        span_of(*second - *first) + span_of(first[top] - *first) + span_of(second[top] - *second) + rounding;
    std::int64_t least_area = INT64_MAX;
    const auto area_of = [&](const Triangle& facet) {
        return turn(relief.nodes[facet.corner[0]], relief.nodes[facet.corner[1]], relief.nodes[facet.corner[2]]);
    };
    for (std::uint32_t ring = 0; ring < top; ring += relief.ring_size) {
        const BandFacets band(ring + slope.from, ring + slope.to, relief.ring_size);
        least_area = lesser(least_area, lesser(area_of(band.lower), area_of(band.upper)));
    }
    return least_area > blur * longest_side;
}

// Lists the regular slopes that are wanted or not plainly sound, or all of them. False when memory runs out.
inline bool list_slopes(Relief& relief, const BevelTask& task, bool all, Arena& arena) {
    Array<ReliefFacet> facets(arena, relief.facets);
    for (const EdgeWalk::Ends slope : EdgeWalk(task.region.loops)) {
        const Trace& trace = relief.traces[slope.from];
        const bool is_wanted = all || trace.is_wanted || relief.traces[slope.to].is_wanted;
        if (!trace.after_is_regular || (!is_wanted && is_plainly_sound(relief, slope, task.blur))) continue;
        if (!relief.list_slope(slope.from, slope.to, task.rings.size - 1, facets)) return false;
    }
    facets.shrink_to_fit();
    relief.facets = facets.slice();
    return true;
}

// Mends what is listed, then also the slopes that mending has asked for, and at last lists every slope. The relief is
// lost if a flaw remains.
GLYPHMESH_COLD inline ReliefOutcome prove(Relief& relief, const BevelTask& task, std::uint32_t seed, Budget& budget,
                                          Arena& arena) {
    const Flaws flaws(relief, task.box, task.blur);
    constexpr std::uint32_t gentle_rounds = 2;
    for (std::uint32_t round = 0;; ++round) {
        const bool is_last = round == gentle_rounds;
        if (!list_slopes(relief, task, is_last, arena)) return ReliefOutcome::no_memory;
        const Mender::Effort effort = is_last ? Mender::Effort::utmost : Mender::Effort::gentle;
        const ReliefOutcome outcome = Mender(relief, task.rings, flaws, budget, arena).run(effort, seed);
        if (outcome != ReliefOutcome::lost || is_last) return outcome;
    }
}

}  // namespace glyphmesh::detail
#endif

// ---- core/space.hpp
#ifndef GLYPHMESH_CORE_SLASH_SPACE_HPP
#define GLYPHMESH_CORE_SLASH_SPACE_HPP

// Arithmetic on points and boxes in output units.

namespace glyphmesh::detail {

constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 scaled(Vec3 v, float factor) { return {v.x * factor, v.y * factor, v.z * factor}; }

inline void include(Box& box, Vec3 p) {
    box = {{lesser(box.low.x, p.x), lesser(box.low.y, p.y), lesser(box.low.z, p.z)},
           {greater(box.high.x, p.x), greater(box.high.y, p.y), greater(box.high.z, p.z)}};
}

// From the origin, along any axis.
inline float reach_of(const Box& box) {
    return greater(greater(greater(-box.low.x, -box.low.y), greater(box.high.x, box.high.y)),
                   greater(-box.low.z, box.high.z));
}

inline Vec3 centre_of(const Box& box) {
    return {(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2, (box.low.z + box.high.z) / 2};
}

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/bevel_surface.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_BEVEL_SURFACE_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_BEVEL_SURFACE_HPP

// A finished bevel, as seen from the front. Vertices on one ring share a level.
//
// The regular slopes come first. Their vertices stand in tracks, which run from the outline to the cap, and they all
// have the same pattern of triangles. The vertices and triangles of the other slopes are listed after them.

#include <cstdint>

namespace glyphmesh::detail {

// What a vertex takes from the profile.
struct SlopeLevel {
    float z;     // a share of the bevel's thickness: -1 at the wall, 0 at the cap
    float lean;  // the normal's part along the bearing
    float rise;  // and along z
    float v;     // in EM, along the profile from the wall
};

// What a vertex takes from the outline.
struct Bearing {
    Vec2 outward;
    float u;  // in EM, along the loop
};

struct SlopeVertex {
    Vec2 at;  // in whole grid steps
    Bearing bearing;
    std::uint32_t level;
};

// A vertex on each of the first levels, along the trace of one point.
struct Track {
    Bearing bearing;  // at the outline
    float slide;      // what u gains by the last ring
    std::uint32_t point;
};

// Where all tracks cross one level.
struct TrackStep {
    std::uint32_t first_node;  // of the level's ring
    float share;               // of the whole inset
};

// A pattern of triangles that is repeated, with each of `starts` added to its corners, and then a list.
struct SlopeTriangles {
    Slice<Triangle> pattern;
    Slice<std::uint32_t> starts;
    Slice<Triangle> listed;

    [[nodiscard]] std::uint32_t patterned() const { return pattern.size * starts.size; }
};

inline Vec3 normal_of(const SlopeLevel& level, const Bearing& bearing) {
    return {bearing.outward.x * level.lean, bearing.outward.y * level.lean, level.rise};
}

struct BevelSurface {
    Slice<Point> nodes;  // of the relief's rings
    Slice<SlopeLevel> levels;
    Slice<TrackStep> steps;  // for the first levels
    Slice<Track> tracks;
    Slice<SlopeVertex> vertices;
    SlopeTriangles triangles;
    Cap cap;          // empty if every stroke has closed to a ridge
    float peak = 0;   // the greatest z
    float width = 0;  // along the profile, in EM
    // A hairline too thin for a ridge lies at the height of the wall's edge. With no wall, it would touch the far side.
    bool needs_wall = false;

    [[nodiscard]] std::uint32_t tracked() const { return tracks.size * steps.size; }
    [[nodiscard]] SlopeVertex vertex(std::uint32_t index) const {
        if (index >= tracked()) return vertices[index - tracked()];
        const auto& [bearing, slide, point] = tracks[index / steps.size];
        const std::uint32_t level = index % steps.size;
        return {to_floats(nodes[steps[level].first_node + point]),
                {bearing.outward, bearing.u + slide * steps[level].share},
                level};
    }
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/bearings.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_BEARINGS_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_BEARINGS_HPP

// Which way a bevel faces at a point of one of its slopes, and how far along the loop that point lies.

#include <cstdint>

namespace glyphmesh::detail {

// The normal and u of a smooth point of the outline travel along its trace. Between two traces they are blended.
class Compass {
public:
    Compass(const BevelTask& task, const Rim& rim, Slice<const FanEdge> fan_edges, const Angle& crease)
        : task_(task), rim_(rim), fan_edges_(fan_edges), smooth_fans_(task.fans.are_smooth(crease)) {}

    // Call this once, before asking for a bearing on any slope but a regular one. False when memory runs out.
    [[nodiscard]] bool find_drifts(Slice<const Trace> traces, Arena& arena) {
        if (!allocate(arena, rim_.columns.size, drifts_)) return false;
        for_each_corner(task_.region.loops, [&](std::uint32_t previous, std::uint32_t point, std::uint32_t next) {
            if (!traces[point].before_is_regular || !traces[point].after_is_regular) find_drift(previous, point, next);
        });
        return true;
    }

    // `at` lies `inset` behind the slope's edge.
    [[nodiscard]] Bearing bearing_at(Vec2 at, std::uint32_t slope, float inset) const {
        if (slope < rim_.edges.size) return on_edge(at, rim_.edges[slope], inset);
        return on_fan(at, fan_edges_[slope - rim_.edges.size]);
    }

private:
    static constexpr float em_per_step = 1.0F / grid_per_em;
    static constexpr float at_corner = 1024;  // no drift is over 2

    static Vec2 from_to(Vec2 from, Vec2 to) { return {to.x - from.x, to.y - from.y}; }
    static float along(Vec2 direction, Vec2 v) { return direction.x * v.x + direction.y * v.y; }
    static Vec2 left_of(Vec2 direction) { return {-direction.y, direction.x}; }
    static Vec2 right_of(Vec2 direction) { return {direction.y, -direction.x}; }

    void find_drift(std::uint32_t previous, std::uint32_t point, std::uint32_t next) {
        const std::uint32_t arriving = rim_.edges[previous] + 1;
        const std::uint32_t leaving = rim_.edges[point];
        float drift = at_corner;
        if (rim_.columns[arriving].normal == rim_.columns[leaving].normal) {
            const Slice<const Point> points = task_.region.loops.points;
            const Point before = points[point] - points[previous];
            const Point after = points[next] - points[point];
            drift = task_.fans.size(before, after) == 0 ? half_tangent(before, after) : 0;
        }
        drifts_[arriving] = drifts_[leaving] = drift;
    }

    // Of the turn from one edge to the next.
    static float half_tangent(Point before, Point after) {
        const float cosine = to_float(dot(before, after));
        const float sine = to_float(cross(before, after));
        return sine / (length_of(Vec2{cosine, sine}) + cosine);
    }

    // For the edge from a column to the next. Beyond its traces, u goes on undistorted.
    [[nodiscard]] Bearing on_edge(Vec2 at, std::uint32_t column, float inset) const {
        const Column& first = rim_.columns[column];
        const Column& last = rim_.columns[column + 1];
        // A sharp end goes along with the other end, so that u is not stretched.
        const float own_drifts[2] = {drifts_[column], -drifts_[column + 1]};
        const bool ends_sharp = own_drifts[1] <= -at_corner;
        const float first_drift = own_drifts[0] < at_corner ? own_drifts[0] : ends_sharp ? 0 : own_drifts[1];
        const Vec2 offset = from_to(first.at, at);
        if (first.normal == last.normal) {
            const float distance = along(left_of(first.normal), offset) - first_drift * inset;
            return {first.normal, first.u + distance * em_per_step};
        }

        const float last_drift = ends_sharp ? first_drift : own_drifts[1];
        const Vec2 edge = from_to(first.at, last.at);
        const float length = greater(length_of(edge), 1.0F);  // floats may not tell its ends apart, far from the pen
        const float distance = along(edge, offset) / length - first_drift * inset;
        const float width = greater(length + (last_drift - first_drift) * inset, 0.25F);
        const float share = clamp(distance / width, 0.0F, 1.0F);
        const Vec2 change = from_to(first.normal, last.normal);
        Vec2 blend{first.normal.x + change.x * share, first.normal.y + change.y * share};
        if (along(blend, blend) < 1.0F / 64) blend = length > 1 ? right_of(edge) : first.normal;
        const float scale = 1 / length_of(blend);
        return {{blend.x * scale, blend.y * scale},
                first.u + (last.u - first.u) * share + (distance - share * width) * em_per_step};
    }

    [[nodiscard]] GLYPHMESH_COLD Bearing on_fan(Vec2 at, const FanEdge& edge) const {
        const Column& before = rim_.columns[rim_.edges[edge.previous] + 1];
        const Column& after = rim_.columns[rim_.edges[edge.point]];
        const Vec2 offset = from_to(after.at, at);
        const float u = after.u + along(edge.direction, offset) * em_per_step;
        if (!smooth_fans_) return {right_of(edge.direction), u};
        if (before.normal == after.normal) return {before.normal, u};

        // An arc faces its corner, and at its ends it faces as the edges beside it do.
        const float distance = length_of(offset);
        if (distance < 4) return {right_of(edge.direction), u};
        const Vec2 radial{-offset.x / distance, -offset.y / distance};
        for (const Vec2 end : {before.normal, after.normal})
            if (double{along(radial, end)} > task_.fans.near_cosine()) return {end, u};
        return {radial, u};
    }

    const BevelTask& task_;
    const Rim& rim_;
    Slice<const FanEdge> fan_edges_;
    bool smooth_fans_;
    // For each column, how fast its trace moves along the edge that leaves it. Along the one before, it goes backward.
    Slice<float> drifts_;
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/tracks.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_TRACKS_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_TRACKS_HPP

// The tracks and triangles of a relief's regular slopes. They are written slope by slope, which suits a vertex cache.

#include <cstdint>

namespace glyphmesh::detail {

// Gives the surface its steps, and its pattern of triangles. A creased ring has two steps. False when memory runs out.
GLYPHMESH_COLD inline bool lay_pattern(Slice<const Ring> rings, std::uint32_t ring_size, BevelSurface& surface,
                                       Arena& arena) {
    const Ring& last = rings[rings.size - 1];
    const std::uint32_t height = last.level + 1;
    if (!allocate(arena, height, surface.steps) || !allocate(arena, 2 * (rings.size - 1), surface.triangles.pattern))
        return false;
    Triangle* triangle = surface.triangles.pattern.data;
    for (std::uint32_t number = 0; const Ring& ring : rings) {
        const TrackStep step{number++ * ring_size, static_cast<float>(ring.inset / last.inset)};
        surface.steps[ring.level] = surface.steps[ring.level_after()] = step;
        if (&ring == &last) break;
        const BandFacets band(ring.level_after(), ring.level_after() + height, 1);
        *triangle++ = band.lower;
        *triangle++ = band.upper;
    }
    return true;
}

// A smooth end of a slope keeps its u. A sharp one travels along the edge, and its u is measured from the other end if
// that is smooth, so that it is not stretched. This is what each end's u gains by the last ring.
inline Vec2 slides_of(const Relief& relief, EdgeWalk::Ends slope, bool starts_sharp, bool ends_sharp,
                      const Column* columns) {
    const Vec2 outward = columns[starts_sharp ? 0 : 1].normal;
    const auto travel = [&](std::uint32_t point) {
        const Vec2 way = to_floats(relief.nodes[relief.first_on_top + point] - relief.nodes[point]);
        return (outward.x * way.y - outward.y * way.x) * (1.0F / grid_per_em);
    };
    const float at_start = travel(slope.from);
    const float at_end = travel(slope.to);
    const float reference = !starts_sharp ? at_start : !ends_sharp ? at_end : 0;
    return {at_start - reference, at_end - reference};
}

// A track for each column of the rim that has a regular slope beside it, from the loop `first_loop` on. Notes each
// one's first vertex in `column_vertices`. The surface has its steps. False when memory runs out.
inline bool lay_tracks(const Loops& loops, const Relief& relief, const Rim& rim, std::uint32_t first_loop,
                       Slice<std::uint32_t> column_vertices, BevelSurface& surface, Arena& arena) {
    if (!allocate(arena, rim.edges.size, surface.triangles.starts) ||
        !allocate(arena, rim.columns.size, surface.tracks))
        return false;
    const std::uint32_t height = surface.steps.size;
    std::uint32_t slope_count = 0;
    std::uint32_t track_count = 0;
    const auto is_sharp = [&](std::uint32_t previous, std::uint32_t point) {
        return rim.columns[rim.edges[previous] + 1].normal != rim.columns[rim.edges[point]].normal;
    };
    for (std::uint32_t loop = first_loop; loop < loops.ends.size; ++loop) {
        const std::uint32_t start = loops.start(loop);
        const std::uint32_t end = loops.ends[loop];
        bool ends_sharp = is_sharp(end - 1, start);
        for (std::uint32_t point = start; point < end; ++point) {
            const std::uint32_t next = point + 1 < end ? point + 1 : start;
            const bool starts_sharp = std::exchange(ends_sharp, is_sharp(point, next));
            if (!relief.traces[point].after_is_regular) continue;
            const std::uint32_t first = rim.edges[point];
            const Column* columns = &rim.columns[first];
            const Vec2 slides = starts_sharp || ends_sharp
                                    ? slides_of(relief, {point, next}, starts_sharp, ends_sharp, columns)
                                    : Vec2{};
            if (column_vertices[first] == no_index) {
                column_vertices[first] = track_count * height;
                surface.tracks[track_count++] = {{columns[0].normal, columns[0].u}, slides.x, point};
            }
            surface.triangles.starts[slope_count++] = column_vertices[first];
            column_vertices[first + 1] = track_count * height;
            surface.tracks[track_count++] = {{columns[1].normal, columns[1].u}, slides.y, next};
        }
    }
    surface.triangles.starts.size = slope_count;
    arena.shrink(surface.tracks.data, surface.tracks.size * sizeof(Track), track_count * sizeof(Track));
    surface.tracks.size = track_count;
    return true;
}

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/shading.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_SHADING_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_SHADING_HPP

// Gives a relief's slopes their vertices: heights, normals and UVs. Facets share a vertex where they are shaded alike.

#include <cstdint>

namespace glyphmesh::detail {

class Shader {
public:
    // The relief's facets are those of its slopes alone, and none is gone.
    GLYPHMESH_COLD Shader(const BevelTask& task, const BevelShape& shape, const Angle& crease, const Rim& rim,
                          const Relief& relief, Arena& arena, BevelSurface& surface)
        : loops_(task.region.loops),
          rings_(task.rings),
          shape_(shape),
          rim_(rim),
          compass_(task, rim, relief.fan_edges, crease),
          relief_(relief),
          arena_(arena),
          surface_(surface),
          column_vertices_(arena),
          newest_(arena),
          levels_(arena),
          vertices_(arena) {}

    // Gives the surface its slopes, from those of the loop `first_loop` on. False when memory runs out.
    [[nodiscard]] GLYPHMESH_COLD bool run(std::uint32_t first_loop) {
        surface_.nodes = {relief_.nodes.data, relief_.first_on_top + relief_.ring_size};
        if (!lay_pattern(rings_, relief_.ring_size, surface_, arena_) ||
            !column_vertices_.assign(rim_.columns.size, no_index) ||
            !lay_tracks(loops_, relief_, rim_, first_loop, column_vertices_.slice(), surface_, arena_) ||
            !add_ring_levels() || (!relief_.facets.empty() && !shade_listed_facets(loops_.start(first_loop))))
            return false;
        surface_.levels = levels_.slice();
        surface_.vertices = vertices_.slice();
        return true;
    }

private:
    // The newest vertex at a node, and which of the node's other facets may have it too.
    struct Newest {
        enum Sharing : std::uint8_t {
            none_yet,
            by_level,  // on a creased ring, those of the same slope and band
            by_slope,
            by_all  // on a smooth trace
        };
        static constexpr std::uint32_t sharing_bits = 3;
        static constexpr std::uint32_t vertex_bits = (1U << 30U) - 1;

        std::uint32_t sharing : 2;
        std::uint32_t vertex : 30;
    };

    static constexpr float least_lean = 1e-12F;  // tangents need its direction, even when flat

    GLYPHMESH_COLD bool add_ring_levels() {
        constexpr std::uint32_t for_flat_facets = 12;  // so that the vertices, which come last, can grow where they lie
        const std::uint32_t events = relief_.nodes.size - surface_.nodes.size;
        if (!levels_.reserve(surface_.steps.size + events + for_flat_facets)) return false;
        for (std::uint32_t band = 0; band + 1 < rings_.size; ++band) {
            if (band == 0 || rings_[band].is_creased) levels_.push_reserved(level_in(band, 0));
            levels_.push_reserved(level_in(band, 1));
        }
        levels_[shape_.outward ? levels_.size() - 1 : 0].z = -1;
        return true;
    }

    [[nodiscard]] GLYPHMESH_NOINLINE SlopeLevel level_in(std::uint32_t band, float share) const {
        const Ring& from = rings_[band];
        const Ring& to = rings_[band + 1];
        const auto blend = [&](float first, float second) { return first * (1 - share) + second * share; };
        const Vec2 lower = to_floats(from.normal_after);
        const Vec2 upper = to_floats(to.normal_before);
        const Vec2 normal{blend(lower.x, upper.x), blend(lower.y, upper.y)};
        const float lean = greater(normal.x / length_of(normal), least_lean);
        // Nothing but the wall's own edge comes down to its height, where it would touch the far side of the solid.
        const float lowest = 1 / static_cast<float>(shape_.levels) - 1;
        return {.z = clamp(blend(from.height, to.height) / shape_.thickness - 1, lowest, 0.0F),
                .lean = shape_.outward ? -lean : lean,
                .rise = normal.y / length_of(normal),
                .v = blend(from.distance, to.distance) * (1.0F / grid_per_em)};
    }

    // Slope by slope, which suits a vertex cache, and lets each node remember one vertex alone.
    bool shade_listed_facets(std::uint32_t first_slope) {
        if (!compass_.find_drifts(relief_.traces, arena_) || !order_by_slope(first_slope) ||
            !newest_.assign(relief_.nodes.size, {}))
            return false;
        std::uint32_t slope = no_index;
        for (Triangle& triangle : surface_.triangles.listed) {
            const ReliefFacet& facet = relief_.facets[triangle.corner[0]];
            if (std::exchange(slope, facet.label.slope()) != facet.label.slope()) first_of_slope_ = vertices_.size();
            for (std::uint32_t i = 0; i < 3; ++i) {
                const Newest newest = newest_[facet.corner[i]];
                const bool is_shared =
                    newest.sharing >= (newest.vertex >= first_of_slope_ ? Newest::by_slope : Newest::by_all);
                triangle.corner[i] =
                    is_shared ? surface_.tracked() + newest.vertex : find_or_add_vertex(facet.corner[i], facet.label);
            }
            if (facet.label.is_mended() && !out_of_room_) keep_normals_in_front(facet, triangle);
            if (out_of_room_) return false;
        }
        return true;
    }

    // Makes room for the listed triangles, and puts the number of each one's facet in its first corner.
    bool order_by_slope(std::uint32_t first_slope) {
        Slice<Triangle>& triangles = surface_.triangles.listed;
        if (!allocate(arena_, relief_.facets.size, triangles)) return false;
        const Arena::Scope scope(arena_);
        Array<std::uint32_t> places(arena_);
        if (!places.assign(rim_.edges.size + relief_.fan_edges.size, 0)) return false;
        for (const ReliefFacet& facet : relief_.facets) ++places[facet.label.slope()];
        triangles.size = 0;
        for (std::uint32_t slope = first_slope; slope < places.size(); ++slope)
            triangles.size += std::exchange(places[slope], triangles.size);
        for (std::uint32_t i = 0; i < relief_.facets.size; ++i) {
            const std::uint32_t slope = relief_.facets[i].label.slope();
            if (slope >= first_slope) triangles[places[slope]++].corner[0] = i;
        }
        return true;
    }

    GLYPHMESH_NOINLINE std::uint32_t find_or_add_vertex(std::uint32_t node, FacetLabel label) {
        const float rung = relief_.rung(node);
        const auto ring_number = static_cast<std::uint32_t>(rung);
        const float share = rung - static_cast<float>(ring_number);
        const Ring* ring = &rings_[ring_number];
        const std::uint32_t point = node - ring_number * relief_.ring_size;
        const bool is_on_trace = point < relief_.traces.size && ring_number < relief_.traces[point].rings;
        const bool is_smooth = is_on_trace && point > 0 && rim_.edges[point - 1] + 1 == rim_.edges[point];
        const std::uint32_t column =
            !is_on_trace ? no_index : rim_.edges[label.slope()] + (label.slope() == point ? 0 : 1);
        std::uint32_t level = label.band() < ring_number ? ring->level : ring->level_after();
        if (is_on_trace && column_vertices_[column] != no_index) return column_vertices_[column] + level;

        const Newest newest = newest_[node];
        if (newest.sharing == Newest::by_level && newest.vertex >= first_of_slope_ &&
            vertices_[newest.vertex].level == level)
            return surface_.tracked() + newest.vertex;
        auto inset = static_cast<float>(ring->inset);
        if (share > 0) {
            level = newest.sharing != Newest::none_yet ? vertices_[newest.vertex].level
                                                       : add(levels_, level_in(ring_number, share));
            inset += (static_cast<float>(ring[1].inset) - inset) * share;
        }
        const Vec2 at = to_floats(relief_.nodes[node]);
        const Bearing bearing = is_smooth || (is_on_trace && ring_number == 0)
                                    ? Bearing{rim_.columns[column].normal, rim_.columns[column].u}
                                    : compass_.bearing_at(at, label.slope(), inset);
        const std::uint32_t vertex = add(vertices_, {at, bearing, level});
        Newest::Sharing sharing = is_smooth ? Newest::by_all : Newest::by_slope;
        if (ring->is_creased && share == 0) sharing = Newest::by_level;
        if (!out_of_room_) newest_[node] = {sharing & Newest::sharing_bits, vertex & Newest::vertex_bits};
        return surface_.tracked() + vertex;
    }

    [[nodiscard]] SlopeVertex vertex_at(std::uint32_t index) {
        surface_.vertices = vertices_.slice();
        return surface_.vertex(index);
    }

    template <class Item>
    std::uint32_t add(Array<Item>& items, const Item& item) {
        if (!items.push(item)) out_of_room_ = true;
        return items.size() - 1;
    }

    // The way that such a facet leans is mostly rounding. `a` and `b` are two of its sides.
    static bool is_sliver(Vec3 a, Vec3 b, Vec3 facing) {
        constexpr float least_width = 8;  // in steps, seen from the front
        return facing.z < least_width * (magnitude(a.x) + magnitude(a.y) + magnitude(b.x) + magnitude(b.y)) / 2;
    }

    // Within 45 degrees, seen from the front.
    static bool lean_alike(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y >= magnitude(a.x * b.y - a.y * b.x); }

    // Mending can leave a facet at odds with its slope, or open a sliver out over the slope beside it. The facet then
    // gets vertices of its own, and is shaded flat.
    GLYPHMESH_COLD void keep_normals_in_front(const ReliefFacet& facet, Triangle& triangle) {
        const float thickness = lesser(shape_.thickness, 0x1p30F);  // or squares would overflow
        const Point origin = relief_.nodes[facet.corner[0]];
        Point places[3];
        float heights[3];
        Vec3 normals{};
        for (std::uint32_t corner = 0; corner < 3; ++corner) {
            const SlopeVertex vertex = vertex_at(triangle.corner[corner]);
            const Vec3 normal = normal_of(levels_[vertex.level], vertex.bearing);
            normals = {normals.x + normal.x, normals.y + normal.y, normals.z + normal.z};
            places[corner] = relief_.nodes[facet.corner[corner]] - origin;
            heights[corner] = levels_[vertex.level].z;
        }
        const auto side_to = [&](std::uint32_t corner) {
            const Vec2 side = to_floats(places[corner]);
            return Vec3{side.x, side.y, (heights[corner] - heights[0]) * thickness};
        };
        const Vec3 a = side_to(1);
        const Vec3 b = side_to(2);
        Vec3 facing = cross(a, b);
        facing.z = to_float(cross(places[1], places[2]));  // above 0, however thin the facet is
        const Vec3 normal = scaled(facing, 1 / square_root(dot(facing, facing)));
        const bool in_front = dot(normal, normals) >= 1;  // on average, within about 70 degrees
        if (in_front && (is_sliver(a, b, facing) || lean_alike(normal, normals))) return;

        const float lean = length_of(Vec2{normal.x, normal.y});
        const Vec2 outward = lean < least_lean ? Vec2{1, 0} : Vec2{normal.x / lean, normal.y / lean};
        for (std::uint32_t& corner : triangle.corner) {
            const SlopeVertex old = vertex_at(corner);
            const SlopeLevel level{levels_[old.level].z, greater(lean, least_lean), normal.z, levels_[old.level].v};
            corner = surface_.tracked() + add(vertices_, {old.at, {outward, old.bearing.u}, add(levels_, level)});
        }
    }

    const Loops& loops_;
    Slice<const Ring> rings_;
    const BevelShape& shape_;
    const Rim& rim_;
    Compass compass_;
    const Relief& relief_;
    Arena& arena_;
    BevelSurface& surface_;
    Array<std::uint32_t> column_vertices_;  // for each column of the rim, the first of its track, or no_index
    Array<Newest> newest_;                  // for each node
    Array<SlopeLevel> levels_;
    Array<SlopeVertex> vertices_;
    std::uint32_t first_of_slope_ = 0;  // the first vertex that was added for the current slope
    bool out_of_room_ = false;
};

}  // namespace glyphmesh::detail
#endif

// ---- geometry/bevel/bevel.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_BEVEL_HPP
#define GLYPHMESH_GEOMETRY_SLASH_BEVEL_SLASH_BEVEL_HPP

// A region's bevel: the true inset, ring by ring, and what is left of the cap. It is proved not to cross itself.

#include <cstdint>

namespace glyphmesh::detail {

// Moves the facets that the front did not reach into a cap, and drops those that are gone. The cap has room for a
// ring's points and one more, and `numbers` has no_index for each place on a ring.
inline void move_cap_out(Relief& relief, Slice<std::uint32_t> numbers, Cap& cap) {
    const std::uint32_t first_on_top = relief.first_on_top;
    const Slice<const Point> nodes = relief.nodes;
    const Slice<Point> points = cap.points;
    std::uint32_t point_count = 0;
    std::uint32_t triangle_count = 0;
    std::uint32_t facet_count = 0;
    const auto number_of = [&](std::uint32_t node) {  // with no branch, since which is new cannot be predicted
        std::uint32_t& number = numbers[node - first_on_top];
        points[point_count] = nodes[node];
        number = lesser(number, point_count);
        point_count += number == point_count ? 1 : 0;
        return number;
    };
    for (const ReliefFacet& facet : relief.facets) {
        const auto [a, b, c] = facet.corner;
        if (a == no_index) continue;
        if (facet.label.is_cap()) {
            cap.triangles[triangle_count++] = {{number_of(a), number_of(b), number_of(c)}};
        } else {
            relief.facets[facet_count++] = facet;
        }
    }
    cap.points.size = point_count;
    cap.triangles.size = triangle_count;
    relief.facets.size = facet_count;
}

GLYPHMESH_BEGIN_COLD

// Leaves the relief only its slopes' facets, and frees the room of the others. False when memory runs out.
inline bool take_cap(Relief& relief, Arena& arena, Cap& cap) {
    Array<ReliefFacet> facets(arena, relief.facets);
    {
        const Arena::Scope scope(arena);
        Array<std::uint32_t> numbers(arena);
        if (!allocate(arena, relief.ring_size + 1, cap.points) || !numbers.assign(relief.ring_size, no_index))
            return false;
        cap.triangles = relief.cap_room;
        move_cap_out(relief, numbers.slice(), cap);
    }
    facets.truncate(relief.facets.size);
    facets.shrink_to_fit();
    return rescue(arena, cap.points);
}

// Completes a task that has its region, box and blur. The rings are in the order in which the front meets them.
inline Result<> plan_bevel(const BevelShape& shape, Array<Ring>& rings, BevelTask& task) {
    fit_to_grid(rings, task.blur);
    task.rings = rings.slice();
    task.fans = Fans(shape.corner_steps);
    task.slope_count = count_slopes(task.region.loops, task.fans);
    if (task.slope_count > limits::bevel_points / (rings.size() - 1)) {
        return Error(ErrorCode::limit_exceeded,
                     "a bevel has over 1,048,576 points; lower the curve quality or the bevel's segments");
    }
    return {};
}

// Sweeps the region with one jitter after another, until a relief is proved.
inline Result<> make_relief(const BevelTask& task, Arena& arena, Relief& relief) {
    Budget budget(limits::bevel_steps, arena.allowance, cost::triangle_visit);
    const std::uint32_t most_spare_corners = task.triangle_count() + 1;  // if every event is a split
    std::uint32_t spare_corners = task.slope_count / 16 + 4;
    for (std::uint32_t seed = 0; seed < limits::bevel_attempts && !budget.exhausted(); ++seed) {
        Arena::Scope scope(arena);
        ReliefOutcome outcome = ReliefSweep(task, spare_corners, relief, arena).run(seed, budget);
        if (outcome == ReliefOutcome::done) outcome = prove(relief, task, seed, budget, arena);
        if (outcome == ReliefOutcome::no_memory) return out_of_memory;
        if (outcome == ReliefOutcome::overflowed) spare_corners = lesser(3 * spare_corners, most_spare_corners);
        if (outcome != ReliefOutcome::done) continue;
        scope.keep();
        return {};
    }
    return Error(ErrorCode::limit_exceeded, "an outline is too intricate to bevel");
}

// Fills in a blank surface, and the rim of the region, which is not empty. The shape is not outward.
GLYPHMESH_NOINLINE inline Result<> make_bevel(const Region& region, const BevelShape& shape, const Angle& crease,
                                              Arena& arena, Rim& rim, BevelSurface& surface) {
    Array<Ring> rings(arena);
    GLYPHMESH_TRY(trace_profile(shape, crease, rings));
    BevelTask task{.region = region, .box = bounds_of(region.loops.points)};
    task.blur = blur_of(task.box);
    GLYPHMESH_TRY(plan_bevel(shape, rings, task));
    Relief relief;
    GLYPHMESH_TRY(make_relief(task, arena, relief));
    // The rim is made only now, since the sweep needs its memory.
    if (!take_cap(relief, arena, surface.cap) || !make_rim(region.loops, crease, arena, rim) ||
        !Shader(task, shape, crease, rim, relief, arena, surface).run(0))
        return out_of_memory;

    if (surface.cap.points.empty()) {
        surface.peak = -1;
        for (const SlopeVertex& vertex : surface.vertices)
            surface.peak = greater(surface.peak, surface.levels[vertex.level].z);
    }
    surface.width = rings.back().distance / grid_per_em;
    surface.needs_wall = relief.has_chord;
    return {};
}

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
#endif

// ---- font/glyph_outline.hpp
#ifndef GLYPHMESH_FONT_SLASH_GLYPH_OUTLINE_HPP
#define GLYPHMESH_FONT_SLASH_GLYPH_OUTLINE_HPP

// A glyph's outline on the grid, whichever way the font stores it.

#include <cstdint>

namespace glyphmesh::detail {

inline Result<> read_stored_outline(const Face& face, std::uint32_t glyph, Arena& arena, Array<GridStep>& out) {
    if (glyph >= face.glyph_count) return Error{ErrorCode::glyph_out_of_range, "the font has no glyph with that id"};
    return has_glyf(face) ? read_glyf_outline(face, glyph, arena, out) : read_cff_outline(face, glyph, arena, out);
}

// Fills `out`, which is empty on entry, with y up and all points within limits::glyph_reach_em. Each contour is a move
// and at least one more step. Temporary arrays stay allocated in the caller's Scope. Errors carry the glyph.
inline Result<> read_outline(const Font& font, GlyphId glyph, Arena& arena, Array<GridStep>& out) {
    const Result<> read = read_stored_outline(face_of(font), static_cast<std::uint32_t>(glyph), arena, out);
    if (!read) {
        out.clear();
        return read.error().with_glyph(glyph);
    }
    out.shrink_to_fit();
    return {};
}

}  // namespace glyphmesh::detail
#endif

// ---- geometry/flatten.hpp
#ifndef GLYPHMESH_GEOMETRY_SLASH_FLATTEN_HPP
#define GLYPHMESH_GEOMETRY_SLASH_FLATTEN_HPP

// Curves become straight steps. All in integers, so that every processor and compiler flag gives the same points.

#include <cstdint>

namespace glyphmesh::detail {

inline constexpr std::uint32_t quarter_turn = 1U << 12U;

// The angle between two directions, to within 0.6 degrees. Zero if either has no length.
inline std::uint32_t angle_between(Point a, Point b) {
    const auto across = static_cast<std::uint64_t>(magnitude(cross(a, b)));
    const std::int64_t along = dot(a, b);
    if (across == 0) return along < 0 ? 2 * quarter_turn : 0;
    const auto share =
        static_cast<std::int64_t>(across * quarter_turn / (across + static_cast<std::uint64_t>(magnitude(along))));
    constexpr std::int64_t whole = quarter_turn;
    const std::int64_t arctangent_term = share * (whole - share) * (whole - 2 * share) * 7 / (16 * whole * whole);
    const auto acute = static_cast<std::uint32_t>(share - arctangent_term);
    return along >= 0 ? acute : 2 * quarter_turn - acute;
}

// start + linear t + square t^2 + cube t^3.
struct Curve {
    static constexpr int t_bits = 12;  // with 25-bit coordinates, a cubic in t just fits 64 bits
    static constexpr std::int64_t t_one = 1 << t_bits;

    Point start;
    Point linear;
    Point square;
    Point cube;

    [[nodiscard]] Point at(std::int64_t t) const {
        const auto offset = [t](std::int64_t b, std::int64_t c, std::int64_t d) {
            constexpr std::int64_t half = t_one * t_one * t_one / 2;
            return static_cast<std::int32_t>((((d * t + c * t_one) * t + b * t_one * t_one) * t + half) >> 3 * t_bits);
        };
        return start + Point{offset(linear.x, square.x, cube.x), offset(linear.y, square.y, cube.y)};
    }
};

// The step is a quadratic or a cubic.
inline Curve curve_of(Point from, const GridStep& step) {
    const Point first = step.control1 - from;
    if (step.verb == Verb::quadratic) return {from, first + first, step.to - step.control1 - first, {0, 0}};
    const Point middle = step.control2 - step.control1;
    const Point early = middle - first;
    const Point late = step.to - step.control2 - middle;
    return {from, first + first + first, early + early + early, late - early};
}

// Enough steps to follow the tangent's turn, and to stay within 5 / quality^2 EM. The step is a quadratic or a cubic.
inline std::uint16_t count_steps(Point from, const GridStep& step, std::uint32_t quality) {
    const bool is_cubic = step.verb == Verb::cubic;
    const Point first = step.control1 - from;
    const Point middle = is_cubic ? step.control2 - step.control1 : Point{0, 0};
    const Point last = step.to - step.control1 - middle;
    // The control polygon's turn bounds the tangent's, and n equal steps in t stay within bow / 4n^2 of the curve.
    const std::uint32_t turned =
        middle == Point{0, 0} ? angle_between(first, last) : angle_between(first, middle) + angle_between(middle, last);
    const std::int64_t bow =
        is_cubic ? 3 * greater(rough_length(middle - first), rough_length(last - middle)) : rough_length(last - first);

    constexpr std::uint32_t full_turn = 4 * quarter_turn;
    constexpr std::uint32_t forgiven = full_turn / 16;  // so that a right angle is not rounded up by one step
    constexpr std::int64_t shortest_step = 8;           // the grid would round shorter ones into stairs
    std::int64_t count = (turned * quality + full_turn - forgiven) / full_turn;
    if (bow < 3 * count * shortest_step)  // else the curve is long enough
        count = lesser(count, (rough_length(first) + rough_length(middle) + rough_length(last)) / shortest_step);
    count = greater<std::int64_t>(count, 1);
    while (count < Curve::t_one && count * count * 20 * grid_per_em < bow * quality * quality) ++count;
    return static_cast<std::uint16_t>(count);
}

// Collects points into loops, leaving out repeats and loops that enclose nothing.
class LoopWriter {
public:
    explicit LoopWriter(Arena& arena) : ends_(arena), points_(arena) {}

    [[nodiscard]] bool reserve_loops(std::uint32_t count) { return ends_.reserve(count); }
    Result<> make_room(std::uint32_t point_count) {
        if (point_count > limits::loop_points - points_.size()) return too_many_loop_points;
        if (!points_.make_room(point_count)) return out_of_memory;
        return {};
    }

    void add(Point p) {
        if (points_.size() == loop_start_ || p != points_.back()) points_.push_reserved(p);
    }
    void close() {
        if (points_.size() > loop_start_ && points_.back() == points_[loop_start_]) points_.pop();
        if (points_.size() - loop_start_ < 3) return points_.truncate(loop_start_);
        loop_start_ = points_.size();
        ends_.push_reserved(loop_start_);
    }
    Loops finish() {
        points_.shrink_to_fit();
        return {points_.slice(), ends_.slice()};
    }

private:
    Array<std::uint32_t> ends_;
    Array<Point> points_;
    std::uint32_t loop_start_ = 0;
};

// Writes the points between a curve's ends. Each half is measured from its own end, so that two contours that share a
// curve in opposite directions get the same points, and leave no slivers between them.
inline void write_inner_points(const Curve& curve, std::uint32_t steps, Point* first) {
    constexpr std::uint32_t fraction_bits = 16;
    const std::uint32_t stride = (std::uint32_t{Curve::t_one} << fraction_bits) / steps;
    std::uint32_t travelled = 1U << (fraction_bits - 1);
    for (Point* last = first + steps - 2; first <= last; ++first, --last) {
        travelled += stride;
        const std::int64_t from_end = travelled >> fraction_bits;
        if (first != last) *last = curve.at(Curve::t_one - from_end);
        *first = curve.at(from_end);
    }
}

// Leaves out a loop's repeated points, or all if it encloses nothing. Gives its new end.
inline Point* tidy_loop(Point* first, const Point* end) {
    Point* last = first;
    while (last + 1 != end && last[1] != *last) ++last;
    for (const Point* point = last + 1; point != end; ++point)
        if (*point != *last) *++last = *point;
    Point* const new_end = *last == *first ? last : last + 1;
    return new_end - first < 3 ? first : new_end;
}

// The outline starts with a move, and lies within limits::glyph_reach_em. `quality` is in steps to a full turn.
GLYPHMESH_NOINLINE inline Result<Loops> flatten(Slice<const GridStep> outline, std::uint32_t quality, Arena& arena) {
    // Counting comes first and by itself, so that the processor need not wait for a count to know when a curve ends.
    Slice<std::uint16_t> counts;
    if (!allocate(arena, outline.size, counts)) return out_of_memory;
    std::uint64_t point_count = 0;
    std::uint32_t contours = 0;
    for (std::uint32_t i = 0; i < outline.size; ++i) {
        const GridStep& step = outline[i];
        counts[i] = is_curve(step.verb) ? count_steps(outline[i - 1].to, step, quality) : std::uint16_t{1};
        point_count += counts[i];
        contours += step.verb == Verb::move ? 1 : 0;
    }
    if (point_count > limits::loop_points) return too_many_loop_points;
    Slice<Point> points;
    Array<std::uint32_t> ends(arena);
    if (!allocate(arena, static_cast<std::size_t>(point_count), points) || !ends.reserve(contours))
        return out_of_memory;

    Point* next = points.data;
    for (std::uint32_t i = 0; i < outline.size;) {
        Point* const first = next;
        do {
            if (counts[i] > 1) write_inner_points(curve_of(outline[i - 1].to, outline[i]), counts[i], next);
            next += counts[i];
            next[-1] = outline[i].to;
        } while (++i < outline.size && outline[i].verb != Verb::move);
        next = tidy_loop(first, next);
        if (next != first) ends.push_reserved(static_cast<std::uint32_t>(next - points.data));
    }
    return Loops{{points.data, static_cast<std::uint32_t>(next - points.data)}, ends.slice()};
}

}  // namespace glyphmesh::detail
#endif

// ---- solid/canvas.hpp
#ifndef GLYPHMESH_SOLID_SLASH_CANVAS_HPP
#define GLYPHMESH_SOLID_SLASH_CANVAS_HPP

// The grid of one call, and how glyphs are drawn on it.

#include <cstdint>

namespace glyphmesh::detail {

// A place on the canvas, which may be far larger than Point can hold.
struct Pen {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

constexpr Pen operator+(Pen pen, Point offset) { return {pen.x + offset.x, pen.y + offset.y}; }
// The two must be within the range of a Point of each other.
constexpr Point operator-(Pen a, Pen b) {
    return {static_cast<std::int32_t>(a.x - b.x), static_cast<std::int32_t>(a.y - b.y)};
}

// All that turns an outline into loops. It holds no size, so one cached glyph serves every size.
struct Tracing {
    std::uint32_t quality = 0;
    float slant = 0;
    float stretch = 1;
    bool mirror = false;
};

inline void digest(Digest& sum, const Tracing& tracing) {
    const auto& [quality, slant, stretch, mirror] = tracing;
    sum.add(quality, slant, stretch, mirror);
}

struct Canvas {
    float em_size = 0;  // in output units
    float step = 0;     // likewise
    Tracing tracing{};
    std::uint64_t tracing_digest = 0;
    // A glyph's pen is (position - origin) * steps_per_unit, mirrored if the tracing is, plus shift.
    Vec2 origin{};
    double steps_per_unit = 0;
    Pen shift{};
    // A cap's UV is (place + uv_offset) * uv_scale, for a place in grid steps.
    Vec2 uv_offset{};
    Vec2 uv_scale{1.0F / grid_per_em, 1.0F / grid_per_em};

    // A length that is too long for the grid stays too long, for the stage that takes it to refuse.
    [[nodiscard]] std::int32_t in_steps(float length) const {
        return round_to_integer<std::int32_t>(clamp(double{length} / double{step}, -0x1p29, 0x1p29));
    }
};

inline float usual_depth(float size) { return size / 5; }
inline float depth_of(const lite::Options& options) { return options.depth.value_or(usual_depth(options.size)); }

// Cap UVs run in EM.
inline Canvas make_canvas(float em_size, const Tracing& tracing) {
    const float step = em_size / grid_per_em;
    return {.em_size = em_size,
            .step = step,
            .tracing = tracing,
            .tracing_digest = Digest().add(tracing).value(),
            .steps_per_unit = 1 / double{step}};
}

// For CapUvs::box. The box is in the units of the glyphs' positions, in which the EM is `em_size`.
inline Result<> spread_uvs_over_box(const Rect& box, float em_size, Canvas& canvas) {
    const float step = em_size / grid_per_em;
    const auto& [low, high] = box;
    const auto per_step = [&](float extent) { return step / (extent > step ? extent : em_size); };
    const float from_left = canvas.tracing.mirror ? high.x - canvas.origin.x : canvas.origin.x - low.x;
    canvas.uv_scale = {per_step(high.x - low.x), per_step(high.y - low.y)};
    canvas.uv_offset = {from_left / step - to_float(canvas.shift.x),
                        (canvas.origin.y - low.y) / step - to_float(canvas.shift.y)};
    if (!is_finite(canvas.uv_offset)) return bad_argument("advance_box or box is too large for the size");
    return {};
}

}  // namespace glyphmesh::detail
#endif

// ---- solid/placing.hpp
#ifndef GLYPHMESH_SOLID_SLASH_PLACING_HPP
#define GLYPHMESH_SOLID_SLASH_PLACING_HPP

// Finds a glyph's place on the canvas.

namespace glyphmesh::detail {

inline Error at_glyph(const Error& error, const PlacedGlyph& glyph) {
    if (glyph.font == nullptr) return error;
    const Error named = error.with_glyph(glyph.id);
    return glyph.text_end > glyph.text_begin ? named.with_text_offset(glyph.text_begin) : named;
}

inline constexpr Error placed_too_far{ErrorCode::limit_exceeded, "a glyph is placed over 2^40 EM from the origin"};

// Finds the glyph's pen. Returning that would cost a cached glyph a twentieth of its time.
inline Result<> find_pen(const PlacedGlyph& glyph, const Canvas& canvas, Pen& pen) {
    const double x = (double{glyph.position.x} - double{canvas.origin.x}) * canvas.steps_per_unit;
    const double y = (double{glyph.position.y} - double{canvas.origin.y}) * canvas.steps_per_unit;
    if (greater(magnitude(x), magnitude(y)) > limits::pen_reach_em * grid_per_em) return placed_too_far;
    pen = {round_to_integer(canvas.tracing.mirror ? -x : x) + canvas.shift.x, round_to_integer(y) + canvas.shift.y};
    return {};
}

}  // namespace glyphmesh::detail
#endif

// ---- solid/trace.hpp
#ifndef GLYPHMESH_SOLID_SLASH_TRACE_HPP
#define GLYPHMESH_SOLID_SLASH_TRACE_HPP

// From a glyph to the region that it fills, about its own pen.

#include <cstdint>
#include <initializer_list>

namespace glyphmesh::detail {

template <class Change>
void for_each_point(Slice<GridStep> outline, const Change& change) {
    for (GridStep& step : outline)
        for (Point* point : {&step.to, &step.control1, &step.control2}) change(*point);
}

// Scales a glyph, and then makes x into stretch * x + slant * y. In fixed point, so that all processors agree.
GLYPHMESH_COLD inline Result<> distort(Slice<GridStep> outline, float scale, const Tracing& tracing) {
    if (scale == 1 && tracing.slant == 0 && tracing.stretch == 1) return {};
    const auto fixed = [&](float factor) { return round_to_integer(double{factor} * double{scale} * 0x1p24); };
    const std::int64_t stretch = fixed(tracing.stretch);
    const std::int64_t slant = fixed(tracing.slant);
    const std::int64_t height = fixed(1);
    std::int64_t reach = 0;
    for_each_point(outline, [&](Point& point) {
        const std::int64_t x = (stretch * point.x + slant * point.y + (1 << 23)) >> 24;
        const std::int64_t y = (height * point.y + (1 << 23)) >> 24;
        reach = greater(reach, greater(magnitude(x), magnitude(y)));
        point = {static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
    });
    if (reach > std::int64_t{limits::glyph_reach_em} * grid_per_em)
        return Error(ErrorCode::limit_exceeded, "scale, slant and stretch take a glyph over 256 EM from its origin");
    return {};
}

// Turns a sideways glyph, and mirrors. The outline has been distorted already.
inline void orient(Slice<GridStep> outline, const PlacedGlyph& glyph, const Tracing& tracing) {
    if (!glyph.sideways && !tracing.mirror) return;
    for_each_point(outline, [&](Point& point) {
        if (glyph.sideways) point = {point.y, -point.x};
        if (tracing.mirror) point.x = -point.x;
    });
}

// In scratch.
inline Result<Slice<GridStep>> outline_of(const PlacedGlyph& glyph, const Tracing& tracing, Arena& arena) {
    Array<GridStep> outline(arena);
    GLYPHMESH_TRY(read_outline(*glyph.font, glyph.id, arena, outline));
    GLYPHMESH_TRY(distort(outline.slice(), glyph.scale, tracing));
    orient(outline.slice(), glyph, tracing);
    return outline.slice();
}

inline Result<Region> trace(const PlacedGlyph& glyph, const Tracing& tracing, Arena& arena) {
    const auto read_and_flatten = [&]() -> Result<Loops> {
        GLYPHMESH_LET(outline, outline_of(glyph, tracing, arena));
        return flatten(outline, tracing.quality, arena);
    };
    GLYPHMESH_LET(loops, without_scratch(arena, read_and_flatten));  // the sweep can have the outline's memory
    return fill(loops, WindingRule::non_zero, arena);
}

// For what is made from a glyph's traced region. `settings` digests all else that shapes it.
inline CacheKey key_of(const PlacedGlyph& glyph, const Canvas& canvas, CacheKind kind, std::uint64_t settings) {
    const std::uint64_t shape =
        mix(mix(canvas.tracing_digest ^ settings, bits_of(glyph.scale)), glyph.sideways ? 1 : 0);
    return {fingerprint(*glyph.font), shape, static_cast<std::uint32_t>(glyph.id), kind};
}

}  // namespace glyphmesh::detail
#endif

// ---- solid/form.hpp
#ifndef GLYPHMESH_SOLID_SLASH_FORM_HPP
#define GLYPHMESH_SOLID_SLASH_FORM_HPP

// Forms: all that the surfaces of a region need, at no particular size, depth or place. A glyph's is cached.

namespace glyphmesh::detail {

// All that turns a region into a Form.
struct Edging {
    float crease_angle = 0;
    BevelShape bevel{};
};

inline void digest(Digest& sum, const BevelShape& shape) {
    const auto& [inset, thickness, levels, segments, profile, points, corner_steps, outward] = shape;
    sum.add(inset);
    if (inset > 0) sum.add(thickness, levels, segments, profile, points, corner_steps, outward);
}

inline void digest(Digest& sum, const Edging& edging) {
    const auto& [crease_angle, bevel] = edging;
    sum.add(crease_angle, bevel);
}

struct Form {
    Region region;  // the widest section, on which the wall stands
    Rim rim;
    BevelSurface bevel;  // for both sides
    GridBox box;

    [[nodiscard]] bool empty() const { return region.triangles.empty(); }
};

inline void for_each_slice(Region& region, const SliceVisitor& visit) {
    auto& [loops, triangles] = region;
    auto& [points, ends] = loops;
    visit(points, ends, triangles);
}

inline void for_each_slice(BevelSurface& surface, const SliceVisitor& visit) {
    auto& [nodes, levels, steps, tracks, vertices, triangles, cap, peak, width, needs_wall] = surface;
    auto& [pattern, starts, listed] = triangles;
    auto& [cap_points, cap_triangles] = cap;
    visit(nodes, levels, steps, tracks, vertices, pattern, starts, listed, cap_points, cap_triangles);
}

inline void for_each_slice(Form& form, const SliceVisitor& visit) {
    auto& [region, rim, bevel, box] = form;
    auto& [columns, edges] = rim;
    for_each_slice(region, visit);
    visit(columns, edges);
    for_each_slice(bevel, visit);
}

// The series for an angle is slow beside a plain glyph.
inline Angle crease_of(const Edging& edging) {
    constexpr float usual_degrees = lite::Options{}.crease_angle;
    constexpr Angle usual = angle_of(double{usual_degrees});
    return edging.crease_angle == usual_degrees ? usual : angle_of(double{edging.crease_angle});
}

// Fills in a blank form. Any bevel runs inward.
inline Result<> make_form(const Region& region, const Edging& edging, Arena& arena, Form& form) {
    form.region = region;
    if (form.empty()) return {};
    form.box = bounds_of(region.loops.points);
    const Angle crease = crease_of(edging);
    if (with_bevels && edging.bevel.inset > 0)
        return make_bevel(region, edging.bevel, crease, arena, form.rim, form.bevel);
    return make_rim(region.loops, crease, arena, form.rim) ? Result<>{} : out_of_memory;
}

// Calls `trace_region`. Before a bevel, which needs the room, it frees all the work behind the region.
inline Result<Region> trace_for(const Edging& edging, FunctionRef<Result<Region>()> trace_region, Arena& arena) {
    if (!with_bevels || edging.bevel.inset == 0) return trace_region();
    return make_compact<Region>(arena, [&](Region& region) -> Result<> {
        GLYPHMESH_LET(traced, trace_region());
        region = traced;
        return {};
    });
}

}  // namespace glyphmesh::detail
#endif

// ---- solid/surface.hpp
#ifndef GLYPHMESH_SOLID_SLASH_SURFACE_HPP
#define GLYPHMESH_SOLID_SLASH_SURFACE_HPP

// The kinds of surface that solids are made of, and what their vertices and triangles are.
//
// Vertices that must coincide come from the same numbers by the same expression, (point + pen) * step, which no
// compiler can fuse in one place and not in another.

#include <cstdint>

namespace glyphmesh::detail {

// Takes a Form's points, which are in grid steps, to their place.
struct Placement {
    Vec2 pen;  // in whole grid steps
    float step = 0;
    Vec2 uv_offset;
    Vec2 uv_scale;

    [[nodiscard]] Vec3 position(Vec2 point, float z) const {
        return {(point.x + pen.x) * step, (point.y + pen.y) * step, z};
    }
    [[nodiscard]] Vec2 cap_uv(Vec2 point) const {
        return {(point.x + uv_offset.x) * uv_scale.x, (point.y + uv_offset.y) * uv_scale.y};
    }
};

// How a surface lies, compared with the front of a raised letter.
struct Facing {
    bool back = false;        // it belongs to the side of lower z
    bool inside_out = false;  // it lines an engraving

    [[nodiscard]] float outward() const { return inside_out ? -1.0F : 1.0F; }
    [[nodiscard]] float forward() const { return back ? -1.0F : 1.0F; }
    [[nodiscard]] float up() const { return forward() * outward(); }
    [[nodiscard]] bool turns_triangles() const { return back != inside_out; }
};

// Each kind gives its counts and any of its vertices. All but the wall give their triangles.

struct CapSurface {
    Cap cap;
    float z;

    [[nodiscard]] Counts counts() const { return {cap.points.size, cap.triangles.size}; }
    [[nodiscard]] Slice<const Triangle> triangles() const { return cap.triangles; }
    [[nodiscard]] Vertex vertex(std::uint32_t index, Facing facing, const Placement& at) const {
        const Vec2 point = to_floats(cap.points[index]);
        return {at.position(point, z), {0, 0, facing.up()}, at.cap_uv(point)};
    }
};

// A column's back vertex comes before its front one, and each edge has two triangles.
struct WallSurface {
    struct Level {
        float z;
        float v;
    };
    const Rim* rim;
    Level back;
    Level front;

    [[nodiscard]] Counts counts() const {
        return {std::size_t{2} * rim->columns.size, std::size_t{2} * rim->edges.size};
    }
    [[nodiscard]] Vertex vertex(std::uint32_t index, Facing facing, const Placement& at) const {
        const Column& column = rim->columns[index / 2];
        const Level& level = index % 2 == 0 ? back : front;
        return {at.position(column.at, level.z),
                {column.normal.x * facing.outward(), column.normal.y * facing.outward(), 0},
                {column.u, level.v}};
    }
};

// Where a bevel lies in z. At its wall and at its cap both products are exact, so it meets them however it is rounded.
struct BevelHeight {
    float cap_z;
    float wall_z;

    [[nodiscard]] float z_of(float share) const { return (share + 1) * cap_z + share * -wall_z; }
};

struct SlopeSurface {
    const BevelSurface* bevel;
    BevelHeight height;
    float wall_v;  // where it meets the wall

    // The z that is furthest from the wall's. Rounding may put levels that are almost equal out of order.
    [[nodiscard]] float peak_z() const {
        float peak = height.wall_z;
        for (const SlopeLevel& level : bevel->levels) {
            const float z = height.z_of(level.z);
            if (level.z <= bevel->peak) peak = height.cap_z > height.wall_z ? greater(peak, z) : lesser(peak, z);
        }
        return peak;
    }
    [[nodiscard]] Counts counts() const {
        return {bevel->tracked() + bevel->vertices.size, bevel->triangles.patterned() + bevel->triangles.listed.size};
    }
    [[nodiscard]] const SlopeTriangles& triangles() const { return bevel->triangles; }
    [[nodiscard]] Vertex vertex(std::uint32_t index, Facing facing, const Placement& at) const {
        const SlopeVertex own = bevel->vertex(index);
        const SlopeLevel& level = bevel->levels[own.level];
        const Vec3 normal = normal_of(level, own.bearing);
        return {at.position(own.at, height.z_of(level.z)),
                {normal.x * facing.outward(), normal.y * facing.outward(), normal.z * facing.up()},
                {own.bearing.u, level.v * facing.forward() + wall_v}};
    }
};

// Vertices that are in output units already.
struct ListedSurface {
    Slice<const Vertex> vertices;
    Slice<const Tangent> tangents;  // none if they are as on caps, walls and slopes
    Slice<const Triangle> corners;

    [[nodiscard]] Counts counts() const { return {vertices.size, corners.size}; }
    [[nodiscard]] Slice<const Triangle> triangles() const { return corners; }
    [[nodiscard]] Vertex vertex(std::uint32_t index, Facing /*facing*/, const Placement& /*at*/) const {
        return vertices[index];
    }
};

// Reading a list backwards turns every triangle over.
inline Triangle triangle_of(Slice<const Triangle> triangles, std::uint32_t index, bool turned) {
    if (!turned) return triangles[index];
    const auto& [a, b, c] = triangles[triangles.size - 1 - index].corner;
    return {{c, b, a}};
}

inline Triangle triangle_of(const SlopeTriangles& triangles, std::uint32_t index, bool turned) {
    if (index >= triangles.patterned()) return triangle_of(triangles.listed, index - triangles.patterned(), turned);
    const std::uint32_t start = triangles.starts[index / triangles.pattern.size];
    const auto [a, b, c] = triangle_of(triangles.pattern, index % triangles.pattern.size, turned).corner;
    return {{start + a, start + b, start + c}};
}

inline Triangle triangle_of(const WallSurface& wall, std::uint32_t index, bool turned) {
    const std::uint32_t first = 2 * wall.rim->edges[index / 2];
    const std::uint32_t second = first + (index % 2 == 0 ? 2 : 3);
    const std::uint32_t third = first + (index % 2 == 0 ? 3 : 1);
    return turned ? Triangle{{first, third, second}} : Triangle{{first, second, third}};
}

// One of the four. std::variant would take longer to compile than all of this file, and link an exception class.
class SurfaceKind {
public:
    SurfaceKind() : SurfaceKind(ListedSurface{}) {}
    SurfaceKind(const CapSurface& cap) : held_(Held::cap), triangles_(cap.triangles()), cap_(cap) {}
    SurfaceKind(const WallSurface& wall) : held_(Held::wall), wall_(wall) {}
    SurfaceKind(const SlopeSurface& slope) : held_(Held::slope), slope_(slope) {}
    SurfaceKind(const ListedSurface& listed) : held_(Held::listed), triangles_(listed.triangles()), listed_(listed) {}

    [[nodiscard]] bool is_upright_wall() const { return held_ == Held::wall; }

    // Calls `visit` with the surface as its own type.
    template <class Visit>
    auto visit(const Visit& visit) const {
        if (held_ == Held::cap) return visit(cap_);
        if (held_ == Held::wall) return visit(wall_);
        if (with_bevels && held_ == Held::slope) return visit(slope_);
        return visit(listed_);
    }
    // Calls `visit` with the wall, the slopes' triangles, or else a list of triangles.
    template <class Visit>
    auto visit_triangles(const Visit& visit) const {
        if (with_bevels && held_ == Held::slope) return visit(slope_.triangles());
        return held_ == Held::wall ? visit(wall_) : visit(triangles_);
    }
    // None if they follow from the normals.
    [[nodiscard]] Slice<const Tangent> tangents() const {
        return held_ == Held::listed ? listed_.tangents : Slice<const Tangent>{};
    }

private:
    enum class Held : std::uint8_t { cap, wall, slope, listed };

    Held held_;
    Slice<const Triangle> triangles_;
    union {
        CapSurface cap_;
        WallSurface wall_;
        SlopeSurface slope_;
        ListedSurface listed_;
    };
};

struct Surface {
    SurfaceKind kind;
    Part part{};
    Facing facing;
    Counts counts;

    [[nodiscard]] Vertex vertex(std::uint32_t index, const Placement& at) const {
        return kind.visit([&](const auto& own) { return own.vertex(index, facing, at); });
    }
    // Counter-clockwise from outside.
    [[nodiscard]] Triangle triangle(std::uint32_t index) const {
        return kind.visit_triangles([&](const auto& own) { return triangle_of(own, index, facing.turns_triangles()); });
    }
    // Only a cap has normals along z.
    [[nodiscard]] Tangent tangent(std::uint32_t index, const Vertex& vertex) const {
        if (!kind.tangents().empty()) return kind.tangents()[index];
        const Vec2 outward{vertex.normal.x, vertex.normal.y};
        if (outward == Vec2{}) return {{1, 0, 0}, facing.up()};
        const float scale = facing.outward() / length_of(outward);
        return {{-outward.y * scale, outward.x * scale, 0}, facing.outward()};
    }
};

}  // namespace glyphmesh::detail
#endif

// ---- solid/solid.hpp
#ifndef GLYPHMESH_SOLID_SLASH_SOLID_HPP
#define GLYPHMESH_SOLID_SLASH_SOLID_HPP

// Solids: a closed mesh in its place, as a list of surfaces. A sink gets one after each begin_glyph.

#include <cstdint>
#include <new>

namespace glyphmesh::detail {

class Solid {
public:
    GlyphInfo info;
    Placement placement;
    Slice<const Point> footprint;       // about the pen; seen from the front, the solid lies in their convex hull
    const Box* glyph_bounds = nullptr;  // for a piece, those of all the pieces in its row

    // `storage` has room for every surface that will be added.
    Solid(Slice<Surface> storage, const Placement& place) : placement(place), storage_(storage) {}

    [[nodiscard]] Slice<const Surface> surfaces() const { return {storage_.data, count_}; }

    // The surface lies between the two values of z. One without vertices is left out.
    template <class Kind>
    void add(Kind kind, Part part, Facing facing, float z, float other_z) {
        const Counts counts = kind.counts();
        if (counts.vertices == 0) return;
        tally(counts, z, other_z);
        new (&storage_[count_++]) Surface{kind, part, facing, counts};
    }

    // Once all surfaces are in. `box` is that of the points.
    void set_footprint(Slice<const Point> points, const GridBox& box) {
        footprint = points;
        info.bounds = {placement.position(to_floats(box.low), info.bounds.low.z),
                       placement.position(to_floats(box.high), info.bounds.high.z)};
        info.centre = centre_of(info.bounds);
    }

private:
    void tally(Counts counts, float z, float other_z) {
        Box& bounds = info.bounds;
        bounds.low.z = lesser(count_ == 0 ? z : bounds.low.z, lesser(z, other_z));
        bounds.high.z = greater(count_ == 0 ? z : bounds.high.z, greater(z, other_z));
        info.counts = {info.counts.vertices + counts.vertices, info.counts.triangles + counts.triangles};
    }

    Slice<Surface> storage_;
    std::uint32_t count_ = 0;
};

// What the pipeline ends in.
struct Consumer {
    FunctionRef<Result<>(const Solid&)> take;
    Hold hold = Hold::until_next_allocation;  // how long it needs the solid's arrays
};

}  // namespace glyphmesh::detail
#endif

// ---- solid/extrusion.hpp
#ifndef GLYPHMESH_SOLID_SLASH_EXTRUSION_HPP
#define GLYPHMESH_SOLID_SLASH_EXTRUSION_HPP

// Gives a Form its extent in z: caps, bevels and a wall.

#include <cstdint>

namespace glyphmesh::detail {

// Lengths are in output units.
struct Extrusion {
    Edging edging;
    std::uint64_t edging_digest = 0;
    float em_size = 0;
    float back_z = 0;
    float front_z = 0;
    // The wall's edges. A side has a bevel if its edge is not level with its cap.
    float wall_back_z = 0;
    float wall_front_z = 0;

    [[nodiscard]] bool has_bevel(Facing side) const {
        return side.back ? back_z != wall_back_z : front_z != wall_front_z;
    }
};

inline constexpr std::uint32_t surfaces_per_extrusion = 5;

inline float thickness_of(const lite::Bevel& bevel) { return bevel.thickness > 0 ? bevel.thickness : bevel.size; }

// The part of a depth that one bevel may take.
inline float bevel_room(BevelSides sides, float depth) { return sides == BevelSides::both ? depth / 2 : depth; }

inline bool bevel_fits(const lite::Bevel& bevel, float depth) {
    return bevel.size == 0 || thickness_of(bevel) <= bevel_room(bevel.sides, depth) * (1 + 0x1p-20F);
}

// Its inset is 0 if it is so thin that it is within the rounding of z.
inline BevelShape shape_of(const lite::Bevel& bevel, const Extrusion& extrusion, const Canvas& canvas) {
    // A level is at least four times the spacing of floats at the caps.
    const float span = 2 * greater(magnitude(extrusion.back_z), magnitude(extrusion.front_z));
    std::uint32_t levels = 1U << 22U;
    while (levels >= 64 && static_cast<float>(levels) * span > bevel.thickness * 0x1p22F) levels /= 2;
    if (levels < 64) return {};
    const auto in_steps = [&](float length) {
        return static_cast<float>(clamp(double{length} / double{canvas.step}, 0x1p-10, 0x1p100));
    };
    return {.inset = in_steps(bevel.size),
            .thickness = in_steps(bevel.thickness),
            .levels = levels,
            .segments = static_cast<std::uint32_t>(bevel.segments),
            .profile = bevel.profile,
            .points = bevel.points,
            .corner_steps = bevel.corners == Corners::round ? canvas.tracing.quality : 0};
}

inline void set_bevel(lite::Bevel bevel, const Canvas& canvas, Extrusion& extrusion) {
    const BevelSides sides = bevel.sides;
    const float room = bevel_room(sides, extrusion.front_z - extrusion.back_z);
    const bool fills_room = thickness_of(bevel) > room * (1 - 0x1p-20F);  // a wall too thin for floats is no wall
    bevel.thickness = fills_room ? room : thickness_of(bevel);
    extrusion.edging.bevel = shape_of(bevel, extrusion, canvas);
    if (extrusion.edging.bevel.inset == 0) return;
    if (sides != BevelSides::front) extrusion.wall_back_z += bevel.thickness;
    if (sides != BevelSides::back) extrusion.wall_front_z -= bevel.thickness;
    if (fills_room && sides == BevelSides::back) extrusion.wall_back_z = extrusion.front_z;
    if (fills_room) extrusion.wall_front_z = extrusion.wall_back_z;
}

// The bevel fits between the two values of z.
inline Extrusion make_extrusion(float back_z, float front_z, const lite::Bevel& bevel, float crease_angle,
                                const Canvas& canvas) {
    Extrusion extrusion{.edging = {.crease_angle = crease_angle},
                        .em_size = canvas.em_size,
                        .back_z = back_z,
                        .front_z = front_z,
                        .wall_back_z = back_z,
                        .wall_front_z = front_z};
    if (with_bevels && bevel.size > 0) set_bevel(bevel, canvas, extrusion);
    extrusion.edging_digest = Digest().add(extrusion.edging).value();
    return extrusion;
}

// A cap, and the bevel that leads to it from the wall's edge.
inline void add_bevelled_side(Solid& solid, const BevelSurface& bevel, WallSurface::Level edge, float z,
                              Facing facing) {
    const SlopeSurface slopes{&bevel, {.cap_z = z, .wall_z = edge.z}, edge.v};
    solid.add(CapSurface{bevel.cap, z}, facing.back ? Part::back : Part::front, facing, z, z);
    solid.add(slopes, Part::bevel, facing, edge.z, slopes.peak_z());
}

// If the bevels leave no wall, each gives up a 4,096th of its thickness to make one.
inline Extrusion with_wall(Extrusion extrusion) {
    if (extrusion.wall_back_z < extrusion.wall_front_z) return extrusion;
    const float share = 1 / static_cast<float>(lesser(extrusion.edging.bevel.levels, 4096U));
    extrusion.wall_back_z += (extrusion.back_z - extrusion.wall_back_z) * share;
    extrusion.wall_front_z += (extrusion.front_z - extrusion.wall_front_z) * share;
    return extrusion;
}

// Without depth there is only the front. v runs from 0 at the back cap, over the back bevel, the wall and the front
// one.
inline void add_extrusion(Solid& solid, const Form& form, const Extrusion& extrusion, const Surfaces& wanted) {
    const float back_v = extrusion.has_bevel({.back = true}) ? form.bevel.width : 0;
    const float length = (extrusion.wall_front_z - extrusion.wall_back_z) / extrusion.em_size;
    const WallSurface wall{&form.rim, {extrusion.wall_back_z, back_v}, {extrusion.wall_front_z, back_v + length}};
    const auto add_side = [&](Facing facing, Part part, float z, WallSurface::Level edge) {
        if (with_bevels && extrusion.has_bevel(facing)) return add_bevelled_side(solid, form.bevel, edge, z, facing);
        solid.add(CapSurface{cap_of(form.region), z}, part, facing, z, z);
    };
    if (wanted.front) add_side({}, Part::front, extrusion.front_z, wall.front);
    if (wanted.back && extrusion.back_z < extrusion.front_z)
        add_side({.back = true}, Part::back, extrusion.back_z, wall.back);
    if (wanted.walls && wall.back.z < wall.front.z) solid.add(wall, Part::wall, {}, wall.back.z, wall.front.z);
}

}  // namespace glyphmesh::detail
#endif

// ---- solid/extruder.hpp
#ifndef GLYPHMESH_SOLID_SLASH_EXTRUDER_HPP
#define GLYPHMESH_SOLID_SLASH_EXTRUDER_HPP

// Turns glyphs and other forms into solids, and hands those to the consumer.

#include <cstddef>
#include <cstdint>
#include <span>

namespace glyphmesh::detail {

inline Placement placement_at(Pen pen, const Canvas& canvas) {
    const Vec2 at{to_float(pen.x), to_float(pen.y)};
    return {.pen = at,
            .step = canvas.step,
            .uv_offset = {at.x + canvas.uv_offset.x, at.y + canvas.uv_offset.y},
            .uv_scale = canvas.uv_scale};
}

class Extruder {
public:
    // The options have been checked. The canvas and the consumer are borrowed.
    Extruder(const lite::Options& options, const Canvas& canvas, Workspace& workspace, const Consumer& consumer)
        : canvas_(canvas),
          workspace_(workspace),
          consumer_(consumer),
          surfaces_(options.surfaces),
          extrusion_(make_extrusion(-depth_of(options) / 2, depth_of(options) / 2, options.bevel, options.crease_angle,
                                    canvas)) {}

    // An error names the glyph.
    Result<> add_glyph(const PlacedGlyph& glyph) {
        const Result<> added = place_and_add(glyph);
        return added ? added : at_glyph(added.error(), glyph);
    }

    // It allocates nothing before the consumer has the solid, since that could drop a form that lies in the cache.
    Result<> add_form(const Form& form, const Extrusion& extrusion, Pen pen, std::span<const PlacedGlyph> glyphs) {
        alignas(Surface) std::byte storage[surfaces_per_extrusion * sizeof(Surface)];  // clearing it would be slow
        Solid solid({reinterpret_cast<Surface*>(storage), surfaces_per_extrusion}, placement_at(pen, canvas_));
        if (with_bevels && form.bevel.needs_wall) {
            add_extrusion(solid, form, with_wall(extrusion), surfaces_);
        } else {
            add_extrusion(solid, form, extrusion, surfaces_);
        }
        if (solid.surfaces().empty()) return {};
        solid.set_footprint(form.region.loops.points, form.box);
        return pass_on(solid, glyphs);
    }

    // Numbers a finished solid, notes the glyphs that it holds, and gives it to the consumer.
    Result<> pass_on(Solid& solid, std::span<const PlacedGlyph> glyphs) {
        GlyphInfo& info = solid.info;
        GLYPHMESH_TRY(workspace_.arena.allowance.charge(std::uint64_t{info.counts.vertices} * cost::vertex));
        if (info.piece == 0) ++count_;
        info.index = count_ - 1;
        info.glyphs = glyphs;
        if (!glyphs.empty()) info.glyph = glyphs[0];
        for (const PlacedGlyph& glyph : glyphs) {
            info.glyph.text_begin = lesser(info.glyph.text_begin, glyph.text_begin);
            info.glyph.text_end = greater(info.glyph.text_end, glyph.text_end);
        }
        return consumer_.take(solid);
    }

private:
    Result<> place_and_add(const PlacedGlyph& glyph) {
        Pen pen;
        GLYPHMESH_TRY(find_pen(glyph, canvas_, pen));
        Arena& arena = workspace_.arena;
        const Arena::Scope scope(arena);
        const auto make = [&](Form& form) -> Result<> {
            const auto trace_glyph = [&] { return trace(glyph, canvas_.tracing, arena); };
            GLYPHMESH_LET(region, trace_for(extrusion_.edging, trace_glyph, arena));
            return make_form(region, extrusion_.edging, arena, form);
        };
        const CacheKey key = key_of(glyph, canvas_, CacheKind::form, extrusion_.edging_digest);
        GLYPHMESH_LET(form, find_or_make<Form>(key, consumer_.hold, workspace_, make));
        return add_form(*form, extrusion_, pen, {&glyph, 1});
    }

    const Canvas& canvas_;
    Workspace& workspace_;
    const Consumer& consumer_;
    Surfaces surfaces_;
    Extrusion extrusion_;  // of glyphs
    std::size_t count_ = 0;
};

}  // namespace glyphmesh::detail
#endif

// ---- solid/option_checks.hpp
#ifndef GLYPHMESH_SOLID_SLASH_OPTION_CHECKS_HPP
#define GLYPHMESH_SOLID_SLASH_OPTION_CHECKS_HPP

// Checks the options that shape a single glyph. Layout checks its own.

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Those that decide what the ink is.
inline Result<> check_ink_options(const lite::Options& options) {
    if (!is_length(options.size)) return bad_option(Field::size, "size must be from 1e-12 to 1e12");
    if (options.size_basis > SizeBasis::cap_height)
        return bad_option(Field::size_basis, "size_basis is not a SizeBasis");
    if (options.depth && !is_depth(*options.depth))
        return bad_option(Field::depth, "depth must be 0, or from 1e-12 to 1e12");
    if (options.cap_uvs > CapUvs::em) return bad_option(Field::cap_uvs, "cap_uvs is not a CapUvs");
    return check_curve_quality(options.curve_quality);
}

inline Result<> check_bevel(const lite::Bevel& bevel) {
    if (!with_bevels)
        return comparable_bits(bevel.size) == 0
                   ? Result<>{}
                   : bad_option(Field::bevel_size, "bevel.size is ruled out by GLYPHMESH_NO_BEVELS");
    if (!is_length_or_zero(bevel.size)) return bad_option(Field::bevel_size, "bevel.size must be from 0 to 1e12");
    if (!is_length_or_zero(bevel.thickness))
        return bad_option(Field::bevel_thickness, "bevel.thickness must be from 0 to 1e12");
    if (bevel.segments < 1 || bevel.segments > limits::bevel_segments)
        return bad_option(Field::bevel_segments, "bevel.segments must be from 1 to 64");
    if (bevel.profile > BevelProfile::custom)
        return bad_option(Field::bevel_profile, "bevel.profile is not a BevelProfile");
    if (bevel.sides > BevelSides::back) return bad_option(Field::bevel_sides, "bevel.sides is not a BevelSides");
    if (bevel.corners > Corners::round) return bad_option(Field::bevel_corners, "bevel.corners is not a Corners");
    if (bevel.profile != BevelProfile::custom && !bevel.points.empty())
        return bad_option(Field::bevel_points, "bevel.points needs BevelProfile::custom");
    if (bevel.points.size() > limits::bevel_segments)
        return bad_option(Field::bevel_points, "bevel.points must number 64 at most");
    Vec2 before{};
    for (const Vec2& point : bevel.points) {
        if (!is_within(point.x, before.x, 1) || !is_within(point.y, before.y, 1))
            return bad_option(Field::bevel_points, "bevel.points must rise from (0, 0) to (1, 1)");
        before = point;
    }
    return {};
}

// All but whether the edges fit the depth.
inline Result<> check_edge_options(const lite::Options& options) {
    if (!is_within(options.crease_angle, 0, 120))
        return bad_option(Field::crease_angle, "crease_angle must be from 0 to 120");
    if (options.winding > Winding::clockwise) return bad_option(Field::winding, "winding is not a Winding");
    return check_bevel(options.bevel);
}

inline Result<> check_bevel_fits(const lite::Bevel& bevel, float depth) {
    if (!with_bevels) return {};
    if (depth == 0 && bevel.size > 0) return bad_option(Field::bevel_size, "bevel.size must be 0 when depth is 0");
    if (!bevel_fits(bevel, depth))
        return bad_option(Field::bevel_thickness,
                          "bevel.thickness is more than depth has room for; unless set, it is the bevel's size")
            .with_limit(bevel_room(bevel.sides, depth));
    return {};
}

inline Result<> check_options(const lite::Options& options) {
    GLYPHMESH_TRY(check_ink_options(options));
    GLYPHMESH_TRY(check_edge_options(options));
    return check_bevel_fits(options.bevel, depth_of(options));
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
#endif

// ---- solid/plain_text.hpp
#ifndef GLYPHMESH_SOLID_SLASH_PLAIN_TEXT_HPP
#define GLYPHMESH_SOLID_SLASH_PLAIN_TEXT_HPP

// The shortest way through the library: a text in the plain layout, or one glyph, goes straight to the extruder.

#include <cstdint>
#include <optional>

namespace glyphmesh::detail {

// In output units. The size has been checked.
inline float em_size_of(const Font& font, float size, SizeBasis basis) {
    if (basis == SizeBasis::em) return size;
    return size * static_cast<float>(face_of(font).units_per_em) / static_cast<float>(cap_height(face_of(font)));
}

// The options have been checked.
inline Result<TextMetrics> walk_text(const Font& font, const Text& text, const lite::Options& options,
                                     Workspace& workspace, GlyphVisitor visit) {
    const float em_size = em_size_of(font, options.size, options.size_basis);
    return lay_out_plainly({&font, text, em_size, options.layout}, workspace, visit);
}

// The same for one glyph at the origin.
inline Result<TextMetrics> walk_glyph(const Font& font, GlyphId id, const lite::Options& options, GlyphVisitor visit) {
    const float em_size = em_size_of(font, options.size, options.size_basis);
    GLYPHMESH_TRY(check_slant_and_stretch(options.layout.slant, options.layout.stretch));
    GLYPHMESH_TRY(visit({.font = &font, .id = id}, {.em_size = em_size}));
    return TextMetrics{};
}

// One of those two, with its other arguments bound.
using GlyphWalk = FunctionRef<Result<TextMetrics>(GlyphVisitor)>;

// Extrudes glyphs one by one, as they are placed. The options have been checked.
inline Result<TextMetrics> extrude_walk(GlyphWalk walk, const lite::Options& options, Workspace& workspace,
                                        const Consumer& consumer) {
    Canvas canvas;
    std::optional<Extruder> extruder;  // it needs the canvas, and that the text's metrics
    return walk([&](const PlacedGlyph& glyph, const TextMetrics& metrics) -> Result<> {
        if (!extruder) {
            const auto quality = static_cast<std::uint32_t>(options.curve_quality);
            canvas =
                make_canvas(metrics.em_size, {quality, options.layout.slant, options.layout.stretch, options.mirror});
            if (options.cap_uvs == CapUvs::box)
                GLYPHMESH_TRY(spread_uvs_over_box(metrics.advance_box, metrics.em_size, canvas));
            extruder.emplace(options, canvas, workspace, consumer);
        }
        return extruder->add_glyph(glyph);
    });
}

}  // namespace glyphmesh::detail
#endif

// ---- text/plain/unshaped.hpp
#ifndef GLYPHMESH_TEXT_SLASH_PLAIN_SLASH_UNSHAPED_HPP
#define GLYPHMESH_TEXT_SLASH_PLAIN_SLASH_UNSHAPED_HPP

// Finds what the plain layout would set wrongly.

#include <cstdint>

namespace glyphmesh::detail {

// Marks, the parts of emoji sequences, and the scripts that join, reorder or run right to left. Most of those count
// with their whole block, which keeps the list short. Arabic's digits and Thai's letters stand alone, and do not count.
inline bool needs_shaping(char32_t character) {
    static constexpr char32_t ranges[][2] = {
        {0x300, 0x34E},       {0x350, 0x36F},       {0x483, 0x489},       {0x591, 0x65F},       {0x66A, 0x6EF},
        {0x6FA, 0xDFF},       {0xE31, 0xE31},       {0xE34, 0xE3A},       {0xE47, 0xE4E},       {0xEB1, 0x109F},
        {0x1100, 0x11FF},     {0x135D, 0x135F},     {0x1700, 0x18AF},     {0x1900, 0x1C4F},     {0x1CD0, 0x1CFF},
        {0x1DC0, 0x1DFF},     {0x200D, 0x200D},     {0x202E, 0x202E},     {0x20D0, 0x20FF},     {0x2CEF, 0x2CF1},
        {0x2D7F, 0x2D7F},     {0x2DE0, 0x2DFF},     {0x302A, 0x302F},     {0x3099, 0x309A},     {0xA66F, 0xA67D},
        {0xA69E, 0xA6F1},     {0xA800, 0xAAFF},     {0xABC0, 0xABFF},     {0xD7B0, 0xD7FF},     {0xFB1D, 0xFDFF},
        {0xFE20, 0xFE2F},     {0xFE70, 0xFEFC},     {0x1'01FD, 0x1'02E0}, {0x1'0376, 0x1'037A}, {0x1'0800, 0x1'1FFF},
        {0x1'3440, 0x1'3455}, {0x1'6AF0, 0x1'6FF1}, {0x1'BC00, 0x1'CF46}, {0x1'D165, 0x1'D244}, {0x1'DA00, 0x1'DAAF},
        {0x1'E000, 0x1'EFFF}, {0x1'F1E6, 0x1'F1FF}, {0x1'F3FB, 0x1'F3FF}, {0xE'0020, 0xE'007F}};
    return is_in_ranges(character, ranges);
}

inline Result<> check_needs_no_shaping(const Text& text) {
    constexpr Error refusal{ErrorCode::needs_shaping,
                            "the text needs shaping, as marks, emoji sequences and scripts such as Arabic do: include "
                            "the whole header, glyphmesh.hpp, in place of the lite one"};
    for (std::uint32_t offset = 0; offset < text.size();) {
        const Decoded decoded = decode(text, offset);
        if (needs_shaping(decoded.character)) return refusal.with_text_offset(offset);
        offset = decoded.end;
    }
    return {};
}

}  // namespace glyphmesh::detail
#endif

// ---- font/colr.hpp
#ifndef GLYPHMESH_FONT_SLASH_COLR_HPP
#define GLYPHMESH_FONT_SLASH_COLR_HPP

// Where things are in COLR and CPAL.

#include <cstdint>

namespace glyphmesh::detail {

// The subtable that a 24-bit offset points to.
inline Bytes follow24(Bytes table, std::uint32_t at) {
    const std::uint32_t offset = table.number(at, 3);
    return offset != 0 ? table.from(offset) : Bytes{};
}

class ColrTable {
public:
    explicit ColrTable(const Face& face) : table_(face.has_colours ? find_table(face, tag("COLR")) : Bytes{}) {}

    // Version 0: the glyph's layers from the bottom up, each a glyph and a palette entry.
    [[nodiscard]] Bytes layer_records(std::uint32_t glyph) const {
        const Bytes bases = table_.follow32(4);
        const std::uint32_t found = bases.find<2>(0, table_.u16(2), 6, glyph);
        if (found == not_found) return {};
        const Bytes layers = table_.follow32(8).up_to(0, 4 * table_.u16(12));
        return layers.up_to(4 * bases.u16(6 * found + 2), 4 * bases.u16(6 * found + 4));
    }

    // Version 1: the root of the glyph's graph of paints.
    [[nodiscard]] Bytes root_paint(std::uint32_t glyph) const {
        const Bytes bases = added_table(14);
        const std::uint32_t found = bases.find<2>(4, bases.u32(0), 6, glyph);
        return found != not_found ? bases.follow32(4 + 6 * found + 2) : Bytes{};
    }
    [[nodiscard]] Bytes layer_paint(std::uint64_t index) const {
        const Bytes layers = added_table(18);
        if (index >= layers.fitting(4, layers.u32(0), 4)) return {};
        return layers.follow32(4 + 4 * static_cast<std::uint32_t>(index));
    }
    [[nodiscard]] Bytes clip_box(std::uint32_t glyph) const {
        const Bytes clips = added_table(22);
        const std::uint32_t after = clips.u8(0) == 1 ? clips.count_up_to<2>(5, clips.u32(1), 7, glyph) : 0;
        if (after == 0) return {};
        const std::uint32_t record = 5 + 7 * (after - 1);
        return glyph <= clips.u16(record + 2) ? follow24(clips, record + 4) : Bytes{};
    }
    [[nodiscard]] Bytes delta_index_map() const { return added_table(26); }
    [[nodiscard]] VariationStore variations() const { return VariationStore(added_table(30)); }

private:
    [[nodiscard]] Bytes added_table(std::uint32_t at) const {
        return table_.u16(0) >= 1 ? table_.follow32(at) : Bytes{};
    }

    Bytes table_;
};

inline bool is_colour_glyph(const Face& face, std::uint32_t glyph) {
    if (!face.has_colours || glyph >= face.glyph_count) return false;
    const ColrTable colr(face);
    return !colr.root_paint(glyph).empty() || !colr.layer_records(glyph).empty();
}

inline std::uint32_t palette_count(const Face& face) {
    const Bytes cpal = face.has_colours ? find_table(face, tag("CPAL")) : Bytes{};
    return cpal.fitting(12, cpal.u16(4), 2);
}

}  // namespace glyphmesh::detail
#endif

// ---- solid/mapping.hpp
#ifndef GLYPHMESH_SOLID_SLASH_MAPPING_HPP
#define GLYPHMESH_SOLID_SLASH_MAPPING_HPP

// Applies a caller's Transform to vertices and tangents.

#include <initializer_list>

namespace glyphmesh::detail {

struct Matrix {
    Vec3 x;
    Vec3 y;
    Vec3 z;

    Vec3 operator*(Vec3 v) const {
        return {x.x * v.x + y.x * v.y + z.x * v.z, x.y * v.x + y.y * v.y + z.y * v.z,
                x.z * v.x + y.z * v.y + z.z * v.z};
    }
};

inline bool is_sound(const Transform& transform) {
    for (const Vec3* v : {&transform.offset, &transform.x_axis, &transform.y_axis, &transform.z_axis})
        for (const float* value : {&v->x, &v->y, &v->z})
            if (!is_within(*value, -1e12F, 1e12F)) return false;
    return true;
}

class Mapping {
public:
    Mapping(const Transform& transform, Vec3 centre)
        : points_{transform.x_axis, transform.y_axis, transform.z_axis}, centre_(centre), offset_(transform.offset) {
        // Directions take no account of the scale, and must not overflow or vanish with it.
        float largest = 1e-30F;
        for (const Vec3 v : {points_.x, points_.y, points_.z})
            largest = greater(greater(largest, magnitude(v.x)), greater(magnitude(v.y), magnitude(v.z)));
        const Matrix m{scaled(points_.x, 1 / largest), scaled(points_.y, 1 / largest), scaled(points_.z, 1 / largest)};
        sign_ = dot(m.x, cross(m.y, m.z)) < 0 ? -1.0F : 1.0F;
        tangents_ = m;
        normals_ = {scaled(cross(m.y, m.z), sign_), scaled(cross(m.z, m.x), sign_), scaled(cross(m.x, m.y), sign_)};
    }

    [[nodiscard]] bool mirrors() const { return sign_ < 0; }

    [[nodiscard]] Vertex operator()(const Vertex& vertex) const {
        const Vec3& p = vertex.position;
        const Vec3 turned = points_ * Vec3{p.x - centre_.x, p.y - centre_.y, p.z - centre_.z};
        return {{turned.x + (centre_.x + offset_.x), turned.y + (centre_.y + offset_.y),
                 turned.z + (centre_.z + offset_.z)},
                direction(normals_, vertex.normal),
                vertex.uv};
    }
    [[nodiscard]] Tangent operator()(const Tangent& tangent) const {
        return {direction(tangents_, tangent.direction), tangent.handedness * sign_};
    }

private:
    // A direction that is squashed to nothing stays as it was.
    static Vec3 direction(const Matrix& matrix, Vec3 v) {
        const Vec3 mapped = matrix * v;
        const float square = dot(mapped, mapped);
        return square > 1e-30F ? scaled(mapped, 1 / square_root(square)) : v;
    }

    Matrix points_;
    Matrix normals_;
    Matrix tangents_;
    Vec3 centre_;
    Vec3 offset_;
    float sign_;
};

}  // namespace glyphmesh::detail
#endif

// ---- emit/writers.hpp
#ifndef GLYPHMESH_EMIT_SLASH_WRITERS_HPP
#define GLYPHMESH_EMIT_SLASH_WRITERS_HPP

// Writes runs of a surface's vertices and indices, one at a time, as solid/surface.hpp defines them.

#include <cstdint>

namespace glyphmesh::detail {

// A run of a surface's vertices or triangles. On a wall both numbers are even.
struct Batch {
    std::uint32_t first;
    std::uint32_t count;
};

struct Numbering {
    std::uint32_t base;  // the index of the surface's first vertex
    bool turned;         // triangles run the other way round than their list has them
};

// `triangles` is a wall or a list.
template <class Triangles, class Index>
void write_plain_indices(const Triangles& triangles, Numbering numbering, Batch batch, Index* out) {
    for (std::uint32_t i = batch.first; i < batch.first + batch.count; ++i)
        for (const std::uint32_t corner : triangle_of(triangles, i, numbering.turned).corner)
            *out++ = static_cast<Index>(numbering.base + corner);
}

// lane_writers.hpp overloads these two where it can. The batch is not empty.

template <class Kind>
void write_vertices(const Kind& kind, Facing facing, Placement at, Batch batch, Vertex* out) {
    for (std::uint32_t i = 0; i < batch.count; ++i) out[i] = kind.vertex(batch.first + i, facing, at);
}

template <class Triangles, class Index>
void write_indices(const Triangles& triangles, Numbering numbering, Batch batch, Index* out) {
    write_plain_indices(triangles, numbering, batch, out);
}

}  // namespace glyphmesh::detail
#endif

// ---- emit/lane_writers.hpp
#ifndef GLYPHMESH_EMIT_SLASH_LANE_WRITERS_HPP
#define GLYPHMESH_EMIT_SLASH_LANE_WRITERS_HPP

// Faster writers for processors with SSE2 or NEON. Each gives what the plain one in writers.hpp gives, and a test holds
// it to that.

#include <cstddef>
#include <cstdint>
#include <cstring>

#if GLYPHMESH_HAS_LANES

namespace glyphmesh::detail {

// A vertex is written as two halves: (x, y, z, normal x) and (normal y, normal z, u, v).
inline void store_halves(Vertex* vertex, Floats first, Floats second) {
    static_assert(sizeof(Vertex) == 2 * sizeof(Floats));
    store_lanes(first, vertex);
    store_lanes(second, vertex, sizeof first);
}

// In memory a vertex's (u, v) is followed by the next one's (x, y). Two points in a row give those four, unshuffled.
inline void write_vertices(const CapSurface& flat, Facing facing, const Placement& at, Batch batch, Vertex* out) {
    const Floats shift{at.uv_offset.x, at.uv_offset.y, at.pen.x, at.pen.y};
    const Floats scale{at.uv_scale.x, at.uv_scale.y, at.step, at.step};
    const Floats z_and_normal{flat.z, 0, 0, facing.up()};
    const Point* point = flat.cap.points.data + batch.first;
    const Point* last = point + batch.count - 1;
    out->position = at.position(to_floats(*point), flat.z);
    const auto write_one = [&] {
        const Floats uv_and_next_xy = (to_floats(load_lanes<Integers>(point++)) + shift) * scale;
        store_lanes(z_and_normal, out, offsetof(Vertex, position.z));
        store_lanes(uv_and_next_xy, out++, offsetof(Vertex, uv));
    };
    if (batch.count % 2 == 0) write_one();
    while (point != last) {
        write_one();
        write_one();
    }
    store_lanes(z_and_normal, out, offsetof(Vertex, position.z));
    out->uv = at.cap_uv(to_floats(*last));
}

inline void write_vertices(const WallSurface& wall, Facing facing, const Placement& at, Batch batch, Vertex* out) {
    const Floats shift{at.pen.x, at.pen.y, 0, 0};
    const Floats first_scale{at.step, at.step, 0, facing.outward()};
    const Floats second_scale{facing.outward(), 0, 1, 0};
    const Floats back[2] = {{0, 0, wall.back.z, 0}, {0, 0, 0, wall.back.v}};
    const Floats front[2] = {{0, 0, wall.front.z, 0}, {0, 0, 0, wall.front.v}};
    for (const Column& column : Slice<const Column>{wall.rim->columns.data + batch.first / 2, batch.count / 2}) {
        const auto head = load_lanes<Floats>(&column);                 // x, y, normal x, normal y
        const auto tail = load_lanes<Floats>(&column, sizeof(float));  // y, normal x, normal y, u
        const Floats first = (pick<0, 1, 2, 2>(head, head) + shift) * first_scale;
        const Floats second = pick<2, 2, 3, 3>(tail, tail) * second_scale;
        store_halves(out++, first + back[0], second + back[1]);
        store_halves(out++, first + front[0], second + front[1]);
    }
}

// Level by level, since all that a vertex takes from its level can then stay in registers.
inline void write_track_vertices(const SlopeSurface& slopes, Facing facing, const Placement& at, Batch batch,
                                 Vertex* out) {
    const BevelSurface& bevel = *slopes.bevel;
    const std::uint32_t height = bevel.steps.size;
    const Floats shift{at.pen.x, at.pen.y, 0, 0};
    for (std::uint32_t first = 0; first < lesser(height, batch.count); ++first) {
        const SlopeLevel& level = bevel.levels[(batch.first + first) % height];
        const TrackStep& step = bevel.steps[(batch.first + first) % height];
        const float lean = level.lean * facing.outward();
        const Floats first_scale{at.step, at.step, 0, lean};
        const Floats first_base{0, 0, slopes.height.z_of(level.z), 0};
        const Floats second_scale{lean, 0, step.share, 0};
        const Floats second_base{0, level.rise * facing.up(), 0, level.v * facing.forward() + slopes.wall_v};
        const Point* ring = &bevel.nodes[step.first_node];
        const Track* track = &bevel.tracks[(batch.first + first) / height];
        for (std::size_t i = first; i < batch.count; i += height, ++track) {
            const auto own = load_lanes<Floats>(track);  // outward x, outward y, u, slide
            const Floats place = to_floats(Integers{ring[track->point].x, ring[track->point].y, 0, 0});
            store_halves(out + i, (pick<0, 1, 4, 4>(place, own) + shift) * first_scale + first_base,
                         pick<1, 1, 3, 3>(own, own) * second_scale + second_base + own * Floats{0, 0, 1, 0});
        }
    }
}

inline void write_vertices(const SlopeSurface& slopes, Facing facing, const Placement& at, Batch batch, Vertex* out) {
    const BevelSurface& bevel = *slopes.bevel;
    const std::uint32_t tracked = bevel.tracked() - lesser(batch.first, bevel.tracked());
    write_track_vertices(slopes, facing, at, {batch.first, lesser(tracked, batch.count)}, out);
    if (tracked >= batch.count) return;
    const Floats shift{at.pen.x, at.pen.y, 1, 0};
    const Floats first_scale{at.step, at.step, slopes.height.cap_z, facing.outward()};
    const Floats wall_scale{0, 0, -slopes.height.wall_z, 0};
    const Floats second_scale{facing.outward(), facing.up(), 1, facing.forward()};
    const Floats second_base{0, 0, 0, slopes.wall_v};
    const SlopeLevel* levels = bevel.levels.data;
    const SlopeVertex* vertex = &bevel.vertices[batch.first + tracked - bevel.tracked()];
    for (std::size_t i = tracked; i < batch.count; ++i, ++vertex) {
        const SlopeLevel& level = levels[vertex->level];
        const Vec3 normal = normal_of(level, vertex->bearing);
        const Floats first{vertex->at.x, vertex->at.y, level.z, normal.x};
        const Floats second{normal.y, normal.z, vertex->bearing.u, level.v};
        store_halves(out + i, (first + shift) * first_scale + first * wall_scale, second * second_scale + second_base);
    }
}

template <class Index>
void store_indices(Index*& out, Indices lanes) {
    if constexpr (sizeof(Index) == sizeof(std::uint32_t)) {
        std::memcpy(out, &lanes, sizeof lanes);
    } else {
        for (int lane = 0; lane < 4; ++lane) out[lane] = static_cast<Index>(lanes[lane]);
    }
    out += 4;
}

// Calls `write(done)` for 0, 4, 8 and so on. The last four of `count`, which is four at least, may overlap the others.
template <class Write>
void in_fours(std::size_t count, const Write& write) {
    for (std::size_t done = 0; done + 4 < count; done += 4) write(done);
    write(count - 4);
}

// An edge has six indices, so two edges fill three registers.
template <class Index>
void write_indices(const WallSurface& wall, Numbering numbering, Batch batch, Index* out) {
    if (batch.count / 2 < 4) return write_plain_indices(wall, numbering, batch, out);
    const Indices bases = Indices{} + numbering.base;
    const Indices first = bases + (numbering.turned ? Indices{0, 3, 2, 0} : Indices{0, 2, 3, 0});
    const Indices last = bases + (numbering.turned ? Indices{2, 0, 1, 3} : Indices{3, 0, 3, 1});
    const Indices between = pick<2, 3, 4, 5>(last, first);
    in_fours(batch.count / 2, [&, edges = &wall.rim->edges[batch.first / 2]](std::size_t done) {
        const auto columns = load_lanes<Indices>(edges + done);
        const Indices vertices = columns + columns;
        Index* to = out + 6 * done;
        store_indices(to, first + pick<0, 0, 0, 0>(vertices, vertices));
        store_indices(to, between + pick<0, 0, 1, 1>(vertices, vertices));
        store_indices(to, last + pick<1, 1, 1, 1>(vertices, vertices));
        store_indices(to, first + pick<2, 2, 2, 2>(vertices, vertices));
        store_indices(to, between + pick<2, 2, 3, 3>(vertices, vertices));
        store_indices(to, last + pick<3, 3, 3, 3>(vertices, vertices));
    });
}

// Four triangles fill three registers.
template <class Index>
void write_indices(const Slice<const Triangle>& listed, Numbering numbering, Batch batch, Index* out) {
    if (batch.count < 4) return write_plain_indices(listed, numbering, batch, out);
    const Slice<const Triangle> triangles = listed;  // which no store can change
    const Indices bases = Indices{} + numbering.base;
    const auto third = [&](const Triangle* four, std::size_t which) {
        return bases + load_lanes<Indices>(four, which * sizeof(Indices));
    };
    if (numbering.turned) {
        const auto backwards = [](Indices lanes) { return pick<3, 2, 1, 0>(lanes, lanes); };
        in_fours(batch.count, [&, first = triangles.end() - batch.first - 4](std::size_t done) {
            Index* to = out + 3 * done;
            store_indices(to, backwards(third(first - done, 2)));
            store_indices(to, backwards(third(first - done, 1)));
            store_indices(to, backwards(third(first - done, 0)));
        });
    } else {
        in_fours(batch.count, [&, first = triangles.data + batch.first](std::size_t done) {
            Index* to = out + 3 * done;
            store_indices(to, third(first + done, 0));
            store_indices(to, third(first + done, 1));
            store_indices(to, third(first + done, 2));
        });
    }
}

// Piece by piece: each slope's pattern, and then the list.
template <class Index>
void write_indices(const SlopeTriangles& triangles, Numbering numbering, Batch batch, Index* out) {
    const std::uint32_t size = triangles.pattern.size;
    std::uint32_t slope = lesser(batch.first / size, triangles.starts.size);
    for (std::uint32_t skipped = batch.first - slope * size; batch.count > 0; skipped = 0, ++slope) {
        const bool is_listed = slope == triangles.starts.size;
        const Slice<const Triangle> piece = is_listed ? triangles.listed : triangles.pattern;
        const std::uint32_t base = numbering.base + (is_listed ? 0 : triangles.starts[slope]);
        const std::uint32_t count = lesser(piece.size - skipped, batch.count);
        write_indices(piece, {base, numbering.turned}, {skipped, count}, out);
        out += std::size_t{3} * count;
        batch.count -= count;
    }
}

}  // namespace glyphmesh::detail

#endif
#endif

// ---- emit/emitter.hpp
#ifndef GLYPHMESH_EMIT_SLASH_EMITTER_HPP
#define GLYPHMESH_EMIT_SLASH_EMITTER_HPP

// Writes solids into a sink, using whichever of the optional calls it has.

#include <cstdint>

namespace glyphmesh::detail {

inline void write_batch(const Surface& surface, const Placement& placement, Batch batch, Vertex* out) {
    surface.kind.visit([&](const auto& kind) { write_vertices(kind, surface.facing, placement, batch, out); });
}

template <class Index>
void write_batch(const Surface& surface, Numbering numbering, Batch batch, Index* out) {
    surface.kind.visit_triangles([&](const auto& triangles) { write_indices(triangles, numbering, batch, out); });
}

class Emitter {
public:
    Emitter(const SinkRef& sink, Winding winding) : sink_(sink), clockwise_(winding == Winding::clockwise) {}

    [[nodiscard]] const Built& built() const { return built_; }
    // A transform may call the Mesher, which may drop what is cached.
    [[nodiscard]] Hold hold() const {
        return sink_.transform_of != nullptr ? Hold::until_scope_ends : Hold::until_next_allocation;
    }

    Result<> write(const Solid& solid) { return sink_.write(*this, solid); }

private:
    friend Result<> send_solid(Emitter& emitter, const Solid& solid);
    friend Result<> fill_narrow_solid(Emitter& emitter, const Solid& solid);
    friend Result<> fill_wide_solid(Emitter& emitter, const Solid& solid);
    friend Result<> transform_solid(Emitter& emitter, const Solid& solid);

    // Changes a batch on its way to the sink.
    using Adjust = FunctionRef<void(Slice<Vertex> vertices, Tangent* tangents)>;

    static constexpr std::uint32_t batch_size = 16;
    static constexpr Error no_room{ErrorCode::sink_full, "the sink has no room for the next glyph"};

    [[nodiscard]] std::uint64_t next_index() const { return sink_.base_index + built_.counts.vertices; }
    [[nodiscard]] Numbering numbering_of(const Surface& surface, bool mirrored) const {
        return {static_cast<std::uint32_t>(next_index()), (clockwise_ != mirrored) != surface.facing.turns_triangles()};
    }

    // Tells the sink what comes next, unless that would overflow its indices.
    [[nodiscard]] Result<> announce(const GlyphInfo& info) const {
        if (next_index() + info.counts.vertices > sink_.index_count)
            return Error(ErrorCode::sink_full, "the mesh has more vertices than the sink's indices can number");
        return sink_.begin_glyph(sink_.sink, info) ? Result<>{} : no_room;
    }

    Result<> announce_in_place(const GlyphInfo& info) {
        GLYPHMESH_TRY(announce(info));
        if (built_.counts.vertices == 0) built_.bounds = info.bounds;
        include(built_.bounds, info.bounds.low);
        include(built_.bounds, info.bounds.high);
        return {};
    }

    // Asks the caller, who is told of a colour glyph as a whole.
    Result<> take_lead(const Solid& solid) const {
        GlyphInfo whole = solid.info;
        if (solid.glyph_bounds != nullptr) whole.bounds = *solid.glyph_bounds;
        whole.colour.reset();
        const Transform transform = sink_.transform_of(sink_.place, whole);
        if (!is_sound(transform)) return bad_argument("a glyph's transform must hold numbers from -1e12 to 1e12");
        *sink_.leader = {transform, whole};
        return {};
    }

    Result<> write_transformed(const Solid& solid) {
        if (!sink_.leader->is_followed_by(solid.info)) GLYPHMESH_TRY(take_lead(solid));
        GLYPHMESH_TRY(announce(solid.info));
        const Mapping mapping(sink_.leader->transform, sink_.leader->centre);
        bool has_bounds = built_.counts.vertices > 0;
        const auto apply = [&](Slice<Vertex> vertices, Tangent* tangents) {
            for (std::uint32_t i = 0; i < vertices.size; ++i) {
                vertices[i] = mapping(vertices[i]);
                if (sink_.find_tangents != nullptr) tangents[i] = mapping(tangents[i]);
                if (!has_bounds) built_.bounds = {vertices[i].position, vertices[i].position};
                has_bounds = true;
                include(built_.bounds, vertices[i].position);
            }
        };
        send_surfaces(solid, apply, mapping.mirrors());
        return {};
    }

    // Growing a vector costs more than filling it, so room is asked for as seldom as the sink's calls allow.
    template <class Index>
    Result<> write_filled(const Solid& solid) {
        GLYPHMESH_TRY(announce_in_place(solid.info));
        const bool is_by_part = sink_.begin_part != nullptr;
        Vertex* vertices = nullptr;
        Index* indices = nullptr;
        for (const Surface& surface : solid.surfaces()) {
            if (is_by_part) sink_.begin_part(sink_.sink, surface.part);
            if (is_by_part || &surface == solid.surfaces().begin()) {
                const Counts counts = is_by_part ? surface.counts : solid.info.counts;
                const Room room = sink_.append(sink_.sink, counts);
                if (room.vertices.size() < counts.vertices || room.index_count < 3 * counts.triangles) return no_room;
                vertices = room.vertices.data();
                indices = static_cast<Index*>(room.indices);
            }
            write_batch(surface, solid.placement, {0, static_cast<std::uint32_t>(surface.counts.vertices)}, vertices);
            write_batch(surface, numbering_of(surface, false),
                        {0, static_cast<std::uint32_t>(surface.counts.triangles)}, indices);
            vertices += surface.counts.vertices;
            indices += 3 * surface.counts.triangles;
            tally(surface);
        }
        return {};
    }

    void send_surfaces(const Solid& solid, Adjust adjust, bool mirrored) {
        for (const Surface& surface : solid.surfaces()) {
            if (sink_.begin_part != nullptr) sink_.begin_part(sink_.sink, surface.part);
            send_vertices(surface, solid.placement, adjust);
            send_triangles(surface, numbering_of(surface, mirrored));
            tally(surface);
        }
    }

    void send_vertices(const Surface& surface, const Placement& placement, Adjust adjust) {
        Vertex vertices[batch_size];
        Tangent tangents[batch_size];
        const auto total = static_cast<std::uint32_t>(surface.counts.vertices);
        for (std::uint32_t first = 0; first < total; first += batch_size) {
            const Batch batch{first, lesser(batch_size, total - first)};
            write_batch(surface, placement, batch, vertices);
            if (sink_.find_tangents != nullptr) sink_.find_tangents(surface, first, {vertices, batch.count}, tangents);
            if (adjust) adjust({vertices, batch.count}, tangents);
            sink_.add_vertices(sink_.sink, vertices, tangents, batch.count);
        }
    }

    void send_triangles(const Surface& surface, Numbering numbering) const {
        std::uint32_t indices[3 * batch_size];
        const auto total = static_cast<std::uint32_t>(surface.counts.triangles);
        for (std::uint32_t first = 0; first < total; first += batch_size) {
            const Batch batch{first, lesser(batch_size, total - first)};
            write_batch(surface, numbering, batch, &indices[0]);
            sink_.add_triangles(sink_.sink, indices, batch.count);
        }
    }

    void tally(const Surface& surface) {
        built_.counts.vertices += surface.counts.vertices;
        built_.counts.triangles += surface.counts.triangles;
    }

    const SinkRef& sink_;
    bool clockwise_;
    Built built_;
};

}  // namespace glyphmesh::detail
#endif

// ---- emit/producers.hpp
#ifndef GLYPHMESH_EMIT_SLASH_PRODUCERS_HPP
#define GLYPHMESH_EMIT_SLASH_PRODUCERS_HPP

// Joins what makes solids to a sink, or to a count.

#include <cstdint>

namespace glyphmesh::detail {

// Makes solids, and hands each to the consumer.
using Producer = FunctionRef<Result<TextMetrics>(const Consumer&)>;

inline Result<Built> write_solids(Producer produce, Winding winding, const SinkRef& sink) {
    Emitter emitter(sink, winding);
    const auto write = [&](const Solid& solid) { return emitter.write(solid); };
    GLYPHMESH_LET(metrics, produce({write, emitter.hold()}));
    return Built{emitter.built().counts, emitter.built().bounds, metrics};
}

// For Mesher::glyph. That reads no colour layers, so a colour glyph that gives no triangles counts as missing.
inline Result<Built> write_glyph(const Font& font, GlyphId id, Producer produce, Winding winding, const SinkRef& sink) {
    Result<Built> built = write_solids(produce, winding, sink);
    if (built && built->counts.triangles == 0 && is_colour_glyph(face_of(font), static_cast<std::uint32_t>(id))) {
        built->text.missing_characters = 1;
        built->text.first_missing = MissingCharacter{};
    }
    return built;
}

inline Result<Counts> count_solids(Producer produce) {
    Counts sum;
    const auto tally = [&](const Solid& solid) -> Result<> {
        const Counts& counts = solid.info.counts;
        if (std::uint64_t{sum.vertices} + counts.vertices > UINT32_MAX || counts.triangles > SIZE_MAX - sum.triangles)
            return Error(ErrorCode::sink_full, "the mesh has more vertices than 32-bit indices can number");
        sum = {sum.vertices + counts.vertices, sum.triangles + counts.triangles};
        return {};
    };
    GLYPHMESH_TRY(produce({tally}));
    return sum;
}

}  // namespace glyphmesh::detail
#endif

// ---- core/position_table.hpp
#ifndef GLYPHMESH_CORE_SLASH_POSITION_TABLE_HPP
#define GLYPHMESH_CORE_SLASH_POSITION_TABLE_HPP

// A hash table that finds the first of several things to stand at one position. It lies in the caller's memory.

#include <cstddef>
#include <cstdint>
#include <span>

namespace glyphmesh::detail {

// An Entry is a small handle, such as an index. position_of(entry) points at its Vec3 or Vec3d, which must not change
// while the table holds it, and is null for a vacant bucket. Positions match if their bits do, but 0 matches -0.
template <class Entry, class PositionOf>
class PositionTable {
public:
    // The buckets are all vacant, and their number is a power of two above that of the positions.
    PositionTable(std::span<Entry> buckets, PositionOf position_of)
        : buckets_(buckets.data()), mask_(buckets.size() - 1), position_of_(position_of) {}

    // The first entry that claimed the same position: this one, if the position was free.
    [[nodiscard]] const Entry& claim(const Entry& entry) const {
        const auto& at = *position_of_(entry);
        for (auto bucket = static_cast<std::size_t>(hash_of(at));; ++bucket) {
            Entry& held = buckets_[bucket & mask_];
            const auto* const taken = position_of_(held);
            if (taken == nullptr) held = entry;
            if (taken == nullptr || is_same(*taken, at)) return held;
        }
    }

private:
    template <class Position>
    static std::uint64_t hash_of(const Position& p) {
        return mix(mix(mix(0, comparable_bits(p.x)), comparable_bits(p.y)), comparable_bits(p.z));
    }
    template <class Position>
    static bool is_same(const Position& a, const Position& b) {
        return comparable_bits(a.x) == comparable_bits(b.x) && comparable_bits(a.y) == comparable_bits(b.y) &&
               comparable_bits(a.z) == comparable_bits(b.z);
    }

    Entry* buckets_;
    std::size_t mask_;
    PositionOf position_of_;
};

}  // namespace glyphmesh::detail
#endif

// ---- emit/sheet.hpp
#ifndef GLYPHMESH_EMIT_SLASH_SHEET_HPP
#define GLYPHMESH_EMIT_SLASH_SHEET_HPP

// A finished mesh without thickness, whose triangles know their neighbours.

#include <cstdint>
#include <initializer_list>
#include <span>

namespace glyphmesh::detail {

// The rim is the edges that have no twin. Triangles are joined by their indices alone, so glyphs that touch or overlap
// stay apart.
struct Sheet : Triangulation {
    std::span<const Vertex> vertices;

    [[nodiscard]] std::uint32_t edge_count() const { return twins.size; }
    [[nodiscard]] bool is_rim(std::uint32_t edge) const { return twins[edge] == no_index; }
    [[nodiscard]] const Vertex& start(std::uint32_t edge) const { return vertices[origin(edge)]; }

    // The rim edges that come before and after a rim edge, found by turning about its ends.
    [[nodiscard]] std::uint32_t rim_before(std::uint32_t edge) const {
        while (!is_rim(previous(edge))) edge = twins[previous(edge)];
        return previous(edge);
    }
    [[nodiscard]] std::uint32_t rim_after(std::uint32_t edge) const {
        while (!is_rim(next(edge))) edge = twins[next(edge)];
        return next(edge);
    }

    // From the start of one edge to the start of another.
    [[nodiscard]] Vec3 step(std::uint32_t from, std::uint32_t to) const {
        const Vec3& a = start(from).position;
        const Vec3& b = start(to).position;
        return {b.x - a.x, b.y - a.y, b.z - a.z};
    }
    // The same, of unit length; or 0 if they are too close to have a direction.
    [[nodiscard]] Vec3 direction(std::uint32_t from, std::uint32_t to) const {
        const Vec3 whole = step(from, to);
        const float square = dot(whole, whole);
        return square > 1e-36F ? scaled(whole, 1 / square_root(square)) : Vec3{};
    }

    // Fills in the twins.
    Result<> link(Arena& arena) const {
        const Arena::Scope scope(arena);
        Slice<Keyed> edges;
        if (!allocate(arena, edge_count(), edges)) return out_of_memory;
        for (std::uint32_t edge = 0; edge < edge_count(); ++edge) {
            const std::uint32_t from = origin(edge);
            const std::uint32_t to = origin(next(edge));
            if (from == to) return Error(ErrorCode::bad_outline, "a triangle of the mesh names one vertex twice");
            edges[edge] = {std::int64_t{lesser(from, to)} << 32 | greater(from, to), edge};
            twins[edge] = no_index;
        }
        if (!sort_keyed(edges, arena)) return out_of_memory;
        for (Slice<const Keyed> rest = edges; !rest.empty();) {
            const Slice<const Keyed> same = take_equal_keys(rest);
            if (same.size == 1) continue;
            if (same.size > 2 || origin(same[0].index) == origin(same[1].index))
                return Error(ErrorCode::bad_outline, "two triangles of the mesh lie on the same side of an edge");
            join(same[0].index, same[1].index);
        }
        return {};
    }

    // Flips edges towards the Delaunay triangulation. Only the shapes depend on it, so it stops short on the rare
    // outline that would take quadratic time.
    Result<> remove_slivers(Arena& arena) const {
        const Arena::Scope scope(arena);
        Array<std::uint32_t> suspects(arena);
        if (!suspects.reserve(edge_count() + 4)) return out_of_memory;
        std::uint64_t flips_left = std::uint64_t{16} * edge_count();
        for (std::uint32_t first = 0; first < edge_count(); ++first) {
            suspects.push_reserved(first);
            while (!suspects.empty()) {
                const std::uint32_t edge = suspects.pop();
                if (is_rim(edge) || !should_flip(edge)) continue;
                if (flips_left-- == 0 || suspects.size() > edge_count()) return {};
                const std::uint32_t twin = twins[edge];
                flip(edge);
                for (const std::uint32_t side : {edge, twin, next(edge), next(twin)}) suspects.push_reserved(side);
            }
        }
        return {};
    }

private:
    [[nodiscard]] float cosine_opposite(std::uint32_t edge) const {
        return dot(direction(previous(edge), edge), direction(previous(edge), next(edge)));
    }

    // Whether the two angles that face an edge are clearly over a half turn. On a bend, a flip would move the surface.
    [[nodiscard]] bool should_flip(std::uint32_t edge) const {
        const std::uint32_t twin = twins[edge];
        for (const std::uint32_t corner : {twin, previous(edge), previous(twin)})
            if (start(corner).normal != start(edge).normal) return false;
        return origin(previous(edge)) != origin(previous(twin)) &&
               cosine_opposite(edge) + cosine_opposite(twin) < -1e-5F;
    }
};

}  // namespace glyphmesh::detail
#endif

// ---- font/name.hpp
#ifndef GLYPHMESH_FONT_SLASH_NAME_HPP
#define GLYPHMESH_FONT_SLASH_NAME_HPP

// The `name` table, read into UTF-8.

#include <cstdint>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct NameWriter {
    FontName name;

    // False when the name is full.
    bool append(std::uint32_t character) {
        if (character < 0x20 || (character >= 0x7F && character < 0xA0)) return true;
        if (character >= 0xD800 && character < 0xE000) character = 0xFFFD;
        unsigned trailing = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
        if (name.size_ + trailing + 1 >= sizeof name.text_) return false;
        put((trailing > 0 ? 0xFF80U >> trailing : 0) | character >> 6 * trailing);
        while (trailing-- > 0) put(0x80U | (character >> 6 * trailing & 0x3FU));
        return true;
    }

private:
    void put(std::uint32_t byte) { name.text_[name.size_++] = static_cast<char>(byte & 0xFFU); }
};

inline constexpr std::uint32_t name_record_size = 12;

// How much a record (platform, encoding, language, name id, length, offset) is preferred; 0 if it cannot be read.
inline int name_rank(Bytes record) {
    const std::uint32_t platform = record.u16(0);
    const std::uint32_t encoding = record.u16(2);
    const std::uint32_t language = record.u16(4);
    if (platform == 3 && (encoding <= 1 || encoding == 10))
        return language == 0x409 ? 6 : (language & 0x3FFU) == 9 ? 5 : 2;
    if (platform == 1 && encoding == 0) return language == 0 ? 4 : 1;
    return platform == 0 || (platform == 2 && encoding == 1) ? 3 : 0;
}

// The text of a record whose rank is not 0.
inline FontName read_name(Bytes table, Bytes record) {
    const Bytes text = table.part(table.u16(4) + record.u16(10), record.u16(8));
    const std::uint32_t width = record.u16(0) == 1 ? 1 : 2;
    NameWriter writer;
    for (std::uint32_t at = 0; text.has(at, width); at += width) {
        std::uint32_t character = text.number(at, width);
        if (width == 1) character = mac_character(static_cast<std::uint8_t>(character));
        if (character >> 10U == 0xD800 >> 10U && text.u16(at + 2) >> 10U == 0xDC00 >> 10U) {
            at += 2;
            character = 0x10000 + ((character & 0x3FFU) << 10U | (text.u16(at) & 0x3FFU));
        }
        if (!writer.append(character)) break;
    }
    return writer.name;
}

inline std::uint32_t name_count(Bytes table) { return table.fitting(6, table.u16(2), name_record_size); }
inline Bytes name_record(Bytes table, std::uint32_t index) {
    return table.part(6 + name_record_size * index, name_record_size);
}

// In English where the font has that. Empty if there is no such name.
inline FontName find_name(Bytes table, std::uint32_t id) {
    Bytes best;
    int best_rank = 0;
    for (std::uint32_t index = 0; index < name_count(table); ++index) {
        const Bytes record = name_record(table, index);
        if (record.u16(6) != id || record.u16(8) == 0 || name_rank(record) <= best_rank) continue;
        best = record;
        best_rank = name_rank(record);
    }
    return read_name(table, best);
}

// The old names split a family into groups of four styles. The typographic ones exist only where that made a change.
inline constexpr std::uint32_t old_family_id = 1;
inline constexpr std::uint32_t old_style_id = 2;
inline constexpr std::uint32_t typographic_family_id = 16;
inline constexpr std::uint32_t typographic_style_id = 17;
inline constexpr std::uint32_t full_name_id = 4;
inline constexpr std::uint32_t postscript_name_id = 6;

inline FontName family_name(Bytes table) {
    const FontName name = find_name(table, typographic_family_id);
    return name.view().empty() ? find_name(table, old_family_id) : name;
}

inline FontName style_name(Bytes table) {
    const FontName name = find_name(table, typographic_style_id);
    return name.view().empty() ? find_name(table, old_style_id) : name;
}

inline FontName tag_name(Tag letters) {
    NameWriter writer;
    for (; letters != 0; letters <<= 8U) writer.append(letters >> 24U);
    return writer.name;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
#endif

// ---- font/unsupported.hpp
#ifndef GLYPHMESH_FONT_SLASH_UNSUPPORTED_HPP
#define GLYPHMESH_FONT_SLASH_UNSUPPORTED_HPP

// Names what the library does not read: other formats, and parts of a font that it passes over.

#include <cstdint>
#include <initializer_list>
#include <string_view>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

constexpr Error unsupported(const char* message) { return {ErrorCode::unsupported_font, message}; }

// Why a file that does not start as TrueType or OpenType cannot be used.
inline Error other_format(Bytes file) {
    const Tag start = file.u32(0);
    if (start == tag("wOFF")) return unsupported("this is a WOFF file: convert it with unpack_web_font first");
    if (start == tag("wOF2")) return unsupported("this is a WOFF2 file: convert it with unpack_web_font first");
    if (file.u16(0) == 0x8001 || start == tag("%!PS") || start == tag("%!Fo") || start == tag("typ1"))
        return unsupported("this is Type 1 or other PostScript: convert it to OTF");
    if (start == 0x100) return unsupported("this is a Mac .dfont: convert it to TTF");
    if (file.number(0, 3) == 0x01'00'04) return unsupported("this is a bare CFF font: convert it to OTF");
    if (file.u16(34) == 0x4C50) return unsupported("this is an EOT font: convert it to TTF");
    if (start == tag("STAR") || start == tag("\1fcp")) return unsupported("this is a BDF or PCF font, of bitmaps only");
    if (start == tag("PK\3\4")) return {ErrorCode::not_a_font, "this is a ZIP archive: take the font out of it"};
    return {ErrorCode::not_a_font, "this is not a TrueType or OpenType font"};
}

inline constexpr Error only_pictures =
    unsupported("the font has only bitmaps or SVG pictures, as some colour emoji fonts do: use a font with outlines");

// Why a face that lists no outlines cannot be used.
inline Error lack_of_outlines(const Face& face) {
    for (const Tag pictures : {tag("CBDT"), tag("EBDT"), tag("sbix"), tag("bdat"), tag("SVG ")}) {
        if (lists_table(face, pictures)) return only_pictures;
    }
    if (lists_table(face, tag("hvgl"))) return unsupported("the font's outlines are in Apple's hvgl format");
    return damaged("the font has no outlines: it lacks the glyf and loca, CFF and CFF2 tables");
}

// Some CJK fonts of the 1990s put their strokes in place with hinting instructions. Nothing in them says so: they are
// known by their family or by the lengths of their programs, as FreeType has collected them.
inline bool needs_bytecode(const Face& face) {
    struct Programs {
        std::uint16_t fpgm;
        std::uint16_t prep;
    };
    static constexpr Programs known[] = {
        {0x87C4, 0x01E1}, {0x58AA, 0x0035}, {0x9063, 0x007E}, {0x8998, 0x007E}, {0xBEA2, 0x0008},  // MingLiU, Kai
        {0x00E5, 0x117C}, {0x00E5, 0x0F6A}, {0x019D, 0x2492}, {0x00E5, 0x1CAA}, {0x019D, 0x1DE8},  // NEC's
        {0x01CB, 0x1F9A}, {0x0141, 0x2280}, {0x01F0, 0x1FCA}, {0x0166, 0x22B0}, {0x019D, 0x22E0}, {0x01C2, 0x1E18}};
    const std::uint32_t fpgm = find_table(face, tag("fpgm")).size();
    const std::uint32_t prep = find_table(face, tag("prep")).size();
    if (fpgm == 0) return false;
    for (const Programs& programs : known) {
        if (programs.fpgm == fpgm && programs.prep == prep) return true;
    }
    const FontName family = family_name(find_table(face, tag("name")));
    const bool is_redrawn = find_table(face, tag("head")).u16(4) >= 7;  // as MingLiU was, at that version
    for (const std::string_view start : {"cpop", "DFGirl", "DFGothic-EB", "DFGyoSho", "DFHei", "DFHS", "DFKai",
                                         "DFMing", "DLC", "HuaTian", "Ming(for", "MingLi", "MingMedium", "PMingLiU"}) {
        if (family.view().starts_with(start)) return !is_redrawn;
    }
    return false;
}

inline std::string_view warning_for(const Face& face) {
    if (face.glyph_count > 0 && face.character_map.subtable.empty())
        return "the font has no character map (cmap) that can be read, so its glyphs can be reached only by id";
    if (needs_bytecode(face))
        return "the font places its strokes with TrueType bytecode, which is not run, so its glyphs may come out wrong";
    if (lists_table(face, tag("VARC")))
        return "the font has variable composites (VARC), which are not read, so those glyphs are blank";
    if (lists_table(face, tag("SVG ")) && !lists_table(face, tag("COLR")))
        return "the font draws glyphs as SVG pictures, which are not read, so they have only a plain outline or are "
               "blank";
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
#endif

// ---- font/sfnt.hpp
#ifndef GLYPHMESH_FONT_SLASH_SFNT_HPP
#define GLYPHMESH_FONT_SLASH_SFNT_HPP

// Opening a file: its kind, the face's table directory, and the headers that every later call needs.

#include <cstdint>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline bool is_collection(Bytes file) { return file.u32(0) == tag("ttcf"); }

inline bool is_sfnt_version(Tag version) {
    return version == 0x1'0000 || version == 0x2'0000 || version == tag("OTTO") || version == tag("true");
}

inline std::uint32_t face_count(Bytes file) {
    return is_collection(file) ? file.fitting(12, file.u32(8), 4) : file.empty() ? 0 : 1;
}

inline void set_fingerprint(Face& face) {
    std::uint64_t hash = mix(reinterpret_cast<std::uintptr_t>(face.directory.data()), face.file.size());
    const auto eight_bytes = [&](std::uint32_t at) {
        return std::uint64_t{face.directory.u32(at)} << 32U | face.directory.u32(at + 4);
    };
    for (std::uint32_t at = 0; at < face.directory.size(); at += 8) hash = mix(hash, eight_bytes(at));
    if (face.coordinates.is_varied()) {
        for (const std::int16_t value : face.coordinates.values) hash = mix(hash, static_cast<std::uint16_t>(value));
    }
    face.fingerprint = hash + face.palette;
}

// The face's header, with the table records after it.
inline Result<Bytes> find_face(Bytes file, std::uint32_t face_index) {
    if (!is_collection(file) && !is_sfnt_version(file.u32(0))) return other_format(file);
    if (!file.has(0, 16)) return font_cut_short;
    if (face_index >= face_count(file)) {
        return Error{ErrorCode::face_out_of_range, "the font file has no face with that index"};
    }
    const Bytes header = is_collection(file) ? file.from(file.u32(12 + 4 * face_index)) : file;
    if (!header.has(12, table_record_size * header.u16(4))) return font_cut_short;
    return header;
}

// Whether the file has all of the face's last table. One that is stated to end past the file is still whole if what is
// there has the stated checksum, or if no more is missing than its padding could be.
inline bool is_whole(const Face& face) {
    Bytes last;
    for (std::uint32_t at = 0; at < face.directory.size(); at += table_record_size) {
        const Bytes record = face.directory.from(at);
        if (record.u32(12) != 0 && record.u32(8) > last.u32(8)) last = record;
    }
    const Bytes present = face.file.up_to(last.u32(8), last.u32(12));
    const std::uint32_t missing = last.u32(12) - present.size();
    if (missing == 0 || present.empty()) return missing == 0;
    return missing < 4 || checksum_of(present) == last.u32(4);
}

// Finds tables, and notes whether the file ends before any of them.
struct TableFinder {
    const Face& face;
    bool cut_short = false;

    Bytes operator()(Tag name) {
        const Bytes record = find_table_record(face.directory, name);
        const Bytes table = table_of(face, record);
        cut_short = cut_short || table.empty() != record.empty();
        return table;
    }
};

// Where a font has both kinds of outline, its first four bytes say which is meant.
inline Result<> choose_outlines(Tag version, TableFinder& find, Face& face) {
    const bool has_cff = lists_table(face, tag("CFF "));
    const bool prefers_glyf = version != tag("OTTO") && lists_table(face, tag("glyf"));
    if (!prefers_glyf && (has_cff || lists_table(face, tag("CFF2")))) {
        if (!with_cff) return Error{ErrorCode::unsupported_font, "GLYPHMESH_NO_CFF leaves only TrueType outlines"};
        face.outline_format = has_cff ? OutlineFormat::cff : OutlineFormat::cff2;
        face.outlines = find(has_cff ? tag("CFF ") : tag("CFF2"));
        return find.cut_short ? font_cut_short : open_cff(face);
    }
    if (!with_truetype) return Error{ErrorCode::unsupported_font, "GLYPHMESH_NO_TRUETYPE leaves only CFF outlines"};
    face.outlines = find(tag("glyf"));
    face.loca = find(tag("loca"));
    if (find.cut_short) return font_cut_short;
    if (!face.loca.empty() && !face.outlines.empty()) return {};
    // A font of blank glyphs has nothing in glyf and a loca that ends in 0; so have some fonts of bitmaps.
    const Error lack = lack_of_outlines(face);
    const bool blank = !face.loca.empty() && face.loca.u16(face.loca.size() - 2) == 0;
    if (!blank || lack.code() == ErrorCode::unsupported_font) return lack;
    return {};
}

// Whether the file ends before the last side bearing, which would otherwise read as 0.
inline bool ends_in_metrics(const Face& face, std::uint32_t advances) {
    const std::uint32_t stated = find_table_record(face.directory, tag("hmtx")).u32(12);
    return face.hmtx.size() < lesser(stated, 2 * (advances + face.glyph_count));
}

// A `loca` that is stated too short goes on up to the next table. If it is really short, the font has fewer glyphs.
inline void fit_loca(Face& face) {
    const std::uint32_t width = face.long_loca ? 4 : 2;
    const std::uint32_t needed = width * (face.glyph_count + 1);
    if (face.loca.size() >= needed) return;
    const auto start = static_cast<std::uint32_t>(face.loca.data() - face.file.data());
    std::uint32_t end = face.file.size();
    for (std::uint32_t at = 0; at < face.directory.size(); at += table_record_size) {
        if (face.directory.u32(at + 8) > start) end = lesser(end, face.directory.u32(at + 8));
    }
    if (end - start >= needed) {
        face.loca = face.file.part(start, needed);
        return;
    }
    const std::uint32_t entries = face.loca.size() / width;
    const std::uint32_t last = face.loca.number(width * (entries - 1), width) * (face.long_loca ? 1 : 2);
    // The last entry may be the start of a glyph, or only the end of the one before.
    face.glyph_count = entries > 0 && last >= face.outlines.size() ? entries - 1 : entries;
}

// Fills a default-constructed face.
inline Result<> open_face(Bytes file, std::uint32_t face_index, Face& face) {
    GLYPHMESH_LET(header, find_face(file, face_index));
    face.file = file;
    face.directory = header.part(12, table_record_size * header.u16(4));
    face.is_whole = is_whole(face);

    TableFinder find{face};
    GLYPHMESH_TRY(choose_outlines(header.u32(0), find, face));
    const Bytes head = find(tag("head"));
    const Bytes maxp = find(tag("maxp"));
    const Bytes hhea = find(tag("hhea"));
    face.hmtx = find(tag("hmtx"));
    choose_character_maps(find(tag("cmap")), face);
    if (find.cut_short || is_cut_short(face, tag("OS/2"))) return font_cut_short;
    if (!head.has(0, 52) || head.u16(18) == 0) return damaged("the font's head table is missing or damaged");
    if (!maxp.has(0, 6)) return damaged("the font's maxp table is missing or damaged");
    if (!hhea.has(0, 36) || face.hmtx.empty()) return damaged("the font's hhea or hmtx table is missing or damaged");

    face.units_per_em = head.u16(18);
    face.has_colours = lists_table(face, tag("COLR"));
    face.long_loca = head.u16(50) != 0;
    face.glyph_count = maxp.u16(4);
    face.cubic_glyf = head.u16(52) == 1;
    face.advance_count = lesser(hhea.u16(34), (face.hmtx.size() + 2) / 4);
    if (ends_in_metrics(face, hhea.u16(34))) return font_cut_short;
    if (has_glyf(face)) fit_loca(face);
    set_fingerprint(face);
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
#endif

// ---- font/gvar.hpp
#ifndef GLYPHMESH_FONT_SLASH_GVAR_HPP
#define GLYPHMESH_FONT_SLASH_GVAR_HPP

// The `gvar` table: how a TrueType glyph's points move in a variable font.

#include <cstdint>
#include <initializer_list>

namespace glyphmesh::detail {

// Four more points follow a glyph's own. The first is its origin, and the second where its advance ends.
inline constexpr std::uint32_t phantom_points = 4;

// The packed list of the points that a variation moves.
class PointNumbers {
public:
    PointNumbers() = default;
    PointNumbers(Bytes data, std::uint32_t all) : data_(data), at_(data.u8(0) < 0x80 ? 1 : 2) {
        listed_ = at_ == 1 ? data.u8(0) : data.u16(0) & 0x7FFFU;
        count_ = data.u8(0) == 0 ? all : listed_;
    }

    [[nodiscard]] std::uint32_t count() const { return count_; }
    std::uint32_t next() {
        if (listed_ == 0) return number_++;
        if (run_ == 0) {
            width_ = data_.u8(at_) < 0x80 ? 1 : 2;
            run_ = (data_.u8(at_++) & 0x7FU) + 1;
        }
        --run_;
        number_ += width_ == 1 ? data_.u8(at_) : data_.u16(at_);
        at_ += width_;
        return number_;
    }
    // What follows the list, of which none may have been read.
    [[nodiscard]] Bytes rest() const {
        std::uint32_t at = at_;
        for (std::uint32_t left = listed_; left > 0 && at < data_.size();) {
            const std::uint32_t run = lesser<std::uint32_t>((data_.u8(at) & 0x7FU) + 1, left);
            at += 1 + (data_.u8(at) < 0x80 ? run : 2 * run);
            left -= run;
        }
        return data_.from(at);
    }

private:
    Bytes data_;
    std::uint32_t at_ = 0;
    std::uint32_t listed_ = 0;  // 0 if all points move
    std::uint32_t count_ = 0;
    std::uint32_t number_ = 0;
    std::uint32_t run_ = 0;
    std::uint32_t width_ = 0;
};

class PackedDeltas {
public:
    PackedDeltas() = default;
    explicit PackedDeltas(Bytes data) : data_(data) {}

    std::int32_t next() {
        if (run_ == 0) {
            const std::uint32_t control = data_.u8(at_++);
            width_ = (control & 0x80U) != 0 ? 0 : (control & 0x40U) != 0 ? 2 : 1;
            run_ = (control & 0x3FU) + 1;
        }
        --run_;
        at_ += width_;
        return width_ == 1 ? data_.i8(at_ - 1) : width_ == 2 ? data_.i16(at_ - 2) : 0;
    }
    [[nodiscard]] bool overran() const { return at_ > data_.size(); }

private:
    Bytes data_;
    std::uint32_t at_ = 0;
    std::uint32_t run_ = 0;
    std::uint32_t width_ = 0;
};

// Walks those variations of one glyph that count at the face's coordinates.
class GlyphVariations {
public:
    GlyphVariations(const Face& face, std::uint32_t glyph, std::uint32_t own_points, Budget& budget)
        : face_(face), budget_(budget), point_count_(own_points + phantom_points) {
        const Bytes gvar = face.gvar;
        if (glyph >= gvar.u16(12)) return;
        const auto entry = [&](std::uint32_t index) {
            return (gvar.u16(14) & 1U) != 0 ? gvar.u32(20 + 4 * index) : 2 * gvar.u16(20 + 2 * index);
        };
        if (entry(glyph + 1) <= entry(glyph)) return;
        const Bytes record = gvar.from(gvar.u32(16)).up_to(entry(glyph), entry(glyph + 1) - entry(glyph));
        damaged_ = !record.has(0, 4);
        left_ = record.u16(0) & 0x0FFFU;
        headers_ = record.from(4);
        data_ = record.from(record.u16(2));
        const bool shares_points = (record.u16(0) & 0x8000U) != 0;
        shared_points_ = PointNumbers(shares_points ? data_ : Bytes{}, point_count_);
        if (!shares_points) return;
        data_ = shared_points_.rest();
        budget_.spend(shared_points_.count());
    }

    // Moves to the next variation, and sets the fields below. False at the end, or on a failure.
    bool next() {
        const std::uint32_t axes = face_.gvar.u16(4);
        while (left_ > 0 && !damaged_ && !deltas.overran() && budget_.spend(axes)) {
            --left_;
            const Bytes data = data_;
            const std::uint32_t flags = headers_.u16(2);
            data_ = data_.from(headers_.u16(0));
            weight = read_weight(flags, axes);
            if (weight == 0) continue;
            const bool own_points = (flags & 0x2000U) != 0;
            points = own_points ? PointNumbers(data, point_count_) : shared_points_;
            deltas = PackedDeltas(own_points ? points.rest() : data);
            return budget_.spend(greater(points.count(), point_count_));
        }
        return false;
    }
    // Once `next` has given false, this says whether it reached the end or failed.
    [[nodiscard]] Result<> status() const {
        if (budget_.exhausted()) return past_limit("the glyph's variations move too many points");
        if (damaged_ || deltas.overran()) return damaged("the glyph's variations in the gvar table are damaged");
        return {};
    }

    std::int32_t weight = 0;
    PointNumbers points;
    PackedDeltas deltas;  // x for each of the points, and then y

private:
    // Reads a header, and steps past it.
    std::int32_t read_weight(std::uint32_t flags, std::uint32_t axes) {
        const bool own_peak = (flags & 0x8000U) != 0;
        const bool has_range = (flags & 0x4000U) != 0;
        const std::uint32_t shared_peak = flags & 0x0FFFU;
        const Bytes peaks = own_peak ? headers_.from(4) : face_.gvar.follow32(8).from(2 * axes * shared_peak);
        const std::uint32_t starts = 4 + (own_peak ? 2 * axes : 0);
        const std::uint32_t size = starts + (has_range ? 4 * axes : 0);
        damaged_ = !headers_.has(0, size) || (!own_peak && shared_peak >= face_.gvar.u16(6));
        std::int32_t product = damaged_ ? 0 : fixed_one;
        for (std::uint32_t axis = 0; axis < axes && product != 0; ++axis) {
            const std::int32_t peak = peaks.i16(2 * axis);
            const std::int32_t start = has_range ? headers_.i16(starts + 2 * axis) : lesser<std::int32_t>(peak, 0);
            const std::int32_t end =
                has_range ? headers_.i16(starts + 2 * (axes + axis)) : greater<std::int32_t>(peak, 0);
            product = weigh_axis(product, face_.coordinates[axis], start, peak, end);
        }
        headers_ = headers_.from(size);
        return product;
    }

    const Face& face_;
    Budget& budget_;
    std::uint32_t point_count_;
    std::uint32_t left_ = 0;
    bool damaged_ = false;
    Bytes headers_;
    Bytes data_;
    PointNumbers shared_points_;
};

// How one point moves, with 16 bits of fraction.
struct PointMove {
    std::int64_t total_x;
    std::int64_t total_y;
    Point current;  // in the variation being read
    bool listed;    // whether that variation names the point
};

// The move along one axis of a point at `at`, from those of the listed points before and after it.
inline std::int64_t infer_move(std::int32_t at, std::int32_t a, std::int64_t a_move, std::int32_t b,
                               std::int64_t b_move) {
    if (a_move == b_move) return a_move;
    if (a == b) return 0;
    if (at <= lesser(a, b)) return a < b ? a_move : b_move;
    if (at >= greater(a, b)) return a < b ? b_move : a_move;
    return a_move + (b_move - a_move) * ((at - a) >> fine_bits) / ((b - a) >> fine_bits);
}

// Gives the unlisted points of a contour the moves that their listed neighbours imply.
inline void infer_contour(Slice<GlyfPoint> points, Slice<PointMove> moves, std::uint32_t first, std::uint32_t last) {
    const auto after = [&](std::uint32_t index) { return index == last ? first : index + 1; };
    for (std::uint32_t a = first; a <= last; ++a) {
        if (!moves[a].listed) continue;
        std::uint32_t b = after(a);
        while (!moves[b].listed) b = after(b);
        for (std::uint32_t index = after(a); index != b; index = after(index)) {
            const Point at = points[index].at;
            moves[index].total_x +=
                infer_move(at.x, points[a].at.x, moves[a].current.x, points[b].at.x, moves[b].current.x);
            moves[index].total_y +=
                infer_move(at.y, points[a].at.y, moves[a].current.y, points[b].at.y, moves[b].current.y);
        }
    }
}

inline void add_variation(GlyphVariations& variation, Slice<GlyfPoint> points, Slice<PointMove> moves) {
    for (const bool vertical : {false, true}) {
        PointNumbers numbers = variation.points;
        for (std::uint32_t index = 0; index < numbers.count(); ++index) {
            const std::uint32_t number = numbers.next();
            const std::int32_t distance = variation.deltas.next() * variation.weight;
            if (number >= moves.size) continue;
            // A point may be listed twice, and its moves then add up.
            std::int32_t& move = vertical ? moves[number].current.y : moves[number].current.x;
            move = static_cast<std::int32_t>(clamp<std::int64_t>(std::int64_t{move} + distance, INT32_MIN, INT32_MAX));
            moves[number].listed = true;
        }
    }
    for (std::uint32_t first = 0, last = 0; last < points.size; ++last) {
        if (!points[last].ends_contour()) continue;
        infer_contour(points, moves, first, last);
        first = last + 1;
    }
    for (PointMove& move : moves) {
        move = {move.total_x + move.current.x, move.total_y + move.current.y, {0, 0}, false};
    }
}

// Moves a simple glyph's points, or a composite's offsets (which are in no contour), and the glyph's origin.
inline Result<> vary_points(const Face& face, std::uint32_t glyph, Slice<GlyfPoint> points, std::int64_t& origin,
                            Arena& arena, Budget& budget) {
    const Arena::Scope scope(arena);
    Array<PointMove> moves(arena);
    if (!moves.assign(points.size + 1, {})) return out_of_memory;
    GlyphVariations variations(face, glyph, points.size, budget);
    while (variations.next()) add_variation(variations, points, moves.slice());
    GLYPHMESH_TRY(variations.status());
    for (std::uint32_t index = 0; index < points.size; ++index) {
        const std::int64_t x = points[index].at.x + round_shift(moves[index].total_x, 16 - fine_bits);
        const std::int64_t y = points[index].at.y + round_shift(moves[index].total_y, 16 - fine_bits);
        if (!is_within_fine_reach(x, y)) return glyph_too_large;
        points[index].at = {static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
    }
    origin += round_shift(moves.back().total_x, 16 - fine_bits);
    return {};
}

// How much the advance grows, in font units; 0 if the variations cannot be read, which reading the outline reports.
inline std::int32_t phantom_advance_delta(const Face& face, std::uint32_t glyph, std::uint32_t own_points,
                                          Budget& budget) {
    GlyphVariations variations(face, glyph, own_points, budget);
    std::int64_t total = 0;
    while (variations.next()) {
        for (std::uint32_t index = 0; index < variations.points.count(); ++index) {
            const std::uint32_t number = variations.points.next();
            const std::int32_t distance = variations.deltas.next() * variations.weight;
            if (number == own_points) total -= distance;
            if (number == own_points + 1) total += distance;
        }
    }
    if (!variations.status()) return 0;
    return static_cast<std::int32_t>(clamp<std::int64_t>(round_shift(total, 16), -0xFFFF, 0xFFFF));
}

}  // namespace glyphmesh::detail
#endif

// ---- font/varied_metrics.hpp
#ifndef GLYPHMESH_FONT_SLASH_VARIED_METRICS_HPP
#define GLYPHMESH_FONT_SLASH_VARIED_METRICS_HPP

// Advances and the font's own metrics at a variable font's axis values.

#include <cstdint>

namespace glyphmesh::detail {

// Without HVAR, advances vary with the outline's phantom points, and a composite may take a component's.
inline std::int32_t advance_by_phantom_points(const Face& face, std::uint32_t glyph, Budget& budget) {
    for (std::uint32_t depth = 0;; ++depth) {
        const Bytes record = *glyf_record(face, glyph);
        const std::uint32_t components = is_composite(record) ? component_count(record) : 0;
        std::uint32_t giver = not_found;
        Component component = Component::first(record);
        for (std::uint32_t index = 0; index < components; ++index, component = component.next()) {
            if (component.gives_metrics()) giver = component.glyph();
        }
        if (!budget.spend(components) || giver >= face.glyph_count || depth == limits::composite_depth) {
            return stored_advance(face, glyph) +
                   phantom_advance_delta(face, glyph, components + simple_point_count(record), budget);
        }
        glyph = giver;
    }
}

inline std::int32_t varied_advance(const Face& face, std::uint32_t glyph, Budget& budget) {
    if (face.hvar.empty() && has_glyf(face)) return advance_by_phantom_points(face, glyph, budget);
    const DeltaIndex index = map_delta_index(face.hvar.follow32(8), glyph);
    const VariationStore store(face.hvar.follow32(4));
    budget.spend(store.column_count(index.outer));
    return stored_advance(face, glyph) + store.delta(index, face.coordinates);
}

// What MVAR adds to the metric with that tag.
inline std::int32_t mvar_delta(const Face& face, Tag metric) {
    const Bytes mvar = find_table(face, tag("MVAR"));
    const std::uint32_t stride = mvar.u16(6);
    const std::uint32_t index = stride >= 8 ? mvar.find<4>(12, mvar.u16(8), stride, metric) : not_found;
    if (index == not_found) return 0;
    const Bytes record = mvar.from(12 + stride * index);
    return VariationStore(mvar.follow16(10)).delta({record.u16(4), record.u16(6)}, face.coordinates);
}

}  // namespace glyphmesh::detail
#endif

// ---- font/design_space.hpp
#ifndef GLYPHMESH_FONT_SLASH_DESIGN_SPACE_HPP
#define GLYPHMESH_FONT_SLASH_DESIGN_SPACE_HPP

// A variable font's axes and named instances (`fvar`), and how values on them become coordinates (`avar`).

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace glyphmesh::detail {

inline float from_fixed(std::int32_t value) { return static_cast<float>(value) / static_cast<float>(fixed_one); }

// Values have 16 bits of fraction, and the range holds the default.
struct AxisRecord {
    Tag name;
    std::int32_t minimum;
    std::int32_t default_value;
    std::int32_t maximum;
    std::uint32_t name_id;
};

class DesignSpace {
public:
    explicit DesignSpace(Bytes fvar) {
        if (fvar.u16(0) != 1 || fvar.u16(10) != axis_size) return;
        axes_ = fvar.part(fvar.u16(4), axis_size * fvar.u16(8));
        instances_ = fvar.from(fvar.u16(4) + axes_.size());
        instance_size_ = fvar.u16(14);
        if (axes_.empty() || instance_size_ < 4 + 4 * axis_count()) return;
        instance_count_ = instances_.fitting(0, fvar.u16(12), instance_size_);
    }

    [[nodiscard]] std::uint32_t axis_count() const { return axes_.size() / axis_size; }
    [[nodiscard]] AxisRecord axis(std::uint32_t index) const {
        const Bytes record = axes_.from(axis_size * index);
        const std::int32_t usual = record.i32(8);
        return {record.u32(0), lesser(record.i32(4), usual), usual, greater(record.i32(12), usual), record.u16(18)};
    }

    [[nodiscard]] std::uint32_t instance_count() const { return instance_count_; }
    [[nodiscard]] std::uint32_t instance_name_id(std::uint32_t instance) const {
        return instances_.u16(instance * instance_size_);
    }
    [[nodiscard]] std::int32_t instance_value(std::uint32_t instance, std::uint32_t axis) const {
        return instances_.i32(instance * instance_size_ + 4 + 4 * axis);
    }

private:
    static constexpr std::uint32_t axis_size = 20;

    Bytes axes_;
    Bytes instances_;
    std::uint32_t instance_size_ = 0;
    std::uint32_t instance_count_ = 0;
};

inline DesignSpace design_space(const Face& face) { return DesignSpace(find_table(face, tag("fvar"))); }

// Where in `avar` an axis's map starts; for one past the last axis, where the maps end.
inline std::uint32_t axis_map_offset(Bytes avar, std::uint32_t axis) {
    std::uint32_t at = 8;
    for (std::uint32_t index = 0; index < axis; ++index) at += 2 + 4 * avar.u16(at);
    return at;
}

// Bends a coordinate with 16 bits of fraction along the straight pieces of a map.
inline std::int64_t bend_coordinate(Bytes map, std::int64_t value) {
    const std::uint32_t count = map.fitting(2, map.u16(0), 4);
    const auto from = [&](std::uint32_t index) { return std::int64_t{map.i16(2 + 4 * index)} * 4; };
    const auto to = [&](std::uint32_t index) { return std::int64_t{map.i16(4 + 4 * index)} * 4; };
    if (count == 0) return value;
    std::uint32_t next = 0;
    while (next < count && from(next) < value) ++next;
    // Where a map names the value several times, the result nearest to the default is meant.
    while (next + 1 < count && from(next + 1) == value && magnitude(to(next + 1)) <= magnitude(to(next))) ++next;
    if (next < count && from(next) == value) return to(next);
    if (next == 0) return value - from(0) + to(0);
    const std::uint32_t last = next - 1;
    if (next == count) return value - from(last) + to(last);
    return to(last) + (value - from(last)) * (to(next) - to(last)) / (from(next) - from(last));
}

inline std::int16_t to_coordinate(std::int64_t value) {
    return static_cast<std::int16_t>(clamp<std::int64_t>(value, -0x4000, 0x4000));
}

inline constexpr VariationReaders variation_readers{vary_points, varied_advance, mvar_delta};

// Moves a face to new axis values: `set` each, then `finish`.
class AxisSetter {
public:
    explicit AxisSetter(Face& face) : face_(face), space_(design_space(face)), avar_(find_table(face, tag("avar"))) {}

    [[nodiscard]] const DesignSpace& space() const { return space_; }

    void set(std::uint32_t index, std::int64_t value) {
        if (index >= limits::axes) return;
        const AxisRecord axis = space_.axis(index);
        const std::int64_t offset = clamp<std::int64_t>(value, axis.minimum, axis.maximum) - axis.default_value;
        const std::int64_t range = std::int64_t{offset < 0 ? axis.minimum : axis.maximum} - axis.default_value;
        const std::int64_t share = offset == 0 ? 0 : offset * fixed_one / magnitude(range);
        const Bytes map = index < avar_.u16(6) ? avar_.from(axis_map_offset(avar_, index)) : Bytes{};
        const std::int64_t bent = bend_coordinate(map, share);
        face_.independent.values[index] = to_coordinate(round_shift(bent, 2));
    }

    Result<> finish() {
        if (space_.axis_count() > limits::axes) return past_limit("the font has too many axes");
        for (const Tag name : {tag("avar"), tag("gvar"), tag("HVAR"), tag("MVAR")}) {
            if (is_cut_short(face_, name)) return font_cut_short;
        }
        face_.variations = &variation_readers;
        face_.gvar = find_table(face_, tag("gvar"));
        face_.hvar = find_table(face_, tag("HVAR"));
        face_.variation_steps = face_.hvar.empty() ? limits::variation_steps_without_hvar : limits::variation_steps;
        if (!face_.gvar.empty() && (face_.gvar.u16(0) != 1 || face_.gvar.u16(4) != space_.axis_count())) {
            return damaged("the font's gvar table does not match its axes");
        }
        const std::uint32_t maps_end = axis_map_offset(avar_, avar_.u16(6));
        const VariationStore coupling(avar_.u16(0) == 2 ? avar_.follow32(maps_end + 4) : Bytes{});
        for (const VariationStore& store :
             {coupling, VariationStore(face_.hvar.follow32(4)), positioning_variations(face_),
              VariationStore(find_table(face_, tag("MVAR")).follow16(10))}) {
            if (!is_within_limit(store)) return past_limit("a number in the font varies by too many regions");
        }

        note_if_varied(face_.independent);
        for (std::uint32_t axis = 0; axis < space_.axis_count(); ++axis) {
            const std::int32_t moved =
                coupling.delta(map_delta_index(avar_.follow32(maps_end), axis), face_.independent);
            face_.coordinates.values[axis] = to_coordinate(face_.independent[axis] + moved);
        }
        note_if_varied(face_.coordinates);
        set_fingerprint(face_);
        return {};
    }

private:
    static bool is_within_limit(const VariationStore& store) {
        for (std::uint32_t outer = 0; outer < store.subtable_count(); ++outer) {
            if (store.column_count(outer) > limits::variation_regions) return false;
        }
        return true;
    }

    static void note_if_varied(Coordinates& coordinates) {
        coordinates.varied = false;
        for (const std::int16_t value : coordinates.values) coordinates.varied = coordinates.varied || value != 0;
    }

    Face& face_;
    DesignSpace space_;
    Bytes avar_;
};

// Sets every axis that has the tag: a font may repeat one to move its points along curves.
inline Result<> set_axis(Face& face, std::string_view name, const float& value) {
    if (!is_finite(value)) return Error{ErrorCode::bad_option, "an axis value must be a finite number"};
    const Tag wanted = padded_tag(name);
    AxisSetter setter(face);
    bool found = false;
    for (std::uint32_t index = 0; wanted != 0 && index < setter.space().axis_count(); ++index) {
        if (setter.space().axis(index).name != wanted) continue;
        setter.set(index, static_cast<std::int32_t>(clamp(value, -32768.0F, 32767.0F) * static_cast<float>(fixed_one)));
        found = true;
    }
    if (found) return setter.finish();
    if (is_cut_short(face, tag("fvar"))) return font_cut_short;
    return Error{ErrorCode::unknown_axis, setter.space().axis_count() == 0 ? "the font is not variable: it has no axes"
                                                                           : "the font has no axis with that tag"};
}

inline Result<> set_instance(Face& face, std::uint32_t instance) {
    AxisSetter setter(face);
    if (instance >= setter.space().instance_count()) {
        return Error{ErrorCode::face_out_of_range, "the font has no named instance with that index"};
    }
    for (std::uint32_t axis = 0; axis < setter.space().axis_count(); ++axis) {
        setter.set(axis, setter.space().instance_value(instance, axis));
    }
    return setter.finish();
}

}  // namespace glyphmesh::detail
#endif

// ---- font/single_line.hpp
#ifndef GLYPHMESH_FONT_SLASH_SINGLE_LINE_HPP
#define GLYPHMESH_FONT_SLASH_SINGLE_LINE_HPP

// Tells an engraving font, whose contours are lines for a pen, from an ordinary one. Nothing in a font says which it
// is.

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// The lines between a glyph's points that are at least that share of an EM long. None if it cannot be read.
inline std::uint32_t count_lines(const Face& face, std::uint32_t glyph, double least_length, Arena& arena) {
    const Arena::Scope scope(arena);
    const double em = has_glyf(face) ? static_cast<double>(face.units_per_em * fine_per_unit) : grid_per_em;
    std::uint32_t count = 0;
    Point last{0, 0};
    const auto go_to = [&](Point to, bool draws) {
        const double length =
            magnitude(static_cast<double>(to.x) - last.x) + magnitude(static_cast<double>(to.y) - last.y);
        if (draws && length >= least_length * em) ++count;
        last = to;
    };
    if (!has_glyf(face)) {
        Array<GridStep> steps(arena);
        const auto follow = [&](const GridStep& step) { go_to(step.to, step.verb != Verb::move); };
        return read_cff_outline(face, glyph, arena, steps, follow) ? count : 0;
    }
    GlyfReader reader(face, arena);
    if (!reader.read(glyph)) return 0;
    bool starts_contour = true;
    for (const GlyfPoint& point : reader.points())
        go_to(point.at, !std::exchange(starts_contour, point.ends_contour()));
    return count;
}

// The proof is in the characters that a pen draws with separate straight lines: they enclose nothing, and so would be
// invisible in an ordinary font. A third of them must be so. A triangle for L proves nothing, as fonts of symbols have
// those, and nor do the placeholders in a font of pictures.
inline bool is_single_line(const Face& face) {
    constexpr std::uint32_t least_lines = 2;
    alignas(Arena::alignment) std::byte scratch[extents_scratch_size];
    Arena arena{std::span(scratch)};
    std::uint32_t drawn = 0;
    std::uint32_t bare = 0;
    std::uint32_t lines = 0;
    for (const char character : std::string_view("HTXIi-+=/|")) {
        const std::uint32_t glyph = glyph_of(face, static_cast<char32_t>(character));
        if (glyph == 0 || glyph >= face.glyph_count) continue;
        const bool has_inside = outline_draws(face, glyph, arena);
        const std::uint32_t own_lines = has_inside ? 0 : count_lines(face, glyph, 1.0 / 8, arena);
        if (has_inside || own_lines > 0) ++drawn;
        if (own_lines > 0) ++bare;
        lines += own_lines;
    }
    if (lines < least_lines || 3 * bare < drawn) return false;
    for (const Tag pictures : {tag("CBDT"), tag("EBDT"), tag("sbix"), tag("bdat"), tag("SVG "), tag("COLR")})
        if (lists_table(face, pictures)) return false;
    return true;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
#endif

#endif

#if !defined(GLYPHMESH_SEPARATE_COMPILATION) || defined(GLYPHMESH_IMPLEMENTATION)

// ---- emit/lite_calls.hpp
#ifndef GLYPHMESH_EMIT_SLASH_LITE_CALLS_HPP
#define GLYPHMESH_EMIT_SLASH_LITE_CALLS_HPP

// The definitions of the calls of the lite header's Mesher.

GLYPHMESH_BEGIN_COLD
namespace glyphmesh {
namespace detail {

inline Result<> check_lite_text(const Text& text, const lite::Options& options) {
    GLYPHMESH_TRY(check_options(options));
    GLYPHMESH_TRY(layout::check_text_length(text));
    return check_needs_no_shaping(text);
}

inline auto lite_text_producer(const Font& font, const Text& text, const lite::Options& options, Workspace& workspace) {
    return [&](const Consumer& consumer) -> Result<TextMetrics> {
        GLYPHMESH_TRY(check_lite_text(text, options));
        const Metering metering(workspace, text.size(), weight_of_glyphs(options));
        const auto walk = [&](GlyphVisitor visit) { return walk_text(font, text, options, workspace, visit); };
        return metering.outcome(extrude_walk(walk, options, workspace, consumer));
    };
}

}  // namespace detail

namespace lite {

GLYPHMESH_INLINE Result<Built> Mesher::write(const Font& font, const Text& text, const Options& options,
                                             const detail::SinkRef& sink) {
    return detail::write_solids(detail::lite_text_producer(font, text, options, workspace_), options.winding, sink);
}

GLYPHMESH_INLINE Result<Counts> Mesher::count_text(const Font& font, const Text& text, const Options& options) {
    return detail::count_solids(detail::lite_text_producer(font, text, options, workspace_));
}

GLYPHMESH_INLINE Result<Built> Mesher::write(const Font& font, GlyphId id, const Options& options,
                                             const detail::SinkRef& sink) {
    GLYPHMESH_TRY(detail::check_options(options));
    const auto produce = [&](const detail::Consumer& consumer) {
        const detail::Metering metering(workspace_, 1, detail::weight_of_glyphs(options));
        const auto walk = [&](GlyphVisitor visit) { return detail::walk_glyph(font, id, options, visit); };
        return metering.outcome(detail::extrude_walk(walk, options, workspace_, consumer));
    };
    return detail::write_glyph(font, id, produce, options.winding, sink);
}

GLYPHMESH_INLINE Result<TextMetrics> Mesher::visit_glyphs(const Font& font, const Text& text, const Options& options,
                                                          GlyphVisitor visit) {
    GLYPHMESH_TRY(detail::check_lite_text(text, options));
    const detail::Metering metering(workspace_, text.size());
    return metering.outcome(detail::walk_text(font, text, options, workspace_, visit));
}

}  // namespace lite
}  // namespace glyphmesh
GLYPHMESH_END_COLD
#endif

// ---- emit/sink_calls.hpp
#ifndef GLYPHMESH_EMIT_SLASH_SINK_CALLS_HPP
#define GLYPHMESH_EMIT_SLASH_SINK_CALLS_HPP

// The definitions of the ways into a sink that sink_ref.hpp declares.

namespace glyphmesh::detail {

GLYPHMESH_INLINE Result<> send_solid(Emitter& emitter, const Solid& solid) {
    GLYPHMESH_TRY(emitter.announce_in_place(solid.info));
    emitter.send_surfaces(solid, {}, false);
    return {};
}

GLYPHMESH_INLINE Result<> fill_narrow_solid(Emitter& emitter, const Solid& solid) {
    return emitter.write_filled<std::uint16_t>(solid);
}

GLYPHMESH_INLINE Result<> fill_wide_solid(Emitter& emitter, const Solid& solid) {
    return emitter.write_filled<std::uint32_t>(solid);
}

GLYPHMESH_INLINE Result<> transform_solid(Emitter& emitter, const Solid& solid) {
    return emitter.write_transformed(solid);
}

GLYPHMESH_INLINE void find_tangents(const Surface& surface, std::uint32_t first, std::span<const Vertex> vertices,
                                    Tangent* tangents) {
    for (std::uint32_t i = 0; i < vertices.size(); ++i) tangents[i] = surface.tangent(first + i, vertices[i]);
}

}  // namespace glyphmesh::detail
#endif

// ---- emit/skirting.hpp
#ifndef GLYPHMESH_EMIT_SLASH_SKIRTING_HPP
#define GLYPHMESH_EMIT_SLASH_SKIRTING_HPP

// Gives a flat mesh its skirt.
//
// The shader moves the cap's corners half a pixel in and the skirt's half a pixel out, so the ink keeps its weight.
// Two things keep the cap from folding over itself as it shrinks, which would blend pixels twice. Each edge knows how
// thick its stroke is, so that the sides of a thin one never pass each other. And slivers are flipped away, since the
// least movement turns them over.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

namespace glyphmesh {
namespace detail::skirting {

// Within this, the square of a distance is a finite float.
inline constexpr float furthest_coordinate = 1e18F;
// A stroke that is more triangles across than this counts as ending there. Those of fonts are a few across.
inline constexpr std::uint32_t most_triangles_across = 64;
// An edge this short beside a stroke stays under a pixel until the stroke is 16 pixels thick.
inline constexpr float speck_share = 1.0F / 16;

inline Result<> check_vertex(const Vertex& vertex) {
    const auto& [position, normal, uv] = vertex;
    for (const float value : {position.x, position.y, position.z, normal.x, normal.y, normal.z})
        if (!is_within(value, -furthest_coordinate, furthest_coordinate))
            return Error(ErrorCode::bad_outline, "the mesh has a position or normal that is NaN or beyond 1e18");
    return {};
}

template <class Index>
Result<Sheet> read_sheet(std::span<const Vertex> vertices, std::span<const Index> indices, Arena& arena) {
    if (indices.size() % 3 != 0) return Error(ErrorCode::bad_outline, "the mesh's indices do not come in threes");
    if (greater(vertices.size(), indices.size()) > Arena::most_items / 4)
        return Error(ErrorCode::limit_exceeded, "the mesh has over 268,435,456 vertices or indices");
    Sheet sheet{{}, vertices};
    if (!allocate(arena, indices.size() / 3, sheet.triangles) || !allocate(arena, indices.size(), sheet.twins))
        return out_of_memory;
    for (std::uint32_t edge = 0; edge < sheet.edge_count(); ++edge) {
        if (indices[edge] >= vertices.size())
            return Error(ErrorCode::bad_outline, "the mesh has an index out of range");
        GLYPHMESH_TRY(check_vertex(vertices[indices[edge]]));
        sheet.origin(edge) = indices[edge];
    }
    GLYPHMESH_TRY(sheet.link(arena));
    return sheet;
}

// No vertex is shared between the parts of a solid, so each part has a rim, which lies on that of another part. Either
// the normals turn at some such seam, or the seams are smooth and leave no rim open. The two faces of a flat label also
// leave none open, but their normals are opposite.
inline Result<> check_flat(const Sheet& sheet, Arena& arena) {
    constexpr Error not_flat{ErrorCode::bad_outline, "the mesh is not flat: build it with a depth of 0"};
    const Arena::Scope scope(arena);
    Array<std::uint32_t> buckets(arena);
    if (!buckets.assign(std::bit_ceil(2 * sheet.vertices.size()), no_index)) return out_of_memory;
    const auto position_of = [&](std::uint32_t edge) {
        return edge == no_index ? nullptr : &sheet.start(edge).position;
    };
    const PositionTable table{std::span(buckets.data(), buckets.size()), position_of};
    const auto is_crease = [&](std::uint32_t edge, std::uint32_t other) {
        const Vec3 turn = cross(sheet.start(edge).normal, sheet.start(other).normal);
        return dot(turn, turn) > 1e-4F;
    };
    std::uint64_t open_rim = 0;  // a sum of hashes, in which an edge cancels one that runs back along it
    bool has_smooth_seam = false;
    for (std::uint32_t edge = 0; edge < sheet.edge_count(); ++edge) {
        if (!sheet.is_rim(edge)) continue;
        const std::uint32_t from = table.claim(edge);
        const std::uint32_t to = table.claim(Sheet::next(edge));
        if (from == to) continue;
        if (is_crease(edge, from) && is_crease(Sheet::next(edge), to)) return not_flat;
        open_rim += mix(mix(0, from), to) - mix(mix(0, to), from);
        has_smooth_seam |=
            sheet.origin(from) != sheet.origin(edge) && dot(sheet.start(from).normal, sheet.start(edge).normal) > 0;
    }
    if (has_smooth_seam && open_rim == 0) return not_flat;
    return {};
}

// Numbers the vertices of the result. The corner at the start of each rim edge gets three in a row, so a vertex at
// which the rim touches itself becomes two corners. A vertex off the rim gets one.
struct Numbering {
    Slice<std::uint32_t> of_start;  // for each edge, the cap's vertex at its start
    std::uint32_t first_off_rim = 0;
    Counts counts;
};

inline Result<Numbering> number_vertices(const Sheet& sheet, Arena& arena) {
    Array<std::uint32_t> of_start(arena);
    Array<std::uint32_t> of_inner_vertex(arena);
    if (!of_start.assign(sheet.edge_count(), no_index) || !of_inner_vertex.assign(sheet.vertices.size(), no_index))
        return out_of_memory;
    std::uint32_t count = 0;
    for (std::uint32_t edge = 0; edge < sheet.edge_count(); ++edge) {
        if (!sheet.is_rim(edge)) continue;
        for (std::uint32_t spoke = edge; spoke != no_index; spoke = sheet.twins[Sheet::previous(spoke)])
            of_start[spoke] = count;
        count += 3;
    }
    const std::uint32_t first_off_rim = count;
    for (std::uint32_t edge = 0; edge < sheet.edge_count(); ++edge) {
        if (of_start[edge] != no_index) continue;
        std::uint32_t& number = of_inner_vertex[sheet.origin(edge)];
        if (number == no_index) number = count++;
        of_start[edge] = number;
    }
    const std::uint32_t skirt_triangles = first_off_rim;  // three for each corner, as with vertices
    return Numbering{of_start.slice(), first_off_rim, {count, sheet.edge_count() / 3 + skirt_triangles}};
}

// Measures the stroke at `share` of the way along a rim edge, by following the plane that cuts the edge there at right
// angles through the triangles.
inline SkirtEdge measure_edge(const Sheet& sheet, std::uint32_t rim, float share) {
    const Vec3 along = sheet.direction(rim, Sheet::next(rim));
    if (along == Vec3{}) return {};
    const float cut = share * dot(sheet.step(rim, Sheet::next(rim)), along);
    const auto past_cut = [&](std::uint32_t edge) { return dot(sheet.step(rim, edge), along) - cut; };
    std::uint32_t exit = no_index;  // it starts past the cut, and ends before it
    for (std::uint32_t entry = rim, count = 0; entry != no_index && count < most_triangles_across; ++count) {
        exit = past_cut(Sheet::previous(entry)) > 0 ? Sheet::previous(entry) : Sheet::next(entry);
        entry = sheet.twins[exit];
    }
    const float drop = past_cut(exit) - past_cut(Sheet::next(exit));
    const Vec3 to_exit = sheet.step(rim, exit);
    const Vec3 on_exit = scaled(sheet.step(exit, Sheet::next(exit)), drop > 0 ? past_cut(exit) / drop : 0);
    return {sheet.step(rim, Sheet::next(rim)),
            {to_exit.x + on_exit.x - cut * along.x, to_exit.y + on_exit.y - cut * along.y,
             to_exit.z + on_exit.z - cut * along.z}};
}

// Strokes are measured a quarter of an edge from a corner: at the corner itself a tip has no width, and the middle of
// an edge often faces a crossbar.
inline SkirtEdge near_start(const Sheet& sheet, std::uint32_t rim) { return measure_edge(sheet, rim, 0.25F); }
inline SkirtEdge near_end(const Sheet& sheet, std::uint32_t rim) { return measure_edge(sheet, rim, 0.75F); }

// Whether a rim edge is tiny beside both its neighbours and their strokes, as where a mask cuts close to a point. Its
// ends then move as one corner. Apart, they would pass each other and drag the cap's triangles over the skirt.
inline bool is_speck(const Sheet& sheet, std::uint32_t rim) {
    const Vec3 step = sheet.step(rim, Sheet::next(rim));
    const auto dwarfs = [&](const Vec3& other) {
        return dot(step, step) <= dot(other, other) * speck_share * speck_share;
    };
    const std::uint32_t before = sheet.rim_before(rim);
    const std::uint32_t after = sheet.rim_after(rim);
    return dwarfs(sheet.step(before, rim)) && dwarfs(sheet.step(after, Sheet::next(after))) &&
           dwarfs(near_end(sheet, before).across) && dwarfs(near_start(sheet, after).across);
}

// The cap's vertex at the start of a rim edge.
inline SkirtVertex corner_at(const Sheet& sheet, std::uint32_t rim) {
    const std::uint32_t before = sheet.rim_before(rim);
    return {.position = sheet.start(rim).position,
            .before = near_end(sheet, is_speck(sheet, before) ? sheet.rim_before(before) : before),
            .after = near_start(sheet, is_speck(sheet, rim) ? sheet.rim_after(rim) : rim),
            .source = sheet.origin(rim)};
}

template <class Index>
void write(const Sheet& sheet, const Numbering& numbering, std::span<SkirtVertex> vertices, std::span<Index> indices) {
    constexpr std::uint32_t outside_before = 1;
    constexpr std::uint32_t outside_after = 2;
    std::size_t skirt_index = sheet.edge_count();
    for (std::uint32_t edge = 0; edge < sheet.edge_count(); ++edge) {
        const std::uint32_t from = numbering.of_start[edge];
        indices[edge] = static_cast<Index>(from);
        if (from >= numbering.first_off_rim)
            vertices[from] = {.position = sheet.start(edge).position, .source = sheet.origin(edge)};
        if (!sheet.is_rim(edge)) continue;

        SkirtVertex corner = corner_at(sheet, edge);
        vertices[from] = corner;
        corner.side = -1;
        vertices[from + outside_before] = corner;
        corner.side = 1;
        vertices[from + outside_after] = corner;

        const std::uint32_t to = numbering.of_start[Sheet::next(edge)];
        for (const std::uint32_t index : {from, from + outside_before, from + outside_after,  // round the corner
                                          from, from + outside_after, to + outside_before,    // along the edge
                                          from, to + outside_before, to})
            indices[skirt_index++] = static_cast<Index>(index);
    }
}

template <class Index>
Result<Counts> add_skirt(std::span<const Vertex> flat_vertices, std::span<const Index> flat_indices,
                         std::span<SkirtVertex> vertices, std::span<Index> indices, std::span<std::byte> scratch) {
    if (flat_indices.empty()) return Counts{};
    if (scratch.size() < skirt_scratch_size({flat_vertices.size(), flat_indices.size() / 3}))
        return Error(ErrorCode::out_of_memory, "the scratch is smaller than skirt_scratch_size");
    Arena arena(scratch);
    const Arena::Scope scope(arena);
    GLYPHMESH_LET(sheet, read_sheet(flat_vertices, flat_indices, arena));
    GLYPHMESH_TRY(check_flat(sheet, arena));
    GLYPHMESH_TRY(sheet.remove_slivers(arena));
    GLYPHMESH_LET(numbering, number_vertices(sheet, arena));
    const Counts counts = numbering.counts;
    if (counts.vertices > std::uint64_t{1} << 8 * sizeof(Index))
        return Error(ErrorCode::sink_full, "the skirted mesh has more vertices than 16-bit indices can number");
    if (counts.vertices > vertices.size()) return Error(ErrorCode::sink_full, "the skirt's vertices do not fit");
    if (counts.triangles > indices.size() / 3) return Error(ErrorCode::sink_full, "the skirt's indices do not fit");
    write(sheet, numbering, vertices, indices);
    return counts;
}

}  // namespace detail::skirting

GLYPHMESH_INLINE Result<Counts> skirt(std::span<const Vertex> flat_vertices,
                                      std::span<const std::uint32_t> flat_indices, std::span<SkirtVertex> vertices,
                                      std::span<std::uint32_t> indices, std::span<std::byte> scratch) {
    return detail::skirting::add_skirt(flat_vertices, flat_indices, vertices, indices, scratch);
}

GLYPHMESH_INLINE Result<Counts> skirt(std::span<const Vertex> flat_vertices,
                                      std::span<const std::uint16_t> flat_indices, std::span<SkirtVertex> vertices,
                                      std::span<std::uint16_t> indices, std::span<std::byte> scratch) {
    return detail::skirting::add_skirt(flat_vertices, flat_indices, vertices, indices, scratch);
}

}  // namespace glyphmesh
#endif

// ---- font/calls.hpp
#ifndef GLYPHMESH_FONT_SLASH_CALLS_HPP
#define GLYPHMESH_FONT_SLASH_CALLS_HPP

// The definitions of what api/ declares for fonts.

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

GLYPHMESH_BEGIN_COLD
namespace glyphmesh {

namespace detail {

inline float to_em(const Face& face, std::int32_t units) {
    return static_cast<float>(units) / static_cast<float>(face.units_per_em);
}

inline Bytes name_table(const Face& face) { return find_table(face, tag("name")); }

inline bool lists_feature(const Face& face, Tag feature) {
    for (const Tag table : {tag("GSUB"), tag("GPOS")}) {
        const Bytes features = find_table(face, table).follow16(6);
        for (std::uint32_t index = 0; index < features.fitting(2, features.u16(0), 6); ++index) {
            if (features.u32(2 + 6 * index) == feature) return true;
        }
    }
    return feature == tag("kern") && lists_table(face, feature);
}

}  // namespace detail

GLYPHMESH_INLINE Result<Font> Font::open(std::span<const std::byte> bytes, std::uint32_t face_index) {
    return open(std::span(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()), face_index);
}

GLYPHMESH_INLINE Result<Font> Font::open(std::span<const unsigned char> bytes, std::uint32_t face_index) {
    Font font;
    GLYPHMESH_TRY(detail::open_face(detail::file_bytes(bytes), face_index, font.face_));
    return font;
}

GLYPHMESH_INLINE std::uint32_t Font::face_count() const { return detail::face_count(face_.file); }

GLYPHMESH_INLINE FontName Font::family_name() const { return detail::family_name(detail::name_table(face_)); }

GLYPHMESH_INLINE FontName Font::style_name() const { return detail::style_name(detail::name_table(face_)); }

GLYPHMESH_INLINE FontMetrics Font::metrics() const {
    const detail::LineMetrics line = detail::line_metrics(face_);
    return {.ascent = detail::to_em(face_, line.ascent),
            .descent = detail::to_em(face_, line.descent),
            .line_gap = detail::to_em(face_, line.line_gap),
            .cap_height = detail::to_em(face_, detail::cap_height(face_)),
            .x_height = detail::to_em(face_, detail::x_height(face_))};
}

GLYPHMESH_INLINE std::string_view Font::warning() const { return detail::warning_for(face_); }

GLYPHMESH_INLINE bool Font::is_single_line() const { return detail::is_single_line(face_); }

GLYPHMESH_INLINE std::uint32_t Font::glyph_count() const { return face_.glyph_count; }

GLYPHMESH_INLINE GlyphId Font::glyph_of(char32_t character) const {
    return GlyphId{detail::glyph_of(face_, character)};
}

GLYPHMESH_INLINE bool Font::has(char32_t character) const { return glyph_of(character) != GlyphId{}; }

GLYPHMESH_INLINE float Font::advance(GlyphId glyph) const {
    return detail::to_em(face_, detail::advance_of(face_, static_cast<std::uint32_t>(glyph)));
}

GLYPHMESH_INLINE bool Font::has_feature(std::string_view tag) const {
    return tag.size() <= 4 && detail::lists_feature(face_, detail::padded_tag(tag));
}

GLYPHMESH_INLINE std::uint32_t Font::axis_count() const { return detail::design_space(face_).axis_count(); }

GLYPHMESH_INLINE FontAxis Font::axis(std::uint32_t index) const {
    if (index >= axis_count()) return {};
    const detail::AxisRecord record = detail::design_space(face_).axis(index);
    return {.tag = detail::tag_name(record.name),
            .name = detail::find_name(detail::name_table(face_), record.name_id),
            .minimum = detail::from_fixed(record.minimum),
            .default_value = detail::from_fixed(record.default_value),
            .maximum = detail::from_fixed(record.maximum)};
}

GLYPHMESH_INLINE Result<Font> Font::with_axis(std::string_view tag, float value) const {
    Font varied = *this;
    GLYPHMESH_TRY(detail::set_axis(varied.face_, tag, value));
    return varied;
}

GLYPHMESH_INLINE std::uint32_t Font::instance_count() const { return detail::design_space(face_).instance_count(); }

GLYPHMESH_INLINE FontName Font::instance_name(std::uint32_t index) const {
    if (index >= instance_count()) return {};
    return detail::find_name(detail::name_table(face_), detail::design_space(face_).instance_name_id(index));
}

GLYPHMESH_INLINE Result<Font> Font::with_instance(std::uint32_t index) const {
    Font varied = *this;
    GLYPHMESH_TRY(detail::set_instance(varied.face_, index));
    return varied;
}

GLYPHMESH_INLINE bool Font::is_colour_glyph(GlyphId glyph) const {
    return detail::is_colour_glyph(face_, static_cast<std::uint32_t>(glyph));
}

GLYPHMESH_INLINE std::uint32_t Font::palette_count() const { return detail::palette_count(face_); }

GLYPHMESH_INLINE Result<Font> Font::with_palette(std::uint32_t index) const {
    if (index >= palette_count()) return Error{ErrorCode::face_out_of_range, "the font has no palette with that index"};
    Font painted = *this;
    painted.face_.palette = static_cast<std::uint16_t>(index);
    detail::set_fingerprint(painted.face_);
    return painted;
}

}  // namespace glyphmesh
GLYPHMESH_END_COLD
#endif

// ---- solid/base_calls.hpp
#ifndef GLYPHMESH_SOLID_SLASH_BASE_CALLS_HPP
#define GLYPHMESH_SOLID_SLASH_BASE_CALLS_HPP

// The definitions of the calls that both Meshers have.

#include <cstddef>
#include <cstdint>

namespace glyphmesh::detail {

GLYPHMESH_INLINE Result<> MesherBase::visit_steps(const Font& font, GlyphId id,
                                                  FunctionRef<void(const PathStep&)> visit) {
    const Arena::Scope scope(workspace_.arena);
    Array<GridStep> steps(workspace_.arena);
    const Metering metering(workspace_, 1);
    GLYPHMESH_TRY(metering.outcome(read_outline(font, id, workspace_.arena, steps)));
    const auto in_em = [](Point p) {
        return Vec2{static_cast<float>(p.x) / grid_per_em, static_cast<float>(p.y) / grid_per_em};
    };
    for (const GridStep& step : steps) visit({step.verb, in_em(step.to), in_em(step.control1), in_em(step.control2)});
    return {};
}

GLYPHMESH_INLINE void MesherBase::clear_cache() { workspace_.clear_cache(); }
GLYPHMESH_INLINE void MesherBase::release_memory() { workspace_.arena.release_spare(); }
GLYPHMESH_INLINE void MesherBase::set_cache_budget(std::size_t bytes) { workspace_.set_cache_budget(bytes); }

GLYPHMESH_INLINE Result<> MesherBase::set_work_allowance(float factor) {
    constexpr std::uint32_t infinity_bits = 0x7F80'0000;  // negative numbers and NaN have higher ones
    constexpr float boundless = 1e12F;
    const std::uint32_t bits = bits_of(factor);
    if (bits == 0 || bits > infinity_bits) return bad_option(Field::work_allowance, "work_allowance must be above 0");
    workspace_.work.factor = is_within(factor, 0, boundless) ? factor : boundless;
    return {};
}
GLYPHMESH_INLINE void MesherBase::set_canceller(const Canceller& canceller) { workspace_.work.canceller = canceller; }

}  // namespace glyphmesh::detail
#endif

// ---- text/plain/calls.hpp
#ifndef GLYPHMESH_TEXT_SLASH_PLAIN_SLASH_CALLS_HPP
#define GLYPHMESH_TEXT_SLASH_PLAIN_SLASH_CALLS_HPP

// The definitions of what api/ declares for texts.

#include <cstddef>

namespace glyphmesh {

GLYPHMESH_INLINE DecodedCharacter Text::decode(std::size_t offset) const {
    if (offset >= size_) return {0, size_, false};
    // Decoding counts in 32 bits, so it gets a view of no more than one character's units.
    Text rest = *this;
    rest.data_ = static_cast<const unsigned char*>(data_) + offset * unit_size_;
    rest.size_ = detail::lesser<std::size_t>(size_ - offset, 4);
    const detail::Decoded decoded = detail::decode(rest, 0);
    return {decoded.character, offset + decoded.end, decoded.units == detail::UnitSequence::well_formed};
}

}  // namespace glyphmesh
#endif

#endif

#if defined(GLYPHMESH_WITH_DEFAULT_FONT)

// ---- default_font.hpp
#ifndef GLYPHMESH_DEFAULT_FONT_HPP
#define GLYPHMESH_DEFAULT_FONT_HPP

// Generated by tools/generate_default_font.py. Do not edit.
//
// The data is a modified Open Sans Regular 1.10: cut down to Latin, without hints, and with its kerning moved to GPOS.
// Digitized data copyright (c) 2010-2011, Google Corporation. Open Sans is a trademark of Google.
//
// Licensed under the Apache License, Version 2.0 (the "License"); you may not use this font except in compliance with
// the License. You may obtain a copy of the License at http://www.apache.org/licenses/LICENSE-2.0
// Unless required by applicable law or agreed to in writing, software distributed under the License is distributed on
// an "AS IS" BASIS, WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied. See the License for the
// specific language governing permissions and limitations under the License.

#include <span>

namespace glyphmesh {
namespace detail {

// clang-format off
inline constexpr unsigned char default_font_data[] =
    "\0\1\0\0\0\16\0\200\0\3\0`GDEF\2\277\3\356\0\0V\200\0\0\0\42GPOS\272\23\256\3\0\0V\244\0\0\13\352GSUB\240\243\221"
    "\367\0\0b\220\0\0\2\20OS/2~\244\376\311\0\0\1h\0\0\0`cmap\352\243\304\275\0\0\7\254\0\0\1\32gasp\0\25\0#\0\0Vp\0"
    "\0\0\20glyf\303\3\206F\0\0\13\274\0\0I\20head\367\220\342V\0\0\0\354\0\0\0006hhea\15\344\7;\0\0\1$\0\0\0$hmtxa"
    "\230\223\2\0\0\1\310\0\0\5\344loca\177\274\221Z\0\0\10\310\0\0\2\364maxp\1\210\0\232\0\0\1H\0\0\0 name\36B1\315\0"
    "\0T\314\0\0\1\204post\377i\0f\0\0VP\0\0\0 \0\1\0\0\0\1\31\232H\237\32\332_\17<\365\0\13\10\0\0\0\0\0\31151\213\0"
    "\0\0\0\311\350LL\374\31\376\20\11;\7\327\0\0\0\11\0\2\0\0\0\0\0\0\0\1\0\0\10\215\375\250\0\0\11\236\374\31\376{"
    "\11;\0\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1y\0\1\0\0\1y\0G\0\7\0Q\0\4\0\1\0\0\0\0\0\0\0\0\0\0\0\0\0\3\0\1\0\3\4\266\1"
    "\220\0\5\0\10\5\232\0053\0\0\1\37\5\232\0053\0\0\3\321\0f\1\361\10\2\2\13\6\6\3\5\4\2\2\4\200\0\0o\0\0\0J\0\0\0 "
    "\0\0\0\0001ASC\0@\0 \377\375\6\37\376\24\0\204\10\215\2X \0\1\237\0\0\0\0\4H\5\266\0\0\0 \0\3\4\315\0\301\2\24\0"
    "\0\2#\0\230\0035\0\205\5+\0003\4\223\0\203\6\226\0h\5\327\0q\1\305\0\205\2^\0R\2^\0=\4j\0V\4\223\0h\1\366\0\77\2"
    "\223\0T\2!\0\230\2\360\0\24\4\223\0f\4\223\0\274\4\223\0d\4\223\0^\4\223\0+\4\223\0\205\4\223\0u\4\223\0^\4\223\0"
    "h\4\223\0j\2!\0\230\2!\0\77\4\223\0h\4\223\0w\4\223\0h\3o\0\33\0071\0y\5\20\0\0\5/\0\311\5\14\0}\5\325\0\311\4s\0"
    "\311\4!\0\311\5\323\0}\5\347\0\311\2#\377`\4\351\0\311\4'\0\311\0079\0\311\6\10\0\311\6;\0}\4\321\0\311\6;\0}\4"
    "\362\0\311\4d\0j\4m\0\22\5\323\0\272\4\303\0\0\7h\0\33\4\236\0\10\4{\0\0\4\221\0R\2\242\0\246\2\360\0\27\2\242"
    "\0003\4V\0001\3\226\377\374\4\236\1\211\4s\0^\4\347\0\260\3\317\0s\4\347\0s\4}\0s\2\266\0\35\4b\0'\4\351\0\260\2"
    "\6\0\242\2\6\377\221\0043\0\260\2\6\0\260\7q\0\260\4\351\0\260\4\325\0s\4\347\0\260\4\347\0s\3D\0\260\3\321\0j\2"
    "\323\0\37\4\351\0\244\4\2\0\0\0069\0\27\0041\0'\4\10\0\2\3\276\0R\3\10\0=\4h\1\356\3\10\0H\4\223\0h\2\24\0\0\2#\0"
    "\230\4\223\0\276\4\223\0\77\4\223\0{\4\223\0\37\4h\1\356\4!\0{\4\236\0015\6\250\0d\2\325\0F\3\372\0R\4\223\0h\2"
    "\223\0T\6\250\0d\4\0\377\372\3m\0\177\4\223\0h\2\307\0001\2\307\0!\4\236\1\211\4\364\0\260\5=\0q\2!\0\230\1\321\0"
    "%\2\307\0L\3\0\0B\3\372\0P\6=\0K\6=\0.\6=\0\32\3o\0003\5\20\0\0\5\20\0\0\5\20\0\0\5\20\0\0\5\20\0\0\5\20\0\0\6"
    "\374\377\376\5\14\0}\4s\0\311\4s\0\311\4s\0\311\4s\0\311\5\307\0/\6\10\0\311\6;\0}\6;\0}\6;\0}\6;\0}\6;\0}\4\223"
    "\0\205\6;\0}\5\323\0\272\5\323\0\272\5\323\0\272\5\323\0\272\4{\0\0\4\343\0\311\4\372\0\260\4s\0^\4s\0^\4s\0^\4s"
    "\0^\4s\0^\4s\0^\6\335\0^\3\317\0s\4}\0s\4}\0s\4}\0s\4}\0s\2\6\377\332\2\6\0\251\2\6\377\263\2\6\377\354\4\305\0q"
    "\4\351\0\260\4\325\0s\4\325\0s\4\325\0s\4\325\0s\4\325\0s\4\223\0h\4\325\0s\4\351\0\244\4\351\0\244\4\351\0\244\4"
    "\351\0\244\4\10\0\2\4\347\0\260\4\10\0\2\5\20\0\0\4s\0^\5\20\0\0\4s\0^\5\20\0\0\4s\0^\5\14\0}\3\317\0s\5\14\0}\3"
    "\317\0s\5\14\0}\3\317\0s\5\14\0}\3\317\0s\5\325\0\311\4\347\0s\5\307\0/\4\347\0s\4s\0\311\4}\0s\4s\0\311\4}\0s\4s"
    "\0\311\4}\0s\4s\0\311\4}\0s\4s\0\311\4}\0s\5\323\0}\4b\0'\5\323\0}\4b\0'\5\323\0}\4b\0'\5\323\0}\4b\0'\5\347\0"
    "\311\4\351\0\260\5\347\0\0\4\351\0\24\2\6\377\220\2\6\377\332\2\6\377\314\2\6\0005\2\6\0\260\4\14\0\242\2#\377`\2"
    "\6\377\221\4\351\0\311\0043\0\260\4%\0\260\4'\0\311\2\6\0\243\4'\0\311\2\6\0Y\4'\0\311\2\6\0\260\4'\0\311\2\203\0"
    "\260\4/\0\35\2\27\377\374\6\10\0\311\4\351\0\260\6\10\0\311\4\351\0\260\6\10\0\311\4\351\0\260\5s\0\1\6\10\0\311"
    "\4\351\0\260\6;\0}\4\325\0s\6;\0}\4\325\0s\6;\0}\4\325\0s\7b\0}\7\211\0q\4\362\0\311\3D\0\260\4\362\0\311\3D\0`\4"
    "\362\0\311\3D\0\202\4d\0j\3\321\0j\4d\0j\3\321\0j\4d\0j\3\321\0j\4d\0j\3\321\0j\4m\0\22\2\323\0\37\4m\0\22\2\323"
    "\0\37\4m\0\22\2\323\0\37\5\323\0\272\4\351\0\244\5\323\0\272\4\351\0\244\5\323\0\272\4\351\0\244\5\323\0\272\4"
    "\351\0\244\5\323\0\272\4\351\0\244\5\323\0\272\4\351\0\244\7h\0\33\0069\0\27\4{\0\0\4\10\0\2\4{\0\0\4\221\0R\3"
    "\276\0R\4\221\0R\3\276\0R\4\221\0R\3\276\0R\2\217\0\260\4d\0j\3\321\0j\4\274\1\14\4\274\1\14\4\262\1-\4\274\1%\2"
    "\6\0\242\4\236\1o\1\223\0%\4\274\1\10\4\236\0\347\4\0\0R\10\0\0R\1\134\0\31\1\134\0\31\1\366\0\77\2\315\0\31\2"
    "\315\0\31\3=\0\31\4\4\0{\4\24\0{\3\2\0\244\6F\0\230\11\236\0d\2o\0R\2o\0P\1\12\376y\4\270\0\77\0065\0%\4\223\0h\4"
    "\274\0\35\4\274\0\35\2\6\377\221\4\0\1\211\4\0\1q\4\0\1\201\2\307\0\24\10\0\0T\7u\0\35\7u\0\35\0\0\374S\0\0\375"
    "\15\0\0\374\31\3-\0004\4\211\0s\2\364\0-\4\24\0)\4\223\0^\4\217\0\27\4\223\0\205\4\223\0u\4\223\0^\4\223\0h\4\223"
    "\0j\5m\0\35\4m\0\22\2\323\0\37\2;\0\311\2;\0\5\2;\0\263\2;\377\307\2;\0\5\2;\377\253\2;\377\363\2;\377\347\2;\0V"
    "\2;\0\273\4^\0\311\0\0\0\1\0\3\0\1\0\0\0\14\0\4\1\16\0\0\0008\0 \0\4\0\30\0H\0I\0~\0\313\0\317\1'\0012\1a\1c\1"
    "\177\2\33\2\307\2\335\3\1\3\3 \24 \32 \36 \42 & 0 : D \254!\42\42\22\377\375\377\377\0\0\0 \0I\0J\0\240\0\314\0"
    "\320\1(\0013\1b\1d\2\30\2\306\2\330\3\0\3\3 \23 \30 \34   & 0 9 D \254!\42\42\22\377\375\377\377\377\341\1%\377"
    "\340\377\277\0\243\377\273\0\0\377\265\0\12\377\265\0\0\376q\376b\376]\376\134\341-\341*\341)\341(\341%\341\34"
    "\341\24\341\13\340\244\340/\337@\1]\0\1\0\0\0\0\0\0\0\0\0\0\0\0\0,\0\0\0\0\0\0\0:\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1s\0\343\1t\0\344\1u\0\345\1v\0\346\1w\0\347\1x\0015\0016\1\27\1\30\0\0\0\0"
    "\0\25\0\25\0001\0G\0\203\0\314\1\32\1o\1~\1\233\1\270\1\334\1\364\2\12\2\27\2-\2=\2k\2\202\2\255\2\351\3\15\3;\3v"
    "\3\211\3\321\4\15\4/\4R\4g\4{\4\220\4\313\5/\5R\5\210\5\263\5\333\5\363\6\10\6;\6R\6k\6\205\6\224\6\271\6\331\7"
    "\13\7.\7g\7\220\7\311\7\333\7\375\10\27\10I\10g\10~\10\225\10\251\10\270\10\313\10\340\10\356\11\4\11=\11p\11\230"
    "\11\312\11\371\12\34\12y\12\235\12\271\12\341\13\4\13\20\13E\13g\13\224\13\312\13\374\14\32\14Q\14w\14\232\14\265"
    "\14\352\15\11\0150\15G\15s\15\200\15\257\15\327\15\327\15\363\16\37\16M\16\213\16\264\16\307\17!\17H\17\241\17"
    "\323\17\371\20\11\20\21\20m\20{\20\242\20\256\20\327\21\13\21!\21F\21c\21y\21\231\21\260\21\327\21\376\22\16\22"
    "\36\22.\22k\22w\22\203\22\217\22\233\22\247\22\263\22\332\22\346\22\362\22\376\23\12\23\26\23C\23O\23[\23g\23s\23"
    "\177\23\213\23\254\23\360\23\374\24\10\24\24\24 \24,\24S\24\232\24\245\24\260\24\273\24\306\24\321\24\334\0256\25"
    "B\25M\25X\25c\25n\25z\25\206\25\222\25\236\25\341\25\354\25\367\26\2\26\15\26\30\26#\26P\26\220\26\233\26\246\26"
    "\261\26\274\26\307\26\377\27\12\27\26\27!\27-\0278\27D\27P\27\134\27g\27s\27~\27\212\27\226\27\242\27\255\27\271"
    "\27\305\27\315\30\7\30\23\30\36\30*\0305\30A\30M\30Y\30e\30q\30|\30\210\30\223\30\237\30\252\30\266\30\302\30\316"
    "\30\331\30\345\30\361\31\27\31D\31P\31\134\31h\31s\31\177\31\213\31\227\31\243\31\257\31\272\31\330\31\344\31\360"
    "\31\373\32\7\32\23\32\36\32*\0326\32R\32k\32w\32\202\32\216\32\231\32\245\32\260\32\274\32\347\33\24\33 \33+\0337"
    "\33B\33N\33Y\33\223\33\343\33\357\33\372\34\5\34\21\34\35\34)\0345\34@\34L\34W\34c\34o\34{\34\206\34\221\34\234"
    "\34\250\34\263\34\321\34\375\35\11\35\24\35 \35+\0357\35B\35N\35Y\35e\35p\35|\35\210\35\224\35\240\35\254\35\267"
    "\35\303\35\317\35\332\35\346\35\362\35\376\36\11\36!\36,\0367\36T\36q\36\177\36\233\36\261\36\327\36\362\37\31\37"
    "=\37J\37W\37k\37\200\37\210\37\252\37\316\37\327\37\364 \42 8 H \264 \312 \341 \361!/![!h!t!\200!\230!\256!\304!"
    "\332!\376\42B\42R\42b\42k\42t\42}\42\206\42\261\42\310\42\363#/#S#\201#\211#\235#\245#\341#\355#\371$\5$\21$\35$)"
    "$5$A$M$Y$e$p$|$\210\0\2\0\301\0\0\4\12\5\266\0\3\0\7\0\0\23!\21!7!\21!\301\3I\374\267h\2y\375\207\5\266\372Jh\4"
    "\346\0\0\2\0\230\377\343\1\211\5\266\0\3\0\16\0\0\1#\0033\003432\26\25\24\6#\42&\1Fi3\317\341x:\77@94D\1\223\4#"
    "\372\264\210FB@G\77\0\2\0\205\3\246\2\260\5\266\0\3\0\7\0\0\1\3#\3!\3#\3\1\77(i)\2+)h)\5\266\375\360\2\20\375\360"
    "\2\20\0\2\0003\0\0\4\366\5\266\0\33\0\37\0\0\1\3!\25!\3#\23!\3#\23!5!\23!5!\0233\3!\0233\3!\25\1!\23!\3\325B\1\33"
    "\376\315T\211T\376\321R\210P\376\372\1\37D\376\353\1+R\213R\0011T\206T\1\10\374\345\1/B\376\321\3\203\376\254\201"
    "\376R\1\256\376R\1\256\201\1T\177\1\264\376L\1\264\376L\177\376\254\1T\0\0\3\0\203\377\211\4\14\6\22\0 \0&\0-\0\0"
    "\1\24\6\7\25#5\42&'5\26\0263\21&&546753\25\26\27\7&'\21\36\2\0074&'\0216\1\24\26\27\21\6\6\4\14\314\267\201p\322C"
    "S\331Y\315\245\313\247\201\270\2534\225\232\235\234J\252Y\200\331\375\335Zocf\1\301\210\261\27\350\337#\37\234%/"
    "\1\270A\254\210\203\250\22\266\264\5E\203;\13\376N2_{eHY,\376{\36\3\7L\134)\1\203\20]\0\0\5\0h\377\354\6-\5\313\0"
    "\11\0\25\0!\0-\0001\0\0\23\24\02632\21\20#\42\6\5\24\6#\42&54632\26\1\24\02632654&#\42\6\5\24\6#\42&54632\26\1\1#"
    "\1\362JS\244\244SJ\1\312\231\224\214\233\225\222\221\234\1\246JTTPPTTJ\1\313\231\224\216\231\225\222\216\237\376"
    "\376\374\325\223\3+\4\2\252\252\1T\1R\250\252\344\351\356\337\343\346\356\374\333\253\251\247\255\253\245\245\253"
    "\343\351\356\336\343\346\353\3 \372J\5\266\0\3\0q\377\354\5\323\5\315\0\13\0\25\0005\0\0\1\24\26\0276654&#\42\6"
    "\02327\1\16\2\25\24\26%467.\00254632\26\25\24\6\7\0016673\2\7\1#'\6\6#\42&\1\236HW\201egVYo\233\361\237\376Ko\134"
    ",\233\376\271\213\264U=$\304\257\242\272\210\235\1\2278C\27\250D\211\1+\345\271v\364\226\327\355\4\223E}XK\177SMa"
    "`\373\235\232\1\250DYfAu\211\372\202\310f_bj9\226\250\247\225k\265]\376y>\247c\376\342\224\376\335\262j\134\324\0"
    "\1\0\205\3\246\1\77\5\266\0\3\0\0\1\3#\3\1\77(i)\5\266\375\360\2\20\0\0\1\0R\376\274\2!\5\266\0\15\0\0\23\20\0227"
    "3\6\2\25\24\22\27#&\2R\233\222\242\220\221\224\213\240\223\232\0021\1\11\1\316\256\301\3762\364\360\3766\275\252"
    "\1\306\0\0\1\0=\376\274\2\14\5\266\0\15\0\0\1\20\2\7#6\02254\2'3\26\22\2\14\233\222\240\213\224\221\220\242\223"
    "\232\0021\376\371\376:\250\274\1\313\360\364\1\316\301\257\3761\0\1\0V\2\177\4\16\6\24\0\16\0\0\1\3%\27\5\23\7\3"
    "\3'\23%7\5\3\2\221+\1\216\32\376\203\370\254\260\240\260\362\376\207\35\1\207+\6\24\376uo\266\37\376\272^\1j\376"
    "\226^\1F\37\266o\1\213\0\0\1\0h\0\343\4)\4\303\0\13\0\0\1!\25!\21#\21!5!\0213\2\215\1\234\376d\213\376f\1\232\213"
    "\3\27\212\376V\1\252\212\1\254\0\1\0\77\376\370\1m\0\356\0\10\0\0%\27\6\2\7#6\0227\1^\17\32b5}\33A\15\356\27d\376"
    "\367rh\0012\134\0\0\1\0T\1\331\2\77\2q\0\3\0\0\0235!\25T\1\353\1\331\230\230\0\0\1\0\230\377\343\1\211\0\362\0\13"
    "\0\00074632\26\25\24\6#\42&\230=9:AB93CjCEECAF\77\0\0\1\0\24\0\0\2\333\5\266\0\3\0\0\1\1#\1\2\333\375\337\246\2!"
    "\5\266\372J\5\266\0\0\2\0f\377\354\4-\5\315\0\13\0\27\0\0\1\20\2#\42\2\21\20\02232\22\1\20\02232\22\21\20\2#\42\2"
    "\4-\357\366\354\366\356\364\356\367\374\341\226\244\246\225\225\246\244\226\2\335\376\205\376\212\1\177\1r\1~\1r"
    "\376~\376\222\376\301\376\335\1'\1;\1;\1%\376\337\0\1\0\274\0\0\2\313\5\266\0\12\0\0!#\02147\6\6\7'\0013\2\313"
    "\242\10\0254\324X\1\203\214\4\22\202t\25.\254r\1+\0\1\0d\0\0\4%\5\313\0\31\0\0!!5\1>\00254&#\42\6\7'632\26\25\24"
    "\2\7\1\25!\4%\374\77\1\201\260p8\216~[\243dX\312\356\316\352\234\326\376\300\2\360\217\1\203\262\230\220Su\211<Oq"
    "\250\323\262\213\376\360\320\376\307\10\0\1\0^\377\354\4\33\5\313\0'\0\0\1\24\6\7\25\26\26\25\24\4!\42&'5\26\0263"
    " \21\20!#532654&#\42\6\7'6632\26\3\356\235\220\260\252\376\336\376\365t\301[_\327`\1{\376^\220\222\253\310\223~`"
    "\252mTZ\353\202\325\354\4^\214\262\36\10\26\264\222\321\341#,\236/1\1)\1\12\217\227\206kz4FpGQ\303\0\2\0+\0\0\4j"
    "\5\276\0\12\0\22\0\0\1#\21#\21!5\0013\0213!\02147#\6\7\1\4j\331\237\3759\2\266\260\331\376\210\12\0100*\3767\1P"
    "\376\260\1P\221\3\335\374)\1\346\217\264`\77\375v\0\1\0\205\377\354\4\35\5\266\0\32\0\0\0012\4\25\24\0#\42'5\26"
    "\0263265\20!\42\7'\23!\25!\0036\2-\347\1\11\376\337\376\367\202F\320e\260\303\376\211_\237V7\2\327\375\267%s\3}"
    "\345\307\343\376\376O\240-3\246\235\0012\0357\2\254\231\376I\27\0\0\2\0u\377\354\4/\5\313\0\26\0$\0\0\23\20\0!2"
    "\27\25&#\42\2\0033632\26\25\24\2#\42\0\0052654&#\42\6\6\25\24\26\26u\1O\1HqAMc\353\370\14\14n\356\305\343\371\324"
    "\343\376\366\1\353\216\235\222\221Z\226YP\223\2q\1\257\1\253\23\217\31\376\333\376\306\254\356\314\344\376\373\1U"
    "\310\263\251\221\246J\202Fg\262h\0\1\0^\0\0\4+\5\266\0\6\0\0!\1!5!\25\1\1\35\2^\374\343\3\315\375\252\5\35\231"
    "\205\372\317\0\0\3\0h\377\354\4)\5\313\0\26\0\42\0.\0\0\0012\26\25\24\6\7\26\26\25\24\6#\42&54%&&546\3\24\0263265"
    "4&'\6\6\1\42\6\25\24\26\0276654&\2H\310\352\206\223\262\226\376\335\352\374\0012\212x\353w\247\227\225\246\234"
    "\302\225\206\1:}\216v\237\217w\221\5\313\272\244l\262IU\273{\266\331\315\274\373\214N\265p\237\275\373\246x\206"
    "\214za\227G@\233\3gxd\134\204B<\212\134ew\0\2\0j\377\354\4%\5\313\0\27\0%\0\0\1\20!\42'5\02632\22\23#\6\6#\42&54"
    "\02232\26\22\1\42\6\25\24\026326654&&\4%\375htDPf\360\365\13\0147\266r\302\344\377\320\225\337x\376\24\217\234"
    "\220\223[\231XR\223\3F\374\246\24\217\32\1)\0013SW\350\320\344\1\10\231\376\333\0010\270\244\220\245J\200Fi\262f"
    "\0\2\0\230\377\343\1\211\4d\0\13\0\25\0\00074632\26\25\24\6#\42&\021432\25\24\6#\42&\230=9:AB93Cv{B93CjCEECAF\77"
    "\3\273\207\207AF\77\0\2\0\77\376\370\1\205\4d\0\10\0\22\0\0%\27\6\2\7#6\0227\003432\25\24\6#\42&\1^\17\32b5}\33A"
    "\15\25w{B9:=\356\27d\376\367rh\0012\134\2\357\207\207AFF\0\0\1\0h\0\362\4)\4\331\0\6\0\0%\0015\1\25\1\1\4)\374\77"
    "\3\301\374\362\3\16\362\1\246b\1\337\225\376\215\376\270\0\2\0w\1\301\4\31\3\343\0\3\0\7\0\0\0235!\25\0015!\25w\3"
    "\242\374^\3\242\3Z\211\211\376g\211\211\0\0\1\0h\0\362\4)\4\331\0\6\0\0\23\1\0015\1\25\1h\3\17\374\361\3\301\374"
    "\77\1\211\1F\1u\225\376!b\376Z\0\2\0\33\377\343\0039\5\313\0\33\0&\0\0\00154676654&#\42\6\7'632\26\25\24\6\6\7\6"
    "\6\25\25\003432\26\25\24\6#\42&\1!Hb\210G\203{O\226a;\275\316\277\324'L~eA\262x:\77@94D\1\2236u\227TstRfo%1\207c"
    "\274\253IocnVr_!\376\327\210FB@G\77\0\0\2\0y\377F\6\270\5\264\0005\0\77\0\0\1\24\6\6#\42&'#\6\6#\42&54632\26\27\3"
    "\25\02432654\2$#\42\4\2\25\20\0!27\25\6# \0\21\20\22$!2\4\22\1\02432\23\23&#\42\6\6\270X\240hVv\13\10(\225f\226"
    "\251\354\300D\254E\31\205[r\224\376\357\261\337\376\266\256\1B\1/\322\342\300\364\376\225\376o\326\1\214\1\0\327"
    "\1O\267\373\366\303\317\22\16HU\202\223\2\331\216\354\202hQWb\315\260\314\377\31\26\376*\26\262\327\254\265\1\20"
    "\223\271\376\251\341\376\317\376\270V\205T\1\217\1f\1\4\1\226\337\265\376\263\376\244\376\0019\1\5\24\264\0\0\2\0"
    "\0\0\0\5\20\5\274\0\7\0\16\0\0!\3!\3#\0013\1\1\3&'\6\7\3\4`\266\375\266\264\254\2B\217\2\77\376e\252!#\26)\254\1"
    "\321\376/\5\274\372D\2j\1\305V}`s\376;\0\0\3\0\311\0\0\4\276\5\266\0\16\0\27\0 \0\0\23! \4\25\24\6\7\25\4\21\24\4"
    "#!\23!2654&##\21\21!2654&#\311\1\235\1#\1\4\221\213\1M\376\367\356\376\2\252\1\30\264\236\260\300\372\0011\261"
    "\263\267\273\5\266\256\274\202\251\31\0129\376\333\304\334\3Dq\206{m\375\221\375\335\211\222\210\200\0\1\0}\377"
    "\354\4\317\5\313\0\26\0\0\1\42\0\21\20\000327\25\6# \0\0214\22$32\27\7&\3;\361\376\351\1\15\371\231\304\230\337"
    "\376\275\376\241\251\1\77\330\346\254H\246\0053\376\277\376\351\376\341\376\3077\2259\1\210\1i\342\1T\270T\222N\0"
    "\0\2\0\311\0\0\5X\5\266\0\10\0\21\0\0\1\20\0!!\21! \0\3\20\0!#\0213 \0\5X\376w\376\217\376k\1\300\1U\1z\264\376"
    "\341\376\345\367\317\0010\0012\2\351\376\226\376\201\5\266\376\206\376\247\1\36\1\42\373p\1+\0\0\1\0\311\0\0\3"
    "\370\5\266\0\13\0\0!!\21!\25!\21!\25!\21!\3\370\374\321\3/\375{\2^\375\242\2\205\5\266\227\376)\226\375\346\0\1\0"
    "\311\0\0\3\370\5\266\0\11\0\0!#\21!\25!\21!\25!\1s\252\3/\375{\2^\375\242\5\266\227\375\351\227\0\0\1\0}\377\354"
    "\5=\5\313\0\33\0\0\1!\21\6\6# \0\0214\22$32\27\7&# \0\21\20\0!27\21!\3L\1\361t\360\236\376\264\376\216\267\1X\347"
    "\352\312B\306\267\376\365\376\324\1!\1\30\230\221\376\271\2\376\3759%&\1\213\1d\344\1W\265V\226T\376\302\376\346"
    "\376\330\376\316#\1\302\0\1\0\311\0\0\5\37\5\266\0\13\0\0!#\21!\21#\0213\21!\0213\5\37\252\374\376\252\252\3\2"
    "\252\2\260\375P\5\266\375\222\2n\0\1\377`\376\177\1h\5\266\0\15\0\0\3\42'5\0263265\0213\21\24\6\14^6GMcg\252\300"
    "\376\177\33\221\24xq\5\266\372X\276\321\0\1\0\311\0\0\4\351\5\266\0\13\0\0!#\1\7\21#\0213\21\0013\1\4\351\310\375"
    "\353\231\252\252\2\227\311\375\264\2\305\210\375\303\5\266\375+\2\325\375\205\0\1\0\311\0\0\3\370\5\266\0\5\0\000"
    "3\0213\21!\25\311\252\2\205\5\266\372\344\232\0\0\1\0\311\0\0\6q\5\266\0\23\0\0!\1#\26\25\21#\21!\0013\0013\21#"
    "\02147#\1\3P\376\20\10\16\235\1\0\1\317\10\1\323\376\252\16\10\376\14\5\20\232\324\374^\5\266\373J\4\266\372J\3"
    "\256\242\276\372\362\0\1\0\311\0\0\5\77\5\266\0\20\0\0!#\1#\26\25\21#\0213\0013&\0027\0213\5\77\302\374\341\10\20"
    "\235\300\3\35\10\2\16\2\237\4\313\330\264\374\301\5\266\373:\33\1%\77\3G\0\0\2\0}\377\354\5\276\5\315\0\13\0\27\0"
    "\0\1\20\0! \0\21\20\0! \0\1\20\02232\22\21\20\2#\42\2\5\276\376\235\376\304\376\275\376\241\1`\1D\1;\1b\373s\375"
    "\361\363\370\367\362\363\375\2\335\376\241\376n\1\213\1h\1e\1\211\376p\376\240\376\327\376\315\0012\1*\1'\0011"
    "\376\315\0\2\0\311\0\0\4h\5\266\0\11\0\22\0\0\1\24\4!#\21#\21! \00132654&##\4h\376\321\376\346\254\252\1{\2$\375"
    "\13\231\342\312\276\311\276\4\14\336\357\375\301\5\266\375\33\222\241\221\216\0\0\2\0}\376\244\5\276\5\315\0\17\0"
    "\33\0\0\1\20\2\7\1#\1\7 \0\21\20\0! \0\1\20\02232\22\21\20\2#\42\2\5\276\342\316\1\134\367\376\3437\376\275\376"
    "\241\1`\1D\1;\1b\373s\375\361\363\370\367\362\363\375\2\335\376\347\376\214B\376\226\1J\2\1\213\1h\1e\1\211\376p"
    "\376\240\376\327\376\315\0012\1*\1'\0011\376\315\0\2\0\311\0\0\4\317\5\266\0\14\0\25\0\0\1\21#\21! \4\25\20\5\1#"
    "\1%32654&##\1s\252\1\221\1\15\1\1\376\332\1\215\311\376\236\376\317\351\264\250\253\275\335\2`\375\240\5\266\316"
    "\317\376\336f\375o\2`\222\217\217\221\200\0\1\0j\377\354\4\2\5\313\0$\0\0\1\24\4# '5\26\02632654&&'&&54632\27\7&#"
    "\42\6\25\24\26\26\27\26\26\4\2\376\350\360\376\374\214Z\324h\252\254=\217\222\314\257\376\321\332\2675\265\253"
    "\207\2308\205\211\346\255\1\205\301\330C\244&,\201sLaR4I\310\241\251\310P\224LtgLaQ1R\274\0\0\1\0\22\0\0\4Z\5\266"
    "\0\7\0\0!#\21!5!\25!\2\213\252\3761\4H\3761\5\37\227\227\0\0\1\0\272\377\354\5\31\5\266\0\21\0\0\1\21\24\0! \0005"
    "\0213\21\24\0263265\21\5\31\376\322\376\370\376\370\376\337\252\310\302\271\310\5\266\374N\372\376\342\1 \374\3"
    "\256\374F\267\304\305\270\3\270\0\0\1\0\0\0\0\4\303\5\266\0\12\0\0\0013\1#\0013\1\26\02767\4\14\267\375\361\250"
    "\375\364\264\1P:\42$:\5\266\372J\5\266\374N\243\232\242\241\0\1\0\33\0\0\7L\5\266\0\31\0\0!#\1&&'\6\7\1#\0013\23"
    "\26\02767\0013\1\26\02767\0233\5\305\250\376\331\0254\1\0260\376\342\250\376{\264\3470\26\0335\1\6\264\1\0230!"
    "\0235\346\264\3\323A\306\24\204\235\3743\5\266\374y\276\232\267\257\3y\374\177\233\303\216\314\3\205\0\0\1\0\10\0"
    "\0\4\226\5\266\0\13\0\0!#\1\1#\1\0013\1\0013\1\4\226\301\376w\376p\264\1\346\376;\274\1k\1n\265\376;\2\203\375}\2"
    "\374\2\272\375\275\2C\375L\0\1\0\0\0\0\4{\5\266\0\10\0\0\1\0013\1\21#\21\0013\2=\1\206\270\376\30\254\376\31\272"
    "\2\333\2\333\374\201\375\311\2/\3\207\0\1\0R\0\0\4\77\5\266\0\11\0\0!!5\1!5!\25\1!\4\77\374\23\3\10\375\20\3\277"
    "\374\370\3\36\205\4\230\231\205\373i\0\0\1\0\246\376\274\2o\5\266\0\7\0\0\1!\21!\25!\21!\2o\3767\1\311\376\337\1!"
    "\376\274\6\372\215\372!\0\0\1\0\27\0\0\2\335\5\266\0\3\0\0\23\1#\1\272\2#\246\375\340\5\266\372J\5\266\0\1\0003"
    "\376\274\1\374\5\266\0\7\0\0\27!\21!5!\21!3\1!\376\337\1\311\3767\266\5\337\215\371\6\0\0\1\0001\2'\4#\5\301\0\6"
    "\0\0\23\0013\1#\1\0011\1\262c\1\335\230\376\214\376\262\2'\3\232\374f\2\351\375\27\0\1\377\374\376\305\3\232\377H"
    "\0\3\0\0\1!5!\3\232\374b\3\236\376\305\203\0\0\1\1\211\4\331\3\22\6!\0\11\0\0\1#&&'53\26\26\27\3\22nA\262(\313 r,"
    "\4\3314\300\77\25E\2655\0\0\2\0^\377\354\3\315\4Z\0\31\0$\0\0!'#\6\6#\42&5\20%754&#\42\7'6632\26\25\21%2655\7\6\6"
    "\25\24\26\3R!\10R\243z\243\271\2\23\272oz\211\2553Q\301a\304\275\376\16\233\261\246\306\257m\234gI\250\233\1L\20"
    "\6D\201{T\177,2\256\300\375\24u\252\231c\7\7msZ^\0\0\2\0\260\377\354\4u\6\24\0\23\0\37\0\0\0012\22\21\20\2#\42&'#"
    "\7#\0213\21\24\00736\27\42\6\25\24\02632654&\2\256\330\357\361\326k\261<\14#w\246\10\10t\314\252\226\232\252\231"
    "\226\226\4Z\376\331\376\362\376\362\376\325OR\215\6\24\376\206\177e\244\213\303\347\347\307\337\321\326\322\0\0\1"
    "\0s\377\354\3\213\4\134\0\26\0\0\5\42\0\21\20\00032\26\27\7&&# \21\24\026327\25\6\2f\356\376\373\1\11\365O\236-37"
    "\2022\376\262\243\240\211\220n\24\1%\1\14\1\23\1,\42\27\215\26\35\376V\312\330;\2239\0\2\0s\377\354\0047\6\24\0"
    "\22\0\37\0\0%#\6#\42\2\21\20\02232\0273''\0213\21#%26554&#\42\6\25\24\26\3\232\11s\345\327\357\360\326\337w\15\7"
    "\4\246\207\376\236\252\231\233\252\222\233\232\223\247\1&\1\17\1\17\1,\242OM\1\276\371\354w\271\316#\351\307\343"
    "\317\322\326\0\2\0s\377\354\4\22\4\134\0\23\0\32\0\0\5\42\0\21\20\00032\22\25\25!\26\026327\25\6\6\3\42\6\7!4&\2"
    "\177\363\376\347\1\5\334\316\360\375\15\5\271\250\261\255X\235\234\204\235\16\2=\214\24\1(\1\7\1\11\0018\376\361"
    "\336i\301\310J\224&!\3\345\254\230\235\247\0\1\0\35\0\0\3\16\6\37\0\24\0\0\1!\21#\21#575\20!2\27\7&#\42\6\25\25!"
    "\2\236\376\351\246\304\304\1aWu+`D^Z\1\27\3\307\3749\3\307K<=\1\224#\205\37}\212G\0\3\0'\376\24\0041\4\134\0*\000"
    "7\0A\0\0\1\25\7\26\26\25\24\6#\42'\6\25\24\026332\26\25\24\4!\42&5467&&5467&&54632\27\1\24\02632654&##\42\6\23\24"
    "\0263254#\42\6\0041\313\34,\334\3001+jJZ\302\262\277\376\334\376\350\327\351\200t*9@EUk\330\306VE\376\21\226\214"
    "\321\311n\230\307q~Z\202t\363\366u~\4Hi\30#qG\241\300\0108U-+\226\217\266\277\240\222d\222\32\23P5<Z*#\250l\264"
    "\303\24\373\0Y\134}kYEl\3<sv\354\367~\0\1\0\260\0\0\4D\6\24\0\26\0\0!\0214&#\42\6\25\21#\0213\21\24\00736632\26"
    "\25\21\3\236z\202\255\237\246\246\10\0121\265t\311\311\2\305\206\204\274\326\375\303\6\24\376)U8O[\277\320\3755\0"
    "\2\0\242\0\0\1f\5\337\0\3\0\17\0\0!#\0213\0034632\26\25\24\6#\42&\1V\246\246\2648*(::(*8\4H\1)9568877\0\2\377\221"
    "\376\24\1f\5\337\0\14\0\30\0\0\23\42'5\0263265\0213\21\20\0034632\26\25\24\6#\42&+_;ECNI\246\2648*(::(*8\376\24"
    "\31\207\24UW\4\374\373\20\376\274\7]9568877\0\1\0\260\0\0\4\35\6\24\0\20\0\0\00167\0013\1\1#\1\7\21#\0213\21\24\7"
    "\1T+X\1b\305\376D\1\333\311\376}}\244\244\10\0021=c\1w\376-\375\213\2\6l\376f\6\24\374\3077s\0\1\0\260\0\0\1V\6"
    "\24\0\3\0\0!#\0213\1V\246\246\6\24\0\1\0\260\0\0\6\313\4\134\0#\0\0!\0214&#\42\6\25\21#\0214&#\42\6\25\21#\0213"
    "\0273663 \02736632\26\25\21\6%pv\233\224\246pw\234\221\246\207\33\10/\253j\1\1O\0101\272w\272\271\2\311\203\203"
    "\262\271\375\234\2\311\203\203\273\325\375\301\4H\226PZ\272Vd\277\322\3755\0\0\1\0\260\0\0\4D\4\134\0\24\0\0!\021"
    "4&#\42\6\25\21#\0213\02736632\26\25\21\3\236z\202\254\240\246\207\33\0103\270q\306\310\2\305\206\204\272\326\375"
    "\301\4H\226QY\277\322\3755\0\0\2\0s\377\354\4b\4\134\0\14\0\30\0\0\1\20\0#\42&\0025\20\00032\0\1\24\02632654&#\42"
    "\6\4b\376\362\356\223\344|\1\14\356\346\1\17\374\275\250\243\243\251\251\245\243\246\2%\376\364\376\323\212\1\2"
    "\255\1\14\1+\376\316\376\373\322\334\333\323\321\331\326\0\2\0\260\376\24\4u\4\134\0\24\0!\0\0\5\42&'#\26\25\21#"
    "\0213\02736632\22\21\20\2\3\42\6\7\25\24\02632654&\2\256k\261<\14\14\246\207\27\10@\252n\332\355\361\356\250\226"
    "\2\232\252\216\241\241\24OR`V\376=\0064\226ZP\376\326\376\363\376\362\376\325\3\343\272\313%\347\307\346\312\315"
    "\333\0\0\2\0s\376\24\0047\4\134\0\14\0\37\0\0%26754&#\42\6\25\24\26\27\42\2\21\20\02232\027373\21#\02147#\6\2N"
    "\246\230\5\234\251\222\233\231}\324\356\360\326\341y\11\30\203\246\13\15sw\262\323%\346\312\343\317\317\331\213\1"
    "*\1\13\1\15\1.\252\226\371\314\1\325dF\247\0\1\0\260\0\0\3'\4\134\0\20\0\0\0012\27\7&#\42\6\25\21#\0213\027366\2"
    "\244I:\27D4\205\275\246\211\23\10=\254\4\134\14\232\17\330\241\375\264\4H\313kt\0\1\0j\377\354\3s\4\134\0$\0\0\1"
    "\24\6#\42'5\26\02632654&'.\00254632\27\7&#\42\6\25\24\26\26\27\26\26\3s\344\316\332zO\265T\202\214o\241\231\201"
    "\77\332\276\261\251;\245\206vx-d\216\303\211\1+\231\246E\232(.SU@[>9UlK\206\233H\207DJA,>85G\220\0\1\0\37\377\354"
    "\2\250\5F\0\26\0\0%267\25\6\6# \21\21#5773\25!\25!\21\24\26\2\22,R\30\33i*\376\302\235\235F`\1>\376\302^u\15\7"
    "\177\15\21\1O\2\214PE\352\376\201\375{cj\0\0\1\0\244\377\354\0049\4H\0\24\0\0\1\21\24\0263265\0213\21#'#\6\6#\42&"
    "5\21\1Lz\202\254\237\246\211\30\0113\265t\310\307\4H\3759\206\204\274\325\2@\373\270\223QV\276\321\2\315\0\0\1\0"
    "\0\0\0\4\2\4H\0\13\0\0!\0013\23\26\02736\22\0233\1\1\240\376`\262\354P\16\10\13u\314\262\376`\4H\375v\344D5\1M"
    "\0020\373\270\0\1\0\27\0\0\6#\4H\0\34\0\0!\3&'#\6\7\3#\0013\22\22\0273667\0233\23\26\027366\0233\1\4/\311\0234\10"
    "(\36\317\300\376\325\256jo\10\10\0131\22\311\264\3048\24\10\4#\277\254\376\321\2\203;\321\257_\375\177\4H\376c"
    "\376PK9\2655\2u\375\213\254u$\226\2\334\373\270\0\0\1\0'\0\0\4\10\4H\0\13\0\0\1\0013\1\0013\1\1#\1\1#\1\270\376"
    "\203\275\1!\1 \273\376\203\1\221\274\376\315\376\312\274\0021\2\27\376\134\1\244\375\351\375\317\1\274\376D\0\1\0"
    "\2\376\24\4\6\4H\0\25\0\0\0233\23\26\027366\0233\1\6\6#\42'5\0263277\2\262\360O\23\10\15S\346\262\376)F\273\210LJ"
    "7D\253I=\4H\375\217\326_3\367\2|\373 \271\233\21\205\14\300\234\0\0\1\0R\0\0\3m\4H\0\11\0\0!!5\1!5!\25\1!\3m\374"
    "\345\2V\375\317\2\347\375\262\2]q\3V\201\201\374\272\0\0\1\0=\376\274\2\301\5\266\0\34\0\0%\24\26\27\25&&5\0214&#"
    "5665\021463\25\6\25\21\24\7\25\26\25\1\333uq\276\320~x\202t\330\266\346\337\337\14f\134\2\214\2\252\232\1/hY\215"
    "\2\134`\0012\233\254\213\6\301\376\331\327'\14'\327\0\1\1\356\376\20\2{\6\24\0\3\0\0\0013\21#\1\356\215\215\6\24"
    "\367\374\0\1\0H\376\274\2\313\5\266\0\35\0\0\1&5\0214'52\26\25\21\24\26\27\25\42\6\25\21\24\6\0075665\021467\2\12"
    "\337\343\270\323v\202z~\315\276otnq\2\77'\327\1'\301\6\213\256\231\376\316a[\2\215Yh\376\321\231\253\2\214\2\134f"
    "\1)rx\24\0\0\1\0h\2P\4)\3T\0\27\0\0\1\42\6\0075632\26\27\26\0263267\25\6#\42&'&&\1R5\1776d\220DqYBb/6\2006f\216H~"
    "HKZ\2\311C6\227m\34&\34\33@9\226n!  \30\0\0\2\0\230\376\213\1\211\4^\0\3\0\16\0\0\0233\23#\23\24#\42&54632\26\333"
    "i3\317\341y<<\07793F\2\254\373\337\5L\207G@\77H@\0\0\1\0\276\377\354\3\333\5\313\0\33\0\0%\6\7\25#5&\0025\20%53"
    "\25\26\26\27\7&#\42\6\25\24\026327\3\313i\223\205\313\301\1\214\207K\21611\205m\254\242\237\247\215\216\3606\6"
    "\310\316 \1\21\372\1\374>\254\244\3!\27\2143\323\331\324\313;\0\1\0\77\0\0\4D\5\311\0\35\0\0\0012\27\7&#\42\6\25"
    "\21!\25!\25\24\6\7!\25!5655#53\02146\2\252\276\252=\232\217{}\1\246\376ZAJ\3\33\373\373\315\306\306\340\5\311T"
    "\205M|\214\376\331\177\335d\210,\232\215/\364\337\177\1<\262\315\0\0\2\0{\1\6\4\27\4\240\0\33\0'\0\0\02347'7\0276"
    "32\0277\27\7\26\25\24\7\27\7'\6#\42'\7'7&7\24\02632654&#\42\6\270J\207^\207h\202\177f\211_\206JJ\203\134\211f\177"
    "\206d\207\134\205J\201\235tt\236\240rt\235\2\323zk\214\134\205II\205\134\212qv\203g\207\134\205GI\205\134\210k|p"
    "\240\237qr\242\244\0\0\1\0\37\0\0\4q\5\266\0\26\0\0\1\0013\1!\25!\25!\25!\21#\21!5!5!5!\0013\2H\1{\256\376`\1\6"
    "\376\303\1=\376\303\244\376\304\1<\376\304\1\0\376e\262\2\337\2\327\374\376\177\252\177\376\364\1\14\177\252\177"
    "\3\2\0\2\1\356\376\20\2{\6\24\0\3\0\7\0\0\0013\21#\0213\21#\1\356\215\215\215\215\6\24\374\370\376\15\374\367\0\2"
    "\0{\377\370\3\226\6\35\0001\0=\0\0\023467&&54632\26\27\7&&#\42\6\25\24\26\27\26\26\25\24\6\7\26\25\24\6#\42'5\26"
    "\02632654&&'.\0027\24\26\27\027654&'\6\6\213VNJT\317\305^\237a5b\207Ltt{\232\272\226RJ\231\352\324\332\200N\302R"
    "\206\2150ls\216\206B\222\204\2471\211\223\271DU\3)V\211%(oUy\213\35'\203'\33;@<T7D\227kZ\215)Q\222\214\231A\224%-"
    "LG.::+4ZrbMi=\23PoSp9\23d\0\0\2\0015\5\16\3h\5\323\0\13\0\27\0\0\0014632\26\25\24\6#\42&%4632\26\25\24\6#\42&\001"
    "55%&77&%5\1}5%%77%%5\5q4..421124..4211\0\0\3\0d\377\354\6D\5\313\0\26\0&\0006\0\0\1\42\6\25\24\026327\25\6\6#\42&"
    "54632\27\7&\0014\22$32\4\22\25\24\2\4#\42$\0027\24\22\00432$\02254\2$#\42\4\2\3}}\207\177\203V}0eF\302\320\335"
    "\277\200v:l\374\227\310\1^\312\310\1^\312\302\376\242\320\317\376\242\303i\256\1-\254\256\1*\257\256\376\327\260"
    "\256\376\326\257\4#\256\232\250\242-|\24\34\361\330\321\366<v3\376\270\310\1^\312\310\376\242\312\305\376\246\320"
    "\317\1Z\306\255\376\323\255\256\1)\260\256\1*\257\256\376\327\0\0\2\0F\3\24\2q\5\307\0\26\0\37\0\0\1'\6#\42&54677"
    "54#\42\7'632\26\25\21%\0243255\7\6\6\2\24\30\134\214_o\232\245u\224dh+r\205\202\211\376Pp\311bpg\3!Tacffi\6\4'"
    "\2053`8iy\376<\274d\2641\4\0049\0\0\2\0R\0u\3\252\3\276\0\6\0\15\0\0\23\1\27\1\1\7\1%\1\27\1\1\7\1R\1Vw\376\337\1"
    "!w\376\252\1\213\1Xu\376\341\1\37u\376\250\2'\1\227E\376\242\376\241G\1\227\33\1\227E\376\242\376\241G\1\227\0\1"
    "\0h\1\10\4)\3\27\0\5\0\0\1\21#\21!5\4)\211\374\310\3\27\375\361\1\205\212\377\377\0T\1\331\2\77\2q\2\6\0\16\0\0\0"
    "\4\0d\377\354\6D\5\313\0\10\0\26\0&\0006\0\0\00132654&##\5\24\6\7\23#\3#\21#\21!2\26\0014\22$32\4\22\25\24\2\4#"
    "\42$\0027\24\22\00432$\02254\2$#\42\4\2\2\323lPaV]j\1\262UM\356\250\317\207\224\1\5\246\233\373\337\310\1^\312"
    "\310\1^\312\302\376\242\320\317\376\242\303i\256\1-\254\256\1*\257\256\376\327\260\256\376\326\257\2\372S@KA\210P"
    "{\36\376u\1b\376\236\3{\202\376\305\310\1^\312\310\376\242\312\305\376\246\320\317\1Z\306\255\376\323\255\256\1)"
    "\260\256\1*\257\256\376\327\0\0\1\377\372\6\24\4\6\6\223\0\3\0\0\1!5!\4\6\373\364\4\14\6\24\177\0\0\2\0\177\3\134"
    "\2\356\5\313\0\14\0\30\0\0\0234632\26\25\24\6\6#\42&7\24\02632654&#\42\6\177\265\202\202\266R\222T\202\265suQPsqR"
    "Ss\4\223\202\266\265\203T\217T\264\203RrqSTqr\377\377\0h\0\1\4)\4\303\2&\0\14\0\0\0\7\1R\0\0\375t\0\1\0001\2J\2"
    "\215\5\311\0\30\0\0\1!57>\00254&#\42\6\7'632\26\25\24\6\7\7!\2\215\375\244\354YR!P\0774bEB\203\230\204\223Y\223"
    "\256\1\270\2Jh\346VaL6DE&2Xo\202pP\227\212\245\0\0\1\0!\0029\2\215\5\311\0#\0\0\1\24\6\7\26\25\24\6#\42'5\0263254"
    "##532654&#\42\6\7'6632\26\2sRD\260\270\250\230t\223{\323\347uwgcPCBp8E\77\214^\210\235\4\347Pg\27/\242\200\2178{D"
    "\242\221kOD=D+#Z-6w\0\0\1\1\211\4\331\3\22\6!\0\11\0\0\0016673\25\6\6\7#\1\2110o \312,\256@o\4\362>\260A\25A\2764"
    "\0\0\1\0\260\376\24\4D\4H\0\26\0\0\1\0203265\0213\21#'#\6#\42'#\26\25\21#\0213\1V\376\253\237\246\210\32\12o\345"
    "\226X\12\12\246\246\1}\376\372\275\324\2@\373\270\223\247\134T\240\376\300\0064\0\0\1\0q\376\374\4`\6\24\0\17\0\0"
    "\1#\21#\21#\21\6#\42&5\02063!\4`r\325s>T\330\313\332\350\2-\376\374\6\260\371P\0033\22\372\373\1\4\376\0\0\1\0"
    "\230\2L\1\211\3Z\0\13\0\0\0234632\26\25\24\6#\42&\230>8:AB93C\2\323BEEBAF\77\0\1\0%\376\24\1\264\0\0\0\22\0\0\1"
    "\24\6#\42'5\02632654&'73\7\26\1\264\231\2263--;OQOmXn7\264\376\337aj\11j\10(6+5\21\262s'\0\1\0L\2J\1\341\5\266\0"
    "\12\0\0\0013\21#\02147\6\6\7'\1R\217\205\6\0266\207C\5\266\374\224\2C[Z\26-_`\0\2\0B\3\24\2\276\5\307\0\13\0\27\0"
    "\0\1\24\6#\42&54632\26\5\24\02632654&#\42\6\2\276\253\226\222\251\250\227\230\245\375\376[hi\134\134ig\134\4o\244"
    "\267\272\241\243\265\266\242zzzz{vv\0\0\2\0P\0u\3\250\3\276\0\6\0\15\0\0\1\1'\1\0017\1\5\1'\1\0017\1\3\250\376"
    "\250u\1\37\376\341u\1X\376u\376\250u\1\37\376\341u\1X\2\14\376iG\1_\1^E\376i\33\376iG\1_\1^E\376i\0\377\377\0K\0"
    "\0\5\321\5\266\0'\1O\2\203\0\0\0&\0x\377\0\0\7\1Y\3\35\375\267\377\377\0.\0\0\5\333\5\266\0'\1O\2\77\0\0\0&\0x"
    "\342\0\0\7\0q\3N\375\267\377\377\0\32\0\0\6!\5\311\0&\0r\371\0\0'\1O\2\337\0\0\0\7\1Y\3m\375\267\0\2\0003\376w\3T"
    "\4^\0\35\0(\0\0\1\25\24\6\7\16\2\25\24\0263267\27\6#\42&54>\00276655\23\24#\42&54632\26\2NKay=\31\204zP\226b;\305"
    "\306\276\330#@Y6eA\264y;>B73F\2\2543z\224TjKM8dq&0\207`\272\252FiYR/Xt]\37\1+\207EB@G@\0\377\377\0\0\0\0\5\20\7s"
    "\2&\0\42\0\0\0\7\0@\377\302\1R\377\377\0\0\0\0\5\20\7s\2&\0\42\0\0\0\7\0s\0\205\1R\377\377\0\0\0\0\5\20\7s\2&\0"
    "\42\0\0\0\7\0017\0#\1R\377\377\0\0\0\0\5\20\7/\2&\0\42\0\0\0\7\1>\0\4\1R\377\377\0\0\0\0\5\20\7%\2&\0\42\0\0\0\7"
    "\0g\0007\1R\377\377\0\0\0\0\5\20\7\6\2&\0\42\0\0\0\7\1<\0009\0\201\0\2\377\376\0\0\6\201\5\266\0\17\0\23\0\0!!\21"
    "!\3#\1!\25!\21!\25!\21!\1!\21#\6\201\375\22\375\376\343\260\2\272\3\311\375\274\2\35\375\343\2D\373T\1\276v\1\321"
    "\376/\5\266\227\376)\226\375\346\1\322\2\265\0\377\377\0}\376\24\4\317\5\313\2&\0$\0\0\0\7\0w\2\2\0\0\377\377\0"
    "\311\0\0\3\370\7s\2&\0&\0\0\0\7\0@\377\267\1R\377\377\0\311\0\0\3\370\7s\2&\0&\0\0\0\7\0s\0\77\1R\377\377\0\311\0"
    "\0\3\370\7s\2&\0&\0\0\0\7\0017\377\373\1R\377\377\0\311\0\0\3\370\7%\2&\0&\0\0\0\7\0g\0\22\1R\0\2\0/\0\0\5H\5\266"
    "\0\14\0\27\0\0\1\20\0!!\21#53\21! \0\3\20!#\21!\25!\0213 \5H\376w\376\217\376{\232\232\1\262\1Q\1|\265\375\307"
    "\347\1{\376\205\276\2b\2\351\376\226\376\201\2\211\226\2\227\376\211\376\244\2@\375\374\226\376\12\0\377\377\0"
    "\311\0\0\5\77\7/\2&\0.\0\0\0\7\1>\0\223\1R\377\377\0}\377\354\5\276\7s\2&\0/\0\0\0\7\0@\0y\1R\377\377\0}\377\354"
    "\5\276\7s\2&\0/\0\0\0\7\0s\1\12\1R\377\377\0}\377\354\5\276\7s\2&\0/\0\0\0\7\0017\0\264\1R\377\377\0}\377\354\5"
    "\276\7/\2&\0/\0\0\0\7\1>\0\232\1R\377\377\0}\377\354\5\276\7%\2&\0/\0\0\0\7\0g\0\325\1R\0\1\0\205\1\20\4\14\4\230"
    "\0\13\0\0\1\27\1\1\7\1\1'\1\0017\1\3\254`\376\240\1^`\376\236\376\244e\1^\376\240d\1a\4\230c\376\236\376\240c\1_"
    "\376\241c\1`\1`e\376\235\0\3\0}\377\303\5\276\5\366\0\23\0\33\0#\0\0\1\20\0!\42'\7'7&\21\20\0!2\0277\27\7\26\3\20"
    "'\1\02632\22\1\20\27\1&#\42\2\5\276\376\235\376\304\353\224exl\262\1`\1D\321\235axj\300\264n\375`s\260\363\370"
    "\374'e\2\235j\250\363\375\2\335\376\241\376nd\215O\232\306\1m\1e\1\211^\207P\224\312\376\225\1\20\232\374LR\0012"
    "\1*\376\372\232\3\257I\376\315\0\377\377\0\272\377\354\5\31\7s\2&\0005\0\0\0\7\0@\0F\1R\377\377\0\272\377\354\5"
    "\31\7s\2&\0005\0\0\0\7\0s\0\317\1R\377\377\0\272\377\354\5\31\7s\2&\0005\0\0\0\7\0017\0}\1R\377\377\0\272\377\354"
    "\5\31\7%\2&\0005\0\0\0\7\0g\0\230\1R\377\377\0\0\0\0\4{\7s\2&\0009\0\0\0\7\0s\0001\1R\0\2\0\311\0\0\4y\5\266\0\14"
    "\0\25\0\0\1\24\4!#\21#\0213\0213 \4\00132654&##\4y\376\321\376\341\270\252\252\327\1\31\1\26\374\372\250\342\312"
    "\276\312\314\3\20\343\356\376\301\5\266\377\0\317\375\352\217\244\225\212\0\0\1\0\260\377\354\4\234\6\37\0000\0\0"
    "\1\24\7\6\6\25\24\26\26\27\26\26\25\24\6#\42'5\26\0263254&'&&54676654&# \25\21#\0214632\26\4\31\217X8\33GN\214f"
    "\302\263\274k\77\234H\327Sn\177`EGK@\210\177\376\354\246\334\336\316\341\4\362\207sFC! *93_\235e\240\253E\232'/"
    "\266KkFR{T\77j59Z5PU\337\373L\4\262\262\273\235\0\377\377\0^\377\354\3\315\6!\2&\0A\0\0\0\6\0@\216\0\377\377\0^"
    "\377\354\3\315\6!\2&\0A\0\0\0\6\0s+\0\377\377\0^\377\354\3\315\6!\2&\0A\0\0\0\6\0017\330\0\377\377\0^\377\354\3"
    "\315\5\335\2&\0A\0\0\0\6\1>\275\0\377\377\0^\377\354\3\315\5\323\2&\0A\0\0\0\6\0g\342\0\377\377\0^\377\354\3\315"
    "\6\205\2&\0A\0\0\0\6\1<\367\0\0\3\0^\377\354\6s\4\134\0)\0004\0;\0\0\023467754&#\42\7'6632\26\0276632\22\25\25!"
    "\22!267\25\6\6# '\6\6#\42&7\24\02632655\7\6\6\1\42\6\7!4&^\370\376\270tw\220\2434J\307b\202\245)5\253n\300\350"
    "\375C\10\1:[\235TV\225e\376\337}Q\305\206\243\271\256kX\221\250\236\272\244\3\275y\213\13\2\7\200\1/\241\263\10\6"
    "D\201{T\177)5W_X`\376\365\336k\376u#'\224&!\351\177j\252\227_Y\251\232c\7\10m\0022\246\236\234\250\377\377\0s\376"
    "\24\3\213\4\134\2&\0C\0\0\0\7\0w\1F\0\0\377\377\0s\377\354\4\22\6!\2&\0E\0\0\0\6\0@\265\0\377\377\0s\377\354\4\22"
    "\6!\2&\0E\0\0\0\6\0sN\0\377\377\0s\377\354\4\22\6!\2&\0E\0\0\0\6\0017\367\0\377\377\0s\377\354\4\22\5\323\2&\0E\0"
    "\0\0\6\0g\12\0\377\377\377\332\0\0\1c\6!\2&\0\347\0\0\0\7\0@\376Q\0\0\377\377\0\251\0\0\0022\6!\2&\0\347\0\0\0\7"
    "\0s\377 \0\0\377\377\377\263\0\0\2U\6!\2&\0\347\0\0\0\7\0017\376\247\0\0\377\377\377\354\0\0\2\37\5\323\2&\0\347"
    "\0\0\0\7\0g\376\267\0\0\0\2\0q\377\354\4b\6!\0\33\0&\0\0\1\20\0#\42\00054\00032\0277&'\5'7&'7\26\0277\27\7\26\22"
    "\0034&# \21\24\026326\4b\376\373\367\336\376\351\1\7\334\342d\0109\315\376\361I\351\134^E\234f\356L\317\230\245"
    "\250\264\234\376\257\257\242\257\241\0023\376\347\376\322\1\15\342\346\1\6y\4\326\277\233l\205>1uIK\212kw\217\376"
    "r\376\350\223\252\376\230\247\267\311\0\377\377\0\260\0\0\4D\5\335\2&\0N\0\0\0\6\1>\16\0\377\377\0s\377\354\4b\6!"
    "\2&\0O\0\0\0\6\0@\324\0\377\377\0s\377\354\4b\6!\2&\0O\0\0\0\6\0sV\0\377\377\0s\377\354\4b\6!\2&\0O\0\0\0\6\0017"
    "\16\0\377\377\0s\377\354\4b\5\335\2&\0O\0\0\0\6\1>\361\0\377\377\0s\377\354\4b\5\323\2&\0O\0\0\0\6\0g\33\0\0\3\0h"
    "\0\374\4)\4\250\0\3\0\17\0\33\0\0\0235!\25\0014632\26\25\24\6#\42&\0214632\26\25\24\6#\42&h\3\301\375\256;64:;34="
    ";64:;34=\2\215\212\212\376\350<=\77:9@\77\2\364<=\77:9@\77\0\0\3\0s\377\274\4b\4\207\0\23\0\33\0#\0\0\1\20\0#\42'"
    "\7'7&\21\20\00032\0277\27\7\26\5\24\27\1&#\42\6\0054'\1\026326\4b\376\362\356\232pTr^\201\1\14\356\232tTua\177"
    "\374\2755\1\321Kr\243\246\2\2273\376/Gq\243\251\2%\376\364\376\323EuN\203\230\1\0\1\14\1+LwL\205\230\371\253f\2"
    "\2065\326\324\244d\375}3\333\377\377\0\244\377\354\0049\6!\2&\0U\0\0\0\6\0@\304\0\377\377\0\244\377\354\0049\6!\2"
    "&\0U\0\0\0\6\0sq\0\377\377\0\244\377\354\0049\6!\2&\0U\0\0\0\6\0017\22\0\377\377\0\244\377\354\0049\5\323\2&\0U\0"
    "\0\0\6\0g!\0\377\377\0\2\376\24\4\6\6!\2&\0Y\0\0\0\6\0s\22\0\0\2\0\260\376\24\4u\6\24\0\26\0\42\0\0\0016632\22\21"
    "\20\2#\42'#\27\26\25\21#\0213\21\24\7%\42\6\7\25\24\0263 \0214&\1XB\252j\327\360\361\326\336z\14\4\10\246\246\6\1"
    "H\250\230\2\232\252\1/\224\3\264YO\376\324\376\365\376\364\376\323\241\42M\77\3765\10\0\376.4Z\33\270\311)\347"
    "\307\1\260\327\321\377\377\0\2\376\24\4\6\5\323\2&\0Y\0\0\0\6\0g\265\0\377\377\0\0\0\0\5\20\6\264\2&\0\42\0\0\0\7"
    "\0019\0\77\1R\377\377\0^\377\354\3\315\5b\2&\0A\0\0\0\6\0019\365\0\377\377\0\0\0\0\5\20\0077\2&\0\42\0\0\0\7\1:\0"
    "+\1R\377\377\0^\377\354\3\315\5\345\2&\0A\0\0\0\6\1:\344\0\377\377\0\0\376B\5\21\5\274\2&\0\42\0\0\0\7\1=\3\240\0"
    "\0\377\377\0^\376B\4\0\4Z\2&\0A\0\0\0\7\1=\2\217\0\0\377\377\0}\377\354\4\317\7s\2&\0$\0\0\0\7\0s\1\10\1R\377\377"
    "\0s\377\354\3\213\6!\2&\0C\0\0\0\6\0sD\0\377\377\0}\377\354\4\317\7s\2&\0$\0\0\0\7\0017\0\254\1R\377\377\0s\377"
    "\354\3\213\6!\2&\0C\0\0\0\6\0017\324\0\377\377\0}\377\354\4\317\0071\2&\0$\0\0\0\7\1;\2\33\1R\377\377\0s\377\354"
    "\3\213\5\337\2&\0C\0\0\0\7\1;\1P\0\0\377\377\0}\377\354\4\317\7s\2&\0$\0\0\0\7\0018\0\301\1R\377\377\0s\377\354\3"
    "\241\6!\2&\0C\0\0\0\6\0018\363\0\377\377\0\311\0\0\5X\7s\2&\0%\0\0\0\7\0018\0X\1R\377\377\0s\377\354\5\201\6\24\2"
    "&\0D\0\0\0\7\1V\3\14\0\0\377\377\0/\0\0\5H\5\266\2\6\0\213\0\0\0\2\0s\377\354\4\323\6\24\0\32\0'\0\0%#\6#\42\2\21"
    "\20\02232\0273&55!5!53\0253\25#\21#%26554&#\42\6\25\24\26\3\232\11s\345\327\357\360\326\337w\15\13\376@\1\300\246"
    "\234\234\207\376\236\252\231\233\252\222\233\232\223\247\1&\1\17\1\17\1,\242SI\205\201\270\270\201\373%w\271\316#"
    "\351\307\343\317\322\326\377\377\0\311\0\0\3\370\6\264\2&\0&\0\0\0\7\0019\0\22\1R\377\377\0s\377\354\4\22\5b\2&\0"
    "E\0\0\0\6\0019\12\0\377\377\0\311\0\0\3\370\0077\2&\0&\0\0\0\7\1:\0\20\1R\377\377\0s\377\354\4\22\5\345\2&\0E\0\0"
    "\0\6\1:\373\0\377\377\0\311\0\0\3\370\7\24\2&\0&\0\0\0\7\1;\1o\0015\377\377\0s\377\354\4\22\5\337\2&\0E\0\0\0\7\1"
    ";\1T\0\0\377\377\0\311\376B\3\370\5\266\2&\0&\0\0\0\7\1=\2s\0\0\377\377\0s\376a\4\22\4\134\2&\0E\0\0\0\7\1=\2f\0"
    "\37\377\377\0\311\0\0\3\370\7s\2&\0&\0\0\0\7\0018\0\20\1R\377\377\0s\377\354\4\22\6!\2&\0E\0\0\0\6\0018\373\0\377"
    "\377\0}\377\354\5=\7s\2&\0(\0\0\0\7\0017\0\351\1R\377\377\0'\376\24\0041\6!\2&\0G\0\0\0\6\0017\312\0\377\377\0}"
    "\377\354\5=\0077\2&\0(\0\0\0\7\1:\1\0\1R\377\377\0'\376\24\0041\5\345\2&\0G\0\0\0\6\1:\316\0\377\377\0}\377\354\5"
    "=\0071\2&\0(\0\0\0\7\1;\2d\1R\377\377\0'\376\24\0041\5\337\2&\0G\0\0\0\7\1;\1\37\0\0\377\377\0}\376;\5=\5\313\2&"
    "\0(\0\0\0\7\1W\1'\0\0\377\377\0'\376\24\0041\6!\2&\0G\0\0\0\6\1XD\0\377\377\0\311\0\0\5\37\7s\2&\0)\0\0\0\7\0017"
    "\0\226\1R\377\377\0\260\0\0\4D\7\252\2&\0H\0\0\0\7\0017\0\37\1\211\0\2\0\0\0\0\5\347\5\266\0\23\0\27\0\0\02353\25"
    "!53\0253\25#\21#\21!\21#\21#5\0015!\25\311\252\3\2\252\310\310\252\374\376\252\311\4u\374\376\4\276\370\370\370"
    "\370\215\373\317\2\260\375P\0041\215\376\212\351\351\0\1\0\24\0\0\4D\6\24\0\36\0\0!\0214&#\42\6\25\21#\21#5353\25"
    "!\25!\25\24\00736632\26\25\21\3\236z\202\256\236\246\234\234\246\1\301\376\77\10\0121\265t\311\311\2\236\206\204"
    "\272\325\375\347\4\333\177\272\272\177\304T8O[\277\322\375\134\0\377\377\377\220\0\0\2x\5\335\2&\0\347\0\0\0\7\1>"
    "\376\210\0\0\377\377\377\332\0\0\0022\5b\2&\0\347\0\0\0\7\0019\376\255\0\0\377\377\377\314\0\0\0028\5\345\2&\0"
    "\347\0\0\0\7\1:\376\247\0\0\377\377\0005\376B\1\201\5\337\2&\0I\0\0\0\6\1=\20\0\0\1\0\260\0\0\1V\4H\0\3\0\0!#\021"
    "3\1V\246\246\4H\377\377\0\242\376\24\3l\5\337\0&\0I\0\0\0\7\0J\2\6\0\0\377\377\377`\376\177\2e\7s\2&\0*\0\0\0\7"
    "\0017\376\267\1R\377\377\377\221\376\24\2O\6!\2&\1U\0\0\0\7\0017\376\241\0\0\377\377\0\311\376;\4\351\5\266\2&\0+"
    "\0\0\0\7\1W\0\211\0\0\377\377\0\260\376;\4\35\6\24\2&\0K\0\0\0\6\1W+\0\0\1\0\260\0\0\4\33\4F\0\15\0\0\0013\1\1#\1"
    "\7\21#\0213\21\24\7\3/\317\376b\1\273\311\376\227\207\262\262\14\4F\376\36\375\234\1\370q\376y\4F\376\345\246q\0"
    "\377\377\0\311\0\0\3\370\7s\2&\0,\0\0\0\7\0s\377c\1R\377\377\0\243\0\0\2,\7\254\2&\0L\0\0\0\7\0s\377\32\1\213\377"
    "\377\0\311\376;\3\370\5\266\2&\0,\0\0\0\6\1W1\0\377\377\0Y\376;\1W\6\24\2&\0L\0\0\0\7\1W\376\350\0\0\377\377\0"
    "\311\0\0\3\370\5\267\2&\0,\0\0\0\7\1V\1\35\377\243\377\377\0\260\0\0\2\240\6\24\2&\0L\0\0\0\6\1V+\0\377\377\0\311"
    "\0\0\3\370\5\266\2&\0,\0\0\0\7\1;\2\4\375g\377\377\0\260\0\0\2\250\6\24\0&\0L\0\0\0\7\1;\1B\3758\0\1\0\35\0\0\3"
    "\370\5\266\0\15\0\0003\21\7'7\0213\21%\27\5\21!\25\311iC\254\252\1)C\376\224\2\205\1\374;re\3\36\375F\256y\323"
    "\376<\232\0\0\1\377\374\0\0\2'\6\24\0\13\0\0\0017\27\7\21#\21\7'7\0213\1V\211H\321\246nF\264\246\3`^p\215\375\77"
    "\2THqw\3 \377\377\0\311\0\0\5\77\7s\2&\0.\0\0\0\7\0s\1\2\1R\377\377\0\260\0\0\4D\6!\2&\0N\0\0\0\6\0sy\0\377\377\0"
    "\311\376;\5\77\5\266\2&\0.\0\0\0\7\1W\0\315\0\0\377\377\0\260\376;\4D\4\134\2&\0N\0\0\0\6\1WV\0\377\377\0\311\0\0"
    "\5\77\7s\2&\0.\0\0\0\7\0018\0\246\1R\377\377\0\260\0\0\4D\6!\2&\0N\0\0\0\6\0018\37\0\377\377\0\1\0\0\4\313\5\266"
    "\0'\0N\0\207\0\0\0\6\1C\350\0\0\1\0\311\376\177\5\77\5\266\0\31\0\0\1\42'5\0263265\1#\22\25\21#\0213\0013&5\0213"
    "\21\24\6\3\311b6GSij\374\300\10\20\235\300\3\35\10\16\237\301\376\177\33\221\24zo\4\313\376\370\236\374\333\5\266"
    "\373N\225\340\3=\372X\303\314\0\1\0\260\376\24\4D\4\134\0\35\0\0\1\42'5\026325\0214&#\42\6\25\21#\0213\02736632"
    "\26\25\21\24\6\3%V7<>\214z\202\254\240\246\207\33\0124\264n\313\307\214\376\24\31\207\24\254\3y\206\204\272\326"
    "\375\301\4H\226RX\277\322\374\215\232\252\377\377\0}\377\354\5\276\6\264\2&\0/\0\0\0\7\0019\0\307\1R\377\377\0s"
    "\377\354\4b\5b\2&\0O\0\0\0\6\0019\22\0\377\377\0}\377\354\5\276\0077\2&\0/\0\0\0\7\1:\0\301\1R\377\377\0s\377\354"
    "\4b\5\345\2&\0O\0\0\0\6\1:\16\0\377\377\0}\377\354\5\276\7s\2&\0/\0\0\0\7\1\77\1\24\1R\377\377\0s\377\354\4b\6!\2"
    "&\0O\0\0\0\6\1\77Z\0\0\2\0}\377\354\6\347\5\315\0\24\0\37\0\0!!\6# \0\21\20\0!2\27!\25!\21!\25!\21!\1\42\0\21\20"
    "\000327\21&\6\347\375\0f\134\376\271\376\237\1\134\1@fZ\3\16\375\263\2'\375\331\2M\374D\371\376\377\1\1\367pWW\24"
    "\1\211\1j\1h\1\206\27\227\376)\226\375\346\4\235\376\317\376\331\376\327\376\315!\4u\36\0\0\3\0q\377\354\7\37\4Z"
    "\0\36\0*\0001\0\0\5 '\6\6#\42\0\21\20\00032\26\0276632\22\25\25!\22!267\25\6\6\1\24\02632654&#\42\6%\42\6\7!4&\5"
    "\226\376\333}>\321\211\337\376\364\1\6\353\203\315>:\300~\311\356\375'\10\1J^\241WX\230\373!\230\247\243\231\233"
    "\245\246\225\4G\177\221\14\2 \204\24\353tw\0011\1\10\1\11\1,wrpy\376\367\342i\376w#'\224' \0029\323\333\325\321"
    "\335\325\330\330\244\236\236\244\0\377\377\0\311\0\0\4\317\7s\2&\0002\0\0\0\7\0s\0y\1R\377\377\0\260\0\0\3'\6!\2&"
    "\0R\0\0\0\6\0s\334\0\377\377\0\311\376;\4\317\5\266\2&\0002\0\0\0\6\1W}\0\377\377\0`\376;\3'\4\134\2&\0R\0\0\0\7"
    "\1W\376\357\0\0\377\377\0\311\0\0\4\317\7s\2&\0002\0\0\0\7\0018\0\33\1R\377\377\0\202\0\0\3'\6!\2&\0R\0\0\0\7\001"
    "8\377v\0\0\377\377\0j\377\354\4\2\7s\2&\0003\0\0\0\7\0s\0P\1R\377\377\0j\377\354\3s\6!\2&\0S\0\0\0\6\0s\352\0\377"
    "\377\0j\377\354\4\2\7s\2&\0003\0\0\0\7\0017\377\352\1R\377\377\0j\377\354\3s\6!\2&\0S\0\0\0\6\0017\227\0\377\377"
    "\0j\376\24\4\2\5\313\2&\0003\0\0\0\7\0w\1'\0\0\377\377\0j\376\24\3s\4\134\2&\0S\0\0\0\7\0w\0\325\0\0\377\377\0j"
    "\377\354\4\2\7s\2&\0003\0\0\0\7\0018\377\344\1R\377\377\0j\377\354\3s\6!\2&\0S\0\0\0\6\0018\231\0\377\377\0\22"
    "\376;\4Z\5\266\2&\0004\0\0\0\6\1W\31\0\377\377\0\37\376;\2\250\5F\2&\0T\0\0\0\6\1W\202\0\377\377\0\22\0\0\4Z\7s\2"
    "&\0004\0\0\0\7\0018\377\334\1R\377\377\0\37\377\354\2\327\6\24\2&\0T\0\0\0\6\1Vb\0\0\1\0\22\0\0\4Z\5\266\0\17\0\0"
    "\1\21!5!\25!\21!\25!\21#\21!5\1\341\3761\4H\3761\0016\376\312\252\376\307\3/\1\360\227\227\376\20\215\375^\2\242"
    "\215\0\0\1\0\37\377\354\2\250\5F\0\34\0\0%27\25\6\6# \0215#53\21#5773\25!\25!\21!\25!\25\24\2\27U< j*\376\310\215"
    "\215\235\235F`\1>\376\302\1-\376\323u\24\177\16\20\1\134\376\201\1\0PE\352\376\201\377\0\201\364\335\0\377\377\0"
    "\272\377\354\5\31\7/\2&\0005\0\0\0\7\1>\0o\1R\377\377\0\244\377\354\0049\5\335\2&\0U\0\0\0\6\1>\367\0\377\377\0"
    "\272\377\354\5\31\6\264\2&\0005\0\0\0\7\0019\0\221\1R\377\377\0\244\377\354\0049\5b\2&\0U\0\0\0\6\0019\31\0\377"
    "\377\0\272\377\354\5\31\0077\2&\0005\0\0\0\7\1:\0\213\1R\377\377\0\244\377\354\0049\5\345\2&\0U\0\0\0\6\1:\22\0"
    "\377\377\0\272\377\354\5\31\7\327\2&\0005\0\0\0\7\1<\0\234\1R\377\377\0\244\377\354\0049\6\205\2&\0U\0\0\0\6\1<#"
    "\0\377\377\0\272\377\354\5\31\7s\2&\0005\0\0\0\7\1\77\0\341\1R\377\377\0\244\377\354\0049\6!\2&\0U\0\0\0\6\1\77h"
    "\0\377\377\0\272\376B\5\31\5\266\2&\0005\0\0\0\7\1=\2!\0\0\377\377\0\244\376B\4e\4H\2&\0U\0\0\0\7\1=\2\364\0\0"
    "\377\377\0\33\0\0\7L\7s\2&\0007\0\0\0\7\0017\1T\1R\377\377\0\27\0\0\6#\6!\2&\0W\0\0\0\7\0017\0\301\0\0\377\377\0"
    "\0\0\0\4{\7s\2&\0009\0\0\0\7\0017\377\340\1R\377\377\0\2\376\24\4\6\6!\2&\0Y\0\0\0\6\0017\255\0\377\377\0\0\0\0\4"
    "{\7%\2&\0009\0\0\0\7\0g\377\361\1R\377\377\0R\0\0\4\77\7s\2&\0:\0\0\0\7\0s\0B\1R\377\377\0R\0\0\3m\6!\2&\0Z\0\0\0"
    "\6\0s\350\0\377\377\0R\0\0\4\77\0071\2&\0:\0\0\0\7\1;\1D\1R\377\377\0R\0\0\3m\5\337\2&\0Z\0\0\0\7\1;\0\337\0\0"
    "\377\377\0R\0\0\4\77\7s\2&\0:\0\0\0\7\0018\377\355\1R\377\377\0R\0\0\3m\6!\2&\0Z\0\0\0\6\0018\206\0\0\1\0\260\0\0"
    "\2\333\6\37\0\14\0\0!#\21\20!2\27\7&#\42\6\25\1V\246\1g`d+WIaY\4\234\1\203%\205\36{z\377\377\0j\376;\4\2\5\313\2&"
    "\0003\0\0\0\6\1W\6\0\377\377\0j\376;\3s\4\134\2&\0S\0\0\0\6\1W\271\0\0\1\1\14\4\331\3\256\6!\0\16\0\0\0016673\26"
    "\26\27\25#&'\6\7#\1\14\177f\27\246\26m}wX\205\210Ss\4\360\210\200)*\205\202\0277\203\2064\0\0\1\1\14\4\331\3\256"
    "\6!\0\16\0\0\0013\26\027673\25\7\6\7#&&'\1\14sri\202[wB\220.\246\27f\177\6!Js\202;\31D\224W)~\210\0\0\1\1-\4\331"
    "\3\205\5b\0\3\0\0\1!\25!\1-\2X\375\250\5b\211\0\0\1\1%\4\331\3\221\5\345\0\16\0\0\1\42&'3\36\00232673\6\6\2V\214"
    "\234\11h\6)IUe`\12h\12\247\4\331\211\20318\32@C~\216\0\0\1\0\242\5\2\1f\5\337\0\13\0\0\0234632\26\25\24\6#\42&"
    "\2428*(::(*8\5q9568877\0\2\1o\4\331\3-\6\205\0\13\0\27\0\0\1\24\6#\42&54632\26\0074&#\42\6\25\24\026326\3-{fexyde"
    "|lB33B<94A\5\262bwubbsw^8==88==\0\1\0%\376B\1q\0\0\0\17\0\0\27\024327\25\6#\04254673\6\6\262^*7A<\317VHxDE\356^"
    "\15m\22\274F\2075Bm\0\0\1\1\10\4\331\3\360\5\335\0\27\0\0\1\42.\2#\42\6\7#6632\36\00232673\6\6\3\24+ROI\04223\16b"
    "\15s[.VNH 10\17c\15q\4\333%-%<=y\211%-%;>y\211\0\0\2\0\347\4\331\3\266\6!\0\11\0\23\0\0\0236673\25\6\6\7#%6673\25"
    "\6\6\7#\347$n\37\272%\253:a\1e1e\32\272%\253:`\4\3620\272E\25\77\3040\31D\261:\25\77\3040\0\1\0R\1\331\3\256\2q\0"
    "\3\0\0\0235!\25R\3\134\1\331\230\230\0\0\1\0R\1\331\7\256\2q\0\3\0\0\0235!\25R\7\134\1\331\230\230\0\0\1\0\31\3"
    "\301\1D\5\266\0\7\0\0\23'6\02273\6\7%\14\26b8{B%\3\301\26Z\1\14y\376\367\0\0\1\0\31\3\301\1D\5\266\0\7\0\0\1\27\6"
    "\2\7#\0227\0015\17\32b5zF \5\266\26d\376\367r\1\35\330\0\377\377\0\77\376\370\1m\0\356\2\6\0\15\0\0\0\2\0\31\3"
    "\301\2\264\5\266\0\7\0\17\0\0\1'6\0233\6\2\7!'6\02273\6\7\1\226\0178z{\36;\15\375\327\14\26b8{B%\3\301\26\327\1"
    "\10s\376\337a\26Z\1\14y\376\367\0\0\2\0\31\3\301\2\264\5\266\0\7\0\20\0\0\1\27\6\2\7#\0227!\27\6\2\7#6\0227\0015"
    "\17\32b5zF \2'\16\30`8}\32B\15\5\266\26d\376\367r\1\35\330\26[\376\366zd\0014]\0\377\377\0\31\376\371\2\264\0\356"
    "\0\7\1F\0\0\3738\0\1\0{\0\0\3\211\6\24\0\13\0\0\1%\23#\23\0055\5\0033\3%\3\211\376\2401\3041\376\264\1L1\3041\1`"
    "\3\347\37\373\372\4\6\37\252\36\1\241\376_\36\0\0\1\0{\0\0\3\232\6\24\0\25\0\0\1%\25%\23#\23\0055\5\3\23\0055\5"
    "\0033\3%\25%\23\0029\1a\376\2371\3061\376\246\1Z++\376\246\1Z1\3061\1a\376\237+\1\347\37\250\35\376\205\1{\35\250"
    "\37\1+\1\33\37\250\36\1|\376\204\36\250\37\376\345\0\0\1\0\244\1\364\2^\3\343\0\13\0\0\0234632\26\25\24\6#\42&"
    "\244qlitsjkr\2\354y~|{w\201\203\377\377\0\230\377\343\5\256\0\362\0&\0\17\0\0\0'\0\17\2\22\0\0\0\7\0\17\4%\0\0\0"
    "\7\0d\377\354\11;\5\313\0\11\0\24\0\30\0$\0/\0;\0F\0\0\23\24\02632\21\20#\42\6\5\24\6#\42&5\20!2\26%\1#\1\1\24"
    "\02632654&#\42\6\5\24\6#\42&5\20!2\26\5\24\02632654&#\42\6\5\24\6#\42&5\20!2\26\354S]\264\264]S\1\355\241\234\225"
    "\243\0018\230\245\2i\374\325\224\3+\2\240S][YY[]S\1\355\242\233\224\243\0017\226\247\3738Q][YY[]Q\1\353\242\233"
    "\225\243\0018\226\247\4\2\252\252\1T\1R\250\252\346\347\356\337\1\311\360\333\372J\5\266\374\2\253\251\247\255"
    "\253\245\245\253\346\346\357\335\1\311\354\335\253\251\247\255\253\245\245\253\346\346\356\336\1\311\354\0\1\0R\0"
    "u\2\37\3\276\0\6\0\0\23\1\27\1\1\7\1R\1Vw\376\337\1!w\376\252\2'\1\227E\376\242\376\241G\1\227\0\1\0P\0u\2\35\3"
    "\276\0\6\0\0\1\1'\1\0017\1\2\35\376\250u\1\37\376\341u\1X\2\14\376iG\1_\1^E\376i\0\0\1\376y\0\0\2\217\5\266\0\3\0"
    "\0\1\1#\1\2\217\374y\217\3\207\5\266\372J\5\266\0\0\1\0\77\377\354\4\211\5\313\0&\0\0\1 \3!\25!\7\25\27!\25!\26"
    "\026327\25\6#\42\0\3#53'57#53\22\00032\27\7&\3\33\376\301O\1\376\375\364\2\2\1\317\376A%\313\252\234\231\222\253"
    "\355\376\337.\246\230\2\2\230\244'\1$\355\311\245G\246\0055\376m\2019@-\201\264\305B\226A\1\15\1\1\201*,P\201\1\5"
    "\1$a\213V\0\0\2\0%\2\345\5\205\5\266\0\7\0\30\0\0\1#\21#5!\25#\1\3#\27\21#\0213\23\0233\21#\0217#\3\1q{\321\2\37"
    "\323\2X\311\10\6w\273\304\313\264\177\6\10\323\2\345\2gjj\375\231\2/\201\376R\2\321\375\321\2/\375/\1\244\211\375"
    "\323\0\1\0h\2\215\4)\3\27\0\3\0\0\0235!\25h\3\301\2\215\212\212\0\377\377\0\35\0\0\4\34\6\37\0&\0F\0\0\0\7\0I\2"
    "\266\0\0\377\377\0\35\0\0\4\14\6\37\0&\0F\0\0\0\7\0L\2\266\0\0\0\1\377\221\376\24\1V\4H\0\14\0\0\23\42'5\0263265"
    "\0213\21\20+_;ECNI\246\376\24\31\207\24UW\4\374\373\20\376\274\0\1\1\211\4\315\2u\6\24\0\11\0\0\0016673\25\6\6\7#"
    "\1\211\23'\12\250\13X/Z\4\3457\247Q\0223\274F\0\0\1\1q\376;\2o\377\203\0\11\0\0\0016673\25\6\6\7#\1q\0343\7\250"
    "\13b7Z\376T@\2725\0223\301B\0\0\1\1\201\4\331\2\177\6!\0\11\0\0\1\6\6\7#56673\2\177\0355\6\246\16c1\134\6\10=\301"
    "1\23=\2779\0\0\2\0\24\2J\2\264\5\274\0\12\0\24\0\0\1#\25#5!5\0013\0213!547\16\3\7\7\2\264}\221\376n\1\230\213}"
    "\376\362\6\5\30\36\36\13\250\3\24\312\312e\2C\375\315\303\206K\14'--\21\366\0\3\0T\376\301\7\252\6\24\0\3\0\36\0*"
    "\0\0\11\3\00554676654&#\42\6\7\027632\26\25\24\6\7\6\6\25\25\3\24\02632654&#\42\6\3\376\3\254\374T\374V\3\353,AgI"
    "\273\245O\272GR\240Z\77>1HT;\33GFBIHCHE\6\24\374V\374W\3\251\373/2A1R~X\207\2328*\262P:/5K6DpJ;\376\355\77HI>@IH"
    "\377\377\0\35\0\0\6\323\6\37\0'\0F\2\260\0\0\0&\0F\0\0\0\7\0I\5m\0\0\377\377\0\35\0\0\6\303\6\37\0'\0F\2\260\0\0"
    "\0&\0F\0\0\0\7\0L\5m\0\0\377\377\374S\4\331\375\334\6!\0\7\0@\372\312\0\0\377\377\375\15\4\331\376\226\6!\0\7\0s"
    "\373\204\0\0\377\377\374\31\4\331\377\1\5\335\0\7\1>\373\21\0\0\377\377\0004\0\0\2C\5\266\0\7\0\22\377x\0\0\0\2\0"
    "s\377\354\4\27\4s\0\13\0\27\0\0\1\20\2#\42\2\21\20\02232\22\1\24\02632654&#\42\6\4\27\367\336\331\366\371\332\330"
    "\371\375\4\233\216\215\236\236\217\215\232\2/\376\365\376\310\0015\1\16\1\17\0015\376\313\376\361\320\350\352\316"
    "\314\354\351\0\0\1\0-\0\0\0027\4^\0\12\0\0!#\02147\6\7\7'\0013\0027\241\10C>\226Z\1\177\213\0021\357\214C0pr\1#\0"
    "\1\0)\0\0\3\327\4s\0\31\0\0!!5\1>\00254&#\42\6\7'632\26\25\24\6\7\5\27!\3\327\374R\1\221\235q,\213wX\234\134Z\300"
    "\362\306\332\202\272\376\271\2\2\276\205\1/whSAWg=Jm\250\250\226s\273\200\347\6\0\0\1\0^\376\225\4\33\4t\0'\0\0\1"
    "\24\6\7\25\26\26\25\24\4!\42&'5\26\0263 \21\20!#532654&#\42\6\7'6632\26\3\356\235\220\260\252\376\336\376\365t"
    "\301[_\327`\1{\376^\220\222\253\310\223~`\252mTZ\353\202\325\354\3\7\214\262\36\10\26\264\222\321\341#,\236/1\1)"
    "\1\12\217\227\206kz4FpGQ\303\0\2\0\27\376\250\4f\4^\0\12\0\22\0\0%#\21#\21!5\0013\0213!\02147#\6\7\1\4f\331\250"
    "\3752\2\276\270\331\376\206\14\12)D\3769\33\376\215\1s}\3\306\374D\1\134\332\336V\134\375\236\0\0\1\0\205\376\225"
    "\4\35\4_\0\32\0\0\0012\4\25\24\0#\42'5\26\0263265\20!\42\7'\23!\25!\0036\2-\347\1\11\376\337\376\367\202F\320e"
    "\260\303\376\211^\240V7\2\327\375\267%s\2&\345\307\343\376\376O\240-3\246\235\0012\0357\2\254\231\376I\27\0\377"
    "\377\0u\377\354\4/\5\313\2\6\0\27\0\0\0\1\0^\376\251\4+\4_\0\6\0\0\1\1!5!\25\1\1\35\2^\374\343\3\315\375\252\376"
    "\251\5\35\231\205\372\317\0\377\377\0h\377\354\4)\5\313\2\6\0\31\0\0\0\2\0j\376\225\4%\4t\0\27\0%\0\0\1\20!\42'5"
    "\02632\22\23#\6\6#\42&54\02232\26\22\1\42\6\25\24\026326654&&\4%\375htDPf\360\365\13\0147\266r\302\344\377\320"
    "\225\337x\376\24\217\234\220\223[\231XR\223\1\357\374\246\24\217\32\1)\0013SW\350\320\344\1\10\231\376\333\0010"
    "\270\244\220\245J\200Fi\262f\377\377\0\35\0\0\5\304\6\37\0'\0F\2\266\0\0\0\6\0F\0\0\377\377\0\22\376\24\4Z\5\266"
    "\2&\0004\0\0\0\7\0w\1\77\0\0\377\377\0\37\376\24\2\250\5F\2&\0T\0\0\0\7\0w\0\305\0\0\0\1\0\311\0\0\1s\5\266\0\3\0"
    "\0003\0213\21\311\252\5\266\372J\377\377\0\5\0\0\1\216\7s\2&\1n\0\0\0\7\0@\376|\1R\377\377\0\263\0\0\2<\7s\2&\1n"
    "\0\0\0\7\0s\377*\1R\377\377\377\307\0\0\2i\7s\2&\1n\0\0\0\7\0017\376\273\1R\377\377\0\5\0\0\0028\7%\2&\1n\0\0\0\7"
    "\0g\376\320\1R\377\377\377\253\0\0\2\223\7/\2&\1n\0\0\0\7\1>\376\243\1R\377\377\377\363\0\0\2K\6\264\2&\1n\0\0\0"
    "\7\0019\376\306\1R\377\377\377\347\0\0\2S\0077\2&\1n\0\0\0\7\1:\376\302\1R\377\377\0V\376B\1\242\5\266\2&\1n\0\0"
    "\0\6\1=1\0\377\377\0\273\0\0\1\177\0071\2&\1n\0\0\0\7\1;\0\31\1R\377\377\0\311\376\177\3\243\5\266\0&\1n\0\0\0\7"
    "\0*\2;\0\0\0\0\0\5\0B\0\3\0\1\4\11\0\0\0r\0\0\0\3\0\1\4\11\0\1\0\22\0r\0\3\0\1\4\11\0\2\0\16\0\204\0\3\0\1\4\11\0"
    "\15\0\134\0\222\0\3\0\1\4\11\0\16\0T\0\356\0D\0i\0g\0i\0t\0i\0z\0e\0d\0 \0d\0a\0t\0a\0 \0c\0o\0p\0y\0r\0i\0g\0h\0"
    "t\0 \0\251\0 \0002\0000\0001\0000\0-\0002\0000\0001\0001\0,\0 \0G\0o\0o\0g\0l\0e\0 \0C\0o\0r\0p\0o\0r\0a\0t\0i\0o"
    "\0n\0.\0O\0p\0e\0n\0 \0S\0a\0n\0s\0R\0e\0g\0u\0l\0a\0r\0L\0i\0c\0e\0n\0s\0e\0d\0 \0u\0n\0d\0e\0r\0 \0t\0h\0e\0 \0"
    "A\0p\0a\0c\0h\0e\0 \0L\0i\0c\0e\0n\0s\0e\0,\0 \0V\0e\0r\0s\0i\0o\0n\0 \0002\0.\0000\0h\0t\0t\0p\0:\0/\0/\0w\0w\0w"
    "\0.\0a\0p\0a\0c\0h\0e\0.\0o\0r\0g\0/\0l\0i\0c\0e\0n\0s\0e\0s\0/\0L\0I\0C\0E\0N\0S\0E\0-\0002\0.\0000\0\3\0\0\0\0"
    "\0\0\377f\0f\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1\0\3\0\10\0\12\0\15\0\7\377\377\0\17\0\1\0\0\0\14\0\0\0\0"
    "\0\0\0\2\0\3\0\0\0018\0\1\1:\1T\0\1\1Z\1x\0\1\0\0\0\1\0\0\0\12\0$\0002\0\2DFLT\0\16latn\0\16\0\4\0\0\0\0\377\377"
    "\0\1\0\0\0\1kern\0\10\0\0\0\1\0\0\0\1\0\4\0\2\0\0\0\1\0\10\0\2\4\360\0\4\0\0\6.\10\322\0\32\0\30\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\377\327\0\0\0\0\377\354\0\0\377\354\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\377\327\0\0\0\0\0\0\0\0\0\0\0\0\377\256\377\354\377\354\377\303\0\0\0\0\377\354\0\0\0\0\377\327\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377\354\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0{\0\0\0\0\0\0\0\0\0\0\0\0\377\354\0\0\0"
    "\0\0\0\0\0\0\0\0\0\377\327\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377\327\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\377q\0\0\0\0\377\205\377q\0\0\0\0\377\256\0\0\0\0\0\0\1\12\0\0\0\0\377\327\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0R\377\256\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0)\0\0\0\0\0\0\0\0\0\0\377\327\0\0\377\354\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377\134\0\0\0\0\377"
    "\303\377\327\0\0\0\0\377\327\0\0\0\0\0\0\0\0\0\0\377\205\0\0\377\303\0\0\377\256\377q\0\0\377\303\0\0\0\0\377\303"
    "\0\0\0\0\0\0\0\24\0)\0\0\0\0\0)\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0)\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377q\377\327\377\232\0\0\377\134\377q\377\327\377q\0\0\377\256\377\205\0\0\377"
    "\205\0\0\0\0\0)\377\256\0\0\0\0\0)\0\0\0\0\0\0\0\0\377\327\0\0\0\0\0\0\377\327\0\0\0\0\377\354\0\0\0\0\0\0\0R\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377\327\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377\232\0\0\377\327\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377\205\377q\0\0"
    "\0\0\377\205\0\0\0\0\0\0\0\0\0\0\0\0\377\354\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\377\232\377\327\377\303\0\0\377\232\377\205\0\0\377\327\0\0\377\327\377\256\0\0\377\205\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0)\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377\256\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\270\0\0\377\327\377\354\377\354\0\0\377\327\377\256\0\0\377\354\0\0\0\0\377\354\0\0\377\232\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0)\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0{\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377\232\0\0\0\0\0\0\0\0\0\0\0\0\376\366\377\354\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377"
    "\327\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377\327\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0=\0\0\0\0\0R\0\0\0\0\0\0\0\0\0\0\0\217\0\0\0\217\0\217\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0=\0\0\0\0\0R\0\0\0\0\0\0\0\0\0\0\0\217\0\0\0\244\0{\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377\327"
    "\0\0\0\0\0\0\0\0\0\0\0\0\377\205\0\0\0\0\0\0\0\0\0\0\0\0\0)\0\0\0\0\0\0\0\1\0\235\0\3\0\10\0\11\0\15\0\16\0\17\0"
    "\42\0#\0$\0%\0&\0'\0+\0,\0/\0000\0001\0004\0005\0006\0007\0008\0009\0:\0;\0A\0B\0C\0E\0F\0H\0K\0M\0N\0O\0P\0R\0T"
    "\0V\0W\0X\0Y\0[\0\177\0\200\0\201\0\202\0\203\0\204\0\205\0\206\0\207\0\210\0\211\0\212\0\213\0\215\0\216\0\217\0"
    "\220\0\221\0\223\0\224\0\225\0\226\0\227\0\230\0\231\0\233\0\234\0\235\0\236\0\237\0\240\0\243\0\244\0\245\0\246"
    "\0\253\0\255\0\256\0\257\0\261\0\263\0\270\0\271\0\272\0\273\0\274\0\275\0\276\0\277\0\300\0\301\0\303\0\305\0"
    "\307\0\311\0\312\0\313\0\315\0\316\0\317\0\320\0\321\0\322\0\323\0\324\0\325\0\326\0\340\0\353\0\354\0\355\0\356"
    "\0\360\0\362\0\363\0\364\0\366\0\373\1\1\1\3\1\5\1\7\1\12\1\14\1\16\1\27\1\30\1\31\1\32\1\33\1\35\1\37\1!\1#\1%\1"
    "'\1)\1*\1+\1,\1-\1.\0010\0012\1@\1A\1B\1C\1D\1E\1G\1k\1l\1m\0\2\0p\0\3\0\3\0\11\0\10\0\10\0\11\0\11\0\11\0\22\0"
    "\15\0\15\0\16\0\16\0\16\0\21\0\17\0\17\0\16\0\42\0\42\0\5\0#\0#\0\1\0$\0$\0\6\0%\0%\0\1\0&\0&\0\3\0'\0'\0\31\0+\0"
    "+\0\6\0,\0,\0\10\0/\0/\0\1\0000\0000\0\25\0001\0001\0\1\0004\0004\0\13\0005\0005\0\4\0006\0007\0\23\0008\0008\0\6"
    "\0009\0009\0\20\0:\0:\0\17\0;\0;\0\22\0A\0A\0\2\0C\0C\0\12\0F\0F\0\24\0H\0H\0\2\0K\0K\0\15\0M\0N\0\2\0R\0R\0\14\0"
    "T\0T\0\12\0V\0W\0\7\0X\0X\0\15\0Y\0Y\0\7\0[\0[\0\22\0\177\0\204\0\5\0\205\0\205\0\3\0\206\0\206\0\6\0\207\0\212\0"
    "\3\0\213\0\213\0\1\0\215\0\221\0\1\0\223\0\223\0\1\0\224\0\227\0\4\0\230\0\230\0\20\0\231\0\231\0\25\0\233\0\240"
    "\0\2\0\261\0\261\0\26\0\270\0\270\0\7\0\272\0\272\0\7\0\273\0\273\0\5\0\274\0\274\0\2\0\275\0\275\0\5\0\276\0\276"
    "\0\2\0\277\0\277\0\5\0\300\0\300\0\2\0\301\0\301\0\6\0\303\0\303\0\6\0\305\0\305\0\6\0\307\0\307\0\6\0\311\0\311"
    "\0\1\0\312\0\312\0\30\0\313\0\313\0\1\0\315\0\315\0\3\0\317\0\317\0\3\0\321\0\321\0\3\0\323\0\323\0\3\0\325\0\325"
    "\0\3\0\340\0\340\0\2\0\353\0\353\0\6\0\354\0\355\0\15\0\356\0\356\0\10\0\360\0\360\0\10\0\362\0\362\0\10\0\363\0"
    "\363\0\27\0\364\0\364\0\10\0\366\0\366\0\10\0\373\0\373\0\2\1\1\1\1\0\1\1\3\1\3\0\1\1\5\1\5\0\1\1\7\1\7\0\3\1\12"
    "\1\12\0\14\1\14\1\14\0\14\1\16\1\16\0\14\1\27\1\27\0\13\1\30\1\30\0\12\1\31\1\31\0\13\1\32\1\32\0\12\1\33\1\33\0"
    "\13\1\35\1\35\0\4\1\37\1\37\0\4\1!\1!\0\4\1#\1#\0\4\1%\1%\0\4\1'\1'\0\4\1)\1)\0\23\1*\1*\0\7\1+\1+\0\20\1,\1,\0\7"
    "\1-\1-\0\20\1.\1.\0\17\0010\0010\0\17\0012\0012\0\17\1@\1A\0\21\1B\1C\0\11\1D\1D\0\16\1E\1E\0\11\1G\1G\0\16\1k\1k"
    "\0\24\1l\1l\0\13\1m\1m\0\12\0\1\0\3\1j\0\14\0\0\0\0\0\0\0\0\0\14\0\0\0\22\0\0\0\0\0\15\0\21\0\15\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\24\0\0\0\6\0\0\0\2\0\0\0\0\0\0\0\2\0\0\0\27\0\0\0\0\0\0\0\0\0"
    "\2\0\0\0\2\0\0\0\0\0\20\0\4\0\23\0\23\0\26\0\17\0\16\0\0\0\0\0\22\0\0\0\0\0\0\0\5\0\11\0\1\0\1\0\1\0\0\0\10\0\11"
    "\0\0\0\0\0\11\0\11\0\3\0\3\0\1\0\3\0\1\0\3\0\13\0\0\0\3\0\7\0\7\0\7\0\7\0\12\0\0\0\0\0\22\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\6"
    "\0\6\0\6\0\6\0\6\0\6\0\0\0\2\0\0\0\0\0\0\0\0\0\0\0\0\0\2\0\2\0\2\0\2\0\2\0\0\0\2\0\4\0\4\0\4\0\4\0\17\0\0\0\0\0\1"
    "\0\5\0\5\0\5\0\5\0\5\0\5\0\1\0\1\0\1\0\1\0\1\0\0\0\0\0\0\0\0\0\0\0\0\0\1\0\1\0\1\0\1\0\1\0\0\0\1\0\3\0\3\0\3\0\3"
    "\0\7\0\0\0\0\0\6\0\5\0\6\0\5\0\6\0\5\0\2\0\1\0\2\0\1\0\2\0\1\0\2\0\1\0\0\0\1\0\0\0\1\0\0\0\1\0\0\0\1\0\0\0\1\0\0"
    "\0\1\0\0\0\1\0\2\0\10\0\2\0\10\0\2\0\10\0\2\0\10\0\0\0\11\0\0\0\25\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\3\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\3\0\0\0\3\0\0\0\0\0\0\0\0\0\3\0\2\0\1\0\2\0\1\0\2\0\1\0\2\0\1\0\0\0"
    "\3\0\0\0\3\0\0\0\0\0\0\0\13\0\0\0\0\0\0\0\13\0\0\0\0\0\20\0\0\0\20\0\0\0\0\0\0\0\4\0\3\0\4\0\3\0\4\0\3\0\4\0\3\0"
    "\4\0\3\0\4\0\3\0\23\0\7\0\17\0\0\0\17\0\16\0\12\0\16\0\12\0\16\0\12\0\0\0\0\0\13\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\21\0\21\0\0\0\14\0\15\0\0\0\14\0\15\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\20\0\0\0\1\0\0\0\12\0V\0\346\0\1latn"
    "\0\10\0\20\0\2MOL \0 ROM \0002\0\0\377\377\0\5\0\3\0\10\0\13\0\0\0\16\0\0\377\377\0\6\0\4\0\6\0\11\0\14\0\1\0\17"
    "\0\0\377\377\0\6\0\5\0\7\0\12\0\15\0\2\0\20\0\21liga\0hliga\0hliga\0hlnum\0nlnum\0nlnum\0nlocl\0tlocl\0tonum\0zon"
    "um\0zonum\0zpnum\0\202pnum\0\202pnum\0\202tnum\0\210tnum\0\210tnum\0\210\0\0\0\1\0\7\0\0\0\1\0\5\0\0\0\1\0\6\0\0"
    "\0\2\0\0\0\1\0\0\0\1\0\2\0\0\0\2\0\3\0\4\0\10\0\22\0*\0b\0v\0\204\0\230\0\304\0\346\0\1\0\0\0\1\0\10\0\1\0\6\1P\0"
    "\2\0\1\0\21\0\32\0\0\0\1\0\0\0\1\0\10\0\2\0\32\0\12\1a\1c\1d\1e\1f\1g\1h\1i\1j\1b\0\2\0\3\0\21\0\21\0\0\0\23\0\32"
    "\0\1\1`\1`\0\11\0\1\0\0\0\1\0\10\0\1\0\6\1N\0\1\0\1\0\22\0\1\0\0\0\1\0\10\0\1\0<\376\260\0\1\0\0\0\1\0\10\0\1\0\6"
    "\376\262\0\1\0\1\1`\0\1\0\0\0\1\0\10\0\2\0\32\0\12\0\21\1`\0\23\0\24\0\25\0\26\0\27\0\30\0\31\0\32\0\2\0\1\1a\1j"
    "\0\0\0\1\0\0\0\1\0\10\0\2\0\16\0\4\1l\1m\1\23\1\24\0\1\0\4\1\27\1\30\0015\0016\0\4\0\0\0\1\0\10\0\1\0006\0\1\0\10"
    "\0\5\0\14\0\24\0\34\0\42\0(\1\134\0\3\0F\0L\1[\0\3\0F\0I\1k\0\2\0F\1T\0\2\0L\1S\0\2\0I\0\1\0\1\0F";
// clang-format on

}  // namespace detail

/// Open Sans Regular, built into the program (25 KiB): ASCII, Latin-1, Latin Extended-A and common
/// punctuation, with kerning, ligatures and figure styles. A program that ships it must pass on the notice above.
inline Font default_font() {
    return *Font::open(std::span<const unsigned char>(detail::default_font_data, sizeof detail::default_font_data - 1));
}

}  // namespace glyphmesh
#endif

#endif
