// Reads the options that steer shaping.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../../api/layout_options.hpp"
#include "../../api/result.hpp"
#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "../../core/checks.hpp"
#include "../../core/limits.hpp"
#include "../../core/numbers.hpp"
#include "../shaping/run.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::layout {

// Takes what comes before the first separator off the front of `rest`. Unlike substr, it links no exception code.
inline std::string_view take_until(std::string_view& rest, std::string_view separators) {
    const std::string_view taken(rest.data(), lesser(rest.find_first_of(separators), rest.size()));
    rest.remove_prefix(taken.size());
    return taken;
}

// One of "tag", "+tag", "-tag" and "tag=number", which is not empty. False if it is malformed.
inline bool parse_feature(std::string_view item, Feature& feature) {
    const bool has_sign = item.front() == '+' || item.front() == '-';
    feature.value = item.front() == '-' ? 0 : 1;
    if (has_sign) item.remove_prefix(1);
    feature.tag = take_until(item, "=");
    if (item.empty()) return is_valid(feature);
    item.remove_prefix(1);
    std::uint32_t value = 0;
    for (const char digit : item) {
        if (digit < '0' || digit > '9') return false;
        value = value * 10 + static_cast<std::uint32_t>(digit - '0');
        if (value > UINT16_MAX) return false;
    }
    feature.value = static_cast<std::uint16_t>(value);
    return !has_sign && !item.empty() && is_valid(feature);
}

// Appends the settings in a list such as LayoutOptions::features.
inline Result<> read_features(std::string_view list, Array<Feature>& features) {
    while (!list.empty()) {
        const std::string_view item = take_until(list, ", ");
        if (!list.empty()) list.remove_prefix(1);
        if (item.empty()) continue;
        Feature feature;
        if (!parse_feature(item, feature)) {
            return bad_option(Field::features, "features must be a list such as \"tnum,-liga,salt=2\"");
        }
        if (features.size() == limits::feature_settings) {
            return bad_option(Field::features, "features has more than 64 settings");
        }
        if (!features.push(feature)) return out_of_memory;
    }
    return {};
}

// The list of features is allocated in the arena's current Scope.
inline Result<ShapingSettings> shaping_settings(const LayoutOptions& options, Arena& arena) {
    Array<Feature> features(arena);
    GLYPHMESH_TRY(read_features(options.features, features));
    const Language language(options.language);
    if (!is_valid(language)) {
        return bad_option(Field::language, "language must be a BCP 47 tag such as \"tr\" or \"zh-Hant\"");
    }
    return ShapingSettings{.features = features.slice(),
                           .language = language,
                           .kerning = options.kerning,
                           .optional_ligatures = options.letter_spacing == 0};
}

}  // namespace glyphmesh::detail::layout
GLYPHMESH_END_COLD
