// What the tests in this folder share.
#pragma once

#include <boost/test/unit_test.hpp>

#include <cmath>
#include <glyphmesh/glyphmesh.hpp>
#include <string>
#include <vector>

#include "support/fonts.hpp"
#include "support/solid.hpp"

namespace scenes {

namespace gm = glyphmesh;
using support::Vector;
using support::vector_of;

template <class T>
void require(const gm::Result<T>& result) {
    BOOST_REQUIRE_MESSAGE(static_cast<bool>(result), (result ? "" : result.error().message()));
}

template <class T>
bool fails_with(const gm::Result<T>& result, gm::ErrorCode code) {
    return !result && result.error().code() == code;
}

inline gm::Font sans() { return support::font("DejaVuSans.ttf"); }

inline double distance(const Vector& a, const Vector& b) { return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]); }
inline double distance(const gm::Vec3& a, const gm::Vec3& b) { return distance(vector_of(a), vector_of(b)); }
inline Vector scaled(const Vector& v, double factor) { return {v[0] * factor, v[1] * factor, v[2] * factor}; }
inline Vector unit(const Vector& v) { return scaled(v, 1 / distance(v, {})); }
using support::same_mesh;

// A sink with every hook but `append`, which keeps all that it hears.
struct Recorder {
    struct Solid {
        gm::GlyphInfo info;
        gm::Mesh mesh;  // by itself
    };
    gm::Mesh mesh;
    std::vector<Solid> solids;
    std::vector<gm::Part> parts;  // of each vertex
    std::vector<gm::Tangent> tangents;
    gm::Part part{};

    void begin_glyph(const gm::GlyphInfo& info) { solids.push_back({info, {}}); }
    void begin_part(gm::Part next) { part = next; }
    void vertex(const gm::Vertex& added) {
        mesh.vertex(added);
        solids.back().mesh.vertex(added);
        parts.push_back(part);
    }
    void tangent(const gm::Tangent& added) { tangents.push_back(added); }
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size() - solids.back().mesh.vertices.size());
        for (const std::uint32_t index : {a, b, c})
            if (index < first || parts.at(index) != part) BOOST_FAIL("a triangle leaves its solid or its part");
        mesh.triangle(a, b, c);
        solids.back().mesh.triangle(a - first, b - first, c - first);
    }
};

inline gm::Mesh mesh_of(const gm::Font& font, const gm::Text& text, const gm::Options& options = {}) {
    gm::Mesh mesh;
    require(gm::Mesher().text(font, text, options, mesh));
    return mesh;
}

inline Recorder record(const gm::Font& font, const gm::Text& text, const gm::Options& options = {}) {
    Recorder heard;
    require(gm::Mesher().text(font, text, options, heard));
    return heard;
}

inline gm::Layout layout_of(const gm::Font& font, const gm::Text& text, const gm::Options& options = {}) {
    gm::Layout layout;
    require(gm::Mesher().lay_out(font, text, options, layout));
    return layout;
}

// Whether a point lies in one of the triangles that face the front.
inline bool covers(const gm::Mesh& mesh, double x, double y) {
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        bool inside = true;
        for (std::size_t k = 0; k < 3 && inside; ++k) {
            const gm::Vec3& a = mesh.vertices[mesh.indices[i + k]].position;
            const gm::Vec3& b = mesh.vertices[mesh.indices[i + (k + 1) % 3]].position;
            inside = (double{b.x} - a.x) * (y - a.y) > (double{b.y} - a.y) * (x - a.x);
        }
        if (inside) return true;
    }
    return false;
}

// Checks that the tangent of each corner of each large triangle points where the triangle's UVs say that it should.
// Returns how many triangles were large enough.
inline std::size_t check_tangents(const Recorder& heard, double least_cosine, double least_height = 1e-3) {
    const gm::Mesh& mesh = heard.mesh;
    BOOST_REQUIRE_EQUAL(heard.tangents.size(), mesh.vertices.size());
    std::size_t checked = 0;
    double worst_u = 1;
    double worst_v = 1;
    double worst_frame = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const Vector ab = support::difference(support::corner(mesh, i + 1), support::corner(mesh, i));
        const Vector ac = support::difference(support::corner(mesh, i + 2), support::corner(mesh, i));
        if (distance(support::facing(mesh, i), {}) < least_height * std::max(distance(ab, {}), distance(ac, {})))
            continue;
        const auto uv = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]].uv; };
        const double du[2] = {double{uv(1).x} - uv(0).x, double{uv(2).x} - uv(0).x};
        const double dv[2] = {double{uv(1).y} - uv(0).y, double{uv(2).y} - uv(0).y};
        const double sign = du[0] * dv[1] > du[1] * dv[0] ? 1 : -1;
        const Vector along_u = unit(support::difference(scaled(ab, sign * dv[1]), scaled(ac, sign * dv[0])));
        const Vector along_v = unit(support::difference(scaled(ac, sign * du[0]), scaled(ab, sign * du[1])));
        ++checked;
        for (std::size_t k = 0; k < 3; ++k) {
            const gm::Tangent& tangent = heard.tangents[mesh.indices[i + k]];
            const Vector direction = vector_of(tangent.direction);
            const Vector normal = vector_of(mesh.vertices[mesh.indices[i + k]].normal);
            // The first argument wins against NaN, so that a triangle with no area in UV space fails.
            worst_u = std::min(support::dot(direction, along_u), worst_u);
            worst_v = std::min(tangent.handedness * support::dot(support::cross(normal, direction), along_v), worst_v);
            if (std::isnan(worst_u + worst_v)) BOOST_FAIL("a triangle's UVs have no area");
            worst_frame =
                std::max({worst_frame, std::abs(support::dot(direction, normal)), std::abs(distance(direction, {}) - 1),
                          std::abs(std::abs(tangent.handedness) - 1.0)});
        }
    }
    BOOST_CHECK_GT(worst_u, least_cosine);
    BOOST_CHECK_GT(worst_v, 0);
    BOOST_CHECK_LT(worst_frame, 1e-4);
    return checked;
}

}  // namespace scenes
