// A sink of any type as a table of functions, so that all which writes into it is compiled once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "../api/fixed_mesh.hpp"
#include "../api/result.hpp"
#include "../api/sink.hpp"
#include "../api/transform.hpp"
#include "leader.hpp"

namespace glyphmesh::detail {

struct NoTransform {};
inline constexpr NoTransform no_transform;

// What a sink lends.
struct Room {
    std::span<Vertex> vertices;
    void* indices;  // of the width that SinkRef::write takes
    std::size_t index_count;
};

class Emitter;
class Solid;
struct Surface;

// The ways into a sink. A program links only those that its sinks and transforms need.
Result<> send_solid(Emitter& emitter, const Solid& solid);         // vertex by vertex
Result<> fill_narrow_solid(Emitter& emitter, const Solid& solid);  // into room that the sink lends, with 16-bit indices
Result<> fill_wide_solid(Emitter& emitter, const Solid& solid);    // the same with 32 bits
Result<> transform_solid(Emitter& emitter, const Solid& solid);    // vertex by vertex, through a Transform

// For a run of a surface's vertices, from its `first`. Likewise linked only for a sink that takes tangents.
void find_tangents(const Surface& surface, std::uint32_t first, std::span<const Vertex> vertices, Tangent* tangents);

// A function is null if the sink does without it.
struct SinkRef {
    void* sink = nullptr;
    std::uint64_t base_index = 0;
    std::uint64_t index_count = 0;  // how many vertices its indices can number
    decltype(detail::find_tangents)* find_tangents = nullptr;
    Result<> (*write)(Emitter& emitter, const Solid& solid) = nullptr;
    bool (*begin_glyph)(void* sink, const GlyphInfo& info) = nullptr;
    void (*begin_part)(void* sink, Part part) = nullptr;
    void (*add_vertices)(void* sink, const Vertex* vertices, const Tangent* tangents, std::uint32_t count) = nullptr;
    void (*add_triangles)(void* sink, const std::uint32_t* corners, std::uint32_t count) = nullptr;
    Room (*append)(void* sink, Counts counts) = nullptr;

    void* place = nullptr;
    Transform (*transform_of)(void* place, const GlyphInfo& info) = nullptr;
    Leader* leader = nullptr;
};

// Braces forbid narrowing.
template <class S, class Index>
concept TakesEvery = requires(S& sink, Index index) {
    sink.triangle({index}, {index}, {index});
};

// The first of the types whose every value the sink's `triangle` takes. For a template, which takes no braces, 32 bits.
template <class S, class Index, class... Narrower>
auto widest_index() {
    if constexpr (TakesEvery<S, Index>) {
        return Index{};
    } else if constexpr (sizeof...(Narrower) > 0) {
        return widest_index<S, Narrower...>();
    } else {
        return std::uint32_t{};
    }
}

template <class Index>
inline constexpr std::uint64_t index_count_of =
    std::uint64_t{1} << (8 * sizeof(Index) - (std::is_signed_v<Index> ? 1 : 0));

template <class Member, class Owner>
Owner* owner_of(Member Owner::*member);

// An inherited `append` would go behind the back of a class that defines `vertex` or `triangle` anew.
template <class S>
constexpr bool append_stands_for_all() {
    if constexpr (requires { owner_of(&S::append); }) {
        using Lender = decltype(owner_of(&S::append));
        return std::is_same_v<Lender, std::remove_const_t<S>*> || requires(Lender lender) {
            requires std::is_convertible_v<Lender, decltype(owner_of(&S::vertex))>;
            requires std::is_convertible_v<Lender, decltype(owner_of(&S::triangle))>;
        };
    } else {
        return true;
    }
}

template <class Index>
bool fits_into(const FixedMesh<Index>& mesh, const GlyphInfo& info) {
    return mesh.begin_glyph(info);
}

template <class S>
struct SinkCalls {
    using Index = decltype(widest_index<S, std::uint32_t, std::int32_t, std::uint16_t, std::int16_t, std::uint8_t>());

    static S& self(void* sink) { return *static_cast<S*>(sink); }

