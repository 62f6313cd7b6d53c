#include <boost/test/unit_test.hpp>
#include <complex>
#include <glyphmesh/io/svg_path.hpp>
#include <numbers>
#include <random>
#include <sstream>

BOOST_AUTO_TEST_SUITE(io_svg_path)

namespace gm = glyphmesh;
using Steps = std::vector<gm::PathStep>;

Steps parsed(std::string_view data) {
    const gm::Result<Steps> steps = gm::parse_svg_path(data);
    BOOST_REQUIRE_MESSAGE(steps, data);
    return *steps;
}

BOOST_AUTO_TEST_CASE(steps_stand_upright) {
    const Steps expected{gm::move_to({1, -2}), gm::line_to({3, -4}), gm::quadratic_to({5, -6}, {7, -8}),
                         gm::cubic_to({1, 1}, {2, 2}, {3, 3})};
    BOOST_CHECK(parsed("M1 2L3 4Q5 6 7 8C1-1 2-2 3-3Z") == expected);
    BOOST_CHECK(parsed(" \n").empty());
}

BOOST_AUTO_TEST_CASE(every_shorthand_equals_its_long_form) {
    const std::pair<const char*, const char*> cases[] = {
        {"m1 2 3 4 1 1", "M1 2L4 6L5 7"},
        {"M1 2h3 1v4H0V1", "M1 2L4 2L5 2L5 6L0 6L0 1"},
        {"M1 1c1 0 2 1 2 2s1 1 2 2 0 0 1 1", "M1 1C2 1 3 2 3 3C3 4 4 4 5 5C6 6 5 5 6 6"},
        {"M1 1q1 0 1 1t1 1T5 5", "M1 1Q2 1 2 2Q2 3 3 3Q4 3 5 5"},
        {"M0 0Q1 0 1 1S2 2 3 3T4 4", "M0 0Q1 0 1 1C1 1 2 2 3 3Q3 3 4 4"},
        {"M1 1h2v2zl1 0zzm1 1h1", "M1 1L3 1L3 3ZM1 1L2 1ZM2 2L3 2"},
        {"M.5.25-1e1+2E-1,\t3.\r\n,\f004", "M0.5 0.25L-10 0.2L3 4"},
        {"M0 0a1 1 0 012 0a-1-1,0,1,0,2,0", "M0 0A1 1 0 0 1 2 0A1 1 0 1 0 4 0"},
        {"M1 1A0 5 0 0 0 2 2A5 5 0 1 1 2 2", "M1 1L2 2"},
        {"M0 0A.1 .1 0 0 1 2 0", "M0 0A1 1 0 0 1 2 0"},
        {"M1e-999 0.1000000000000000000000000000001e1", "M0 1"},
    };
    for (const auto& [brief, plain] : cases) BOOST_CHECK_MESSAGE(parsed(brief) == parsed(plain), brief);
}

BOOST_AUTO_TEST_CASE(a_contour_is_open_unless_it_is_closed) {
    const Steps steps = parsed("M0 0h1v1zM2 2h1");
    BOOST_CHECK(!steps.front().open && steps.end()[-2].open);
}

// Each arc is chosen by its centre and angles, which the parser must find again from the ends.
BOOST_AUTO_TEST_CASE(arcs_follow_their_ellipse) {
    using Point = std::complex<double>;
    constexpr double pi = std::numbers::pi;
    std::mt19937 random(11);
    const auto any = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    for (int trial = 0; trial < 300; ++trial) {
        const Point centre(any(-9, 9), any(-9, 9));
        const Point radii(any(1, 9), any(1, 9));
        const double tilt = any(-7, 7);
        const double start = any(0, 7);
        const double sweep = any(0.05, 6.2) * (trial % 2 == 0 ? 1 : -1);
        const auto at = [&](double angle) {
            return centre +
                   std::polar(1.0, tilt) * Point(radii.real() * std::cos(angle), radii.imag() * std::sin(angle));
        };
        std::ostringstream data;
        data.precision(17);
        data << 'M' << at(start).real() << ' ' << at(start).imag() << 'A' << radii.real() << ' ' << radii.imag() << ' '
             << tilt * 180 / pi << ' ' << (std::abs(sweep) > pi) << (sweep > 0) << at(start + sweep).real() << ' '
             << at(start + sweep).imag();
        const Steps steps = parsed(data.str());
        const auto point = [](gm::Vec2 upright) { return Point(upright.x, -upright.y); };
        for (std::size_t piece = 1; piece < steps.size(); ++piece) {
            const auto& [verb, to, first, second, open] = steps[piece];
            const Point middle = (point(steps[piece - 1].to) + 3.0 * (point(first) + point(second)) + point(to)) / 8.0;
            const double share = (static_cast<double>(piece) - 0.5) / static_cast<double>(steps.size() - 1);
            BOOST_REQUIRE_MESSAGE(std::abs(middle - at(start + sweep * share)) < 1e-4, data.str());
        }
    }
}

BOOST_AUTO_TEST_CASE(malformed_data_names_its_cause_and_place) {
    const std::tuple<std::string, const char*, std::size_t> cases[] = {
        {"L1 1", "start with M", 0},   {"M1 1 X", "command", 5},        {"M1 1z 2 2", "command", 6},
        {"M1", "lacks a number", 2},   {"M1,,2", "lacks a number", 3},  {"M1 1 2", "lacks a number", 6},
        {"M1 1e39", "too large", 3},   {"M0 0A1 1 0 2", "flag", 11},    {"m3e38 0h3e38", "too far out", 12},
        {{"M1 1\0", 5}, "command", 4}, {"M1 1L-.", "lacks a number", 5}};
    for (const auto& [data, cause, offset] : cases) {
        const gm::Result<Steps> steps = gm::parse_svg_path(data);
        BOOST_REQUIRE_MESSAGE(!steps && steps.error().code() == gm::ErrorCode::bad_outline, data);
        BOOST_CHECK_MESSAGE(std::string(steps.error().message()).find(cause) != std::string::npos, data);
        BOOST_CHECK_MESSAGE(steps.error().text_offset() == offset, data);
    }
}

BOOST_AUTO_TEST_CASE(the_steps_have_a_limit) {
    std::string data = "M0 0H";
    for (std::size_t step = 1; step < gm::detail::limits::svg_steps; ++step) data += "-1";
    BOOST_CHECK_EQUAL(gm::parse_svg_path(data)->size(), gm::detail::limits::svg_steps);
    BOOST_CHECK(gm::parse_svg_path(data + "-1").error().code() == gm::ErrorCode::limit_exceeded);
}

BOOST_AUTO_TEST_SUITE_END()
