// Finds the fonts that are installed on this computer: by name, weight and slant, or by the characters that they have.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "../lite_floor.hpp"
#include "installed/coverage.hpp"
#include "installed/faces.hpp"
#include "installed/folders.hpp"
#include "installed/names.hpp"
#include "installed/scan.hpp"

namespace glyphmesh {

/// A list of the TTF, OTF, TTC and OTC files in some folders, made once, on construction. Making it reads a few
/// kilobytes of each file. Folders and files that cannot be read are left out.
class InstalledFonts {
public:
    /// The user's and the system's font folders, on Linux and other Unix systems, macOS or Windows.
    static std::vector<std::filesystem::path> usual_folders() {
        return detail::font_folders(detail::this_system,
                                    [](const char* name) { return detail::path_from_environment(name); });
    }

    /// Lists the usual folders.
    InstalledFonts() : InstalledFonts(usual_folders()) {}

    /// Lists these folders and those below them. Between equal fonts, the one in the earlier folder is found. Given a
    /// pointer to a Decompressor, it also lists WOFF and WOFF2 files, after all others; each is unpacked for that.
    explicit InstalledFonts(std::span<const std::filesystem::path> folders,
                            detail::DecompressorPointer decompress = nullptr)
        : decompress_(decompress) {
        std::set<std::filesystem::path> seen;
        std::vector<std::filesystem::path> files;
        for (const std::filesystem::path& folder : folders) detail::find_font_files(folder, seen, files);
        std::stable_partition(files.begin(), files.end(),
                              [](const std::filesystem::path& file) { return !detail::has_web_font_extension(file); });
        for (const std::filesystem::path& file : files) detail::FontFileScanner(file, decompress).scan(faces_);
    }

    /// Forgets each face for which `is_hidden(path, face_index)` is true, such as those that the user has turned off.
    void leave_out(const std::function<bool(const std::filesystem::path&, std::uint32_t)>& is_hidden) {
        std::erase_if(faces_, [&](const detail::InstalledFace& face) {
            return is_hidden(face.styles.front().font.path, face.styles.front().font.face_index);
        });
    }

    /// The name of each family that has outlines, once, in alphabetical order.
    [[nodiscard]] std::vector<std::string> families() const {
        std::map<std::string, std::string> by_key;
        for (const detail::InstalledFace& face : faces_) {
            if (face.has_outlines) by_key.emplace(detail::name_key(face.family()), face.family());
        }
        std::vector<std::string> names;
        names.reserve(by_key.size());
        for (auto& [key, family] : by_key) names.push_back(std::move(family));
        return names;
    }

    /// The style of a family that is nearest to the query: first in slant, then to normal width, then in weight.
    /// `name` is a family in any language that the font has, a family and a style ("DejaVu Sans Bold" or "DejaVu
    /// Sans:style=Bold"), or a PostScript name. ASCII case, spaces, hyphens and underscores do not count. An unknown
    /// name gives ErrorCode::font_not_found, and that of a font without outlines ErrorCode::unsupported_font.
    [[nodiscard]] Result<InstalledFont> find(std::string_view name, const FontQuery& query = {}) const {
        if (query.weight < 1 || query.weight > 1000)
            return Error{ErrorCode::bad_option, "a font's weight must be from 1 to 1000"};
        using detail::Naming;
        const std::string key = detail::name_key(name);
        detail::StyleChoice best;
        Naming best_naming = Naming::none;
        bool has_only_pictures = false;
        for (const detail::InstalledFace& face : faces_) {
            const std::string family = detail::name_key(face.family());
            FontQuery wanted = query;
            if (key == face.default_weight_name && query.weight == FontQuery().weight)
                wanted.weight = face.styles.front().font.weight;
            for (const detail::InstalledStyle& style : face.styles) {
                const Naming naming = detail::naming_of(key, family, face, style, query);
                if (naming == Naming::none) continue;
                has_only_pictures = has_only_pictures || !face.has_outlines;
                const bool names_family = naming == Naming::family || naming == Naming::other_family;
                const detail::StyleChoice choice = detail::weigh_style(face, style, wanted, names_family);
                if (!face.has_outlines || std::tie(naming, choice.penalty) >= std::tie(best_naming, best.penalty))
                    continue;
                best = choice;
                best_naming = naming;
            }
        }
        if (best.style != nullptr) return best.font();
        if (has_only_pictures) return detail::only_pictures;
        return Error{ErrorCode::font_not_found, "no installed font has that family name"};
    }

    /// The same style in the family's other files. A web font comes as a file for each script, so use these as its
    /// first fallbacks.
    [[nodiscard]] std::vector<InstalledFont> other_files_of(const InstalledFont& font) const {
        std::vector<InstalledFont> others;
        for (const detail::InstalledFace& face : faces_) {
            if (!face.has_outlines || face.family() != font.family || face.styles.front().font.path == font.path)
                continue;
            const auto same =
                std::find_if(face.styles.begin(), face.styles.end(), [&](const detail::InstalledStyle& style) {
                    return style.font.style == font.style && style.font.weight == font.weight &&
                           style.font.italic == font.italic;
                });
            if (same == face.styles.end()) continue;
            others.push_back(same->font);
            if (face.most_weight != 0) others.back().weight_on_axis = font.weight_on_axis;
        }
        return others;
    }

    /// Fonts that between them draw all of the characters that any installed font draws, in the order in which to use
    /// them as fallbacks; none if no font has any. Each script gets the font that has most of it, and emoji one with
    /// colours. Between equals, the earlier of the `preferred` families is taken, and then the style nearest to the
    /// query. Spaces and invisible characters are passed over. This reads the character map of every font.
    [[nodiscard]] std::vector<InstalledFont> covering(std::u32string_view characters, const FontQuery& query = {},
                                                      std::span<const std::string> preferred = {}) const {
        detail::CoverageSearch search(characters, decompress_);
        search.consider(faces_, {detail::clamp(query.weight, 1, 1000), query.italic}, preferred);
        return search.choose();
    }

    /// Up to five families that `name` may have meant, the nearest first: for the message when `find` fails.
    [[nodiscard]] std::vector<std::string> similar_families(std::string_view name) const {
        const std::string key = detail::name_key(name.substr(0, sizeof(FontName)));  // no family's name is longer
        std::multimap<std::size_t, std::string> by_distance;
        for (const std::string& family : families()) {
            const std::string other = detail::name_key(family);
            const std::size_t distance = detail::edit_distance(key, other);
            const bool overlaps = other.find(key) != std::string::npos || key.starts_with(other);
            if (overlaps || distance <= 1 + key.size() / 4) by_distance.emplace(distance, family);
        }
        std::vector<std::string> names;
        for (const auto& [distance, family] : by_distance) {
            if (names.size() < 5) names.push_back(family);
        }
        return names;
    }

private:
    std::vector<detail::InstalledFace> faces_;
    detail::DecompressorPointer decompress_;
};

}  // namespace glyphmesh
