// Opens and describes the fonts that the command line names.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <glyphmesh/font/font.hpp>
#include <glyphmesh/io/installed_fonts.hpp>
#include <span>
#include <string>
#include <vector>

#include "settings.hpp"

namespace cli {

// The font and its fallbacks, with the bytes that they view.
class Fonts {
public:
    // Throws a Failure that names the font.
    explicit Fonts(const Settings& settings);
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    [[nodiscard]] const gm::Font& main() const { return fonts_.front(); }
    [[nodiscard]] std::span<const gm::Font> fallbacks() const { return std::span(fonts_).subspan(1); }
    // How a message names one of these fonts.
    [[nodiscard]] const std::string& label(const gm::Font* font) const;
    // What --font-info prints.
    [[nodiscard]] std::string describe_main() const;

private:
    struct Source {
        std::string label;
        std::vector<std::byte> bytes{};  // empty for the built-in font
    };

    void add_file(const std::filesystem::path& path, std::uint32_t face);
    void add_installed(const gm::InstalledFont& font);

    std::vector<Source> sources_;
    std::vector<gm::Font> fonts_;
};

// One line for each installed family.
std::string list_families();

}  // namespace cli
