// Builds SVG files.
#pragma once

#include <cstddef>
#include <string>

namespace support {

// A user unit is a millimetre.
inline std::string page(const std::string& content) {
    return "<svg width='100mm' height='100mm' viewBox='0 0 100 100'>" + content + "</svg>";
}

inline std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

}  // namespace support
