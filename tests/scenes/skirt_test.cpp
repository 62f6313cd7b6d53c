// The skirt: what it draws, beside FreeType and supersampling, and what it accepts.
#include <limits>

#include "helpers.hpp"
#include "skirt_shader.hpp"
#include "support/font_reference.hpp"

BOOST_AUTO_TEST_SUITE(scenes_skirt)
using namespace scenes;
using gpu::Picture;
using gpu::Point;
using gpu::View;

const gm::Options flat{.depth = 0.0F};

// With exactly the room that the contract asks for, and scratch that is not aligned.
template <class Index = std::uint32_t>
struct Skirted {
    explicit Skirted(const gm::Mesh& mesh)
        : vertices(3 * mesh.vertices.size()),
          indices(mesh.indices.size() + 9 * mesh.vertices.size()),
          scratch(gm::skirt_scratch_size({mesh.vertices.size(), mesh.indices.size() / 3}) + 1) {}

    gm::Result<gm::Counts> fill(const gm::Mesh& mesh) {
        const std::vector<Index> flat_indices(mesh.indices.begin(), mesh.indices.end());
        return gm::skirt(mesh.vertices, flat_indices, vertices, indices, std::span(scratch).subspan(1));
    }

    std::vector<gm::SkirtVertex> vertices;
    std::vector<Index> indices;
    std::vector<std::byte> scratch;
};

template <class Index = std::uint32_t>
Skirted<Index> skirted(const gm::Mesh& mesh) {
    Skirted<Index> result(mesh);
    const gm::Result<gm::Counts> counts = result.fill(mesh);
    require(counts);
    result.vertices.resize(counts->vertices);
    result.indices.resize(3 * counts->triangles);
    return result;
}

template <class Vertex, class Shader>
Picture draw(const std::vector<Vertex>& vertices, const std::vector<std::uint32_t>& indices, const Shader& shader,
             Picture picture, double opacity = 1) {
    std::vector<gpu::Shaded> shaded(vertices.size());
    std::transform(vertices.begin(), vertices.end(), shaded.begin(), shader);
    for (std::size_t i = 0; i < indices.size(); i += 3)
        picture.draw({shaded.at(indices[i]), shaded.at(indices[i + 1]), shaded.at(indices[i + 2])}, opacity);
    return picture;
}

Picture with_skirt(const gm::Mesh& mesh, const View& view, const Picture& blank, double opacity = 1) {
    const Skirted<> skirt = skirted(mesh);
    const auto shader = [&](const gm::SkirtVertex& vertex) { return shade(view, vertex); };
    return draw(skirt.vertices, skirt.indices, shader, blank, opacity);
}

// The cap stays where it is, and the fade lies wholly outside it.
Picture with_outward_fringe(const gm::Mesh& mesh, const View& view, const Picture& blank) {
    const Skirted<> skirt = skirted(mesh);
    const auto shader = [&](const gm::SkirtVertex& vertex) {
        const gpu::Clip at = view(vertex.position, 1);
        if (vertex.side == 0) return gpu::Shaded{at, 1};
        return gpu::Shaded{{2.0 * shade(view, vertex).clip.xy - at.xy, at.w}, 0};
    };
    return draw(skirt.vertices, skirt.indices, shader, blank);
}

// The cap alone, with `samples` squared samples to a pixel.
Picture sampled(const gm::Mesh& mesh, const View& view, Picture picture, int samples) {
    const auto shader = [&](const gm::Vertex& vertex) {
        const gpu::Clip at = view(vertex.position, 1);
        return gpu::Shaded{{at.xy * static_cast<double>(samples), at.w}, 1};
    };
    Picture fine = draw(mesh.vertices, mesh.indices, shader, {picture.width * samples, picture.height * samples});
    for (int y = 0; y < fine.height; ++y)
        for (int x = 0; x < fine.width; ++x) picture.at(x / samples, y / samples) += fine.at(x, y) / samples / samples;
    return picture;
}

