// A font's rules expect a script in its own direction. A run that goes the other way is shaped back to front.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../unicode/scripts.hpp"
#include "glyph_buffer.hpp"
#include "run.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

inline bool runs_against_its_script(const ShapingRun& run) {
    using enum unicode::Script;
    if (run.top_to_bottom) return false;
    if (run.script == old_hungarian || run.script == old_italic || run.script == runic) return false;  // either way
    if (unicode::script_has(run.script, unicode::ScriptFlag::right_to_left) == run.right_to_left) return false;
    if (run.right_to_left) return true;
    // The numbers of a right-to-left script do run left to right.
    bool has_digit = false;
    for (std::uint32_t at = run.begin; at < run.end; ++at) {
        const unicode::Properties properties = unicode::properties_of(run.text[at]);
        if (properties.is_letter()) return true;
        has_digit = has_digit || properties.category == unicode::Category::decimal_number;
    }
    return !has_digit;
}

// Reverses the order of the clusters, but not the glyphs within each.
inline void reverse_clusters(Slice<Glyph> glyphs) {
    for (Glyph *begin = glyphs.begin(), *end = begin; begin != glyphs.end(); begin = end) {
        do ++end;
        while (end != glyphs.end() && end->has(trait::continues_cluster));
        reverse(begin, end);
    }
    reverse(glyphs.begin(), glyphs.end());
}

// Reverses all glyphs. Each boundary keeps its traits, and each cluster's first glyph has its lowest index again.
inline void restore_order(Slice<Glyph> glyphs) {
    constexpr std::uint32_t boundary = trait::continues_cluster | trait::tied;
    for (std::uint32_t at = 0; at < glyphs.size; ++at) {
        glyphs[at].remove(boundary);
        if (at + 1 == glyphs.size) break;
        Glyph& next = glyphs[at + 1];
        glyphs[at].add(next.traits & boundary);
        if (next.has(trait::continues_cluster)) next.cluster = lesser(next.cluster, glyphs[at].cluster);
    }
    reverse(glyphs.begin(), glyphs.end());
}

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
