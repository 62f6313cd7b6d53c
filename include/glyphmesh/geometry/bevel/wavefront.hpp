// Moves every edge of an outline inward at unit speed, carrying the cap's triangles along (kinetic triangulation:
// Aichholzer and Aurenhammer; Palfrader, Held and Huber). Nothing can collide until some triangle loses its area.
// Then an edge collapses, a corner splits an edge, or a diagonal flips. Each is a local change, so the surface stays
// closed by construction, and the triangles that survive are the cap. Time is distance, in grid steps.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/budget.hpp"
#include "../triangulation.hpp"
#include "events.hpp"
#include "pool.hpp"
#include "strips.hpp"
#include "vec2d.hpp"

namespace glyphmesh::detail {

// A corner of the front, between two strips. One that is gone has no_index for `in`.
struct Mover {
    Vec2d origin;  // where it would have been at time 0
    Vec2d velocity;
    std::uint32_t in;
    std::uint32_t out;

    [[nodiscard]] Vec2d at(double time) const { return origin + velocity * time; }
};
using Movers = Pool<Mover, &Mover::out>;

// Keeps a corner on both its edges, which run in these directions. Each form is the stable one for its range.
// False for edges so nearly opposite that no arithmetic could follow their corner.
inline bool find_velocity(Vec2d before, Vec2d after, Vec2d& velocity) {
    const double cosine = dot(before, after);
    const double sine = cross(before, after);
    const bool is_blunt = cosine > -0.5;
    if (!is_blunt && magnitude(sine) < 1e-14) return false;
    velocity = is_blunt ? turned_left(before + after) * (1 / (1 + cosine)) : (after - before) * (1 / sine);
    return true;
}

class Wavefront {
public:
    // Boundary half-edges of `mesh` are the front, and its corners are movers. A triangle that is gone has no_index
    // for its first corner.
    Wavefront(const Triangulation& mesh, Movers& movers, Strips& strips, Budget& budget, Arena& arena)
        : mesh_(mesh),
          movers_(movers),
          strips_(strips),
          budget_(budget),
          events_(arena),
          events_left_(std::uint64_t{50} * movers.size() + 100) {}

    [[nodiscard]] bool start(double end_time) {
        end_time_ = end_time;
        if (!events_.reserve(mesh_.triangles.size)) return false;
        for (std::uint32_t triangle = 0; triangle < mesh_.triangles.size; ++triangle)
            if (!keeps_its_area(mesh_.triangles[triangle])) predict(triangle);
        budget_.spend(mesh_.triangles.size);
        return !out_of_room_;
    }

    // Rounding has led somewhere impossible, or the budget is spent.
    [[nodiscard]] bool lost() const { return lost_ || budget_.exhausted(); }

    // Runs the events of one band, unless it gets lost. False when memory runs out.
    [[nodiscard]] bool advance(double from, double to) {
        while (!events_.empty() && events_.soonest().time < to && !lost()) {
            const Event event = events_.soonest();
            now_ = event.time;
            lost_ |= !events_left_.spend();
            const std::uint32_t flipped = edge_to_flip(event);
            if (flipped != no_index) {
                flip(flipped);
                continue;
            }
            if (!strips_.make_room() || !movers_.make_room(1)) return false;
            const float share =
                greater(static_cast<float>((now_ - from) / (to - from)), 0x1p-100F);  // rung 0 is the outline's alone
            if (event.kind == Event::Kind::collapse) {
                collapse(event.edge, share);
            } else {
                split(event.edge, share);
            }
        }
        return !out_of_room_;
    }

private:
    static std::uint32_t next(std::uint32_t edge) { return Triangulation::next(edge); }
    static std::uint32_t previous(std::uint32_t edge) { return Triangulation::previous(edge); }
    [[nodiscard]] Mover& mover(std::uint32_t edge) const { return movers_[mesh_.origin(edge)]; }
    [[nodiscard]] std::uint32_t number_of(const Mover& mover) const {
        return static_cast<std::uint32_t>(&mover - movers_.data());
    }
    [[nodiscard]] Vec2d direction(std::uint32_t strip) const { return strips_.direction(strip); }

