// One element of a job, on its way from its settings to the library.
#pragma once

#include <cstddef>
#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/scene.hpp>
#include <optional>
#include <string>
#include <vector>

#include "colouring.hpp"
#include "content.hpp"
#include "markup_styles.hpp"
#include "prepared_drawing.hpp"
#include "quality.hpp"
#include "settings.hpp"

namespace job {

// Takes its steps in the order below. It borrows all that it is given, and what it hands to the library borrows from
// it. Its messages do not say which element they are about.
class PreparedElement {
public:
    PreparedElement(gm::Mesher& mesher, Content& content, const Request& request, std::size_t index, Format format);

    // Checks the text or reads the drawing, and adds the lengths in its settings and its tags.
    std::optional<Problem> read(std::vector<GivenLength>& lengths);
    // With --markup, takes the tags out of the content's text.
    std::optional<Problem> apply_tags(std::vector<Warning>& warnings);
    // To fill a plate. It may come again after `flatten`, with much the same size.
    void resize(float size);
    // For a later element, once the first is laid out. The library does the same; this is for the job's own checks.
    void inherit_from(const PreparedElement& first);
    std::optional<Problem> lay_out(std::vector<Warning>& warnings);
    // Once the curve quality is known.
    std::optional<Problem> flatten(int curve_quality);

    [[nodiscard]] bool is_text() const { return content_.drawing == nullptr && !settings_.is_figure(); }
    [[nodiscard]] const Content& content() const { return content_; }
    // Null for any other source.
    [[nodiscard]] const PreparedDrawing* drawing() const { return drawing_ ? &*drawing_ : nullptr; }
    // Whether it is a drawing that comes out at the size which its file states.
    [[nodiscard]] bool has_true_size() const;
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const std::vector<gm::PlacedGlyph>& glyphs() const { return glyphs_; }
    [[nodiscard]] const gm::TextMetrics& metrics() const { return metrics_; }
    // The first element's are those of the library's call.
    gm::Options& options() { return options_; }
    [[nodiscard]] const gm::Options& options() const { return options_; }
    // These two are after any fit.
    [[nodiscard]] float size() const { return size_; }
    [[nodiscard]] float depth() const { return options_.depth.value_or(size_ / 5); }
    [[nodiscard]] Curves curves() const;
    // Whether its tags, its colour glyphs or its drawing bring in colours.
    [[nodiscard]] bool has_inner_colours() const;
    // Of all that has no colour of its own.
    [[nodiscard]] std::optional<gm::Colour> text_colour() const;
    [[nodiscard]] gm::SceneColours colours() const;

    [[nodiscard]] gm::Source source() const;
    [[nodiscard]] gm::Element element() const;

    [[nodiscard]] std::vector<Warning> warn_of_lost_ink() const;
    [[nodiscard]] std::vector<Warning> warn_of_thin_ink() const;
    // For when it is the only element, and the result is empty.
    [[nodiscard]] Problem explain_emptiness() const;
    // Names the font and the character, or the setting, behind an error of the library.
    [[nodiscard]] Problem explain(const gm::Error& error) const;

private:
    std::optional<Problem> read_drawing(int curve_quality);
    void warn_of_drawing(const PreparedDrawing& drawing, std::vector<Warning>& warnings) const;
    std::optional<Problem> place_glyphs(std::vector<Warning>& warnings);
    [[nodiscard]] std::string locate(const gm::Error& error) const;
    [[nodiscard]] float fitted_size() const;
    [[nodiscard]] bool has_colour_pieces() const;
    [[nodiscard]] bool needs_relief() const;

    gm::Mesher& mesher_;
    Content& content_;
    const Request& request_;
    const Settings& settings_;
    std::size_t index_;
    Format format_;
    Colouring colouring_;
    gm::Options options_;
    float size_ = 0;
    MarkupStyles markup_;
    std::vector<gm::PlacedGlyph> glyphs_;
    std::vector<gm::PlacedGlyph> rules_;  // underlines and strike-throughs
    gm::TextMetrics metrics_;
    std::optional<PreparedDrawing> drawing_;
};

}  // namespace job
