// Shapes a paragraph again and again, beside HarfBuzz. Both keep their plans and buffers from one round to the next.
#include <glyphmesh/text/shaping/shaper.hpp>

#include <benchmark/benchmark.h>
#include <hb.h>

#include <string>
#include <string_view>
#include <vector>

#include "support/fonts.hpp"
#include "support/harfbuzz_script.hpp"

namespace bench::shapers {
namespace {

namespace detail = glyphmesh::detail;
using detail::unicode::Script;

struct Paragraph {
    std::u32string_view text;
    Script script;
    bool right_to_left;
};

constexpr Paragraph latin{
    U"The first ferry leaves the harbour at 6:45, before the fish market has opened its shutters. Travellers who "
    U"have waited all night in the ticket office (there is no hotel) shuffle aboard with coffee and waffles, and "
    U"find a quiet bench away from the wind. By eight o'clock the cliffs of Vestøy are in sight: a jagged, "
    U"quartz-white wall where 12,000 puffins nest every summer. \"You won't forget it,\" says the captain.",
    Script::latin, false};

constexpr Paragraph arabic{
    U"تغادر السفينة الأولى الميناء في الصباح الباكر، قبل أن يفتح سوق السمك أبوابه. يصعد المسافرون الذين انتظروا "
    U"طوال الليل في مكتب التذاكر وهم يحملون القهوة والخبز، ويبحثون عن مقعد هادئ بعيدًا عن الرياح. وعند الساعة "
    U"الثامنة تظهر الجزيرة في الأفق: جدار أبيض من الصخور تعشّش فيه آلاف الطيور كلّ صيف. "
    U"يقول القبطان: لَنْ تَنْسَوْا هٰذَا الْمَنْظَرَ أَبَدًا.",
    Script::arabic, true};

constexpr Paragraph hindi{
    U"पहली नाव सुबह पौने सात बजे बंदरगाह से निकलती है, जब मछली बाज़ार खुला भी नहीं होता। रात भर टिकट कार्यालय में "
    U"प्रतीक्षा करने वाले यात्री कॉफ़ी और रोटी लेकर चढ़ते हैं और हवा से दूर कोई शांत स्थान ढूँढ़ते हैं। आठ बजे तक द्वीप की "
    U"सफ़ेद चट्टानें दिखने लगती हैं, जहाँ हर वर्ष गर्मियों में हज़ारों पक्षी घोंसले बनाते हैं। कप्तान कहता है: यह दृश्य आप कभी नहीं भूलेंगे।",
    Script::devanagari, false};

constexpr Paragraph tamil{
    U"மீன் சந்தை திறப்பதற்கு முன்பே முதல் படகு துறைமுகத்தை விட்டுப் புறப்படுகிறது. இரவு முழுவதும் காத்திருந்த பயணிகள் "
    U"காப்பியோடும் ரொட்டியோடும் ஏறி, காற்று வீசாத அமைதியான இடத்தைத் தேடுகிறார்கள். எட்டு மணிக்குத் தீவின் வெள்ளைப் "
    U"பாறைகள் தெரிகின்றன; அங்கே ஒவ்வொரு கோடையிலும் ஆயிரக்கணக்கான பறவைகள் கூடு கட்டுகின்றன.",
    Script::tamil, false};

void shape_glyphmesh(benchmark::State& state, const char* font_name, const Paragraph& paragraph) {
    const glyphmesh::Font font = support::font(font_name);
    const auto size = static_cast<std::uint32_t>(paragraph.text.size());
    const detail::ShapingRun run{
        &font, {paragraph.text.data(), size}, 0, size, paragraph.script, paragraph.right_to_left};
    detail::Workspace workspace(detail::heap_allocator());
    detail::Array<detail::ShapedGlyph> glyphs(workspace.arena);
    for ([[maybe_unused]] auto round : state) {
        glyphs.clear();
        if (const auto shaped = detail::shape(run, {}, workspace, glyphs); !shaped) {
            state.SkipWithError(shaped.error().message());
            break;
        }
        benchmark::DoNotOptimize(glyphs.back());
    }
}

void shape_harfbuzz(benchmark::State& state, const char* font_name, const Paragraph& paragraph) {
    hb_blob_t* blob = hb_blob_create_from_file(support::font_path(font_name).c_str());
    hb_face_t* face = hb_face_create(blob, 0);
    hb_font_t* font = hb_font_create(face);
    hb_buffer_t* buffer = hb_buffer_create();
    const std::vector<std::uint32_t> text(paragraph.text.begin(), paragraph.text.end());
    const auto size = static_cast<int>(text.size());
    for ([[maybe_unused]] auto round : state) {
        hb_buffer_clear_contents(buffer);
        hb_buffer_add_utf32(buffer, text.data(), size, 0, size);
        hb_buffer_set_direction(buffer, paragraph.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_script(buffer, support::harfbuzz_script(paragraph.script));
        hb_shape(font, buffer, nullptr, 0);
        benchmark::DoNotOptimize(hb_buffer_get_glyph_positions(buffer, nullptr));
    }
    hb_buffer_destroy(buffer);
    hb_font_destroy(font);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
}

// One syllable of as many characters as the argument.
void shape_endless_syllable(benchmark::State& state) {
    std::u32string text;
    while (std::ssize(text) < state.range(0)) text += U"\u0915\u094D";
    shape_glyphmesh(state, "NotoSansDevanagari-Regular.ttf", {text, Script::devanagari, false});
}

BENCHMARK(shape_endless_syllable)->Arg(10'000)->Arg(100'000);
BENCHMARK_CAPTURE(shape_glyphmesh, latin_open_sans, "OpenSans-Regular.ttf", latin);
BENCHMARK_CAPTURE(shape_harfbuzz, latin_open_sans, "OpenSans-Regular.ttf", latin);
BENCHMARK_CAPTURE(shape_glyphmesh, latin_pagella, "texgyrepagella-regular.otf", latin);
BENCHMARK_CAPTURE(shape_harfbuzz, latin_pagella, "texgyrepagella-regular.otf", latin);
BENCHMARK_CAPTURE(shape_glyphmesh, latin_inter, "Inter.var.ttf", latin);
BENCHMARK_CAPTURE(shape_harfbuzz, latin_inter, "Inter.var.ttf", latin);
BENCHMARK_CAPTURE(shape_glyphmesh, arabic_amiri, "Amiri-Regular.ttf", arabic);
BENCHMARK_CAPTURE(shape_harfbuzz, arabic_amiri, "Amiri-Regular.ttf", arabic);
BENCHMARK_CAPTURE(shape_glyphmesh, arabic_dejavu_sans, "DejaVuSans.ttf", arabic);
BENCHMARK_CAPTURE(shape_harfbuzz, arabic_dejavu_sans, "DejaVuSans.ttf", arabic);
BENCHMARK_CAPTURE(shape_glyphmesh, hindi_noto_sans, "NotoSansDevanagari-Regular.ttf", hindi);
BENCHMARK_CAPTURE(shape_harfbuzz, hindi_noto_sans, "NotoSansDevanagari-Regular.ttf", hindi);
BENCHMARK_CAPTURE(shape_glyphmesh, tamil_noto_sans, "NotoSansTamil-Regular.ttf", tamil);
BENCHMARK_CAPTURE(shape_harfbuzz, tamil_noto_sans, "NotoSansTamil-Regular.ttf", tamil);

}  // namespace
}  // namespace bench::shapers
