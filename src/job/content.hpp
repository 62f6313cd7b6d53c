// What an element is made from, where that is more than its settings say: a text or a drawing, and fonts.
#pragma once

#include <cstddef>
#include <functional>
#include <glyphmesh/api/font.hpp>
#include <optional>
#include <string>
#include <vector>

#include "drawing.hpp"
#include "problem.hpp"

namespace job {

struct FontStyle {
    int weight = 400;
    bool italic = false;
};

struct FamilyMember {
    gm::Font font{};
    std::string label{};  // How a message names it.
    FontStyle style{};
};

// The nearest style of a family, in each of its files; or none. The fonts' bytes must outlive the job. The name is part
// of the user's text, and must not be taken for a path.
using FamilyFinder = std::function<std::vector<FamilyMember>(const std::string& family, const FontStyle& style)>;

struct Content {
    void add(const FamilyMember& member) {
        fonts.push_back(member.font);
        font_labels.push_back(member.label);
        font_styles.push_back(member.style);
    }
    [[nodiscard]] FamilyMember member(std::size_t index) const {
        return {fonts[index], font_labels[index], font_styles[index]};
    }

    // Its place in `fonts`, or 0 if it has none.
    [[nodiscard]] std::size_t index_of(const gm::Font* font) const {
        for (std::size_t index = 1; index < fonts.size(); ++index) {
            if (font == &fonts[index]) return index;
        }
        return 0;
    }

    std::string text{};
    std::vector<gm::Font> fonts{};           // The text's font and then its fallbacks, already varied.
    std::vector<std::string> font_labels{};  // How a message names each.
    std::vector<FontStyle> font_styles{};
    FamilyFinder find_family{};        // For tags and drawings, if there are more fonts than these.
    bool inherits_font = false;        // Its fonts are the first element's.
    const Drawing* drawing = nullptr;  // In place of the text.
    bool drawing_has_text = false;     // The job sets this, once it has read it.
};

}  // namespace job
