#include "markup.hpp"

#include <algorithm>
#include <cstdint>
#include <glyphmesh/glyphmesh.hpp>

#include "words.hpp"

namespace job {

namespace {

// Every range holds a copy of what its tags say.
constexpr std::size_t most_open_tags = 64;
constexpr std::size_t longest_tag_value = 256;

struct Tag {
    std::string_view name;
    std::string_view wanted;                              // What its value must be. Empty if it takes none.
    bool (*apply)(MarkedRange&, std::string_view value);  // False for a value that is not what is wanted.
};

template <auto Field>
bool turn_on(MarkedRange& range, std::string_view /*value*/) {
    range.style.*Field = true;
    return true;
}

template <auto Field>
bool set_length(MarkedRange& range, std::string_view value) {
    const std::optional<Length> length = read_length(value);
    range.style.*Field = length.value_or(Length{}).value;
    return length.has_value();
}

bool set_tag_weight(MarkedRange& range, std::string_view value) {
    range.font.weight = read_integer(value);
    return range.font.weight >= 1 && range.font.weight <= 1000;
}

bool set_tag_italic(MarkedRange& range, std::string_view /*value*/) {
    range.font.italic = true;
    return true;
}

bool set_tag_family(MarkedRange& range, std::string_view value) {
    range.font.family = value;
    return true;
}

bool set_tag_colour(MarkedRange& range, std::string_view value) {
    range.colour = read_colour(value);
    return range.colour.has_value();
}

bool multiply_size(MarkedRange& range, std::string_view value) {
    const std::optional<float> factor = read_number(value);
    range.style.scale *= factor.value_or(1);
    return factor.has_value();
}

bool add_tag_features(MarkedRange& range, std::string_view value) {
    range.features += ',' + std::string(value);
    return range.features.size() <= longest_tag_value;
}

bool make_script(MarkedRange& range, float rise_in_em) {
    constexpr float script_scale = 0.65F;
    range.rise_in_em += rise_in_em * range.style.scale;
    range.style.scale *= script_scale;
    return true;
}

constexpr Tag markup_tags[] = {
    {"b", "", [](MarkedRange& range, std::string_view) { return set_tag_weight(range, "700"); }},
    {"i", "", set_tag_italic},
    {"u", "", turn_on<&gm::StyledRange::underline>},
    {"s", "", turn_on<&gm::StyledRange::strike_through>},
    {"sup", "", [](MarkedRange& range, std::string_view) { return make_script(range, 0.35F); }},
    {"sub", "", [](MarkedRange& range, std::string_view) { return make_script(range, -0.15F); }},
    {"colour", "a colour such as red or #ff8800", set_tag_colour},
    {"size", "a factor such as 1.5", multiply_size},
    {"font", "a family", set_tag_family},
    {"weight", "a whole number from 1 to 1000", set_tag_weight},
    {"features", "a short list such as smcp,-liga", add_tag_features},
    {"spacing", length_wanted, set_length<&gm::StyledRange::letter_spacing>},
    {"rise", length_wanted, set_length<&gm::StyledRange::rise>},
    {"depth", length_wanted, set_length<&gm::StyledRange::depth>},
};

const Tag* find_tag(std::string_view spelling) {
    const std::string lower = lower_case(std::string(spelling));
    const std::string name = lower == "color" ? "colour" : lower;
    const Tag* const found = std::find_if(std::begin(markup_tags), std::end(markup_tags),
                                          [name](const Tag& known) { return known.name == name; });
    return found != std::end(markup_tags) ? found : nullptr;
}

std::string list_tags() {
    std::string names;
    for (const Tag& tag : markup_tags) names += (names.empty() ? "" : ", ") + std::string(tag.name);
    return names;
}

class MarkupReader {
public:
    MarkupReader(std::string_view source, float size, Markup& markup) : source_(source), size_(size), markup_(markup) {}

    std::optional<Problem> read() {
        for (std::size_t offset = 0; offset < source_.size();) {
            const std::size_t bracket = std::min(source_.find('[', offset), source_.size());
            markup_.text += source_.substr(offset, bracket - offset);
            if (bracket == source_.size()) break;
            if (source_.substr(bracket).starts_with("[[")) {
                markup_.text += '[';
                offset = bracket + 2;
                continue;
            }
            const std::size_t end = source_.find(']', bracket);
            if (end == std::string_view::npos) return bad_tag(source_, bracket, "has no \"]\"; write [[ for a bracket");
            if (const auto why = read_tag(source_.substr(bracket + 1, end - bracket - 1), bracket)) {
                return bad_tag(source_, bracket, *why);
            }
            offset = end + 1;
        }
        if (open_.empty()) return {};
        return bad_tag(source_, open_.back().offset, "is not closed by " + closing_tag());
    }

private:
    // The reason why a tag is refused.
    using Refusal = std::optional<std::string>;

