// Strokes, against what brute force says of random points.
#include <boost/test/unit_test.hpp>

#include <complex>
#include <glyphmesh/glyphmesh.hpp>
#include <numbers>
#include <random>
#include <vector>

#include "scenes/helpers.hpp"
#include "support/crossings.hpp"
#include "support/polygons.hpp"

BOOST_AUTO_TEST_SUITE(geometry_strokes)

namespace gm = glyphmesh;
using Steps = std::vector<gm::PathStep>;
using Place = std::complex<double>;
using Line = std::vector<Place>;

Place place_of(gm::Vec2 point) { return {point.x, point.y}; }

double distance_to_segment(Place place, Place from, Place to) {
    const double share = from == to ? 0 : std::clamp(((place - from) / (to - from)).real(), 0.0, 1.0);
    return std::abs(place - (from + share * (to - from)));
}

double distance_to(Place place, const std::vector<Line>& lines) {
    double least = INFINITY;
    for (const Line& line : lines)
        for (std::size_t i = 1; i < line.size(); ++i)
            least = std::min(least, distance_to_segment(place, line[i - 1], line[i]));
    return least;
}

// One contour, in pieces so short that they are as good as the curves.
Line line_along(const Steps& steps) {
    constexpr int pieces = 100;
    Line line = {place_of(steps.front().to)};
    for (std::size_t i = 1; i < steps.size(); ++i) {
        const gm::PathStep& step = steps[i];
        support::Polygon controls = {steps[i - 1].to};
        if (step.verb >= gm::Verb::quadratic) controls.push_back(step.control1);
        if (step.verb == gm::Verb::cubic) controls.push_back(step.control2);
        controls.push_back(step.to);
        for (int piece = step.verb == gm::Verb::line ? pieces : 1; piece <= pieces; ++piece)
            line.push_back(place_of(support::point_on_curve(controls, static_cast<float>(piece) / pieces)));
    }
    if (!steps.front().open) line.push_back(line.front());
    return line;
}

struct Trials {
    std::mt19937 random{22};

    float between(float low, float high) { return low + (high - low) * static_cast<float>(random() % 4096) / 4096; }

    // On a coarse lattice, steps often double back, coincide or have no length.
    Steps contour(bool has_curves, unsigned cells) {
        const auto point = [&] {
            const auto coordinate = [&] { return static_cast<float>(random() % cells) / static_cast<float>(cells); };
            return gm::Vec2{coordinate(), coordinate()};
        };
        Steps steps = {random() % 3 != 0 ? gm::open_move_to(point()) : gm::move_to(point())};
        for (auto count = 2 + random() % 3; count > 0; --count)
            steps.push_back({static_cast<gm::Verb>(1 + (has_curves ? random() % 3 : 0)), point(), point(), point()});
        return steps;
    }

    // `covers(place, slack)` is the answer for a pen that reaches further by `slack`.
    void check(const Steps& steps, const gm::Stroke& stroke, const auto& covers) {
        constexpr double slack = 0.004;
        gm::Mesh mesh;
        scenes::require(gm::Mesher().extrude({steps, stroke}, {.depth = 0, .curve_quality = 64}, mesh));
        int wrong = 0;
        for (int sample = 0; sample < 150; ++sample) {
            const Place place{between(-0.3F, 1.3F), between(-0.3F, 1.3F)};
            const bool is_drawn = scenes::covers(mesh, place.real() + 1e-7, place.imag() + 3e-7);
            if (is_drawn ? !covers(place, slack) : covers(place, -slack)) ++wrong;
        }
        BOOST_CHECK_EQUAL(wrong, 0);
    }
};

gm::Stroke round_pen(float width) { return {.width = width, .cap = gm::LineCap::round, .join = gm::LineJoin::round}; }

BOOST_FIXTURE_TEST_CASE(a_round_pen_covers_all_within_half_its_width, Trials) {
    for (int trial = 0; trial < 150; ++trial) {
        BOOST_TEST_INFO("trial " << trial);
        const Steps steps = contour(true, trial % 3 == 0 ? 4 : 1000);
        const gm::Stroke stroke = round_pen(between(0.02F, 0.6F));
        const std::vector<Line> lines = {line_along(steps)};
        check(steps, stroke,
              [&](Place place, double slack) { return distance_to(place, lines) < stroke.width / 2 + slack; });
    }
}

