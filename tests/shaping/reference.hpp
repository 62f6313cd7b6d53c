// Shapes one run with the library and with HarfBuzz, into a form that can be compared.
#pragma once

#include <glyphmesh/text/shaping/shaper.hpp>

#include <hb.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/harfbuzz_script.hpp"

namespace shaping_support {

namespace gm = glyphmesh;
using gm::detail::Feature;
using gm::detail::ShapedGlyph;
using gm::detail::unicode::Script;

// HarfBuzz 6, which Debian 12 has, places some marks otherwise than version 14, which the library follows.
inline bool reference_is_recent() { return hb_version_atleast(14, 0, 0) != 0; }

struct Request {
    std::u32string text{};
    Script script = Script::latin;
    bool right_to_left = false;
    std::vector<Feature> features{};
    std::string language{};
    std::uint32_t before = 0;  // characters at each end that are only context
    std::uint32_t after = 0;
    bool kerning = true;
    bool optional_ligatures = true;
    bool top_to_bottom = false;

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(text.size()); }
};

inline gm::Result<std::vector<ShapedGlyph>> try_shape(const gm::Font& font, const Request& request,
                                                      gm::detail::Workspace& workspace) {
    const gm::detail::Arena::Scope scope(workspace.arena);
    gm::detail::Array<ShapedGlyph> glyphs(workspace.arena);
    const gm::detail::ShapingRun run{&font,
                                     {request.text.data(), request.size()},
                                     request.before,
                                     request.size() - request.after,
                                     request.script,
                                     request.right_to_left,
                                     request.top_to_bottom};
    const gm::detail::ShapingSettings settings{
        {request.features.data(), static_cast<std::uint32_t>(request.features.size())},
        std::string_view(request.language),
        request.kerning,
        request.optional_ligatures};
    GLYPHMESH_TRY(gm::detail::shape(run, settings, workspace, glyphs));
    return std::vector<ShapedGlyph>(glyphs.begin(), glyphs.end());
}

// A glyph that is drawn, at its place from the run's left end in font units.
struct Placed {
    std::uint32_t id;
    std::uint32_t cluster;
    long x;
    long y;
};

// From left to right, or from top to bottom. The last entry is no glyph, but the run's other end.
using Line = std::vector<Placed>;

inline Line line_of(std::vector<ShapedGlyph> glyphs, const gm::Font& font, const Request& request) {
    const auto units = [&](float em) {
        return std::lround(static_cast<double>(em) * gm::detail::face_of(font).units_per_em);
    };
    if (request.right_to_left) std::reverse(glyphs.begin(), glyphs.end());
    Line line;
    long x = 0;
    long y = 0;
    for (const ShapedGlyph& glyph : glyphs) {
        if (!glyph.invisible) {
            line.push_back({glyph.id, glyph.cluster, x + units(glyph.x_offset), y + units(glyph.y_offset)});
        }
        if (request.top_to_bottom) {
            y -= units(glyph.advance);
        } else {
            x += units(glyph.advance);
        }
    }
    line.push_back({0, 0, x, y});
    return line;
}

inline bool same(const Line& a, const Line& b, long slack = 0, bool clusters = true) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [&](const Placed& p, const Placed& q) {
        return p.id == q.id && (!clusters || p.cluster == q.cluster) && std::abs(p.x - q.x) <= slack &&
               std::abs(p.y - q.y) <= slack;
    });
}

inline std::string to_string(const Line& line) {
    std::string text;
    for (const Placed& glyph : line) {
        char entry[64];
        std::snprintf(entry, sizeof entry, " %u=%u@%ld,%ld", glyph.id, glyph.cluster, glyph.x, glyph.y);
        text += entry;
    }
    return text;
}

inline std::string to_string(const Request& request) {
    std::string text = request.right_to_left ? "right to left" : "left to right";
    for (const char32_t character : request.text) {
        char entry[16];
        std::snprintf(entry, sizeof entry, " %04X", static_cast<unsigned>(character));
        text += entry;
    }
    for (const Feature& feature : request.features) {
        text += " " + std::string(feature.tag) + "=" + std::to_string(feature.value);
    }
    return text + " " + request.language;
}

// One font, open in both shapers.
class Shapers {
public:
    explicit Shapers(std::span<const std::byte> bytes) {
        const gm::Result<gm::Font> opened = gm::Font::open(bytes);
        if (!opened) throw std::runtime_error(opened.error().message());
        font = *opened;
        hb_blob_t* blob =
            hb_blob_create(reinterpret_cast<const char*>(bytes.data()), static_cast<unsigned>(bytes.size()),
                           HB_MEMORY_MODE_READONLY, nullptr, nullptr);
        hb_face_t* face = hb_face_create(blob, 0);
        reference_.reset(hb_font_create(face));
        hb_face_destroy(face);
        hb_blob_destroy(blob);
    }

