#include "checks.hpp"

#include <cstdio>
#include <cstdlib>
#include <random>

#include "support/crossings.hpp"
#include "support/solid.hpp"

namespace fuzz {
namespace {

constexpr std::size_t most_vertices = 100'000;
constexpr std::size_t most_triangles_to_cross = 2000;  // every two may have to be compared
constexpr double grid_per_em = 65'536;

void require_none(const std::string& fault) { require(fault.empty(), fault.c_str()); }

gm::Mesh part_of(const gm::Mesh& whole, gm::Counts first, gm::Counts counts) {
    const auto vertices = std::span(whole.vertices).subspan(first.vertices, counts.vertices);
    const auto indices = std::span(whole.indices).subspan(3 * first.triangles, 3 * counts.triangles);
    gm::Mesh part{{vertices.begin(), vertices.end()}, {indices.begin(), indices.end()}};
    for (std::uint32_t& index : part.indices) {
        index -= static_cast<std::uint32_t>(first.vertices);
        require(index < counts.vertices, "a triangle names a vertex of another glyph");
    }
    return part;
}

void check_numbers(const gm::Mesh& mesh) {
    for (const gm::Vertex& vertex : mesh.vertices) {
        const support::Vector position = support::vector_of(vertex.position);
        const support::Vector normal = support::vector_of(vertex.normal);
        require(std::isfinite(support::dot(position, position) + vertex.uv.x + vertex.uv.y), "a number is not finite");
        require(std::abs(support::dot(normal, normal) - 1) < 1e-3, "a normal is not of unit length");
    }
}

// Each edge is run along as often one way as the other.
void check_closed(const gm::Mesh& mesh) {
    const std::vector<std::uint32_t> indices = support::joined_indices(mesh);
    std::vector<std::uint64_t> forward;
    std::vector<std::uint64_t> backward;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const std::uint64_t from = indices[i];
        const std::uint64_t to = indices[i - i % 3 + (i + 1) % 3];
        if (from < to) forward.push_back(from << 32U | to);
        if (from > to) backward.push_back(to << 32U | from);
    }
    std::sort(forward.begin(), forward.end());
    std::sort(backward.begin(), backward.end());
    require(forward == backward, "an edge is open");
}

// A triangle narrower than `noise` may face any way after rounding. At a large crease angle, normals may lie almost in
// their triangle's plane.
void check_facing(const gm::Mesh& mesh, double noise) {
    require(support::volume(mesh) > 0, "the mesh is inside out");
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const support::Vector normal = support::facing(mesh, i);
        double agreement = 0;
        double longest = 0;
        for (std::size_t k = 0; k < 3; ++k) {
            agreement += support::dot(normal, support::vector_of(mesh.vertices[mesh.indices[i + k]].normal));
            const auto side = support::difference(support::corner(mesh, i + (k + 1) % 3), support::corner(mesh, i + k));
            longest = std::max(longest, support::dot(side, side));
        }
        const double area = std::sqrt(support::dot(normal, normal));
        require(agreement > -area / 4 || area <= noise * std::sqrt(longest), "a triangle faces against its normals");
    }
}

bool is_near_origin(const gm::Box& box, float em_size) {
    return std::max({-box.low.x, -box.low.y, box.high.x, box.high.y}) <= 64 * em_size;
}

void check_solid(gm::Mesh mesh, const gm::GlyphInfo& info, const gm::Options& options, float em_size) {
    check_numbers(mesh);
    const gm::Box box = support::bounds(mesh);
    const gm::Box& told = info.bounds;
    require(box.low.x >= told.low.x && box.low.y >= told.low.y && box.low.z >= told.low.z &&
                box.high.x <= told.high.x && box.high.y <= told.high.y && box.high.z <= told.high.z,
            "a vertex is outside the announced bounds");
    if (options.surfaces != gm::Surfaces{} || options.depth == 0.0F) return;
    if (!is_near_origin(box, em_size) || options.bend.map) return check_closed(mesh);
    for (std::size_t i = 0; options.winding == gm::Winding::clockwise && i < mesh.indices.size(); i += 3)
        std::swap(mesh.indices[i + 1], mesh.indices[i + 2]);
    require_none(support::surface_fault(mesh));
    check_facing(mesh, 4 * em_size / grid_per_em + (double{box.high.z} - box.low.z) * 0x1p-18);
    if (info.counts.triangles <= most_triangles_to_cross) require_none(support::crossing_fault(mesh));
}

