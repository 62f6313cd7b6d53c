// An SVG file as a tree, and what has gone wrong or been left out while reading it.
#pragma once

#include <cstddef>
#include <glyphmesh/io/drawing.hpp>
#include <map>
#include <optional>
#include <pugixml.hpp>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "limits.hpp"

namespace glyphmesh::svg {

using Element = pugi::xml_node;

// The first failure stays, and spend() refuses all further work, so that readers need not pass it on.
class Document {
public:
    // `bytes` must outlive it.
    explicit Document(std::string_view bytes);

    [[nodiscard]] Element root() const { return tree_.document_element(); }
    // Without a prefix that stands for SVG. One from another namespace keeps its own.
    [[nodiscard]] std::string_view name_of(Element element) const;
    // What "#id" names, or a null element.
    [[nodiscard]] Element find(std::string_view reference) const;
    // Its href, in any namespace.
    [[nodiscard]] static std::string_view link_of(Element element);
    // The text of every <style>.
    [[nodiscard]] const std::string& style_text() const { return style_text_; }
    [[nodiscard]] bool is_from_illustrator() const { return is_from_illustrator_; }

    // Counts toward limits::work. False once there is a failure.
    bool spend(std::size_t work);
    // Counts one look at each of its attributes.
    bool spend_on(Element element);

    void fail(const std::string& message, ErrorCode code = ErrorCode::bad_outline);
    // The message also names the element and its line.
    void fail_at(Element element, const std::string& message, ErrorCode code = ErrorCode::bad_outline);
    [[nodiscard]] const std::optional<Drawing::Failure>& failure() const { return failure_; }

    // For what is malformed, and is passed over as viewers do. The first few elements are named.
    void doubt(Element element, const std::string& message);
    // `kind` completes "left out of the drawing: ", and must outlive the document.
    void leave_out(std::string_view kind) { left_out_.insert(kind); }
    [[nodiscard]] std::vector<std::string> warnings() const;

private:
    [[nodiscard]] std::string line_at(std::ptrdiff_t offset) const;
    [[nodiscard]] std::string place_of(Element element) const;
    void read_entities(std::string_view doctype);
    std::string with_entities_expanded(std::string_view text);
    void expand_entities(Element element);
    void index(Element element, std::size_t depth);

    std::string_view bytes_;
    pugi::xml_document tree_;
    std::set<std::string, std::less<>> prefixes_;  // with their colons
    std::map<std::string_view, std::string> entities_;
    std::map<std::string_view, Element> elements_by_id_;
    std::string style_text_;
    bool is_from_illustrator_ = false;
    std::size_t work_ = 0;
    std::optional<Drawing::Failure> failure_;
    std::set<Element> doubted_;
    std::vector<std::string> doubts_;
    std::set<std::string_view> left_out_;
};

}  // namespace glyphmesh::svg
