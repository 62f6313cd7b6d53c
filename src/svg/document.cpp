#ifdef GLYPHMESH_SVG

#include "document.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "../job/words.hpp"
#include "values.hpp"

namespace job::svg {

namespace {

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
    if (bytes.size() > limits::svg_bytes) {
        fail("the drawing is larger than 16 MiB", gm::ErrorCode::limit_exceeded);
        return;
    }
    if (const std::optional<std::string> kind = other_kind_of(bytes)) {
        fail("the drawing is " + *kind);
        return;
    }
    const pugi::xml_parse_result parsed =
        tree_.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_doctype);
    if (!parsed) {
        fail(line_at(parsed.offset) + ": the drawing is not well-formed XML: " + lower_case(parsed.description()));
        return;
    }
    const std::string_view root_name = root().name();
    prefix_ = root_name.substr(0, root_name.find(':') + 1);
    if (name_of(root()) != "svg") fail("the drawing is XML, but not SVG");
    for (const pugi::xml_node node : tree_.children()) {
        if (node.type() == pugi::node_doctype) read_entities(node.value());
    }
    index(root(), 1);
}

std::string_view Document::name_of(Element element) const {
    const std::string_view name = element.name();
    return name.starts_with(prefix_) ? name.substr(prefix_.size()) : name;
}

Element Document::find(std::string_view reference) const {
    const auto found = reference.starts_with('#') ? elements_by_id_.find(reference.substr(1)) : elements_by_id_.end();
    return found == elements_by_id_.end() ? Element() : found->second;
}

bool Document::spend(std::size_t work) {
    if (problem_) return false;
    work_ += work;
    if (work_ <= limits::svg_work) return true;
    fail("the drawing is too complex: it repeats too much through <use>, style rules or entities",
         gm::ErrorCode::limit_exceeded);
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

void Document::fail(const std::string& message, gm::ErrorCode code) {
    if (!problem_) problem_ = Problem{code, "svg", message};
}

void Document::fail_at(Element element, const std::string& message, gm::ErrorCode code) {
    constexpr std::size_t most_shown = 40;
    if (problem_) return;
    fail(line_at(element.offset_debug()) + ", <" + printable(name_of(element).substr(0, most_shown)) + ">: " + message,
         code);
}

std::string Document::line_at(std::ptrdiff_t offset) const {
    const std::string_view before = bytes_.substr(0, static_cast<std::size_t>(offset));
    return "line " + std::to_string(1 + std::count(before.begin(), before.end(), '\n'));
}

// Illustrator can keep styles in entities. Only those that hold plain text are read.
void Document::read_entities(std::string_view doctype) {
    constexpr std::string_view keyword = "!ENTITY";
    for (std::string_view declaration : split(doctype, '<')) {
        if (!declaration.starts_with(keyword)) continue;
        declaration.remove_prefix(keyword.size());
        const std::size_t quote = std::min(declaration.find_first_of("\"'"), declaration.size());
        const std::vector<std::string_view> words = words_of(declaration.substr(0, quote));
        const std::vector<std::string_view> parts =
            split(declaration, quote < declaration.size() ? declaration[quote] : '"');
        if (words.size() == 1 && parts.size() == 3 && parts[1].find('&') == std::string_view::npos) {
            entities_.emplace(words.front(), parts[1]);
        } else {
            leave_out("entities that are not plain text");
        }
    }
}

void Document::expand_entities(pugi::xml_attribute attribute) {
    const std::vector<std::string_view> parts = split(attribute.value(), '&');
    if (parts.size() == 1) return;
    std::string expanded(parts.front());
    for (std::size_t at = 1; at < parts.size(); ++at) {
        const std::size_t end = parts[at].find(';');
        const auto entity = end == std::string_view::npos ? entities_.end() : entities_.find(parts[at].substr(0, end));
        if (entity == entities_.end()) {
            expanded.append("&").append(parts[at]);
        } else if (spend(entity->second.size() * (limits::svg_work / limits::svg_bytes))) {  // as much again as a file
            expanded.append(entity->second).append(parts[at].substr(end + 1));
        }
    }
    attribute.set_value(expanded.c_str());
}

void Document::index(Element element, std::size_t depth) {
    if (depth > limits::svg_depth) fail_at(element, "elements nest more than 256 deep", gm::ErrorCode::limit_exceeded);
    if (problem_) return;
    for (const pugi::xml_attribute attribute : element.attributes()) {
        if (!entities_.empty()) expand_entities(attribute);
    }
    if (const pugi::xml_attribute id = element.attribute("id")) elements_by_id_.emplace(id.value(), element);
    const bool is_style = name_of(element) == "style";
    for (const pugi::xml_node child : element.children()) {
        if (is_style) style_text_ += child.value();
        if (child.type() == pugi::node_element) index(child, depth + 1);
    }
}

}  // namespace job::svg

#endif
