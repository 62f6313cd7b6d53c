// The allowance of work for a whole call, and cancelling.
#include <boost/test/unit_test.hpp>

#include <functional>
#include <glyphmesh/model/weighing.hpp>
#include <limits>

#include "hostile_fonts.hpp"
#include "outcome.hpp"
#include "support/colour_font_builder.hpp"
#include "support/fonts.hpp"

BOOST_AUTO_TEST_SUITE(limits_allowance)

namespace gm = glyphmesh;
using namespace limit_support;

// Cancels when it is asked for the nth time.
struct Countdown {
    std::size_t asks_left = SIZE_MAX;

    gm::Canceller canceller() {
        return {this, [](void* self) { return --static_cast<Countdown*>(self)->asks_left == 0; }};
    }
};

template <class T>
gm::Result<> status_of(const gm::Result<T>& result) {
    return result ? gm::Result<>{} : result.error();
}

bool is_cancelled(const gm::Result<>& result) { return is_refused(result, "cancelled", gm::ErrorCode::cancelled); }

BOOST_AUTO_TEST_CASE(fonts_of_many_slow_glyphs_use_it_up) {
    for (const hostile::Case& sample : hostile::slow_cases) {
        const hostile::Data bytes = sample.font();
        gm::Mesher mesher;
        Tally sink;
        BOOST_CHECK_MESSAGE(
            is_refused(mesher.text(*gm::Font::open(bytes), sample.text, sample.options(), sink), sample.refusal),
            sample.name);
        BOOST_CHECK_LT(sink.vertices * sizeof(gm::Vertex), 160U << 20U);
        BOOST_CHECK_LT(mesher.peak_memory(), 64U << 20U);
    }
}

BOOST_AUTO_TEST_CASE(a_call_stops_as_it_spends_the_last_unit) {
    gm::detail::Workspace workspace(gm::detail::heap_allocator());
    for (const std::uint64_t characters : {0U, 1U, 20U}) {
        const gm::detail::Metering metering(workspace, characters);
        BOOST_CHECK(workspace.arena.allowance.spend(600'000'000 + 10'000'000 * characters - 1));
        BOOST_CHECK(is_refused(workspace.arena.allowance.charge(1), "work allowance"));
    }
}

BOOST_AUTO_TEST_CASE(artwork_counts_as_characters) {
    namespace limits = gm::detail::limits;
    const auto characters_for = [](std::uint32_t table_size) {
        support::build::Tables tables = support::build::colour_font(support::build::three_layers());
        tables["COLR"].resize(table_size);
        const hostile::Data bytes = tables.file();
        const gm::Font font = *gm::Font::open(bytes);
        return gm::detail::length_of_artwork({.font = &font}, {});
    };
    BOOST_CHECK_EQUAL(characters_for(limits::artwork_bytes - 1), 255U);
    BOOST_CHECK_EQUAL(characters_for(limits::artwork_bytes), 256U);
    BOOST_CHECK_EQUAL(characters_for(limits::artwork_bytes + limits::artwork_bytes_per_character), 256U);
}

BOOST_AUTO_TEST_CASE(the_caller_scales_it) {
    const gm::Font font = support::font("lobster.otf");
    const gm::Options options{.bevel = {.size = 0.02F}, .merge = true};
    gm::Mesher mesher;
    mesher.set_cache_budget(0);
    BOOST_REQUIRE(mesher.set_work_allowance(1e-4F));
    BOOST_CHECK(is_refused(mesher.count(font, "Kitchen", options), "work allowance"));
    for (const float enough : {0.02F, std::numeric_limits<float>::infinity()}) {
        BOOST_REQUIRE(mesher.set_work_allowance(enough));
        BOOST_CHECK(mesher.count(font, "Kitchen", options));
    }
    for (const float bad : {0.0F, -0.0F, -1.0F, std::numeric_limits<float>::quiet_NaN()})
        BOOST_CHECK(is_refused(mesher.set_work_allowance(bad), "work_allowance", gm::ErrorCode::bad_option));
}

BOOST_AUTO_TEST_CASE(it_grows_with_the_text) {
    const gm::Font font = support::font("OpenSans-Regular.ttf");
    gm::Mesher mesher;
    BOOST_REQUIRE(mesher.set_work_allowance(0.02F));  // the fixed part alone would serve about 200 of these letters
    BOOST_CHECK(mesher.count(font, std::string(5000, 'g'), {}));
}

