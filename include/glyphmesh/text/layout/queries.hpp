// From places to characters and back, within a kept layout. The queries turn what they are given so that x runs along
// the lines, and turn their answers back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../api/vectors.hpp"
#include "../../core/numbers.hpp"
#include "contents.hpp"

namespace glyphmesh::detail::layout {

inline bool all_finite(const Vec2& point) { return is_finite(point.x) && is_finite(point.y); }
inline bool all_finite(const Vec3& point) { return is_finite(point.x) && is_finite(point.y) && is_finite(point.z); }

// The number of the line nearest to a height. The layout must have at least one line.
inline std::uint32_t nearest_line(const LayoutContents& contents, float y) {
    return first_index(contents.lines.size - 1, [&](std::uint32_t line) {
        return y >= contents.box_of(line).low.y / 2 + contents.box_of(line + 1).high.y / 2;
    });
}

// Null if nothing in the line has a width.
inline const Spot* nearest_spot(const LayoutContents& contents, std::uint32_t line, float x) {
    const Rect bounds = contents.box_of(line);
    const Spot* nearest = nullptr;
    double least = 0;
    // Far outside the line, all distances would round to the same number.
    const double reach = 1e6 * static_cast<double>(contents.metrics.em_size);
    const double at = clamp(static_cast<double>(x), static_cast<double>(bounds.low.x) - reach,
                            static_cast<double>(bounds.high.x) + reach);
    for (const Spot& spot : contents.spots_of(line)) {
        const double distance = greater(static_cast<double>(spot.left) - at, at - static_cast<double>(spot.right));
        if (spot.left < spot.right && (nearest == nullptr || distance < least)) {
            nearest = &spot;
            least = distance;
        }
    }
    return nearest;
}

inline std::optional<CharacterHit> character_in_line(const LayoutContents& contents, std::uint32_t line, Vec2 point) {
    const Spot* const spot = nearest_spot(contents, line, point.x);
    if (spot == nullptr) return std::nullopt;
    const Rect line_box = contents.box_of(line);
    const Rect box{{spot->left, line_box.low.y}, {spot->right, line_box.high.y}};
    return CharacterHit{spot->text_begin, spot->text_end, line, on_page(box, contents.vertical),
                        on_page(point, contents.vertical)};
}

// The line's box, less an ellipsis.
inline Rect box_of_characters(const LayoutContents& contents, std::uint32_t line) {
    Rect box = contents.box_of(line);
    Range across;
    for (const Spot& spot : contents.spots_of(line)) {
        across.include(spot.left);
        across.include(spot.right);
    }
    box.low.x = greater(box.low.x, across.low);
    box.high.x = lesser(box.high.x, across.high);
    return box;
}

inline std::optional<CharacterHit> character_at(const LayoutContents& contents, Vec2 point) {
    if (contents.lines.empty() || !all_finite(point)) return std::nullopt;
    point = along_lines(point, contents.vertical);
    const std::uint32_t line = nearest_line(contents, point.y);
    const Rect box = box_of_characters(contents, line);
    if (!is_within(point.x, box.low.x, box.high.x) || !is_within(point.y, box.low.y, box.high.y)) return std::nullopt;
    return character_in_line(contents, line, point);
}

// The part of a ray that lies within a box, in multiples of its direction.
struct RayPart {
    double enter = 0;
    double leave = 1e200;

    // Narrows the part to one axis of the box. False if nothing is left.
    bool clip(float origin, float direction, float low, float high) {
        if (direction == 0) return origin >= low && origin <= high;
        const double one = (static_cast<double>(low) - static_cast<double>(origin)) / static_cast<double>(direction);
        const double other = (static_cast<double>(high) - static_cast<double>(origin)) / static_cast<double>(direction);
        enter = greater(enter, direction > 0 ? one : other);
        leave = lesser(leave, direction > 0 ? other : one);
        return enter <= leave;
    }
    bool clip(const Ray& ray, const Rect& box) {
        return clip(ray.origin.x, ray.direction.x, box.low.x, box.high.x) &&
               clip(ray.origin.y, ray.direction.y, box.low.y, box.high.y);
    }
    [[nodiscard]] float entry(float origin, float direction) const {
        return static_cast<float>(static_cast<double>(origin) + enter * static_cast<double>(direction));
    }
};

inline Vec3 along_lines(Vec3 point, bool vertical) {
    const Vec2 flat = along_lines(Vec2{point.x, point.y}, vertical);
    return {flat.x, flat.y, point.z};
}

inline std::optional<CharacterHit> character_at(const LayoutContents& contents, Ray ray, float depth) {
    if (!all_finite(ray.origin) || !all_finite(ray.direction) || ray.direction == Vec3{} || !is_finite(depth))
        return std::nullopt;
    ray = {along_lines(ray.origin, contents.vertical), along_lines(ray.direction, contents.vertical)};
    RayPart slab;
    if (depth < 0 || !slab.clip(ray.origin.z, ray.direction.z, -depth / 2, depth / 2)) return std::nullopt;
    std::optional<CharacterHit> first;
    double least = 0;
    for (std::uint32_t line = 0; line < contents.lines.size; ++line) {
        RayPart part = slab;
        if (!part.clip(ray, contents.box_of(line)) || !part.clip(ray, box_of_characters(contents, line))) continue;
        const Vec2 point{part.entry(ray.origin.x, ray.direction.x), part.entry(ray.origin.y, ray.direction.y)};
        // Where lines overlap, a ray enters several at once.
        if (first && (part.enter > least || (part.enter == least && line != nearest_line(contents, point.y)))) continue;
        if (const std::optional<CharacterHit> hit = character_in_line(contents, line, point)) {
            first = hit;
            least = part.enter;
        }
    }
    return first;
}

inline std::uint32_t offset_at(const LayoutContents& contents, Vec2 point) {
    if (contents.lines.empty() || !all_finite(point)) return 0;
    point = along_lines(point, contents.vertical);
    const std::uint32_t line = nearest_line(contents, point.y);
    const Spot* const spot = nearest_spot(contents, line, point.x);
    if (spot == nullptr) return contents.lines[line].text_begin;
    const bool past_middle = (point.x > spot->left / 2 + spot->right / 2) != spot->right_to_left;
    // The end of a wrapped line is the start of the next, where the caret would jump to.
    const bool wraps = line + 1 < contents.lines.size && contents.lines[line + 1].text_begin == spot->text_end;
    return past_middle && !wraps ? spot->text_end : spot->text_begin;
}

inline Caret caret_at(const LayoutContents& contents, std::size_t offset) {
    if (contents.lines.empty()) return {};
    const std::uint32_t number = first_index(
        contents.lines.size - 1, [&](std::uint32_t index) { return contents.lines[index + 1].text_begin > offset; });
    const LayoutLine& line = contents.lines[number];
    const Rect box = contents.box_of(number);
    const auto caret = [&](float x, bool right_to_left) {
        return Caret{on_page(Vec2{x, line.baseline}, contents.vertical), box.high.y, box.low.y, number, right_to_left};
    };
    const Slice<const Spot> spots = contents.spots_of(number);
    if (spots.empty()) return caret(line.right_to_left ? box.high.x : box.low.x, line.right_to_left);
    const Spot& spot =
        spots[first_index(spots.size - 1, [&](std::uint32_t index) { return spots[index].text_end > offset; })];
    const bool after = offset >= spot.text_end;
    return caret(after != spot.right_to_left ? spot.right : spot.left, spot.right_to_left);
}

}  // namespace glyphmesh::detail::layout
