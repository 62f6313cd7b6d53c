// Runs the charstrings of CFF and CFF2, which are small programs that draw a glyph.
#pragma once

#include <cstdint>

#include "../api/result.hpp"
#include "../core/arena.hpp"
#include "../core/array.hpp"
#include "../core/attributes.hpp"
#include "../core/budget.hpp"
#include "../core/limits.hpp"
#include "../core/outline.hpp"
#include "cff.hpp"
#include "charstring_operators.hpp"
#include "charstring_pen.hpp"
#include "face.hpp"
#include "variation_store.hpp"

namespace glyphmesh::detail {

class CharstringRunner {
public:
    CharstringRunner(const Face& face, const PrivateDict& private_dict, CharstringPen& pen, Arena& arena)
        : face_(face),
          pen_(pen),
          local_(face, private_dict.subroutines),
          global_(face, face.cff.global_subroutines),
          variation_index_(private_dict.variation_index),
          weights_(arena),
          stack_(arena.allocate<std::int32_t>(charstring_stack_size)),
          operations_(limits::charstring_operations, arena.allowance, cost::charstring_operation) {}

    Result<> draw(Bytes charstring) {
        if (stack_ == nullptr) return out_of_memory;
        pen_.move_to(0, 0);
        GLYPHMESH_TRY(run(charstring));
        return left_over_ >= 4 && !is_cff2() ? draw_accented(stack_ + left_over_ - 4) : Result<>{};
    }

private:
    using Op = CharstringOperator;
    static constexpr Error damaged_charstring = damaged("the glyph's charstring is damaged");

    // What is left of a charstring or subroutine. Reading is hot, so it goes by bare pointers.
    struct Code {
        const std::uint8_t* at;
        const std::uint8_t* end;
    };
    static Code code_of(Bytes bytes) { return {bytes.data(), bytes.data() + bytes.size()}; }

    [[nodiscard]] bool is_cff2() const { return face_.outline_format == OutlineFormat::cff2; }

    // A charstring may end with an offset and the codes of a letter and an accent, as Type 1's `seac` did.
    GLYPHMESH_COLD Result<> draw_accented(const std::int32_t* operands) {
        const Point offsets[2] = {{operands[0], operands[1]}, {0, 0}};
        const std::int32_t codes[2] = {operands[3] >> 16, operands[2] >> 16};  // the accent first, as in FreeType
        for (int part = 0; part < 2; ++part) {
            Bytes charstring;
            if (!CffIndex(face_, face_.cff.charstrings).get(standard_glyph(face_, codes[part]), charstring)) {
                return damaged("the letter or accent that the glyph is made of is not in the font");
            }
            pen_.move_to(offsets[part].x, offsets[part].y);
            GLYPHMESH_TRY(run(charstring));
            if (left_over_ >= 4) return damaged("the letter or accent that the glyph is made of is itself accented");
        }
        return {};
    }

    // Pushes numbers up to the next operator. False if one is cut short, or the stack is full.
    static bool push_numbers(Code& code, std::int32_t*& top, const std::int32_t* limit) {
        while (code.at != code.end) {
            const std::int32_t lead = *code.at;
            if (lead < 32 && lead != static_cast<std::int32_t>(Op::shortint)) break;
            if (top == limit) return false;
            const std::uint8_t* const bytes = code.at;
            if (lead >= 32 && lead < 247) {
                *top++ = (lead - 139) * fixed_one;
                ++code.at;
                continue;
            }
            const std::int32_t size = lead == 255 ? 5 : lead < 32 ? 3 : 2;
            if (code.end - bytes < size) return false;
            code.at += size;
            if (size == 2) {
                const std::int32_t amount = ((lead - 247) & 3) * 256 + bytes[1] + 108;
                *top++ = (lead < 251 ? amount : -amount) * fixed_one;
            } else {
                *top++ = size == 3 ? Bytes(bytes, 3).i16(1) * fixed_one : Bytes(bytes, 5).i32(1);
            }
        }
        return true;
    }

    // The glyph's width, where it comes before the first operator's operands, is passed over: hmtx has it.
    Result<> run(Bytes charstring) {
        Code callers[limits::subroutine_depth];
        std::uint32_t depth = 0;
        std::uint32_t stems = 0;
        Code code = code_of(charstring);
        std::int32_t* const stack = stack_;
        std::int32_t* top = stack;
        while (true) {
            if (!push_numbers(code, top, stack + charstring_stack_size)) return damaged_charstring;
            if (code.at == code.end && depth > 0) {
                code = callers[--depth];
                continue;
            }
            auto size = static_cast<std::uint32_t>(top - stack);
            left_over_ = size;
            if (code.at == code.end) return {};
            if (!operations_.spend(1 + size / limits::operands_per_operation))
                return past_limit("the glyph's charstring runs too many operations");
            const Op operation{*code.at++};
            switch (operation) {
                case Op::callsubr:
                case Op::callgsubr: {
                    const CffIndex& subroutines = operation == Op::callsubr ? local_ : global_;
                    Bytes called;
                    if (size == 0 || !subroutines.get(subroutine_index(subroutines, *--top), called))
                        return damaged_charstring;
                    if (depth == limits::subroutine_depth) return past_limit("the glyph's subroutines nest too deep");
                    callers[depth++] = code;
                    code = code_of(called);
                    continue;
                }
                case Op::return_:
                    if (is_cff2()) break;
                    if (depth == 0) return damaged_charstring;
                    code = callers[--depth];
                    continue;
                case Op::endchar:
                    if (is_cff2()) break;
                    return {};
                case Op::hstem:
                case Op::vstem:
                case Op::hstemhm:
                case Op::vstemhm: stems += size / 2; break;
                case Op::hintmask:
                case Op::cntrmask:
                    stems += size / 2;
                    if (static_cast<std::uint32_t>(code.end - code.at) < (stems + 7) / 8) return damaged_charstring;
                    code.at += (stems + 7) / 8;
                    break;
                case Op::escape:
                    if (code.at == code.end || !run_escaped(Op{0xC00U | *code.at++}, size)) return damaged_charstring;
                    top = stack + size;
                    continue;
                case Op::vsindex:
                case Op::blend:
                    if (!is_cff2()) break;
                    GLYPHMESH_TRY(run_variation(operation, size));
                    top = stack + size;
                    continue;
                default:
                    if (!run_drawing(operation, stack, top)) return damaged_charstring;
                    if (pen_.failed()) return pen_.finish();
            }
            top = stack;
        }
    }