    // A quick test that most triangles pass at the start: the area, as a Bezier curve in time, has positive controls.
    [[nodiscard]] bool keeps_its_area(const Triangle& triangle) const {
        const Mover& a = movers_[triangle.corner[0]];
        const Mover& b = movers_[triangle.corner[1]];
        const Mover& c = movers_[triangle.corner[2]];
        const Vec2d side = b.origin - a.origin;
        const Vec2d other = c.origin - a.origin;
        const Vec2d last_side = side + (b.velocity - a.velocity) * end_time_;
        const Vec2d last_other = other + (c.velocity - a.velocity) * end_time_;
        return lesser(cross(side, last_other) + cross(last_side, other), cross(last_side, last_other)) > 1;
    }

    // A front edge's length is linear in time, and so is the height of a corner over it. An overdue event fires now.
    void predict(std::uint32_t triangle) {
        const std::uint32_t* corners = mesh_.triangles[triangle].corner;
        const Mover* movers[4] = {&movers_[corners[0]], &movers_[corners[1]], &movers_[corners[2]],
                                  &movers_[corners[0]]};
        Event soonest{end_time_, no_index, Event::Kind::collapse};
        const auto consider = [&](double value, double rate, std::uint32_t side, Event::Kind kind) {
            if (rate < 0 && value + rate * (soonest.time - now_) < 0)
                soonest = {now_ + greater(0.0, -value / rate), 3 * triangle + side, kind};
        };
        std::uint32_t front_sides = 0;
        std::uint32_t front_side = 0;
        for (std::uint32_t side = 0; side < 3; ++side) {
            if (mesh_.twins[3 * triangle + side] != no_index) continue;
            const Mover& from = *movers[side];
            const Mover& to = *movers[side + 1];
            const Vec2d along = direction(from.out);
            consider(dot(along, to.at(now_) - from.at(now_)), dot(along, to.velocity - from.velocity), side,
                     Event::Kind::collapse);
            ++front_sides;
            front_side = side;
        }
        if (front_sides == 1) {
            const Mover& from = *movers[front_side];
            const Mover& apex = *movers[front_side == 0 ? 2 : front_side - 1];
            const Vec2d along = direction(from.out);
            consider(cross(along, apex.at(now_) - from.at(now_)), cross(along, apex.velocity) - 1, front_side,
                     Event::Kind::landing);
        } else if (front_sides == 0) {
            const double time = now_ + time_to_flatten(*movers[0], *movers[1], *movers[2]);
            if (time < end_time_) soonest = {time, 3 * triangle, Event::Kind::flattening};
        }
        budget_.spend();
        if (soonest.edge == no_index) return events_.cancel(triangle);
        if (!events_.set(soonest)) out_of_room_ = lost_ = true;
    }

    // The area is quadratic in time. This is the root at which it falls.
    [[nodiscard]] double time_to_flatten(const Mover& a, const Mover& b, const Mover& c) const {
        const Vec2d side = b.at(now_) - a.at(now_);
        const Vec2d other = c.at(now_) - a.at(now_);
        const double area = cross(side, other);
        const double rate = cross(side, c.velocity - a.velocity) + cross(b.velocity - a.velocity, other);
        const double curvature = cross(b.velocity - a.velocity, c.velocity - a.velocity);
        const double discriminant = rate * rate - 4 * curvature * area;
        if (curvature >= 0 && (rate >= 0 || discriminant < 0)) return end_time_;
        const double root = square_root(greater(0.0, discriminant));
        return greater(0.0, rate < 0 ? 2 * area / (root - rate) : (rate + root) / (-2 * curvature));
    }

    // The flat triangle's longest side, unless that is on the front or the event is a collapse.
    [[nodiscard]] std::uint32_t edge_to_flip(const Event& event) const {
        if (event.kind == Event::Kind::collapse) return no_index;
        const std::uint32_t edge = event.edge;
        const Vec2d a = mover(edge).at(now_);
        const Vec2d b = mover(next(edge)).at(now_);
        const Vec2d c = mover(previous(edge)).at(now_);
        if (event.kind == Event::Kind::landing) {
            const Vec2d along = direction(mover(edge).out);
            if (dot(along, c - a) < 0) return next(edge);
            return dot(along, c - b) > 0 ? previous(edge) : no_index;
        }
        const double lengths[3] = {dot(b - a, b - a), dot(c - b, c - b), dot(a - c, a - c)};
        if (lengths[0] >= greater(lengths[1], lengths[2])) return edge;
        return lengths[1] >= lengths[2] ? next(edge) : previous(edge);
    }

    void flip(std::uint32_t edge) {
        const std::uint32_t twin = mesh_.twins[edge];
        mesh_.flip(edge);
        lost_ |= mesh_.origin(edge) == mesh_.origin(twin);
        predict(edge / 3);
        predict(twin / 3);
    }