// The parts of a line at which a pattern of two lengths is a dash.
std::vector<Line> dashes_of(const Line& line, double dash, double gap, double offset) {
    std::vector<Line> dashes;
    double start = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Place along = line[i] - line[i - 1];
        const double length = std::abs(along);
        const double period = dash + gap;
        for (double count = std::floor((start + offset) / period); count * period - offset < start + length; ++count) {
            const double from = std::max(count * period - offset - start, 0.0);
            const double to = std::min(count * period - offset + dash - start, length);
            if (from < to)
                dashes.push_back({line[i - 1] + along * (from / length), line[i - 1] + along * (to / length)});
        }
        start += length;
    }
    return dashes;
}

BOOST_FIXTURE_TEST_CASE(dashes_are_measured_along_the_line, Trials) {
    for (int trial = 0; trial < 100; ++trial) {
        BOOST_TEST_INFO("trial " << trial);
        const Steps steps = contour(true, 1000);
        const float lengths[] = {between(0.01F, 0.5F), between(0.05F, 0.5F)};
        const bool is_odd = trial % 4 == 0;
        gm::Stroke stroke = round_pen(between(0.05F, 0.3F));
        stroke.dashes = std::span(lengths).first(is_odd ? 1 : 2);
        stroke.dash_offset = between(-2, 2);
        const std::vector<Line> dashes =
            dashes_of(line_along(steps), lengths[0], lengths[is_odd ? 0 : 1], stroke.dash_offset);
        check(steps, stroke,
              [&](Place place, double slack) { return distance_to(place, dashes) < stroke.width / 2 + slack; });
    }
}

// `place` is from the corner, and both directions are of unit length.
bool is_in_join(Place place, Place before, Place after, const gm::Stroke& stroke, double slack) {
    const double half = stroke.width / 2;
    if ((place / before).real() < -slack || (place / after).real() > slack) return false;
    if (stroke.join == gm::LineJoin::round) return std::abs(place) < half + slack;
    const double sine = std::abs(before + after) / 2;  // of half the corner's angle
    const double outward = (place / (before - after)).real() * std::abs(before - after);
    const bool is_too_sharp = 1 / sine > stroke.mitre_limit;
    if (stroke.join == gm::LineJoin::bevel || (stroke.join == gm::LineJoin::mitre && is_too_sharp))
        return outward < half * sine + slack;
    return std::abs((place / before).imag()) < half + slack && std::abs((place / after).imag()) < half + slack &&
           outward < half * stroke.mitre_limit + slack;
}

// As SVG defines it: a rectangle for each segment, with the caps and the joins.
bool is_in_stroke(Place place, const Line& line, bool is_open, const gm::Stroke& stroke, double slack) {
    const double half = stroke.width / 2;
    const auto direction = [&](std::size_t i) { return (line[i] - line[i - 1]) / std::abs(line[i] - line[i - 1]); };
    for (std::size_t i = 1; i < line.size(); ++i) {
        const bool is_last = i + 1 == line.size();
        const double cap = is_open && stroke.cap == gm::LineCap::square ? half : 0;
        const Place local = (place - line[i - 1]) / direction(i);
        if (std::abs(local.imag()) < half + slack && local.real() > -slack - (i == 1 ? cap : 0) &&
            local.real() < std::abs(line[i] - line[i - 1]) + slack + (is_last ? cap : 0))
            return true;
        if (is_last && is_open) break;
        if (is_in_join(place - line[i], direction(i), direction(is_last ? 1 : i + 1), stroke, slack)) return true;
    }
    const auto is_in_round_cap = [&](Place end, Place outward) {
        return std::abs(place - end) < half + slack && ((place - end) / outward).real() > -slack;
    };
    return is_open && stroke.cap == gm::LineCap::round &&
           (is_in_round_cap(line.front(), -direction(1)) || is_in_round_cap(line.back(), direction(line.size() - 1)));
}

BOOST_FIXTURE_TEST_CASE(every_cap_and_join_is_as_svg_defines_it, Trials) {
    for (int trial = 0; trial < 360; ++trial) {
        BOOST_TEST_INFO("trial " << trial);
        const Steps steps = contour(false, 1000);
        const gm::Stroke stroke{.width = between(0.02F, 0.5F),
                                .cap = static_cast<gm::LineCap>(trial % 3),
                                .join = static_cast<gm::LineJoin>(trial % 4),
                                .mitre_limit = between(1, 5)};
        const Line line = line_along(steps);
        check(steps, stroke,
              [&](Place place, double slack) { return is_in_stroke(place, line, steps.front().open, stroke, slack); });
    }
}

double area_of(const Steps& steps, const gm::Stroke& stroke) {
    return gm::Mesher().shape({steps, stroke}, {.curve_quality = 256}).area();
}

