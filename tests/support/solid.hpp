// Checks on a finished mesh that share no code with the library. Vertices at one position count as one, as they do
// for an STL reader.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <glyphmesh/api/mesh.hpp>
#include <numeric>
#include <string>
#include <vector>

namespace support {

using Vector = std::array<double, 3>;

inline Vector vector_of(const glyphmesh::Vec3& v) { return {v.x, v.y, v.z}; }
inline Vector difference(const Vector& a, const Vector& b) { return {a[0] - b[0], a[1] - b[1], a[2] - b[2]}; }
inline double dot(const Vector& a, const Vector& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
inline Vector cross(const Vector& a, const Vector& b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

inline bool same_mesh(const glyphmesh::Mesh& a, const glyphmesh::Mesh& b) {
    return a.vertices == b.vertices && a.indices == b.indices;
}

inline Vector corner(const glyphmesh::Mesh& mesh, std::size_t index) {
    return vector_of(mesh.vertices[mesh.indices[index]].position);
}
// Twice the area, along the normal, of the triangle whose indices start at `first`.
inline Vector facing(const glyphmesh::Mesh& mesh, std::size_t first) {
    return cross(difference(corner(mesh, first + 1), corner(mesh, first)),
                 difference(corner(mesh, first + 2), corner(mesh, first)));
}

// Negative for a mesh that is inside out.
inline double volume(const glyphmesh::Mesh& mesh) {
    double sum = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
        sum += dot(difference(corner(mesh, i), corner(mesh, 0)), facing(mesh, i));
    return sum / 6;
}

inline Vector centre_of_mass(const glyphmesh::Mesh& mesh) {
    Vector sum{};
    const double whole = volume(mesh);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const double share = dot(corner(mesh, i), facing(mesh, i)) / 6 / whole;
        for (std::size_t k = 0; k < 9; ++k) sum[k % 3] += share * corner(mesh, i + k / 3)[k % 3] / 4;
    }
    return sum;
}

// The area that is seen from the front.
inline double front_area(const glyphmesh::Mesh& mesh) {
    double sum = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) sum += std::max(0.0, facing(mesh, i)[2]);
    return sum / 2;
}

inline glyphmesh::Box bounds(const glyphmesh::Mesh& mesh) {
    if (mesh.vertices.empty()) return {};
    glyphmesh::Box box{mesh.vertices[0].position, mesh.vertices[0].position};
    for (const glyphmesh::Vertex& vertex : mesh.vertices) {
        const glyphmesh::Vec3& p = vertex.position;
        box = {{std::min(box.low.x, p.x), std::min(box.low.y, p.y), std::min(box.low.z, p.z)},
               {std::max(box.high.x, p.x), std::max(box.high.y, p.y), std::max(box.high.z, p.z)}};
    }
    return box;
}

// The indices again, with one number for each position.
inline std::vector<std::uint32_t> joined_indices(const glyphmesh::Mesh& mesh) {
    std::vector<std::pair<Vector, std::uint32_t>> order;
    order.reserve(mesh.vertices.size());
    for (const glyphmesh::Vertex& vertex : mesh.vertices)
        order.emplace_back(vector_of(vertex.position), static_cast<std::uint32_t>(order.size()));
    std::sort(order.begin(), order.end());
    std::vector<std::uint32_t> numbers(order.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        const bool repeats = i > 0 && order[i].first == order[i - 1].first;
        numbers[order[i].second] = repeats ? numbers[order[i - 1].second] : order[i].second;
    }
    std::vector<std::uint32_t> joined = mesh.indices;
    for (std::uint32_t& index : joined) index = numbers[index];
    return joined;
}

// Empty if the triangles around every vertex close into a single fan.
inline std::string manifold_fault(const std::vector<std::uint32_t>& indices) {
    using Wedge = std::array<std::uint32_t, 3>;  // a vertex, and the two corners that follow it
    std::vector<Wedge> wedges;
    wedges.reserve(indices.size());
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const std::size_t first = i - i % 3;
        wedges.push_back({indices[i], indices[first + (i + 1) % 3], indices[first + (i + 2) % 3]});
        if (wedges.back()[0] == wedges.back()[1]) return "a triangle has two corners in one place";
    }
    std::sort(wedges.begin(), wedges.end());
    for (auto first = wedges.begin(), last = first; first != wedges.end(); first = last) {
        for (++last; last != wedges.end() && (*last)[0] == (*first)[0]; ++last)
            if ((*last)[1] == (*(last - 1))[1]) return "more than two triangles share an edge";
        auto wedge = first;
        for (auto left = last - first; left > 0; --left) {
            const std::uint32_t wanted = (*wedge)[2];
            wedge = std::lower_bound(first, last, Wedge{(*first)[0], wanted, 0});
            if (wedge == last || (*wedge)[1] != wanted) return "an edge is open";
            if ((wedge == first) != (left == 1)) return "two fans meet at a vertex";
        }
    }
    return "";
}

