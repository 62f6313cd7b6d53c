#include "selector.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "css_syntax.hpp"
#include "values.hpp"

namespace glyphmesh::svg {

namespace {

constexpr std::string_view combinators = " \t\n\r\f>+~";
// It bounds the memory that rules take, and how deep matching recurses.
constexpr std::size_t work_per_test = 512;
constexpr std::size_t most_compounds = 64;

// Of the test at the start of a compound.
std::size_t length_of_test(std::string_view compound) {
    if (compound.front() == '[') return std::min(length_until(compound.substr(1), "]") + 2, compound.size());
    return 1 + length_until(compound.substr(1), ".#[:");
}

bool has_word(std::string_view text, std::string_view word) {
    const std::vector<std::string_view> words = words_of(text);
    return std::find(words.begin(), words.end(), word) != words.end();
}

// As in `fill="red"` or `id^=a`.
bool passes_attribute_test(Element element, std::string_view test) {
    const std::size_t end = test.find_first_of("=~|^$*");
    const pugi::xml_attribute attribute = element.attribute(std::string(trimmed(test.substr(0, end))).c_str());
    if (!attribute || end == std::string_view::npos) return static_cast<bool>(attribute);
    const std::string_view value = attribute.value();
    const std::string_view wanted = unquoted(test.substr(test.find('=') + 1));
    switch (test[end]) {
        case '~': return has_word(value, wanted);
        case '|': return value == wanted || value.starts_with(std::string(wanted) + '-');
        case '^': return value.starts_with(wanted);
        case '$': return value.ends_with(wanted);
        case '*': return value.find(wanted) != std::string_view::npos;
        default: return value == wanted;
    }
}

// Whether a place, counted from 1, is one of "2n+1" or the like.
bool is_nth(double place, std::string_view pattern) {
    std::string formula;
    for (const std::string_view word : words_of(pattern)) formula += lower_case(std::string(word));
    if (formula == "odd" || formula == "even") formula = formula == "odd" ? "2n+1" : "2n";
    const std::size_t n = formula.find('n');
    if (n == std::string::npos) return read_number(formula) == place;
    const double stride = read_number(formula.substr(0, n)).value_or(formula.starts_with('-') ? -1 : 1);
    const double past_first = place - read_number(formula.substr(n + 1)).value_or(0);
    return past_first == 0 || (past_first * stride > 0 && std::fmod(past_first, stride) == 0);
}

}  // namespace

Selector::Selector(std::string_view text, Document& document) : document_(&document) {
    char relation = ' ';
    while (!text.empty() && compounds_.size() <= most_compounds) {
        std::string_view word = text.substr(0, length_until(text, combinators));
        if (word.empty() && white_space.find(text.front()) == std::string_view::npos) relation = text.front();
        text.remove_prefix(std::max<std::size_t>(word.size(), 1));
        if (word.empty()) continue;
        Compound& compound = compounds_.emplace_back(Compound{{}, std::exchange(relation, ' ')});
        while (!word.empty() && document.spend(work_per_test)) {
            const std::string_view test = compound.tests.emplace_back(word.substr(0, length_of_test(word)));
            const bool is_name = std::string_view(".[:").find(test.front()) == std::string_view::npos;
            if (test != "*") ++specificity_[test.front() == '#' ? 0 : is_name ? 2 : 1];
            word.remove_prefix(test.size());
        }
    }
    if (compounds_.size() > most_compounds)
        document.fail("a selector has more than 64 parts", ErrorCode::limit_exceeded);
}

std::string_view Selector::key() const {
    std::string_view key = "*";
    if (compounds_.empty()) return key;
    for (const std::string_view test : compounds_.back().tests) {
        if (test.front() != '[' && test.front() != ':') key = test;
    }
    return key;
}

bool Selector::matches(Element element) const { return !compounds_.empty() && matches(element, compounds_); }

bool Selector::matches(Element element, std::span<const Compound> compounds) const {
    for (const std::string_view test : compounds.back().tests) {
        if (!document_->spend(test.size()) || !document_->spend_on(element) || !passes(element, test)) return false;
    }
    if (compounds.size() == 1) return true;
    const char relation = compounds.back().relation;
    const bool looks_up = relation == ' ' || relation == '>';
    while ((element = looks_up ? element.parent() : element.previous_sibling()) && document_->spend(1)) {
        if (element.type() != pugi::node_element) continue;
        if (matches(element, compounds.first(compounds.size() - 1))) return true;
        if (relation == '>' || relation == '+') break;
    }
    return false;
}

bool Selector::passes(Element element, std::string_view test) const {
    std::string_view rest = test.substr(1);
    switch (test.front()) {
        case '#': return rest == element.attribute("id").value();
        case '.': return has_word(element.attribute("class").value(), rest);
        case '[': return passes_attribute_test(element, take_until(rest, "]"));
        case ':': {
            const std::string name = lower_case(std::string(take_until(rest, "(")));
            return passes_pseudo_class(element, name, take_until(rest, ")"));
        }
        default: return test == "*" || test == document_->name_of(element);
    }
}

bool Selector::passes_pseudo_class(Element element, std::string_view name, std::string_view argument) const {
    if (name == "root") return element == document_->root();
    if (name == "not" || name == "is" || name == "where") {
        bool any = false;
        if (std::count(argument.begin(), argument.end(), '(') > 1) return false;  // which bounds the recursion
        while (!any && !argument.empty()) any = Selector(take_until(argument, ","), *document_).matches(element);
        return any != (name == "not");
    }
    const bool of_type = name.ends_with("-of-type");
    if (!of_type && !name.ends_with("-child")) return false;
    const auto place_from = [&](Element (Element::*step)() const) {
        double place = 1;
        for (Element other = (element.*step)(); other && document_->spend(1); other = (other.*step)()) {
            const bool is_alike = !of_type || std::string_view(other.name()) == element.name();
            if (other.type() == pugi::node_element && is_alike) ++place;
        }
        return place;
    };
    const std::string_view pattern = name.starts_with("nth-") ? argument : "1";
    const bool from_end = name.starts_with("last-") || name.starts_with("nth-last-");
    if (name.starts_with("only-") && place_from(&Element::next_sibling) != 1) return false;
    return is_nth(from_end ? place_from(&Element::next_sibling) : place_from(&Element::previous_sibling), pattern);
}

}  // namespace glyphmesh::svg