Picture by_freetype(const support::FreeTypeFont& font, gm::GlyphId id, int size, Point origin, Picture picture) {
    FT_Face face = font.face();
    FT_Vector shift{std::lround(64 * origin.real()), std::lround(64 * origin.imag())};
    FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(size));
    FT_Set_Transform(face, nullptr, &shift);
    BOOST_REQUIRE_EQUAL(FT_Load_Glyph(face, static_cast<FT_UInt>(id), FT_LOAD_NO_HINTING | FT_LOAD_RENDER), 0);
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    for (int row = 0; row < static_cast<int>(bitmap.rows); ++row) {
        for (int column = 0; column < static_cast<int>(bitmap.width); ++column) {
            picture.at(face->glyph->bitmap_left + column, face->glyph->bitmap_top - 1 - row) =
                bitmap.buffer[row * bitmap.pitch + column] / 255.0;
        }
    }
    return picture;
}

// How pictures differ from the truth, over the pixels in which either has ink.
struct Difference {
    void add(const Picture& picture, const Picture& truth) {
        for (std::size_t i = 0; i < truth.pixels.size(); ++i) {
            if (picture.pixels[i] == 0 && truth.pixels[i] == 0) continue;
            ++count;
            squares += std::pow(picture.pixels[i] - truth.pixels[i], 2);
            ink += picture.pixels[i];
            true_ink += truth.pixels[i];
        }
    }
    [[nodiscard]] double root_mean_square() const { return std::sqrt(squares / count); }
    [[nodiscard]] double extra_ink() const { return ink / true_ink - 1; }

    double count = 0, squares = 0, ink = 0, true_ink = 0;
};

// The skirt beside the two simpler ways to draw a cap, which must both be twice as far out as its bound.
struct Comparison {
    void add(const gm::Mesh& mesh, const View& view, const Picture& truth) {
        const Picture blank(truth.width, truth.height);
        skirt.add(with_skirt(mesh, view, blank), truth);
        bare.add(sampled(mesh, view, blank, 1), truth);
        fringe.add(with_outward_fringe(mesh, view, blank), truth);
    }
    void check(const std::string& name, double most_error) const {
        BOOST_TEST_MESSAGE(name << ": skirt " << skirt.root_mean_square() << " with extra ink " << skirt.extra_ink()
                                << ", bare " << bare.root_mean_square() << ", fringe " << fringe.root_mean_square()
                                << " with extra ink " << fringe.extra_ink());
        BOOST_TEST_CONTEXT(name) {
            BOOST_CHECK_LT(skirt.root_mean_square(), most_error);
            BOOST_CHECK_LT(std::abs(skirt.extra_ink()), 0.03);
            BOOST_CHECK_GT(bare.root_mean_square(), 2 * most_error);
            BOOST_CHECK_GT(fringe.root_mean_square(), 2 * most_error);
        }
    }

    Difference skirt, bare, fringe;
};

View upright(double size, Point origin) { return {.x = {size}, .y = {{0, size}}, .origin = {origin, 1}}; }

gm::Mesh polygon(std::initializer_list<gm::Vec2> points) {
    std::vector<gm::PathStep> steps;
    for (const gm::Vec2 point : points) steps.push_back(steps.empty() ? gm::move_to(point) : gm::line_to(point));
    gm::Mesh mesh;
    require(gm::Mesher().extrude(steps, flat, mesh));
    return mesh;
}

BOOST_AUTO_TEST_CASE(coverage_is_close_to_freetypes) {
    gm::Mesher mesher;
    for (const std::string name : {"OpenSans-Regular.ttf", "DejaVuSerif.ttf", "texgyrepagella-regular.otf"}) {
        const gm::Font font = support::font(name);
        const support::FreeTypeFont reference(support::font_bytes(name));
        for (const auto& [size, most_error] : {std::pair{16, 0.07}, {24, 0.05}, {32, 0.04}, {64, 0.03}}) {
            Comparison comparison;
            for (char32_t character = '!'; character <= '~'; ++character) {
                gm::Mesh mesh;
                require(mesher.glyph(font, font.glyph_of(character), flat, mesh));
                const Point origin{size / 4.0 + character % 8 / 8.0, size / 2.0 + character % 11 / 16.0};
                const Picture blank(3 * size / 2, 3 * size / 2);
                comparison.add(mesh, upright(size, origin),
                               by_freetype(reference, font.glyph_of(character), size, origin, blank));
            }
            comparison.check(name + " at " + std::to_string(size), most_error);
        }
    }
}

