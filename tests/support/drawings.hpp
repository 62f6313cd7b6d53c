// Builds SVG files.
#pragma once

#include <string>

namespace support {

// A user unit is a millimetre.
inline std::string page(const std::string& content) {
    return "<svg width='100mm' height='100mm' viewBox='0 0 100 100'>" + content + "</svg>";
}

}  // namespace support
