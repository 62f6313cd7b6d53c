// The `gvar` table: how a TrueType glyph's points move in a variable font.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../api/result.hpp"
#include "../core/arena.hpp"
#include "../core/array.hpp"
#include "../core/budget.hpp"
#include "../core/numbers.hpp"
#include "bytes.hpp"
#include "face.hpp"
#include "glyf_records.hpp"
#include "variation_store.hpp"

namespace glyphmesh::detail {

// Four more points follow a glyph's own. The first is its origin, and the second where its advance ends.
inline constexpr std::uint32_t phantom_points = 4;

// The packed list of the points that a variation moves.
class PointNumbers {
public:
    PointNumbers() = default;
    PointNumbers(Bytes data, std::uint32_t all) : data_(data), at_(data.u8(0) < 0x80 ? 1 : 2) {
        listed_ = at_ == 1 ? data.u8(0) : data.u16(0) & 0x7FFFU;
        count_ = data.u8(0) == 0 ? all : listed_;
    }

    [[nodiscard]] std::uint32_t count() const { return count_; }
    std::uint32_t next() {
        if (listed_ == 0) return number_++;
        if (run_ == 0) {
            width_ = data_.u8(at_) < 0x80 ? 1 : 2;
            run_ = (data_.u8(at_++) & 0x7FU) + 1;
        }
        --run_;
        number_ += width_ == 1 ? data_.u8(at_) : data_.u16(at_);
        at_ += width_;
        return number_;
    }
    // What follows the list, of which none may have been read.
    [[nodiscard]] Bytes rest() const {
        std::uint32_t at = at_;
        for (std::uint32_t left = listed_; left > 0 && at < data_.size();) {
            const std::uint32_t run = lesser<std::uint32_t>((data_.u8(at) & 0x7FU) + 1, left);
            at += 1 + (data_.u8(at) < 0x80 ? run : 2 * run);
            left -= run;
        }
        return data_.from(at);
    }

private:
    Bytes data_;
    std::uint32_t at_ = 0;
    std::uint32_t listed_ = 0;  // 0 if all points move
    std::uint32_t count_ = 0;
    std::uint32_t number_ = 0;
    std::uint32_t run_ = 0;
    std::uint32_t width_ = 0;
};

class PackedDeltas {
public:
    PackedDeltas() = default;
    explicit PackedDeltas(Bytes data) : data_(data) {}

    std::int32_t next() {
        if (run_ == 0) {
            const std::uint32_t control = data_.u8(at_++);
            width_ = (control & 0x80U) != 0 ? 0 : (control & 0x40U) != 0 ? 2 : 1;
            run_ = (control & 0x3FU) + 1;
        }
        --run_;
        at_ += width_;
        return width_ == 1 ? data_.i8(at_ - 1) : width_ == 2 ? data_.i16(at_ - 2) : 0;
    }
    [[nodiscard]] bool overran() const { return at_ > data_.size(); }

private:
    Bytes data_;
    std::uint32_t at_ = 0;
    std::uint32_t run_ = 0;
    std::uint32_t width_ = 0;
};

// Walks those variations of one glyph that count at the face's coordinates.
class GlyphVariations {
public:
    GlyphVariations(const Face& face, std::uint32_t glyph, std::uint32_t own_points, Budget& budget)
        : face_(face), budget_(budget), point_count_(own_points + phantom_points) {
        const Bytes gvar = face.gvar;
        if (glyph >= gvar.u16(12)) return;
        const auto entry = [&](std::uint32_t index) {
            return (gvar.u16(14) & 1U) != 0 ? gvar.u32(20 + 4 * index) : 2 * gvar.u16(20 + 2 * index);
        };
        if (entry(glyph + 1) <= entry(glyph)) return;
        const Bytes record = gvar.from(gvar.u32(16)).up_to(entry(glyph), entry(glyph + 1) - entry(glyph));
        damaged_ = !record.has(0, 4);
        left_ = record.u16(0) & 0x0FFFU;
        headers_ = record.from(4);
        data_ = record.from(record.u16(2));
        const bool shares_points = (record.u16(0) & 0x8000U) != 0;
        shared_points_ = PointNumbers(shares_points ? data_ : Bytes{}, point_count_);
        if (!shares_points) return;
        data_ = shared_points_.rest();
        budget_.spend(shared_points_.count());
    }