    GLYPHMESH_BEGIN_COLD

    void collapse(std::uint32_t edge, float share) {
        const std::uint32_t kept = mesh_.origin(edge);
        Mover& first = mover(edge);
        Mover& second = mover(next(edge));
        Mover& third = mover(previous(edge));
        const std::uint32_t beyond_second = mesh_.twins[next(edge)];
        const std::uint32_t beyond_first = mesh_.twins[previous(edge)];
        const bool vanishes = beyond_first == no_index && beyond_second == no_index;
        remove(edge / 3);

        const auto slower = [](const Mover& a, const Mover& b) -> const Mover& {
            return dot(a.velocity, a.velocity) < dot(b.velocity, b.velocity) ? a : b;
        };
        const Strips::Node node =
            strips_.add_node(slower(slower(first, second), vanishes ? third : first).at(now_), share);
        strips_.close(first.out, node);
        if (vanishes) {
            strips_.close(second.out, node);
            strips_.close(third.out, node);
            for (Mover* gone : {&first, &second, &third}) retire(*gone);
            return;
        }
        strips_.extend(first.in, Strips::finish, node);
        strips_.extend(second.out, Strips::start, node);
        launch(first, node.exact, first.in, second.out);
        retire(second);

        mesh_.join(beyond_first, beyond_second);
        if (beyond_second != no_index) rename_clockwise(next(beyond_second), kept);
        predict_counter_clockwise(beyond_first);
    }

    void split(std::uint32_t edge, float share) {
        const std::uint32_t before = mesh_.origin(previous(edge));
        const std::uint32_t after = movers_.add({});
        const std::uint32_t beyond_second = mesh_.twins[next(edge)];
        const std::uint32_t beyond_first = mesh_.twins[previous(edge)];
        const Mover apex = movers_[before];
        const Strips::Node node = strips_.add_node(apex.at(now_), share);
        const Strips::Halves halves = strips_.split(mover(edge).out, node);
        strips_.extend(apex.in, Strips::finish, node);
        strips_.extend(apex.out, Strips::start, node);
        mover(edge).out = halves.before;
        mover(next(edge)).in = halves.after;
        launch(movers_[before], node.exact, halves.before, apex.out);
        launch(movers_[after], node.exact, apex.in, halves.after);

        remove(edge / 3);
        mesh_.twins[beyond_first] = mesh_.twins[beyond_second] = no_index;
        for (std::uint32_t spoke = beyond_second; spoke != no_index; spoke = mesh_.twins[previous(spoke)])
            mesh_.origin(spoke) = after;
        predict_counter_clockwise(beyond_second);
        rename_clockwise(next(beyond_first), before);
    }

    void launch(Mover& launched, Vec2d from, std::uint32_t in, std::uint32_t out) {
        strips_.end_trace(number_of(launched));
        lost_ |= !find_velocity(direction(in), direction(out), launched.velocity);
        launched = {from - launched.velocity * now_, launched.velocity, in, out};
    }

    void retire(Mover& gone) {
        strips_.end_trace(number_of(gone));
        gone.in = no_index;
        movers_.release(number_of(gone));
    }

    void remove(std::uint32_t triangle) {
        events_.cancel(triangle);
        mesh_.triangles[triangle].corner[0] = no_index;
    }

    // Each goes round a mover from a half-edge that leaves it, as far as the front.
    void predict_counter_clockwise(std::uint32_t spoke) {
        for (; spoke != no_index; spoke = mesh_.twins[previous(spoke)]) predict(spoke / 3);
    }
    void rename_clockwise(std::uint32_t spoke, std::uint32_t name) {
        for (;; spoke = next(mesh_.twins[spoke])) {
            lost_ |= mesh_.origin(next(spoke)) == name || mesh_.origin(previous(spoke)) == name;
            mesh_.origin(spoke) = name;
            predict(spoke / 3);
            if (mesh_.twins[spoke] == no_index) return;
        }
    }

    GLYPHMESH_END_COLD

    Triangulation mesh_;
    Movers& movers_;
    Strips& strips_;
    Budget& budget_;
    EventQueue events_;
    Budget events_left_;  // real outlines need three for each point; more means that flips go round in a circle
    double now_ = 0;
    double end_time_ = 0;
    bool lost_ = false;
    bool out_of_room_ = false;
};

}  // namespace glyphmesh::detail
