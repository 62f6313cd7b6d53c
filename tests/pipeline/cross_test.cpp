// Every source with every option and every consumer. The letters are rectilinear, so the volume that each option should
// give follows from the area and the perimeter of the font's own outlines.
#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <cmath>
#include <glyphmesh/glyphmesh.hpp>
#include <vector>

#include "scenes/helpers.hpp"

namespace cross {
namespace {

namespace gm = glyphmesh;
using scenes::require;

constexpr float size = 10;
constexpr float depth = 2;
constexpr double corners_net = 8;  // each of the two letters has four more convex corners than concave ones

// "HL" at that size.
struct Letters {
    gm::Font font = scenes::sans();
    std::vector<gm::PathStep> in_em;
    double area = 0;
    double first_area = 0;
    double moment = 0;  // of the area, about the baseline
    double perimeter = 0;
    gm::Rect box{{1e9F, 1e9F}, {-1e9F, -1e9F}};

    Letters() {
        add(U'H', 0);
        first_area = area;
        add(U'L', font.advance(font.glyph_of(U'H')));
    }

    [[nodiscard]] double width() const { return box.high.x - box.low.x; }
    [[nodiscard]] double height() const { return box.high.y - box.low.y; }

private:
    void add(char32_t letter, float pen) {
        std::vector<gm::Vec2> loop;
        require(gm::Mesher().outline(font, font.glyph_of(letter), [&](gm::PathStep step) {
            step.to.x += pen;
            in_em.push_back(step);
            loop.push_back({step.to.x * size, step.to.y * size});
        }));
        gm::Vec2 from = loop.back();
        for (const gm::Vec2 to : loop) {
            area += (double{to.x} * from.y - double{to.y} * from.x) / 2;  // TrueType runs clockwise
            moment += (double{to.x} * from.y - double{to.y} * from.x) * (from.y + to.y) / 6;
            perimeter += std::hypot(to.x - from.x, to.y - from.y);
            box = {{std::min(box.low.x, to.x), std::min(box.low.y, to.y)},
                   {std::max(box.high.x, to.x), std::max(box.high.y, to.y)}};
            from = to;
        }
    }
};

struct Row {
    const char* name;
    gm::Options options;
    double volume;
    double left;   // of the mesh
    double width;  // likewise
};

std::vector<Row> rows_for(const Letters& letters) {
    static const gm::PathStep tag[] = {gm::move_to({-1, -1}), gm::line_to({30, -1}), gm::line_to({-1, 30})};
    static const gm::PathStep backward[] = {gm::open_move_to({3, 0}), gm::line_to({-30, 0})};
    constexpr double gap = 1.963;  // between the two letters
    const double area = letters.area;
    const double perimeter = letters.perimeter;
    const double left = letters.box.low.x;
    const double width = letters.width();
    const double height = letters.height();
    const double solid = area * depth;
    const double slab = (width + 2) * (height + 2);
    const double pi = std::acos(-1.0);
    const auto grown = [&](double by) { return area + perimeter * by + corners_net * by * by; };
    const auto chamfered = [&](double by) { return perimeter * by * by / 2 - corners_net * by * by * by / 3; };
    const auto widening = [&](double by, double rise) { return rise * (area + 4 * grown(by / 2) + grown(by)) / 6; };
    const double lean = depth * std::tan(pi / 36);
    const auto plate = [](auto change) {
        gm::Options options{.plate = gm::Plate{.thickness = 3.0F, .margin = 1.0F, .corner_radius = 0.0F}};
        change(*options.plate);
        return options;
    };
    constexpr gm::Corners mitre = gm::Corners::mitre;
    constexpr int convex = 13;  // corners of the two letters
    constexpr float radius = 60;
    const auto wrapped = [&](double x, double above) { return (radius + above) * std::sin(x / radius); };
    static const auto sheared = [](gm::Vec3 p) { return gm::Vec3{1 - 2 * p.x, p.y + p.x, p.z}; };

    return {
        {"plain", {}, solid, left, width},
        {"clockwise", {.winding = gm::Winding::clockwise}, solid, left, width},
        {"bevel", {.bevel = {.size = 0.2F, .segments = 1}}, solid - 2 * chamfered(0.2), left, width},
        {"outward",
         {.bevel = {.size = 0.2F, .segments = 1, .outward = true}},
         2 * widening(0.2, 0.2) + grown(0.2) * (depth - 0.4),
         left - 0.2,
         width + 0.4},
        {"draft", {.draft = 5}, widening(lean, depth), left - lean, width + 2 * lean},
        {"merge", {.merge = true}, solid, left, width},
        {"mask", {.mask = gm::Rect{{0, -1}, {7.5F, 9}}}, letters.first_area * depth, left, 5.557},
        {"stretch", {.layout = {.stretch = 2}}, 2 * solid, 2 * left, 2 * width},
        {"slant", {.layout = {.slant = 0.25F}}, solid, left, width + 0.25 * 0.83},
        {"grow", {.grow = 0.3F, .corners = mitre}, grown(0.3) * depth, left - 0.3, width + 0.6},
        {"grow round", {.grow = 0.3F}, (grown(0.3) - convex * (1 - pi / 4) * 0.09) * depth, left - 0.3, width + 0.6},
        {"thin", {.grow = -0.2F, .corners = mitre}, grown(-0.2) * depth, left + 0.2, width - 0.4},
        {"stroke", {.stroke = 0.4F, .corners = mitre}, perimeter * 0.4 * depth, left - 0.2, width + 0.4},
        {"mirror", {.mirror = true}, solid, -left - width, width},
        {"fit width", {.fit_width = static_cast<float>(3 * width)}, 9 * solid, 3 * left, 3 * width},
        {"fit both",
         {.fit_width = 99.0F, .fit_height = static_cast<float>(height / 2)},
         solid / 4,
         left / 2,
         width / 2},
        {"fit grown",
         {.grow = 0.3F, .corners = mitre, .fit_width = static_cast<float>(2 * width + 0.6)},
         4 * grown(0.15) * depth,
         2 * left - 0.3,
         2 * width + 0.6},
        {"ink anchor",
         {.layout = {.anchor = gm::Anchor::right}, .mirror = true, .anchor_box = gm::AnchorBox::ink},
         solid,
         -width,
         width},
        {"cap UVs", {.cap_uvs = gm::CapUvs::em}, solid, left, width},
        {"plate", plate([](gm::Plate&) {}), 3 * slab + solid, left - 1, width + 2},
        {"engraved", plate([](gm::Plate& p) { p.engraved = true; }), (3 + depth) * slab - solid, left - 1, width + 2},
        {"separate", plate([](gm::Plate& p) { p.separate = true; }), 3 * slab + solid, left - 1, width + 2},
        {"inlay", plate([](gm::Plate& p) { p.separate = p.engraved = true; }), (3 + depth) * slab, left - 1, width + 2},
        {"plate bevel", plate([](gm::Plate& p) { p.bevel = {.size = 0.5F, .segments = 1}; }),
         3 * slab + solid - 2 * ((width + height + 4) * 0.25 - 0.5 / 3), left - 1, width + 2},
        {"stencil", plate([](gm::Plate& p) { p.stencil = true; }), 3 * (slab - area), left - 1, width + 2},
        {"own plate", plate([](gm::Plate& p) { p.outline = tag; }), 3 * 31 * 31 / 2.0 + solid, -1, 31},
        {"plate size", plate([](gm::Plate& p) { p.width = 20; }), 3 * 20 * (height + 2) + solid, left + width / 2 - 10,
         20},
        {"least width, which they have", {.min_width = 0.5F}, solid, left, width},
        {"join", {.join = 0.5F}, solid + 0.5 * gap * depth, left, width},
        {"path", {.anchor_box = gm::AnchorBox::ink, .bend = {.path = backward}}, solid, 3 - width, width},
        {"longest edge", {.bend = {.longest_edge = 1.5F}}, solid, left, width},
        {"arc",
         {.curve_quality = 128, .bend = {.arc = radius}},
         solid + letters.moment / radius * depth,
         wrapped(left, 0),
         wrapped(left + width, 0.83) - wrapped(left, 0)},
        {"cylinder",
         {.curve_quality = 128, .bend = {.cylinder = radius}},
         solid,
         wrapped(left, -depth / 2),
         wrapped(left + width, depth / 2) - wrapped(left, -depth / 2)},
        {"map", {.bend = {.longest_edge = 3, .map = sheared}}, 2 * solid, 1 - 2 * (left + width), 2 * width},
    };
}

void check_geometry(const scenes::Recorder& heard, const Row& row) {
    double volume = 0;
    for (const scenes::Recorder::Solid& solid : heard.solids) {
        gm::Mesh outward = solid.mesh;
        if (row.options.winding == gm::Winding::clockwise) std::reverse(outward.indices.begin(), outward.indices.end());
        BOOST_CHECK_EQUAL(support::solid_fault(outward), "");
        BOOST_CHECK(support::bounds(outward) == solid.info.bounds);
        volume += support::volume(outward);
    }
    const gm::Box box = support::bounds(heard.mesh);
    BOOST_CHECK_CLOSE_FRACTION(volume, row.volume, 1e-3);
    BOOST_CHECK_SMALL(box.low.x - row.left, 0.01);
    BOOST_CHECK_SMALL(box.high.x - box.low.x - row.width, 0.01);
}

void check_consumers(gm::Mesher& mesher, const gm::Source& source, const Row& row) {
    const gm::Options& options = row.options;
    scenes::Recorder heard;
    require(mesher.extrude(source, options, heard));
    check_geometry(heard, row);
    const gm::Mesh& mesh = heard.mesh;
    const gm::Box box = support::bounds(mesh);

    BOOST_CHECK((*mesher.count(source, options) == gm::Counts{mesh.vertices.size(), mesh.indices.size() / 3}));

    gm::LiveText live;
    BOOST_CHECK(live.update(mesher, source, options)->rebuilt);
    BOOST_CHECK_EQUAL(live.update(mesher, source, options)->rebuilt, static_cast<bool>(options.bend.map));
    BOOST_CHECK(scenes::same_mesh(live.mesh(), mesh));

    gm::Mesh moved;
    const auto deepen = [](const gm::GlyphInfo&) { return gm::Transform{.offset = {5, 0, 0}, .z_axis = {0, 0, -2}}; };
    require(mesher.extrude(source, options, moved, deepen));
    BOOST_CHECK_CLOSE_FRACTION(support::volume(moved), 2 * support::volume(mesh), 1e-4);
    BOOST_CHECK_SMALL(support::bounds(moved).low.x - box.low.x - 5, 1e-4F);

    std::size_t hull_count = 0;
    double hull_volume = 0;
    require(mesher.hulls(source, options, [&](const gm::Hull& hull) {
        gm::Mesh corners;
        for (const gm::Vec3& point : hull.points) corners.vertex({.position = point});
        const gm::Box wanted = heard.solids.at(hull_count++).info.bounds;
        const bool is_off_grid = options.bend.arc != 0 || options.bend.cylinder != 0 || options.bend.longest_edge > 0;
        const double rounding = is_off_grid ? 1e-5 : 0;  // a hull's corners are on a grid
        BOOST_CHECK_LE(scenes::distance(support::bounds(corners).low, wanted.low), rounding);
        BOOST_CHECK_LE(scenes::distance(support::bounds(corners).high, wanted.high), rounding);
        hull_volume += hull.volume;
    }));
    BOOST_CHECK_EQUAL(hull_count, heard.solids.size());
    BOOST_CHECK_CLOSE_FRACTION(hull_volume, row.volume, 1e-3);

    if (options.bend.cylinder != 0 || options.bend.map) return;  // a flat shape takes neither
    if (options.draft > 0 || options.bevel.outward) return;      // the solid spreads beyond its flat shape
    const gm::Shape shape = mesher.shape(source, options);
    BOOST_CHECK_SMALL(shape.bounds().low.x - box.low.x, 1e-3F);
    const bool is_layered = options.plate && options.plate->separate;
    BOOST_CHECK_CLOSE_FRACTION(shape.area(), support::front_area(is_layered ? heard.solids[0].mesh : mesh), 1e-3);
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_source_takes_every_option_and_consumer) {
    const Letters letters;
    const gm::Shape shape = gm::Shape(letters.in_em).scaled(size);
    const gm::Fill one_fill[] = {{.outline = letters.in_em}};
    gm::Mesher mesher;
    for (Row& row : rows_for(letters)) {
        row.options.size = size;
        row.options.depth = depth;
        gm::Layout layout;
        require(mesher.lay_out(letters.font, "HL", {.size = size, .layout = row.options.layout}, layout));
        const gm::Element one_element[] = {{.source = {letters.font, "HL"}}};
        const bool mirrors_after_anchoring = row.options.mirror && row.options.anchor_box == gm::AnchorBox::ink;
        if (!mirrors_after_anchoring) {
            BOOST_TEST_CONTEXT("model, " << row.name) { check_consumers(mesher, one_element, row); }
        }
        const std::pair<const char*, gm::Source> sources[] = {{"text", {letters.font, "HL"}},
                                                              {"placed glyphs", layout.placed()},
                                                              {"outline", gm::Outline(letters.in_em)},
                                                              {"picture", one_fill},
                                                              {"shape", shape}};
        for (const auto& [name, source] : sources) {
            BOOST_TEST_CONTEXT(name << ", " << row.name) { check_consumers(mesher, source, row); }
        }
    }
}

}  // namespace cross
