// What the encoders of flat files share.
#pragma once

#include <charconv>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "../../api/flat_layer.hpp"
#include "output.hpp"

namespace glyphmesh::detail {

inline Result<> check_writable(std::span<const FlatLayer> layers) {
    constexpr Error empty{ErrorCode::io_failed, "the shape is empty"};
    if (layers.empty()) return empty;
    for (const FlatLayer& layer : layers) {
        if (!layer.shape) return layer.shape.error();
        if (layer.shape.outline().empty()) return empty;
    }
    return {};
}

// The layers can be written.
inline Rect bounds_of(std::span<const FlatLayer> layers) {
    Rect all = layers.front().shape.bounds();
    for (const FlatLayer& layer : layers) {
        const auto [low, high] = layer.shape.bounds();
        all = {{lesser(all.low.x, low.x), lesser(all.low.y, low.y)},
               {greater(all.high.x, high.x), greater(all.high.y, high.y)}};
    }
    return all;
}

// One filled shape with no colour, which needs no layers.
inline bool is_bare_shape(std::span<const FlatLayer> layers) {
    return layers.size() == 1 && !layers[0].is_cut && !layers[0].colour;
}

// What is to be done with each, and a number from the second of a kind on: "engrave", "engrave-2", "cut".
inline std::vector<std::string> names_of(std::span<const FlatLayer> layers) {
    bool has_plate = false;
    for (const FlatLayer& layer : layers) has_plate = has_plate || layer.is_cut;
    std::map<std::string, std::size_t> counts;
    std::vector<std::string> names;
    for (const FlatLayer& layer : layers) {
        const char* const on_plate = layer.height > 0 ? "raised" : "engrave";
        std::string& name = names.emplace_back(layer.is_cut ? "cut" : has_plate ? on_plate : "fill");
        if (const std::size_t count = ++counts[name]; count > 1) name += '-' + std::to_string(count);
    }
    return names;
}

// The shortest that reads back as the same number, with no exponent, at which some cutters' software stops.
inline std::string plain_decimal(float number) {
    char digits[64];
    return {digits, std::to_chars(digits, digits + sizeof digits, number, std::chars_format::fixed).ptr};
}

}  // namespace glyphmesh::detail
