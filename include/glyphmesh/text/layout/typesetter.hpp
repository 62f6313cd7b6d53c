// One pass over a text: paragraph by paragraph, line by line, within a frame.
#pragma once

#include <cstdint>

#include "../../api/result.hpp"
#include "../../core/attributes.hpp"
#include "../../core/function_ref.hpp"
#include "../../core/workspace.hpp"
#include "../plain/block.hpp"
#include "line_builder.hpp"
#include "line_fitting.hpp"
#include "paragraph_reader.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::layout {

// The room that lines are set in: the caller's box, measured in EM.
struct Frame {
    static constexpr double unbounded = 1e200;
    double width = unbounded;
    double height = unbounded;
    std::uint32_t most_lines = UINT32_MAX;  // that fit the height, where that is known and the rest are left out
    double justified_width = 0;             // what wrapped lines are widened to
};

// A text fits a box that was measured from it, although both went through floats.
inline constexpr double fit_tolerance = 1 + 1e-6;

constexpr bool clips(Overflow overflow) { return overflow == Overflow::cut || overflow == Overflow::ellipsis; }

class Typesetter {
public:
    // The line and its cells last only for the call.
    using LineVisitor = FunctionRef<Result<>(const Line&)>;

    Typesetter(const Text& text, const Letterings& letterings, const Frame& frame, Workspace& workspace,
               LineVisitor visit)
        : text_(text),
          letterings_(letterings),
          style_(letterings.style),
          workspace_(workspace),
          visit_(visit),
          frame_(frame),
          room_(frame.width * fit_tolerance),
          overflow_(style_.options.box.overflow),
          clips_(clips(overflow_)),
          wraps_(style_.box_width && style_.options.box.wrap) {}

    Result<Extent> run() {
        if (!has_room_for(1)) extent_.metrics.truncated = draws_from(0);
        WordCounter words;
        for (std::uint32_t offset = 0; !full();) {
            const Arena::Scope scope(workspace_.arena);
            Paragraph paragraph;
            GLYPHMESH_TRY(read_paragraph(text_, offset, letterings_, words, workspace_, paragraph));
            extent_.metrics.needs_reordering |= paragraph.needs_reordering;
            for (std::uint32_t begin = 0; begin <= paragraph.text.size && !full();) {
                std::uint32_t end = paragraph.one_run ? paragraph.text.size : begin;
                while (!ends_line(paragraph.characters[end].kind)) ++end;
                GLYPHMESH_TRY(set_segment(paragraph, begin, end));
                begin = end + 1;
            }
            if (paragraph.last) break;
            offset = paragraph.next;
        }
        return extent_;
    }

    // In place of `run`: how many lines fit the frame's height.
    Result<std::uint32_t> count_lines() {
        counts_lines_ = true;
        GLYPHMESH_TRY(run());
        return frame_.most_lines;
    }

private:
    [[nodiscard]] bool has_room_for(std::uint32_t more_lines) const {
        return extent_.metrics.line_count + more_lines <= frame_.most_lines;
    }
    [[nodiscard]] bool full() const { return !has_room_for(1); }

    [[nodiscard]] bool draws_from(std::uint32_t offset) const {
        while (offset < text_.size()) {
            const Decoded decoded = decode(text_, offset);
            if (kind_of(decoded.character) == CharacterKind::visible) return true;
            offset = decoded.end;
        }
        return false;
    }

    Result<> set_segment(const Paragraph& paragraph, std::uint32_t begin, std::uint32_t end) {
        const Arena::Scope scope(workspace_.arena);
        LineBuilder builder(paragraph, begin, end, letterings_, workspace_);
        GLYPHMESH_TRY(builder.shape_segment());
        const bool bounded = wraps_ || clips_;
        if (!bounded || (has_room_for(2) && (begin == end || builder.advance_sum() <= room_))) {
            const Arena::Scope line_scope(workspace_.arena);
            BuiltLine built;
            GLYPHMESH_TRY(builder.build({begin, end, end}, built));
            if (!bounded || built.line.width <= room_) return add_line(built);
        }
        GLYPHMESH_TRY(builder.measure_characters());
        do {
            GLYPHMESH_TRY(set_line(builder, begin));
        } while (begin < end && !full());
        return {};
    }

    // Moves `begin` to the start of the next line.
    Result<> set_line(LineBuilder& builder, std::uint32_t& begin) {
        const Arena::Scope scope(workspace_.arena);
        BuiltLine built;
        GLYPHMESH_TRY(wraps_ && begin < builder.end()
                          ? build_wrapped(builder, begin, room_, overflow_ != Overflow::shrink, built)
                          : build_rest(builder, begin, room_, built));
        const std::uint32_t next = built.cut.end;
        const bool too_wide = clips_ && built.line.width > room_;
        const bool rest_is_lost = !has_room_for(2) && draws_from(built.line.text_end);
        extent_.metrics.truncated |= too_wide || rest_is_lost;
        const bool ellipsis = overflow_ == Overflow::ellipsis;
        if (too_wide || (rest_is_lost && ellipsis)) {
            GLYPHMESH_TRY(build_truncated(builder, begin,
                                          too_wide ? built.cut.content_end - 1 : first_taller(builder, built), room_,
                                          ellipsis ? Marker::ellipsis : Marker::none, built));
        } else if (next < builder.end() && built.gaps.count > 0 && built.line.width < frame_.justified_width) {
            built.gaps.extra = (frame_.justified_width - built.line.width) / built.gaps.count;
            arrange(built.line, built.content, built.order, letterings_, built.gaps);
        }
        const bool breaks_word = !too_wide && !rest_is_lost && !builder.measure(next).may_break && next > begin;
        if (breaks_word && !extent_.metrics.first_word_break) extent_.metrics.first_word_break = built.line.text_end;
        begin = next;
        return add_line(built);
    }

    // A line that ends in an ellipsis takes what it can of the next, but must not grow taller by it.
    [[nodiscard]] std::uint32_t first_taller(const LineBuilder& builder, const BuiltLine& built) const {
        std::uint32_t index = built.cut.end;
        while (index < builder.end() &&
               built.line.height.covers(letterings_[builder.paragraph().characters[index].lettering].line_height)) {
            ++index;
        }
        return index;
    }

    // A pass that is counting the lines that fit ends at the first that does not.
    Result<> add_line(BuiltLine& built) {
        extent_.stack.add(built.line.height, style_);
        if (counts_lines_ && extent_.stack.height() > frame_.height * fit_tolerance) {
            frame_.most_lines = extent_.metrics.line_count;
            return {};
        }
        built.line.baseline = extent_.stack.baseline;
        built.line.number = extent_.metrics.line_count;
        extent_.add_line(built.line.width, side_of(style_.options.align, built.line.right_to_left));
        if (built.missing > 0) extent_.add_missing(built.first_missing, built.missing);
        return visit_ ? visit_(built.line) : Result<>{};
    }

    const Text& text_;
    const Letterings& letterings_;
    const Style& style_;
    Workspace& workspace_;
    LineVisitor visit_;
    Extent extent_;
    Frame frame_;
    double room_;
    Overflow overflow_;
    bool clips_;
    bool wraps_;
    bool counts_lines_ = false;
};

}  // namespace glyphmesh::detail::layout
GLYPHMESH_END_COLD