    struct OpenTag {
        const Tag* tag;
        std::size_t offset;
        MarkedRange range;
    };

    [[nodiscard]] std::string closing_tag() const { return "[/" + std::string(open_.back().tag->name) + ']'; }

    // `words` are what stands between the brackets.
    Refusal read_tag(std::string_view words, std::size_t offset) {
        end_range();
        const bool closes = words.starts_with('/');
        const std::size_t equals = closes ? std::string_view::npos : words.find('=');
        const Tag* const tag = find_tag(closes ? words.substr(1) : words.substr(0, equals));
        if (tag == nullptr) return "is not a tag; write [[ for a bracket. The tags are " + list_tags();
        if (closes) return close(*tag);
        if (equals == std::string_view::npos) return open(*tag, "", offset);
        if (tag->wanted.empty()) return "takes no value";
        return open(*tag, words.substr(equals + 1), offset);
    }

    Refusal open(const Tag& tag, std::string_view value, std::size_t offset) {
        if (open_.size() == most_open_tags)
            return "lies within " + std::to_string(most_open_tags) + " others, the most";
        if (value.size() > 1 && value.starts_with('"') && value.ends_with('"'))
            value = value.substr(1, value.size() - 2);
        MarkedRange range = open_.empty() ? MarkedRange{} : open_.back().range;
        const FontWish before = range.font;
        if (value.size() > longest_tag_value || value.empty() != tag.wanted.empty() || !tag.apply(range, value)) {
            return "takes " + std::string(tag.wanted) + " after \"=\"" + hint_at_point(value);
        }
        if (tag.wanted == length_wanted) {
            const std::string words = '[' + std::string(tag.name) + '=' + std::string(value) + ']';
            markup_.lengths.push_back({"markup", words, read_length(value).value_or(Length{})});
        }
        if (range.font.family != before.family) range.font_tag = offset;
        open_.push_back({&tag, offset, range});
        return check_with_library(range);
    }

    Refusal close(const Tag& tag) {
        if (open_.empty()) return "closes nothing";
        if (open_.back().tag != &tag) return "comes where " + closing_tag() + " is due";
        open_.pop_back();
        return {};
    }

    // The library knows the limits, but only this tag knows its place. Other options are checked later.
    Refusal check_with_library(const MarkedRange& range) {
        gm::StyledRange style = range.style;
        style.features = range.features;
        const auto measured = mesher_.measure(gm::Font(), "", {.size = size_, .layout = {.styles = {&style, 1}}});
        if (measured || !measured.error().text_offset()) return {};
        const bool is_product = measured.error().field() == gm::Field::styles_scale;
        return std::string(is_product ? "is refused: its factor, times those around it, " : "is refused: its value ") +
               measured.error().reason();
    }

    // Gives the text since the last tag the style of those that are open.
    void end_range() {
        const auto end = static_cast<std::uint32_t>(markup_.text.size());
        if (!open_.empty() && end > range_begin_) {
            gm::StyledRange& style = markup_.ranges.emplace_back(open_.back().range).style;
            style.begin = range_begin_;
            style.end = end;
        }
        range_begin_ = end;
    }

    std::string_view source_;
    float size_;
    Markup& markup_;
    gm::Mesher mesher_;
    std::vector<OpenTag> open_;
    std::uint32_t range_begin_ = 0;
};

}  // namespace

std::optional<Problem> read_markup(std::string_view source, float size, Markup& markup) {
    return MarkupReader(source, size, markup).read();
}

Problem bad_tag(std::string_view source, std::size_t offset, const std::string& why) {
    constexpr std::size_t most_shown = 40;
    std::size_t end = offset;
    while (end < source.size() && end - offset < most_shown && (end == offset || source[end - 1] != ']')) {
        end = gm::Text(source).decode(end).end;
    }
    return {.setting = "markup",
            .message = "--markup: " + in_quotes(source.substr(offset, end - offset)) + " at byte " +
                       std::to_string(offset) + ' ' + why};
}

}  // namespace job
