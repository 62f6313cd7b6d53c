// Fonts.
#include <glyphmesh/font/face.hpp>
#include <glyphmesh/io/web_font.hpp>

#include "handles.hpp"

#ifdef GLYPHMESH_WEB_FONTS
#include <glyphmesh/io/zlib_brotli.hpp>
#endif

namespace c_interface {

namespace {

using Bytes = std::span<const std::byte>;

// Only a program that gives a decompressor links this.
WebFontUnpacker unpacker_with(glyphmesh_decompressor decompress, void* context) {
    const auto expand = [=](gm::Compression kind, Bytes packed, std::span<std::byte> out) {
        return decompress(context, kind == gm::Compression::zlib ? GLYPHMESH_ZLIB : GLYPHMESH_BROTLI,
                          reinterpret_cast<const std::uint8_t*>(packed.data()), packed.size(),
                          reinterpret_cast<std::uint8_t*>(out.data()), out.size()) != 0;
    };
    return [expand](Bytes file) { return gm::unpack_web_font(file, expand); };
}

// A copy that Font::open can read.
gm::Result<std::vector<std::byte>> unpacked(const glyphmesh_job& job, Bytes file) {
    if (!gm::is_web_font(file)) return std::vector(file.begin(), file.end());
    if (job.unpack_web_font) return job.unpack_web_font(file);
#ifdef GLYPHMESH_WEB_FONTS
    return gm::unpack_web_font(file, gm::zlib_brotli);
#else
    return gm::Error{gm::ErrorCode::unsupported_font,
                     "this build cannot open WOFF or WOFF2: build it with zlib and Brotli, or give it a decompressor"};
#endif
}

// Font::open leaves a lost table to the first text that needs it. Tools that strip a signature may still list it.
bool has_lost_a_table(const gm::Font& font) {
    using namespace gm::detail;
    const Face& face = face_of(font);
    for (std::uint32_t at = 0; !face.is_whole && at < face.directory.size(); at += table_record_size) {
        const Tag name = face.directory.u32(at);
        if (name != tag("DSIG") && is_cut_short(face, name)) return true;
    }
    return false;
}

void describe_measures(const gm::Font& font, glyphmesh_font_info& info) {
    using namespace gm::detail;
    const Face& face = face_of(font);
    const auto in_em = [&face](Tag table, std::uint32_t at) {
        return static_cast<float>(find_table(face, table).i16(at)) / static_cast<float>(face.units_per_em);
    };
    const gm::FontMetrics metrics = font.metrics();
    info.units_per_em = face.units_per_em;
    info.ascent = metrics.ascent;
    info.descent = metrics.descent;
    info.line_gap = metrics.line_gap;
    info.lowest = in_em(tag("head"), 38);
    info.highest = in_em(tag("head"), 42);
    info.underline_thickness = in_em(tag("post"), 10);
}

void describe(OpenFont& open) {
    const gm::Font& font = open.font;
    open.family = font.family_name();
    open.style = font.style_name();
    open.label = open.family.view().empty() ? "the font" : "font " + job::in_quotes(open.family.view());
    for (std::uint32_t index = 0; index < font.axis_count(); ++index) open.axes.push_back(font.axis(index));
    for (std::uint32_t index = 0; index < font.instance_count(); ++index) {
        open.instances.push_back(font.instance_name(index));
    }
    for (const gm::FontAxis& axis : open.axes) {
        open.axis_views.push_back(
            {axis.tag.c_str(), axis.name.c_str(), axis.minimum, axis.default_value, axis.maximum});
    }
    for (const gm::FontName& name : open.instances) open.instance_views.push_back(name.c_str());
    glyphmesh_font_info& info = open.info;
    info.family = open.family.c_str();
    info.style = open.style.c_str();
    info.face_count = font.face_count();
    info.glyph_count = font.glyph_count();
    info.axes = open.axis_views.data();
    info.axis_count = open.axis_views.size();
    info.instances = open.instance_views.data();
    info.instance_count = open.instance_views.size();
    describe_measures(font, info);
}

}  // namespace
}  // namespace c_interface

using namespace c_interface;

glyphmesh_status glyphmesh_font_open(glyphmesh_job* job, const void* bytes, size_t size, uint32_t face,
                                     glyphmesh_font** font) {
    if (font != nullptr) *font = nullptr;
    return attempt(job, [&]() -> Outcome {
        if (font == nullptr) return is_null("the place for the font");
        if (bytes == nullptr && size > 0) return is_null("the font's data");
        gm::Result<std::vector<std::byte>> copy = unpacked(*job, {static_cast<const std::byte*>(bytes), size});
        if (!copy) return job::problem_of(copy.error());
        const auto open = std::make_shared<OpenFont>();
        open->bytes = *std::move(copy);
        const gm::Result<gm::Font> opened = gm::Font::open(open->bytes, face);
        if (!opened) return job::problem_of(opened.error());
        if (has_lost_a_table(*opened)) return job::problem_of(gm::detail::font_cut_short);
        open->font = *opened;
        describe(*open);
        *font = new glyphmesh_font{open};
        return {};
    });
}

glyphmesh_status glyphmesh_use_decompressor(glyphmesh_job* job, glyphmesh_decompressor decompress, void* context) {
    return attempt(job, [&]() -> Outcome {
        job->unpack_web_font = decompress == nullptr ? WebFontUnpacker() : unpacker_with(decompress, context);
        return {};
    });
}

void glyphmesh_font_free(glyphmesh_font* font) { delete font; }

const glyphmesh_font_info* glyphmesh_font_describe(const glyphmesh_font* font) {
    return font == nullptr ? nullptr : &font->open->info;
}

glyphmesh_status glyphmesh_use_fonts(glyphmesh_job* job, glyphmesh_font* const* fonts, size_t count) {
    return attempt(job, [&]() -> Outcome {
        if (fonts == nullptr && count > 0) return is_null("the list of fonts");
        FontList chosen;
        for (const glyphmesh_font* font : std::span(fonts, count)) {
            if (font == nullptr) return is_null("font " + std::to_string(chosen.size()));
            chosen.push_back(font->open);
        }
        job->inputs.back().fonts = std::move(chosen);
        return {};
    });
}
