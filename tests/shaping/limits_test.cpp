// The limits of shaping, and long texts, which must stay within the allowance of steps.
#include <boost/test/unit_test.hpp>

#include "layout_font.hpp"
#include "reference.hpp"
#include "support/fonts.hpp"

BOOST_AUTO_TEST_SUITE(shaping_limits)

using namespace shaping_support;
namespace limits = gm::detail::limits;

// "ok", or the message of the limit that the text meets when `ccmp` has those lookups.
std::string outcome(const Table& lookups, const std::u32string& text = U"a", const Table& feature = {0}) {
    const auto bytes = build_font(U"ab", {{"GSUB", layout_table({{"ccmp", feature}}, lookups)}});
    Shapers shapers(bytes);
    const auto shaped = try_shape(shapers.font, {text}, shapers.workspace);
    BOOST_CHECK(shaped || shaped.error().code() == gm::ErrorCode::limit_exceeded);
    return shaped ? "ok" : shaped.error().message();
}

const Table idle = lookup(1, one(Table{1, coverage({1}), 0}));

Table calling(int callee, std::uint32_t times = 1) {
    return lookup(5, one(Table{3, 1, static_cast<int>(times), coverage({1})}.add_all(repeated(times, {0, callee}))));
}

Table multiplying(std::uint32_t times) {
    return lookup(2, one(Table{1, coverage({1}), 1, counted(repeated(times, {1}))}));
}

BOOST_AUTO_TEST_CASE(depth_of_calls) {
    const auto chain = [](std::uint32_t depth) {
        Table lookups;
        while (lookups.size() < depth) lookups.add(calling(static_cast<int>(lookups.size()) + 1));
        return lookups.add(idle);
    };
    const std::string too_deep = "the font's lookups call each other too deeply";
    BOOST_CHECK_EQUAL(outcome(chain(limits::lookup_depth)), "ok");
    BOOST_CHECK_EQUAL(outcome(chain(limits::lookup_depth + 1)), too_deep);
    BOOST_CHECK_EQUAL(outcome(one(calling(0, 100))), too_deep);
}

