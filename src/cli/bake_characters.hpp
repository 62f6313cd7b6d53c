// The distinct characters of a text that is to be baked, each as the plain layout places it when it stands alone.
#pragma once

#include <glyphmesh/glyphmesh.hpp>
#include <vector>

#include "../job/job.hpp"
#include "command.hpp"

namespace cli {

struct LoneCharacter {
    char32_t character = 0;
    float advance = 0;  // In steps.
    // Its text range is the character's first place in the text. A space that the fonts lack has no font.
    gm::PlacedGlyph glyph{};
};

struct CharacterSet {
    std::vector<LoneCharacter> placed{};  // Sorted by character.
    LoneCharacter stand_in{};             // What the layout gives for a character that no font has.
    std::vector<std::size_t> unplaced{};  // The offsets of tabs and invisible characters, but not of line ends.

    // Those of `placed` that have a font.
    [[nodiscard]] std::vector<gm::PlacedGlyph> glyphs() const;
};

// Those of the element's options that space characters, at a size that makes the layout count in steps.
gm::Options spacing_in_steps(const job::PreparedElement& element);

// Of a job that is laid out.
CharacterSet characters_of(gm::Mesher& mesher, const job::Job& job);

}  // namespace cli
