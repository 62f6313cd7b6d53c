#include "fonts.hpp"

#include <glyphmesh/default_font.hpp>
#include <glyphmesh/io/font_file.hpp>
#include <glyphmesh/io/installed_fonts.hpp>

#include "messages.hpp"
#include "platform.hpp"

namespace cli {

namespace {

// Scans the system's folders once, and only if a family is asked for.
const gm::InstalledFonts& installed_fonts() {
    static const gm::InstalledFonts fonts;
    return fonts;
}

bool names_a_file(const std::string& name) {
    std::error_code ignored;
    const std::filesystem::path path = to_path(name);
    if (path.has_parent_path() || std::filesystem::is_regular_file(path, ignored)) return true;
    const std::string extension = lower_case(from_path(path.extension()));
    for (const char* known : {".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"}) {
        if (extension == known) return true;
    }
    return false;
}

gm::InstalledFont find_installed(const std::string& family, const FontRequest& request) {
    const auto found = installed_fonts().find(family, {request.weight.value_or(400), request.italic});
    if (found) return *found;
    std::string similar;
    for (const std::string& name : installed_fonts().similar_families(family)) {
        similar += (similar.empty() ? "" : ", ") + in_quotes(name);
    }
    throw Failure("no file or installed font family is called " + in_quotes(family) +
                  (similar.empty() ? "; --list-families shows the families" : "; similar names: " + similar));
}

void warn_of_other_style(const gm::InstalledFont& found, const FontRequest& request) {
    if (request.weight.value_or(found.weight) == found.weight && (found.italic || !request.italic)) return;
    warn(in_quotes(found.family) + " is not installed in that style; the nearest is " + in_quotes(found.style) +
         ", of weight " + std::to_string(found.weight));
}

template <class Value>
Value or_fail(gm::Result<Value> result, const std::string& label) {
    if (!result) throw Failure(label + ": " + result.error().message());
    return *std::move(result);
}

gm::Font with_named_instance(const gm::Font& font, const std::string& name, const std::string& label) {
    std::string known;
    for (std::uint32_t index = 0; index < font.instance_count(); ++index) {
        const std::string candidate(font.instance_name(index).view());
        if (lower_case(candidate) == lower_case(name)) return or_fail(font.with_instance(index), label);
        known += (known.empty() ? "" : ", ") + in_quotes(candidate);
    }
    throw Failure(label + " has no instance " + in_quotes(name) + "; it has " + (known.empty() ? "none" : known));
}

gm::Font with_axis_setting(const gm::Font& font, const AxisSetting& setting, const std::string& label) {
    const gm::Result<gm::Font> varied = font.with_axis(setting.tag, setting.value);
    if (varied || varied.error().code() != gm::ErrorCode::unknown_axis) return or_fail(varied, label);
    std::string known;
    for (std::uint32_t index = 0; index < font.axis_count(); ++index) {
        known += (known.empty() ? "" : ", ") + printable(font.axis(index).tag.view());
    }
    throw Failure(label + " has no axis " + in_quotes(setting.tag) + "; it has " + (known.empty() ? "none" : known));
}

}  // namespace

Fonts::Fonts(const Settings& settings) {
    const FontRequest& request = settings.font;
    if (request.name && !names_a_file(*request.name)) {
        if (request.face) throw UsageError("--face needs a font file, not a family");
        const gm::InstalledFont found = find_installed(*request.name, request);
        warn_of_other_style(found, request);
        add_installed(found);
    } else if (request.weight || request.italic) {
        throw UsageError("--weight and --italic choose within --font FAMILY; else use --axis, --instance or --slant");
    } else if (request.name) {
        add_file(to_path(*request.name), static_cast<std::uint32_t>(request.face.value_or(0)));
    } else if (request.face) {
        throw UsageError("--face needs a font file");
    } else {
        sources_.push_back({"the built-in font"});
        fonts_.push_back(gm::default_font());
    }

    if (request.instance) fonts_[0] = with_named_instance(main(), *request.instance, label(&main()));
    for (const AxisSetting& axis : request.axes) fonts_[0] = with_axis_setting(main(), axis, label(&main()));

    for (const std::string& name : settings.fallbacks) {
        if (names_a_file(name)) {
            add_file(to_path(name), 0);
        } else {
            add_installed(find_installed(name, request));
        }
    }
}

void Fonts::add_file(const std::filesystem::path& path, std::uint32_t face) {
    const std::string name = "font " + in_quotes(from_path(path));
    // Moving a Source leaves its bytes where they are.
    const Source& source = sources_.emplace_back(Source{name, or_fail(gm::read_font_file(path), name)});
    fonts_.push_back(or_fail(gm::Font::open(source.bytes, face), name));
}

void Fonts::add_installed(const gm::InstalledFont& font) {
    add_file(font.path, font.face_index);
    if (font.instance) fonts_.back() = or_fail(fonts_.back().with_instance(*font.instance), sources_.back().label);
}

const std::string& Fonts::label(const gm::Font* font) const {
    for (std::size_t index = 1; index < fonts_.size(); ++index) {
        if (font == &fonts_[index]) return sources_[index].label;
    }
    return sources_.front().label;
}

std::string Fonts::describe_main() const {
    const gm::Font& font = main();
    const auto names = [](const gm::Font& face) {
        return printable(face.family_name().view()) + '\t' + printable(face.style_name().view()) + '\n';
    };
    std::string out = "source\t" + label(&font) + "\nname\t" + names(font);
    out += "glyphs\t" + std::to_string(font.glyph_count()) + '\n';
    for (std::uint32_t index = 0; font.face_count() > 1 && index < font.face_count(); ++index) {
        const gm::Result<gm::Font> face = gm::Font::open(sources_.front().bytes, index);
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

std::string list_families() {
    std::string out;
    for (const std::string& family : installed_fonts().families()) out += printable(family) + '\n';
    if (out.empty()) warn("no installed fonts were found");
    return out;
}

}  // namespace cli
