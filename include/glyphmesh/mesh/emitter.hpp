// Writes bodies into a sink, using whichever of the optional calls it has.
#pragma once

#include <cstdint>
#include <type_traits>

#include "body.hpp"
#include "sink.hpp"
#include "transform.hpp"

namespace glyphmesh::detail {

struct NoTransform {};

// Tells the sink what comes next, unless that would overflow its indices. `first_index` is that of the next vertex.
template <class S>
Result<> announce(S& sink, const GlyphInfo& info, std::uint64_t first_index) {
    std::uint64_t index_count = std::uint64_t{1} << 32U;
    if constexpr (requires { sink.append(info.counts); })
        index_count = std::uint64_t{1} << 8 * sizeof(*sink.append(info.counts).indices.data());
    if (first_index + info.counts.vertices > index_count)
        return Error(ErrorCode::sink_full, "the mesh has more vertices than the sink's indices can number");
    if constexpr (requires { static_cast<bool>(sink.begin_glyph(info)); }) {
        if (!sink.begin_glyph(info)) return Error(ErrorCode::sink_full, "the sink has no room for the next glyph");
    } else if constexpr (requires { sink.begin_glyph(info); }) {
        sink.begin_glyph(info);
    }
    return {};
}

template <class S>
std::uint64_t base_index_of(S& sink) {
    if constexpr (requires { sink.base_index(); }) {
        return static_cast<std::uint64_t>(sink.base_index());
    } else {
        return 0;
    }
}

template <class S, class Place>
class Emitter {
public:
    Emitter(S& sink, Place& place, Winding winding)
        : sink_(sink), place_(place), clockwise_(winding == Winding::clockwise), base_index_(base_index_of(sink)) {}

    mutable Built built;  // a BodyVisitor calls it as const

    Result<> operator()(const Body& body) const {
        if constexpr (std::is_same_v<Place, NoTransform>) {
            GLYPHMESH_TRY(announce(sink_, body.info, base_index_ + built.counts.vertices));
            if (built.counts.vertices == 0) built.bounds = body.info.bounds;
            include(built.bounds, body.info.bounds.low);
            include(built.bounds, body.info.bounds.high);
            if constexpr (lends_room && !takes_tangents) {
                fill_surfaces(body);
            } else {
                send_surfaces(body, NoTransform{});
            }
        } else {
            const Transform transform = place_(body.info);
            if (!is_sound(transform)) return bad_option("a glyph's transform must hold numbers from -1e12 to 1e12");
            GLYPHMESH_TRY(announce(sink_, body.info, base_index_ + built.counts.vertices));
            send_surfaces(body, Mapping(transform, body.info.centre));
        }
        return {};
    }

private:
    static constexpr bool takes_tangents = requires(S & sink) { sink.tangent(Tangent{}); };
    static constexpr bool hears_parts = requires(S & sink) { sink.begin_part(Part{}); };
    static constexpr bool lends_room = requires(S & sink) { sink.append(Counts{}); };
    static constexpr std::uint32_t batch_size = 16;

    [[nodiscard]] std::uint32_t next_index() const {
        return static_cast<std::uint32_t>(base_index_ + built.counts.vertices);
    }

    // Growing a vector costs more than filling it, so room is asked for as seldom as the sink's calls allow.
    void fill_surfaces(const Body& body) const {
        decltype(sink_.append(Counts{})) room;
        if constexpr (!hears_parts) room = sink_.append(body.info.counts);
        Vertex* vertices = room.vertices.data();
        auto* indices = room.indices.data();
        for (const Surface& surface : body.surfaces()) {
            if constexpr (hears_parts) {
                sink_.begin_part(surface.part);
                room = sink_.append(Counts{surface.vertex_count, surface.triangle_count});
                vertices = room.vertices.data();
                indices = room.indices.data();
            }
            write_vertices(surface, body.placement, {0, surface.vertex_count}, vertices);
            write_indices(surface, clockwise_, next_index(), {0, surface.triangle_count}, indices);
            vertices += surface.vertex_count;
            indices += std::size_t{3} * surface.triangle_count;
            tally(surface);
        }
    }

    template <class Map>
    void send_surfaces(const Body& body, const Map& map) const {
        for (const Surface& surface : body.surfaces()) {
            if constexpr (hears_parts) sink_.begin_part(surface.part);
            send_vertices(surface, body.placement, map);
            send_triangles(surface, map);
            tally(surface);
        }
    }

    void tally(const Surface& surface) const {
        built.counts.vertices += surface.vertex_count;
        built.counts.triangles += surface.triangle_count;
    }

    template <class Map>
    void send_vertices(const Surface& surface, const Placement& placement, [[maybe_unused]] const Map& map) const {
        Vertex vertices[batch_size];
        for (std::uint32_t first = 0, total = surface.vertex_count; first < total; first += batch_size) {
            const Batch batch{first, lesser(batch_size, total - first)};
            write_vertices(surface, placement, batch, vertices);
            for (std::uint32_t i = 0; i < batch.count; ++i) {
                const Vertex& vertex = vertices[i];
                if constexpr (std::is_same_v<Map, NoTransform>) {
                    sink_.vertex(vertex);
                    if constexpr (takes_tangents) sink_.tangent(tangent_of(surface, vertex));
                } else {
                    const Vertex mapped = map(vertex);
                    if (built.counts.vertices + first + i == 0) built.bounds = {mapped.position, mapped.position};
                    include(built.bounds, mapped.position);
                    sink_.vertex(mapped);
                    if constexpr (takes_tangents) sink_.tangent(map(tangent_of(surface, vertex)));
                }
            }
        }
    }

    template <class Map>
    void send_triangles(const Surface& surface, [[maybe_unused]] const Map& map) const {
        bool clockwise = clockwise_;
        if constexpr (!std::is_same_v<Map, NoTransform>) clockwise = clockwise != map.mirrors();
        std::uint32_t indices[3 * batch_size];
        for (std::uint32_t first = 0, total = surface.triangle_count; first < total; first += batch_size) {
            const Batch batch{first, lesser(batch_size, total - first)};
            write_indices(surface, clockwise, next_index(), batch, indices);
            for (std::uint32_t i = 0; i < 3 * batch.count; i += 3)
                sink_.triangle(indices[i], indices[i + 1], indices[i + 2]);
        }
    }

    S& sink_;
    Place& place_;
    bool clockwise_;
    std::uint64_t base_index_;
};

}  // namespace glyphmesh::detail
