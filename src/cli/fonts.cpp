#include "fonts.hpp"

#include <algorithm>
#include <glyphmesh/default_font.hpp>
#include <glyphmesh/io/font_file.hpp>
#include <glyphmesh/io/web_font.hpp>
#include <set>

#ifdef GLYPHMESH_WEB_FONTS
#include <glyphmesh/io/zlib_brotli.hpp>
#endif

#include "../job/variation.hpp"
#include "messages.hpp"
#include "output.hpp"
#include "platform.hpp"

namespace cli {

namespace {

// As LayoutOptions::fallbacks allows.
constexpr std::size_t most_fallbacks = 255;

bool names_a_file(const std::string& name) {
    std::error_code ignored;
    const std::filesystem::path path = to_path(name);
    if (path.has_parent_path() || std::filesystem::is_regular_file(path, ignored)) return true;
    return is_font_extension(extension_of(name));
}

int weight_of(const gm::InstalledFont& font) { return font.weight_on_axis.value_or(font.weight); }

void warn_of_other_style(const gm::InstalledFont& found, const FontRequest& request) {
    const int weight = weight_of(found);
    if (request.weight.value_or(weight) == weight && (found.italic || !request.italic)) return;
    warn(in_quotes(found.family) + " is not installed in that style; the nearest is " + in_quotes(found.style) +
         ", of weight " + std::to_string(weight));
}

template <class Value>
Value or_fail(gm::Result<Value> result, const std::string& label) {
    if (!result) throw Failure(label + ": " + result.error().message());
    return *std::move(result);
}

std::vector<std::byte> read_unpacked(const std::filesystem::path& path, const std::string& label) {
    std::vector<std::byte> bytes = or_fail(gm::read_font_file(path), label);
    if (!gm::is_web_font(bytes)) return bytes;
#ifdef GLYPHMESH_WEB_FONTS
    return or_fail(gm::unpack_web_font(bytes, gm::zlib_brotli), label);
#else
    throw Failure(label + " is WOFF or WOFF2, and this tool was built without zlib and Brotli, which unpack those");
#endif
}

// As --fallback would take it.
std::string name_of(const gm::InstalledFont& font) {
    return in_quotes(font.weight == 400 && !font.italic ? font.family : font.family + ' ' + font.style);
}

}  // namespace

bool is_font_extension(const std::string& extension) {
    constexpr std::string_view known[] = {".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"};
    return std::find(std::begin(known), std::end(known), extension) != std::end(known);
}

FontChoice font_choice_of(const Command& command, std::size_t index) {
    const job::Settings& settings = command.request.elements[index];
    const FontRequest& own = command.inputs[index].font;
    FontChoice choice{own, settings.variation, settings.options.layout.stand_in != 0};
    if (index == 0 || own.name) return choice;

    FontRequest& font = choice.request;
    font = command.inputs.front().font;
    job::Variation inherited = command.request.whole().variation;
    if (own.face) font.face = own.face;
    if (own.italic) font.italic = true;
    if (!own.fallbacks.empty()) font.fallbacks = own.fallbacks;
    if (own.weight) {
        font.weight = own.weight;
        // These would set the weight again.
        inherited.instance.reset();
        std::erase_if(inherited.axes, [](const job::AxisSetting& axis) { return axis.tag == "wght"; });
    }
    choice.variation = job::laid_over(inherited, settings.variation);
    return choice;
}

// A stand-in says what to do about missing characters, and so no fonts are added unasked.
Fonts::Fonts(const Command& command, FontChoice choice, FontFiles& files)
    : command_(command),
      choice_(std::move(choice)),
      adds_fallbacks_(!choice_.request.name && !choice_.has_stand_in),
      files_(files) {
    fonts_.push_back(open_main());
    require(job::vary(fonts_[0], choice_.variation));
    for (const std::string& name : choice_.request.fallbacks) {
        if (names_a_file(name)) {
            fonts_.push_back({job::following(open_file(to_path(name), 0), fonts_[0].style, choice_.variation)});
        } else if (name == "auto") {
            adds_fallbacks_ = true;
        } else {
            fonts_.push_back(open_fallback(require_family(name, main_style())));
        }
    }
}

gm::FontQuery Fonts::main_style() const {
    const job::FontStyle& style = fonts_[0].style;
    return {std::clamp(style.weight, 1, 1000), style.italic || choice_.request.italic};
}

Fonts::Opened Fonts::open_main() {
    const FontRequest& request = choice_.request;
    if (request.name && !names_a_file(*request.name)) {
        if (request.face) throw UsageError("--face needs a font file, not a family");
        variation_ = require_family(*request.name, {request.weight.value_or(400), request.italic});
        warn_of_other_style(variation_, request);
        return open_installed(variation_);
    }
    const char* const no_such_style =
        "--weight and --italic choose within --font FAMILY; else use --axis, --instance or --slant";
    if (request.italic || (request.weight && !request.name)) throw UsageError(no_such_style);
    if (!request.name) {
        if (request.face) throw UsageError("--face needs a font file");
        return {job::as_opened(gm::default_font(), "the built-in font")};
    }
    Opened opened = open_file(to_path(*request.name), static_cast<std::uint32_t>(request.face.value_or(0)));
    if (!request.weight) return opened;
    const std::optional<gm::FontAxis> axis = job::weight_axis(opened.font);
    if (!axis) throw UsageError(no_such_style);
    const auto wanted = static_cast<float>(*request.weight);
    const float weight = std::clamp(wanted, axis->minimum, axis->maximum);
    if (weight != wanted) warn(opened.label + " does not reach that weight; the nearest is " + decimal(weight));
    opened.font = or_fail(opened.font.with_axis("wght", weight), opened.label);
    variation_.weight_on_axis = opened.style.weight = static_cast<int>(weight);
    return opened;
}

Fonts::Opened Fonts::open_file(const std::filesystem::path& path, std::uint32_t face) {
    const std::string label = "font " + in_quotes(from_path(path));
    if (extension_of(from_path(path)) == ".svg")
        throw Failure(label + " is a drawing, not a font; --svg takes a drawing");
    check_not_overwritten(command_, path, label);
    std::vector<std::byte>& bytes = files_[path];
    if (bytes.empty()) bytes = read_unpacked(path, label);
    return {job::as_opened(or_fail(gm::Font::open(bytes, face), label), label), bytes};
}

Fonts::Opened Fonts::open_installed(const gm::InstalledFont& installed) {
    Opened opened = open_file(installed.path, installed.face_index);
    if (installed.instance) opened.font = or_fail(opened.font.with_instance(*installed.instance), opened.label);
    if (installed.weight_on_axis)
        opened.font =
            or_fail(opened.font.with_axis("wght", static_cast<float>(*installed.weight_on_axis)), opened.label);
    opened.style = {weight_of(installed), installed.italic};
    opened.installed = installed;
    return opened;
}

// It was found in the right weight already, or was named with one.
Fonts::Opened Fonts::open_fallback(const gm::InstalledFont& installed) {
    Opened opened = open_installed(installed);
    static_cast<job::FamilyMember&>(opened) = job::following(opened, opened.style, choice_.variation);
    return opened;
}

void Fonts::complete_families(const std::string& text) {
    std::set<char32_t> lacking;
    for (std::size_t offset = 0; offset < text.size();) {
        const auto [character, end, well_formed] = gm::Text(text).decode(offset);
        if (character >= U' ') lacking.insert(character);
        offset = end;
    }
    const auto supplies = [&lacking](const Opened& opened) {
        return std::erase_if(lacking, [&](char32_t character) { return opened.font.has(character); }) > 0;
    };
    std::vector<Opened> completed;
    for (const Opened& opened : fonts_) {
        completed.push_back(opened);
        supplies(opened);
        if (!opened.installed || lacking.empty()) continue;
        for (const gm::InstalledFont& file : other_files_of(*opened.installed)) {
            if (lacking.empty() || fonts_.size() + completed.size() > most_fallbacks) break;
            if (const Opened other = open_fallback(file); supplies(other)) completed.push_back(other);
        }
    }
    fonts_ = std::move(completed);
}

std::vector<job::FamilyMember> Fonts::find_family(const std::string& family, const gm::FontQuery& query) {
    gm::Result<gm::InstalledFont> found = look_up_family(family, query);
    // The built-in font has one style. Noto Sans is of the same design.
    if (!found && family == "open sans") found = look_up_family("Noto Sans", query);
    if (!found && family == "open sans") found = look_up_family("sans-serif", query);
    if (!found) return {};
    try {
        std::vector<job::FamilyMember> members = {open_installed(*found)};
        for (const gm::InstalledFont& file : other_files_of(*found)) members.push_back(open_installed(file));
        return members;
    } catch (const Failure& failure) {  // a job takes no exceptions
        warn(failure.what());
        return {};
    }
}

job::Content Fonts::content_for(std::string text) {
    job::Content content{std::move(text)};
    content.find_family = [this](const std::string& family, const job::FontStyle& style) {
        return find_family(family, {style.weight, style.italic});
    };
    for (const Opened& opened : fonts_) content.add(opened);
    return content;
}

// A glyph stands for a whole cluster. Wanted are its characters that no font has or, if there are none, since the
// glyph is blank, all of them.
void Fonts::note_missing(const std::string& text, std::span<const gm::PlacedGlyph> glyphs) {
    const gm::PlacedGlyph* previous = nullptr;
    for (const gm::PlacedGlyph& glyph : glyphs) {
        if (!glyph.missing || (previous != nullptr && previous->text_begin == glyph.text_begin)) continue;
        previous = &glyph;
        std::u32string cluster;
        std::u32string unmapped;
        for (std::size_t offset = glyph.text_begin; offset < glyph.text_end;) {
            const auto decoded = gm::Text(text).decode(offset);
            const auto has_it = [&](const Opened& opened) { return opened.font.has(decoded.character); };
            (std::any_of(fonts_.begin(), fonts_.end(), has_it) ? cluster : unmapped) += decoded.character;
            offset = decoded.end;
        }
        if (unmapped.empty() && glyph.id == gm::GlyphId{} && !glyph.font->has(U'\u25CC')) continue;  // only misspelt
        for (const char32_t character : unmapped.empty() ? cluster : unmapped) missing_.insert(character);
    }
}

bool Fonts::add_for_missing() {
    const std::u32string missing(missing_.begin(), missing_.end());
    if (missing.empty()) return false;
    const std::size_t given = fonts_.size();
    for (const gm::InstalledFont& found : fonts_covering(missing, fonts_[0].font.family_name().c_str(), main_style())) {
        if (!adds_fallbacks_) {
            suggestions_.push_back(name_of(found));
        } else if (fonts_.size() <= most_fallbacks) {
            fonts_.push_back(open_fallback(found));
            note("using " + name_of(found) + " (" + printable(from_path(found.path)) + ") for what " + fonts_[0].label +
                 " lacks");
        }
    }
    return fonts_.size() > given;
}

void Fonts::suggest() const {
    std::string names;
    for (const std::string& name : suggestions_) names += (names.empty() ? "" : ", ") + name;
    if (!names.empty()) note("--fallback auto would take missing characters from " + names);
}

// The instance or the weight, and then the axes that were set on top of that.
std::string Fonts::describe_variation() const {
    std::string out;
    if (choice_.variation.instance) {
        out = '\t' + printable(*choice_.variation.instance);
    } else if (variation_.weight_on_axis) {
        out = "\twght=" + std::to_string(*variation_.weight_on_axis);
    } else {
        out = '\t' + printable(variation_.style.empty() ? fonts_[0].font.style_name().c_str() : variation_.style);
    }
    for (const job::AxisSetting& axis : choice_.variation.axes)
        out += '\t' + printable(axis.tag) + '=' + decimal(axis.value);
    return out;
}

std::string Fonts::describe_main() const {
    const gm::Font& font = fonts_[0].font;
    const auto names = [](const gm::Font& face) {
        return printable(face.family_name().view()) + '\t' + printable(face.style_name().view()) + '\n';
    };
    std::string out = "source\t" + fonts_[0].label + "\nname\t" + names(font);
    if (font.axis_count() > 0) out += "using" + describe_variation() + '\n';
    out += "glyphs\t" + std::to_string(font.glyph_count()) + '\n';
    if (font.palette_count() > 0) out += "palettes\t" + std::to_string(font.palette_count()) + '\n';
    for (std::uint32_t index = 0; font.face_count() > 1 && index < font.face_count(); ++index) {
        const gm::Result<gm::Font> face = gm::Font::open(fonts_[0].file, index);
        if (face) out += "face\t" + std::to_string(index) + '\t' + names(*face);
    }
    for (std::uint32_t index = 0; index < font.axis_count(); ++index) {
        const gm::FontAxis axis = font.axis(index);
        out += "axis\t" + printable(axis.tag.view()) + '\t' + decimal(axis.minimum) + '\t' +
               decimal(axis.default_value) + '\t' + decimal(axis.maximum) + '\t' + printable(axis.name.view()) + '\n';
    }
    for (std::uint32_t index = 0; index < font.instance_count(); ++index) {
        out += "instance\t" + printable(font.instance_name(index).view()) + '\n';
    }
    return out;
}

}  // namespace cli
