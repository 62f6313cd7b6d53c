// A drawing as one job sees it: with that job's fonts, colours and curve quality.
#pragma once

#include <glyphmesh/glyphmesh.hpp>
#include <optional>
#include <string>
#include <vector>

#include "../svg/plane.hpp"
#include "content.hpp"
#include "settings.hpp"

namespace job {

// It acts as one glyph, whose EM is the height of its ink. It borrows all that it is given.
class PreparedDrawing {
public:
    // `keeps_colours`: whether the result can show them. `keeps_white`: and white among them.
    PreparedDrawing(const Content& content, const Settings& settings, bool keeps_colours, bool keeps_white)
        : content_(content), settings_(settings), keeps_colours_(keeps_colours), white_is_paper_(!keeps_white) {}

    // Before any other call. It may be called again, for another quality.
    std::optional<Problem> read(int curve_quality);

    [[nodiscard]] gm::Source source() const;
    // The EM, as the file has it.
    [[nodiscard]] float size() const { return size_; }
    // Whether that is in millimetres. Bare path data has no unit.
    [[nodiscard]] bool has_unit() const { return !content_.drawing->file.empty(); }
    // In EM, from the lower left corner of the page, with y upward.
    [[nodiscard]] const gm::svg::Box& ink() const { return ink_; }

    [[nodiscard]] bool has_colours() const;
    // Whether all of it takes the element's colour, as it does unless it has a place for that. White is then paper.
    [[nodiscard]] bool is_recoloured() const { return is_recoloured_; }
    // Whether one colour lies on another.
    [[nodiscard]] bool has_steps() const;
    // Its only colour, if that has been taken from its fills so that a bevel can have another.
    [[nodiscard]] std::optional<gm::Colour> base_colour() const { return base_colour_; }
    [[nodiscard]] bool has_text() const { return has_text_; }
    [[nodiscard]] const std::u32string& missing_characters() const { return missing_characters_; }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
    [[nodiscard]] const std::string& size_guess() const { return size_guess_; }

private:
    std::optional<Problem> read_file(int curve_quality);
    void settle_colours();
    std::optional<Problem> scale_to_em();

    const Content& content_;
    const Settings& settings_;
    bool keeps_colours_;
    bool white_is_paper_;
    bool is_recoloured_ = false;
    int curve_quality_ = 0;  // at which it has been read
    std::vector<std::vector<gm::PathStep>> outlines_;
    std::vector<gm::Fill> fills_;
    float size_ = 1;
    gm::svg::Box ink_;
    std::optional<gm::Colour> base_colour_;
    bool has_text_ = false;
    std::u32string missing_characters_;
    std::vector<std::string> warnings_;
    std::string size_guess_;
};

}  // namespace job
