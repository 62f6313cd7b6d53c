#include "fonts_config.hpp"

#ifdef GLYPHMESH_FONTCONFIG

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <glyphmesh/io/installed_fonts.hpp>
#include <iterator>
#include <memory>
#include <new>
#include <set>
#include <utility>

#include "platform.hpp"

namespace cli {

namespace {

using FontPattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

// The settings alone: the list of fonts is built on demand. Null if they cannot be read.
FcConfig* configuration() {
    static const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> loaded(FcInitLoadConfig(), FcConfigDestroy);
    return loaded.get();
}

const FcChar8* to_fontconfig(const char* text) { return reinterpret_cast<const FcChar8*>(text); }
std::string from_fontconfig(const FcChar8* text) { return reinterpret_cast<const char*>(text); }

constexpr const char* generic_names[] = {"sans-serif", "sans",    "serif",   "monospace",
                                         "mono",       "cursive", "fantasy", "system-ui"};

bool is_generic(const std::string& family) {
    return std::any_of(std::begin(generic_names), std::end(generic_names), [&](const char* generic) {
        return FcStrCmpIgnoreCase(to_fontconfig(family.c_str()), to_fontconfig(generic)) == 0;
    });
}

// A pattern of these families, after the configuration's rules have added to it.
FontPattern substituted(const std::vector<std::string>& families) {
    FontPattern pattern(FcPatternCreate(), FcPatternDestroy);
    if (!pattern) throw std::bad_alloc();
    for (const std::string& family : families)
        FcPatternAddString(pattern.get(), FC_FAMILY, to_fontconfig(family.c_str()));
    FcConfigSubstitute(configuration(), pattern.get(), FcMatchPattern);
    return pattern;
}

// Rules end every name's list with a generic name, and put the last resorts where that first stands. So the generic
// names go in from the start, between two fences, and what gathers there is left out.
std::vector<std::string> listed_aliases(const std::string& family) {
    const std::string fence = "glyphmesh: fence";
    std::vector<std::string> families = {family, fence};
    families.insert(families.end(), std::begin(generic_names), std::end(generic_names));
    families.push_back(fence);
    const FontPattern pattern = substituted(families);
    std::vector<std::string> aliases;
    bool is_fenced = false;
    FcChar8* listed = nullptr;
    for (int index = 0; FcPatternGetString(pattern.get(), FC_FAMILY, index, &listed) == FcResultMatch; ++index) {
        const std::string name = from_fontconfig(listed);
        if (name == fence) {
            is_fenced = !is_fenced;
        } else if (!is_fenced) {
            aliases.push_back(name);
        }
    }
    return aliases;
}

bool has_font_list() {
    static const bool is_built = FcConfigBuildFonts(configuration()) == FcTrue;
    return is_built;
}

std::filesystem::path resolved(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::canonical(file, ignored);
}

std::set<std::pair<std::filesystem::path, std::uint32_t>> accepted_faces() {
    std::set<std::pair<std::filesystem::path, std::uint32_t>> faces;
    for (const FcSetName name : {FcSetSystem, FcSetApplication}) {
        const FcFontSet* const set = FcConfigGetFonts(configuration(), name);
        for (int at = 0; set != nullptr && at < set->nfont; ++at) {
            FcChar8* file = nullptr;
            int index = 0;
            FcPatternGetInteger(set->fonts[at], FC_INDEX, 0, &index);
            if (FcPatternGetString(set->fonts[at], FC_FILE, 0, &file) != FcResultMatch) continue;
            // The upper half counts a variable font's instances.
            faces.emplace(resolved(to_path(from_fontconfig(file))), static_cast<std::uint32_t>(index) & 0xFFFFU);
        }
    }
    return faces;
}

// A font that fontconfig cannot read is not in its list either, though no rule hides it.
bool is_readable(const std::filesystem::path& file, std::uint32_t face) {
    int count = 0;
    return FontPattern(FcFreeTypeQuery(to_fontconfig(from_path(file).c_str()), face, nullptr, &count),
                       FcPatternDestroy) != nullptr;
}

// What fc-match gives, which also weighs the user's language. Empty if there are no fonts.
std::string matched_family(const std::string& generic) {
    const FontPattern pattern = substituted({generic});
    FcDefaultSubstitute(pattern.get());
    FcResult result = FcResultNoMatch;
    FcFontSet* own_fonts = has_font_list() ? FcConfigGetFonts(configuration(), FcSetSystem) : nullptr;
    if (own_fonts == nullptr) return "";
    const FontPattern match(FcFontSetMatch(configuration(), &own_fonts, 1, pattern.get(), &result), FcPatternDestroy);
    FcChar8* family = nullptr;
    return match && FcPatternGetString(match.get(), FC_FAMILY, 0, &family) == FcResultMatch ? from_fontconfig(family)
                                                                                            : "";
}

}  // namespace

std::vector<std::filesystem::path> configured_folders() {
    if (configuration() == nullptr) return {};
    const std::unique_ptr<FcStrList, decltype(&FcStrListDone)> list(FcConfigGetFontDirs(configuration()),
                                                                    FcStrListDone);
    std::vector<std::filesystem::path> folders;
    while (const FcChar8* folder = list ? FcStrListNext(list.get()) : nullptr)
        folders.push_back(to_path(from_fontconfig(folder)));
    return folders;
}

FaceFilter rejected_fonts() {
    if (configuration() == nullptr || !has_font_list())
        return [](const std::filesystem::path&, std::uint32_t) { return false; };
    // Its list is of the fonts in its own folders. Its rules apply to the others as they are added.
    for (const std::filesystem::path& folder : glyphmesh::InstalledFonts::usual_folders()) {
        FcConfigAppFontAddDir(configuration(), to_fontconfig(from_path(folder).c_str()));
    }
    return [accepted = accepted_faces()](const std::filesystem::path& file, std::uint32_t face) {
        return !accepted.contains({resolved(file), face}) && is_readable(file, face);
    };
}

std::vector<std::string> aliases_of(const std::string& family) {
    if (configuration() == nullptr) return {};
    std::vector<std::string> aliases = listed_aliases(family);
    // Some rules add a family to every name.
    for (const std::string& general : listed_aliases("glyphmesh: no such family")) std::erase(aliases, general);
    if (is_generic(family)) aliases.insert(aliases.begin(), matched_family(family));
    return aliases;
}

}  // namespace cli

#else

std::vector<std::filesystem::path> cli::configured_folders() { return {}; }

cli::FaceFilter cli::rejected_fonts() {
    return [](const std::filesystem::path& /*file*/, std::uint32_t /*face*/) { return false; };
}

std::vector<std::string> cli::aliases_of(const std::string& /*family*/) { return {}; }

#endif
