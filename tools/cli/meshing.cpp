#include "meshing.hpp"

#include <algorithm>
#include <glyphmesh/glyphmesh.hpp>
#include <set>

#include "messages.hpp"

namespace cli {

namespace {

// A mesh and its file take up to 300 bytes of memory for each triangle.
constexpr std::size_t most_triangles = 10'000'000;

// Keeps nothing, so that a mesh that is too large is refused before it takes the machine's memory.
struct SizeCheck {
    bool begin_glyph(const gm::GlyphInfo& info) { return (triangles += info.counts.triangles) <= most_triangles; }
    void vertex(const gm::Vertex& /*vertex*/) {}
    void triangle(std::uint32_t /*a*/, std::uint32_t /*b*/, std::uint32_t /*c*/) {}

    std::size_t triangles = 0;
};

// A text once laid out, which knows the font and the character behind each glyph.
class Typesetting {
public:
    Typesetting(const std::string& text, const Fonts& fonts, const gm::Options& options)
        : text_(text), fonts_(fonts), options_(options) {
        const auto keep = [this](const gm::PlacedGlyph& glyph) { glyphs_.push_back(glyph); };
        const gm::Result<gm::TextMetrics> metrics = mesher_.walk(fonts.main(), text, options, keep);
        if (!metrics) fail(metrics.error());
        if (metrics->missing_characters > 0) warn_of_missing();
        if (metrics->needs_reordering) {
            warn(
                "the text has a script (Indic, Khmer or Myanmar) whose letters need reordering, which is not done: "
                "they may stand in the wrong order");
        }
        if (metrics->truncated) warn("some of the text does not fit the box and is left out");
    }

    gm::Scene scene() {
        if (const auto result = mesher_.text(fonts_.main(), text_, options_, SizeCheck{}); !result) {
            if (result.error().code() != gm::ErrorCode::sink_full) fail(result.error());
            throw Failure("the mesh would have more than 10 million triangles; lower --quality or split the text");
        }
        gm::Scene built(text_);
        if (const auto result = mesher_.text(fonts_.main(), text_, options_, built); !result) fail(result.error());
        if (built.mesh().indices.empty()) {
            throw Failure(text_.empty()   ? "the text is empty"
                          : options_.mask ? "nothing of the text lies within the mask"
                                          : "the text draws nothing in " + fonts_.label(&fonts_.main()));
        }
        return built;
    }

    std::string listing() {
        std::string out;
        for (const gm::PlacedGlyph& glyph : glyphs_) {
            const gm::Result<gm::Rect> ink = mesher_.bounds(*glyph.font, glyph.id);
            if (!ink) fail(ink.error().with_glyph(glyph.id).with_text_offset(glyph.text_begin));
            if (ink->low == ink->high) continue;
            out += std::to_string(static_cast<std::uint32_t>(glyph.id)) + '\t' + std::to_string(glyph.text_begin) +
                   '\t' + decimal(glyph.position.x) + '\t' + decimal(glyph.position.y) + '\n';
        }
        return out;
    }

private:
    void warn_of_missing() const {
        constexpr std::size_t most_named = 8;
        std::set<std::string> seen;
        std::string named;
        for (const gm::PlacedGlyph& glyph : glyphs_) {
            if (!glyph.missing) continue;
            const std::string character = describe_character(text_, missing_offset(glyph));
            if (seen.insert(character).second && seen.size() <= most_named) {
                named += (named.empty() ? "" : ", ") + character;
            }
        }
        if (seen.empty()) return;
        if (seen.size() > most_named) named += " and " + std::to_string(seen.size() - most_named) + " more";
        warn(fonts_.label(&fonts_.main()) + (fonts_.fallbacks().empty() ? " lacks " : " and its fallbacks lack ") +
             named + "; --fallback adds a font");
    }

    // A glyph stands for its whole cluster, in which the missing character may be a mark.
    [[nodiscard]] std::uint32_t missing_offset(const gm::PlacedGlyph& glyph) const {
        constexpr std::uint32_t most_bytes_searched = 64;
        const std::uint32_t end = std::min(glyph.text_end, glyph.text_begin + most_bytes_searched);
        for (std::uint32_t offset = glyph.text_begin; offset < end;) {
            const gm::detail::Decoded decoded = gm::detail::decode(text_, offset);
            if (!glyph.font->has(decoded.character)) return offset;
            offset = decoded.end;
        }
        return glyph.text_begin;
    }

    [[nodiscard]] const gm::Font* font_at(const gm::Error& error) const {
        for (const gm::PlacedGlyph& glyph : glyphs_) {
            if (glyph.text_begin == error.text_offset() && glyph.id == error.glyph()) return glyph.font;
        }
        return &fonts_.main();
    }

    [[noreturn]] void fail(const gm::Error& error) const {
        if (error.code() == gm::ErrorCode::bad_option) throw Failure(error.message());
        std::string place = fonts_.label(font_at(error));
        if (const auto offset = error.text_offset()) {
            place += ", " + describe_character(text_, *offset) + " at byte " + std::to_string(*offset);
        }
        if (const auto glyph = error.glyph()) place += ", glyph " + std::to_string(static_cast<std::uint32_t>(*glyph));
        throw Failure(place + ": " + error.message());
    }

    const std::string& text_;
    const Fonts& fonts_;
    const gm::Options& options_;
    gm::Mesher mesher_;
    std::vector<gm::PlacedGlyph> glyphs_;
};

}  // namespace

gm::Scene build_scene(const std::string& text, const Fonts& fonts, const gm::Options& options) {
    return Typesetting(text, fonts, options).scene();
}

std::string list_glyphs(const std::string& text, const Fonts& fonts, const gm::Options& options) {
    return Typesetting(text, fonts, options).listing();
}

}  // namespace cli