BOOST_AUTO_TEST_CASE(what_has_no_length_is_only_its_caps) {
    const Steps dot = {gm::open_move_to({1, 1}), gm::line_to({1, 1})};
    BOOST_CHECK_EQUAL(area_of(dot, {.width = 2}), 0);
    BOOST_CHECK_EQUAL(area_of(dot, {.width = 2, .cap = gm::LineCap::square}), 4);
    BOOST_CHECK_CLOSE(area_of(dot, round_pen(2)), std::numbers::pi, 0.1);
    BOOST_CHECK_EQUAL(area_of({gm::open_move_to({1, 1})}, round_pen(2)), 0);
    const float dots[] = {0, 4};
    const Steps line = {gm::open_move_to({0, 0}), gm::line_to({10, 0})};
    BOOST_CHECK_EQUAL(area_of(line, {.width = 2, .cap = gm::LineCap::square, .dashes = dots}), 3 * 4);
}

BOOST_AUTO_TEST_CASE(a_dash_that_ends_at_a_corner_has_no_join_there) {
    const Steps corner = {gm::open_move_to({0, 0}), gm::line_to({8, 0}), gm::line_to({8, 8})};
    const float lengths[] = {8, 4};
    BOOST_CHECK_EQUAL(area_of(corner, {.width = 2, .dashes = lengths}), 2 * (8 + 4));
}

BOOST_FIXTURE_TEST_CASE(a_stroke_takes_a_bevel_within_a_fixed_buffer, Trials) {
    std::vector<std::byte> buffer(1 << 20);
    gm::Mesher mesher{std::span(buffer)};
    for (int trial = 0; trial < 12; ++trial) {
        const Steps steps = contour(true, 1000);
        const gm::Stroke stroke{.width = between(0.05F, 0.3F), .join = static_cast<gm::LineJoin>(trial % 4)};
        gm::Mesh mesh;
        scenes::require(mesher.extrude({steps, stroke}, {.curve_quality = 16, .bevel = {.size = 0.02F}}, mesh));
        BOOST_CHECK_EQUAL(support::solid_fault(mesh), "");
        BOOST_CHECK_EQUAL(support::crossing_fault(mesh), "");
    }
}

BOOST_AUTO_TEST_CASE(options_treat_a_stroke_as_the_outline_of_its_edges) {
    const Steps line = {gm::open_move_to({0, 1}), gm::line_to({8, 1})};
    const Steps edges = support::outline_of({support::rectangle(0, 0, 8, 2)});
    const gm::Options all[] = {{.size = 3, .layout = {.slant = 0.5F}, .mirror = true},
                               {.grow = 0.25F, .fit_width = 20.0F},
                               {.plate = gm::Plate{.stencil = true}},
                               {.bend = {.arc = 9}}};
    for (const gm::Options& options : all) {
        gm::Mesh stroked;
        gm::Mesh filled;
        scenes::require(gm::Mesher().extrude({line, gm::Stroke{.width = 2}}, options, stroked));
        scenes::require(gm::Mesher().extrude(edges, options, filled));
        BOOST_CHECK_CLOSE(support::volume(stroked), support::volume(filled), 0.01);
    }
}

BOOST_AUTO_TEST_CASE(a_live_stroke_follows_its_dashes_and_its_ends) {
    Steps line = {gm::open_move_to({0, 0}), gm::line_to({8, 0}), gm::line_to({8, 8})};
    float dashes[] = {2, 1};
    gm::Mesher mesher;
    gm::LiveText live;
    const auto is_rebuilt = [&] { return live.update(mesher, {line, gm::Stroke{.dashes = dashes}}, {})->rebuilt; };
    BOOST_CHECK(is_rebuilt() && !is_rebuilt());
    dashes[1] = 3;
    BOOST_CHECK(is_rebuilt());
    line[0].open = false;
    BOOST_CHECK(is_rebuilt());
}

BOOST_AUTO_TEST_CASE(a_bad_stroke_is_refused_by_name) {
    const Steps line = {gm::open_move_to({0, 0}), gm::line_to({1, 0})};
    const float negative[] = {1, -1};
    const float tiny[] = {1e-7F};
    const std::pair<gm::Stroke, std::string> cases[] = {
        {{.width = 0}, "width"},          {{.width = NAN}, "width"},     {{.mitre_limit = 0.5F}, "mitre_limit"},
        {{.dashes = negative}, "from 0"}, {{.dashes = tiny}, "262,144"}, {{.dash_offset = INFINITY}, "dash_offset"}};
    for (const auto& [stroke, cause] : cases) {
        const std::string message = gm::Mesher().count({line, stroke}, {}).error().message();
        BOOST_CHECK_MESSAGE(message.find(cause) != std::string::npos, message);
    }
}

BOOST_AUTO_TEST_SUITE_END()
