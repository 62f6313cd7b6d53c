// Limits of geometry and memory, at their values and one past them. docs/limits.md lists those that are not tried so.
#include <boost/test/unit_test.hpp>

#include <cmath>
#include <glyphmesh/geometry/bevel/bevel.hpp>
#include <glyphmesh/geometry/strokes/stroker.hpp>
#include <glyphmesh/model/flat.hpp>
#include <vector>

#include "outcome.hpp"
#include "support/fonts.hpp"
#include "support/solid.hpp"

BOOST_AUTO_TEST_SUITE(limits_geometry)

namespace gm = glyphmesh;
namespace limits = gm::detail::limits;
using namespace limit_support;

using Steps = std::vector<gm::PathStep>;

const Steps drop = {gm::move_to({0, 0}), gm::line_to({1, 0}), gm::quadratic_to({1, 1}, {0, 1})};

float above(float value) { return std::nextafter(value, INFINITY); }
float below(float value) { return std::nextafter(value, -INFINITY); }

bool gives_a_solid(const gm::Options& options, const Steps& outline = drop) {
    gm::Mesh mesh;
    return gm::Mesher().extrude(outline, options, mesh) && support::solid_fault(mesh).empty();
}

gm::Result<gm::Built> extrude(const Steps& outline, const gm::Options& options) {
    return gm::Mesher().extrude(outline, options, Tally{});
}

bool is_bad(const gm::Options& options, const std::string& name) {
    return is_refused(extrude(drop, options), name, gm::ErrorCode::bad_option);
}

// In rows of 512.
Steps squares(std::uint32_t count) {
    Steps steps;
    for (std::uint32_t square = 0; square < count; ++square) {
        const auto x = static_cast<float>(2 * (square % 512));
        const auto y = static_cast<float>(2 * (square >> 9U));
        steps.insert(steps.end(), {gm::move_to({x, y}), gm::line_to({x + 1, y}), gm::line_to({x + 1, y + 1}),
                                   gm::line_to({x, y + 1})});
    }
    return steps;
}

BOOST_AUTO_TEST_CASE(lengths) {
    for (const float size : {limits::least_length, limits::length})
        for (const float depth : {limits::least_length, limits::length})
            BOOST_CHECK(gives_a_solid({.size = size, .depth = depth}));
    for (const float past : {below(limits::least_length), above(limits::length)}) {
        BOOST_CHECK(is_bad({.size = past}, "size"));
        BOOST_CHECK(is_bad({.depth = past}, "depth"));
    }
    BOOST_CHECK(gives_a_solid({.bevel = {.size = limits::length, .thickness = 0.1F}}));
    BOOST_CHECK(is_bad({.bevel = {.size = above(limits::length), .thickness = 0.1F}}, "bevel.size"));

    const auto reaching = [](float x) {
        return Steps{gm::move_to({0, 0}), gm::line_to({x, 0}), gm::line_to({0, 1e11F})};
    };
    BOOST_CHECK(gives_a_solid({}, reaching(limits::length)));
    BOOST_CHECK(is_refused(extrude(reaching(above(limits::length)), {}), "outside", gm::ErrorCode::bad_outline));
}

BOOST_AUTO_TEST_CASE(curve_quality) {
    BOOST_CHECK(gives_a_solid({.curve_quality = limits::least_curve_quality}));
    BOOST_CHECK(gives_a_solid({.curve_quality = limits::curve_quality}));
    BOOST_CHECK(is_bad({.curve_quality = limits::least_curve_quality - 1}, "curve_quality"));
    BOOST_CHECK(is_bad({.curve_quality = limits::curve_quality + 1}, "curve_quality"));
}

BOOST_AUTO_TEST_CASE(bevel_segments) {
    BOOST_CHECK(gives_a_solid({.bevel = {.size = 0.1F, .segments = limits::bevel_segments}}));
    BOOST_CHECK(is_bad({.bevel = {.size = 0.1F, .segments = limits::bevel_segments + 1}}, "bevel.segments"));
    std::vector<gm::Vec2> points;
    for (int i = 1; i <= limits::bevel_segments; ++i)
        points.push_back({static_cast<float>(i) / 128, static_cast<float>(i) / 100});
    BOOST_CHECK(gives_a_solid({.bevel = {.size = 0.1F, .profile = gm::BevelProfile::custom, .points = points}}));
    points.push_back({1, 1});
    BOOST_CHECK(
        is_bad({.bevel = {.size = 0.1F, .profile = gm::BevelProfile::custom, .points = points}}, "bevel.points"));
}

BOOST_AUTO_TEST_CASE(draft) {
    BOOST_CHECK(gives_a_solid({.draft = limits::draft}));
    BOOST_CHECK(is_bad({.draft = above(limits::draft)}, "draft"));
}

