#include "fonts.hpp"

#include <algorithm>
#include <glyphmesh/glyphmesh.hpp>

#include "css_syntax.hpp"

namespace glyphmesh::svg {

namespace {

constexpr int regular = 400;
constexpr std::size_t longest_name = 100;

int weight_of(const Style& style) {
    if (style.is(Property::font_weight, "bold") || style.is(Property::font_weight, "bolder")) return 700;
    if (style.is(Property::font_weight, "lighter")) return 300;
    return static_cast<int>(std::clamp(read_number(style[Property::font_weight]).value_or(regular), 1.0, 1000.0));
}

std::string family_of(const Font& font) {
    const FontName name = font.family_name();
    return std::string(name.view());
}

}  // namespace

const std::vector<Font>& Fonts::family(const std::string& name, int weight, bool italic) {
    const std::string key = lower_case(name);
    const auto [entry, is_new] = families_.try_emplace({key, weight, italic});
    std::vector<Font>& members = entry->second;
    if (families_.size() > limits::fonts)
        document_.fail("the drawing asks for more than 256 fonts", ErrorCode::limit_exceeded);
    if (!is_new || document_.failure()) return members;
    if (options_.find_family) members = options_.find_family(name, weight, italic);
    if (!members.empty()) return members;
    for (const Font& font : options_.fonts) {
        if (is_word(family_of(font), key)) members.push_back(font);
    }
    return members;
}

std::vector<const Font*> Fonts::for_style(const Style& style) {
    were_needed_ = true;
    const int weight = weight_of(style);
    const bool italic = style.is(Property::font_style, "italic") || style.is(Property::font_style, "oblique");
    std::vector<const Font*> found;
    const auto add = [&](const std::string& name) {
        for (const Font& font : family(name, weight, italic)) found.push_back(&font);
    };
    std::string first_wish;
    // Later families are not opened once one is found. The caller's fallbacks serve for what that lacks.
    for (std::string_view list = style[Property::font_family];
         !list.empty() && found.empty() && document_.spend(longest_name);) {
        const std::string name(unquoted(take_until(list, ",")).substr(0, longest_name));
        if (name.empty()) continue;
        if (first_wish.empty()) first_wish = name;
        add(name);
    }
    const bool has_first_wish = first_wish.empty() || !family(first_wish, weight, italic).empty();
    if (found.empty() && !options_.fonts.empty()) {
        if (weight != regular || italic) add(family_of(options_.fonts.front()));
        if (found.empty()) found.push_back(&options_.fonts.front());
    }
    if (found.empty()) document_.fail("the drawing has text, and no font was given", ErrorCode::font_not_found);
    if (document_.failure()) return {};
    if (!has_first_wish && !is_generic_family(first_wish)) stand_ins_.emplace(first_wish, family_of(*found.front()));
    return found;
}

std::vector<std::string> Fonts::warnings() const {
    constexpr std::size_t most_named = 8;
    std::vector<std::string> all;
    for (const auto& [wish, stand_in] : stand_ins_) {
        if (all.size() == most_named) break;
        all.push_back("the drawing's font " + in_quotes(wish) + " was not found, so its text is set in " +
                      in_quotes(stand_in));
    }
    if (missing_.empty()) return all;
    std::string message = "no font has these characters of the drawing's text:";
    std::size_t count = 0;
    for (const char32_t character : missing_) {
        if (++count <= most_named) message += " U+" + hexadecimal(character, 4);
    }
    all.push_back(count > most_named ? message + " and " + std::to_string(count - most_named) + " more" : message);
    return all;
}

}  // namespace glyphmesh::svg
