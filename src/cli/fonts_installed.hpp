// Finds fonts among those that are installed. The folders are scanned once, and only if something is asked.
#pragma once

#include <glyphmesh/io/installed_fonts.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

namespace gm = glyphmesh;

// By its name or else by an alias, of which a note tells.
gm::Result<gm::InstalledFont> look_up_family(const std::string& name, const gm::FontQuery& query);

// The same, but it throws a Failure that says why not.
gm::InstalledFont require_family(const std::string& name, const gm::FontQuery& query);

// As InstalledFonts::other_files_of.
std::vector<gm::InstalledFont> other_files_of(const gm::InstalledFont& font);

// Fallbacks for the characters: of this family if it can be, else of the system's choice for sans-serif.
std::vector<gm::InstalledFont> fonts_covering(std::u32string_view characters, const std::string& family,
                                              const gm::FontQuery& query);

// One line for each installed family.
std::string list_families();

}  // namespace cli
