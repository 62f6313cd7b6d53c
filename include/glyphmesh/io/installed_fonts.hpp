// Finds the fonts that are installed on this computer, by family, weight and slant.
#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <map>
#include <numeric>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../core/numbers.hpp"
#include "../core/result.hpp"
#include "installed_fonts_scan.hpp"

namespace glyphmesh {

/// The style to look for within a family. The nearest one that exists is taken.
struct FontQuery {
    int weight = 400;     ///< From 1 to 1000: 400 is regular and 700 bold.
    bool italic = false;  ///< Italic or oblique.
};

namespace detail {

// The fewest letters to add, drop or change to turn one text into the other.
inline std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t index = 1; index < row.size(); ++index) {
            const std::size_t changed = diagonal + (letter == to[index - 1] ? 0U : 1U);
            diagonal = std::exchange(row[index], lesser(changed, lesser(row[index], row[index - 1]) + 1));
        }
    }
    return row.back();
}

// Lower is better. As in CSS: from 400 to 500 first look up to 500, above that look heavier, and else lighter.
inline int weight_penalty(int wanted, int weight) {
    const int distance = magnitude(weight - wanted);
    if (wanted >= 400 && weight >= wanted && weight <= 500) return distance;
    return distance + ((wanted > 500) == (weight > wanted) || distance == 0 ? 100'000 : 200'000);
}

}  // namespace detail

/// A list of the TTF, OTF, TTC and OTC files in some folders, made once, on construction. Making it reads a few
/// kilobytes of each file. Folders and files that cannot be read, and fonts without outlines, are left out.
class InstalledFonts {
public:
    /// Lists the user's and the system's font folders, on Linux and other Unix systems, macOS or Windows.
    InstalledFonts()
        : InstalledFonts(detail::font_folders(detail::this_system,
                                              [](const char* name) { return detail::path_from_environment(name); })) {}

    /// Lists these folders and those below them. Between equal fonts, the one in the earlier folder is found.
    explicit InstalledFonts(std::span<const std::filesystem::path> folders) {
        std::set<std::filesystem::path> seen;
        std::vector<std::filesystem::path> files;
        for (const std::filesystem::path& folder : folders) detail::find_font_files(folder, seen, files);
        for (const std::filesystem::path& file : files) detail::FontFileScanner(file).scan(faces_);
    }

    /// The name of each family, once, in alphabetical order.
    [[nodiscard]] std::vector<std::string> families() const {
        std::map<std::string, std::string> by_key;
        for (const detail::InstalledFace& face : faces_) {
            const std::string& family = face.styles.front().font.family;
            by_key.emplace(detail::name_key(family), family);
        }
        std::vector<std::string> names;
        names.reserve(by_key.size());
        for (auto& [key, family] : by_key) names.push_back(std::move(family));
        return names;
    }

    /// The style of a family that is nearest to the query: first in slant, then to normal width, then in weight.
    /// `name` is a family in any language that the font has, or a family and a style ("DejaVu Sans Bold"). ASCII case,
    /// spaces, hyphens and underscores do not count. An unknown name gives ErrorCode::font_not_found.
    [[nodiscard]] Result<InstalledFont> find(std::string_view name, const FontQuery& query = {}) const {
        if (query.weight < 1 || query.weight > 1000)
            return Error{ErrorCode::bad_option, "a font's weight must be from 1 to 1000"};
        const std::string key = detail::name_key(name);
        const InstalledFont* best = nullptr;
        std::array<int, 5> best_penalty{};
        for (const detail::InstalledFace& face : faces_) {
            const std::string family = detail::name_key(face.styles.front().font.family);
            for (const auto& [font, width] : face.styles) {
                const int naming = key == family                                  ? 0
                                   : face.other_families.contains(key)            ? 1
                                   : key == family + detail::name_key(font.style) ? 2
                                                                                  : 3;
                if (naming == 3) continue;
                // The shortest style name breaks a tie, so that "Bold" comes before "Caption Bold".
                const std::array<int, 5> penalty{naming, font.italic == query.italic ? 0 : 1,
                                                 detail::magnitude(width - 100),
                                                 detail::weight_penalty(query.weight, font.weight),
                                                 font.style == "Regular" ? 0 : static_cast<int>(font.style.size())};
                if (best != nullptr && penalty >= best_penalty) continue;
                best = &font;
                best_penalty = penalty;
            }
        }
        if (best == nullptr) return Error{ErrorCode::font_not_found, "no installed font has that family name"};
        return *best;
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
};

}  // namespace glyphmesh
