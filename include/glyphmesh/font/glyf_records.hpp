// The records of the `glyf` table: a simple glyph's points, and a composite's components.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "../api/result.hpp"
#include "../core/array.hpp"
#include "../core/attributes.hpp"
#include "../core/grid.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "bytes.hpp"
#include "face.hpp"
#include "grid_map.hpp"

namespace glyphmesh::detail {

inline constexpr std::uint32_t glyf_header_size = 10;  // the number of contours, and a box
inline constexpr Error damaged_glyf = damaged("the glyph's outline in the glyf table is cut short or damaged");

// Every coordinate in fine units is less than this either way, which is glyph_reach_em at 16,384 units to the EM.
inline constexpr std::int64_t fine_reach = std::int64_t{1} << 30U;
constexpr bool is_within_fine_reach(std::int64_t x, std::int64_t y) {
    return static_cast<std::uint64_t>((x + fine_reach) | (y + fine_reach)) < 2 * fine_reach;
}

struct GlyfPoint {
    static constexpr std::uint32_t last_of_contour = 0x100;  // beside the eight flags that the font stores

    Point at;  // in fine units
    std::uint32_t flags;

    [[nodiscard]] bool on_curve() const { return (flags & 1U) != 0; }
    // Means something only where Face::cubic_glyf is set.
    [[nodiscard]] bool is_cubic_control() const { return (flags & 0x81U) == 0x80U; }
    [[nodiscard]] bool ends_contour() const { return (flags & last_of_contour) != 0; }
};

// A glyph's bytes: none for a blank one, else at least a header.
inline Result<Bytes> glyf_record(const Face& face, std::uint32_t glyph) {
    const std::uint32_t width = face.long_loca ? 4 : 2;
    const auto entry = [&](std::uint32_t index) {
        return face.long_loca ? face.loca.u32(4 * index) : 2 * face.loca.u16(2 * index);
    };
    if (!face.loca.has(width * glyph, width)) return damaged("the font's loca table is too short for the glyph");
    const std::uint32_t start = entry(glyph);
    const std::uint32_t end = entry(glyph + 1);
    if (start == end || (start == face.outlines.size() && end < start)) return Bytes{};
    // An end that is out of order or too far bounds nothing. The record says itself how long it is.
    const Bytes rest = face.outlines.from(start);
    const Bytes record = end > start && end - start < rest.size() ? rest.part(0, end - start) : rest;
    if (!record.has(0, glyf_header_size)) return damaged_glyf;
    return record;
}

inline bool is_composite(Bytes record) { return record.i16(0) < 0; }

inline std::uint32_t simple_point_count(Bytes record) {
    return record.i16(0) > 0 ? record.u16(glyf_header_size + 2 * (record.u16(0) - 1)) + 1 : 0;
}

// How a point's step along one axis is stored, by its two flags for that axis: as a word, as a byte to subtract, not
// at all, or as a byte to add.
inline constexpr std::uint32_t step_flags = 0x12;  // for x; those for y are one bit higher
inline constexpr std::uint32_t both_step_flags = step_flags | step_flags << 1U;
struct StepCodings {
    std::int16_t mask[step_flags + 1] = {};    // of the two bytes that end the step
    std::int16_t factor[step_flags + 1] = {};  // to fine units
    std::uint8_t size[step_flags + 1] = {};
    std::uint64_t both_sizes[both_step_flags + 1] = {};  // x in the low half, y in the high one

