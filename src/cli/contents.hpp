// Reads the texts, fonts and drawings of a command's elements.
#pragma once

#include <list>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "../job/job.hpp"
#include "command.hpp"
#include "fonts.hpp"

namespace cli {

// Elements share what they have in common, so that each file is read once.
class Contents {
public:
    // Throws a Failure that names the element, if there are several.
    explicit Contents(const Command& command);

    // One for each element, with the fonts so far. They borrow from this object.
    [[nodiscard]] std::vector<job::Content> list() const;

    // As Fonts::add_for_missing, for the texts of a job that is laid out, and for further glyphs of the first.
    bool add_fonts_for_missing(const job::Job& job, std::span<const gm::PlacedGlyph> further);
    void suggest_fonts() const;

private:
    struct Loaded {
        std::string text{};
        Fonts* fonts = nullptr;  // of a text
        const job::Drawing* drawing = nullptr;
    };

    Loaded load(std::size_t index);
    Fonts& fonts_for(const FontChoice& choice);
    const job::Drawing& drawing_in(const std::string& file_name);

    const Command& command_;
    FontFiles font_files_;
    std::list<Fonts> fonts_;
    std::map<std::string, job::Drawing> drawings_;  // by file name
    std::vector<Loaded> elements_;
};

}  // namespace cli
