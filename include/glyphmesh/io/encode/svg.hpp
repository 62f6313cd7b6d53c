// Flat layers as SVG, as bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "flat.hpp"

namespace glyphmesh {

namespace detail {

// A laser's software tells layers apart by their colours. So a layer with none, or with one that is taken, gets black
// or else a colour that no other has.
inline std::vector<std::string> distinct_colours_of(std::span<const FlatLayer> layers) {
    const std::string cutting_red = hex_of({255, 0, 0});
    std::set<std::string> taken;
    std::vector<std::string> colours(layers.size());
    for (std::size_t index = 0; index < layers.size(); ++index)
        if (layers[index].is_cut) taken.insert(colours[index] = cutting_red);
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const std::optional<Colour>& own = layers[index].colour;
        if (own && !layers[index].is_cut && taken.insert(hex_of(*own)).second) colours[index] = hex_of(*own);
    }
    constexpr std::uint32_t stride = 0x2F'61'D3;  // odd, so that it reaches every colour, and by long jumps
    std::uint32_t next = 0;
    for (std::string& colour : colours) {
        for (; colour.empty(); next += stride) {
            const auto channel = [next](unsigned shift) { return static_cast<std::uint8_t>(next >> shift); };
            const std::string spare = hex_of({channel(16), channel(8), channel(0)});
            if (taken.insert(spare).second) colour = spare;
        }
    }
    return colours;
}

inline void put_paths(const Shape& shape, const Rect& page, std::string_view attributes, Output& out) {
    const auto put_loop = [&](const std::vector<Vec2>& loop) {
        for (const Vec2& point : loop) {
            out.print(&point == loop.data() ? 'M' : 'L', plain_decimal(point.x - page.low.x), ' ',
                      plain_decimal(page.high.y - point.y));
        }
        out.print('Z');
    };
    for (const Polygon& polygon : shape.polygons()) {
        out.print("<path d=\"");
        put_loop(polygon.outside);
        for (const std::vector<Vec2>& hole : polygon.holes) put_loop(hole);
        out.print('"', attributes, "/>\n");
    }
}

}  // namespace detail

/// Gives a page in millimetres that the layers just fit, with a named group for each, and in that a path for each
/// outside and its holes. A cut is a red hairline with no fill. The others are filled, each in a colour that no other
/// has. No layers, or a shape that is empty or has failed, are an error.
inline Result<> encode_svg(const ByteSink& sink, std::span<const FlatLayer> layers) {
    GLYPHMESH_TRY(detail::check_writable(layers));
    const Rect page = detail::bounds_of(layers);
    const std::string width = detail::plain_decimal(page.high.x - page.low.x);
    const std::string height = detail::plain_decimal(page.high.y - page.low.y);
    const bool is_bare = detail::is_bare_shape(layers);
    detail::Output out(sink);
    out.print(R"(<svg xmlns="http://www.w3.org/2000/svg")",
              is_bare ? "" : R"( xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape")", R"( width=")", width,
              R"(mm" height=")", height, R"(mm" viewBox="0 0 )", width, ' ', height, "\">\n");
    if (is_bare) detail::put_paths(layers[0].shape, page, "", out);
    const std::vector<std::string> names = detail::names_of(layers);
    const std::vector<std::string> colours = detail::distinct_colours_of(layers);
    for (std::size_t index = 0; index < layers.size() && !is_bare; ++index) {
        // A thousandth of an inch or less is what lasers' printer drivers cut.
        const std::string paint = layers[index].is_cut
                                      ? R"( fill="none" stroke=")" + colours[index] + R"(" stroke-width="0.025")"
                                      : R"( fill=")" + colours[index] + '"';
        out.print(R"(<g id=")", names[index], R"(" inkscape:groupmode="layer" inkscape:label=")", names[index],
                  "\">\n");
        detail::put_paths(layers[index].shape, page, paint, out);
        out.print("</g>\n");
    }
    out.print("</svg>\n");
    return out.finish();
}

/// The same for one shape, in black and with no group.
inline Result<> encode_svg(const ByteSink& sink, const Shape& shape) {
    const FlatLayer only[] = {{.shape = shape}};
    return encode_svg(sink, only);
}

}  // namespace glyphmesh