    // Moves to the next variation, and sets the fields below. False at the end, or on a failure.
    bool next() {
        const std::uint32_t axes = face_.gvar.u16(4);
        while (left_ > 0 && !damaged_ && !deltas.overran() && budget_.spend(axes)) {
            --left_;
            const Bytes data = data_;
            const std::uint32_t flags = headers_.u16(2);
            data_ = data_.from(headers_.u16(0));
            weight = read_weight(flags, axes);
            if (weight == 0) continue;
            const bool own_points = (flags & 0x2000U) != 0;
            points = own_points ? PointNumbers(data, point_count_) : shared_points_;
            deltas = PackedDeltas(own_points ? points.rest() : data);
            return budget_.spend(greater(points.count(), point_count_));
        }
        return false;
    }
    // Once `next` has given false, this says whether it reached the end or failed.
    [[nodiscard]] Result<> status() const {
        if (budget_.exhausted()) return past_limit("the glyph's variations move too many points");
        if (damaged_ || deltas.overran()) return damaged("the glyph's variations in the gvar table are damaged");
        return {};
    }

    std::int32_t weight = 0;
    PointNumbers points;
    PackedDeltas deltas;  // x for each of the points, and then y

private:
    // Reads a header, and steps past it.
    std::int32_t read_weight(std::uint32_t flags, std::uint32_t axes) {
        const bool own_peak = (flags & 0x8000U) != 0;
        const bool has_range = (flags & 0x4000U) != 0;
        const std::uint32_t shared_peak = flags & 0x0FFFU;
        const Bytes peaks = own_peak ? headers_.from(4) : face_.gvar.follow32(8).from(2 * axes * shared_peak);
        const std::uint32_t starts = 4 + (own_peak ? 2 * axes : 0);
        const std::uint32_t size = starts + (has_range ? 4 * axes : 0);
        damaged_ = !headers_.has(0, size) || (!own_peak && shared_peak >= face_.gvar.u16(6));
        std::int32_t product = damaged_ ? 0 : fixed_one;
        for (std::uint32_t axis = 0; axis < axes && product != 0; ++axis) {
            const std::int32_t peak = peaks.i16(2 * axis);
            const std::int32_t start = has_range ? headers_.i16(starts + 2 * axis) : lesser<std::int32_t>(peak, 0);
            const std::int32_t end =
                has_range ? headers_.i16(starts + 2 * (axes + axis)) : greater<std::int32_t>(peak, 0);
            product = weigh_axis(product, face_.coordinates[axis], start, peak, end);
        }
        headers_ = headers_.from(size);
        return product;
    }

