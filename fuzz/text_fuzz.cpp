// Any text with any options, in the fonts of fonts/. The body is the text.
#include <glyphmesh/solid/plain_text.hpp>

#include "layout_checks.hpp"
#include "support/fonts.hpp"
#include "targets.hpp"

namespace fuzz {
namespace {

const gm::Font& real_font(unsigned number) {
    static const gm::Font fonts[] = {support::font("DejaVuSans.ttf"),
                                     support::font("OpenSans-Regular.ttf"),
                                     support::font("Amiri-Regular.ttf"),
                                     support::font("Inter.var.ttf"),
                                     support::font("lobster.otf"),
                                     support::font("texgyrepagella-regular.otf"),
                                     support::font("NotoSansCJK-Subset.otf"),
                                     support::font("NotoSansHebrew-Regular.ttf"),
                                     support::font("NotoSansThai-Regular.ttf"),
                                     gm::Font()};
    return fonts[number % std::size(fonts)];
}

// One byte to a character, so that those with rules of their own often meet.
std::vector<char32_t> from_palette(Bytes bytes) {
    static constexpr std::u32string_view palette =
        U"\u0085\u00A0\u00AD\u2002\u2007\u2009\u2011\u2014\u2026\u2028\u2029\u202F\u2044\u3000\u200B\u2060"  // spaces
        U"\u200C\u200D\u034F\uFE00\uFE0F\U000E0100\uFFFC\u061C"  // joiners and selectors
        U"\u200E\u200F\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069\u2329\u3009\u00AB"  // directions
        U"\u0300\u0301\u0308\u0315\u031B\u0323\u0327\u0328\u0338\u0345\u035C\u0361\u20DD\u00E9\u1EAD\u212B\u0131"
        U"\u0627\u0644\u0628\u0645\u0647\u064A\u0631\u0640\u064E\u0650\u0651\u0654\u0655\u0670\u0661\u06F1\u0600"
        U"\u060C\u0710\u0712\u0715\u070F\u07CA\u1820\u180B"                                      // scripts that join
        U"\u05D0\u05D1\u05D5\u05E9\u05D9\u05B4\u05B7\u05B8\u05BC\u05BD\u05C1\u05B9\u05BE"        // Hebrew
        U"\u0E01\u0E1B\u0E0D\u0E33\u0E34\u0E38\u0E48\u0E40\u0EB3\u0EC8\u0915\u094D\u093F\u0F71"  // Thai and Indic
        U"\u1112\u1161\u11AB\uD55C\uD558\u302E\u65E5\u845B\u304B\u3099\u3063\u3002\u300C\u300D\u03B1\u0431"
        U"\U0001F600\U0001F44D\U0001F3FD\U0001F1E9\U0001F1EA";
    std::vector<char32_t> text;
    for (const std::uint8_t byte : bytes) text.push_back(byte < 128 ? byte : palette[(byte - 128U) % palette.size()]);
    return text;
}

// Each value gives the range after the last: its length in the lowest bits, and its look in the others. A range stops
// at the end of the text, but may begin or end within a character.
std::vector<gm::StyledRange> styles_for(const gm::Text& text, const Settings& settings) {
    static constexpr float scales[] = {1, 1, 1, 0.5F, 1.5F, 3, 1.0F / 64, 64};
    const auto text_end = static_cast<std::uint32_t>(text.size());
    const float size = settings.options.size;
    std::vector<gm::StyledRange> styles;
    for (const unsigned value : settings.all(Field::style)) {
        const auto has_bit = [value](unsigned place) { return (value >> place & 1U) != 0; };
        gm::StyledRange range;
        range.begin = std::min(text_end, (styles.empty() ? 0 : styles.back().end) + (has_bit(3) ? 1 : 0));
        range.end = std::min(text_end, range.begin + value % 8);
        range.scale = scales[value >> 4U & 7U];
        if (has_bit(7)) range.font = &real_font(value);
        if (has_bit(8)) range.features = "smcp,-kern";
        if (has_bit(9)) range.letter_spacing = has_bit(0) ? size / 4 : -size;
        if (has_bit(10)) range.rise = has_bit(1) ? size / 3 : -2 * size;
        if (has_bit(11)) range.depth = has_bit(2) ? size : size / 10;
        range.underline = has_bit(12);
        range.strike_through = has_bit(13);
        range.id = value >> 14U;
        styles.push_back(range);
    }
    return styles;
}

// Takes vertices one by one, with all the optional calls.
struct DetailedSink {
    gm::Counts counts;
    std::size_t tangents = 0;