struct Place {
    double x;
    double y;
};

double turn(Place a, Place b, Place c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

// What an edge adds to the winding number around p.
int crossing(Place a, Place b, Place p) {
    if (a.y <= p.y) return b.y > p.y && turn(a, b, p) > 0 ? 1 : 0;
    return b.y <= p.y && turn(a, b, p) < 0 ? -1 : 0;
}

bool is_beside(Place a, Place b, Place p, double margin) {
    return p.x >= std::min(a.x, b.x) - margin && p.x <= std::max(a.x, b.x) + margin &&
           p.y >= std::min(a.y, b.y) - margin && p.y <= std::max(a.y, b.y) + margin &&
           std::abs(turn(a, b, p)) <= margin * (std::abs(b.x - a.x) + std::abs(b.y - a.y));
}

// Nothing if the point is too near an edge to tell.
std::optional<bool> is_filled(gm::Outline outline, double scale, Place p, double margin) {
    const auto at = [&](std::size_t i) { return Place{outline[i].to.x * scale, outline[i].to.y * scale}; };
    int winding = 0;
    for (std::size_t i = 0, start = 0; i < outline.size(); ++i) {
        if (outline[i].verb == gm::Verb::move) start = i;
        const std::size_t next = i + 1 < outline.size() && outline[i + 1].verb != gm::Verb::move ? i + 1 : start;
        if (is_beside(at(i), at(next), p, margin)) return std::nullopt;
        winding += crossing(at(i), at(next), p);
    }
    return winding != 0;
}

bool is_covered(const gm::Mesh& mesh, Place p) {
    const auto at = [&](std::size_t i) { return Place{support::corner(mesh, i)[0], support::corner(mesh, i)[1]}; };
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
        if (crossing(at(i), at(i + 1), p) + crossing(at(i + 1), at(i + 2), p) + crossing(at(i + 2), at(i), p) != 0)
            return true;
    return false;
}

}  // namespace

void fail(const char* fault) {
    std::fprintf(stderr, "FAULT: %s\n", fault);
    std::abort();
}

bool Recording::begin_glyph(const gm::GlyphInfo& info) {
    if (mesh.vertices.size() + info.counts.vertices > most_vertices) return false;
    const gm::GlyphInfo* const last = solids.empty() ? nullptr : &solids.back();
    const bool is_next_piece = last != nullptr && info.index == last->index && info.piece == last->piece + 1;
    const bool is_next_solid = info.index == (last != nullptr ? last->index + 1 : 0) && info.piece == 0;
    require(is_next_piece || is_next_solid, "solids are misnumbered");
    solids.push_back(info);
    return true;
}
void Recording::vertex(const gm::Vertex& added) { mesh.vertex(added); }
void Recording::triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) { mesh.triangle(a, b, c); }
gm::MeshSpans<std::uint32_t> Recording::append(gm::Counts counts) { return mesh.append(counts); }

