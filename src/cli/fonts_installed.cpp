#include "fonts_installed.hpp"

#include <set>

#ifdef GLYPHMESH_WEB_FONTS
#include <glyphmesh/io/zlib_brotli.hpp>
#endif

#include "fonts_config.hpp"
#include "messages.hpp"

namespace cli {

namespace {

gm::InstalledFonts scan_folders() {
    std::vector<std::filesystem::path> folders = gm::InstalledFonts::usual_folders();
    for (std::filesystem::path& folder : configured_folders()) folders.push_back(std::move(folder));
#ifdef GLYPHMESH_WEB_FONTS
    gm::InstalledFonts fonts(folders, gm::zlib_brotli);
#else
    gm::InstalledFonts fonts(folders);
#endif
    fonts.leave_out(rejected_fonts());
    return fonts;
}

const gm::InstalledFonts& installed_fonts() {
    static const gm::InstalledFonts fonts = scan_folders();
    return fonts;
}

// A name is looked up again for each of its styles.
void note_once(const std::string& message) {
    static std::set<std::string> said;
    if (said.insert(message).second) note(message);
}

}  // namespace

gm::Result<gm::InstalledFont> look_up_family(const std::string& name, const gm::FontQuery& query) {
    gm::Result<gm::InstalledFont> direct = installed_fonts().find(name, query);
    if (direct || direct.error().code() != gm::ErrorCode::font_not_found || name.size() > sizeof(gm::FontName))
        return direct;
    // The family may be followed by a style, as in "Helvetica Bold".
    for (std::size_t end = name.size(); end != std::string::npos && end > 0; end = name.find_last_of(" :-", end - 1)) {
        for (const std::string& alias : aliases_of(name.substr(0, end))) {
            gm::Result<gm::InstalledFont> found = installed_fonts().find(alias + name.substr(end), query);
            if (!found) continue;
            note_once("using " + in_quotes(found->family) + ", which fontconfig gives for " + in_quotes(name));
            return found;
        }
    }
    return direct;
}

gm::InstalledFont require_family(const std::string& name, const gm::FontQuery& query) {
    const gm::Result<gm::InstalledFont> found = look_up_family(name, query);
    if (found) return *found;
    if (found.error().code() != gm::ErrorCode::font_not_found)
        throw Failure(in_quotes(name) + " is installed, but " + found.error().message());
    std::string similar;
    for (const std::string& family : installed_fonts().similar_families(name)) {
        similar += (similar.empty() ? "" : ", ") + in_quotes(family);
    }
    throw Failure("no file or installed font family is called " + in_quotes(name) +
                  (similar.empty() ? "; --list-families shows the families" : "; similar names: " + similar));
}

std::vector<gm::InstalledFont> other_files_of(const gm::InstalledFont& font) {
    return installed_fonts().other_files_of(font);
}

std::vector<gm::InstalledFont> fonts_covering(std::u32string_view characters, const std::string& family,
                                              const gm::FontQuery& query) {
    std::vector<std::string> preferred = aliases_of("sans-serif");
    preferred.insert(preferred.begin(), family);
    return installed_fonts().covering(characters, query, preferred);
}

std::string list_families() {
    std::string out;
    for (const std::string& family : installed_fonts().families()) out += printable(family) + '\n';
    if (out.empty()) warn("no installed fonts were found");
    return out;
}

}  // namespace cli
