#include "document.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "strings.hpp"

namespace glyphmesh::svg {

namespace {

constexpr unsigned parsing = pugi::parse_default | pugi::parse_ws_pcdata;  // a space between two <tspan>s is text
constexpr std::size_t most_doubts_named = 3;

// What a file is that people take for an SVG, and what to do about it.
std::optional<std::string> other_kind_of(std::string_view bytes) {
    constexpr std::pair<std::string_view, const char*> pictures[] = {{"\x89PNG", "PNG"}, {"\xFF\xD8\xFF", "JPEG"},
                                                                     {"GIF8", "GIF"},    {"RIFF", "WebP"},
                                                                     {"BM", "BMP"},      {"II*", "TIFF"}};
    for (const auto& [start, name] : pictures) {
        if (!bytes.starts_with(start)) continue;
        return "a " + std::string(name) + " picture, which has pixels and no outlines; trace it into an SVG first, " +
               "as Inkscape's Trace Bitmap does";
    }
    if (bytes.starts_with("%PDF") || bytes.starts_with("%!PS")) return "PDF or PostScript; export it as SVG";
    if (bytes.starts_with("\x1F\x8B")) return "compressed; save it as plain SVG, or unpack it with gunzip";
    return {};
}

}  // namespace

Document::Document(std::string_view bytes) : bytes_(bytes) {
    if (bytes.size() > limits::file_bytes) {
        fail("the drawing is larger than 16 MiB", ErrorCode::limit_exceeded);
        return;
    }
    if (const std::optional<std::string> kind = other_kind_of(bytes)) {
        fail("the drawing is " + *kind);
        return;
    }
    const pugi::xml_parse_result parsed =
        tree_.load_buffer(bytes.data(), bytes.size(), parsing | pugi::parse_doctype | pugi::parse_comments);
    if (!parsed) {
        fail(line_at(parsed.offset) + ": the drawing is not well-formed XML: " + lower_case(parsed.description()));
        return;
    }
    const std::string_view root_name = root().name();
    prefixes_.emplace(root_name.substr(0, root_name.find(':') + 1));
    if (name_of(root()) != "svg") fail("the drawing is XML, but not SVG");
    for (const pugi::xml_node node : tree_.children()) {
        if (node.type() == pugi::node_doctype) read_entities(node.value());
    }
    index(tree_, 0);
}

std::string_view Document::name_of(Element element) const {
    const std::string_view name = element.name();
    const std::string_view prefix = name.substr(0, name.find(':') + 1);
    return !prefix.empty() && prefixes_.contains(prefix) ? name.substr(prefix.size()) : name;
}

Element Document::find(std::string_view reference) const {
    const auto found = reference.starts_with('#') ? elements_by_id_.find(reference.substr(1)) : elements_by_id_.end();
    return found == elements_by_id_.end() ? Element() : found->second;
}

std::string_view Document::link_of(Element element) {
    if (const pugi::xml_attribute plain = element.attribute("href")) return trimmed(plain.value());
    for (const pugi::xml_attribute attribute : element.attributes()) {
        if (std::string_view(attribute.name()).ends_with(":href")) return trimmed(attribute.value());
    }
    return {};
}

bool Document::spend(std::size_t work) {
    if (failure_) return false;
    work_ += work;
    if (work_ <= limits::work) return true;
    fail("the drawing is too complex: it repeats too much through <use>, clips, markers, style rules or entities",
         ErrorCode::limit_exceeded);
    return false;
}

bool Document::spend_on(Element element) {
    constexpr std::size_t work_per_name = 16;
    std::size_t work = work_per_name + std::strlen(element.name());
    for (const pugi::xml_attribute attribute : element.attributes()) {
        work += work_per_name + std::strlen(attribute.name()) + std::strlen(attribute.value());
    }
    return spend(work);
}

void Document::fail(const std::string& message, ErrorCode code) {
    if (!failure_) failure_ = {code, message};
}

void Document::fail_at(Element element, const std::string& message, ErrorCode code) {
    if (!failure_) fail(place_of(element) + message, code);
}

void Document::doubt(Element element, const std::string& message) {
    const bool is_new = doubted_.insert(element).second;
    if (is_new && doubts_.size() < most_doubts_named) doubts_.push_back(place_of(element) + message);
}

std::vector<std::string> Document::warnings() const {
    std::vector<std::string> all = doubts_;
    if (doubted_.size() > doubts_.size())
        all.back() += "; and so in " + std::to_string(doubted_.size() - doubts_.size()) + " more places";
    std::string kinds;
    for (const std::string_view kind : left_out_) kinds.append(kinds.empty() ? "" : ", ").append(kind);
    if (!kinds.empty()) all.push_back("left out of the drawing: " + kinds);
    return all;
}

std::string Document::line_at(std::ptrdiff_t offset) const {
    const std::string_view before = bytes_.substr(0, static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)));
    return "line " + std::to_string(1 + std::count(before.begin(), before.end(), '\n'));
}

