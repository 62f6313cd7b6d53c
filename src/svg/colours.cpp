#include "colours.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "strings.hpp"
#include "values.hpp"

namespace glyphmesh::svg {

namespace {

struct NamedColour {
    std::string_view name;
    std::uint32_t rgb;
};

// Those of CSS Color Level 4, in order.
constexpr NamedColour named_colours[] = {{"aliceblue", 0xF0F8FF},
                                         {"antiquewhite", 0xFAEBD7},
                                         {"aqua", 0x00FFFF},
                                         {"aquamarine", 0x7FFFD4},
                                         {"azure", 0xF0FFFF},
                                         {"beige", 0xF5F5DC},
                                         {"bisque", 0xFFE4C4},
                                         {"black", 0x000000},
                                         {"blanchedalmond", 0xFFEBCD},
                                         {"blue", 0x0000FF},
                                         {"blueviolet", 0x8A2BE2},
                                         {"brown", 0xA52A2A},
                                         {"burlywood", 0xDEB887},
                                         {"cadetblue", 0x5F9EA0},
                                         {"chartreuse", 0x7FFF00},
                                         {"chocolate", 0xD2691E},
                                         {"coral", 0xFF7F50},
                                         {"cornflowerblue", 0x6495ED},
                                         {"cornsilk", 0xFFF8DC},
                                         {"crimson", 0xDC143C},
                                         {"cyan", 0x00FFFF},
                                         {"darkblue", 0x00008B},
                                         {"darkcyan", 0x008B8B},
                                         {"darkgoldenrod", 0xB8860B},
                                         {"darkgray", 0xA9A9A9},
                                         {"darkgreen", 0x006400},
                                         {"darkgrey", 0xA9A9A9},
                                         {"darkkhaki", 0xBDB76B},
                                         {"darkmagenta", 0x8B008B},
                                         {"darkolivegreen", 0x556B2F},
                                         {"darkorange", 0xFF8C00},
                                         {"darkorchid", 0x9932CC},
                                         {"darkred", 0x8B0000},
                                         {"darksalmon", 0xE9967A},
                                         {"darkseagreen", 0x8FBC8F},
                                         {"darkslateblue", 0x483D8B},
                                         {"darkslategray", 0x2F4F4F},
                                         {"darkslategrey", 0x2F4F4F},
                                         {"darkturquoise", 0x00CED1},
                                         {"darkviolet", 0x9400D3},
                                         {"deeppink", 0xFF1493},
                                         {"deepskyblue", 0x00BFFF},
                                         {"dimgray", 0x696969},
                                         {"dimgrey", 0x696969},
                                         {"dodgerblue", 0x1E90FF},
                                         {"firebrick", 0xB22222},
                                         {"floralwhite", 0xFFFAF0},
                                         {"forestgreen", 0x228B22},
                                         {"fuchsia", 0xFF00FF},
                                         {"gainsboro", 0xDCDCDC},
                                         {"ghostwhite", 0xF8F8FF},
                                         {"gold", 0xFFD700},
                                         {"goldenrod", 0xDAA520},
                                         {"gray", 0x808080},
                                         {"green", 0x008000},
                                         {"greenyellow", 0xADFF2F},
                                         {"grey", 0x808080},
                                         {"honeydew", 0xF0FFF0},
                                         {"hotpink", 0xFF69B4},
                                         {"indianred", 0xCD5C5C},
                                         {"indigo", 0x4B0082},
                                         {"ivory", 0xFFFFF0},
                                         {"khaki", 0xF0E68C},
                                         {"lavender", 0xE6E6FA},
                                         {"lavenderblush", 0xFFF0F5},
                                         {"lawngreen", 0x7CFC00},
                                         {"lemonchiffon", 0xFFFACD},
                                         {"lightblue", 0xADD8E6},
                                         {"lightcoral", 0xF08080},
                                         {"lightcyan", 0xE0FFFF},
                                         {"lightgoldenrodyellow", 0xFAFAD2},
                                         {"lightgray", 0xD3D3D3},
                                         {"lightgreen", 0x90EE90},
                                         {"lightgrey", 0xD3D3D3},
                                         {"lightpink", 0xFFB6C1},
                                         {"lightsalmon", 0xFFA07A},
                                         {"lightseagreen", 0x20B2AA},
                                         {"lightskyblue", 0x87CEFA},
                                         {"lightslategray", 0x778899},
                                         {"lightslategrey", 0x778899},
                                         {"lightsteelblue", 0xB0C4DE},
                                         {"lightyellow", 0xFFFFE0},
                                         {"lime", 0x00FF00},
                                         {"limegreen", 0x32CD32},
                                         {"linen", 0xFAF0E6},
                                         {"magenta", 0xFF00FF},
                                         {"maroon", 0x800000},
                                         {"mediumaquamarine", 0x66CDAA},
                                         {"mediumblue", 0x0000CD},
                                         {"mediumorchid", 0xBA55D3},
                                         {"mediumpurple", 0x9370DB},
                                         {"mediumseagreen", 0x3CB371},
                                         {"mediumslateblue", 0x7B68EE},
                                         {"mediumspringgreen", 0x00FA9A},
                                         {"mediumturquoise", 0x48D1CC},
                                         {"mediumvioletred", 0xC71585},
                                         {"midnightblue", 0x191970},
                                         {"mintcream", 0xF5FFFA},
                                         {"mistyrose", 0xFFE4E1},
                                         {"moccasin", 0xFFE4B5},
                                         {"navajowhite", 0xFFDEAD},
                                         {"navy", 0x000080},
                                         {"oldlace", 0xFDF5E6},
                                         {"olive", 0x808000},
                                         {"olivedrab", 0x6B8E23},
                                         {"orange", 0xFFA500},
                                         {"orangered", 0xFF4500},
                                         {"orchid", 0xDA70D6},
                                         {"palegoldenrod", 0xEEE8AA},
                                         {"palegreen", 0x98FB98},
                                         {"paleturquoise", 0xAFEEEE},
                                         {"palevioletred", 0xDB7093},
                                         {"papayawhip", 0xFFEFD5},
                                         {"peachpuff", 0xFFDAB9},
                                         {"peru", 0xCD853F},
                                         {"pink", 0xFFC0CB},
                                         {"plum", 0xDDA0DD},
                                         {"powderblue", 0xB0E0E6},
                                         {"purple", 0x800080},
                                         {"rebeccapurple", 0x663399},
                                         {"red", 0xFF0000},
                                         {"rosybrown", 0xBC8F8F},
                                         {"royalblue", 0x4169E1},
                                         {"saddlebrown", 0x8B4513},
                                         {"salmon", 0xFA8072},
                                         {"sandybrown", 0xF4A460},
                                         {"seagreen", 0x2E8B57},
                                         {"seashell", 0xFFF5EE},
                                         {"sienna", 0xA0522D},
                                         {"silver", 0xC0C0C0},
                                         {"skyblue", 0x87CEEB},
                                         {"slateblue", 0x6A5ACD},
                                         {"slategray", 0x708090},
                                         {"slategrey", 0x708090},
                                         {"snow", 0xFFFAFA},
                                         {"springgreen", 0x00FF7F},
                                         {"steelblue", 0x4682B4},
                                         {"tan", 0xD2B48C},
                                         {"teal", 0x008080},
                                         {"thistle", 0xD8BFD8},
                                         {"tomato", 0xFF6347},
                                         {"turquoise", 0x40E0D0},
                                         {"violet", 0xEE82EE},
                                         {"wheat", 0xF5DEB3},
                                         {"white", 0xFFFFFF},
                                         {"whitesmoke", 0xF5F5F5},
                                         {"yellow", 0xFFFF00},
                                         {"yellowgreen", 0x9ACD32}};

Colour colour_of(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
}

std::optional<Tint> tint_of_digits(std::string_view digits) {
    const std::size_t alpha_digits = digits.size() == 4 ? 1 : digits.size() == 8 ? 2 : 0;
    const std::optional<Colour> colour = colour_of_digits(digits.substr(0, digits.size() - alpha_digits));
    const std::string alpha(alpha_digits == 0 ? "f" : digits.substr(digits.size() - alpha_digits));
    const std::optional<Colour> grey = colour_of_digits(alpha + alpha + alpha);
    if (!colour || !grey) return {};
    return tint_of(*colour) * tint_of(*grey).channels.red;
}

float hue_channel(double twelfths, double saturation, double lightness) {
    const double place = twelfths - 12 * std::floor(twelfths / 12);
    const double swing = saturation * std::min(lightness, 1 - lightness);
    return static_cast<float>(lightness - swing * std::clamp(std::min(place - 3, 9 - place), -1.0, 1.0));
}

// `arguments` are parted by commas, spaces or a slash.
std::optional<Tint> tint_of_function(bool is_rgb, std::string arguments) {
    std::replace_if(
        arguments.begin(), arguments.end(), [](char unit) { return unit == ',' || unit == '/'; }, ' ');
    const std::vector<std::string_view> words = words_of(arguments);
    if (words.size() != 3 && words.size() != 4) return {};
    const double whole = is_rgb ? 255 : 100;
    double values[3] = {};
    for (std::size_t index = 0; index < std::size(values); ++index) {
        const std::optional<double> value = read_length(words[index], whole);
        if (!value) return {};
        values[index] = !is_rgb && index == 0 ? *value / 30 : std::clamp(*value / whole, 0.0, 1.0);
    }
    const std::optional<double> alpha = words.size() == 4 ? read_share(words[3]) : 1;
    if (!alpha) return {};
    const auto channel = [&](std::size_t index, double twelfths) {
        return is_rgb ? static_cast<float>(values[index]) : hue_channel(values[0] + twelfths, values[1], values[2]);
    };
    return Tint{{channel(0, 0), channel(1, 8), channel(2, 4)}, 1} * static_cast<float>(*alpha);
}

}  // namespace

std::optional<Colour> colour_named(std::string_view name) {
    const auto is_before = [](const NamedColour& known, std::string_view wanted) { return known.name < wanted; };
    const NamedColour* found = std::lower_bound(std::begin(named_colours), std::end(named_colours), name, is_before);
    if (found == std::end(named_colours) || found->name != name) return {};
    return colour_of(found->rgb);
}

std::optional<Colour> colour_of_digits(std::string_view digits) {
    std::uint32_t value = 0;
    const char* const end = digits.data() + digits.size();
    if ((digits.size() != 3 && digits.size() != 6) || std::from_chars(digits.data(), end, value, 16).ptr != end)
        return {};
    if (digits.size() == 3) value = ((value & 0xF00U) << 8U | (value & 0xF0U) << 4U | (value & 0xFU)) * 0x11;
    return colour_of(value);
}

Tint tint_of(Colour colour) {
    const auto share = [](std::uint8_t level) { return static_cast<float>(level) / 255; };
    return {{share(colour.red), share(colour.green), share(colour.blue)}, 1};
}

std::optional<Tint> read_tint(std::string_view text) {
    // A printer's colour may follow that of the screen.
    const std::string lower = lower_case(std::string(trimmed(text.substr(0, text.find("icc-color(")))));
    const std::string_view value = lower;
    if (value.starts_with('#')) return tint_of_digits(value.substr(1));
    if (value == "transparent") return Tint{};
    if (const std::optional<Colour> named = colour_named(value)) return tint_of(*named);
    const std::string_view function = value.substr(0, value.find('('));
    const bool is_rgb = function == "rgb" || function == "rgba";
    if (!value.ends_with(')') || (!is_rgb && function != "hsl" && function != "hsla")) return {};
    return tint_of_function(is_rgb, lower.substr(function.size() + 1, lower.size() - function.size() - 2));
}

}  // namespace glyphmesh::svg