BOOST_AUTO_TEST_CASE(coverage_is_close_to_supersampling_from_any_side) {
    const gm::Mesh mesh = mesh_of(support::font("OpenSans-Regular.ttf"), "Wake 48g&", flat);
    const auto check = [&](const std::string& name, const View& view, double most_error) {
        Comparison comparison;
        comparison.add(mesh, view, sampled(mesh, view, {340, 96}, 10));
        comparison.check(name, most_error);
    };
    const Point turned = std::polar(24.0, 0.5);
    check("turned", {.x = {turned}, .y = {turned * Point{0, 1}}, .origin = {{20, 10}, 1}}, 0.04);
    check("from behind", {.x = {-turned}, .y = {turned * Point{0, 1}}, .origin = {{140, 70}, 1}}, 0.04);
    check("narrowed", {.x = {{12, 1}}, .y = {{0, 64}}, .origin = {{5, 20}, 1}}, 0.05);
    check("on a wall", {.x = {{90, 20}, 0.45}, .y = {{0, 70}}, .origin = {{5, 25}, 1}}, 0.05);
    check("on a floor", {.x = {{30, 0.5}}, .y = {{40, 26}, 0.5}, .origin = {{5, 20}, 1}}, 0.07);
    check("grazing at 80 degrees", {.x = {{64, 1}}, .y = {{0, 11}}, .origin = {{5, 20}, 1}}, 0.07);
}

