// Closed polygons on the grid, which every geometry stage takes and gives.
#pragma once

#include <cstdint>
#include <utility>

#include "../api/result.hpp"
#include "../core/array.hpp"
#include "../core/attributes.hpp"
#include "../core/function_ref.hpp"
#include "../core/grid.hpp"

namespace glyphmesh::detail {

inline constexpr std::uint32_t no_index = UINT32_MAX;

inline constexpr Error too_many_loop_points{ErrorCode::limit_exceeded,
                                            "a solid has over 4,194,304 outline points; lower the curve quality"};

// Each loop has at least three points, and no point equals the next. Loops are called simple when none crosses or
// touches itself or another, and the filled side is on the left: outsides run counter-clockwise, holes clockwise.
struct Loops {
    Slice<Point> points;
    Slice<std::uint32_t> ends;  // one past each loop's last point

    [[nodiscard]] std::uint32_t start(std::uint32_t loop) const { return loop == 0 ? 0 : ends[loop - 1]; }
    [[nodiscard]] Slice<Point> points_of(std::uint32_t loop) const {
        return {points.data + start(loop), ends[loop] - start(loop)};
    }
};

// The edges of all loops in order, each as the numbers of its two points.
class EdgeWalk {
public:
    struct Ends {
        std::uint32_t from;
        std::uint32_t to;
    };

    explicit EdgeWalk(const Loops& loops) : loop_end_(loops.ends.data), size_(loops.points.size) {}
    [[nodiscard]] EdgeWalk begin() const { return *this; }
    [[nodiscard]] std::uint32_t end() const { return size_; }
    bool operator==(std::uint32_t point) const { return point_ == point; }
    Ends operator*() const { return {point_, point_ + 1 == *loop_end_ ? loop_start_ : point_ + 1}; }
    void operator++() {
        if (++point_ == *loop_end_) loop_start_ = *loop_end_++;
    }

private:
    const std::uint32_t* loop_end_;
    std::uint32_t size_;
    std::uint32_t loop_start_ = 0;
    std::uint32_t point_ = 0;
};

// Calls visit(previous, point, next) with the numbers of each point and its neighbours.
template <class Visit>
void for_each_corner(const Loops& loops, const Visit& visit) {
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        const std::uint32_t start = loops.start(loop);
        const std::uint32_t end = loops.ends[loop];
        for (std::uint32_t previous = end - 1, point = start; point < end; previous = point++)
            visit(previous, point, point + 1 < end ? point + 1 : start);
    }
}

// Counter-clockwise.
struct Triangle {
    std::uint32_t corner[3];
};

// Orders points from left to right, and upward where x is equal. Sweeps in this order meet no vertical edges.
constexpr std::int64_t sweep_order(Point p) { return std::int64_t{p.x} * (std::int64_t{1} << 32) + p.y; }

inline GridBox bounds_of(Slice<const Point> points) {
    GridBox box;
    for (const Point p : points) box.include(p);
    return box;
}

// Twice the area within a simple loop: negative for a hole. The sum may wrap on its way, but the total fits.
inline std::int64_t doubled_area(Slice<const Point> loop) {
    std::uint64_t sum = 0;
    Point from = loop[loop.size - 1];
    for (const Point to : loop) sum += static_cast<std::uint64_t>(cross(std::exchange(from, to), to));
    return static_cast<std::int64_t>(sum);
}

template <class T>
void reverse(T* first, T* last) {
    for (; last - first > 1; ++first) {
        const T swapped = *--last;
        *last = *first;
        *first = swapped;
    }
}

// Point i becomes point size - 1 - i.
inline void reverse(const Loops& loops) {
    if (loops.ends.empty()) return;
    reverse(loops.points.begin(), loops.points.end());
    const Slice<std::uint32_t> inner_ends{loops.ends.data, loops.ends.size - 1};
    reverse(inner_ends.begin(), inner_ends.end());
    for (std::uint32_t& end : inner_ends) end = loops.points.size - end;
}

// A copy of both sets as one.
GLYPHMESH_COLD inline Result<Loops> concatenate(const Loops& first, const Loops& second, Arena& arena) {
    Loops both;
    if (!allocate(arena, std::size_t{first.points.size} + second.points.size, both.points) ||
        !allocate(arena, std::size_t{first.ends.size} + second.ends.size, both.ends))
        return out_of_memory;
    Point* point = both.points.data;
    for (const Point p : first.points) *point++ = p;
    for (const Point p : second.points) *point++ = p;
    std::uint32_t* end = both.ends.data;
    for (const std::uint32_t own : first.ends) *end++ = own;
    for (const std::uint32_t own : second.ends) *end++ = first.points.size + own;
    return both;
}

// A copy that runs the other way round.
inline Result<Loops> reversed(const Loops& loops, Arena& arena) {
    const Result<Loops> copy = concatenate(loops, {}, arena);
    if (copy) reverse(*copy);
    return copy;
}

// Calls `make` and frees all that it allocated but the loops that it gives, whose points must lie before their ends.
inline Result<Loops> without_scratch(Arena& arena, FunctionRef<Result<Loops>()> make) {
    Result<Loops> made = Loops{};
    {
        const Arena::Scope scope(arena);
        made = make();
    }
    if (made && !(rescue(arena, made->points) && rescue(arena, made->ends))) return out_of_memory;
    return made;
}

}  // namespace glyphmesh::detail