    gm::Font font;
    gm::detail::Workspace workspace{gm::detail::heap_allocator()};

    [[nodiscard]] hb_font_t* reference() const { return reference_.get(); }

    void set_axis(const char* tag, float value) {
        font = *font.with_axis(tag, value);
        variations_.push_back({hb_tag_from_string(tag, -1), value});
        hb_font_set_variations(reference(), variations_.data(), static_cast<unsigned>(variations_.size()));
    }

    std::vector<ShapedGlyph> glyphs(const Request& request) {
        const auto shaped = try_shape(font, request, workspace);
        if (!shaped) throw std::runtime_error(shaped.error().message());
        return *shaped;
    }
    Line ours(const Request& request) { return line_of(glyphs(request), font, request); }

    Line theirs(const Request& request) {
        constexpr hb_codepoint_t invisible = 0x1'0000;
        hb_buffer_t* buffer = buffer_.get();
        hb_buffer_reset(buffer);
        hb_buffer_set_invisible_glyph(buffer, invisible);
        const std::vector<std::uint32_t> text(request.text.begin(), request.text.end());
        hb_buffer_add_utf32(buffer, text.data(), static_cast<int>(text.size()), request.before,
                            static_cast<int>(request.size() - request.before - request.after));
        hb_buffer_set_direction(buffer, request.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        if (request.top_to_bottom) hb_buffer_set_direction(buffer, HB_DIRECTION_TTB);
        hb_buffer_set_script(buffer, support::harfbuzz_script(request.script));
        hb_buffer_set_language(buffer, hb_language_from_string(request.language.c_str(), -1));
        std::vector<hb_feature_t> features;
        const auto set = [&](std::string_view tag, std::uint32_t value) {
            features.push_back({hb_tag_from_string(tag.data(), static_cast<int>(tag.size())), value,
                                HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END});
        };
        if (!request.kerning) set("kern", 0);
        if (!request.optional_ligatures) set("liga", 0), set("clig", 0);
        for (const Feature& feature : request.features) set(feature.tag, feature.value);
        const char* const only_opentype[] = {"ot", nullptr};
        hb_shape_full(reference(), buffer, features.data(), static_cast<unsigned>(features.size()), only_opentype);

        unsigned count = 0;
        const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
        Line line;
        long x = 0;
        long y = 0;
        for (unsigned i = 0; i < count; ++i) {
            if (glyphs[i].codepoint != invisible) {
                line.push_back(
                    {glyphs[i].codepoint, glyphs[i].cluster, x + places[i].x_offset, y + places[i].y_offset});
            }
            x += places[i].x_advance;
            y += places[i].y_advance;
        }
        line.push_back({0, 0, x, y});
        return line;
    }

    // Empty if the two agree, to within `slack` font units.
    std::string difference(const Request& request, long slack = 0) {
        const Line got = ours(request);
        const Line wanted = theirs(request);
        if (same(got, wanted, slack)) return {};
        return to_string(request) + "\n  ours    " + to_string(got) + "\n  HarfBuzz" + to_string(wanted);
    }

    // Empty if, wherever the run is said to be safe to break, its two parts shape as they do together.
    std::string break_fault(const Request& request) {
        const std::vector<ShapedGlyph> whole = glyphs(request);
        const Line wanted = line_of(whole, font, request);
        for (std::size_t i = 1; i < whole.size(); ++i) {
            const std::uint32_t cut = whole[i].cluster;
            if (cut < whole[i - 1].cluster) return to_string(request) + ": clusters decrease";
            if (cut == whole[i - 1].cluster || whole[i].unsafe_to_break) continue;
            Request first = request;
            first.after = request.size() - cut;
            Request second = request;
            second.before = cut;
            std::vector<ShapedGlyph> parts = glyphs(first);
            for (const ShapedGlyph& glyph : glyphs(second)) parts.push_back(glyph);
            if (!same(line_of(parts, font, request), wanted, 0, false)) {
                return to_string(request) + ": changes when cut at " + std::to_string(cut);
            }
        }
        return {};
    }

private:
    std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> reference_{nullptr, hb_font_destroy};
    std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer_{hb_buffer_create(), hb_buffer_destroy};
    std::vector<hb_variation_t> variations_;
};

}  // namespace shaping_support
