// An SVG file as a tree, and what has gone wrong or been left out while reading it.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <pugixml.hpp>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "../job/drawing.hpp"

namespace job::svg {

using Element = pugi::xml_node;

// The first problem stays, and spend() refuses all further work, so that readers need not pass it on.
class Document {
public:
    // `bytes` must outlive it.
    explicit Document(std::string_view bytes);

    [[nodiscard]] Element root() const { return tree_.document_element(); }
    // Without the prefix that the root has. One from another namespace keeps its own.
    [[nodiscard]] std::string_view name_of(Element element) const;
    // What "#id" names, or a null element.
    [[nodiscard]] Element find(std::string_view reference) const;
    // The text of every <style>.
    [[nodiscard]] const std::string& style_text() const { return style_text_; }

    // Counts toward limits::svg_work. False once there is a problem.
    bool spend(std::size_t work);
    // Counts one look at each of its attributes.
    bool spend_on(Element element);

    void fail(const std::string& message, gm::ErrorCode code = gm::ErrorCode::bad_outline);
    // The message also names the element and its line.
    void fail_at(Element element, const std::string& message, gm::ErrorCode code = gm::ErrorCode::bad_outline);
    [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }

    // `kind` completes "left out: ", and must outlive the document.
    void leave_out(std::string_view kind) { left_out_.insert(kind); }
    [[nodiscard]] const std::set<std::string_view>& left_out() const { return left_out_; }

private:
    [[nodiscard]] std::string line_at(std::ptrdiff_t offset) const;
    void read_entities(std::string_view doctype);
    void expand_entities(pugi::xml_attribute attribute);
    void index(Element element, std::size_t depth);

    std::string_view bytes_;
    pugi::xml_document tree_;
    std::string_view prefix_;
    std::map<std::string_view, std::string_view> entities_;
    std::map<std::string_view, Element> elements_by_id_;
    std::string style_text_;
    std::size_t work_ = 0;
    std::optional<Problem> problem_;
    std::set<std::string_view> left_out_;
};

}  // namespace job::svg
