// Fonts and texts that are built to explode are refused, in bounded memory.
#include <boost/test/unit_test.hpp>

#include "hostile_fonts.hpp"
#include "outcome.hpp"
#include "support/fonts.hpp"

BOOST_AUTO_TEST_SUITE(limits_hostile)

namespace gm = glyphmesh;
using namespace limit_support;

BOOST_AUTO_TEST_CASE(each_font_is_refused_within_256_mib) {
    const auto allocate = [](void* taken, std::size_t size) {
        return (*static_cast<std::size_t*>(taken) += size) <= std::size_t{256} << 20U ? std::malloc(size) : nullptr;
    };
    for (const hostile::Case& sample : hostile::cases) {
        const hostile::Data bytes = sample.font();
        std::size_t taken = 0;
        gm::Mesher mesher(gm::Allocator{&taken, allocate, [](void*, void* block, std::size_t) { std::free(block); }});
        Tally sink;
        const auto built = mesher.text(*gm::Font::open(bytes), "A", {.bevel = {.size = sample.bevel}}, sink);
        BOOST_CHECK_MESSAGE(is_refused(built, sample.refusal) && sink.vertices == 0, sample.name);
        BOOST_CHECK(built.error().text_offset() == 0U);
    }
}

BOOST_AUTO_TEST_CASE(a_pile_of_glyphs_is_not_merged) {
    const gm::Font font = support::font("DejaVuSans.ttf");
    const std::vector<gm::PlacedGlyph> pile(20'000, {.font = &font, .id = font.glyph_of('l')});
    Tally sink;
    BOOST_CHECK(is_refused(gm::Mesher().text({.glyphs = pile}, {.merge = true}, sink), "on top of one another"));
}

BOOST_AUTO_TEST_SUITE_END()
