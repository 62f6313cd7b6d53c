// Reads the tags of --markup, which are in the manner of BBCode: "one [b][colour=red]bold red[/colour][/b] word".
#pragma once

#include <cstddef>
#include <glyphmesh/api/colour.hpp>
#include <glyphmesh/api/layout_options.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem.hpp"
#include "settings.hpp"

namespace job {

// What is not set is as in the text's own font.
struct FontWish {
    std::string family{};
    std::optional<int> weight{};
    bool italic = false;
};

// What the open tags say of a stretch of the text.
struct MarkedRange {
    gm::StyledRange style{};  // Without its font and its features, which it could only borrow.
    FontWish font{};
    std::size_t font_tag = 0;  // The byte offset in the markup of the tag that named the family.
    std::string features{};
    float rise_in_em = 0;  // On top of the style's own rise.
    std::optional<gm::Colour> colour{};
};

struct Markup {
    std::string text{};  // Without the tags.
    std::vector<MarkedRange> ranges{};
    std::vector<GivenLength> lengths{};
};

// `size` is that of the text, which bounds the lengths in tags. A problem gives the byte offset of the tag at fault.
std::optional<Problem> read_markup(std::string_view source, float size, Markup& markup);

// The problem of the tag at a byte offset.
Problem bad_tag(std::string_view source, std::size_t offset, const std::string& why);

}  // namespace job
