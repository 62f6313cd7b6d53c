// Opens and describes the fonts that the command line names, and adds those that its text needs.
#pragma once

#include <cstddef>
#include <filesystem>
#include <glyphmesh/glyphmesh.hpp>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "../job/content.hpp"
#include "command.hpp"
#include "fonts_installed.hpp"

namespace cli {

// With its dot, in lower case.
bool is_font_extension(const std::string& extension);

// All that decides which fonts a text starts with.
struct FontChoice {
    FontRequest request{};
    job::Variation variation{};
    bool has_stand_in = false;
    friend bool operator==(const FontChoice&, const FontChoice&) = default;
};

// An element that names no font takes the first one's, and its own flags change that.
FontChoice font_choice_of(const Command& command, std::size_t index);

// The bytes that fonts view, unpacked. Each file is read once.
using FontFiles = std::map<std::filesystem::path, std::vector<std::byte>>;

// The fonts of all the texts that make one choice. Whatever opens a font throws a Failure that names it.
class Fonts {
public:
    Fonts(const Command& command, FontChoice choice, FontFiles& files);
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    [[nodiscard]] const FontChoice& choice() const { return choice_; }

    // An installed family may have a file for each script. Adds those that the text needs, as its first fallbacks.
    void complete_families(const std::string& text);

    // With the font and its fallbacks so far. It finds further families through this object.
    [[nodiscard]] job::Content content_for(std::string text);

    // Notes the characters that a text's glyphs lack.
    void note_missing(const std::string& text, std::span<const gm::PlacedGlyph> glyphs);
    void note_missing(const std::u32string& characters) { missing_.insert(characters.begin(), characters.end()); }
    // Looks for those among the installed fonts. If the command allows, it adds them as fallbacks, says so, and gives
    // true. If not, it keeps them for `suggest`.
    bool add_for_missing();
    void suggest() const;

    // What --font-info prints.
    [[nodiscard]] std::string describe_main() const;

private:
    struct Opened : job::FamilyMember {
        std::span<const std::byte> file{};
        std::optional<gm::InstalledFont> installed{};
    };

    Opened open_main();
    Opened open_file(const std::filesystem::path& path, std::uint32_t face);
    Opened open_installed(const gm::InstalledFont& installed);
    Opened open_fallback(const gm::InstalledFont& installed);
    [[nodiscard]] gm::FontQuery main_style() const;
    std::vector<job::FamilyMember> find_family(const std::string& family, const gm::FontQuery& query);
    [[nodiscard]] std::string describe_variation() const;

    const Command& command_;
    FontChoice choice_;
    bool adds_fallbacks_;
    FontFiles& files_;
    std::vector<Opened> fonts_;    // the text's, and then its fallbacks
    gm::InstalledFont variation_;  // the style and weight at which the text's font was opened
    std::set<char32_t> missing_;
    std::vector<std::string> suggestions_;
};

}  // namespace cli
