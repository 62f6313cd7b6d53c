// The charstring operators that draw and that calculate. Operands have 16 bits of fraction.
#pragma once

#include <cstdint>
#include <utility>

#include "../core/array.hpp"
#include "../core/attributes.hpp"
#include "../core/numbers.hpp"
#include "charstring_pen.hpp"
#include "fixed_point.hpp"

namespace glyphmesh::detail {

// By their names in the specification. Those of two bytes start with 12.
enum class CharstringOperator : std::uint32_t {
    hstem = 1,
    vstem = 3,
    vmoveto = 4,
    rlineto = 5,
    hlineto = 6,
    vlineto = 7,
    rrcurveto = 8,
    callsubr = 10,
    return_ = 11,
    escape = 12,
    endchar = 14,
    vsindex = 15,
    blend = 16,
    hstemhm = 18,
    hintmask = 19,
    cntrmask = 20,
    rmoveto = 21,
    hmoveto = 22,
    vstemhm = 23,
    rcurveline = 24,
    rlinecurve = 25,
    vvcurveto = 26,
    hhcurveto = 27,
    shortint = 28,
    callgsubr = 29,
    vhcurveto = 30,
    hvcurveto = 31,
    and_ = 0xC03,
    or_ = 0xC04,
    not_ = 0xC05,
    abs = 0xC09,
    add = 0xC0A,
    sub = 0xC0B,
    div = 0xC0C,
    neg = 0xC0E,
    eq = 0xC0F,
    drop = 0xC12,
    put = 0xC14,
    get = 0xC15,
    ifelse = 0xC16,
    random = 0xC17,
    mul = 0xC18,
    sqrt = 0xC1A,
    dup = 0xC1B,
    exch = 0xC1C,
    index = 0xC1D,
    roll = 0xC1E,
    hflex = 0xC22,
    flex = 0xC23,
    hflex1 = 0xC24,
    flex1 = 0xC25,
};

// CFF2's size. CFF allows only 48, which some fonts exceed.
inline constexpr std::uint32_t charstring_stack_size = 513;

// The drawing functions take the operands from `a` to `end`, and give false if there are too few.

inline bool draw_lines(CharstringPen& pen, const std::int32_t* a, const std::int32_t* end) {
    for (; end - a >= 2; a += 2) pen.line(a[0], a[1]);
    return a == end;
}

// Draws a curve for every six operands, and returns where the unused ones start.
inline const std::int32_t* draw_curves(CharstringPen& pen, const std::int32_t* a, const std::int32_t* end) {
    for (; end - a >= 6; a += 6) pen.curve(a[0], a[1], a[2], a[3], a[4], a[5]);
    return a;
}

inline void draw_alternating_lines(CharstringPen& pen, const std::int32_t* a, const std::int32_t* end,
                                   bool horizontal) {
    for (; a != end; ++a, horizontal = !horizontal) pen.line(horizontal ? *a : 0, horizontal ? 0 : *a);
}

// Curves that start and end along the same axis. An odd operand comes first, and turns the first start.
inline void draw_parallel_curves(CharstringPen& pen, const std::int32_t* a, const std::int32_t* end, bool horizontal) {
    a += (end - a) & 2;  // as FreeType, pass over two operands too many
    std::int32_t across = (end - a) % 2 != 0 ? *a++ : 0;
    for (; a != end; a += 4, across = 0) {
        pen.curve(horizontal ? a[0] : across, horizontal ? across : a[0], a[1], a[2], horizontal ? a[3] : 0,
                  horizontal ? 0 : a[3]);
    }
}

// Curves that each turn from one axis to the other. An odd operand comes last, and turns the last end.
inline void draw_turning_curves(CharstringPen& pen, const std::int32_t* a, const std::int32_t* end, bool horizontal) {
    for (a += (end - a) & 2; end - a >= 4; a += 4, horizontal = !horizontal) {
        const std::int32_t across = end - a == 5 ? a[4] : 0;
        pen.curve(horizontal ? a[0] : 0, horizontal ? 0 : a[0], a[1], a[2], horizontal ? across : a[3],
                  horizontal ? a[3] : across);
    }
}

GLYPHMESH_BEGIN_COLD

// Two curves that hinting might flatten.
inline bool draw_flex(CharstringPen& pen, CharstringOperator kind, const std::int32_t* a, const std::int32_t* end) {
    using Op = CharstringOperator;
    if (end - a < (kind == Op::hflex ? 7 : kind == Op::hflex1 ? 9 : kind == Op::flex1 ? 11 : 12)) return false;
    if (kind == Op::hflex) {
        pen.curve(a[0], 0, a[1], a[2], a[3], 0);
        pen.curve(a[4], 0, a[5], -std::int64_t{a[2]}, a[6], 0);
    } else if (kind == Op::hflex1) {
        pen.curve(a[0], a[1], a[2], a[3], a[4], 0);
        pen.curve(a[5], 0, a[6], a[7], a[8], -(std::int64_t{a[1]} + a[3] + a[7]));
    } else if (kind == Op::flex1) {
        const std::int64_t dx = std::int64_t{a[0]} + a[2] + a[4] + a[6] + a[8];
        const std::int64_t dy = std::int64_t{a[1]} + a[3] + a[5] + a[7] + a[9];
        const bool horizontal = magnitude(dx) > magnitude(dy);
        draw_curves(pen, a, a + 6);
        pen.curve(a[6], a[7], a[8], a[9], horizontal ? a[10] : -dx, horizontal ? -dy : a[10]);
    } else {
        draw_curves(pen, a, a + 12);
    }
    return true;
}

inline std::int32_t saturate(std::int64_t value) {
    return static_cast<std::int32_t>(clamp<std::int64_t>(value, INT32_MIN, INT32_MAX));
}

// The arithmetic of CFF, which hardly a font uses.
class CharstringCalculator {
public:
    // Works on the `size` operands at `stack`, and sets their new number. An operator that it does not know clears
    // them, as in FreeType. False if the stack runs out or over.
    bool run(CharstringOperator operation, std::int32_t* stack, std::uint32_t& size) {
        stack_ = stack;
        size_ = size;
        calculate(operation);
        size = size_;
        return fits_;
    }

private:
    static constexpr std::int64_t storage_size = 32;

