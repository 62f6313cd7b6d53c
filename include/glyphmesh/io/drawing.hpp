// Reads an SVG file as a Picture. It is compiled apart, with pugixml: link the CMake target glyphmesh::svg.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../api/font.hpp"
#include "../api/picture.hpp"
#include "../api/result.hpp"
#include "../core/lifetime.hpp"

namespace glyphmesh {

struct DrawingOptions {
    int curve_quality = 32;          ///< As in Options, where the EM is the drawing's width or height.
    std::optional<Colour> colour{};  ///< What `currentColor` stands for. Unset: black.
    /// White is left out, as it is in a print, unless the drawing has nothing else. A white background always is.
    bool white_is_paper = false;
    /// For text. One of them is taken by its family's name; the first stands in for a family that is not found, and the
    /// rest are fallbacks. With none, text is an error. Borrowed.
    std::span<const Font> fonts{};
    /// If set, it is asked first for a family, with a weight from 1 to 1,000. It gives one font, one for each script,
    /// or none. The name comes from the file, and must not be taken for a path.
    std::function<std::vector<Font>(const std::string& family, int weight, bool italic)> find_family{};
};

/// What can be seen of an SVG file, in millimetres from the lower left corner of its page. Nothing but the bytes is
/// ever read. It can be moved, but not copied.
class Drawing {
public:
    /// Why a file was refused.
    struct Failure {
        ErrorCode code;
        std::string message;  ///< It gives the line, where there is one.
    };

    /// One that draws nothing is a failure.
    explicit Drawing(std::string_view bytes, const DrawingOptions& options = {});
    Drawing(Drawing&&) noexcept = default;
    Drawing& operator=(Drawing&&) noexcept = default;
    ~Drawing() = default;

    /// A fill for each colour and height, in straight steps. None overlaps another, and each rises above what it lay
    /// on. If the file states no colour, they have none.
    [[nodiscard]] Picture picture() const GLYPHMESH_LIFETIME_BOUND { return fills_; }
    /// Sentences for the user: what would be seen but is left out, and what is malformed and passed over.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return facts_.warnings; }
    /// If the file leaves its true size open, a sentence that says what was taken; else empty.
    [[nodiscard]] const std::string& size_guess() const { return facts_.size_guess; }
    [[nodiscard]] bool has_text() const { return facts_.has_text; }
    /// Those of its text that no font has.
    [[nodiscard]] const std::u32string& missing_characters() const { return facts_.missing_characters; }
    [[nodiscard]] bool uses_current_colour() const { return facts_.uses_current_colour; }
    /// Unset if it was read.
    [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }

private:
    struct Facts {
        std::vector<std::string> warnings;
        std::string size_guess;
        std::u32string missing_characters;
        bool has_text = false;
        bool uses_current_colour = false;
    };

    std::vector<std::vector<PathStep>> outlines_;
    std::vector<Fill> fills_;
    Facts facts_;
    std::optional<Failure> failure_;
};

}  // namespace glyphmesh