BOOST_AUTO_TEST_CASE(number_of_calls) {
    const std::string too_many = "a layout rule of the font calls too many lookups";
    BOOST_CHECK_EQUAL(outcome({calling(1, limits::nested_lookups), idle}), "ok");
    BOOST_CHECK_EQUAL(outcome({calling(1, limits::nested_lookups + 1), idle}), too_many);
    Table fan;
    for (int level = 1; level < static_cast<int>(limits::lookup_depth); ++level) fan.add(calling(level, 100));
    BOOST_CHECK_EQUAL(outcome(fan.add(idle), std::u32string(100'000, U'a')), too_many);
}

BOOST_AUTO_TEST_CASE(length_of_a_rule) {
    const auto ligature = [](std::uint32_t parts) {
        const Table rule = Table{2}.add_count(parts).add_all(repeated(parts - 1, {1}));
        return one(lookup(4, one(Table{1, coverage({1}), 1, Table{1, rule}})));
    };
    const std::string too_long = "a layout rule of the font takes too many glyphs";
    const std::u32string text(100, U'a');
    BOOST_CHECK_EQUAL(outcome(ligature(limits::context_glyphs), text), "ok");
    BOOST_CHECK_EQUAL(outcome(ligature(limits::context_glyphs + 1), text), too_long);
    BOOST_CHECK_EQUAL(outcome(ligature(limits::context_glyphs + 1), U"aab"), "ok");
    BOOST_CHECK_EQUAL(outcome({calling(1), multiplying(limits::context_glyphs)}), "ok");
    BOOST_CHECK_EQUAL(outcome({calling(1), multiplying(limits::context_glyphs + 1)}), too_long);
}

BOOST_AUTO_TEST_CASE(number_of_glyphs) {
    const std::string too_many = "the font's substitutions multiply the text into too many glyphs";
    constexpr std::uint32_t most = limits::shaped_glyphs + limits::shaped_glyphs_per_character;
    BOOST_CHECK_EQUAL(outcome(one(multiplying(most))), "ok");
    BOOST_CHECK_EQUAL(outcome(one(multiplying(most + 1))), too_many);
    const std::u32string text(limits::shaped_glyphs, U'a');
    BOOST_CHECK_EQUAL(outcome(one(multiplying(limits::shaped_glyphs_per_character + 1)), text), "ok");
    BOOST_CHECK_EQUAL(outcome(one(multiplying(limits::shaped_glyphs_per_character + 1)), text + U'a'), too_many);
    BOOST_CHECK_EQUAL(
        outcome(repeated(9, one(multiplying(10))), std::u32string(100, U'a'), {0, 1, 2, 3, 4, 5, 6, 7, 8}), too_many);
}

BOOST_AUTO_TEST_CASE(number_of_planned_lookups) {
    BOOST_CHECK_EQUAL(outcome(one(idle), U"a", repeated(limits::planned_lookups, {0})), "ok");
    BOOST_CHECK_EQUAL(outcome(one(idle), U"a", repeated(limits::planned_lookups + 1, {0})),
                      "the font's features name too many lookups");
}

// Every subtable has a thousand rules for `a` that need a glyph before it, and each takes one step to fail.
BOOST_AUTO_TEST_CASE(number_of_steps) {
    const auto busy = [](std::uint64_t steps) {
        const Table rules = counted(repeated(1000, one(Table{1, 2, 1, 0, 0})));
        return one(lookup(6, repeated(static_cast<std::size_t>(steps / 1000), one(Table{1, coverage({1}), 1, rules}))));
    };
    constexpr std::uint64_t allowed = limits::shaping_steps + limits::shaping_steps_per_character;
    const std::string too_many = "the font's layout rules take too many steps";
    BOOST_CHECK_EQUAL(outcome(busy(allowed - allowed / 100)), "ok");
    BOOST_CHECK_EQUAL(outcome(busy(allowed + 1000)), too_many);
    BOOST_CHECK_EQUAL(outcome(busy(2 * limits::shaping_steps_per_character), std::u32string(100, U'a')), too_many);
}

// Each letter hangs on the one before it, one unit higher.
BOOST_AUTO_TEST_CASE(links_that_raise_a_mark) {
    const Table origin{1, 0, 0};
    const Table joins = lookup(3, one(Table{1, coverage({1}), 1, origin, Table{1, 500, 1}}));
    const Table marks =
        lookup(4, one(Table{1, coverage({2}), coverage({1}), 1, Table{1, 0, origin}, Table{1, origin}}));
    const auto bytes = build_font(U"a\u0301", {{"GPOS", layout_table({{"curs", {0}}, {"mark", {1}}}, {joins, marks})}});
    Shapers shapers(bytes);
    constexpr long most = limits::cursive_links;
    const auto height_of_mark = [&](long links) {
        const Line line = shapers.ours({std::u32string(static_cast<std::size_t>(links) + 1, U'a') + U'\u0301'});
        return line.at(line.size() - 2).y;
    };
    // The mark's own letter counts besides those that it is joined to.
    BOOST_CHECK_EQUAL(height_of_mark(most + 1), most + 1);
    BOOST_CHECK_EQUAL(height_of_mark(most + 2), most + 1);
}

BOOST_AUTO_TEST_CASE(length_of_a_syllable) {
    Shapers shapers(support::font_bytes("NotoSansDevanagari-Regular.ttf"));
    std::u32string conjunct = U"\u0915";
    while (conjunct.size() + 1 < limits::syllable_characters) conjunct += U"\u094D\u0915";
    const auto circles = [&](const std::u32string& text) {
        return std::ranges::count(shapers.glyphs({text, Script::devanagari}),
                                  static_cast<std::uint16_t>(shapers.font.glyph_of(0x25CC)), &ShapedGlyph::id);
    };
    BOOST_CHECK_EQUAL(circles(conjunct + U"\u093E"), 0);
    BOOST_CHECK_EQUAL(circles(conjunct + U"\u093E\u0902"), 1);  // the last sign starts a syllable, with no letter
}

// Each `a` is tried against 20,000 rules that its next glyph rules out, which is remembered after the first.
BOOST_AUTO_TEST_CASE(a_text_that_is_refused_is_refused_again) {
    const Table rules = counted(repeated(1000, one(Table{0, 2, 2, 0, 0})));
    const Table lookups = one(lookup(6, repeated(20, one(Table{1, coverage({1}), 1, rules}))));
    const auto bytes = build_font(U"ab", {{"GSUB", layout_table({{"ccmp", {0}}}, lookups)}});
    Shapers shapers(bytes);
    for (int round = 0; round < 3; ++round) {
        BOOST_CHECK(!try_shape(shapers.font, {std::u32string(100, U'a')}, shapers.workspace));
        BOOST_CHECK(try_shape(shapers.font, {U"aa"}, shapers.workspace));
    }
}

// The steps that shaping the text is charged. With `cramped` it has new caches of two sets each.
std::uint32_t steps_of(Shapers& shapers, const Request& request, bool cramped) {
    namespace shaping = gm::detail::shaping;
    const gm::detail::Arena::Scope scope(shapers.workspace.arena);
    const std::uint32_t size = request.size();
    gm::detail::Array<ShapedGlyph> out(shapers.workspace.arena);
    BOOST_REQUIRE(out.make_room(4 * size));
    const gm::detail::ShapingRun run{&shapers.font,  {request.text.data(), size}, 0, size,
                                     request.script, request.right_to_left};
    const shaping::Plan* plan = *shaping::find_plan(run, {}, shapers.workspace);
    std::vector<std::uint64_t> memory(1U << 16U);
    if (cramped) plan = shaping::settle(*plan, {1, 1, 1}, memory.data());
    std::vector<shaping::Glyph> glyphs(std::size_t{4} * size);
    std::vector<std::uint32_t> places(shaping::place_count);
    gm::detail::Allowance unbounded;
    shaping::RunState state(gm::detail::face_of(shapers.font), *plan, {glyphs.data(), 4 * size}, size, unbounded);
    const gm::detail::Budget before = state.budget;
    shaping::run_stages(state, run, places.data(), out);
    BOOST_REQUIRE(!state.failed());
    return state.budget.spent_since(before);
}

// As in number_of_steps, with a last subtable whose rules bring the charge to the very limit.
BOOST_AUTO_TEST_CASE(the_last_step) {
    const auto failing = [](std::uint32_t rules) {
        return one(Table{1, coverage({1}), 1, counted(repeated(rules, one(Table{1, 2, 1, 0, 0})))});
    };
    constexpr std::uint32_t allowed = limits::shaping_steps + limits::shaping_steps_per_character;
    const auto busy = [&](std::uint32_t last_rules) {
        return one(lookup(6, repeated(allowed / 1000 - 1, failing(1000)).add_all(failing(last_rules))));
    };
    const auto bytes = build_font(U"ab", {{"GSUB", layout_table({{"ccmp", {0}}}, busy(1))}});
    Shapers shapers(bytes);
    const std::uint32_t spare = allowed - steps_of(shapers, {U"a"}, false);
    BOOST_CHECK_EQUAL(outcome(busy(1 + spare)), "ok");
    BOOST_CHECK_EQUAL(outcome(busy(2 + spare)), "the font's layout rules take too many steps");
}

BOOST_AUTO_TEST_CASE(steps_do_not_depend_on_the_caches) {
    const Request latin{U"AVATAR office: To q\u0301 -> fluffy q\u0301 AVATAR, 1:2 office"};
    const Request arabic{
        U"\u0628\u0633\u0645 \u0627\u0644\u0644\u0647 \u0627\u0644\u0631\u064E\u062D\u0645\u0646 "
        U"\u0627\u0644\u0631\u062D\u064A\u0645",
        Script::arabic, true};
    const std::pair<const char*, Request> cases[] = {{"OpenSans-Regular.ttf", latin},
                                                     {"Inter.var.ttf", latin},
                                                     {"DejaVuSerif.ttf", latin},
                                                     {"lobster.otf", latin},
                                                     {"Amiri-Regular.ttf", arabic}};
    for (const auto& [font, request] : cases) {
        Shapers shapers(support::font_bytes(font));
        const std::uint32_t cold = steps_of(shapers, request, false);
        BOOST_CHECK_EQUAL(steps_of(shapers, request, false), cold);
        BOOST_CHECK_EQUAL(steps_of(shapers, request, true), cold);
    }
}

BOOST_AUTO_TEST_CASE(endless_words_and_piles_of_marks_are_shaped) {
    struct Case {
        const char* font;
        Script script;
        std::u32string start;
        std::u32string repeat;
    };
    const Case cases[] = {
        {"DejaVuSerif.ttf", Script::latin, U"", U"ffi"},
        {"DejaVuSerif.ttf", Script::latin, U"q", U"\u0301\u0323"},
        {"Inter.var.ttf", Script::latin, U"f", U"\u200D"},
        {"OpenSans-Regular.ttf", Script::latin, U"q", U"\u0301\u0323"},
        {"Amiri-Regular.ttf", Script::arabic, U"", U"\u0628\u0644\u0644\u0647"},
        {"Amiri-Regular.ttf", Script::arabic, U"\u0644\u0644", U"\u064E\u0651\u0650"},
        {"NotoSansThai-Regular.ttf", Script::thai, U"\u0E19", U"\u0E49\u0E33"},
    };
    for (const Case& sample : cases) {
        Shapers shapers(support::font_bytes(sample.font));
        Request request{sample.start, sample.script, sample.script == Script::arabic};
        while (request.size() < 50'000) request.text += sample.repeat;
        BOOST_CHECK(shapers.glyphs(request).size() >= request.size() / 4);
    }
}

BOOST_AUTO_TEST_SUITE_END()