    void begin_part(gm::Part /*part*/) const { require(tangents == counts.vertices, "a vertex has no tangent"); }
    void vertex(const gm::Vertex& /*vertex*/) { ++counts.vertices; }
    void tangent(const gm::Tangent& tangent) {
        const gm::Vec3& v = tangent.direction;
        require(std::abs(v.x * v.x + v.y * v.y + v.z * v.z - 1) < 1e-3F, "a tangent is not of unit length");
        ++tangents;
    }
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        require(std::max({a, b, c}) < counts.vertices, "a triangle names a vertex that has not been sent");
        ++counts.triangles;
    }
};

// Other sinks get as much as the first did.
void check_other_sinks(const gm::Font& font, const gm::Text& text, const gm::Options& options, gm::Counts counts,
                       const Settings& settings) {
    gm::Mesher mesher;
    if (settings.has(Field::sink)) {
        require(*mesher.count(font, text, options) == counts, "counting disagrees with meshing");
        const std::size_t lacking = std::min<std::size_t>(settings[Field::sink] % 4, counts.triangles);
        std::vector<gm::Vertex> vertices(counts.vertices - lacking / 2);
        std::vector<std::uint16_t> indices(3 * counts.triangles - lacking % 2);
        const auto built = mesher.text(font, text, options, gm::FixedMesh<std::uint16_t>(vertices, indices));
        require(static_cast<bool>(built) == (lacking == 0 && counts.vertices <= 0x10000), "a FixedMesh is misjudged");
    }
    if (settings.has(Field::transform)) {
        const float factor = number_of(settings[Field::transform], -2, 2);
        DetailedSink sink;
        const auto built = mesher.text(font, text, options, sink, [&](const gm::GlyphInfo&) {
            return gm::Transform{.x_axis = {factor, 1, 0}, .y_axis = {0, factor, 0}};
        });
        require(built ? sink.counts == counts : built.error().code() == gm::ErrorCode::bad_option,
                "a transform changes the counts");
    }
}

void mesh_text(const gm::Font& font, const gm::Text& text, const gm::Options& options, const Settings& settings,
               bool plain) {
    const Meshed meshed = mesh_in_any_memory(settings, [&](gm::Mesher& mesher, Recording& sink) {
        return plain ? mesher.text<gm::PlainLayout>(font, text, options, sink) : mesher.text(font, text, options, sink);
    });
    if (!meshed.built) return;
    check_solids(meshed.recording, options, meshed.built->text.em_size);
    if (!plain) check_other_sinks(font, text, options, meshed.built->counts, settings);
}

// As a caller with a shaper of their own might fill it in.
gm::PlacedText with_own_frame(gm::PlacedText text, const Settings& settings) {
    float* const numbers[] = {&text.em_size,
                              &text.origin.x,
                              &text.origin.y,
                              &text.advance_box.low.x,
                              &text.advance_box.high.x,
                              &text.advance_box.high.y,
                              &text.slant,
                              &text.stretch};
    for (const unsigned value : settings.all(Field::frame)) *numbers[value / 16 % 8] = number_of(value, -64, 64);
    return text;
}

void check_quads(const gm::PlacedText& text, const Settings& settings) {
    const gm::AtlasGlyph picture{{{0, 0}, {1, number_of(settings[Field::query], 1, 2)}}, {{0, 1}, {1, 0}}};
    Recording quads;
    static_cast<void>(gm::atlas_quads(
        text, [&](const gm::PlacedGlyph&) { return picture; }, quads));
    check_solids(quads, {.depth = 0}, text.em_size);
}

void mesh_pieces(const gm::Layout& layout, const gm::Options& given, const Settings& settings) {
    const gm::Options options = without_fit(given);
    unsigned left = 3;
    for (gm::PlacedText piece : layout.pieces(static_cast<gm::Split>(settings[Field::glyph] % 3))) {
        require(!piece.glyphs.empty(), "a piece is empty");
        if (left == 0) continue;
        --left;
        piece = with_own_frame(piece, settings);
        check_quads(piece, settings);
        const Meshed meshed = mesh_in_any_memory(
            settings, [&](gm::Mesher& mesher, Recording& sink) { return mesher.text(piece, options, sink); });
        const float asked = gm::detail::em_size_of(*piece.glyphs[0].font, options.size, options.size_basis);
        check_solids(meshed.recording, options, piece.em_size != 0 ? piece.em_size : asked);
    }
}

void check_hulls(gm::Mesher& mesher, const gm::Layout& layout, const gm::Options& options) {
    static_cast<void>(mesher.hulls(layout.placed(), options, [](const gm::Hull& hull) {
        check_hull(hull.points, hull.indices);
        const gm::Vec3& centre = hull.centre_of_mass;
        require(hull.volume >= 0 && std::isfinite(centre.x + centre.y + centre.z), "a glyph's mass is not sound");
    }));
}

void use_text(const gm::Text& text, const Settings& settings) {
    const gm::Font font = varied(real_font(settings[Field::font]), settings);
    std::vector<gm::Font> fallbacks;
    for (const unsigned value : settings.all(Field::fallback)) fallbacks.push_back(real_font(value));
    gm::Options options = settings.options;
    options.layout.fallbacks = fallbacks;
    const std::vector<gm::StyledRange> styles = styles_for(text, settings);
    options.layout.styles = styles;

    enum Call { keep, walk_plain, mesh_full, mesh_plain, pieces, hulls, call_count };
    const unsigned call = settings[Field::call] % call_count;
    // Long texts matter to layout. To meshing they are only slow.
    constexpr std::size_t longest_meshed = 24;
    gm::Mesher mesher;
    if (call == walk_plain) {
        check_walk<gm::PlainLayout>(mesher, font, text, options, settings);
    } else if (call == keep || text.size() > longest_meshed) {
        check_kept(mesher, font, text, options, settings);
    } else if (call == pieces) {
        mesh_pieces(check_kept(mesher, font, text, options, settings), options, settings);
    } else if (call == hulls) {
        check_hulls(mesher, check_kept(mesher, font, text, options, settings), options);
    } else {
        mesh_text(font, text, options, settings, call == mesh_plain);
    }
}

template <class Unit>
void use_units(const std::vector<Unit>& units, const Settings& settings) {
    use_text({units.data(), units.size()}, settings);
}

}  // namespace

void text_target(Bytes body, const Settings& settings) {
    switch (settings[Field::variant] % 4) {
        case 0: return use_units(from_palette(body), settings);
        case 1: return use_units(units_of<char>(body), settings);
        case 2: return use_units(units_of<char16_t>(body), settings);
        default: return use_units(units_of<char32_t>(body), settings);
    }
}

}  // namespace fuzz
