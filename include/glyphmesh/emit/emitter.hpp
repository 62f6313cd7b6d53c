// Writes solids into a sink, using whichever of the optional calls it has.
#pragma once

#include <cstdint>

#include "../api/choices.hpp"
#include "../core/checks.hpp"
#include "../core/function_ref.hpp"
#include "../solid/mapping.hpp"
#include "../solid/solid.hpp"
#include "lane_writers.hpp"
#include "sink_ref.hpp"

namespace glyphmesh::detail {

inline void write_batch(const Surface& surface, const Placement& placement, Batch batch, Vertex* out) {
    surface.kind.visit([&](const auto& kind) { write_vertices(kind, surface.facing, placement, batch, out); });
}

template <class Index>
void write_batch(const Surface& surface, Numbering numbering, Batch batch, Index* out) {
    surface.kind.visit_triangles([&](const auto& triangles) { write_indices(triangles, numbering, batch, out); });
}

class Emitter {
public:
    Emitter(const SinkRef& sink, Winding winding) : sink_(sink), clockwise_(winding == Winding::clockwise) {}

    [[nodiscard]] const Built& built() const { return built_; }
    // A transform may call the Mesher, which may drop what is cached.
    [[nodiscard]] Hold hold() const {
        return sink_.transform_of != nullptr ? Hold::until_scope_ends : Hold::until_next_allocation;
    }

    Result<> write(const Solid& solid) { return sink_.write(*this, solid); }

private:
    friend Result<> send_solid(Emitter& emitter, const Solid& solid);
    friend Result<> fill_narrow_solid(Emitter& emitter, const Solid& solid);
    friend Result<> fill_wide_solid(Emitter& emitter, const Solid& solid);
    friend Result<> transform_solid(Emitter& emitter, const Solid& solid);

    // Changes a batch on its way to the sink.
    using Adjust = FunctionRef<void(Slice<Vertex> vertices, Tangent* tangents)>;

    static constexpr std::uint32_t batch_size = 16;
    static constexpr Error no_room{ErrorCode::sink_full, "the sink has no room for the next glyph"};

    [[nodiscard]] std::uint64_t next_index() const { return sink_.base_index + built_.counts.vertices; }
    [[nodiscard]] Numbering numbering_of(const Surface& surface, bool mirrored) const {
        return {static_cast<std::uint32_t>(next_index()), (clockwise_ != mirrored) != surface.facing.turns_triangles()};
    }

    // Tells the sink what comes next, unless that would overflow its indices.
    [[nodiscard]] Result<> announce(const GlyphInfo& info) const {
        if (next_index() + info.counts.vertices > sink_.index_count)
            return Error(ErrorCode::sink_full, "the mesh has more vertices than the sink's indices can number");
        return sink_.begin_glyph(sink_.sink, info) ? Result<>{} : no_room;
    }

    Result<> announce_in_place(const GlyphInfo& info) {
        GLYPHMESH_TRY(announce(info));
        if (built_.counts.vertices == 0) built_.bounds = info.bounds;
        include(built_.bounds, info.bounds.low);
        include(built_.bounds, info.bounds.high);
        return {};
    }

    // Asks the caller, who is told of a colour glyph as a whole.
    Result<> take_lead(const Solid& solid) const {
        GlyphInfo whole = solid.info;
        if (solid.glyph_bounds != nullptr) whole.bounds = *solid.glyph_bounds;
        whole.colour.reset();
        const Transform transform = sink_.transform_of(sink_.place, whole);
        if (!is_sound(transform)) return bad_argument("a glyph's transform must hold numbers from -1e12 to 1e12");
        *sink_.leader = {transform, whole};
        return {};
    }

    Result<> write_transformed(const Solid& solid) {
        if (!sink_.leader->is_followed_by(solid.info)) GLYPHMESH_TRY(take_lead(solid));
        GLYPHMESH_TRY(announce(solid.info));
        const Mapping mapping(sink_.leader->transform, sink_.leader->centre);
        bool has_bounds = built_.counts.vertices > 0;
        const auto apply = [&](Slice<Vertex> vertices, Tangent* tangents) {
            for (std::uint32_t i = 0; i < vertices.size; ++i) {
                vertices[i] = mapping(vertices[i]);
                if (sink_.find_tangents != nullptr) tangents[i] = mapping(tangents[i]);
                if (!has_bounds) built_.bounds = {vertices[i].position, vertices[i].position};
                has_bounds = true;
                include(built_.bounds, vertices[i].position);
            }
        };
        send_surfaces(solid, apply, mapping.mirrors());
        return {};
    }

    // Growing a vector costs more than filling it, so room is asked for as seldom as the sink's calls allow.
    template <class Index>
    Result<> write_filled(const Solid& solid) {
        GLYPHMESH_TRY(announce_in_place(solid.info));
        const bool is_by_part = sink_.begin_part != nullptr;
        Vertex* vertices = nullptr;
        Index* indices = nullptr;
        for (const Surface& surface : solid.surfaces()) {
            if (is_by_part) sink_.begin_part(sink_.sink, surface.part);
            if (is_by_part || &surface == solid.surfaces().begin()) {
                const Counts counts = is_by_part ? surface.counts : solid.info.counts;
                const Room room = sink_.append(sink_.sink, counts);
                if (room.vertices.size() < counts.vertices || room.index_count < 3 * counts.triangles) return no_room;
                vertices = room.vertices.data();
                indices = static_cast<Index*>(room.indices);
            }
            write_batch(surface, solid.placement, {0, static_cast<std::uint32_t>(surface.counts.vertices)}, vertices);
            write_batch(surface, numbering_of(surface, false),
                        {0, static_cast<std::uint32_t>(surface.counts.triangles)}, indices);
            vertices += surface.counts.vertices;
            indices += 3 * surface.counts.triangles;
            tally(surface);
        }
        return {};
    }

    void send_surfaces(const Solid& solid, Adjust adjust, bool mirrored) {
        for (const Surface& surface : solid.surfaces()) {
            if (sink_.begin_part != nullptr) sink_.begin_part(sink_.sink, surface.part);
            send_vertices(surface, solid.placement, adjust);
            send_triangles(surface, numbering_of(surface, mirrored));
            tally(surface);
        }
    }

    void send_vertices(const Surface& surface, const Placement& placement, Adjust adjust) {
        Vertex vertices[batch_size];
        Tangent tangents[batch_size];
        const auto total = static_cast<std::uint32_t>(surface.counts.vertices);
        for (std::uint32_t first = 0; first < total; first += batch_size) {
            const Batch batch{first, lesser(batch_size, total - first)};
            write_batch(surface, placement, batch, vertices);
            if (sink_.find_tangents != nullptr) sink_.find_tangents(surface, first, {vertices, batch.count}, tangents);
            if (adjust) adjust({vertices, batch.count}, tangents);
            sink_.add_vertices(sink_.sink, vertices, tangents, batch.count);
        }
    }

    void send_triangles(const Surface& surface, Numbering numbering) const {
        std::uint32_t indices[3 * batch_size];
        const auto total = static_cast<std::uint32_t>(surface.counts.triangles);
        for (std::uint32_t first = 0; first < total; first += batch_size) {
            const Batch batch{first, lesser(batch_size, total - first)};
            write_batch(surface, numbering, batch, &indices[0]);
            sink_.add_triangles(sink_.sink, indices, batch.count);
        }
    }

    void tally(const Surface& surface) {
        built_.counts.vertices += surface.counts.vertices;
        built_.counts.triangles += surface.counts.triangles;
    }

    const SinkRef& sink_;
    bool clockwise_;
    Built built_;
};

}  // namespace glyphmesh::detail
