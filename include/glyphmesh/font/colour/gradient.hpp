// The colour of a linear, radial or sweep gradient at a point.
#pragma once

#include <cstdint>
#include <optional>

#include "../../core/attributes.hpp"
#include "../../core/sort.hpp"
#include "paints.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

struct Gradient {
    enum class Kind : std::uint8_t { linear, radial, sweep };
    enum Extend : std::uint32_t { pad, repeat, reflect };

    struct Place {
        double x = 0;
        double y = 0;

        Place operator-(Place other) const { return {x - other.x, y - other.y}; }
        [[nodiscard]] double dot(Place other) const { return x * other.x + y * other.y; }
        [[nodiscard]] double cross(Place other) const { return x * other.y - y * other.x; }
    };
    struct Stop {
        double offset;
        Tint tint;
    };

    Kind kind{};
    std::uint32_t extend = pad;
    PaintMap map;
    Place origin;         // where the offset is 0, or the centre
    Place toward;         // from there to where it is 1
    Place along_stripes;  // of a linear one
    double start = 0;     // the radius, or the angle in half turns, where the offset is 0
    double change = 0;    // and from there to where it is 1
    Slice<Stop> stops;    // in order

    // At a place that `map` leads to.
    [[nodiscard]] Tint at(double x, double y) const {
        const std::optional<double> inverse = quotient(1, map.xx * map.yy - map.xy * map.yx);
        if (!inverse || stops.empty()) return {};
        x -= map.dx;
        y -= map.dy;
        const Place place = Place{(map.yy * x - map.xy * y) * *inverse, (map.xx * y - map.yx * x) * *inverse} - origin;
        const std::optional<double> offset = kind == Kind::linear   ? linear_offset(place)
                                             : kind == Kind::radial ? radial_offset(place)
                                                                    : sweep_offset(place);
        return offset ? along_stops(extended(*offset)) : Tint{};
    }

private:
    static std::optional<double> quotient(double part, double whole) {
        return magnitude(whole) > 1e-20 ? std::optional(part / whole) : std::nullopt;
    }

    [[nodiscard]] std::optional<double> linear_offset(Place place) const {
        return quotient(along_stripes.cross(place), along_stripes.cross(toward));
    }

    // The last circle through the place whose radius is not negative: a root of a t^2 - 2 b t + c.
    [[nodiscard]] std::optional<double> radial_offset(Place place) const {
        const double a = toward.dot(toward) - change * change;
        const double b = place.dot(toward) + start * change;
        const double c = place.dot(place) - start * start;
        const auto if_real = [&](std::optional<double> t) { return t && start + *t * change >= 0 ? t : std::nullopt; };
        if (magnitude(a) < 1e-9) return if_real(quotient(c, 2 * b));
        if (b * b < a * c) return std::nullopt;
        const double spread = square_root(b * b - a * c) / magnitude(a);
        const std::optional<double> later = if_real(b / a + spread);
        return later ? later : if_real(b / a - spread);
    }

    [[nodiscard]] std::optional<double> sweep_offset(Place place) const {
        // In half turns, to within 0.6 degrees.
        const double share = quotient(magnitude(place.y), magnitude(place.x) + magnitude(place.y)).value_or(0);
        const double acute = (share - share * (1 - share) * (1 - 2 * share) * 7 / 16) / 2;
        const double upper = place.x < 0 ? 1 - acute : acute;
        const double past_start = (place.y < 0 ? 2 - upper : upper) - start;
        if (change == 0 && extend != repeat && extend != reflect) return past_start < 0 ? -1e9 : 1e9;
        return quotient(past_start, change);
    }

    // Brings an offset within the stops, if they repeat.
    [[nodiscard]] double extended(double offset) const {
        const double first = stops[0].offset;
        const double length = stops[stops.size - 1].offset - first;
        if ((extend != repeat && extend != reflect) || length <= 0) return offset;
        const double lengths = clamp((offset - first) / length, -1e9, 1e9);
        const auto whole = static_cast<std::int64_t>(lengths) - (lengths < 0 ? 1 : 0);
        const double rest = lengths - static_cast<double>(whole);
        return first + length * (extend == reflect && whole % 2 != 0 ? 1 - rest : rest);
    }

