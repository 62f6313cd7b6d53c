// Reads SVG path data: the `d` of a <path>. It needs no operating system.
#pragma once

#include <array>
#include <cmath>
#include <complex>
#include <cstddef>
#include <numbers>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "../api/outline.hpp"
#include "../api/result.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "css_scanner.hpp"

namespace glyphmesh {

namespace detail {

class SvgPathParser {
public:
    explicit SvgPathParser(std::string_view data) : scanner_(data) {}

    // After an error, `steps` has all that came before it.
    Result<> parse() {
        while (!scanner_.at_end()) {
            if (const Result<> read = read_command(); !read) return read.error().with_text_offset(scanner_.offset());
        }
        return {};
    }

    std::vector<PathStep>& steps() { return steps_; }
    // The steps, in order, that end part of the way along an arc.
    [[nodiscard]] const std::vector<std::size_t>& inner_steps() const { return inner_steps_; }

private:
    using Point = std::complex<double>;  // so that a product turns it
    using Arguments = std::array<double, 7>;

    static double length_of(Point point) { return std::hypot(point.real(), point.imag()); }

    // One character for each: x and y are coordinates, n is another number, and f is a flag.
    static std::optional<std::string_view> arguments_of(char command) {
        switch (command) {
            case 'M':
            case 'L':
            case 'T': return "xy";
            case 'H': return "x";
            case 'V': return "y";
            case 'Q':
            case 'S': return "xyxy";
            case 'C': return "xyxyxy";
            case 'A': return "nnnffxy";
            case 'Z': return "";
            default: return std::nullopt;
        }
    }

    // A letter, and as many sets of arguments as follow it.
    Result<> read_command() {
        const char letter = scanner_.peek();
        const bool relative = letter >= 'a' && letter <= 'z';
        char command = relative ? static_cast<char>(letter - 'a' + 'A') : letter;
        const std::optional<std::string_view> kinds = arguments_of(command);
        if (!kinds) return Error{ErrorCode::bad_outline, "the path data has something else where a command belongs"};
        if (steps_.empty() && command != 'M') {
            return Error{ErrorCode::bad_outline, "the path data does not start with M or m"};
        }
        scanner_.take(letter);
        do {
            GLYPHMESH_LET(arguments, read_arguments(*kinds, relative ? pen_ : Point{}));
            draw(command, arguments);
            if (overflowed_) return Error{ErrorCode::bad_outline, "the path data has a point too far out for a float"};
            if (steps_.size() > limits::svg_steps) {
                return Error{ErrorCode::limit_exceeded, "the path data has more than 4,194,304 steps"};
            }
            previous_ = command;
            if (command == 'M') command = 'L';
            scanner_.take(',');
        } while (command != 'Z' && scanner_.at_number());
        return {};
    }

    Result<Arguments> read_arguments(std::string_view kinds, Point origin) {
        Arguments values{};
        for (std::size_t at = 0; at < kinds.size(); ++at) {
            if (at > 0) scanner_.take(',');
            if (kinds[at] == 'f') {  // one digit, which needs nothing after it
                const bool set = scanner_.take('1');
                if (!set && !scanner_.take('0')) {
                    return Error{ErrorCode::bad_outline, "the path data has an arc whose flag is not 0 or 1"};
                }
                values[at] = set ? 1 : 0;
            } else if (const std::optional<double> number = scanner_.number()) {
                values[at] = *number + (kinds[at] == 'x' ? origin.real() : kinds[at] == 'y' ? origin.imag() : 0);
            } else {
                return Error{ErrorCode::bad_outline, "the path data lacks a number, or has one too large for a float"};
            }
        }
        return values;
    }

    void draw(char command, const Arguments& values) {
        const auto point = [&values](std::size_t at) { return Point(values[at], values[at + 1]); };
        if (previous_ == 'Z' && command != 'M' && command != 'Z') move(start_);
        switch (command) {
            case 'M': return move(point(0));
            case 'L': return line(point(0));
            case 'H': return line({values[0], pen_.imag()});
            case 'V': return line({pen_.real(), values[0]});
            case 'Q': return quadratic(point(0), point(2));
            case 'T': return quadratic(mirrored_control("QT"), point(0));
            case 'C': return cubic(point(0), point(2), point(4));
            case 'S': return cubic(mirrored_control("CS"), point(0), point(2));
            case 'A':
                return arc(magnitude(values[0]), magnitude(values[1]), values[2], values[3] > 0, values[4] > 0,
                           point(5));
            default: steps_[last_move_].open = false; pen_ = start_;
        }
    }

