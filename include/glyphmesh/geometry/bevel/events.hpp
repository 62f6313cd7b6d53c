// What happens next to each triangle of the wavefront, soonest first.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "../loops.hpp"

namespace glyphmesh::detail {

struct Event {
    enum class Kind : std::uint8_t {
        collapse,   // `edge`, on the front, shrinks to nothing
        landing,    // the corner opposite reaches the line of `edge`, the triangle's only side on the front
        flattening  // the triangle has no side on the front, and loses its area
    };
    double time;
    std::uint32_t edge;  // a half-edge of the triangle
    Kind kind;
};

// A binary heap with at most one event for each triangle.
class EventQueue {
public:
    explicit EventQueue(Arena& arena) : heap_(arena), places_(arena) {}

    [[nodiscard]] bool reserve(std::uint32_t triangle_count) {
        return places_.assign(triangle_count, no_index) && heap_.reserve(triangle_count / 8 + 8);
    }
    [[nodiscard]] bool empty() const { return heap_.empty(); }
    [[nodiscard]] const Event& soonest() const { return heap_[0]; }

    // Replaces the triangle's event, if it has one. False when memory runs out.
    [[nodiscard]] bool set(const Event& event) {
        std::uint32_t place = places_[event.edge / 3];
        if (place == no_index) {
            place = heap_.size();
            if (!heap_.push(event)) return false;
        }
        settle(place, event);
        return true;
    }

    void cancel(std::uint32_t triangle) {
        const std::uint32_t place = std::exchange(places_[triangle], no_index);
        if (place == no_index) return;
        const Event last = heap_.pop();
        if (place < heap_.size()) settle(place, last);
    }

private:
    GLYPHMESH_NOINLINE void settle(std::uint32_t place, const Event& event) {
        for (; place > 0 && event.time < heap_[(place - 1) / 2].time; place = (place - 1) / 2)
            put(place, heap_[(place - 1) / 2]);
        for (std::uint32_t child = 2 * place + 1; child < heap_.size(); child = 2 * place + 1) {
            if (child + 1 < heap_.size() && heap_[child + 1].time < heap_[child].time) ++child;
            if (event.time <= heap_[child].time) break;
            put(std::exchange(place, child), heap_[child]);
        }
        put(place, event);
    }
    void put(std::uint32_t place, const Event& event) {
        heap_[place] = event;
        places_[event.edge / 3] = place;
    }

    Array<Event> heap_;
    Array<std::uint32_t> places_;
};

}  // namespace glyphmesh::detail