    [[nodiscard]] Tint along_stops(double offset) const {
        std::uint32_t below = 0;
        std::uint32_t above = stops.size - 1;
        if (offset < stops[below].offset) return stops[below].tint;
        if (offset >= stops[above].offset) return stops[above].tint;
        while (above - below > 1) {
            const std::uint32_t middle = (below + above) / 2;
            (stops[middle].offset <= offset ? below : above) = middle;
        }
        const auto share =
            static_cast<float>((offset - stops[below].offset) / (stops[above].offset - stops[below].offset));
        return stops[below].tint * (1 - share) + stops[above].tint * share;
    }
};

// The stops lie in scratch.
inline Result<> read_stops(Bytes line, bool is_variable, PaintReader& read, Budget& budget, Arena& arena,
                           Gradient& gradient) {
    const std::uint32_t size = is_variable ? 10 : 6;
    const std::uint32_t count = line.u16(1);
    if (!line.has(3, count * size)) return damaged_paint;
    constexpr std::uint32_t steps_per_stop = 32;
    if (!budget.spend(steps_per_stop * count)) return too_much_paint;
    gradient.extend = line.u8(0);
    if (count == 0) return {};
    Slice<Keyed> order;
    if (!allocate(arena, count, gradient.stops) || !allocate(arena, count, order)) return out_of_memory;
    const auto parts_of = [&](std::uint32_t stop) {
        return PaintReader::numbers(line, 3 + stop * size, 6, is_variable);
    };
    for (std::uint32_t stop = 0; stop < count; ++stop)
        order[stop] = {round_to_integer(read.units(parts_of(stop), 0)), stop};
    if (!sort_keyed(order, arena)) return out_of_memory;
    for (std::uint32_t place = 0; place < count; ++place) {
        const PaintReader::Numbers parts = parts_of(order[place].index);
        const double alpha = (parts.bytes.i16(4) + read.delta(parts, 1)) / 0x4000;  // the entry between has no delta
        gradient.stops[place] = {static_cast<double>(order[place].key) / 0x4000, read.tint(parts.bytes.u16(2), alpha)};
    }
    return {};
}

// The gradient of a step of a colour glyph, in font units.
inline Result<Gradient> read_gradient(const PaintStep& step, Painting& painting, Arena& arena) {
    using Kind = Gradient::Kind;
    PaintReader read(painting.face(), painting.budget());
    const bool is_variable = step.paint.u8(0) % 2 != 0;
    Gradient gradient;
    gradient.kind = static_cast<Kind>(step.paint.u8(0) / 2 - 2);
    gradient.map = step.map;
    const PaintReader::Numbers parts =
        PaintReader::numbers(step.paint, 4, gradient.kind == Kind::sweep ? 8 : 12, is_variable);
    if (parts.bytes.empty()) return damaged_paint;
    const auto place = [&](std::uint32_t index) {
        return Gradient::Place{read.units(parts, index), read.units(parts, index + 1)};
    };
    gradient.origin = place(0);
    if (gradient.kind == Kind::linear) {
        gradient.toward = place(2) - gradient.origin;
        gradient.along_stripes = place(4) - gradient.origin;
    } else if (gradient.kind == Kind::radial) {
        gradient.toward = place(3) - gradient.origin;
        gradient.start = read.radius(parts, 2);
        gradient.change = read.radius(parts, 5) - gradient.start;
    } else {
        gradient.start = read.fraction(parts, 2) + 1;
        gradient.change = read.fraction(parts, 3) + 1 - gradient.start;
    }
    GLYPHMESH_TRY(read_stops(follow24(step.paint, 1), is_variable, read, painting.budget(), arena, gradient));
    if (painting.budget().exhausted()) return too_much_paint;
    return gradient;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