    [[nodiscard]] Point mirrored_control(std::string_view after_commands) const {
        return after_commands.find(previous_) == std::string_view::npos ? pen_ : 2.0 * pen_ - control_;
    }

    Vec2 upright(Point point) {
        if (magnitude(point.real()) < CssScanner::largest && magnitude(point.imag()) < CssScanner::largest) {
            return {static_cast<float>(point.real()), static_cast<float>(0 - point.imag())};
        }
        overflowed_ = true;
        return {};
    }

    void move(Point to) {
        last_move_ = steps_.size();
        steps_.push_back(open_move_to(upright(to)));
        pen_ = start_ = to;
    }
    void line(Point to) {
        steps_.push_back(line_to(upright(to)));
        pen_ = to;
    }
    void quadratic(Point control, Point to) {
        steps_.push_back(quadratic_to(upright(control), upright(to)));
        control_ = control;
        pen_ = to;
    }
    void cubic(Point first, Point second, Point to) {
        steps_.push_back(cubic_to(upright(first), upright(second), upright(to)));
        control_ = second;
        pen_ = to;
    }

    // Works where the ellipse is a circle of radius 1 and the chord's middle is the origin.
    void arc(double radius_x, double radius_y, double degrees, bool large, bool angle_grows, Point to) {
        constexpr double pi = std::numbers::pi;
        constexpr double least_length = 1e-38;  // which keeps the quotients below finite
        if (length_of(to - pen_) < least_length) return;
        if (radius_x < least_length || radius_y < least_length) return line(to);
        const Point tilt = std::polar(1.0, std::fmod(degrees, 360) * pi / 180);
        const Point middle = (pen_ + to) / 2.0;
        const Point untilted = (pen_ - to) / 2.0 * std::conj(tilt);
        Point from(untilted.real() / radius_x, untilted.imag() / radius_y);
        const double enlargement = greater(length_of(from), 1.0);  // radii too short for the chord grow to fit it
        from /= enlargement;
        const double half_chord = lesser(length_of(from), 1.0);
        const double small_angle = 2 * std::asin(half_chord);
        const double angle = (large ? 2 * pi - small_angle : small_angle) * (angle_grows ? 1 : -1);
        const Point centre =
            from / half_chord * Point(0, large == angle_grows ? 1 : -1) * std::sqrt(1 - half_chord * half_chord);
        const auto placed = [&](Point point) {
            return middle + tilt * enlargement * Point(point.real() * radius_x, point.imag() * radius_y);
        };

        // A cubic for each quarter turn, or a hair more, stays within 0.03% of the radius.
        const int pieces = greater(static_cast<int>(std::ceil(magnitude(angle) / (pi / 2) - 0.01)), 1);
        const Point turn = std::polar(1.0, angle / pieces);
        const Point handle(0, 4.0 / 3 * std::tan(angle / pieces / 4));
        const Point end = -from;
        Point spoke = from - centre;
        for (int piece = 1; piece <= pieces; ++piece) {
            const Point next_spoke = spoke * turn;
            const Point next = piece == pieces ? end : centre + next_spoke;
            if (piece < pieces) inner_steps_.push_back(steps_.size());
            cubic(placed(from + spoke * handle), placed(next - next_spoke * handle),
                  piece == pieces ? to : placed(next));
            from = next;
            spoke = next_spoke;
        }
    }

    CssScanner scanner_;
    std::vector<PathStep> steps_;
    std::vector<std::size_t> inner_steps_;
    std::size_t last_move_ = 0;
    Point pen_, start_, control_;
    char previous_ = 'M';  // in upper case
    bool overflowed_ = false;
};

}  // namespace detail

/// Reads every command of SVG's path syntax into an Outline's steps. y is negated, so that the drawing stands upright.
/// Arcs become cubics, and a contour without a Z is open. Malformed data gives ErrorCode::bad_outline, with the byte at
/// fault as its text_offset().
inline Result<std::vector<PathStep>> parse_svg_path(std::string_view data) {
    detail::SvgPathParser parser(data);
    GLYPHMESH_TRY(parser.parse());
    return std::move(parser.steps());
}

}  // namespace glyphmesh
