#include "markup_styles.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include "families.hpp"
#include "words.hpp"

namespace job {

namespace {

// Each may be a file to read.
constexpr std::size_t most_marked_fonts = 256;

// The first that has the character; else null.
const FamilyMember* holder_of(char32_t character, std::span<const FamilyMember> members) {
    for (const FamilyMember& member : members) {
        if (member.font.has(character)) return &member;
    }
    return nullptr;
}

// Neighbouring weights pass for each other.
std::optional<std::string> lacking_style(const FamilyMember& member, const FontWish& wish) {
    if (wish.italic && !member.style.italic) return "italic";
    if (wish.weight && std::abs(member.style.weight - *wish.weight) > 100)
        return "weight " + std::to_string(*wish.weight);
    return {};
}

}  // namespace

std::optional<Problem> MarkupStyles::apply(Content& content, std::optional<gm::Colour> own, gm::Options& options) {
    for (const MarkedRange& range : markup_.ranges) {
        gm::StyledRange style = range.style;
        style.features = range.features;
        if (const std::optional<gm::Colour> colour = range.colour; colour && colour != own) {
            style.id = 1U << 24U | unsigned{colour->red} << 16U | unsigned{colour->green} << 8U | colour->blue;
            colours_[style.id] = *colour;
        }
        if (auto problem = add_in_fonts(range, content, style)) return problem;
        rises_in_em_.resize(styles_.size(), range.rise_in_em);
    }
    content.text = markup_.text;
    options.layout.styles = styles_;
    return {};
}

// A family may come as a file for each script. What none of them has takes the same weight and slant in the family of
// the fallback that has it.
std::optional<Problem> MarkupStyles::add_in_fonts(const MarkedRange& range, const Content& content,
                                                  gm::StyledRange style) {
    const FontWish& wish = range.font;
    const bool has_style = wish.weight || wish.italic;
    if (!has_style && wish.family.empty()) {
        styles_.push_back(style);
        return {};
    }
    std::span<const FamilyMember> family;
    if (auto problem = find_family(wish, range.font_tag, content, family)) return problem;
    for (std::uint32_t offset = style.begin; offset < style.end;) {
        const auto [character, end, well_formed] = gm::Text(markup_.text).decode(offset);
        const FamilyMember* member = holder_of(character, family);
        for (std::size_t index = 0; has_style && member == nullptr && index < content.fonts.size(); ++index) {
            if (!content.fonts[index].has(character)) continue;
            std::span<const FamilyMember> other;
            const FontWish in_other{family_key(content.fonts[index]), wish.weight, wish.italic};
            if (auto problem = find_family(in_other, range.font_tag, content, other)) return problem;
            member = holder_of(character, other);
        }
        if (member == nullptr) member = &family.front();
        if (offset == style.begin || styles_.back().font != &member->font) {
            warn_if_lacking(*member, wish);
            styles_.push_back(style);
            styles_.back().begin = offset;
            styles_.back().font = &member->font;
        }
        styles_.back().end = offset = static_cast<std::uint32_t>(end);
    }
    return {};
}

std::optional<Problem> MarkupStyles::find_family(const FontWish& wish, std::size_t tag, const Content& content,
                                                 std::span<const FamilyMember>& members) {
    const auto [entry, is_new] = families_.try_emplace({wish.family, wish.weight, wish.italic});
    if (families_.size() > most_marked_fonts) {
        return Problem{gm::ErrorCode::limit_exceeded, "markup", "--markup: the tags ask for more than 256 fonts"};
    }
    if (is_new) entry->second = find_members(content, wish);
    members = entry->second;
    if (!members.empty()) return {};
    Problem problem = bad_tag(content.text, tag, "names no family that is given or installed");
    problem.code = gm::ErrorCode::font_not_found;
    return problem;
}

void MarkupStyles::warn_if_lacking(const FamilyMember& member, const FontWish& wish) {
    const std::optional<std::string> lacking = lacking_style(member, wish);
    if (!lacking || !lacking_.insert(&member).second) return;
    warnings_.push_back({"markup", "--markup: the family of " + member.label + " has no " + *lacking +
                                       " here; --fallback adds a font"});
}

// The EM may follow from the size's basis or from fitting. Shrinking scales every rise by itself.
void MarkupStyles::raise_scripts(gm::Mesher& mesher, const Content& content, gm::Options options) {
    if (std::all_of(rises_in_em_.begin(), rises_in_em_.end(), [](float rise) { return rise == 0; })) return;
    if (options.layout.box.overflow == gm::Overflow::shrink) options.layout.box.overflow = gm::Overflow::visible;
    const gm::Result<gm::TextMetrics> metrics = mesher.measure(content.fonts.front(), content.text, options);
    if (!metrics) return;  // Laying out will say why.
    for (std::size_t index = 0; index < styles_.size(); ++index) {
        styles_[index].rise += rises_in_em_[index] * metrics->em_size;
    }
}

std::vector<gm::Font*> MarkupStyles::fonts() {
    std::vector<gm::Font*> fonts;
    for (auto& [wish, members] : families_) {
        for (FamilyMember& member : members) fonts.push_back(&member.font);
    }
    return fonts;
}

std::optional<std::string> MarkupStyles::label_of(const gm::Font* font) const {
    for (const auto& [wish, members] : families_) {
        for (const FamilyMember& member : members) {
            if (font == &member.font) return member.label;
        }
    }
    return {};
}

}  // namespace job