BOOST_AUTO_TEST_CASE(reach_of_an_outward_bevel) {
    const auto spreading = [](float size) {
        return extrude(drop, {.bevel = {.size = size, .thickness = 0.05F, .segments = 1, .outward = true}});
    };
    BOOST_CHECK(spreading(limits::outward_reach_em));
    BOOST_CHECK(is_refused(spreading(above(limits::outward_reach_em)), "spreads by over"));
}

BOOST_AUTO_TEST_CASE(reach_of_a_path) {
    const auto along = [](float end) {
        const Steps path = {gm::move_to({end - 8, 0}), gm::line_to({end, 0})};
        return extrude(drop, {.bend = {.path = gm::Outline(path)}});
    };
    BOOST_CHECK(along(0x1p24F));
    BOOST_CHECK(is_refused(along(above(0x1p24F)), "bend.path reaches", gm::ErrorCode::bad_option));
}

BOOST_AUTO_TEST_CASE(reach_of_a_pen) {
    const gm::Font font = support::font("DejaVuSans.ttf");
    const auto at = [&](gm::Vec2 position) {
        const gm::PlacedGlyph glyph{.font = &font, .id = font.glyph_of('l'), .position = position};
        return gm::Mesher().text({.glyphs = {&glyph, 1}}, {}, Tally{});
    };
    constexpr auto reach = static_cast<float>(limits::pen_reach_em);
    BOOST_CHECK(at({reach, -reach}));
    BOOST_CHECK(is_refused(at({above(reach), 0}), "from the origin"));
    BOOST_CHECK(is_refused(at({0, below(-reach)}), "from the origin"));
}

BOOST_AUTO_TEST_CASE(reach_of_a_plate) {
    constexpr float margin = limits::merged_reach_em - 0.5F;  // the outline is 1 across
    BOOST_CHECK(extrude(drop, {.plate = gm::Plate{.margin = margin}}));
    BOOST_CHECK(is_refused(extrude(drop, {.plate = gm::Plate{.margin = above(margin)}}), "EM across"));
}

BOOST_AUTO_TEST_CASE(reach_of_a_merged_run) {
    const gm::Font font = support::font("DejaVuSans.ttf");
    const gm::GlyphId id = font.glyph_of('_');
    const gm::Rect ink = *gm::Mesher().bounds(font, id);
    const auto underline = [&](float width) {
        const float last = width - (ink.high.x - ink.low.x);
        std::vector<gm::PlacedGlyph> glyphs(1, {.font = &font, .id = id, .position = {last, 0}});
        for (int half = 0; static_cast<float>(half) / 2 < last; ++half)
            glyphs.push_back({.font = &font, .id = id, .position = {static_cast<float>(half) / 2, 0}});
        return gm::Mesher().text({.glyphs = glyphs}, {.merge = true}, Tally{});
    };
    constexpr float most = 2 * (limits::merged_reach_em - float{gm::detail::merge_clearance} / gm::detail::grid_per_em);
    BOOST_CHECK(underline(most));
    BOOST_CHECK(is_refused(underline(above(most)), "EM across"));
}

BOOST_AUTO_TEST_CASE(points_of_a_solid) {
    Steps steps = squares(limits::loop_points / 4);
    BOOST_CHECK_EQUAL(extrude(steps, {.depth = 0})->counts.vertices, limits::loop_points);
    steps.push_back(gm::line_to({0, 0}));
    BOOST_CHECK(is_refused(extrude(steps, {.depth = 0}), "outline points"));
}

BOOST_AUTO_TEST_CASE(points_of_a_bevel) {
    std::vector<gm::Vec2> profile;  // of even bands, so that none is too narrow to count
    for (int band = 1; band <= 64; ++band)
        profile.push_back({static_cast<float>(band) / 64, static_cast<float>(band * band) / 4096});
    const gm::Options options{.bevel = {.size = 100,
                                        .thickness = 0.1F,
                                        .profile = gm::BevelProfile::custom,
                                        .points = profile,
                                        .sides = gm::BevelSides::front}};
    Steps steps = squares(limits::bevel_points / 64 / 4);
    BOOST_CHECK(extrude(steps, options));
    steps.push_back(gm::line_to({steps.back().to.x - 0.5F, steps.back().to.y - 0.5F}));
    BOOST_CHECK(is_refused(extrude(steps, options), "a bevel has over"));
}