// Empty if there are triangles, their numbers are sound, and they are closed and manifold.
inline std::string surface_fault(const glyphmesh::Mesh& mesh) {
    if (mesh.indices.empty()) return "the mesh is empty";
    for (const glyphmesh::Vertex& vertex : mesh.vertices) {
        const Vector position = vector_of(vertex.position);
        if (!std::isfinite(dot(position, position) + vertex.uv.x + vertex.uv.y)) return "a number is not finite";
        if (!(std::abs(dot(vector_of(vertex.normal), vector_of(vertex.normal)) - 1) < 1e-3))
            return "a normal is not of unit length";
    }
    for (const std::uint32_t index : mesh.indices)
        if (index >= mesh.vertices.size()) return "an index is out of range";
    return mesh.indices.size() % 3 != 0 ? "a triangle is cut short" : manifold_fault(joined_indices(mesh));
}

// As surface_fault, and the mesh faces outward. A triangle narrower than `noise` times the mesh's size has no
// direction to speak of.
inline std::string solid_fault(const glyphmesh::Mesh& mesh, double noise = 5e-5) {
    if (std::string fault = surface_fault(mesh); !fault.empty()) return fault;
    if (volume(mesh) <= 0) return "the mesh is inside out";
    const glyphmesh::Box box = bounds(mesh);
    const double least_width = noise * std::max(box.high.x - box.low.x, box.high.y - box.low.y);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        double agreement = 0;
        double longest = 0;
        const Vector normal = facing(mesh, i);
        for (std::size_t k = 0; k < 3; ++k) {
            agreement += dot(normal, vector_of(mesh.vertices[mesh.indices[i + k]].normal));
            const Vector side = difference(corner(mesh, i + (k + 1) % 3), corner(mesh, i + k));
            longest = std::max(longest, std::hypot(side[0], side[1]));
        }
        // A wall, and not a sliver of a steep bevel whose corners were rounded into line.
        const bool upright = normal[2] == 0 && longest > least_width &&
                             std::hypot(normal[0], normal[1]) > longest * (box.high.z - box.low.z) / 100;
        if (agreement <= 0 && (upright || std::abs(normal[2]) > least_width * longest))
            return "a triangle faces against its normals";
    }
    return "";
}

// What solid_fault should say of a shape that may turn out blank, given its area from an independent source.
inline std::string fault_for_area(double area) { return std::abs(area) < 1e-9 ? surface_fault({}) : ""; }

// How many separate surfaces the mesh has.
inline std::size_t shell_count(const glyphmesh::Mesh& mesh) {
    const std::vector<std::uint32_t> indices = joined_indices(mesh);
    std::vector<std::uint32_t> parent(mesh.vertices.size());
    std::iota(parent.begin(), parent.end(), 0U);
    const auto root = [&](std::uint32_t vertex) {
        while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
        return vertex;
    };
    for (std::size_t i = 0; i < indices.size(); ++i) parent[root(indices[i])] = root(indices[i - i % 3]);
    std::vector<bool> is_root(parent.size());
    for (const std::uint32_t index : indices) is_root[root(index)] = true;
    return static_cast<std::size_t>(std::count(is_root.begin(), is_root.end(), true));
}

}  // namespace support
