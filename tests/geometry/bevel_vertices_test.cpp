// Which vertices a bevel has, and in what order its triangles name them.
#include <glyphmesh/glyphmesh.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <map>
#include <vector>

#include "support/fonts.hpp"

BOOST_AUTO_TEST_SUITE(geometry_bevel_vertices)

namespace gm = glyphmesh;

// The front bevel and its cap. Pagella's hairlines close to ridges, and Open Sans's stems do not.
gm::Mesh bevelled_front(const char* font) {
    const gm::Options options{.bevel = {.size = 0.02F}, .surfaces = {.back = false, .walls = false}};
    gm::Mesh mesh;
    BOOST_REQUIRE(gm::Mesher().text(support::font(font), "Sphinx of black quartz, judge my vow", options, mesh));
    return mesh;
}

BOOST_AUTO_TEST_CASE(a_small_vertex_cache_loads_few_vertices_twice) {
    for (const char* font : {"OpenSans-Regular.ttf", "texgyrepagella-regular.otf"}) {
        const gm::Mesh mesh = bevelled_front(font);
        std::deque<std::uint32_t> cache;
        double loads = 0;
        for (const std::uint32_t index : mesh.indices) {
            if (std::ranges::find(cache, index) != cache.end()) continue;
            ++loads;
            cache.push_back(index);
            if (cache.size() > 16) cache.pop_front();
        }
        BOOST_CHECK_LT(loads / static_cast<double>(mesh.vertices.size()), 1.1);
    }
}

// The slopes that meet an event are shaded by other code than those beside them.
BOOST_AUTO_TEST_CASE(the_texture_has_no_seam_where_the_surface_is_smooth) {
    const gm::Mesh mesh = bevelled_front("texgyrepagella-regular.otf");
    std::map<std::array<float, 3>, std::vector<gm::Vertex>> by_position;
    for (const gm::Vertex& vertex : mesh.vertices)
        if (vertex.normal.z < 1)
            by_position[{vertex.position.x, vertex.position.y, vertex.position.z}].push_back(vertex);
    int alike = 0;
    for (const auto& [position, vertices] : by_position) {
        for (std::size_t i = 1; i < vertices.size(); ++i) {
            const gm::Vertex& a = vertices[i - 1];
            const gm::Vertex& b = vertices[i];
            const float apart = std::abs(a.uv.x - b.uv.x);
            const bool is_where_a_loop_starts = apart > 0.2F;
            if (std::hypot(a.normal.x - b.normal.x, a.normal.y - b.normal.y) > 1e-4F || is_where_a_loop_starts)
                continue;
            ++alike;
            BOOST_CHECK_SMALL(apart, 1e-3F);
        }
    }
    BOOST_CHECK_LT(static_cast<std::size_t>(alike), mesh.vertices.size() / 20);
}

BOOST_AUTO_TEST_SUITE_END()
