// The colour of a linear, radial or sweep gradient at a point.
#pragma once

#include <cstdint>
#include <optional>

#include "../../core/attributes.hpp"
#include "../../core/sort.hpp"
#include "paints.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

class Gradient {
public:
    // Reads the gradient of a step. Its colour stops last until the arena's current Scope ends.
    Result<> read(const PaintStep& step, Painting& painting, Arena& arena) {
        PaintReader read(painting.face(), painting.budget());
        const bool is_variable = step.paint.u8(0) % 2 != 0;
        kind_ = static_cast<Kind>(step.paint.u8(0) / 2 - 2);
        map_ = step.map;
        const PaintReader::Numbers parts =
            PaintReader::numbers(step.paint, 4, kind_ == Kind::sweep ? 8 : 12, is_variable);
        if (parts.bytes.empty()) return damaged_paint;
        const auto place = [&](std::uint32_t index) {
            return Place{read.units(parts, index), read.units(parts, index + 1)};
        };
        origin_ = place(0);
        if (kind_ == Kind::linear) {
            toward_ = place(2) - origin_;
            along_stripes_ = place(4) - origin_;
        } else if (kind_ == Kind::radial) {
            toward_ = place(3) - origin_;
            start_ = read.radius(parts, 2);
            change_ = read.radius(parts, 5) - start_;
        } else {
            start_ = read.fraction(parts, 2) + 1;
            change_ = read.fraction(parts, 3) + 1 - start_;
        }
        GLYPHMESH_TRY(read_stops(follow24(step.paint, 1), is_variable, read, painting.budget(), arena));
        return painting.budget().exhausted() ? too_much_paint : Result<>{};
    }

    // At a place in the colour glyph, in font units.
    [[nodiscard]] Tint at(double x, double y) const {
        const std::optional<double> inverse = quotient(1, map_.xx * map_.yy - map_.xy * map_.yx);
        if (!inverse || stops_.empty()) return {};
        x -= map_.dx;
        y -= map_.dy;
        const Place place =
            Place{(map_.yy * x - map_.xy * y) * *inverse, (map_.xx * y - map_.yx * x) * *inverse} - origin_;
        const std::optional<double> offset = kind_ == Kind::linear   ? linear_offset(place)
                                             : kind_ == Kind::radial ? radial_offset(place)
                                                                     : sweep_offset(place);
        return offset ? along_stops(extended(*offset)) : Tint{};
    }

private:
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

    static std::optional<double> quotient(double part, double whole) {
        return magnitude(whole) > 1e-20 ? std::optional(part / whole) : std::nullopt;
    }

    Result<> read_stops(Bytes line, bool is_variable, PaintReader& read, Budget& budget, Arena& arena) {
        const std::uint32_t size = is_variable ? 10 : 6;
        const std::uint32_t count = line.u16(1);
        if (!line.has(3, count * size)) return damaged_paint;
        constexpr std::uint32_t steps_per_stop = 32;
        if (!budget.spend(steps_per_stop * count)) return too_much_paint;
        extend_ = line.u8(0);
        if (count == 0) return {};
        Slice<Keyed> order;
        if (!allocate(arena, count, stops_) || !allocate(arena, count, order)) return out_of_memory;
        const auto parts_of = [&](std::uint32_t stop) {
            return PaintReader::numbers(line, 3 + stop * size, 6, is_variable);
        };
        for (std::uint32_t stop = 0; stop < count; ++stop)
            order[stop] = {round_to_integer(read.units(parts_of(stop), 0)), stop};
        if (!sort_keyed(order, arena)) return out_of_memory;
        for (std::uint32_t place = 0; place < count; ++place) {
            const PaintReader::Numbers parts = parts_of(order[place].index);
            const double alpha =
                (parts.bytes.i16(4) + read.delta(parts, 1)) / 0x4000;  // the entry between has no delta
            stops_[place] = {static_cast<double>(order[place].key) / 0x4000, read.tint(parts.bytes.u16(2), alpha)};
        }
        return {};
    }

    [[nodiscard]] std::optional<double> linear_offset(Place place) const {
        return quotient(along_stripes_.cross(place), along_stripes_.cross(toward_));
    }

    // The last circle through the place whose radius is not negative: a root of a t^2 - 2 b t + c.
    [[nodiscard]] std::optional<double> radial_offset(Place place) const {
        const double a = toward_.dot(toward_) - change_ * change_;
        const double b = place.dot(toward_) + start_ * change_;
        const double c = place.dot(place) - start_ * start_;
        const auto if_real = [&](std::optional<double> t) {
            return t && start_ + *t * change_ >= 0 ? t : std::nullopt;
        };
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
        const double past_start = (place.y < 0 ? 2 - upper : upper) - start_;
        if (change_ == 0 && extend_ != repeat && extend_ != reflect) return past_start < 0 ? -1e9 : 1e9;
        return quotient(past_start, change_);
    }

    // Brings an offset within the stops, if they repeat.
    [[nodiscard]] double extended(double offset) const {
        const double first = stops_[0].offset;
        const double length = stops_[stops_.size - 1].offset - first;
        if ((extend_ != repeat && extend_ != reflect) || length <= 0) return offset;
        const double lengths = clamp((offset - first) / length, -1e9, 1e9);
        const auto whole = static_cast<std::int64_t>(lengths) - (lengths < 0 ? 1 : 0);
        const double rest = lengths - static_cast<double>(whole);
        return first + length * (extend_ == reflect && whole % 2 != 0 ? 1 - rest : rest);
    }

    [[nodiscard]] Tint along_stops(double offset) const {
        std::uint32_t below = 0;
        std::uint32_t above = stops_.size - 1;
        if (offset < stops_[below].offset) return stops_[below].tint;
        if (offset >= stops_[above].offset) return stops_[above].tint;
        while (above - below > 1) {
            const std::uint32_t middle = (below + above) / 2;
            (stops_[middle].offset <= offset ? below : above) = middle;
        }
        const auto share =
            static_cast<float>((offset - stops_[below].offset) / (stops_[above].offset - stops_[below].offset));
        return stops_[below].tint * (1 - share) + stops_[above].tint * share;
    }

    Kind kind_{};
    std::uint32_t extend_ = pad;
    PaintMap map_;
    Place origin_;         // where the offset is 0, or the centre
    Place toward_;         // from there to where it is 1
    Place along_stripes_;  // of a linear one
    double start_ = 0;     // the radius, or the angle in half turns, where the offset is 0
    double change_ = 0;    // and from there to where it is 1
    Slice<Stop> stops_;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
