// Chooses where a line ends. Each choice is estimated from the segment's own shaping, then built and checked, because
// glyphs and their widths can change at a cut.
#pragma once

#include <cstdint>

#include "../../api/result.hpp"
#include "line.hpp"
#include "line_builder.hpp"

namespace glyphmesh::detail::layout {

// The places up to which the characters from some start are estimated to fit. Each is the start itself if none does.
struct Reach {
    std::uint32_t word;     // by the line-breaking rules
    std::uint32_t cluster;  // between any two clusters
};

// What a marker would add after the character.
inline double width_of(Marker marker, const LineBuilder& builder, std::uint32_t index) {
    const Letterings& letterings = builder.letterings();
    const Lettering& lettering = letterings[builder.paragraph().characters[index].lettering];
    const MarkerGlyphs glyphs = glyphs_of(marker, lettering, letterings);
    if (glyphs.count == 0) return 0;
    return glyphs.count * static_cast<double>(set_alone(glyphs.glyph, false, lettering, letterings).advance) +
           lettering.letter_spacing;
}

// Characters from `stop` on do not fit, unless they hang. `marker` must fit after those that do.
inline Reach find_reach(const LineBuilder& builder, std::uint32_t begin, std::uint32_t stop, double room,
                        Marker marker = Marker::none) {
    const Paragraph& paragraph = builder.paragraph();
    const Letterings& letterings = builder.letterings();
    const bool gaps = has_gaps(letterings);
    Reach reach{begin, begin};
    Pen pen(letterings.style);
    double width = 0;
    for (std::uint32_t index = begin; index < builder.end();) {
        if (builder.measure(index).starts_cluster || index == begin)
            pen.start_cluster(spacing_of(paragraph, index, gaps), letterings[paragraph.characters[index].lettering]);
        pen.position += static_cast<double>(builder.measure(index).advance);
        if (!paragraph.hangs(index)) {
            width = pen.position;
            if (width + (marker == Marker::none ? 0 : width_of(marker, builder, index)) > room || index >= stop) break;
        }
        const bool hyphenates = paragraph.text[index] == soft_hyphen && index + 1 < builder.end();
        const Measure& next = builder.measure(++index);
        if (next.starts_cluster) reach.cluster = index;
        if (next.may_break &&
            (!hyphenates || (index <= stop && width + width_of(Marker::hyphen, builder, index - 1) <= room))) {
            reach.word = index;
        }
    }
    return reach;
}

// The end of the first word or cluster, however wide, and of the white space after it.
inline std::uint32_t first_break(const LineBuilder& builder, std::uint32_t begin, bool within_words) {
    std::uint32_t end = begin + 1;
    while (!builder.measure(end).may_break && !(within_words && builder.measure(end).starts_cluster)) ++end;
    while (!builder.measure(end).may_break && builder.paragraph().hangs(end) &&
           builder.paragraph().characters[end + 1].starts_grapheme)
        ++end;
    return end;
}

// The line from `begin` to the segment's end. Its last spaces count towards its width only if they fit.
inline Result<> build_rest(LineBuilder& builder, std::uint32_t begin, double room, BuiltLine& built) {
    const std::uint32_t end = builder.end();
    GLYPHMESH_TRY(builder.build({begin, end, end}, built));
    if (built.line.width <= room) return {};
    const std::uint32_t content_end = builder.paragraph().without_hanging(begin, end);
    return content_end == end ? Result<>{} : builder.build({begin, content_end, end}, built);
}

// As many words as fit. A word that is too long alone is broken between clusters, if that is allowed. The line is wider
// than the room only if it has nothing left to give up. `begin` must lie before the segment's end.
inline Result<> build_wrapped(LineBuilder& builder, std::uint32_t begin, double room, bool break_words,
                              BuiltLine& built) {
    const Paragraph& paragraph = builder.paragraph();
    for (std::uint32_t stop = builder.end();;) {
        const Reach reach = find_reach(builder, begin, stop, room);
        std::uint32_t end = reach.word > begin || !break_words ? reach.word : reach.cluster;
        const bool forced = end == begin;
        if (forced) end = first_break(builder, begin, break_words);
        if (end == builder.end()) {
            GLYPHMESH_TRY(build_rest(builder, begin, room, built));
        } else if (paragraph.text[end - 1] == soft_hyphen && (end == reach.word || !break_words)) {
            GLYPHMESH_TRY(builder.build({begin, end - 1, end, Marker::hyphen}, built));
        } else {
            GLYPHMESH_TRY(builder.build({begin, paragraph.without_hanging(begin, end), end}, built));
        }
        if (forced || built.line.width <= room) return {};
        stop = built.cut.content_end - (built.cut.marker == Marker::hyphen ? 0 : 1);
    }
}

// As many clusters before `stop` as fit with the marker. If not even the marker fits, the line is empty.
inline Result<> build_truncated(LineBuilder& builder, std::uint32_t begin, std::uint32_t stop, double room,
                                Marker marker, BuiltLine& built) {
    for (;;) {
        const std::uint32_t reach = find_reach(builder, begin, stop, room, marker).cluster;
        const std::uint32_t end = builder.paragraph().without_hanging(begin, reach);
        GLYPHMESH_TRY(builder.build({begin, end, end, marker}, built));
        if (built.line.width <= room) return {};
        if (end == begin) return builder.build({begin, begin, begin}, built);
        stop = end - 1;
    }
}

}  // namespace glyphmesh::detail::layout