    static bool begin_glyph(void* sink, const GlyphInfo& info) {
        if constexpr (requires { detail::fits_into(self(sink), info); }) {  // a derived class may hide its check
            if (!detail::fits_into(self(sink), info)) return false;
        }
        if constexpr (requires { static_cast<bool>(self(sink).begin_glyph(info)); }) {
            return static_cast<bool>(self(sink).begin_glyph(info));
        } else {
            if constexpr (requires { self(sink).begin_glyph(info); }) self(sink).begin_glyph(info);
            return true;
        }
    }
    static void begin_part(void* sink, Part part) { self(sink).begin_part(part); }
    static void add_vertices(void* sink, const Vertex* vertices, [[maybe_unused]] const Tangent* tangents,
                             std::uint32_t count) {
        for (std::uint32_t i = 0; i < count; ++i) {
            self(sink).vertex(vertices[i]);
            if constexpr (requires { self(sink).tangent(Tangent{}); }) self(sink).tangent(Tangent(tangents[i]));
        }
    }
    static void add_triangles(void* sink, const std::uint32_t* corners, std::uint32_t count) {
        for (std::uint32_t i = 0; i < 3 * count; i += 3) {
            Index three[3] = {static_cast<Index>(corners[i]), static_cast<Index>(corners[i + 1]),
                              static_cast<Index>(corners[i + 2])};
            self(sink).triangle(three[0], three[1], three[2]);
        }
    }
    static Room append(void* sink, Counts counts) {
        const auto lent = self(sink).append(counts);
        return {lent.vertices, lent.indices.data(), lent.indices.size()};
    }
};

// Beside these, a member of the sink that has one of their names is ambiguous, even if it is private or overloaded.
struct OptionalCallNames {
    int begin_glyph, begin_part, tangent;
};
template <class S>
struct NameProbe : S, OptionalCallNames {};

// A call with a slip in its parameters would otherwise never be made, and nobody would be told.
template <class S>
constexpr void check_optional_calls([[maybe_unused]] S& sink) {
    using Probe = std::conditional_t<std::is_final_v<S> || !std::is_class_v<S>, OptionalCallNames, NameProbe<S>>;
    constexpr bool names_begin_glyph = requires { &S::begin_glyph; }
    || !requires { &Probe::begin_glyph; };
    constexpr bool names_begin_part = requires { &S::begin_part; }
    || !requires { &Probe::begin_part; };
    constexpr bool names_tangent = requires { &S::tangent; }
    || !requires { &Probe::tangent; };
    constexpr bool tangent_is_data = requires { requires std::is_member_object_pointer_v<decltype(&S::tangent)>; };
    constexpr bool has_base_index = requires { requires std::is_member_function_pointer_v<decltype(&S::base_index)>; };
    static_assert(
        !names_begin_glyph || requires(const GlyphInfo& info) { sink.begin_glyph(info); },
        "a sink's begin_glyph must be public, and take a const GlyphInfo&");
    static_assert(
        !names_begin_part || requires { sink.begin_part(Part{}); },
        "a sink's begin_part must be public, and take a Part");
    static_assert(
        !names_tangent || tangent_is_data || requires { sink.tangent(Tangent{}); },
        "a sink's tangent must be public, and take a const Tangent&");
    static_assert(
        !has_base_index || requires { sink.base_index(); }, "a sink's base_index must take nothing");
}

// Gives the type of the indices that a sink lends. If it lends none, one that is too wide to fill.
template <class S>
auto lent_index_of(S& sink) {
    if constexpr (requires { sink.append(Counts{}); }) {
        return std::remove_cvref_t<decltype(*sink.append(Counts{}).indices.data())>{};
    } else {
        return std::uint64_t{};
    }
}

// It names only the one way into the sink that will be taken, so that no other is compiled. `leader` is a temporary of
// the caller's statement, as the result is.
template <class S, class Place = const NoTransform>
SinkRef refer_to(S& sink, [[maybe_unused]] Place& place = no_transform, [[maybe_unused]] Leader&& leader = {}) {
    check_optional_calls(sink);
    using Calls = SinkCalls<S>;
    using Lent = decltype(lent_index_of(sink));
    constexpr bool takes_tangents = requires { sink.tangent(Tangent{}); };
    constexpr bool transforms = !std::is_same_v<std::remove_const_t<Place>, NoTransform>;
    constexpr bool can_fill = !transforms && !takes_tangents && append_stands_for_all<S>();
    SinkRef ref{.sink = const_cast<std::remove_const_t<S>*>(&sink),
                .index_count = index_count_of<typename Calls::Index>,
                .begin_glyph = Calls::begin_glyph};
    if constexpr (takes_tangents) ref.find_tangents = find_tangents;
    if constexpr (requires { sink.base_index(); }) ref.base_index = static_cast<std::uint64_t>(sink.base_index());
    if constexpr (requires { sink.begin_part(Part{}); }) ref.begin_part = Calls::begin_part;
    if constexpr (sizeof(Lent) < sizeof(typename Calls::Index)) ref.index_count = index_count_of<Lent>;

    if constexpr (can_fill && std::is_same_v<Lent, std::uint16_t>) {
        ref.write = fill_narrow_solid;
        ref.append = Calls::append;
    } else if constexpr (can_fill && std::is_same_v<Lent, std::uint32_t>) {
        ref.write = fill_wide_solid;
        ref.append = Calls::append;
    } else {
        ref.add_vertices = Calls::add_vertices;
        ref.add_triangles = Calls::add_triangles;
        if constexpr (transforms) {
            ref.write = transform_solid;
            ref.place = &place;
            ref.leader = &leader;
            ref.transform_of = [](void* held, const GlyphInfo& info) -> Transform {
                return (*static_cast<Place*>(held))(info);
            };
        } else {
            ref.write = send_solid;
        }
    }
    return ref;
}

}  // namespace glyphmesh::detail
