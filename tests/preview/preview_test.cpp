#include <stb_image.h>
#include <stb_image_write.h>

#include <boost/test/unit_test.hpp>
#include <cstdlib>
#include <glyphmesh/default_font.hpp>
#include <glyphmesh/glyphmesh.hpp>

#include "cli/preview.hpp"

BOOST_AUTO_TEST_SUITE(preview_pictures)

namespace gm = glyphmesh;

const std::string golden_path = GLYPHMESH_SOURCE_DIR "/tests/preview/alphabet.png";

// The alphabet plain and, below that, bevelled. Records where each solid's indices start.
struct Alphabet : gm::Mesh {
    Alphabet() {
        const char* text = "ABCDEFGHIJKLMNOP\nQRSTUVWXYZabcdef\nghijklmnopqrstuvwxyz";
        gm::Mesher mesher;
        gm::Options options{.layout = {.anchor = gm::Anchor::bottom, .letter_spacing = 0.05F, .line_spacing = 0.8F}};
        BOOST_REQUIRE(mesher.text(gm::default_font(), text, options, *this));
        options.layout.anchor = gm::Anchor::top;
        options.bevel.size = 0.03F;
        BOOST_REQUIRE(mesher.text(gm::default_font(), text, options, *this));
    }
    void begin_glyph(const gm::GlyphInfo& /*info*/) { starts.push_back(indices.size()); }
    [[nodiscard]] cli::Picture picture() const { return cli::Preview::render(*this, {.width = 800, .height = 560}); }

    std::vector<std::size_t> starts;
};

cli::Picture golden_picture() {
    cli::Picture picture;
    int channels = 0;
    unsigned char* rgb = stbi_load(golden_path.c_str(), &picture.width, &picture.height, &channels, 3);
    BOOST_REQUIRE(rgb != nullptr);
    picture.rgb.assign(rgb, rgb + 3 * picture.width * picture.height);
    stbi_image_free(rgb);
    return picture;
}

// Other rounding moves an edge across a sample or two of a pixel, which changes it by up to 70 levels where it is
// dark. A fault changes whole pixels, so differences are summed over blocks of 3 by 3.
bool looks_the_same(const cli::Picture& a, const cli::Picture& b) {
    if (a.width != b.width || a.height != b.height) return false;
    constexpr int most_in_a_block = 200;
    std::vector<int> blocks(a.rgb.size());
    for (std::size_t at = 0, width = static_cast<std::size_t>(a.width); at < a.rgb.size(); ++at) {
        const std::size_t x = at / 3 % width;
        const std::size_t y = at / 3 / width;
        int& block = blocks[(y / 3 * width + x / 3) * 3 + at % 3];
        block += std::abs(a.rgb[at] - b.rgb[at]);
        if (block > most_in_a_block) return false;
    }
    return true;
}

// After a deliberate change, run this with GLYPHMESH_UPDATE_GOLDEN=1 and look at the new picture.
BOOST_AUTO_TEST_CASE(the_alphabet_matches_the_golden_picture) {
    const cli::Picture picture = Alphabet().picture();
    if (std::getenv("GLYPHMESH_UPDATE_GOLDEN") != nullptr) {
        BOOST_REQUIRE(stbi_write_png(golden_path.c_str(), picture.width, picture.height, 3, picture.rgb.data(), 0));
    }
    BOOST_CHECK(looks_the_same(picture, golden_picture()));
}

BOOST_AUTO_TEST_CASE(the_comparison_allows_rounding) {
    Alphabet shaken;
    for (gm::Vertex& vertex : shaken.vertices) vertex.position.x += 2e-5F * std::sin(1000 * vertex.position.y);
    BOOST_CHECK(looks_the_same(shaken.picture(), golden_picture()));
}

BOOST_AUTO_TEST_CASE(the_comparison_catches_one_broken_glyph) {
    const Alphabet whole;
    constexpr std::size_t plain_i = 26 + 8;
    constexpr std::size_t bevelled_i = 52 + plain_i;

    Alphabet holed = whole;  // The dot loses its front cap.
    for (std::size_t at = whole.starts[plain_i]; at < whole.starts[plain_i + 1]; at += 3) {
        const gm::Vertex& corner = whole.vertices[whole.indices[at]];
        if (corner.normal.z == 1 && corner.position.y > 0.9F) holed.indices[at] = holed.indices[at + 1];
    }
    BOOST_CHECK(!looks_the_same(holed.picture(), golden_picture()));

    Alphabet misshaded = whole;
    for (std::size_t at = whole.starts[bevelled_i]; at < whole.starts[bevelled_i + 1]; ++at) {
        misshaded.vertices[whole.indices[at]].normal = {0, 0, 1};
    }
    BOOST_CHECK(!looks_the_same(misshaded.picture(), golden_picture()));
}

gm::Mesh fan(int spokes) {
    gm::Mesh mesh;
    mesh.vertex({{0.1F, 0.2F, 0}, {0, 0, 1}});
    for (int at = 0; at < spokes; ++at) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(at) / static_cast<float>(spokes);
        mesh.vertex({{std::cos(angle), std::sin(angle), 0}, {0, 0, 1}});
        mesh.triangle(0, static_cast<std::uint32_t>(1 + at), static_cast<std::uint32_t>(1 + (at + 1) % spokes));
    }
    return mesh;
}

BOOST_AUTO_TEST_CASE(slivers_leave_no_cracks_and_the_rim_is_smooth) {
    // A margin of 4 pixels leaves the disc a radius of 46.
    const cli::Picture disc = cli::Preview::render(fan(2000), {.width = 100, .yaw = 0, .pitch = 0});
    BOOST_REQUIRE(disc.height == 100);
    std::set<int> rim_levels;
    for (int y = 0; y < 100; ++y) {
        for (int x = 0; x < 100; ++x) {
            const int red = disc.rgb[3 * (100 * y + x)];
            const double radius = std::hypot(x - 49.5, y - 49.5);
            if (radius < 44.5) BOOST_REQUIRE_LE(std::abs(red - disc.rgb[3 * (100 * y + x + 1)]), radius < 43 ? 1 : 255);
            if (radius > 47) BOOST_REQUIRE_LT(red, 45);
            if (red > 45 && red < 190) rim_levels.insert(red / 10);
        }
    }
    BOOST_CHECK_GT(rim_levels.size(), 8U);
}

BOOST_AUTO_TEST_CASE(back_faces_and_meshes_without_extent_leave_the_backdrop) {
    gm::Mesh point;
    point.vertex({});
    point.triangle(0, 0, 0);
    for (const cli::Picture& picture : {cli::Preview::render(fan(8), {.width = 16, .yaw = 180}),
                                        cli::Preview::render(point, {.width = cli::most_picture_side, .height = 16})}) {
        BOOST_CHECK_LT(*std::max_element(picture.rgb.begin(), picture.rgb.end()), 75);
    }
}

BOOST_AUTO_TEST_SUITE_END()