BOOST_AUTO_TEST_CASE(a_stem_of_any_width_fades_over_exactly_one_pixel) {
    const gm::Mesh stem = polygon({{0, 0}, {1, 0}, {1, 40}, {0, 40}});
    for (const double width : {0.1, 0.5, 0.9, 1.0, 1.1, 2.5}) {
        for (const double left : {2.0, 2.3, 2.5, 2.8}) {
            Picture picture = with_skirt(stem, {.x = {width}, .y = {{0, 25}}, .origin = {{left, -500}, 1}}, {8, 1});
            for (int x = 0; x < picture.width; ++x) {
                const double covered = std::max(0.0, std::min(x + 1.0, left + width) - std::max<double>(x, left));
                BOOST_CHECK_SMALL(picture.at(x, 0) - covered, 0.005);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_sharp_tip_grows_no_spike_and_a_tiny_edge_pales_nothing) {
    for (const gm::Mesh& mesh : {polygon({{0, 0}, {1, 0.05F}, {0, 0.1F}}),
                                 polygon({{0, 0}, {1, 0}, {0.999F, 0.0005F}, {0.9F, 0.2F}, {0, 0.2F}})}) {
        const View view = upright(80, {4.3, 4.4});
        const Picture picture = with_skirt(mesh, view, {120, 30});
        const Picture truth = sampled(mesh, view, {120, 30}, 16);
        double worst = 0;
        for (std::size_t i = 0; i < truth.pixels.size(); ++i)
            worst = std::max(worst, std::abs(picture.pixels[i] - truth.pixels[i]));
        BOOST_CHECK_LT(worst, 0.25);
    }
}

BOOST_AUTO_TEST_CASE(few_pixels_of_translucent_text_are_blended_twice) {
    const gm::Mesh mesh = mesh_of(support::font("OpenSans-Regular.ttf"), "Sphinx of black quartz, 0369 &@", flat);
    for (const int size : {16, 32, 64}) {
        const Picture picture = with_skirt(mesh, upright(size, {2.3, size / 2.0}), {18 * size, 2 * size}, 0.5);
        const auto count_above = [&](double least) {
            return std::count_if(picture.pixels.begin(), picture.pixels.end(), [&](double at) { return at > least; });
        };
        BOOST_TEST_MESSAGE("at " << size << ", " << count_above(0.51) << " of " << count_above(0) << " are too strong");
        BOOST_CHECK_LT(100 * count_above(0.51), count_above(0));
    }
}

BOOST_AUTO_TEST_CASE(every_kind_of_flat_mesh_is_drawn_truly) {
    const auto check = [](const std::string& name, const gm::Mesh& mesh) {
        const View view{.x = {32}, .y = {{0, 32}}, .z = {{8, 3}}, .origin = {{70.3, 40.6}, 1}};
        Comparison comparison;
        comparison.add(mesh, view, sampled(mesh, view, {160, 96}, 8));
        comparison.check(name, 0.05);
    };
    const auto with = [](gm::Options options) {
        options.depth = 0.0F;
        return mesh_of(sans(), "B8g%", options);
    };
    check("clockwise", with({.winding = gm::Winding::clockwise}));
    check("mirrored", with({.mirror = true}));
    check("merged", with({.layout = {.letter_spacing = -0.2F}, .merge = true}));
    check("masked", with({.mask = gm::Rect{{0.2F, 0.1F}, {2.3F, 0.6F}}}));
    check("stroked", with({.stroke = 0.04F}));
    check("finely curved", with({.curve_quality = 256}));
    check("on an arc", with({.bend = {.arc = 3}}));
    check("on a cylinder", with({.bend = {.cylinder = 3}}));
    check("cut small", with({.bend = {.longest_edge = 0.06F}}));
    check("squares that touch", polygon({{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, -1}, {-1, -1}, {-1, 0}}));

    gm::Mesh mesh;
    require(gm::Mesher().text(sans(), "B8g%", flat, mesh, [](const gm::GlyphInfo& glyph) {
        const float slope = 0.3F * static_cast<float>(glyph.index);
        const float scale = glyph.index == 1 ? 0 : 1;
        return gm::Transform{.x_axis = {-0.8F * scale, 0, slope * scale}, .y_axis = {0, scale, -slope * scale}};
    }));
    require(gm::Mesher().text(sans(), "Ok", {.depth = 0.0F, .winding = gm::Winding::clockwise, .mirror = true}, mesh));
    check("transformed and appended", mesh);
}

BOOST_AUTO_TEST_CASE(caps_that_share_places_are_flat_and_keep_their_own_skirts) {
    const gm::Mesh once = mesh_of(sans(), "o", flat);
    const auto reversed = [](const gm::GlyphInfo&) { return gm::Transform{.z_axis = {0, 0, -1}}; };
    gm::Mesh twice = once;
    gm::Mesh two_faced = once;
    require(gm::Mesher().text(sans(), "o", flat, twice));
    require(gm::Mesher().text(sans(), "o", flat, two_faced, reversed));
    for (const gm::Mesh& mesh : {twice, two_faced})
        BOOST_CHECK_EQUAL(skirted(mesh).indices.size(), 2 * skirted(once).indices.size());

    const gm::StyledRange second_colour[] = {{.begin = 1, .end = 2, .id = 1}};
    gm::Options touching{.depth = 0.0F, .layout = {.letter_spacing = -0.3F, .styles = second_colour}, .merge = true};
    touching.bend.cylinder = 1;
    BOOST_CHECK(!skirted(mesh_of(sans(), "oo", touching)).indices.empty());
}

BOOST_AUTO_TEST_CASE(the_cap_keeps_its_area_and_winding_at_any_scale) {
    for (const float size : {1e-12F, 1.0F, 1e12F}) {
        for (const gm::Winding winding : {gm::Winding::counter_clockwise, gm::Winding::clockwise}) {
            const gm::Mesh mesh = mesh_of(sans(), "S@i", {.size = size, .depth = 0.0F, .winding = winding});
            const Skirted<> skirt = skirted(mesh);
            gm::Mesh plain{{}, skirt.indices};
            for (const gm::SkirtVertex& vertex : skirt.vertices) {
                plain.vertex(mesh.vertices.at(vertex.source));
                BOOST_REQUIRE(vertex.position == plain.vertices.back().position);
                const double inward = support::cross(vector_of(vertex.after.along), vector_of(vertex.after.across))[2];
                BOOST_REQUIRE_GT(winding == gm::Winding::clockwise ? -inward : inward, 0);
            }
            const auto area_of = [](const gm::Mesh& of, double sign) {
                double area = 0;
                for (std::size_t i = 0; i < of.indices.size(); i += 3)
                    area += std::max(0.0, sign * support::facing(of, i)[2]);
                return area;
            };
            for (const double sign : {-1, 1}) BOOST_CHECK_CLOSE(area_of(plain, sign), area_of(mesh, sign), 1e-6);
        }
    }
}

BOOST_AUTO_TEST_CASE(both_widths_of_index_give_the_same) {
    const gm::Mesh mesh = mesh_of(sans(), "B8g%", flat);
    const Skirted<std::uint16_t> narrow = skirted<std::uint16_t>(mesh);
    const Skirted<std::uint32_t> wide = skirted(mesh);
    BOOST_CHECK(narrow.vertices == wide.vertices);
    BOOST_CHECK_EQUAL_COLLECTIONS(narrow.indices.begin(), narrow.indices.end(), wide.indices.begin(),
                                  wide.indices.end());
}

BOOST_AUTO_TEST_CASE(a_vertex_at_which_the_rim_touches_itself_becomes_two_corners) {
    const gm::Mesh bow{{{{0, 0, 0}}, {{1, -1, 0}}, {{1, 1, 0}}, {{-1, 1, 0}}, {{-1, -1, 0}}}, {0, 1, 2, 0, 3, 4}};
    Skirted<> room(mesh_of(sans(), "o", flat));
    const gm::Result<gm::Counts> counts = room.fill(bow);
    require(counts);
    BOOST_CHECK(*counts == (gm::Counts{18, 20}));
    BOOST_CHECK(room.vertices[0].before.along == (gm::Vec3{-1, -1, 0}));
    BOOST_CHECK(room.vertices[9].before.along == (gm::Vec3{1, 1, 0}));
}

template <class Index>
void check_refused(const gm::Mesh& mesh, Skirted<Index> room, gm::ErrorCode code, const std::string& words) {
    const Skirted<Index> before = room;
    BOOST_CHECK_MESSAGE(support::fails_with(room.fill(mesh), code, words), words);
    BOOST_CHECK(room.vertices == before.vertices && room.indices == before.indices);
}

BOOST_AUTO_TEST_CASE(a_solid_or_a_malformed_mesh_is_refused) {
    const auto check = [](const gm::Mesh& mesh, const std::string& words) {
        check_refused(mesh, Skirted<>(mesh), gm::ErrorCode::bad_outline, words);
    };
    check(mesh_of(sans(), "l"), "not flat");
    check(mesh_of(sans(), "o"), "not flat");
    for (const int segments : {1, 3, 16})
        check(mesh_of(sans(), "o", {.bevel = {.size = 0.02F, .segments = segments}, .crease_angle = 120}), "not flat");

    const std::vector<gm::Vertex> square{{{0, 0, 0}}, {{1, 0, 0}}, {{1, 1, 0}}, {{0, 1, 0}}};
    check({square, {0, 1, 2, 3}}, "threes");
    check({square, {0, 1, 4}}, "out of range");
    check({square, {0, 1, 1}}, "twice");
    check({square, {0, 1, 2, 0, 1, 3}}, "same side");
    check({{{}, {}, {{std::numeric_limits<float>::quiet_NaN(), 0, 0}}}, {0, 1, 2}}, "NaN");
    BOOST_CHECK(skirted({}).vertices.empty());
}

BOOST_AUTO_TEST_CASE(too_little_room_is_refused) {
    const gm::Mesh mesh = mesh_of(sans(), "B", flat);
    const auto short_of = [&](auto member) {
        Skirted<> room(mesh);
        (room.*member).pop_back();
        return room;
    };
    check_refused(mesh, short_of(&Skirted<>::vertices), gm::ErrorCode::sink_full, "vertices do not fit");
    check_refused(mesh, short_of(&Skirted<>::indices), gm::ErrorCode::sink_full, "indices do not fit");
    check_refused(mesh, short_of(&Skirted<>::scratch), gm::ErrorCode::out_of_memory, "scratch");

    const gm::Mesh long_text = mesh_of(sans(), std::string(65536 / 3 / mesh.vertices.size() + 1, 'B'), flat);
    check_refused(long_text, Skirted<std::uint16_t>(long_text), gm::ErrorCode::sink_full, "16-bit");
    skirted<std::uint16_t>(mesh_of(sans(), std::string(65536 / 3 / mesh.vertices.size(), 'B'), flat));
}

BOOST_AUTO_TEST_SUITE_END()