void check_solids(const Recording& recording, const gm::Options& options, float em_size) {
    const gm::Mesh& whole = recording.mesh;
    gm::Counts first;
    for (const gm::GlyphInfo& info : recording.solids) {
        const gm::Counts last{first.vertices + info.counts.vertices, first.triangles + info.counts.triangles};
        require(last.vertices <= whole.vertices.size() && 3 * last.triangles <= whole.indices.size(),
                "less was written than announced");
        check_solid(part_of(whole, first, info.counts), info, options, em_size);
        first = last;
    }
    require(first == gm::Counts{whole.vertices.size(), whole.indices.size() / 3}, "more was written than announced");
    const auto has_own_look = [](const gm::GlyphInfo& info) { return info.colour || info.glyph.style_id != 0; };
    const bool may_share_walls = (options.plate && options.plate->separate) ||
                                 (!options.unite_colours && std::ranges::any_of(recording.solids, has_own_look));
    if (options.merge && !may_share_walls && recording.solids.size() > 1 && options.surfaces == gm::Surfaces{} &&
        options.depth != 0.0F && !options.bend.map && is_near_origin(support::bounds(whole), em_size)) {
        require_none(support::surface_fault(whole));
    }
}

void check_same(const gm::Mesh& a, const gm::Mesh& b) {
    require(a.vertices == b.vertices && a.indices == b.indices, "the same call gave another mesh");
}

void check_hull(std::span<const gm::Vec3> points, std::span<const std::uint32_t> indices) {
    for (const gm::Vec3& p : points) require(std::isfinite(p.x + p.y + p.z), "a hull's point is not finite");
    for (const std::uint32_t index : indices) require(index < points.size(), "a hull's index is out of range");
    require_none(support::manifold_fault({indices.begin(), indices.end()}));
}

void check_fill(const gm::Mesh& mesh, gm::Outline outline, const gm::Options& options, float em_size) {
    if (outline.empty() || options.plate || !options.surfaces.front) return;
    for (const gm::PathStep& step : outline)
        if (step.verb > gm::Verb::line) return;
    const double margin = 16 * em_size / grid_per_em;
    std::minstd_rand random;
    for (int sample = 0; sample < 24; ++sample) {
        Place p{0.37 * margin, 0.61 * margin};  // between three of the outline's points, but on no line through two
        for (const double share : {0.21, 0.33, 0.46}) {
            const gm::Vec2 corner = outline[random() % outline.size()].to;
            p = {p.x + share * corner.x * options.size, p.y + share * corner.y * options.size};
        }
        std::optional<bool> filled = is_filled(outline, options.size, p, margin);
        if (filled && options.mask) {
            const gm::Rect& mask = *options.mask;
            const double inside = std::min({p.x - mask.low.x, mask.high.x - p.x, p.y - mask.low.y, mask.high.y - p.y});
            if (std::abs(inside) < margin) continue;
            filled = *filled && inside > 0;
        }
        require(!filled || *filled == is_covered(mesh, p), "the mesh is not filled by the non-zero rule");
    }
}

void check_triangles(std::span<const gm::Vec2> points, std::span<const std::uint32_t> hole_starts,
                     std::span<const std::uint32_t> indices) {
    const auto at = [&](std::size_t i) { return Place{points[i].x, points[i].y}; };
    double reach = 0;
    for (const gm::Vec2& p : points) reach = std::max({reach, std::abs(double{p.x}), std::abs(double{p.y})});
    const double slack = reach * reach * 0x1p-22;  // points move by up to 2^-27 of the reach
    double area = 0;
    for (std::size_t loop = 0; loop <= hole_starts.size(); ++loop) {
        const std::size_t first = loop == 0 ? 0 : hole_starts[loop - 1];
        const std::size_t last = loop < hole_starts.size() ? hole_starts[loop] : points.size();
        double own = 0;
        for (std::size_t i = first; i + 1 < last; ++i) own += turn(at(first), at(i), at(i + 1));
        area += loop == 0 ? std::abs(own) : -std::abs(own);
    }
    for (const std::uint32_t index : indices) require(index < points.size(), "an index is out of range");
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const double own = turn(at(indices[i]), at(indices[i + 1]), at(indices[i + 2]));
        require(own >= -slack, "a triangle is turned over");
        area -= own;
    }
    require(std::abs(area) <= slack * static_cast<double>(points.size()), "the triangles have another area");
}

}  // namespace fuzz
