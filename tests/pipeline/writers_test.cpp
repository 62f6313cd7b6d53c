// The vector writers against the plain definition of each surface.
#include <boost/test/unit_test.hpp>

#include <cmath>
#include <cstdint>
#include <glyphmesh/emit/lane_writers.hpp>
#include <glyphmesh/solid/extrusion.hpp>
#include <vector>

#include "scenes/helpers.hpp"

namespace writers {
namespace {

namespace gm = glyphmesh;
using namespace gm::detail;

template <class Kind>
void check_batch(const Kind& kind, Facing facing, std::uint32_t first, std::uint32_t count) {
    const Placement at{.pen = {1000, -70'000}, .step = 0.3F, .uv_offset = {5, 6}, .uv_scale = {0.001F, 0.002F}};
    std::vector<gm::Vertex> vertices(count);
    write_vertices(kind, facing, at, {first, count}, vertices.data());
    std::vector<std::uint16_t> indices(std::size_t{3} * count);
    write_indices(kind, {9, facing.back}, {first, count}, indices.data());
    for (std::uint32_t i = 0; i < count; ++i) {
        if (vertices[i] != kind.vertex(first + i, facing, at)) BOOST_FAIL("a vertex differs");
        const Triangle triangle = triangle_of(kind, first + i, facing.back);
        for (std::uint32_t k = 0; k < 3; ++k)
            if (indices[3 * i + k] != 9 + triangle.corner[k]) BOOST_FAIL("an index differs");
    }
}

}  // namespace

BOOST_AUTO_TEST_CASE(vector_writers_agree_with_plain_ones) {
    const gm::Font font = scenes::sans();
    const gm::Options options{.depth = 1.0F, .bevel = {.size = 0.03125F}};
    Workspace workspace(heap_allocator());
    Call call{options, workspace};
    BOOST_REQUIRE(prepare_canvas({.em_size = 1}, options, {}, call.canvas));
    const gm::PlacedGlyph glyph{.font = &font, .id = font.glyph_of(U'g')};
    const Extrusion extrusion = make_extrusion(-0.5F, 0.5F, options.bevel, gm::BevelSides::both, Lean::none, call);
    const gm::Result<const Form*> form = find_form(glyph, extrusion.edging, 0, Hold::until_scope_ends, call);
    BOOST_REQUIRE(form);

    Surface storage[2 * surfaces_per_extrusion];
    Solid solid({storage, 2 * surfaces_per_extrusion}, {});
    add_extrusion(solid, **form, extrusion, {});
    add_extrusion(solid, **form, make_extrusion(0, 1, {}, gm::BevelSides::both, Lean::none, call), {});
    BOOST_CHECK_EQUAL(solid.surfaces().size, 8U);
    for (const Surface& surface : solid.surfaces())
        for (const Facing facing : {Facing{false, false}, {false, true}, {true, false}, {true, true}})
            for (const std::uint32_t count : {2U, 4U, 6U, 8U, 18U, 30U})
                std::visit([&](const auto& kind) { check_batch(kind, facing, count % 8, count); }, surface.kind);
}

}  // namespace writers