    const Face& face_;
    Budget& budget_;
    std::uint32_t point_count_;
    std::uint32_t left_ = 0;
    bool damaged_ = false;
    Bytes headers_;
    Bytes data_;
    PointNumbers shared_points_;
};

// How one point moves, with 16 bits of fraction.
struct PointMove {
    std::int64_t total_x;
    std::int64_t total_y;
    Point current;  // in the variation being read
    bool listed;    // whether that variation names the point
};

// The move along one axis of a point at `at`, from those of the listed points before and after it.
inline std::int64_t infer_move(std::int32_t at, std::int32_t a, std::int64_t a_move, std::int32_t b,
                               std::int64_t b_move) {
    if (a_move == b_move) return a_move;
    if (a == b) return 0;
    if (at <= lesser(a, b)) return a < b ? a_move : b_move;
    if (at >= greater(a, b)) return a < b ? b_move : a_move;
    return a_move + (b_move - a_move) * ((at - a) >> fine_bits) / ((b - a) >> fine_bits);
}

// Gives the unlisted points of a contour the moves that their listed neighbours imply.
inline void infer_contour(Slice<GlyfPoint> points, Slice<PointMove> moves, std::uint32_t first, std::uint32_t last) {
    const auto after = [&](std::uint32_t index) { return index == last ? first : index + 1; };
    for (std::uint32_t a = first; a <= last; ++a) {
        if (!moves[a].listed) continue;
        std::uint32_t b = after(a);
        while (!moves[b].listed) b = after(b);
        for (std::uint32_t index = after(a); index != b; index = after(index)) {
            const Point at = points[index].at;
            moves[index].total_x +=
                infer_move(at.x, points[a].at.x, moves[a].current.x, points[b].at.x, moves[b].current.x);
            moves[index].total_y +=
                infer_move(at.y, points[a].at.y, moves[a].current.y, points[b].at.y, moves[b].current.y);
        }
    }
}

inline void add_variation(GlyphVariations& variation, Slice<GlyfPoint> points, Slice<PointMove> moves) {
    for (const bool vertical : {false, true}) {
        PointNumbers numbers = variation.points;
        for (std::uint32_t index = 0; index < numbers.count(); ++index) {
            const std::uint32_t number = numbers.next();
            const std::int32_t distance = variation.deltas.next() * variation.weight;
            if (number >= moves.size) continue;
            // A point may be listed twice, and its moves then add up.
            std::int32_t& move = vertical ? moves[number].current.y : moves[number].current.x;
            move = static_cast<std::int32_t>(clamp<std::int64_t>(std::int64_t{move} + distance, INT32_MIN, INT32_MAX));
            moves[number].listed = true;
        }
    }
    for (std::uint32_t first = 0, last = 0; last < points.size; ++last) {
        if (!points[last].ends_contour()) continue;
        infer_contour(points, moves, first, last);
        first = last + 1;
    }
    for (PointMove& move : moves) {
        move = {move.total_x + move.current.x, move.total_y + move.current.y, {0, 0}, false};
    }
}

// Moves a simple glyph's points, or a composite's offsets (which are in no contour), and the glyph's origin.
inline Result<> vary_points(const Face& face, std::uint32_t glyph, Slice<GlyfPoint> points, std::int64_t& origin,
                            Arena& arena, Budget& budget) {
    const Arena::Scope scope(arena);
    Array<PointMove> moves(arena);
    if (!moves.assign(points.size + 1, {})) return out_of_memory;
    GlyphVariations variations(face, glyph, points.size, budget);
    while (variations.next()) add_variation(variations, points, moves.slice());
    GLYPHMESH_TRY(variations.status());
    for (std::uint32_t index = 0; index < points.size; ++index) {
        const std::int64_t x = points[index].at.x + round_shift(moves[index].total_x, 16 - fine_bits);
        const std::int64_t y = points[index].at.y + round_shift(moves[index].total_y, 16 - fine_bits);
        if (!is_within_fine_reach(x, y)) return glyph_too_large;
        points[index].at = {static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
    }
    origin += round_shift(moves.back().total_x, 16 - fine_bits);
    return {};
}

// How much the advance grows, in font units; 0 if the variations cannot be read, which reading the outline reports.
inline std::int32_t phantom_advance_delta(const Face& face, std::uint32_t glyph, std::uint32_t own_points,
                                          Budget& budget) {
    GlyphVariations variations(face, glyph, own_points, budget);
    std::int64_t total = 0;
    while (variations.next()) {
        for (std::uint32_t index = 0; index < variations.points.count(); ++index) {
            const std::uint32_t number = variations.points.next();
            const std::int32_t distance = variations.deltas.next() * variations.weight;
            if (number == own_points) total -= distance;
            if (number == own_points + 1) total += distance;
        }
    }
    if (!variations.status()) return 0;
    return static_cast<std::int32_t>(clamp<std::int64_t>(round_shift(total, 16), -0xFFFF, 0xFFFF));
}

}  // namespace glyphmesh::detail
