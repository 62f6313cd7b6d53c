// Flat layers as DXF, as bytes.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "flat.hpp"

namespace glyphmesh {

namespace detail {

// A file is a list of groups: a line with a code, which says what the value on the next line means.
class DxfEncoder {
public:
    static Result<> encode(const ByteSink& sink, std::span<const FlatLayer> layers) {
        GLYPHMESH_TRY(check_writable(layers));
        DxfEncoder encoder(sink, layers);
        encoder.put_header(bounds_of(layers));
        if (!is_bare_shape(layers)) encoder.put_tables();
        encoder.put_entities();
        encoder.put(Code::kind, "EOF");
        return encoder.out_.finish();
    }

private:
    enum class Code {
        kind = 0,
        text = 1,
        name = 2,
        line_type = 6,
        layer = 8,
        variable = 9,
        x = 10,
        y = 20,
        z = 30,
        colour = 62,
        has_vertices = 66,
        integer = 70
    };

    DxfEncoder(const ByteSink& sink, std::span<const FlatLayer> layers)
        : out_(sink),
          layers_(layers),
          names_(is_bare_shape(layers) ? std::vector<std::string>{"0"} : names_of(layers)) {
        for (std::string& name : names_)
            for (char& letter : name) letter = letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }

    // AutoCAD's number for a colour. 1 is red, and 7 black.
    [[nodiscard]] std::string colour_of(std::size_t layer) const {
        constexpr std::size_t plain[] = {7, 5, 3, 6, 4, 2};
        constexpr std::size_t first_shade = 20;
        constexpr std::size_t shades = 230;
        if (layers_[layer].is_cut) return "1";
        return std::to_string(layer < std::size(plain) ? plain[layer] : first_shade + layer * 37 % shades);
    }

    void put(Code code, std::string_view value) { out_.print(static_cast<int>(code), '\n', value, '\n'); }

    void put_point(Vec2 point) {
        put(Code::x, plain_decimal(point.x));
        put(Code::y, plain_decimal(point.y));
        put(Code::z, "0");
    }

    void put_header(const Rect& bounds) {
        put(Code::kind, "SECTION");
        put(Code::name, "HEADER");
        put(Code::variable, "$ACADVER");
        put(Code::text, "AC1009");  // release 12, the last that needs no handles
        put(Code::variable, "$INSUNITS");
        put(Code::integer, "4");  // millimetres
        put(Code::variable, "$EXTMIN");
        put_point(bounds.low);
        put(Code::variable, "$EXTMAX");
        put_point(bounds.high);
        put(Code::kind, "ENDSEC");
    }

    void put_tables() {
        put(Code::kind, "SECTION");
        put(Code::name, "TABLES");
        put(Code::kind, "TABLE");
        put(Code::name, "LAYER");
        put(Code::integer, std::to_string(layers_.size()));
        for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
            put(Code::kind, "LAYER");
            put(Code::name, names_[layer]);
            put(Code::integer, "0");  // neither frozen nor locked
            put(Code::colour, colour_of(layer));
            put(Code::line_type, "CONTINUOUS");
        }
        put(Code::kind, "ENDTAB");
        put(Code::kind, "ENDSEC");
    }

    void put_entities() {
        put(Code::kind, "SECTION");
        put(Code::name, "ENTITIES");
        for (layer_ = 0; layer_ < layers_.size(); ++layer_) {
            for (const Polygon& polygon : layers_[layer_].shape.polygons()) {
                for (const std::vector<Vec2>& hole : polygon.holes) put_loop(hole);
                put_loop(polygon.outside);
            }
        }
        put(Code::kind, "ENDSEC");
    }

    void begin_entity(std::string_view kind) {
        put(Code::kind, kind);
        put(Code::layer, names_[layer_]);
    }

    void put_loop(const std::vector<Vec2>& loop) {
        begin_entity("POLYLINE");
        put(Code::has_vertices, "1");
        put_point({});
        put(Code::integer, "1");  // closed
        for (const Vec2& point : loop) {
            begin_entity("VERTEX");
            put_point(point);
        }
        begin_entity("SEQEND");
    }

    Output out_;
    std::span<const FlatLayer> layers_;
    std::vector<std::string> names_;
    std::size_t layer_ = 0;  // the one that is being written
};

}  // namespace detail

/// Gives a closed polyline in millimetres for each loop, on named layers of which a cut is red. Holes come before their
/// outside, so that a cutter which keeps the order frees each part last. No layers, or a shape that is empty or has
/// failed, are an error.
inline Result<> encode_dxf(const ByteSink& sink, std::span<const FlatLayer> layers) {
    return detail::DxfEncoder::encode(sink, layers);
}

/// The same for one shape, on layer 0.
inline Result<> encode_dxf(const ByteSink& sink, const Shape& shape) {
    const FlatLayer only[] = {{.shape = shape}};
    return encode_dxf(sink, only);
}

}  // namespace glyphmesh