BOOST_AUTO_TEST_CASE(every_call_that_works_in_a_mesher_can_be_cancelled) {
    const gm::Font font = support::font("DejaVuSans.ttf");
    const gm::GlyphId id = font.glyph_of('a');
    const gm::Vec2 triangle[] = {{0, 0}, {1, 0}, {0, 1}};
    gm::Mesher mesher;
    const gm::Source letter(font, "a");
    const gm::Element elements[] = {{.source = letter}};
    const gm::Options stencil{.plate = gm::Plate{.stencil = true}};
    const gm::Options sized{.plate = gm::Plate{.width = 9}};
    gm::LiveText live;
    gm::Layout layout;
    BOOST_REQUIRE(mesher.lay_out(font, "kept", {}, layout));
    const std::function<gm::Result<>()> calls[] = {
        [&] { return status_of(mesher.text(font, "a", {}, Tally{})); },
        [&] { return status_of(mesher.text<gm::PlainLayout>(font, "a", {}, Tally{})); },
        [&] { return status_of(mesher.glyph(font, id, {}, Tally{})); },
        [&] { return status_of(mesher.count(font, "a", {})); },
        [&] { return status_of(mesher.measure(font, "a", {})); },
        [&] { return status_of(mesher.measure<gm::PlainLayout>(font, "a", {})); },
        [&] { return status_of(mesher.bounds(font, font.glyph_of('b'))); },
        [&] {
            return gm::Result<>(mesher.shape({font, "a"}, {}).error());
        },
        [&] { return mesher.hulls(gm::Source(font, "a"), {}, [](const gm::Hull&) {}); },
        [&] { return mesher.outline(font, id, [](const gm::PathStep&) {}); },
        [&] { return mesher.triangulate(triangle, {}, Tally::triangle); },
        [&] { return mesher.lay_out(font, "a", {}, layout); },
        [&] { return status_of(mesher.walk(font, "a", {}, [](const gm::PlacedGlyph&) {})); },
        [&] { return status_of(mesher.extrude(gm::Circle{1}, {}, Tally{})); },
        [&] { return status_of(mesher.layers(letter, {})); },
        [&] { return status_of(mesher.loose_parts(letter, {})); },
        [&] { return status_of(mesher.lost_islands(letter, stencil)); },
        [&] { return status_of(mesher.size_to_fill_plate(letter, sized)); },
        [&] { return mesher.idle_elements(elements, {}, [](std::size_t) {}); },
        [&] { return status_of(live.update(mesher, letter, {})); },
    };
    for (const auto& call : calls) {
        Countdown countdown{1};
        mesher.set_canceller(countdown.canceller());
        BOOST_CHECK(is_cancelled(call()));
    }
    BOOST_CHECK(layout.placed().glyphs.empty());
}

BOOST_AUTO_TEST_CASE(it_is_asked_within_one_slow_glyph_and_within_a_long_layout) {
    const hostile::Data bytes = hostile::stars(true).file();
    const gm::Font font = support::font("DejaVuSans.ttf");
    const std::string paragraph(100'000, 'a');
    gm::Mesher mesher;
    Countdown countdown;
    mesher.set_canceller(countdown.canceller());
    countdown.asks_left = 20;
    BOOST_CHECK(is_cancelled(status_of(mesher.text(*gm::Font::open(bytes), "A", {}, Tally{}))));
    countdown.asks_left = 5;
    BOOST_CHECK(is_cancelled(status_of(mesher.measure(font, paragraph, {}))));
    countdown.asks_left = 5;
    BOOST_CHECK(is_cancelled(status_of(mesher.measure<gm::PlainLayout>(font, paragraph, {}))));
}

// Whatever stage is stopped, it leaves nothing half made in the cache or in the sink.
BOOST_AUTO_TEST_CASE(a_stopped_call_spoils_nothing) {
    const gm::Font font = support::font("Amiri-Regular.ttf");
    const char* const text = "fi \u0644\u0627\u0645";
    const gm::Options all[] = {{.curve_quality = 8, .bevel = {.size = 0.01F}},
                               {.curve_quality = 8, .plate = gm::Plate{.stencil = true}, .grow = 0.01F}};
    for (const gm::Options& options : all) {
        gm::Mesh expected;
        BOOST_REQUIRE(gm::Mesher().text(font, text, options, expected));
        int stops = 0;
        for (float factor = 1e-7F;; factor *= 1.25F, ++stops) {
            gm::Mesher mesher;
            gm::Mesh partial;
            BOOST_REQUIRE(mesher.set_work_allowance(factor));
            const gm::Result<gm::Built> built = mesher.text(font, text, options, partial);
            BOOST_REQUIRE_LE(partial.vertices.size(), expected.vertices.size());
            BOOST_CHECK(std::equal(partial.vertices.begin(), partial.vertices.end(), expected.vertices.begin()));
            if (built) break;
            BOOST_REQUIRE(is_refused(built, "work allowance"));
            gm::Mesh again;
            BOOST_REQUIRE(mesher.set_work_allowance(1) && mesher.text(font, text, options, again));
            BOOST_CHECK(again.vertices == expected.vertices && again.indices == expected.indices);
        }
        BOOST_CHECK_GT(stops, 20);
    }
}

BOOST_AUTO_TEST_CASE(a_call_from_a_transform_has_an_allowance_of_its_own) {
    const gm::Font font = support::font("DejaVuSans.ttf");
    gm::Mesher mesher;
    const auto place = [&](const gm::GlyphInfo&) {
        BOOST_CHECK(mesher.set_work_allowance(1e-9F));
        BOOST_CHECK(is_refused(mesher.count(font, "inner", {}), "work allowance"));
        return gm::Transform{};
    };
    BOOST_CHECK(mesher.text(font, "outer", {}, Tally{}, place));
}

BOOST_AUTO_TEST_SUITE_END()