    // Numbers are biased, so that more of them fit in one byte.
    static std::uint32_t subroutine_index(const CffIndex& subroutines, std::int32_t operand) {
        const std::int32_t bias = subroutines.count() < 1240 ? 107 : subroutines.count() < 33900 ? 1131 : 32768;
        return static_cast<std::uint32_t>((operand >> 16) + bias);
    }

    // Operators that are not defined do nothing, as in FreeType.
    bool run_drawing(Op operation, const std::int32_t* first, const std::int32_t* end) {
        switch (operation) {
            case Op::rmoveto:
                if (end - first < 2) return false;
                pen_.move(end[-2], end[-1]);
                return true;
            case Op::hmoveto:
            case Op::vmoveto:
                if (end == first) return false;
                pen_.move(operation == Op::hmoveto ? end[-1] : 0, operation == Op::vmoveto ? end[-1] : 0);
                return true;
            case Op::rlineto: return draw_lines(pen_, first, end);
            case Op::hlineto:
            case Op::vlineto: draw_alternating_lines(pen_, first, end, operation == Op::hlineto); return true;
            case Op::rrcurveto: draw_curves(pen_, first, end); return true;
            case Op::rcurveline:
                first = draw_curves(pen_, first, end);
                return end - first >= 2 && draw_lines(pen_, first, first + 2);
            case Op::rlinecurve:
                if (end - first < 6) return first == end;
                return draw_lines(pen_, first, end - 6) && draw_curves(pen_, end - 6, end) == end;
            case Op::hhcurveto:
            case Op::vvcurveto: draw_parallel_curves(pen_, first, end, operation == Op::hhcurveto); return true;
            case Op::hvcurveto:
            case Op::vhcurveto: draw_turning_curves(pen_, first, end, operation == Op::hvcurveto); return true;
            default: return true;
        }
    }

    GLYPHMESH_BEGIN_COLD

    bool run_escaped(Op operation, std::uint32_t& size) {
        const bool is_flex = operation >= Op::hflex && operation <= Op::flex1;
        if (!is_flex && !is_cff2()) return calculator_.run(operation, stack_, size);
        const std::int32_t* const end = stack_ + size;
        size = 0;
        return !is_flex || draw_flex(pen_, operation, stack_, end);
    }

    // `vsindex` chooses the regions. `blend` adds deltas, one for each region, to a number of operands.
    Result<> run_variation(Op operation, std::uint32_t& size) {
        if (size == 0) return damaged_charstring;
        const auto operand = static_cast<std::uint32_t>(stack_[--size] >> 16);
        if (operation == Op::vsindex) {
            if (weighed_) return damaged_charstring;
            variation_index_ = operand;
            size = 0;
            return {};
        }
        if (!weighed_) {
            GLYPHMESH_TRY(weigh_regions());
        }
        if (operand > size || operand * (1 + weights_.size()) > size) return damaged_charstring;
        size -= operand * weights_.size();
        const std::int32_t* delta = stack_ + size;
        for (std::uint32_t index = size - operand; index < size; ++index) {
            std::int64_t change = 0;
            for (const std::int32_t weight : weights_) change += std::int64_t{*delta++} * weight;
            stack_[index] = saturate(stack_[index] + round_shift(change, 16));
        }
        return {};
    }

    Result<> weigh_regions() {
        const VariationStore store(face_.outlines.from(face_.cff.variation_store).from(2));
        const std::uint32_t count = store.column_count(variation_index_);
        if (face_.cff.variation_store == 0 || variation_index_ >= store.subtable_count() ||
            count >= charstring_stack_size) {
            return damaged_charstring;
        }
        if (!weights_.resize(count)) return out_of_memory;
        for (std::uint32_t column = 0; column < count; ++column) {
            weights_[column] = store.column_weight(variation_index_, column, face_.coordinates);
        }
        weighed_ = true;
        return {};
    }

    GLYPHMESH_END_COLD

    const Face& face_;
    CharstringPen& pen_;
    CffIndex local_;
    CffIndex global_;
    std::uint32_t variation_index_;
    Array<std::int32_t> weights_;
    bool weighed_ = false;
    std::int32_t* stack_;
    std::uint32_t left_over_ = 0;  // operands on the stack when a charstring ends
    Budget operations_;
    CharstringCalculator calculator_;
};

// Given a visitor, this hands the steps to that, and keeps none.
inline Result<> read_cff_outline(const Face& face, std::uint32_t glyph, Arena& arena, Array<GridStep>& out,
                                 StepVisitor visit = {}) {
    CffGlyph found;
    GLYPHMESH_TRY(find_cff_glyph(face, glyph, found));
    CharstringPen pen(found.to_em, out, visit);
    GLYPHMESH_TRY(CharstringRunner(face, found.private_dict, pen, arena).draw(found.charstring));
    return pen.finish();
}

}  // namespace glyphmesh::detail
