// Opens and describes the fonts that the command line names, and adds those that its text needs.
#pragma once

#include <cstddef>
#include <filesystem>
#include <glyphmesh/glyphmesh.hpp>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "../job/source.hpp"
#include "fonts_installed.hpp"
#include "settings.hpp"

namespace cli {

// With its dot, in lower case.
bool is_font_extension(const std::string& extension);

// Owns the bytes that the fonts view. Whatever opens a font throws a Failure that names it.
class Fonts {
public:
    explicit Fonts(const Settings& settings);
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    // An installed family may have a file for each script. Adds those that the text needs, as its first fallbacks.
    void complete_families(const std::string& text);

    // With the font and its fallbacks so far. It finds further families through this object.
    [[nodiscard]] job::Source source_for(std::string text);

    // Looks among the installed fonts for what is missing from a text's glyphs. If the settings allow, it adds them as
    // fallbacks, says so, and gives true. If not, it keeps them for `suggest`.
    bool add_for_missing(const std::string& text, std::span<const gm::PlacedGlyph> glyphs);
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
    [[nodiscard]] std::u32string missing_from(const std::string& text, std::span<const gm::PlacedGlyph> glyphs) const;
    [[nodiscard]] std::string describe_variation() const;

    const Settings& settings_;
    bool adds_fallbacks_;
    std::map<std::filesystem::path, std::vector<std::byte>> files_;
    std::vector<Opened> fonts_;    // the text's, and then its fallbacks
    gm::InstalledFont variation_;  // the style and weight at which the text's font was opened
    std::vector<std::string> suggestions_;
};

}  // namespace cli
