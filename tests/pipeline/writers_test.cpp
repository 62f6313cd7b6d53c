// The vector writers against the plain definition of each surface.
#include <boost/test/unit_test.hpp>

#include <cmath>
#include <cstdint>
#include <glyphmesh/emit/emitter.hpp>
#include <glyphmesh/solid/extrusion.hpp>
#include <vector>

#include "scenes/helpers.hpp"

namespace writers {
namespace {

namespace gm = glyphmesh;
using namespace gm::detail;

void check_in_batches(const Surface& surface, std::uint32_t batch_size) {
    const Placement at{.pen = {1000, -70'000}, .step = 0.3F, .uv_offset = {5, 6}, .uv_scale = {0.001F, 0.002F}};
    const auto vertex_count = static_cast<std::uint32_t>(surface.counts.vertices);
    for (std::uint32_t first = 0; first < vertex_count; first += batch_size) {
        const std::uint32_t count = lesser(batch_size, vertex_count - first);
        std::vector<gm::Vertex> vertices(count);
        write_batch(surface, at, {first, count}, vertices.data());
        for (std::uint32_t i = 0; i < count; ++i)
            if (vertices[i] != surface.vertex(first + i, at)) BOOST_FAIL("a vertex differs");
    }
    const auto triangle_count = static_cast<std::uint32_t>(surface.counts.triangles);
    for (std::uint32_t first = 0; first < triangle_count; first += batch_size) {
        const std::uint32_t count = lesser(batch_size, triangle_count - first);
        std::vector<std::uint16_t> indices(std::size_t{3} * count);
        write_batch(surface, {9, surface.facing.turns_triangles()}, {first, count}, indices.data());
        for (std::uint32_t i = 0; i < 3 * count; ++i)
            if (indices[i] != 9 + surface.triangle(first + i / 3).corner[i % 3]) BOOST_FAIL("an index differs");
    }
}

}  // namespace

BOOST_AUTO_TEST_CASE(vector_writers_agree_with_plain_ones) {
    const gm::Font font = scenes::sans();
    const gm::lite::Options options{.depth = 1.0F, .bevel = {.size = 0.03125F}};
    Arena arena(heap_allocator());
    const Canvas canvas = make_canvas(1, {.quality = 32});
    const Extrusion extrusion = make_extrusion(-0.5F, 0.5F, options.bevel, options.crease_angle, canvas);
    const gm::Result<Region> region = trace({.font = &font, .id = font.glyph_of(U'g')}, canvas.tracing, arena);
    Form form;
    BOOST_REQUIRE(region && make_form(*region, extrusion.edging, arena, form));

    Surface storage[2 * surfaces_per_extrusion];
    Solid solid({storage, 2 * surfaces_per_extrusion}, {});
    add_extrusion(solid, form, extrusion, {});
    add_extrusion(solid, form, make_extrusion(0, 1, {}, options.crease_angle, canvas), {});
    BOOST_CHECK_EQUAL(solid.surfaces().size, 8U);
    BOOST_CHECK(!form.bevel.tracks.empty() && !form.bevel.vertices.empty());
    for (const Surface& surface : solid.surfaces())
        for (const Facing facing : {Facing{false, false}, {false, true}, {true, false}, {true, true}})
            for (const std::uint32_t count : {2U, 4U, 6U, 8U, 18U, 30U})
                check_in_batches({surface.kind, surface.part, facing, surface.counts}, count);
}

}  // namespace writers