// The parser forgets the lines once an entity has brought in elements.
std::string Document::place_of(Element element) const {
    constexpr std::size_t most_shown = 40;
    const std::ptrdiff_t offset = element.offset_debug();
    return (offset < 0 ? "<" : line_at(offset) + ", <") + printable(name_of(element).substr(0, most_shown)) + ">: ";
}

// Illustrator keeps styles and namespaces in entities. One that names a file is never read.
void Document::read_entities(std::string_view doctype) {
    constexpr std::string_view keyword = "<!ENTITY";
    for (std::size_t at = 0; (at = doctype.find(keyword)) != std::string_view::npos && !failure_;) {
        doctype.remove_prefix(at + keyword.size());
        const std::size_t open = doctype.find_first_of("\"'");
        const std::size_t close = open == std::string_view::npos ? open : doctype.find(doctype[open], open + 1);
        if (close == std::string_view::npos) return;
        const std::vector<std::string_view> words = words_of(doctype.substr(0, open));
        if (words.size() == 1) {
            entities_.emplace(words.front(), with_entities_expanded(doctype.substr(open + 1, close - open - 1)));
        } else {
            leave_out("other files");
        }
        doctype.remove_prefix(close);
    }
}

std::string Document::with_entities_expanded(std::string_view text) {
    constexpr std::size_t work_per_byte = limits::work / limits::file_bytes;  // so they add at most a file's worth
    const std::vector<std::string_view> parts = split(text, '&');
    std::string expanded(parts.front());
    for (std::size_t at = 1; at < parts.size(); ++at) {
        const std::size_t end = parts[at].find(';');
        const auto entity = end == std::string_view::npos ? entities_.end() : entities_.find(parts[at].substr(0, end));
        if (entity == entities_.end()) {
            expanded.append("&").append(parts[at]);
        } else if (spend(entity->second.size() * work_per_byte)) {
            expanded.append(entity->second).append(parts[at].substr(end + 1));
        }
    }
    return expanded;
}

void Document::expand_entities(Element element) {
    const auto has_entity = [](const char* text) { return std::strchr(text, '&') != nullptr; };
    for (pugi::xml_attribute attribute : element.attributes()) {
        if (has_entity(attribute.value())) attribute.set_value(with_entities_expanded(attribute.value()).c_str());
    }
    for (pugi::xml_node child : element.children()) {
        if (child.type() != pugi::node_pcdata || !has_entity(child.value())) continue;
        const std::string expanded = with_entities_expanded(child.value());
        pugi::xml_document fragment;
        const bool has_elements =
            fragment.load_string(expanded.c_str(), parsing | pugi::parse_fragment) && fragment.document_element();
        child.set_value(has_elements ? "" : expanded.c_str());
        if (!has_elements) continue;
        for (const pugi::xml_node node : fragment.children()) element.insert_copy_before(node, child);
    }
}

void Document::index(Element element, std::size_t depth) {
    if (depth > limits::depth) fail_at(element, "elements nest more than 256 deep", ErrorCode::limit_exceeded);
    if (failure_) return;
    if (!entities_.empty()) expand_entities(element);
    for (const pugi::xml_attribute attribute : element.attributes()) {
        constexpr std::string_view declaration = "xmlns:";
        const std::string_view name = attribute.name();
        if (name == "id") elements_by_id_.emplace(attribute.value(), element);
        if (name.starts_with(declaration) && std::string_view(attribute.value()) == "http://www.w3.org/2000/svg")
            prefixes_.insert(std::string(name.substr(declaration.size())) + ':');
    }
    const std::string_view type = element.attribute("type").value();
    const bool is_style = name_of(element) == "style" && (type.empty() || is_word(type, "text/css"));
    for (const pugi::xml_node child : element.children()) {
        const std::string_view value = child.value();
        if (child.type() == pugi::node_element) {
            index(child, depth + 1);
        } else if (child.type() != pugi::node_comment && is_style) {
            style_text_ += value;
        } else if (child.type() == pugi::node_comment && trimmed(value).starts_with("Generator: Adobe Illustrator")) {
            is_from_illustrator_ = true;
        }
    }
}

}  // namespace glyphmesh::svg
