// Strokes an outline: cuts its contours into dashes, and draws each with the pen.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../core/attributes.hpp"
#include "pen.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline constexpr Error too_many_dashes{ErrorCode::limit_exceeded, "a stroke has over 262,144 dashes"};

// All that it allocates lies in the Scope in which it was made.
class Dasher {
public:
    Dasher(const Stroke& stroke, StrokePen& pen, Arena& arena)
        : stroke_(stroke), pen_(pen), dash_(arena), first_dash_(arena) {
        // An odd number of lengths is gone through twice, so that dashes and gaps alternate.
        count_ = stroke.dashes.size() * (1 + stroke.dashes.size() % 2);
        for (std::size_t i = 0; i < count_; ++i) period_ += length_at(i);
        if (period_ == 0) return;
        const double periods = clamp(double{stroke.dash_offset} / period_, -1e15, 1e15);
        double offset = (periods - static_cast<double>(round_to_integer(periods))) * period_;
        if (offset < 0) offset += period_;
        for (; offset > 0 && offset >= length_at(start_.index) && start_.index + 1 < count_; ++start_.index)
            offset -= length_at(start_.index);
        start_.left = greater(length_at(start_.index) - offset, 0.0);
    }

    [[nodiscard]] bool is_unbroken() const { return period_ == 0; }

    Result<> draw(Slice<Waypoint> track, bool is_closed) {
        if (length_of(track) / period_ > limits::dashes) return too_many_dashes;
        phase_ = start_;
        holds_first_ = is_closed && phase_.is_dash();
        dash_.clear();
        first_dash_.clear();
        GLYPHMESH_TRY(extend(track[0]));
        for (std::uint32_t i = 1; i < track.size; ++i) GLYPHMESH_TRY(follow(track[i - 1], track[i]));
        if (holds_first_) return pen_.draw(track, true);  // no gap was met
        for (const Waypoint& waypoint : first_dash_)
            if (!dash_.push(waypoint)) return out_of_memory;
        return finish_dash();
    }

private:
    // A place in the pattern.
    struct Phase {
        std::size_t index = 0;
        double left = 0;

        [[nodiscard]] bool is_dash() const { return index % 2 == 0; }
    };

    [[nodiscard]] double length_at(std::size_t index) const {
        return double{stroke_.dashes[index % stroke_.dashes.size()]};
    }

    Result<> extend(const Waypoint& to) { return !phase_.is_dash() || dash_.push(to) ? Result<>{} : out_of_memory; }

    Result<> follow(const Waypoint& from, const Waypoint& to) {
        const double length = distance_between(from, to);
        double covered = 0;
        while (phase_.left < length - covered) {
            if (++cuts_ > 2 * limits::dashes) return too_many_dashes;
            covered += phase_.left;
            const Waypoint cut = waypoint_between(from, to, covered / length);
            if (phase_.left > 0 || dash_.size() < 2) GLYPHMESH_TRY(extend(cut));
            GLYPHMESH_TRY(holds_first_ ? hold_first_dash() : finish_dash());
            phase_.index = (phase_.index + 1) % count_;
            phase_.left = length_at(phase_.index);
            GLYPHMESH_TRY(extend(cut));
        }
        phase_.left -= length - covered;
        // A dash that ends just at a corner does not go round it.
        return length == 0 && phase_.left == 0 ? Result<>{} : extend(to);
    }

    // On a closed track, the last dash runs on into it.
    Result<> hold_first_dash() {
        holds_first_ = false;
        for (const Waypoint& waypoint : dash_)
            if (!first_dash_.push(waypoint)) return out_of_memory;
        dash_.clear();
        return {};
    }

    Result<> finish_dash() {
        if (dash_.size() > 1) GLYPHMESH_TRY(pen_.draw(dash_.slice(), false));
        dash_.clear();
        return {};
    }

    const Stroke& stroke_;
    StrokePen& pen_;
    std::size_t count_;
    double period_ = 0;
    Phase start_;
    Phase phase_;
    bool holds_first_ = false;
    std::uint32_t cuts_ = 0;
    Array<Waypoint> dash_;
    Array<Waypoint> first_dash_;
};

// Visits polygons that wind round the stroke, counter-clockwise, and round nothing else. The outline starts with a
// move, and all numbers have been checked. It opens no Scope, so that `visit` may grow the caller's arrays.
inline Result<> for_each_stroke_polygon(Outline outline, const Stroke& stroke, const Fineness& fineness, Arena& arena,
                                        PolygonVisitor visit) {
    StrokePen pen(stroke, fineness, visit, arena);
    TrackMaker tracks(fineness, pen.widest_turn(), arena);
    Dasher dasher(stroke, pen, arena);
    while (!outline.empty()) {
        const Outline contour = take_contour(outline);
        GLYPHMESH_LET(track, tracks.make(contour));
        if (track.empty()) continue;
        const bool is_dot = length_of(track) == 0;
        const bool is_closed = !contour[0].open && !is_dot;
        GLYPHMESH_TRY(dasher.is_unbroken() || is_dot ? pen.draw(track, is_closed) : dasher.draw(track, is_closed));
    }
    return {};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