BOOST_AUTO_TEST_CASE(dashes_of_a_stroke) {
    const auto line = [](float length) {
        Steps steps = {gm::move_to({0, 0}), gm::line_to({length, 0})};
        steps[0].open = true;
        return steps;
    };
    const float halves[] = {0.5F, 0.5F};
    gm::detail::Arena arena(gm::detail::heap_allocator());
    std::uint32_t drawn = 0;
    const auto draw = [&](float length) {
        const gm::detail::Arena::Scope scope(arena);
        return for_each_stroke_polygon(line(length), {.dashes = halves}, {.tolerance = 0.01}, arena, [&](auto) {
            ++drawn;
            return gm::Result<>{};
        });
    };
    BOOST_CHECK(draw(limits::dashes));
    BOOST_CHECK_EQUAL(drawn, limits::dashes);
    BOOST_CHECK(is_refused(draw(limits::dashes + 1), "dashes"));
}

// The n areas that nested squares make lie under n (n + 1) / 2 layers in all.
BOOST_AUTO_TEST_CASE(layers_over_areas) {
    const auto nested = [](std::uint32_t count) {
        Steps steps;
        for (std::uint32_t square = count; square > 0; --square) {
            const auto r = static_cast<float>(square);
            steps.insert(steps.end(),
                         {gm::move_to({-r, -r}), gm::line_to({r, -r}), gm::line_to({r, r}), gm::line_to({-r, r})});
        }
        std::vector<gm::Fill> fills;
        for (std::size_t first = 0; first < steps.size(); first += 4) fills.push_back({{&steps[first], 4}});
        return gm::Mesher().count(gm::Source(fills), {});
    };
    std::uint32_t most = 1;
    while ((most + 1) * (most + 2) / 2 <= limits::covers) ++most;
    BOOST_CHECK(nested(most));
    BOOST_CHECK(is_refused(nested(most + 1), "too often"));
}

// Triangulating n holes that lie above one another takes n (n + 1) / 2 steps.
BOOST_AUTO_TEST_CASE(steps_of_a_stack_of_holes) {
    const auto stack = [](std::uint64_t count) {
        std::vector<gm::Vec2> points = {{-50'000, -9}, {150'000, -9}, {0, 150'000}};
        std::vector<std::uint32_t> hole_starts;
        for (std::uint64_t level = 0; level < count; ++level) {
            const auto n = static_cast<float>(level);
            hole_starts.push_back(static_cast<std::uint32_t>(points.size()));
            points.insert(points.end(), {{0, 2 * n}, {30'000 - n, 2 * n}, {0, 2 * n + 1}});
        }
        return gm::Mesher().triangulate(points, hole_starts, Tally::triangle);
    };
    std::uint64_t most = 1;
    while ((most + 1) * (most + 2) / 2 <= limits::overlap_steps) ++most;
    BOOST_CHECK(stack(most));
    BOOST_CHECK(is_refused(stack(most + 1), "stacked"));
}

// No known outline spends all of limits::bevel_steps, so this gives a small one less.
BOOST_AUTO_TEST_CASE(steps_of_a_bevel) {
    using namespace gm::detail;
    Arena arena(heap_allocator());
    Point points[] = {{0, 0}, {900, 0}, {900, 700}, {400, 90}, {0, 700}};
    std::uint32_t ends[] = {5};
    const Region region = *fill({{points, 5}, {ends, 1}}, WindingRule::non_zero, arena);
    const Angle crease = angle_of(35);
    const BevelShape shape{100, 100, 1024, 3, gm::BevelProfile::round, {}};
    Array<Ring> rings(arena);
    BOOST_REQUIRE(trace_profile(shape, crease, rings));
    BevelTask task{.region = region, .box = bounds_of(region.loops.points)};
    BOOST_REQUIRE(plan_bevel(shape, rings, task));
    std::uint64_t allowed = 0;
    for (; allowed < 1000; ++allowed) {
        Budget budget(allowed);
        Relief relief;
        const bool finished = ReliefSweep(task, 100, relief, arena).run(0, budget) == ReliefOutcome::done;
        BOOST_CHECK_EQUAL(finished, !budget.exhausted());
        if (!finished) continue;
        BOOST_CHECK(!budget.spend());
        break;
    }
    BOOST_CHECK(allowed > 0 && allowed < 1000);
}

// The second paragraph holds more scratch than the first when it comes to the same glyph and the same script.
BOOST_AUTO_TEST_CASE(a_buffer_of_the_peak_size_serves_the_same_call) {
    const gm::Font font = support::font("DejaVuSans.ttf");
    const std::string text = "@\n" + std::string(2000, ' ') + "l@";
    const gm::Options options{.bevel = {.size = 0.02F}};
    gm::Mesher on_heap;
    const gm::Counts counts = *on_heap.count(font, text, options);
    std::vector<std::byte> buffer(on_heap.peak_memory() + 8);
    BOOST_CHECK(*gm::Mesher(buffer).count(font, text, options) == counts && counts.vertices > 0);
}

BOOST_AUTO_TEST_SUITE_END()
