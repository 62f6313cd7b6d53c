// Turns the ranges of a marked-up text into the library's styles, with their fonts and colours.
#pragma once

#include <cstdint>
#include <glyphmesh/glyphmesh.hpp>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "content.hpp"
#include "markup.hpp"

namespace job {

class MarkupStyles {
public:
    MarkupStyles() = default;
    MarkupStyles(const MarkupStyles&) = delete;
    MarkupStyles& operator=(const MarkupStyles&) = delete;

    // As read_markup.
    std::optional<Problem> read(std::string_view text, float size) { return read_markup(text, size, markup_); }
    [[nodiscard]] const std::vector<GivenLength>& lengths() const { return markup_.lengths; }

    // Takes the tags that were read out of the content's text, and sets `options.layout.styles`, which then borrow from
    // this object. A tag that gives the text's `own` colour sets nothing apart.
    std::optional<Problem> apply(Content& content, std::optional<gm::Colour> own, gm::Options& options);
    // Once, when the size is known.
    void raise_scripts(gm::Mesher& mesher, const Content& content, gm::Options options);
    // Those that the tags brought in. The styles point at them.
    [[nodiscard]] std::vector<gm::Font*> fonts();

    // By the styles' ids.
    [[nodiscard]] const std::map<std::uint32_t, gm::Colour>& colours() const { return colours_; }
    [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }
    // How a message names a font that a tag brought in.
    [[nodiscard]] std::optional<std::string> label_of(const gm::Font* font) const;

private:
    std::optional<Problem> add_in_fonts(const MarkedRange& range, const Content& content, gm::StyledRange style);
    // `tag` is the offset to blame for an unknown family.
    std::optional<Problem> find_family(const FontWish& wish, std::size_t tag, const Content& content,
                                       std::span<const FamilyMember>& members);
    void warn_if_lacking(const FamilyMember& member, const FontWish& wish);

    Markup markup_;
    std::vector<gm::StyledRange> styles_;
    std::vector<float> rises_in_em_;  // One for each style.
    std::map<std::tuple<std::string, std::optional<int>, bool>, std::vector<FamilyMember>> families_;
    std::set<const FamilyMember*> lacking_;  // Those that were warned of.
    std::map<std::uint32_t, gm::Colour> colours_;
    std::vector<Warning> warnings_;
};

}  // namespace job
