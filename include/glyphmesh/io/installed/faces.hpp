// What is kept of each installed face, and how near one of its styles is to what is wanted.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "../../core/numbers.hpp"

namespace glyphmesh {

/// The style to look for within a family. The nearest one that exists is taken.
struct FontQuery {
    int weight = 400;     ///< From 1 to 1000: 400 is regular and 700 bold.
    bool italic = false;  ///< Italic or oblique.
};

/// One style of an installed family. To use it, read the file, pass `face_index` to Font::open and then, where they are
/// set, `instance` to Font::with_instance and `weight_on_axis` to Font::with_axis("wght").
struct InstalledFont {
    std::filesystem::path path{};
    std::uint32_t face_index = 0;
    std::optional<std::uint32_t> instance{};
    std::string family{};
    std::string style{};
    int weight = 400;     ///< Of `style`: 400 is regular and 700 bold.
    bool italic = false;  ///< Italic or oblique.
    /// Set if a variable font comes nearer to the wanted weight than any of its named styles.
    std::optional<int> weight_on_axis{};
};

namespace detail {

struct InstalledStyle {
    InstalledFont font;
    int width = 100;                // in per cent of the normal width
    std::set<std::string> names{};  // the keys of names for this style alone, such as its PostScript name
};

struct InstalledFace {
    std::set<std::string> other_families;  // the keys of its old and its translated family names
    std::vector<InstalledStyle> styles;    // its own, and then its named instances
    int least_weight = 0;                  // the range of its weight axis; 0 if it has none
    int most_weight = 0;
    // The key of an old family name that tells the default of that axis, as "Changa ExtraLight" does; or empty.
    std::string default_weight_name{};
    bool has_outlines = true;
    bool has_colours = false;
    bool lacks_latin = false;  // known only of web fonts, whose families are split into a file for each script

    [[nodiscard]] const std::string& family() const { return styles.front().font.family; }
};

// Lower is better. As in CSS: from 400 to 500 first look up to 500, above that look heavier, and else lighter.
inline int weight_penalty(int wanted, int weight) {
    const int distance = magnitude(weight - wanted);
    if (wanted >= 400 && weight >= wanted && weight <= 500) return distance;
    const bool is_on_preferred_side = wanted > 500 ? weight >= wanted : weight <= wanted;
    return distance + (is_on_preferred_side ? 100'000 : 200'000);
}

// A style, at the weight that its face can give it.
struct StyleChoice {
    using Penalty = std::array<int, 6>;  // lower is better

    const InstalledStyle* style = nullptr;
    int weight = 0;
    Penalty penalty{};

    [[nodiscard]] InstalledFont font() const {
        InstalledFont chosen = style->font;
        if (weight != chosen.weight) chosen.weight_on_axis = weight;
        return chosen;
    }
};

// `may_vary` lets the weight leave that of the style. The shortest style name breaks a tie, so that "Bold" comes before
// "Caption Bold".
inline StyleChoice weigh_style(const InstalledFace& face, const InstalledStyle& style, const FontQuery& query,
                               bool may_vary) {
    const InstalledFont& font = style.font;
    const int weight =
        may_vary && face.most_weight != 0 ? clamp(query.weight, face.least_weight, face.most_weight) : font.weight;
    return {&style,
            weight,
            {font.italic == query.italic ? 0 : 1, magnitude(style.width - 100), weight_penalty(query.weight, weight),
             weight_penalty(weight, font.weight), font.style == "Regular" ? 0 : static_cast<int>(font.style.size()),
             face.lacks_latin ? 1 : 0}};
}

}  // namespace detail
}  // namespace glyphmesh
