// FontName: a name that a font gives to itself, a style or an axis.
#pragma once

#include <cstdint>
#include <string_view>

#include "../core/lifetime.hpp"

namespace glyphmesh {

namespace detail {
struct NameWriter;
}

/// A name from a font, as UTF-8 without control characters. It holds its own text, which ends at the last whole
/// character that fits in 127 bytes. To keep a name, keep the FontName, not its view.
class FontName {
public:
    /// The text, valid for as long as this object.
    [[nodiscard]] std::string_view view() const GLYPHMESH_LIFETIME_BOUND { return {text_, size_}; }
    /// The same, NUL-terminated.
    [[nodiscard]] const char* c_str() const GLYPHMESH_LIFETIME_BOUND { return text_; }

private:
    friend detail::NameWriter;

    char text_[128] = {};
    std::uint8_t size_ = 0;
};

}  // namespace glyphmesh
