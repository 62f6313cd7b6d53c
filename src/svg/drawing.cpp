// Reads a drawing, stage by stage: the document, its tree of nodes, their places on the paper, and what can be seen.
#include <algorithm>
#include <glyphmesh/core/checks.hpp>
#include <glyphmesh/io/drawing.hpp>
#include <glyphmesh/model/colour/mixer.hpp>
#include <utility>

#include "flattening.hpp"
#include "placing.hpp"
#include "structure.hpp"

namespace glyphmesh {

namespace svg {
namespace {

// The library's messages speak of solids and of colour glyphs.
std::string describe(const Error& error) {
    const auto is = [&](const Error& known) { return std::string_view(error.message()) == known.message(); };
    if (is(detail::too_many_loop_points))
        return "the drawing has more than 4,194,304 points; lower the quality of its curves, or simplify it";
    if (is(detail::too_tangled)) return "the drawing is too complex: its edges cross too often";
    if (is(detail::too_much_paint)) return "the drawing is too complex: too many of its shapes lie on one another";
    return error.message();
}

// A mesh's lengths have the same bounds.
bool is_within_reach(const Box& box) {
    const double farthest = std::max({-box.low.x, -box.low.y, box.high.x, box.high.y});
    const double extent = std::max(box.size().x, box.size().y);
    return farthest <= detail::limits::length &&
           extent >= std::max<double>(detail::limits::least_length, farthest * 0x1p-24);
}

std::vector<Piece> read_pieces(Reading& reading, const Page& page) {
    Document& document = reading.document;
    Node root = read_root(reading);
    const bool paints = !root.is_blank();
    if (!document.failure()) place_on_paper(root, page, document);
    if (root.box.has_area() && !is_within_reach(root.box))
        document.fail("the drawing is too large, too small, or too far from its page");
    if (document.failure()) return {};
    Result<std::vector<Piece>> pieces =
        root.box.has_area() ? flatten(root, page, reading.options, document) : std::vector<Piece>{};
    if (!pieces) document.fail(describe(pieces.error()), pieces.error().code());
    if (pieces->empty()) {
        std::string message =
            paints ? "the drawing shows nothing: its shapes are off its page, clipped away, transparent or without area"
                   : "the drawing has no filled or stroked shapes";
        for (const std::string& warning : document.warnings()) message += "; " + warning;
        document.fail(message);
    }
    return *std::move(pieces);
}

}  // namespace
}  // namespace svg

Drawing::Drawing(std::string_view bytes, const DrawingOptions& options) {
    svg::Document document(bytes);
    if (const Result<> checked = detail::check_curve_quality(options.curve_quality); !checked)
        document.fail(checked.error().message(), checked.error().code());
    svg::Reading reading(document, options);
    const svg::Page page = svg::page_of(reading);
    reading.page = page.size;
    std::vector<svg::Piece> pieces = svg::read_pieces(reading, page);
    failure_ = document.failure();
    if (failure_) return;

    const auto is_as_first = [&](const svg::Piece& piece) { return piece.colour == pieces.front().colour; };
    const bool has_colours = reading.states_colour || !std::all_of(pieces.begin(), pieces.end(), is_as_first);
    for (svg::Piece& piece : pieces) {
        const Outline outline = outlines_.emplace_back(std::move(piece.steps));
        fills_.push_back({.outline = outline, .colour = has_colours ? piece.colour : std::nullopt, .rise = piece.rise});
    }
    facts_ = {document.warnings(), page.guess, reading.fonts.missing_characters(), reading.fonts.were_needed(),
              reading.uses_current_colour};
    for (const std::string& warning : reading.fonts.warnings()) facts_.warnings.push_back(warning);
}

}  // namespace glyphmesh