    std::int64_t pop() {
        fits_ = fits_ && size_ > 0;
        return fits_ ? stack_[--size_] : 0;
    }
    void push(std::int64_t value) {
        fits_ = fits_ && size_ < charstring_stack_size;
        if (fits_) stack_[size_++] = saturate(value);
    }

    void calculate(CharstringOperator operation) {
        using Op = CharstringOperator;
        switch (operation) {
            case Op::random: return push(fixed_one / 2);  // outlines must be repeatable
            case Op::not_:
            case Op::abs:
            case Op::neg:
            case Op::drop:
            case Op::get:
            case Op::sqrt:
            case Op::dup:
            case Op::index: return calculate(operation, pop());
            case Op::and_:
            case Op::or_:
            case Op::add:
            case Op::sub:
            case Op::div:
            case Op::eq:
            case Op::put:
            case Op::ifelse:
            case Op::mul:
            case Op::exch:
            case Op::roll: {
                const std::int64_t b = pop();
                return calculate(operation, pop(), b);
            }
            default: size_ = 0;
        }
    }

    void calculate(CharstringOperator operation, std::int64_t a) {
        using Op = CharstringOperator;
        const std::int64_t whole = a >> 16;
        switch (operation) {
            case Op::not_: return push(a == 0 ? fixed_one : 0);
            case Op::abs: return push(magnitude(a));
            case Op::neg: return push(-a);
            case Op::get: return push(whole >= 0 && whole < storage_size ? storage_[whole] : 0);
            case Op::sqrt: return push(whole_root(a * fixed_one));
            case Op::dup: push(a); return push(a);
            case Op::index: return push(size_ > 0 ? stack_[size_ - 1 - clamp<std::int64_t>(whole, 0, size_ - 1)] : 0);
            default: return;
        }
    }

    void calculate(CharstringOperator operation, std::int64_t a, std::int64_t b) {
        using Op = CharstringOperator;
        switch (operation) {
            case Op::and_: return push(a != 0 && b != 0 ? fixed_one : 0);
            case Op::or_: return push(a != 0 || b != 0 ? fixed_one : 0);
            case Op::eq: return push(a == b ? fixed_one : 0);
            case Op::add: return push(a + b);
            case Op::sub: return push(a - b);
            case Op::mul: return push(round_shift(a * b, 16));
            case Op::div: return push(b != 0 ? a * fixed_one / b : a * INT32_MAX);
            case Op::exch: push(b); return push(a);
            case Op::roll: return rotate(static_cast<std::int32_t>(a >> 16), static_cast<std::int32_t>(b >> 16));
            case Op::ifelse: {
                const std::int64_t otherwise = pop();
                const std::int64_t if_ordered = pop();
                return push(a <= b ? if_ordered : otherwise);
            }
            default:
                if (b >= 0 && b >> 16 < storage_size) storage_[b >> 16] = saturate(a);
        }
    }

    // Moves the top `count` operands up by `shift` places, in a ring.
    void rotate(std::int32_t count, std::int32_t shift) {
        fits_ = fits_ && count <= static_cast<std::int32_t>(size_);
        if (!fits_ || count < 2) return;
        std::int32_t* const end = stack_ + size_;
        std::int32_t* const split = end - count + (shift % count + count) % count;
        reverse(end - count, end);
        reverse(end - count, split);
        reverse(split, end);
    }

    static void reverse(std::int32_t* first, std::int32_t* end) {
        for (; end - first > 1; ++first) std::swap(*first, *--end);
    }

    std::int32_t* stack_ = nullptr;
    std::uint32_t size_ = 0;
    bool fits_ = true;
    std::int32_t storage_[storage_size] = {};
};

GLYPHMESH_END_COLD

}  // namespace glyphmesh::detail
