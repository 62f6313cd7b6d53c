// Loops on the bare grid, and answers about them from looking at every edge.
#pragma once

#include <glyphmesh/geometry/areas/figures.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <vector>

namespace grid_support {

using namespace glyphmesh::detail;

struct OwnLoops {
    std::vector<Point> points;
    std::vector<std::uint32_t> ends;

    void add(const std::vector<Point>& loop) {
        for (std::size_t i = 0; i < loop.size(); ++i)
            if (loop[i] == loop[(i + 1) % loop.size()]) return;
        points.insert(points.end(), loop.begin(), loop.end());
        ends.push_back(static_cast<std::uint32_t>(points.size()));
    }
    Loops view() {
        return {{points.data(), static_cast<std::uint32_t>(points.size())},
                {ends.data(), static_cast<std::uint32_t>(ends.size())}};
    }
};

// Loops within boxes of their own on a lattice, so that some nest, some touch and some cross.
inline OwnLoops random_loops(std::mt19937& random, std::uint32_t cells, std::int32_t pitch, std::uint32_t most_points) {
    OwnLoops loops;
    for (auto count = 1 + random() % 4; count > 0 || loops.ends.empty(); count -= count > 0 ? 1 : 0) {
        const auto size = 1 + random() % cells;
        const auto left = random() % (cells - size + 1);
        const auto bottom = random() % (cells - size + 1);
        std::vector<Point> loop(3 + random() % (most_points - 2));
        for (Point& p : loop) {
            p = {static_cast<std::int32_t>(left + random() % (size + 1)) * pitch,
                 static_cast<std::int32_t>(bottom + random() % (size + 1)) * pitch};
        }
        loops.add(loop);
    }
    return loops;
}

inline std::vector<Edge> edges_in(const Loops& loops) {
    std::vector<Edge> edges;
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        for (std::uint32_t i = loops.start(loop); i < loops.ends[loop]; ++i)
            edges.push_back({loops.points[i], loops.points[i + 1 < loops.ends[loop] ? i + 1 : loops.start(loop)]});
    }
    return edges;
}

inline int sign(std::int64_t value) { return value > 0 ? 1 : value < 0 ? -1 : 0; }

// No edges meet but neighbours at their corner, and each loop has winding 1 on its left and 0 on its right.
inline bool is_simple(const Loops& loops) {
    const std::vector<Edge> edges = edges_in(loops);
    for (const Edge& a : edges) {
        for (const Edge& b : edges) {
            if (&a == &b) continue;
            if (a.from == b.from) return false;
            if (turn(a.from, a.to, b.from) == 0 && dot(a.from - b.from, a.to - b.from) < 0) return false;
            if (sign(turn(a.from, a.to, b.from)) * sign(turn(a.from, a.to, b.to)) < 0 &&
                sign(turn(b.from, b.to, a.from)) * sign(turn(b.from, b.to, a.to)) < 0)
                return false;
        }
    }
    for (std::uint32_t loop = 0; loop < loops.ends.size; ++loop) {
        const Point p = loops.points[loops.start(loop)];
        std::int64_t area = 0;
        int around = 0;
        for (std::uint32_t i = 0; i < edges.size(); ++i) {
            const Edge& edge = edges[i];
            if (i >= loops.start(loop) && i < loops.ends[loop]) {
                area += turn(p, edge.from, edge.to);
            } else if ((edge.from.x <= p.x) != (edge.to.x <= p.x)) {
                const int direction = edge.from.x <= p.x ? 1 : -1;
                around += sign(turn(edge.from, edge.to, p)) == direction ? direction : 0;
            }
        }
        if (around != (area > 0 ? 0 : 1)) return false;
    }
    return true;
}

inline int winding_at(const std::vector<Edge>& edges, Point p) {
    int winding = 0;
    for (const Edge& edge : edges) {
        if ((edge.from.x <= p.x) == (edge.to.x <= p.x)) continue;
        const int direction = edge.from.x <= p.x ? 1 : -1;
        winding += sign(turn(edge.from, edge.to, p)) == direction ? direction : 0;
    }
    return winding;
}

// From the nearest edge, and below 0 inside simple loops.
inline double signed_distance(const std::vector<Edge>& edges, Point p) {
    double least = 1e18;
    for (const Edge& edge : edges) {
        const Point along = edge.to - edge.from;
        const Point to = p - edge.from;
        const double share =
            std::clamp(static_cast<double>(dot(to, along)) / static_cast<double>(dot(along, along)), 0.0, 1.0);
        const double x = to.x - share * along.x;
        const double y = to.y - share * along.y;
        least = std::min(least, x * x + y * y);
    }
    return winding_at(edges, p) > 0 ? -std::sqrt(least) : std::sqrt(least);
}

inline double area_of(const Loops& loops) {
    double area = 0;
    for (const Edge& edge : edges_in(loops)) area += static_cast<double>(cross(edge.from, edge.to)) / 2;
    return area;
}

inline constexpr std::int32_t field = 24'000;

// Even-odd filling leaves many holes, and coarse lattices many edges that coincide.
inline Loops random_area(std::mt19937& random, Arena& arena) {
    const std::uint32_t cells = std::array{4U, 12U, 2000U}[random() % 3];
    OwnLoops loops = random_loops(random, cells, field / static_cast<std::int32_t>(cells), 7);
    return *remove_overlaps(loops.view(), WindingRule::odd, arena);
}

inline Point random_point(std::mt19937& random, std::int32_t beyond) {
    std::uniform_int_distribution<std::int32_t> coordinate(-beyond, field + beyond);
    return {coordinate(random), coordinate(random)};
}

inline Loops box_of(std::int32_t left, std::int32_t bottom, std::int32_t right, std::int32_t top, Arena& arena) {
    return *rounded_rectangle({{left, bottom}, {right, top}}, 0, 32, arena);
}

}  // namespace grid_support
