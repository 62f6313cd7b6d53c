// HarfBuzz's name for one of the library's scripts.
#pragma once

#include <hb-ot.h>

#include <glyphmesh/text/unicode/scripts.hpp>

namespace support {

inline hb_script_t harfbuzz_script(glyphmesh::detail::unicode::Script script) {
    using enum glyphmesh::detail::unicode::Script;
    switch (script) {  // these share their OpenType tag with another script
        case common: return HB_SCRIPT_COMMON;
        case inherited: return HB_SCRIPT_INHERITED;
        case unknown: return HB_SCRIPT_UNKNOWN;
        case hiragana: return HB_SCRIPT_HIRAGANA;
        default: return hb_ot_tag_to_script(opentype_tag(script));
    }
}

}  // namespace support
