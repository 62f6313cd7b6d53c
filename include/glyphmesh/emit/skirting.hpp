// Gives a flat mesh its skirt.
//
// The shader moves the cap's corners half a pixel in and the skirt's half a pixel out, so the ink keeps its weight.
// Two things keep the cap from folding over itself as it shrinks, which would blend pixels twice. Each edge knows how
// thick its stroke is, so that the sides of a thin one never pass each other. And slivers are flipped away, since the
// least movement turns them over.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

#include "../api/skirt.hpp"
#include "../core/linkage.hpp"
#include "../core/position_table.hpp"
#include "sheet.hpp"

namespace glyphmesh {
namespace detail::skirting {

// Within this, the square of a distance is a finite float.
inline constexpr float furthest_coordinate = 1e18F;
// A stroke that is more triangles across than this counts as ending there. Those of fonts are a few across.
inline constexpr std::uint32_t most_triangles_across = 64;
// An edge this short beside a stroke stays under a pixel until the stroke is 16 pixels thick.
inline constexpr float speck_share = 1.0F / 16;

inline Result<> check_vertex(const Vertex& vertex) {
    const auto& [position, normal, uv] = vertex;
    for (const float value : {position.x, position.y, position.z, normal.x, normal.y, normal.z})
        if (!is_within(value, -furthest_coordinate, furthest_coordinate))
            return Error(ErrorCode::bad_outline, "the mesh has a position or normal that is NaN or beyond 1e18");
    return {};
}

template <class Index>
Result<Sheet> read_sheet(std::span<const Vertex> vertices, std::span<const Index> indices, Arena& arena) {
    if (indices.size() % 3 != 0) return Error(ErrorCode::bad_outline, "the mesh's indices do not come in threes");
    if (greater(vertices.size(), indices.size()) > Arena::most_items / 4)
        return Error(ErrorCode::limit_exceeded, "the mesh has over 268,435,456 vertices or indices");
    Sheet sheet{{}, vertices};
    if (!allocate(arena, indices.size() / 3, sheet.triangles) || !allocate(arena, indices.size(), sheet.twins))
        return out_of_memory;
    for (std::uint32_t edge = 0; edge < sheet.edge_count(); ++edge) {
        if (indices[edge] >= vertices.size())
            return Error(ErrorCode::bad_outline, "the mesh has an index out of range");
        GLYPHMESH_TRY(check_vertex(vertices[indices[edge]]));
        sheet.origin(edge) = indices[edge];
    }
    GLYPHMESH_TRY(sheet.link(arena));
    return sheet;
}

// No vertex is shared between the parts of a solid, so each part has a rim, which lies on that of another part. Either
// the normals turn at some such seam, or the seams are smooth and leave no rim open. The two faces of a flat label also
// leave none open, but their normals are opposite.
inline Result<> check_flat(const Sheet& sheet, Arena& arena) {
    constexpr Error not_flat{ErrorCode::bad_outline, "the mesh is not flat: build it with a depth of 0"};
    const Arena::Scope scope(arena);
    Array<std::uint32_t> buckets(arena);
    if (!buckets.assign(std::bit_ceil(2 * sheet.vertices.size()), no_index)) return out_of_memory;
    const auto position_of = [&](std::uint32_t edge) {
        return edge == no_index ? nullptr : &sheet.start(edge).position;
    };
    const PositionTable table{std::span(buckets.data(), buckets.size()), position_of};
    const auto is_crease = [&](std::uint32_t edge, std::uint32_t other) {
        const Vec3 turn = cross(sheet.start(edge).normal, sheet.start(other).normal);
        return dot(turn, turn) > 1e-4F;
    };
    std::uint64_t open_rim = 0;  // a sum of hashes, in which an edge cancels one that runs back along it
    bool has_smooth_seam = false;
    for (std::uint32_t edge = 0; edge < sheet.edge_count(); ++edge) {
        if (!sheet.is_rim(edge)) continue;
        const std::uint32_t from = table.claim(edge);
        const std::uint32_t to = table.claim(Sheet::next(edge));
        if (from == to) continue;
        if (is_crease(edge, from) && is_crease(Sheet::next(edge), to)) return not_flat;
        open_rim += mix(mix(0, from), to) - mix(mix(0, to), from);
        has_smooth_seam |=
            sheet.origin(from) != sheet.origin(edge) && dot(sheet.start(from).normal, sheet.start(edge).normal) > 0;
    }
    if (has_smooth_seam && open_rim == 0) return not_flat;
    return {};
}

// Numbers the vertices of the result. The corner at the start of each rim edge gets three in a row, so a vertex at
// which the rim touches itself becomes two corners. A vertex off the rim gets one.
struct Numbering {
    Slice<std::uint32_t> of_start;  // for each edge, the cap's vertex at its start
    std::uint32_t first_off_rim = 0;
    Counts counts;
};

inline Result<Numbering> number_vertices(const Sheet& sheet, Arena& arena) {
    Array<std::uint32_t> of_start(arena);
    Array<std::uint32_t> of_inner_vertex(arena);
    if (!of_start.assign(sheet.edge_count(), no_index) || !of_inner_vertex.assign(sheet.vertices.size(), no_index))
        return out_of_memory;
    std::uint32_t count = 0;
    for (std::uint32_t edge = 0; edge < sheet.edge_count(); ++edge) {
        if (!sheet.is_rim(edge)) continue;
        for (std::uint32_t spoke = edge; spoke != no_index; spoke = sheet.twins[Sheet::previous(spoke)])
            of_start[spoke] = count;
        count += 3;
    }
    const std::uint32_t first_off_rim = count;
    for (std::uint32_t edge = 0; edge < sheet.edge_count(); ++edge) {
        if (of_start[edge] != no_index) continue;
        std::uint32_t& number = of_inner_vertex[sheet.origin(edge)];
        if (number == no_index) number = count++;
        of_start[edge] = number;
    }
    const std::uint32_t skirt_triangles = first_off_rim;  // three for each corner, as with vertices
    return Numbering{of_start.slice(), first_off_rim, {count, sheet.edge_count() / 3 + skirt_triangles}};
}

// Measures the stroke at `share` of the way along a rim edge, by following the plane that cuts the edge there at right
// angles through the triangles.
inline SkirtEdge measure_edge(const Sheet& sheet, std::uint32_t rim, float share) {
    const Vec3 along = sheet.direction(rim, Sheet::next(rim));
    if (along == Vec3{}) return {};
    const float cut = share * dot(sheet.step(rim, Sheet::next(rim)), along);
    const auto past_cut = [&](std::uint32_t edge) { return dot(sheet.step(rim, edge), along) - cut; };
    std::uint32_t exit = no_index;  // it starts past the cut, and ends before it
    for (std::uint32_t entry = rim, count = 0; entry != no_index && count < most_triangles_across; ++count) {
        exit = past_cut(Sheet::previous(entry)) > 0 ? Sheet::previous(entry) : Sheet::next(entry);
        entry = sheet.twins[exit];
    }
    const float drop = past_cut(exit) - past_cut(Sheet::next(exit));
    const Vec3 to_exit = sheet.step(rim, exit);
    const Vec3 on_exit = scaled(sheet.step(exit, Sheet::next(exit)), drop > 0 ? past_cut(exit) / drop : 0);
    return {sheet.step(rim, Sheet::next(rim)),
            {to_exit.x + on_exit.x - cut * along.x, to_exit.y + on_exit.y - cut * along.y,
             to_exit.z + on_exit.z - cut * along.z}};
}

// Strokes are measured a quarter of an edge from a corner: at the corner itself a tip has no width, and the middle of
// an edge often faces a crossbar.
inline SkirtEdge near_start(const Sheet& sheet, std::uint32_t rim) { return measure_edge(sheet, rim, 0.25F); }
inline SkirtEdge near_end(const Sheet& sheet, std::uint32_t rim) { return measure_edge(sheet, rim, 0.75F); }

// Whether a rim edge is tiny beside both its neighbours and their strokes, as where a mask cuts close to a point. Its
// ends then move as one corner. Apart, they would pass each other and drag the cap's triangles over the skirt.
inline bool is_speck(const Sheet& sheet, std::uint32_t rim) {
    const Vec3 step = sheet.step(rim, Sheet::next(rim));
    const auto dwarfs = [&](const Vec3& other) {
        return dot(step, step) <= dot(other, other) * speck_share * speck_share;
    };
    const std::uint32_t before = sheet.rim_before(rim);
    const std::uint32_t after = sheet.rim_after(rim);
    return dwarfs(sheet.step(before, rim)) && dwarfs(sheet.step(after, Sheet::next(after))) &&
           dwarfs(near_end(sheet, before).across) && dwarfs(near_start(sheet, after).across);
}

// The cap's vertex at the start of a rim edge.
inline SkirtVertex corner_at(const Sheet& sheet, std::uint32_t rim) {
    const std::uint32_t before = sheet.rim_before(rim);
    return {.position = sheet.start(rim).position,
            .before = near_end(sheet, is_speck(sheet, before) ? sheet.rim_before(before) : before),
            .after = near_start(sheet, is_speck(sheet, rim) ? sheet.rim_after(rim) : rim),
            .source = sheet.origin(rim)};
}

template <class Index>
void write(const Sheet& sheet, const Numbering& numbering, std::span<SkirtVertex> vertices, std::span<Index> indices) {
    constexpr std::uint32_t outside_before = 1;
    constexpr std::uint32_t outside_after = 2;
    std::size_t skirt_index = sheet.edge_count();
    for (std::uint32_t edge = 0; edge < sheet.edge_count(); ++edge) {
        const std::uint32_t from = numbering.of_start[edge];
        indices[edge] = static_cast<Index>(from);
        if (from >= numbering.first_off_rim)
            vertices[from] = {.position = sheet.start(edge).position, .source = sheet.origin(edge)};
        if (!sheet.is_rim(edge)) continue;

        SkirtVertex corner = corner_at(sheet, edge);
        vertices[from] = corner;
        corner.side = -1;
        vertices[from + outside_before] = corner;
        corner.side = 1;
        vertices[from + outside_after] = corner;

        const std::uint32_t to = numbering.of_start[Sheet::next(edge)];
        for (const std::uint32_t index : {from, from + outside_before, from + outside_after,  // round the corner
                                          from, from + outside_after, to + outside_before,    // along the edge
                                          from, to + outside_before, to})
            indices[skirt_index++] = static_cast<Index>(index);
    }
}

template <class Index>
Result<Counts> add_skirt(std::span<const Vertex> flat_vertices, std::span<const Index> flat_indices,
                         std::span<SkirtVertex> vertices, std::span<Index> indices, std::span<std::byte> scratch) {
    if (flat_indices.empty()) return Counts{};
    if (scratch.size() < skirt_scratch_size({flat_vertices.size(), flat_indices.size() / 3}))
        return Error(ErrorCode::out_of_memory, "the scratch is smaller than skirt_scratch_size");
    Arena arena(scratch);
    const Arena::Scope scope(arena);
    GLYPHMESH_LET(sheet, read_sheet(flat_vertices, flat_indices, arena));
    GLYPHMESH_TRY(check_flat(sheet, arena));
    GLYPHMESH_TRY(sheet.remove_slivers(arena));
    GLYPHMESH_LET(numbering, number_vertices(sheet, arena));
    const Counts counts = numbering.counts;
    if (counts.vertices > std::uint64_t{1} << 8 * sizeof(Index))
        return Error(ErrorCode::sink_full, "the skirted mesh has more vertices than 16-bit indices can number");
    if (counts.vertices > vertices.size()) return Error(ErrorCode::sink_full, "the skirt's vertices do not fit");
    if (counts.triangles > indices.size() / 3) return Error(ErrorCode::sink_full, "the skirt's indices do not fit");
    write(sheet, numbering, vertices, indices);
    return counts;
}

}  // namespace detail::skirting

GLYPHMESH_INLINE Result<Counts> skirt(std::span<const Vertex> flat_vertices,
                                      std::span<const std::uint32_t> flat_indices, std::span<SkirtVertex> vertices,
                                      std::span<std::uint32_t> indices, std::span<std::byte> scratch) {
    return detail::skirting::add_skirt(flat_vertices, flat_indices, vertices, indices, scratch);
}

GLYPHMESH_INLINE Result<Counts> skirt(std::span<const Vertex> flat_vertices,
                                      std::span<const std::uint16_t> flat_indices, std::span<SkirtVertex> vertices,
                                      std::span<std::uint16_t> indices, std::span<std::byte> scratch) {
    return detail::skirting::add_skirt(flat_vertices, flat_indices, vertices, indices, scratch);
}

}  // namespace glyphmesh