    constexpr StepCodings() {
        mask[0] = -1;
        mask[0x02] = mask[0x12] = 0xFF;
        factor[0] = factor[0x12] = fine_per_unit;
        factor[0x02] = -fine_per_unit;
        size[0] = 2;
        size[0x02] = size[0x12] = 1;
        for (std::uint32_t flags = 0; flags <= both_step_flags; ++flags) {
            both_sizes[flags] = size[flags & step_flags] | std::uint64_t{size[flags >> 1U & step_flags]} << 32U;
        }
    }
};
inline constexpr StepCodings step_codings;

// Reads without a branch, from the two bytes that end the step; `before` is two bytes before its start. The glyph's
// header makes that safe.
inline std::uint32_t read_step(const std::uint8_t*& before, std::uint32_t flags) {
    const std::uint32_t coding = flags & step_flags;
    before += step_codings.size[coding];
    // Spelled as a swap, which Clang reads with one load. It takes two for Bytes::i16.
    const auto word = static_cast<std::int16_t>(std::rotl(static_cast<std::uint16_t>(before[0] | before[1] << 8U), 8));
    return static_cast<std::uint32_t>((word & step_codings.mask[coding]) * step_codings.factor[coding]);
}

// Fills `points`, of which there are simple_point_count, and at least one. These are the hottest loops in reading a
// font, so they check the length of each part once and then read bare bytes.
inline Result<> read_simple_glyph(Bytes record, Slice<GlyfPoint> points) {
    const std::uint32_t instructions = glyf_header_size + 2 * record.u16(0);
    const Bytes rest = record.from(instructions + 2 + record.u16(instructions));
    const std::uint8_t* at = rest.data();
    const std::uint8_t* const end = at + rest.size();

    constexpr std::uint32_t repeated = 0x08;
    std::uint64_t sizes = 0;
    for (GlyfPoint* point = points.begin(); point != points.end(); ++point) {
        if (at == end) return damaged_glyf;
        const std::uint32_t flags = *at++;
        const std::uint64_t size = step_codings.both_sizes[flags & both_step_flags];
        point->flags = flags;
        sizes += size;
        if ((flags & repeated) == 0) continue;
        if (at == end) return damaged_glyf;
        for (std::uint32_t repeats = *at++; repeats > 0 && point + 1 != points.end(); --repeats) {
            (++point)->flags = flags;
            sizes += size;
        }
    }
    const auto x_size = static_cast<std::uint32_t>(sizes);
    const auto y_size = static_cast<std::uint32_t>(sizes >> 32U);
    if (x_size + y_size > static_cast<std::uint32_t>(end - at)) return damaged_glyf;

    const std::uint8_t* before_x = at - 2;
    const std::uint8_t* before_y = before_x + x_size;
    std::uint32_t x = 0;
    std::uint32_t y = 0;
    for (GlyfPoint& point : points) {
        x += read_step(before_x, point.flags);
        y += read_step(before_y, point.flags >> 1U);
        point.at = {static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
    }
    // Leaving the reach takes 128 of the longest steps. The sums may wrap, but only after a point has left it.
    if (greater(x_size, y_size) >= 2 * 128) {
        for (const GlyfPoint& point : points) {
            if (!is_within_fine_reach(point.at.x, point.at.y)) return glyph_too_large;
        }
    }

    std::uint32_t previous = 0;
    for (std::uint32_t entry = glyf_header_size; entry < instructions; entry += 2) {
        const std::uint32_t last = record.u16(entry);
        if (last < previous || last >= points.size) return damaged_glyf;
        points[last].flags |= GlyfPoint::last_of_contour;
        previous = last;
    }
    return {};
}

GLYPHMESH_BEGIN_COLD

// One entry of a composite glyph.
class Component {
public:
    explicit Component(Bytes bytes) : bytes_(bytes), flags_(bytes.u16(0)) {}
    static Component first(Bytes record) { return Component(record.from(glyf_header_size)); }

    [[nodiscard]] std::uint32_t size() const { return matrix_offset() + matrix_size(); }
    [[nodiscard]] bool is_whole() const { return bytes_.has(0, size()); }
    [[nodiscard]] bool is_last() const { return !has(more_follow); }
    [[nodiscard]] Component next() const { return Component(bytes_.from(size())); }

    [[nodiscard]] std::uint32_t glyph() const { return bytes_.u16(2); }
    [[nodiscard]] bool gives_metrics() const { return has(use_my_metrics); }
    [[nodiscard]] bool has_instructions() const { return has(instructions_follow); }
    // If so, the arguments are x and y. If not, they number a point of the glyph so far and one of the component,
    // which are to coincide.
    [[nodiscard]] bool has_offset() const { return has(arguments_are_offset); }
    [[nodiscard]] std::int32_t argument(std::uint32_t index) const {
        if (has(wide_arguments)) {
            return has_offset() ? bytes_.i16(4 + 2 * index) : static_cast<std::int32_t>(bytes_.u16(4 + 2 * index));
        }
        return has_offset() ? bytes_.i8(4 + index) : static_cast<std::int32_t>(bytes_.u8(4 + index));
    }

    // How a component is scaled and turned. The entries are fixed-point, with 14 bits of fraction.
    struct Matrix {
        std::int32_t xx, yx, xy, yy;
    };
    [[nodiscard]] bool has_matrix() const { return matrix_size() != 0; }
    [[nodiscard]] bool scales_offset() const { return has_matrix() && has(scaled_offset); }
    [[nodiscard]] Matrix matrix() const {
        const Bytes numbers = bytes_.from(matrix_offset());
        if (matrix_size() == 8) return {numbers.i16(0), numbers.i16(2), numbers.i16(4), numbers.i16(6)};
        return {numbers.i16(0), 0, 0, numbers.i16(matrix_size() - 2)};
    }

private:
    static constexpr std::uint32_t wide_arguments = 0x1;
    static constexpr std::uint32_t arguments_are_offset = 0x2;
    static constexpr std::uint32_t one_scale = 0x8;
    static constexpr std::uint32_t more_follow = 0x20;
    static constexpr std::uint32_t two_scales = 0x40;
    static constexpr std::uint32_t two_by_two = 0x80;
    static constexpr std::uint32_t instructions_follow = 0x100;
    static constexpr std::uint32_t use_my_metrics = 0x200;
    static constexpr std::uint32_t scaled_offset = 0x800;

    [[nodiscard]] bool has(std::uint32_t flag) const { return (flags_ & flag) != 0; }
    [[nodiscard]] std::uint32_t matrix_offset() const { return has(wide_arguments) ? 8 : 6; }
    [[nodiscard]] std::uint32_t matrix_size() const {
        return has(one_scale) ? 2 : has(two_scales) ? 4 : has(two_by_two) ? 8 : 0;
    }

    Bytes bytes_;
    std::uint32_t flags_;
};

GLYPHMESH_END_COLD

// 0 if the record is cut short. Counting stops one past limits::components.
inline std::uint32_t component_count(Bytes record) {
    std::uint32_t count = 1;
    for (Component component = Component::first(record); component.is_whole(); component = component.next(), ++count) {
        if (component.is_last() || count > limits::components) return count;
    }
    return 0;
}

}  // namespace glyphmesh::detail
